"""Checks a mansion, one map, a names file, or Puzzlers."""

from pathlib import Path

from game.commands.check_maps import check_maps, is_map_or_mansion
from game.commands.check_names import check_names
from game.commands.check_puzzlers import check_puzzlers
from game.commands.mistakes import UsageError
from game.storage.cast import is_names_file


def run(path: Path, picture: Path | None, *, as_json: bool) -> None:
    if not path.exists():
        raise UsageError(f"{path}: there is no such file or folder.")
    if picture or is_map_or_mansion(path):
        check_maps(path, picture, as_json=as_json)
    elif is_names_file(path):
        check_names(path, as_json=as_json)
    else:
        check_puzzlers(path, as_json=as_json)
