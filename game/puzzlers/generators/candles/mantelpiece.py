"""A row of candles, its picture, and the card that asks for its word."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.engine.figure import WIDTH, Figure, Line, PicturedChoice, Sprite
from game.engine.puzzler import Level, Puzzler
from game.i18n.messages import tr
from game.puzzlers.drawing import CREAM, Mark, curio_sprite, label, spread
from game.puzzlers.generators.mistakes import lookalikes
from game.puzzlers.generators.vocabulary import is_polite

FOOT = 264
SHORTEST, TALLEST = 30, 190
BAND, MOST_BANDS = 27, 7
THIN, FAT = 30, 58


class Candle(NamedTuple):
    letter: str
    height: float
    width: float = THIN
    top: str = "flame"
    """Or "smoke", or nothing on one that has yet to be lit."""


def word_card(
    level: Level,
    word: str,
    clue: str,
    *,
    title: str,
    question: str,
    hint: str,
    explanation: str,
    row: Sequence[Candle],
    read: Sequence[Candle],
    banded: bool = False,
) -> Puzzler:
    """`row` is shown, and then `read` when the card turns."""
    return Puzzler(
        title=title,
        kind="picture",
        level=level,
        question=question,
        answers=(word,),
        hints=(
            hint,
            clue,
            tr("It begins with {first}, and then comes {second}.", first=word[0], second=word[1]),
        ),
        explanation=explanation,
        exact_spelling=True,
        decoys=lookalikes(word),
        figure=mantelpiece(row, banded),
        answer_figure=mantelpiece(read, banded),
    )


def heights(count: int) -> list[int]:
    """As far apart as can be, from the shortest up."""
    return [round(SHORTEST + (TALLEST - SHORTEST) * place / (count - 1)) for place in range(count)]


def letters(row: Iterable[Candle]) -> str:
    return "".join(candle.letter for candle in row)


def is_well_mixed(row: Sequence[Candle], word: str) -> bool:
    burning = letters(candle for candle in row if candle.top != "smoke")
    return (
        is_polite(letters(row)) and is_polite(burning) and word not in burning and word not in burning[::-1]
    )


def places(count: int) -> list[float]:
    return spread(count, WIDTH / 2, min(150, 790 / (count - 1)))


def mantelpiece(
    row: Sequence[Candle], banded: bool = False, *more: Mark, pictured: tuple[PicturedChoice, ...] = ()
) -> Figure:
    placed = list(zip(places(len(row)), row, strict=True))
    gap = min(placed, key=lambda spot: spot[1].height)[0]
    lady = Sprite("cast/lady.png", gap, 102, 116, 174, opacity=0.4)
    marks = [mark for x, candle in placed for mark in _candle(candle, x, banded)]
    return Figure("curios/mantelpiece.jpg", (lady, *marks, *more), pictured=pictured)


def _candle(candle: Candle, x: float, banded: bool) -> list[Mark]:
    stick = curio_sprite("candlestick", x, FOOT + 44, 96, 104)
    letter = label(candle.letter, x, FOOT + 46, 40)
    if not candle.height:
        return [stick, letter]
    top = FOOT - candle.height
    if banded:
        wax = [
            curio_sprite(("wax", "dark-wax")[band % 2], x, FOOT - (band + 0.5) * BAND, candle.width, BAND)
            for band in range(round(candle.height / BAND))
        ]
    else:
        wax = [curio_sprite("wax", x, top + candle.height / 2, candle.width, candle.height)]
    return [
        *([curio_sprite("candlelight", x, top + 10, 130)] if candle.top == "flame" else []),
        stick,
        *wax,
        curio_sprite("rim" if banded else "drips", x, top + 10, candle.width * 1.3, 44),
        curio_sprite(candle.top, x, top - 28, 48, 64)
        if candle.top
        else Line(((x, top), (x, top - 12)), CREAM, 3),
        letter,
    ]
