"""What the Tour's cards and announcements say."""

from collections.abc import Sequence

from game.engine.board import SpaceId
from game.engine.rules import Event
from game.engine.seats import Guest
from game.engine.spells import Spell
from game.engine.tour.events import (
    Discarded,
    Escaped,
    LastCall,
    PassedCard,
    Rested,
    RolledForFirst,
    WentFirst,
)
from game.engine.tour.view import TourView
from game.i18n.grammar import OR, listed
from game.i18n.messages import msg, tr
from game.table.names import Names
from game.ui.roaming import words as roaming
from game.ui.roaming.words import SPELL_TEXTS, Wording

WORDING = Wording(
    spells=SPELL_TEXTS
    | {
        Spell.EXTRA_TURN: msg("Midnight has struck twice. Take another turn at once."),
        Spell.JUMP: msg("Why walk? Go straight to your Destination, where a Puzzler awaits."),
        Spell.DISCARD: msg("I never cared for it. Discard your Destination and turn up the next."),
        Spell.GIVE: msg("Hand your bottom Destination Card to a rival. Do enjoy their face."),
        Spell.LUCKY_SEVEN: msg("When you roll a 7, you may fly straight to your Destination."),
        Spell.DOLL_ROOM: msg("They have asked for you by name. Go to {place}."),
        Spell.GAME_ROOM: msg("Somebody unseen has made the first move. Go to {place}."),
        Spell.RELIEVE: msg("Take a rival’s bottom Destination Card, even if it is their last. I insist."),
        Spell.ALLIANCE: msg("Share your Puzzler with another guest. If you are right, you both discard."),
        Spell.GHOST: msg("You look pale. You are the Ghost, until you land on another guest."),
    },
    prize=msg("Solve it to discard a Destination"),
    steal_prize=msg("Solve it to discard a Destination"),
    last_prize=msg("Solve it to win!"),
    shared_prize=msg("If you are right, you both discard."),
    amends=msg("Everybody else may then discard a Destination."),
    # Translators: under “Take a Hint”, on its button.
    hint_cost=msg("1 off each roll until your next room"),
    hints_lesson=msg(
        "Stuck? Take a Hint, and then another. If you are then right, each takes "
        "1 off each roll until your next room."
    ),
    after_a_miss=msg("{name} will get a fresh Puzzler here next turn."),
    after_the_last=msg("That was the last Puzzler: the way out is open!"),
    steal_lesson=msg("A right one discards your own Destination, and you need not go there."),
)

LIVELY_WORDING = WORDING._replace(
    spells={
        **WORDING.spells,
        Spell.JUMP: msg("Why walk? Go straight to either Destination, where a Puzzler awaits."),
        Spell.DISCARD: msg("I never cared for it. Discard either Destination and turn up the next."),
        Spell.LUCKY_SEVEN: msg("When you roll a 7, you may fly straight to either Destination."),
        Spell.GHOST: msg(
            "You look pale. You are the Ghost for three turns, or until you catch another guest."
        ),
    }
)

WISHES = {
    Guest.WREN: msg("{name} wished to hear a bird that nobody has ever named. It is singing at the gate."),
    Guest.TARN: msg("{name} wished for one more voyage with the old crew. Their sail is rounding the point."),
    Guest.VESPER: msg("{name} wished for one whole night in which the spirits keep quiet. Not a knock."),
    Guest.QUILL: msg(
        "{name} wished for a cure for the common cold. It is in a coat pocket, and tastes of plums."
    ),
    Guest.ASHBY: msg("{name} wished to dance all night as at seventeen. The orchestra is tuning up."),
    Guest.KATO: msg("{name} wished for a machine that truly flies. It is waiting on the lawn, purring."),
}

_PLACES = (
    msg("first place"),
    msg("second place"),
    msg("third place"),
    msg("fourth place"),
    msg("fifth place"),
    msg("sixth place"),
)


def either_room(rooms: Sequence[SpaceId], names: Names) -> str:
    """One Destination, or both, as they stand in a sentence."""
    return names.place(rooms[0]) if len(rooms) == 1 else listed(map(names.place, rooms), OR)


def place_name(place: int) -> str:
    """Places count from 1."""
    return tr(_PLACES[place - 1])


def who_would_win(view: TourView, names: Names) -> str:
    """For a table that is thinking of ending the Tour early."""
    ahead, fewest = listed(map(names, view.leaders)), view.fewest_cards
    if view.last_puzzler_solved:
        return tr("{names} solved the last Puzzler, and will win.", names=ahead)
    if any(view.players[seat].cards != fewest for seat in view.leaders):
        return tr(
            "With this turn counted, the fewest cards win: {names}, with {cards}.", names=ahead, cards=fewest
        )
    # Translators: {cards} is a number.
    return tr("The fewest cards win: {names}, with {cards}.", names=ahead, cards=fewest)


def narrate(event: Event, names: Names) -> str:
    match event:
        case RolledForFirst(seat, face):
            return tr("{name} rolled {face}.", name=names(seat), face=face)
        case WentFirst(seat):
            return tr("{name} will go first.", name=names(seat))
        case Discarded(seat, _, None):
            return tr("{name} discarded a last Destination!", name=names(seat))
        case Discarded(seat, room, int(following), int(beside)) if beside != following:
            return tr(
                "{name} discarded {room}, and may now make for {either}.",
                name=names(seat),
                room=names.place(room),
                either=either_room((following, beside), names),
            )
        case Discarded(seat, room, int(following)):
            return tr(
                "{name} discarded {room}, and must now find {next_room}.",
                name=names(seat),
                room=names.place(room),
                next_room=names.place(following),
            )
        case PassedCard(seat, to):
            return tr("{name} passed a Destination Card to {rival}.", name=names(seat), rival=names(to))
        case LastCall(seat):
            return tr(
                "Last call! {name} reached the Little Room. Everybody else has one more turn.",
                name=names(seat),
            )
        case Rested(seat):
            return tr("{name} had two Puzzlers, which is all that one turn allows.", name=names(seat))
        case Escaped(seat, 1):
            return tr("{name} solved the last Puzzler!", name=names(seat))
        case Escaped(seat, place):
            return tr(
                "{name} solved a last Puzzler, and took {place}!", name=names(seat), place=place_name(place)
            )
    return roaming.narrate(event, names)
