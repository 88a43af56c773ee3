"""A family's own Puzzlers and names, and whatever else they drop on the window."""

import os
import shutil
import sys

import pygame
import pytest

from game.engine.clues import Weapon, WeaponCard
from game.engine.sleuthing.actions import Accuse, Announce
from game.puzzlers.sheets import read_pack
from game.storage.folders import home_folder
from game.ui.menus.own_things.files import Report
from tests.support.gallery.story import done_by
from tests.support.own_files import CAT, write
from tests.support.ui.tables import Case, Tour

AWKWARD = "=1+1 {0} {host} %s <b>\\n?"


def bring(driver, file, text):
    driver.drop(write(file, text))
    driver.click(*["accept"] * (file.suffix == ".csv"), "ok")
    return file


def next_cards(driver, count):
    return [driver.context.table._dealer.draw(driver.view.seats[0].level) for _ in range(count)]


def test_a_dropped_sheet_is_dealt_as_much_as_the_table_chooses(driver, tmp_path):
    bring(driver, tmp_path / "Cat.csv", CAT)
    driver.click("tour")
    assert "A quarter" in driver.text
    driver.click("packs", "share", "share", "share", "done", "begin")
    driver.context = driver.screen.context
    assert [card.answers[0] for card in next_cards(driver, 2)] == ["14", "Biscuit"]


def test_a_pack_that_is_switched_off_is_not_dealt_until_it_is_dropped_again(driver, tmp_path):
    bring(driver, tmp_path / "Cat.csv", CAT)
    driver.ui.change_setup(own_share=100)
    driver.click("tour", "packs", "pack-0", "done")
    assert "home-made" not in {card.kind for card in next_cards(driver.open(Tour()), 3)}
    bring(driver, tmp_path / "Cat.csv", CAT)
    assert next_cards(driver.open(Tour()), 1)[0].kind == "home-made"


@pytest.mark.parametrize("removed", [False, True])
def test_a_saved_game_deals_the_same_after_its_pack_is_edited_or_removed(driver, removed):
    rows = "".join(f"What is {n} and one?,{n + 1},,\n" for n in range(30))
    pack = write(home_folder() / "packs" / "Sums.csv", CAT + rows)
    driver.ui.change_setup(own_share=75)
    expected = next_cards(driver.open(Tour()), 8)
    pack.unlink() if removed else write(pack, CAT)
    assert next_cards(driver.next_evening().resume(), 8) == expected


def test_with_its_copy_lost_a_saved_game_deals_from_todays_packs(driver):
    write(home_folder() / "packs" / "Cat.csv", CAT)
    driver.ui.change_setup(own_share=100)
    driver.open(Tour())
    shutil.rmtree(home_folder() / "copies")
    assert next_cards(driver.next_evening().resume(), 1)[0].answers == ("14",)


def test_a_packs_text_is_shown_and_answered_as_typed_and_offers_no_hint_that_it_lacks(driver):
    write(home_folder() / "packs" / "Odd.csv", f"question,answer\n{AWKWARD},{{x}} 100%\n")
    driver.ui.change_setup(own_share=100)
    [card] = next_cards(driver.open(Tour()), 1)
    driver.open(Tour().arrive(card))
    driver.wait_until_ready()
    assert (AWKWARD in driver.text, driver.offers("hint")) == (True, False)
    driver.type("{x} 100%")
    driver.enter()
    assert driver.view.puzzler.tries[-1].right
    assert driver.context.story[-1].text == f"The answer to “{AWKWARD}” was “{{x}} 100%”."


def test_bad_rows_are_named_and_the_rest_are_added(driver, tmp_path):
    driver.drop(write(tmp_path / "Cat.csv", CAT + "No answer?,,,\n"))
    driver.click("accept")
    assert "3 Puzzlers" in driver.text
    driver.click("report")
    assert "Row 5" in driver.text


def test_a_sheet_edited_while_the_list_is_open_is_read_again(driver):
    driver.click("tour", "packs", "start-one", "ok")
    [file] = (home_folder() / "packs").iterdir()
    assert f"{len(read_pack(file).puzzlers)} Puzzlers" in driver.text
    file.write_bytes(b"")
    driver.happen(pygame.WINDOWFOCUSGAINED)
    assert "cannot be used yet" in driver.text


