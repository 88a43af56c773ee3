"""Makes the engine's Board from the maps: numbers the spaces, and finds the steps between them."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product

from game.engine.board import Board, Ground, Space, SpaceId
from game.mansion.checks import FEWEST_ROOMS, MOST_WAYS_ON, on_foot
from game.mansion.model import Area, Spot
from game.mansion.things import ROOMS, SPACES, Cell, Kind, MapContents, Thing, plain
from game.mansion.warnings import LARGEST_FITTING

# A picture may hang this far over a tile's middle without standing on that tile.
OVERHANG = 0.25


@dataclass(frozen=True)
class Place:
    floor: int
    thing: Thing


def beside(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return (x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)


def middle(floor: int, cell: Cell) -> Spot:
    return Spot(floor, cell[0] + 0.5, cell[1] + 0.5)


class Places:
    """Every space, in reading order on each floor, so that the numbers do not depend on layers."""

    def __init__(self, drawings: Sequence[MapContents], mistakes: list[str]) -> None:
        self.drawings = drawings
        self.mistakes = mistakes
        self.all: list[Place] = []
        self.runners: dict[tuple[int, Cell], SpaceId] = {}
        self.rooms: dict[SpaceId, Place] = {}
        self._by_name: dict[str, SpaceId] = {}
        self._by_row: defaultdict[tuple[int, int], list[SpaceId]] = defaultdict(list)
        for floor, drawing in enumerate(drawings):
            self._add_rooms(floor, drawing)
            self._add_runners(floor, drawing)

    def each(self, kind: Kind) -> Iterator[Place]:
        return (Place(floor, thing) for floor, each in enumerate(self.drawings) for thing in each.all(kind))

    def room_at(self, floor: int, x: float, y: float) -> SpaceId | None:
        in_its_row = self._by_row.get((floor, math.floor(y)), ())
        return next((at for at in in_its_row if self.rooms[at].thing.area.holds(x, y)), None)

    def room_named(self, name: str) -> SpaceId | None:
        return self._by_name.get(plain(name))

    def footprint(self, place: Place) -> list[Cell]:
        """The tiles that a door, stair or trapdoor stands on."""
        area, drawing = place.thing.area.grown(-OVERHANG), self.drawings[place.floor]
        columns, rows = (
            _crossed(area.x, area.width, drawing.width),
            _crossed(area.y, area.height, drawing.height),
        )
        cells = product(columns[: LARGEST_FITTING + 1], rows[: LARGEST_FITTING + 1])
        return [(x, y) for x, y in cells if area.holds(x + 0.5, y + 0.5)] or [place.thing.cell]

    def spots(self) -> tuple[Spot, ...]:
        spots = [
            Spot(place.floor, *place.thing.area.centre)
            if at in self.rooms
            else middle(place.floor, place.thing.cell)
            for at, place in enumerate(self.all)
        ]
        stands: dict[SpaceId, Place] = {}
        for stand in self.each(Kind.STAND):
            if (room := self.room_at(stand.floor, *stand.thing.area.centre)) is None:
                self.mistakes.append(stand.thing.mistake("is in no room"))
            elif (first := stands.setdefault(room, stand)) is not stand:
                self.mistakes.append(stand.thing.mistake(f"shares its room with object {first.thing.number}"))
            else:
                spots[room] = Spot(stand.floor, *stand.thing.area.centre)
        return tuple(spots)

    def _add_rooms(self, floor: int, drawing: MapContents) -> None:
        rooms = sorted(drawing.all(*ROOMS), key=lambda room: room.cell[::-1])
        whole_map = Area(0, 0, drawing.width, drawing.height)
        for room in rooms:
            if not plain(room.name):
                self.mistakes.append(room.mistake("needs a name"))
            elif (twin := self.room_named(room.name)) is not None:
                self.mistakes.append(
                    room.mistake(f"has the name of a room in {_whereabouts(self.all[twin].thing)}")
                )
            if not _within(room.area, whole_map):
                self.mistakes.append(room.mistake("reaches outside the map"))
            self._add_room(Place(floor, room), _crossed(room.area.y, room.area.height, drawing.height))
        for one, other in combinations(rooms, 2):
            if _overlap(one.area, other.area) >= 1:
                self.mistakes.append(other.mistake(f'overlaps "{one.name}"'))

    def _add_room(self, room: Place, rows: range) -> None:
        at = len(self.all)
        self.all.append(room)
        self.rooms[at] = room
        if name := plain(room.thing.name):
            self._by_name.setdefault(name, at)
        for row in rows:
            self._by_row[room.floor, row].append(at)

    def _add_runners(self, floor: int, drawing: MapContents) -> None:
        topmost = {thing.cell: thing for thing in drawing.all(*SPACES)}
        for cell in sorted(topmost, key=lambda cell: cell[::-1]):
            if (room := self.room_at(floor, *topmost[cell].area.centre)) is not None:
                self.mistakes.append(topmost[cell].mistake(f'lies inside "{self.all[room].thing.name}"'))
            elif not (0 <= cell[0] < drawing.width and 0 <= cell[1] < drawing.height):
                self.mistakes.append(topmost[cell].mistake("lies outside the map"))
            else:
                self.runners[floor, cell] = len(self.all)
                self.all.append(Place(floor, topmost[cell]))


def _crossed(start: float, length: float, side: int) -> range:
    """The rows or columns of the map that a length touches."""
    return range(max(0, math.floor(start)), min(side, math.ceil(start + length)))


def _whereabouts(room: Thing) -> str:
    return f"{room.file} (object {room.number} at tile {room.cell[0]}, {room.cell[1]})"


def _within(room: Area, whole_map: Area) -> bool:
    """A room drawn freehand may stray a little."""
    corners = (room.x, room.y), (room.x + room.width, room.y + room.height)
    return all(whole_map.grown(OVERHANG).holds(*corner) for corner in corners)


def _overlap(a: Area, b: Area) -> float:
    across = min(a.x + a.width, b.x + b.width) - max(a.x, b.x)
    down = min(a.y + a.height, b.y + b.height) - max(a.y, b.y)
    return max(across, 0) * max(down, 0)


class Links:
    def __init__(self, places: Places, mistakes: list[str], *, between_floors: bool) -> None:
        self.places = places
        self.mistakes = mistakes
        self.neighbours: defaultdict[SpaceId, set[SpaceId]] = defaultdict(set)
        self.passages: defaultdict[SpaceId, set[SpaceId]] = defaultdict(set)
        self.thresholds: dict[tuple[SpaceId, SpaceId], tuple[Spot, ...]] = {}
        for (floor, cell), at in places.runners.items():
            near = (places.runners.get((floor, other)) for other in beside(cell))
            self.neighbours[at] = {other for other in near if other is not None}
        for door in places.each(Kind.DOOR):
            self._add_door(door)
        if between_floors:
            self._join_floors()

    def _join_floors(self) -> None:
        for ends in self._stairs():
            self._add_stair(ends)
        for trapdoor in self.places.each(Kind.PASSAGE):
            self._add_passage(trapdoor)
        for at in self.places.runners.values():
            if len(self.neighbours[at]) + len(self.passages[at]) > MOST_WAYS_ON:
                fault = f"has more than the limit of {MOST_WAYS_ON} ways on"
                self.mistakes.append(self.places.all[at].thing.mistake(fault))

    def _join(self, a: SpaceId, b: SpaceId, *through: Spot) -> None:
        self.neighbours[a].add(b)
        self.neighbours[b].add(a)
        self.thresholds[a, b], self.thresholds[b, a] = through, through[::-1]

    def _approach(self, place: Place) -> tuple[SpaceId, Spot] | None:
        """The one runner space beside a fitting, and the tile of the fitting that it touches."""
        touching = {
            self.places.runners[place.floor, near]: middle(place.floor, cell)
            for cell in self.places.footprint(place)
            for near in beside(cell)
            if (place.floor, near) in self.places.runners
        }
        if len(touching) != 1:
            self.mistakes.append(place.thing.mistake(f"must touch one runner space, not {len(touching)}"))
            return None
        return touching.popitem()

    def _add_door(self, door: Place) -> None:
        around = (middle(door.floor, near) for cell in self.places.footprint(door) for near in beside(cell))
        found = {self.places.room_at(door.floor, spot.x, spot.y) for spot in around}
        rooms = [room for room in found if room is not None]
        approach = self._approach(door)
        if len(rooms) != 1:
            advice = "" if rooms else ". A room is a rectangle whose class is Room"
            self.mistakes.append(door.thing.mistake(f"must touch one room, not {len(rooms)}{advice}"))
        elif approach:
            self._join(approach[0], rooms[0], approach[1])

    def _stairs(self) -> Iterator[list[Place]]:
        by_name = defaultdict(list)
        for end in self.places.each(Kind.STAIR):
            by_name[plain(end.thing.name)].append(end)
        for name, ends in by_name.items():
            if not name:
                fault = "needs a name, the same at both ends"
            elif len(ends) == 1:
                fault = "has no other end: give a Stair on another floor the same name"
            elif len(ends) > 2 or ends[0].floor == ends[1].floor:
                fault = "must share its name with just one Stair, on another floor"
            else:
                yield ends
                continue
            self.mistakes += (end.thing.mistake(fault) for end in ends)

    def _add_stair(self, ends: list[Place]) -> None:
        foot, head = map(self._approach, ends)
        if foot and head:
            self._join(foot[0], head[0], foot[1], head[1])

    def _add_passage(self, trapdoor: Place) -> None:
        name = trapdoor.thing.properties.get("to", "")
        room, mouth = self.places.room_named(name), self._approach(trapdoor)
        if room is None:
            fault = f'leads nowhere: its property "to" must name a room, and is "{name}"'
            self.mistakes.append(trapdoor.thing.mistake(fault))
        elif self.places.all[room].thing.kind is Kind.LITTLE_ROOM:
            self.mistakes.append(trapdoor.thing.mistake("may not lead to the Little Room"))
        elif mouth:
            self.passages[mouth[0]].add(room)
            self.thresholds.setdefault((mouth[0], room), (mouth[1],))


GROUNDS: dict[Kind | None, Ground] = {
    Kind.RUNNER: Ground.RUNNER,
    Kind.START: Ground.RUNNER,
    Kind.SPELL: Ground.SPELL,
    Kind.ROOM: Ground.ROOM,
    Kind.LITTLE_ROOM: Ground.LITTLE_ROOM,
}


def assemble(places: Places, links: Links, where: str, mistakes: list[str]) -> Board | None:
    """The board, unless it lacks Start or the Little Room. `where` names the mansion in mistakes."""
    rooms = _of_kind(places, Kind.ROOM)
    start = _only(places, _of_kind(places, Kind.START), "Start", mistakes)
    little_room = _only(places, _of_kind(places, Kind.LITTLE_ROOM), "LittleRoom", mistakes)
    doll_room = _only(places, _ticked(places, rooms, "doll_room"), "doll_room", mistakes)
    game_room = _only(places, _ticked(places, rooms, "game_room"), "game_room", mistakes)
    if len(rooms) < FEWEST_ROOMS:
        mistakes.append(f"{where}: a mansion needs {FEWEST_ROOMS} rooms or more, and has {len(rooms)}.")
    if little_room is None:
        mistakes.append(f"{where}: there is no Little Room. Draw a rectangle of class LittleRoom.")
    for at, room in places.rooms.items():
        if not links.neighbours[at]:
            mistakes.append(room.thing.mistake("cannot be reached or left: it has no Door to a runner"))
    if start is None:
        mistakes.append(f"{where}: there is no Start. Paint the Start tile beside a runner.")
    else:
        mistakes += _cut_off(places, links, start)
    if start is None or little_room is None:
        return None
    floors = tuple(drawing.name for drawing in places.drawings)
    spaces = tuple(_space(places, links, at) for at in range(len(places.all)))
    return Board(floors, spaces, start, little_room, _ticked(places, rooms, "clue"), doll_room, game_room)


def _space(places: Places, links: Links, at: SpaceId) -> Space:
    floor, thing = places.all[at].floor, places.all[at].thing
    name = thing.name if at in places.rooms else "Start" if thing.kind is Kind.START else ""
    neighbours, passages = sorted(links.neighbours[at]), sorted(links.passages[at])
    return Space(floor, GROUNDS[thing.kind], tuple(neighbours), tuple(passages), name)


def _of_kind(places: Places, kind: Kind) -> tuple[SpaceId, ...]:
    return tuple(at for at, place in enumerate(places.all) if place.thing.kind is kind)


def _ticked(places: Places, rooms: tuple[SpaceId, ...], name: str) -> tuple[SpaceId, ...]:
    return tuple(room for room in rooms if places.all[room].thing.ticked(name))


def _only(places: Places, found: tuple[SpaceId, ...], what: str, mistakes: list[str]) -> SpaceId | None:
    if len(found) > 1:
        mistakes += (places.all[at].thing.mistake(f"a mansion has only one {what}") for at in found)
    return found[0] if found else None


def _cut_off(places: Places, links: Links, start: SpaceId) -> Iterator[str]:
    """Each room, and each stretch of runner, that a guest cannot walk to from Start and back."""
    seen = _walk(places, links, start)
    for at, room in places.rooms.items():
        if links.neighbours[at] and at not in seen:
            yield room.thing.mistake("cannot be reached on foot from Start")
    for at in places.runners.values():
        if at not in seen:
            yield places.all[at].thing.mistake("this stretch of runner cannot be reached on foot from Start")
            seen |= _walk(places, links, at)


def _walk(places: Places, links: Links, start: SpaceId) -> set[SpaceId]:
    return on_foot(links.neighbours.__getitem__, places.rooms, start)
