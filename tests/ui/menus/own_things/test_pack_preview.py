"""A pack is shown before it is taken, and what the family says of it is remembered."""

import json

import openpyxl
import pytest

from game.cli import main
from game.puzzlers.photographs import photograph_in
from game.puzzlers.sheets.confirmations import columns_file
from game.puzzlers.sheets.section_drafts import FIRST_ROWS
from game.storage.folders import home_folder
from game.ui.menus.own_things.files import Report
from game.ui.menus.own_things.pack_preview import PackPreview
from tests.support.own_files import CAT, PACK, write
from tests.support.photographs import photograph

LEGS = "Question,Option 1,Option 2,Option 3,Correct\nA tripod’s legs?,2,3,1,2\nMars’s moons?,2,1,3,1\n"
FOUR = "Question,Answer 1,Answer 2,Answer 3,Answer 4\nOur cat?,Biscuit,Rex,Tom,Bo\nOur dog?,Rex,Al,Cy,Di\n"
WHO = "Question,Answer,Picture\nWho is this?,Gran,{}\n"


@pytest.fixture
def drop(driver, tmp_path):
    return lambda text, name="Quiz.csv": driver.drop(write(tmp_path / name, text))


def dealt(driver):
    driver.ui.user_content.packs.refresh()
    return driver.ui.user_content.packs.puzzlers(off=())


def shown(driver):
    return [found for _, found in driver.screen.outcomes]


def kept():
    return sorted(path.name for path in home_folder().glob("packs/*"))


def test_a_figure_is_shown_beforehand_and_dealt(driver, drop):
    figure = 'figure = """\nbackdrop curios/letter\nwords Meow 480,190"""'
    card = f'title = "Cat"\nkind = "picture"\nlevel = "child"\nquestion = "Who?"\nanswers = ["Tom"]\n{figure}'
    drop(f"format = 1\n[[puzzler]]\n{card}", "Ours.toml")
    driver.click("card")
    assert "Meow" in driver.text
    driver.escape()
    drop(f"format = 1\n[[puzzler]]\n{card}", "Ours.toml")
    driver.click("accept", "ok")
    assert [card.figure.marks[0].text for card in dealt(driver)] == ["Meow"]


def test_nothing_is_added_until_it_is_accepted_and_then_just_what_was_shown(driver, drop):
    drop(CAT)
    driver.click("card")
    assert "How many stairs lead to our attic?" in driver.text
    driver.escape()
    assert (kept(), len(driver.ui.screens)) == ([], 1)
    drop(CAT)
    cards = shown(driver)
    driver.click("accept", "ok")
    assert (kept(), list(dealt(driver))) == (["Quiz.csv"], cards)


@pytest.mark.parametrize(
    ("text", "reply", "right", "choices"),
    [
        (LEGS, "reply-0", ("2",), 3),
        (LEGS, "reply-1", ("3",), 3),
        (FOUR, "reply-0", ("Biscuit",), 4),
        (FOUR, "reply-1", ("Biscuit", "Rex", "Tom", "Bo"), 0),
        (
            "Question,Option 1,Option 2,Option 3\nOur cat?,Bo,Al,Cy\nOur dog?,Rex,Al,Cy\n",
            "reply-0",
            ("Bo",),
            3,
        ),
    ],
)
def test_a_doubt_must_be_answered_and_the_cards_follow_the_reply(driver, drop, text, reply, right, choices):
    drop(text)
    assert not driver.offers("accept")
    driver.click(reply)
    card = shown(driver)[0]
    assert (card.answers, len(card.choices)) == (right, choices)
    driver.click("accept")
    assert dealt(driver)[0] == card


def test_a_reply_outlasts_edits_a_newer_copy_and_a_restart_and_check_agrees(driver, drop, capsys):
    drop(LEGS)
    driver.click("reply-1", "accept", "ok")
    drop(newer := LEGS + "A unicorn’s horns?,3,2,1,3\n")
    driver.click("accept", "replace", "ok")
    file = home_folder() / "packs" / "Quiz.csv"
    assert file.read_text(encoding="utf-8") == newer
    write(file, newer.replace("tripod", "stool"))
    assert [card.answers[0] for card in dealt(driver.next_evening())] == ["3", "2", "1"]
    assert main(["check", str(file)]) == 0
    out = capsys.readouterr().out
    assert "A stool’s legs?  [2 | 3 | 1]  =  3" in out
    assert "Column E (“Correct”): The right choice’s number\n" in out


def test_the_keyboard_alone_turns_flashcards_round_and_sets_their_headings_aside(driver, drop):
    drop("Country\tCapital\nFrance\tParis\nPeru\tLima\n", "Cards.txt")
    driver.tab_to("headed", "column-1", "role-question")
    assert "Paris" in driver.text
    driver.tab_to("accept", "ok")
    assert [(card.question, *card.answers) for card in dealt(driver)] == [
        ("Paris", "France"),
        ("Lima", "Peru"),
    ]


