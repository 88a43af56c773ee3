"""Checks a names file."""

import json
from pathlib import Path

import msgspec

from game.commands.mistakes import note, reporting
from game.paths import ASSETS
from game.storage.cast import CastError, load_cast, names_in
from game.ui.draw.font_files import FontError
from game.ui.own import missing_letters

USUAL = ASSETS / "names.toml"


@reporting(CastError, FontError)
def check_names(file: Path, *, as_json: bool) -> None:
    """Prints the names that a game would show. Only the game's own file must give them all."""
    is_the_games = file.resolve() == USUAL.resolve()
    cast = load_cast(file, None if is_the_games else load_cast(USUAL))
    if as_json:
        print(json.dumps(msgspec.to_builtins(cast), indent=2), flush=True)
    else:
        print(*(f"{key}: {name}" for key, name in names_in(cast)), sep="\n", flush=True)
    note(f"{file}: {line}" for line in missing_letters.in_names(cast))
