"""The dealer keeps to the language that it is asked for, and has one memory for them all."""

import pytest
from msgspec.structs import replace

from game.content.bundled import MAKERS, kinds_in
from game.engine.chance import Chance
from game.engine.puzzler import Level
from game.i18n.messages import in_language, language
from game.puzzlers.dealer import Dealer, Dealing
from game.puzzlers.decks import OwnDealing, key
from game.puzzlers.stock import Maker, load_written
from game.puzzlers.themes import theme_of
from tests.support.puzzlers.cards import BY_TITLE, card

ENGLISH = [card(title=f"Sum {n}", question=f"And {n}?") for n in range(8)]
GERMAN = [
    card(title=f"Summe {n}", question=f"Und {n}?", language="de", adapts=f"Sum {n}" * (n < 4))
    for n in range(8)
]
ECHO = Maker("echo", "logic", lambda level, _: card(kind="logic", title=language()))


def dealer(makers=(), dealing=None, english=ENGLISH, german=GERMAN, **more):
    dealing = dealing or Dealing(Chance(1))
    return Dealer(english, makers, dealing, written_in=lambda code: german * (code == "de"), **more)


def deal(dealer, *languages, **asked):
    return [dealer.draw(Level.FAMILY, language=code, **asked) for code in languages]


def test_written_and_made_cards_are_in_the_language_asked_for():
    asked = ["de", "en", "de", "de", "en"] * 6
    dealt = deal(dealer([ECHO]), *asked)
    assert [one.language for one in dealt] == asked
    assert {one.title for one in dealt if one.kind == "logic"} == {"de", "en"}
    assert {one.title[:4] for one in dealt if one.kind == "riddle"} == {"Sum ", "Summ"}


@pytest.mark.parametrize("own", [None, "xx", "../de"])
def test_with_no_language_that_is_installed_it_follows_the_table_as_that_changes(own):
    dealing = dealer()
    with in_language("de"):
        assert deal(dealing, own)[0] in GERMAN
    assert deal(dealing, own)[0] in ENGLISH


@pytest.mark.parametrize("seed", range(5))
def test_a_card_and_its_adaptation_are_not_both_dealt(seed):
    dealing = dealer(dealing=Dealing(Chance(seed)))
    dealt = deal(dealing, *["en", "de"] * 4)
    assert len({one.adapts or one.title for one in dealt}) == len(dealing.seen) == 8


def test_to_use_up_one_language_forgets_nothing_of_another():
    dealing = dealer()
    met = [key(one) for one in deal(dealing, *["en"] * 8) if one in ENGLISH[4:]]
    deal(dealing, *["de"] * 20)
    assert [used for used in dealing.seen if used in met] == met


def test_a_dealer_that_is_resumed_deals_the_same_in_every_language():
    first, asked = dealer([ECHO]), ["de", "en", "de"] * 10
    deal(first, *asked)
    assert deal(dealer([ECHO], first.dealing), *asked) == deal(first, *asked)


def test_the_key_of_an_english_card_is_the_one_that_families_have_stored():
    titles = "The Lost Twin", "The Vampire’s Bad Week"
    assert [key(BY_TITLE[title]) for title in titles] == ["502161a6a2", "7043e4a976"]


def test_a_choice_of_only_kinds_that_the_language_lacks_still_deals():
    dealing = dealer([ECHO], english=[card(kind="cryptic")])
    assert deal(dealing, "de", without=("riddle", "logic"))[0].language == "de"
    assert dealing.draw_kind("cryptic", Level.FAMILY, language="de") is None


def test_a_familys_card_is_dealt_to_anybody_and_has_the_tables_language():
    ours, dealing = card(title="Ours"), Dealing(Chance(1), own=OwnDealing(share=100))
    with in_language("fr"):
        assert deal(dealer(dealing=dealing, own=[ours]), "de") == [replace(ours, language="fr")]


def test_a_language_with_no_folder_plays_with_the_generators_that_hide_no_words(tmp_path, own_puzzlers_in):
    own_puzzlers_in(tmp_path)
    echoes = [one._replace(make=lambda *_, one=one: card(kind=one.kind, title=one.name)) for one in MAKERS]
    dealt = deal(Dealer(ENGLISH, echoes, Dealing(Chance(1)), written_in=load_written), *["de"] * 120)
    unused = {one.name for one in MAKERS if Level.FAMILY in one.levels} ^ {one.title for one in dealt}
    assert unused == {"candles", "cipher"}
    assert kinds_in("de") == {"picture", "logic", "numbers", "hands-on"}


def test_a_card_belongs_in_a_room_by_its_own_words_or_by_its_originals():
    starry = card(title="Night", question="How many stars?", answers=("9",))
    adapted = card(title="Nacht", question="Wie viele sind es?", language="de", adapts="Night")
    fresh = card(title="Oben", question="Was zeigt der Vollmond?", language="de")
    dealing = dealer(english=[starry], german=[*GERMAN, adapted, fresh])
    assert set(deal(dealing, "de", "de", room="Observatory")) == {adapted, fresh}
    assert not theme_of("Observatory", "de").suits(replace(adapted, answers=("Sterne",)), starry)


@pytest.mark.parametrize(
    ("room", "english"), [("Omas Küche", "Kitchen"), ("Kohlenkeller", "Cellar"), ("El desván", "Attic")]
)
def test_a_family_may_name_a_room_in_any_language(room, english):
    assert theme_of(room, "fr") == theme_of(english, "fr") != theme_of("", "fr")
