"""Each kind of leak, planted on purpose, is caught: the leak tests can fail."""

import pytest

from game.engine.clues import all_cards
from game.ui.audio import Cue, Speaker, Tune
from game.ui.case.whole_house import WholeHouse
from game.ui.render.compositor import Compositor
from game.ui.roaming.guests import GuestSheet
from game.ui.roaming.puzzler.trying import PuzzlerScreen
from game.ui.services import ServicesFor
from game.ui.sleuthing.desk import Desk
from game.ui.sleuthing.notebook_pages import BOOK
from game.ui.sleuthing.pickers import QuestionPicker
from game.ui.sleuthing.questions import QuestionScreen
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.voice.voice import Privacy, Voice
from tests.support.ui.leak_scripts import (
    at_the_desk,
    glance,
    listen_in,
    look_round_the_board,
    pick_in_public,
    second_round,
)
from tests.support.ui.leaks import compare
from tests.support.ui.tables import BOARD, Tour

pytestmark = pytest.mark.usefixtures("silence")


def plant(monkeypatch, owner, method, leak):
    """Runs `leak` after a method, with the same arguments."""
    honest = getattr(owner, method)

    def leaking(*arguments):
        honest(*arguments)
        leak(*arguments)

    monkeypatch.setattr(owner, method, leaking)


def test_a_card_back_that_differs_is_caught(monkeypatch):
    sittings = []

    def speck(house, canvas, *_):
        for cache in sittings[-1].table._state.inquiry.clues.caches if sittings else ():
            shade = 10 * all_cards(BOARD).index(cache.cards[0])
            canvas.veil(Box.around(house.room_box(canvas, cache.room).centre, 2), 1, (shade, 0, 0))

    def watch(driver):
        sittings.append(driver.context)
        driver.point("menu")
        driver.wait()
        sittings.clear()

    plant(monkeypatch, WholeHouse, "draw", speck)
    assert compare(second_round(), watch)[1] == {("RoomScreen", "pixels")}


@pytest.mark.slow
def test_a_public_picker_that_crosses_off_is_caught(monkeypatch):
    def cross_off(picker, context, asker, *_):
        lines = context.table.view(asker).secrets.notebook.lines
        picker._crossed_off = [line.card for line in lines if line.crossed_off]

    plant(monkeypatch, QuestionPicker, "__init__", cross_off)
    assert compare(at_the_desk(), pick_in_public)[1] == {("QuestionPicker", "pixels")}


def test_a_stale_frame_is_caught(monkeypatch):
    honest = Compositor.show

    def one_frame_late(compositor, target, layers):
        late, compositor.queued = getattr(compositor, "queued", layers), layers
        return honest(compositor, target, late)

    monkeypatch.setattr(Compositor, "show", one_frame_late)
    assert compare(at_the_desk(), glance)[1] == {("QuestionScreen", "pixels")}


def test_a_secret_in_the_title_bar_is_caught(monkeypatch):
    def entitle(desk, *_):
        desk.ui._window.title = repr(desk.secrets.in_hand)

    plant(monkeypatch, Desk, "__init__", entitle)
    assert compare(at_the_desk(), glance)[1] == {("QuestionScreen", "title")}


@pytest.mark.slow
def test_a_sound_that_tells_of_a_card_is_caught(monkeypatch):
    def chime(desk, *_):
        Speaker().play(list(Cue)[all_cards(BOARD).index(desk.secrets.in_hand.cards[0])])

    plant(monkeypatch, Desk, "__init__", chime)
    assert compare(at_the_desk(), glance)[1] == {("QuestionScreen", "sounds")}


def test_a_tune_that_tells_of_a_card_is_caught(monkeypatch):
    def strike_up(desk, *_):
        card = all_cards(BOARD).index(desk.secrets.in_hand.cards[0])
        desk.ui.playlist.cut_to(list(Tune)[card % len(Tune)])

    plant(monkeypatch, Desk, "__init__", strike_up)
    assert compare(at_the_desk(), glance)[1] == {("QuestionScreen", "music")}


@pytest.mark.slow
def test_a_notebook_that_is_read_to_the_room_is_caught(monkeypatch):
    monkeypatch.setattr(ServicesFor, "privacy", Privacy.PUBLIC)
    assert compare(at_the_desk(), glance)[1] == {("QuestionScreen", "speech")}


@pytest.mark.slow
def test_a_secret_that_is_repeated_once_the_headphones_are_off_is_caught(monkeypatch):
    monkeypatch.setattr(Voice, "_forget_secrets", lambda voice: None)
    monkeypatch.setattr(QuestionScreen, "prompt_is_spoken", False)
    monkeypatch.setattr(Desk, "prompt_is_spoken", False)
    assert ("QuestionScreen", "speech") in compare(at_the_desk(), listen_in)[1]


def test_an_answer_that_is_read_with_its_question_is_caught(monkeypatch):
    def blurt(screen):
        return screen.context.table._state.attempts.puzzler.answers

    monkeypatch.setattr(PuzzlerScreen, "spoken", blurt)
    assert compare(Tour().arrive(), lambda driver: driver.wait())[1] == {("PuzzlerScreen", "speech")}


@pytest.mark.slow
def test_a_desk_that_peeks_at_the_case_file_is_caught(monkeypatch):
    def peek(desk, canvas):
        solution = desk.context.table._state.inquiry.clues.solution
        canvas.text(", ".join(map(desk.names.card, solution.cards)), BOOK, theme.BODY)

    plant(monkeypatch, Desk, "draw", peek)
    assert compare(at_the_desk(), glance, viewer=0)[1] == {("Desk", "pixels")}


def test_an_answer_on_the_public_card_is_caught_though_the_cache_would_hide_it(monkeypatch):
    def show_answer(screen, canvas):
        answer = screen.context.table._state.attempts.puzzler.answers[0]
        picture = canvas.flattened(
            "one key", 400, 60, lambda sketch, box: sketch.text(answer, box, theme.BODY)
        )
        canvas.place(picture, (200, 40))

    plant(monkeypatch, PuzzlerScreen, "draw", show_answer)
    assert compare(Tour().arrive(), lambda driver: driver.wait())[1] == {("PuzzlerScreen", "pixels")}


@pytest.mark.slow
def test_a_guest_sheet_that_shows_the_pile_is_caught(monkeypatch):
    def show_pile(sheet, canvas, inside):
        canvas.text(str(sheet._context.table._state.players[1].pile), inside, theme.BODY)

    plant(monkeypatch, GuestSheet, "fill", show_pile)
    assert compare(Tour(), look_round_the_board)[1] == {("GuestSheet", "pixels")}
