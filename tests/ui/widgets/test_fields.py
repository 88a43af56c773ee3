"""Selecting, copying and composing in a field, and typing on the on-screen keyboard."""

import pygame
import pytest

from game.puzzlers.answers import accepts
from game.ui.input.events import Command, Composing, Direction, Editing, Pasted, Typed
from game.ui.input.typing_line import TypingLine
from game.ui.roaming.puzzler.trying import PuzzlerScreen
from game.ui.widgets.screen_keyboard import keys
from tests.support.gallery.controls import NOTES
from tests.support.ui.driver import shared_content
from tests.support.ui.one_device import LB, START, A, B, PadAlone, X, Y, push
from tests.support.ui.tables import Case, Tour

LEFT, RIGHT = Direction.LEFT, Direction.RIGHT
WORD_BACK = Editing(LEFT, selecting=True, by_word=True)


@pytest.fixture
def clipboard(monkeypatch):
    monkeypatch.setattr(pygame.scrap, "put_text", (held := []).append)
    return held


def picture(line):
    text, _, (start, end), _ = line.shown
    return f"{text[:start]}[{text[start:end]}]{text[end:]}"


@pytest.mark.parametrize(
    ("heard", "shown"),
    [
        ([Editing(LEFT, selecting=True)] * 2, "it's a c[at]"),
        ([WORD_BACK] * 3, "[it's a cat]"),
        ([WORD_BACK, LEFT], "it's a []cat"),
        ([WORD_BACK, RIGHT], "it's a cat[]"),
        ([WORD_BACK, Typed("dog")], "it's a dog[]"),
        ([WORD_BACK, Command.DELETE], "it's a []"),
        ([Command.HOME, Editing(RIGHT, by_word=True), Editing(Command.END, selecting=True)], "it's[ a cat]"),
        ([Editing(Command.ERASE, by_word=True)] * 2, "it's []"),
        ([Command.SELECT_ALL, Pasted("twelve bells")], "twelve bells[]"),
        ([WORD_BACK, Composing("ねこ")], "it's a [ねこ]"),
        ([WORD_BACK, Composing("ねこ"), Command.ERASE, Command.CONFIRM, Typed("猫")], "it's a 猫[]"),
        ([WORD_BACK, Composing("ねこ"), Composing("")], "it's a [cat]"),
        ([Composing("ね"), Command.BACK], "it's a cat[]"),
    ],
)
def test_a_selection_is_made_and_replaced(heard, shown):
    line = TypingLine(12, "it's a cat")
    assert all(map(line.hear, heard))
    assert picture(line) == shown


def test_copying_and_cutting_take_the_selection_only(clipboard):
    line = TypingLine(12, "a cat")
    for heard in (Command.COPY, WORD_BACK, Command.COPY, Command.CUT):
        line.hear(heard)
    assert (clipboard, line.text) == (["cat", "cat"], "a ")


def test_nothing_is_cut_if_the_clipboard_refuses_it(monkeypatch):
    def refuse(text):
        raise pygame.error

    monkeypatch.setattr(pygame.scrap, "put_text", refuse)
    line = TypingLine(12, "a cat")
    assert all(map(line.hear, (Command.SELECT_ALL, Command.CUT)))
    assert line.text == "a cat"


@pytest.fixture(params=["answer", "notes"])
def line(request, driver):
    if request.param == "answer":
        driver.open(Tour().arrive()).wait(1)
    else:
        driver.open(Case().search()).click("notebook", "open", "notes")
    driver.type(NOTES[:25] if request.param == "answer" else NOTES)
    return driver.screen.focus.among(driver.screen.controls).line


@pytest.mark.slow
def test_the_pointer_places_the_caret_drags_and_double_clicks(driver, line):
    def where(place):
        line.point(place)
        driver.happen(pygame.WINDOWEXPOSED)
        return driver.app.canvas.rect(driver.screen.focus.caret).midleft

    start, end = where(5), where(len(line.text) - 3)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
    driver.post(pygame.MOUSEMOTION, pos=end, buttons=(1, 0, 0))
    driver.post(pygame.MOUSEMOTION, pos=start, buttons=(0, 0, 0))
    driver.wait()
    assert line.selection == (5, len(line.text) - 3)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1, clicks=2)
    driver.wait()
    assert picture(line).startswith("Ben [went] pale")


@pytest.mark.slow
def test_a_word_being_composed_is_shown_and_the_enter_that_picks_it_presses_nothing(
    driver, line, monkeypatch
):
    monkeypatch.setattr(pygame.key, "set_text_input_rect", (aims := []).append)
    field, before = driver.screen.focus.among(driver.screen.controls), line.text
    driver.post(pygame.TEXTEDITING, text="yama", start=4, length=0)
    driver.enter()
    assert ("yama" in driver.text, line.text, driver.screen.focus.key) == (True, before, field.key)
    assert driver.app.canvas.rect(field.box).contains(aims[-1])
    driver.type("山")
    assert ("yama" in driver.text, line.text) == (False, before + "山")


@pytest.mark.slow
@pytest.mark.parametrize("text_size", [100, 150, 200])
def test_the_clock_runs_and_the_question_shows_above_the_keyboard(driver, text_size):
    driver.ui.change_settings(text_size=text_size)
    driver.open(Tour(time_limit=30).arrive()).click("keyboard-typing")
    assert driver.offers("key-done")
    assert driver.view.puzzler.question in driver.text
    assert " seconds" in driver.text
    driver.wait(30)
    assert driver.view.puzzler.tries


def test_a_pads_buttons_edit_and_only_done_gives_the_answer(driver):
    driver = PadAlone(driver.app).open(Tour().arrive())
    driver.type("ab")
    push(driver, LB, Y, Y, X, B)
    assert (driver.context.scribbles.lines[0].text, driver.offers("key-done")) == ("a b", False)
    assert driver.shows(PuzzlerScreen)
    assert not driver.view.puzzler.tries
    driver.wait_until_ready()
    push(driver, A)
    push(driver, START)
    assert driver.view.puzzler.tries


@pytest.mark.parametrize(
    "hide",
    [lambda driver: driver.escape(), lambda driver: driver.happen(pygame.WINDOWFOCUSLOST)],
    ids=["Escape", "focus"],
)
def test_the_keyboard_goes_with_a_secret_and_its_notes_are_kept(driver, hide):
    driver.open(Case().search()).click("notebook", "open", "keyboard-notes", "key-H", "key-m")
    hide(driver)
    assert not driver.secret_on_show
    assert not driver.offers("key-done")
    assert driver.context.own_inquiry(0).secrets.notebook.jottings.notes == "Hm"


def test_the_mouse_alone_pastes_over_a_selection(driver, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "candle\n")
    driver.open(Tour().arrive()).click("keyboard-typing", "key-X")
    driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.point("typing"), button=pygame.BUTTON_LEFT, clicks=3)
    driver.click("key-paste")
    assert driver.context.scribbles.lines[0].text == "candle"


def test_a_real_key_puts_the_keyboard_away_and_still_types(driver):
    driver.open(Tour().arrive()).click("keyboard-typing", "key-C")
    driver.type("a")
    assert (driver.context.scribbles.lines[0].text, driver.offers("key-done")) == ("Ca", False)


def test_every_shipped_answer_can_be_given_on_the_keyboard():
    typable = {" ", *(key.name for accents in (False, True) for key in keys(accents=accents, capitals=False))}
    for puzzler in shared_content().puzzlers:
        typed = "".join(letter for letter in puzzler.answers[0].lower() if letter in typable)
        assert puzzler.choices or accepts(typed, puzzler.answers, exact_spelling=True), puzzler.title
