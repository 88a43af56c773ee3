"""Playing with no rulebook: How to Play, tips, labels, reasons and the log."""

import pygame
import pytest

from game.engine.chance import Chance
from game.engine.roaming import actions as do
from game.engine.spells import Spell
from game.ui.draw.box import Box
from game.ui.house.scale import HOUSE
from game.ui.house.sights import Fixture, sights
from game.ui.house.stage import Stage
from game.ui.playing_time import about_so_long
from game.ui.rehearsal.tour_player import play_tour, set_up_tour
from game.ui.screens.how_to_play import HowToPlay
from game.ui.screens.log import LogScreen
from game.ui.screens.pause import Pause
from game.ui.screens.tip import TipScreen
from tests.engine.tables import QUIZ, RIDDLE
from tests.ui.gallery_learning import TIPS
from tests.ui.tables import ROOMS, Case, Night, Tour, with_bots


def point_at(sofa, spot):
    """By its place on the floor, as a player would."""
    stage = Stage.within(
        HOUSE,
        sofa.app.box.mansion,
        spot.floor,
        sofa.sitting.house.prepare(sofa.app.canvas) / sofa.app.canvas.scale,
    )
    position = sofa.app.canvas.rect(Box.around(stage.point(spot.x, spot.y), 2)).center
    sofa.post(pygame.MOUSEMOTION, pos=position)
    sofa.wait()
    return position


@pytest.mark.parametrize(
    ("table", "chapter", "words"),
    [(Tour, 1, "Secret passages"), (Case, 1, "Ruled out"), (Night, 3, "Lucky Seven")],
)
def test_each_game_explains_itself_in_play(sofa, table, chapter, words):
    sofa.open(table()).click("menu", "how-to-play", f"chapter-{chapter}")
    assert words in sofa.text


def test_the_help_key_works_at_the_title_and_at_set_up(sofa):
    sofa.strike(pygame.K_F1)
    assert sofa.shows(HowToPlay)
    sofa.click("done", "case")
    sofa.strike(pygame.K_F1)
    assert "Search a room" in sofa.text


@pytest.mark.parametrize(("key", "screen"), [(pygame.K_F1, HowToPlay), (pygame.K_F10, Pause)])
def test_help_and_the_menu_put_a_secret_away(sofa, key, screen):
    sofa.open(Case()).click("notebook-0", "open")
    sofa.strike(key)
    assert sofa.shows(screen)
    assert not sofa.secret_on_show


def test_a_first_tour_gives_each_tip_once_and_in_its_place(sofa):
    set_up_tour(sofa)
    shown, chance = [], Chance(7)
    while "steal" not in shown:
        sofa.app.change_settings(tips=True)
        sofa.wait_until_ready()
        sofa.wait(1.8)
        if sofa.shows(TipScreen):
            shown.append(sofa.screen.tip.key)
            sofa.click("got-it")
        else:
            sofa.app.change_settings(tips=False)
            assert not play_tour(sofa, chance)
    assert len(set(shown)) == len(shown)
    assert [key for key in shown if key in ("tour", "move", "puzzler")] == ["tour", "move", "puzzler"]


@pytest.mark.parametrize("tip", TIPS, ids=lambda tip: tip.key)
def test_each_tip_comes_at_its_moment(sofa, tip):
    TIPS[tip](sofa)
    sofa.app.change_settings(tips=True, tips_seen=tuple(other.key for other in TIPS if other != tip))
    sofa.until(lambda: sofa.shows(TipScreen))
    assert sofa.screen.tip.key == tip.key


@pytest.mark.parametrize("game", [Tour, Case, Night])
def test_the_welcome_comes_before_a_computer_player_who_starts_has_done_anything(sofa, game):
    sofa.app.change_settings(tips=True, animation_speed=300)
    first = sofa.open(game(with_bots(0))).view
    sofa.until(lambda: sofa.shows(TipScreen))
    assert (sofa.screen.tip.key, sofa.view) == (game.__name__.lower(), first)


def test_the_host_drops_a_remark_to_give_a_tip(sofa):
    sofa.open(Night()).app.remark("How do you do?")
    sofa.app.change_settings(tips=True)
    sofa.wait(1)
    assert (sofa.shows(TipScreen), sofa.app.aside.text) == (True, "")


def test_a_tip_that_has_been_read_is_not_given_on_another_evening(sofa):
    sofa.app.change_settings(tips=True)
    sofa.open(Night()).wait(1)
    assert sofa.screen.tip.key == "night"
    sofa.click("got-it")
    sofa = sofa.next_evening().resume()
    sofa.wait(2)
    assert not sofa.shows(TipScreen)


