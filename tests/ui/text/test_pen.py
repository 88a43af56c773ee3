"""Lines in the scripts that our fonts lack."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.ui.text.letters import letters
from game.ui.text.runs import runs, undrawable
from game.ui.text.theme import GILT, MINT, WHITE, Align, Face
from game.ui.text.typesetting import Pen, letter, printable, set_text
from tests.support.ui.alphabets import ANY_TEXT, LONG_LETTERS, OTHER_SCRIPTS, only_fonts, usual_fonts

SIZE = 40
PEN = Pen(Face.BOLD, SIZE)
DAVID, SARAH, COHEN = "דוד", "שרה", "כהן"


@pytest.fixture(autouse=True, scope="module")
def fonts():
    pygame.font.init()
    with only_fonts(*usual_fonts()):
        yield


def ink(text, pen=PEN):
    """Where the ink lies, measured from the baseline."""
    picture, ascent = pen.draw(text, WHITE)
    return picture.get_bounding_rect(64).move(0, -ascent)


def pixels(text, pen):
    return pygame.image.tobytes(pen.draw(text, WHITE).picture, "RGBA")


@pytest.mark.parametrize("face", Face)
@pytest.mark.parametrize("script", OTHER_SCRIPTS)
def test_a_name_is_drawn_in_its_own_letters_on_the_line_and_at_its_size(script, face):
    name, pen = OTHER_SCRIPTS[script], Pen(face, SIZE)
    first, *_, last = letters(name)
    assert not undrawable(name)
    assert pixels(first, pen) != pixels(last, pen), "Two boxes would be alike"
    assert -1.15 * SIZE < ink(name, pen).top < -0.3 * SIZE
    assert -2 <= ink(name, pen).bottom < 0.4 * SIZE


@pytest.mark.parametrize("neighbour", [*OTHER_SCRIPTS.values(), "Ễ"])
def test_no_neighbour_moves_our_letters_off_the_baseline(neighbour):
    picture, ascent = PEN.draw(f"H {neighbour}", WHITE)
    ours = picture.subsurface(0, 0, PEN.width("H"), picture.height).get_bounding_rect(64)
    assert abs(ours.bottom - ascent) <= 1


def test_arabic_letters_join_and_are_written_leftwards():
    assert len(pygame.mask.from_surface(PEN.draw("محمد", WHITE).picture, 60).connected_components()) == 1
    picture, _ = PEN.draw("לםםם", WHITE)
    tall_first_letter = picture.subsurface(picture.get_bounding_rect()).subsurface(0, 0, ink("לםםם").width, 3)
    assert tall_first_letter.get_bounding_rect().left > picture.width / 2


def test_devanagari_consonants_fuse():
    assert PEN.width("क्ष") < 0.7 * (PEN.width("क") + PEN.width("ष"))


@pytest.mark.parametrize(
    ("text", "from_the_left"),
    [
        (f"Ask {DAVID} {COHEN} now", ["Ask", COHEN, DAVID, "now"]),
        (f"{DAVID}: 3", [DAVID, ": 3"]),
        (f"{DAVID}, {SARAH}", [DAVID, ",", SARAH]),
        ("علي ١٢", ["١٢", "علي"]),
    ],
)
def test_a_name_runs_leftwards_and_the_sentence_around_it_does_not(text, from_the_left):
    assert [run.text.strip() for run in runs(text, Face.TEXT) if run.text.strip()] == from_the_left


def test_the_caret_moves_the_way_that_the_name_is_written():
    carets = [PEN.caret(DAVID, place) for place in range(4)]
    assert PEN.width(DAVID) == carets[0] > carets[1] > carets[2] > carets[3] == 0
    assert [PEN.caret("A山", place) for place in range(3)] == [0, PEN.width("A"), PEN.width("A山")]


@pytest.mark.parametrize("emoji", ["🇬🇧", "❤\ufe0f", "1\ufe0f\u20e3", "👩🏽\u200d🚀"])
def test_an_emoji_is_one_picture_in_its_own_colours_even_among_gilt(emoji):
    assert SIZE <= PEN.width(emoji) <= 1.3 * SIZE
    gilt, white = (PEN.draw(emoji, colour).picture for colour in (GILT, WHITE))
    assert pygame.image.tobytes(gilt, "RGBA") == pygame.image.tobytes(white, "RGBA")
    assert len(set(pygame.transform.average_color(white, consider_alpha=True)[:3])) > 1


def test_the_accent_falls_on_the_name_and_nothing_else():
    text = f"Ask {DAVID} {COHEN}"
    block = letter(set_text(text, Face.BOLD, SIZE, SIZE, (900, 60)), Face.BOLD, WHITE, Align.LEFT, 900, DAVID)
    bright = pygame.mask.from_threshold(block, MINT, (9, 9, 9)).get_bounding_rects()
    assert min(rect.left for rect in bright) >= PEN.width(f"Ask {COHEN}")


def test_a_japanese_space_is_drawn_as_a_space():
    assert pixels("山\u3000田", PEN) == pixels("山 田", PEN)


@given(ANY_TEXT.map(printable), st.sampled_from(Face))
def test_any_line_is_drawn_as_wide_as_it_was_measured(text, face):
    pen, line = Pen(face, 24), text.replace("\n", " ")
    assert pen.draw(line, WHITE).picture.width == max(1, pen.width(line))


@pytest.mark.parametrize("one", LONG_LETTERS)
def test_wrapping_and_shortening_split_no_letter(one):
    lines, _, whole = set_text(one * 60, Face.TEXT, 30, 20, (100, 50))
    assert (len(lines), whole) == (2, False)
    assert {part for line in lines for part in letters(line)} == {one, "…"}


def test_a_sentence_without_spaces_wraps():
    lines, size, whole = set_text(text := "山田さくら" * 8, Face.TEXT, 30, 20, (300, 200))
    assert ("".join(lines), whole) == (text, True)
    assert all(Pen(Face.TEXT, size).width(line) <= 300 for line in lines)
