"""Works out a floor's halls and walls from its rooms and runners, and lays their tiles."""

from collections.abc import Collection
from itertools import product

from game.mansion.board_builder import beside
from game.mansion.model import Area
from game.mansion.outline import Outline, Way
from game.mansion.stand_in.scenery import Scenery
from game.mansion.stand_in.tiles import HALLS, decor_of, flooring, from_sheet, paper
from game.mansion.things import Cell

MASONRY = (92, 86, 112, 255)
# Clockwise from the north. The wall sheet has a tile for each arrangement of these, then the shades.
AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
WALLS = [
    walled
    for walled in product((True, False), repeat=8)
    if all(walled[corner - 1] and walled[(corner + 1) % 8] for corner in (1, 3, 5, 7) if walled[corner])
]
SHADES = list(product((False, True), repeat=4))


class Shell:
    """Each tile is room, hall, wall or outdoors. `storey` counts floors up from the one with Start."""

    def __init__(self, outline: Outline, storey: int) -> None:
        self.storey = storey
        everywhere = set(product(range(outline.width), range(outline.height)))
        self.rooms = {
            cell: outline.theme(name) for name, area in outline.rooms.items() for cell in cells(area)
        }
        self.hall = _hall(outline, self.rooms) & everywhere
        self.indoors = (self.hall | self.rooms.keys()) & everywhere
        self.outdoors = everywhere - grown(self.indoors)
        # A strip of roof or earth one tile wide would look like a crack.
        cores = {cell for cell in self.outdoors if grown({cell}) & everywhere <= self.outdoors}
        self.outdoors &= grown(cores)
        self.walls = everywhere - self.indoors - self.outdoors
        self.bare_hall = self.hall - outline.spaces.keys()

    def build(self, scenery: Scenery) -> None:
        for cell in sorted(self.outdoors):
            scenery.lay(flooring("Roof" if self.storey > 0 else "Earth", cell), cell)
        hall = HALLS[min(max(self.storey + 1, 0), len(HALLS) - 1)]
        decors = {room: decor_of(room) for room in set(self.rooms.values())}
        for x, y in sorted(self.indoors):
            decor = decors[self.rooms[x, y]] if (x, y) in self.rooms else hall
            scenery.lay(flooring(decor, (x, y)), (x, y))
            if (x, y - 1) in self.walls:
                scenery.lay(paper(decor), (x, y - 1))
            sides = tuple((x + across, y + down) in self.walls for across, down in AROUND[::2])
            if any(sides):
                scenery.lay(from_sheet("walls.png", len(WALLS) + SHADES.index(sides)), (x, y))
        for cell in sorted(self.walls):
            scenery.lay(from_sheet("walls.png", self._wall_tile(cell), MASONRY), cell)

    def _wall_tile(self, cell: Cell) -> int:
        walled = [(cell[0] + across, cell[1] + down) not in self.indoors for across, down in AROUND]
        for corner in (1, 3, 5, 7):
            walled[corner] &= walled[corner - 1] and walled[(corner + 1) % 8]
        return WALLS.index(tuple(walled))


def cells(area: Area) -> set[Cell]:
    across = range(round(area.x), round(area.x + area.width))
    return set(product(across, range(round(area.y), round(area.y + area.height))))


def grown(some: Collection[Cell]) -> set[Cell]:
    return {(x + across, y + down) for x, y in some for across, down in ((0, 0), *AROUND)}


def _hall(outline: Outline, rooms: Collection[Cell]) -> set[Cell]:
    """The runners, and the floor near them as far as the rooms' walls, squared off."""
    trodden = {*outline.spaces, *(each.cell for each in outline.openings if each.way is not Way.DOOR)}
    if not trodden:
        return set()
    across, down = zip(*trodden, strict=True)
    box = product(
        range(max(1, min(across) - 1), min(outline.width - 1, max(across) + 2)),
        range(max(1, min(down) - 1), min(outline.height - 1, max(down) + 2)),
    )
    free = grown(grown(grown(trodden))).intersection(box) - grown(rooms)
    hall, queue = set(trodden), list(trodden)
    for cell in queue:
        fresh = free.intersection(beside(cell)) - hall
        hall |= fresh
        queue += fresh
    return hall.difference(rooms)