def test_no_more_tips_turns_them_all_off(sofa):
    sofa.app.change_settings(tips=True)
    sofa.open(Tour()).wait(1)
    sofa.click("no-tips", "roll", "go")
    assert (sofa.app.settings.tips, sofa.app.settings.tips_seen) == (False, ("tour",))


def test_the_clock_waits_for_a_tip(sofa):
    sofa.app.change_settings(tips=True)
    sofa.open(Tour(time_limit=30).arrive()).wait(40)
    assert sofa.shows(TipScreen)
    assert sofa.view.puzzler.tries == ()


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
def test_pointing_at_the_board_says_what_is_there(sofa, fixture, words):
    sofa.open(Tour()).click("floor-0")
    assert words not in sofa.text
    point_at(sofa, next(one.spot for one in sights(sofa.app.box.mansion, 0) if one.fixture is fixture))
    assert words in sofa.text


@pytest.mark.parametrize(
    ("table", "key"), [(Tour, "about-tarn"), (Case, "about-tarn"), (Night, "standing-1")]
)
def test_pointing_at_a_guest_says_who_it_is(sofa, table, key):
    sofa.open(table()).point(key)
    sofa.wait()
    assert "Ben, as Captain" in sofa.text


def test_pointing_at_a_kept_spell_says_what_it_does(sofa):
    sofa.open(Tour().give(1, Spell.WARD)).point("standing-1-spell-0")
    sofa.wait()
    assert "The Ward: It cancels one harmful spell" in sofa.text


def test_the_focus_shows_a_label_as_the_pointer_does(sofa):
    sofa.open(Tour()).wait_until_ready()
    sofa.until(lambda: sofa.screen.focus.key == "standing-1" or sofa.strike(pygame.K_TAB))
    assert "Ben, as Captain" in sofa.text


def test_every_space_that_a_move_cannot_end_on_says_why(sofa):
    sofa.open(Tour().roll(3)).wait_until_ready()
    mansion, reasons = sofa.app.box.mansion, set()
    for at, spot in enumerate(mansion.spots):
        if spot.floor == sofa.sitting.floor and at not in sofa.view.pending.ends:
            sofa.post(pygame.MOUSEBUTTONDOWN, pos=point_at(sofa, spot), button=pygame.BUTTON_LEFT)
            sofa.wait()
            assert sofa.screen.refusal
            assert sofa.screen.refusal in sofa.text
            reasons.add(sofa.screen.refusal.split()[1])
    assert reasons == {"must", "cannot", "is", "move"}


@pytest.mark.parametrize(
    ("table", "keys", "reason"),
    [
        (lambda: Tour().arrive(), ["answer"], "Ada, type an answer first"),
        (lambda: Tour().arrive(QUIZ), ["answer"], "press one of the choices"),
        (lambda: Night().solve(ROOMS[0]), ["notebook", "open", "accuse"], "only in the Little Room"),
    ],
)
def test_a_press_that_does_nothing_says_why(sofa, table, keys, reason):
    sofa.open(table()).click(*keys)
    assert reason in sofa.text


def test_the_log_tells_a_turn_and_outlasts_the_evening(sofa):
    sofa.open(Tour().load_die(3)).click("roll", "go")
    sofa = sofa.next_evening().resume()
    sofa.click("whole-log")
    assert sofa.shows(LogScreen)
    assert "Ada rolled 3.\nAda took 3 steps." in sofa.text


def test_the_log_has_no_answer_until_the_card_is_turned(sofa):
    sofa.open(Tour().arrive())
    for _ in range(3):
        assert RIDDLE.answers[0] not in str(sofa.sitting.story)
        sofa.sitting.act(do.Answer("a pig"))
    assert RIDDLE.answers[0] in sofa.sitting.story[-1].text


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


def test_set_up_estimates_the_time_for_this_table(sofa):
    sofa.click("tour")
    assert "About 15 minutes" in sofa.text
    sofa.click("add", "add", "length", "length")
    assert "About 1½ hours" in sofa.text


@pytest.mark.parametrize("game", ["tour", "case", "night"])
def test_set_up_explains_every_option(sofa, game):
    sofa.click(game)
    plain = {control.key for control in sofa.screen.controls if not control.tip and not control.pointer_only}
    assert plain == {"back", "begin"}
