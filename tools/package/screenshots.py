"""The pictures that the metainfo promises, taken of the build itself so that an edition shows its own."""

import shutil
import subprocess
from pathlib import Path

from tools.package.desktop import SCREENSHOT_SIZE, pictured_game, screenshot_addresses
from tools.package.errors import PackagingError
from tools.package.places import Build, empty_folder


def take(made: Build, folder: str | None) -> list[tuple[Path, str]]:
    """Each picture, and the address at which the metainfo looks for it."""
    if not (addresses := screenshot_addresses(folder)):
        return []
    game, album = pictured_game().key, empty_folder(made.work / "album")
    size = "{}x{}".format(*SCREENSHOT_SIZE)
    words = ["--self-test", "--game", game, "--size", size, "--screenshots", str(album)]
    if (done := subprocess.run([made.executable, *words], capture_output=True, text=True)).returncode:
        raise PackagingError(f"The build could not take its screenshots.\n{done.stderr.strip()}")
    on_the_board = "case-travel" if game == "case" else f"{game}-move"
    shots = {"title": album / "title.png", "play": album / f"{on_the_board}.png"}
    (published := made.dist / "screenshots").mkdir(exist_ok=True)
    return [
        (shutil.copyfile(shots[kind], published / address.rpartition("/")[2]), address)
        for kind, address in addresses.items()
    ]
