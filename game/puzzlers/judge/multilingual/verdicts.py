"""Whether a try gives an answer, or comes near one, in a language that a `Lexicon` describes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import dropwhile

from jellyfish import damerau_levenshtein_distance as distance

from game.puzzlers.judge.amounts import without_working
from game.puzzlers.judge.multilingual.lexicon import Lexicon, bare, folded
from game.puzzlers.judge.multilingual.numbers import in_figures, respelt
from game.puzzlers.judge.multilingual.phrases import are_harmless, cores, hedges
from game.puzzlers.judge.multilingual.quantities import same_amount, same_date, same_time
from game.puzzlers.judge.multilingual.spelling import (
    ONE_SLIP,
    VOWELS,
    is_form_of,
    plurals,
    sound,
    sounds_like,
    spells,
    spells_exactly,
)
from game.puzzlers.judge.multilingual.word_list import count_of
from game.puzzlers.judge.multilingual.words import AND, COMMA, without_commas, words_in
from game.puzzlers.judge.numbers import is_figure
from game.puzzlers.judge.wordings import FIRST_NAMES, MOST_IN_ANY_ORDER, is_numeral, same_numeral
from game.puzzlers.judge.words import MOST_SPARE_WORDS, MOST_WORDS_NEARED, Words

_LETTER = re.compile(r"(?<![\w'’])[A-Z](?![\w'’])")
_TIGHT_COMMA = re.compile(r"(?<=\d),(?=\d)")


@dataclass(frozen=True)
class Wording:
    """One way to give an answer. `little` are the words that may be left out of it, or put into it."""

    words: Words
    little: frozenset[str]
    lexicon: Lexicon
    exact: bool = False

    def pared(self, said: Words) -> Words:
        """The last word always stays, for it may be the answer."""
        return (*(word for word in said[:-1] if word not in self.little), *said[-1:])

    def is_within(self, said: Words) -> bool:
        """Whether some of the words are this, and the rest do no harm."""
        if is_figure(self.pared(self.words)[0]):
            return any(map(self.is_given_by, cores(said, self.lexicon)))
        spans = ((start, end) for start in range(len(said)) for end in range(len(said), start, -1))
        return any(
            self.is_given_by(said[start:end])
            and are_harmless(said[:start], self.pared(self.words), said[end:], self.lexicon)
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
            return typed == right or (not self.exact and same_numeral(typed, right, after_a_name=in_a_name))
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
            if len(said) == len(right) == 1 or abs(len(typed) - len(meant)) > 2:
                continue
            if spells_exactly(typed, meant, spelling):
                return True
            spelt_out = min(map(len, said + right)) == 1 or len(said) == len(right)
            if not (self.exact or spelt_out) and (
                is_form_of(typed, meant, spelling) or sounds_like(typed, meant, spelling)
            ):
                return spells(typed, meant, spelling, anchored=len(said) > 1)
        return False


def gives(typed: str, answers: Sequence[str], lexicon: Lexicon, *, exact: bool) -> bool:
    said = words_in(typed, lexicon)
    rights = [right for answer in answers if without_commas(right := words_in(answer, lexicon))]
    if not 0 < len(without_commas(said)) <= max(map(len, rights), default=0) + MOST_SPARE_WORDS:
        return False
    if not exact:
        if (verdict := same_time(typed, answers, lexicon)) is not None:
            return verdict
        amount = words_in(without_working(typed), lexicon)
        if same_date(typed, answers, lexicon) or same_amount(amount, rights, lexicon):
            return True
    wordings = [one for answer in answers for one in _wordings(answer, lexicon, exact)]
    in_words = exact and not any(is_figure(word) for right in rights for word in right)
    for reading in [without_commas(said)] if in_words else _readings(typed, wordings, lexicon):
        if any(wording.is_within(reading) for wording in wordings):
            return True
        if not exact and (_names(reading, answers, lexicon) or _lists(reading, answers, lexicon)):
            return True
    # "Nebel oder Dunst" is no hedge if both are right.
    guesses = re.split(
        "|".join([r"(?<!\d)/", *(f" {word} " for word in lexicon.phrases.alternatives)]), typed
    )
    return (
        not exact and len(guesses) > 1 and all(gives(one, answers, lexicon, exact=False) for one in guesses)
    )


def in_sequence(answer: str, lexicon: Lexicon) -> str:
    """A list without its "and", which then keeps its order."""
    return " ".join(word for word in answer.split() if word not in lexicon.phrases.joiners | {AND})


def shows_in(answer: str, text: str, lexicon: Lexicon) -> bool:
    """As whole words, with or without its article, or in the plural. A lone letter may just be a word."""
    said = without_commas(words_in(text, lexicon))
    for wording in _wordings(answer, lexicon, True):
        wanted = tuple(dropwhile(wording.little.__contains__, wording.words))
        if wanted and (len("".join(wanted)) > 1 or is_figure(wanted[0])):
            spellings = {(*wanted[:-1], last) for last in plurals(wanted[-1], lexicon.spelling)}
            readings = said, in_figures(said, lexicon)
            return any(one[at : at + len(wanted)] in spellings for one in readings for at in range(len(one)))
    return False


def comes_near(typed: str, answers: Sequence[str], offered: str, lexicon: Lexicon, *, exact: bool) -> bool:
    """Near in its wording, never in its meaning. What the card has `offered` is never near."""
    said = without_commas(words_in(typed, lexicon))
    first = in_figures(words_in(answers[0], lexicon), lexicon)
    if hedges(said, lexicon) or any(map(is_figure, first + in_figures(said, lexicon))):
        return False
    core, seen = min(cores(said, lexicon), key=len, default=()), set(words_in(offered, lexicon))
    return bool(core) and any(
        _nearly(wording.pared(core), wording.pared(wording.words), seen, lexicon, exact)
        for answer in answers
        for wording in _wordings(answer, lexicon, True)
    )


def _nearly(said: Words, right: Words, seen: set[str], lexicon: Lexicon, exact: bool) -> bool:
    spoken = all(
        len(word) > 1 and not VOWELS.isdisjoint(bare(word)) and not is_numeral(word) for word in right
    )
    if not spoken or len(right) > MOST_WORDS_NEARED or any(map(is_figure, right)):
        return False
    spelling = lexicon.spelling
    if len(said) != len(right):
        short, long = sorted((said, right), key=len)
        return not exact and short in (long[1:], long[:-1]) and seen.isdisjoint(long)
    unlike = [pair for pair in zip(said, right, strict=True) if not spells_exactly(*pair, spelling)]
    if len(unlike) != 1:
        return False
    typed, meant = unlike[0]
    # Whoever lacks only an accent has the answer, even if the question has that other word in it.
    if is_form_of(typed, meant, spelling):
        return True
    if typed in seen:
        return False
    if exact:
        return spells(typed, meant, spelling) and not count_of(typed, spelling)
    if count_of(typed, spelling) or not spelling.word_list:
        one_off = len(meant) > ONE_SLIP - (not spelling.word_list) and distance(bare(typed), bare(meant)) == 1
        return one_off or sounds_like(typed, meant, spelling)
    heard, due = sound(typed, spelling), sound(meant, spelling)
    return heard[:1] == due[:1] and distance(heard, due) <= max(1, len(due) // 3)


def _readings(typed: str, wordings: Sequence[Wording], lexicon: Lexicon) -> Iterator[Words]:
    """As it was typed, and then with its numbers in figures. "3,4" may be two of them."""
    said = words_in(typed, lexicon)
    found = [said]
    if counts := max((sum(map(is_figure, one.words)) for one in wordings), default=0) or any(
        is_numeral(word) for one in wordings for word in one.words
    ):
        spelt = said if wordings[0].exact else respelt(said, lexicon)
        found += (in_figures(one, lexicon, ones=ones) for one in (said, spelt) for ones in (False, True))
        found += [words_in(_TIGHT_COMMA.sub(", ", typed), lexicon)] * (counts > 1)
    return iter(dict.fromkeys(map(without_commas, found)))


@lru_cache(maxsize=512)
def _wordings(answer: str, lexicon: Lexicon, exact: bool) -> tuple[Wording, ...]:
    """A capital that stands alone is a letter, though "y" or "a" be a word."""
    letters = set(map(folded, _LETTER.findall(answer)))
    little = frozenset(lexicon.phrases.articles | lexicon.phrases.joiners | {AND}) - letters
    right = words_in(answer, lexicon)
    ways = dict.fromkeys(map(without_commas, [right] if exact else [right, in_figures(right, lexicon)]))
    return tuple(Wording(way, little, lexicon, exact) for way in ways if way)


def _names(said: Words, answers: Sequence[str], lexicon: Lexicon) -> bool:
    """A name may go without its title, and a surname may have a first name before it."""
    phrases = lexicon.phrases
    firsts = FIRST_NAMES | phrases.first_names
    for answer in answers:
        if not re.split("[ '’]", answer)[-1][:1].isupper():
            continue
        for wording in _wordings(answer, lexicon, False):
            name = wording.pared(wording.words)
            others = [name[1:]] * (len(name) > 1 and name[0] in phrases.titles)
            if len(wording.words) == 1 and len(name[0]) > 2 and name[0] not in firsts:
                others += ((first, *name) for first in firsts.intersection(said))
            if any(Wording(other, wording.little, lexicon).is_within(said) for other in others):
                return True
    return False


def _lists(said: Words, answers: Sequence[str], lexicon: Lexicon) -> bool:
    """A list with "and" may come in any order, unless the card also gives it without, as a sequence.

    What comes before a semicolon stays first.
    """
    sequences = {
        without_commas(words_in(answer, lexicon))
        for answer in answers
        if in_sequence(answer, lexicon) == answer
    }
    for answer in answers:
        first, _, rest = answer.rpartition(";")
        if not first and without_commas(words_in(in_sequence(answer, lexicon), lexicon)) in sequences:
            continue
        head, items = _items(first, lexicon), _items(rest, lexicon)
        if 1 < len(items) <= MOST_IN_ANY_ORDER and any(
            _holds(core, head, items) for core in cores(said, lexicon)
        ):
            return True
    return False


def _items(text: str, lexicon: Lexicon) -> tuple[Wording, ...]:
    if not (wordings := _wordings(text, lexicon, False)):
        return ()
    little, items = wordings[0].little, list[Words]([()])
    for word in in_figures(words_in(text, lexicon), lexicon):
        if word in (COMMA, AND) or (word in little and word in lexicon.phrases.joiners):
            items.append(())
        else:
            items[-1] += (word,)
    return tuple(Wording(item, little, lexicon) for item in items if item)


def _holds(said: Words, in_order: tuple[Wording, ...], in_any_order: tuple[Wording, ...]) -> bool:
    """Whether it is those items and nothing else."""
    if not said:
        return not (in_order or in_any_order)
    if in_order:
        choices = [(in_order[0], in_any_order)]
    else:
        choices = [(one, in_any_order[:at] + in_any_order[at + 1 :]) for at, one in enumerate(in_any_order)]
    return any(
        item.is_given_by(said[:cut]) and _holds(said[cut:], in_order[1:], others)
        for item, others in choices
        for cut in range(1, len(said) + 1)
    )
