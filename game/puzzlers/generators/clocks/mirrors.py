"""Clocks seen in a looking-glass."""

from dataclasses import replace

from game.engine.chance import Chance
from game.engine.figure import WIDTH
from game.engine.puzzler import Level, Puzzler
from game.i18n.grammar import sentences
from game.i18n.messages import msg, tr, tr_in, tr_n
from game.puzzlers.dealer import AS_WRITTEN
from game.puzzlers.drawing import CREAM, Mark, label
from game.puzzlers.generators.choosing import first_fit
from game.puzzlers.generators.clocks.faces import (
    GLASS_Y,
    ORNAMENTS,
    ROUND,
    ClockFace,
    any_time,
    hour_of,
    is_clear,
    parlour,
    pick_a_clock,
    time_decoys,
    written,
)
from game.puzzlers.generators.mistakes import decoys_from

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


def which_clock(level: Level, chance: Chance) -> Puzzler:
    time = any_time(chance, 15)
    other = first_fit(
        lambda: any_time(chance, 15), lambda other: hour_of(other) not in (hour_of(time), hour_of(-time))
    )
    times = chance.shuffled([time, ROUND - time, other, ROUND - other])
    right = times.index(time)
    choices, figure, answer_figure = pick_a_clock(times, right, ClockFace(time, "dial").in_glass(230))
    return Puzzler(
        title=tr(TITLE),
        kind="picture",
        level=level,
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
            time=written(time),
            mirrored=written(-time),
        ),
        choices=choices,
        figure=figure,
        answer_figure=answer_figure,
    )


def _short_hand(time: int) -> str:
    hour = hour_of(time)
    if time % 60:
        return tr(
            "On the real clock, the short hand is between {hour} and {next}.",
            hour=hour,
            next=hour_of(time + 60),
        )
    return tr("On the real clock, the short hand is on {hour}.", hour=hour)


def what_time(level: Level, chance: Chance) -> Puzzler:
    time = any_time(chance)
    error = chance.pick([error for error in range(-25, 30, 5) if error and (time - error) % 60])
    times = {"time": written(time), "mirrored": written(-time), "right": written(time - error)}
    question, hint, correction = (
        tr(message, host=AS_WRITTEN, minutes=abs(error), **times) for message in (FAST if error > 0 else SLOW)
    )
    clock = ClockFace(time, "roman-dial")
    # The error is put right the wrong way, the mirror is forgotten, or the hour is misread.
    mistakes = time + error, -time - error, time - error + 60, time
    return Puzzler(
        title=tr(TITLE),
        kind="picture",
        level=level,
        question=question,
        answers=(written(time - error),),
        decoys=time_decoys(time - error, mistakes),
        hints=(tr("In a mirror the hours run the other way round the dial."), _short_hand(time), hint),
        explanation=sentences(
            tr("What looks like {mirrored} in the mirror is {time} on the clock.", **times), correction
        ),
        figure=parlour(*clock.in_glass(WIDTH / 2), *ORNAMENTS),
        answer_figure=parlour(*clock.in_glass(290), *clock.marks(680, GLASS_Y, 250)),
    )


def how_long(level: Level, chance: Chance) -> Puzzler:
    start = any_time(chance)
    nap = chance.pick([nap for nap in range(35, 180, 5) if nap % 60 and is_clear(start + nap)])
    clocks = [ClockFace(time, "bare-dial", 30 * (1 + chance.below(11))) for time in (start, start + nap)]
    answers = (_minutes(nap),)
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
        level=level,
        question=tr(
            "You see {host}’s watch in a mirror, askew, before and after a nap.\n"
            "The star marks twelve. How many minutes did the nap last?",
            host=AS_WRITTEN,
        ),
        answers=answers,
        decoys=decoys_from(map(_minutes, _wrong_naps(start, nap)), answers),
        hints=(
            tr("Start from the star each time, and count the hours anticlockwise."),
            tr_n(
                "The nap began at about {count} o’clock.",
                "The nap began at about {count} o’clock.",
                hour_of(start + 30),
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
            before=written(start),
            after=written(start + nap),
            minutes=nap,
        ),
        figure=parlour(*seen),
        answer_figure=parlour(*righted),
    )


def _wrong_naps(start: int, nap: int) -> list[int]:
    """The long hands are read clockwise, an hour is misread, or a long hand is one mark out."""
    began, ended = (time - time % 60 + -time % 60 for time in (start, start + nap))
    naps = ended - began, nap + 60 if nap < 90 else nap - 60, nap + 5, nap - 5
    return [wrong for wrong in naps if wrong > 0]


def _minutes(length: int) -> str:
    return tr_n("{count} minute", "{count} minutes", length)
