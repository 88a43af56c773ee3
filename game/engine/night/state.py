"""Everything about a Long Night in progress, secrets included."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.board import Board, SpaceId
from game.engine.chance import Chance
from game.engine.inquiry import rooms_searched, wrong_accusers
from game.engine.night.decisions import NightDecision
from game.engine.notebook import Marking
from game.engine.roaming.decisions import Rolling
from game.engine.roaming.lively import enliven
from game.engine.roaming.options import Options
from game.engine.roaming.state import Player, Roaming
from game.engine.seats import Seat, SeatId
from game.engine.sleuthing.state import Inquiry, open_inquiry
from game.engine.spells import spell_deck


class Sleuth(Player):
    """`missed` holds from missing a Puzzler until the guest's next move, or until they are moved."""

    missed: bool = False

    def go_to(self, at: SpaceId) -> None:
        self.missed &= at == self.at
        super().go_to(at)


class Night(Roaming, kw_only=True):
    """`owed` are the guests still to search from afar this turn, and `found` is the active guest's search.

    `puzzler_owed` holds from a blurt on a last Puzzler until the searches are made and it is replaced.
    """

    players: list[Sleuth]
    pending: NightDecision
    inquiry: Inquiry
    owed: list[SeatId] = []  # noqa: RUF012 - a Struct copies it
    found: SpaceId | None = None
    extra_turn: bool = False
    puzzler_owed: bool = False

    @property
    def active(self) -> Sleuth:
        return self.players[self.turn]

    @property
    def out(self) -> tuple[SeatId, ...]:
        return wrong_accusers(self.inquiry.record)

    def destinations(self, seat: SeatId) -> tuple[SpaceId, ...]:
        return (*self.unsearched(seat), self.board.little_room)

    def headway(self, seat: SeatId) -> int:
        return -len(self.unsearched(seat))

    def unsearched(self, seat: SeatId) -> list[SpaceId]:
        searched = rooms_searched(self.inquiry.record, seat)
        return [room for room in self.board.clue_rooms if room not in searched]


def start_night(
    board: Board,
    seats: Sequence[Seat],
    options: Options,
    first: SeatId,
    seed: int,
    markings: Sequence[Marking] = (),
) -> Night:
    """A Long Night waiting for `first` to roll. Raises ValueError if this table or mansion cannot play."""
    inquiry = open_inquiry(
        board, seats, first, chance := Chance(seed), markings, second_chance=options.lively
    )
    if board.start not in board.steps_to(board.little_room):
        raise ValueError("The Long Night needs a way to walk to the Little Room, and this mansion has none.")
    night = Night(
        board=board,
        seats=tuple(seats),
        options=replace(options, house=replace(options.house, gentle_ghost=True)),
        chance=chance,
        players=[Sleuth(board.start) for _ in seats],
        spells=chance.shuffled(spell_deck(board, ghost=options.ghost)),
        pending=Rolling(first),
        turn=first,
        leads=first,
        inquiry=inquiry,
    )
    enliven(night)
    return night