def test_without_an_answer_column_it_says_so_and_cannot_be_accepted(driver, drop):
    drop(CAT)
    driver.click("column-1", "role-unused")
    assert ("no column holds the right answers" in driver.text, driver.offers("accept")) == (True, False)


def test_one_that_gives_nothing_is_not_added_and_can_still_be_corrected(driver, drop):
    drop("Question,Answer,Ours\nWho?,,Gran\n")
    assert "Row 2: it has no answer." in driver.text
    driver.click("accept")
    assert (driver.shows(Report), kept()) == (True, [])
    driver.click("done", "column-2", "role-answer", "accept")
    assert dealt(driver)[0].answers == ("Gran",)


def test_the_last_of_many_columns_is_reached(driver, drop):
    drop(f"Question,Answer{',Ours' * 28}\nWho?,Gran{',x' * 27},She knits\n")
    driver.click("columns-back", "column-29", "role-hint")
    assert shown(driver)[0].hints == ("She knits",)


def test_a_long_sheets_cards_go_by_all_its_rows(driver, drop):
    """Its first rows alone would have their choices cut at the commas."""
    rows = [f'Is it {n}?,Yes,"No, never, not once"' for n in range(FIRST_ROWS)]
    rows += [f"Was it {n}?,Yes,No;Maybe" for n in range(3 * FIRST_ROWS)]
    drop("\n".join(["Question,Answer,Ours", *rows]))
    driver.click("column-2", "role-wrong")
    cards = shown(driver)
    driver.click("accept")
    assert list(dealt(driver)[:FIRST_ROWS]) == cards


def test_each_worksheet_is_asked_about_and_may_be_left_out(driver, tmp_path):
    book = openpyxl.Workbook()
    for name, text in (("Cat", CAT), ("Legs", LEGS), ("Four", FOUR)):
        sheet = book.create_sheet(name)
        for line in text.splitlines():
            sheet.append(line.split(","))
    book.save(tmp_path / "Quiz.xlsx")
    driver.drop(tmp_path / "Quiz.xlsx")
    driver.click("reply-1", "next", "use", "accept")
    assert [card.answers[0] for card in dealt(driver)] == ["Biscuit", "14", "Grandma", "3", "2"]
    assert not driver.offers("report")


def test_one_found_in_the_folder_asks_once_and_later_from_the_list(driver):
    write(home_folder() / "packs" / "Legs.csv", LEGS)
    write(home_folder() / "packs" / "Plain.csv", CAT)
    driver.click("tour")
    driver.wait()
    assert driver.shows(PackPreview)
    driver = driver.next_evening()
    driver.click("tour", "packs")
    assert "It has a question for you." in driver.text
    driver.click("preview-0", "reply-1", "accept")
    assert "2 Puzzlers" in driver.text


def test_a_damaged_columns_file_is_mended_in_the_preview_and_a_newer_one_is_left_alone(driver, drop):
    beside = write(columns_file(write(home_folder() / "packs" / "Quiz.csv", CAT)), "{")
    driver.click("tour", "accept")
    assert (len(dealt(driver)), json.loads(beside.read_text())["format"]) == (3, 1)
    write(beside, '{"format": 2}')
    drop(CAT)
    assert ("newer version" in driver.text, beside.read_text()) == (True, '{"format": 2}')


def test_a_toml_pack_shows_its_cards(driver, drop):
    drop(PACK, "Pets.toml")
    assert "What is our cat called?" in driver.text


def bytes_of_photographs(driver):
    folder = home_folder() / "packs"
    return [photograph_in(folder, card.photograph).read_bytes() for card in dealt(driver)]


def test_two_packs_photographs_of_one_name_are_both_brought(driver, tmp_path):
    originals = []
    for name, size in (("A", (40, 30)), ("B", (30, 40))):
        originals.append(photograph(tmp_path / name / "1.jpg", size))
        driver.drop(write(tmp_path / name / f"{name}.csv", WHO.format("1.jpg")), originals[-1])
        driver.click("suggested-2", "accept", "ok")
    assert len(driver.ui.screens) == 1
    assert bytes_of_photographs(driver) == [file.read_bytes() for file in originals]
    copy = driver.ui.user_content.pack_copies
    assert all(map((made := copy.of_a_save(copy.for_a_new_game(50, ()), ())).can_show, made.puzzlers))
    assert len(made.puzzlers) == 2
    copy.copying.join()


