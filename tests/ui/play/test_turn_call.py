"""Whose turn it is cannot be missed, and being told costs neither a press nor a moment."""

from math import dist

import pytest

from game.engine.roaming import actions as do
from game.engine.spells import Spell
from game.ui.roaming.replay import Replay
from game.ui.widgets import turn_call
from game.ui.widgets.ornaments import GUEST_COLOURS
from tests.support.gallery.crowds import CROWD, crowded_tour
from tests.support.gallery.scenes import SCENES, stage
from tests.support.ui.driver import open_driver
from tests.support.ui.tables import ROOMS, Case, Night, Tour

pytestmark = pytest.mark.slow


def share_in_colour(driver, seat):
    """Of the window, sampled on a grid."""
    colour, window = GUEST_COLOURS[driver.context.names.guest(seat)], driver.app.window.get_surface()
    grid = [(x, y) for x in range(0, window.width, 7) for y in range(0, window.height, 7)]
    return sum(dist(window.get_at(at)[:3], colour) < 8 for at in grid) / len(grid)


def test_a_new_turn_is_called_in_the_guests_colour_and_the_colour_stays(driver):
    driver.open(Case(CROWD).search(ROOMS[0])).click("notebook", "open")
    driver.escape()
    driver.wait(3)
    assert share_in_colour(driver, 1) < 0.001
    driver.click("end-turn")
    driver.wait(0.4)
    assert driver.ui.turn_call.text == "Bartholomew & Wilmot’s turn"
    assert share_in_colour(driver, 1) > 0.08
    driver.until(lambda: not driver.ui.turn_call.on_show)
    driver.wait()
    assert 0.015 < share_in_colour(driver, 1) < 0.08
    assert share_in_colour(driver, 0) < 0.001


@pytest.mark.parametrize("scene", ["tour-roll", "case-room", "night-roll", "midnight-roll"])
def test_every_game_calls_the_turn_and_keeps_its_colour_on_show(driver, scene):
    SCENES[scene](driver)
    context = driver.context
    assert driver.ui.turn_call.text == f"{context.names(context.turn)}’s turn"
    driver.ui.turn_call.end()
    driver.ui.screens.redraw()
    driver.wait()
    assert share_in_colour(driver, context.turn) > 0.015


def test_a_decision_out_of_turn_is_called_and_marked(driver):
    driver.open(crowded_tour().draw(Spell.SEND_TO_ROOM).do(do.Aim(2, ROOMS[4])))
    assert driver.ui.turn_call.text == "Over to Maximilian Moody"
    driver.until(lambda: not driver.ui.turn_call.on_show)
    rows = {control.key: control.box.height for control in driver.screen.controls}
    assert rows["standing-2"] > 1.5 * rows["standing-0"]


def test_a_steal_is_called_over_the_card(driver):
    driver.open(Tour(CROWD).arrive().do(do.Pass()))
    assert driver.ui.turn_call.text == "Over to Bartholomew & Wilmot"


def test_off_the_board_the_call_hides_no_control_and_none_of_the_card(driver):
    driver.open(Tour(CROWD).arrive().do(do.Pass())).wait(0.5)
    canvas = driver.app.canvas
    banner = canvas.layers[-1].rect
    driver.ui.turn_call.end()
    driver.app.renderer.lay_out()
    assert len(driver.app.canvas.layers) == len(canvas.layers) - 1
    assert banner.collidelist([canvas.rect(one.box) for one in canvas.controls]) < 0
    assert [one.text for one in canvas.writings if banner.colliderect(one.rect)] == [canvas.prompt_line]


def test_a_turn_is_called_only_once(driver):
    driver.open(Tour(CROWD)).click("roll")
    driver.until(lambda: not isinstance(driver.screen, Replay))
    assert not driver.ui.turn_call.on_show


@pytest.mark.parametrize("game", [Tour, Night])
def test_roll_is_heard_under_the_call_as_soon_as_without_it(game):
    def seconds_to_roll(called):
        with open_driver() as driver:
            driver.open(game(CROWD))
            began = driver.app.clock.now()
            if not called:
                driver.ui.turn_call.end()
            driver.wait_until_ready()
            assert driver.ui.turn_call.on_show == called
            driver.enter()
            assert isinstance(driver.screen, Replay)
            rolled = driver.app.clock.now() - began
            driver.wait(turn_call.FADE + 0.01)
            assert not driver.ui.turn_call.on_show
            return rolled

    assert seconds_to_roll(called=True) == pytest.approx(seconds_to_roll(called=False))


def test_nothing_is_called_over_a_secret(driver):
    stage(driver, "case-desk")
    before = list(driver.app.canvas.layers)
    driver.ui.turn_call.call(driver.context.names.guest(1), "Somebody’s turn")
    driver.ui.turn_call.tick(1)
    driver.app.renderer.lay_out()
    assert driver.app.canvas.layers == before


def test_the_call_waits_for_whatever_covers_the_table(driver):
    driver.open(Tour(CROWD)).context.open_log()
    driver.wait(2 * turn_call.SECONDS)
    driver.escape()
    driver.wait(0.4)
    assert share_in_colour(driver, 0) > 0.08
