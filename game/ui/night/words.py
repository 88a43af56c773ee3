"""What the Long Night's cards and screens say."""

from game.engine.spells import Spell
from game.i18n.messages import msg
from game.table.games import NIGHT
from game.ui.menus.how_to_play import Lesson, Primer
from game.ui.roaming.chapters import SIDES, lively_chapters, roaming_chapters
from game.ui.roaming.words import SPELL_TEXTS, Wording
from game.ui.sleuthing.words import NOTEBOOK_CHAPTER

WORDING = Wording(
    spells=SPELL_TEXTS
    | {
        Spell.EXTRA_TURN: msg("Midnight has struck twice. Ask your questions, then take another turn."),
        Spell.JUMP: msg("Why walk? Go to any clue room that you have not searched, where a Puzzler awaits."),
        Spell.DISCARD: msg("Walls are a formality. Search any clue room from where you stand."),
        Spell.GIVE: msg("Let a rival search a room that you have searched and they have not. I insist."),
        Spell.LUCKY_SEVEN: msg("When you roll a 7, you may fly to any clue room that you have not searched."),
        Spell.DOLL_ROOM: msg("Go to {place}. If you have not searched it, they have a Puzzler for you."),
        Spell.GAME_ROOM: msg("Your move. Go to {place}. If you have not searched it, a Puzzler awaits."),
        Spell.RELIEVE: msg("A rival must show you round. Search a room that they have searched."),
        Spell.ALLIANCE: msg(
            "Share your Puzzler. If you are right, you search this room and your ally any one."
        ),
        Spell.GHOST: msg(
            "You look pale. You are the Ghost for three turns, or until you catch another guest."
        ),
    },
    prize=msg("Solve it to search this room"),
    steal_prize=msg("Solve it to search any clue room"),
    last_prize=msg("Solve it to accuse this turn"),
    shared_prize=msg("If you are right, you may search any room."),
    amends=msg("Everybody else may then search a room."),
    # Translators: under “Take a Hint”, on its button.
    hint_cost=msg("1 off each roll until your next Puzzler"),
    hints_lesson=msg(
        "Stuck? Take a Hint, and then another. If you are then right, each takes "
        "1 off each roll until your next Puzzler."
    ),
)

_BY_THE_BOOK = Primer(
    NIGHT,
    msg("Find out who did it, where, and with what. Then be first to say so in the Little Room."),
    (
        Lesson(
            "spells/09.jpg",
            msg("Walk to a clue"),
            msg(
                "Two Clue Cards lie in each of nine rooms. Roll the Magic Die and walk to one that you have "
                "not searched. A purple eye draws a Mystery Spell, which may make you the Ghost."
            ),
        ),
        Lesson(
            "spells/08.jpg",
            msg("Solve to search"),
            msg(
                "Solve the room’s Puzzler to see its cards in secret. If you miss, a rival may Steal it and "
                "search any room, but you may still search this one on your next turn."
            ),
        ),
        Lesson(
            "cast/vesper-portrait.jpg",
            msg("Ask questions"),
            msg(
                "End every turn by asking anybody whether they have seen a card, until the first No. A card "
                "that somebody has seen is not one of the three."
            ),
        ),
        Lesson(
            "scenes/little-room.jpg",
            msg("Climb and accuse"),
            msg(
                "Walk to the Little Room. Solve its Puzzler to accuse at once, or miss it and "
                "accuse next turn. You may accuse only once."
            ),
        ),
    ),
    (*roaming_chapters(WORDING), NOTEBOOK_CHAPTER),
)
_LIVELY_LESSONS = (
    Lesson(
        "rules/spending.jpg",
        msg("Walk, solve, search"),
        msg(
            "Two Clue Cards lie in each of nine rooms. Roll and walk to one, and solve its Puzzler to see "
            "them in secret. A candle buys two more steps, or a Hint."
        ),
    ),
    SIDES,
    _BY_THE_BOOK.lessons[2],
    Lesson(
        "scenes/little-room.jpg",
        msg("Climb and accuse"),
        msg(
            "Walk to the Little Room. Solve its Puzzler to accuse at once, or miss it and accuse next turn. "
            "One mistake costs you a turn, and a second puts you out."
        ),
    ),
)
PRIMER = _BY_THE_BOOK._replace(
    lively=_BY_THE_BOOK._replace(
        lessons=_LIVELY_LESSONS, chapters=(*lively_chapters(WORDING), NOTEBOOK_CHAPTER)
    )
)
