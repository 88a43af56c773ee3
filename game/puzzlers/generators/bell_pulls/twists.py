"""Questions about the bells that want an idea as well as a steady finger."""

from itertools import chain
from math import dist
from typing import NamedTuple

from game.engine.chance import Chance
from game.engine.figure import PicturedChoice, Point
from game.engine.puzzler import Level, Puzzler
from game.i18n.grammar import listed
from game.i18n.messages import msg, tr
from game.puzzlers.drawing import medal
from game.puzzlers.generators.bell_pulls.tangle import Pantry, any_pantry
from game.puzzlers.generators.choosing import first_fit
from game.puzzlers.generators.mistakes import decoys_from
from game.puzzlers.generators.things import the_charm

GHOST = msg("The ghost tugs pull {pull}, then the pull level with the bell that rang, and so on.")
FALSE_CROSSINGS = {Level.FAMILY: 4, Level.EXPERT: 6}
MEDAL = 36


class Crossing(NamedTuple):
    cords: frozenset[int]
    place: Point


def quiet_bell(level: Level, chance: Chance) -> Puzzler:
    pantry = any_pantry(level, chance)
    spared = chance.pick([cord for cord in pantry.cords if pantry.end(cord) != cord] or pantry.cords)
    tugged = [the_charm(charm) for cord, charm in enumerate(pantry.charms) if cord != spared]
    charm, bells = the_charm(pantry.charms[spared]), pantry.bell_choices()
    return Puzzler(
        title=tr("A Little Peace and Quiet"),
        kind="picture",
        level=level,
        question=tr("A naughty ghost tugs {pulls}.\nWhich bell stays quiet?", pulls=listed(tugged)),
        answers=(bells[pantry.end(spared)].choice,),
        hints=(
            tr("There is a way to do it by following just a single cord."),
            tr("Nobody tugged {charm}. Where does its cord go?", charm=charm),
        ),
        explanation=tr(
            "Only {charm} was left alone, and its cord leads to {room}.",
            charm=charm,
            room=pantry.room(spared),
        ),
        choices=tuple(bell.choice for bell in bells),
        figure=pantry.figure(pictured=bells),
        answer_figure=pantry.figure(shining=[spared]),
    )


def straight_across(level: Level, chance: Chance) -> Puzzler:
    pantry = first_fit(
        lambda: any_pantry(level, chance), lambda one: sum(one.end(cord) == cord for cord in one.cords) == 1
    )
    (cord,) = (cord for cord in pantry.cords if pantry.end(cord) == cord)
    wrong = chance.pick([other for other in pantry.cords if other != cord])
    pulls = pantry.pull_choices()
    return Puzzler(
        title=tr("The Long Way Round"),
        kind="picture",
        level=level,
        question=tr("Each pull should ring the bell straight across from it.\nOnly one still does. Which?"),
        answers=(pulls[cord].choice,),
        hints=(
            tr("Follow each cord in turn. Does it end as high up as it began?"),
            tr(
                "{charm:cap} rings {room}, so it is not that.",
                charm=the_charm(pantry.charms[wrong]),
                room=pantry.room(wrong),
            ),
        ),
        explanation=tr(
            "After all that wandering, {charm} rings {room}, just where it should.",
            charm=the_charm(pantry.charms[cord]),
            room=pantry.room(cord),
        ),
        choices=tuple(pull.choice for pull in pulls),
        figure=pantry.figure(pictured=pulls),
        answer_figure=pantry.figure(shining=[cord]),
    )


def round_trip(level: Level, chance: Chance) -> Puzzler:
    pantry, loop = _haunted(level, chance)
    missed = [str(cord + 1) for cord in pantry.cords if cord not in loop]
    # A turning is missed, the last pull is overlooked, or the ghost is stopped too soon.
    slips = (
        [*missed[:-1], str(loop[-1] + 1)],
        [str(loop[-2] + 1), *missed[1:]],
        [str(loop[-1] + 1), *missed[1:]],
    )
    # Only the first is shown: the rest are for the judge.
    typed = [(",".join(pair), tr("pulls {pulls}", pulls=listed(pair))) for pair in (missed, missed[::-1])]
    answers = (listed(missed), *chain(*typed))
    return Puzzler(
        title=tr("Round and Round"),
        kind="picture",
        level=level,
        question="\n".join((tr(GHOST, pull=loop[0] + 1), tr("Which pair of pulls will it never tug?"))),
        answers=answers,
        hints=(tr("Keep going until the ghost is back where it began."), _first_step(pantry, loop)),
        explanation=tr(
            "It tugs pulls {pulls}, and then it is back at the start, for ever.", pulls=_numbers(loop)
        ),
        decoys=decoys_from((listed(sorted(slip)) for slip in slips), answers),
        figure=pantry.figure(),
        answer_figure=pantry.figure(shining=loop),
    )


