import json
import re
import shutil
from dataclasses import replace

import pytest

from game.cli import main
from game.commands.edition_check import open_edition
from game.commands.edition_file import EditionError, command_for, is_edition_file, read_edition
from game.content.mansions import GATEHOUSE
from game.edition import OURS, edition, in_edition
from game.paths import ASSETS
from game.storage.folders import HOME_VARIABLE, home_folder
from tests.support.editions import EXAMPLE, write_edition, write_picture

EVERY_GAME = '[leave_out]\ngames = ["tour", "case", "night", "midnight"]'


def test_only_the_name_is_needed(tmp_path):
    assert open_edition(write_edition(tmp_path, "", "Crème & Co.")) == replace(
        OURS,
        name="Crème & Co.",
        command="creme-and-co",
        app_id="local.cremeandco.game",
        developer="The Crème & Co. developers",
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('hompage = "x"', "Line 2: “hompage” is not a key; the nearest is homepage"),
        ('Name = "Twice"', "Name was given already"),
        ("version = 1.10", "version needs quotes"),
        ('version = "spring"', "is not a version such as"),
        ('app_id = "school"', "reverse DNS"),
        ('homepage = "example.org"', "not a web address"),
        ('command = "con"', "not a program’s name"),
        ("icon = true", 'icon needs a path in quotes ("), not true'),
        ('icon = "quiz.csv"', "needs a picture"),
        ('icon = "wide.png"', "must be a square PNG, at least 256 pixels wide, and this is 300x100"),
        ('logo = "broken.png"', "broken.png: it is damaged"),
        ('logo = "art\\new.png"', "write / between folders"),
        ('packs = ["Quiz.cvs"]', "the nearest is quiz.csv"),
        ('packs = "faulty.csv"', "faulty.csv: Row 3: it has no answer"),
        ('packs = "pictured.csv"', "Head that column as the manual does"),
        ("pack_share = 0", "from 1 to 100"),
        ('names = "quiz.csv"', "quiz.csv: Line 1"),
        ('host = "Joe"', "belongs in a file of names"),
        ('mansion = "."', "or a folder of .tmx maps"),
        ('portraits = "."', "broken.png, which is named for nobody"),
        ('[portraits]\nhots = "wide.png"', "Line 3: “hots” is not a key of [portraits]; the nearest is host"),
        ('[portraits]\nhost = "wide.png"', "at least 128 pixels each way"),
        ('[portraits]\nwren-smug = "square.png"', "there is no plain portrait"),
        ("voice = false", "belongs under [leave_out]"),
        ('leave_out = ["night"]', "must be a heading"),
        ('[leave_out]\nicon = "wide.png"', "belongs at the top of the file"),
        ('[leave_out]\nvoice = "yes"', "needs true or false"),
        ('[leave_out]\ngames = ["nigth"]', "the nearest is night"),
        ("[leave_out]\nlanguages = [1]", "needs a list in quotes"),
        ('[leave_out]\nlanguages = ["en", "de", "es", "fr"]', "leaves no language"),
        (EVERY_GAME, "leaves no games"),
        ('[leave_out]\npuzzlers = "all"\ngames = "night"', "these deal them: tour, midnight, parlour"),
        ("version = “1.0”", "straight quotes"),
    ],
)
def test_a_mistake_is_told_with_its_cause(tmp_path, text, cause):
    write_picture(tmp_path / "wide.png", (300, 100))
    write_picture(tmp_path / "square.png")
    (tmp_path / "broken.png").write_bytes(b"Not a picture")
    (tmp_path / "faulty.csv").write_text("Question,Answer\nWho barks?,a dog\nWho mews?,\n")
    (tmp_path / "pictured.csv").write_text("Question,Answer,Photograph\nWho is this?,Joe,square.png\n")
    with pytest.raises(EditionError, match=re.escape(cause)):
        open_edition(write_edition(tmp_path, text))
    assert edition() is OURS


@pytest.mark.parametrize(
    ("name", "cause"),
    [("", "needs a name"), (" ", "is blank"), ("?!", "a letter"), ("x" * 49, "room for 48")],
)
def test_a_name_must_be_fit_to_show(tmp_path, name, cause):
    with pytest.raises(EditionError, match=cause):
        read_edition(write_edition(tmp_path, "", name))


