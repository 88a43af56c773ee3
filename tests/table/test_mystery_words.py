"""All that is said of a mystery."""

import re
from itertools import product
from string import Formatter

import pytest
from msgspec.structs import replace

from game.engine.mystery.clues import (
    WORDINGS,
    Alibi,
    FloorClue,
    Higher,
    IfThen,
    NextDoor,
    OffFloor,
    OnFloor,
    SameFloor,
    Trace,
)
from game.engine.mystery.grid import DEED, SORTS, GridMark, Sort, cells, cross, headings, tick
from game.engine.mystery.premise import EVERYDAY_MISDEEDS, Difficulty, Prop, Solution, Staff
from game.engine.mystery.solver import Inference, Technique, chain, next_inference
from game.table.mystery_words.confessions import CONFESSIONS
from game.table.mystery_words.naming import common_noun
from game.table.mystery_words.openings import AFFAIRS, CHALLENGES
from game.table.mystery_words.wordings import ClueWordings
from game.table.mystery_words.words import CLUE_WORDINGS
from tests.support import bypass
from tests.support.engine.houses import mansion
from tests.support.engine.mysteries import FORMS, example, made, premise_of, words_for

PREMISE = premise_of()
(COOK, *_), (CRYPT, DINING_ROOM, *_), (LANTERN, *_) = (headings(4, sort) for sort in SORTS)
# The words that carry each kind's meaning. A wording has them, and a wording of its opposite has not.
SAYS = {
    "Apart": r"(was|did) not|is innocent",
    "NeitherNor": r"was not in \{room\}.*did not have \{object\}",
    "ThreePeople": r"people. One was \{suspect\}, another was in \{room\}, and the third had \{object\}",
    "EitherOr": r"either \{\w+\} or \{\w+2\}",
    "Pairing": r"had \{object\} and \{suspect2\} had \{object2\}, or it was the other way round",
    "JustOne": r"not both|one is right and one is wrong",
    "IfThen": r"if \{suspect\} was in \{room\}.*then \{suspect2\} had \{object\}",
    "OnFloor": r"never left \{floor\}",
    "OffFloor": r"stayed away from \{floor\}",
    "Higher": r"(culprit|\{suspect\}) was on a higher floor than",
    "SameFloor": r"were on the same floor",
    "NextDoor": r"neighbouring",
    "Alibi": r"“I (was in|had) \{",
    "Testimony": r"“.*(\{suspect2\} had|\{object\} was in)",
    "Together": r"(was in|done in|had) \{",
}
FLOORS = (
    "Here are the floors, highest first. The Upper Floor has the Study. "
    "The Ground Floor has the Dining Room and the Kitchen. The Cellar has the Crypt."
)
NEIGHBOURS = "The Dining Room is next to the Kitchen. No other rooms are neighbours."
each_form = pytest.mark.parametrize("form", FORMS, ids=lambda form: f"{form[0].__name__}{len(form[1])}")


@pytest.fixture(scope="module")
def words():
    return words_for(PREMISE)


def fields_in(message):
    return {field for _, field, _, _ in Formatter().parse(message)} - {None, "host"}


def things_named_in(text):
    board = mansion()
    names = [*map(common_noun, (*Staff, *Prop)), *map(board.name, board.rooms), *board.floors]
    return [name for name in names if re.search(rf"(?i)\b{name}s?\b", text)]


def test_every_form_has_a_wording_for_every_trace_and_no_two_are_alike():
    assert set(CLUE_WORDINGS) == set(FORMS)
    assert ClueWordings._fields[1:] == tuple(trace.value for trace in Trace)
    messages = [message for wordings in CLUE_WORDINGS.values() for message in wordings]
    assert len(set(messages)) == len(messages)


@each_form
def test_a_wording_names_all_that_its_clue_is_about_and_nothing_else(form, words):
    clue = example(*form)
    wanted = {*words.fields(clue.about), *["floor"] * isinstance(clue, FloorClue)}
    for message in CLUE_WORDINGS[form]:
        assert fields_in(message) == wanted, message
        assert things_named_in(message) == [], message
        if form[0].__name__ != "Apart" or Sort.SUSPECT not in form[1]:
            assert bool(re.search("culprit|deed|Whoever did it", message)) == (DEED in clue.about), message


@each_form
def test_a_wording_says_what_its_kind_means(form):
    for message in CLUE_WORDINGS[form][1:]:
        assert re.search(SAYS[form[0].__name__], message.replace(":cap", ""), re.IGNORECASE), message
        assert form[0].__name__ != "Together" or not re.search(SAYS["Apart"], message), message


@each_form
def test_no_wording_has_a_phrase_that_seems_to_deny_it_or_to_ask_for_a_guess(form):
    for message in CLUE_WORDINGS[form]:
        assert not re.search(r"(?i)only if|\b(bets?|fake|warm|guess|pick one|wrong twice)\b", message), (
            message
        )


@each_form
def test_no_sentence_begins_with_a_small_letter(form, words):
    for wording in range(WORDINGS):
        assert not re.search(r"(^|[.?!] |^“)the ", words.clue(example(*form, wording)))


