"""Clocks seen in a looking-glass. A time is a count of minutes after twelve."""

from dataclasses import dataclass, replace

from game.engine.chance import Chance
from game.engine.figure import WIDTH, Figure, PicturedChoice
from game.engine.puzzler import Level, Puzzler
from game.puzzlers.generators.curios import CREAM, Mark, backdrop, curio, first_fit, label, medal

ROUND = 12 * 60
GLASS_Y = 182
ORNAMENTS = (curio("cat", 190, 282, 150), curio("owl", 770, 282, 150))
TITLE = "Through the Looking-Glass"


@dataclass(frozen=True)
class ClockFace:
    """`askew` is how far its twelve is seen to be turned from the top, in degrees."""

    time: int
    dial: str
    askew: float = 0

    def marks(self, x: float, y: float, size: float, mirrored: bool = False) -> list[Mark]:
        way = -1 if mirrored else 1
        return [
            curio(self.dial, x, y, size, turn=self.askew, mirrored=mirrored),
            curio("hour-hand", x, y, size / 5, size, self.askew + way * self.time / 2),
            curio("minute-hand", x, y, size / 5, size, self.askew + way * (self.time % 60) * 6),
        ]

    def in_glass(self, x: float) -> list[Mark]:
        return [curio("looking-glass", x, GLASS_Y, 340), *self.marks(x, GLASS_Y, 250, mirrored=True)]


def make(level: Level, chance: Chance) -> Puzzler:
    return {Level.CHILD: _which_clock, Level.FAMILY: _what_time, Level.EXPERT: _how_long}[level](chance)


