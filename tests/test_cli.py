import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game import __version__
from game.cli import main
from game.paths import ASSETS, MAPS
from game.selftest import run as self_test
from game.storage.folders import HOME_VARIABLE
from game.table.games import GAMES
from game.table.start import table_type
from game.ui.app import App
from game.ui.menus.game_screens import screens_of
from tests.support.own_files import TOUR_ONLY, edit, gatehouse_at

MAIN = Path(__file__).parents[1] / "main.py"
PUZZLERS = ASSETS / "puzzlers"
ONE_PACK = PUZZLERS / "riddle-expert.toml"
ROAMING_FIGURES = {"walking_turns", "haunted_games", "spells_per_game"}
SIMULATE = ["simulate", "--game", "tour", "--bots", "expert,novice,careful", "--games", "3"]


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Gives the exit code, standard output and standard error."""
    monkeypatch.chdir(tmp_path)

    def run(*words):
        try:
            code = main([str(word) for word in words])
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return run


def program(*words, **environment):
    command = [sys.executable, MAIN, *words]
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, timeout=60)
    return done.returncode, done.stdout, done.stderr


@pytest.fixture
def sockets():
    """All that is done with sockets during the test. An audit hook cannot be taken away, only deafened."""
    heard, listening = [], [True]
    sys.addaudithook(lambda event, _: listening and event.startswith("socket.") and heard.append(event))
    yield heard
    listening.clear()


@pytest.fixture
def quick_screenshots(monkeypatch):
    """Compressing takes longer than playing, so all but the title's hold a plain bitmap."""
    save = pygame.image.save

    def save_quickly(picture, path):
        with path.open("wb") as file:
            save(picture, file, path.name if path.stem == "title" else "picture.bmp")

    monkeypatch.setattr(pygame.image, "save", save_quickly)


def test_the_program_prints_its_version_and_nothing_else():
    assert program("--version") == (0, f"Mansion Nights {__version__}\n", "")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_with_no_display_the_program_says_so():
    assert program(SDL_VIDEODRIVER="offscreen") == (1, "", "No window can be opened: there is no display.\n")


def modules_after(*words):
    code = "import sys, game.cli; game.cli.main(sys.argv[1:]); print(*sys.modules)"
    environment = os.environ | {"SDL_VIDEODRIVER": "offscreen"}
    command = [sys.executable, "-c", code, *words]
    done = subprocess.run(
        command, cwd=MAIN.parent, env=environment, capture_output=True, text=True, timeout=60
    )
    return set(done.stdout.split())


def test_opening_the_game_imports_no_checker_self_test_or_simulation():
    modules = modules_after()
    assert "game.ui.launch" in modules
    assert not modules & {
        "game.puzzlers.check",
        "game.mansion.survey",
        "game.selftest",
        "game.bots.simulation",
    }


@pytest.mark.slow
def test_a_simulation_imports_no_screen():
    modules = modules_after(*SIMULATE)
    assert "game.bots.simulation" in modules
    assert "game.ui" not in modules


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_listed_game_has_its_table_its_screens_its_self_test_and_its_picture(game):
    assert table_type(game).saved_type.__struct_config__.tag == game.key
    assert screens_of(game).primer.game is game
    assert self_test.scripts_of(game.key)
    assert (ASSETS / "pictures" / "title" / f"{game.key}.png").is_file()


@pytest.mark.parametrize(
    ("game", "extra"), [("tour", ROAMING_FIGURES), ("case", set()), ("night", ROAMING_FIGURES)]
)
def test_a_simulation_gives_the_documented_json_and_no_progress_bar_off_a_terminal(run, game, extra):
    code, out, err = run(*SIMULATE, "--game", game, "--json")
    figures = json.loads(out)
    assert (code, err) == (0, "")
    assert figures.keys() == {
        "games",
        "finished",
        "wins",
        "seat_wins",
        "no_winner",
        "mean_turns",
        "mean_rounds",
        *extra,
    }
    assert figures["games"] == figures["finished"] == sum(figures["wins"]) + figures["no_winner"] == 3
    assert len(figures["wins"]) == 3


@pytest.mark.slow
@pytest.mark.parametrize("bots", ["careful", "expert,novice,careful"])
def test_before_midnight_is_simulated_for_one_side_at_a_difficulty(run, bots):
    words = [*SIMULATE, "--game", "midnight", "--bots", bots]
    easy, usual, hard = (
        json.loads(run(*words, "--json", "--difficulty", level)[1]) for level in ("easy", "usual", "hard")
    )
    assert easy["wins"] == easy["seat_wins"] == [easy["won"]] * len(bots.split(","))
    assert easy["won"] + easy["no_winner"] == easy["finished"] == 3
    assert easy["mean_turns"] < hard["mean_turns"]
    assert json.loads(run(*words, "--json")[1]) == usual != easy
    assert f"The table won {usual['won']} " in run(*words)[1]


