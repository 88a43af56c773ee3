"""The Chronicle at the real screens, from the title to the end of the story."""

import gzip
import json
import re

import pygame
import pytest

from game.engine.chance import Chance
from game.engine.midnight.chapters import Twist
from game.engine.midnight.decisions import Twisting
from game.selftest.chronicle import play_chapter
from game.selftest.run import play_to_the_end
from game.storage.autosaver import Autosaver
from game.ui.chronicle.contents import Contents
from game.ui.chronicle.reading import UNFORESEEN, Reading, ending
from game.ui.chronicle.screens import ChapterOpening, TwistScreen
from game.ui.chronicle.story.scenes import passage
from game.ui.chronicle.story.tale import Part
from game.ui.menus.dialogs import SECOND_THOUGHT
from game.ui.menus.title import Title
from game.ui.midnight.pictures import GREAT_CLOCK
from game.ui.midnight.twists import TWISTS
from game.ui.staging.cutscene import Cutscene
from tests.support.long_run import ONLY_IN_A_LONG_RUN
from tests.support.ui.chronicles import accusations, chapter, shelve, show_chapter
from tests.support.ui.one_device import KeyboardAlone, PadAlone

pytestmark = pytest.mark.slow


class KilledError(BaseException):
    pass


def context_of(driver):
    return driver.ui.screens[1].context


def close_the_scene(driver, number, part):
    """The tests' driver has the scenes turned off, so each is a page."""
    driver.wait_until_ready()
    assert driver.shows(Reading)
    assert passage(number, part, driver.screen._names)[0] in driver.text
    driver.escape()


def end_the_game(driver, *, won):
    context = context_of(driver)
    for accusation in accusations(context.table, won=won):
        context.act(accusation)
    driver.click("to-the-end")


def ours(driver):
    return driver.ui.home.chronicles.all()[0]


def test_the_story_is_played_from_first_chapter_to_last_with_wins_and_losses(driver):
    won = {1, 2, 5, 7, 8, 11}
    driver.click("chronicle", "play", "begin")
    for number in range(1, 13):
        close_the_scene(driver, number, Part.OPENING)
        assert driver.shows(ChapterOpening)
        end_the_game(driver, won=number in won)
        driver.click("sequel")
        close_the_scene(driver, number, ending(won=number in won))
        if number == 6:
            driver = driver.next_evening()
            driver.click("chronicle")
        if number < 12:
            assert f"Play chapter {number + 1}" in driver.text
            driver.enter()
    assert (ours(driver).won, ours(driver).next_chapter, len(ours(driver).results)) == (won, None, 12)
    assert "The story is told." in driver.text
    assert driver.ui.home.saves.entries() == []


@ONLY_IN_A_LONG_RUN
def test_every_turn_of_every_chapter_is_played_at_the_screens(driver):
    driver.click("chronicle", "play", "begin")
    for number in range(1, 13):
        play_to_the_end(driver, play_chapter, number)
        assert ours(driver).played == number
        driver.click("play")
    assert 0 < len(ours(driver).won) < 12


def test_the_story_so_far_has_this_households_endings_and_nothing_to_come(driver):
    shelve(driver.ui.home, 3)
    driver.click("chronicle", "chapter-2", "story")
    names, read = driver.screen._names, ""
    while driver.shows(Reading):
        driver.wait_until_ready()
        read += driver.text
        driver.enter()
    assert all(
        paragraph in read for paragraph in (*passage(2, Part.WON, names), *passage(3, Part.LOST, names))
    )
    assert passage(3, Part.WON, names)[0] not in read
    assert "Chapter 4" not in read


def test_an_unfinished_chapter_is_continued_from_the_title_or_the_contents(driver):
    show_chapter(driver, chapter(2))
    later = driver.next_evening()
    assert "Chronicle, chapter 2" in later.text
    later.click("chronicle")
    assert "Continue chapter 2" in later.text
    later.click("play")
    end_the_game(later, won=True)
    assert ours(later).played == 2


