"""The ways in which an answer may be worded, and whether some words are one of them."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from jellyfish import damerau_levenshtein_distance as distance

from game.puzzlers.judge.lexicon import Lexicon, bare, folded
from game.puzzlers.judge.numbers import in_figures, is_numeral, same_numeral
from game.puzzlers.judge.phrases import are_harmless, cores
from game.puzzlers.judge.spelling import VOWELS, sounds_like, spells, spells_exactly
from game.puzzlers.judge.word_forms import is_form_of
from game.puzzlers.judge.word_list import count_of
from game.puzzlers.judge.words import AND, Words, is_figure, without_commas, words_in

_LETTER = re.compile(r"(?<![\w'’])[A-Z](?![\w'’])")


MOST_LETTERS_OFF = 4
"""Between a try and an answer that differ in their spaces."""


@dataclass(frozen=True)
class AnswerWording:
    """One way to give an answer. `little` are the words that may be left out of it, or put into it."""

    words: Words
    little: frozenset[str]
    lexicon: Lexicon
    exact: bool = False

    def pared(self, said: Words) -> Words:
        """The last word always stays, for it may be the answer."""
        return (*(word for word in said[:-1] if word not in self.little), *said[-1:])

    def is_within(self, said: Words, known: Collection[str] = ()) -> bool:
        """Whether some of the words are this, and the rest do no harm."""
        if is_figure(self.pared(self.words)[0]):
            return any(map(self.is_given_by, cores(said, self.lexicon)))
        spans = ((start, end) for start in range(len(said)) for end in range(len(said), start, -1))
        return any(
            self.is_given_by(said[start:end])
            and are_harmless(said[:start], self.pared(self.words), said[end:], self.lexicon, known)
            for start, end in spans
        )

    def is_given_by(self, said: Words) -> bool:
        return self._same_but_for_spaces(said) or self._same_words(self.pared(said), self.pared(self.words))

    def _same_words(self, said: Words, right: Words) -> bool:
        if len(said) != len(right):
            return False
        pairs, several = list(zip(said, right, strict=True)), len(right) > 1
        anchored = several and any(
            one[2:] and spells_exactly(one, other, self.lexicon.spelling) for one, other in pairs
        )
        return all(self._same_word(one, other, anchored, several) for one, other in pairs)

    def _same_word(self, typed: str, right: str, anchored: bool, in_a_name: bool) -> bool:
        if is_figure(typed) or is_figure(right) or is_numeral(right):
            return typed == right or (not self.exact and same_numeral(typed, right, in_a_name=in_a_name))
        if self._has_lost_an_apostrophe(typed, right):
            return True
        if self.exact:
            return spells_exactly(typed, right, self.lexicon.spelling)
        return spells(typed, right, self.lexicon.spelling, anchored=anchored and len(right) > 2)

    def _has_lost_an_apostrophe(self, typed: str, right: str) -> bool:
        """As "leau" has. "Lange" has not, for it is a word."""
        spelling = self.lexicon.spelling
        elided = f"{typed[0]}'" in self.little and bare(right)[0] in VOWELS | {"h"}
        return elided and is_form_of(typed[1:], right, spelling) and not count_of(typed, spelling)

    def _same_but_for_spaces(self, said: Words) -> bool:
        """A lost or an extra word is no slip, even a word of one letter: "vitamine" is not "vitamine C"."""
        spelling = self.lexicon.spelling
        if any(map(is_figure, said + self.words)):
            return False
        for right in (self.words, self.pared(self.words)):
            typed, meant = ("".join(words).replace("'", "") for words in (said, right))
            if len(said) == len(right) == 1 or abs(len(typed) - len(meant)) > MOST_LETTERS_OFF:
                continue
            if spells_exactly(typed, meant, spelling):
                return True
            spelt_out = min(map(len, said + right)) == 1 or len(said) == len(right)
            if not (self.exact or spelt_out) and (
                is_form_of(typed, meant, spelling) or sounds_like(typed, meant, spelling)
            ):
                return spells(typed, meant, spelling, anchored=len(said) > 1)
            if not self.exact and len(said) != len(right) and self._is_a_compound_misspelt(said, meant):
                return True
        return False

    def _is_a_compound_misspelt(self, said: Words, meant: str) -> bool:
        """It is heard half by half: "lite house" is a lighthouse, and "light horse" is not."""
        typed, spelling = "".join(said), self.lexicon.spelling
        if not self.lexicon.grammar.compounds:
            return False
        short, long = sorted((typed, meant), key=len)
        if long.startswith(short) or long.endswith(short):
            return is_form_of(typed, meant, spelling) and len(said[-1]) > 1
        if sounds_like(typed, meant, spelling):
            return True
        for cut in range(3, len(meant) - 2) if len(said) == 2 else ():
            halves = meant[:cut], meant[cut:]
            if self._same_words(said, halves) and all(count_of(half, spelling) for half in halves):
                return True
        return (
            distance(typed, meant) == 1
            and not all(len(word) > 1 and count_of(word, spelling) for word in said)
            and spells(typed, meant, spelling)
        )


@lru_cache(maxsize=512)
def wordings_of(answer: str, lexicon: Lexicon, exact: bool) -> tuple[AnswerWording, ...]:
    """A capital that stands alone is a letter, though "y" or "a" be a word, unless it leads as in "A bat"."""
    phrases, right = lexicon.phrases, words_in(answer, lexicon)
    leads = right[1:] and right[0] in phrases.articles and right[1][1:] and right[1] not in phrases.joiners
    letters = set(map(folded, _LETTER.findall(answer, 1 if leads else 0)))
    # An "and" that comes first joins nothing: "and sign".
    little = frozenset(phrases.articles | (phrases.joiners - {*right[:1]}) | {AND}) - letters
    ways = dict.fromkeys(map(without_commas, [right] if exact else [right, in_figures(right, lexicon)]))
    return tuple(AnswerWording(way, little, lexicon, exact) for way in ways if way)
