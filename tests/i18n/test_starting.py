"""Which language a run begins in."""

import json

import pytest

from game.cli import main
from game.commands.language import familys_language
from game.i18n.messages import language


@pytest.fixture
def system(monkeypatch):
    return lambda locales: monkeypatch.setenv("SDL_PREFERRED_LOCALES", locales)


def store(home, text):
    home.mkdir()
    (home / "settings.json").write_text(text)


@pytest.mark.parametrize(
    ("locales", "code"),
    [("de_AT", "de"), ("it_IT,fr_CA,de", "fr"), ("en_US,es", "en"), ("ja", "en"), ("pseudo", "en")],
)
def test_it_is_the_first_of_the_systems_that_the_game_has(home, system, locales, code):
    system(locales)
    assert familys_language(home) == code


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ('{"format": 1, "language": "es"}', "es"),
        ('{"format": 1, "language": "en"}', "en"),
        ('{"format": 1, "language": "tlh"}', "de"),
        ('{"format": 1, "music": 20}', "de"),
        ("{", "de"),
    ],
)
def test_a_choice_that_can_be_met_comes_before_the_system(home, system, settings, code):
    system("de_DE")
    store(home, settings)
    assert familys_language(home) == code


@pytest.mark.parametrize("place", [0, 1, 2])
def test_the_flag_goes_anywhere_and_is_not_kept(home, tmp_path, place):
    store(home, '{"language": "es"}')
    words = ["template", str(tmp_path / "pack.csv")]
    assert main([*words[:place], "--language", "de", *words[place:]]) == 0
    assert "Frage;Antwort" in (tmp_path / "pack.csv").read_text("utf-8")
    assert familys_language(home) == "es"


@pytest.mark.slow
def test_what_a_program_reads_is_in_english_on_any_computer(system, tmp_path, capsys):
    system("de_DE")
    (pack := tmp_path / "pack.csv").write_text("Question,Answer\nWho?,Me\n")
    assert (main(["check", str(pack)]), language()) == (0, "de")
    capsys.readouterr()
    assert (main(["check", str(pack), "--json"]), language()) == (0, "en")
    assert json.loads(capsys.readouterr().out)
    assert (main(["simulate", "--game", "case", "--bots", "novice,novice", "--games", "1"]), language()) == (
        0,
        "en",
    )
