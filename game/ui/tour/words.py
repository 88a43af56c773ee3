"""What the Tour's cards and announcements say."""

from game.engine.rules import Event
from game.engine.seats import Guest
from game.engine.spells import Spell
from game.engine.tour.events import Discarded, Escaped, PassedCard, RolledForFirst, WentFirst
from game.engine.tour.view import TourView
from game.i18n.grammar import listed
from game.i18n.messages import msg
from game.table.names import Names
from game.ui.menus.how_to_play import Lesson, Primer
from game.ui.roaming import words as roaming
from game.ui.roaming.chapters import roaming_chapters
from game.ui.roaming.words import SPELL_TEXTS, Wording
from game.ui.tour.entry import TOUR

WORDING = Wording(
    spells=SPELL_TEXTS
    | {
        Spell.EXTRA_TURN: "Midnight has struck twice. Take another turn at once.",
        Spell.JUMP: "Why walk? Go straight to your Destination, where a Puzzler awaits.",
        Spell.DISCARD: "I never cared for it. Discard your Destination and turn up the next.",
        Spell.GIVE: "Hand your bottom Destination Card to a rival. Do enjoy their face.",
        Spell.LUCKY_SEVEN: "When you roll a 7, you may fly straight to your Destination.",
        Spell.DOLL_ROOM: "They have asked for you by name. Go to {place}.",
        Spell.GAME_ROOM: "Somebody unseen has made the first move. Go to {place}.",
        Spell.RELIEVE: "Take a rival’s bottom Destination Card, even if it is their last. I insist.",
        Spell.ALLIANCE: "Share your Puzzler with another guest. If you are right, you both discard.",
        Spell.GHOST: "You look pale. You are the Ghost, until you land on another guest.",
    },
    prize="Solve it to discard a Destination",
    steal_prize="Solve it to discard a Destination",
    last_prize="Solve it to win!",
    shared_prize="If you are right, you both discard.",
    amends="Everybody else may then discard a Destination.",
    hint_cost="1 off each roll until your next room",
    after_a_miss="will get a fresh Puzzler here next turn.",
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

PRIMER = Primer(
    TOUR,
    "Be first to visit all your Destinations, then solve one last Puzzler in the Little Room.",
    (
        Lesson(
            "spells/09.jpg",
            "Roll and walk",
            "Your top card names your Destination. Roll the Magic Die and pick a glowing space. You use the "
            "whole roll and never retrace a step, but need no exact count to enter your room.",
        ),
        Lesson(
            "spells/08.jpg",
            "Solve a Puzzler",
            "In your Destination you get one try at a Puzzler. If you are right, discard the card and roll "
            "again. Each Hint takes one off your rolls until you next reach a Destination.",
        ),
        Lesson(
            "spells/07.jpg",
            "Steal",
            "If you miss, the others try in turn. The first who is right discards their own Destination "
            "without taking a step. So keep quiet: a blurted answer rewards everybody else.",
        ),
        Lesson(
            "spells/17.jpg",
            "Mind the spells",
            "End a move on a purple eye to draw a Mystery Spell. Some help, some hinder, and one makes you "
            "the Ghost, who can do nothing but chase the others until one is tagged.",
        ),
    ),
    roaming_chapters(WORDING),
)


def who_would_win(view: TourView, names: Names) -> str:
    """For a table that is thinking of ending the Tour early."""
    ahead = listed(list(map(names, view.leaders)))
    if view.last_puzzler_solved:
        return f"{ahead} solved the last Puzzler, and will win."
    if any(view.players[seat].cards != view.fewest_cards for seat in view.leaders):
        return f"With this turn counted, the fewest cards win: {ahead}, with {view.fewest_cards}."
    return f"The fewest cards win: {ahead}, with {view.fewest_cards}."


def narrate(event: Event, names: Names) -> str:
    match event:
        case RolledForFirst(seat, face):
            return f"{names(seat)} rolled {face}."
        case WentFirst(seat):
            return f"{names(seat)} will go first."
        case Discarded(seat, _, None):
            return f"{names(seat)} discarded a last Destination!"
        case Discarded(seat, room, int(following)):
            return f"{names(seat)} discarded {names.place(room)}, and must now find {names.place(following)}."
        case PassedCard(seat, to):
            return f"{names(seat)} passed a Destination Card to {names(to)}."
        case Escaped(seat):
            return f"{names(seat)} solved the last Puzzler!"
    return roaming.narrate(event, names)