def _any_time(chance: Chance, step: int = 5) -> int:
    """Never one whose hands lie on top of each other, nor one that a mirror leaves alone."""
    return first_fit(lambda: chance.below(ROUND // step) * step, _is_clear)


def _is_clear(time: int) -> bool:
    return 20 <= time * 5.5 % 360 <= 340 and time % 360 != 0


def _written(time: int) -> str:
    return f"{_hour(time)}:{time % 60:02}"


def _hour(time: int) -> int:
    return time // 60 % 12 or 12


def _short_hand(time: int) -> str:
    hour = _hour(time)
    where = f"between {hour} and {_hour(time + 60)}" if time % 60 else f"on {hour}"
    return f"On the real clock, the short hand is {where}."


def _ways_to_say(time: int) -> tuple[str, ...]:
    """For a time that is not on the hour."""
    hour, minute = _hour(time), time % 60
    figures = [f"{h}{mark}{minute:02}" for h in (hour, hour + 12, hour % 12) for mark in (":", ".", "")]
    count, links, near = (
        (minute, ("past", "after"), hour) if minute <= 30 else (60 - minute, ("to", "till"), _hour(time + 60))
    )
    amounts = [f"{count}", f"{count} minutes", *{15: ["quarter"], 30: ["half"]}.get(count, [])]
    spoken = [f"{amount} {link} {near}" for amount in amounts for link in links]
    spoken += {5: [f"{hour} oh 5"], 30: [f"half {hour}"]}.get(minute, [])
    halves = [f"{said} {half}" for said in figures[:2] for half in ("am", "pm")]
    return tuple(dict.fromkeys(figures + spoken + halves))


def _parlour(*marks: Mark, pictured: tuple[PicturedChoice, ...] = ()) -> Figure:
    return Figure(backdrop("parlour"), marks, pictured=pictured)


def _which_clock(chance: Chance) -> Puzzler:
    time = _any_time(chance, 15)
    other = first_fit(
        lambda: _any_time(chance, 15), lambda other: _hour(other) not in (_hour(time), _hour(-time))
    )
    times = chance.shuffled([time, ROUND - time, other, ROUND - other])
    right = times.index(time)
    spots = [(590 + place % 2 * 250, 98 + place // 2 * 172) for place in range(4)]
    marks = ClockFace(time, "dial").in_glass(230)
    for shown, letter, (x, y) in zip(times, "ABCD", spots, strict=True):
        marks += ClockFace(shown, "dial").marks(x, y, 166) + medal(letter, x - 110, y)
    choices = tuple(f"Clock {letter}" for letter in "ABCD")
    pictured = tuple(
        PicturedChoice(choice, x - 25, y, 226, 168) for choice, (x, y) in zip(choices, spots, strict=True)
    )
    return Puzzler(
        title=TITLE,
        kind="picture",
        level=Level.CHILD,
        question="The mirror shows one of these four clocks, back to front.\nWhich one is it?",
        answers=(choices[right],),
        hints=(
            "A mirror swaps left and right. Top and bottom stay put.",
            f"In the mirror, the long hand points at a back-to-front {time % 60 // 5 or 12}.",
            _short_hand(time),
        ),
        explanation=f"A mirror swaps left and right, so {_written(time)} looks like {_written(-time)}.",
        choices=choices,
        figure=_parlour(*marks, pictured=pictured),
        answer_figure=_parlour(curio("glow", *spots[right], 194), *marks),
    )


def _what_time(chance: Chance) -> Puzzler:
    time = _any_time(chance)
    error = chance.pick([error for error in range(-25, 30, 5) if error and (time - error) % 60])
    fault = f"{abs(error)} minutes {'fast' if error > 0 else 'slow'}"
    clock = ClockFace(time, "roman-dial")
    return Puzzler(
        title=TITLE,
        kind="picture",
        level=Level.FAMILY,
        question=f"You glimpse the hall clock in a mirror. Stauf keeps it {fault}.\nWhat is the right time?",
        answers=_ways_to_say(time - error),
        hints=(
            "In a mirror the hours run the other way round the dial.",
            _short_hand(time),
            f"The clock itself says {_written(time)}. Now {'take off' if error > 0 else 'add'} its error.",
        ),
        explanation=f"What looks like {_written(-time)} in the mirror is {_written(time)} on the clock. "
        f"That is {fault}, so the time is {_written(time - error)}.",
        figure=_parlour(*clock.in_glass(WIDTH / 2), *ORNAMENTS),
        answer_figure=_parlour(*clock.in_glass(290), *clock.marks(680, GLASS_Y, 250)),
    )


def _how_long(chance: Chance) -> Puzzler:
    start = _any_time(chance)
    nap = chance.pick([nap for nap in range(35, 180, 5) if nap % 60 and _is_clear(start + nap)])
    clocks = [ClockFace(time, "bare-dial", 30 * (1 + chance.below(11))) for time in (start, start + nap)]
    seen: list[Mark] = []
    righted: list[Mark] = []
    for clock, x, caption, caption_x in zip(clocks, (300, 660), ("Before", "After"), (74, 886), strict=True):
        heading = label(caption, caption_x, GLASS_Y, 32, CREAM, 110)
        seen += [*clock.in_glass(x), heading]
        righted += [*replace(clock, dial="dial", askew=0).marks(x, GLASS_Y, 280), heading]
    hours, minutes = divmod(nap, 60)
    units = [("hours", "minutes"), ("hours and", "minutes"), ("hours", ""), ("h", "m"), ("hr", "min")]
    in_hours = [f"{hours} {long} {minutes} {short}".strip() for long, short in units]
    return Puzzler(
        title=TITLE,
        kind="picture",
        level=Level.EXPERT,
        question="You see Stauf’s watch in a mirror, askew, before and after a nap.\n"
        "The star marks twelve. How many minutes did the nap last?",
        answers=(f"{nap} minutes", f"{nap}", f"{nap} min", *([*in_hours, _written(nap)] if hours else [])),
        hints=(
            "Start from the star each time, and count the hours anticlockwise.",
            f"The nap began at about {_hour(start + 30)} o’clock.",
            f"It lasted more than {nap // 30 * 30 - 10} minutes, but less than {nap // 30 * 30 + 40}.",
        ),
        explanation=f"Read anticlockwise from the star, the watch says {_written(start)} and then "
        f"{_written(start + nap)}, which is {nap} minutes later.",
        figure=_parlour(*seen),
        answer_figure=_parlour(*righted),
    )
