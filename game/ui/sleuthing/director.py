"""Which screen follows which, from a turn's questions to the ending."""

from collections.abc import Callable, Sequence

from game.engine.inquiry import Accused, Answered, Judged
from game.engine.rules import Event, SeatDecision
from game.engine.sleuthing.decisions import Checking, Closed, Questioning
from game.ui.screen import Screen
from game.ui.sleuthing.context import SleuthingContext
from game.ui.sleuthing.ending import InquiryEnding
from game.ui.sleuthing.questions import AnswerScreen, BotThinking, QuestionScreen
from game.ui.sleuthing.verdict import AccusationScreen, WrongScreen


def tell(context: SleuthingContext, events: Sequence[Event], then: Callable[[], None]) -> bool:
    """Shows an answer or a wrong accusation, if the events begin with one. `then` passes the turn."""
    ui = context.ui
    match events[0]:
        case Answered() as answer:
            # The remark must wait until the answer has been told.
            ui.screens.show(
                AnswerScreen(context, answer, context.host.remark_on(events, context.names), then)
            )
        case Judged(seat, right=False):
            theory = next(one.theory for one in reversed(context.inquiry.record) if isinstance(one, Accused))
            ui.screens.show(WrongScreen(context, seat, theory, then))
            ui.remark(context.host.remark_on(events, context.names))
        case _:
            return False
    return True


def inquiry_screen(context: SleuthingContext, rematch: Callable[[], object]) -> Screen | None:
    """None if the game is waiting for a person to make some decision of its own."""
    match context.inquiry.pending:
        case Checking(seat, theory):
            return AccusationScreen(context, seat, theory)
        case Closed(winner):
            return InquiryEnding(context, winner, rematch)
        case SeatDecision(seat) if context.table.bot_to_move is not None:
            return BotThinking(context, seat)
        case Questioning(seat):
            return QuestionScreen(context, seat)
    return None
