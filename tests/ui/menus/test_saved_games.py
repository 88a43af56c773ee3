import gzip
import json
import shutil
from datetime import date, datetime

import msgspec
import pygame
import pytest
from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.inquiry import Question
from game.engine.roaming import actions as do
from game.engine.roaming.decisions import Rolling
from game.engine.sleuthing.actions import Accuse, Announce, LineUp
from game.engine.spells import Spell
from game.paths import ASSETS, MAPS, data_folder
from game.puzzlers.hands_on import TOYS, solution_of
from game.selftest.tour import play_tour
from game.storage.folders import home_folder
from game.storage.save_format import pack, unpack
from game.table import games
from game.table.peeking import peek
from game.table.start import open_table
from game.ui.menus.dialogs import Notice
from game.ui.menus.saved_games import when
from game.ui.menus.title import Title
from game.ui.render import pictures
from game.ui.sleuthing.desk import Desk
from tests.support.gallery import sides
from tests.support.gallery.crowds import sample
from tests.support.long_run import GAMES
from tests.support.table.mangling import survivors
from tests.support.ui.driver import show_table
from tests.support.ui.tables import ROOMS, Case, Night, Tour, with_bots


def saves():
    return sorted((home_folder() / "saves").glob("*.save"))


def everything():
    return sorted(file.read_bytes() for file in (home_folder() / "saves").iterdir() if file.suffix != ".lock")


def asking():
    case = Case().visit(*ROOMS[:3]).search(ROOMS[3])
    return case.do(LineUp(tuple(Question(1, card) for card in case.cards_in(ROOMS[1]))))


TOY = sample(TOYS[1])
MIDDLES = {
    "a steal": (lambda: Tour().arrive(), ["pass", "pass"], "PuzzlerScreen"),
    "a ward": (lambda: Tour().give(1, Spell.WARD).draw(Spell.SEND_TO_START), ["guest-1"], "WardScreen"),
    "a hands-on Puzzler": (
        lambda: Tour().arrive(TOY),
        [f"touch-{solution_of(TOY.hands_on)[0]}"],
        "PuzzlerScreen",
    ),
    "taking sides": (lambda: sides.crowd().do(do.Answer("wax")), ["challenge-2"], "SidesScreen"),
    "sides on a toy": (lambda: sides.crowd(TOY), ["agree-1"], "SidesScreen"),
    "a second thought": (sides.child_challenged, [], "PuzzlerScreen"),
    "a challenge": (sides.challenged, ["pass"], "PuzzlerScreen"),
    "the ticks": (sides.all_spoke, ["tick-1"], "RevealScreen"),
    "the reading": (
        lambda: sides.crowd(reader=True, time_limit=30),
        ["who-reads", "guest-2"],
        "PuzzlerScreen",
    ),
    "a bot's answer": (lambda: Tour(with_bots(0)).arrive(), ["let-try"], "PuzzlerScreen"),
    "a Reader's card": (lambda: Tour(reader=True).arrive(), ["open"], "Curtain"),
    "a run of questions": (asking, ["notebook", "open", "hide"], "QuestionScreen"),
    "a notebook": (asking, ["notebook", "open", "strike-0"], "QuestionScreen"),
    "the Case File": (
        lambda: (case := asking()).do(Accuse(case.mistake)),
        ["open-file", "open"],
        "AccusationScreen",
    ),
    "a stolen search": (
        lambda: Night().arrive(ROOMS[0]).do(do.Pass(), do.Answer("", right=True), do.Proceed()),
        [f"room-{ROOMS[1]}", "open"],
        "LookScreen",
    ),
}


@pytest.mark.parametrize(("table", "keys", "screen"), MIDDLES.values(), ids=MIDDLES)
def test_a_game_closed_in_the_middle_of_anything_resumes_there_on_a_public_screen(
    driver, table, keys, screen
):
    driver.open(table()).click(*keys)
    driver.happen(pygame.QUIT)
    assert driver.ui.screens == []
    later = driver.another_copy().resume()
    assert later.context.table._state == driver.context.table._state
    assert (type(later.screen).__name__, later.secret_on_show) == (screen, False)


