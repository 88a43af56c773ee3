"""Nothing that a person must read or may answer runs away while the window is minimised or unfocused."""

import pygame
import pytest

from game.engine.roaming import actions as do
from game.engine.roaming.decisions import Solving
from game.engine.spells import Spell
from game.ui.screens.pause import Pause
from tests.engine.tables import RIDDLE, WRONG
from tests.ui.gallery import SCENES
from tests.ui.tables import ROOMS, Case, Night, Tour, with_bots

AWAY = pytest.mark.parametrize("away", [pygame.WINDOWMINIMIZED, pygame.WINDOWFOCUSLOST])


@AWAY
@pytest.mark.parametrize(("game", "room", "misses"), [(Tour, (), 0), (Tour, (), 1), (Night, ROOMS[:1], 0)])
def test_the_clock_stops_and_the_card_is_covered_until_the_table_carries_on(sofa, away, game, room, misses):
    sofa.open(game(time_limit=30).arrive(*room).do(*[WRONG] * misses)).wait(10)
    sofa.happen(away)
    sofa.wait(100)
    assert (sofa.view.pending, RIDDLE.question in sofa.text) == (Solving(misses), False)
    sofa.happen(pygame.WINDOWFOCUSGAINED)
    sofa.click("resume")
    assert (RIDDLE.question in sofa.text, "20 seconds" in sofa.text) == (True, True)
    sofa.happen(away)
    sofa.wait(100)
    assert sofa.view.pending == Solving(misses)


def test_the_clock_does_not_start_when_the_readers_card_is_taken_away(sofa):
    sofa.open(Tour(time_limit=30, reader=True).arrive()).click("open")
    sofa.happen(pygame.WINDOWFOCUSLOST)
    sofa.wait(60)
    assert (sofa.shows(Pause), sofa.sitting.scribbles.seconds[0]) == (True, 0)


PASSING = {
    "bots-roll": lambda sofa: sofa.open(Tour(with_bots(0))),
    "bots-turn-in-the-case": lambda sofa: sofa.open(Case(with_bots(0)).search()),
    "bots-steal": lambda sofa: sofa.open(Tour(with_bots(1)).arrive().do(WRONG)),
    "bots-answer-to-an-ally": lambda sofa: sofa.open(
        Tour(with_bots(1)).give(0, Spell.ALLIANCE).arrive().do(do.Invite(1))
    ),
    **{name: SCENES[name] for name in ("tour-bot-spell", "tour-beat-sit-out", "night-beat-search")},
}


@pytest.mark.parametrize("scene", PASSING)
def test_what_would_pass_by_itself_waits(sofa, scene):
    PASSING[scene](sofa)
    sofa.happen(pygame.WINDOWMINIMIZED)
    screen, view = sofa.screen, sofa.view
    sofa.wait(20)
    assert (sofa.view, sofa.screen.moving) == (view, False)
    sofa.happen(pygame.WINDOWFOCUSGAINED)
    sofa.click("resume")
    assert sofa.screen is screen
    sofa.until(lambda: sofa.screen is not screen)


@pytest.mark.parametrize(
    "table",
    [Tour, lambda: Tour().arrive(), lambda: Tour(with_bots(0)).give(2, Spell.STEAL_EARLY).arrive()],
    ids=["roll", "untimed", "magpie"],
)
def test_what_waits_anyway_stays_on_show(sofa, table):
    screen = sofa.open(table()).screen
    sofa.happen(pygame.WINDOWFOCUSLOST)
    sofa.wait(20)
    assert sofa.screen is screen


def test_computer_players_by_themselves_play_on(sofa):
    sofa.open(Tour(with_bots(0, 1, 2))).happen(pygame.WINDOWFOCUSLOST)
    sofa.until(lambda: sofa.view.turns_played > 0)


def test_carry_on_works_though_the_desktop_never_gives_the_focus_back(sofa):
    sofa.open(Tour(time_limit=30).arrive()).happen(pygame.WINDOWFOCUSLOST)
    sofa.wait(1)
    sofa.click("resume")
    sofa.wait(5)
    assert "25 seconds" in sofa.text
