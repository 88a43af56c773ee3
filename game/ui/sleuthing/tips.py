"""What a newcomer is told about notebooks, questions and accusations."""

from collections.abc import Iterator

from game.i18n.messages import msg
from game.ui.play.tip import Tip
from game.ui.screen import Screen
from game.ui.sleuthing.desk import Desk
from game.ui.sleuthing.pickers import why_not_ask
from game.ui.sleuthing.questions import PANEL, AnswerScreen, QuestionScreen
from game.ui.system.geometry import Box
from game.ui.widgets.prompt import BAR

CARDS_AND_MARKS = Box(12, 12, 1124, 970)
"""The tip then lies on the notebook's right-hand page, and hides neither."""

NOTEBOOK = Tip(
    "notebook",
    msg("Your notebook"),
    msg(
        "A card that lies in a room is innocent, so it is crossed off. When one Suspect, one Weapon and one "
        "Room are left, they are the answer."
    ),
    CARDS_AND_MARKS,
)
QUESTIONS = Tip(
    "questions",
    msg("Ask about a card"),
    msg(
        "Ask whether somebody has seen a card that you have not crossed off. It is best to ask one who has "
        "searched other rooms than yours. After a Yes you may ask again."
    ),
    BAR.inset(-4),
)
QUESTIONS_AT_DESK = QUESTIONS._replace(
    text=msg(
        "Press the name of a card that is not crossed off, to ask whether somebody has seen it. It is best "
        "to ask one who has searched other rooms than yours. After a Yes you may ask again."
    ),
    spot=CARDS_AND_MARKS,
)
OVERHEARING = Tip(
    "overhearing",
    msg("Everybody heard that"),
    msg(
        "A Yes means that the card is innocent, whoever asked. It is marked H, for heard, in every notebook "
        "that the game keeps."
    ),
    PANEL,
)


def sleuthing_tips(screen: Screen) -> Iterator[Tip]:
    """None depends on what a notebook holds."""
    match screen:
        case Desk():
            if screen.secrets.in_hand:
                yield NOTEBOOK
            if screen.turn and not why_not_ask(screen.context.inquiry, screen.seat):
                yield QUESTIONS_AT_DESK
        case AnswerScreen():
            if screen.answer.yes:
                yield OVERHEARING
        case QuestionScreen() if screen.invites_question:
            yield QUESTIONS
