"""What to call everybody and everything at one table."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.board import Board, SpaceId
from game.engine.clues import Card, RoomCard, SuspectCard, Theory, WeaponCard
from game.engine.inquiry import Question
from game.engine.notebook import Marking
from game.engine.puzzler import Level
from game.engine.seats import Guest, Seat, SeatId, Skill
from game.i18n.grammar import listed, the
from game.i18n.messages import msg
from game.storage.cast import Cast

LONGEST_NAME = 16
LONGEST_TEAM = 20
LEVELS = {Level.CHILD: "Child", Level.FAMILY: "Family", Level.EXPERT: "Expert"}
MARKINGS = {
    Marking.FOR_ME: "Mark it for me",
    Marking.MYSELF: "Mark it myself",
    Marking.ASSISTANT: "Assistant",
}
SKILLS = {
    None: "A person",
    Skill.NOVICE: "Novice bot",
    Skill.CAREFUL: "Careful bot",
    Skill.EXPERT: "Expert bot",
}


def seat_name(seat: Seat, cast: Cast) -> str:
    """A team whose names would not fit goes by its guest's surname."""
    guest = cast.guests[seat.guest].name
    own = listed(seat.names, msg("{others} & {last}")) if seat.names else guest
    return own if len(seat.names) < 2 or len(own) <= LONGEST_TEAM else f"Team {guest.split()[-1]}"


@dataclass(frozen=True)
class Names:
    cast: Cast
    board: Board
    seats: Sequence[Seat]

    def __call__(self, seat: SeatId) -> str:
        return seat_name(self.seats[seat], self.cast)

    def guest(self, seat: SeatId) -> Guest:
        return self.seats[seat].guest

    def place(self, at: SpaceId) -> str:
        """As it stands in a sentence: “the Library”, but “Start”."""
        return the(self.board.name(at)) if self.board.is_room(at) else self.board.name(at)

    def card(self, card: Card) -> str:
        match card:
            case SuspectCard(guest):
                return self.cast.guests[guest].name
            case WeaponCard(weapon):
                return self.cast.weapons[weapon]
            case RoomCard(room):
                return self.board.name(room)

    def the_card(self, card: Card) -> str:
        return self.card(card) if isinstance(card, SuspectCard) else the(self.card(card))

    def as_asked(self, card: Card) -> str:
        """A suspect may be at the table and a room on the board, so it is their card that is asked about."""
        if isinstance(card, WeaponCard):
            return self.the_card(card)
        return f"the {re.sub('(?i)^the ', '', self.card(card))} card"

    def question(self, question: Question) -> str:
        return f"{self(question.asked)}, have you seen {self.as_asked(question.card)}?"

    def theory(self, theory: Theory) -> str:
        who, where, what = map(self.the_card, theory.cards)
        return f"{who}, in {where}, with {what}"
