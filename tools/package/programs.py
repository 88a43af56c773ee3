"""The outside programs that a build runs."""

import os
import shutil
import subprocess
from pathlib import Path

from tools.package.clock import steady_environment
from tools.package.errors import PackagingError

_BINUTILS = "Install binutils."
_DPKG = "A .deb is built on Debian or Ubuntu, with the package dpkg-dev."
_MACOS = "It comes with macOS, in /usr/bin."
ADVICE = {
    "objdump": _BINUTILS,
    "strip": _BINUTILS,
    "dpkg": _DPKG,
    "dpkg-deb": _DPKG,
    "dpkg-shlibdeps": _DPKG,
    "makensis": "Install NSIS 3, from https://nsis.sourceforge.io or with `winget install NSIS.NSIS`.",
    "ditto": _MACOS,
    "hdiutil": _MACOS,
}


def find_program(name: str) -> str:
    # NSIS does not put itself on the PATH.
    folders = [
        Path(os.environ[top], "NSIS") for top in ("PROGRAMFILES(X86)", "PROGRAMFILES") if top in os.environ
    ]
    if not (found := shutil.which(name, path=os.pathsep.join([*os.get_exec_path(), *map(str, folders)]))):
        raise PackagingError(f"The build needs {name}. {ADVICE[name]}")
    return found


def run_program(name: str, *words: str | Path, within: Path | None = None) -> str:
    """Returns what it printed."""
    done = subprocess.run(
        [find_program(name), *words],
        cwd=within,
        env=steady_environment(),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise PackagingError(
            f"{name} failed with exit code {done.returncode}.\n{done.stdout}{done.stderr}".strip()
        )
    return done.stdout.strip()
