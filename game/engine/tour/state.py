"""Everything about a Tour in progress, secrets included."""

from game.engine.board import SpaceId
from game.engine.roaming.state import Player, Roaming
from game.engine.seats import SeatId
from game.engine.tour.decisions import TourDecision
from game.engine.tour.options import TourOptions
from game.engine.value import Value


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
    """`spare` holds the undealt and discarded Destinations. A Tour `cut_short` was won on fewest cards."""

    options: TourOptions
    players: list[Tourist]
    pending: TourDecision
    spare: list[SpaceId]
    race: Race = Race()
    cut_short: bool = False

    def destinations(self, seat: SeatId) -> tuple[SpaceId, ...]:
        return tuple(self.players[seat].pile[:1])

    @property
    def leaders(self) -> tuple[SeatId, ...]:
        """Those with fewest cards, as the piles lie."""
        fewest = min(len(player.pile) for player in self.players)
        return tuple(seat for seat, player in enumerate(self.players) if len(player.pile) == fewest)

    def record_race(self) -> None:
        self.race = Race((*self.race.cards, tuple(len(player.pile) for player in self.players)))
