"""What the Case's screens say."""

from game.i18n.messages import msg
from game.table.games import CASE
from game.ui.menus.how_to_play import Lesson, Primer
from game.ui.sleuthing.words import NOTEBOOK_CHAPTER

PRIMER = Primer(
    CASE,
    msg("Three cards lie in the Case File. Be first to name them: who did it, where, and with what."),
    (
        Lesson(
            "scenes/little-room.jpg",
            msg("Search a room"),
            msg(
                "The other 18 cards are hidden, two in each of nine rooms. Go to any of them and look in "
                "secret. A card that you see there cannot be in the Case File."
            ),
        ),
        Lesson(
            "cast/vesper-portrait.jpg",
            msg("Ask questions"),
            msg(
                "Ask anybody whether they have seen one card. The game answers for them, truthfully. After a "
                "Yes you may ask again. The first No ends your turn."
            ),
        ),
        Lesson(
            "kinds/logic.jpg",
            msg("Keep your notebook"),
            msg(
                "S marks a card that you saw, and H one that you heard of. All hear every answer, so listen "
                "on other turns too. Look away whenever the curtain asks you to."
            ),
        ),
        Lesson(
            "weapons/poison-bottle.jpg",
            msg("Accuse, once"),
            msg(
                "After searching, and before a No, you may accuse. Name all three cards and you win. Get one "
                "wrong and you take no more turns, though you still answer questions."
            ),
        ),
    ),
    (NOTEBOOK_CHAPTER,),
)
