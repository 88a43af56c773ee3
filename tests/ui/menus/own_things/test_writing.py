"""Writing, trying, changing and deleting Puzzlers on the real screens."""

import threading

import imagesize
import pygame
import pytest
from msgspec.structs import replace
from openpyxl import load_workbook

from game.content.written import UnfinishedCard, WrittenPack
from game.engine.puzzler import Level
from game.puzzlers.sheets import read_pack
from game.puzzlers.sheets.card_drafts import CardDraft
from game.storage.folders import home_folder
from game.storage.warner import Warner
from game.ui.menus.own_things.writing.card_list import CardList
from game.ui.menus.own_things.writing.editor import Editor
from game.ui.menus.own_things.writing.photographs import KEPT_SIDE, as_jpeg
from tests.support.gallery.writing import at_rest, open_list
from tests.support.photographs import CORNERS, photograph
from tests.support.ui.one_device import KeyboardAlone, MouseAlone, PadAlone
from tests.support.ui.tables import Tour

CAT = CardDraft("Our cat?", ("Biscuit",), hints=("Dunk one",), explanation="She is ginger.")
SHEET = "Written in the game.xlsx"


@pytest.fixture(autouse=True)
def pictures(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_pictures_path", lambda: tmp_path / "Pictures")
    return tmp_path / "Pictures"


def kept():
    return read_pack(home_folder() / "packs" / SHEET).puzzlers


def with_a_cat(driver):
    driver.ui.user_content.written.keep(UnfinishedCard(CAT))
    return open_list(driver)


def test_a_question_an_answer_and_enter_make_a_card_for_the_next_game(driver):
    driver.ui.change_setup(packs_off=(SHEET,))
    open_list(driver)
    for text in ("Our cat?", "Biscuit"):
        driver.type(text)
        assert any(text in writing.text and writing.rect.x > 420 for writing in driver.app.canvas.writings)
        driver.enter()
    driver.enter()
    assert at_rest(driver).shows(CardList)
    assert ("Our cat?" in driver.text, "Biscuit" in driver.text) == (True, False)
    in_play = driver.ui.user_content.packs.puzzlers(driver.ui.last_setup.packs_off)
    assert in_play == (CardDraft("Our cat?", ("Biscuit",)).card,)


@pytest.mark.slow
@pytest.mark.parametrize("hands", [MouseAlone, KeyboardAlone, PadAlone])
def test_one_device_writes_tries_changes_and_deletes_a_card(driver, hands, pictures):
    def fill(key, text):
        driver.click(key)
        driver.type(text)

    photograph(pictures / "Summer" / "gran.png")
    driver = hands(driver.app)
    open_list(driver)
    fill("question", 'Who "?')
    fill("answer-0", "Gran")
    driver.click("level", "photograph", "picture-0", "picture-0", "page-choices")
    fill("wrong-0", "Mum")
    driver.click("try")
    right = next(one.key for one in driver.controls("choice-") if one.press.args == ("Gran",))
    driver.click(right)
    assert "“Gran” is right!" in driver.text
    driver.click("back", "keep", "change-0", "page-hints")
    fill("hint-0", "Old")
    driver.click("keep")
    at_rest(driver)
    (card,) = kept()
    assert (
        card
        == CardDraft('Who "?', ("Gran",), ("Mum",), ("Old",), Level.EXPERT, photograph=card.photograph).card
    )
    assert (copy := home_folder() / "packs" / card.photograph).is_file()
    driver.click("delete-0", "yes")
    assert (at_rest(driver).offers("delete-0"), copy.exists()) == (False, False)


def test_a_written_card_is_dealt_in_a_tour_with_its_photograph(driver, tmp_path):
    driver.ui.change_setup(own_share=100)
    with_a_cat(driver).click("change-0")
    driver.drop(photograph(tmp_path / "cat.jpg"))
    driver.click("keep", "done", "done")
    driver.open(Tour().arrive()).click("swap", "yes")
    driver.context.photograph.wait()
    driver.wait(1)
    assert ("Our cat?" in driver.text, driver.context.photograph.picture.size) == (True, (80, 60))


def test_trying_a_card_uses_the_judge_and_can_allow_another_answer(driver):
    with_a_cat(driver).click("change-0", "try", "hint")
    assert ("Dunk one" in driver.text, "Biscuit" in driver.text) == (True, False)
    driver.type("the biscits")
    driver.enter()
    assert "is right!" in driver.text
    assert CAT.explanation in driver.text
    driver.click("again")
    driver.type("Cookie")
    driver.enter()
    assert "would be wrong" in driver.text
    driver.click("allow", "page-more", "exact-spelling", "try")
    for verdict in ("Close! Once more", "would be wrong"):
        driver.type("biscits")
        driver.enter()
        assert verdict in driver.text
    driver.click("back", "keep")
    at_rest(driver)
    assert kept() == (replace(CAT, answers=("Biscuit", "Cookie"), exact_spelling=True).card,)


def test_a_card_that_cannot_be_kept_says_why_and_loses_nothing(driver):
    with_a_cat(driver).click("write")
    driver.type("Our cat?")
    assert "cannot be kept" not in driver.text
    driver.click("keep")
    assert ("it has no answer" in driver.text, driver.screen.focus.key) == (True, "answer-0")
    driver.type("Tom")
    driver.click("keep")
    assert "asks the same question" in at_rest(driver).text
    driver.click("ok")
    assert (driver.shows(Editor), "Tom" in driver.text, kept()) == (True, True, (CAT.card,))


def test_leaving_asks_only_if_something_was_changed(driver):
    with_a_cat(driver).click("change-0", "back")
    assert driver.shows(CardList)
    driver.click("change-0")
    driver.type(" Eh?")
    driver.escape()
    driver.click("later", "write")
    assert "Our cat? Eh?" in driver.text
    driver.click("back", "yes", "change-0")
    assert ("Eh?" in driver.text, kept()) == (False, (CAT.card,))


def test_an_unfinished_card_outlasts_a_kill(driver, tmp_path):
    with_a_cat(driver).click("change-0", "new-line")
    driver.type("Say!")
    driver.drop(photograph(tmp_path / "cat.jpg"))
    at_rest(driver).ui.user_content.written.wait()
    again = open_list(driver.another_copy())
    assert "Finish your card" in again.text
    again.click("write", "keep")
    at_rest(again)
    assert [(card.question, bool(card.photograph)) for card in kept()] == [("Our cat?\nSay!", True)]


def test_a_sheet_from_another_computer_brings_its_photographs_and_is_written_on(driver, tmp_path):
    theirs = WrittenPack(tmp_path / "theirs" / "packs", Warner(pytest.fail))
    name = theirs.add_photograph(as_jpeg(cat := photograph(tmp_path / "cat.jpg")))
    driver.drop(theirs.keep(UnfinishedCard(replace(CAT, photograph=name))).file)
    driver.click("accept", "ok", "tour", "packs", "write")
    at_rest(driver).click("change-0")
    assert at_rest(driver).screen.photograph.picture
    driver.drop(cat)
    driver.click("keep")
    assert at_rest(driver).shows(CardList)
    assert [file.name for file in home_folder().rglob("card-*.jpg")] == [kept()[0].photograph.split("/")[1]]


def test_a_sheet_that_is_open_in_a_spreadsheet_is_asked_about(driver):
    with_a_cat(driver)
    (home_folder() / "packs" / f"~${SHEET}").touch()
    driver.click("change-0", "level", "keep")
    assert ("open in a spreadsheet" in at_rest(driver).text, kept()) == (True, (CAT.card,))
    driver.click("yes")
    assert (at_rest(driver).shows(CardList), kept()[0].level) == (True, Level.EXPERT)


def test_a_photograph_dropped_elsewhere_starts_a_card_while_the_window_goes_on(driver, tmp_path, monkeypatch):
    go_on = threading.Event()
    monkeypatch.setattr(
        "game.ui.menus.own_things.writing.editor.as_jpeg", lambda file: go_on.wait(9) and as_jpeg(file)
    )
    driver.patient = False
    driver.drop(photograph(tmp_path / "gran.jpg"))
    driver.click("write")
    driver.type("Who?")
    assert ("Who?" in driver.text, driver.screen.photograph) == (True, None)
    go_on.set()
    assert at_rest(driver).screen.photograph.picture.size == (80, 60)


@pytest.mark.parametrize(
    ("name", "said"), [("it.heic", "saved as JPEG or PNG"), ("it.jpg", "cannot be read")]
)
def test_a_picture_that_cannot_be_used_is_explained(driver, tmp_path, name, said):
    (tmp_path / name).write_text("Not a picture")
    open_list(driver)
    driver.drop(tmp_path / name)
    assert said in at_rest(driver).text


def test_the_copy_of_a_photograph_is_small_upright_and_has_no_exif(tmp_path):
    original = photograph(tmp_path / "phone.jpg", (2400, 1200), orientation=6)
    (copy := tmp_path / "copy.jpg").write_bytes(as_jpeg(original))
    assert (b"Exif" in original.read_bytes(), b"Exif" in copy.read_bytes()) == (True, False)
    assert imagesize.get(copy) == (KEPT_SIDE // 2, KEPT_SIDE)
    assert pygame.image.load(copy).get_at((9, 9))[:3] == pytest.approx(CORNERS[2], abs=8)


@pytest.mark.parametrize("letters", ["W", "Wham ", "山"])
def test_the_longest_question_shows_whole_while_it_is_typed(driver, letters):
    driver.ui.change_settings(text_size=200)
    open_list(driver)
    driver.post(pygame.TEXTINPUT, text=(question := (letters * 260)[:260]))
    driver.wait()
    box = driver.app.canvas.rect(driver.controls("question")[0].box)
    assert "".join(one.text for one in driver.app.canvas.writings if box.contains(one.rect)) == question


@pytest.mark.parametrize("emptied", [False, True])
def test_with_nothing_written_the_editor_opens_at_once_and_leads_straight_back(driver, emptied):
    if emptied:
        file = driver.ui.user_content.written.keep(UnfinishedCard(CAT)).file
        load_workbook(file).save(file)
        driver.ui.user_content.written.delete(CAT)
    assert open_list(driver).shows(Editor)
    driver.click("back")
    assert driver.offers("mansions")
    driver.click("write")
    at_rest(driver).type("Who?")
    driver.click("back", "later", "write")
    assert (at_rest(driver).shows(Editor), "Who?" in driver.text) == (True, True)
