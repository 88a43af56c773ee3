"""Number words brought to figures, however they are joined: "twenty-one", "einundzwanzig", "XXI"."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import chain

from game.puzzlers.judge.lexicon import Lexicon, Numbers
from game.puzzlers.judge.spelling import LONGEST_WORD, nearest, spells
from game.puzzlers.judge.words import PLACE, Words, value_of

LONGEST_PHRASE = 16
_AND = -1
"""Among the values of a number's pieces."""
Pieces = tuple[int, ...]
_ROMAN = {
    "x" * tens + unit: str(10 * tens + ones)
    for tens in range(4)
    for ones, unit in enumerate(("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"))
    if tens or ones
}


def in_figures(said: Words, lexicon: Lexicon, *, ones: bool = False) -> Words:
    """With each number or place in a row as one figure. An article such as "un" is 1 only with `ones`."""
    return _converted(said, lexicon, _value, ones)


def counts_in_figures(said: Words, lexicon: Lexicon) -> Words:
    """Halves and quarters stay words, for "tres y cuarto" is a time."""
    return _converted(said, lexicon, _count, True)


def respelt(said: Words, lexicon: Lexicon) -> Words:
    """With each misspelt number put right."""
    return tuple(
        _meant(word, lexicon) if word.isalpha() and len(word) <= LONGEST_WORD else word for word in said
    )


def same_numeral(typed: str, right: str, *, in_a_name: bool) -> bool:
    """Edward VII is Edward 7 and Edward the Seventh. An answer of "VII" alone is about the numeral."""
    if not in_a_name:
        return len(typed) > 1 and _ROMAN.get(typed) == right
    one, other = (_ROMAN.get(word, word.removesuffix(PLACE)) for word in (typed, right))
    return one == other and one.isdigit()


def is_numeral(word: str) -> bool:
    return word in _ROMAN


@lru_cache(maxsize=4096)
def _converted(
    said: Words, lexicon: Lexicon, read: Callable[[Words, Lexicon], Fraction | None], ones: bool
) -> Words:
    found: list[str] = []
    while said:
        lengths = range(min(len(said), LONGEST_PHRASE), 0, -1)
        values = ((read(said[:length], lexicon), length) for length in lengths)
        value, length = next((one for one in values if one[0] is not None), (None, 1))
        # "Segundo" is a place in a row, but after a number it is a unit.
        counted = bool(found) and (value_of(found[-1]) is not None or found[-1] in lexicon.numbers.one)
        is_unit = counted and _is_unit(said[0], lexicon)
        stays = length == 1 and (is_unit or (said[0] in lexicon.phrases.articles and not ones))
        if value is None or stays:
            found.append(said[0])
        else:
            is_place = lexicon.numbers.places_differ and _place(said[:length], lexicon) is not None
            found.append(f"{value}{PLACE * is_place}")
        said = said[length:]
    return tuple(found)


def _is_unit(word: str, lexicon: Lexicon) -> bool:
    return any(word in names for sizes in lexicon.units.values() for names in sizes.values())


@lru_cache(maxsize=4096)
def _value(said: Words, lexicon: Lexicon) -> Fraction | None:
    numbers = lexicon.numbers
    if said[-1] in numbers.changers:
        return None
    if said[0] in numbers.minus and len(said) > 1:
        size = _value(said[1:], lexicon)
        return None if size is None else -size
    for read in (_count, _place, _fraction, _mixed, _decimal):
        if (value := read(said, lexicon)) is not None:
            return value
    return _multiple(said, lexicon)


def _multiple(said: Words, lexicon: Lexicon) -> Fraction | None:
    """So many dozens or millions, and the rest: "2 million 500 thousand"."""
    worths = [lexicon.numbers.multiples.get(word, 0) for word in said]
    if not (multiple := max(worths)):
        return None
    cut = worths.index(multiple)
    before, after = said[:cut], said[cut + 1 :]
    if after[1:] and after[0] in lexicon.phrases.joiners:
        after = after[1:]
    times = _value(before, lexicon) if before else Fraction(1)
    rest = _value(after, lexicon) if after else Fraction(0)
    if times is None or rest is None or max(times, rest) >= multiple or (after and rest < 1):
        return None
    return times * multiple + rest


def _count(said: Words, lexicon: Lexicon) -> Fraction | None:
    if len(said) == 1 and (figure := value_of(said[0])) is not None:
        return figure
    return _first_sum([_pieces("".join(said), lexicon)], lexicon.numbers)


def _place(said: Words, lexicon: Lexicon) -> Fraction | None:
    text, numbers = "".join(said), lexicon.numbers
    endings = (end for end in numbers.ordinal_endings if text.endswith(end) and len(said[-1]) > len(end))
    readings = (_pieces(text.removesuffix(end), lexicon, ordinal=True) for end in endings)
    irregular = (
        (*head, worth)
        for word, worth in numbers.ordinals.items()
        if text.endswith(word) and ((head := _pieces(text.removesuffix(word), lexicon)) or text == word)
    )
    return _first_sum(chain(readings, irregular), numbers)


