name: Test and build

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Lint and test
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: python start.py test -m "slow or not slow"
        env:
          # The game names its encodings, but the tests do not.
          PYTHONUTF8: "1"

  build:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Build and self-test the single file
        if: runner.os != 'macOS'
        run: python -m tools.package --onefile --homepage "${{ github.server_url }}/${{ github.repository }}"
      - name: Build and self-test the folder or application
        run: python -m tools.package --homepage "${{ github.server_url }}/${{ github.repository }}"
      - name: Check the icon, version and exit codes
        if: runner.os == 'Windows'
        run: build/venv/Scripts/python .ci/windows_program.py dist/mansion-nights.exe dist/mansion-nights/mansion-nights.exe
      # An artifact loses execute bits and links, so only the archives are kept.
      - uses: actions/upload-artifact@v7
        with:
          name: mansion-nights-${{ runner.os }}-${{ runner.arch }}
          path: |
            dist/*.tar.gz
            dist/*.zip
            dist/*.sha256
          if-no-files-found: error
