"""Everything about a Tour in progress, secrets included."""

from game.engine.board import SpaceId
from game.engine.roaming.state import Player, Roaming
from game.engine.seats import SeatId
from game.engine.tour.decisions import TourDecision, Won
from game.engine.tour.options import TourOptions
from game.engine.value import Value

PUZZLERS_A_TURN = 2


class Tourist(Player, kw_only=True):
    """`pile` runs from the Destination down."""

    pile: list[SpaceId]

    @property
    def destination(self) -> SpaceId | None:
        return self.pile[0] if self.pile else None


class Race(Value, frozen=True):
    """How many cards each seat held, as `cards[moment][seat]`."""

    cards: tuple[tuple[int, ...], ...] = ()


class Tour(Roaming, kw_only=True):
    """`spare` holds the undealt and discarded Destinations. A Tour `cut_short` was won on fewest cards.

    Under the Lively rules this turn may have `puzzlers_left` more, and `places` are the guests who have
    escaped, the winner first. The table may have `played_on` after the win.
    """

    options: TourOptions
    players: list[Tourist]
    pending: TourDecision
    spare: list[SpaceId]
    race: Race = Race()
    cut_short: bool = False
    puzzlers_left: int = PUZZLERS_A_TURN
    places: tuple[SeatId, ...] = ()
    played_on: bool = False

    def destinations(self, seat: SeatId) -> tuple[SpaceId, ...]:
        return tuple(dict.fromkeys(self.face_up(seat)))

    def face_up(self, seat: SeatId) -> tuple[SpaceId, ...]:
        """The top card, or under the Lively rules the top two, which may be of one room."""
        return tuple(self.players[seat].pile[: 2 if self.options.lively else 1])

    def headway(self, seat: SeatId) -> int:
        return -len(self.players[seat].pile)

    @property
    def last_call(self) -> bool:
        return self.options.lively

    @property
    def out(self) -> tuple[SeatId, ...]:
        return self.places

    @property
    def may_play_on(self) -> bool:
        """Whether the Tour has just been won, and there are still places to play for."""
        return (
            isinstance(self.pending, Won)
            and len(self.places) == 1 < len(self.seats) - 1
            and not self.played_on
        )

    @property
    def leaders(self) -> tuple[SeatId, ...]:
        """Those with fewest cards, as the piles lie."""
        fewest = min(len(player.pile) for player in self.players)
        return tuple(seat for seat, player in enumerate(self.players) if len(player.pile) == fewest)

    def record_race(self) -> None:
        self.race = Race((*self.race.cards, tuple(len(player.pile) for player in self.players)))
