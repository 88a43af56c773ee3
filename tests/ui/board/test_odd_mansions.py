"""The board screens in mansions unlike the main one. MANSION_NIGHTS_GAMES=1000 looks at them all."""

from itertools import combinations
from math import dist

import pygame
import pytest

from game.engine.roaming.actions import Move
from game.mansion.render.painting import paint_floor
from game.selftest.run import play_to_the_end, scripts_of
from game.table import games
from game.ui.board.pictures import scaled
from game.ui.board.plates import close_up
from game.ui.board.viewfinder import tile_sizes
from game.ui.input.events import Direction
from game.ui.input.focus import control_at
from game.ui.render.canvas import Canvas
from game.ui.roaming.moving.move import MoveScreen, across_the_floor
from game.ui.widgets.table_plan import table_plan
from tests.support.long_run import LONG_RUN, ONLY_IN_A_LONG_RUN
from tests.support.mansion.odd_mansions import LONG_NAMES, PLANS, odd_mansion
from tests.support.ui.layout import USUAL, layout_faults, overlap
from tests.support.ui.odd_houses import case, content_with, long_move, night, play, sending, tour
from tests.support.ui.targets import target_faults

NAMES = PLANS if LONG_RUN else ("cupboards", "long names", "six floors")
WITH_CLUES = [name for name in NAMES if name not in ("six rooms", "five spaces")]


@pytest.mark.parametrize("name", WITH_CLUES)
@pytest.mark.parametrize("arrange", [night, case])
def test_nothing_overlaps_or_is_too_small_to_press(driver, name, arrange):
    """A name too long for its place is cut short."""
    proof = USUAL.at(play(driver, name, arrange).screen)
    assert [
        fault for fault in layout_faults(proof) if not (name == "long names" and "cut short" in fault)
    ] == []
    assert target_faults(proof) == []


def test_the_case_has_room_for_nine_clue_rooms_of_one_tile(driver):
    play(driver, "cupboards", case)
    board, house = driver.view.board, driver.context.whole_house
    boxes = [house.room_box(driver.app.canvas, room) for room in board.clue_rooms]
    assert min(min(box.width, box.height) for box in boxes) >= 130
    assert not any(overlap(*map(driver.app.canvas.rect, pair)) for pair in combinations(boxes, 2))
    driver.tab_to(f"room-{board.clue_rooms[3]}")
    assert driver.view.token(5) == board.clue_rooms[3]


def test_a_room_whose_plaque_has_no_place_is_named_when_pointed_at(driver):
    play(driver, "corridor", tour).click("whole-floor")
    driver.wait(0.4)
    board = driver.view.board
    unnamed = [room for room in board.rooms if board.name(room) not in driver.text.splitlines()]
    assert unnamed
    assert driver.view.players[0].destination not in unnamed
    driver.point(f"about-name-{unnamed[-1]}")
    driver.wait()
    assert board.name(unnamed[-1]) in driver.text.splitlines()


def test_names_are_only_ever_text(driver):
    assert set(LONG_NAMES[:9]) <= set(play(driver, "long names", case).text.splitlines())


def test_a_room_called_after_a_weapon_has_a_line_of_its_own_in_the_notebook(driver):
    play(driver, "two floors", case).click("notebook", "open")
    assert len({control.key for control in driver.controls("mark-")}) == 21


def test_any_of_twelve_floors_is_two_presses_away(driver):
    play(driver, "twelve floors", long_move).click("all-floors")
    assert len(driver.controls("floor-")) == 12
    driver.click("floor-9")
    assert (driver.shows(MoveScreen), driver.context.floor) == (True, 9)
    assert [control.key for control in driver.controls("floor-")] == ["floor-8", "floor-10"]


def test_a_small_rooms_picture_is_painted_afresh_and_shows_that_room():
    mansion = odd_mansion("corridor")
    floor, area = mansion.floors[0], mansion.areas[mansion.board.rooms[4]]
    cut = paint_floor(floor, 16).subsurface(scaled(area, 16))
    fresh = close_up(floor, area, 64)
    assert fresh.size == (4 * cut.width, 4 * cut.height)
    assert dist(*(pygame.transform.average_color(each)[:3] for each in (cut, fresh))) < 8


def test_a_tiny_attic_is_not_drawn_to_the_scale_of_a_vast_ground_floor():
    ground, attic = tile_sizes(odd_mansion("tiny attic"), table_plan(Canvas((1920, 1080))).house)
    assert attic > 1.5 * ground


def test_the_pointer_can_choose_any_of_hundreds_of_ends(driver):
    ends = play(driver, "tiny attic", long_move).view.pending.ends
    assert len(ends) > 200
    pointed = [control_at(driver.screen.controls, end.box.centre).key for end in driver.controls("end-")]
    assert pointed == [f"end-{end}" for end in ends]
    driver.click(f"end-{ends[100]}")
    assert driver.view.players[0].at == ends[100]


def test_the_arrows_can_choose_any_of_hundreds_of_ends_in_a_few_dozen_presses(driver):
    screen = play(driver, "tiny attic", long_move).screen
    spots, ends = odd_mansion("tiny attic").spots, driver.view.pending.ends
    presses, queue = {screen.chosen: 0}, [screen.chosen]
    for end in queue:
        for there in {across_the_floor(spots, ends, end, way) for way in Direction} - presses.keys():
            presses[there] = presses[end] + 1
            queue.append(there)
    assert sorted(presses) == ends
    assert max(presses.values()) < 36
    driver.strike(pygame.K_RIGHT)
    before = spots[screen.chosen]
    driver.strike(pygame.K_UP)
    assert (spots[screen.chosen].x, spots[screen.chosen].y) == (before.x, before.y - 2)
    assert Move(screen.chosen) in driver.view.actions


def test_the_picker_turns_its_pages_to_every_room(driver):
    play(driver, "limits" if LONG_RUN else "twelve floors", sending).click("guest-1")
    rooms, seen = driver.view.board.rooms, []
    while len(seen) < len(rooms):
        assert layout_faults(proof := USUAL.at(driver.screen)) + target_faults(proof) == []
        seen += [control.key for control in driver.controls("room-")]
        driver.tab_to("rooms-page")
    assert seen == [f"room-{room}" for room in rooms]
    driver.click("rooms-page-back", seen[-1])
    assert driver.view.players[1].at == rooms[-1]


@ONLY_IN_A_LONG_RUN
@pytest.mark.parametrize("name", ["cupboards", "long names", "three floors"])
@pytest.mark.parametrize("game", games.GAMES)
def test_a_whole_game_can_be_played_on_screen(driver, name, game):
    (set_up, player), *_ = scripts_of(game)
    driver.ui.home.bundled = content_with(name)
    set_up(driver)
    play_to_the_end(driver, player, 1)
    assert driver.ui.screens[1].context.view.board == odd_mansion(name).board
    assert driver.offers("leave")