def test_only_a_chapter_is_saved_in_a_format_that_older_versions_refuse(driver):
    def formats():
        driver.ui.leave_game()
        saves = (driver.ui.home.folder / "saves").glob("*.save")
        return sorted(json.loads(gzip.decompress(path.read_bytes()))["format"] for path in saves)

    driver.click("midnight", "begin")
    assert formats() == [2]
    show_chapter(driver, chapter(1))
    assert formats() == [2, 3]


def test_scenes_that_were_cut_short_are_played_again(driver):
    driver.ui.change_settings(cutscenes="once")
    assert show_chapter(driver, chapter(3).half_way()).shows(Cutscene)
    driver = driver.next_evening().resume()
    assert (driver.shows(Cutscene), driver.view.pending) == (True, Twisting())
    driver.wait(0.6)
    driver.escape()
    assert driver.shows(Cutscene)
    driver.wait(UNFORESEEN)
    driver.escape()
    assert driver.shows(TwistScreen)
    end_the_game(driver, won=False)
    driver.click("sequel")
    assert driver.shows(Cutscene)
    driver = driver.next_evening()
    driver.click("chronicle")
    driver.wait(1)
    assert driver.shows(Cutscene)
    driver.escape()
    driver = driver.next_evening()
    driver.click("chronicle")
    assert (driver.shows(Contents), ours(driver).played) == (True, 3)


@pytest.mark.parametrize("recorded", [False, True])
def test_a_kill_after_the_last_action_loses_nothing_and_counts_nothing_twice(driver, monkeypatch, recorded):
    def kill(*_, **__):
        raise KilledError

    table = show_chapter(driver, chapter(1)).context.table
    with monkeypatch.context() as patch:
        patch.setattr(*((Autosaver, "retire") if recorded else (driver.ui.home.chronicles, "record")), kill)
        held = table.autosaver
        with pytest.raises(KilledError):
            table.act(None, *accusations(table, won=True))
    held.close()
    later = driver.another_copy()
    assert ours(later).played == recorded
    end_the_game(later.resume(), won=True)
    assert [(one.chapter, one.won) for one in ours(later).results] == [(1, True)]
    assert later.ui.home.saves.entries() == []


def test_a_chapter_whose_save_was_deleted_begins_again(driver):
    show_chapter(driver, chapter(2)).ui.leave_game()
    driver.ui.home.saves.delete(*driver.ui.home.saves.entries())
    driver.click("chronicle")
    assert "Play chapter 2" in driver.text


def test_after_the_awards_enter_goes_on_with_the_story(driver):
    show_chapter(driver, chapter(2))
    end_the_game(driver, won=True)
    driver.enter()
    driver.wait_until_ready()
    driver.escape()
    driver.enter()
    close_the_scene(driver, 2, Part.WON)


def test_a_chapter_whose_chronicle_another_copy_deletes_still_has_its_ending(driver):
    show_chapter(driver, chapter(2))
    other = driver.another_copy()
    other.click("chronicle", "shelf", "delete-0")
    other.wait(SECOND_THOUGHT)
    other.click("yes")
    driver.ui.screens.redraw()
    end_the_game(driver, won=True)
    driver.click("sequel")
    close_the_scene(driver, 2, Part.WON)
    assert (driver.shows(Title), driver.ui.home.chronicles.all()) == (True, ())


def test_deleting_asks_first_and_takes_the_unfinished_chapter_too(driver):
    shelve(driver.ui.home, 5, name="Others")
    show_chapter(driver, chapter(2)).ui.leave_game()
    driver.click("chronicle", "shelf", "delete-0", "no", "delete-0")
    assert len(driver.ui.home.chronicles.all()) == 2
    driver.wait(SECOND_THOUGHT)
    driver.click("yes", "done")
    assert "Play chapter 6" in driver.text
    assert driver.ui.home.saves.entries() == []


