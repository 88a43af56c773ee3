"""Nothing that a person must read or may answer runs away while the window is minimised or unfocused."""

import pygame
import pytest

from game.engine.roaming import actions as do
from game.engine.roaming.actions import FinishReading
from game.engine.roaming.decisions import Solving
from game.engine.spells import Spell
from game.ui.play.pause import Pause
from tests.support.engine.tables import RIDDLE, WRONG
from tests.support.gallery.scenes import SCENES
from tests.support.ui.tables import ROOMS, Case, Night, Tour, with_bots

AWAY = pytest.mark.parametrize("away", [pygame.WINDOWMINIMIZED, pygame.WINDOWFOCUSLOST])


@AWAY
@pytest.mark.parametrize(("game", "room", "misses"), [(Tour, (), 0), (Tour, (), 1), (Night, ROOMS[:1], 0)])
def test_the_clock_stops_and_the_card_is_covered_until_the_table_carries_on(driver, away, game, room, misses):
    driver.open(game(time_limit=30).arrive(*room).do(*[WRONG] * misses)).wait(10)
    driver.happen(away)
    driver.wait(100)
    assert (driver.view.pending, RIDDLE.question in driver.text) == (Solving(misses), False)
    driver.happen(pygame.WINDOWFOCUSGAINED)
    driver.click("resume")
    assert (RIDDLE.question in driver.text, "20 seconds" in driver.text) == (True, True)
    driver.happen(away)
    driver.wait(100)
    assert driver.view.pending == Solving(misses)


def test_the_clock_does_not_start_when_the_readers_card_is_taken_away(driver):
    driver.open(Tour(time_limit=30, reader=True).arrive().do(FinishReading())).click("open")
    driver.happen(pygame.WINDOWFOCUSLOST)
    driver.wait(60)
    assert (driver.shows(Pause), driver.context.scribbles.seconds[0]) == (True, 0)


PASSING = {
    "bots-roll": lambda driver: driver.open(Tour(with_bots(0))),
    "bots-turn-in-the-case": lambda driver: driver.open(Case(with_bots(0)).search()),
    "bots-steal": lambda driver: driver.open(Tour(with_bots(1)).arrive().do(WRONG)),
    "bots-answer-to-an-ally": lambda driver: driver.open(
        Tour(with_bots(1)).give(0, Spell.ALLIANCE).arrive().do(do.Invite(1))
    ),
    **{name: SCENES[name] for name in ("tour-bot-spell", "tour-beat-sit-out", "night-beat-search")},
}


@pytest.mark.parametrize("scene", PASSING)
def test_what_would_pass_by_itself_waits(driver, scene):
    PASSING[scene](driver)
    driver.happen(pygame.WINDOWMINIMIZED)
    screen, view = driver.screen, driver.view
    driver.wait(20)
    assert (driver.view, driver.screen.moving) == (view, False)
    driver.happen(pygame.WINDOWFOCUSGAINED)
    driver.click("resume")
    assert driver.screen is screen
    driver.until(lambda: driver.screen is not screen)


@pytest.mark.parametrize(
    "table",
    [Tour, lambda: Tour().arrive(), lambda: Tour(with_bots(0)).give(2, Spell.STEAL_EARLY).arrive()],
    ids=["roll", "untimed", "magpie"],
)
def test_what_waits_anyway_stays_on_show(driver, table):
    screen = driver.open(table()).screen
    driver.happen(pygame.WINDOWFOCUSLOST)
    driver.wait(20)
    assert driver.screen is screen


def test_computer_players_by_themselves_play_on(driver):
    driver.open(Tour(with_bots(0, 1, 2))).happen(pygame.WINDOWFOCUSLOST)
    driver.until(lambda: driver.view.turns_played > 0)


def test_carry_on_works_though_the_desktop_never_gives_the_focus_back(driver):
    driver.open(Tour(time_limit=30).arrive()).happen(pygame.WINDOWFOCUSLOST)
    driver.wait(1)
    driver.click("resume")
    driver.wait(5)
    assert "25 seconds" in driver.text
