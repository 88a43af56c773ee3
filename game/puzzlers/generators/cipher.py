"""A word in secret writing: in pictures, in the pigpen cipher, or slid along the alphabet."""

from collections.abc import Callable, Sequence
from string import ascii_uppercase as alphabet
from typing import NamedTuple

from game.engine.chance import Chance
from game.engine.figure import WIDTH, Figure, Line
from game.engine.puzzler import Level, Puzzler
from game.i18n.grammar import sentences
from game.i18n.messages import tr
from game.puzzlers.dealer import AS_WRITTEN
from game.puzzlers.drawing import CRIMSON, INK, Mark, curio_sprite, label, spread
from game.puzzlers.generators.choosing import first_fit
from game.puzzlers.generators.mistakes import lookalikes
from game.puzzlers.generators.things import CHARMS, the_charm
from game.puzzlers.generators.vocabulary import is_polite, pick_word, signatures

MESSAGE_Y, READING_Y, KEY_Y = 80, 146, 270
PEN = 52


class Alphabet(NamedTuple):
    """`places` says how far across each letter of the word is written."""

    question: str
    hint: str
    reason: str
    marks: list[Mark]
    places: list[float]


class Slide(NamedTuple):
    """`steps` gives how far on a letter moves, from its places in the alphabet and in the word."""

    steps: Callable[[int, int], int]
    hint: str
    reason: str

    def write(self, word: str) -> str:
        starts = [alphabet.index(letter) for letter in word]
        return "".join(
            alphabet[(start + self.steps(start, place)) % 26] for place, start in enumerate(starts)
        )


def make(level: Level, chance: Chance) -> Puzzler:
    word, clue = pick_word(level, chance)
    writing = {Level.CHILD: _in_charms, Level.FAMILY: _in_pens, Level.EXPERT: _slid}[level](word, chance)
    reading = [
        label(letter, x, READING_Y, 40, CRIMSON) for letter, x in zip(word, writing.places, strict=True)
    ]
    blanks = [Line(((x - 22, READING_Y + 22), (x + 22, READING_Y + 22)), CRIMSON, 2) for x in writing.places]
    return Puzzler(
        title=tr("The Secret Letter"),
        kind="picture",
        level=level,
        question=writing.question,
        answers=(word,),
        hints=(
            writing.hint,
            clue,
            tr("It begins with {first} and ends with {last}.", first=word[0], last=word[-1]),
        ),
        explanation=sentences(writing.reason, tr("The word is {word}.", word=word)),
        exact_spelling=True,
        decoys=lookalikes(word),
        figure=Figure("curios/letter.jpg", (*writing.marks, *blanks)),
        answer_figure=Figure("curios/letter.jpg", (*writing.marks, *blanks, *reading)),
    )


def _across(items: Sequence[object], step: float) -> list[float]:
    return spread(len(items), WIDTH / 2, step)


def _in_charms(word: str, chance: Chance) -> Alphabet:
    def draw_key() -> str:
        letters = list(dict.fromkeys([*word, *chance.shuffled("ABDEGHILMNOPRSTW")]))
        return "".join(chance.shuffled(letters[: len(CHARMS)]))

    key = first_fit(draw_key, lambda key: is_polite(key) and word not in key)
    charms = dict(zip(key, chance.shuffled(CHARMS), strict=True))
    places = _across(word, 112)
    marks: list[Mark] = [
        curio_sprite(charms[letter], x, MESSAGE_Y, 92) for letter, x in zip(word, places, strict=True)
    ]
    for letter, x in zip(key, _across(key, 80), strict=True):
        marks += [curio_sprite(charms[letter], x, KEY_Y - 20, 70), label(letter, x, KEY_Y + 42, 36)]
    return Alphabet(
        tr(
            "{host} has written a word in pictures. Each one stands for a letter.\n"
            "What does the top row say?",
            host=AS_WRITTEN,
        ),
        tr("Find each picture in the bottom row. Its letter is just under it."),
        # Translators: “The owl stands for F, the cat for G, and so on.”
        tr(
            "{charm:cap} stands for {letter}, {other_charm} for {other_letter}, and so on.",
            charm=the_charm(charms[word[0]]),
            letter=word[0],
            other_charm=the_charm(charms[word[-1]]),
            other_letter=word[-1],
        ),
        marks,
        places,
    )


