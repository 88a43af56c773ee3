"""Checks a mansion, or draws one map."""

from collections.abc import Iterable
from pathlib import Path

from game.commands.mistakes import UsageError, reporting
from game.mansion import needs
from game.mansion.errors import MansionError
from game.mansion.floors import is_map
from game.mansion.loading import inspect_mansion
from game.mansion.painting import save_picture
from game.mansion.survey import survey
from game.mansion.tiled.documents import is_json
from game.ui.draw.font_files import FontError
from game.ui.own import missing_letters

PARTS_OF_A_MANSION = (".tsx", ".tsj", ".tx", ".tj", ".tiled-project")


def is_map_or_mansion(path: Path) -> bool:
    if path.is_dir():
        try:
            return any(map(is_map, path.iterdir()))
        except OSError as error:
            raise UsageError(f"{path}: cannot be read as a folder ({error.strerror}).") from error
    return is_map(path) or path.suffix.lower() in PARTS_OF_A_MANSION


@reporting(MansionError, FontError)
def check_maps(path: Path, picture: Path | None, *, as_json: bool) -> None:
    if path.is_dir() and not picture:
        _check_mansion(path, as_json=as_json)
    elif is_map(path) and path.suffix.lower() != ".tmx":
        raise UsageError(f"{path.name}: {is_json('map')}.")
    elif is_map(path) and picture:
        save_picture(path, picture)
    else:
        raise UsageError("One .tmx map goes with --picture OUT.png. To check a mansion, name its folder.")


def _check_mansion(folder: Path, *, as_json: bool) -> None:
    try:
        mansion = inspect_mansion(folder)
    except MansionError as error:
        raise UsageError(_with_notes(str(error), error.notes)) from error
    figures = survey(mansion)
    notes = [*needs.notes(mansion.board), *mansion.remarks, *missing_letters.in_mansion(mansion)]
    games = needs.games(mansion.board)
    print(figures.json(games=games, notes=notes) if as_json else _with_notes(figures.text(), notes))


def _with_notes(report: str, notes: Iterable[str]) -> str:
    return "\n".join([report, *(f"Note: {note}" for note in notes)])
