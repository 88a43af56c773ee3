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
        # A Linux build needs a glibc as new as its builder's, so this is not the latest.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Check that a tag names this version, and that the changelog has it
        if: startsWith(github.ref, 'refs/tags/v')
        shell: bash
        run: |
          version=$(python -c "import game; print(game.__version__, end='')")
          if [[ $GITHUB_REF_NAME != "v$version" ]] || ! grep -qxF "## $version" CHANGELOG.md; then
            echo "::error::The tag must be v$version, and CHANGELOG.md must have the heading $version."
            exit 1
          fi
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Build and self-test each form, and the installer
        shell: bash
        env:
          HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
        run: |
          SOURCE_DATE_EPOCH=$(git log -1 --format=%ct)
          export SOURCE_DATE_EPOCH
          words=(--installer --homepage "$HOMEPAGE" --screenshots-at "$HOMEPAGE/releases/latest/download")
          [[ $RUNNER_OS == macOS ]] || words+=(--onefile)
          python -m tools.package "${words[@]}"
      - name: Check the icon, version and exit codes
        if: runner.os == 'Windows'
        run: build/venv/Scripts/python .ci/windows_program.py dist/mansion-nights.exe dist/mansion-nights/mansion-nights.exe
      # An artifact loses execute bits and links, so only archives and installers are kept.
      - uses: actions/upload-artifact@v7
        with:
          name: mansion-nights-${{ runner.os }}-${{ runner.arch }}
          path: |
            dist/*.tar.gz
            dist/*.zip
            dist/*.deb
            dist/*-setup.exe
            dist/*.dmg
            dist/*.sha256
            dist/screenshots/*.png
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [test, build]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - name: Check that all three installers are here, and whole
        working-directory: dist
        run: |
          ls ./*.deb ./*-setup.exe ./*.dmg
          mv screenshots/* . && rmdir screenshots
          cat ./*.sha256 > SHA256SUMS
          sha256sum --check SHA256SUMS
      - name: Attach everything to a draft release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          awk -v heading="## ${GITHUB_REF_NAME#v}" '/^## / { on = $0 == heading; next } on' CHANGELOG.md > notes.md
          gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --title "$GITHUB_REF_NAME" --notes-file notes.md
