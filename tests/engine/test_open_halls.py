"""Routes where they are too many to list. MANSION_NIGHTS_GAMES=1000 tries far more starts, and every move."""

import pytest

from game.engine.chance import Chance
from game.engine.routes import routes
from game.engine.routing.sampling import sample
from game.engine.routing.search import MOST_WORK, Search
from game.engine.routing.ways import Ways
from tests.support.engine.brute_force import check_against_brute_force, every_legal_route
from tests.support.engine.halls import HALLS, block, hall, ruin
from tests.support.engine.houses import mansion
from tests.support.long_run import GAMES, LONG_RUN

LONGEST_MOVE = 22


def searched(board, start, steps):
    ways = Ways(board, start, steps, (), ())
    search = Search(ways, steps)
    search.longest(sample(ways, steps))
    return search


@pytest.mark.slow
@pytest.mark.parametrize("kept", [1, 200])
def test_routes_agree_with_brute_force_in_ruined_halls(kept, monkeypatch):
    """With only one route kept, nearly every end is left to the search."""
    monkeypatch.setattr("game.engine.routing.sampling.ROUTES_KEPT", kept)
    chance = Chance(kept)
    for _ in range(70 + GAMES):
        rows, floors = chance.pick([(4, 1), (4, 1), (2, 2)])
        board = ruin(chance, rows, 5, floors, gaps=20, stairs=2 * floors - 2, passages=chance.below(3))
        places = range(len(board.spaces))
        halts = chance.pick(
            [{}, {"destinations": board.rooms[:1]}, {"stops": (*board.rooms, chance.pick(places))}]
        )
        check_against_brute_force(board, chance.pick(places), 6 + chance.below(LONGEST_MOVE - 5), **halts)


@pytest.mark.parametrize("name", HALLS)
def test_the_longest_moves_are_settled_well_within_the_limit_of_work(name):
    board = HALLS[name]()
    places = len(board.spaces)
    for start in range(0, places, places // (40 if LONG_RUN else 3) | 1):
        for steps in range(1, LONGEST_MOVE + 1) if LONG_RUN else (LONGEST_MOVE - start % 2,):
            search = searched(board, start, steps)
            assert search.exact
            assert search.work < MOST_WORK / (2 if board.rooms else 5)


def test_a_doubled_eleven_in_the_middle_of_the_largest_hall_reaches_every_square_of_its_colour():
    cells, middle = sorted(block(64, 64)), 32 * 64 + 32
    found = routes(hall(cells), middle, LONGEST_MOVE)
    away = [abs(y - 32) + abs(x - 32) for _, y, x in cells]
    assert [route[-1] for route in found] == [at for at, far in enumerate(away) if far in range(2, 23, 2)]
    assert {len(set(route)) for route in found} == {LONGEST_MOVE + 1}


def test_out_of_work_a_move_offers_fewer_ends_and_none_that_is_wrong(monkeypatch):
    board = hall(block(4, 4))
    legal = every_legal_route(board, 0, 13, (), ())
    monkeypatch.setattr("game.engine.routing.sampling.ROUTES_KEPT", 1)
    monkeypatch.setattr("game.engine.routing.search.MOST_WORK", 0)
    found = routes(board, 0, 13)
    assert not searched(board, 0, 13).exact
    assert set(found) <= legal
    assert 0 < len(found) < len({route[-1] for route in legal})


def test_the_search_stops_at_its_limit(monkeypatch):
    board = HALLS["small, with a passage"]()
    assert searched(board, 2, LONGEST_MOVE).work > 20_000
    monkeypatch.setattr("game.engine.routing.search.MOST_WORK", 5_000)
    assert searched(board, 2, LONGEST_MOVE).work < 6_000


def test_in_the_main_mansion_every_route_is_simply_listed():
    board = mansion()
    ways = (Ways(board, start, LONGEST_MOVE, (), ()) for start in range(len(board.spaces)))
    assert all(sample(each, LONGEST_MOVE).complete for each in ways)
