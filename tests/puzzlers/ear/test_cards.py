import re

import pytest

from game.engine.chance import Chance
from game.engine.figure import Figure, Words
from game.engine.puzzler import READING_LEVELS, HandsOn, Level
from game.engine.seats import Listening
from game.puzzlers.check import by_ear
from game.puzzlers.ear.cards import (
    needs_eyes,
    spelt_question,
    spoken_answer,
    spoken_card,
    spoken_hints,
    spoken_warning,
    suits,
)
from game.puzzlers.generators import GENERATORS, LISTENING_GAMES, bottles, liars, scales, seating, staircase
from game.puzzlers.generators.listening_games import hiding, parade, twice
from game.puzzlers.generators.things import CURIOS
from game.puzzlers.packs import PackError
from game.puzzlers.toml_packs import load_packs
from tests.support.puzzlers.cards import OURS, card

DRAWN = Figure("paper", ())
PACK = """format = 1
[[puzzler]]
title = "T"
kind = "riddle"
level = "child"
question = "Q?"
answers = ["a"]
"""


def made(generator, levels=READING_LEVELS):
    return [generator(level, Chance(seed)) for level in levels for seed in range(12)]


def drawn_words(puzzler):
    return [mark.text for mark in puzzler.figure.marks if isinstance(mark, Words)]


@pytest.mark.parametrize(
    ("changes", "aloud", "unseen"),
    [
        ({}, True, True),
        ({"illustration": "camel"}, True, True),
        ({"figure": DRAWN}, True, False),
        ({"photograph": "gran.jpg"}, True, False),
        ({"figure": DRAWN, "spoken": "Told."}, True, True),
        ({"figure": DRAWN, "spoken": "Look.", "needs_eyes": True}, True, False),
        ({"hands_on": HandsOn("maze", ()), "spoken": "Told."}, True, False),
        ({"spoilt_by_speech": True}, False, False),
    ],
)
def test_whom_a_card_suits_and_who_is_warned(changes, aloud, unseen):
    puzzler = card(**changes)
    assert [suits(puzzler, one) for one in Listening] == [True, aloud, unseen]
    assert [not spoken_warning(puzzler, one) for one in Listening] == [True, aloud, unseen]


def test_a_card_is_read_with_its_spoken_form_and_its_choices_kept_apart():
    puzzler = card(spoken="Who weeps", choices=("A candle", "B, C"))
    assert spoken_card(puzzler) == "Wax Works. Who weeps. 2 choices: A candle. Or: B, C."
    assert spoken_hints(puzzler) == ("Hint 1: It has a wick.",)
    assert spoken_answer(puzzler) == "The answer: candle."


def test_choices_that_differ_only_in_spelling_are_spelt():
    said = spoken_card(card(question="Which is spelt right?", choices=("Weird", "Wierd")))
    assert said.endswith("Weird (W, E, I, R, D). Or: Wierd (W, I, E, R, D).")


def test_nothing_is_said_or_spelt_of_a_card_that_speech_would_spoil():
    puzzler = card(question="Rhyme STAIR", choices=("Pear", "Spear"), spoilt_by_speech=True)
    assert not re.search("stair|pear|S, T", spoken_card(puzzler) + spelt_question(puzzler), re.IGNORECASE)


def test_the_spelling_key_spells_the_capitals_or_else_every_word():
    assert spelt_question(card(question="Stir LUMP up (4)")) == "L, U, M, P."
    assert spelt_question(card(question="Go on (4)")) == "G, O. O, N."


def test_a_pack_gives_the_spoken_form_and_the_marks(tmp_path):
    (file := tmp_path / "pack.toml").write_text(
        PACK + 'spoken = " Told. "\nneeds_eyes = true\nspoilt_by_speech = true'
    )
    (puzzler,) = load_packs(file)
    assert (puzzler.spoken, puzzler.needs_eyes, puzzler.spoilt_by_speech) == ("Told.", True, True)
    file.write_text(PACK + f'spoken = "{"a" * 901}"')
    with pytest.raises(PackError, match="spoken form has 901 characters"):
        load_packs(file)


