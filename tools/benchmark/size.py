"""The single-file executable, built in a copy of the project so that nothing in dist/ is replaced."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from shutil import copytree, ignore_patterns
from tempfile import TemporaryDirectory

from game.edition import OURS
from start import PYTHON_WITHIN
from tools.benchmark.figures import Figure, UnmeasuredError
from tools.package import toolchain
from tools.package.building import MOST_BYTES
from tools.package.places import DIST, ROOT


def _run(folder: Path, *command: str | Path) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise UnmeasuredError(done.stderr.strip().rpartition("\n")[2])


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as scratch:
        unwanted = ignore_patterns(".*", "build", "dist", "tests", "__pycache__")
        copy = copytree(ROOT, Path(scratch, "project"), ignore=unwanted)
        _run(copy, sys.executable, "-m", "tools.package", "--onefile", "--game", "case")
        its_own = copy / toolchain.VENV.relative_to(ROOT) / PYTHON_WITHIN
        builder = its_own if toolchain.lacking() else sys.executable
        (copy / "empty.py").write_text("import pygame\n")
        _run(copy, builder, "-m", "PyInstaller", "--onefile", "--exclude-module", "numpy", "empty.py")
        game, empty = ((copy / DIST.name / name).stat().st_size / 1e6 for name in (OURS.command, "empty"))
    yield Figure("Single-file executable", "MB", game, empty, MOST_BYTES / 1e6)
