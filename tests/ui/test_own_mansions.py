"""A family's own mansion: bringing it, choosing it, and playing on whatever becomes of it."""

import os
import shutil

import pygame
import pytest

from game.mansion.loading import load_mansion
from game.paths import MAPS
from game.storage.address import MAIN, Address
from game.storage.folders import home_folder
from game.ui.case.director import sit_down
from game.ui.own.mansions import MansionsScreen
from game.ui.own.report import Report
from game.ui.own.welcome import Added, Clash
from game.ui.screens.dialogs import Notice
from tests.cupboard.things import TOUR_ONLY, broken, edit, gatehouse_at, write

GATEHOUSE = load_mansion(MAPS / "gatehouse").board
A_ROOM = GATEHOUSE.name(GATEHOUSE.rooms[0])


@pytest.fixture
def ours(sofa, tmp_path):
    return edit(gatehouse_at(tmp_path / "Desktop" / "Chez Zoë"), A_ROOM, "Biscuit’s Room")


def rooms_of(board):
    return [board.name(room) for room in board.rooms]


def copies():
    return sorted((home_folder() / "copies").iterdir())


def begin(sofa, game="case"):
    sofa.click(game, "begin")
    sofa.sitting = sofa.screen.sitting
    return sofa.sitting


def pixels(sofa):
    return pygame.image.tobytes(sofa.sitting.house.floor(sofa.app.canvas, 0), "RGB")


def test_the_gatehouse_is_picked_at_set_up_and_remembered(sofa):
    sofa.click("tour", "mansion", "mansion-1", "begin")
    assert sofa.screen.sitting.view.board == GATEHOUSE
    later = sofa.next_evening()
    assert later.resume().sitting.house.mansion.files == load_mansion(MAPS / "gatehouse").files
    later.app.leave_game()
    assert begin(later, "night").view.board == GATEHOUSE
    assert not (home_folder() / "copies").exists()


def test_a_dropped_mansion_is_played_in_and_its_game_outlives_its_editing_and_removal(sofa, ours):
    sofa.drop(*ours.glob("*.tmx"))
    assert (sofa.shows(Added), len(sofa.app.screens)) == (True, 2)
    sofa.click("ok")
    assert "Biscuit’s Room" in rooms_of(begin(sofa).view.board)
    view, picture, kept = sofa.view, pixels(sofa), home_folder() / "mansions" / "Chez Zoë"
    for change in (broken, shutil.rmtree):
        change(kept)
        sofa = sofa.next_evening().resume()
        assert (sofa.view, pixels(sofa)) == (view, picture)
    sofa.app.leave_game()
    sofa.click("saved-games")
    assert ", in Chez Zoë" in sofa.text
    sofa.click("done", "case", "begin")
    assert "renamed or taken away" in sofa.text
    sofa.click("done", "mansion-0", "begin")
    assert sofa.screen.sitting.address == MAIN


def test_with_its_copy_lost_too_the_game_goes_on_in_a_stand_in(sofa, ours):
    sofa.drop(ours)
    sofa.click("ok")
    view = begin(sofa).view
    for folder in ("mansions", "copies"):
        shutil.rmtree(home_folder() / folder)
    assert sofa.next_evening().resume().view == view


def test_games_share_one_copy_which_goes_when_the_last_of_them_does(sofa, ours):
    sofa.drop(ours)
    sofa.click("ok")
    for game in ("case", "tour"):
        begin(sofa, game)
        sofa.app.leave_game()
    [copy] = copies()
    sofa.click("saved-games")
    for left in ([copy], []):
        os.utime(copy, (0, 0))
        sofa.click("delete-0", "yes")
        assert copies() == left


def test_no_copy_goes_while_a_save_cannot_say_what_it_uses(sofa):
    kept = sofa.app.cupboard.copies
    os.utime(copy := kept.find(kept.keep({"a": b"b"})), (0, 0))
    write(home_folder() / "saves" / "1.save", "Not a save")
    sofa.click("saved-games")
    assert copies() == [copy]


def test_a_rematch_takes_up_sound_edits_and_outlives_unsound_ones(sofa, ours):
    sofa.drop(ours)
    sofa.click("ok")
    begin(sofa)
    edit(kept := home_folder() / "mansions" / "Chez Zoë", "Biscuit’s Room", "Den")
    for change in (lambda: None, lambda: edit(kept, *TOUR_ONLY), lambda: shutil.rmtree(kept)):
        change()
        sofa.screen.sitting.director.rematch(sit_down)
        assert "Den" in rooms_of(sofa.screen.sitting.view.board)


