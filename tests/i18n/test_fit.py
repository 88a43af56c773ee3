"""In no language is any text cut short, squashed or overlapped."""

from itertools import product

import pytest

from tests.support.gallery.scenes import SCENES
from tests.support.gallery.translated import faults_of, staged
from tests.support.long_run import LONG_RUN
from tools.catalogue import PO

CODES = sorted(file.stem for file in PO.glob("*.po"))
BUSIEST = ("title", "tour-move", "tour-puzzler-choices", "case-desk-full", "night-move", "midnight-proved")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "name"),
    list(product(CODES, SCENES) if LONG_RUN else product(CODES, BUSIEST)),
)
def test_every_screen_fits(code, name):
    with staged(code, name) as screen:
        assert faults_of(screen) == []
