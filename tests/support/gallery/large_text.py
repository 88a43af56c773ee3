"""What cannot be read from a distance: each scene's faults at the largest text, and how it looks from afar.

`python -m tests.support.gallery.large_text PATTERN [DIR [PERCENT]]`
lists the faults of each scene whose name matches the regular expression. Given a folder, it also saves
contact sheets there, on which each scene is 640x360.
"""

import os
import re
import sys
from pathlib import Path

import pygame

from game.ui.render.layer import paint
from game.ui.system.window import SMALLEST
from tests.support.gallery.scenes import SCENES, stage
from tests.support.ui.driver import open_driver
from tests.support.ui.layout import HD, Look, every_fault
from tests.support.ui.targets import target_faults

WIDTH, HEIGHT = 640, 360
ACROSS, DOWN = 2, 2


def inspect(name, percent):
    """Its faults in each way that the layout tests look at it, and a shrunk picture of each page."""
    with open_driver() as driver:
        stage(driver, name)
        looks = Look(HD, percent), Look(HD, percent, high_contrast=True), Look(SMALLEST, percent)
        pages = [look.at_every_page(driver.screen) for look in looks]
        proofs = [proof for each in pages for proof in each]
        faults = {fault.partition(": ")[2]: fault for proof in proofs[::-1] for fault in every_fault(proof)}
        targets = {fault: None for proof in pages[0] for fault in target_faults(proof)}
        return [*faults.values(), *targets], [shrunk(proof) for proof in pages[0]]


def shrunk(proof):
    paint(picture := pygame.Surface(proof.size), proof.layers)
    return pygame.transform.smoothscale(picture, (WIDTH, HEIGHT))


def save_sheets(pictures, folder):
    folder.mkdir(parents=True, exist_ok=True)
    names, each = list(pictures), ACROSS * DOWN
    for number, first in enumerate(range(0, len(names), each), 1):
        shown = names[first : first + each]
        sheet = pygame.Surface((ACROSS * WIDTH, -(-len(shown) // ACROSS) * HEIGHT))
        for place, name in enumerate(shown):
            sheet.blit(pictures[name], (place % ACROSS * WIDTH, place // ACROSS * HEIGHT))
        pygame.image.save(sheet, path := folder / f"sheet-{number}.png")
        print(f"{path}: {' '.join(shown)}")


def sweep(pattern, folder, inspect):
    """True if a scene has a fault, or none has such a name."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    names, pictures, failing = list(filter(re.compile(pattern).search, SCENES)), {}, 0
    for name in names:
        faults, pages = inspect(name)
        pictures |= {f"{name}/{n}" if n > 1 else name: page for n, page in enumerate(pages, 1)}
        failing += bool(faults)
        if faults:
            print(name, *(fault[:150] for fault in faults), sep="\n    ", flush=True)
    if folder:
        save_sheets(pictures, Path(folder))
    print(f"{failing} of {len(names)} scenes have faults.")
    return bool(failing or not names)


def main(pattern, folder=None, percent=200):
    return sweep(pattern, folder, lambda name: inspect(name, int(percent)))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