@pytest.mark.slow
def test_a_simulation_reports_in_words_by_default_and_its_seed_picks_the_games(run):
    _, out, _ = run(*SIMULATE, "--seed", 1)
    assert out.startswith("3 of 3 games finished")
    assert [line.split()[0] for line in out.splitlines()[-3:]] == ["expert", "novice", "careful"]
    assert run(*SIMULATE, "--seed", 1)[1] == out != run(*SIMULATE, "--seed", 2)[1]


def test_on_a_terminal_a_progress_bar_fills_and_is_wiped(run, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, out, err = run(*SIMULATE, "--json")
    _, *bars, wipe, _ = err.split("\r")
    assert [(bar.count("#"), bar.split()[-1]) for bar in bars] == [(10, "1/3"), (20, "2/3"), (30, "3/3")]
    assert (wipe, json.loads(out)["games"]) == (" " * len(bars[-1]), 3)


def test_help_lists_what_can_be_asked(run):
    code, out, _ = run("--help")
    assert code == 0
    assert all(word in out for word in ("--self-test", "--game", "--size", "--screenshots", "check"))
    assert "simulate" in out


def test_with_no_words_the_game_opens_and_closing_it_ends_the_program(run, monkeypatch, home):
    step, opened = App.step, []

    def step_and_close(app):
        opened.append((app.window.title, type(app.ui.screens.top).__name__))
        pygame.event.post(pygame.Event(pygame.QUIT))
        return step(app)

    monkeypatch.setattr(App, "step", step_and_close)
    assert run() == (0, "", "")
    assert (opened, home.exists()) == ([("Mansion Nights", "Title")], False)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--size", "big"], "not a size such as 1280x720"),
        (["--size", "800x600"], "from 1024x600"),
        (["--size", "99999x99999"], "from 1024x600"),
        (["--self-test", "--game", "chess"], "chess"),
        (["--game", "tour"], "go with --self-test"),
        (["check"], "path"),
        (["dance"], "dance"),
        (["--self"], "--self"),
        ([*SIMULATE, "--js"], "--js"),
        (["simulate", "--bots", "expert,novice"], "--game"),
        (["simulate", "--game", "tour"], "--bots"),
        ([*SIMULATE, "--game", "chess"], "chess"),
        ([*SIMULATE, "--bots", "expert,wizard"], "'wizard' is not one of novice, careful, expert"),
        ([*SIMULATE, "--bots", "expert"], "seats 2 to 6, not 1"),
        ([*SIMULATE, "--difficulty", "easy"], "--difficulty goes with --game midnight"),
        ([*SIMULATE, "--game", "midnight", "--difficulty", "dire"], "dire"),
        ([*SIMULATE, "--game", "midnight", "--rules", "lively"], "has no Lively rules"),
        ([*SIMULATE, "--game", "midnight", "--bots", ",".join(["novice"] * 7)], "seats 1 to 6, not 7"),
        ([*SIMULATE, "--bots", ",".join(["novice"] * 7)], "seats 2 to 6, not 7"),
        ([*SIMULATE, "--games", "0"], "at least one game"),
        ([*SIMULATE, "--games", "lots"], "'lots' is not a whole number"),
        ([*SIMULATE, "--seed", "1.5"], "'1.5' is not a whole number"),
        (["--self-test", *SIMULATE], "do not go with simulate"),
    ],
)
def test_words_that_make_no_sense_exit_2_and_name_the_cause(run, words, cause):
    code, out, err = run(*words)
    assert (code, out) == (2, "")
    assert cause in err.splitlines()[-1]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["check", "nowhere"], "nowhere: there is no such file or folder"),
        (["check", MAPS / "attic.tmx"], "--picture"),
        (["check", MAPS, "--picture", "out.png"], "One .tmx map"),
        (["check", MAPS / "attic.tmx", "--picture", "nowhere/out.png"], "out.png"),
        (["check", "house"], "broken.tmx"),
        (["check", "house/broken.tmx", "--picture", "out.png"], "broken.tmx"),
        (["check", "broken.toml"], "broken.toml"),
        (["check", "empty"], "empty"),
        (["--self-test", "--screenshots", "broken.toml"], "cannot be made a folder"),
    ],
)
def test_a_file_that_cannot_be_used_exits_1_with_one_plain_line(run, words, cause):
    for folder in ("house", "empty"):
        Path(folder).mkdir()
    for file in ("house/broken.tmx", "broken.toml"):
        Path(file).write_text("<map")
    code, out, err = run(*words)
    [message] = err.splitlines()
    assert (code, out) == (1, "")
    assert cause in message


