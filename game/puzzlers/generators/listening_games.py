"""For a Little One without sight, to whom every picture is closed: games that are all in the hearing."""

from collections.abc import Sequence

from jellyfish import damerau_levenshtein_distance as distance

from game.engine.chance import Chance
from game.engine.puzzler import Level, Puzzler
from game.i18n.grammar import COMMA, capitalised, listed
from game.i18n.messages import tr
from game.puzzlers.generators.choosing import between
from game.puzzlers.generators.playthings import PLAYTHINGS, the_plaything
from game.puzzlers.generators.what_comes_next import RHYTHMS

LEVELS = (Level.LITTLE_ONE,)
KIND = "logic"


def parade(level: Level, chance: Chance) -> Puzzler:
    things, rhythm, heard = _things(3, chance), chance.pick(RHYTHMS), between(chance, 6, 7)
    *passed, answer = (things[rhythm[place % len(rhythm)]] for place in range(heard + 1))
    return Puzzler(
        title=tr("The Toy Parade"),
        kind=KIND,
        level=level,
        question=tr("Here come {things}. What comes next?", things=listed(passed, COMMA)),
        answers=(capitalised(answer),),
        hints=(tr("Listen for the part that comes round again."),),
        explanation=tr("The same few come round and round, so next is {thing}.", thing=answer),
        choices=_offered(things, chance),
    )


def hiding(level: Level, chance: Chance) -> Puzzler:
    things = _things(between(chance, 3, 4), chance)
    answer, *left = chance.shuffled(things)
    return Puzzler(
        title=tr("Who Is Hiding?"),
        kind=KIND,
        level=level,
        question=tr(
            "Here are {things}. Puff! Now there are only {left}. Which has gone?",
            things=listed(things, COMMA),
            left=listed(left, COMMA),
        ),
        answers=(capitalised(answer),),
        hints=(tr("Listen again. Which do you hear only once?"),),
        explanation=tr("The ghost has hidden {thing}.", thing=answer),
        choices=_offered(things, chance),
    )


def twice(level: Level, chance: Chance) -> Puzzler:
    things = _things(4, chance)
    place = chance.below(2)
    answer, called = things[place], list(things)
    called.insert(between(chance, place + 2, len(things)), answer)
    return Puzzler(
        title=tr("The Forgetful Ghost"),
        kind=KIND,
        level=level,
        question=tr("The ghost asks for {things}. Which did it ask for twice?", things=listed(called, COMMA)),
        answers=(capitalised(answer),),
        hints=(tr("Listen again, and clap when one comes back."),),
        explanation=tr("It asked for {thing}, and then forgot that it had.", thing=answer),
        choices=_offered(things, chance),
    )


def _things(count: int, chance: Chance) -> list[str]:
    """No two are too alike to the ear, as a boat and a boot are."""
    names = list(map(the_plaything, PLAYTHINGS))
    unalike = (one for at, one in enumerate(names) if all(distance(one, other) > 1 for other in names[:at]))
    return chance.shuffled(unalike)[:count]


def _offered(things: Sequence[str], chance: Chance) -> tuple[str, ...]:
    return tuple(map(capitalised, chance.shuffled(things)))
