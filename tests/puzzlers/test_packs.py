import pytest

from game.engine.puzzler import Level
from game.puzzlers.packs import PackError
from game.puzzlers.toml_packs import load_packs
from tests.support.puzzlers.cards import card

TABLE = '''
[[puzzler]]
title = "Wax Works"
kind = "riddle"
level = "family"
question = """
    What weeps
    in the café?
"""
answers = ["candle"]
hints = ["It has a wick."]
'''
PACK = "format = 1\n" + TABLE
EXPECTED = (card(question="What weeps\nin the café?"),)


@pytest.fixture
def write(tmp_path):
    def write(content, name="pack.toml"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return write


def message(path):
    with pytest.raises(PackError) as caught:
        load_packs(path)
    return str(caught.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252", "mac_roman"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_pack_reads_the_same_however_it_was_saved(write, encoding, newline):
    assert load_packs(write(PACK.replace("\n", newline).encode(encoding))) == EXPECTED


def test_capitals_stops_spaces_and_loose_accents_are_tidied(write):
    untidy = PACK.replace("family", " Family").replace("riddle", "RIDDLE. ").replace("é", "e\u0301")
    assert load_packs(write(untidy)) == EXPECTED


def test_no_break_spaces_are_spaces(write):
    assert load_packs(write(PACK.replace(" ", "\xa0"))) == EXPECTED


def test_whole_numbers_need_no_quotes(write):
    (puzzler,) = load_packs(write(PACK.replace('["candle"]', "[7]\nchoices = [6, 7, 8]")))
    assert (puzzler.answers, puzzler.choices) == (("7",), ("6", "7", "8"))


def test_a_folder_gives_its_packs_in_order_and_skips_other_files(write, tmp_path):
    write(PACK, "b.toml")
    write(PACK.replace("family", "child"), "a.TOML")
    write("notes", "read me.txt")
    write(b"\0\5", "._b.toml")
    assert [puzzler.level for puzzler in load_packs(tmp_path)] == [Level.CHILD, Level.FAMILY]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"family"', '"hard"', "`level` is 'hard', but must be one of little one, child, family, expert"),
        ('"family"', "2", "`level` needs text in quotes, not a whole number"),
        ('["candle"]', '"candle"', "`answers` needs a list in [square brackets], not text in quotes"),
        ('["candle"]', "[1.5]", "`answers` needs text in quotes, not a decimal number"),
        ('["candle"]', "[]", "`answers` is empty"),
        ('["candle"]', '[" "]', "`answers` has blank text"),
        ('kind = "riddle"', "", "it has no `kind`"),
        ("hints", "hint", "there is no such field as `hint`"),
        ("wick", r"\u0000", r"`hints` has the control character '\x00'"),
    ],
)
def test_a_mistake_in_a_puzzler_names_the_file_the_puzzler_and_the_cause(write, old, new, cause):
    file = write(PACK + TABLE.replace(old, new))
    assert message(file) == f"{file}: Puzzler 2 ('Wax Works'): {cause}."


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "must start with `format = 1`"),
        (PACK.replace("= 1", "= 2"), "reads `format = 1`, not 2"),
        ("format = 1", "has no Puzzlers"),
        (PACK.replace("[[puzzler]]", "[puzzler]"), "start each one with [[puzzler]]"),
        (PACK.replace("[[puzzler]]", "[[puzzle]]"), "`puzzle` is not part of a pack"),
        (PACK + TABLE.replace('"riddle"', "riddle"), 'Puzzler 2, line 16: put quotes (") around the text'),
        (PACK.replace('"riddle"', "“riddle”"), "use straight quotes"),
    ],
    ids=range(7),
)
def test_a_mistake_in_a_file_names_the_file_and_the_cause(write, content, cause):
    file = write(content)
    assert message(file).startswith(f"{file}: ")
    assert cause in message(file)


def test_every_faulty_puzzler_of_every_pack_is_listed(write, tmp_path):
    write((PACK + TABLE).replace("family", "hard"), "a.toml")
    write("", "b.toml")
    assert len(message(tmp_path).splitlines()) == 3


def test_a_missing_file_and_a_folder_without_packs_are_explained(tmp_path):
    assert "lost.toml: cannot be read" in message(tmp_path / "lost.toml")
    assert "has no packs" in message(tmp_path)
