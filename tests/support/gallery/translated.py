"""What does not fit in another language.

`python -m tests.support.gallery.translated CODE [PATTERN [DIR [PERCENT]]]`
lists the faults of each scene whose name matches the regular expression. Given a folder, it also saves
contact sheets there, at that size of text.
"""

import sys
from contextlib import contextmanager

from game.i18n.messages import ENGLISH, set_language
from game.ui.system.window import SMALLEST
from tests.support.gallery.large_text import shrunk, sweep
from tests.support.gallery.scenes import stage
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
    def inspect(name):
        with staged(code, name) as screen:
            return faults_of(screen), [shrunk(Look(text_size=int(percent)).at(screen))] if folder else []

    return sweep(pattern, folder, inspect)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
