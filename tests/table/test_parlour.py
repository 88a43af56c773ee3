"""The Parlour with no screen: what it deals, the things of the day, and what it keeps."""

import json
import os
import subprocess
import sys
from datetime import date, timedelta

import pytest
from msgspec.structs import replace

from game.engine.midnight.actions import AskForMark, NameCulprit
from game.engine.midnight.decisions import Beginning
from game.engine.mystery.proof import possible_solutions
from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.roaming.decisions import Solving
from game.engine.seats import Guest, Listening, Preferences, Seat
from game.paths import ASSETS
from game.puzzlers.decks import key
from game.puzzlers.ear.cards import suits
from game.storage.profiles import Profile, Profiles
from game.table.parlour.armchair import ArmchairTable
from game.table.parlour.of_the_day import DAILY_MAKERS, mystery_of, puzzler_of
from game.table.parlour.sitting import DailyTable, SofaTable
from tests.support.table.random_games import bundled, home_in

DAY = date(2027, 3, 14)
ADA = Seat(Guest.WREN, ("Ada",), Level.EXPERT)
BEN = Seat(Guest.TARN, ("Ben",), Level.CHILD)
CY = Seat(Guest.KATO, ("Cy",), Level.LITTLE_ONE)


@pytest.fixture
def home(tmp_path):
    yield (home := home_in(tmp_path))
    home.parlour.wait()
    home.seen.wait()


def remember(home, **changes):
    home.parlour.change(lambda memory: replace(memory, **changes))


def act(table, action):
    return table.act(table.actor(action), action)


def on_table(table):
    return table._state.on_table.puzzler


def give_up(table):
    while isinstance(table.view().pending, Solving):
        act(table, do.Pass())


def cards(table, count):
    dealt = []
    for _ in range(count):
        dealt.append(on_table(table))
        give_up(table)
        act(table, do.Proceed())
    table.close()
    return dealt


@pytest.mark.slow
def test_the_sofa_takes_turns_each_at_their_own_level_and_nothing_else_is_touched(home):
    home.profiles.keep(known := Profiles(profiles=(Profile("Ada", Guest.WREN, Level.EXPERT),)))
    dealt = cards(SofaTable(home, [ADA, BEN, CY], None, 1), 12)
    assert [card.level for card in dealt] == [Level.EXPERT, Level.CHILD, Level.LITTLE_ONE] * 4
    assert not set(map(key, dealt)) & set(map(key, home.bundled.puzzlers))
    assert home.profiles.value == known
    assert {path.name for path in home.folder.rglob("*.json")} == {"profiles.json", "parlour.json"}
    assert not home.saves.entries()


@pytest.mark.slow
def test_written_puzzlers_are_used_up_only_when_allowed(home):
    remember(home, written=True)
    table = SofaTable(home, [ADA, BEN], "cryptic", 1)
    dealt = cards(table, 4)
    assert [(card.kind == "cryptic", card.level) for card in dealt] == [
        (True, Level.EXPERT),
        (False, Level.CHILD),
    ] * 2
    used = home.seen.value.keys
    assert {key(dealt[0]), key(dealt[2])} <= set(used)
    remember(home, written=False)
    cards(SofaTable(home, [BEN], "logic", 2), 4)
    assert home.seen.value.keys == used


def test_one_kind_still_mixes_written_puzzlers_with_made_ones(home):
    remember(home, written=True)
    dealt, written = cards(SofaTable(home, [BEN], "logic", 1), 12), set(map(key, home.bundled.puzzlers))
    assert {card.kind for card in dealt} == {"logic"}
    assert {key(card) in written for card in dealt} == {True, False}


@pytest.mark.parametrize("kind", [None, "hands-on", "picture"])
def test_those_without_sight_are_dealt_only_what_suits_the_ear(home, kind):
    seats = [replace(one, preferences=Preferences(listening=Listening.WITHOUT_SIGHT)) for one in (BEN, CY)]
    dealt = cards(SofaTable(home, seats, kind, 1), 6)
    assert all(suits(card, Listening.WITHOUT_SIGHT) for card in dealt)
    assert [card.level for card in dealt] == [Level.CHILD, Level.LITTLE_ONE] * 3


@pytest.mark.parametrize(("kind", "written"), [("numbers", False), ("riddle", True)])
def test_an_unanswered_card_comes_back_after_a_kill_and_an_answered_one_does_not(home, kind, written):
    remember(home, written=written)
    cards(table := SofaTable(home, [ADA, BEN], kind, 1), 1)
    again = SofaTable(home_in(home.folder), [ADA, BEN], kind, 2)
    assert (on_table(again), again.decider) == (on_table(table), 1)
    give_up(again)
    again.close()
    later = SofaTable(home_in(home.folder), [ADA, BEN], kind, 3)
    later.close()
    assert later.decider == 0
    assert on_table(later) != on_table(again)


def test_the_puzzler_of_the_day_is_new_each_day_and_fair_to_every_listener():
    dealt = [puzzler_of(DAY + timedelta(days)) for days in range(3 * len(DAILY_MAKERS))]
    assert len(set(map(key, dealt))) == len(dealt)
    assert not set(map(key, dealt)) & set(map(key, bundled().puzzlers))
    assert all(suits(card, listening) for card in dealt for listening in Listening)


def test_the_puzzler_of_the_day_ignores_levels_and_the_switch_and_falls_to_a_reader(home):
    remember(home, written=True)
    table = DailyTable(home, [CY, BEN], DAY)
    assert (on_table(table), table.decider) == (puzzler_of(DAY), 1)
    cards(table, 1)
    assert table.outcome is not None
    assert home.seen.value.keys == ()


