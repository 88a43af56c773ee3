"""What a Linux desktop and a software centre are told."""

import subprocess
import sys
from configparser import ConfigParser
from dataclasses import replace
from xml.etree import ElementTree

import pygame
import pytest

from game.edition import OURS, LeftOut, in_edition
from game.table.games import GAMES
from tests.support.programs import require
from tools.package.desktop import screenshot_addresses, write_desktop_files
from tools.package.errors import PackagingError
from tools.package.options import from_environment
from tools.package.places import ROOT

LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
THEIRS = replace(
    OURS,
    name='Tom & Zoë\'s <100%> "Hall"\\',
    command="hall",
    version="2.0rc1",
    app_id="org.example.hall",
    developer="Elm School",
    homepage="https://example.org/?a&b",
)


def written(share, chosen):
    with in_edition(chosen):
        write_desktop_files(share, sides=[48])
    entry = ConfigParser(interpolation=None)
    entry.read(share / f"applications/{chosen.app_id}.desktop", "utf-8")
    return entry["Desktop Entry"], ElementTree.parse(share / f"metainfo/{chosen.app_id}.metainfo.xml")


@pytest.mark.parametrize(
    "chosen", [replace(OURS, homepage="https://example.org"), THEIRS], ids=["ours", "theirs"]
)
def test_the_files_are_named_by_the_id_and_pass_their_validators(tmp_path, chosen):
    require("appstreamcli", "desktop-file-validate")
    entry, about = written(tmp_path, chosen)
    subprocess.run(["appstreamcli", "validate", "--no-net", *tmp_path.glob("metainfo/*")], check=True)
    subprocess.run(
        ["desktop-file-validate", tmp_path / "applications" / about.findtext("launchable")], check=True
    )
    assert pygame.image.load(tmp_path / f"icons/hicolor/48x48/apps/{entry['Icon']}.png").size == (48, 48)
    assert (entry["Icon"], entry["Exec"], entry["StartupWMClass"]) == (chosen.app_id, *[chosen.command] * 2)
    told = [about.findtext(tag) for tag in ("id", "name", "url", "developer/name")]
    assert told == [chosen.app_id, chosen.name, chosen.homepage, chosen.developer]
    assert len(about.findall("screenshots/screenshot/image")) == 2


def test_the_summary_is_in_every_language(tmp_path):
    entry, about = written(tmp_path, OURS)
    summaries = {one.get(LANGUAGE): one.text for one in about.iter("summary")}
    assert summaries.keys() == {None, "de", "es", "fr"}
    assert entry["Comment[de]"] == summaries["de"] != entry["Comment"]
    assert about.find("screenshots") is None


def test_an_edition_tells_of_nothing_that_it_leaves_out_and_not_of_us(tmp_path):
    written(tmp_path, replace(THEIRS, left_out=LeftOut(games=("tour",), languages=("de",))))
    text = "".join(file.read_text("utf-8") for file in tmp_path.glob("*/org.*"))
    assert all(word in text for word in (GAMES["case"].blurb, "[fr]", 'version="2.0~rc1"'))
    assert [
        word for word in (GAMES["tour"].blurb, "[de]", '"de"', OURS.name, OURS.command) if word in text
    ] == []


def test_an_icon_with_a_palette_is_scaled_too(tmp_path):
    (icon := pygame.Surface((300, 300), depth=8)).fill("red")
    pygame.image.save(icon, tmp_path / "icon.png")
    written(tmp_path, replace(THEIRS, icon=tmp_path / "icon.png"))
    assert pygame.image.load(next(tmp_path.glob("icons/**/*.png"))).get_at((9, 9)).r > 250


@pytest.mark.parametrize(
    ("homepage", "given", "folder"),
    [
        ("https://example.org", None, "https://example.org/screenshots"),
        ("https://example.org/hall/?a#b", None, "https://example.org/hall/screenshots"),
        ("https://example.org/games/hall.html", None, "https://example.org/games/screenshots"),
        ("https://example.org", "https://example.net/pictures/", "https://example.net/pictures"),
    ],
)
def test_screenshots_lie_at_the_homepage_unless_another_place_is_given(homepage, given, folder):
    with in_edition(replace(THEIRS, homepage=homepage)):
        assert screenshot_addresses(given)["title"] == f"{folder}/org.example.hall-title.png"


def test_the_wheels_files_are_written_with_nothing_installed(tmp_path):
    script = "import sys, pathlib, tools.package.options, tools.package.desktop as desktop; "
    script += "desktop.write_desktop_files(pathlib.Path(sys.argv[1]), sides=[512])"
    subprocess.run([sys.executable, "-S", "-c", script, tmp_path], cwd=ROOT, check=True)
    assert {file.suffix for file in tmp_path.rglob(f"{OURS.app_id}.*")} == {".desktop", ".xml", ".png"}


def test_a_bad_id_for_the_wheel_is_refused_by_its_variables_name():
    with pytest.raises(PackagingError, match="MANSION_NIGHTS_APP_ID: 'nights' is not"):
        from_environment({"MANSION_NIGHTS_APP_ID": "nights"})