def _in_pens(word: str, chance: Chance) -> Alphabet:
    def draw_key() -> str:
        start = chance.below(26)
        return alphabet[start:] + alphabet[:start]

    key = first_fit(draw_key, lambda key: all(map(is_polite, _across_the_grids(key))))
    places = _across(word, 92)
    marks: list[Mark] = []
    for letter, x in zip(word, places, strict=True):
        marks += _pen(key.index(letter), x, MESSAGE_Y, 5) + _dots(key.index(letter), x, MESSAGE_Y, 10)
    for grid, x in enumerate(_across(range(3), 230)):
        for offset in (-PEN / 2, PEN / 2):
            marks.append(Line(((x + offset, KEY_Y - PEN * 1.5), (x + offset, KEY_Y + PEN * 1.5)), INK, 3))
            marks.append(Line(((x - PEN * 1.5, KEY_Y + offset), (x + PEN * 1.5, KEY_Y + offset)), INK, 3))
        for cell, letter in enumerate(key[grid * 9 : grid * 9 + 9]):
            across, down = x + (cell % 3 - 1) * PEN, KEY_Y + (cell // 3 - 1) * PEN
            marks += [label(letter, across, down - 6, 28), *_dots(grid * 9, across, down + 17, 6)]
    return Alphabet(
        tr("A note has come, with its key drawn beneath.\nWhat word do the signs spell?"),
        tr("Each sign shows the walls round one letter of the key, and its dots."),
        tr("A sign’s walls show where its letter stands in a grid, and its dots show which grid."),
        marks,
        places,
    )


def _across_the_grids(key: str) -> list[str]:
    return ["".join(key[first : first + 3] for first in range(row * 3, 26, 9)) for row in range(3)]


def _pen(cell: int, x: float, y: float, thickness: float) -> list[Mark]:
    """The walls that a cell of a noughts-and-crosses grid has."""
    row, column = divmod(cell % 9, 3)
    left, right, top, bottom = x - PEN / 2, x + PEN / 2, y - PEN / 2, y + PEN / 2
    walls = (
        (row > 0, ((left, top), (right, top))),
        (row < 2, ((left, bottom), (right, bottom))),
        (column > 0, ((left, top), (left, bottom))),
        (column < 2, ((right, top), (right, bottom))),
    )
    return [Line(ends, INK, thickness) for stands, ends in walls if stands]


def _dots(cell: int, x: float, y: float, size: float) -> list[Mark]:
    count = cell // 9
    return [
        curio_sprite("blot", x + (dot - (count - 1) / 2) * size * 1.8, y, size * 1.3) for dot in range(count)
    ]


def _slide(chance: Chance) -> Slide:
    sign = chance.pick((1, -1))
    far, near = 2 + chance.below(4), 1 + chance.below(3)
    turned = Slide(
        lambda _letter, _place: sign * far,
        tr("Count along the alphabet from each letter of the name to its disguise."),
        # Translators: `places` is from 2 to 5.
        tr("Every letter was moved {places} places on round the alphabet.", places=far)
        if sign > 0
        else tr("Every letter was moved {places} places back round the alphabet.", places=far),
    )
    swaying = Slide(
        lambda _letter, place: sign * near * (-1) ** place,
        tr("The letters all move equally far, but not all the same way."),
        tr("The letters were moved {places} on, then {places} back, by turns.", places=near)
        if sign > 0
        else tr("The letters were moved {places} back, then {places} on, by turns.", places=near),
    )
    growing = Slide(
        lambda _letter, place: sign * (place + 1),
        tr("Count how far each letter of the name has moved. A pattern grows."),
        tr("The first letter was moved 1 place on, the second 2, the third 3, and so on.")
        if sign > 0
        else tr("The first letter was moved 1 place back, the second 2, the third 3, and so on."),
    )
    reflected = Slide(
        lambda letter, _place: 25 - 2 * letter,
        tr("Try counting from both ends of the alphabet at once."),
        tr("The alphabet was turned end to end: A for Z, B for Y, and so on."),
    )
    return chance.pick((turned, turned, swaying, growing, reflected))


def _slid(word: str, chance: Chance) -> Alphabet:
    slide, name = first_fit(
        lambda: (_slide(chance), chance.pick(signatures())),
        lambda drawn: all(is_polite(drawn[0].write(text)) for text in (word, drawn[1])),
    )
    places = _across(word, 80)
    marks: list[Mark] = [
        label(letter, x, MESSAGE_Y, 54) for letter, x in zip(slide.write(word), places, strict=True)
    ]
    signed = tr("Yours in secret,  {signature}", signature=slide.write(name))
    marks.append(label(signed, WIDTH / 2, 226, 38, width=640))
    marks.append(curio_sprite("ruler", WIDTH / 2, 310, 900, 60))
    marks += [label(letter, x, 307, 26) for letter, x in zip(alphabet, _across(alphabet, 33), strict=True)]
    return Alphabet(
        tr(
            "The signature is {signature}, disguised by the same rule as the word above it.\n"
            "What is the word? After Z comes A again.",
            signature=name,
        ),
        slide.hint,
        slide.reason,
        marks,
        places,
    )
