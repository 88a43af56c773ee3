"""What a player of an edition sees. MANSION_NIGHTS_GAMES=1000 looks at the whole gallery."""

import gettext
import re
from dataclasses import replace
from functools import cache

import pygame
import pytest
from openpyxl import load_workbook

from game.commands.edition_check import open_edition
from game.commands.language import familys_language
from game.edition import OURS, LeftOut, in_edition
from game.engine.puzzler import Level
from game.i18n.messages import LOCALES, in_language, languages
from game.puzzlers.sheets import write_template
from game.storage.cast import bundled_cast, load_cast
from game.storage.error_log import write_error_log
from game.storage.save_format import Trouble
from game.table.names import Names
from game.ui.host.figure import HostPose
from game.ui.menus.dialogs import ROOM
from game.ui.menus.preferences import EVERY_KIND, level_choices
from game.ui.render import pictures
from game.ui.render.logo import HEIGHT, WIDTH, lettered_logo
from game.ui.render.portraits import MOODS, POSES, rework_of
from game.ui.sleuthing.note_pad import note_pad
from game.ui.widgets.expressions import Expression
from tests.support.editions import EXAMPLE, playing, shown_as, write_edition, write_picture
from tests.support.gallery.scenes import SCENES, stage
from tests.support.long_run import LONG_RUN
from tests.support.ui.driver import open_driver
from tests.support.ui.tables import Night
from tools.voice.script import script

pytestmark = pytest.mark.slow
OUR_NAME = re.compile(r"mansion\W?nights", re.IGNORECASE)
A_FEW = ("title", "saved-games-none", "case-note-pad")


@cache
def example():
    return open_edition(EXAMPLE)


def keys(driver):
    return {control.key for control in driver.screen.controls}


@pytest.mark.parametrize("scene", SCENES if LONG_RUN else A_FEW)
def test_our_name_is_on_no_screen_of_the_gallery(scene, monkeypatch):
    """The gallery is staged in our mansion and with every game, so the example is lent those."""
    read, real = [], pictures._read
    monkeypatch.setattr(pictures, "_read", lambda path: read.append(path.name) or real(path))
    lent = replace(example(), mansion=None, packs=(), left_out=LeftOut())
    with shown_as(lent), open_driver() as driver:
        stage(driver, scene)
        assert not OUR_NAME.search(f"{driver.app.window.title}\n{driver.text}")
    assert "icon.png" in read
    assert not [name for name in read if name.startswith("logo")]


def test_our_name_is_in_no_message_of_any_language():
    files = list(LOCALES.glob("*/LC_MESSAGES/*.mo"))
    assert files
    for file in files:
        with file.open("rb") as stream:
            messages = gettext.GNUTranslations(stream)._catalog
        assert not [pair for pair in messages.items() if pair[0] and OUR_NAME.search(str(pair))]


def test_the_hosts_clips_name_nobody():
    assert not [line for line in script() if re.search("Stauf|Boddy|Mansion Nights", line.words)]


def test_its_name_is_on_all_that_the_game_writes(tmp_path):
    with in_edition(replace(OURS, name="A <b> & {c}")):
        assert write_error_log(tmp_path, ValueError()).read_text().startswith("A <b> & {c} ")
        state = Night(3).state
        assert "A &lt;b&gt; &amp; {c}" in note_pad(Names(bundled_cast(), state.board, state.seats))
        write_template(tmp_path / "pack.xlsx")
        assert load_workbook(tmp_path / "pack.xlsx").properties.creator == "A <b> & {c}"
        for code in languages():
            with in_language(code):
                assert "A <b> & {c}" in Trouble.NEWER.sentence


def test_the_example_offers_only_what_it_has():
    with playing(example()) as driver:
        assert driver.app.window.title == "Hollow Hall"
        assert keys(driver) >= {"tour", "case", "midnight", "parlour"}
        assert keys(driver).isdisjoint({"night", "chronicle"})
        assert "The Chalk Case" in driver.text
        driver.click("how-to-play", "next")
        assert "Long Night" not in driver.text
        driver.click("done", "settings")
        assert "host_volume" not in keys(driver)
        assert not driver.ui.host_voice.audible
        driver.click("done", "tour", "options", "kinds")
        assert ("special" in keys(driver), "cryptic" in keys(driver)) == (True, False)
        assert [one.title for one in driver.ui.user_content.mansions.all] == ["The Gatehouse"]
        # A family that starts a names file of its own must not get ours back.
        assert load_cast(driver.ui.user_content.names.start_one()) == bundled_cast()
        assert driver.ui.cast.host == "Professor Hoot"