def test_a_dropped_mansion_with_mistakes_lists_them_all_and_is_not_added(sofa, ours):
    sofa.drop(broken(ours))
    assert sofa.screen.heading == "“Chez Zoë” was not added"
    assert {line.partition(",")[0] for line in sofa.screen.items} >= {
        file.name for file in ours.glob("*.tmx")
    }
    assert not (home_folder() / "mansions").exists()


def test_mistakes_leave_the_list_as_they_are_mended(sofa):
    kept = edit(gatehouse_at(home_folder() / "mansions" / "Ours"), 'type="LittleRoom"', 'type="Room" ')
    sofa.click("make-it-your-own", "mansions", "mansion-2")
    assert "no Little Room" in sofa.text
    gatehouse_at(kept)
    sofa.happen(pygame.WINDOWFOCUSGAINED)
    assert "Nothing is wrong" in sofa.text
    sofa.click("done", "mansion-2")
    assert sofa.app.table.mansion == Address("Ours", own=True)


def test_a_mansion_without_nine_clue_rooms_serves_the_tour_and_tells_the_case_why_not(sofa, ours):
    sofa.drop(edit(ours, *TOUR_ONLY))
    sofa.click("ok", "case", "begin")
    assert sofa.shows(Report)
    assert "exactly 9 clue rooms" in sofa.text
    sofa.click("done")
    assert sofa.shows(MansionsScreen)
    sofa.click("done", "back")
    assert begin(sofa, "tour").view.board.clue_rooms == ()


def test_dropping_it_again_asks_only_if_it_has_changed_and_loses_nothing(sofa, ours):
    for _ in range(2):
        sofa.drop(ours)
        sofa.click("ok")
    sofa.drop(edit(ours, "Biscuit’s Room", "Den"))
    assert sofa.shows(Clash)
    sofa.click("replace", "ok")
    assert "Den" in rooms_of(begin(sofa).view.board)
    assert "Biscuit’s Room" in rooms_of(load_mansion(home_folder() / "replaced" / "Chez Zoë").board)


def test_a_new_mansion_stands_alone_and_is_shown_to_the_family(sofa):
    shown = []
    sofa.app.show_folder = shown.append
    sofa.click("make-it-your-own", "mansions", "start-one", "ok")
    [folder] = shown
    mansion = load_mansion(folder)
    assert (sofa.app.table.mansion.name, mansion.board) == ("My Mansion", GATEHOUSE)
    assert all(file.is_relative_to(folder.resolve()) for file in mansion.files)
    assert (folder / "mansion.tiled-project").is_file()


def test_a_mansion_unpacked_inside_another_folder_is_found_and_strays_say_what_to_do(sofa):
    folder = home_folder() / "mansions"
    gatehouse_at(folder / "Cousins" / "Cousins")
    (folder / "Cousins" / "__MACOSX").mkdir()
    for stray in ("loose.tmx", "packed.zip", "notes.txt"):
        write(folder / stray, "")
    cousins, loose, packed = sofa.app.cupboard.mansions.all[2:]
    assert cousins.mansion.board == GATEHOUSE
    assert "folder of its own" in loose.mistakes[0]
    assert "Unpack it" in packed.mistakes[0]


def test_with_nowhere_to_write_it_says_so(sofa, ours):
    write(home_folder() / "mansions", "in the way")
    sofa.drop(ours)
    # Some systems call listing a file a fault, and a warning of that then lies on top.
    assert "It could not be done" in [one.heading for one in sofa.app.screens if isinstance(one, Notice)]
    assert sofa.app.table.mansion == MAIN


def test_a_smaller_mansion_promises_a_shorter_game(sofa):
    sofa.click("tour")
    assert sofa.screen.minutes(GATEHOUSE) < sofa.screen.minutes(sofa.app.box.mansion.board)


def test_the_little_rooms_plaque_says_that_it_is_one_whatever_it_is_called():
    for folder, words in ((MAPS, "Little Room at the Top"), (MAPS / "gatehouse", "Clock Loft (Little Room)")):
        mansion = load_mansion(folder)
        assert [one.text for one in mansion.floors[-1].labels if one.space == mansion.board.little_room] == [
            words
        ]


@pytest.mark.parametrize("name", ["tilesets", ".hidden", "House.zip", "{0} %s"])
def test_a_dropped_mansion_is_taken_whatever_its_folder_is_called(sofa, tmp_path, name):
    sofa.drop(gatehouse_at(tmp_path / "Desktop" / name))
    assert (sofa.shows(Added), sofa.app.table.mansion) == (True, Address(name.lstrip("."), own=True))
