"""Writes a pack of Puzzlers for a family to fill in."""

from pathlib import Path

from game.commands.errors import reporting
from game.puzzlers.packs import PackError
from game.puzzlers.sheets import write_template


@reporting(PackError)
def run(file: Path) -> None:
    write_template(file)
