import struct

import pygame
import pytest

from game.puzzlers.photographs import PhotographError
from game.ui.render.photographs import LONGEST_SIDE, load_photograph
from game.ui.text.theme import PAPER
from tests.support.photographs import CORNERS, photograph


def corners(picture):
    """Which of the saved picture's corners is now in each."""
    found = [picture.get_at((x, y)) for y in (3, picture.height - 4) for x in (3, picture.width - 4)]
    return [min(range(4), key=lambda n: pygame.Vector3(CORNERS[n]).distance_to(one[:3])) for one in found]


@pytest.mark.parametrize(
    ("orientation", "expected"),
    list(enumerate(["0123", "1032", "3210", "2301", "0213", "2031", "3120", "1302", "0123"], 1)),
)
def test_a_photograph_is_turned_as_its_exif_tag_says(tmp_path, orientation, expected):
    picture = load_photograph(photograph(tmp_path / "it.jpg", orientation=orientation))
    assert corners(picture) == list(map(int, expected))
    assert picture.size == ((60, 80) if 5 <= orientation <= 8 else (80, 60))


def test_a_large_photograph_is_reduced_in_its_own_shape(tmp_path):
    assert load_photograph(photograph(tmp_path / "it.bmp", (2 * LONGEST_SIDE, 100))).size == (
        LONGEST_SIDE,
        50,
    )


def test_a_clear_picture_lies_on_paper(tmp_path):
    pygame.image.save(pygame.Surface((8, 8), pygame.SRCALPHA), tmp_path / "it.png")
    assert load_photograph(tmp_path / "it.png").get_at((4, 4))[:3] == PAPER


def test_too_many_pixels_are_refused_from_the_header_alone(tmp_path):
    data = (file := photograph(tmp_path / "it.png")).read_bytes()
    file.write_bytes(data[:16] + struct.pack(">II", 8000, 7000) + data[24:40])
    with pytest.raises(PhotographError, match="over 52 megapixels"):
        load_photograph(file)


@pytest.mark.parametrize("name", ["it.png", "it.jpg", "it.bmp"])
@pytest.mark.parametrize("kept", [0, 3, 11, 20, 45])
def test_a_damaged_photograph_is_refused_by_name(tmp_path, name, kept):
    file = photograph(tmp_path / name)
    file.write_bytes(file.read_bytes()[:kept])
    with pytest.raises(PhotographError, match=f"{name}.*cannot be read"):
        load_photograph(file)
