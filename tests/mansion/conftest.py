import shutil

import pytest

from game.mansion.loading import load_mansion
from game.paths import MAPS
from tests.support.mansion.comparing import CASES
from tests.support.mansion.cottage import build_cottage


@pytest.fixture(scope="session")
def mansion():
    return load_mansion(MAPS)


@pytest.fixture
def copy(tmp_path):
    """The main mansion's folder, free to be spoiled."""
    return shutil.copytree(MAPS, tmp_path / "maps")


@pytest.fixture
def cases(tmp_path):
    """The tiny maps' pictures, tilesets and template, with room for a map."""
    return shutil.copytree(CASES, tmp_path / "cases", ignore=shutil.ignore_patterns("*.tm?"))


@pytest.fixture
def cottage(tmp_path):
    return build_cottage(tmp_path / "cottage")
