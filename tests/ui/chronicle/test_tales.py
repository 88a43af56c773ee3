"""The Chronicle's story holds for any culprit, any names and either ending, and can be staged."""

import re
from itertools import product

import pygame
import pytest
from msgspec.structs import replace

from game.engine.midnight.chapters import chapter_numbered
from game.engine.mystery.premise import Difficulty, Premise, Prop, Solution, Staff
from game.paths import ASSETS
from game.storage.cast import load_cast
from game.table.mystery_words.confessions import CONFESSIONS
from game.table.mystery_words.naming import common_noun
from game.table.names import Names
from game.ui.chronicle.context import ChapterWords
from game.ui.chronicle.story.scenes import passage, scene
from game.ui.chronicle.story.tale import Keepsake, Part
from game.ui.chronicle.story.tales import TALES
from game.ui.host.clips import length_of
from game.ui.host.figure import HostPose
from game.ui.midnight.pictures import misdeed_picture
from game.ui.staging.cutscene import Cutscene
from tests.support.gallery.crowds import CROWD
from tests.support.gallery.cutscenes import hurry_to
from tests.support.ui.tables import BOARD

CAST = load_cast(ASSETS / "names.toml")
NAMES = Names(CAST, BOARD, CROWD)
NUMBERS = range(1, len(TALES) + 1)


def test_each_of_twelve_chapters_has_its_own_title_deed_keepsake_and_endings():
    for own in ("title", "so_far", "misdeed", "keepsake", "twist", "won", "lost"):
        assert len({getattr(tale, own) for tale in TALES}) == 12, own
    assert all(tale.won.beats[0] != tale.lost.beats[0] for tale in TALES)


def test_the_keepsake_is_found_won_or_lost_and_never_shown_before_its_chapter():
    found = set()
    for tale in TALES:
        found.add(tale.keepsake)
        assert {beat.sight for beat in tale.beats() if isinstance(beat.sight, Keepsake)} <= found
        for part in (Part.WON, Part.LOST):
            assert tale.keepsake in [beat.sight for one in tale.passages(part) for beat in one.beats]


def test_no_deed_points_to_a_suspect_a_room_or_an_object():
    things = [*map(common_noun, (*Staff, *Prop)), *map(BOARD.name, BOARD.rooms)]
    deeds = " ".join(f"{tale.telling} {tale.puzzle} {tale.challenge}" for tale in TALES)
    assert [thing for thing in things if re.search(rf"(?i)\b{thing}s?\b", deeds)] == []


def test_any_of_the_staff_can_confess_to_any_chapters_deed_in_words_of_its_own():
    room, heard = BOARD.rooms[0], set()
    for number, staff in product(NUMBERS, Staff):
        premise = Premise(
            Difficulty.EASY, TALES[number - 1].misdeed, (staff,), (room,), (Prop.TEAPOT,), (0,), ()
        )
        words = ChapterWords(chapter_numbered(number), premise, NAMES)
        assert words.confession(Solution(staff, room, Prop.TEAPOT)).endswith(words.motive(staff))
        heard.add(words.motive(staff))
    assert len(heard) == 12 * len(Staff)
    assert heard.isdisjoint(motive for motives in CONFESSIONS.values() for motive in motives.values())


def test_it_goes_by_the_familys_name_for_the_host_and_names_no_guest():
    names = Names(replace(CAST, host="Aunt Flo"), BOARD, CROWD)
    words = " ".join(line for number, part in product(NUMBERS, Part) for line in passage(number, part, names))
    assert "Aunt Flo pats a waistcoat pocket" in words
    assert "Aunt Flo: “Ready.”" in words
    unwanted = ("{", CAST.host, *(guest.name for guest in CAST.guests.values()))
    assert [name for name in unwanted if name in words] == []


def test_every_beat_is_short_enough_for_a_subtitle():
    lines = [line for tale in TALES for line in (tale.so_far, *(beat.words for beat in tale.beats()))]
    assert [line for line in lines if len(line) > 125] == []


def test_the_host_does_not_say_goodbye_until_the_end():
    said = [beat.words for tale in TALES for beat in tale.beats() if isinstance(beat.speaker, HostPose)]
    assert [words for words in said if "goodbye" in words.lower()] == [said[-3], said[-1]]


def test_every_picture_is_there_and_every_line_of_the_hosts_outlasts_its_clip():
    shots = [shot for number, part in product(NUMBERS, Part) for shot in scene(number, part, NAMES)]
    pictures = {shot.backdrop for shot in shots}
    for tale in TALES:
        pictures |= {tale.keepsake.picture, misdeed_picture(tale.misdeed)}
        pictures |= {beat.sight for beat in tale.beats() if type(beat.sight) is str}
    assert [name for name in pictures if not (ASSETS / "pictures" / name).is_file()] == []
    his = [line for shot in shots for line in shot.lines if line.speaker == CAST.host]
    assert len(his) > 70
    assert all(0 < length_of(line.recorded, "en") < line.seconds for line in his)


@pytest.mark.slow
def test_the_last_scene_plays_to_its_end_and_one_press_skips_it(driver):
    shots, ended = scene(12, Part.LOST, NAMES), []
    driver.ui.screens.show(Cutscene(driver.ui, lambda: shots, CROWD, lambda: ended.append("played")))
    hurry_to(driver, shots[-1].name)
    assert (driver.screen.line.text, ended) == ("And you do.", [])
    driver.screen.tick(shots[-1].seconds)
    driver.ui.screens.show(Cutscene(driver.ui, lambda: shots, CROWD, lambda: ended.append("skipped")))
    driver.wait(0.4)
    driver.strike(pygame.K_SPACE)
    assert ended == ["played", "skipped"]