def test_the_panel_of_kinds_stays_clear_of_the_edges_with_an_editions_kind_and_all_of_ours(tmp_path):
    with playing(open_edition(write_edition(tmp_path, 'packs = "quiz.csv"'))) as driver:
        driver.click("tour", "options", "kinds")
        assert keys(driver) >= set(EVERY_KIND)
        assert driver.screen.box(driver.app.renderer.canvas).y >= ROOM.y


def test_the_parlour_makes_do_with_an_editions_packs_alone(tmp_path):
    text = 'packs = "quiz.csv"\n[leave_out]\npuzzlers = "all"\ngames = "midnight"'
    with playing(open_edition(write_edition(tmp_path, text))) as driver:
        driver.click("tour", "how-to-play", "chapter-2")
        assert ("Blurting" in driver.text, "Little Ones" in driver.text) == (True, False)
        driver.ui.leave_game()
        driver.wait()
        driver.click("parlour")
        offered = {key for key in keys(driver) if key.startswith(("kind-", "daily-", "written"))}
        assert offered == {"kind-any", "kind-special"}
        assert Level.LITTLE_ONE not in dict(level_choices())
        driver.click("kind-any")
        driver.wait_until_ready()
        assert "plus" in driver.text


def test_an_edition_in_one_language_begins_in_it_and_offers_no_other(home):
    with playing(replace(OURS, left_out=LeftOut(languages=("en", "es", "fr")))) as driver:
        assert familys_language(home) == "de"
        assert not driver.offers("language")


def test_a_save_of_a_game_that_is_now_left_out_is_kept_and_not_offered():
    with open_driver() as driver:
        driver.open(Night(3)).app.ui.leave_game()
        driver.wait()
        assert driver.offers("continue")
        with in_edition(replace(OURS, left_out=LeftOut(games=("night",)))):
            assert not driver.next_evening().offers("continue")
        assert len(driver.ui.home.saves.entries()) == 1


def test_a_portrait_reaches_every_picture_of_its_sitter(tmp_path):
    assert {*MOODS, *POSES} == {one.value for one in (*Expression, *HostPose)}
    red, blue = write_picture(tmp_path / "red.png"), write_picture(tmp_path / "blue.png", colour="blue")
    with playing(replace(OURS, portraits={"wren": red, "wren-smug": blue, "host": blue})):

        def colour(name, down=0.4):
            picture = pictures.load(name)
            return picture.get_at((picture.width // 2, int(picture.height * down)))

        for name in ("cameo.png", "pleased.webp", "portrait.jpg", "token.png"):
            assert colour(f"cast/wren-{name}", 0.25).r > 240 > 15 > colour(f"cast/wren-{name}", 0.25).g
        for name in (
            "cast/wren-smug.webp",
            "cast/stauf-cameo.png",
            "staging/host-beaten.webp",
            "toys/stauf-5.jpg",
        ):
            assert colour(name).b > 240 > 15 > colour(name).g
        ghost = colour("cast/wren-ghost.png")
        assert ghost.b > ghost.r
        assert list(ghost) == pytest.approx(list(colour("cast/wren-ghost.png", 0.6)), abs=3)
        for scene in ("scenes/little-room-half.jpg", "midnight/gathering-half.jpg"):
            assert pygame.mask.from_threshold(pictures.load(scene), "blue", (20, 20, 20)).count() > 5000
        assert rework_of("cast/tarn-cameo.png") is None


@pytest.mark.parametrize(
    "name", ["Q", "W" * 48, "Émile’s Quiz of Jam & Queer Jugs, Vol. 2 (ÅÄÖ)", "a " * 23 + "a"]
)
def test_any_name_is_lettered_within_the_logo(name):
    pygame.font.init()
    ink = lettered_logo(name).get_bounding_rect(200)
    assert pygame.Rect(0, 0, WIDTH, HEIGHT).inflate(-8, -8).contains(ink)
    assert ink.height > HEIGHT / 3
