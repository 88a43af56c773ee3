"""A family's own mansion: bringing it, choosing it, and playing on whatever becomes of it."""

import os
import shutil

import pygame
import pytest

from game.mansion.loading import load_mansion
from game.paths import MAPS
from game.storage.address import MAIN, Address
from game.storage.folders import home_folder
from game.ui.menus.dialogs import Notice
from game.ui.menus.own_things.dropped import Added, Clash
from game.ui.menus.own_things.files import Report
from game.ui.menus.own_things.mansions import MansionsScreen
from tests.support.own_files import TOUR_ONLY, broken, edit, gatehouse_at, write

GATEHOUSE = load_mansion(MAPS / "gatehouse").board
A_ROOM = GATEHOUSE.name(GATEHOUSE.rooms[0])


@pytest.fixture
def ours(driver, tmp_path):
    return edit(gatehouse_at(tmp_path / "Desktop" / "Chez Zoë"), A_ROOM, "Biscuit’s Room")


def rooms_of(board):
    return [board.name(room) for room in board.rooms]


def copies():
    return sorted((home_folder() / "copies").iterdir())


def begin(driver, game="case"):
    driver.click(game, "begin")
    driver.context = driver.screen.context
    return driver.context


def pixels(driver):
    return pygame.image.tobytes(driver.context.house.floor(driver.app.canvas, 0), "RGB")


@pytest.mark.slow
def test_the_gatehouse_is_picked_at_set_up_and_remembered(driver):
    driver.click("tour", "mansion", "mansion-1", "begin")
    assert driver.screen.context.view.board == GATEHOUSE
    later = driver.next_evening()
    assert later.resume().context.house.mansion.files == load_mansion(MAPS / "gatehouse").files
    later.app.ui.leave_game()
    assert begin(later, "night").view.board == GATEHOUSE
    assert not (home_folder() / "copies").exists()


@pytest.mark.slow
def test_a_dropped_mansion_is_played_in_and_its_game_outlives_its_editing_and_removal(driver, ours):
    driver.drop(*ours.glob("*.tmx"))
    assert (driver.shows(Added), len(driver.ui.screens)) == (True, 2)
    driver.click("ok")
    assert "Biscuit’s Room" in rooms_of(begin(driver).view.board)
    view, picture, kept = driver.view, pixels(driver), home_folder() / "mansions" / "Chez Zoë"
    for change in (broken, shutil.rmtree):
        change(kept)
        driver = driver.next_evening().resume()
        assert (driver.view, pixels(driver)) == (view, picture)
    driver.ui.leave_game()
    driver.click("saved-games")
    assert ", in Chez Zoë" in driver.text
    driver.click("done", "case", "begin")
    assert "renamed or taken away" in driver.text
    driver.click("done", "mansion-0", "begin")
    assert driver.screen.context.table.address == MAIN


@pytest.mark.slow
def test_with_its_copy_lost_too_the_game_goes_on_in_a_plain_plan(driver, ours):
    driver.drop(ours)
    driver.click("ok")
    view = begin(driver).view
    for folder in ("mansions", "copies"):
        shutil.rmtree(home_folder() / folder)
    assert driver.next_evening().resume().view == view


@pytest.mark.slow
def test_games_share_one_copy_which_goes_when_the_last_of_them_does(driver, ours):
    driver.drop(ours)
    driver.click("ok")
    for game in ("case", "tour"):
        begin(driver, game)
        driver.ui.leave_game()
    [copy] = copies()
    driver.click("saved-games")
    for left in ([copy], []):
        os.utime(copy, (0, 0))
        driver.click("delete-0", "yes")
        assert copies() == left


def test_no_copy_goes_while_a_save_cannot_say_what_it_uses(driver):
    kept = driver.ui.user_content.copies
    os.utime(copy := kept.find(kept.keep({"a": b"b"})), (0, 0))
    write(home_folder() / "saves" / "1.save", "Not a save")
    driver.click("saved-games")
    assert copies() == [copy]


@pytest.mark.slow
def test_a_rematch_takes_up_sound_edits_and_outlives_unsound_ones(driver, ours):
    driver.drop(ours)
    driver.click("ok")
    begin(driver)
    edit(kept := home_folder() / "mansions" / "Chez Zoë", "Biscuit’s Room", "Den")
    for change in (lambda: None, lambda: edit(kept, *TOUR_ONLY), lambda: shutil.rmtree(kept)):
        change()
        driver.screen.context.director.rematch()
        assert "Den" in rooms_of(driver.screen.context.view.board)


