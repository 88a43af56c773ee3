import json
from functools import partial

import pytest

from game.engine.figure import Figure
from game.engine.puzzler import Level
from game.puzzlers.check import as_json, faults, summary
from game.puzzlers.stock import Maker
from tests.support.puzzlers.cards import card

CHOICES = ("candle", "clock", "vase")


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"title": "x" * 33}, "has 33 characters, and the card holds 32"),
        ({"question": "x" * 261}, "the card holds 260"),
        ({"hints": ("x" * 91,)}, "the card holds 90"),
        ({"explanation": "x" * 171}, "the card holds 170"),
        ({"answers": ("x" * 81,)}, "the card holds 80"),
        ({"choices": (*CHOICES, "x" * 81)}, "the card holds 80"),
        ({"question": "x\n" * 5 + "x"}, "5 line breaks"),
        ({"hints": ()}, "has 0 Hints"),
        ({"hints": ("Warm.",) * 4}, "has 4 Hints"),
        ({"title": "Two Candles"}, "'candle' shows in the title"),
        ({"question": "Is it a CANDLE?"}, "shows in the question"),
        ({"answers": ("7",), "hints": ("Odd.", "Try seven.")}, "shows in Hint 2"),
        ({"kind": "logic", "hints": ("The candle.",), "choices": CHOICES}, "shows in Hint 1"),
        ({"question": "Weeper (5)"}, "does not fit the letter count (5)"),
        ({"question": "Weeper (3,3)"}, "does not fit the letter count (3,3)"),
        ({"kind": "cryptic"}, "must end with its letter count"),
        ({"choices": CHOICES[:1]}, "has 1 choice,"),
        ({"choices": (*CHOICES, "Vase")}, "the same choice twice"),
        ({"choices": ("cat", "clock", "vase")}, "none of its choices is among its answers"),
        ({"choices": (*CHOICES, "candles")}, "'candles' would pass for its answer"),
        ({"choices": CHOICES, "answers": CHOICES}, "all of its choices are right"),
        ({"decoys": ("clock", "candel")}, "the decoy 'candel' would pass for its answer"),
        ({"decoys": ("clock", "vase", "Clock!")}, "it has the decoy 'Clock!' twice"),
        ({"question": "Weeper (6)", "decoys": ("willow", "onion")}, "the decoy 'onion' does not fit"),
    ],
)
def test_each_fault_is_found_and_named(changes, fault):
    puzzler = card(**changes)
    (found,) = faults([puzzler])
    assert found.startswith(repr(puzzler.title))
    assert fault in found


@pytest.mark.parametrize(
    "changes",
    [
        {"title": "x" * 32, "question": "x\n" * 4 + "x" * 252},
        {"question": "It hides in: you CAN DLE about."},
        {"question": "A candle, a clock or a vase?", "choices": CHOICES},
        {"question": "The candle lies and the clock does not. Who did it?", "kind": "logic"},
        {"question": "Weeper (3-5)", "answers": ("tea-light",), "kind": "cryptic"},
        {"question": "Which letter is a word?", "answers": ("A",)},
        {"decoys": ("candel", "+", "−"), "exact_spelling": True},
    ],
)
def test_fair_puzzlers_have_no_faults(changes):
    assert faults([card(**changes)]) == []


def test_duplicates_are_found_whatever_their_case_and_punctuation():
    cards = [card(), card(title="Drips", question="WHAT weeps, on the mantelpiece"), card(question="Who?")]
    assert faults(cards) == [
        "'Wax Works': has the same title as 'Wax Works'",
        "'Drips': has the same question as 'Wax Works'",
    ]


def test_the_games_own_summary_counts_childrens_pictures_and_a_little_ones_generators():
    drawn, child = Figure("paper", ()), partial(card, level=Level.CHILD)
    cards = [child(figure=drawn, illustration="a"), child(illustration="a"), child(illustration="b"), child()]
    makers = [
        Maker("a", "picture", card, list(Level)),
        Maker("b", "logic", card),
        Maker("c", "hands-on", card),
    ]
    assert summary([*cards, card(figure=drawn)], makers).splitlines()[-4:] == [
        "Child pictures: 1 part of the question, 2 only to suit it, 1 missing",
        "Generators: 2 (logic 1, picture 1)",
        "Generators that serve a Little One: 1",
        "Hands-on Puzzlers: 1",
    ]


def test_the_summary_counts_by_level_and_kind():
    cards = [card(), card(), card(kind="logic"), card(level=Level.CHILD)]
    assert summary(cards) == "4 Puzzlers\nChild: 1 (riddle 1)\nFamily: 3 (logic 1, riddle 2)\nExpert: 0"


def test_json_lists_each_puzzler_with_its_level_by_name():
    (entry,) = json.loads(as_json([card()]))
    assert [entry[field] for field in ("question", "answers", "hints", "level", "kind")] == [
        "What weeps on the mantelpiece?",
        ["candle"],
        ["It has a wick."],
        "family",
        "riddle",
    ]
