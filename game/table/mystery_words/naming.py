"""What to call the suspects, rooms, objects and floors of one mystery."""

from collections.abc import Iterable

from game.engine.board import Board
from game.engine.mystery.grid import Heading, Sort, headings
from game.engine.mystery.premise import Premise, Prop, Staff
from game.i18n.grammar import listed, name_of, sentences, the
from game.i18n.messages import tr


def common_noun(thing: Staff | Prop) -> str:
    """In English, and so as the catalogue knows it.

    >>> common_noun(Prop.WATERING_CAN)
    'watering can'
    """
    return str(thing.value).replace("-", " ")


def english_label(thing: Staff | Prop) -> str:
    return common_noun(thing).title()


class HeadingNames:
    def __init__(self, premise: Premise, board: Board) -> None:
        self.premise = premise
        self._board = board

    def heading(self, heading: Heading) -> str:
        """As it stands alone: “Cook”, “Library”, “Teapot”."""
        if heading.sort is Sort.DEED:
            # Translators: a heading on the grid, under which the culprit, the room and the object are marked.
            return tr("The deed")
        name = self.spelling(heading)
        return name_of(name if heading.sort is Sort.ROOM else name.title())

    def spelling(self, heading: Heading) -> str:
        """As an English clue spells it: “cook”, “Library”, “teapot”."""
        if heading.sort is Sort.ROOM:
            return self._board.name(self.premise.rooms[heading.index])
        things = self.premise.suspects if heading.sort is Sort.SUSPECT else self.premise.objects
        return common_noun(things[heading.index])

    def noun(self, heading: Heading) -> str:
        return the(self.spelling(heading))

    def fields(self, about: Iterable[Heading]) -> dict[str, str]:
        """Each is named for its sort, with a 2 added for the second of a sort. The deed has none."""
        found: dict[str, str] = {}
        for heading in about:
            if heading.sort is not Sort.DEED:
                found[heading.sort.value + "2" * (heading.sort.value in found)] = self.noun(heading)
        return found

    def floor(self, floor: int) -> str:
        return the(self._board.floors[floor])

    def rooms_by_floor(self) -> dict[int, list[str]]:
        """From the lowest floor up."""
        rooms, floors = headings(self.premise.size, Sort.ROOM), self.premise.floors
        return {
            floor: [self.noun(room) for room in rooms if floors[room.index] == floor]
            for floor in sorted(set(floors))
        }

    def floor_plan(self, least_rooms: int = 1) -> str:
        """A sentence for each floor that has so many of the rooms, from the highest down."""
        return sentences(
            *(
                tr("{floor:cap} has {rooms}.", floor=self.floor(floor), rooms=listed(rooms))
                for floor, rooms in reversed(self.rooms_by_floor().items())
                if len(rooms) >= least_rooms
            )
        )

    def neighbours(self) -> str:
        pairs = (self.fields(Heading(Sort.ROOM, at) for at in pair) for pair in self.premise.neighbours)
        told = (tr("{room:cap} is next to {room2}.", **pair) for pair in pairs)
        return sentences(*told, tr("No other rooms are neighbours."))
