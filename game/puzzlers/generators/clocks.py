"""Clocks seen in a looking-glass. A time is a count of minutes after twelve."""

from dataclasses import dataclass, replace

from game.engine.chance import Chance
from game.engine.figure import WIDTH, Figure, PicturedChoice
from game.engine.puzzler import Level, Puzzler
from game.i18n.grammar import sentences
from game.i18n.messages import msg, tr, tr_in, tr_n
from game.puzzlers.dealer import AS_WRITTEN
from game.puzzlers.drawing import CREAM, Mark, curio_sprite, label, medal
from game.puzzlers.generators.choosing import first_fit
from game.puzzlers.generators.mistakes import decoys_from

ROUND = 12 * 60
GLASS_Y = 182
ORNAMENTS = (curio_sprite("cat", 190, 282, 150), curio_sprite("owl", 770, 282, 150))
TITLE = msg("Through the Looking-Glass")
FAST = (
    # Translators: `minutes` is 5, 10, 15, 20 or 25.
    msg(
        "You glimpse the hall clock in a mirror. {host} keeps it {minutes} minutes fast.\n"
        "What is the right time?"
    ),
    msg("The clock itself says {time}. Now take off its error."),
    msg("That is {minutes} minutes fast, so the time is {right}."),
)
SLOW = (
    # Translators: `minutes` is 5, 10, 15, 20 or 25.
    msg(
        "You glimpse the hall clock in a mirror. {host} keeps it {minutes} minutes slow.\n"
        "What is the right time?"
    ),
    msg("The clock itself says {time}. Now add its error."),
    msg("That is {minutes} minutes slow, so the time is {right}."),
)
"""For a clock that is wrong: the question, the last Hint, and the end of the explanation."""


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

    def in_glass(self, x: float) -> list[Mark]:
        return [curio_sprite("looking-glass", x, GLASS_Y, 340), *self.marks(x, GLASS_Y, 250, mirrored=True)]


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
    if time % 60:
        return tr(
            "On the real clock, the short hand is between {hour} and {next}.",
            hour=hour,
            next=_hour(time + 60),
        )
    return tr("On the real clock, the short hand is on {hour}.", hour=hour)


def _ways_to_say(time: int) -> tuple[str, ...]:
    """For a time that is not on the hour. Only the first is shown: the rest are English for the judge."""
    hour, minute = _hour(time), time % 60
    figures = [f"{h}{mark}{minute:02}" for h in (hour, hour + 12, hour % 12) for mark in (":", ".", "")]
    count, links, near = (
        (minute, ("past", "after"), hour) if minute <= 30 else (60 - minute, ("to", "till"), _hour(time + 60))
    )
    # not a message
    amounts = [f"{count}", f"{count} minutes", *{15: ["quarter"], 30: ["half"]}.get(count, [])]
    spoken = [f"{amount} {link} {near}" for amount in amounts for link in links]
    idioms = {5: [f"{hour} oh 5"], 30: [f"half {hour}"]}  # not a message
    spoken += idioms.get(minute, [])
    halves = [f"{said} {half}" for said in figures[:2] for half in ("am", "pm")]
    return tuple(dict.fromkeys(figures + spoken + halves))


def _ways_to_say_minutes(length: int) -> tuple[str, ...]:
    """Only the first is shown: the rest are English for the judge."""
    hours, minutes = divmod(length, 60)
    # not a message
    units = [("hours", "minutes"), ("hours and", "minutes"), ("hours", ""), ("h", "m"), ("hr", "min")]
    in_hours = [f"{hours} {long} {minutes} {short}".strip() for long, short in units]
    # not a message
    typed = f"{length}", f"{length} min", *([*in_hours, _written(length)] if hours else [])
    return tr_n("{count} minute", "{count} minutes", length), *typed


