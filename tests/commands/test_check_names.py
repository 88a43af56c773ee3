"""`check` on a names file, and telling one from a pack."""

import json

import pytest

from game.cli import main
from game.commands import check as check_names
from game.paths import ASSETS
from tests.support.own_files import FLO, PACK, write


@pytest.mark.parametrize("name", ["names.toml", "Names (2).TOML", "names.toml.txt", "our family.toml"])
def test_the_names_that_a_game_would_show_are_printed(tmp_path, capsys, name):
    assert main(["check", str(write(tmp_path / name, FLO))]) == 0
    out, err = capsys.readouterr()
    assert {"host: Aunt Flo", "wren name: Miss Wren", "flatiron: Wet Sock"} < set(out.splitlines())
    assert err == ""


def test_the_json_has_the_shape_of_the_file(tmp_path, capsys):
    assert main(["check", str(write(tmp_path / "names.toml", FLO)), "--json"]) == 0
    names = json.loads(capsys.readouterr().out)
    assert (names["host"], names["weapons"]["flatiron"]) == ("Aunt Flo", "Wet Sock")
    assert names["guests"]["kato"]["calling"] == "inventor"


def test_each_mistake_is_given_with_its_line(tmp_path, capsys):
    file = write(tmp_path / "names.toml", 'host = ""\nvictm = "Rex"\n')
    assert main(["check", str(file)]) == 1
    out, err = capsys.readouterr()
    assert (out, [line.split(": ")[1] for line in err.splitlines()]) == ("", ["Line 1", "Line 2"])


def test_the_games_own_file_must_give_every_name(tmp_path, capsys, monkeypatch):
    assert main(["check", str(ASSETS / "names.toml")]) == 0
    monkeypatch.setattr(check_names, "OUR_NAMES", file := write(tmp_path / "names.toml", FLO))
    assert main(["check", str(file)]) == 1
    assert "it has no name for victim" in capsys.readouterr().err


def test_a_pack_about_names_is_still_a_pack(tmp_path, capsys):
    assert main(["check", str(write(tmp_path / "names of our pets.toml", PACK))]) == 0
    assert "1 Puzzler" in capsys.readouterr().out


def test_a_names_file_among_packs_is_called_what_it_is(tmp_path, capsys):
    assert main(["check", str(write(tmp_path / "names.toml", FLO).parent)]) == 1
    assert "this is a names file" in capsys.readouterr().err
