"""The host's remark hides no room, name, token or control."""

import pytest

from game.content.bundled import BundledContent
from game.mansion.loading import load_mansion
from game.paths import MAPS
from game.ui.case.context import CaseContext
from game.ui.roaming.puzzler.panels import ROWS_ABOVE_ASIDE
from game.ui.widgets import look_back
from tests.support.gallery.crowds import CROWD
from tests.support.gallery.scenes import stage
from tests.support.mansion.odd_mansions import odd_mansion
from tests.support.ui import odd_houses
from tests.support.ui.driver import shared_content
from tests.support.ui.tables import Tour

LONG = "Mr. Fluffington-Whiskers has found the Portrait Gallery. I had hoped that nobody would, so soon."


def remark(driver):
    """Has the host speak. Gives where he did."""
    driver.ui.aside.hush()
    driver.app.renderer.lay_out()
    before = {tuple(layer.rect) for layer in driver.app.canvas.layers}
    driver.ui.aside.say(LONG)
    driver.ui.aside.tick(1)
    driver.app.renderer.lay_out()
    return [layer.rect for layer in driver.app.canvas.layers if tuple(layer.rect) not in before]


def to_be_seen(canvas):
    return [writing.rect for writing in canvas.writings] + [
        canvas.rect(control.box) for control in canvas.controls if not control.key.startswith("about-")
    ]


def mansion_called(name):
    shipped = {"main": MAPS, "gatehouse": MAPS / "gatehouse"}
    return load_mansion(shipped[name]) if name in shipped else odd_mansion(name)


@pytest.mark.parametrize("game", [odd_houses.tour, odd_houses.night, odd_houses.case])
@pytest.mark.parametrize("name", ["main", "gatehouse", "cupboards", "six floors"])
def test_a_remark_is_clear_of_every_floor(driver, name, game):
    if name != "main":
        driver.ui.home.bundled = BundledContent()
        driver.ui.bundled.mansion, driver.ui.bundled.puzzlers = (
            mansion_called(name),
            shared_content().puzzlers,
        )
    mansion = driver.ui.bundled.mansion
    driver.ui.change_settings(text_size=200)
    driver.open(game(mansion.board)).wait_until_ready()
    (spoken,), canvas = remark(driver), driver.app.canvas
    seen = to_be_seen(canvas)
    if isinstance(driver.context, CaseContext):
        plan = driver.context.whole_house.plan(canvas)
        boxes = [*(floor.box for floor in plan.floor_views), *plan.rooms.values()]
    else:
        boxes = [driver.screen.camera_box]
    assert not spoken.collidelistall(seen + list(map(canvas.rect, boxes)))


@pytest.mark.parametrize("text_size", [100, 200])
@pytest.mark.parametrize(
    "scene",
    [
        *("title-continue", "tour-move", "tour-reveal-allies", "tour-ending", "night-questions"),
        *("case-room", "case-answer-yes", "case-accusation", "case-wrong", "case-ending"),
        "midnight-gathering",
    ],
)
def test_a_remark_is_clear_of_all_words_and_controls(driver, scene, text_size):
    driver.ui.change_settings(text_size=text_size)
    stage(driver, scene)
    driver.ui.look_back.tick(look_back.SECONDS)
    spoken = remark(driver)
    assert spoken
    assert not spoken[0].collidelistall(to_be_seen(driver.app.canvas))


def test_beside_a_puzzler_a_remark_is_clear_of_those_who_may_steal(driver):
    driver.ui.change_settings(text_size=200)
    driver.open_tour(Tour(CROWD[: ROWS_ABOVE_ASIDE + 1]).arrive()).wait_until_ready()
    (spoken,) = remark(driver)
    assert not spoken.collidelistall(to_be_seen(driver.app.canvas))