def test_two_packs_of_one_name_can_both_be_kept(driver, tmp_path):
    bring(driver, tmp_path / "Book1.csv", CAT)
    driver.drop(write(tmp_path / "Book1.csv", "question,answer\nWho?,Me\n"))
    driver.click("accept", "both", "ok")
    assert {own.name: len(own.reading.pack.puzzlers) for own in driver.ui.user_content.packs.all} == {
        "Book1.csv": 3,
        "Book1 2.csv": 1,
    }


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("cat.mp3", "purr", "nothing that the game can use"),
        ("house.zip", "", "unpacked"),
        ("list.csv", "eggs\nmilk\n", "a question and its answer"),
        ("old.xls", "", ".xlsx"),
        ("names.toml", "hots = 'Rex'", "hots"),
        ("gone.csv", None, "no such file"),
    ],
)
def test_what_is_of_no_use_is_refused_with_the_cause_and_changes_nothing(driver, tmp_path, name, text, cause):
    before = set(home_folder().iterdir())
    driver.drop(tmp_path / name if text is None else write(tmp_path / name, text))
    assert (driver.shows(Report), cause in driver.text) == (True, True)
    assert set(home_folder().iterdir()) == before


def test_a_heap_of_files_is_one_refusal(driver, tmp_path):
    driver.drop(*(write(tmp_path / f"{n}.csv", CAT) for n in range(21)))
    assert (driver.screen.heading, len(driver.ui.screens)) == ("Too many at once", 2)


def test_a_drop_in_play_hides_the_secrets_and_leaves_the_game_be(driver, tmp_path):
    view = driver.open(Case().search()).view
    driver.click("notebook", "open")
    driver.drop(write(tmp_path / "Cat.csv", CAT))
    assert not driver.secret_on_show
    driver.click("accept", "ok")
    assert driver.screen.context.view == view


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow only Unicode in a file's name")
def test_a_file_whose_name_is_in_no_encoding_can_be_shown_and_switched_off(driver):
    write(home_folder() / "packs" / os.fsdecode(b"cr\xeapes.csv"), CAT)
    driver.click("tour", "packs", "pack-0")
    assert driver.another_copy().app.ui.last_setup.packs_off == ("cr\ufffdpes.csv",)


def test_the_familys_names_reach_the_title_the_puzzlers_and_the_story(driver, tmp_path):
    bring(
        driver,
        tmp_path / "names.toml",
        'host = "Aunt Flo"\nvictim = "Old {Rex}"\n[weapons]\nflatiron = "Wet Sock"\n',
    )
    assert "The {Rex} Case" in driver.text
    questions = " ".join(card.question for card in next_cards(driver.open(Tour()), 30))
    assert ("Aunt Flo" in questions, "Stauf" in questions) == (True, False)
    case = done_by(Case(), WeaponCard(Weapon.FLATIRON)).search()
    ending = driver.open(case.do(Accuse(case.solution), Announce())).screen.ending
    assert ("Old {Rex}" in ending.motive, "the Wet Sock" in ending.weapon) == (True, True)
    assert "creased" not in ending.weapon


def test_a_names_file_with_a_mistake_is_named_once_and_left_alone_and_the_usual_names_serve(driver):
    file = write(home_folder() / "names.toml", "host = Rex\n")
    driver = driver.another_copy()
    driver.wait()
    assert "names.toml" in driver.text
    driver.click("done")
    driver.happen(pygame.WINDOWFOCUSGAINED)
    assert ("The Boddy Case" in driver.text, driver.shows(Report), file.read_text()) == (
        True,
        False,
        "host = Rex\n",
    )


def test_names_are_changed_in_a_file_and_changed_back_without_losing_it(driver):
    driver.click("make-it-your-own", "names", "change", "ok")
    usual = (file := home_folder() / "names.toml").read_text(encoding="utf-8")
    for name, said in (('"Aunt Flo', "quote"), ('"Aunt Flo"', "Nothing is wrong")):
        write(file, usual.replace('"Stauf"', name))
        driver.happen(pygame.WINDOWFOCUSGAINED)
        driver.wait()
        assert said in driver.text
    driver.click("done", "change", "ok")
    assert "Aunt Flo" in driver.text
    driver.click("restore", "yes")
    assert "Stauf" in driver.text
    assert "Aunt Flo" in (home_folder() / "replaced" / "names.toml").read_text(encoding="utf-8")
