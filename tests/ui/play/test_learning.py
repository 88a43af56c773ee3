"""Playing with no rulebook: How to Play, tips, labels, reasons and the log."""

import pygame
import pytest

from game.engine.chance import Chance
from game.engine.roaming import actions as do
from game.engine.spells import Spell
from game.selftest.tour import play_tour, set_up_tour
from game.ui.board.floor_view import FloorView
from game.ui.board.pointing import Fixture, sights
from game.ui.menus.how_to_play import HowToPlay
from game.ui.menus.playing_time import about_so_long
from game.ui.play.log import LogScreen
from game.ui.play.pause import Pause
from game.ui.play.tip import DIMMING, TipScreen
from game.ui.render import shapes
from game.ui.render.canvas import TILE
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.table_plan import table_plan
from tests.support.engine.tables import QUIZ, RIDDLE
from tests.support.gallery.learning import TIPS
from tests.support.gallery.scenes import stage
from tests.support.ui.tables import ROOMS, Case, Night, Tour, with_bots


def point_at(driver, spot):
    """By its place on the floor, as a player would."""
    floor = FloorView.within(
        table_plan(driver.app.canvas).house,
        driver.ui.bundled.mansion,
        spot.floor,
        driver.context.house.prepare(driver.app.canvas) / driver.app.canvas.scale,
    )
    position = driver.app.canvas.rect(Box.around(floor.point(spot.x, spot.y), 2)).center
    driver.post(pygame.MOUSEMOTION, pos=position)
    driver.wait()
    return position


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "chapter", "words"),
    [(Tour, 1, "Secret passages"), (Case, 1, "Ruled out"), (Night, 3, "Lucky Seven")],
)
def test_each_game_explains_itself_in_play(driver, table, chapter, words):
    driver.open(table()).click("menu", "how-to-play", f"chapter-{chapter}")
    assert words in driver.text


def test_the_help_key_works_at_the_title_and_at_set_up(driver):
    driver.strike(pygame.K_F1)
    assert driver.shows(HowToPlay)
    driver.click("done", "case")
    driver.strike(pygame.K_F1)
    assert "Search a room" in driver.text


@pytest.mark.parametrize(("key", "screen"), [(pygame.K_F1, HowToPlay), (pygame.K_F10, Pause)])
def test_help_and_the_menu_put_a_secret_away(driver, key, screen):
    driver.open(Case()).click("notebook-0", "open")
    driver.strike(key)
    assert driver.shows(screen)
    assert not driver.secret_on_show


@pytest.mark.slow
def test_a_first_tour_gives_each_tip_once_and_in_its_place(driver):
    set_up_tour(driver)
    shown, chance = [], Chance(7)
    while "steal" not in shown:
        driver.ui.change_settings(tips=True)
        driver.wait_until_ready()
        driver.wait(1.8)
        if driver.shows(TipScreen):
            shown.append(driver.screen.tip.key)
            driver.click("got-it")
        elif driver.screen.controls:
            driver.ui.change_settings(tips=False)
            assert not play_tour(driver, chance)
    assert len(set(shown)) == len(shown)
    assert [key for key in shown if key in ("tour", "move", "puzzler")] == ["tour", "move", "puzzler"]


@pytest.mark.parametrize("tip", TIPS, ids=lambda tip: tip.key)
def test_each_tip_comes_at_its_moment(driver, tip):
    TIPS[tip](driver)
    driver.ui.change_settings(tips=True, tips_seen=tuple(other.key for other in TIPS if other != tip))
    driver.until(lambda: driver.shows(TipScreen))
    assert driver.screen.tip.key == tip.key


@pytest.mark.slow
@pytest.mark.parametrize("key", ["move", "overhearing"])
def test_a_tip_keeps_off_the_board_and_dims_it_with_no_seam(driver, key):
    stage(driver, f"learn-tip-{key}")
    canvas = driver.app.canvas
    (text,) = (one for one in canvas.writings if one.text == driver.screen.tip.text)
    assert not text.rect.colliderect(canvas.rect(table_plan(canvas).house))
    veil = shapes.flat(TILE, theme.NIGHT, round(255 * DIMMING))
    above, below, left, right = (layer.rect for layer in canvas.layers if layer.picture is veil)
    assert (above.bottom, below.top) == (left.top, left.bottom) == (right.top, right.bottom)


@pytest.mark.parametrize("game", [Tour, Case, Night])
def test_the_welcome_comes_before_a_computer_player_who_starts_has_done_anything(driver, game):
    driver.ui.change_settings(tips=True, animation_speed=300)
    first = driver.open(game(with_bots(0))).view
    driver.until(lambda: driver.shows(TipScreen))
    assert (driver.screen.tip.key, driver.view) == (game.__name__.lower(), first)


def test_the_host_drops_a_remark_to_give_a_tip(driver):
    driver.open(Night()).app.ui.remark("How do you do?")
    driver.ui.change_settings(tips=True)
    driver.wait(1)
    assert (driver.shows(TipScreen), driver.ui.aside.text) == (True, "")


