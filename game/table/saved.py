"""A game as it is saved: the state itself, and all else that the same play would need."""

from collections.abc import Sequence
from typing import TypeAlias

import msgspec

from game.engine.case.soundness import check_case
from game.engine.case.state import Case
from game.engine.chance import Chance
from game.engine.figure import drawable
from game.engine.night.soundness import check_night
from game.engine.night.state import Night
from game.engine.puzzler import HandsOn
from game.engine.roaming.decisions import Drawing
from game.engine.seats import SeatId
from game.engine.soundness import require, seated
from game.engine.tour.soundness import check_tour
from game.engine.tour.state import Tour
from game.engine.value import Value
from game.mansion.layout import Layout, check_layout
from game.puzzlers.dealer import Dealing
from game.puzzlers.hands_on import position_of
from game.storage.address import MAIN, Address

LONGEST_SIDE = 64
"""A hands-on Puzzler's layout begins with its size. One that is larger could take for ever to lay out."""


class LogEntry(Value, frozen=True):
    """One line of the story so far. It is about `seat`, or with None about the whole table."""

    seat: SeatId | None
    text: str


class Opening(Value, frozen=True):
    """`seat`'s notebook was opened during the inquiry's turn of this number, counting from 0.

    It was `after_search` if that seat had two cards to look at.
    """

    seat: SeatId
    turn: int
    after_search: bool


class Saved(msgspec.Struct, tag_field="game"):
    """`bot_chance` is the computer players' chance, and `layout` places the board's spaces on the screen."""

    layout: Layout
    bot_chance: Chance = msgspec.field(name="whims")


class SavedTour(Saved, tag="tour"):
    state: Tour
    dealing: Dealing
    story: tuple[LogEntry, ...] = ()
    mansion: Address = MAIN


class SavedCase(Saved, tag="case"):
    state: Case
    story: tuple[LogEntry, ...] = ()
    mansion: Address = MAIN
    openings: tuple[Opening, ...] = ()


class SavedNight(Saved, tag="night"):
    """`climbing` are the guests who have asked to be shown the way to the Little Room."""

    state: Night
    dealing: Dealing
    story: tuple[LogEntry, ...] = ()
    mansion: Address = MAIN
    openings: tuple[Opening, ...] = ()
    climbing: tuple[SeatId, ...] = ()


SavedGame: TypeAlias = SavedTour | SavedCase | SavedNight


def game_of(saved: SavedGame) -> str:
    return str(saved.__struct_config__.tag)


def copies_of(saved: SavedGame) -> tuple[str, ...]:
    """The digests of the family's own things that it uses."""
    packs = "" if isinstance(saved, SavedCase) else saved.dealing.own.copy
    return tuple(filter(None, (saved.mansion.copy, packs)))


def read_saved(text: bytes) -> SavedGame:
    """Raises unless the JSON is of a game that can be played on."""
    saved: SavedGame = msgspec.json.decode(text, type=SavedGame)
    check_saved(saved)
    return saved


def check_saved(saved: SavedGame) -> None:
    """Raises, usually ValueError, unless this game can be shown and played on."""
    check_layout(saved.layout, saved.state.board)
    require(seated(saved.state.seats, (line.seat for line in saved.story)), "the story")
    require(all(len(line.text) <= 10_000 for line in saved.story), "the story")
    match saved:
        case SavedCase(state=case):
            check_case(case)
            _check_openings(saved.openings, case)
            return
        case SavedTour(state=tour):
            check_tour(tour)
        case SavedNight(state=night):
            check_night(night)
            _check_openings(saved.openings, night)
            require(seated(night.seats, saved.climbing), "who makes for the Little Room")
    require(not isinstance(saved.state.pending, Drawing), "a Puzzler that was never dealt")
    if (attempts := saved.state.attempts) and (toy := attempts.puzzler.hands_on):
        _check_toy(toy, attempts.moves)


def _check_openings(openings: Sequence[Opening], game: Case | Night) -> None:
    require(seated(game.seats, (one.seat for one in openings)), "the notebooks opened")
    require(all(0 <= one.turn < len(game.inquiry.turns) for one in openings), "the notebooks opened")


def _check_toy(toy: HandsOn, moves: Sequence[int]) -> None:
    sides, most = toy.layout[:2], LONGEST_SIDE**2
    require(len(toy.layout) <= most and all(0 <= side <= LONGEST_SIDE for side in sides), "the toy")
    require(all(0 <= move <= most for move in moves), "the toy's moves")
    position = position_of(toy, moves)
    require(drawable(position.figure), "the toy")
    for target in position.targets:
        position_of(toy, [*moves, target.move])
