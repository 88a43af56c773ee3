"""An unexpected error, and bundled files that are missing."""

import shutil

import pygame
import pytest

from game.content import bundled
from game.content.bundled import BundledContent
from game.engine.clues import all_cards
from game.paths import ASSETS, MAPS
from game.selftest.driver import SelfTestError
from game.selftest.run import self_test
from game.storage.folders import home_folder
from game.ui.audio import Speaker
from game.ui.menus.dialogs import Notice
from game.ui.menus.errors import CrashError
from game.ui.menus.title import Title
from game.ui.render import pictures
from game.ui.sleuthing.desk import Desk
from game.ui.system.cache import PICTURES
from game.ui.system.window import SMALLEST
from game.ui.text import fonts as font_files
from game.ui.text.fonts import FontError
from game.ui.text.theme import Face
from tests.support.ui.tables import Case


def run_a_frame(driver):
    """Through the real loop, which alone catches errors."""

    def stop(_):
        raise StopIteration

    driver.post(pygame.WINDOWEXPOSED)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(driver.app.clock, "sleep", stop)
        with pytest.raises(StopIteration):
            driver.app.run()


def test_an_unexpected_error_saves_the_game_hides_its_secrets_and_says_where_a_harmless_log_is(
    driver, monkeypatch
):
    def blunder(desk, canvas):
        raise KeyError(desk.secrets.in_hand)

    driver.open(case := Case().search()).click("notebook", "open")
    with monkeypatch.context() as patch:
        patch.setattr(Desk, "draw", blunder)
        run_a_frame(driver)
    [log] = (home_folder() / "logs").iterdir()
    assert "Your game is saved" in driver.text
    assert (str(log) in driver.text, driver.secret_on_show) == (True, False)
    assert "KeyError" in log.read_text()
    assert not any(repr(card) in log.read_text() for card in all_cards(case.state.board))
    driver.click("ok")
    assert driver.resume().context.table._state == case.state


def test_if_even_the_title_cannot_be_drawn_the_system_is_asked_to_tell(driver, monkeypatch):
    told = []
    monkeypatch.setattr(pygame.display, "message_box", lambda heading, text, **_: told.append(text))
    monkeypatch.setattr(Title, "draw", lambda *_: 1 / 0)
    driver.post(pygame.WINDOWEXPOSED)
    with pytest.raises(CrashError, match="Something went wrong"):
        driver.app.run()
    assert str(home_folder() / "logs") in told[0]


@pytest.fixture
def losing(monkeypatch, tmp_path):
    """Makes the pictures with these words in their names seem to be gone."""
    load, gone = pygame.image.load, set()
    monkeypatch.setattr(
        pygame.image,
        "load",
        lambda path: load(tmp_path / "no" if any(name in str(path) for name in gone) else path),
    )
    monkeypatch.setattr(pictures, "LOST", [])
    PICTURES.reset(PICTURES.budget)
    yield gone.update
    PICTURES.reset(PICTURES.budget)


def test_missing_pictures_bring_one_warning_and_play_goes_on(driver, losing):
    losing({"wren-cameo", "boddy-cameo", "clue-back"})
    driver.click("case")
    driver.wait()
    assert "cameo.png is missing or damaged" in driver.text
    driver.click("ok", "begin")
    driver.enter()
    assert not driver.shows(Notice)
    assert len(pictures.LOST) == 3


def test_a_missing_picture_fails_the_self_test_by_name(losing):
    losing({"icon.png"})
    with pytest.raises(SelfTestError, match=r"icon\.png"):
        self_test("case", SMALLEST, None)


@pytest.mark.parametrize("last_tune_is_fading", [False, True])
def test_a_missing_sound_brings_a_warning(driver, tmp_path, monkeypatch, last_tune_is_fading):
    monkeypatch.setattr(pygame.mixer.music, "get_busy", lambda: last_tune_is_fading)
    driver.ui.speaker = Speaker(tmp_path)
    driver.wait(0.4)
    assert "waltz.opus is missing" in driver.text


@pytest.mark.parametrize("lost", ["names.toml", "puzzlers", "maps"])
def test_a_missing_file_that_a_game_needs_is_named_in_the_window(driver, monkeypatch, tmp_path, lost):
    shutil.copytree(ASSETS, tmp_path / "assets", ignore=shutil.ignore_patterns(lost, "pictures", "sounds"))
    monkeypatch.setattr(bundled, "ASSETS", tmp_path / "assets")
    monkeypatch.setattr("game.edition.MAPS", tmp_path / "maps" if lost == "maps" else MAPS)
    monkeypatch.setattr("game.storage.cast.OUR_NAMES", tmp_path / "assets" / "names.toml")
    driver = driver.next_evening()
    driver.ui.home.bundled, driver.rules = BundledContent(), None
    for key in ("tour", "book", "begin"):
        if driver.offers(key):
            driver.wait_until_ready()
            driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.point(key), button=pygame.BUTTON_LEFT)
            run_a_frame(driver)
    assert driver.screen.heading == "One of the game’s files is missing or damaged"
    assert f"{lost}:" in driver.screen.text
    assert not (home_folder() / "logs").exists()


def test_a_missing_font_is_named(monkeypatch, tmp_path):
    monkeypatch.setattr(font_files, "files", lambda package: tmp_path)
    with pytest.raises(FontError, match=r"Kalam-Regular\.ttf cannot be found"):
        font_files.file_of.__wrapped__(Face.HAND)


def test_with_no_sound_device_the_settings_say_so(driver, monkeypatch):
    monkeypatch.setattr(Speaker, "has_no_device", True)
    driver.click("settings")
    assert "no device found" in driver.text
