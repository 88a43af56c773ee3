"""Letters that no font has, in packs, names and mansions: `check` and the game both warn of them."""

import json

import pygame
import pytest

from game.cli import main
from game.storage.folders import home_folder
from tests.support.own_files import CAT, FLO, PACK, edit, gatehouse_at, write
from tests.support.ui.alphabets import only_fonts, usual_fonts

SHEET = CAT + "Who is Наташа’s friend?,Mr 山田,,\n"
NAMES = 'host = "Наташа"\n[guests]\nkato = { calling = "山田" }\n'
WARNING = "“山田” will show boxes, for letters that no font on this computer has (U+5C71 U+7530)"


@pytest.fixture
def no_fonts():
    with only_fonts():
        yield


def house(folder):
    return edit(gatehouse_at(folder), '"Scullery"', '"山田 Scullery"')


@pytest.mark.parametrize(
    ("name", "text", "place"),
    [
        ("Cat.csv", SHEET, "Row 5"),
        ("Cat.toml", PACK.replace("in tea", "in 山田"), "Puzzler 1"),
        ("names.toml", NAMES, "kato calling"),
    ],
)
def test_check_warns_only_where_the_font_is_lacking_and_still_passes(tmp_path, capsys, name, text, place):
    file = write(tmp_path / name, text)
    with only_fonts():
        assert main(["check", str(file), "--json"]) == 0
    out, err = capsys.readouterr()
    [line] = err.splitlines()
    assert line.startswith(f"Note: {file}: {place}: {WARNING}")
    assert json.loads(out)
    with only_fonts(*usual_fonts()):
        assert main(["check", str(file)]) == 0
    assert capsys.readouterr().err == ""


def test_check_warns_of_a_rooms_name(no_fonts, tmp_path, capsys):
    assert main(["check", str(house(tmp_path / "Ours")), "--json"]) == 0
    [note] = json.loads(capsys.readouterr().out)["notes"]
    assert WARNING in note


@pytest.mark.parametrize(
    ("make", "door", "key"),
    [
        (lambda folder: write(folder / "Cat.csv", SHEET), "puzzlers", "report-0"),
        (lambda folder: write(folder / "names.toml", NAMES), "names", "report"),
        (lambda folder: house(folder / "Ours"), "mansions", "report-2"),
    ],
    ids=["pack", "names", "mansion"],
)
def test_the_game_warns_when_it_is_dropped_and_on_its_list(no_fonts, driver, tmp_path, make, door, key):
    driver.drop(make(tmp_path))
    driver.click(*["accept"] * (door == "puzzlers"))
    assert "See 1 note" in driver.text
    driver.click("report")
    assert WARNING in driver.text
    driver.click("done", "ok", "make-it-your-own", door, key)
    assert WARNING in driver.text


def test_a_note_goes_once_the_name_is_spelt_another_way(no_fonts, driver):
    file = write(home_folder() / "names.toml", NAMES)
    driver.click("make-it-your-own", "names")
    assert "1 note" in driver.text
    write(file, FLO)
    driver.happen(pygame.WINDOWFOCUSGAINED)
    assert not driver.offers("report")


@pytest.mark.parametrize(
    ("name", "text", "place"),
    [("names of pets.toml", PACK, "packs/names of pets.toml"), ("us.toml", FLO, "names.toml")],
)
def test_a_dropped_toml_file_is_known_by_what_is_in_it(driver, tmp_path, name, text, place):
    driver.drop(write(tmp_path / name, text))
    driver.click(*["accept"] * place.startswith("packs"))
    assert (home_folder() / place).read_text("utf-8") == text
