"""What the Case's screens say."""

from game.i18n.messages import msg
from game.table.games import CASE
from game.ui.case.stirs import STIRS, picture_of
from game.ui.menus.how_to_play import HelpTab, Lesson, Primer
from game.ui.sleuthing.words import NOTEBOOK_CHAPTER, SECOND_CHANCE_LESSON

_VARIANTS = (
    SECOND_CHANCE_LESSON,
    Lesson(
        "rules/lively.jpg",
        msg("The house stirs"),
        msg(
            "Under the Lively rules, every round after the first opens with a surprise. None of them moves a "
            "card, so your notebook stays true."
        ),
    ),
    Lesson(
        "kinds/logic.jpg",
        msg("Learn from mistakes"),
        msg(
            "Everybody hears an accusation. If it is wrong, at least one of its three cards is innocent: "
            "when you are sure of two, cross off the third."
        ),
    ),
    Lesson(
        "spells/10.jpg",
        msg("A Junior Case"),
        msg(
            "Four Suspects, four Weapons and five rooms make a Case half as long. Choose its size at set-up, "
            "under either set of rules."
        ),
    ),
)
_STIR_LESSONS = tuple(Lesson(picture_of(kind), words.name, words.lesson) for kind, words in STIRS.items())

PRIMER = Primer(
    CASE,
    msg("Three cards lie in the Case File. Be first to name them: who did it, where, and with what."),
    (
        Lesson(
            "scenes/little-room.jpg",
            msg("Search a room"),
            msg(
                "The other cards are hidden, two in each clue room. Go to any of them and look in "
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
            msg("Accuse with care"),
            msg(
                "After searching, and before a No, you may accuse. Name all three to unmask the culprit "
                "and win. By the book, one mistake puts you out, though you still answer questions."
            ),
        ),
    ),
    (
        NOTEBOOK_CHAPTER,
        HelpTab(msg("Lively and Junior"), lambda ui: _VARIANTS),
        HelpTab(msg("The house stirs"), lambda ui: _STIR_LESSONS),
    ),
)
