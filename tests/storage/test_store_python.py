"""The Microsoft Store's Python, whose new folders in %LOCALAPPDATA% are really made in a private one.

A link stands for the redirection: Python can follow it, and to other programs it is not there.
"""

import os
import subprocess
from pathlib import Path
from types import SimpleNamespace

import platformdirs
import pytest

from game.content.user import UserContent
from game.storage import folders
from game.storage.folders import HOME_VARIABLE, home_folder
from game.ui.menus.errors import explain
from game.ui.system.file_manager import show_folder
from tests.support.own_files import write
from tests.support.ui.driver import open_driver

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs links")


@pytest.fixture
def usual(tmp_path, monkeypatch):
    monkeypatch.delenv(HOME_VARIABLE)
    monkeypatch.setattr(folders, "sys", SimpleNamespace(platform="win32"), raising=False)
    (local := tmp_path.resolve() / "Local").mkdir()
    monkeypatch.setattr(platformdirs, "user_data_path", lambda name, appauthor: local / name)
    return local / "mansion-nights"


def private(usual, version="3.12"):
    package = f"PythonSoftwareFoundation.Python.{version}_qbz5n2kfra8p0"
    return usual.parent / "Packages" / package / "LocalCache/Local" / usual.name


@pytest.fixture
def store_python(usual, monkeypatch):
    mkdir = Path.mkdir

    def redirected(folder, *words, **more):
        if folder == usual and not usual.exists():
            mkdir(private(usual), parents=True)
            usual.symlink_to(private(usual))
        else:
            mkdir(folder, *words, **more)

    monkeypatch.setattr(Path, "mkdir", redirected)


def test_the_very_first_launch_knows_the_real_folder(usual, store_python):
    assert home_folder() == private(usual)


def test_files_that_were_redirected_are_found_by_their_real_path(usual, store_python):
    write(usual / "settings.json", "{}")
    write(private(usual, "3.11") / "settings.json", "from an older Python")
    assert home_folder() == private(usual)


def test_files_are_found_after_an_upgrade_to_another_store_python(usual, store_python):
    os.utime(write(private(usual, "3.9") / "settings.json", "long ago"), (0, 0))
    write(private(usual, "3.11") / "settings.json", "last week")
    assert [(home_folder() / "settings.json").read_text() for _ in range(2)] == ["last week"] * 2


def test_files_are_found_after_a_change_to_another_kind_of_python(usual):
    write(private(usual) / "settings.json", "{}")
    assert home_folder() == private(usual)


def test_files_in_the_usual_folder_are_never_left_behind(usual):
    assert home_folder() == usual
    write(usual / "saves/tour.save", "")
    write(private(usual) / "settings.json", "{}")
    assert home_folder() == usual


def test_the_folder_that_is_opened_and_the_log_have_their_real_paths(usual, store_python, monkeypatch):
    usual.mkdir()
    assert f"\n{private(usual)}/logs/error" in explain(ValueError(), usual / "logs", saved=None)[1]
    opened = []
    monkeypatch.setattr(
        subprocess, "Popen", lambda words, **_: opened.append(words[1]) or SimpleNamespace(wait=int)
    )
    show_folder(usual / "packs")
    assert opened == [private(usual) / "packs"]


@pytest.mark.parametrize(
    ("doors", "within"),
    [((), ""), (("mansions",), "mansions"), (("puzzlers",), "packs"), (("names",), "names.toml")],
)
def test_each_screen_names_a_folder_that_is_really_there(usual, store_python, doors, within):
    usual.mkdir()
    with open_driver() as driver:
        app = driver.app
        app.ui.home.user_content = UserContent(
            usual, app.ui.home.warn, lambda: app.ui.bundled.mansion, app.ui.user_content.bundled_cast
        )
        driver.click("make-it-your-own", *doors)
        shown = private(usual) / within
        assert str(shown) in driver.text.splitlines()
        assert (shown.parent if shown.suffix else shown).is_dir()