def _parlour(*marks: Mark, pictured: tuple[PicturedChoice, ...] = ()) -> Figure:
    return Figure("curios/parlour.jpg", marks, pictured=pictured)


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
    choices = tuple(tr("Clock {letter}", letter=letter) for letter in "ABCD")
    pictured = tuple(
        PicturedChoice(choice, x - 25, y, 226, 168) for choice, (x, y) in zip(choices, spots, strict=True)
    )
    return Puzzler(
        title=tr(TITLE),
        kind="picture",
        level=Level.CHILD,
        question=tr("The mirror shows one of these four clocks, back to front.\nWhich one is it?"),
        answers=(choices[right],),
        hints=(
            tr("A mirror swaps left and right. Top and bottom stay put."),
            tr(
                "In the mirror, the long hand points at a back-to-front {number}.",
                number=time % 60 // 5 or 12,
            ),
            _short_hand(time),
        ),
        explanation=tr(
            "A mirror swaps left and right, so {time} looks like {mirrored}.",
            time=_written(time),
            mirrored=_written(-time),
        ),
        choices=choices,
        figure=_parlour(*marks, pictured=pictured),
        answer_figure=_parlour(curio_sprite("glow", *spots[right], 194), *marks),
    )


def _what_time(chance: Chance) -> Puzzler:
    time = _any_time(chance)
    error = chance.pick([error for error in range(-25, 30, 5) if error and (time - error) % 60])
    times = {"time": _written(time), "mirrored": _written(-time), "right": _written(time - error)}
    question, hint, correction = (
        tr(message, host=AS_WRITTEN, minutes=abs(error), **times) for message in (FAST if error > 0 else SLOW)
    )
    clock, answers = ClockFace(time, "roman-dial"), _ways_to_say(time - error)
    # The error is put right the wrong way, the mirror is forgotten, or the hour is misread.
    mistakes = time + error, -time - error, time - error + 60, time
    return Puzzler(
        title=tr(TITLE),
        kind="picture",
        level=Level.FAMILY,
        question=question,
        answers=answers,
        decoys=decoys_from(map(_written, mistakes), answers),
        hints=(tr("In a mirror the hours run the other way round the dial."), _short_hand(time), hint),
        explanation=sentences(
            tr("What looks like {mirrored} in the mirror is {time} on the clock.", **times), correction
        ),
        figure=_parlour(*clock.in_glass(WIDTH / 2), *ORNAMENTS),
        answer_figure=_parlour(*clock.in_glass(290), *clock.marks(680, GLASS_Y, 250)),
    )


def _wrong_naps(start: int, nap: int) -> list[int]:
    """The long hands are read clockwise, an hour is misread, or a long hand is one mark out."""
    began, ended = (time - time % 60 + -time % 60 for time in (start, start + nap))
    naps = ended - began, nap + 60 if nap < 90 else nap - 60, nap + 5, nap - 5
    return [wrong for wrong in naps if wrong > 0]


def _how_long(chance: Chance) -> Puzzler:
    start = _any_time(chance)
    nap = chance.pick([nap for nap in range(35, 180, 5) if nap % 60 and _is_clear(start + nap)])
    clocks = [ClockFace(time, "bare-dial", 30 * (1 + chance.below(11))) for time in (start, start + nap)]
    answers = _ways_to_say_minutes(nap)
    seen: list[Mark] = []
    righted: list[Mark] = []
    captions = tr_in("a nap", "Before"), tr_in("a nap", "After")
    for clock, x, caption, caption_x in zip(clocks, (300, 660), captions, (74, 886), strict=True):
        heading = label(caption, caption_x, GLASS_Y, 32, CREAM, 110)
        seen += [*clock.in_glass(x), heading]
        righted += [*replace(clock, dial="dial", askew=0).marks(x, GLASS_Y, 280), heading]
    return Puzzler(
        title=tr(TITLE),
        kind="picture",
        level=Level.EXPERT,
        question=tr(
            "You see {host}’s watch in a mirror, askew, before and after a nap.\n"
            "The star marks twelve. How many minutes did the nap last?",
            host=AS_WRITTEN,
        ),
        answers=answers,
        decoys=decoys_from((_ways_to_say_minutes(wrong)[0] for wrong in _wrong_naps(start, nap)), answers),
        hints=(
            tr("Start from the star each time, and count the hours anticlockwise."),
            tr_n(
                "The nap began at about {count} o’clock.",
                "The nap began at about {count} o’clock.",
                _hour(start + 30),
            ),
            tr(
                "It lasted more than {least} minutes, but less than {most}.",
                least=nap // 30 * 30 - 10,
                most=nap // 30 * 30 + 40,
            ),
        ),
        explanation=tr(
            "Read anticlockwise from the star, the watch says {before} and then {after}, "
            "which is {minutes} minutes later.",
            before=_written(start),
            after=_written(start + nap),
            minutes=nap,
        ),
        figure=_parlour(*seen),
        answer_figure=_parlour(*righted),
    )
