import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.ui.input.events import Command, Direction, Pasted, Typed
from game.ui.input.typing_line import TypingLine
from game.ui.text.letters import letters
from tests.support.ui.alphabets import ANY_TEXT, FAMILY, LONG_LETTERS


@pytest.mark.parametrize(
    ("heard", "shown"),
    [
        ([Typed("é")], "caté|"),
        ([Command.ERASE], "ca|"),
        ([Command.DELETE], "cat|"),
        ([Direction.LEFT, Typed("r")], "car|t"),
        ([Command.HOME, Command.ERASE], "|cat"),
        ([Command.HOME, Command.DELETE, Direction.RIGHT], "a|t"),
        ([Command.HOME, Command.END], "cat|"),
        ([Command.HOME, Pasted("a ")], "a |cat"),
        ([Command.HOME, Typed("wild"), Typed("x")], "wil|cat"),
    ],
)
def test_a_line_is_edited_at_its_caret_and_within_its_limit(heard, shown):
    line = TypingLine(6, "cat")
    assert all(map(line.hear, heard))
    assert f"{line.text[: line.caret]}|{line.text[line.caret :]}" == shown


@pytest.mark.parametrize(
    "heard", [Direction.LEFT, Direction.RIGHT, Direction.UP, Command.CONFIRM, Command.BACK]
)
def test_a_line_passes_on_what_it_cannot_use(heard):
    assert not TypingLine(6).hear(heard)


@pytest.mark.parametrize("letter", LONG_LETTERS)
def test_a_letter_of_several_characters_is_typed_crossed_and_erased_whole(letter):
    line = TypingLine(3, by_letter=True)
    line.hear(Typed(letter * 3))
    assert (line.text, line.complaint) == (letter * 3, "")
    for heard, count, caret in [
        (Direction.LEFT, 3, 2),
        (Command.ERASE, 2, 1),
        (Command.DELETE, 1, 1),
        (Command.HOME, 1, 0),
        (Direction.RIGHT, 1, 1),
    ]:
        line.hear(heard)
        assert (line.text, line.caret) == (letter * count, len(letter) * caret)


@pytest.mark.parametrize(
    ("pasted", "kept", "reason"),
    [
        ("Ada\r\nKing", "Ada King", "Line breaks"),
        ("Ada\tKing", "Ada King", "tabs"),
        ("A\0d\x1ba\x7f", "Ada", "Invisible"),
        ("Ada\ud83d", "Ada", "Invisible"),
        ("\u202eAda\u2066", "Ada", "Invisible"),
        ("\ufeffA\u200bda\u3164", "Ada", "Invisible"),
        ("W" * 100_000, "W" * 20, "only 20 characters"),
        (FAMILY * 5, FAMILY * 2, "only 20 characters"),
        ("Ado" + "\u0301" * 50, "Ad", "so many marks"),
        ("", "", "no text to paste"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_what_is_changed_or_left_out_is_explained_until_the_next_key(pasted, kept, reason):
    line = TypingLine(20)
    line.hear(Pasted(pasted))
    assert line.text == kept
    assert reason in line.complaint
    line.hear(Command.HOME)
    assert not line.complaint


def test_a_name_copied_with_its_line_ending_needs_no_complaint():
    line = TypingLine(20)
    line.hear(Pasted("Ada\r\n"))
    assert (line.text, line.complaint) == ("Ada", "")


def test_a_full_line_still_takes_an_accent_for_its_last_letter():
    line = TypingLine(3, "Zoe", by_letter=True)
    line.hear(Typed("\u0308"))
    assert (line.text, line.complaint) == ("Zoe\u0308", "")


@given(st.lists(st.builds(Typed, ANY_TEXT) | st.sampled_from([*Command, *Direction])), st.booleans())
def test_any_keys_keep_the_limit_split_no_letter_and_lose_nothing_unsaid(keys, by_letter):
    line = TypingLine(8, by_letter=by_letter)
    for heard in keys:
        before, after = line.text[: line.caret], line.text[line.caret :]
        line.hear(heard)
        assert len(letters(line.text) if by_letter else line.text.encode().decode()) <= 8
        assert letters(line.text[: line.caret]) + letters(line.text[line.caret :]) == letters(line.text)
        if isinstance(heard, Typed):
            assert (line.text == before + heard.text + after) != bool(line.complaint)
