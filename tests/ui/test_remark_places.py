"""The host's remark hides no room, name, token or control."""

import pytest

from game.mansion.loading import load_mansion
from game.paths import MAPS
from game.ui.box_contents import BoxContents
from game.ui.case.sitting import CaseSitting
from game.ui.house.plaques import hang_plaques
from game.ui.house.stage import draw_floor
from game.ui.roaming.puzzler_sides import ROWS_ABOVE_ASIDE
from tests.mansion.oddities import odd_mansion
from tests.ui import odd_houses
from tests.ui.crowds import CROWD
from tests.ui.gallery import stage
from tests.ui.sofa import shared_box
from tests.ui.tables import Tour

LONG = "Mr. Fluffington-Whiskers has found the Portrait Gallery. I had hoped that nobody would, so soon."


def remark(sofa):
    """Has the host speak. Gives where he did."""
    sofa.app.aside.hush()
    sofa.app.projector.lay_out()
    before = {tuple(layer.rect) for layer in sofa.app.canvas.layers}
    sofa.app.aside.say(LONG)
    sofa.app.aside.tick(1)
    sofa.app.projector.lay_out()
    return [layer.rect for layer in sofa.app.canvas.layers if tuple(layer.rect) not in before]


def to_be_seen(canvas):
    return [writing.rect for writing in canvas.writings] + [
        canvas.rect(control.box) for control in canvas.controls if not control.key.startswith("about-")
    ]


def mansion_called(name):
    shipped = {"main": MAPS, "gatehouse": MAPS / "gatehouse"}
    return load_mansion(shipped[name]) if name in shipped else odd_mansion(name)


@pytest.mark.parametrize("game", [odd_houses.tour, odd_houses.night, odd_houses.case])
@pytest.mark.parametrize("name", ["main", "gatehouse", "cupboards", "six floors"])
def test_a_remark_is_clear_of_every_floor(sofa, name, game):
    if name != "main":
        sofa.app.box = BoxContents()
        sofa.app.box.mansion, sofa.app.box.puzzlers = mansion_called(name), shared_box().puzzlers
    mansion = sofa.app.box.mansion
    sofa.app.change_settings(text_size=150)
    sofa.open(game(mansion.board)).wait_until_ready()
    (spoken,), canvas = remark(sofa), sofa.app.canvas
    seen = to_be_seen(canvas)
    if isinstance(sofa.sitting, CaseSitting):
        house = sofa.sitting.whole_house
        boxes = [floor.box for floor in house.stages] + list(map(house.room_box, mansion.board.clue_rooms))
    else:
        floors = [draw_floor(canvas, sofa.sitting.house, index) for index in range(len(mansion.floors))]
        plaques = [
            one for floor in floors for one in hang_plaques(canvas, floor, mansion, mansion.board.rooms)
        ]
        boxes = [one.box for one in (*floors, *plaques)]
    assert not spoken.collidelistall(seen + list(map(canvas.rect, boxes)))


@pytest.mark.parametrize("text_size", [100, 150])
@pytest.mark.parametrize(
    "scene",
    [
        *("title-continue", "tour-move", "tour-reveal-allies", "tour-ending", "night-questions"),
        *("case-room", "case-answer-yes", "case-accusation", "case-wrong", "case-ending"),
    ],
)
def test_a_remark_is_clear_of_all_words_and_controls(sofa, scene, text_size):
    sofa.app.change_settings(text_size=text_size)
    stage(sofa, scene)
    spoken = remark(sofa)
    assert spoken
    assert not spoken[0].collidelistall(to_be_seen(sofa.app.canvas))


def test_beside_a_puzzler_a_remark_is_clear_of_those_who_may_steal(sofa):
    sofa.app.change_settings(text_size=150)
    sofa.open_tour(Tour(CROWD[: ROWS_ABOVE_ASIDE + 1]).arrive()).wait_until_ready()
    (spoken,) = remark(sofa)
    assert not spoken.collidelistall(to_be_seen(sofa.app.canvas))
