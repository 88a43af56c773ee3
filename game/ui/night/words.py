"""What the Long Night's cards and screens say."""

from game.engine.spells import Spell
from game.ui.menus.how_to_play import Lesson, Primer
from game.ui.night.entry import NIGHT
from game.ui.roaming.chapters import roaming_chapters
from game.ui.roaming.words import SPELL_TEXTS, Wording
from game.ui.sleuthing.words import NOTEBOOK_CHAPTER

WORDING = Wording(
    spells=SPELL_TEXTS
    | {
        Spell.EXTRA_TURN: "Midnight has struck twice. Ask your questions, then take another turn.",
        Spell.JUMP: "Why walk? Go to any clue room that you have not searched, where a Puzzler awaits.",
        Spell.DISCARD: "Walls are a formality. Search any clue room from where you stand.",
        Spell.GIVE: "Let a rival search a room that you have searched and they have not. I insist.",
        Spell.LUCKY_SEVEN: "When you roll a 7, you may fly to any clue room that you have not searched.",
        Spell.DOLL_ROOM: "Go to {place}. If you have not searched it, they have a Puzzler for you.",
        Spell.GAME_ROOM: "Your move. Go to {place}. If you have not searched it, a Puzzler awaits.",
        Spell.RELIEVE: "A rival must show you round. Search a room that they have searched.",
        Spell.ALLIANCE: "Share your Puzzler. If you are right, you search this room and your ally any one.",
        Spell.GHOST: "You look pale. You are the Ghost for three turns, or until you catch another guest.",
    },
    prize="Solve it to search this room",
    steal_prize="Solve it to search any clue room",
    last_prize="Solve it to accuse this turn",
    shared_prize="If you are right, you may search any room.",
    amends="Everybody else may then search a room.",
    hint_cost="1 off each roll until your next Puzzler",
)

PRIMER = Primer(
    NIGHT,
    "Find out who did it, where, and with what. Then be first to say so in the Little Room.",
    (
        Lesson(
            "spells/09.jpg",
            "Walk to a clue",
            "Two Clue Cards lie in each of nine rooms. Roll the Magic Die and walk to one that you have not "
            "searched. A purple eye draws a Mystery Spell, which may make you the Ghost.",
        ),
        Lesson(
            "spells/08.jpg",
            "Solve to search",
            "Solve the room’s Puzzler to see its cards in secret. If you miss, a rival may Steal it and "
            "search any room, but you may still search this one on your next turn.",
        ),
        Lesson(
            "cast/vesper-portrait.jpg",
            "Ask questions",
            "End every turn by asking anybody whether they have seen a card, until the first No. A card "
            "that somebody has seen is not one of the three.",
        ),
        Lesson(
            "scenes/little-room.jpg",
            "Climb and accuse",
            "Walk to the Little Room. Solve its Puzzler to accuse at once, or miss it and "
            "accuse next turn. You may accuse only once.",
        ),
    ),
    (*roaming_chapters(WORDING), NOTEBOOK_CHAPTER),
    has_clues=True,
)
