"""Prints one mystery, to solve on paper."""

import textwrap
from collections.abc import Iterator
from pathlib import Path
from random import randrange

import msgspec
from msgspec.structs import replace

from game.commands.mansion_option import board_for
from game.edition import edition
from game.engine.mystery.clues import Mystery
from game.engine.mystery.generator import make_mystery
from game.engine.mystery.grid import SORTS, Heading, Sort, headings, headings_of
from game.engine.mystery.premise import Difficulty
from game.engine.mystery.solver import chain
from game.i18n.grammar import listed, name_of
from game.i18n.messages import ENGLISH, language, tr
from game.storage.cast import bundled_cast
from game.table.mystery_words.words import MysteryWords

SEEDS = 1_000_000
WIDTH = 79
GAP = 12
"""Blank lines before the solution, so that it can be folded under or kept off the screen."""


def run(
    difficulty: Difficulty, seed: int | None, mansion: Path | None, *, as_json: bool, solved: bool
) -> None:
    seed = randrange(SEEDS) if seed is None else seed
    board = board_for(None, mansion or edition().main_mansion)
    mystery = make_mystery(board, difficulty, seed)
    cast = bundled_cast()
    words = MysteryWords(mystery.premise, board, replace(cast, host=name_of(cast.host)))
    if as_json:
        report = _report(mystery, words, seed) | (_answer(mystery, words) if solved else {})
        print(msgspec.json.encode(report).decode())
    else:
        print(*_page(mystery, words, seed), *(_last_page(mystery, words) if solved else ()), sep="\n")


def _name(words: MysteryWords, heading: Heading) -> str:
    """The catalogue has no bare nouns, so another language gives the grid's labels."""
    return words.spelling(heading) if language() == ENGLISH else words.heading(heading)


def _report(mystery: Mystery, words: MysteryWords, seed: int) -> dict[str, object]:
    premise = mystery.premise
    suspects, rooms, objects = ([_name(words, one) for one in headings(premise.size, sort)] for sort in SORTS)
    return {
        "title": words.title(),
        "difficulty": premise.difficulty.value,
        "seed": seed,
        "opening": words.opening(),
        "rules": words.ground_rules(),
        "suspects": suspects,
        "rooms": rooms,
        "objects": objects,
        "floors": [
            [room for room, at in zip(rooms, premise.floors, strict=True) if at == floor]
            for floor in sorted(set(premise.floors))
        ],
        "neighbours": [[rooms[at] for at in pair] for pair in premise.neighbours],
        "clues": [words.clue(clue) for clue in mystery.clues],
    }


def _answer(mystery: Mystery, words: MysteryWords) -> dict[str, object]:
    return {
        "solution": {
            one.sort.value: _name(words, one) for one in headings_of(mystery.premise, mystery.solution)
        },
        "reasoning": [words.reason(step, mystery.clues) for step in chain(mystery)],
    }


def _page(mystery: Mystery, words: MysteryWords, seed: int) -> Iterator[str]:
    def all_of(sort: Sort) -> str:
        return listed(map(words.noun, headings(mystery.premise.size, sort)))

    yield words.title().upper()
    yield f"--difficulty {mystery.premise.difficulty.value} --seed {seed}"  # not a message
    for paragraph in words.opening():
        yield f"\n{_wrapped(paragraph)}"
    yield ""
    yield _wrapped(tr("Suspects: {names}.", names=all_of(Sort.SUSPECT)))
    yield _wrapped(tr("Rooms: {names}.", names=all_of(Sort.ROOM)))
    yield _wrapped(tr("Objects: {names}.", names=all_of(Sort.OBJECT)))
    yield ""
    yield from (_wrapped(rule, "  - ") for rule in words.ground_rules())
    yield ""
    yield from (_wrapped(words.clue(clue), f"{number:2}. ") for number, clue in enumerate(mystery.clues, 1))
    yield ""
    yield tr("Who did it, where, and with what?")


def _last_page(mystery: Mystery, words: MysteryWords) -> Iterator[str]:
    banner = tr("The solution").upper()
    yield "\n" * GAP + f" {banner} ".center(WIDTH, "=") + "\n"
    yield from (_wrapped(words.reason(step, mystery.clues), "  - ") for step in chain(mystery))
    yield ""
    yield tr("{name} owns up:", name=words.staff_name(mystery.solution.suspect))
    yield _wrapped(words.confession(mystery.solution), "    ")
    yield ""
    yield _wrapped(words.verdict(mystery.solution))


def _wrapped(text: str, lead: str = "") -> str:
    return textwrap.fill(text, WIDTH, initial_indent=lead, subsequent_indent=" " * len(lead))
