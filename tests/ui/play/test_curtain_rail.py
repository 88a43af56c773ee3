"""The curtain's rail is one piece, closed or closing."""

import pygame
import pytest

from game.paths import ASSETS
from game.ui.play.curtain import draw_curtains
from game.ui.render.canvas import Canvas
from game.ui.render.layer import paint
from game.ui.render.pictures import covering

SHAPES = [(1280, 720), (1025, 601), (1024, 768), (1400, 600)]


def curtains(size, closed):
    draw_curtains(canvas := Canvas(size), closed)
    paint(picture := pygame.Surface(size), canvas.layers)
    return picture


def pixels(picture):
    return pygame.image.tobytes(picture, "RGB")


@pytest.mark.parametrize("name", ["curtain.jpg", "curtain-half.jpg"])
def test_the_rail_is_lit_alike_on_both_sides_of_the_middle(name):
    picture = pygame.image.load(ASSETS / "pictures" / "scenes" / name)
    unit, middle = picture.height // 1080, picture.width // 2
    for y in (2, 51, 55, 59):
        left, right = (picture.get_at((middle + side * 3, y * unit)) for side in (-1, 1))
        assert tuple(left) == pytest.approx(tuple(right), abs=10)


@pytest.mark.parametrize("size", SHAPES[:3])
def test_the_rail_is_whole_while_the_cloth_closes(driver, size):
    rail = (0, 0, size[0], size[1] // 20)
    assert pixels(curtains(size, 0.5).subsurface(rail)) == pixels(curtains(size, 1).subsurface(rail))


@pytest.mark.parametrize("size", SHAPES)
def test_the_pieces_meet_exactly(driver, size):
    assert pixels(curtains(size, 1)) == pixels(covering("scenes/curtain.jpg", size))
