import shutil
import sys
from pathlib import Path

import pygame
import pytest

from game.ui.text import fonts as system_fonts
from game.ui.text.fonts import file_of
from game.ui.text.runs import runs, undrawable
from game.ui.text.theme import WHITE, Face
from game.ui.text.typesetting import Pen
from tests.support.ui.alphabets import OTHER_SCRIPTS, OUR_SCRIPTS, only_fonts, usual_fonts

look_afresh = system_fonts.installed.__wrapped__


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()


@pytest.mark.parametrize("face", Face)
@pytest.mark.parametrize("name", [*OUR_SCRIPTS.values(), "Zoe\u0308", "“Łukasz”…"])
def test_what_our_fonts_cover_is_drawn_in_one_of_them_without_a_search(name, face):
    with only_fonts() as search:
        [run] = runs(name, face)
        assert not undrawable(name)
    assert run.file in map(file_of, Face)
    assert not search.called


@pytest.mark.parametrize("face", Face)
def test_with_no_system_fonts_a_missing_letter_is_named_and_drawn_as_a_box(face):
    with only_fonts():
        assert undrawable("Ada 山😀") == ["山", "😀"]
        assert Pen(face, 30).draw("山", WHITE).picture.get_bounding_rect()


def test_our_handwriting_stands_in_for_devanagari_at_a_pinch():
    with only_fonts():
        assert [run.file for run in runs(OTHER_SCRIPTS["Devanagari"], Face.TEXT)] == [file_of(Face.HAND)]


def test_damaged_and_vanished_fonts_are_passed_over(tmp_path):
    good = usual_fonts()[0]
    (empty := tmp_path / "empty.ttf").touch()
    (short := tmp_path / "short.ttf").write_bytes(good.read_bytes()[:2000])
    with only_fonts(empty, short, tmp_path / "gone.ttf", good):
        assert system_fonts.system_font("דוד", emoji=False) == good


def test_a_font_in_a_folder_of_any_name_is_found_and_used(tmp_path, monkeypatch):
    (folder := tmp_path / "Шрифты é" / "more").mkdir(parents=True)
    copy = Path(shutil.copy(usual_fonts()[0], folder / "字.TTF"))
    monkeypatch.setattr(system_fonts, "font_folders", lambda: [tmp_path / "nowhere", tmp_path])
    with only_fonts(*look_afresh()):
        assert system_fonts.system_font("דוד", emoji=False) == copy


def test_plain_text_fonts_come_first_and_a_font_of_boxes_not_at_all(tmp_path, monkeypatch):
    best_first = [
        "NotoSerifThai-Regular.ttf",
        "segoeui.ttf",
        "segoeuib.ttf",
        "Comic.otf",
        "NotoSerif-Bold.ttf",
    ]
    for name in (*best_first, "LastResort.otf", "fonts.dir"):
        (tmp_path / name).touch()
    monkeypatch.setattr(system_fonts, "font_folders", lambda: [tmp_path])
    assert [file.name for file in look_afresh()] == best_first


@pytest.mark.parametrize(
    ("platform", "folder"),
    [("win32", "D:/Win/Fonts"), ("darwin", "/System/Library/Fonts"), ("linux", "/usr/share/fonts")],
)
def test_each_system_is_searched_where_it_keeps_its_fonts(platform, folder, monkeypatch):
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setenv("WINDIR", "D:/Win")
    monkeypatch.delenv("XDG_DATA_DIRS", raising=False)
    assert Path(folder) in system_fonts.font_folders()
