"""Which screen follows which from a turn's questions to the ending, and what a newcomer is told on each."""

from collections.abc import Callable, Iterator, Sequence

from game.engine.inquiry import Accused, Answered, Forfeit, Judged
from game.engine.rules import Event, SeatDecision
from game.engine.sleuthing.decisions import Checking, Closed, Looking, Questioning
from game.i18n.messages import msg
from game.ui.play.tip import Tip
from game.ui.screen import Screen
from game.ui.sleuthing.context import SleuthingContext
from game.ui.sleuthing.desk import Desk
from game.ui.sleuthing.notebook_pages import BOOK
from game.ui.sleuthing.pickers import why_not_ask
from game.ui.sleuthing.questions import AnswerScreen, BotThinking, LookScreen, QuestionScreen
from game.ui.sleuthing.unmasking import Unmasking
from game.ui.sleuthing.verdict import AccusationScreen, WrongScreen

CARDS_AND_MARKS = "cards-and-marks"
"""One of the desk's landmarks."""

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
    "prompt",
)
QUESTIONS_AT_DESK = QUESTIONS._replace(
    text=msg(
        "Press the name of a card that is not crossed off, to ask whether somebody has seen it. It is best "
        "to ask one who has searched other rooms than yours. After a Yes you may ask again."
    ),
    spot=CARDS_AND_MARKS,
)
OLD_NO = Tip(
    "old-no",
    msg("A No grows old"),
    msg(
        "“No” shows who had not seen a card. Once they search another room it fades to “Old No”, because "
        "they may have found the card there. It still holds for the rooms that they searched before."
    ),
    BOOK,
)
OVERHEARING = Tip(
    "overhearing",
    msg("Everybody heard that"),
    msg(
        "A Yes means that the card is innocent, whoever asked. It is marked H, for heard, in every notebook "
        "that the game keeps."
    ),
    "question",
)

SECOND_CHANCE = Tip(
    "second-chance",
    msg("You have a second chance"),
    msg(
        "A wrong accusation leaves the Case File shut, so it costs you only one turn. A second one puts you "
        "out. Everybody hears what you name, and may learn from it."
    ),
    CARDS_AND_MARKS,
)


def sleuthing_tips(screen: Screen) -> Iterator[Tip]:
    """None depends on what a notebook holds."""
    match screen:
        case Desk():
            if screen.secrets.in_hand:
                yield NOTEBOOK
            if screen.turn and not why_not_ask(screen.context.inquiry, screen.seat):
                yield QUESTIONS_AT_DESK
            if any(line.old_noes for line in screen.shown.lines):
                yield OLD_NO
            view = screen.context.inquiry
            if (
                screen.turn
                and screen.turn.may_accuse
                and view.round > 2
                and view.at_stake(screen.seat) is Forfeit.A_TURN
            ):
                yield SECOND_CHANCE
        case AnswerScreen():
            if screen.answer.yes:
                yield OVERHEARING
        case QuestionScreen() if screen.invites_question:
            yield QUESTIONS


def tell(context: SleuthingContext, events: Sequence[Event], then: Callable[[], None]) -> bool:
    """Shows an answer or a wrong accusation, if the events begin with one. `then` passes the turn."""
    ui = context.ui
    match events[0]:
        case Answered():
            answers = [event for event in events if isinstance(event, Answered)]
            # The remark is on the last answer, and must wait until that has been told.
            remark = context.host.remark_on(events[len(answers) - 1 :], context.names)
            ui.screens.show(AnswerScreen(context, answers, remark, then))
        case Judged(right=False) as verdict:
            theory = next(one.theory for one in reversed(context.inquiry.record) if isinstance(one, Accused))
            ui.screens.show(WrongScreen(context, verdict, theory, then))
            ui.remark(context.host.remark_on(events, context.names))
        case _:
            return False
    return True


def inquiry_screen(context: SleuthingContext, rematch: Callable[[], object]) -> Screen | None:
    """None if the game is waiting for a person to make some decision of its own."""
    match context.inquiry.pending:
        case Checking(seat, theory):
            return AccusationScreen(context, seat, theory)
        case Closed():
            return Unmasking(context, context.table.ending(context.names), rematch)
        case SeatDecision(seat) if context.table.bot_to_move is not None:
            return BotThinking(context, seat)
        case Questioning(seat):
            return QuestionScreen(context, seat)
        case Looking() as looking:
            return LookScreen(context, looking)
    return None