def test_check_counts_what_can_be_dealt_by_ear():
    cards = [card(), card(figure=DRAWN), card(spoilt_by_speech=True)]
    assert by_ear(cards, LISTENING_GAMES).splitlines() == [
        "Little One by ear: 0 read aloud, 0 without sight (and 3 generators)",
        "Family by ear: 2 read aloud, 1 without sight",
    ]


@pytest.mark.slow
def test_no_written_puzzler_is_read_with_a_blank_a_line_break_or_a_letter_count_left_in():
    assert [one.title for one in OURS if re.search(r"[_\n]|\([\d,]+\)", spoken_card(one))] == []


@pytest.mark.slow
@pytest.mark.parametrize("maker", [*GENERATORS, *LISTENING_GAMES], ids=lambda maker: maker.name)
def test_a_maker_serves_those_without_sight_just_if_its_cards_need_no_eyes(maker):
    cards = [maker.make(level, Chance(seed)) for level in maker.levels for seed in range(4)]
    assert {needs_eyes(one) for one in cards} == {Listening.WITHOUT_SIGHT not in maker.serves}


@pytest.mark.slow
def test_a_little_one_hears_one_short_question_about_a_picture():
    for maker in (one for one in GENERATORS if Level.LITTLE_ONE in one.levels):
        for puzzler in made(maker.make, [Level.LITTLE_ONE]):
            assert spoken_card(puzzler) == puzzler.question
            assert len(puzzler.question.split()) <= 12


@pytest.mark.slow
@pytest.mark.parametrize("generator", [liars, seating])
def test_every_speech_and_note_in_the_figure_is_told_in_order(generator):
    for puzzler in made(generator.make):
        said = [re.escape(text) for text in drawn_words(puzzler) if " " in text]
        assert said
        assert re.search(".*".join(said), puzzler.spoken)


@pytest.mark.slow
@pytest.mark.parametrize("generator", [staircase, bottles])
def test_just_the_numbers_in_the_figure_are_told_in_order(generator):
    for puzzler in made(generator.make):
        told = re.split("From the bottom|Bottom row", puzzler.spoken)[1]
        assert re.findall(r"\d+", told) == [text for text in drawn_words(puzzler) if text.isdigit()]


@pytest.mark.slow
def test_the_scales_as_told_balance_at_the_weights_that_give_the_answer():
    names = "|".join(sorted(CURIOS))

    def weight(pan, weights):
        found = re.findall(rf"\b(a|\d+) ({names})", pan)
        return sum(int(count.replace("a", "1")) * weights.get(curio, 1) for count, curio in found)

    for puzzler in made(scales.make):
        weights = {name: int(one) for name, one in re.findall(r"(\w+) weighs (\d+)", puzzler.explanation)}
        pans = re.findall(r": (.*?), against (.*?)\.", puzzler.spoken)
        assert len(pans) == len(weights)
        assert all(weight(left, weights) == weight(right, weights) > 0 for left, right in pans)
        assert str(weight(puzzler.spoken.split("will balance")[1], weights)) == puzzler.answers[0]


def heard(puzzler):
    """The things that its question names, in order."""
    return re.findall("|".join(rf"{one.lower()}\b" for one in puzzler.choices), puzzler.question)


@pytest.mark.parametrize(("game", "times"), [(hiding, 1), (twice, 2)])
def test_just_one_thing_is_heard_once_if_it_hides_or_twice_if_it_is_asked_for_again(game, times):
    for puzzler in made(game, [Level.LITTLE_ONE]):
        fitting = [one for one in puzzler.choices if heard(puzzler).count(one.lower()) == times]
        assert fitting == list(puzzler.answers)


def test_a_parade_comes_round_again_to_just_one_answer():
    for puzzler in made(parade, [Level.LITTLE_ONE]):
        passed = heard(puzzler)
        following = {passed[-beat] for beat in (1, 2, 3) if passed[beat:] == passed[:-beat]}
        assert following == {puzzler.answers[0].lower()}
