"""The story on the screens: a search's findings, the unmasking and the ending."""

from itertools import cycle

import pygame
import pytest

from game.engine.night.actions import Stay
from game.engine.notebook import Marking
from game.engine.sleuthing.actions import Accuse, Announce
from game.i18n.grammar import the
from game.i18n.messages import tr
from game.table.crime_words import confessions, deed, findings, last_words
from game.table.names import Names
from game.ui.host.remarks import Occasion, load_remarks
from game.ui.sleuthing.ending import InquiryEnding
from game.ui.sleuthing.unmasking import Unmasking
from game.ui.sleuthing.verdict import DEALT, AccusationScreen
from tests.support.gallery.crowds import CROWD
from tests.support.long_run import LONG_RUN
from tests.support.sentences import lines_in, told_twice
from tests.support.ui.driver import GameDriver
from tests.support.ui.ear import Ear
from tests.support.ui.layout import LARGEST, every_fault
from tests.support.ui.tables import BOARD, ROOMS, Case, Night

INSTRUCTIONS = {"Stauf opens the Case File.", "In a rematch, the next player goes first."}
LONG_NAME = "Great Uncle Bartholomew"
FIELDS = dict.fromkeys(("victim", "suspect"), LONG_NAME) | {
    "room": the("Old Gardener Potting Hut"),
    "weapon": the("Enormous Rubber Sandwich"),
    "name": "Bartholomew & Wilmot",
}


def rightly_accused(game=Case, *, lively=False):
    table = game(lively=lively)
    if game is Night:
        table[0].at = BOARD.little_room
    table = table.search() if game is Case else table.do(Stay())
    return table.do(Accuse(table.solution))


def check(driver, table):
    driver.open(table).enter()
    driver.until(lambda: driver.shows(Unmasking))
    return driver.screen.ending


def is_told(driver):
    return driver.shows(InquiryEnding) and driver.screen.ready


@pytest.mark.slow
@pytest.mark.parametrize("marking", [Marking.FOR_ME, Marking.PAPER])
def test_the_press_that_shows_two_cards_tells_why_each_is_cleared(driver, marking):
    case = Case(markings=[marking] * 3).search()
    driver.open(case).click("notebook")
    findings = [driver.context.finding(card) for card in case.cards_in(ROOMS[0])]
    assert not any(finding in driver.text for finding in findings)
    driver.click("open")
    driver.wait(1)
    assert all(finding in driver.text and finding in driver.screen.spoken() for finding in findings)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "lively"), [(Case, False), (Night, True)])
def test_a_right_accusation_is_told_in_order_with_no_curtain_and_each_card_turns_once(
    driver, monkeypatch, game, lively
):
    shown, faces = [], []

    def watch(app):
        assert not any(screen.secret or screen.curtain for screen in app.ui.screens)
        shown.extend(one.text.strip("“”") for one in app.canvas.writings)

    driver = GameDriver(driver.app, watch, frame=0.4)
    driver.open(rightly_accused(game, lively=lively))
    cards, turn = driver.context.cards, driver.context.cards.turn
    monkeypatch.setattr(cards, "draw", None)
    monkeypatch.setattr(
        cards, "turn", lambda *asked: faces.extend(asked[1:2] * (asked[3] > 0)) or turn(*asked)
    )
    driver.wait_until_ready()
    assert faces == []
    driver.enter()
    driver.until(lambda: is_told(driver))
    ending = driver.screen.ending
    places = [shown.index(part.strip("“”")) for part in ending if isinstance(part, str)]
    assert places == sorted(places)
    assert list(dict.fromkeys(faces)) == [
        ending.solution.room,
        ending.solution.weapon,
        ending.solution.suspect,
    ]
    faces.clear()
    driver.click("awards", "review", "done", "skip-awards", "on", "done")
    assert faces == []


@pytest.mark.slow
@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_ESCAPE])
def test_one_press_skips_to_the_whole_ending_no_later_than_three_cards_take_to_turn(driver, key):
    ending = check(driver, rightly_accused(lively=True))
    frames = []
    driver = GameDriver(driver.app, frames.append, frame=0.1)
    driver.wait_until_ready()
    driver.strike(key)
    driver.until(lambda: is_told(driver))
    assert len(frames) * 0.1 < DEALT
    assert all(
        part in driver.text for part in (ending.heading, ending.confession, ending.motive, ending.word)
    )


@pytest.mark.slow
@pytest.mark.parametrize("why", ["wait_to_read", "unwatched"])
def test_it_waits_for_a_slow_reader_and_for_a_window_that_is_out_of_sight(driver, why):
    driver.ui.change_settings(wait_to_read=why == "wait_to_read")
    ending = check(driver, rightly_accused())
    if why == "unwatched":
        driver.happen(pygame.WINDOWFOCUSLOST)
    driver.wait(9)
    assert ending.room in driver.text
    driver.click("on")
    assert ending.with_what in driver.text


