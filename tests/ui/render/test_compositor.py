from functools import cache
from itertools import product
from unittest.mock import patch

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ui.render.compositor import MOST_PATCHES, Compositor
from game.ui.render.layer import Layer, Tiling

SIZE = (48, 36)


def picture(size, colour):
    surface = pygame.Surface(size, pygame.SRCALPHA if len(colour) == 4 else 0, 32)
    surface.fill(colour)
    return surface


PICTURES = [
    picture(SIZE, (10, 60, 110)),
    picture((20, 14), (250, 0, 0)),
    picture((9, 30), (0, 250, 0)),
    picture((16, 16), (250, 250, 0, 120)),
    picture((30, 8), (0, 250, 250, 255)),
    picture((1, 1), (250, 250, 250)),
]
FRAMED = picture((26, 22), (200, 0, 200, 70))
for spot in product(range(3, 23), range(3, 19)):
    FRAMED.set_at(spot, (10 * spot[0], 10 * spot[1], 200, 255))
places = st.sampled_from([-6, 0, 5, 14, 30, 60])
alphas = st.sampled_from([255, 255, 90])
repeats = st.sampled_from([None, None, None, Tiling((13, 5)), Tiling((41, 33))])
larger = st.sampled_from([(26, 22), (27, 50), (70, 31)])
whole_layers = (
    st.builds(Layer, st.sampled_from(PICTURES), places, places, alphas, repeats)
    | st.builds(Layer, st.just(FRAMED), places, places, alphas, rim=st.just(3))
    | st.builds(
        Layer, st.just(FRAMED), places, places, alphas, larger.map(lambda size: Tiling(size, 3)), st.just(3)
    )
    | st.builds(
        Layer, st.just(FRAMED), places, places, alphas, st.builds(Tiling, larger, st.just(4), st.just(True))
    )
)
layers = whole_layers | whole_layers.map(lambda layer: layer.within(pygame.Rect(7, 4, 25, 21)) or layer)
# Frames drawn from one small pool keep, repeat and reorder their layers, as real ones do.
films = st.lists(layers, min_size=1, max_size=6).flatmap(
    lambda pool: st.lists(st.lists(st.sampled_from(pool), max_size=7), min_size=2, max_size=6)
)


@cache
def tiled(source, tiling):
    """Pixel by pixel."""
    size, corner, hollow = tiling
    whole = pygame.Surface(size, source.get_flags(), 32)

    def taken_from(at, side, length):
        if corner <= at < length - corner:
            return corner + (at - corner) % (side - 2 * corner)
        return at if at < corner else at - length + side

    for pixel in product(*map(range, size)):
        if not (hollow and whole.get_rect().inflate(-2 * corner, -2 * corner).collidepoint(pixel)):
            whole.set_at(pixel, source.get_at(tuple(map(taken_from, pixel, source.size, size))))
    return whole


def repainted(frame):
    target = picture(SIZE, (0, 0, 0))
    for layer in frame:
        faded = (tiled(layer.picture, layer.tiling) if layer.tiling else layer.picture).copy()
        target.set_clip(layer.clip)
        if layer.alpha < 255:
            faded.set_alpha(layer.alpha)
        target.blit(faded, (layer.x, layer.y))
    return pixels(target)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.fixture(autouse=True, scope="module")
def _narrow_bands():
    with patch.multiple("game.ui.render.compositor", ROWS_AT_ONCE=11, WORTH_PARTING=4):
        yield


@pytest.mark.parametrize("flags", [0, pygame.SRCALPHA], ids=["alike", "unlike"])
@pytest.mark.parametrize("size", [(40, 30), (90, 70)])
def test_a_stretched_layer_is_true_to_within_a_pixel_of_its_own(flags, size):
    ramp, target = pygame.Surface((60, 50), 0, 32), pygame.Surface(SIZE, flags, 32)
    for x, y in product(range(60), range(50)):
        ramp.set_at((x, y), (x, y, 255))
    layer = Layer(ramp, -3, 2, stretch=size).within(pygame.Rect(4, 0, 30, 31))
    Compositor().show(target, [layer])
    for pixel in product(*map(range, SIZE)):
        expected = layer.colour_at(pixel) if layer.rect.collidepoint(pixel) else (0, 0, 0)
        assert target.get_at(pixel)[:3] == pytest.approx(expected[:3], abs=1)


@pytest.mark.parametrize("hollow", [False, True])
def test_a_tiled_layer_knows_its_colour_at_each_pixel(hollow):
    layer = Layer(FRAMED, 5, -3, tiling=Tiling((70, 31), 3, hollow))
    whole = tiled(FRAMED, layer.tiling)
    assert all(
        layer.colour_at((x + 5, y - 3)) == whole.get_at((x, y)) for x, y in product(range(70), range(31))
    )


@pytest.mark.slow
@settings(max_examples=400)
@given(films)
def test_every_frame_equals_a_full_repaint_though_only_its_repainted_parts_are_sent(film):
    compositor, target, screen = (
        Compositor(),
        picture(SIZE, (99, 99, 99)),
        picture(SIZE, (1, 2, 3)),
    )
    for frame in film:
        for part in compositor.show(target, frame):
            assert target.get_rect().contains(part)
            screen.blit(target, part, part)
        assert pixels(target) == pixels(screen) == repainted(frame)


def test_a_frame_with_very_many_changes_equals_a_full_repaint():
    compositor, target = Compositor(), picture(SIZE, (0, 0, 0))
    specks = [Layer(PICTURES[-1], x, y) for x in range(0, SIZE[0], 2) for y in range(0, SIZE[1], 2)]
    assert len(specks) > MOST_PATCHES
    for frame in ([], specks, []):
        compositor.show(target, frame)
        assert pixels(target) == repainted(frame)


def test_only_what_changed_is_repainted_until_the_last_frame_is_forgotten():
    compositor, target = Compositor(), picture(SIZE, (0, 0, 0))
    before, after = [Layer(PICTURES[0], 0, 0)], [Layer(PICTURES[0], 0, 0), Layer(PICTURES[1], 0, 0)]
    compositor.show(target, before)
    target.set_at((40, 30), "white")
    assert [compositor.show(target, frame) for frame in (before, after)] == [[], [after[1].rect]]
    assert target.get_at((40, 30)) == pygame.Color("white")
    compositor.forget()
    compositor.show(target, after)
    assert pixels(target) == repainted(after)
