"""A disk image, from which the application is dragged to Applications."""

import shutil
from pathlib import Path

from tools.package.places import NOTICES, Build, empty_folder, name_for_files
from tools.package.programs import find_program, run_program


def check() -> None:
    for program in ("ditto", "hdiutil"):
        find_program(program)


def file(made: Build) -> Path:
    return made.dist / f"{made.label}.dmg"


def write(made: Build) -> None:
    volume = empty_folder(made.work / "dmg")
    # Unlike a plain copy, it keeps all that a signature covers.
    run_program("ditto", made.result, volume / made.result.name)
    (volume / "Applications").symlink_to("/Applications")
    for paper in ("LICENSE.txt", NOTICES):
        shutil.copyfile(made.papers / paper, volume / paper)
    kind = ["-fs", "HFS+", "-format", "UDZO"]
    run_program("hdiutil", "create", "-volname", name_for_files(), "-srcfolder", volume, *kind, file(made))
