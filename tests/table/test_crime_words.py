"""What a search finds, and how endings are dealt."""

import random
import re

import pytest
from msgspec.structs import replace

from game.content.mansions import Venue
from game.engine.clues import SUSPECTS, WEAPONS, Theory, Weapon, all_cards, room_cards
from game.engine.seats import Guest
from game.engine.sleuthing.actions import Accuse, Announce
from game.i18n.messages import tr
from game.mansion.loading import load_mansion
from game.paths import ASSETS, MAPS
from game.storage.address import MAIN
from game.storage.cast import Character, load_cast
from game.storage.endings import EndingsTold
from game.storage.folders import home_folder
from game.table.crime_words import confessions, deed, findings, last_words
from game.table.crime_words.ending import ENDINGS_APART, tell_ending
from game.table.crime_words.search import finding
from game.table.games import GAMES
from game.table.home import Home
from game.table.names import Names
from game.table.start import resume_game, start_from
from tests.support.sentences import lines_in, sentences_of, told_twice
from tests.support.ui.driver import shared_content
from tests.support.ui.tables import BOARD, Case, named, with_bots

CAST = load_cast(ASSETS / "names.toml")
RENAMED = replace(
    CAST,
    victim="Old {Rex}",
    guests={guest: Character(f"Cousin {n}", "", "") for n, guest in enumerate(Guest)},
    weapons={weapon: f"Sock {n}" for n, weapon in enumerate(Weapon)},
)
NAMES = Names(CAST, BOARD, named("Ada", "Ben", "Cy"))
SEEDS = range(60)


def texts(ending):
    return [part for part in ending if isinstance(part, str)]


def dealer():
    """One computer's memory, with no disk."""
    told, games = [EndingsTold()], iter(range(10**6))

    def deal(lists):
        told[0] = told[0].after_dealing(lists, next(games))
        return {name: told[0].place_in(name) for name in lists}

    return deal


def test_the_check_finds_a_sentence_that_is_planted_in_two_endings():
    assert told_twice([["Hm. Mr. Boddy sat."], ["“Mr. Boddy sat!” Mr. Boddy ran."]]) == ["mr. boddy sat"]


def test_no_sentence_of_an_ending_is_written_twice():
    assert told_twice([line] for line in lines_in(confessions, deed, last_words)) == []


def test_no_line_names_anybody_or_anything_that_a_family_may_rename():
    names = [*map(NAMES.card, (*SUSPECTS, *WEAPONS)), *map(BOARD.name, BOARD.rooms), "Boddy", CAST.host]
    names += [guest.value.title() for guest in Guest]
    named_ = re.compile("|".join(rf"\b{name}\b" for name in names), re.IGNORECASE)
    lines = lines_in(confessions, deed, last_words, findings)
    assert [line for line in lines if named_.search(line) or re.search(r"\b(he|him|his)\b", line)] == []


@pytest.mark.parametrize("cast", [CAST, RENAMED], ids=["usual", "renamed"])
@pytest.mark.parametrize("maps", ["", "gatehouse"])
def test_each_card_has_several_findings_which_name_it_and_no_other(cast, maps):
    names = Names(cast, load_mansion(MAPS / maps).board if maps else BOARD, NAMES.seats)
    cards = all_cards(names.board)
    for card in cards:
        told = {finding(card, names, seed) for seed in SEEDS}
        assert len(told) >= 3
        assert all([one for one in cards if names.card(one) in text] == [card] for text in told)
    for seed in SEEDS:
        assert len({finding(card, names, seed).replace(names.card(card), "") for card in cards}) == len(cards)


def test_a_renamed_weapon_is_not_described_as_the_old_one():
    names = Names(RENAMED, BOARD, NAMES.seats)
    told = {finding(WEAPONS[0], names, seed) for seed in SEEDS}
    assert told == {tr(line, weapon=names.the_card(WEAPONS[0])) for line in findings.ANY_UNUSED_WEAPON}


