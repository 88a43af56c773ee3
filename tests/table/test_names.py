import pytest
from msgspec.structs import replace

from game.engine.clues import SUSPECTS, WEAPONS, RoomCard, Weapon, WeaponCard
from game.i18n.grammar import IN_A_SENTENCE, name_of
from game.i18n.messages import tr, translated
from game.paths import ASSETS
from game.storage.cast import load_cast
from game.table.names import Names, english_name
from tests.support.bypass import in_pseudo
from tests.support.ui.tables import BOARD, named

CAST = load_cast(ASSETS / "names.toml")
FLATIRON = WeaponCard(Weapon.FLATIRON)
ROOM = RoomCard(BOARD.clue_rooms[0])


def names_with(flatiron="Flatiron"):
    cast = replace(CAST, weapons=CAST.weapons | {Weapon.FLATIRON: flatiron})
    return Names(cast, BOARD, named("Ada", "Ben"))


def test_a_weapons_english_name_is_the_one_that_the_catalogue_collects():
    assert {card.weapon: english_name(card.weapon) for card in WEAPONS} == CAST.weapons


def test_a_card_can_begin_a_sentence():
    names = names_with()
    assert tr("{card:cap}", card=names.the_card(FLATIRON)) == "The Flatiron"
    assert tr("{card:cap}", card=names.the_card(SUSPECTS[0])) == "Miss Wren"
    assert tr("{card:cap}", card=names.as_asked(SUSPECTS[0])) == "The Miss Wren card"


@pytest.mark.parametrize("card", [FLATIRON, ROOM])
def test_the_games_own_things_take_their_article_from_the_catalogue(card):
    english = names_with().card(card)
    with in_pseudo():
        names = names_with()
        assert names.card(card) == name_of(english) != english
        assert names.the_card(card) == translated(IN_A_SENTENCE, f"the {english}")
        assert names.the_card(card) != tr("the {name}", name=names.card(card))


def test_a_weapon_that_a_family_has_renamed_stays_as_they_wrote_it():
    with in_pseudo():
        assert names_with("Wet {Sock}").the_card(FLATIRON) == tr("the {name}", name="Wet {Sock}")