@pytest.mark.slow
@pytest.mark.parametrize("game", [Case, Night])
def test_a_kill_in_the_unmasking_loses_neither_the_win_nor_its_story(driver, game):
    ending = check(driver, rightly_accused(game))
    driver.ui.autosaver.close()
    later = driver.another_copy().resume()
    assert later.shows(AccusationScreen)
    later.enter()
    later.until(lambda: later.shows(Unmasking))
    later.click("to-the-end", "retell")
    assert (later.screen.ending, later.view.pending.winner) == (ending, 0)
    assert later.ui.home.saves.entries() == []


@pytest.mark.slow
@pytest.mark.usefixtures("silence")
def test_ten_endings_running_share_no_sentence_that_is_shown_or_spoken(driver):
    """The crime is the same each time. The game is restarted after each, and the two games take turns."""
    endings = []
    driver.ui.change_settings(read_aloud="everybody", remarks=True, animation_speed=300)
    for game in [Case, Night] * 5:
        ending, told = check(driver, rightly_accused(game)), set()
        driver = GameDriver(driver.app, frame=0.5)
        driver.ui.voice.listeners.append(told.add)
        while not is_told(driver):
            driver.wait()
            labels = [driver.app.canvas.rect(control.box) for control in driver.screen.controls]
            told.update(one.text for one in driver.app.canvas.writings if one.rect.collidelist(labels) < 0)
            told.update([*driver.screen.spoken(), driver.ui.aside.text])
        assert {ending.where, ending.room, ending.weapon, ending.culprit, ending.motive, ending.word} <= told
        assert driver.ui.aside.text or ending.remark >= len(
            load_remarks().occasions[Occasion.RIGHT_ACCUSATION]
        )
        endings.append(told - INSTRUCTIONS)
        driver = driver.next_evening()
    names = driver.open(Case()).context.names
    labels = {*map(names.card, ending.solution.cards), "Mister Kato, Library, Fire Poker"}
    labels |= {"in the Library, with the Fire Poker", "abc", "F4"}
    assert set(told_twice(endings)) <= {label.casefold() for label in labels}


def longest(*lists):
    """With the longest names. Only a long run tries them all."""
    lines = sorted((tr(line, **FIELDS) for lines in lists for line in lines), key=len, reverse=True)
    return lines if LONG_RUN else lines[:3]


@pytest.mark.slow
def test_every_finding_fits_the_desk_at_the_largest_text(driver, monkeypatch):
    driver.open(Case(CROWD).search()).click("notebook", "open")
    driver.wait(1)
    for line in longest(lines_in(findings)):
        monkeypatch.setattr(driver.context, "finding", lambda _, line=line: line)
        assert every_fault(proof := LARGEST.at(driver.screen)) == []
        assert line in [one.text for one in proof.writings]


@pytest.mark.slow
def test_every_line_of_an_ending_fits_at_the_largest_text(driver, monkeypatch):
    ending = check(driver, rightly_accused())
    monkeypatch.setattr(Names, "card", lambda *_: LONG_NAME)
    monkeypatch.setattr(Names, "the_card", lambda *_: FIELDS["weapon"])
    questions = deed.ASKING_WHERE + deed.ASKING_WITH_WHAT + deed.ASKING_WHO
    for question, answer in zip(cycle(longest(questions)), longest(lines_in(deed))):
        screen = Unmasking(driver.context, ending._replace(where=question, room=answer), None)
        screen.tick(3)
        assert every_fault(proof := LARGEST.at(screen)) == []
        assert answer in [one.text for one in proof.writings]
    headings = cycle(longest(last_words.SOLVED, last_words.UNSOLVED))
    confession, *_ = longest(*confessions.CONFESSIONS.values())
    words, motives = cycle(longest(lines_in(last_words))), longest(*confessions.MOTIVES.values())
    for heading, motive, word in zip(headings, motives, words, strict=False):
        told = ending._replace(heading=heading, confession=confession, motive=motive, word=word)
        (screen := InquiryEnding(driver.context, told, None, None)).show_at_once()
        assert every_fault(LARGEST.at(screen)) == []


@pytest.mark.slow
def test_a_player_without_sight_is_told_each_sentence_once_and_in_order(driver):
    ear = Ear(driver)
    driver.ui.change_settings(animation_speed=300, screen_reader=True)
    ending = check(driver, rightly_accused())
    driver.until(lambda: is_told(driver))
    heard = ear.take()
    parts = [part for part in ending if isinstance(part, str)]
    assert [heard.count(part) for part in parts] == [1] * len(parts)
    assert sorted(parts, key=heard.index) == parts


@pytest.mark.slow
@pytest.mark.parametrize("lively", [False, True])
def test_a_long_night_that_nobody_solves_gets_its_ending_with_no_curtain_for_the_last(driver, lively):
    night = Night(2, lively=lively)
    for seat in (0, 1):
        night[seat].at = BOARD.little_room
    while not night.outcome:
        checking = night.do(Stay(), Accuse(night.mistake)).state
        night.do(Announce())
    night.state = checking
    driver.open(night).enter()
    assert "Everybody has now accused wrongly." in driver.text
    driver.click("carry-on")
    driver.until(lambda: driver.shows(Unmasking))
    driver.click("to-the-end")
    assert "Nobody solved the case" in driver.text
    assert "a note" in driver.screen.ending.culprit
