"""Furnishes a room or a hall for which today's maps have nothing to lend."""

from game.mansion.model import Area, Light
from game.mansion.stand_in.scenery import Scenery, middle
from game.mansion.stand_in.shell import Shell, grown
from game.mansion.stand_in.tiles import CANDLE, CANDLES, PALM, SCONCE, WINDOW, Piece, whole
from game.mansion.things import Cell, plain

# A rug or none, what stands on it, and what stands against the north wall on either hand.
PARLOUR = ("rug_red", "round_settee", "bookcase", "grandfather_clock")
SUITES = {
    "Bathroom": ("rag_rug_green", "bathtub", "washstand", "boiler"),
    "Chapel": ("rug_plum", "altar", "organ", "angel"),
    "Conservatory": ("", "fountain", "flower_bed_pink", "flower_bed_red"),
    "Crypt": ("", "knights_tomb", "angel", "coffin_bed"),
    "Dining Room": ("rug_green", "dining_table", "china_cabinet", "cake_trolley"),
    "Doll Room": ("rug_blue_round", "tea_party", "doll_shelves", "dollhouse"),
    "Game Room": ("rug_plum", "billiard_table", "chess_table", "card_table"),
    "Kitchen": ("rag_rug_green", "worktable", "dresser", "stove"),
    "Laboratory": ("", "experiment", "specimen_shelves", "chemistry_bench"),
    "Library": ("rug_red", "reading_desk", "bookcase", "bookcase"),
    "Little Room": ("chalk_circle", "last_puzzle", "hourglass", "grandfather_clock"),
    "Master Bedroom": ("rug_rose_round", "four_poster", "wardrobe", "dressing_table"),
    "Music Room": ("rug_blue_round", "piano", "gramophone", "harp"),
    "Observatory": ("star_floor", "telescope", "chart_desk", "orrery"),
    "Portrait Gallery": ("rug_navy", "round_settee", "easel_with_girl", "bust"),
    "Study": ("rug_navy", "writing_desk", "filing_cabinet", "safe"),
    "Toy Workshop": ("rag_rug_green", "train_set", "toy_shelves", "rocking_horse"),
    "Trunk Room": ("rug_green", "open_trunk", "trunk_pile", "cheval_mirror"),
    "Wine Cellar": ("rag_rug_green", "tasting_table", "wine_rack", "cask_stack"),
}


def furnish_room(scenery: Scenery, name: str, area: Area) -> None:
    suite = next((suite for room, suite in SUITES.items() if plain(room) == plain(name)), PARLOUR)
    rug, showpiece, left, right = suite
    (x, y), scale = area.centre, min(1, area.width / 6, area.height / 5.5)
    y = min(y, area.y + 3)  # A room's card shows its northern part.
    foot = area.y + area.height
    if rug:
        scenery.put(_piece(rug), (x, y), scale)
    for side, piece in ((-1, _piece(left)), (1, _piece(right))):
        (width, height), edge = piece.size, x + side * area.width / 2
        scenery.put(
            piece, (edge - side * scale * (width / 2 + 0.1), area.y + scale * (height / 2 - 0.4)), scale
        )
        scenery.lights.append(Light(edge - side * scale, area.y + scale, 3.5, CANDLE, 0.5))
        scenery.put(CANDLES, (edge - side * scale * 0.6, foot - scale * 1.9), scale * 0.85)
        scenery.put(PALM, (edge - side * scale * 0.7, foot - scale * 0.7), scale * 0.9)
    scenery.put(_piece(showpiece), (x, y - 0.15 * scale), scale)
    scenery.lights.append(Light(x, y, min(12, max(area.width, area.height)), CANDLE, 0.7))


def hang_lights(scenery: Scenery, shell: Shell, below: set[Cell], covered: set[Cell]) -> None:
    """Sconces along the north walls of some tiles, with windows between them on an outer wall."""
    for x, y in sorted(below):
        if (wall := (x, y - 1)) in shell.walls and wall not in covered and x % 2:
            outer = shell.storey >= 0 and shell.indoors.isdisjoint(grown({(x, y - 2)}))
            scenery.put(WINDOW if outer and x % 4 == 1 else SCONCE, middle(wall))


def _piece(name: str) -> Piece:
    return Piece(whole(f"furniture/{name}"))
