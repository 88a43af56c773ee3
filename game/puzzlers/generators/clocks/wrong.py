"""Clocks that are fast, slow or stopped, from which the right time can still be found."""

from collections.abc import Sequence
from itertools import permutations

from game.engine.chance import Chance
from game.engine.figure import WIDTH, Figure
from game.engine.puzzler import Level, Puzzler
from game.i18n.grammar import listed, sentences
from game.i18n.messages import tr
from game.puzzlers.drawing import Mark, curio_sprite, spread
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
    time_decoys,
    written,
)


def _row(times: Sequence[int], shining: Sequence[int] = ()) -> Figure:
    marks: list[Mark] = []
    for time, x in zip(times, spread(len(times), WIDTH / 2, 228), strict=True):
        marks += [curio_sprite("glow", x, GLASS_Y, 250)] * (time in shining)
        marks += ClockFace(time, "dial").marks(x, GLASS_Y, 216)
    return parlour(*marks)


def _all_readable(times: Sequence[int]) -> bool:
    return len({time % ROUND for time in times}) == len(times) and all(map(is_clear, times))


def two_have_stopped(level: Level, chance: Chance) -> Puzzler:
    fast, slow = (5 * steps for steps in chance.shuffled(range(1, 6))[:2])

    def draw() -> list[int]:
        time = any_time(chance)
        return [time + fast, time - slow, *(time + 5 * between(chance, -14, 14) for _ in range(2))]

    def has_one_pair(times: list[int]) -> bool:
        return _all_readable(times) and sum(a - b == fast + slow for a, b in permutations(times, 2)) == 1

    ahead, behind, *stopped = times = first_fit(draw, has_one_pair)
    time, row = ahead - fast, chance.shuffled(times)
    return Puzzler(
        title=tr("Two Have Stopped"),
        kind="picture",
        level=level,
        # Translators: `fast` and `slow` are 5, 10, 15, 20 or 25.
        question=tr(
            "One clock is {fast} minutes fast, and one is {slow} minutes slow.\n"
            "The others have stopped. What is the right time?",
            fast=fast,
            slow=slow,
        ),
        answers=(written(time),),
        hints=(
            tr("How far apart must the fast clock and the slow clock be?"),
            tr("Look for a pair of clocks that are {minutes} minutes apart.", minutes=fast + slow),
        ),
        explanation=tr(
            "Only {behind} and {ahead} are {minutes} minutes apart. "
            "They are the slow and the fast one, so it is {time}.",
            behind=written(behind),
            ahead=written(ahead),
            minutes=fast + slow,
            time=written(time),
        ),
        # The errors are swapped or put right the wrong way, or a stopped clock is trusted.
        decoys=time_decoys(time, (ahead - slow, ahead + fast, stopped[0] - fast, behind - slow)),
        figure=_row(row),
        answer_figure=_row(row, (ahead, behind)),
    )


def gaining(level: Level, chance: Chance) -> Puzzler:
    def draw() -> tuple[int, int, int]:
        return 30 * chance.below(24), between(chance, 3, 7), chance.pick((-20, -15, -10, 10, 15, 20))

    def is_fair(drawn: tuple[int, int, int]) -> bool:
        """It has drifted so far that its own hours would mislead."""
        start, hours, drift = drawn
        return abs(hours * drift) >= 60 and is_clear(start + hours * (60 + drift))

    start, hours, drift = first_fit(draw, is_fair)
    time, shown = start + 60 * hours, start + hours * (60 + drift)
    if drift > 0:
        # Translators: `minutes` is 10, 15 or 20.
        fault = tr(
            "A few hours ago, at {start}, this clock was right.\n"
            "It gains {minutes} minutes in every real hour.",
            start=written(start),
            minutes=drift,
        )
    else:
        # Translators: `minutes` is 10, 15 or 20.
        fault = tr(
            "A few hours ago, at {start}, this clock was right.\n"
            "It loses {minutes} minutes in every real hour.",
            start=written(start),
            minutes=-drift,
        )
    clock = ClockFace(shown, "dial")
    return Puzzler(
        title=tr("A Mind of Its Own"),
        kind="picture",
        level=level,
        question=sentences(fault, tr("What is the right time now?")),
        answers=(written(time),),
        hints=(
            tr("In each real hour, its hands move on {minutes} minutes.", minutes=60 + drift),
            tr("After the first real hour, it said {time}. Keep going.", time=written(start + 60 + drift)),
        ),
        explanation=tr(
            "Its hands have moved on {moved} minutes, at {pace} to each real hour. "
            "That makes {hours} hours, so it is {time}.",
            moved=shown - start,
            pace=60 + drift,
            hours=hours,
            time=written(time),
        ),
        # Its own hours are counted, or the error is put right just once.
        decoys=time_decoys(
            time, (shown - (shown - start) // 60 * drift, shown - drift, time + 60, time - 60)
        ),
        figure=parlour(*clock.marks(WIDTH / 2, GLASS_Y, 300), *ORNAMENTS),
        answer_figure=parlour(
            *clock.marks(290, GLASS_Y, 280),
            curio_sprite("glow", 670, GLASS_Y, 324),
            *ClockFace(time, "dial").marks(670, GLASS_Y, 280),
        ),
    )


def all_wrong(level: Level, chance: Chance) -> Puzzler:
    def draw() -> tuple[int, list[int]]:
        sizes = sorted(chance.shuffled(range(5, 60, 5))[:4])
        return any_time(chance), [size * chance.pick((-1, 1)) for size in sizes]

    def is_fair(drawn: tuple[int, list[int]]) -> bool:
        time, errors = drawn
        sizes = list(map(abs, errors))
        fitting = [
            shift for shift in range(-120, 121, 5) if sorted(abs(error - shift) for error in errors) == sizes
        ]
        return (
            fitting == [0]
            and hour_of(time) not in sizes  # Or the list of errors might spell the answer.
            and min(errors) < 0 < max(errors)
            and _all_readable([time + error for error in errors])
        )

    time, errors = first_fit(draw, is_fair)
    row, worst = chance.shuffled(time + error for error in errors), errors[-1]
    return Puzzler(
        title=tr("Not One of Them Right"),
        kind="picture",
        level=level,
        question=tr(
            "These clocks are wrong by {errors} minutes, in some order.\n"
            "Some are fast and some are slow. What is the right time?",
            errors=listed([str(abs(error)) for error in errors]),
        ),
        answers=(written(time),),
        hints=(
            tr("The clock that is most wrong must be the earliest or the latest."),
            tr("The clock that says {time} is the most wrong.", time=written(time + worst)),
        ),
        explanation=tr(
            "Only at {time} do the errors fit: the clocks at {times} are out by {errors} minutes.",
            time=written(time),
            times=listed([written(time + error) for error in errors]),
            errors=listed([str(abs(error)) for error in errors]),
        ),
        # The worst error is laid on the wrong end, or the least is put right the wrong way.
        decoys=time_decoys(
            time, (time + min(errors) + max(errors), time + 2 * errors[0], time + 5, time - 5)
        ),
        figure=_row(row),
        answer_figure=_row(row, [time + worst]),
    )
