from collections import Counter
from contextlib import contextmanager
from itertools import pairwise

import pytest

from game.commands.edition_check import open_edition
from game.content.bundled import BundledContent, kinds_in
from game.edition import in_edition
from game.engine.chance import Chance
from game.engine.puzzler import Level
from game.engine.seats import Listening
from game.puzzlers.dealer import Dealing
from game.puzzlers.edition_packs import SPECIAL, edition_cards, edition_photograph
from tests.support.editions import EXAMPLE, write_edition

pytestmark = pytest.mark.slow
NONE_OF_OURS = 'packs = "quiz.csv"\n[leave_out]\npuzzlers = "all"'


@contextmanager
def dealers(folder, text):
    with in_edition(open_edition(write_edition(folder, text))):
        content = BundledContent()
        yield lambda dealing=None, without=(): content.new_dealer(
            dealing or Dealing(Chance(1)), without, (), "Joe"
        )


def test_its_packs_take_their_share_and_none_comes_twice_in_a_game(tmp_path):
    with dealers(tmp_path, 'packs = "quiz.csv"\n[leave_out]\npuzzlers = ["picture", "hands-on"]') as new:
        first = Counter(new(Dealing(Chance(seed))).draw(Level.FAMILY).kind for seed in range(20))
        assert 6 <= first[SPECIAL] <= 14
        dealer = new()
        dealt = [dealer.draw(Level.FAMILY) for _ in range(40)]
        specials = [card.question for card in dealt if card.kind == SPECIAL]
        assert sorted(specials) == sorted(card.question for card in edition_cards())
        assert {card.kind for card in dealt}.isdisjoint({"picture", "hands-on"})
        off = new(without=[SPECIAL])
        assert SPECIAL not in {off.draw(Level.FAMILY).kind for _ in range(10)}


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("listening", [Listening.NO, Listening.WITHOUT_SIGHT])
def test_with_none_of_ours_its_packs_never_run_out(tmp_path, level, listening):
    with dealers(tmp_path, NONE_OF_OURS) as new:
        assert kinds_in("en") == kinds_in("de") == {SPECIAL}
        dealer = new(without=[SPECIAL])
        dealt = [dealer.draw(level, listening=listening, language="de") for _ in range(30)]
    assert len(set(dealt)) >= 4
    assert all(card.level <= max(level, Level.CHILD) for card in dealt)
    assert all(card != following for card, following in pairwise(dealt))


def test_a_saved_game_deals_on_as_it_would_have(tmp_path):
    with dealers(tmp_path, NONE_OF_OURS) as new:
        dealer = new()
        for _ in range(20):
            resumed = new(dealer.dealing)
            assert resumed.draw(Level.FAMILY) == dealer.draw(Level.FAMILY)


def test_the_parlour_can_ask_for_them_by_kind(tmp_path):
    with dealers(tmp_path, 'packs = "quiz.csv"\n[leave_out]\npuzzlers = "written"') as new:
        dealer = new()
        assert {dealer.draw_kind(SPECIAL, Level.EXPERT).kind for _ in range(12)} == {SPECIAL}
        assert dealer.draw_kind("logic", Level.CHILD).kind == "logic"
        assert dealer.draw_kind("riddle", Level.CHILD) is None


def test_a_cards_photograph_is_found_beside_its_pack():
    with in_edition(open_edition(EXAMPLE)):
        [name] = {card.photograph for card in edition_cards()} - {""}
        assert edition_photograph(name) == EXAMPLE.parent.resolve() / "packs" / "bird.jpg"
        assert edition_photograph("questions.csv/../icon.png") is None