def test_a_tip_that_has_been_read_is_not_given_on_another_evening(driver):
    driver.ui.change_settings(tips=True)
    driver.open(Night()).wait(1)
    assert driver.screen.tip.key == "night"
    driver.click("got-it")
    driver = driver.next_evening().resume()
    driver.wait(2)
    assert not driver.shows(TipScreen)


def test_no_more_tips_turns_them_all_off(driver):
    driver.ui.change_settings(tips=True)
    driver.open(Tour()).wait(1)
    driver.click("no-tips", "roll", "go")
    assert (driver.ui.settings.tips, driver.ui.settings.tips_seen) == (False, ("tour",))


def test_the_clock_waits_for_a_tip(driver):
    driver.ui.change_settings(tips=True)
    driver.open(Tour(time_limit=30).arrive()).wait(40)
    assert driver.shows(TipScreen)
    assert driver.view.puzzler.tries == ()


def test_no_two_tips_share_a_key():
    assert len({tip.key for tip in TIPS}) == len(TIPS)


@pytest.mark.parametrize(
    ("fixture", "words"),
    [
        (Fixture.SPELL, "A Mystery Spell"),
        (Fixture.STAIRS, "Stairs up to the Ground Floor"),
        (Fixture.PASSAGE, "A secret passage to the"),
    ],
)
def test_pointing_at_the_board_says_what_is_there(driver, fixture, words):
    driver.open(Tour()).click("floor-0")
    assert words not in driver.text
    point_at(driver, next(one.spot for one in sights(driver.ui.bundled.mansion, 0) if one.fixture is fixture))
    assert words in driver.text


@pytest.mark.parametrize(
    ("table", "key"), [(Tour, "about-tarn"), (Case, "about-tarn"), (Night, "standing-1")]
)
def test_pointing_at_a_guest_says_who_it_is(driver, table, key):
    driver.open(table()).point(key)
    driver.wait()
    assert "Ben, as Captain" in driver.text


def test_pointing_at_a_kept_spell_says_what_it_does(driver):
    driver.open(Tour().give(1, Spell.WARD)).point("standing-1-spell-0")
    driver.wait()
    assert "The Ward: It cancels one harmful spell" in driver.text


def test_the_focus_shows_a_label_as_the_pointer_does(driver):
    driver.open(Tour()).wait_until_ready()
    driver.until(lambda: driver.screen.focus.key == "standing-1" or driver.strike(pygame.K_TAB))
    assert "Ben, as Captain" in driver.text


def test_every_space_that_a_move_cannot_end_on_says_why(driver):
    driver.open(Tour().roll(3)).wait_until_ready()
    mansion, reasons = driver.ui.bundled.mansion, set()
    for at, spot in enumerate(mansion.spots):
        if spot.floor == driver.context.floor and at not in driver.view.pending.ends:
            driver.click_at(point_at(driver, spot))
            assert driver.screen.refusal
            assert driver.screen.refusal in driver.text
            reasons.add(driver.screen.refusal.split()[1])
    assert reasons == {"must", "cannot", "is", "move"}


@pytest.mark.parametrize(
    ("table", "keys", "reason"),
    [
        (lambda: Tour().arrive(), ["answer"], "Ada, type an answer first"),
        (lambda: Tour().arrive(QUIZ), ["answer"], "press one of the choices"),
        (lambda: Night().solve(ROOMS[0]), ["notebook", "open", "accuse"], "only in the Little Room"),
    ],
)
def test_a_press_that_does_nothing_says_why(driver, table, keys, reason):
    driver.open(table()).click(*keys)
    assert reason in driver.text


def test_the_log_tells_a_turn_and_outlasts_the_evening(driver):
    driver.open(Tour().load_die(3)).click("roll", "go")
    driver = driver.next_evening().resume()
    driver.click("whole-log")
    assert driver.shows(LogScreen)
    assert "Ada rolled 3.\nAda took 3 steps." in driver.text


def test_the_log_has_no_answer_until_the_card_is_turned(driver):
    driver.open(Tour().arrive())
    for _ in range(3):
        assert RIDDLE.answers[0] not in str(driver.context.story)
        driver.context.act(do.Answer("a pig"))
    assert RIDDLE.answers[0] in driver.context.story[-1].text


@pytest.mark.parametrize(
    ("minutes", "words"),
    [
        (1, "5 minutes"),
        (23, "25 minutes"),
        (57, "55 minutes"),
        (60, "1 hour"),
        (90, "1½ hours"),
        (117, "2 hours"),
    ],
)
def test_playing_time_is_rounded_as_people_say_it(minutes, words):
    assert about_so_long(minutes) == f"About {words}"


def test_set_up_estimates_the_time_for_this_table(driver):
    driver.click("tour")
    assert "About 15 minutes" in driver.text
    driver.click("add", "add", "length-grand")
    assert "About 1½ hours" in driver.text


@pytest.mark.parametrize("game", ["tour", "case", "night"])
def test_set_up_explains_every_option(driver, game):
    driver.click(game)
    plain = {
        control.key for control in driver.screen.controls if not control.tip and not control.pointer_only
    }
    assert plain == {"back", "begin"}
