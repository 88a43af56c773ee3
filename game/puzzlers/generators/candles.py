"""Lettered candles on the mantelpiece, which spell a word when read in the right order."""

from typing import NamedTuple

from game.engine.chance import Chance
from game.engine.figure import WIDTH, Figure, Sprite
from game.engine.puzzler import Level, Puzzler
from game.i18n.grammar import sentences, spelt
from game.i18n.messages import tr
from game.puzzlers.drawing import Mark, curio_sprite, label, spread
from game.puzzlers.generators.choosing import first_fit
from game.puzzlers.generators.lookalikes import lookalikes
from game.puzzlers.generators.vocabulary import is_polite, pick_word

FOOT = 264
SHORTEST, TALLEST = 30, 190
BAND, MOST_BANDS = 27, 7
THIN, FAT = 30, 58
DECOY_LETTERS = "AEIOLNRSTDMH"
SNUFFED = {Level.CHILD: 0, Level.FAMILY: 2, Level.EXPERT: 1}


class Candle(NamedTuple):
    letter: str
    height: float
    width: float = THIN
    lit: bool = True


class Rule(NamedTuple):
    """How to read the candles, and the word's candles in that order."""

    question: str
    hint: str
    explanation: str
    candles: list[Candle]


def make(level: Level, chance: Chance) -> Puzzler:
    word, clue = pick_word(level, chance)
    rule = {Level.CHILD: _by_height, Level.FAMILY: _by_lighting, Level.EXPERT: _by_hours}[level](word, chance)
    row = first_fit(
        lambda: chance.shuffled(rule.candles + _snuffed(rule.candles, SNUFFED[level], chance)),
        lambda row: _is_well_mixed(row, word),
    )
    banded = level == Level.EXPERT
    return Puzzler(
        title=tr("The Midnight Mantelpiece"),
        kind="picture",
        level=level,
        question=rule.question,
        answers=(word,),
        hints=(
            rule.hint,
            clue,
            tr("It begins with {first}, and then comes {second}.", first=word[0], second=word[1]),
        ),
        explanation=rule.explanation,
        exact_spelling=True,
        decoys=lookalikes(word),
        figure=_mantelpiece(row, banded),
        answer_figure=_mantelpiece(rule.candles, banded),
    )


def _rising(word: str, rising: bool) -> list[Candle]:
    step = (TALLEST - SHORTEST) / (len(word) - 1)
    heights = sorted((round(SHORTEST + step * place) for place in range(len(word))), reverse=not rising)
    return [Candle(letter, height) for letter, height in zip(word, heights, strict=True)]


def _by_height(word: str, chance: Chance) -> Rule:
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


def _by_lighting(word: str, chance: Chance) -> Rule:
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


def _by_hours(word: str, chance: Chance) -> Rule:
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
        _, heights, widths = zip(*kinds, strict=True)
        return list(heights) != sorted(heights) and min(widths.count(THIN), widths.count(FAT)) >= 3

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
    return [chance.pick(burning)._replace(letter=chance.pick(DECOY_LETTERS), lit=False) for _ in range(count)]


def _is_well_mixed(row: list[Candle], word: str) -> bool:
    shown = "".join(candle.letter for candle in row)
    burning = "".join(candle.letter for candle in row if candle.lit)
    return is_polite(shown) and is_polite(burning) and word not in (burning, burning[::-1])


def _mantelpiece(row: list[Candle], banded: bool) -> Figure:
    step = min(150, 790 / (len(row) - 1))
    placed = list(zip(spread(len(row), WIDTH / 2, step), row, strict=True))
    gap = min(placed, key=lambda spot: spot[1].height)[0]
    lady = Sprite("cast/lady.png", gap, 102, 116, 174, opacity=0.4)
    marks = [mark for x, candle in placed for mark in _candle(candle, x, banded)]
    return Figure("curios/mantelpiece.jpg", (lady, *marks))


def _candle(candle: Candle, x: float, banded: bool) -> list[Mark]:
    top = FOOT - candle.height
    if banded:
        wax = [
            curio_sprite(("wax", "dark-wax")[band % 2], x, FOOT - (band + 0.5) * BAND, candle.width, BAND)
            for band in range(round(candle.height / BAND))
        ]
    else:
        wax = [curio_sprite("wax", x, top + candle.height / 2, candle.width, candle.height)]
    return [
        *([curio_sprite("candlelight", x, top + 10, 130)] if candle.lit else []),
        curio_sprite("candlestick", x, FOOT + 44, 96, 104),
        *wax,
        curio_sprite("rim" if banded else "drips", x, top + 10, candle.width * 1.3, 44),
        curio_sprite("flame" if candle.lit else "smoke", x, top - 28, 48, 64),
        label(candle.letter, x, FOOT + 46, 40),
    ]
