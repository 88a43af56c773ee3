"""Whether a Tour holds together."""

from game.engine.roaming.decisions import Casting, Moving, Rolling, Warding
from game.engine.roaming.soundness import check_roaming
from game.engine.soundness import counts, require, seated
from game.engine.tour.decisions import Discarding, Forfeiting, RollingForFirst, Won
from game.engine.tour.rules import TOUR
from game.engine.tour.state import PUZZLERS_A_TURN, Tour


def check_tour(tour: Tour) -> None:
    """Raises ValueError if it does not. Its board is taken to be sound."""
    check_roaming(tour, TOUR.spellbook)
    cards = [*tour.spare, *(room for player in tour.players for room in player.pile)]
    require(set(cards) <= set(tour.board.rooms), "the Destination Cards")
    risen = [tour.in_little_room(seat) for seat in range(len(tour.seats))]
    require(risen == [not player.pile for player in tour.players], "the Destination Cards")
    race = tour.race.cards
    require(
        race and all(len(moment) == len(tour.seats) and counts(*moment) for moment in race) and any(race[0]),
        "the race",
    )
    require(0 <= tour.puzzlers_left <= PUZZLERS_A_TURN, "the turn")
    _check_places(tour, risen)
    match tour.pending:
        case Discarding(seat):
            require(len(tour.destinations(seat)) > 1 and seat != tour.ghost, "the discards")
        case RollingForFirst(contenders):
            require(contenders and seated(tour.seats, contenders) and not any(risen), "the first roll")
        case Forfeiting(seat, waiting):
            offered = [seat, *waiting]
            require(seated(tour.seats, offered) and len(set(offered)) == len(offered), "the discards")
            require(not any(risen[one] or one == tour.ghost for one in offered), "the discards")
        case Won() as won:
            require(seated(tour.seats, won.winners), "the winner")
        case Rolling() | Moving() | Casting() | Warding():
            require(not risen[tour.turn], "the decision")


def _check_places(tour: Tour, risen: list[bool]) -> None:
    places = tour.places
    require(seated(tour.seats, places) and len(set(places)) == len(places), "the places")
    require(all(risen[seat] for seat in places) and (places or not tour.played_on), "the places")
    if places and not isinstance(tour.pending, Won):
        going = tour.played_on and tour.turn not in places and len(places) < len(tour.seats) - 1
        require(going, "the places")
