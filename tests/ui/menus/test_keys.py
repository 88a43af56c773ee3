import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.ui.input.bindings import FIXED_KEYS, KEY_JOBS, SPARE_KEYS, Bindings
from game.ui.input.events import Command
from game.ui.input.focus import Control
from game.ui.menus.keys import GROUPS, KeysScreen
from game.ui.menus.settings import ABOUT_BUTTONS, SETTINGS, TIPS_AGAIN, SettingsScreen
from game.ui.menus.title import Title
from game.ui.play.curtain import Curtain
from game.ui.system.geometry import PAGE
from tests.support.ui.tables import Case, Night

SPARE = st.sampled_from([*sorted(SPARE_KEYS), *"NQAELRT7MJß"])
DEED = st.sampled_from(list(KEY_JOBS))


@given(
    st.dictionaries(
        DEED | st.text(max_size=3), SPARE | st.sampled_from(list(FIXED_KEYS)) | st.text(max_size=3)
    )
)
def test_whatever_the_file_holds_no_key_does_two_things_and_the_fixed_keys_work(chosen):
    bindings = Bindings(chosen)
    held = {name: key for name, key in bindings.keys.items() if key}
    assert all(bindings.meaning(key) == KEY_JOBS[name].meaning for name, key in held.items())
    assert [bindings.meaning(key) for key in ("Enter", "Escape", " ")] == [
        Command.CONFIRM,
        Command.BACK,
        None,
    ]


@given(st.lists(st.tuples(DEED, SPARE)))
def test_a_deed_gets_the_key_that_it_is_given_and_bystanders_keep_theirs(changes):
    bindings = Bindings()
    for name, key in changes:
        before, bindings = bindings, Bindings(bindings.giving(name, key))
        assert bindings.keys[name] == key
        assert all(
            bindings.keys[one] == old
            for one, old in before.keys.items()
            if one != name and old not in ("", key)
        )


def test_the_page_has_a_row_for_every_deed():
    assert sum(count for _, count in GROUPS) == len(KEY_JOBS)


def test_a_rebound_shortcut_is_shown_and_remembered_and_its_old_key_is_idle(driver):
    driver.click("settings", "keys", "deed-notebook")
    driver.type("j")
    driver = driver.next_evening().open(Night().roll(7))
    driver.wait_until_ready()
    assert "J" in driver.text.split("\n")
    driver.type("n")
    assert not driver.shows(Curtain)
    driver.type("j")
    assert driver.shows(Curtain)


def test_taking_anothers_key_swaps_them_and_the_defaults_come_back(driver):
    driver.click("settings", "keys", "deed-log")
    driver.strike(pygame.K_F11)
    assert driver.ui.settings.keys == {"log": "F11", "full-screen": "L"}
    assert "“Full screen” had that key, and now has L." in driver.text
    assert not driver.ui.settings.full_screen
    driver.click("restore", "yes")
    assert driver.ui.settings.keys == {}


def test_a_fixed_key_is_refused_escape_cancels_and_backspace_restores(driver):
    driver.ui.change_settings(keys={"log": "J"})
    driver.click("settings", "keys", "deed-log")
    driver.strike(pygame.K_RETURN)
    assert "Enter has its own job" in driver.text
    driver.escape()
    assert driver.shows(KeysScreen)
    assert driver.ui.settings.keys == {"log": "J"}
    driver.click("deed-log")
    driver.strike(pygame.K_BACKSPACE)
    assert driver.ui.settings.keys == {}


@pytest.mark.parametrize(
    "leave", [lambda driver: driver.type("z"), lambda driver: driver.escape()], ids=["own", "fixed"]
)
def test_a_command_answers_to_its_new_key_and_to_its_fixed_one(driver, leave):
    driver.ui.change_settings(keys={"back": "Z"})
    driver.click("settings")
    assert driver.shows(SettingsScreen)
    leave(driver)
    assert driver.shows(Title)


def test_no_key_is_a_shortcut_while_somebody_is_typing(driver):
    driver.ui.change_settings(keys={"back": "Z", "accuse": "F2"})
    driver.open(Case().search()).click("notebook", "open", "notes")
    desk = driver.screen
    driver.wait_until_ready()
    for letter in "zemq":
        driver.type(letter)
    driver.strike(pygame.K_F2)
    assert (driver.screen, desk.secrets.notebook.jottings.notes, driver.ui.settings.muted) == (
        desk,
        "zemq",
        False,
    )
    driver.strike(pygame.K_TAB)
    driver.strike(pygame.K_F2)
    assert driver.screen is not desk


def test_each_setting_is_explained_when_it_has_the_focus(driver):
    driver.click("settings")
    for about in [*(setting.about for setting in SETTINGS.values()), *ABOUT_BUTTONS.values()]:
        assert about not in driver.text
        driver.strike(pygame.K_TAB)
        assert about in driver.text


def test_showing_tips_again_turns_them_on_and_forgets_which_were_seen(driver):
    driver.ui.change_settings(tips=True, tips_seen=("roll",))
    driver.click("settings", "tips")
    assert (driver.ui.settings.tips, driver.ui.settings.tips_seen) == (False, ("roll",))
    driver.click("tips-again")
    assert TIPS_AGAIN in driver.text
    assert (driver.ui.settings.tips, driver.ui.settings.tips_seen) == (True, ())


def test_a_control_that_only_has_a_tip_is_hovered_over_but_clicked_through(driver):
    draw, pressed = driver.screen.draw, []

    def with_a_tip(canvas):
        draw(canvas)
        canvas.controls.append(
            Control("about-all", PAGE, lambda: pressed.append(1), tip="Hm", pointer_only=True)
        )

    driver.screen.draw = with_a_tip
    driver.strike(pygame.K_TAB)
    driver.point("settings")
    driver.wait()
    assert driver.screen.focus.tip(driver.screen.controls) == "Hm"
    driver.click("settings")
    assert (driver.shows(SettingsScreen), pressed) == (True, [])
