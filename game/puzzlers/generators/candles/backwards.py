"""Candles that must be worked backwards: from the word, or from its end."""

from itertools import pairwise

from game.engine.chance import Chance
from game.engine.figure import Colour, Line, Patch, PicturedChoice
from game.engine.puzzler import Level, Puzzler
from game.i18n.messages import tr, tr_n
from game.puzzlers.drawing import CRIMSON, GOLD, Mark, medal
from game.puzzlers.generators.candles.mantelpiece import (
    BAND,
    FAT,
    FOOT,
    MOST_BANDS,
    Candle,
    heights,
    is_well_mixed,
    letters,
    mantelpiece,
    places,
    word_card,
)
from game.puzzlers.generators.choosing import first_fit
from game.puzzlers.generators.mistakes import wrong_numbers
from game.puzzlers.generators.vocabulary import entries, is_polite, pick_word

CURTAIN: Colour = 116, 24, 48


def _word_with_no_letter_twice(level: Level, chance: Chance) -> str:
    """Of five letters or more."""
    return chance.pick([word for word, _ in entries(level) if len(set(word)) == len(word) > 4])


def _dropped(word: str, place: int, lower: int) -> str:
    return word[:lower] + word[place] + word[lower:place] + word[place + 1 :]


def nibbled(level: Level, chance: Chance) -> Puzzler:
    word = _word_with_no_letter_twice(level, chance)
    # It drops at least two places, or its neighbour might as well be too tall.
    drops = [(place, lower) for place in range(len(word)) for lower in range(place - 1)]
    place, lower = first_fit(lambda: chance.pick(drops), lambda drop: is_polite(_dropped(word, *drop)))
    order, bitten = _dropped(word, place, lower), word[place]
    candles = list(map(Candle, order, heights(len(word))))
    row = first_fit(lambda: chance.shuffled(candles), lambda row: is_well_mixed(row, word))
    pictured = tuple(
        PicturedChoice(candle.letter, x, 190, 130, 340)
        for candle, x in zip(row, places(len(row)), strict=True)
    )
    return Puzzler(
        title=tr("The Nibbled Candle"),
        kind="picture",
        level=level,
        question=tr(
            "From the shortest to the tallest, these used to spell {word}.\n"
            "Then the mouse nibbled one down. Which?",
            word=word,
        ),
        answers=(bitten,),
        hints=(
            tr("Read them from the shortest to the tallest. Which letter comes too soon?"),
            tr("Cover the nibbled candle, and all the rest are still in the right order."),
        ),
        explanation=tr(
            "{letter} should be taller than {before}, to spell {word}. The mouse has a waxy smile.",
            letter=bitten,
            before=word[place - 1],
            word=word,
        ),
        choices=tuple(letters(row)),
        exact_spelling=True,
        figure=mantelpiece(row, pictured=pictured),
        answer_figure=mantelpiece(list(map(Candle, word, heights(len(word))))),
    )


def behind_the_curtain(level: Level, chance: Chance) -> Puzzler:
    word = _word_with_no_letter_twice(level, chance)
    lives = [*range(1, MOST_BANDS + 1), *range(MOST_BANDS + 1, 2 * MOST_BANDS + 1, 2)]

    def hemmed_in(hours: list[int]) -> list[int]:
        """The places of those that only one even number of hours would fit. The question names 2."""
        return [
            place
            for place in range(1, len(word) - 1)
            if [life for life in range(hours[place - 1] + 1, hours[place + 1]) if life % 2 == 0]
            == [hours[place]]
            != [2]
            and hours[place + 1] - hours[place - 1] > 2
        ]

    def is_fair(hours: list[int]) -> bool:
        """Fat and thin are both on show, so that each can be told from the other."""
        return 2 <= sum(life % 2 for life in hours) <= len(word) - 2 and bool(hemmed_in(hours))

    hours = first_fit(lambda: sorted(chance.shuffled(lives)[: len(word)]), is_fair)
    place = chance.pick(hemmed_in(hours))
    read = [
        Candle(letter, life * BAND) if life % 2 else Candle(letter, life // 2 * BAND, FAT)
        for letter, life in zip(word, hours, strict=True)
    ]
    row = first_fit(lambda: chance.shuffled(read), lambda row: is_well_mixed(row, word))
    x = places(len(row))[hidden := row.index(read[place])]
    row[hidden] = row[hidden]._replace(height=0)
    before, answer, after = hours[place - 1 : place + 2]
    neighbours = {"before": word[place - 1], "after": word[place + 1]}
    return Puzzler(
        title=tr("Behind the Curtain"),
        kind="picture",
        level=level,
        question=tr(
            "Each band, pale or dark, lasts a thin candle an hour and a fat one two.\n"
            "They go out in the order {word}. How long will the hidden fat one last?",
            word=word,
        ),
        answers=(str(answer), tr_n("{count} hour", "{count} hours", answer)),
        hints=(
            tr("It goes out after {before}, and before {after}. How long do those last?", **neighbours),
            tr("A fat candle always lasts an even number of hours."),
        ),
        explanation=tr(
            "{before} goes out at hour {sooner}, and {after} at hour {later}. "
            "The only even number between is {hours}.",
            sooner=before,
            later=after,
            hours=answer,
            **neighbours,
        ),
        decoys=wrong_numbers(answer, (answer // 2, answer + 2)),
        figure=mantelpiece(row, True, *_curtain(x)),
        answer_figure=mantelpiece(read, True),
    )


def _curtain(x: float) -> list[Mark]:
    top, foot = 24, FOOT - 4
    cloth = Patch(((x - 50, top), (x + 50, top), (x + 54, foot), (x - 54, foot)), CURTAIN)
    folds = [
        Line(((x + fold, top + 4), (x + fold * 1.1, foot - 4)), CRIMSON, 9) for fold in (-36, -12, 12, 36)
    ]
    return [cloth, *folds, Line(((x - 58, top), (x + 58, top)), GOLD, 7), *medal("?", x, 140, 60)]


def leapfrog(level: Level, chance: Chance) -> Puzzler:
    word, clue = pick_word(level, chance)

    def draw() -> tuple[list[int], list[Candle]]:
        """Where each letter stands, and its candle."""
        spots = chance.shuffled(range(len(word)))
        read = [
            Candle(letter, (onward - spot) % len(word) * BAND)
            for letter, (spot, onward) in zip(word, pairwise(spots), strict=False)
        ]
        return spots, [*read, Candle(word[-1], BAND, top="smoke")]

    def in_a_row(spots: list[int], read: list[Candle]) -> list[Candle]:
        return [read[spots.index(spot)] for spot in range(len(word))]

    spots, read = first_fit(draw, lambda drawn: is_well_mixed(in_a_row(*drawn), word))
    return word_card(
        level,
        word,
        clue,
        title=tr("The Hopping Spark"),
        question=tr(
            "A spark hops as many places right as its candle has bands, pale or dark, looping round. "
            "It visits each, ending at the smoke. What does it spell?"
        ),
        hint=tr("Work back from the smoke. Which candle’s bands would carry the spark there?"),
        explanation=tr(
            "No hop lands on the first letter, so the spark must start there. It spells {word}.", word=word
        ),
        row=in_a_row(spots, read),
        read=read,
        banded=True,
    )
