from collections import Counter

import pytest

from game.engine.chance import Chance
from game.engine.puzzler import Level, Puzzler
from game.paths import ASSETS
from game.puzzlers.dealer import Dealer, Dealing, hosted_by
from game.puzzlers.decks import OwnDealing
from game.puzzlers.generators import GENERATORS
from game.puzzlers.hands_on import TOYS
from game.puzzlers.packs import load_packs

BOX = [
    Puzzler(f"Box {level}{n}", "riddle", level, f"Stauf asks {level} {n}", ("it",))
    for level in Level
    for n in range(9)
]


def ours(count, level=Level.FAMILY):
    return [Puzzler("Ours", "home-made", level, f"Stauf the cat {level} {n}", ("yes",)) for n in range(count)]


def dealer(own, share, seen=(), **more):
    return Dealer(BOX, (), Dealing(Chance(1), seen, own=OwnDealing("", share)), own=own, **more)


def deal(dealer, count, level=Level.FAMILY):
    return [dealer.draw(level) for _ in range(count)]


@pytest.mark.parametrize("share", [0, 10, 25, 50, 75, 100])
def test_the_share_that_the_table_chose_is_dealt_from_its_packs(share):
    kinds = Counter(card.kind for card in deal(dealer(ours(400), share), 400))
    assert kinds["home-made"] / 4 == pytest.approx(share, abs=5 if 0 < share < 100 else 0)


def test_a_share_of_no_packs_leaves_the_deal_as_it_was():
    assert deal(dealer((), 50), 20) == deal(dealer(ours(5), 0), 20) == deal(dealer((), 0), 20)


def test_none_comes_twice_in_a_game_and_then_the_box_fills_in():
    cards = deal(dealer(own := ours(4), 100), 10)
    assert set(cards[:4]) == set(own)
    assert {card.kind for card in cards[4:]} == {"riddle"}


def test_a_guest_gets_their_own_level_then_easier_and_never_harder():
    own = [card for level in Level for card in ours(1, level)]
    assert deal(dealer(own, 100), 3, Level.EXPERT) == own[::-1]
    first, second = deal(dealer(own, 100), 2, Level.CHILD)
    assert (first, second.kind) == (own[0], "riddle")


def test_a_child_is_dealt_from_a_pack_that_gives_no_levels():
    assert dealer(ours(3), 100).draw(Level.CHILD).kind == "home-made"


def test_the_next_game_begins_with_those_not_yet_met_and_then_goes_round_again():
    met = deal(first := dealer(own := ours(6), 100), 4)
    cards = deal(dealer(own, 100, first.seen), 6)
    assert (set(cards[:2]), set(cards[2:])) == (set(own) - set(met), set(met))


def test_a_resumed_game_deals_what_it_would_have():
    deal(playing := dealer(own := ours(12), 50), 9)
    assert deal(Dealer(BOX, (), playing.dealing, own=own), 30) == deal(playing, 30)


def test_questions_that_differ_only_in_their_signs_are_different_puzzlers():
    own = [Puzzler("Ours", "home-made", Level.FAMILY, question, ("4",)) for question in ("2+2?", "2×2?")]
    assert set(deal(dealer(own, 100), 2)) == set(own)


def test_the_host_is_renamed_in_the_boxs_puzzlers_and_not_in_the_familys():
    own, boxed = deal(dealer(ours(1), 100, host=r"Aunt \1 {0}"), 2)
    assert own.question.startswith("Stauf the cat")
    assert boxed.question.startswith(r"Aunt \1 {0} asks")


def test_no_puzzler_in_the_box_keeps_a_name_from_the_names_file():
    made = [
        maker.make(level, Chance(seed))
        for maker in (*GENERATORS, *TOYS)
        for level in Level
        for seed in (1, 2)
    ]
    for card in (*load_packs(ASSETS / "puzzlers"), *made):
        card = hosted_by(card, "Rex")
        words = " ".join(
            (card.title, card.question, card.explanation, *card.answers, *card.hints, *card.choices)
        )
        assert not any(name in words.title() for name in ("Stauf", "Boddy", "Ashby", "Kato", "Vesper")), words
