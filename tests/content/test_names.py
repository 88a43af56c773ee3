"""The cast in the player's language, with and without a family's names over it."""

from functools import partial

import pytest

from game.content.names import OwnNames
from game.engine.clues import Weapon
from game.engine.seats import Guest
from game.paths import ASSETS
from game.storage.cast import load_cast
from tests.support.bypass import in_pseudo
from tests.support.own_files import write
from tools.catalogue import pseudo


@pytest.fixture
def names(tmp_path):
    return OwnNames(tmp_path / "names.toml", partial(load_cast, ASSETS / "names.toml"))


def test_the_bundled_people_follow_the_language_and_the_weapons_stay_english(names):
    assert names.cast.host == "Stauf"
    with in_pseudo():
        assert (names.cast.host, names.cast.victim) == (pseudo("Stauf"), pseudo("Mr. Boddy"))
        assert names.cast.guests[Guest.KATO].calling == pseudo("inventor")
        assert names.cast.weapons[Weapon.FLATIRON] == "Flatiron"
    assert names.cast.host == "Stauf"


def test_a_name_that_was_typed_stays_as_typed_and_one_that_was_left_alone_is_translated(names):
    with in_pseudo():
        assert names.cast.host == pseudo("Stauf")
        file = names.start_one()
        # The catalogue has “Library” too, as a room.
        write(file, file.read_text(encoding="utf-8").replace('"Stauf"', '"Library"'))
        names.refresh()
        assert (names.cast.host, names.cast.victim) == ("Library", pseudo("Mr. Boddy"))
