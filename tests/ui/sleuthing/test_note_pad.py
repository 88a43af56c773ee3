import re

import pytest

from game.engine.clues import all_cards
from game.paths import ASSETS
from game.storage.cast import load_cast, names_in
from game.storage.folders import HOME_VARIABLE, home_folder
from game.table.names import Names
from game.ui.sleuthing.note_pad import note_pad, save_note_pad
from tests.support.bypass import in_pseudo, on_screen
from tests.support.ui.tables import BOARD, named

NAMES = Names(load_cast(ASSETS / "names.toml"), BOARD, named("<b>Ada</b>", ("Zoë", "Ben")))


def test_each_seat_gets_a_sheet_with_all_21_cards():
    sheets = note_pad(NAMES).split("<section>")[1:]
    listed = [sum(f"<td>{NAMES.card(card)}</td>" in sheet for card in all_cards(BOARD)) for sheet in sheets]
    assert listed == [21, 21]


def test_a_name_is_never_taken_for_markup():
    page = note_pad(NAMES)
    assert "<b>" not in page
    assert "For &lt;b&gt;Ada&lt;/b&gt; alone" in page
    assert "For Zoë &amp; Ben alone" in page


def test_the_pad_is_in_the_players_language():
    with in_pseudo():
        page = note_pad(Names(NAMES.cast, BOARD, named("Ada", "Ben")))
    texts = re.findall(r"<(?:title|h1|p|th|td)>([^<]+)", page)
    assert len(texts) > 2 * 21
    assert on_screen(texts, {"Ada", "Ben", *(name for _, name in names_in(NAMES.cast))}) == set()
    assert '<html lang="pseudo">' in page


def test_saving_again_replaces_no_file(tmp_path):
    first = save_note_pad(NAMES, tmp_path)
    first.write_text("Pencilled in")
    second = save_note_pad(NAMES, tmp_path)
    assert first.read_text() == "Pencilled in"
    assert second.read_text(encoding="utf-8") == note_pad(NAMES)


def test_set_up_saves_the_pad_and_says_where(driver):
    driver.click("case", "note-pad")
    [saved] = home_folder().glob("*.html")
    assert str(saved) in driver.text


def test_set_up_says_why_the_pad_could_not_be_saved(driver, tmp_path):
    (blocked := tmp_path / "a file").touch()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(HOME_VARIABLE, str(blocked))
        driver.click("case", "note-pad")
    assert f"{blocked} cannot be written to" in driver.text
