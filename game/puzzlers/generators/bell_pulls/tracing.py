"""Following cords back from their bells."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from game.engine.chance import Chance
from game.engine.puzzler import Level, Puzzler
from game.i18n.grammar import listed
from game.i18n.messages import msg, tr
from game.puzzlers.generators.bell_pulls.tangle import Pantry, Tangle, any_pantry
from game.puzzlers.generators.mistakes import decoys_from
from game.puzzlers.generators.things import strung, the_charm

BACKWARDS = msg("Start at the bell and work back. At every gap, go straight on.")
TITLE = msg("The Servants’ Bells")


def which_pull(level: Level, chance: Chance) -> Puzzler:
    pantry = any_pantry(level, chance)
    (cord,) = _most_winding(pantry, 1, chance)
    room, pulls = pantry.room(cord), pantry.pull_choices()
    wrong = chance.pick([charm for charm in pantry.charms if charm != pantry.charms[cord]])
    return Puzzler(
        title=tr(TITLE),
        kind="picture",
        level=level,
        question=tr(
            "The mice have tangled the cords again!\nWhich pull rings the bell in {room}?", room=room
        ),
        answers=(pulls[cord].choice,),
        hints=(
            tr(BACKWARDS),
            _which_half(pantry, cord),
            tr("{charm:cap} rings some other bell.", charm=the_charm(wrong)),
        ),
        explanation=tr(
            "Follow the shining cord, over and under: {charm} rings {room}.",
            charm=the_charm(pantry.charms[cord]),
            room=room,
        ),
        choices=tuple(pull.choice for pull in pulls),
        figure=pantry.figure(pictured=pulls),
        answer_figure=pantry.figure(shining=[cord]),
    )


def which_pulls(level: Level, chance: Chance) -> Puzzler:
    pantry = any_pantry(level, chance)
    rung = _most_winding(pantry, 2 if level is Level.FAMILY else 3, chance)
    rooms, pulls = [pantry.room(cord) for cord in rung], [str(cord + 1) for cord in rung]
    fields = {f"room_{place}": room for place, room in enumerate(rooms, 1)}
    numbers = {f"pull_{place}": pull for place, pull in enumerate(pulls, 1)}
    if len(rooms) == 2:
        task = tr("Ring {room_1}, then {room_2}.", **fields)
        explanation = msg(
            "Follow the shining cords, over and under: pull {pull_1} rings {room_1} "
            "and pull {pull_2} rings {room_2}."
        )
    else:
        task = tr("Ring {room_1}, then {room_2}, then {room_3}.", **fields)
        explanation = msg(
            "Follow the shining cords, over and under: pull {pull_1} rings {room_1}, "
            "pull {pull_2} rings {room_2} and pull {pull_3} rings {room_3}."
        )
    # Only the first is shown: the rest are for the judge.
    answers = *(mark.join(pulls) for mark in (", ", ",", "")), *_said_in_turn(pulls)
    return Puzzler(
        title=tr(TITLE),
        kind="picture",
        level=level,
        question="\n".join((task, tr("Which pulls do you tug? Give their numbers in order."))),
        answers=tuple(dict.fromkeys(answers)),
        hints=(
            tr(BACKWARDS),
            _which_half(pantry, rung[-1]),
            tr("Pull {pull} rings {room}.", pull=pulls[0], room=rooms[0]),
        ),
        explanation=tr(explanation, **fields, **numbers),
        decoys=decoys_from(_wrong_turnings(pantry.tangle, rung), answers),
        figure=pantry.figure(),
        answer_figure=pantry.figure(shining=rung),
    )


def _said_in_turn(pulls: list[str]) -> Iterator[str]:
    # Translators: an answer that a player may type, such as “3 then 1”.
    yield strung(pulls, msg("{others} then {last}"))
    yield strung(pulls, msg("{others} and {last}"))
    yield listed(pulls)


def _most_winding(pantry: Pantry, wanted: int, chance: Chance) -> list[int]:
    return chance.shuffled(sorted(pantry.cords, key=pantry.tangle.swerves)[-wanted - 1 :])[:wanted]


def _which_half(pantry: Pantry, cord: int) -> str:
    room, half = pantry.room(cord), ceil(len(pantry.cords) / 2)
    if cord < len(pantry.cords) / 2:
        return tr("The pull for {room} is one of the top {number}.", room=room, number=half)
    return tr("The pull for {room} is one of the bottom {number}.", room=room, number=half)


def _wrong_turnings(tangle: Tangle, rung: list[int]) -> Iterator[str]:
    """Each bell in turn is traced on to the cord that most often crosses its own. Then the order is lost."""
    others = [cord for cord in range(len(tangle.lanes)) if cord not in rung]
    strays = {cord: max(others, key=partial(tangle.crossings, cord)) for cord in rung}
    tries = [[strays[cord] if cord == lost else cord for cord in rung] for lost in rung]
    for cords in (*tries, rung[::-1]):
        yield ", ".join(str(cord + 1) for cord in cords)
