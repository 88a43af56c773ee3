"""Random quizzes, written in every shape, come back as the same cards or as a doubt, and never otherwise."""

import html
import json
from random import Random
from typing import NamedTuple

import pytest

from tests.support.long_run import GAMES
from tests.support.puzzlers.sheets import as_text, read, workbook

WORDS = [
    "Bee",
    "mole",
    "Old Owl",
    "crêpes",
    "salt & pepper",
    'a 12" ruler',
    "x<y",
    "Ben’s hat",
    "Oslo",
    "lamb",
]
# Choices that look like keys are where a reader goes wrong.
POOLS = [WORDS, WORDS, list("0123456"), list("123456"), list("ABCDEF"), [*WORDS[:3], *"12AB"]]
# The question, a choice, the key, the right answer and a wrong one.
HEADINGS = [
    ("Question", "Answer {}", "Correct Answer", "Correct Answer", "Incorrect Answer {} (Optional)"),
    ("Question Text", "Option {}", "Correct option", "Answer", "Wrong {}"),
    ("question", "{}", "Correct", "correct_answer", "distractor{}"),
    ("Question - max 120 characters", "Answer {} - max 75", "Correct answer(s) - pick one", "Right", "Wrong"),
    ("Frage", "Antwort {}", "Lösung", "Richtige Antwort", "Falsche Antwort {}"),
    ("Pregunta", "Opción {}", "Respuesta correcta", "Respuesta", "Respuesta incorrecta {}"),
    ("Question", "Choix {}", "Bonne réponse", "Réponse", "Mauvaise réponse {}"),
]
KEYS = {
    "letter": lambda card, at: "ABCDEF"[at],
    "number": lambda card, at: str(at + 1),
    "from zero": lambda card, at: str(at),
    "text": lambda card, at: card.choices[at],
}
SHAPES = ["typed", "wrong beside", *(f"{lay} {key}" for lay in ("columns", "list") for key in KEYS)]


class Card(NamedTuple):
    question: str
    choices: list[str]
    right: list[int]


def quiz(chance, most, *, several):
    pool = chance.choice(POOLS)
    for number in range(chance.randint(6, 14)):
        choices = chance.sample(
            pool, chance.choice([most, most, chance.randint(2, most)]) if number else most
        )
        count = 2 if several and len(choices) > 2 and chance.random() < 0.2 else 1
        # With no 0 anywhere, nothing could tell a key that counts from 0 from one that counts from 1.
        right = sorted(chance.sample(range(len(choices)), count)) if number != 3 else [0]
        yield Card(f"What is thing {number}, {chance.choice(WORDS)} or not?", choices, right)


def written(chance, shape, cards, most):
    """The headings, the rows, and each card's question, answers and choices."""
    question, choice, key, right, wrong = chance.choice(HEADINGS)
    answers = [[card.choices[at] for at in card.right] for card in cards]
    expected = [(card.question, some, card.choices) for card, some in zip(cards, answers, strict=True)]
    if shape == "typed":
        expected = [(asked, some, []) for asked, some, _ in expected]
        return [question, right], [[asked, *some] for asked, some, _ in expected], expected
    if shape == "wrong beside":
        expected = [
            (asked, some, some + [one for one in all_ if one not in some]) for asked, some, all_ in expected
        ]
        rows = [[asked, *choices, *[""] * (most - len(choices))] for asked, _, choices in expected]
        return [question, right, *(wrong.format(at) for at in range(1, most))], rows, expected
    lay, kind = shape.split(" ", 1)
    keys = [
        ("|" if kind == "text" else ",").join(KEYS[kind](card, at) for at in card.right) for card in cards
    ]
    if lay == "list":
        join = chance.choice(["|".join, "\n".join, json.dumps])
        rows = [[card.question, join(card.choices), said] for card, said in zip(cards, keys, strict=True)]
        return [question, "Options", key], rows, expected
    labels = (
        "ABCDEF"
        if kind == "letter"
        else "123456"
        if kind == "number"
        else chance.choice(["ABCDEF", "123456"])
    )
    rows = [
        [card.question, *card.choices, *[""] * (most - len(card.choices)), said]
        for card, said in zip(cards, keys, strict=True)
    ]
    return [question, *map(choice.format, labels[:most]), key], rows, expected


def saved(chance, headings, rows):
    if chance.random() < 0.2:
        rows = [[html.escape(cell) for cell in row] for row in rows]
    if headings:
        rows = [headings, *rows]
        if chance.random() < 0.3:
            rows = [[*row, "20" if at else "Time limit (sec)"] for at, row in enumerate(rows)]
        if chance.random() < 0.3:
            order = (
                chance.sample(range(len(rows[0])), len(rows[0]))
                if len(set(headings)) == len(headings)
                else None
            )
            rows = [[row[at] for at in order] for row in rows] if order else rows
    if chance.random() < 0.3:
        rows = [["Our quiz"], [], *rows]
    return workbook(rows) if chance.random() < 0.05 else as_text(rows, chance.choice(",;\t"))


@pytest.mark.slow
@pytest.mark.parametrize("headed", [True, False], ids=["headed", "bare"])
@pytest.mark.parametrize("shape", SHAPES)
def test_a_quiz_comes_back_as_it_was_written_or_is_a_doubt(tmp_path, shape, headed):
    whole = 0
    for seed in range(tries := max(GAMES, 25)):
        chance = Random(f"{shape} {headed} {seed}")
        most = chance.randint(2, 6)
        cards = list(quiz(chance, most, several=shape.startswith(("columns", "list"))))
        headings, rows, expected = written(chance, shape, cards, most)
        pack = read(tmp_path, saved(chance, headings * headed, rows))
        got = [(card.question, list(card.answers), list(card.choices)) for card in pack.puzzlers]
        assert (got, pack.mistakes) == ([], pack.doubts) if pack.doubts else got == expected, seed
        whole += not pack.doubts
    assert whole >= tries * (0.6 if headed or shape.endswith(("typed", "letter", "text")) else 0)