def test_chronicles_are_begun_named_and_chosen(driver):
    shelve(driver.ui.home, 4, name="Owls")
    driver.click("chronicle", "shelf", "another", "name")
    driver.type("owls")
    driver.click("done")
    assert "Another Chronicle has that name." in driver.text
    driver.click("back", "another", "name")
    driver.type("Bats")
    driver.enter()
    assert {"Bats", "Play chapter 1"} <= set(driver.text.splitlines())
    driver.click("shelf", "chronicle-1")
    assert {"Owls", "Play chapter 5"} <= set(driver.text.splitlines())


def test_the_table_changes_between_chapters_and_is_remembered(driver):
    shelve(driver.ui.home, 1)
    driver.click("chronicle", "table", "add", "name-2-0")
    driver.type("Gran")
    driver.begin()
    assert context_of(driver).view.seats == ours(driver).seats
    assert [seat.names for seat in ours(driver).seats] == [("Ada",), ("Ben",), ("Gran",)]
    driver.ui.home.forget("Gran")
    assert ours(driver).seats[2].names == ()


@ONLY_IN_A_LONG_RUN
@pytest.mark.parametrize("hands", [KeyboardAlone, PadAlone])
def test_one_device_is_enough_to_play_a_chapter_again(driver, hands):
    shelve(driver.ui.home, 6)
    hands(driver.app).click("chronicle", "story", "on", "done", "chapter-2", "play", "done")
    assert context_of(driver).view.chapter == 2


@ONLY_IN_A_LONG_RUN
def test_the_first_chapter_speaks_of_nothing_that_it_lacks(driver):
    driver.ui.change_settings(tips=True)
    show_chapter(driver, chapter(1, beginning=True)).escape()
    seen, chance = "", Chance(1)
    for _ in range(14):
        driver.wait_until_ready()
        seen += driver.text.lower()
        play_chapter(driver, chance)
    assert "lit room" in seen
    assert re.findall(r"\b(?:omen|gift|lady in white)", seen) == []


@ONLY_IN_A_LONG_RUN
def test_every_turn_of_events_is_shown_logged_and_saved(driver):
    for number, twist in enumerate(Twist, 1):
        show_chapter(driver, chapter(number).half_way())
        close_the_scene(driver, number, Part.TWIST)
        driver.click("carry-on")
        driver.until(lambda: driver.offers("roll"))
        driver.ui.leave_game()
        assert TWISTS[twist].rule in [line.text for line in driver.resume().context.story]
        driver.ui.leave_game()


def test_a_chapter_goes_by_its_own_name(driver):
    show_chapter(driver, chapter(2)).wait_until_ready()
    assert ("Chapter 2" in driver.text, "Before Midnight" in driver.text) == (True, False)
    for accusation in accusations(context_of(driver).table, won=True):
        context_of(driver).act(accusation)
    driver.wait_until_ready()
    assert "Chapter 2: One Mug Too Many" in driver.text


def test_an_empty_shelf_offers_a_first_chronicle(driver):
    driver.click("chronicle", "shelf")
    assert ("Begin a Chronicle" in driver.text, "Begin another" in driver.text) == (True, False)


def test_a_story_page_has_the_globe_which_comes_back_to_the_page(driver):
    driver.click("chronicle", "play", "begin")
    close_the_scene(driver, 1, Part.OPENING)
    driver.wait_until_ready()
    assert driver.ui.globe_on_show
    driver.strike(pygame.K_F4)
    driver.click("language-de")
    assert (driver.shows(ChapterOpening), "Der kurze Strohhalm" in driver.text) == (True, True)


def test_the_great_clock_tells_the_games_time_at_a_turn_of_events(driver):
    def dial(minutes):
        show_chapter(driver, chapter(1).half_way().at_minute(minutes))
        close_the_scene(driver, 1, Part.TWIST)
        driver.wait_until_ready()
        place = driver.app.canvas.rect(GREAT_CLOCK)
        seen = pygame.image.tobytes(driver.app.window.get_surface().subsurface(place), "RGB")
        driver.ui.leave_game()
        return seen

    assert dial(45) == dial(45) != dial(100)
