"""Every version must read what an earlier one stored. `ui/test_fixtures.py` plays the saves on screen."""

import gzip
import json
import shutil
from datetime import date
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from game.commands.edition_check import open_edition
from game.content.written import WrittenPack
from game.edition import Edition, LeftOut
from game.engine.interventions import Reseat
from game.engine.puzzler import Level, Puzzler
from game.engine.roaming.actions import Finish, Touch
from game.engine.roaming.events import Tried
from game.engine.seats import Skill
from game.mansion.loading import inspect_mansion
from game.mansion.survey import survey
from game.paths import ASSETS, MAPS
from game.puzzlers.decks import key
from game.puzzlers.hands_on.position import UNDO
from game.puzzlers.sheets import read_pack
from game.storage.cast import load_cast
from game.storage.json_store import JsonStore
from game.storage.profiles import Profiles, SeenPuzzlers
from game.storage.save_folder import SaveFolder
from game.storage.save_format import FORMAT
from game.storage.settings import Settings
from game.table.awards.citations import CITATIONS
from game.table.awards.tellings import TELLINGS
from game.table.saved import read_saved
from game.table.start import games_for, open_table
from game.ui.input.bindings import Bindings, PadLayout
from tests.support.stored_files import FIXTURES, MOVES_TO_COME, SAVES, install
from tests.support.stored_shapes import STORED, breaks, pinned, shapes
from tests.support.table.random_games import home_in

FULL = FIXTURES / "format-1-full"
LATER = FIXTURES / "format-2-and-3"
MOST_ACTIONS = 5000
LODGER = Puzzler(
    title="The Lodger",
    kind="home-made",
    level=Level.CHILD,
    question="Who sleeps all day,\nand pays no rent?",
    answers=("Biscuit", "the cat"),
    hints=("Four legs.", "Whiskers.", "You can dunk one in tea."),
    explanation="She came for a night, and stayed.",
    choices=("Grandma", "Biscuit", "Zoë"),
    exact_spelling=True,
)


