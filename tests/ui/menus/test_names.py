"""Whatever is typed or pasted at set-up is shown as typed, or refused with a reason."""

import pygame
import pytest
from hypothesis import example, given, settings

from game.ui.menus.dialogs import Notice
from tests.support.ui.alphabets import ANY_TEXT, FAMILY, OTHER_SCRIPTS, only_fonts, usual_fonts
from tests.support.ui.driver import open_driver

GAMES = ("tour", "case")


def paste(driver, text):
    pygame.scrap.put_text(text)
    driver.strike(pygame.K_v, pygame.KMOD_LCTRL)


def begin(driver, game, *names):
    driver.click(game)
    for seat, name in enumerate(names):
        driver.click(f"name-{seat}-0")
        driver.type(name)
    driver.click("begin")


def play_a_little(driver, presses):
    """Gives all that could be read meanwhile."""
    read = ""
    for _ in range(presses):
        driver.wait_until_ready()
        read += driver.text
        driver.enter()
    return read


def line(driver, key):
    return driver.controls(key)[0].line


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_names_that_look_like_placeholders_are_shown_as_typed(driver, game):
    names = ("{} {0} {room}", "%s %d \\1 {name")
    begin(driver, game, *names)
    read = play_a_little(driver, 16)
    for name in names:
        assert read.count(name) > 16
        read = read.replace(name, "")
    assert not set("{}%\\") & set(read)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_game_in_english_never_searches_for_fonts(driver, game):
    with only_fonts() as search:
        begin(driver, game, "Zoë")
        assert "Zoë" in play_a_little(driver, 8)
    assert not search.called


def test_a_name_in_every_script_reaches_the_table_whole(driver):
    with only_fonts(*usual_fonts()):
        names = [*OTHER_SCRIPTS.values()][1:]
        driver.click("tour", "add", "add", "add", "add", "back")
        begin(driver, "tour", *names)
        assert set(names) <= {writing.text for writing in driver.app.canvas.writings if writing.whole}


@pytest.mark.parametrize(
    ("names", "reason"),
    [
        (["   "], "is blank"),
        (["Ada", "\u200d\ufe0f"], "Captain Tarn is blank"),
        (["Zoë", "ZOE\u0308\u200c"], "Two guests are called Zoë."),
        (["Ada 山"], "no font on this computer can draw (U+5C71)"),
    ],
    ids=ascii,
)
def test_a_name_that_will_not_do_is_refused_and_kept_for_mending(driver, names, reason):
    with only_fonts():
        begin(driver, "tour", *names)
        assert reason in driver.text
        driver.click("ok")
        assert line(driver, "name-0-0").text == names[0]


def test_twins_cannot_hide_in_a_team(driver):
    driver.click("tour", "team-0")
    driver.type("ada")
    driver.click("back")
    begin(driver, "tour", "Ben", "Ada")
    assert "Two guests are called ada." in driver.text


def test_a_paste_that_is_cut_says_so_until_the_next_key(driver):
    driver.click("tour", "name-0-0")
    paste(driver, FAMILY * 17)
    assert line(driver, "name-0-0").text == FAMILY * 16
    assert "room for only 16 letters" in driver.text
    driver.strike(pygame.K_BACKSPACE)
    assert line(driver, "name-0-0").text == FAMILY * 15
    assert "room for only" not in driver.text


def test_a_paste_outside_a_field_presses_nothing(driver):
    for text in ("M", " "):
        driver.wait_until_ready()
        paste(driver, text)
    assert (len(driver.ui.screens), driver.ui.settings.muted) == (1, False)


@pytest.mark.slow
def test_an_answer_can_be_pasted_and_what_was_changed_is_said(driver):
    begin(driver, "tour")
    for _ in range(200):
        driver.wait_until_ready()
        if driver.offers("typing"):
            break
        driver.click("pass") if driver.offers("pass") else driver.enter()
    driver.strike(pygame.K_TAB)
    paste(driver, "{0}\n山😀")
    assert "Line breaks and tabs became spaces." in driver.text
    driver.enter()
    driver.click("pass")
    assert "{0} 山😀" in play_a_little(driver, 2)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=12)
@given(typed=ANY_TEXT)
@example(typed="\u0301")
@example(typed="﷽" * 16)
def test_any_text_is_shown_in_the_game_or_refused_with_a_reason(game, typed):
    with open_driver() as driver:
        driver.click(game, "name-0-0")
        driver.type(typed)
        field = line(driver, "name-0-0")
        assert field.text == typed or (field.complaint and field.complaint in driver.text)
        driver.click("begin")
        if driver.shows(Notice):
            assert "is blank" in driver.text or "no font" in driver.text
        else:
            assert driver.ui.autosaver
            assert (" ".join(field.text.split()) or "Wren") in play_a_little(driver, 2)
