"""Each system's installer. It carries the folder or the application, once that has been tested."""

from pathlib import Path
from typing import Protocol

from tools.package.errors import PackagingError
from tools.package.installers import debian, macos, windows
from tools.package.places import Build


class Installer(Protocol):
    def check(self) -> None:
        """Raises PackagingError if it could not be built here."""

    def file(self, made: Build) -> Path: ...

    def write(self, made: Build) -> None: ...


INSTALLERS: dict[str, Installer] = {"linux": debian, "windows": windows, "macos": macos}


def installer_for(system: str) -> Installer:
    if system not in INSTALLERS:
        raise PackagingError(f"There is no installer for {system}. Build without --installer.")
    return INSTALLERS[system]
