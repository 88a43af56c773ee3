"""Stand-ins for what PyInstaller makes."""

import os

import pytest

from tools.package.places import Build

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs execute bits and links")


def put(file, text="", mode=0o600):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)
    file.chmod(mode)
    return file


def built(folder, system, onefile=False):
    """The build, and the folder of its papers."""
    made = Build(onefile, system, folder / "dist", folder / "work")
    put(made.executable, "program", 0o700)
    put(made.notices, "notices")
    return made, put(made.papers / "LICENSE.txt", "licence").parent
