"""What to call everybody and everything at one table."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import asdict, replace

from game.engine.board import Board, SpaceId
from game.engine.clues import Card, RoomCard, SuspectCard, Theory, Weapon, WeaponCard
from game.engine.inquiry import Question
from game.engine.notebook import Marking
from game.engine.puzzler import Level
from game.engine.seats import Guest, Seat, SeatId, Skill
from game.i18n.grammar import name_of, the
from game.i18n.messages import msg, tr
from game.i18n.rewording import remembered, reworded, reworded_fields
from game.storage.cast import Cast

LONGEST_NAME = 16
LONGEST_TEAM = 20
LEVELS = {
    Level.LITTLE_ONE: msg("Little One"),
    Level.CHILD: msg("Child"),
    Level.FAMILY: msg("Family"),
    Level.EXPERT: msg("Expert"),
}
MARKINGS = {
    Marking.FOR_ME: msg("Mark it for me"),
    Marking.MYSELF: msg("Mark it myself"),
    Marking.PAPER: msg("On paper"),
    Marking.ASSISTANT: msg("Assistant"),
}
SKILLS = {
    None: msg("A person"),
    Skill.NOVICE: msg("Novice bot"),
    Skill.CAREFUL: msg("Careful bot"),
    Skill.EXPERT: msg("Expert bot"),
}


def seat_name(seat: Seat, cast: Cast) -> str:
    """A team whose names would not fit goes by its guest's surname."""
    guest = cast.guests[seat.guest].name
    *others, last = seat.names or [guest]
    if not others:
        return last
    team = tr("{others} & {last}", others=", ".join(others), last=last)
    return team if len(team) <= LONGEST_TEAM else team_name(guest)


def team_name(guest: str) -> str:
    return remembered(tr("Team {surname}", surname=guest.split()[-1]), lambda: team_name(reworded(guest)))


def english_name(weapon: Weapon) -> str:
    """What the game itself calls a weapon, and so what the catalogue knows it by.

    >>> english_name(Weapon.FIRE_POKER)
    'Fire Poker'
    """
    return weapon.value.replace("-", " ").title()


@dataclass
class Names:
    """Names in the player's language. When that changes, so must the `cast`."""

    cast: Cast
    board: Board
    seats: Sequence[Seat]

    def __call__(self, seat: SeatId) -> str:
        return seat_name(self.seats[seat], self.cast)

    def of(self, seats: Sequence[Seat]) -> "Names":
        """For when a seat has changed hands, or its level."""
        return Names(self.cast, self.board, seats)

    def reword(self) -> None:
        """For a screen that was given these names, and cannot ask for the new language's cast."""
        cast = self.cast
        guests = {guest: replace(one, **reworded_fields(asdict(one))) for guest, one in cast.guests.items()}
        weapons = {weapon: reworded(name) for weapon, name in cast.weapons.items()}
        host, victim = reworded(cast.host), reworded(cast.victim)
        self.cast = replace(cast, host=host, victim=victim, guests=guests, weapons=weapons)

    def guest(self, seat: SeatId) -> Guest:
        return self.seats[seat].guest

    def room(self, at: SpaceId) -> str:
        """As it stands alone: “Library”."""
        return name_of(self.board.name(at))

    def place(self, at: SpaceId) -> str:
        """As it stands in a sentence: “the Library”, but “Start”."""
        return the(self.board.name(at)) if self.board.is_room(at) else self.room(at)

    def card(self, card: Card) -> str:
        match card:
            case SuspectCard(guest):
                return self.cast.guests[guest].name
            case WeaponCard(weapon):
                return name_of(self.cast.weapons[weapon])
            case RoomCard(room):
                return self.room(room)

    def the_card(self, card: Card) -> str:
        match card:
            case SuspectCard():
                return self.card(card)
            case WeaponCard(weapon):
                return the(self.cast.weapons[weapon])
            case RoomCard(room):
                return the(self.board.name(room))

    def is_renamed(self, weapon: Weapon) -> bool:
        usual = english_name(weapon)
        return self.card(WeaponCard(weapon)).casefold() not in (usual.casefold(), name_of(usual).casefold())

    def as_asked(self, card: Card) -> str:
        """A suspect may be at the table and a room on the board, so it is their card that is asked about."""
        if isinstance(card, WeaponCard):
            return self.the_card(card)
        # Translators: the Clue Card of a suspect or a room, as in “Have you seen the Library card?”
        return tr("the {name} card", name=re.sub("(?i)^the ", "", self.card(card)))

    def question(self, question: Question) -> str:
        return tr(
            "{name}, have you seen {card}?", name=self(question.asked), card=self.as_asked(question.card)
        )

    def theory_fields(self, theory: Theory) -> dict[str, str]:
        """For a message that has {suspect}, {room} and {weapon}."""
        return dict(zip(("suspect", "room", "weapon"), map(self.the_card, theory.cards), strict=True))
