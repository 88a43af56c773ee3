"""What the cards and announcements say in any roaming game."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.attempts import Manner, Try
from game.engine.roaming import events as ev
from game.engine.rules import Deed, Event
from game.engine.spells import Spell, fixed_place
from game.i18n.grammar import counted
from game.table.names import Names

_SPELL_NAMES = {
    Spell.EXTRA_TURN: "The Clock Stumbles",
    Spell.JUMP: "A Door Obliges",
    Spell.DISCARD: "Room? What Room?",
    Spell.GIVE: "A Thoughtful Gift",
    Spell.SEND_TO_START: "Shown the Door",
    Spell.SEND_TO_ROOM: "A Wrong Turning",
    Spell.STEAL_EARLY: "The Magpie",
    Spell.SOLVE: "A Whisper in the Ear",
    Spell.LUCKY_SEVEN: "Lucky Seven",
    Spell.DOLL_ROOM: "The Dolls Are Lonely",
    Spell.GO_TO_START: "You Forgot Your Hat",
    Spell.GAME_ROOM: "A Game Is Afoot",
    Spell.SIT_OUT: "Forty Winks",
    Spell.RELIEVE: "Too Polite to Refuse",
    Spell.ALLIANCE: "Two Heads",
    Spell.WARD: "The Ward",
    Spell.GHOST: "The Lady in White",
    Spell.FREE_GHOST: "First Light",
}
SPELL_TEXTS = {
    Spell.SEND_TO_START: "Somebody has outstayed their welcome. Send them back to Start.",
    Spell.SEND_TO_ROOM: "Send another guest to any room you like. Or any they dislike.",
    Spell.STEAL_EARLY: "Swoop on a rival’s Puzzler, even their last, before they try. Or jump the queue.",
    Spell.SOLVE: "The walls know the answer. Solve one Puzzler without thinking.",
    Spell.GO_TO_START: "How careless of you. Go back to Start.",
    Spell.SIT_OUT: "Such a comfortable chair. Sit out one turn. You may still Steal.",
    Spell.WARD: "It cancels one harmful spell. I cannot think who left it lying about.",
    Spell.FREE_GHOST: "A Ghost who draws this goes free. For anyone else it is merely pretty.",
}
"""The spells that read the same in every game."""


class Wording(NamedTuple):
    """What one game says where the games differ. A spell's text may name the `{place}` that it leads to."""

    spells: Mapping[Spell, str]
    prize: str
    steal_prize: str
    last_prize: str
    shared_prize: str
    amends: str
    hint_cost: str
    after_a_miss: str = ""


def spell_name(spell: Spell) -> str:
    return _SPELL_NAMES[spell]


def spell_text(spell: Spell, wording: Wording, names: Names) -> str:
    place = fixed_place(names.board, spell)
    return wording.spells[spell].format(place="" if place is None else names.place(place))


def spell_picture(spell: Spell) -> str:
    return f"spells/{spell:02}.jpg"


def what_was_tried(made: Try) -> str:
    unspoken = {
        Manner.SPOKEN: "answered aloud",
        Manner.PLAYED: "worked it out" if made.right else "did not manage it",
        Manner.PONDERED: "thought of it" if made.right else "could not think of it",
        Manner.MAGIC: "used magic",
        Manner.PASSED: "passed",
        Manner.TIMED_OUT: "ran out of time",
    }
    return unspoken.get(made.manner, f"“{made.text}”")


def narrate(event: Event, names: Names) -> str:
    """One line on what happened. The past tense suits a team as well as one player."""
    if isinstance(event, ev.Tried):
        who, made = names(event.made.seat), event.made
        if made.manner in (Manner.PASSED, Manner.TIMED_OUT):
            return f"{who} {what_was_tried(made)}."
        return f"{who} solved it!" if made.right else f"{who} missed."
    assert isinstance(event, Deed)
    return f"{names(event.seat)} {_deed(event, names)}"


def _deed(event: Deed, names: Names) -> str:
    match event:
        case ev.Rolled(face=face, steps=steps) if steps != face:
            return f"rolled {face}, which is worth {counted(steps, 'step')}."
        case ev.Rolled(face=face):
            return f"rolled {face}."
        case ev.Walked(route=route):
            into = f", into {names.place(route[-1])}" * names.board.is_room(route[-1])
            return f"took {counted(len(route) - 1, 'step')}{into}."
        case ev.Sent(to=to) if to == names.board.little_room:
            return f"rose to {names.place(to)}!"
        case ev.Sent(to=to):
            return f"vanished, and turned up {'in' if names.board.is_room(to) else 'on'} {names.place(to)}."
        case ev.Arrived(room=room):
            return f"found a Puzzler in {names.place(room)}."
        case ev.DrewSpell():
            return "drew a Mystery Spell."
        case ev.UsedSpell(spell=spell):
            return f"used {spell_name(spell)}!"
        case ev.BecameGhost(tagged_by=int(tagger)):
            return f"became the Ghost, tagged by {names(tagger)}!"
        case ev.Allied(ally=ally):
            return f"and {names(ally)} share this try."
    return _PLAIN_DEEDS[type(event)]


_PLAIN_DEEDS: dict[type[Deed], str] = {
    ev.TurnBegan: "to play.",
    ev.SatOut: "slept through a turn.",
    ev.Stayed: "stayed put.",
    ev.LostTurn: "will sit out a turn.",
    ev.BecameGhost: "became the Ghost!",
    ev.WentFree: "went free.",
    ev.TookHint: "took a Hint.",
    ev.DeclinedAlliance: "declined the alliance.",
    ev.Blurted: "blurted! That Puzzler is void.",
}