def test_a_dropped_mansion_with_mistakes_lists_them_all_and_is_not_added(driver, ours):
    driver.drop(broken(ours))
    assert driver.screen.heading == "“Chez Zoë” was not added"
    assert {line.partition(",")[0] for line in driver.screen.items} >= {
        file.name for file in ours.glob("*.tmx")
    }
    assert not (home_folder() / "mansions").exists()


@pytest.mark.slow
def test_mistakes_leave_the_list_as_they_are_mended(driver):
    kept = edit(gatehouse_at(home_folder() / "mansions" / "Ours"), 'type="LittleRoom"', 'type="Room" ')
    driver.click("make-it-your-own", "mansions", "mansion-2")
    assert "no Little Room" in driver.text
    gatehouse_at(kept)
    driver.happen(pygame.WINDOWFOCUSGAINED)
    assert "Nothing is wrong" in driver.text
    driver.click("done", "mansion-2")
    assert driver.ui.last_setup.mansion == Address("Ours", own=True)


@pytest.mark.slow
def test_a_mansion_without_nine_clue_rooms_serves_the_tour_and_tells_the_case_why_not(driver, ours):
    driver.drop(edit(ours, *TOUR_ONLY))
    driver.click("ok", "case", "begin")
    assert driver.shows(Report)
    assert "exactly 9 clue rooms" in driver.text
    driver.click("done")
    assert driver.shows(MansionsScreen)
    driver.click("done", "back")
    assert begin(driver, "tour").view.board.clue_rooms == ()


@pytest.mark.slow
def test_dropping_it_again_asks_only_if_it_has_changed_and_loses_nothing(driver, ours):
    for _ in range(2):
        driver.drop(ours)
        driver.click("ok")
    driver.drop(edit(ours, "Biscuit’s Room", "Den"))
    assert driver.shows(Clash)
    driver.click("replace", "ok")
    assert "Den" in rooms_of(begin(driver).view.board)
    assert "Biscuit’s Room" in rooms_of(load_mansion(home_folder() / "replaced" / "Chez Zoë").board)


def test_a_new_mansion_stands_alone_and_is_shown_to_the_family(driver):
    shown = []
    driver.ui.show_folder = shown.append
    driver.click("make-it-your-own", "mansions", "start-one", "ok")
    [folder] = shown
    mansion = load_mansion(folder)
    assert (driver.ui.last_setup.mansion.name, mansion.board) == ("My Mansion", GATEHOUSE)
    assert all(file.is_relative_to(folder.resolve()) for file in mansion.files)
    assert (folder / "mansion.tiled-project").is_file()


def test_a_mansion_unpacked_inside_another_folder_is_found_and_strays_say_what_to_do(driver):
    folder = home_folder() / "mansions"
    gatehouse_at(folder / "Cousins" / "Cousins")
    (folder / "Cousins" / "__MACOSX").mkdir()
    for stray in ("loose.tmx", "packed.zip", "notes.txt"):
        write(folder / stray, "")
    cousins, loose, packed = driver.ui.user_content.mansions.all[2:]
    assert cousins.mansion.board == GATEHOUSE
    assert "folder of its own" in loose.mistakes[0]
    assert "Unpack it" in packed.mistakes[0]


def test_with_nowhere_to_write_it_says_so(driver, ours):
    write(home_folder() / "mansions", "in the way")
    driver.drop(ours)
    # Some systems call listing a file a fault, and a warning of that then lies on top.
    assert "It could not be done" in [one.heading for one in driver.ui.screens if isinstance(one, Notice)]
    assert driver.ui.last_setup.mansion == MAIN


def test_a_smaller_mansion_promises_a_shorter_game(driver):
    driver.click("tour")
    assert driver.screen.minutes(GATEHOUSE) < driver.screen.minutes(driver.ui.bundled.mansion.board)


def test_the_little_rooms_plaque_says_that_it_is_one_whatever_it_is_called():
    for folder, words in ((MAPS, "Little Room at the Top"), (MAPS / "gatehouse", "Clock Loft (Little Room)")):
        mansion = load_mansion(folder)
        assert [one.text for one in mansion.floors[-1].labels if one.space == mansion.board.little_room] == [
            words
        ]


@pytest.mark.parametrize("name", ["tilesets", ".hidden", "House.zip", "{0} %s"])
def test_a_dropped_mansion_is_taken_whatever_its_folder_is_called(driver, tmp_path, name):
    driver.drop(gatehouse_at(tmp_path / "Desktop" / name))
    assert (driver.shows(Added), driver.ui.last_setup.mansion) == (True, Address(name.lstrip("."), own=True))
