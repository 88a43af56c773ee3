"""Candles that spell a word when the right ones are left out."""

from game.engine.chance import Chance
from game.engine.puzzler import Level, Puzzler
from game.i18n.messages import tr
from game.puzzlers.generators.candles.mantelpiece import BAND, Candle, heights, is_well_mixed, word_card
from game.puzzlers.generators.choosing import first_fit
from game.puzzlers.generators.vocabulary import fillers, pick_word

MOST_CANDLES = 9


def without_twins(level: Level, chance: Chance) -> Puzzler:
    word, clue = pick_word(level, chance)
    *lone, first_pair, second_pair = chance.shuffled(BAND * bands for bands in range(1, len(word) + 3))
    read = list(map(Candle, word, lone))

    def draw() -> list[Candle]:
        row = list(read)
        for height in (first_pair, second_pair) * 2:
            row.insert(chance.below(len(row) + 1), Candle(chance.pick(fillers()), height))
        return row

    return word_card(
        level,
        word,
        clue,
        title=tr("The Lonely Candles"),
        question=tr(
            "Some candles have a twin that is just as tall. Skip all the twins.\n"
            "Read the rest from left to right."
        ),
        hint=tr("There are two pairs of twins. Cover them with your fingers."),
        explanation=tr("The candles with no twin spell {word}.", word=word),
        row=first_fit(draw, lambda row: is_well_mixed(row, word)),
        read=read,
        banded=True,
    )


def in_sight(level: Level, chance: Chance) -> Puzzler:
    word, clue = first_fit(lambda: pick_word(level, chance), lambda drawn: len(drawn[0]) <= MOST_CANDLES - 3)
    steps = heights(len(word))
    read = list(map(Candle, word, steps))

    def draw() -> list[Candle]:
        row = list(read)
        for screen in chance.shuffled(range(1, len(word) - 1))[: MOST_CANDLES - len(word)]:
            hidden = Candle(chance.pick(fillers()), chance.pick(steps[max(0, screen - 2) : screen]))
            row.insert(row.index(read[screen]) + 1, hidden)
        return row

    row = first_fit(draw, lambda row: is_well_mixed(row, word))
    if from_the_left := chance.below(2):
        task = tr("A moth flies in from the left. A candle hides any shorter ones behind it.")
    else:
        task = tr("A moth flies in from the right. A candle hides any shorter ones behind it.")
    return word_card(
        level,
        word,
        clue,
        title=tr("What the Moth Saw"),
        question="\n".join((task, tr("Read the candles that it can see, from the nearest to the farthest."))),
        hint=tr("Start at the moth’s end. Read a candle only if it is the tallest so far."),
        explanation=tr(
            "Each of these is taller than all that stand in front of it. They spell {word}.", word=word
        ),
        row=row if from_the_left else row[::-1],
        read=read,
    )
