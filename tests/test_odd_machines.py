"""The real program, in a process of its own, on computers that are not like a developer's."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from game.paths import data_folder
from game.storage.folders import HOME_VARIABLE

pytestmark = pytest.mark.slow

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="sets Linux's variables")
EVENING = r"""
import json, runpy, pygame
import game.ui.system.clock
from game.ui.app import App
from game.selftest.driver import Driver

def play(app):
    hands, seen = Driver(app), {"program": game.__file__}
    hands.click("case", "name-0-0")
    hands.type("Zo\xeb \u0416")
    hands.click("note-pad", "ok", "name-1-0")
    hands.type("\u5c71")
    hands.click("begin")
    if seen.setdefault("refused", hands.offers("ok")):
        hands.click("ok", "name-1-0")
        hands.strike(pygame.K_BACKSPACE)
        hands.click("begin")
    hands.enter()
    seen |= {"playing": app.ui.autosaver is not None, "no device": app.ui.speaker.has_no_device}
    seen["music"] = not app.ui.speaker.has_no_device and pygame.mixer.music.get_busy()
    hands.strike(pygame.K_F9)
    print(json.dumps(seen))

App.run, game.ui.system.clock.WallClock = play, game.ui.system.clock.SetClock
runpy.run_path("main.py", run_name="__main__")
"""


def run(*words, folder=None, without=(), **variables):
    environment = {name: value for name, value in os.environ.items() if not name.startswith(without)}
    options = {"capture_output": True, "encoding": "utf-8", "timeout": 120}
    command = [sys.executable, *words]
    return subprocess.run(command, cwd=folder or data_folder(), env=environment | variables, **options)


def evening(**how):
    """Sets up a Case, saves its Note Pad, begins it and mutes it, with not a word on the terminal."""
    done = run("-c", EVENING, "--size", "1024x600", PYGAME_HIDE_SUPPORT_PROMPT="1", **how)
    assert (done.returncode, done.stderr) == (0, "")
    seen = json.loads(done.stdout)
    assert seen["playing"]
    return seen


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("copy") / "Jeux d’été 游戏"
    for part in ("game", "assets", "maps"):
        shutil.copytree(data_folder() / part, folder / part)
    shutil.copy(data_folder() / "main.py", folder)
    return folder


@pytest.mark.parametrize("locale", [{"LANG": "C.UTF-8"}, {"LANG": "C"}, {"LC_ALL": "C"}], ids=str)
def test_the_game_and_its_home_may_lie_in_folders_of_any_name(copy, tmp_path, locale):
    home = tmp_path / "Дом Zoë 家"
    variables = locale | {HOME_VARIABLE: str(home)}
    seen = evening(folder=copy, without=("LANG", "LC_", "PYTHON"), **variables)
    assert seen["program"].startswith(str(copy))
    assert seen["music"]
    assert json.loads((home / "settings.json").read_bytes())["muted"]
    assert "Zoë Ж" in next(home.glob("*.html")).read_text(encoding="utf-8")


@linux_only
def test_with_no_sound_card_and_no_fonts_the_game_plays_without_a_word_on_the_terminal(tmp_path):
    home = tmp_path / "Zoë"
    bare = {"HOME": str(home), "XDG_DATA_DIRS": str(tmp_path), "SDL_AUDIODRIVER": "alsa", "AUDIODEV": "none"}
    seen = evening(without=("XDG_", HOME_VARIABLE), **bare)
    assert (seen["no device"], seen["refused"]) == (True, True)
    assert (home / ".local/share/mansion-nights/settings.json").exists()


@linux_only
@pytest.mark.parametrize("drivers", ["x11", "x11,wayland,offscreen"])
def test_with_no_display_the_game_says_so_in_one_line(tmp_path, drivers):
    bare = {"SDL_VIDEODRIVER": drivers, "XDG_RUNTIME_DIR": str(tmp_path)}
    done = run("main.py", without=("DISPLAY", "WAYLAND"), **bare)
    [message] = done.stderr.splitlines()
    assert (done.returncode, message.startswith("No window can be opened")) == (1, True)


def test_the_terminal_hears_errors_again_once_the_sound_card_has_been_looked_for():
    code = "import os, game.ui.system.terminal as t\nwith t.hushed(): os.write(2, b'noise')"
    code += "\nos.write(2, b'news')"
    assert run("-c", code).stderr == "news"
