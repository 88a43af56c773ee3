import pytest

from game.text_files.plain_text import TextError, decode, read_bytes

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


@pytest.mark.parametrize(
    "text", [*EVERYDAY, *ABROAD, "„Hallo“", "Þór og Guðrún", "5 m²", "½ a cup", "Éclair"]
)
def test_windows_text_is_never_taken_for_another_kind(text):
    assert decode(f"{text}\r\n".encode("cp1252")) == f"{text}\n"


@pytest.mark.parametrize("text", EVERYDAY + ABROAD)
def test_mac_text_is_told_by_its_letters_alone(text):
    assert decode(f"{text}\r\n".encode("mac_roman")) == f"{text}\n"


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32", "utf-8"])
def test_unicode_needs_no_mark_even_under_a_title_in_another_script(encoding):
    assert decode("一家の問題\rquestion\0".encode(encoding)) == "一家の問題\nquestion\0"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Как зовут нашу кошку?", "cp1251"),
        ("Jak nazywa się nasz żółty kot?", "cp1250"),
        ("Jak se jmenuje naše kočka?", "cp1250"),
        ("Kedimizin ad\u0131 nedir?", "cp1254"),
        ("猫の名前は何ですか", "shift_jis"),
    ],
)
def test_other_old_encodings_are_refused_rather_than_garbled(text, encoding):
    with pytest.raises(TextError, match="save it as UTF-8"):
        decode(text.encode(encoding))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("crêpes\ncafé\n".encode() + b"Zo\xeb", "line 3 has a damaged letter"),
        ("one\ntwo".encode("utf-16")[:-1], "line 2 has a damaged letter"),
        (rb"{\rtf1\ansi host}", "Make Plain Text"),
    ],
)
def test_what_is_not_sound_text_is_refused_with_the_cause(data, cause):
    with pytest.raises(TextError, match=cause):
        decode(data)


def test_a_folder_is_not_read(tmp_path):
    with pytest.raises(TextError, match="not a file"):
        read_bytes(tmp_path, 1)
