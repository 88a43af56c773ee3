import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.ui.text.theme import CREAM, Align, Face
from game.ui.text.typesetting import LEADING, Pen, letter, set_text

SENTENCE = "The walls know the answer, and they are not telling anybody tonight."


@pytest.fixture(autouse=True, scope="module")
def fonts():
    pygame.font.init()


def setting(text, room):
    return set_text(text, Face.TEXT, 40, 14, room)


def test_text_with_room_to_spare_keeps_its_size_and_its_line_breaks():
    assert setting("Knock\nknock", (900, 300)) == (("Knock", "knock"), 40, True)


def test_text_wraps_before_it_shrinks():
    lines, size, whole = setting(SENTENCE, (400, 900))
    assert (" ".join(lines), size, whole) == (SENTENCE, 40, True)
    assert all(Pen(Face.TEXT, size).width(line) <= 400 for line in lines)


def test_text_shrinks_to_fit_its_box():
    lines, size, whole = setting(SENTENCE, (400, 60))
    assert (" ".join(lines), whole) == (SENTENCE, True)
    assert size * (1 + LEADING * (len(lines) - 1)) <= 60


def test_text_that_cannot_fit_is_cut_visibly_and_says_so():
    [line], size, whole = setting(SENTENCE, (90, 16))
    assert (line[-1], size, whole) == ("…", 14, False)
    assert SENTENCE.startswith(line[:-1])


@given(st.text(st.characters(), max_size=40), st.integers(1, 300), st.integers(1, 100), st.sampled_from(Face))
def test_any_text_can_be_drawn_within_its_width(text, width, height, face):
    block = letter(set_text(text, face, 30, 12, (width, height)), face, CREAM, Align.LEFT, width, text[:2])
    assert block.width <= width + 1


def test_control_characters_are_left_out():
    assert setting("A\0d\x1ba\ud800", (900, 60)).lines == ("Ada",)


def test_a_compound_breaks_at_a_hyphen_only_if_it_would_be_narrowed():
    width = Pen(Face.TEXT, 14).width("Rez-de-chaussée")
    assert setting("Rez-de-chaussée", (width, 40)).lines == ("Rez-de-chaussée",)
    assert setting("Rez-de-chaussée", (width - 10, 40)) == (("Rez-de-", "chaussée"), 14, True)
    assert setting("Rez-de-chaussée", (width - 10, 16)).lines == ("Rez-de-chaussée",)
