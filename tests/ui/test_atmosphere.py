"""Sound, the host's remarks and the weather, as the screens use them."""

import pygame
import pytest

from game.engine.roaming import events as ev
from game.engine.sleuthing.actions import Accuse
from game.ui.app import STILL_AFTER
from game.ui.roaming.move import MoveScreen
from game.ui.roaming.reveal import RevealScreen
from game.ui.sound import Cue
from tests.ui.tables import STAIR_FOOT, STAIR_HEAD, Case, Tour


@pytest.fixture
def heard(sofa, monkeypatch):
    cues = []
    monkeypatch.setattr(sofa.app.speaker, "play", cues.append)
    return cues


def picture_changes(sofa):
    before = pygame.image.tobytes(sofa.app.window.get_surface(), "RGB")
    sofa.wait(1)
    return before != pygame.image.tobytes(sofa.app.window.get_surface(), "RGB")


def test_the_die_and_the_stairs_are_heard(sofa, heard):
    tour = Tour().load_die(1)
    tour[0].at = STAIR_FOOT
    sofa.open_tour(tour).click("roll")
    sofa.until(lambda: sofa.shows(MoveScreen))
    sofa.click(f"floor-{sofa.sitting.floor + 1}", f"end-{STAIR_HEAD}")
    sofa.until_beat(ev.TurnBegan, 0)
    assert [cue for cue in heard if cue in (Cue.DIE, Cue.STAIRS)] == [Cue.DIE, Cue.STAIRS]


@pytest.mark.parametrize(("passes", "cue"), [(0, Cue.RIGHT), (1, Cue.STEAL)])
def test_a_solve_and_a_steal_sound_different(sofa, heard, passes, cue):
    sofa.open_tour(Tour().arrive()).click(*["pass"] * passes)
    sofa.type("candle")
    sofa.enter()
    sofa.wait(1)
    assert sofa.shows(RevealScreen)
    assert heard[-1] is cue


def test_nothing_sounds_while_a_secret_is_on_show(sofa, heard):
    sofa.open_case(Case().search()).click("notebook", "open")
    heard.clear()
    sofa.click("mark-Flatiron", "accuse", "back")
    assert sofa.secret_on_show
    assert heard == []


def test_the_mute_key_silences_both_volumes_and_keeps_them(sofa, monkeypatch):
    volumes = []
    monkeypatch.setattr(sofa.app.speaker, "set_volumes", lambda *both: volumes.append(both))
    sofa.click("settings", "music-back", "done")
    sofa.type("m")
    sofa.strike(pygame.K_F9)
    assert volumes == [(60, 80), (0, 0), (60, 80)]


def test_an_m_in_an_answer_does_not_mute(sofa):
    sofa.open_tour(Tour().arrive()).type("m")
    assert (sofa.sitting.scribbles.lines[0].text, sofa.app.settings.muted) == ("m", False)


@pytest.mark.parametrize("wanted", [True, False])
def test_the_host_speaks_only_after_the_roll_is_seen_and_only_if_wanted(sofa, monkeypatch, wanted):
    if not wanted:
        sofa.click("settings", "remarks", "done")
    sofa.open_tour(Tour())
    monkeypatch.setattr(sofa.sitting.host, "remark_on", lambda *_: "How novel.")
    sofa.click("roll")
    assert sofa.app.aside.text == ""
    sofa.until(lambda: sofa.shows(MoveScreen))
    assert sofa.app.aside.text == "How novel." * wanted


def test_candles_and_fog_rest_when_the_window_is_left_alone_or_loses_focus(sofa):
    sofa.open_tour(Tour())
    assert picture_changes(sofa)
    sofa.wait(STILL_AFTER)
    assert not picture_changes(sofa)
    sofa.point("roll")
    sofa.wait()
    assert picture_changes(sofa)
    sofa.happen(pygame.WINDOWFOCUSLOST)
    assert not picture_changes(sofa)


def test_a_press_skips_the_turning_cards_without_answering(sofa):
    case = Case().search()
    sofa.open_case(case.do(Accuse(case.mistake))).wait(0.2)
    screen = sofa.screen
    assert screen.entering
    sofa.strike(pygame.K_RETURN)
    assert (sofa.screen, screen.entering) == (screen, False)


def test_a_remark_on_one_roll_is_gone_before_the_next_is_seen(sofa):
    sofa.open_tour(Tour()).app.remark("A one.")
    sofa.click("roll")
    assert sofa.app.aside.text == ""