@pytest.mark.slow
def test_what_the_mansion_does_not_suit_is_left_out_unless_it_is_all_there_is(tmp_path):
    for floor in shutil.copytree(GATEHOUSE, tmp_path / "shed").iterdir():
        floor.write_bytes(re.sub(rb'<property name="clue"[^>]*>', b"", floor.read_bytes()))
    opened = open_edition(write_edition(tmp_path, 'mansion = "shed"'))
    assert opened.left_out.games == ("case", "night", "chronicle")
    with pytest.raises(EditionError, match=r"suits none of the games that are left.*clue rooms"):
        open_edition(write_edition(tmp_path, 'mansion = "shed"\n[leave_out]\ngames = ["tour", "midnight"]'))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_it_is_read_as_notepad_saves_it(tmp_path, encoding):
    (tmp_path / "art").mkdir()
    icon = write_picture(tmp_path / "art" / "icon.png")
    text = "Name = \"Le Château de l’école\"\r\nApp-ID = 'org.example.a'\r\nicon = 'art\\icon.png'\r\n"
    (file := tmp_path / "school.toml.txt").write_bytes(text.encode(encoding))
    read = read_edition(file)
    assert (read.name, read.app_id, read.icon) == ("Le Château de l’école", "org.example.a", icon)
    assert is_edition_file(file)


def test_other_toml_is_not_taken_for_an_edition():
    assert not any(map(is_edition_file, [ASSETS / "names.toml", ASSETS / "puzzlers" / "riddle-child.toml"]))


def test_every_name_gets_a_folder_of_its_own_and_ours_keeps_its(monkeypatch):
    names = [
        "Тайны",
        "Усадьба",
        "幽霊屋敷",
        "Mansion Nights!",
        "Mansion Nights 夜",
        "X",
        "Con",
        "../a/b",
        '"Q"',
    ]
    commands = [command_for(name) for name in [*names, OURS.name]]
    assert len(set(commands)) == len(commands)
    assert all(re.fullmatch("[a-z0-9][a-z0-9-]+", command) for command in commands)
    monkeypatch.delenv(HOME_VARIABLE)
    monkeypatch.setattr("sys.platform", "linux")
    with in_edition(replace(OURS, command="hollow-hall")):
        assert home_folder().name == "hollow-hall"
    assert home_folder().name == commands[-1] == "mansion-nights"


@pytest.mark.parametrize("name", ["Test Night", ""])
def test_mistakes_in_the_file_and_in_what_it_names_are_told_together(tmp_path, capsys, name):
    (tmp_path / "faulty.csv").write_text("Question,Answer\nWho barks?,a dog\nWho mews?,\n")
    write_picture(tmp_path / "smug.png")
    text = 'packs = "faulty.csv"\n[portraits]\nwren = "lost.png"\nwren-smug = "smug.png"'
    assert main(["check", str(write_edition(tmp_path, text, name))]) == 1
    said = capsys.readouterr().err
    assert "wren names “lost.png”" in said
    assert "faulty.csv: Row 3: it has no answer" in said
    assert ("it needs a name" in said) == (not name)
    assert "no plain portrait" not in said


@pytest.mark.parametrize(("games", "offered"), [("night", True), ("chronicle", False), ("midnight", False)])
def test_simulate_offers_chapters_only_with_the_chronicle(tmp_path, capsys, games, offered):
    file = write_edition(tmp_path, f'[leave_out]\ngames = "{games}"')
    with pytest.raises(SystemExit):
        main(["simulate", "--help", "--edition", str(file)])
    assert ("--chapter" in capsys.readouterr().out) == offered


@pytest.mark.parametrize("word", ["--version", "--help"])
def test_the_command_line_goes_by_the_editions_name(tmp_path, capsys, word):
    with pytest.raises(SystemExit):
        main([word, "--edition", str(write_edition(tmp_path, "", '100% "A/B" & Тайны'))])
    said = capsys.readouterr().out
    assert '100% "A/B" & Тайны' in said
    assert "nights" not in said.lower()


def test_a_game_that_is_left_out_cannot_be_asked_for(tmp_path, capsys):
    file = write_edition(tmp_path, '[leave_out]\ngames = ["night"]')
    with pytest.raises(SystemExit):
        main(["--edition", str(file), "--self-test", "--game", "night"])
    assert "invalid choice: 'night'" in capsys.readouterr().err


@pytest.mark.slow
def test_check_says_what_the_example_comes_to(capsys):
    assert main(["check", str(EXAMPLE), "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["mansion"], report["games"]) == ("The Gatehouse", ["tour", "case", "midnight", "parlour"])
    assert report["own_puzzlers"] == {"child": 4, "family": 4, "expert": 2}
    assert ("cryptic" in report["kinds"], "es" in report["languages"]) == (False, False)