@pytest.mark.parametrize(
    ("kind", "gloss"),
    [
        (OnFloor, "(So the lantern was in the Dining Room or the Kitchen.)"),
        (OffFloor, "(So the cook was not in the Dining Room or the Kitchen.)"),
        (Higher, f"({FLOORS})"),
        (SameFloor, "(The Ground Floor has the Dining Room and the Kitchen. No other rooms share a floor.)"),
        (NextDoor, f"({NEIGHBOURS})"),
        (
            IfThen,
            "(Perhaps the cook was somewhere else. Then the butler may or may not have had the lantern.)",
        ),
        (Alibi, "(If the cook is innocent, that is true. If the cook is the culprit, it is a lie.)"),
    ],
)
def test_a_clue_carries_what_must_be_known_to_use_it(kind, gloss, words):
    assert words.clue(example(kind, kind.shapes[0])).endswith(gloss)


def test_the_ground_rules_say_only_what_applies():
    def rules(*rooms, difficulty):
        return " ".join(words_for(premise_of(*rooms, difficulty=difficulty)).ground_rules())

    usual = rules(difficulty=Difficulty.USUAL)
    assert FLOORS in usual
    assert NEIGHBOURS in usual
    assert "lies" not in usual
    assert "lies" in rules(difficulty=Difficulty.HARD)
    assert not re.search("floor|neighbour", rules(difficulty=Difficulty.EASY))
    assert "floor" not in rules("Kitchen", "Chapel", "Library", "Conservatory", difficulty=Difficulty.USUAL)


def test_headings_and_marks(words):
    assert list(map(words.heading, (COOK, CRYPT, LANTERN, DEED))) == ["Cook", "Crypt", "Lantern", "The deed"]
    assert words.mark(tick(CRYPT, LANTERN)) == "The lantern was in the Crypt."
    assert words.mark(cross(COOK, DEED)) == "The cook did not do it."
    marks = [GridMark(at, yes) for at in cells(PREMISE) for yes in (True, False)]
    assert len(set(map(words.mark, marks))) == len(marks)
    assert all((" not " in words.mark(mark)) != mark.yes for mark in marks)


def test_the_assistants_three_steps(words):
    clues = [example(*FORMS[0]), example(Alibi, Alibi.shapes[0])]
    step = Inference(cross(COOK, DEED), Technique.NARROW, (1,), (tick(COOK, CRYPT),))
    assert [say(step, clues, [3, 7]) for say in (words.look_at, words.notice, words.make)] == [
        "Look at clue 7, and at the marks that you have made.",
        "The cook was in the Crypt. Only the culprit lies. "
        "So what does clue 7 tell you about the cook and the deed?",
        "So the cook did not do it. Put a cross where “Cook” meets “The deed”.",
    ]


def test_crosses_along_a_line_share_a_sentence(words):
    step = Inference(cross(COOK, CRYPT), Technique.READ, (0,), also=(cross(COOK, DINING_ROOM),))
    reason = words.reason(step, [example(Higher, Higher.shapes[0])])
    assert reason.endswith("So the cook was not in the Crypt or the Dining Room.")


def test_an_opening_points_to_nobody_and_nothing():
    paragraphs = [
        *CHALLENGES,
        *(one for affair in AFFAIRS.values() for one in (*affair.tellings, affair.puzzle)),
    ]
    assert [text for text in paragraphs if things_named_in(text)] == []
    assert set(AFFAIRS) == set(EVERYDAY_MISDEEDS)


def test_each_of_the_staff_has_a_motive_for_each_misdeed():
    motives = {CONFESSIONS[misdeed][staff] for misdeed, staff in product(EVERYDAY_MISDEEDS, Staff)}
    assert len(motives) == len(EVERYDAY_MISDEEDS) * len(Staff)
    for misdeed, staff in product(EVERYDAY_MISDEEDS, Staff):
        words = words_for(replace(PREMISE, misdeed=misdeed, suspects=(staff,)))
        solution = Solution(staff, PREMISE.rooms[0], Prop.TEAPOT)
        for speech in (words.confession(solution), words.gloat(solution)):
            assert re.search("(?i)in the Crypt.*with the teapot", speech)
        assert words.staff_name(staff) in words.introduction(staff)
        assert things_named_in(words.protest(staff)) == []


def all_that_is_said(mystery):
    words, clues, known = words_for(mystery.premise), mystery.clues, []
    yield from (words.title(), *words.opening()[:-1], *words.ground_rules(), words.verdict(mystery.solution))
    yield from (say(clue) for clue in clues for say in (words.clue, words.plainly))
    yield from (words.heading(one) for sort in Sort for one in headings(mystery.premise.size, sort))
    yield from (words.reason(step, clues) for step in chain(mystery))
    while step := next_inference(mystery.premise, clues, known):
        numbers = range(1, len(clues) + 1)
        assert words.mark(step.mark) not in words.notice(step, clues, numbers)
        yield from (say(step, clues, numbers) for say in (words.look_at, words.notice, words.make))
        known.append(step.mark)


@pytest.mark.slow
@pytest.mark.parametrize("difficulty", Difficulty)
def test_whole_mysteries_are_worded_from_the_catalogue(difficulty):
    with bypass.in_pseudo():
        texts = [text for seed in range(15) for text in all_that_is_said(made(difficulty, seed))]
    assert all(texts)
    assert bypass.on_screen(texts, ["Stauf"]) == set()