def long_haunting(level: Level, chance: Chance) -> Puzzler:
    pantry, loop = _haunted(level, chance)
    tugs = chance.pick([tugs for tugs in range(50, 200) if tugs % len(loop) != 1])
    place = (tugs - 1) % len(loop)
    answers, *wrong = (
        (tr(pantry.rooms[pantry.end(loop[(place + slip) % len(loop)])].plaque),) for slip in (0, 1, -1, 2)
    )
    return Puzzler(
        title=tr("A Long Haunting"),
        kind="picture",
        level=level,
        question="\n".join(
            (tr(GHOST, pull=loop[0] + 1), tr("Which room’s bell rings at tug number {number}?", number=tugs))
        ),
        answers=answers,
        hints=(
            tr("The ghost soon comes back to where it began, and then all repeats."),
            tr("It goes round pulls {pulls}.", pulls=_numbers(loop)),
        ),
        explanation=tr(
            "It goes round pulls {pulls}. "
            "So tug {number} is like tug {early}: pull {pull}, which rings {room}.",
            pulls=_numbers(loop),
            number=tugs,
            early=place + 1,
            pull=loop[place] + 1,
            room=pantry.room(loop[place]),
        ),
        decoys=decoys_from((room for (room,) in wrong), answers),
        figure=pantry.figure(),
        answer_figure=pantry.figure(shining=[loop[place]]),
    )


def _haunted(level: Level, chance: Chance) -> tuple[Pantry, list[int]]:
    """The ghost's round takes in four or five pulls, and leaves out at least two."""

    def draw() -> tuple[Pantry, list[int]]:
        pantry = any_pantry(level, chance)
        loop = [chance.pick(pantry.cords)]
        while (cord := pantry.end(loop[-1])) != loop[0]:
            loop.append(cord)
        return pantry, loop

    return first_fit(draw, lambda drawn: 4 <= len(drawn[1]) <= len(drawn[0].cords) - 2)


def _first_step(pantry: Pantry, loop: list[int]) -> str:
    return tr(
        "First it rings {room}, so next it tugs pull {pull}.", room=pantry.room(loop[0]), pull=loop[1] + 1
    )


def _numbers(cords: list[int]) -> str:
    return listed([str(cord + 1) for cord in cords])


def false_crossing(level: Level, chance: Chance) -> Puzzler:
    def draw() -> tuple[Pantry, list[Crossing]]:
        pantry = any_pantry(level, chance)
        return pantry, _suspects(pantry, chance)[: FALSE_CROSSINGS[level]]

    pantry, suspects = first_fit(draw, lambda drawn: len(drawn[1]) == FALSE_CROSSINGS[level])
    tugged, rung = chance.shuffled(sorted(suspects[0].cords))
    lettered = dict(zip(sorted(one.place for one in suspects), "ABCDEF", strict=False))
    medals = [mark for place, letter in lettered.items() for mark in medal(letter, *place, MEDAL)]
    fields = {"pull": tugged + 1, "room": pantry.room(rung)}
    return Puzzler(
        title=tr("The Crossing That Isn’t"),
        kind="picture",
        level=level,
        question=tr(
            "Under one of the letters, the cords touch and bend apart without crossing.\n"
            "That is why pull {pull} rings {room}. Which letter?",
            **fields,
        ),
        answers=(lettered[suspects[0].place],),
        hints=(
            tr("Work from both ends, as if the cords crossed under every letter."),
            tr("Where does the cord from pull {pull} meet the cord from {room}?", **fields),
        ),
        explanation=tr(
            "The cord from pull {pull} meets the cord from {room} under {letter}, and under no other letter.",
            letter=lettered[suspects[0].place],
            **fields,
        ),
        choices=tuple(lettered.values()),
        figure=pantry.figure(
            *medals,
            pictured=tuple(PicturedChoice(letter, *place, 48, 48) for place, letter in lettered.items()),
        ),
        answer_figure=pantry.figure(*medals, shining=[tugged, rung]),
    )


def _suspects(pantry: Pantry, chance: Chance) -> list[Crossing]:
    """Any crossing, and then others that lie on just one of its cords. No two are near each other."""
    tangle, crossings = pantry.tangle, []
    for under in pantry.cords:
        for dip in tangle.dips[under]:
            before, after = tangle.lanes[under][int(dip) : int(dip) + 2]
            (over,) = (
                cord
                for cord in pantry.cords
                if tangle.lanes[cord][int(dip) : int(dip) + 2] == [after, before]
            )
            if 1 < dip < tangle.stretches - 1:
                crossings.append(Crossing(frozenset((under, over)), tangle.point(under, dip)))
    first, *others = chance.shuffled(crossings)
    suspects = [first]
    for other in others:
        if len(other.cords & first.cords) == 1 and all(dist(other.place, one.place) > 80 for one in suspects):
            suspects.append(other)
    return suspects
