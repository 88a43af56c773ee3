"""Wide and tall windows are used, and the table grows with the text."""

from itertools import combinations

import pygame
import pytest

from game.engine.spells import KEPT
from game.ui.input.focus import Control
from game.ui.render.canvas import Canvas
from game.ui.roaming.words import spell_name
from game.ui.system.geometry import Box
from game.ui.widgets.buttons import go
from game.ui.widgets.prompt import prompt
from game.ui.widgets.spreading import spreading
from game.ui.widgets.table_plan import table_plan
from tests.support.gallery.crowds import CROWD, crowded_case, crowded_tour
from tests.support.gallery.scenes import stage
from tests.support.long_run import LONG_RUN
from tests.support.ui.driver import open_driver
from tests.support.ui.layout import HD, LARGEST, USUAL, Look, layout_faults, overlap
from tests.support.ui.tables import ROOMS, Tour

SHAPES = {
    "21:9": (1400, 600),
    "32:9": (2133, 600),
    "4:3": (1024, 768),
    "5:4": (1024, 819),
    "9:16": (720, 1280),
}
EXTREMES = list(SHAPES) if LONG_RUN else ["21:9", "9:16"]
TABLES = ("lively-tour-roll", "case-stirred-notices", "night-move", "midnight-roll-late")
PAGES = ("title", "tour-setup", "tour-sides", "case-desk-full", "midnight-board-usual", "tour-review")


@pytest.mark.parametrize("text_size", [100, 150, 200])
@pytest.mark.parametrize("shape", SHAPES)
def test_the_board_the_panel_and_the_prompt_share_the_whole_window(shape, text_size):
    canvas = Canvas(SHAPES[shape], text_size / 100)
    plan, window = table_plan(canvas), pygame.Rect((0, 0), canvas.size)
    rects = [canvas.rect(box) for box in (plan.board, plan.side, plan.bar)]
    assert all(map(window.contains, rects))
    assert not any(overlap(*pair) for pair in combinations(rects, 2))
    assert sum(rect.width * rect.height for rect in rects) > 0.95 * window.width * window.height


@pytest.mark.slow
@pytest.mark.parametrize("name", [*TABLES, *PAGES])
def test_the_main_screens_fill_a_window_of_any_shape(driver, name):
    stage(driver, name)
    for shape in EXTREMES:
        window = pygame.Rect((0, 0), SHAPES[shape])
        for text_size in (100, 200):
            proof = Look(window.size, text_size).at(driver.screen)
            assert layout_faults(proof) == [], (shape, text_size)
            assert proof.layers[0].rect.contains(window), "the backdrop leaves bars"
            first, *rest = (layer.rect for layer in proof.layers if layer.rect.width < window.width * 0.9)
            used = first.unionall(rest).clip(window)
            assert used.width > 0.85 * window.width, (shape, text_size)
            assert used.height > 0.6 * window.height, (shape, text_size)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_control_on_a_spread_page_is_where_it_is_seen(shape):
    canvas, box = Canvas(SHAPES[shape]), Box(1500, 800, 300, 90)
    with spreading(canvas):
        canvas.controls.append(Control("field", box, print, place_at=lambda point: round(point[0] - box.x)))
        seen = canvas.rect(box)
    (control,) = canvas.controls
    assert seen != canvas.rect(box)
    assert tuple(canvas.rect(control.box)) == pytest.approx(tuple(seen), abs=1)
    assert control.place_at(canvas.point_at(seen.center)) == pytest.approx(150, abs=2)


@pytest.mark.slow
@pytest.mark.parametrize("shape", EXTREMES)
def test_a_click_on_a_name_presses_what_it_names(shape):
    def click_on(words):
        driver.wait_until_ready()
        driver.click_at(next(one.rect.center for one in driver.app.canvas.writings if one.text == words))
        driver.wait()

    with open_driver(SHAPES[shape]) as driver:
        driver.open(crowded_tour())
        click_on("Grandma Margaret")
        assert driver.screen.heading == "Grandma Margaret"
        driver.open(crowded_case())
        click_on(driver.context.names.room(ROOMS[-1]))
        assert driver.view.token(0) == ROOMS[-1]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["tour-roll", "case-room"])
def test_names_and_the_prompt_grow_with_the_text(driver, name):
    stage(driver, name)
    usual, largest = (
        {one.text: one.size for one in look.at(driver.screen).writings} for look in (USUAL, LARGEST)
    )
    for words in ("Team Quill", "Maximilian Moody", driver.app.canvas.prompt_line):
        assert largest[words] >= 1.6 * usual[words], words


@pytest.mark.slow
@pytest.mark.parametrize("look", [USUAL, LARGEST], ids=str)
def test_a_kept_spell_is_named_on_the_panel_and_those_that_do_not_fit_are_counted(driver, look):
    def shown(spells):
        driver.open(Tour(CROWD).give(0, *spells))
        return [one.text for one in look.at(driver.screen).writings]

    longest = max(KEPT, key=lambda spell: len(spell_name(spell)))
    assert spell_name(longest) in shown([longest])
    texts = shown([*KEPT, *KEPT])
    named = sum(text in map(spell_name, KEPT) for text in texts)
    assert named >= 3
    assert f"+{2 * len(KEPT) - named}" in texts


def test_a_prompt_too_long_for_large_text_is_turned_a_page_at_a_time(driver):
    text, pages = " ".join(f"This is sentence number {n} of a long prompt." for n in range(9)), []
    focus = Canvas(HD).focus
    while text.split(". ")[-1] not in " ".join(pages):
        canvas = Canvas(HD, 2, focus)
        prompt(canvas, None, text, [go("roll", "Roll", print)])
        assert layout_faults(canvas) == []
        pages.append(canvas.writings[0].text)
        assert len(pages) < 9
        next(one for one in canvas.controls if one.key == "prompt-more").press()
    assert len(pages) > 1
    assert " ".join(pages) == text
