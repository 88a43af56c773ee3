import subprocess
import sys

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from game.paths import ASSETS
from game.text_files.plain_text import TextError, decode, read_bytes
from tests.support.encodings import misread

EVERYDAY = [
    "the café",
    "Gran’s cat",
    "“one more”",
    "£5",
    "20°C",
    "Zoë",
    "piñata",
    "Müller",
    "wait…",
    "1939–45",
]
ABROAD = ["¿Qué día es mañana?", "Größe der Tür", "São João", "blåbærsyltetøy", "l’été au château", "è più"]
HARD_ON_A_MAC = ["the café", "piñata", "1939–45", "¿Qué día es mañana?"]


@pytest.mark.parametrize(
    "text", [*EVERYDAY, *ABROAD, "„Hallo“", "Þór og Guðrún", "5 m²", "½ a cup", "Éclair"]
)
def test_windows_text_is_told_by_its_letters_alone(text):
    assert decode(f"{text}\r\n".encode("cp1252")) == f"{text}\n"


@pytest.mark.parametrize(
    "text", [misread(text) if text in HARD_ON_A_MAC else text for text in EVERYDAY + ABROAD]
)
def test_mac_text_is_told_by_its_letters_alone(text):
    assert decode(f"{text}\r\n".encode("mac_roman")) == f"{text}\n"


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32", "utf-8"])
def test_unicode_needs_no_mark_even_under_a_title_in_another_script(encoding):
    assert decode("一家の問題\rquestion\0".encode(encoding)) == "一家の問題\nquestion\0"


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\r\ufeff")))
@example("ID3,BM,GIF89a,%PDF-")
@example('<?xml encoding="cp1252"?> +AGE- Ã©')
def test_utf8_is_read_as_it_was_written(text):
    assert decode(text.encode()) == text


@pytest.mark.parametrize("text", ["Who?,D\0ad\n", "Who?,Zo\0ë\n", "Who?,Dad\n" + "\0" * 500])
def test_a_stray_zero_does_not_make_utf8_something_else(text):
    assert decode(f"Question,Answer\n{text}".encode()) == f"Question,Answer\n{text}"


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850"])
def test_accents_far_down_a_long_file_still_tell_its_encoding(encoding):
    text = "Who snores?,Dad\n" * 20_000 + "Où habite Mémé?,à côté du château\n"
    assert decode(text.encode(encoding)) == text


def test_the_games_own_names_are_read_without_importing_chardet():
    code = "from game.paths import ASSETS; from game.storage.cast import load_cast; import sys; "
    code += "load_cast(ASSETS / 'names.toml'); print('chardet' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ASSETS.parent).strip() == b"False"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("crêpes\ncafé\n".encode() + b"Zo\xeb", "line 3 has a damaged letter"),
        ("one\ntwo".encode("utf-16")[:-1], "line 2 has a damaged letter"),
        (bytes(range(256)), "not a text file"),
        (rb"{\rtf1\ansi host}", "Make Plain Text"),
    ],
)
def test_what_is_not_sound_text_is_refused_with_the_cause(data, cause):
    with pytest.raises(TextError, match=cause):
        decode(data)


def test_a_folder_is_not_read(tmp_path):
    with pytest.raises(TextError, match="not a file"):
        read_bytes(tmp_path, 1)
