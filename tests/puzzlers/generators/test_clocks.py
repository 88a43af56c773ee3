import re

import pytest

from game.engine.chance import Chance
from game.engine.puzzler import Level
from game.puzzlers.answers import accepts
from game.puzzlers.generators import clocks
from tests.support.puzzlers.figure_reader import dealt, nearest, place, sprites, writings


def dials(figure):
    return sprites(figure, "dial", "roman-dial", "bare-dial")


def reading(figure, dial):
    """The one time, in minutes after twelve, at which both hands would stand as they do."""
    hands = [nearest(sprites(figure, hand), place(dial)) for hand in ("hour-hand", "minute-hand")]
    angles = [(dial.turn - hand.turn if dial.mirrored else hand.turn - dial.turn) % 360 for hand in hands]
    (time,) = (time for time in range(720) if [time / 2, time * 6 % 360] == angles)
    return time


def right_time(card):
    (dial,) = dials(card.figure)
    minutes, fault = re.search(r"(\d+) minutes (fast|slow)", card.question).groups()
    time = reading(card.figure, dial) + int(minutes) * {"fast": -1, "slow": 1}[fault]
    return f"{(time // 60 - 1) % 12 + 1}:{time % 60:02}"


def card_for(time):
    cards = (clocks.make(Level.FAMILY, Chance(seed)) for seed in range(5000))
    return next(card for card in cards if card.answers[0] == time)


def test_just_one_clock_is_the_one_in_the_mirror():
    for card in dealt(clocks, Level.CHILD):
        glass, *real = dials(card.figure)
        times = {
            nearest(writings(card.figure), (dial.x - 90, dial.y)).text: reading(card.figure, dial)
            for dial in real
        }
        assert len(set(times.values())) == 4
        alike = [letter for letter, time in times.items() if time == reading(card.figure, glass)]
        assert tuple(f"Clock {letter}" for letter in alike) == card.answers


def test_the_mirrored_clock_less_its_error_is_the_answer():
    for card in dealt(clocks, Level.FAMILY):
        assert card.answers[0] == right_time(card)


def test_the_nap_lasts_from_one_watch_to_the_other():
    for card in dealt(clocks, Level.EXPERT):
        before, after = (reading(card.figure, dial) for dial in dials(card.figure))
        nap = (after - before) % 720
        assert [
            minutes for minutes in (nap - 60, nap - 5, nap, 720 - nap) if accepts(str(minutes), card.answers)
        ] == [nap]
        assert nap < 60 or accepts(f"{nap // 60} hours and {nap % 60} minutes", card.answers)


@pytest.mark.parametrize(
    ("time", "right", "wrong"),
    [
        (
            "4:25",
            ["4.25", "425", "04:25", "16:25", "four twenty-five", "25 past 4", "4:25 pm"],
            ["25 to 4", "4"],
        ),
        ("7:45", ["a quarter to eight", "15 minutes to 8", "seven forty five"], ["quarter to 7", "4:15"]),
        ("12:30", ["half past twelve", "half twelve", "00:30"], ["half past one", "11:30"]),
        ("9:05", ["five past nine", "nine oh five", "9.05"], ["9:50", "9.50", "five to nine"]),
    ],
)
def test_a_time_may_be_typed_in_the_usual_ways(time, right, wrong):
    answers = card_for(time).answers
    assert [typed for typed in right + wrong if accepts(typed, answers)] == right
