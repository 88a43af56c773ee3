"""Finds a Python that has what a build needs, or makes one. Only the standard library is used here."""

import re
import subprocess
import sys
import tomllib
from importlib import metadata

from start import PYTHON_WITHIN, ROOT, ask, install_into

VENV = ROOT / "build/venv"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
TOOLS: list[str] = PROJECT["optional-dependencies"]["package"]


def lacking() -> list[str]:
    """The tools must be at their pins, since notices are read from them. The game's own needs may vary."""
    needs = [re.split("[<=>]", need)[0] for need in PROJECT["dependencies"] if ";" not in need]
    needs += ["backports.zstd"] * (sys.version_info < (3, 14))
    pins = dict(tool.split("==") for tool in TOOLS)
    return [name for name in needs if not _version(name)] + [
        f"{name}=={pin}" for name, pin in pins.items() if _version(name) != pin
    ]


def run_in_own_venv(words: list[str]) -> int:
    """Leaves the packager's Python as it was."""
    print("Installing what the build needs into", VENV, file=sys.stderr)
    # A build carries the Python that makes it, so one left by another Python will not do.
    version = ask(VENV / PYTHON_WITHIN, "-c", "import sys; print(sys.version)")
    install_into(VENV, *TOOLS, afresh=version.split() != sys.version.encode().split())
    return subprocess.call([VENV / PYTHON_WITHIN, "-m", "tools.package", "--no-install", *words], cwd=ROOT)


def _version(name: str) -> str | None:
    try:
        return metadata.version(name)
    except metadata.PackageNotFoundError:
        return None
