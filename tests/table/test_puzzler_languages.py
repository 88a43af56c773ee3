"""Whose Puzzlers are in which language, at real tables."""

from datetime import date
from itertools import count

import pytest
from msgspec.structs import replace

from game.content.mansions import Venue
from game.engine.chance import Chance
from game.engine.interventions import Reseat, SwapPuzzler
from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.seats import Preferences
from game.i18n.messages import in_language
from game.puzzlers.hands_on import TOYS, position_of, solution_of
from game.storage.address import MAIN
from game.table.games import GAMES
from game.table.home import Home
from game.table.parlour.sitting import DailyTable, SofaTable
from game.table.peeking import peek
from game.table.start import resume_game, start_from
from tests.support.engine.tables import RIDDLE
from tests.support.table.random_games import bundled, table_for
from tests.support.ui.tables import Tour, named, with_bots

pytestmark = pytest.mark.slow


@pytest.fixture
def family(home):
    family = Home(home)
    family.bundled = bundled()
    yield family
    family.parlour.wait()
    family.seen.wait()


def speaking(*codes):
    seats = named(*["Ada", "Ben", "Cy", "Di"][: len(codes)])
    return [
        replace(seat, preferences=Preferences(language=code)) for seat, code in zip(seats, codes, strict=True)
    ]


def on_table(table):
    return peek(table).state.on_table.puzzler


def another(table):
    table.intervene(SwapPuzzler())
    return on_table(table)


@pytest.mark.parametrize(
    ("seats", "dealt"),
    [
        (speaking(None, "fr"), "de"),
        (speaking("fr", None), "fr"),
        (with_bots(0, people=speaking("fr", None, "es")), "de"),
        (with_bots(0, people=speaking(None, "es", "es")), "es"),
    ],
    ids=["as the table", "their own", "a computer player", "a computer player among people of one language"],
)
def test_at_a_german_table_a_card_is_in_its_owners_language(seats, dealt):
    with in_language("de"):
        assert another(table_for(Tour(seats).arrive().state)).language == dealt


def test_when_the_language_changes_the_card_in_play_stays_and_the_next_follows():
    table = table_for(Tour().arrive().state)
    with in_language("es"):
        assert (on_table(table), another(table).language) == (RIDDLE, "es")
    assert (on_table(table).language, another(table).language) == ("es", "en")


def test_a_players_language_is_kept_with_the_game(family):
    staged = Tour().arrive().state
    table = start_from(GAMES["tour"], staged, Venue(MAIN, bundled().mansion), count().__next__, family)
    table.intervene(Reseat(0, None, Level.FAMILY, Preferences(language="fr")))
    card = another(table)
    table.close()
    with in_language("de"):
        resumed = resume_game(family, *family.saves.entries())
        assert (on_table(resumed), card.language, another(resumed).language) == (card, "fr", "fr")
        resumed.close()


def test_a_toy_is_played_to_its_end_in_its_cards_language():
    card = TOYS[0].make_in("de", Level.CHILD, Chance(0))
    table, way = table_for(Tour().arrive(card).state), solution_of(card.hands_on)
    for action in (*map(do.Touch, way), do.Finish()):
        table.act(0, action)
    said = peek(table).state.on_table.tries[0].text
    assert said == position_of(card.hands_on, way, "de").status != position_of(card.hands_on, way).status


@pytest.mark.parametrize(
    ("own", "card", "reader"),
    [
        ((None, None, None, None), "en", 3),
        ((None, None, None, "de"), "en", 2),
        (("de", "de", None, None), "de", 1),
        (("de", None, None, "fr"), "de", 3),
    ],
)
def test_the_reader_is_somebody_with_the_cards_language_if_there_is_one(own, card, reader):
    staged = Tour(speaking(*own), reader=True).arrive(replace(RIDDLE, language=card))
    assert staged.state.attempts.reader == reader


def test_the_reader_whom_the_table_chose_reads_in_any_language():
    staged = Tour(speaking("de", "de", None), reader=True, chosen_reader=2)
    assert staged.arrive(replace(RIDDLE, language="de")).state.attempts.reader == 2


@pytest.mark.parametrize("kind", [None, "logic", "cryptic"])
def test_the_sofa_deals_in_each_players_language(family, kind):
    family.parlour.change(lambda memory: replace(memory, written=True))
    assert on_table(SofaTable(family, speaking("es"), kind, 1)).language == "es"


def test_the_puzzler_of_the_day_is_the_same_one_in_other_words(family):
    english, french = (
        on_table(DailyTable(family, speaking(code), date(2027, 3, 14))) for code in (None, "fr")
    )
    assert (french.language, len(french.figure.marks)) == ("fr", len(english.figure.marks))
    assert french.question != english.question