def test_a_lone_person_who_needs_no_curtain_still_resumes_in_public(driver):
    driver.open(Case(with_bots(1, 2)).search()).click("notebook")
    assert driver.shows(Desk)
    assert not driver.next_evening().resume().secret_on_show


def play_on(driver):
    chance = Chance(1)
    for _ in range(25):
        play_tour(driver, chance)
    return peek(driver.context.table)


@pytest.mark.slow
def test_reloading_gives_the_same_dice_and_cards(driver, tmp_path):
    driver.open(Tour(doubled=True)).click("roll")
    driver.ui.autosaver.wait()
    shutil.copy(save := saves()[0], tmp_path / "kept")
    first = play_on(driver)
    assert first.dealing.seen
    driver.ui.quit()
    shutil.copy(tmp_path / "kept", save)
    assert play_on(driver.another_copy().resume()) == first


@pytest.mark.slow
def test_a_resumed_game_skips_the_puzzlers_that_another_has_dealt_since(driver):
    driver.open(Tour()).app.ui.leave_game()
    met = play_on(driver.open(Tour(doubled=True))).dealing.seen
    later = driver.next_evening()
    later.click("saved-games", "save-1")
    assert peek(later.screen.context.table).dealing.seen == met != ()


def test_a_new_game_never_overwrites_another_and_each_is_listed_with_its_players_and_date(driver):
    for table in (Tour(2), Case(), Night(4)):
        driver.open(table).click("menu", "leave")
    assert (driver.screen.focus.key, "The Long Night, round 1" in driver.text) == ("continue", True)
    driver.click("saved-games")
    lines = driver.text.splitlines()
    assert [line for line in lines if line.startswith("Ada")] == [
        "Ada, Ben, Cy and Di",
        "Ada, Ben and Cy",
        "Ada and Ben",
    ]
    assert sum(" at " in line for line in lines) == 3
    driver.click("save-1")
    assert driver.screen.context.title == "The Boddy Case"


@pytest.mark.parametrize(("days", "text"), [(0, "today"), (1, "yesterday"), (2, "4 March 2027")])
def test_a_date_is_told_plainly(days, text):
    assert when(datetime(2027, 3, 4, 21, 5).astimezone(), date(2027, 3, 4 + days)) == f"{text} at 21:05"


def test_deleting_asks_first_and_takes_only_that_game(driver):
    for table in (Tour(), Case()):
        driver.open(table).click("menu", "leave")
    driver.click("saved-games", "delete-0")
    driver.enter()
    assert len(saves()) == 2
    driver.click("delete-0", "yes", "done")
    assert (len(saves()), "The Haunted Tour, turn 1" in driver.text) == (1, True)


def test_a_finished_game_leaves_the_list_and_a_rematch_joins_it(driver):
    driver.open(case := Case().search()).context.act(Accuse(case.solution))
    driver.context.act(Announce())
    driver.wait()
    driver.click("to-the-end")
    driver.wait()
    assert everything() == []
    driver.click("again", "menu", "leave")
    assert len(saves()) == 1


def test_a_glance_at_a_save_gives_nothing_away_and_nothing_is_written_beside_the_program(driver):
    def program_files():
        return {file for folder in (ASSETS, MAPS) for file in folder.rglob("*")} | {
            *data_folder().glob("[!.]*")
        }

    before = program_files()
    driver.open(case := Case()).click("menu", "leave")
    weapon, packed = case.solution.weapon.weapon.value.encode(), saves()[0].read_bytes()
    assert (weapon in packed, weapon in gzip.decompress(packed)) == (False, True)
    assert program_files() == before


def edited(change):
    def damage(packed):
        envelope = json.loads(gzip.decompress(packed))
        change(envelope)
        return gzip.compress(json.dumps(envelope, separators=(",", ":"), ensure_ascii=False).encode())

    return damage


def senseless(packed):
    save = unpack(packed)
    return pack(replace(save, game=msgspec.Raw(bytes(save.game).replace(b'"turn":0', b'"turn":7'))))


