"""Puts a stand-in floor together, to be painted and lit like any other."""

from game.mansion.model import Floor, Mansion
from game.mansion.outline import Outline, Way
from game.mansion.stand_in.borrowing import borrow_room, borrow_surroundings
from game.mansion.stand_in.furnishing import furnish_room, hang_lights
from game.mansion.stand_in.openings import put_door, put_stair, put_trapdoor
from game.mansion.stand_in.scenery import Scenery, middle
from game.mansion.stand_in.shell import Shell, cells
from game.mansion.stand_in.tiles import SPACES


def draft_floor(name: str, outline: Outline, storey: int, today: Mansion | None) -> Floor:
    """It has no plaques yet. `storey` counts floors up from the one with Start."""
    shell, house, ways = Shell(outline, storey), Scenery(), Scenery()
    shell.build(house)
    covered = set()
    for opening in sorted(outline.openings):
        if opening.way is Way.DOOR:
            put_door(ways, shell, opening)
            covered.add(opening.cell)
        else:
            covered |= (put_trapdoor if opening.way is Way.PASSAGE else put_stair)(ways, shell, opening)
    for cell, kind in outline.spaces.items():
        ways.put(SPACES[kind], middle(cell))
    for room, area in outline.rooms.items():
        if not (today and borrow_room(house, room, area, today)):
            hang_lights(house, shell, cells(area), covered)
            furnish_room(house, outline.theme(room), area)
    namesake = next((floor for floor in today.floors if floor.name == name), None) if today else None
    if not (namesake and borrow_surroundings(house, shell, covered, namesake)):
        hang_lights(house, shell, shell.hall, covered)
    return Floor(
        name,
        outline.width,
        outline.height,
        labels=(),
        flames=(*house.flames, *ways.flames),
        sprites=(*house.sprites, *ways.sprites),  # Furniture never hides a way.
        lights=(*house.lights, *ways.lights),
        rooms=tuple(outline.rooms.values()),
        spaces=tuple(map(middle, outline.spaces)),
    )
