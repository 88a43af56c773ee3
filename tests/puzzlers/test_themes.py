"""Each room favours the Puzzlers that belong in it."""

from itertools import cycle, islice, pairwise

import pytest

from game.engine.chance import Chance
from game.engine.puzzler import READING_LEVELS, Level
from game.mansion.loading import load_mansion
from game.paths import MAPS
from game.puzzlers.dealer import Dealer, Dealing
from game.puzzlers.generators import GENERATORS
from game.puzzlers.hands_on import TOYS
from game.puzzlers.stock import Maker
from game.puzzlers.themes import Theme, theme_of, themes
from tests.support.puzzlers.cards import OURS, card

STARRY = card(title="Night", question="How many stars?", answers=("nine",))
PLAIN = [card(title="Sum", question=f"And {n}?") for n in range(20)]


def test_a_room_is_known_by_any_word_of_its_name():
    assert "gears" in theme_of("Toy Workshop").makers
    assert theme_of("Grandma’s KITCHEN") == theme_of("Kitchen") != Theme()
    assert theme_of("Music Library").makers == theme_of("Music Room").makers | theme_of("Library").makers
    assert theme_of("Zoë’s Place") == theme_of("") == Theme()


def test_only_the_face_of_a_card_makes_it_belong_and_the_room_never_points_to_the_answer():
    suits = theme_of("Observatory").suits
    assert suits(STARRY)
    assert not suits(card(question="What is up?", answers=("a bird",), hints=("Not a star.",)))
    assert not suits(card(question="What is up?", answers=("the moon",)))
    assert not suits(card(question="What is near a star?", answers=("a planet",)))


def test_every_maker_has_a_room_and_every_name_is_a_makers():
    themed = {name for theme in themes().values() for name in theme.makers.split()}
    assert themed == {maker.name for maker in (*GENERATORS, *TOYS)}


@pytest.mark.slow
@pytest.mark.parametrize("folder", [MAPS, MAPS / "gatehouse"], ids=["mansion", "gatehouse"])
def test_every_room_of_ours_has_makers_and_written_puzzlers_at_every_level(folder):
    board = load_mansion(folder).board
    for room in map(board.name, board.rooms):
        assert theme_of(room).makers, room
        assert {one.level for one in OURS if theme_of(room).suits(one)} == set(READING_LEVELS), room


def test_a_card_that_belongs_comes_first_but_only_once():
    dealer = Dealer([*PLAIN, STARRY], [], Dealing(Chance(1)))
    dealt = [dealer.draw(Level.FAMILY, room="Observatory") for _ in range(21)]
    assert (dealt[0], set(dealt)) == (STARRY, {STARRY, *PLAIN})


def test_a_maker_that_belongs_comes_first_but_waits_for_the_next_round():
    names = ["bottles", "cipher", "gears", "liars", "maze"]
    makers = [Maker(name, name, lambda level, _, name=name: card(kind=name)) for name in names]
    dealer = Dealer([], makers, Dealing(Chance(1)))
    dealt = [dealer.draw(Level.FAMILY, room="Toy Workshop").kind for _ in range(5)]
    assert (dealt[0], sorted(dealt)) == ("gears", names)


@pytest.mark.slow
def test_rooms_bring_no_card_back_early_and_no_kind_twice_running():
    family, dealer = [one for one in OURS if one.level is Level.FAMILY], Dealer(OURS, [], Dealing(Chance(2)))
    rooms = islice(cycle(["Kitchen", "Kitchen", "Observatory", "Crypt"]), len(family))
    dealt = [dealer.draw(Level.FAMILY, room=room) for room in rooms]
    assert {one.title for one in dealt} == {one.title for one in family}
    assert all(one.kind != other.kind for one, other in pairwise(dealt))