OF_THE_DAY = """
import hashlib, sys, msgspec
from datetime import date, timedelta
from pathlib import Path
from game.engine.seats import Guest, Seat
from game.table.home import Home
from tests.support.table.random_games import home_in, bundled
from game.table.parlour.armchair import ArmchairTable
from game.table.parlour.sitting import DailyTable
home, seats = Home(Path(sys.argv[1])), [Seat(Guest(sys.argv[2]))]
for days in range(10):
    day = date(2027, 3, 14) + timedelta(days)
    both = DailyTable(home, seats, day).view().puzzler, ArmchairTable(home, seats, day).view().casebook.clues
    print(hashlib.sha256(msgspec.json.encode(both)).hexdigest())
"""


@pytest.mark.slow
def test_another_family_with_another_hash_seed_gets_the_same_things_of_the_day(tmp_path):
    """OTHER_PYTHON may name another version of Python, with the game's libraries, for the second."""
    other = home_in(tmp_path / "other")
    remember(other, written=True, sofa=(CY,))
    other.settings.change(lambda settings: replace(settings, screen_reader=True))
    other.profiles.change(lambda old: replace(old, table=replace(old.table, own_share=100)))
    other.seen.change(lambda seen: replace(seen, keys=tuple(map(key, other.bundled.puzzlers))))
    (other.folder / "packs").mkdir(exist_ok=True)
    (other.folder / "packs" / "ours.csv").write_text("question,answer\nWho sleeps all day?,Biscuit\n")
    printed = [
        subprocess.run(
            [python, "-c", OF_THE_DAY, tmp_path / family, guest],
            env=os.environ | {"PYTHONHASHSEED": seed, "TZ": zone},
            cwd=ASSETS.parent,
            capture_output=True,
            text=True,
            check=True,
        ).stdout.split()[-10:]
        for python, family, guest, seed, zone in (
            (sys.executable, "new", "wren", "1", "UTC"),
            (os.environ.get("OTHER_PYTHON", sys.executable), "other", "kato", "2", "NZ"),
        )
    ]
    assert printed[0] == printed[1]
    assert len(set(printed[0])) == 10


def wrong_guesses(book):
    return [one for one in possible_solutions(book.premise, ()) if one != book.certain]


def test_the_mystery_has_all_its_clues_and_nothing_costs_anything(home):
    table, mystery = ArmchairTable(home, [BEN], DAY), mystery_of(DAY, bundled().mansion.board)
    act(table, do.Proceed())
    book = table.view().casebook
    assert book.clues == mystery.clues
    for guess in wrong_guesses(book)[:3]:
        act(table, NameCulprit(guess))
    while table.view().casebook.next_step:
        act(table, AskForMark())
    assert (table.view().minutes, table.outcome) == (0, None)
    act(table, NameCulprit(book.certain))
    assert table.outcome.winners
    act(ArmchairTable(home, [BEN], DAY), do.Proceed())
    assert home.parlour.value.notes_on(DAY).solved


def half_solve(home, day=DAY):
    table = ArmchairTable(home, [ADA], day)
    for action in (do.Proceed(), AskForMark(), NameCulprit(wrong_guesses(table.view().casebook)[0])):
        act(table, action)
    home.parlour.wait()
    return table.view().casebook


def test_two_copies_on_either_side_of_midnight_keep_both_mysteries(home):
    other, tomorrow = home_in(home.folder), DAY + timedelta(1)
    assert not other.parlour.value.cases
    books = {DAY: half_solve(home), tomorrow: half_solve(other, tomorrow)}
    later = home_in(home.folder)
    assert {day: ArmchairTable(later, [BEN], day).view().casebook for day in books} == books
    assert later.parlour.value.left_over(tomorrow).day == DAY


@pytest.mark.parametrize(
    "change",
    [
        {"digest": "another version's"},
        {"wrongly_accused": [{"suspect": "cook", "room": -5, "object": "broom"}]},
    ],
)
def test_notes_that_do_not_fit_the_mystery_are_not_shown(home, change):
    half_solve(home)
    stored = json.loads((path := home.folder / "parlour.json").read_text())
    stored["cases"][0] |= change
    path.write_text(json.dumps(stored))
    view = ArmchairTable(home_in(home.folder), [ADA], DAY).view()
    assert (view.pending, view.casebook.pencilled) == (Beginning(), ())


@pytest.mark.parametrize(
    ("text", "kept_as"),
    [
        ('{"format": 1, "sofa": [{"gue', "parlour unreadable.json"),
        ('{"format": 1, "sofa": [{"guest": "wren"}, {"guest": "wren"}]}', "parlour unreadable.json"),
        ('{"format": 2, "sofa": "a chaise longue"}', "parlour.json"),
    ],
)
def test_a_damaged_or_newer_file_is_kept_and_is_not_read_at_launch(tmp_path, text, kept_as):
    (tmp_path / "parlour.json").write_text(text)
    home = home_in(tmp_path)
    assert not home.warnings
    assert half_solve(home).pencilled
    assert (tmp_path / kept_as).read_text() == text
    assert len(home.warnings) == 1


def test_a_deleted_player_leaves_the_sofa(home):
    remember(home, sofa=(ADA, BEN), turn=1)
    home_in(home.folder).forget("ADA")
    assert "Ada" not in (home.folder / "parlour.json").read_text()
    assert home_in(home.folder).parlour.value.sofa == (BEN,)
