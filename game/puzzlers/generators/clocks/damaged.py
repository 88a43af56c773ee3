"""Clocks that have lost a hand, their numbers or their footing."""

from game.engine.chance import Chance
from game.engine.figure import WIDTH
from game.engine.puzzler import Level, Puzzler
from game.i18n.messages import tr
from game.puzzlers.generators.choosing import between, first_fit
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

MIDDLE = WIDTH / 2, GLASS_Y + 6, 330
"""The place and size of a clock that stands alone."""


def fallen_clock(level: Level, chance: Chance) -> Puzzler:
    time, turn = any_time(chance, 30), chance.pick((90, 180, 270))
    # It is read as it lies, or its hour or its minutes are misread.
    as_it_lies = (time // 60 * 60 + turn * 2 + (time + turn // 6) % 60) % ROUND
    others = dict.fromkeys(
        other % ROUND for other in (as_it_lies, time + turn * 2, time + 30, time - 60, time + 120)
    )
    times = chance.shuffled([time, *[other for other in others if is_clear(other)][:3]])
    fallen = ClockFace(time, "bare-dial", turn).marks(230, GLASS_Y + 6, 300)
    choices, figure, answer_figure = pick_a_clock(times, times.index(time), fallen)
    return Puzzler(
        title=tr("The Clock That Fell Over"),
        kind="picture",
        level=level,
        question=tr(
            "The big clock has rolled over! Its star should be at the top.\n"
            "Which small clock shows the same time?"
        ),
        answers=(choices[times.index(time)],),
        hints=(
            tr("Tip your head until the star is at the top."),
            tr("The star stands for 12. Count round from it to the short hand."),
        ),
        explanation=tr("With its star at the top, the big clock says {time}.", time=written(time)),
        choices=choices,
        figure=figure,
        answer_figure=answer_figure,
    )


def lost_hand(level: Level, chance: Chance) -> Puzzler:
    time = chance.below(12) * 60 + chance.pick((0, 30, 30))
    first = time - 30 * chance.below(4)
    clock = ClockFace(time, "dial")
    dial, short_hand, long_hand = clock.marks(*MIDDLE)
    if time % 60:
        why = tr(
            "The short hand is halfway from {hour} to {next}, so it is {time}.",
            hour=hour_of(time),
            next=hour_of(time + 60),
            time=written(time),
        )
    else:
        why = tr(
            "The short hand is right on {hour}, so it is {time}.", hour=hour_of(time), time=written(time)
        )
    return Puzzler(
        title=tr("The Lost Hand"),
        kind="picture",
        level=level,
        question=tr(
            "A crow has flown off with the long hand. Only the short hand is left.\nWhat time is it?"
        ),
        answers=(written(time),),
        hints=(
            tr("The short hand creeps from each number to the next in an hour."),
            tr("Is it right on a number, or has it gone halfway to the next?"),
        ),
        explanation=why,
        choices=tuple(written(first + 30 * step) for step in range(4)),
        figure=parlour(dial, short_hand, *ORNAMENTS),
        answer_figure=parlour(dial, short_hand, long_hand, *ORNAMENTS),
    )


def no_numbers(level: Level, chance: Chance) -> Puzzler:
    time = first_fit(lambda: any_time(chance, 15), lambda time: time % 60 > 0)
    clock = ClockFace(time, "blank-dial", 30 * between(chance, 1, 11))
    minutes = time % 60
    return Puzzler(
        title=tr("Which Way Up?"),
        kind="picture",
        level=level,
        question=tr(
            "This clock has rolled round. It says quarter past, half past or quarter to.\n"
            "The red line shows where the short hand points. What time does it say?"
        ),
        answers=(written(time),),
        hints=(
            tr("How far the short hand is between its marks tells you the minutes."),
            tr("The long hand points at the {number}. Now find the top.", number=minutes // 5),
        ),
        explanation=tr(
            "The short hand shows that it is {minutes} minutes past, so the long hand is on the {number}. "
            "Counting from there, it is {time}.",
            minutes=minutes,
            number=minutes // 5,
            time=written(time),
        ),
        # The hour is misread, or the short hand's share is measured from the wrong mark.
        decoys=time_decoys(time, (time + 60, time + 390, time - 60)),
        figure=parlour(*clock.marks(*MIDDLE), clock.pointer(*MIDDLE), *ORNAMENTS),
        answer_figure=parlour(
            *clock.marks(290, GLASS_Y, 300), *ClockFace(time, "dial").marks(670, GLASS_Y, 300)
        ),
    )
