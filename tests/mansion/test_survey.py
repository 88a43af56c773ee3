import json

from game.engine.board import Board, Ground, Space
from game.mansion.model import Mansion
from game.mansion.survey import PassageSaving, survey

#  Den - 0 - 1 - 2 - stairs - 4 - Loft      A passage leads from 0 to the Loft.
#             \ /             |
#              3             Top
BOARD = Board(
    floors=("Down", "Up"),
    spaces=(
        Space(0, Ground.RUNNER, (1, 5), passages=(6,)),
        Space(0, Ground.SPELL, (0, 2, 3)),
        Space(0, Ground.RUNNER, (1, 3, 4)),
        Space(0, Ground.RUNNER, (1, 2)),
        Space(1, Ground.RUNNER, (2, 6, 7)),
        Space(0, Ground.ROOM, (0,), name="Den"),
        Space(1, Ground.ROOM, (4,), name="Loft"),
        Space(1, Ground.LITTLE_ROOM, (4,), name="Top"),
    ),
    start=0,
    little_room=7,
)
FIGURES = survey(Mansion(BOARD, (), (), {}, {}))


def test_the_mean_distance_takes_passages_one_way():
    assert FIGURES.mean_distance == (2 + 5) / 2


def test_stairs_loops_and_savings_are_counted():
    assert (FIGURES.runner_spaces, FIGURES.stairs, FIGURES.loops) == (5, 1, 1)
    assert FIGURES.shortcuts == [PassageSaving("Down", "Loft", 3)]


def test_json_lists_names_and_counts():
    expected = {"floors": ["Down", "Up"], "rooms": ["Den", "Loft"], "spaces": 8, "spell_spaces": 1}
    assert json.loads(FIGURES.json()).items() >= (expected | {"passages": 1, "mean_distance": 3.5}).items()


def test_the_text_gives_the_figures_in_words():
    lines = FIGURES.text().splitlines()
    assert "Mystery Spell spaces: 1 (20%)" in lines
    assert "  Down to Loft: saves 3 steps" in lines
    assert "Mean distance between rooms: 3.5 steps" in lines