DAMAGE = {
    "is empty": lambda packed: b"",
    "cut short": lambda packed: packed[: len(packed) // 2],
    "altered": edited(lambda envelope: envelope["save"]["game"]["state"].update(turn=1)),
    "newer version": edited(lambda envelope: envelope.update(format=99)),
    "far too large": lambda packed: gzip.compress(b" " * 2**23),
    "makes no sense": senseless,
}


@pytest.mark.parametrize(("cause", "damage"), DAMAGE.items(), ids=DAMAGE)
def test_a_damaged_save_is_named_as_such_the_last_good_one_is_offered_and_nothing_is_deleted(
    driver, cause, damage
):
    driver.open(Tour()).click("roll")
    driver.ui.quit()
    saves()[0].write_bytes(damaged := damage(saves()[0].read_bytes()))
    before, later = everything(), driver.another_copy()
    later.click("continue")
    assert cause in later.text
    later.click("no")
    assert everything() == before
    later.click("continue", "yes")
    assert later.screen.view.pending == Rolling(0)
    later.click("roll")
    later.app.ui.quit()
    assert damaged in everything()


def test_with_no_good_save_left_the_game_says_so_and_stays_at_the_title(driver):
    driver.open(Tour()).app.ui.quit()
    saves()[0].write_bytes(b"")
    later = driver.another_copy()
    later.click("continue")
    assert "is empty. Nothing has been deleted" in later.text
    later.click("ok")
    assert later.shows(Title)


@pytest.mark.slow
@pytest.mark.parametrize("game", games.GAMES)
def test_a_mangled_save_that_is_accepted_can_be_shown(driver, game, monkeypatch):
    monkeypatch.setattr(pictures, "LOST", [])
    shown = 0
    for _, saved in survivors(game, 2 * GAMES):
        show_table(driver.ui, open_table(saved, driver.ui.home, driver.ui.home.saves.new()))
        assert len(driver.screen.context.story) == len(saved.story)
        driver.wait(0.6)
        driver.strike(pygame.K_RETURN)
        shown += 1
    assert shown


@pytest.mark.slow
def test_with_nowhere_to_save_play_goes_on_with_one_warning_and_leaving_asks_first(driver):
    shutil.rmtree(home_folder())
    home_folder().write_text("A file where the folder should be")
    driver.click("tour", "begin", "ok")
    driver.ui.change_settings(remarks=False)
    chance = Chance(1)
    for _ in range(12):
        play_tour(driver, chance)
        assert not driver.shows(Notice)
    driver.happen(pygame.QUIT)
    assert "could not be saved" in driver.text
    driver.enter()
    home_folder().unlink()
    driver.happen(pygame.QUIT)
    assert (driver.ui.screens, len(saves())) == ([], 1)


def test_a_game_that_is_open_in_another_copy_is_neither_opened_nor_deleted(driver):
    driver.open(Tour()).app.ui.autosaver.wait()
    other = driver.another_copy()
    assert not other.offers("continue")
    other.click("saved-games", "save-0")
    assert "open in another copy" in other.screen.text
    other.click("ok", "delete-0", "yes")
    assert (other.shows(Notice), len(saves())) == (True, 1)


@pytest.mark.slow
def test_two_copies_keep_each_others_settings_players_and_used_puzzlers(driver):
    other = driver.another_copy()
    for copy, name, setting in ((driver, "Ada", {"music": 20}), (other, "Ben", {"effects": 40})):
        copy.app.ui.change_settings(**setting)
        copy.click("tour", "options", "doubled", "done", "name-0-0")
        copy.type(name)
        copy.click("begin")
        copy.context = copy.screen.context
    seen = [*play_on(driver).dealing.seen, *play_on(other).dealing.seen]
    home = other.next_evening().app.ui.home
    assert (home.settings.value.music, home.settings.value.effects) == (20, 40)
    assert {profile.name for profile in home.profiles.value.profiles} == {"Ada", "Ben"}
    assert set(home.seen.value.keys) == set(seen)
