"""What is stored in one language opens in any other."""

import shutil
from datetime import date
from itertools import product

import pytest

from game.content.names import OwnNames
from game.engine.chance import Chance
from game.engine.puzzler import Level
from game.engine.seats import Guest, Seat
from game.i18n.dates import long_date
from game.i18n.messages import in_language, languages, set_language, spoken_languages
from game.paths import ASSETS
from game.puzzlers.sheets import read_pack, write_template
from game.puzzlers.sheets.cells import cell_text
from game.selftest.case import play_case
from game.storage.cast import load_cast
from game.storage.folders import home_folder
from tests.support.bypass import ROOT
from tests.support.long_run import ONLY_IN_A_LONG_RUN
from tests.support.puzzlers.sheets import read
from tests.support.saves import save_in
from tests.support.ui.driver import open_driver
from tests.support.ui.tables import ROOMS, Case

NAMELESS = (Seat(Guest.TARN), Seat(Guest.WREN, ("Bartholomew", "Wilhelmina")))
WITH_SAVES = sorted(one.parent.name for one in ROOT.glob("tests/fixtures/*/saves"))


@pytest.mark.slow
@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_each_template_reads_back_whole_at_every_table(tmp_path, suffix):
    for code in languages():
        with in_language(code):
            write_template(tmp_path / f"{code}{suffix}")
    for written, table in product(languages(), spoken_languages()):
        with in_language(table):
            pack = read_pack(tmp_path / f"{written}{suffix}")
        assert not pack.mistakes
        cards = [(card.level, len(card.hints)) for card in pack.puzzlers]
        assert cards == [(Level.CHILD, 1), (Level.FAMILY, 1), (Level.EXPERT, 0)], (written, table)


@pytest.mark.parametrize(
    ("headings", "level", "yes"),
    [
        ("Frage;Antwort;Stufe;Tipp 1;Erklärung;Genaue Schreibweise", "Profi", "ja"),
        ("Pregunta;Respuesta;Nivel;Ayuda 1;Explicación;Ortografía exacta", "Experto", "sí"),
        ("Question;Réponse;Niveau;Astuce 1;Explication;Orthographe exacte", "Expert", "oui"),
    ],
)
def test_every_column_is_understood_in_each_language(tmp_path, headings, level, yes):
    (card,) = read(tmp_path, f"{headings}\nWho?;Rex;{level};Woof;A dog;{yes}\n", "ours.csv").puzzlers
    assert (card.level, card.hints, card.explanation) == (Level.EXPERT, ("Woof",), "A dog")
    assert card.exact_spelling


@pytest.mark.parametrize(
    ("code", "text"), [("de", "4. März 2026"), ("es", "4 de marzo de 2026"), ("fr", "4 mars 2026")]
)
def test_a_date_in_a_cell_is_worded_for_the_table(code, text):
    with in_language(code):
        assert cell_text(date(2026, 3, 4), "mm-dd-yy") == text


def test_a_number_may_take_a_form():
    with in_language("fr"):
        assert [long_date(date(2026, 5, day)).split()[0] for day in (1, 2)] == ["1er", "2"]


@pytest.mark.parametrize("code", ["de", "es", "fr"])
def test_a_fresh_names_file_has_the_familys_notes_and_renames_nobody(tmp_path, code):
    bundled = load_cast(ASSETS / "names.toml")
    with in_language(code):
        file = OwnNames(tmp_path / "names.toml", lambda: bundled).start_one()
    assert "Leave this line" not in file.read_text("utf-8")
    assert load_cast(file) == bundled


@pytest.mark.slow
def test_a_save_is_the_same_in_any_language_and_is_played_on_in_another():
    def stored(driver):
        driver.open(Case(NAMELESS)).click(f"room-{ROOMS[0]}")
        driver.ui.leave_game()
        (file,) = (home_folder() / "saves").glob("*.save")
        save = save_in(file.read_bytes())
        return save["label"], save["game"] | {"id": ""}

    with open_driver() as driver:
        english = stored(driver)
    set_language("de")
    with open_driver() as driver:
        assert stored(driver) == english
        driver.ui.change_language("fr")
        tarn = driver.ui.cast.guests[Guest.TARN].name
        driver.click("saved-games")
        assert tarn != "Captain Tarn"
        assert tarn in driver.text
        driver.click("save-0")
        context = driver.ui.screens[1].context
        assert tarn.casefold() in context.story[0].text.casefold()
        before, chance = context.table.story, Chance(1)
        for _ in range(4):
            play_case(driver, chance)
        assert len(context.table.story) > len(before)


@pytest.mark.slow
@pytest.mark.parametrize(
    "code", ["de", *(pytest.param(one, marks=ONLY_IN_A_LONG_RUN) for one in ("es", "fr"))]
)
@pytest.mark.parametrize("fixture", WITH_SAVES)
def test_every_fixtures_saves_open(fixture, code):
    set_language(code)
    with open_driver() as driver:
        shutil.copytree(ROOT / "tests" / "fixtures" / fixture, home_folder(), dirs_exist_ok=True)
        family = driver.next_evening()
        for entry in family.ui.home.saves.entries():
            family.ui.screens[0]._unfinished.open(entry)
            family.until(lambda: family.ui.table)
            family.wait()
            assert family.ui.autosaver.id == entry.id
            family.ui.leave_game()
        assert not family.ui.home.warnings
