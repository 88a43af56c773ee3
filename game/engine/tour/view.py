"""What may be known of a Tour."""

from msgspec.structs import asdict

from game.engine.board import SpaceId
from game.engine.roaming import view as roaming
from game.engine.roaming.view import PlayerView, RoamingView
from game.engine.rules import Action
from game.engine.seats import SeatId
from game.engine.tour.calling_time import early_end
from game.engine.tour.options import TourOptions
from game.engine.tour.state import Tour


class TouristView(PlayerView, frozen=True):
    cards: int

    @property
    def destination(self) -> SpaceId | None:
        return self.destinations[0] if self.destinations else None


class TourView(RoamingView, frozen=True):
    """`race[moment][seat]` is a count of cards: at the start, after every turn, and at the end.

    `leaders` would win if the Tour were ended now. They would hold `fewest_cards` once all that is owed had
    been handed over. With `last_puzzler_solved` there is one, who has won in any case.
    """

    options: TourOptions
    players: tuple[TouristView, ...]
    race: tuple[tuple[int, ...], ...]
    leaders: tuple[SeatId, ...]
    fewest_cards: int = 0
    last_puzzler_solved: bool = False


def view_of(tour: Tour, seat: SeatId | None, actions: tuple[Action, ...]) -> TourView:
    shared = asdict(roaming.view_of(tour, seat, actions))
    pairs = zip(shared.pop("players"), tour.players, strict=True)
    players = tuple(TouristView(**asdict(shown), cards=len(player.pile)) for shown, player in pairs)
    end = early_end(tour)
    return TourView(
        **shared,
        players=players,
        race=tour.race.cards,
        leaders=end.winners,
        fewest_cards=end.cards,
        last_puzzler_solved=end.escaped,
    )