def _fraction(said: Words, lexicon: Lexicon) -> Fraction | None:
    if len(said) == 1 and "/" in said[0]:
        return value_of(said[0])
    if len(said) > 2 or not (part := lexicon.numbers.parts.get(said[-1])):
        return None
    count = Fraction(1) if len(said) == 1 or said[0] in lexicon.numbers.one else _count(said[:1], lexicon)
    return None if count is None else count / part


def _mixed(said: Words, lexicon: Lexicon) -> Fraction | None:
    for cut in range(max(1, len(said) - 3), len(said)):
        rest = said[cut + (said[cut] in lexicon.phrases.joiners) :]
        part = _fraction(rest, lexicon) if rest else None
        if part and 0 < part < 1 and (whole := _count(said[:cut], lexicon)) and whole.denominator == 1:
            return whole - part if whole < 0 else whole + part
    return None


def _decimal(said: Words, lexicon: Lexicon) -> Fraction | None:
    cut = next((place for place, word in enumerate(said) if word in lexicon.numbers.point), 0)
    if not cut or (whole := _count(said[:cut], lexicon)) is None:
        return None
    digits = "".join(counts_in_figures(said[cut + 1 :], lexicon))
    return Fraction(f"{whole}.{digits}") if digits.isdecimal() and whole.denominator == 1 else None


@lru_cache(maxsize=4096)
def _pieces(text: str, lexicon: Lexicon, *, ordinal: bool = False) -> Pieces:
    """`text` cut into the longest number words that leave nothing over. Empty if it cannot be."""
    numbers = lexicon.numbers
    if ordinal and text in numbers.ordinal_stems:
        return (numbers.ordinal_stems[text],)
    if text in numbers.words:
        return (numbers.words[text],)
    for cut in range(len(text) - 1, 0, -1):
        known = (head := text[:cut]) in numbers.words or head in lexicon.phrases.joiners
        if known and (rest := _pieces(text[cut:], lexicon, ordinal=ordinal)):
            return numbers.words.get(head, _AND), *rest
    return ()


def _first_sum(readings: Iterable[Pieces], numbers: Numbers) -> Fraction | None:
    sums = (_sum(pieces, numbers) for pieces in readings if pieces)
    return next((Fraction(total) for total in sums if total is not None), None)


def _sum(pieces: Pieces, numbers: Numbers) -> int | None:
    """None if they are several numbers and not one, as "two three" is."""
    if len(pieces) == 1:
        return None if pieces[0] == _AND else pieces[0]
    largest = max(pieces)
    if largest < 100:
        return _under_a_hundred(pieces, numbers)
    cut = pieces.index(largest)
    before, after = pieces[:cut], pieces[cut + 1 :]
    scale = 10 ** (len(str(largest)) - 1)
    times = _sum(before, numbers) if before else 1
    rest = _sum(after[after[0] == _AND and len(after) > 1 :], numbers) if after else 0
    if not times or rest is None or (after and not rest) or max(times, rest) >= scale:
        return None
    return None if before and largest != scale else times * largest + rest


def _under_a_hundred(pieces: Pieces, numbers: Numbers) -> int | None:
    if len(pieces) != 2 + (pieces[1] == _AND) or (numbers.units_first and len(pieces) == 2):
        return None
    if len(pieces) == 3 and not numbers.and_after_tens:
        return None
    tens, units = (pieces[-1], pieces[0]) if numbers.units_first else (pieces[0], pieces[-1])
    room = 20 if tens in numbers.teens_after else 10
    return tens + units if tens >= 20 and tens % 10 == 0 and 0 < units < room else None


@lru_cache(maxsize=1024)
def _meant(word: str, lexicon: Lexicon) -> str:
    """In a compound, one end may be misspelt. A word that could be two numbers is left as it is."""
    if word in lexicon.numbers.changers or _value((word,), lexicon) is not None:
        return word
    table = lexicon.numbers.words
    if (other := nearest(word, {*table, *lexicon.numbers.respelt}, lexicon.spelling)) != word:
        return other

    def spelt(piece: str) -> list[str]:
        found = {worth: one for one, worth in table.items() if spells(piece, one, lexicon.spelling)}
        return [*found.values()] * (len(found) == 1)

    def guesses() -> Iterator[str]:
        yield from spelt(word)
        for cut in range(3, len(word) - 2):
            head, tail = word[:cut], word[cut:]
            if any(_pieces(head.removesuffix(one), lexicon) for one in ("", *lexicon.phrases.joiners)):
                yield from (head + one for one in spelt(word[cut:]))
            if _pieces(tail, lexicon):
                yield from (one + tail for one in spelt(word[:cut]))

    return next((guess for guess in guesses() if _count((guess,), lexicon) is not None), word)
