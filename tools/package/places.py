"""What a build is called on each system, and where it goes."""

import platform
import re
import sys
import sysconfig
from dataclasses import dataclass, replace
from pathlib import Path

from game.edition import edition
from game.storage import disk

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
DIST = ROOT / "dist"
WORK = ROOT / "build/package"
NOTICES = "THIRD-PARTY-NOTICES.txt"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
# On Windows `machine` is the computer's, even where an x86-64 Python is being emulated.
MACHINE = sysconfig.get_platform().removeprefix("win-") if SYSTEM == "windows" else platform.machine()


@dataclass(frozen=True)
class Build:
    """One form of the edition that is in use."""

    onefile: bool
    system: str = SYSTEM
    dist: Path = DIST
    work_root: Path = WORK

    @property
    def form(self) -> str:
        return "onefile" if self.onefile else "folder"

    @property
    def result(self) -> Path:
        """The file, the folder or the application."""
        if self.onefile:
            return self.dist / self._program
        return self.dist / (f"{name_for_files()}.app" if self.system == "macos" else edition().command)

    @property
    def aside(self) -> Path:
        """Where the result waits while the other form has its name. No edition's command has a dot."""
        return self.dist / f"{edition().command}.{self.form}"

    @property
    def executable(self) -> Path:
        if self.onefile:
            return self.result
        return self.result / ("Contents/MacOS" if self.system == "macos" else "") / self._program

    @property
    def label(self) -> str:
        return f"{edition().command}-{edition().version}-{self.system}-{MACHINE}" + "-onefile" * self.onefile

    @property
    def archive(self) -> Path:
        return self.dist / (self.label + (".zip" if self.system == "windows" else ".tar.gz"))

    @property
    def work(self) -> Path:
        return self.work_root / self.aside.name

    @property
    def notices(self) -> Path:
        return self.work / NOTICES

    @property
    def libraries(self) -> Path:
        """Lists the native code without which it cannot start, one path to a line."""
        return self.work / "libraries.txt"

    @property
    def papers(self) -> Path:
        return self.work / "papers"

    @property
    def is_built(self) -> bool:
        return self.notices.is_file() and (self.executable.is_file() or self.aside.exists())

    def claim_its_name(self) -> Path | None:
        """On Linux the folder and the single file have one name, and the later takes it.

        Returns where the other form has been moved to, if it was in the way.
        """
        other = replace(self, onefile=not self.onefile)
        in_the_way = other.result == self.result and other.executable.is_file()
        if in_the_way:
            remove(other.aside)
            disk.move(other.result, other.aside)
        if self.aside.exists() and not self.result.exists():
            disk.move(self.aside, self.result)
        return other.aside if in_the_way else None

    @property
    def _program(self) -> str:
        return edition().command + ".exe" * (self.system == "windows")


def name_for_files() -> str:
    """The edition's name, as any system can give it to an application or a shortcut."""
    plain = " ".join(re.sub(r'[/\\:*?"<>|]', " ", edition().name).split()).strip(". ")
    return plain or edition().command


def checksum_of(file: Path) -> Path:
    return file.with_name(f"{file.name}.sha256")


def remove(*paths: Path) -> None:
    for path in paths:
        if path.is_dir() and not path.is_symlink():
            disk.remove_folder(path)
        else:
            disk.remove(path)


def empty_folder(folder: Path) -> Path:
    remove(folder)
    folder.mkdir(parents=True)
    return folder
