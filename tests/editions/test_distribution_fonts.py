import os
import shutil
import sys

import pytest

from game.ui.text.fonts import FONTS_VARIABLE, FontError, file_of
from game.ui.text.theme import Face

look_for = file_of.__wrapped__


@pytest.fixture
def copies(tmp_path, monkeypatch):
    """As a distribution might lay them out, with the packages gone."""
    made = {}
    for face in Face:
        package, name = face.value
        (folder := tmp_path / "fonts" / package).mkdir(parents=True, exist_ok=True)
        made[face] = shutil.copyfile(file_of(face), folder / name.replace("SerifPro", "Serif4"))
    for face in Face:
        monkeypatch.setitem(sys.modules, face.value[0], None)
    return made


def test_the_variable_names_their_folders(copies, tmp_path, monkeypatch):
    monkeypatch.setenv(FONTS_VARIABLE, f"{tmp_path / 'gone'}{os.pathsep}{tmp_path / 'fonts'}")
    assert {face: look_for(face) for face in Face} == copies
    copies[Face.HAND].unlink()
    with pytest.raises(FontError, match=rf"Kalam-Regular\.ttf is not in .*{FONTS_VARIABLE}"):
        look_for(Face.HAND)


def test_a_folder_beside_the_assets_needs_no_variable(copies, tmp_path, monkeypatch):
    monkeypatch.setattr("game.ui.text.fonts.data_folder", lambda: tmp_path)
    assert {face: look_for(face) for face in Face} == copies
