"""The choices that a drawn spell brings."""

import pytest

from game.engine.roaming.actions import Aim
from game.engine.spells import Spell
from tests.support.ui.tables import ROOMS, Night


@pytest.mark.parametrize(
    ("spell", "searcher", "question"),
    [
        (Spell.GIVE, 0, "Ada, use your Ward against A Thoughtful Gift, for the Crypt?"),
        (Spell.RELIEVE, 1, "Ben, use your Ward against Too Polite to Refuse, cast by Ada, for the Crypt?"),
    ],
)
def test_the_offer_of_a_ward_names_the_room_that_a_rival_would_search(driver, spell, searcher, question):
    night = Night().has_searched(searcher, ROOMS[0]).give(searcher, Spell.WARD)
    assert question in driver.open(night.draw(spell).do(Aim(1, ROOMS[0]))).text
