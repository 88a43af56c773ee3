"""What is said of whom to ask. It comes from the public record alone, so any screen may show it."""

from typing import NamedTuple

from game.engine.inquiry import Answered, Question, rooms_searched
from game.engine.seats import SeatId, clockwise
from game.engine.sleuthing.view import InquiryView
from game.ui.english import counted


class Lead(NamedTuple):
    """`rooms` is how many the guest could answer for and the asker could not."""

    rooms: int
    caption: str


def lead(view: InquiryView, asker: SeatId, question: Question) -> Lead:
    searched = set(view.searched(question.asked))
    if not searched:
        return Lead(0, "has searched no room yet")
    unknown = searched - set(view.searched(asker))
    if not unknown:
        return Lead(0, "searched only rooms that you have")
    noes = [
        at for at, one in enumerate(view.record) if isinstance(one, Answered) and one.question == question
    ]
    if not noes:
        return Lead(len(unknown), f"searched {counted(len(unknown), 'room')} that you have not")
    since = unknown - set(rooms_searched(view.record[: noes[-1]], question.asked))
    return Lead(len(since), "said No, but has searched since" if since else "has said No to this already")


def why_not_ask(view: InquiryView, asker: SeatId) -> str:
    """Empty if some question could teach the asker something. A futile one is still allowed, as a bluff."""
    searched = {room for seat in clockwise(asker, len(view.seats)) for room in view.searched(seat)}
    if not searched:
        return "Nobody else has seen a card to ask about yet."
    if searched <= set(view.searched(asker)):
        return "You have seen every card that the others have."
    return ""
