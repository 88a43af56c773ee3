"""The list of games. The title, the command line, saves, simulation, the self-test and the tools read it.

It imports no game, so that the title need not wait for them. A game's code is found by its key:

    game.table.<key>        TABLE, its kind of `Table`
    game.ui.<key>.entry     SCREENS, its `GameScreens`
    game.selftest.<key>     SCRIPTS, with which the self-test plays it
"""

from collections.abc import Callable
from importlib import import_module
from typing import Any, Literal, NamedTuple

from game.edition import edition
from game.i18n.messages import msg, tr_n

_MODULES = {"TABLE": "game.table.{}", "SCREENS": "game.ui.{}.entry", "SCRIPTS": "game.selftest.{}"}


class GameEntry(NamedTuple):
    """`key` names a game in saves, in profiles and on the command line, so it never changes.

    `name` may hold the `{victim}`'s surname. `wins` words a count of wins, and a game that `has_clues` needs
    a mansion with clue rooms. Where all are on `one_side`, one player is enough.
    """

    key: str
    name: str
    blurb: str
    wins: Callable[[int], str]
    has_clues: bool = False
    one_side: bool = False

    def load(self, part: Literal["TABLE", "SCREENS", "SCRIPTS"]) -> Any:
        return getattr(import_module(_MODULES[part].format(self.key)), part)

    @property
    def modules(self) -> list[str]:
        """All that `load` may import, for a packager, which cannot see it."""
        return [module.format(self.key) for module in _MODULES.values()]


TOUR = GameEntry(
    "tour",
    msg("The Haunted Tour"),
    msg("Race from room to room, solving Puzzlers"),
    lambda count: tr_n("{count} Tour", "{count} Tours", count),
)
CASE = GameEntry(
    "case",
    # Translators: the victim's surname, as in “The Boddy Case”.
    msg("The {victim} Case"),
    msg("Who did it, where, and with what?"),
    lambda count: tr_n("{count} Case", "{count} Cases", count),
    has_clues=True,
)
NIGHT = GameEntry(
    "night",
    msg("The Long Night"),
    msg("The Tour and the Case in one evening"),
    lambda count: tr_n("{count} Long Night", "{count} Long Nights", count),
    has_clues=True,
)

MIDNIGHT = GameEntry(
    "midnight",
    msg("Before Midnight"),
    msg("Solve a mystery together, against the clock"),
    lambda count: tr_n("{count} mystery", "{count} mysteries", count),
    one_side=True,
)

GAMES = {game.key: game for game in (TOUR, CASE, NIGHT, MIDNIGHT)}
"""In the order of the title screen."""


def offered_games() -> dict[str, GameEntry]:
    """Those that this edition has."""
    return {key: game for key, game in GAMES.items() if key not in edition().left_out.games}
