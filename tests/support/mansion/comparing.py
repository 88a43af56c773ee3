"""Compares the game's picture of a map with the one that Tiled exports."""

from pathlib import Path

import pygame

from game.mansion.loading import load_map
from game.mansion.render.painting import save_picture
from tests.support.mansion.editing import run_tiled

CASES = Path(__file__).parents[2] / "mansion" / "cases"


def ours(file):
    save_picture(load_map(file), file.with_name("ours.png"))
    return pygame.image.load(file.with_name("ours.png"))


def tileds(file):
    run_tiled("tmxrasterizer", file, file.with_name("tiled.png"))
    return pygame.image.load(file.with_name("tiled.png"))


def unlike(one, other, tolerance=3):
    """How many pixels differ, seen over black or over white."""
    assert one.size == other.size
    alike = pygame.Mask(one.size, fill=True)
    for ground in ("black", "white"):
        seen = [pygame.Surface(one.size, depth=32) for _ in range(2)]
        for surface, picture in zip(seen, (one, other), strict=True):
            surface.fill(ground)
            surface.blit(picture)
        close = pygame.mask.from_threshold(seen[0], ground, [tolerance + 1] * 3, seen[1])
        alike = alike.overlap_mask(close, (0, 0))
    return one.width * one.height - alike.count()


def unlike_tiled(file, tolerance=3):
    return unlike(ours(file), tileds(file), tolerance)


def tiny_map(folder, body, attributes="", name="tiny.tmx"):
    """Four tiles by four, of 16 pixels unless the attributes say otherwise."""
    size = "" if "tilewidth" in attributes else 'tilewidth="16" tileheight="16"'
    text = f'<map orientation="orthogonal" width="4" height="4" {size} {attributes}>{body}</map>'
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def sheet(attributes='tilewidth="16" tileheight="16"', inside="", image='source="t.png"'):
    return f'<tileset firstgid="1" name="t" {attributes}>{inside}<image {image}/></tileset>'


def layer(attributes="", gids="1,2,3,4,4,3,2,1,0,1,0,2,3,0,4,0"):
    return f'<layer name="L" width="4" height="4" {attributes}><data encoding="csv">{gids}</data></layer>'


def objects(*placed, attributes=""):
    return f"<objectgroup {attributes}>{''.join(placed)}</objectgroup>"
