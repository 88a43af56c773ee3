"""The language is changed from the globe, and all that is on the stack follows."""

import re

import pytest

from game.i18n import messages
from game.i18n.messages import language, spoken_languages
from game.ui.menus.languages import LanguagePicker
from game.ui.play.context import GameScreen
from tests.i18n.test_pseudo import NOT_OURS, drawn, staged_text  # noqa: F401
from tests.support import bypass
from tests.support.engine.random_play import ONLY_IN_A_LONG_RUN
from tests.support.gallery.scenes import SCENES, stage
from tests.support.ui.driver import open_driver
from tests.support.ui.one_device import RB, A, push
from tests.support.ui.tables import Tour

pytestmark = pytest.mark.slow

ONE_OF_EACH = ("tour-beat-spell", "tour-puzzler-steal", "case-answer-yes", "night-move")


MENUS = (
    "how-to",
    "home-",
    "guest-book",
    "keyboard",
    "title",
    "saved",
    "rules",
    "own-",
    "opening",
    "tale",
    "setup",
)


@pytest.fixture
def made_for_a_card(monkeypatch):
    """What is worded in a card's own language: its figure's labels, and what a toy says."""
    texts, fill = set(), messages.Catalogue.fill

    def noting(*asked):
        text = fill(*asked)
        if messages._borrowed.get():
            texts.update(part.strip() for part in re.split(rf"{NOT_OURS.pattern}|{{key}}", text))
        return text

    monkeypatch.setattr(messages.Catalogue, "fill", noting)
    return texts


def in_play(scene):
    return not any(word in scene for word in MENUS) or scene.startswith(("midnight-opening", "chronicle-how"))


@pytest.mark.parametrize(
    "scene",
    [
        pytest.param(one, marks=() if one in ONE_OF_EACH else ONLY_IN_A_LONG_RUN)
        for one in SCENES
        if in_play(one)
    ],
)
def test_no_word_of_the_old_language_is_left_but_a_dealt_puzzler(scene, drawn, made_for_a_card):  # noqa: F811
    with open_driver() as driver:
        stage(driver, scene)
        screens = driver.ui.screens
        screens.hide_secrets()
        while len(screens) > 1 and not isinstance(screens.top, GameScreen):
            screens.close_top()
        under = screens.top
        if isinstance(under, GameScreen) and not driver.ui.table.outcome:
            under.context.pause()
        else:
            driver.ui.leave_game()
            under = screens.top
        driver.ui.change_language("pseudo")
        drawn.clear()
        driver.app.renderer.lay_out()
        if screens.top is not under:
            screens.close_top()
        driver.app.renderer.lay_out()
        said = {*drawn, *(control.tip for control in under.controls)}
        card = getattr(under.context.view, "puzzler", None) if isinstance(under, GameScreen) else None
        data = {*staged_text(), *((*words_on(card), *made_for_a_card) if card else ())}
        assert screens.top is under
    assert bypass.on_screen({NOT_OURS.sub("", text) for text in said}, data) == set()


def words_on(card):
    back = (*card.back.answers, card.back.explanation) if card.back else ()
    return {card.title, card.question, *card.hints, *card.choices, *back}


def test_the_title_changes_by_mouse_and_the_choice_is_kept():
    with open_driver() as driver:
        driver.click("language")
        assert {"English", "Deutsch", "Español", "Français"} <= set(driver.text.splitlines())
        assert len(driver.screen.controls) == len(spoken_languages()) + 1
        driver.click("language-de")
        assert {"Deutsch", "Einstellungen"} <= set(driver.text.splitlines())
        assert driver.next_evening().ui.settings.language == language() == "de"


def test_the_settings_change_by_keyboard():
    with open_driver() as driver:
        driver.tab_to("settings", "language", "language-fr")
        assert driver.screen.heading == "Réglages"


def test_a_gamepad_changes_it_in_mid_puzzler_and_neither_the_answer_nor_the_clock_is_lost():
    with open_driver() as driver:
        driver.open(Tour(time_limit=120).arrive()).wait(2)
        driver.type("cand")
        card, scribbles = driver.view.puzzler, driver.context.scribbles
        driver.escape()
        used = scribbles.seconds[0]
        for key in ("language", "language-es"):
            driver.wait_until_ready()
            for _ in driver.screen.controls:
                if driver.screen.focus.key != key:
                    push(driver, RB)
            push(driver, A)
        assert language() == "es"
        assert not driver.shows(LanguagePicker)
        driver.click("resume")
        assert card.question in driver.text
        assert driver.context.scribbles.lines[0].text == "cand"
        assert 0 < used <= driver.context.scribbles.seconds[0] < used + 1
