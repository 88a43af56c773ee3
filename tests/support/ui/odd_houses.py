"""Games on screen in the odd mansions.

`python -m tests.support.ui.odd_houses DIR [WORD]` saves a picture of each scene that has WORD in its name.
"""

import os
import sys
from functools import cache
from itertools import product
from pathlib import Path

import pygame

from game.content.bundled import BundledContent
from game.engine.case.state import start_case
from game.engine.night.rules import NIGHT
from game.engine.night.state import start_night
from game.engine.roaming.decisions import Casting, Rolling
from game.engine.roaming.options import Options
from game.engine.spells import Spell
from game.engine.tour.options import TourOptions
from game.engine.tour.rules import TOUR
from game.engine.tour.setup import start_tour
from tests.support.engine import tables as engine
from tests.support.mansion.odd_mansions import PLANS, odd_mansion
from tests.support.ui import tables
from tests.support.ui.driver import open_driver, shared_content

SEATS = tables.named("Ada", "Ben", "Cy", "Di", "Eve", "Flo")


@cache
def content_with(name):
    content = BundledContent()
    content.mansion, content.puzzlers = odd_mansion(name), shared_content().puzzlers
    return content


def play(driver, name, arrange):
    """Opens the game that `arrange` makes of that mansion's board."""
    driver.ui.home.bundled = content_with(name)
    driver.open(arrange(odd_mansion(name).board))
    driver.wait_until_ready()
    return driver


def _table(kind, rules, state):
    engine.Table.__init__(table := kind.__new__(kind), rules, state)
    return table


def tour(board, *, doubled=True, lively=False):
    options = TourOptions(doubled=doubled, lively=lively)
    table = _table(tables.Tour, TOUR, start_tour(board, SEATS, options, 1))
    table.state.pending = Rolling(0)
    return table


def night(board):
    return _table(tables.Night, NIGHT, start_night(board, SEATS, Options(doubled=True), 0, 1))


def case(board):
    table = _table(tables.Case, engine.CASE, start_case(board, SEATS, 0, 1))
    return table.visit(*(board.clue_rooms[room] for room in (0, 0, 0, 4, 8)))


def long_move(board, *, lively=False):
    """A doubled eleven from the middle of the lowest floor."""
    ground = [at for at, space in enumerate(board.spaces) if not (space.floor or board.is_room(at))]
    return tour(board, lively=lively).roll(11, start=ground[len(ground) * 51 // 100])


def in_one_room(board):
    table = night(board)
    for player in table.state.players:
        player.at = board.clue_rooms[1]
    return table.roll(3)


def sending(board):
    """The first guest has drawn the spell that sends another to any room."""
    table = tour(board, doubled=False)
    table.state.spells.remove(Spell.SEND_TO_ROOM)
    table.state.spells.insert(0, Spell.SEND_TO_ROOM)
    spell = next(at for at, space in enumerate(board.spaces) if space.ground.value == "spell")
    table.step(next(at for at in board.spaces[spell].neighbours if not board.is_room(at)), spell)
    assert isinstance(table.state.pending, Casting)
    return table


SCENES = {"move": long_move, "night": in_one_room, "case": case}


def main(folder, word=""):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name, scene in product(PLANS, SCENES):
        if word in f"{name} {scene}" and (scene == "move" or odd_mansion(name).board.clue_rooms):
            with open_driver((1280, 720)) as driver:
                play(driver, name, SCENES[scene])
                pygame.image.save(driver.app.window.get_surface(), Path(folder) / f"{name} {scene}.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
