"""Puzzlers whose choices are pictures: where the pictures stand, and the card that is made of them.

A Little One's card has no letters, so its choices are named by their places.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.figure import WIDTH, Figure, Line, Patch, PicturedChoice, Point, Sprite, Words
from game.engine.puzzler import Level, Puzzler
from game.i18n.messages import msg, tr
from game.puzzlers.drawing import GLOW, Mark, medallion, spread

T = TypeVar("T")
LETTERS = "ABCDE"
IN_A_ROW = (
    # Translators: a choice among pictures, for a child who answers by pointing.
    msg("First picture"),
    msg("Second picture"),
    msg("Third picture"),
    msg("Fourth picture"),
)
IN_A_SQUARE = msg("Top left"), msg("Top right"), msg("Bottom left"), msg("Bottom right")


class Niche(NamedTuple):
    """A centre and a size."""

    x: float
    y: float
    width: float
    height: float


class Scenery(NamedTuple):
    """A backdrop of the `playroom` set, with its niches: `stages` for the question, and `offers`.

    `tag` is where an offer's letter hangs, from its centre.
    """

    backdrop: str
    stages: tuple[Niche, ...]
    offers: tuple[Niche, ...]
    tag: Point
    names: tuple[str, ...] = ()


_SQUARE = tuple(Niche(x, y, 228, 162) for y in (97, 283) for x in (570, 826))
_ROW = tuple(Niche(x, 290, 204, 152) for x in spread(4, WIDTH / 2, 236))
BESIDE = Scenery("beside", (Niche(206, 190, 372, 348),), _SQUARE, (-100, 56), IN_A_SQUARE)
ABOVE = Scenery("above", (Niche(480, 103, 924, 178),), _ROW, (-90, 52), IN_A_ROW)
TWO_ABOVE = ABOVE._replace(backdrop="two-above", stages=tuple(Niche(x, 103, 420, 178) for x in (228, 732)))
TWO_BESIDE = Scenery(
    "two-beside",
    (Niche(164, 190, 296, 348), Niche(492, 190, 296, 348)),
    tuple(Niche(x, y, 128, 162) for y in (97, 283) for x in (738, 882)),
    (0, 60),
)
FOUR = Scenery(
    "four", (), tuple(Niche(x, 190, 204, 290) for x in spread(4, WIDTH / 2, 236)), (0, 145), IN_A_ROW
)
FIVE = Scenery("five", (), tuple(Niche(x, 180, 176, 280) for x in spread(5, WIDTH / 2, 187)), (0, 142))


class Poser(NamedTuple):
    """One variation's part of a card. `offers` begins with the right one, and each is drawn about (0, 0).

    `solved` takes the place of `scene` when the card turns, and `shown` that of the first few offers.
    """

    scenery: Scenery
    question: str
    hints: tuple[str, ...]
    explanation: str
    scene: Sequence[Mark]
    offers: Sequence[Sequence[Mark]]
    solved: Sequence[Mark] = ()
    shown: Sequence[Sequence[Mark]] = ()


def posed(title: str, level: Level, poser: Poser, chance: Chance) -> Puzzler:
    scenery, lettered = poser.scenery, level is not Level.LITTLE_ONE
    choices = tuple(LETTERS[: len(scenery.offers)] if lettered else map(tr, scenery.names))
    order = chance.shuffled(range(len(choices)))
    right = order.index(0)

    def laid_out(offers: Sequence[Sequence[Mark]], marked: int | None) -> list[Mark]:
        marks: list[Mark] = []
        for place, niche in enumerate(scenery.offers):
            marks += moved(offers[order[place]], niche.x, niche.y)
            if place == marked:
                marks.append(outline(niche))
            x, y = niche.x + scenery.tag[0], niche.y + scenery.tag[1]
            if lettered:
                marks += medallion(choices[place], x, y, 44, marked=place == marked)

        return marks

    # It leads the eye from the question to the choices.
    arrow = [playroom_sprite("arrow", 424, 190, 52, 44)] if scenery.offers == BESIDE.offers else []
    backdrop = f"playroom/{scenery.backdrop}.jpg"
    pictured = tuple(PicturedChoice(name, *at) for name, at in zip(choices, scenery.offers, strict=True))
    shown = [*poser.shown, *poser.offers[len(poser.shown) :]]
    return Puzzler(
        title=title,
        kind="picture",
        level=level,
        question=poser.question,
        answers=(choices[right],),
        hints=poser.hints,
        explanation=poser.explanation,
        choices=choices,
        figure=Figure(backdrop, (*poser.scene, *arrow, *laid_out(poser.offers, None)), pictured=pictured),
        answer_figure=Figure(backdrop, (*(poser.solved or poser.scene), *arrow, *laid_out(shown, right))),
    )


def crossed(first: tuple[T, T], second: tuple[T, T], third: tuple[T, T]) -> list[tuple[T, T, T]]:
    """Four offers from three pairs of a right and a wrong feature, the wholly right one first.

    Every feature is in just half of them, so that counting them up reveals nothing.
    """
    return [(first[a], second[b], third[a ^ b]) for a in (0, 1) for b in (0, 1)]


def playroom_sprite(
    name: str, x: float, y: float, width: float, height: float = 0, turn: float = 0
) -> Sprite:
    """From the `playroom` set. It is square unless it is given a height."""
    return Sprite(f"playroom/{name}.png", x, y, width, height or width, turn)


def query(x: float, y: float, width: float = 64) -> list[Mark]:
    """The seal that stands where the answer belongs."""
    return medallion("?", x, y, width, marked=True)


def staged(marks: Iterable[Mark], scenery: Scenery, scale: float = 1, stage: int = 0) -> list[Mark]:
    niche = scenery.stages[stage]
    return moved(marks, niche.x, niche.y, scale)


def moved(marks: Iterable[Mark], x: float, y: float, scale: float = 1) -> list[Mark]:
    """What was drawn about (0, 0), enlarged and set down at (x, y)."""

    def one(mark: Mark) -> Mark:
        if isinstance(mark, Line | Patch):
            return replace(mark, points=tuple((x + a * scale, y + b * scale) for a, b in mark.points))
        if isinstance(mark, Words):
            mark = replace(mark, size=mark.size * scale)
        width, height = mark.width * scale, mark.height * scale
        return replace(mark, x=x + mark.x * scale, y=y + mark.y * scale, width=width, height=height)

    return [one(mark) for mark in marks]


def corners(niche: Niche) -> tuple[Point, ...]:
    x, y, width, height = niche
    return tuple((x + a * width / 2, y + b * height / 2) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1)))


def outline(niche: Niche) -> Line:
    """It points out something in an answer's figure."""
    points = corners(niche)
    return Line((*points, points[0]), GLOW, 5)
