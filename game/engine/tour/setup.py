"""Shuffling and dealing."""

from collections.abc import Sequence
from math import ceil

from game.engine.board import Board, SpaceId
from game.engine.chance import Chance
from game.engine.roaming.lively import enliven
from game.engine.seats import Seat, check_seats
from game.engine.spells import spell_deck
from game.engine.tour.decisions import RollingForFirst
from game.engine.tour.options import TourOptions
from game.engine.tour.state import Tour, Tourist

FEWEST_ROOMS = 6
CARDS_OF_EACH_ROOM = 6


def start_tour(board: Board, seats: Sequence[Seat], options: TourOptions, seed: int) -> Tour:
    """A Tour waiting for the first roll. Raises ValueError if these seats or this mansion cannot play."""
    check_seats(seats)
    if len(board.rooms) < FEWEST_ROOMS:
        raise ValueError(f"The Tour needs {FEWEST_ROOMS} rooms, and this mansion has {len(board.rooms)}.")
    chance = Chance(seed)
    copies = max(CARDS_OF_EACH_ROOM, len(seats) * ceil(options.length / len(board.rooms)))
    deck = chance.shuffled(board.rooms * copies)
    players = [Tourist(board.start, pile=_deal_pile(deck, options, len(board.rooms))) for _ in seats]
    spells = chance.shuffled(spell_deck(board, ghost=options.ghost))
    everyone = RollingForFirst(tuple(range(len(seats))))
    tour = Tour(
        board=board,
        seats=tuple(seats),
        options=options,
        chance=chance,
        players=players,
        spells=spells,
        pending=everyone,
        spare=deck,
    )
    enliven(tour)
    tour.record_race()
    return tour


def _deal_pile(deck: list[SpaceId], options: TourOptions, rooms: int) -> list[SpaceId]:
    pile: list[SpaceId] = []
    while len(pile) < options.length:
        # A small mansion must repeat its rooms, but not before the pile has had them all.
        this_lap = pile[len(pile) // rooms * rooms :] if options.house.no_room_twice else []
        at = next(n for n, room in enumerate(deck) if room not in this_lap)
        pile.append(deck[at])
        # Cards passed over go to the bottom, or the next guests would all begin with the same few rooms.
        deck[:] = deck[at + 1 :] + deck[:at]
    return pile