@pytest.mark.parametrize("cast", [CAST, RENAMED], ids=["usual", "renamed"])
@pytest.mark.parametrize("suspect", SUSPECTS, ids=lambda card: card.guest.value)
@pytest.mark.parametrize("winner", [0, None])
def test_ten_endings_of_the_very_same_crime_share_no_sentence(cast, suspect, winner):
    names, deal = Names(cast, BOARD, with_bots(2)), dealer()
    n = SUSPECTS.index(suspect)
    solution = Theory(suspect, room_cards(BOARD)[n], WEAPONS[n])
    endings = [texts(tell_ending(solution, winner, names, deal)) for _ in range(2 * ENDINGS_APART + 3)]
    assert len(sentences_of(*endings[0])) >= 10
    for first in range(len(endings) - 9):
        assert told_twice(endings[first : first + 10]) == []


def test_nor_do_any_ten_running_of_crimes_and_tables_that_vary():
    rng, deal, endings = random.Random(1), dealer(), []
    for _ in range(120):
        solution = Theory(
            rng.choice(SUSPECTS[:4]), rng.choice(room_cards(BOARD)[:2]), rng.choice(WEAPONS[:2])
        )
        names = Names(rng.choice([CAST, RENAMED]), BOARD, with_bots(rng.randrange(4)))
        endings.append(texts(tell_ending(solution, rng.choice([0, 1, None]), names, deal)))
        assert told_twice(endings[-10:]) == []


@pytest.mark.parametrize(
    ("culprit", "winner", "word"),
    [
        (0, 0, "Ada, you have caught your own guest"),
        (1, 0, "Ben, that was your guest"),
        (1, None, "Ben, your guest fooled everybody"),
        (2, 0, "The computer played Madame Vesper"),
        (2, 2, "Cy, you have caught your own guest"),
        (3, 0, "Nobody played Doctor Quill"),
        (3, None, "Nobody played Doctor Quill"),
    ],
)
def test_the_word_is_for_whoever_played_the_culprit(culprit, winner, word):
    solution = replace(Case().solution, suspect=SUSPECTS[culprit])
    assert tell_ending(solution, winner, Names(CAST, BOARD, with_bots(2)), dealer()).word.startswith(word)


def about_to_win(seed):
    """On a home that is opened afresh, as after a restart."""
    home, case = Home(home_folder()), Case().search()
    state, venue = case.do(Accuse(case.solution)).state, Venue(MAIN, shared_content().mansion)
    return home, start_from(GAMES["case"], state, venue, lambda: seed, home)


def win(table):
    table.awaits_telling = True
    table.act(0, Announce())
    return table.ending(NAMES)


@pytest.mark.slow
def test_a_game_that_is_killed_in_its_ending_tells_the_same_one_with_the_same_findings():
    _, table = about_to_win(1)
    begun = win(table)
    table.close()
    home = Home(home_folder())
    again = resume_game(home, *home.saves.entries())
    assert (win(again), again.story_seed) == (begun, table.story_seed)
    again.ending_told()
    assert home.saves.entries() == []


def test_the_same_seed_twice_running_gets_another_ending():
    endings = []
    for _ in range(2):
        _, table = about_to_win(1)
        endings.append(texts(win(table)))
        table.ending_told()
    assert told_twice(endings) == []


@pytest.mark.parametrize("stored", ['{"counts": {"where": -1}}', "{"])
def test_a_damaged_count_is_set_aside_with_a_warning_and_the_ending_is_told(stored):
    home_folder().mkdir(parents=True, exist_ok=True)
    (home_folder() / "endings.json").write_text(stored)
    home, table = about_to_win(1)
    assert win(table).where == deed.ASKING_WHERE[0]
    table.close()
    assert "endings.json cannot be understood" in home.warnings[0]
    assert (home_folder() / "endings unreadable.json").read_text() == stored
