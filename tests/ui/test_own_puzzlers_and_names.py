"""A family's own Puzzlers and names, and whatever else they drop on the window."""

import os
import shutil
import sys

import pygame
import pytest

from game.engine.clues import Theory, Weapon, WeaponCard
from game.puzzlers.sheets import read_pack
from game.storage.folders import home_folder
from game.ui.english import the
from game.ui.own.report import Report
from game.ui.sleuthing.words import crime
from tests.cupboard.things import CAT, write
from tests.ui.tables import Case, Tour

AWKWARD = "=1+1 {0} {host} %s <b>\\n</b>?"


def bring(sofa, file, text):
    sofa.drop(write(file, text))
    sofa.click("ok")
    return file


def next_cards(sofa, count):
    return [sofa.sitting.table._dealer.draw(sofa.view.seats[0].level) for _ in range(count)]


def test_a_dropped_sheet_is_dealt_as_much_as_the_table_chooses(sofa, tmp_path):
    bring(sofa, tmp_path / "Cat.csv", CAT)
    sofa.click("tour")
    assert "A quarter" in sofa.text
    sofa.click("packs", "share", "share", "share", "done", "begin")
    sofa.sitting = sofa.screen.sitting
    assert [card.answers[0] for card in next_cards(sofa, 2)] == ["14", "Biscuit"]


def test_a_pack_that_is_switched_off_is_not_dealt_until_it_is_dropped_again(sofa, tmp_path):
    bring(sofa, tmp_path / "Cat.csv", CAT)
    sofa.app.change_table(own_share=100)
    sofa.click("tour", "packs", "pack-0", "done")
    assert "home-made" not in {card.kind for card in next_cards(sofa.open(Tour()), 3)}
    bring(sofa, tmp_path / "Cat.csv", CAT)
    assert next_cards(sofa.open(Tour()), 1)[0].kind == "home-made"


@pytest.mark.parametrize("removed", [False, True])
def test_a_saved_game_deals_the_same_after_its_pack_is_edited_or_removed(sofa, removed):
    rows = "".join(f"What is {n} and one?,{n + 1},,\n" for n in range(30))
    pack = write(home_folder() / "packs" / "Sums.csv", CAT + rows)
    sofa.app.change_table(own_share=75)
    expected = next_cards(sofa.open(Tour()), 8)
    pack.unlink() if removed else write(pack, CAT)
    assert next_cards(sofa.next_evening().resume(), 8) == expected


def test_with_its_copy_lost_a_saved_game_deals_from_todays_packs(sofa):
    write(home_folder() / "packs" / "Cat.csv", CAT)
    sofa.app.change_table(own_share=100)
    sofa.open(Tour())
    shutil.rmtree(home_folder() / "copies")
    assert next_cards(sofa.next_evening().resume(), 1)[0].answers == ("14",)


def test_a_packs_text_is_shown_and_answered_as_typed_and_offers_no_hint_that_it_lacks(sofa):
    write(home_folder() / "packs" / "Odd.csv", f"question,answer\n{AWKWARD},{{x}} 100%\n")
    sofa.app.change_table(own_share=100)
    [card] = next_cards(sofa.open(Tour()), 1)
    sofa.open(Tour().arrive(card))
    sofa.wait_until_ready()
    assert (AWKWARD in sofa.text, sofa.offers("hint")) == (True, False)
    sofa.type("{x} 100%")
    sofa.enter()
    assert sofa.view.puzzler.tries[-1].right
    assert sofa.sitting.story[-1].text == f"The answer to “{AWKWARD}” was {{x}} 100%."


def test_bad_rows_are_named_and_the_rest_are_added(sofa, tmp_path):
    sofa.drop(write(tmp_path / "Cat.csv", CAT + "No answer?,,,\n"))
    assert "3 Puzzlers" in sofa.text
    sofa.click("report")
    assert "Row 5" in sofa.text


def test_a_sheet_edited_while_the_list_is_open_is_read_again(sofa):
    sofa.click("tour", "packs", "start-one", "ok")
    [file] = (home_folder() / "packs").iterdir()
    assert f"{len(read_pack(file).puzzlers)} Puzzlers" in sofa.text
    file.write_bytes(b"")
    sofa.happen(pygame.WINDOWFOCUSGAINED)
    assert "cannot be used yet" in sofa.text


