"""Finds a Python that has what a build needs, or makes one. Only the standard library is used here."""

import os
import re
import subprocess
import sys
import tomllib
from importlib import metadata

from start import PYTHON_WITHIN, REQUIREMENTS, ROOT, ask, install_into

VENV = ROOT / "build/venv"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
TOOLS: list[str] = PROJECT["optional-dependencies"]["package"]
MARKERS = {
    "": True,
    'python_version < "3.14"': sys.version_info < (3, 14),
    "sys_platform == 'win32'": sys.platform == "win32",
    "sys_platform == 'darwin'": sys.platform == "darwin",
}
"""The conditions that the pins use, and whether each holds. The library that reads them may be lacking."""


def pins() -> dict[str, str]:
    """The version of each package that goes into a build on this system, or makes one."""
    playing = REQUIREMENTS.read_text("utf-8").partition("# Testing")[0].splitlines()
    lines = (line.partition(";") for line in (*playing, *TOOLS) if "==" in line)
    wanted = (pin.partition("==") for pin, _, marker in lines if MARKERS[marker.strip()])
    return {name: version for name, _, version in wanted}


def lacking() -> list[str]:
    return [f"{name}=={pin}" for name, pin in pins().items() if _version(name) != _plain(pin)]


def run_in_own_venv(words: list[str]) -> int:
    """Leaves the packager's Python as it was."""
    print("Installing what the build needs into", VENV, file=sys.stderr)
    # A build carries the Python that makes it, so one left by another Python will not do.
    version = ask(VENV / PYTHON_WITHIN, "-c", "import sys; print(sys.version)")
    install_into(VENV, *TOOLS, afresh=version.split() != sys.version.encode().split())
    command = [str(VENV / PYTHON_WITHIN), "-m", "tools.package", "--no-install", *words]
    # It runs in the packager's folder, where the files that they name are.
    return subprocess.call(command, env={**os.environ, "PYTHONPATH": str(ROOT)})


def _version(name: str) -> str | None:
    try:
        return _plain(metadata.version(name))
    except metadata.PackageNotFoundError:
        return None


def _plain(version: str) -> str:
    """To pip, 2.001 is 2.1, and 1.0 is 1."""
    return re.sub(r"(\.0)+$", "", re.sub(r"\b0+(?=[0-9])", "", version))