def test_a_changed_photograph_replaces_the_old_one_which_is_put_aside(driver, drop, tmp_path):
    old = photograph(tmp_path / "us" / "1.jpg").read_bytes()
    drop(WHO.format("us\\1.jpg"))
    driver.click("suggested-2", "accept", "ok")
    new = photograph(tmp_path / "us" / "1.jpg", (20, 50)).read_bytes()
    drop(WHO.format("us\\1.jpg"))
    driver.click("accept", "ok")
    assert (bytes_of_photographs(driver), (home_folder() / "replaced" / "1.jpg").read_bytes()) == ([new], old)


def test_none_comes_from_outside_its_folder_or_beyond_the_limit(driver, drop, tmp_path, monkeypatch):
    photograph(tmp_path / "private.jpg")
    size = max(photograph(tmp_path / "quiz" / name).stat().st_size for name in ("1.jpg", "2.jpg"))
    monkeypatch.setattr("game.content.pack_drafts.MOST_MEGABYTES_BROUGHT", 1.5 * size / 10**6)
    photograph(home_folder() / "packs" / "2.jpg")
    drop(WHO.format("1.jpg") + "And this?,Al,2.jpg\nAnd here?,Bo,../private.jpg\n", "quiz/Quiz.csv")
    driver.click("suggested-2", "accept")
    assert "1 was left behind" in driver.text
    assert [path.name for path in home_folder().glob("packs/*/*")] == ["1.jpg"]
    assert [card.answers for card in dealt(driver)] == [("Gran",)]


def test_a_suggestion_that_is_passed_over_is_not_made_again(driver, drop):
    drop(WHO.format("1.jpg"))
    driver.click("accept")
    assert (dealt(driver)[0].photograph, driver.offers("report")) == ("", False)


def test_a_row_for_each_choice_shows_no_card_whatever_is_said_of_its_columns(driver, drop):
    drop("Question,Option,Correct\nCat?,Bo,no\nCat?,Al,yes\nDog?,Rex,yes\nDog?,Al,no\n")
    for keys in ((), ("column-1", "role-answer", "column-2", "role-unused")):
        driver.click(*keys)
        assert ("a row of its own" in driver.text, shown(driver), driver.offers("accept")) == (
            True,
            [],
            False,
        )


@pytest.mark.parametrize(
    ("text", "label"),
    [
        (LEGS, "“Correct” counts them from 1"),
        ("Question,A,B,C\nOur cat?,Bo,Al,Cy\nOur dog?,Rex,Al,Cy\n", "“A” is always the right one"),
        ("Question,Option,Option\nOur cat?,Bo,Al\nOur dog?,Rex,Al\n", "Column B is always the right one"),
        ("Two less one?,1,2,3,4,1\nOne and one?,2,4,3,5,1\n", "Column F counts them from 1"),
    ],
)
def test_a_reply_names_a_column_so_that_it_is_not_taken_for_a_choice(driver, drop, text, label):
    drop(text)
    assert label in driver.text


def test_rows_that_are_refused_are_told_of_however_far_down(driver, drop):
    drop(
        "Question,Answer,Ours\n"
        + "".join(f"Is it {n}?,Yes,No\n" for n in range(2 * FIRST_ROWS))
        + "Who?,,Gran\n"
    )
    assert ("It gives 60 Puzzlers" in driver.text, "See 1 mistake" in driver.text) == (True, True)
    driver.click("mistakes")
    assert "Row 62: it has no answer." in driver.text
    driver.click("done", "column-2", "role-answer")
    assert not driver.offers("mistakes")


def test_a_suggestion_is_in_sight_on_the_page_where_a_doubt_opens(driver, drop):
    drop("Question,Option 1,Option 2,Option 3,Correct,Picture\nLegs?,2,3,1,2,a.jpg\nMoons?,2,1,3,1,\n")
    assert ("page 1 " in driver.text, driver.offers("column-4"), driver.offers("suggested-5")) == (
        False,
        True,
        True,
    )


def test_a_picture_column_that_is_taken_up_later_asks_for_the_file_again(driver, drop, tmp_path):
    original = photograph(tmp_path / "1.jpg")
    drop(WHO.format("1.jpg"))
    driver.click("accept", "ok", "tour", "packs", "preview-0", "column-2", "role-photograph")
    assert "drop the original again" in driver.text
    drop(WHO.format("1.jpg"))
    driver.click("column-2", "role-photograph", "accept", "ok")
    assert (driver.shows(PackPreview), bytes_of_photographs(driver)) == (False, [original.read_bytes()])


def test_a_pack_of_one_level_is_counted_once(driver, drop):
    drop("Question,Answer\nOur cat?,Bo\nOur dog?,Rex\n")
    driver.click("accept")
    assert "2 Puzzlers, all at Family level." in driver.text