def test_checking_the_maps_gives_the_documented_json(run):
    code, out, _ = run("check", MAPS, "--json")
    figures = json.loads(out)
    assert (code, len(figures["floors"]), len(figures["rooms"]), figures["passages"]) == (0, 4, 18, 4)
    assert "Library" in figures["rooms"]
    assert 0 < figures["spell_spaces"] < figures["spaces"]
    assert 11 <= figures["mean_distance"] <= 14


@pytest.mark.slow
def test_checking_the_puzzlers_gives_the_documented_json(run):
    code, out, _ = run("check", PUZZLERS, "--json")
    puzzlers = json.loads(out)
    assert (code, len(puzzlers) >= 60) == (0, True)
    assert all(puzzler.keys() >= {"question", "answers", "hints", "level", "kind"} for puzzler in puzzlers)


@pytest.mark.slow
@pytest.mark.parametrize(("path", "word"), [(MAPS, "Cellar"), (ONE_PACK, "Expert")])
def test_a_check_reports_in_words_by_default(run, path, word):
    code, out, err = run("check", path)
    assert (code, err) == (0, "")
    assert word in out


@pytest.mark.slow
def test_one_map_can_be_drawn(run):
    assert run("check", MAPS / "attic.tmx", "--picture", "attic.png") == (0, "", "")
    assert pygame.image.load("attic.png").width > 500


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "kinds"),
    [
        ("tour", {"title", "pause", "tour-setup", "tour-move", "tour-puzzler", "tour-reader", "tour-ending"}),
        (
            "case",
            {"curtain", "case-setup", "case-room", "case-desk", "case-wrong", "case-ending", "guest-book"},
        ),
        (
            "night",
            {"night-setup", "night-move", "night-puzzler", "night-desk", "night-answer", "night-ending"},
        ),
    ],
)
def test_the_self_test_plays_to_the_end_takes_pictures_and_touches_neither_the_users_home_nor_a_socket(
    run, home, sockets, quick_screenshots, game, kinds
):
    home.mkdir()
    (settings := home / "settings.json").write_text("Damaged, so reading it would set it aside")
    words = ["--self-test", "--game", game, "--size", "1024x600", "--screenshots", "new/shots"]
    assert run(*words) == (0, f"{game}: played to its ending\n", "")
    pictures = {file.stem: pygame.image.load(file).size for file in Path("new/shots").glob("*.png")}
    assert pictures.keys() >= {*kinds, f"{game}-cutscene-guests", f"{game}-cutscene-host"}
    assert set(pictures.values()) == {(1024, 600)}
    assert sockets == []
    socket.socket().close()
    assert sockets == ["socket.__new__"]
    assert (list(home.iterdir()), os.environ[HOME_VARIABLE]) == ([settings], str(home))


@pytest.mark.slow
def test_a_self_test_that_does_not_reach_an_ending_fails(run, monkeypatch):
    monkeypatch.setattr(self_test, "MOST_DECISIONS", 1)
    code, out, err = run("--self-test", "--size", "1024x600")
    assert (code, out) == (1, "")
    assert "had not ended" in err


def test_a_template_is_written_once_and_passes_the_check(run):
    assert run("template", "ours.xlsx") == (0, "", "")
    code, out, _ = run("check", "ours.xlsx", "--json")
    assert (code, {card["kind"] for card in json.loads(out)}) == (0, {"home-made"})
    code, _, err = run("template", "ours.xlsx")
    assert (code, "ours.xlsx" in err) == (1, True)


@pytest.mark.slow
def test_games_are_simulated_in_the_mansion_that_is_named(run):
    twenty = [*SIMULATE, "--games", "20", "--json"]
    main, gatehouse = (run(*twenty, *words) for words in ([], ["--mansion", MAPS / "gatehouse"]))
    assert json.loads(gatehouse[1])["finished"] == 20
    assert json.loads(gatehouse[1])["mean_turns"] < json.loads(main[1])["mean_turns"]


@pytest.mark.parametrize("words", [["--self-test"], ["simulate", "--bots", "novice,novice"]])
def test_a_mansion_that_does_not_suit_the_game_is_refused_with_the_cause(run, tmp_path, words):
    ours = edit(gatehouse_at(tmp_path / "ours"), *TOUR_ONLY)
    code, out, err = run(*words, "--game", "night", "--mansion", ours)
    assert (code, out, "exactly 9 clue rooms" in err) == (1, "", True)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe otherwise")
def test_a_reader_that_has_read_enough_brings_no_traceback():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(
        [sys.executable, MAIN, "check", MAPS], stdout=writing, stderr=subprocess.PIPE, timeout=60
    )
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.parametrize(
    "words",
    [["check"], ["template"], ["mystery", "--mansion"], ["--self-test", "--screenshots"], ["--edition"]],
)
def test_a_path_that_the_system_refuses_gets_one_plain_line(words, tmp_path, capsys):
    name = "x" * 300 + ".csv"
    assert main([*words, str(tmp_path / name)]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert name in line
