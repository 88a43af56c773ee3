"""With "Wait while we read", news that needs no answer stays until a press."""

import pygame
import pytest

from game.engine.notebook import Marking
from game.engine.roaming import events as ev
from game.engine.spells import Spell
from game.ui.play.game_screen import PRESS_ON
from game.ui.roaming.replay import Replay
from game.ui.sleuthing.questions import AnswerScreen
from tests.support.gallery.scenes import CROWD, SCENES, bare_tour
from tests.support.ui.layout import layout_faults
from tests.support.ui.tables import Case, with_bots


def bots_question(driver):
    driver.open(Case(with_bots(0, 1, 2, people=CROWD[:3])))
    driver.until(lambda: driver.shows(AnswerScreen))


def ghost(driver):
    """Other news comes first, and is let pass."""
    driver.ui.change_settings(wait_to_read=False)
    SCENES["tour-beat-ghost"](driver)
    driver.ui.change_settings(wait_to_read=True)


BEATS = ("used-spell", "discard", "pass-card", "sit-out")
NEWS = {
    **{name: SCENES[f"tour-beat-{name}"] for name in BEATS},
    "ghost": ghost,
    "search": SCENES["night-beat-search"],
    "bots-spell": SCENES["tour-bot-spell"],
    "bots-question": bots_question,
}


def on_show(driver):
    return driver.screen, len(driver.screen.events) if driver.shows(Replay) else None


@pytest.mark.parametrize("news", NEWS)
def test_news_waits_for_a_press_and_says_so(driver, news):
    driver.ui.change_settings(wait_to_read=True, text_size=200)
    NEWS[news](driver)
    shown = on_show(driver)
    driver.wait(5)
    assert on_show(driver) == shown
    assert PRESS_ON in driver.text
    assert layout_faults(driver.app.canvas) == []
    assert not driver.screen.moving
    driver.strike(pygame.K_RETURN)
    assert on_show(driver) != shown


@pytest.mark.parametrize("news", ["sit-out", "bots-spell", "bots-question"])
def test_otherwise_it_moves_on_by_itself(driver, news):
    NEWS[news](driver)
    shown = on_show(driver)
    assert PRESS_ON not in driver.text
    driver.wait(5)
    assert on_show(driver) != shown


def test_a_computer_players_answer_waits_for_a_pencil(driver):
    driver.open(Case(with_bots(0, 1, people=CROWD[:3]), markings=[Marking.PAPER] * 3))
    driver.until(lambda: driver.shows(AnswerScreen) and not driver.screen.entering)
    shown = driver.screen
    driver.wait(4)
    assert driver.screen is shown
    driver.wait(1)
    assert driver.screen is not shown


def test_hurrying_an_animation_stops_at_the_next_news(driver):
    driver.ui.change_settings(wait_to_read=True)
    table = bare_tour()
    before = table.view()
    driver.open(table.draw(Spell.SIT_OUT))
    events = [ev.Arrived(0, before.board.rooms[0]), ev.LostTurn(0)]
    driver.ui.screens.push(replay := Replay(driver.context, before, events, driver.ui.screens.close_top))
    replay.deaf_until = 0
    driver.strike(pygame.K_RETURN)
    assert list(replay.events) == events[1:]
    replay.deaf_until = 0
    driver.strike(pygame.K_RETURN)
    assert driver.screen is replay, "a press before the words have arrived only brings them"
    driver.wait(1)
    driver.strike(pygame.K_RETURN)
    assert driver.screen is not replay
