import pytest

from game.engine.chance import Chance
from game.engine.puzzler import READING_LEVELS, Level
from game.i18n.grammar import spelt
from game.puzzlers.hands_on import portrait
from game.puzzlers.hands_on.position import Result
from tests.support.puzzlers.toys import FEW_SEEDS, layouts, left, play, shortest_win, sprites

MINIATURE_ENDS = 240


def tiles(position):
    return frozenset(tile for tile in sprites(position, *portrait.SITTERS) if tile[1] > MINIATURE_ENDS)


def onward(moves, position):
    """Sliding a tile straight back gains nothing."""
    return [(target.move,) for target in position.targets if (target.move,) != moves[-1:]]


@pytest.mark.parametrize("level", READING_LEVELS)
def test_a_search_wins_in_the_slides_that_the_card_names(level):
    for seed in range(FEW_SEEDS):
        card = portrait.make(level, Chance(seed))
        fewest = shortest_win(portrait, card.hands_on.layout, tiles, onward)
        assert card.answers[0].lower() == f"{spelt(fewest)} slides are enough"


def test_a_press_slides_that_tile_one_square_and_no_other():
    for layout in layouts(portrait, Level.FAMILY):
        start = portrait.position(layout, ())
        for target in start.targets:
            after = tiles(portrait.position(layout, [target.move]))
            ((name, x, y),), ((same, new_x, new_y),) = tiles(start) - after, after - tiles(start)
            assert (name, x, y) == (same, target.x, target.y)
            assert abs(new_x - x) + abs(new_y - y) == target.width


def test_the_finished_portrait_is_whole_and_in_order():
    (layout,) = layouts(portrait, Level.CHILD, 1)
    end = play(portrait, layout, portrait.solution(layout))
    in_reading_order = sorted(tiles(end), key=lambda tile: (tile[2], tile[1]))
    assert "".join(name[-1] for name, _, _ in in_reading_order) == "123456789"


def test_sliding_to_and_fro_uses_up_the_slides():
    (layout,) = layouts(portrait, Level.CHILD, 1)
    start = portrait.position(layout, ())
    assert play(portrait, layout, [start.targets[0].move] * left(start)).result is Result.FAILED
