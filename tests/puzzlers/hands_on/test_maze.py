import pytest

from game.engine.chance import Chance
from game.engine.puzzler import READING_LEVELS, Level
from game.puzzlers.hands_on import maze
from game.puzzlers.hands_on.grid import Grid
from game.puzzlers.hands_on.maze import DOOR, KEY, NOTHING, STAIRS, Cellar, dig
from game.puzzlers.hands_on.position import Result
from tests.support.puzzlers.toys import (
    FEW_SEEDS,
    aimless_try,
    layouts,
    left,
    places,
    play,
    shortest_win,
    sprites,
)


def keys_in_hand(position):
    return frozenset(sign for sign in maze.SIGNS if sign in position.status)


def look(position):
    return places(position, "walker")[0], keys_in_hand(position)


def single_steps(_moves, position):
    ((x, y),) = places(position, "walker")
    return [(near.move,) for near in position.targets if abs(near.x - x) + abs(near.y - y) == near.width]


@pytest.mark.parametrize(("level", "spare"), [(Level.CHILD, 10), (Level.FAMILY, 2), (Level.EXPERT, 0)])
def test_a_search_wins_in_the_steps_that_the_card_names(level, spare):
    for seed in range(FEW_SEEDS):
        card = maze.make(level, Chance(seed))
        fewest = shortest_win(maze, card.hands_on.layout, look, single_steps)
        assert card.answers == (f"{fewest} steps are enough",)
        assert left(maze.position(card.hands_on.layout, ())) == fewest + spare


@pytest.mark.parametrize("level", READING_LEVELS)
def test_every_door_has_two_keys_and_even_the_shortest_way_must_open_it(level):
    for layout in layouts(maze, level):
        start = maze.position(layout, ())
        doors = [name.removeprefix("door-") for name, _, _ in sprites(start, "door")]
        assert len(doors) == level
        assert all(len(places(start, f"key-{sign}")) == 2 for sign in doors)
        assert not sprites(maze.position(layout, maze.solution(layout)), "door")


def test_no_step_goes_through_a_wall_or_a_locked_door():
    for seed, layout in enumerate(layouts(maze, Level.EXPERT, 3 * FEW_SEEDS)):
        way = maze._read(layout)[0].way_out()
        on_the_way = [maze.position(layout, way[:steps]) for steps in range(len(way))]
        for position in (*on_the_way, *aimless_try(maze, layout, Chance(seed))):
            (x, y), keys = look(position)
            locked = [(at_x, at_y) for name, at_x, at_y in sprites(position, "door") if name[5:] not in keys]
            steps = single_steps((), position)
            for near in position.targets:
                if (near.move,) in steps:
                    assert ((x + near.x) / 2, (y + near.y) / 2) not in places(position, "wall")
                    assert (near.x, near.y) not in locked


def test_a_long_walk_costs_a_step_for_each_square():
    for layout in layouts(maze, Level.FAMILY):
        start = maze.position(layout, ())
        ((x, y),) = places(start, "walker")
        for far in start.targets:
            steps = (abs(far.x - x) + abs(far.y - y)) / far.width
            assert left(maze.position(layout, [far.move])) == left(start) - steps


def test_a_child_may_dither_five_times_but_then_the_candle_goes_out():
    (layout,) = layouts(maze, Level.CHILD, 1)
    way = maze._read(layout)[0].way_out()
    dither = way[1], way[0]
    assert play(maze, layout, (way[0], *dither * 5, *way[1:])).result is Result.SOLVED
    end = play(maze, layout, (way[0], *dither * 6, *way[1:-2]))
    assert end.result is Result.FAILED
    assert sprites(end, "wick-out")


def test_running_for_the_nearest_key_can_be_the_longer_way():
    # One corridor: key, start, nothing, key, door, stairs.
    links = [0b10, 0b101, 0b1010, 0b10100, 0b101000, 0b10000]
    corridor = Cellar(Grid(6, 1), 1, [KEY, NOTHING, NOTHING, KEY, DOOR, STAIRS], links)
    assert (corridor.hasty_steps((1, 0)), corridor.way_out()) == (6, (2, 3, 4, 5))


def test_haste_loses_most_expert_cellars():
    dug = [dig(maze.PLANS[Level.EXPERT], Chance(seed)) for seed in range(40)]
    assert sum(cellar.hasty_steps((cellar.start, 0)) > len(way) for cellar, way in dug) > 28
