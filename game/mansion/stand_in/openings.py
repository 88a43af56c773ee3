"""Chooses a picture for each stair, trapdoor and door, to suit its heading and the room that it has."""

from game.mansion.outline import LITTLE_ROOM, Doorway, Way
from game.mansion.stand_in import tiles
from game.mansion.stand_in.scenery import Scenery, middle
from game.mansion.stand_in.shell import Shell, grown
from game.mansion.things import Cell

NORTH, SOUTH = (0, -1), (0, 1)


def put_stair(scenery: Scenery, shell: Shell, stair: Doorway) -> set[Cell]:
    """Gives the tiles that it covers."""
    (x, y), (across, down), up = middle(stair.cell), stair.heading, stair.way is Way.UP
    well = grown({stair.cell}) - {stair.beyond(-1)}
    roomy = well <= shell.bare_hall
    if across:
        long = stair.beyond(1) in shell.bare_hall
        piece = tiles.SIDE_UP if up else tiles.SIDE_DOWN
        scenery.put(
            piece, (x + across * long / 2, y - 0.25 * (up and long)), 1 if long else 0.55, mirrored=across < 0
        )
        return {stair.cell, stair.beyond(long)}
    if roomy and stair.heading == (NORTH if up else SOUTH):
        scenery.put(tiles.GRAND_UP if up else tiles.GRAND_DOWN, (x, y))
        return well
    if up and stair.heading == NORTH:
        flight = {stair.cell, stair.beyond(1), stair.beyond(2)}
        if flight <= shell.bare_hall | shell.walls | shell.outdoors:
            scenery.put(tiles.STONE_UP, (x, y - 1))
            return flight
    scenery.put(tiles.SPIRAL, (x, y + down * roomy / 8), 1 if roomy else 0.6)
    return well if roomy else {stair.cell}


def put_trapdoor(scenery: Scenery, shell: Shell, trapdoor: Doorway) -> set[Cell]:
    """Its lid opens to a side where no runner lies. Gives the tiles that it covers."""
    (x, y), (column, row) = middle(trapdoor.cell), trapdoor.cell
    side = 1 if (column - 1, row) in shell.hall - shell.bare_hall else -1
    scenery.put(tiles.TRAPDOOR, (x, y), mirrored=side > 0)
    return {trapdoor.cell, (column + side, row)}


def put_door(scenery: Scenery, shell: Shell, door: Doorway) -> None:
    x, y = middle(door.cell)
    if door.heading[0]:
        scenery.put(tiles.SIDE_DOOR, (x, y))
        return
    if shell.rooms.get(door.beyond(1)) == LITTLE_ROOM:
        piece = tiles.STARRED_DOOR
    else:
        piece = tiles.DOOR if shell.storey in (0, 1) else tiles.PLANK_DOOR
    scenery.put(piece, (x, y + 0.5 - piece.size[1] / 2))
