"""Starts the game."""

import sys
from importlib.util import find_spec
from pathlib import Path

LIBRARIES = ("pygame", "pytmx", "msgspec", "platformdirs", "filelock", "imagesize")
HERE = Path(__file__).resolve().parent

if __name__ == "__main__":
    # In a fresh clone, start.py installs them and comes back here with the Python that has them.
    if not all(map(find_spec, LIBRARIES)) and Path(sys.prefix).resolve() != (HERE / ".venv").resolve():
        from runpy import run_path

        run_path(str(HERE / "start.py"), run_name="__main__")

    from game.cli import program

    sys.exit(program())
