"""Mansions that the loader accepts, and that are as unlike the main one as may be."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from game.mansion.loading import load_mansion
from tests.support.mansion.sketches import write_mansion


def wing(rooms, size=(4, 4)):
    """A row of rooms, a letter for each, and the wall below them with their doors."""
    width, height = size
    inside = " " + "".join(f" {room * width}" for room in rooms) + "  "
    return [inside] * height + [" " + "".join(" " + "+".center(width) for _ in rooms) + "  "]


def storey(north, south="", size=(4, 4), hall=1, ends="  ", runner="...*", start=False):
    """Rooms on both sides of a hall so many spaces deep. `ends` are the signs that end its first row."""
    length = max(len(north), len(south)) * (size[0] + 1) + 1
    lanes = [(runner * (length + row))[row : row + length] for row in range(hall)]
    first = "S" + lanes[0][1:] if start else lanes[0]
    rows = [*wing(north, size), ends[0] + first + ends[1], *(f" {lane}" for lane in lanes[1:])]
    return ["", *rows, *(wing(south, size)[::-1] if south else []), ""]


def tower(wings, **details):
    """A storey for each pair of wings, with stairs between."""
    top = len(wings) - 1
    return [
        storey(*pair, ends=" <"[level > 0] + " >"[level < top], start=level == 0, **details)
        for level, pair in enumerate(wings)
    ]


LONG_NAMES = (
    "Great-Aunt Wilhelmina’s Second-Best Room",
    "The Cupboard Under the Stairs, with Cats",
    "{} and {0} and {name}",
    "100%s of %d %(x)s",
    "Бабушкина комната",
    "おばあちゃんの部屋",
    "غرفة الجلوس",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    "Mum & Dad’s <b>Room</b>",
    "Δωμάτιο παιχνιδιών",
)
LONG_FLOORS = ("The Floor Where All of the Children Live", "{floor} %s Чердак")
NINE = ("CCCCC", "CCCCL")

PLANS = {
    "six rooms": [storey("RRRR", "RRL", start=True)],
    "no spells": [storey(*NINE, runner=".", start=True)],
    "all spells": [storey(*NINE, runner="*", hall=8, start=True)],
    "five spaces": [["  R R R  ", "  + + +  ", "R+S....+L", "  + +    ", "  R R    "]],
    "corridor": [storey("CCCCCCCCCRRRRL", size=(3, 2), start=True)],
    "cupboards": [storey("CCCCC", "CCCCL", size=(1, 1), start=True)],
    "ballroom": [storey("CCCCCRRRRRRR", "CCCCRRRRRRRL", hall=52, start=True)],
    "two floors": tower([("CCC", "CC"), ("CCC", "CL")], size=(5, 4)),
    "three floors": tower([("CC", "CR"), ("CC", "CR"), ("CC", "CL")], size=(5, 4)),
    "six floors": tower([("CRC", "RR")] * 3 + [("RCR", "RR")] * 2 + [("CRL", "")], size=(6, 5)),
    "twelve floors": tower([("CR", "R")] * 9 + [("RR", "")] * 2 + [("L", "")]),
    "tiny attic": [
        storey("CCCCRRRR", "CCCCRRRR", hall=20, ends="@>", start=True),
        storey("CL", size=(3, 3), ends="< "),
    ],
    "long names": tower([("CCC", "CC"), ("CCC", "CL")], size=(5, 4)),
    "ten times": tower([("C" + "R" * 8, "R" * 9)] * 9 + [("R" * 9, "R" * 9 + "L")], hall=2),
    "limits": tower(
        [("CCC" + "R" * 17, "R" * 20)] * 3 + [("R" * 20, "R" * 20), ("R" * 20, "R" * 19 + "L")],
        hall=32,
        size=(2, 2),
    ),
}
NAMES = {"long names": (LONG_NAMES, LONG_FLOORS), "two floors": (("Flatiron", "Miss Wren"),)}


@cache
def odd_mansion(name):
    """Its pictures are the game's own, so the maps are not needed once it is loaded."""
    with TemporaryDirectory() as folder:
        return load_mansion(write_mansion(Path(folder), PLANS[name], *NAMES.get(name, ())))