def holds(now, then):
    """Whether all that was stored is still there. Objects may have gained fields."""
    if isinstance(then, dict):
        return all(name in now and holds(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def unzipped(save):
    return json.loads(gzip.decompress(save.read_bytes()))


@pytest.fixture
def later(tmp_path):
    yield (home := home_in(shutil.copytree(LATER, tmp_path, dirs_exist_ok=True)))
    assert home.warnings == []


def test_the_stored_types_take_all_that_they_ever_took():
    assert sorted(breaks(pinned(), shapes())) == []


@pytest.mark.parametrize(
    ("fields", "broken"),
    [
        ([("turn", int | None), ("round", int, 1)], []),
        ([("turn", str)], ["old.turn no longer takes int"]),
        ([("go", int, 0)], ["old.turn no longer takes int"]),
        ([("turn", int), ("round", int)], ["old.round is new, and has no default"]),
    ],
)
def test_a_stored_type_may_only_grow(fields, broken):
    old, new = (shapes({"old": msgspec.defstruct("Old", each)}) for each in ([("turn", int)], fields))
    assert list(breaks(old, new)) == broken


@pytest.mark.parametrize(
    ("file", "kind"),
    [
        ("format-1-full/settings.json", Settings),
        ("format-1/settings.json", Settings),
        ("format-1/profiles.json", Profiles),
        ("format-1-own/profiles.json", Profiles),
        ("format-1/seen-puzzlers.json", SeenPuzzlers),
        *(
            (f"format-2-and-3/{name}.json", STORED[name])
            for name in (
                "settings",
                "profiles",
                "seen-puzzlers",
                "endings",
                "chronicles",
                "parlour",
                "writing",
            )
        ),
        ("format-2-and-3/guest-book/volume-1.json", STORED["guest-book"]),
    ],
)
def test_a_json_file_is_read_and_written_again_with_nothing_lost(tmp_path, file, kind):
    copy = Path(shutil.copy(FIXTURES / file, tmp_path))
    then = json.loads(copy.read_bytes())
    JsonStore(copy, kind, pytest.fail).change(lambda value: value)
    assert holds(json.loads(copy.read_bytes()), then)


def test_every_format_of_a_save_has_a_fixture():
    assert {unzipped(FIXTURES / save)["format"] for save in SAVES} == set(range(1, FORMAT + 1))


@pytest.mark.slow
@pytest.mark.parametrize("save", SAVES)
def test_every_save_opens_whole_and_is_played_to_its_end(tmp_path, save):
    then = unzipped(install(save, tmp_path))["save"]
    home = home_in(tmp_path)
    [entry] = home.saves.entries()
    saved, autosaver = home.saves.open(entry)
    autosaver.close()
    assert holds(json.loads(msgspec.json.encode(entry.label)), then["label"])
    assert holds(json.loads(msgspec.json.encode(saved)), then["game"])
    table = open_table(saved)
    for number, seat in enumerate(table.seats):
        table.intervene(Reseat(number, Skill.CAREFUL, seat.level))
    table.play_unwatched(MOST_ACTIONS)
    assert table.outcome
    assert len(table.honours().awards) == len(table.seats)
    assert home.warnings == []


@pytest.mark.slow
@pytest.mark.parametrize("undoing", [False, True])
@pytest.mark.parametrize(("toy", "moves"), MOVES_TO_COME.items(), ids=MOVES_TO_COME)
def test_a_hands_on_try_that_the_release_saved_half_way_is_played_on_and_won(tmp_path, toy, moves, undoing):
    shutil.copy(FIXTURES / "format-1-hands-on" / f"{toy}.save", tmp_path)
    saves = SaveFolder(tmp_path, read_saved, pytest.fail)
    [entry] = saves.entries()
    saved, autosaver = saves.open(entry)
    autosaver.close()
    made = tuple(saved.state.attempts.moves)
    assert made
    table = open_table(saved)
    solver = table.decider
    for move in (UNDO, made[-1]) * undoing + moves:
        table.act(solver, Touch(move))
    [tried] = [event.made for event in table.act(solver, Finish()) if isinstance(event, Tried)]
    assert tried.right


def test_rebound_keys_and_buttons_keep_their_meaning():
    settings = msgspec.json.decode((FULL / "settings.json").read_bytes(), type=Settings)
    assert Bindings(settings.keys).chosen == {"notebook": "B", "mute": "F8", "page-up": "Insert"}
    assert PadLayout(settings.buttons).button_for("A") == "B"


def test_a_used_puzzler_keeps_its_key():
    assert key(LODGER) == "a418d0b91a"


@pytest.mark.parametrize(("name", "kind"), [("ours.toml", "riddle"), ("ours.csv", "home-made")])
def test_a_pack_gives_every_field(name, kind):
    pack = read_pack(FULL / "packs" / name)
    assert (pack.puzzlers, pack.mistakes) == ((replace(LODGER, kind=kind),), ())


def test_the_first_template_is_still_a_pack():
    pack = read_pack(FULL / "packs" / "template.xlsx")
    assert (len(pack.puzzlers), pack.mistakes) == (3, ())


def test_a_names_file_renames_everybody_and_everything():
    cast = load_cast(FULL / "names.toml", over=load_cast(ASSETS / "names.toml"))
    stored = msgspec.toml.decode((FULL / "names.toml").read_bytes())
    assert holds(msgspec.to_builtins(cast), stored)


def test_a_familys_mansion_gives_the_same_board_with_todays_tilesets():
    mansion = inspect_mansion(FIXTURES / "format-1-own" / "copies" / "3cf49a0b61cc60a95472552333299af9")
    figures = survey(mansion)
    assert (figures.spaces, figures.spell_spaces, figures.stairs, figures.passages) == (47, 9, 2, 2)
    assert (figures.mean_distance, len(games_for(mansion.board)), mansion.remarks) == (7.99, 4, ())


def test_what_was_said_of_a_sheets_columns_still_settles_its_doubt():
    sheet = FULL.with_name("columns") / "Quiz.csv"
    assert read_pack(sheet, {}).doubts
    assert [card.answers for card in read_pack(sheet).puzzlers] == [("2",), ("1",)]


def test_large_text_and_a_little_one_come_back_in_format_2(later):
    settings, profiles = later.settings.value, later.profiles.value
    assert (settings.format, settings.text_size, settings.read_to) == (2, 175, ("Pip",))
    assert (profiles.format, profiles.called("Pip").level) == (2, Level.LITTLE_ONE)
    assert profiles.called("Zoë").preferences.language == "de"


def test_a_saves_copy_of_the_packs_keeps_its_cards_and_photographs_with_the_packs_gone(later):
    shutil.rmtree(later.folder / "packs")
    saved, autosaver = later.saves.open(next(one for one in later.saves.entries() if one.id == "lively-tour"))
    autosaver.close()
    copy = later.user_content.pack_copies.of_a_save(saved.dealing.own, ())
    then = json.loads((copy.folder / "puzzlers.json").read_bytes())
    assert then["format"] == 2
    assert holds(json.loads(msgspec.json.encode(list(copy.puzzlers))), then["puzzlers"])
    [name] = (card.photograph for card in copy.puzzlers if card.photograph)
    assert (
        copy.photograph(name).read_bytes() == (LATER / "packs/Holiday.csv.photographs/moon.png").read_bytes()
    )


def test_a_confirmed_column_still_gives_the_photograph():
    sheet = LATER / "packs" / "Holiday.csv"
    assert [card.photograph for card in read_pack(sheet, {}).puzzlers] == ["", ""]
    assert [card.photograph for card in read_pack(sheet).puzzlers] == ["moon.png", ""]


def test_an_unfinished_change_to_a_written_card_can_still_be_kept(later):
    written = WrittenPack(later.folder / "packs", later.warn)
    sheet = written.keep(written.unfinished)
    [card] = read_pack(sheet.file).puzzlers
    assert (card.title, card.hints) == ("The Lodger", ("Four legs.", "Whisk"))
    assert (written.album / card.photograph).is_file()


@pytest.mark.parametrize("lost", ["volume-1.json", "volume-1-spare.json"])
def test_either_twin_of_the_guest_book_has_every_game_with_its_awards(later, lost):
    (later.guest_book.folder / lost).unlink()
    games = later.guest_book.games()
    assert [(game.game, game.chapter) for game in games] == [("midnight", 1), ("case", 0), ("tour", 0)]
    assert {seat.award.key for game in games for seat in game.seats} <= CITATIONS.keys()
    assert {moment.key for game in games for moment in game.moments} <= TELLINGS.keys()


@pytest.mark.parametrize("lost", ["chronicles.json", "chronicles-spare.json"])
def test_either_file_of_the_chronicles_leads_to_the_saved_chapter(later, lost):
    (later.folder / lost).unlink()
    [bookmark] = filter(None, (entry.label.bookmark for entry in later.saves.entries()))
    chronicle = later.chronicles.find(bookmark.chronicle)
    assert (chronicle.name, chronicle.next_chapter, bookmark.chapter) == ("The Night Owls", 2, 2)


def test_the_parlour_remembers_its_sofa_and_a_half_solved_mystery(later):
    memory = later.parlour.value
    assert [seat.names for seat in memory.sofa] == [("Zoë",), ("Pip",)]
    assert memory.left_over(date(2027, 1, 2)).day == memory.puzzler.day == date(2027, 1, 1)


@pytest.mark.slow
def test_an_editions_file_gives_every_key():
    folder = FIXTURES / "edition"
    assert open_edition(folder / "edition.toml") == Edition(
        name="Crème & Co.",
        command="creme",
        version="2.0rc1",
        app_id="org.example.creme",
        developer="The Dairy",
        homepage="https://example.org/creme",
        icon=folder / "icon.png",
        logo=folder / "logo.png",
        names=folder / "names.toml",
        mansion=MAPS / "gatehouse",
        portraits={who: folder / "portraits" / f"{who}.png" for who in ("host", "wren", "wren-smug")},
        packs=(folder / "quiz.csv",),
        pack_share=30,
        left_out=LeftOut(("night", "parlour", "chronicle"), ("cryptic", "trivia"), ("es",), voice=True),
    )
