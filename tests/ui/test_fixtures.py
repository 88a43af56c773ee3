"""What each format stored. These files are never remade: every later version must open them as they are."""

import shutil

import pytest

from game.content.bundled import BundledContent
from game.engine.chance import Chance
from game.engine.notebook import Marking
from game.engine.puzzler import Level
from game.engine.seats import Guest
from game.selftest.case import play_case
from game.selftest.chronicle import play_chapter
from game.selftest.midnight import play_midnight
from game.selftest.night import play_night
from game.selftest.run import play_to_the_end
from game.selftest.tour import play_tour, touch
from game.storage.folders import home_folder
from game.ui.roaming.puzzler.hands_on_reply import LINGER
from tests.support.long_run import ONLY_IN_A_LONG_RUN
from tests.support.stored_files import FIXTURES, MOVES_TO_COME, SAVES, install

FORMAT_1 = FIXTURES / "format-1"
GAMES = {"tour": play_tour, "case": play_case, "night": play_night}


@pytest.fixture
def family(driver):
    shutil.copytree(FORMAT_1, home_folder(), dirs_exist_ok=True)
    return driver.next_evening()


def open_saved(driver, game):
    driver.ui.change_settings(tips=False)
    number = [entry.id for entry in driver.ui.home.saves.entries()].index(game)
    driver.click("saved-games", f"save-{number}")


@pytest.mark.slow
@pytest.mark.parametrize(("game", "player"), GAMES.items(), ids=GAMES)
def test_each_save_opens_and_plays_to_its_end(family, game, player):
    open_saved(family, game)
    assert family.app.ui.autosaver.id == game
    play_to_the_end(family, player, 1)
    assert len(family.app.ui.home.saves.entries()) == 2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("save", "keys", "verdict"),
    [
        ("case-right", ["open-file", "to-the-end"], "Ada solved the case!"),
        ("night-wrong", ["open-file", "open", "announce"], "A false accusation"),
    ],
)
def test_a_save_made_with_the_case_file_open_goes_on_to_its_verdict(driver, save, keys, verdict):
    (saves := home_folder() / "saves").mkdir(parents=True, exist_ok=True)
    shutil.copy(FORMAT_1.with_name("format-1-accusing") / f"{save}.save", saves)
    family = driver.next_evening().resume()
    family.click(*keys)
    assert verdict in family.text


@pytest.mark.slow
@pytest.mark.parametrize(("game", "player"), GAMES.items(), ids=GAMES)
def test_each_save_of_format_2_words_its_log_and_plays_to_its_end(driver, game, player):
    shutil.copytree(FORMAT_1.with_name("format-2"), home_folder(), dirs_exist_ok=True)
    open_saved(family := driver.next_evening(), game)
    story = family.ui.screens[1].context.story
    assert len(story) > 5
    assert all(line.text for line in story)
    play_to_the_end(family, player, 1)


@pytest.mark.slow
def test_a_save_plays_on_with_the_maps_gone_and_the_puzzlers_changed(family, monkeypatch, tmp_path):
    puzzlers = family.app.ui.bundled.puzzlers[::7]
    monkeypatch.setattr("game.edition.MAPS", tmp_path)
    family.app.ui.home.bundled = BundledContent()
    family.app.ui.bundled.puzzlers = puzzlers
    open_saved(family, "night")
    context, chance = family.app.ui.screens[1].context, Chance(1)
    turns = context.view.turns_played
    for _ in range(20):
        play_night(family, chance)
    assert context.view.turns_played > turns


def test_the_settings_and_players_open_whole(family):
    settings, profiles = family.app.ui.settings, family.app.ui.home.profiles.value
    assert (settings.music, settings.effects, settings.animation_speed, settings.remarks) == (
        40,
        60,
        300,
        False,
    )
    zoe = profiles.called("Zoë")
    assert (zoe.guest, zoe.level, zoe.marking, zoe.wins["case"]) == (
        Guest.KATO,
        Level.CHILD,
        Marking.ASSISTANT,
        2,
    )
    assert [seat.names for seat in profiles.table.seats] == [("Zoë",), ("Ben", "Cy"), ()]
    assert (profiles.table.night.doubled, family.app.ui.home.seen.value.keys != ()) == (True, True)


@pytest.mark.slow
def test_a_game_in_the_familys_own_mansion_opens_with_its_copies_their_packs_and_their_names(driver):
    shutil.copytree(FORMAT_1.with_name("format-1-own"), home_folder(), dirs_exist_ok=True)
    family = driver.next_evening().resume()
    app, context = family.app, family.context
    assert {file.parent.parent.name for file in context.house.mansion.files if file.suffix == ".tmx"} == {
        "copies"
    }
    assert (app.ui.last_setup.mansion.name, app.ui.last_setup.own_share, app.ui.last_setup.packs_off) == (
        "Chez Zoë",
        100,
        ("Old.csv",),
    )
    assert (app.ui.cast.host, context.names.cast.guests[Guest.WREN].name) == ("Aunt Flo", "Miss Poppy")
    assert len(app.ui.user_content.packs.puzzlers(off=())) == 1
    assert context.table._dealer.draw(Level.CHILD).answers == ("Biscuit",)
    app.ui.change_settings(tips=False)
    play_to_the_end(family, play_tour, 1)


@pytest.mark.slow
@ONLY_IN_A_LONG_RUN
@pytest.mark.parametrize("save", SAVES)
def test_every_save_is_continued_and_its_end_is_written_in_the_guest_book(driver, save):
    install(save, home_folder())
    family = driver.next_evening()
    # The scripts turn no pages, as large text would need.
    family.ui.change_settings(tips=False, cutscenes="never", text_size=100)
    home = family.ui.home
    [entry], written = home.saves.entries(), len(home.guest_book.games())
    family.click("continue")
    family.until(lambda: family.ui.table)
    if moves := MOVES_TO_COME.get(entry.id):
        family.wait_until_ready()
        touch(family, moves)
        family.wait(LINGER + 0.2)
    player = play_chapter if entry.label.bookmark else GAMES.get(entry.label.game, play_midnight)
    play_to_the_end(family, player, 1)
    assert (home.saves.entries(), len(home.guest_book.games()), home.warnings) == ([], written + 1, [])
