"""Makes the engine's Board from the maps: numbers the spaces, and finds the steps between them."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product

from game.engine.board import Board, Ground, Space, SpaceId
from game.i18n.messages import msg, tr
from game.mansion.checks import FEWEST_ROOMS, MOST_WAYS_ON, on_foot
from game.mansion.limits import LARGEST_FITTING
from game.mansion.model import Area, Spot
from game.mansion.things import ROOMS, SPACES, Cell, Kind, MapContents, Thing, plain

# A picture may hang this far over a tile's middle without standing on that tile.
_OVERHANG = 0.25
_GROUNDS: dict[Kind | None, Ground] = {
    Kind.RUNNER: Ground.RUNNER,
    Kind.START: Ground.RUNNER,
    Kind.SPELL: Ground.SPELL,
    Kind.ROOM: Ground.ROOM,
    Kind.LITTLE_ROOM: Ground.LITTLE_ROOM,
}


@dataclass(frozen=True)
class Place:
    floor: int
    thing: Thing


def _beside(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return (x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)


def _middle(floor: int, cell: Cell) -> Spot:
    return Spot(floor, cell[0] + 0.5, cell[1] + 0.5)


class Places:
    """Every space, in reading order on each floor, so that the numbers do not depend on layers."""

    def __init__(self, maps: Sequence[MapContents], mistakes: list[str]) -> None:
        self.maps = maps
        self.mistakes = mistakes
        self.all: list[Place] = []
        self.runners: dict[tuple[int, Cell], SpaceId] = {}
        self.rooms: dict[SpaceId, Place] = {}
        self._by_name: dict[str, SpaceId] = {}
        self._by_row: defaultdict[tuple[int, int], list[SpaceId]] = defaultdict(list)
        for floor, contents in enumerate(maps):
            self._add_rooms(floor, contents)
            self._add_runners(floor, contents)

    def each(self, kind: Kind) -> Iterator[Place]:
        return (Place(floor, thing) for floor, each in enumerate(self.maps) for thing in each.all(kind))

    def room_at(self, floor: int, x: float, y: float) -> SpaceId | None:
        in_its_row = self._by_row.get((floor, math.floor(y)), ())
        return next((at for at in in_its_row if self.rooms[at].thing.area.holds(x, y)), None)

    def room_named(self, name: str) -> SpaceId | None:
        return self._by_name.get(plain(name))

    def footprint(self, place: Place) -> list[Cell]:
        """The tiles that a door, stair or trapdoor stands on."""
        area, contents = place.thing.area.grown(-_OVERHANG), self.maps[place.floor]
        columns, rows = (
            _crossed(area.x, area.width, contents.width),
            _crossed(area.y, area.height, contents.height),
        )
        cells = product(columns[: LARGEST_FITTING + 1], rows[: LARGEST_FITTING + 1])
        return [(x, y) for x, y in cells if area.holds(x + 0.5, y + 0.5)] or [place.thing.cell]

    def spots(self) -> tuple[Spot, ...]:
        spots = [
            Spot(place.floor, *place.thing.area.centre)
            if at in self.rooms
            else _middle(place.floor, place.thing.cell)
            for at, place in enumerate(self.all)
        ]
        stands: dict[SpaceId, Place] = {}
        for stand in self.each(Kind.STAND):
            if (room := self.room_at(stand.floor, *stand.thing.area.centre)) is None:
                self.mistakes.append(stand.thing.mistake(msg("{where}: is in no room.")))
            elif (first := stands.setdefault(room, stand)) is not stand:
                message = msg("{where}: shares its room with object {number}.")
                self.mistakes.append(stand.thing.mistake(message, number=first.thing.number))
            else:
                spots[room] = Spot(stand.floor, *stand.thing.area.centre)
        return tuple(spots)

    def _add_rooms(self, floor: int, contents: MapContents) -> None:
        rooms = sorted(contents.all(*ROOMS), key=lambda room: room.cell[::-1])
        whole_map = Area(0, 0, contents.width, contents.height)
        for room in rooms:
            if not plain(room.name):
                self.mistakes.append(room.mistake(msg("{where}: needs a name.")))
            elif (twin := self.room_named(room.name)) is not None:
                self.mistakes.append(_named_alike(room, self.all[twin].thing))
            if not _within(room.area, whole_map):
                self.mistakes.append(room.mistake(msg("{where}: reaches outside the map.")))
            self._add_room(Place(floor, room), _crossed(room.area.y, room.area.height, contents.height))
        for one, other in combinations(rooms, 2):
            if _overlap(one.area, other.area) >= 1:
                self.mistakes.append(other.mistake(msg('{where}: overlaps "{room}".'), room=one.name))

    def _add_room(self, room: Place, rows: range) -> None:
        at = len(self.all)
        self.all.append(room)
        self.rooms[at] = room
        if name := plain(room.thing.name):
            self._by_name.setdefault(name, at)
        for row in rows:
            self._by_row[room.floor, row].append(at)

    def _add_runners(self, floor: int, contents: MapContents) -> None:
        topmost = {thing.cell: thing for thing in contents.all(*SPACES)}
        for cell in sorted(topmost, key=lambda cell: cell[::-1]):
            if (room := self.room_at(floor, *topmost[cell].area.centre)) is not None:
                name = self.all[room].thing.name
                self.mistakes.append(topmost[cell].mistake(msg('{where}: lies inside "{room}".'), room=name))
            elif not (0 <= cell[0] < contents.width and 0 <= cell[1] < contents.height):
                self.mistakes.append(topmost[cell].mistake(msg("{where}: lies outside the map.")))
            else:
                self.runners[floor, cell] = len(self.all)
                self.all.append(Place(floor, topmost[cell]))


def _crossed(start: float, length: float, side: int) -> range:
    """The rows or columns of the map that a length touches."""
    return range(max(0, math.floor(start)), min(side, math.ceil(start + length)))


def _named_alike(room: Thing, twin: Thing) -> str:
    message = msg("{where}: has the name of a room in {file} (object {number} at tile {x}, {y}).")
    return room.mistake(message, file=twin.file, number=twin.number, x=twin.cell[0], y=twin.cell[1])


def _within(room: Area, whole_map: Area) -> bool:
    """A room drawn freehand may stray a little."""
    corners = (room.x, room.y), (room.x + room.width, room.y + room.height)
    return all(whole_map.grown(_OVERHANG).holds(*corner) for corner in corners)


def _overlap(a: Area, b: Area) -> float:
    across = min(a.x + a.width, b.x + b.width) - max(a.x, b.x)
    down = min(a.y + a.height, b.y + b.height) - max(a.y, b.y)
    return max(across, 0) * max(down, 0)


class Steps:
    """The steps between the spaces: along runners, and by doors, stairs and secret passages."""

    def __init__(self, places: Places, mistakes: list[str], *, between_floors: bool) -> None:
        self.places = places
        self.mistakes = mistakes
        self.neighbours: defaultdict[SpaceId, set[SpaceId]] = defaultdict(set)
        self.passages: defaultdict[SpaceId, set[SpaceId]] = defaultdict(set)
        self.thresholds: dict[tuple[SpaceId, SpaceId], tuple[Spot, ...]] = {}
        for (floor, cell), at in places.runners.items():
            near = (places.runners.get((floor, other)) for other in _beside(cell))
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
                message = msg("{where}: has more than the limit of {most} ways on.")
                self.mistakes.append(self.places.all[at].thing.mistake(message, most=MOST_WAYS_ON))

    def _join(self, a: SpaceId, b: SpaceId, *through: Spot) -> None:
        self.neighbours[a].add(b)
        self.neighbours[b].add(a)
        self.thresholds[a, b], self.thresholds[b, a] = through, through[::-1]

    def _approach(self, place: Place) -> tuple[SpaceId, Spot] | None:
        """The one runner space beside a fitting, and the tile of the fitting that it touches."""
        touching = {
            self.places.runners[place.floor, near]: _middle(place.floor, cell)
            for cell in self.places.footprint(place)
            for near in _beside(cell)
            if (place.floor, near) in self.places.runners
        }
        if len(touching) != 1:
            message = msg("{where}: must touch one runner space, not {count}.")
            self.mistakes.append(place.thing.mistake(message, count=len(touching)))
            return None
        return touching.popitem()

    def _add_door(self, door: Place) -> None:
        around = (_middle(door.floor, near) for cell in self.places.footprint(door) for near in _beside(cell))
        found = {self.places.room_at(door.floor, spot.x, spot.y) for spot in around}
        rooms = [room for room in found if room is not None]
        approach = self._approach(door)
        if not rooms:
            message = msg("{where}: must touch one room, not 0. A room is a rectangle whose class is Room.")
            self.mistakes.append(door.thing.mistake(message))
        elif len(rooms) > 1:
            message = msg("{where}: must touch one room, not {count}.")
            self.mistakes.append(door.thing.mistake(message, count=len(rooms)))
        elif approach:
            self._join(approach[0], rooms[0], approach[1])

    def _stairs(self) -> Iterator[list[Place]]:
        by_name = defaultdict(list)
        for end in self.places.each(Kind.STAIR):
            by_name[plain(end.thing.name)].append(end)
        for name, ends in by_name.items():
            if not name:
                message = msg("{where}: needs a name, the same at both ends.")
            elif len(ends) == 1:
                message = msg("{where}: has no other end: give a Stair on another floor the same name.")
            elif len(ends) > 2 or ends[0].floor == ends[1].floor:
                message = msg("{where}: must share its name with just one Stair, on another floor.")
            else:
                yield ends
                continue
            self.mistakes += (end.thing.mistake(message) for end in ends)

    def _add_stair(self, ends: list[Place]) -> None:
        foot, head = map(self._approach, ends)
        if foot and head:
            self._join(foot[0], head[0], foot[1], head[1])

    def _add_passage(self, trapdoor: Place) -> None:
        name = trapdoor.thing.properties.get("to", "")
        room, mouth = self.places.room_named(name), self._approach(trapdoor)
        if room is None:
            message = msg('{where}: leads nowhere: its property "to" must name a room, and is "{name}".')
            self.mistakes.append(trapdoor.thing.mistake(message, name=name))
        elif self.places.all[room].thing.kind is Kind.LITTLE_ROOM:
            self.mistakes.append(trapdoor.thing.mistake(msg("{where}: may not lead to the Little Room.")))
        elif mouth:
            self.passages[mouth[0]].add(room)
            self.thresholds.setdefault((mouth[0], room), (mouth[1],))


def assemble(places: Places, steps: Steps, where: str, mistakes: list[str]) -> Board | None:
    """The board, unless it lacks Start or the Little Room. `where` names the mansion in mistakes."""
    rooms = _of_kind(places, Kind.ROOM)
    start = _only(places, _of_kind(places, Kind.START), Kind.START.value, mistakes)
    little_room = _only(places, _of_kind(places, Kind.LITTLE_ROOM), Kind.LITTLE_ROOM.value, mistakes)
    doll_room = _only(places, _ticked(places, rooms, "doll_room"), "doll_room", mistakes)
    game_room = _only(places, _ticked(places, rooms, "game_room"), "game_room", mistakes)
    if len(rooms) < FEWEST_ROOMS:
        message = msg("{where}: a mansion needs {fewest} rooms or more, and has {count}.")
        mistakes.append(tr(message, where=where, fewest=FEWEST_ROOMS, count=len(rooms)))
    if little_room is None:
        mistakes.append(
            tr("{where}: there is no Little Room. Draw a rectangle of class LittleRoom.", where=where)
        )
    for at, room in places.rooms.items():
        if not steps.neighbours[at]:
            mistakes.append(
                room.thing.mistake(msg("{where}: cannot be reached or left: it has no Door to a runner."))
            )
    if start is None:
        mistakes.append(tr("{where}: there is no Start. Paint the Start tile beside a runner.", where=where))
    else:
        mistakes += _cut_off(places, steps, start)
    if start is None or little_room is None:
        return None
    floors = tuple(contents.name for contents in places.maps)
    spaces = tuple(_space(places, steps, at) for at in range(len(places.all)))
    return Board(floors, spaces, start, little_room, _ticked(places, rooms, "clue"), doll_room, game_room)


def _space(places: Places, steps: Steps, at: SpaceId) -> Space:
    floor, thing = places.all[at].floor, places.all[at].thing
    name = thing.name if at in places.rooms else Kind.START.value if thing.kind is Kind.START else ""
    neighbours, passages = sorted(steps.neighbours[at]), sorted(steps.passages[at])
    return Space(floor, _GROUNDS[thing.kind], tuple(neighbours), tuple(passages), name)


def _of_kind(places: Places, kind: Kind) -> tuple[SpaceId, ...]:
    return tuple(at for at, place in enumerate(places.all) if place.thing.kind is kind)


def _ticked(places: Places, rooms: tuple[SpaceId, ...], name: str) -> tuple[SpaceId, ...]:
    return tuple(room for room in rooms if places.all[room].thing.ticked(name))


def _only(places: Places, found: tuple[SpaceId, ...], mark: str, mistakes: list[str]) -> SpaceId | None:
    if len(found) > 1:
        # Translators: {mark} is the name of a class or a property in Tiled, such as Start or doll_room.
        message = msg("{where}: a mansion has only one {mark}.")
        mistakes += (places.all[at].thing.mistake(message, mark=mark) for at in found)
    return found[0] if found else None


def _cut_off(places: Places, steps: Steps, start: SpaceId) -> Iterator[str]:
    """Each room, and each stretch of runner, that a guest cannot walk to from Start and back."""
    seen = _walk(places, steps, start)
    for at, room in places.rooms.items():
        if steps.neighbours[at] and at not in seen:
            yield room.thing.mistake(msg("{where}: cannot be reached on foot from Start."))
    for at in places.runners.values():
        if at not in seen:
            yield places.all[at].thing.mistake(
                msg("{where}: this stretch of runner cannot be reached on foot from Start.")
            )
            seen |= _walk(places, steps, at)


def _walk(places: Places, steps: Steps, start: SpaceId) -> set[SpaceId]:
    return on_foot(steps.neighbours.__getitem__, places.rooms, start)
