"""A mansion reads its own folder and the game's tilesets, and nothing else."""

import os
import re
import shutil

import pygame
import pytest

from game.cli import main
from game.mansion.loading import inspect_mansion, load_mansion
from game.mansion.tiled.sources import TILESETS
from game.paths import MAPS
from tests.support.mansion.comparing import CASES
from tests.support.mansion.cottage import add_layer, add_object, hang_picture, refusal, rewrite

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")
USES = {
    "a.png": hang_picture,
    "t.tsx": lambda folder, source: add_layer(folder, f'<tileset firstgid="50" source="{source}"/>'),
    "door.tx": lambda folder, source: add_object(folder, f'<object template="{source}"/>'),
}


@pytest.mark.parametrize("name", USES)
@pytest.mark.parametrize(
    "way", ["../cases/", "..\\cases\\", "{cases}/", "tilesets/../../cases/", "C:\\cases\\"]
)
def test_a_file_outside_the_folder_is_refused(cottage, cases, name, way):
    USES[name](cottage, way.format(cases=cases) + name)
    assert re.fullmatch(f"ground.tmx.*{name} lies outside the mansion's folder.*", refusal(cottage))


def test_the_games_tilesets_lead_to_none_of_its_other_files(cottage):
    rewrite(cottage, "../tilesets/runners.tsx", str(TILESETS / "../attic.tmx"))
    assert "lies outside" in refusal(cottage)


def test_a_tileset_inside_cannot_name_a_picture_outside(cottage, cases):
    (cottage / "t.tsx").write_text((cases / "t.tsx").read_text().replace("t.png", "../cases/t.png"))
    rewrite(cottage, "../tilesets/runners.tsx", "t.tsx")
    assert "its picture ../cases/t.png lies outside" in refusal(cottage)


@posix_only
def test_links_and_pipes_are_not_opened(cottage, cases):
    (cottage / "a.png").symlink_to(cases / "a.png")
    (cottage / "art").symlink_to(cases)
    (cottage / "loop.png").symlink_to("loop.png")
    (cottage / "linked.tmx").symlink_to(CASES / "csv.tmx")
    for name in ("pipe.png", "pipe.tmx", "pipe.json"):
        os.mkfifo(cottage / name)
    for source in ("a.png", "art/t.png", "loop.png", "pipe.png"):
        hang_picture(cottage, source)
    mistakes = refusal(cottage)
    assert (mistakes.count("through a link"), mistakes.count("not an ordinary file")) == (4, 2)


@posix_only
def test_the_folder_itself_and_the_games_tilesets_may_be_linked_to(cottage, tmp_path):
    (cottage / "tilesets").symlink_to(TILESETS)
    rewrite(cottage, "../tilesets", "tilesets")
    (tmp_path / "shortcut").symlink_to(cottage)
    assert load_mansion(tmp_path / "shortcut").files == {
        cottage / "ground.tmx",
        TILESETS / "runners.tsx",
        TILESETS / "runners.png",
    }


@pytest.mark.parametrize(
    "way", ["tilesets/", "..\\..\\game\\maps\\tilesets\\", "D:/Games/tilesets/", f"{TILESETS}/"]
)
def test_any_path_to_tilesets_means_the_games_own(cottage, way):
    before = load_mansion(cottage)
    rewrite(cottage, "../tilesets/", way)
    assert load_mansion(cottage) == before


def test_the_main_floors_load_anywhere_without_their_tilesets(tmp_path, mansion):
    for file in MAPS.glob("*.tmx"):
        shutil.copy(file, tmp_path)
    assert load_mansion(tmp_path) == mansion


def copy_runners(folder):
    folder.mkdir()
    for name in ("runners.tsx", "runners.png"):
        shutil.copy(TILESETS / name, folder)
    return folder


def test_a_mansions_own_tilesets_come_first(cottage):
    own = copy_runners(cottage / "tilesets")
    rewrite(cottage, "../tilesets", "tilesets")
    assert load_mansion(cottage).files == {cottage / "ground.tmx", *own.iterdir()}


