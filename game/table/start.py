"""The ways to a table: a new game, a saved one, or a rematch."""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from game.content.mansions import Venue
from game.engine.board import Board
from game.engine.chance import Chance
from game.engine.roaming.options import Options
from game.engine.seats import Seat
from game.mansion.checks import serves_for_clues
from game.mansion.errors import MansionError
from game.mansion.layout import layout_of
from game.mansion.loading import load_mansion
from game.mansion.model import Mansion
from game.paths import MAPS
from game.storage.address import MAIN
from game.storage.autosaver import Autosaver
from game.storage.save_format import SaveEntry
from game.table.games import GAMES, GameEntry
from game.table.home import Home
from game.table.saved import SavedGame
from game.table.table import AnyTable, GameSetup, Seeds


def new_game(
    game: str, seats: Sequence[Seat], seed: int, *, options: Options | None = None, mansion: Path = MAPS
) -> AnyTable:
    """A game for a program to play. It has no window, and neither reads nor writes the family's files.

    Raises ValueError if there is no such game, or if these seats or this mansion cannot play it.

    >>> from game.engine.seats import Guest
    >>> new_game("case", [Seat(Guest.WREN), Seat(Guest.TARN)], seed=1).decider
    0
    """
    if game not in GAMES:
        raise ValueError(f"{game!r} is not one of {', '.join(GAMES)}.")
    venue, seeds = Venue(MAIN, load_mansion(Path(mansion))), partial(Chance(seed).below, 2**63)
    return start_game(GAMES[game], GameSetup(seats, options), venue, seeds, None)


def start_game(game: GameEntry, setup: GameSetup, venue: Venue, seeds: Seeds, home: Home | None) -> AnyTable:
    """With a `home`, the game is saved there at once and after every action."""
    state = table_type(game).deal(venue.mansion.board, setup, seeds())
    if home:
        table_type(game).apply_profiles(state, home)
    return start_from(game, state, venue, seeds, home)


def start_from(
    game: GameEntry, state: object, venue: Venue, seeds: Seeds, home: Home | None, **parts: Any
) -> AnyTable:
    """As `start_game`, for a game that has been dealt already. `parts` are further fields of its save."""
    kind = table_type(game)
    saved = kind.saved_type(
        layout=layout_of(venue.mansion),
        bot_chance=Chance(seeds()),
        state=state,
        mansion=venue.address,
        id=os.urandom(8).hex() if home else "",
        **kind.fresh_parts(seeds, home),
        **parts,
    )
    table = open_table(saved, home, home.saves.new() if home else None)
    table.save()
    return table


def resume_game(home: Home, entry: SaveEntry, *, last_good: bool = False) -> AnyTable:
    """Raises SaveError. `last_good` allows the save before the latest, if the latest cannot be used."""
    saved, autosaver = home.saves.open(entry, last_good)
    try:
        return open_table(saved, home, autosaver)
    except BaseException:
        autosaver.close()
        raise


def rematch_venue(table: AnyTable, mansion: Mansion, home: Home) -> Venue:
    """The `mansion` of the last game: as it is today, if it still serves."""
    venue, mansions = Venue(table.address, mansion), home.user_content.mansions
    mansions.refresh()
    if (today := mansions.find(table.address)) and today.mansion and suits(table.game, today.mansion.board):
        with suppress(MansionError):
            venue = mansions.for_a_new_game(today)
    return venue


def open_table(
    saved: SavedGame, home: Home | None = None, autosaver: Autosaver[SavedGame] | None = None
) -> AnyTable:
    return table_type(GAMES[saved.game])(saved, home, autosaver)


def table_type(game: GameEntry) -> type[AnyTable]:
    kind: type[AnyTable] = game.load("TABLE")
    return kind


def mansion_of(table: AnyTable, home: Home) -> Mansion:
    """The mansion to show a game in. If its maps have changed or gone, it is rebuilt from the save."""
    today = None if table.address == MAIN else home.user_content.mansions.of_a_save(table.address)
    return home.bundled.mansion_for(table.board, table.layout, today)


def suits(game: GameEntry, board: Board) -> bool:
    return not game.has_clues or serves_for_clues(board)


def games_for(board: Board) -> list[str]:
    """The keys of the games that can be played in a mansion."""
    return [key for key, game in GAMES.items() if suits(game, board)]
