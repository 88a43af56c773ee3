"""Puts an ending together, from the next line of each of several lists."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from game.engine.clues import Theory
from game.engine.seats import SeatId
from game.i18n.messages import tr
from game.table.crime_words import confessions, deed, last_words
from game.table.names import Names

ENDINGS_APART = 10
"""No list is shorter, and each is dealt in order. So this many endings running share no sentence."""

DealLines: TypeAlias = Callable[[Collection[str]], Mapping[str, int]]
"""Takes the names of some lists, and gives the place of the next line in each."""


class Ending(NamedTuple):
    """Its sentences are in the order in which they are told. `remark` is a place among the host's."""

    solution: Theory
    winner: SeatId | None
    remark: int
    where: str
    room: str
    with_what: str
    weapon: str
    who: str
    culprit: str
    heading: str
    confession: str
    motive: str
    word: str


def player_of(solution: Theory, names: Names) -> SeatId | None:
    """Whose guest the culprit is."""
    return next((at for at, seat in enumerate(names.seats) if seat.guest is solution.suspect.guest), None)


def tell_ending(solution: Theory, winner: SeatId | None, names: Names, deal: DealLines) -> Ending:
    guest, weapon, player = solution.suspect.guest, solution.weapon, player_of(solution, names)
    in_room = deed.IN_ROOM.get(names.board.name(solution.room.room), ())
    with_weapon = () if names.is_renamed(weapon.weapon) else deed.WITH_WEAPON[weapon.weapon]
    solved = winner is not None
    # The lists' names are stored.
    lists: dict[str, tuple[str, Sequence[str]]] = {
        "where": ("where", deed.ASKING_WHERE),
        "room": ("room", _mixed(deed.IN_ANY_ROOM, in_room)),
        "with_what": ("with-what", deed.ASKING_WITH_WHAT),
        "weapon": ("weapon", _mixed(deed.WITH_ANY_WEAPON, with_weapon)),
        "who": ("who", deed.ASKING_WHO),
        "culprit": ("caught", deed.CAUGHT) if solved else ("fled", deed.FLED),
        "heading": ("solved", last_words.SOLVED) if solved else ("unsolved", last_words.UNSOLVED),
        "confession": (f"confession-{guest.value}", confessions.CONFESSIONS[guest]),
        "motive": (f"motive-{guest.value}", confessions.MOTIVES[guest]),
        "word": _words_for(player, winner, names),
    }
    places = deal([name for name, _ in lists.values()])

    def line(part: str) -> str:
        name, lines = lists[part]
        seat = player if part == "word" else winner
        return tr(
            lines[places[name] % len(lines)],
            name="" if seat is None else names(seat),
            victim=names.cast.victim,
            **names.theory_fields(solution),
        )

    return Ending(solution, winner, places[lists["heading"][0]], *map(line, lists))


def _mixed(general: Sequence[str], particular: Sequence[str]) -> list[str]:
    """A card's own lines stand in for every third, so that the list is as long for any card."""
    lines = list(general)
    lines[: 3 * len(particular) : 3] = particular
    return lines


def _words_for(player: SeatId | None, winner: SeatId | None, names: Names) -> tuple[str, Sequence[str]]:
    if player is None:
        return "for-nobody", last_words.FOR_NOBODY
    if player == winner:
        return "for-accuser", last_words.FOR_THE_ACCUSER
    if names.seats[player].computer:
        return "for-computer", last_words.FOR_THE_COMPUTER
    if winner is None:
        return "for-escaped", last_words.FOR_THE_ESCAPED
    return "for-rival", last_words.FOR_A_RIVAL
