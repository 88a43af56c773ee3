from collections import Counter
from hashlib import blake2b
from itertools import permutations

import pytest

from game.engine.chance import Chance
from game.engine.puzzler import READING_LEVELS, Level, Puzzler
from game.paths import ASSETS
from game.puzzlers.dealer import Dealer, Dealing, as_dealt, hosted_by
from game.puzzlers.decks import OwnDealing, own_key
from game.puzzlers.generators import GENERATORS
from game.puzzlers.hands_on import TOYS
from game.puzzlers.toml_packs import load_packs

BOX = [
    Puzzler(f"Box {level}{n}", "riddle", level, f"Stauf asks {level} {n}", ("it",))
    for level in READING_LEVELS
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
    own = [card for level in READING_LEVELS for card in ours(1, level)]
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
        for level in maker.levels
        for seed in (1, 2)
    ]
    for card in (*load_packs(ASSETS / "puzzlers"), *made):
        card = hosted_by(card, "Rex")
        words = " ".join(
            (card.title, card.question, card.explanation, *card.answers, *card.hints, *card.choices)
        )
        assert not any(name in words.title() for name in ("Stauf", "Boddy", "Ashby", "Kato", "Vesper")), words


def who(*choices, **more):
    return Puzzler("Ours", "home-made", Level.FAMILY, "Who is this?", ("Gran",), choices=choices, **more)


def test_cards_that_differ_only_in_choices_or_photograph_are_all_dealt():
    cards = [who(), who("Gran", "Mum"), who("Gran", "Dad"), who(photograph="a.jpg"), who(photograph="b.jpg")]
    dealt = deal(dealer([*cards, who("Mum", "Gran")], 100), 6)
    assert len({own_key(card) for card in dealt[:5]}) == 5
    assert dealt[5].kind == "riddle"


@pytest.mark.parametrize("card", [who(), who("Gran", "Mum", "Dad")])
def test_a_card_keeps_the_key_that_the_first_release_stored(card):
    ours = dealer([card, who(photograph="a.jpg")], 100)
    deal(ours, 2)
    assert blake2b(b"Who is this?\0Gran", digest_size=6).hexdigest() in ours.seen


def test_a_card_that_cannot_be_shown_is_neither_dealt_nor_used_up():
    cards = [who(photograph=f"{n}.jpg") for n in range(9)]
    choosy = dealer(cards, 100, can_show=lambda card: card.photograph == "4.jpg")
    assert [card.photograph for card in deal(choosy, 2)] == ["4.jpg", ""]
    assert len(choosy.dealing.own.dealt) == 1


def orders(card):
    return {as_dealt(card, Chance(seed)).choices for seed in range(60)}


def test_choices_are_shuffled_by_the_seed_and_only_if_asked():
    card = who("Gran", "Mum", "Dad", shuffle=True)
    assert orders(card) == set(permutations(card.choices))
    assert orders(who(*card.choices)) == {card.choices}
    cards = [who("Gran", "Mum", str(n), shuffle=True) for n in range(20)]
    dealt = deal(dealer(cards, 100), 20)
    assert dealt == deal(dealer(cards, 100), 20)
    assert {card.choices.index("Gran") for card in dealt} == {0, 1, 2}


@pytest.mark.parametrize(
    "last",
    [
        "All of the above",
        "none of these.",
        "Both",
        "All answers are correct",
        "Keine der genannten",
        "Todas las anteriores",
        "Aucune de ces réponses",
    ],
)
def test_a_choice_about_the_others_stays_last(last):
    assert orders(who(last, "Gran", "Mum", shuffle=True)) == {("Gran", "Mum", last), ("Mum", "Gran", last)}


@pytest.mark.parametrize("choice", ["All Saints", "None of the cats", "All the President’s Men", "Allen"])
def test_a_choice_that_only_begins_alike_is_shuffled(choice):
    assert len(orders(who(choice, "Gran", "Mum", shuffle=True))) == 6
