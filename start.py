"""Installs what Mansion Nights needs into `.venv`, then plays it or tests it.

    python start.py [the game's words]
    python start.py test [pytest's words]

An old Python 3 must be able to read this file, to be told that it is too old. Hence the quoted types.
"""

import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
REQUIREMENTS = ROOT / "requirements.txt"
VENV = ROOT / ".venv"
PYTHON_WITHIN = "Scripts/python.exe" if sys.platform == "win32" else "bin/python"
PYTHON = VENV / PYTHON_WITHIN
INSTALLED = VENV / "installed-requirements.txt"
"""A copy of the requirements, which exists only while `.venv` is known to hold them."""
INTERRUPTED = 130


class StartError(Exception):
    """The message says what the user can do about it."""


def main(words: "list[str]") -> int:
    try:
        check_python()
        install()
        return run(words)
    except (StartError, OSError) as error:
        print("Mansion Nights cannot start.", error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("Stopped. Run the same command to start again.", file=sys.stderr)
        return INTERRUPTED


def check_python() -> None:
    if sys.version_info[:2] < OLDEST_PYTHON:
        message = "It needs Python {}.{} or newer, and this is Python {}.{}. Get it from python.org."
        raise StartError(message.format(*OLDEST_PYTHON + sys.version_info[:2]))


def install() -> None:
    wanted = REQUIREMENTS.read_bytes()
    if PYTHON.exists() and INSTALLED.exists() and INSTALLED.read_bytes() == wanted:
        return
    print("Installing what the game needs into", VENV, file=sys.stderr)
    INSTALLED.unlink(missing_ok=True)
    install_into(VENV)
    INSTALLED.write_bytes(wanted)


def install_into(venv: Path, *more: str) -> None:
    """The requirements, and any `more`. A venv that is missing or half made is made afresh."""
    python = venv / PYTHON_WITHIN
    if not (python.exists() and has_pip(python)):
        make_venv(venv)
    words = ("install", "-q", "--disable-pip-version-check", *more, "-r")
    if not succeeds(python, "-m", "pip", *words, REQUIREMENTS):
        raise StartError("The install failed. Check the internet connection, and run the same command again.")


def has_pip(python: Path) -> bool:
    return subprocess.run([python, "-m", "pip", "--version"], capture_output=True).returncode == 0


def make_venv(venv: Path) -> None:
    if not (find_spec("venv") and find_spec("ensurepip")):
        raise StartError("This Python lacks its venv module. On Debian or Ubuntu, install python3-venv.")
    if not succeeds(sys.executable, "-m", "venv", "--clear", venv):
        raise StartError(
            f"The folder {venv.name} could not be made. Move the game to a folder you can write in."
        )


def succeeds(*command: "str | Path") -> bool:
    """Standard output is kept for the game, whose reports may be piped."""
    return subprocess.call(command, stdout=sys.stderr) == 0


def run(words: "list[str]") -> int:
    """The game runs in the user's folder, where the files that they name are."""
    if words[:1] == ["test"]:
        code = subprocess.call([PYTHON, "-m", "pytest", *words[1:]], cwd=ROOT)
    else:
        code = subprocess.call([PYTHON, ROOT / "main.py", *words])
    # A death by signal is reported as a shell would report it.
    return code if code >= 0 else 128 - code


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
