"""Any text, reworded so that a synthesiser says what a reader would."""

import re
from collections.abc import Iterable
from functools import partial

from game.i18n.grammar import listed
from game.i18n.messages import language, msg, tr, tr_in, tr_n
from game.puzzlers.ear.numbers import NUMERAL, is_english, numbers_said
from game.puzzlers.judge.lexicon import changed, folded, lexicon_of
from game.puzzlers.judge.word_list import count_of

LETTER_COUNT = re.compile(r"\s*\((\d{1,2}(?:[, -]+\d{1,2})*)\)\W*$")
"""As a clue ends: (6), or (3,4)."""
_UNSAYABLE = re.compile(r"[\x00-\x08\x0e-\x1b\x7f]")
_GAPPED = re.compile(r"\b[^\W_]*_\w*")
CAPITAL = "A-ZÀ-ÖØ-ÞŒŸ"
_CAPITALS = re.compile(rf"\b[{CAPITAL}][{CAPITAL}ß]+(?:[’'][A-Z]{{1,2}})?\b")
_DASHED = re.compile(rf"\b[{CAPITAL}](?:[-–][{CAPITAL}]\b)+")
# not a message
_AFTER_THE_LETTER = r"is|was|has|and|or|to|for|in|on|at|if|of|says|weighs|comes|stands|equals|plus|[B-Z]"
_LETTER_A = re.compile(rf"(?:(?<=\w )A(?= )|\bA(?= (?:{_AFTER_THE_LETTER})(?![\w-])))")
_MARKS = {
    " ": msg("space"),
    "-": msg("hyphen"),
    "’": msg("apostrophe"),
    "'": msg("apostrophe"),
    "_": msg("blank"),
}


def for_the_ear(text: str, *, spelling: bool = False) -> str:
    """With `spelling`, a word in capitals is spelt as well as said. Rewording twice changes nothing more.

    >>> for_the_ear("Turn TEN round\\nto get N_T (3)", spelling=True)
    'Turn ten (T, E, N) round, to get N, blank, T. 3 letters.'
    """
    text = _UNSAYABLE.sub("", text)
    count = ""
    if spelling and (found := LETTER_COUNT.search(text)):
        text, count = text[: found.start()], _letter_count(found[1])
    *lines, last = [_line(line, spelling) for line in text.splitlines() if line.strip()] or [""]
    said = " ".join([*(_ended(line, ",") for line in lines), last])
    return with_pauses([said, count]) if count else said


def spelt_out(text: str) -> str:
    """Letter by letter.

    >>> spelt_out("a cat")
    'A, space, C, A, T'
    """
    return ", ".join(
        tr(_MARKS[each]) if each in _MARKS else _capital(each)
        for each in " ".join(text.split())
        if each.isalnum() or each in _MARKS
    )


def with_pauses(parts: Iterable[str]) -> str:
    """Each part ends as a sentence does. Empty ones are left out."""
    return " ".join(_ended(part, ".") for part in parts if part)


def _capital(letter: str) -> str:
    """That of ß is two letters."""
    return letter.upper() if len(letter.upper()) == 1 else letter


def _ended(text: str, mark: str) -> str:
    return text if re.search(r"[.,;:!?…](?:[”’“\"')«]|\s?»)*$", text) else text + mark


def _line(line: str, spelling: bool) -> str:
    towards = tr_in("an arrow, spoken", "to")
    line = numbers_said(changed(" ".join(line.split()), lexicon_of(language()).ear.rewrites))
    line = re.sub(r" ?(?:→|->) ?", lambda _: f" {towards} ", line)
    line = re.sub(r" [–—·•|/] |—", ", ", line)
    line = re.sub(r"(?<=_) (?=_)", ", ", line)
    line = _GAPPED.sub(lambda found: _gapped(found[0]), line)
    line = _DASHED.sub(lambda found: spelt_out(re.sub("[-–]", "", found[0])), line)
    if is_english():
        # Only a pause keeps a synthesiser from taking the letter for the article.
        line = _LETTER_A.sub("A,", re.sub(r"[“‘\"]A[”’\"]", "A", line))
    return " ".join(_CAPITALS.sub(partial(_capitals, spelling=spelling), line).split())


def _letter_count(count: str) -> str:
    lengths = re.findall(r"\d+", count)
    if len(lengths) == 1:
        return tr_n("{count} letter", "{count} letters", int(lengths[0]))
    return tr_n(
        "{count} word, of {lengths} letters",
        "{count} words, of {lengths} letters",
        len(lengths),
        lengths=listed(lengths),
    )


def _gapped(word: str) -> str:
    """A long rule stands for a word or a part of one, and a short one for a letter."""
    if "___" in word:
        blank = tr("blank")
        return re.sub("_+", f" {blank} ", word).strip()
    return spelt_out(word)


def _capitals(found: re.Match[str], spelling: bool) -> str:
    """A synthesiser spells some real words, such as IT, and tries to pronounce jumbles."""
    word = found[0]
    if _is_left_to_the_voice(word, spelling):
        return word
    if not _is_a_word(re.split("[’']", word.lower())[0]):
        return spelt_out(word) + ("," if found.string[found.end() :].startswith(" ") else "")
    return f"{word.lower()} ({spelt_out(word)})" if spelling else word.lower()


def _is_left_to_the_voice(word: str, spelling: bool) -> bool:
    is_numeral = not (spelling or is_english()) and re.fullmatch(NUMERAL, word)
    return folded(word) in lexicon_of(language()).ear.initials or bool(is_numeral)


def _is_a_word(word: str) -> bool:
    lexicon = lexicon_of(language())
    known, short_words = lexicon.spelling, lexicon.ear.short_words
    if len(word) <= 2 and short_words:
        return word in short_words
    # The English list's rare words of three letters are mostly abbreviations.
    fewest = known.everyday if len(word) <= 2 else 2 if len(word) == 3 and is_english() else 1
    return not known.word_list or count_of(folded(word), known) >= fewest
