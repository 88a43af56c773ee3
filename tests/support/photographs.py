"""Photographs as a phone might save them."""

import io
import struct

import pygame

CORNERS = ((220, 40, 40), (40, 180, 60), (40, 70, 220), (240, 220, 60))
"""Top left, top right, bottom left and bottom right."""


def quartered(size):
    """With a disc in the middle, which shows any stretching."""
    picture, (across, down) = pygame.Surface(size), (side // 2 for side in size)
    for n, colour in enumerate(CORNERS):
        picture.fill(colour, (n % 2 * across, n // 2 * down, across + 1, down + 1))
    pygame.draw.circle(picture, "white", (across, down), min(size) // 4)
    return picture


def photograph(file, size=(80, 60), orientation=None):
    """`orientation` is EXIF's number for how a JPEG is to be turned."""
    pygame.image.save(quartered(size), stream := io.BytesIO(), file.name)
    data = stream.getvalue()
    if orientation:
        exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, orientation, 0, 0)
        data = data[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + data[2:]
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(data)
    return file
