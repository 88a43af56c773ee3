"""What does not fit in another language.

`python -m tests.support.gallery.translated CODE [PATTERN [DIR [PERCENT]]]`
lists the faults of each scene whose name matches the regular expression. Given a folder, it also saves
contact sheets there, at that size of text.
"""

import os
import re
import sys
from contextlib import contextmanager
from pathlib import Path

from game.i18n.messages import ENGLISH, set_language
from game.ui.system.window import SMALLEST
from tests.support.gallery.large_text import save_sheets, shrunk
from tests.support.gallery.scenes import SCENES, stage
from tests.support.ui.driver import open_driver
from tests.support.ui.layout import LARGEST, NARROWEST_FROM_AFAR, STARK, USUAL, Look, layout_faults, squashing

LOOKS = (USUAL, Look(SMALLEST), LARGEST, STARK, Look(SMALLEST, 200))


@contextmanager
def staged(code, name):
    set_language(code)
    try:
        with open_driver() as driver:
            stage(driver, name)
            yield driver.screen
    finally:
        set_language(ENGLISH)


def faults_of(screen):
    """Longer words may be narrowed more than English ones, but only while they can be read from afar."""
    found = {}
    for look in LOOKS:
        for proof in look.at_every_page(screen):
            for fault in layout_faults(proof) + squashing(proof, NARROWEST_FROM_AFAR):
                found.setdefault(fault.partition(": ")[2], f"{look} {fault}")
    return list(found.values())


def main(code, pattern="", folder=None, percent=100):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    names, pictures, failing = list(filter(re.compile(pattern).search, SCENES)), {}, 0
    for name in names:
        try:
            with staged(code, name) as screen:
                faults = faults_of(screen)
                if folder:
                    pictures[name] = shrunk(Look(text_size=int(percent)).at(screen))
        except Exception as error:
            faults = [f"cannot be staged: {error!r}"]
        failing += bool(faults)
        if faults:
            print(name, *faults, sep="\n    ", flush=True)
    if folder:
        save_sheets(pictures, Path(folder))
    print(f"{failing} of {len(names)} scenes have faults.")
    return bool(failing or not names)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
