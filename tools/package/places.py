"""What a build is called on each system, and where it goes."""

import platform
import sys
import sysconfig
from dataclasses import dataclass
from pathlib import Path

from game import __version__
from game.storage import disk

NAME = "mansion-nights"
TITLE = "Mansion Nights"
HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
ICON = ROOT / "assets/pictures/icon.png"
DIST = ROOT / "dist"
WORK = ROOT / "build/package"
NOTICES = WORK / "THIRD-PARTY-NOTICES.txt"
LIBRARIES = WORK / "libraries.txt"
"""The native code in the last build, one path to a line."""
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
# On Windows `machine` is the computer's, even where an x86-64 Python is being emulated.
MACHINE = sysconfig.get_platform().removeprefix("win-") if SYSTEM == "windows" else platform.machine()


@dataclass(frozen=True)
class Build:
    onefile: bool
    system: str = SYSTEM
    dist: Path = DIST

    @property
    def result(self) -> Path:
        """The file, the folder or the application."""
        if self.onefile:
            return self.dist / self._program
        return self.dist / (f"{TITLE}.app" if self.system == "macos" else NAME)

    @property
    def executable(self) -> Path:
        if self.onefile:
            return self.result
        return self.result / ("Contents/MacOS" if self.system == "macos" else "") / self._program

    @property
    def label(self) -> str:
        return f"{NAME}-{__version__}-{self.system}-{MACHINE}" + "-onefile" * self.onefile

    @property
    def archive(self) -> Path:
        return self.dist / (self.label + (".zip" if self.system == "windows" else ".tar.gz"))

    @property
    def checksum(self) -> Path:
        return self.dist / f"{self.archive.name}.sha256"

    @property
    def _program(self) -> str:
        return NAME + ".exe" * (self.system == "windows")


def remove(*paths: Path) -> None:
    for path in paths:
        if path.is_dir() and not path.is_symlink():
            disk.remove_folder(path)
        else:
            disk.remove(path)
