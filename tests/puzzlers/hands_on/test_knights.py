import pytest

from game.engine.chance import Chance
from game.engine.puzzler import READING_LEVELS, Level
from game.i18n.grammar import spelt
from game.puzzlers.hands_on import knights
from tests.support.puzzlers.toys import FEW_SEEDS, layouts, left, move_at, places, play, shortest_win, sprites


def troop(position):
    return frozenset(sprites(position, "knight"))


def hops(layout):
    """Each turn picks up a knight, unless it is already in hand, and lands it."""

    def turns(moves, position):
        standing = places(position, "knight")
        for target in position.targets:
            if (target.x, target.y) in standing:
                pick_up = () if (target.x, target.y) in places(position, "chosen") else (target.move,)
                held = knights.position(layout, moves + pick_up)
                yield from ((*pick_up, move_at(held, landing)) for landing in places(held, "invitation"))

    return turns


@pytest.mark.parametrize("level", READING_LEVELS)
def test_a_search_wins_in_the_hops_that_the_card_names(level):
    for seed in range(FEW_SEEDS):
        card = knights.make(level, Chance(seed))
        layout = card.hands_on.layout
        fewest = shortest_win(knights, layout, troop, hops(layout))
        assert card.answers[0].lower() == f"{spelt(fewest)} hops are enough"


@pytest.mark.parametrize("level", READING_LEVELS)
def test_a_knight_may_land_on_just_the_empty_squares_an_l_away(level):
    for layout in layouts(knights, level):
        for knight in knights.position(layout, ()).targets:
            held = knights.position(layout, [knight.move])
            empty = set(places(held, "square")) - set(places(held, "knight"))
            an_l = [knight.width, 2 * knight.width]
            landings = {(x, y) for x, y in empty if sorted((abs(x - knight.x), abs(y - knight.y))) == an_l}
            assert set(places(held, "invitation")) == landings


def test_a_win_has_white_on_the_suns_and_black_on_the_moons():
    for layout in layouts(knights, Level.EXPERT):
        end = play(knights, layout, knights.solution(layout))
        assert places(end, "knight-white") == places(end, "home-sun")
        assert places(end, "knight-black") == places(end, "home-moon")


def test_only_a_hop_is_paid_for():
    (layout,) = layouts(knights, Level.CHILD, 1)
    start = knights.position(layout, ())
    knight, landing, *_ = knights.solution(layout)
    assert play(knights, layout, [knight, knight]) == start
    assert left(play(knights, layout, [knight, landing])) == left(start) - 1
