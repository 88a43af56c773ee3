"""Telling apart the encodings from before Unicode in which Excel saves Western text.

Any bytes can be read in each of them, so the reading that looks most like writing wins. General detectors
need more to go on than the one accent in a family's sheet: chardet 7.7 and charset-normalizer 3.5, held to
these three encodings, both misread small files that this reads rightly.
"""

# ruff: noqa: RUF001 - signs that look like others are the subject here.

import re
from itertools import islice

WINDOWS, MAC, DOS = "cp1252", "mac_roman", "cp850"
RARITY = {WINDOWS: 2.5, MAC: 2.5, DOS: 5}
"""How much less strange a reading must be to beat the expected one."""
SMALL = "a-zß-öø-ÿœšž"
CAPITAL = "À-ÖØ-ÞŒŠŽŸ"
LETTER = f"[A-Z{CAPITAL}{SMALL}]"
SIGN = "[¡-¬®-³¶¸¹¼-¿†‡•…‰™€„‚]"
GARBLED = re.compile(
    "|".join(
        (
            "[\ufffd¤¦¨¯¸ƒˆ˜ı˘˙˚˝˛ˇ‗\u2500-\u25ff\uf8ff\ufb01\ufb02∂∏∫∆◊\u2044]",
            f"(?<=[{SMALL}])[{CAPITAL}]",
            f"(?<=[A-Z])[{CAPITAL}](?=[a-z])",
            f"(?<={LETTER})(?!…){SIGN}(?={LETTER})",
            f"(?<={LETTER})[¡¿£¥§±¹¬¶‡‰„‚]",
            f"[³¹‡‰¬¶](?={LETTER})|(?<={LETTER})”(?={LETTER})|œ[0-9]|[0-9]ø",
            f"(?<=[{CAPITAL}ß-ÿ]{{3}})[{CAPITAL}ß-ÿ]",
        )
    )
)
UNUSUAL = re.compile(
    "|".join(
        (
            "[ÐÞÝÕÒÌÔËÏÎÛÙŠŽŸðþýšžÿ¬¶§†‡‰‹›‚√∞≈≠≤≥∑Ωªº]",
            f"(?<={LETTER})[‘«•™]",
            f"(?<={LETTER})–(?={LETTER})|…(?={LETTER})|—[a-z](?!{LETTER})",
            f"(?<={LETTER}[a-tv-z])’(?![stdm]|ll|re|ve)(?={LETTER})",
            f"(?<!{LETTER})[{CAPITAL}ß-ßá-çéë-ÿ](?!{LETTER})",
            r"(?<=\d)[¡ß-ÿ]|œ(?![a-z])|(?<![a-z])[ñÑ]|ì(?=[a-z])",
        )
    )
)
LESS_COMMON = re.compile("[^\0-\x7fàáäçèéëíïñóöúüß‘’“”„–—…£€°]")
# In Windows-1252, Turkish looks like Icelandic without its vowels, and Czech or Croatian like no language.
EASTERN = re.compile("^(?!.*[áæíóú]).*[ðýþÝÞ]|^(?=.*[ýšž]).*[èìø][a-z]", re.DOTALL)
SAMPLE = 5000


def likeliest_reading(data: bytes) -> str | None:
    """The text, or None if every reading is garbled, as Russian, Polish or Japanese would be."""
    sample = _sample(data)
    readings = {page: sample.decode(page, "replace") for page in (WINDOWS, MAC, DOS)}
    # Only old Macs end their lines with CR alone.
    expected = MAC if b"\r" in data and b"\n" not in data else WINDOWS
    page = min(readings, key=lambda page: _strangeness(readings[page]) + RARITY[page] * (page != expected))
    letters = sum(byte > 127 for byte in sample)
    if 20 * len(GARBLED.findall(readings[page])) > letters or EASTERN.match(readings[WINDOWS]):
        return None
    return (
        data.decode(page, "replace") if page == expected or _strangeness(readings[page]) <= letters else None
    )


def _sample(data: bytes) -> bytes:
    """The first words that have more than ASCII in them."""
    found = re.finditer(rb"(?<![\w\x80-\xff])\w*+[\x80-\xff][\w\x80-\xff]*+", data)
    return b" ".join(word[0][:100] for word in islice(found, SAMPLE))


def _strangeness(text: str) -> int:
    return 6 * len(GARBLED.findall(text)) + 3 * len(UNUSUAL.findall(text)) + len(LESS_COMMON.findall(text))
