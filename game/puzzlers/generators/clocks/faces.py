"""Clock faces and their pictures. A time is a count of minutes after twelve."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import cos, radians, sin

from game.engine.chance import Chance
from game.engine.figure import Figure, Line, PicturedChoice
from game.i18n.messages import tr, tr_in
from game.puzzlers.drawing import CRIMSON, Mark, curio_sprite, medal
from game.puzzlers.generators.choosing import first_fit
from game.puzzlers.generators.mistakes import decoys_from

ROUND = 12 * 60
GLASS_Y = 182
ORNAMENTS = (curio_sprite("cat", 190, 282, 150), curio_sprite("owl", 770, 282, 150))


@dataclass(frozen=True)
class ClockFace:
    """`askew` is how far its twelve is seen to be turned from the top, in degrees."""

    time: int
    dial: str
    askew: float = 0

    def marks(self, x: float, y: float, size: float, mirrored: bool = False) -> list[Mark]:
        way = -1 if mirrored else 1
        return [
            curio_sprite(self.dial, x, y, size, turn=self.askew, mirrored=mirrored),
            curio_sprite("hour-hand", x, y, size / 5, size, self.askew + way * self.time / 2),
            curio_sprite("minute-hand", x, y, size / 5, size, self.askew + way * (self.time % 60) * 6),
        ]

    def pointer(self, x: float, y: float, size: float) -> Line:
        """A fine line from the short hand to the rim, so that it can be read closely."""
        angle = radians(self.askew + self.time / 2)
        return Line(
            tuple((x + sin(angle) * size * reach, y - cos(angle) * size * reach) for reach in (0.24, 0.44)),
            CRIMSON,
            2,
        )

    def in_glass(self, x: float) -> list[Mark]:
        return [curio_sprite("looking-glass", x, GLASS_Y, 340), *self.marks(x, GLASS_Y, 250, mirrored=True)]


def any_time(chance: Chance, step: int = 5) -> int:
    """Never one whose hands lie on top of each other, nor one that a mirror leaves alone."""
    return first_fit(lambda: chance.below(ROUND // step) * step, is_clear)


def is_clear(time: int) -> bool:
    return 20 <= time * 5.5 % 360 <= 340 and time % 360 != 0


def written(time: int) -> str:
    minutes = f"{time % 60:02}"
    # Translators: what a clock's hands say, such as “3:05”. Your language's judge must take it for a time.
    return tr_in("on a clock's face", "{hour}:{minutes}", hour=hour_of(time), minutes=minutes)


def hour_of(time: int) -> int:
    return time // 60 % 12 or 12


def parlour(*marks: Mark, pictured: tuple[PicturedChoice, ...] = ()) -> Figure:
    return Figure("curios/parlour.jpg", marks, pictured=pictured)


def time_decoys(time: int, mistakes: Iterable[int]) -> tuple[str, ...]:
    return decoys_from(map(written, mistakes), [written(time)])


def pick_a_clock(
    times: Sequence[int], right: int, beside: Sequence[Mark]
) -> tuple[tuple[str, ...], Figure, Figure]:
    """The choices and both figures, for four lettered clocks on the right of the picture."""
    spots = [(590 + place % 2 * 250, 98 + place // 2 * 172) for place in range(4)]
    marks = list(beside)
    for shown, letter, (x, y) in zip(times, "ABCD", spots, strict=True):
        marks += ClockFace(shown, "dial").marks(x, y, 166) + medal(letter, x - 110, y)
    choices = tuple(tr("Clock {letter}", letter=letter) for letter in "ABCD")
    pictured = tuple(
        PicturedChoice(choice, x - 25, y, 226, 168) for choice, (x, y) in zip(choices, spots, strict=True)
    )
    return (
        choices,
        parlour(*marks, pictured=pictured),
        parlour(curio_sprite("glow", *spots[right], 194), *marks),
    )
