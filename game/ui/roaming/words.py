"""What the cards and announcements say in any roaming game."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.attempts import Manner, Try
from game.engine.die import STEPS_A_CANDLE
from game.engine.roaming import events as ev
from game.engine.rules import Deed, Event
from game.engine.sides import Side
from game.engine.spells import Spell, fixed_place
from game.i18n.grammar import listed, sentences
from game.i18n.messages import msg, tr, tr_in, tr_n
from game.table.names import Names

_SPELL_NAMES = {
    Spell.EXTRA_TURN: msg("The Clock Stumbles"),
    Spell.JUMP: msg("A Door Obliges"),
    Spell.DISCARD: msg("Room? What Room?"),
    Spell.GIVE: msg("A Thoughtful Gift"),
    Spell.SEND_TO_START: msg("Shown the Door"),
    Spell.SEND_TO_ROOM: msg("A Wrong Turning"),
    Spell.STEAL_EARLY: msg("The Magpie"),
    Spell.SOLVE: msg("A Whisper in the Ear"),
    Spell.LUCKY_SEVEN: msg("Lucky Seven"),
    Spell.DOLL_ROOM: msg("The Dolls Are Lonely"),
    Spell.GO_TO_START: msg("You Forgot Your Hat"),
    Spell.GAME_ROOM: msg("A Game Is Afoot"),
    Spell.SIT_OUT: msg("Forty Winks"),
    Spell.RELIEVE: msg("Too Polite to Refuse"),
    Spell.ALLIANCE: msg("Two Heads"),
    Spell.WARD: msg("The Ward"),
    Spell.GHOST: msg("The Lady in White"),
    Spell.FREE_GHOST: msg("First Light"),
}
SPELL_TEXTS = {
    Spell.SEND_TO_START: msg("Somebody has outstayed their welcome. Send them back to Start."),
    Spell.SEND_TO_ROOM: msg("Send another guest to any room you like. Or any they dislike."),
    Spell.STEAL_EARLY: msg(
        "Swoop on a rival’s Puzzler, even their last, before they try. Or jump the queue."
    ),
    Spell.SOLVE: msg("The walls know the answer. Solve one Puzzler without thinking."),
    Spell.GO_TO_START: msg("How careless of you. Go back to Start."),
    Spell.SIT_OUT: msg("Such a comfortable chair. Sit out one turn. You may still Steal."),
    Spell.WARD: msg("It cancels one harmful spell. I cannot think who left it lying about."),
    Spell.FREE_GHOST: msg("A Ghost who draws this goes free. For anyone else it is merely pretty."),
}
"""The spells that read the same in every game."""
WHAT_CANDLES_BUY = msg("A candle buys two more steps after a roll, or a Hint with no penalty.")
_PLAIN_DEEDS: dict[type[Deed], str] = {
    # Translators: {name} is a player or a team, here and in all that tells what somebody did.
    ev.TurnBegan: msg("{name} to play."),
    ev.SatOut: msg("{name} slept through a turn."),
    ev.Waited: msg("{name} waited in the Little Room, so that everybody has one more turn."),
    ev.CameClose: msg("{name} came close, and had one more try."),
    ev.KeptAnswer: msg("{name} stood by the answer."),
    ev.Stayed: msg("{name} stayed put."),
    ev.DrewSpell: msg("{name} drew a Mystery Spell."),
    ev.LostTurn: msg("{name} will sit out a turn."),
    ev.BecameGhost: msg("{name} became the Ghost!"),
    ev.WentFree: msg("{name} went free."),
    ev.TookHint: msg("{name} took a Hint."),
    ev.DeclinedAlliance: msg("{name} declined the alliance."),
    ev.Blurted: msg("{name} blurted! That Puzzler is void."),
}
_GAINED, _LOST = msg("{name} gained a candle."), msg("{name} lost a candle.")
_ONE_CANDLE = {
    ev.Cause.AGREED: (
        msg("{name} agreed rightly, and gained a candle."),
        msg("{name} agreed wrongly, and lost a candle."),
    ),
    ev.Cause.CHALLENGED: (
        msg("{name} challenged rightly, and gained a candle."),
        msg("{name} challenged wrongly, and lost a candle."),
    ),
    ev.Cause.BEHIND: (msg("{name} gained a candle for being furthest behind."), _LOST),
    ev.Cause.SPELL: (msg("{name} found a candle on the purple eye."), _LOST),
    ev.Cause.DEDUCTION: (msg("{name} earned a candle for it."), _LOST),
    ev.Cause.HINT: (_GAINED, msg("{name} burnt a candle for a Hint.")),
}
"""What is said of a gain, and of a loss."""


class Wording(NamedTuple):
    """What one game says where the games differ. Each is a whole message, translated where it is shown.

    A spell's text may name the `{place}` that it leads to, and `after_a_miss` the `{name}` of who missed.
    `amends` follows a blurt. `hint_cost` is a caption on the Hint's button, and `hints_lesson` explains it.
    """

    spells: Mapping[Spell, str]
    prize: str
    steal_prize: str
    last_prize: str
    shared_prize: str
    amends: str
    hint_cost: str
    hints_lesson: str
    after_a_miss: str = ""
    after_the_last: str = ""
    steal_lesson: str = ""


def spell_name(spell: Spell) -> str:
    return tr(_SPELL_NAMES[spell])


def spell_text(spell: Spell, wording: Wording, names: Names) -> str:
    place = fixed_place(names.board, spell)
    return tr(wording.spells[spell], place="" if place is None else names.place(place))


def spell_picture(spell: Spell) -> str:
    return f"spells/{spell:02}.jpg"


def hint_penalty(penalty: int) -> str:
    """A sentence, or with no penalty nothing."""
    return tr("Hints take {penalty} off each roll.", penalty=penalty) if penalty else ""


def what_was_tried(made: Try) -> str:
    """A caption, to go under the name of whoever tried."""
    match made.manner:
        case Manner.SPOKEN:
            return tr_in("a try", "answered aloud")
        case Manner.PLAYED:
            return tr_in("a try", "worked it out") if made.right else tr_in("a try", "did not manage it")
        case Manner.PONDERED:
            return tr_in("a try", "thought of it") if made.right else tr_in("a try", "could not think of it")
        case Manner.MAGIC:
            return tr_in("a try", "used magic")
        case Manner.PASSED:
            return tr_in("a try", "passed")
        case Manner.TIMED_OUT:
            return tr_in("a try", "ran out of time")
    return tr("“{answer}”", answer=made.text)


def narrate(event: Event, names: Names) -> str:
    """One line on what happened. The past tense suits a team as well as one player."""
    match event:
        case ev.Tried(made):
            return _narrate_try(made, names(made.seat))
        case ev.Offered(made):
            return _narrate_offer(made, names(made.seat))
        case ev.SidesShown():
            return _narrate_sides(event, names)
        case ev.CandlesChanged(seat):
            return _narrate_candles(event, names(seat))
        case ev.ChoseReader(None):
            return tr("The job of Reader goes round the table.")
        case ev.ChoseReader(int(reader)):
            return tr("The table chose {name} as the Reader.", name=names(reader))
    assert isinstance(event, Deed)
    return _narrate_deed(event, names)


def _narrate_try(made: Try, name: str) -> str:
    if made.by_table:
        failed = tr("The table gave up.") if made.gave_up else tr("The table missed too.")
        return tr("The table solved it together!") if made.right else failed
    if made.manner is Manner.PASSED:
        return tr("{name} passed.", name=name)
    if made.manner is Manner.TIMED_OUT:
        return tr("{name} ran out of time.", name=name)
    if made.text and made.manner in (Manner.SAID, Manner.CHOSEN):
        if made.right:
            return tr("{name} was right with “{answer}”!", name=name, answer=made.text)
        return tr("{name} missed with “{answer}”.", name=name, answer=made.text)
    return tr("{name} solved it!", name=name) if made.right else tr("{name} missed.", name=name)


def _narrate_offer(made: Try, name: str) -> str:
    if made.manner is Manner.SPOKEN:
        return tr("{name} answered aloud.", name=name)
    if made.text:
        return tr("{name} answered “{answer}”.", name=name, answer=made.text)
    if made.manner is Manner.SAID:
        return tr("{name} wrote an answer down.", name=name)
    return tr("{name} gave an answer.", name=name)


def _narrate_sides(shown: ev.SidesShown, names: Names) -> str:
    def told(side: Side, message: str) -> str:
        takers = [names(stance.seat) for stance in shown.stances if stance.side is side]
        return tr(message, names=listed(takers)) if takers else ""

    # Translators: in these four, {names} may be one guest or several.
    challenged = msg("{names} offered to answer.") if shown.free else msg("{names} challenged.")
    return sentences(
        told(Side.AGREE, msg("{names} agreed.")),
        told(Side.CHALLENGE, challenged),
        told(Side.WRITTEN, msg("{names} wrote an answer down.")),
    ) or tr("Everybody stayed out.")


def _narrate_candles(changed: ev.CandlesChanged, name: str) -> str:
    count = abs(changed.change)
    if changed.cause is ev.Cause.STEPS:
        return tr_n(
            "{name} burnt {count} candle, for {steps} more steps.",
            "{name} burnt {count} candles, for {steps} more steps.",
            count,
            name=name,
            steps=count * STEPS_A_CANDLE,
        )
    if changed.cause is ev.Cause.SWAP:
        return tr_n("{name} got {count} candle back.", "{name} got {count} candles back.", count, name=name)
    if changed.cause is ev.Cause.GIFT:
        return tr_n("{name} was given {count} candle.", "{name} was given {count} candles.", count, name=name)
    if changed.cause is ev.Cause.OMEN:
        return tr_n(
            "{name} lost {count} candle to an omen.",
            "{name} lost {count} candles to an omen.",
            count,
            name=name,
        )
    gained, lost = _ONE_CANDLE[changed.cause]
    return tr(gained if changed.change > 0 else lost, name=name)


def _narrate_deed(event: Deed, names: Names) -> str:
    name, board = names(event.seat), names.board
    match event:
        case ev.Rolled(face=face, steps=0):
            return tr("{name} rolled {face}, and Hints took it all off.", name=name, face=face)
        case ev.Rolled(face=face, steps=steps) if steps != face:
            return tr_n(
                "{name} rolled {face}, which is worth {count} step.",
                "{name} rolled {face}, which is worth {count} steps.",
                steps,
                name=name,
                face=face,
            )
        case ev.Rolled(face=face):
            return tr("{name} rolled {face}.", name=name, face=face)
        case ev.Walked(route=route) if board.is_room(route[-1]):
            return tr_n(
                "{name} took {count} step, into {room}.",
                "{name} took {count} steps, into {room}.",
                len(route) - 1,
                name=name,
                room=names.place(route[-1]),
            )
        case ev.Walked(route=route):
            return tr_n("{name} took {count} step.", "{name} took {count} steps.", len(route) - 1, name=name)
        case ev.Sent(to=to) if to == board.little_room:
            return tr("{name} rose to {room}!", name=name, room=names.place(to))
        case ev.Sent(to=to) if board.is_room(to):
            return tr("{name} vanished, and turned up in {room}.", name=name, room=names.place(to))
        case ev.Sent(to=to):
            # Translators: {space} is a square of the board, such as Start.
            return tr("{name} vanished, and turned up on {space}.", name=name, space=names.place(to))
        case ev.Arrived(room=room):
            return tr("{name} found a Puzzler in {room}.", name=name, room=names.place(room))
        case ev.UsedSpell(spell=spell):
            return tr("{name} used {spell}!", name=name, spell=spell_name(spell))
        case ev.BecameGhost(tagged_by=int(tagger)):
            return tr("{name} became the Ghost, tagged by {tagger}!", name=name, tagger=names(tagger))
        case ev.Ticked(right=True):
            return tr("The table ruled that {name} was right.", name=name)
        case ev.Ticked():
            return tr("The table ruled that {name} was wrong.", name=name)
        case ev.Allied(ally=ally):
            return tr("{name} and {ally} share this try.", name=name, ally=names(ally))
    return tr(_PLAIN_DEEDS[type(event)], name=name)
