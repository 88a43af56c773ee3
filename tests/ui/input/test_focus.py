"""The controls lie thus, with x for the pointer only and d the default:

a x b
c   d
"""

import pytest

from game.ui.input.events import Direction
from game.ui.input.focus import Control, Focus, control_at
from game.ui.system.geometry import Box

CONTROLS = [
    Control(key, Box(x, y, 80, 80), print, default=key == "d", tip=key.upper(), pointer_only=key == "x")
    for key, x, y in [("a", 0, 0), ("x", 100, 0), ("b", 200, 0), ("c", 0, 100), ("d", 200, 100)]
]


@pytest.mark.parametrize(("before", "after"), [(None, "d"), ("gone", "d"), ("x", "d"), ("b", "b")])
def test_a_lost_focus_goes_to_the_default(before, after):
    focus = Focus(before)
    assert (focus.mend(CONTROLS), focus.key) == (before != after, after)


def test_with_no_default_the_focus_starts_on_the_first_control():
    (focus := Focus()).mend(CONTROLS[1:4])
    assert focus.key == "b"


@pytest.mark.parametrize(("before", "step", "after"), [("a", 1, "b"), ("d", 1, "a"), ("a", -1, "d")])
def test_tab_goes_round_and_skips_what_is_for_the_pointer(before, step, after):
    (focus := Focus(before)).cycle(CONTROLS, step)
    assert focus.key == after


@pytest.mark.parametrize(
    ("before", "direction", "after"),
    [
        ("a", Direction.RIGHT, "b"),
        ("a", Direction.DOWN, "c"),
        ("d", Direction.UP, "b"),
        ("c", Direction.LEFT, "c"),
    ],
)
def test_an_arrow_moves_straight_ahead_and_stops_at_the_edge(before, direction, after):
    (focus := Focus(before)).move(CONTROLS, direction)
    assert focus.key == after


def test_the_pointers_tip_comes_before_the_keyboards():
    assert [Focus("a", hover).tip(CONTROLS) for hover in ("b", None)] == ["B", "A"]


def test_the_pointer_finds_the_topmost_control():
    over = Control("over", Box(40, 40, 20, 20), print)
    assert [control_at([*CONTROLS, over], at) for at in ((50, 50), (5, 5), (90, 90))] == [
        over,
        CONTROLS[0],
        None,
    ]