def test_two_packs_of_one_name_can_both_be_kept(sofa, tmp_path):
    bring(sofa, tmp_path / "Book1.csv", CAT)
    sofa.drop(write(tmp_path / "Book1.csv", "question,answer\nWho?,Me\n"))
    sofa.click("both", "ok")
    assert {pack.name: len(pack.puzzlers) for pack in sofa.app.cupboard.packs.all} == {
        "Book1.csv": 3,
        "Book1 2.csv": 1,
    }


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("cat.jpg", "purr", "nothing that the game can use"),
        ("house.zip", "", "unpacked"),
        ("list.csv", "eggs\nmilk\n", "Question"),
        ("old.xls", "", ".xlsx"),
        ("names.toml", "hots = 'Rex'", "hots"),
        ("gone.csv", None, "no such file"),
    ],
)
def test_what_is_of_no_use_is_refused_with_the_cause_and_changes_nothing(sofa, tmp_path, name, text, cause):
    before = set(home_folder().iterdir())
    sofa.drop(tmp_path / name if text is None else write(tmp_path / name, text))
    assert (sofa.shows(Report), cause in sofa.text) == (True, True)
    assert set(home_folder().iterdir()) == before


def test_a_heap_of_files_is_one_refusal(sofa, tmp_path):
    sofa.drop(*(write(tmp_path / f"{n}.csv", CAT) for n in range(21)))
    assert (sofa.screen.heading, len(sofa.app.screens)) == ("Too many at once", 2)


def test_a_drop_in_play_hides_the_secrets_and_leaves_the_game_be(sofa, tmp_path):
    view = sofa.open(Case().search()).view
    sofa.click("notebook", "open")
    sofa.drop(write(tmp_path / "Cat.csv", CAT))
    assert not sofa.secret_on_show
    sofa.click("ok")
    assert sofa.screen.sitting.view == view


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow only Unicode in a file's name")
def test_a_file_whose_name_is_in_no_encoding_can_be_shown_and_switched_off(sofa):
    write(home_folder() / "packs" / os.fsdecode(b"cr\xeapes.csv"), CAT)
    sofa.click("tour", "packs", "pack-0")
    assert sofa.another_copy().app.table.packs_off == ("cr\ufffdpes.csv",)


def test_the_familys_names_reach_the_title_the_puzzlers_and_the_story(sofa, tmp_path):
    bring(
        sofa,
        tmp_path / "names.toml",
        'host = "Aunt Flo"\nvictim = "Old {Rex}"\n[weapons]\nflatiron = "Wet Sock"\n',
    )
    assert "The {Rex} Case" in sofa.text
    questions = " ".join(card.question for card in next_cards(sofa.open(Tour()), 30))
    assert ("Aunt Flo" in questions, "Stauf" in questions) == (True, False)
    solution = (case := Case()).solution
    names = sofa.open(case).sitting.names
    stories = [
        crime(Theory(solution.suspect, solution.room, WeaponCard(one)), names)
        for one in (Weapon.FLATIRON, Weapon.FIRE_POKER)
    ]
    assert stories[0].startswith("Old {Rex} had")
    assert stories[0].endswith("the Wet Sock. It was put back a little too neatly.")
    assert "sooty glove" in stories[1]


def test_a_names_file_with_a_mistake_is_named_once_and_left_alone_and_the_usual_names_serve(sofa):
    file = write(home_folder() / "names.toml", "host = Rex\n")
    sofa = sofa.another_copy()
    sofa.wait()
    assert "names.toml" in sofa.text
    sofa.click("done")
    sofa.happen(pygame.WINDOWFOCUSGAINED)
    assert ("The Boddy Case" in sofa.text, sofa.shows(Report), file.read_text()) == (
        True,
        False,
        "host = Rex\n",
    )


def test_names_are_changed_in_a_file_and_changed_back_without_losing_it(sofa):
    sofa.click("make-it-your-own", "names", "change", "ok")
    usual = (file := home_folder() / "names.toml").read_text(encoding="utf-8")
    for name, said in (('"Aunt Flo', "quote"), ('"Aunt Flo"', "Nothing is wrong")):
        write(file, usual.replace('"Stauf"', name))
        sofa.happen(pygame.WINDOWFOCUSGAINED)
        sofa.wait()
        assert said in sofa.text
    sofa.click("done", "change", "ok")
    assert "Aunt Flo" in sofa.text
    sofa.click("restore", "yes")
    assert "Stauf" in sofa.text
    assert "Aunt Flo" in (home_folder() / "replaced" / "names.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "said",
    [
        "the Library",
        "Anna’s Room",
        "James' Den",
        "Our Kitchen",
        "The Shed",
        "Bedroom 2",
        "Upstairs",
        "the Theatre",
    ],
)
def test_a_place_takes_an_article_only_where_a_family_would_give_it_one(said):
    assert the(said.removeprefix("the ")) == said