@pytest.mark.parametrize("name", ["runners.tsx", "runners.png"])
def test_a_changed_copy_of_the_games_tilesets_outside_is_reported(cottage, name):
    outside = copy_runners(cottage.parent / "tilesets")
    assert outside / name not in load_mansion(cottage).files
    with (outside / name).open("ab") as file:
        file.write(b" ")
    assert f"{name} lies outside the mansion's folder, and differs" in refusal(cottage)


@pytest.mark.parametrize("way", ["{cottage}/", "../cottage/"])
def test_a_path_that_would_not_survive_a_move_is_refused(cottage, way):
    shutil.copy(CASES / "a.png", cottage)
    hang_picture(cottage, way.format(cottage=cottage) + "a.png")
    assert "would break if the mansion moved" in refusal(cottage)


def test_a_hidden_plan_to_trace_may_lie_anywhere(cottage):
    before = load_mansion(cottage)
    add_layer(cottage, '<imagelayer visible="0"><image source="../plan.png"/></imagelayer>')
    assert inspect_mansion(cottage) == before


def test_its_files_are_all_that_a_copy_needs(cottage, cases, tmp_path):
    art = shutil.copytree(cases, cottage / "art")
    (art / "unused.tsx").write_text('<tileset><tile id="0"><image source="tall.png"/></tile></tileset>')
    (art / "vase.tx").write_text(
        '<template><tileset firstgid="1" source="t.tsx"/><object gid="1"/></template>'
    )
    add_layer(cottage, '<tileset firstgid="50" source="art/unused.tsx"/>')
    add_object(cottage, '<object template="art/vase.tx" x="9" y="99"/>')
    hang_picture(cottage, "art/a.png")
    mansion = inspect_mansion(cottage)
    own = {file.relative_to(cottage) for file in mansion.files if file.is_relative_to(cottage)}
    assert {file.name for file in own} == {
        "ground.tmx",
        "unused.tsx",
        "tall.png",
        "vase.tx",
        "t.tsx",
        "t.png",
        "a.png",
    }
    (tmp_path / "copy/art").mkdir(parents=True)
    for file in own:
        shutil.copy(cottage / file, tmp_path / "copy" / file)
    assert inspect_mansion(tmp_path / "copy").board == mansion.board


def picture_of(tmx):
    out = tmx.with_suffix(".png")
    assert main(["check", str(tmx), "--picture", str(out)]) == 0
    return pygame.image.tobytes(pygame.image.load(out), "RGBA")


@pytest.mark.slow
@pytest.mark.parametrize("way", ["../tilesets/", "..\\tilesets\\", "{tilesets}/"])
def test_one_map_is_drawn_with_tilesets_from_beside_its_folder_but_a_mansion_is_refused(cottage, way):
    before = picture_of(cottage / "ground.tmx")
    outside = copy_runners(cottage.parent / "tilesets")
    (outside / "runners.tsx").rename(outside / "ours.tsx")
    rewrite(cottage, "../tilesets/runners.tsx", way.format(tilesets=outside) + "ours.tsx")
    assert picture_of(cottage / "ground.tmx") == before
    assert "lies outside" in refusal(cottage)


def test_one_map_is_drawn_with_the_tileset_that_tiled_shows_and_not_the_games_of_that_name(cottage):
    before = picture_of(cottage / "ground.tmx")
    sheet = copy_runners(cottage.parent / "tilesets") / "runners.png"
    (painted := pygame.image.load(sheet).copy()).fill("magenta")
    pygame.image.save(painted, sheet)
    assert picture_of(cottage / "ground.tmx") != before


@pytest.mark.parametrize("name", USES)
def test_one_map_may_use_pictures_and_templates_from_anywhere(cottage, cases, name):
    USES[name](cottage, f"../cases/{name}")
    assert picture_of(cottage / "ground.tmx")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("../art/lost.tsx", "is missing"),
        ("../cases", "is not an ordinary file"),
        ("//nas.invalid/art/t.tsx", "is on another computer"),
    ],
)
def test_one_map_is_told_why_its_tileset_cannot_be_had(cottage, cases, capsys, source, cause):
    rewrite(cottage, "../tilesets/runners.tsx", source)
    assert main(["check", str(cottage / "ground.tmx"), "--picture", str(cottage / "out.png")]) == 1
    assert f"its tileset {source} {cause}" in capsys.readouterr().err
