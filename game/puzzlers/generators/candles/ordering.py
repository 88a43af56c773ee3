"""Candles that spell a word when they are put in order."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.chance import Chance
from game.engine.puzzler import Level, Puzzler
from game.i18n.grammar import sentences, spelt
from game.i18n.messages import tr
from game.puzzlers.generators.candles.mantelpiece import (
    BAND,
    FAT,
    MOST_BANDS,
    THIN,
    Candle,
    heights,
    is_well_mixed,
    letters,
    word_card,
)
from game.puzzlers.generators.choosing import first_fit
from game.puzzlers.generators.vocabulary import fillers, pick_word

SNUFFED = {Level.CHILD: 0, Level.FAMILY: 2, Level.EXPERT: 1}


class Rule(NamedTuple):
    """How to read the candles, and the word's candles in that order."""

    question: str
    hint: str
    explanation: str
    candles: list[Candle]


def by_height(level: Level, chance: Chance) -> Puzzler:
    return _shuffled(level, chance, _height_rule)


def by_lighting(level: Level, chance: Chance) -> Puzzler:
    return _shuffled(level, chance, _lighting_rule)


def by_hours(level: Level, chance: Chance) -> Puzzler:
    return _shuffled(level, chance, _hours_rule)


def _shuffled(level: Level, chance: Chance, rule_for: Callable[[str, Chance], Rule]) -> Puzzler:
    word, clue = pick_word(level, chance)
    rule = rule_for(word, chance)
    row = first_fit(
        lambda: chance.shuffled(rule.candles + _snuffed(rule.candles, SNUFFED[level], chance)),
        lambda row: is_well_mixed(row, word),
    )
    return word_card(
        level,
        word,
        clue,
        title=tr("The Midnight Mantelpiece"),
        question=rule.question,
        hint=rule.hint,
        explanation=rule.explanation,
        row=row,
        read=rule.candles,
        banded=level is Level.EXPERT,
    )


def _rising(word: str, rising: bool) -> list[Candle]:
    return list(map(Candle, word, sorted(heights(len(word)), reverse=not rising)))


def _height_rule(word: str, chance: Chance) -> Rule:
    shortest_first, _ = chance.shuffled((True, False))
    if shortest_first:
        return Rule(
            tr(
                "The Lady in White has left a word for you.\n"
                "Read the candles from the shortest to the tallest."
            ),
            tr("Put your finger on the shortest candle. Then find the next shortest."),
            tr("From the shortest candle to the tallest, they spell {word}.", word=word),
            _rising(word, rising=True),
        )
    return Rule(
        tr("The Lady in White has left a word for you.\nRead the candles from the tallest to the shortest."),
        tr("Put your finger on the tallest candle. Then find the next tallest."),
        tr("From the tallest candle to the shortest, they spell {word}.", word=word),
        _rising(word, rising=False),
    )


def _lighting_rule(word: str, chance: Chance) -> Rule:
    oldest_first, _ = chance.shuffled((True, False))
    if oldest_first:
        task = tr("Read those still burning, from the first one lit to the last.")
        reading = tr("From the first lit to the last, they spell {word}.", word=word)
    else:
        task = tr("Read those still burning, from the last one lit to the first.")
        reading = tr("From the last lit to the first, they spell {word}.", word=word)
    return Rule(
        "\n".join((tr("These candles, once all the same, one by one were given flame."), task)),
        tr("The longer a candle has burnt, the less of it is left."),
        sentences(tr("The first one lit has burnt lowest."), reading),
        _rising(word, oldest_first),
    )


def _hours_rule(word: str, chance: Chance) -> Rule:
    slowness = chance.pick((2, 3))
    stock = [
        (bands * pace, bands * BAND, width)
        for pace, width in ((1, THIN), (slowness, FAT))
        for bands in range(1, MOST_BANDS + 1)
    ]

    def draw() -> list[tuple[int, int, int]]:
        by_hours = {kind[0]: kind for kind in chance.shuffled(stock)}
        return sorted(chance.shuffled(by_hours.values())[: len(word)])

    def misleads(kinds: list[tuple[int, int, int]]) -> bool:
        _, talls, widths = zip(*kinds, strict=True)
        return list(talls) != sorted(talls) and min(widths.count(THIN), widths.count(FAT)) >= 3

    kinds = first_fit(draw, misleads)
    return Rule(
        # Translators: `number` is two or three.
        tr(
            "Each band, pale or dark, lasts a thin candle one hour and a fat one {number}.\n"
            "Read the burning candles in the order that they will go out.",
            number=spelt(slowness),
        ),
        tr("Count each candle’s bands, and multiply by {number} if it is fat.", number=spelt(slowness)),
        tr(
            "They have {hours} hours left. In that order they spell {word}.",
            hours=", ".join(str(hours) for hours, _, _ in kinds),
            word=word,
        ),
        [Candle(letter, height, width) for letter, (_, height, width) in zip(word, kinds, strict=True)],
    )


def _snuffed(burning: list[Candle], count: int, chance: Chance) -> list[Candle]:
    return [chance.pick(burning)._replace(letter=chance.pick(fillers()), top="smoke") for _ in range(count)]


def lit_in_turn(level: Level, chance: Chance) -> Puzzler:
    word, clue = pick_word(level, chance)

    def draw() -> dict[int, Candle]:
        """The row, by the hour at which each goes out."""
        bands: dict[int, int] = {}
        for lit in range(len(word)):
            # The longest life always ends at an hour that is still free.
            life = chance.pick([life for life in range(1, MOST_BANDS + 1) if lit + life not in bands])
            bands[lit + life] = life
        lettered = dict(zip(sorted(bands), word, strict=True))
        return {hour: Candle(lettered[hour], life * BAND, top="") for hour, life in bands.items()}

    def misleads(row: dict[int, Candle]) -> bool:
        by_bands = sorted(row.values(), key=lambda candle: candle.height)
        return is_well_mixed(list(row.values()), word) and letters(by_bands) != word

    row = first_fit(draw, misleads)
    return word_card(
        level,
        word,
        clue,
        title=tr("The Slow Lamplighter"),
        question=tr(
            "These will be lit from left to right, an hour apart. Each band, pale or dark, lasts an hour. "
            "Read them in the order that they will go out."
        ),
        hint=tr("Add each candle’s bands to the hours that it must wait to be lit."),
        explanation=tr(
            "They go out {hours} hours after the first is lit. In that order they spell {word}.",
            hours=", ".join(map(str, sorted(row))),
            word=word,
        ),
        row=list(row.values()),
        read=[row[hour] for hour in sorted(row)],
        banded=True,
    )
