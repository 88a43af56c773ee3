from collections import Counter
from itertools import pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.chance import Chance
from game.engine.puzzler import READING_LEVELS, Level
from game.puzzlers.dealer import Dealer, Dealing
from game.puzzlers.decks import OwnDealing, key
from game.puzzlers.generators import GENERATORS
from game.puzzlers.hands_on import TOYS
from game.puzzlers.stock import Maker
from game.ui.menus.preferences import KINDS
from tests.support.puzzlers.cards import OURS, card


def maker(kind, name):
    return Maker(name, kind, lambda level, _: card(kind=kind, level=level, title=name, question=name))


MAKERS = [maker("picture", "a"), maker("picture", "b"), maker("logic", "c"), maker("hands-on", "d")]


def deal(dealer, count, level=Level.FAMILY):
    return [dealer.draw(level) for _ in range(count)]


@pytest.mark.slow
@settings(max_examples=15)
@given(st.integers(0, 10**6), st.sampled_from(READING_LEVELS))
def test_no_kind_comes_twice_running_and_all_are_at_the_level(seed, level):
    dealt = deal(Dealer(OURS, MAKERS, Dealing(Chance(seed))), 400, level)
    assert all(one.kind != other.kind for one, other in pairwise(dealt))
    assert {puzzler.level for puzzler in dealt} == {level}


def test_no_kind_comes_twice_running_between_guests_of_different_levels():
    dealer = Dealer(OURS, MAKERS, Dealing(Chance(1)))
    dealt = [dealer.draw(level) for _ in range(100) for level in READING_LEVELS]
    assert all(one.kind != other.kind for one, other in pairwise(dealt))


@pytest.mark.slow
def test_a_written_puzzler_waits_for_its_level_to_be_used_up_even_across_games():
    family, seen, written = {p for p in OURS if p.level is Level.FAMILY}, (), []
    for game in range(len(family) // 2):
        dealer = Dealer(OURS, MAKERS, Dealing(Chance(game), tuple(seen)))
        written += [puzzler for puzzler in deal(dealer, 10) if puzzler in family]
        seen = dealer.seen
    assert set(written[: len(family)]) == family


@pytest.mark.slow
def test_fewer_are_written_as_the_level_is_used_up_and_the_makers_take_turns():
    count = sum(one.level is Level.FAMILY for one in OURS)
    dealt = deal(Dealer(OURS, MAKERS, Dealing(Chance(2))), 4 * count)
    first, last = (
        [one.title not in set("abcd") for one in dealt[at : at + 100]] for at in (0, 5 * count // 2 - 100)
    )
    assert sum(first) > 45
    assert 10 < sum(last) < 35
    made = Counter(one.title for one in dealt if one.title in set("abcd"))
    assert max(made.values()) < 1.5 * min(made.values())


@pytest.mark.slow
@pytest.mark.parametrize("level", READING_LEVELS)
def test_no_written_puzzler_returns_in_fifty_tours_of_thirteen_puzzlers(level):
    makers, seen, written = [maker(one.kind, one.name) for one in (*GENERATORS, *TOYS)], (), []
    for evening in range(50):
        dealer = Dealer(OURS, makers, Dealing(Chance(evening), seen))
        written += [one.question for one in deal(dealer, 13, level) if one.title != one.question]
        seen = dealer.seen
    assert len(set(written)) == len(written) > 200


def test_a_little_one_gets_only_their_own_makers_in_turn_whatever_is_switched_off():
    little = [maker("picture", name)._replace(levels=[Level.LITTLE_ONE]) for name in "xyz"]
    dealer = Dealer(OURS, [*MAKERS, *little], Dealing(Chance(1)), without=["picture"])
    titles = [one.title for one in deal(dealer, 30, Level.LITTLE_ONE)]
    assert Counter(titles) == dict.fromkeys("xyz", 10)
    assert all(one != other for one, other in pairwise(titles))
    assert {one.title for one in (dealer.draw(Level.CHILD, ()) for _ in range(30))}.isdisjoint("xyz")


def test_a_familys_cards_go_to_a_little_one_only_if_marked_and_then_to_nobody_else():
    makers = [maker("picture", "x")._replace(levels=list(Level))]
    for marked, guest in product((Level.LITTLE_ONE, Level.CHILD), Level):
        ours = card(title="Ours", level=marked)
        dealt = Dealer([], makers, Dealing(Chance(1), own=OwnDealing(share=100)), own=[ours]).draw(guest)
        assert (dealt == ours) == ((marked is Level.LITTLE_ONE) == (guest is Level.LITTLE_ONE))


def test_a_guests_own_kinds_stand_in_for_the_tables():
    dealer = Dealer(OURS, MAKERS, Dealing(Chance(3)), without=["riddle"])
    for _ in range(15):
        assert dealer.draw(Level.FAMILY, set(KINDS) - {"riddle"}).kind == "riddle"
        assert dealer.draw(Level.FAMILY).kind != "riddle"


@pytest.mark.parametrize("kind", KINDS)
def test_a_kind_that_is_switched_off_is_never_dealt(kind):
    dealt = {puzzler.kind for puzzler in deal(Dealer(OURS, MAKERS, Dealing(Chance(3)), without=[kind]), 150)}
    assert dealt == set(KINDS) - {kind}


@pytest.mark.parametrize("kind", sorted(set(KINDS) - {"cryptic"}))
def test_a_child_is_dealt_no_cryptic_clue_while_any_other_kind_is_on(kind):
    dealer = Dealer(OURS, MAKERS, Dealing(Chance(4)), without=set(KINDS) - {kind, "cryptic"})
    assert {(p.kind, p.level) for p in deal(dealer, 60, Level.CHILD)} == {(kind, Level.CHILD)}


def test_switching_a_kind_off_does_not_forget_which_of_them_were_used():
    riddle = next(puzzler for puzzler in OURS if puzzler.kind == "riddle")
    dealer = Dealer(OURS, MAKERS, Dealing(Chance(5), (key(riddle),)), without=["riddle"])
    deal(dealer, 5)
    assert key(riddle) in dealer.seen


def test_there_must_be_something_to_deal():
    with pytest.raises(ValueError, match="switched off"):
        Dealer(OURS, MAKERS, Dealing(Chance(6)), without=KINDS)


@pytest.mark.parametrize("level", Level)
def test_each_of_our_makers_makes_its_own_kind_at_the_level_asked(level):
    for ours in (one for one in (*GENERATORS, *TOYS) if level in one.levels):
        made = ours.make(level, Chance(7))
        assert (made.kind, made.level) == (ours.kind, level)


def test_the_table_has_a_switch_for_every_kind():
    assert {one.kind for one in (*OURS, *GENERATORS, *TOYS)} == set(KINDS)
