"""The language is changed from the globe, and all that is on the stack follows."""

import re
from itertools import takewhile

import pygame
import pytest

from game.i18n import messages
from game.i18n.grammar import name_of
from game.i18n.messages import language, spoken_languages
from game.ui.menus.languages import LanguagePicker, offer_languages
from game.ui.play.game_screen import GameScreen
from game.ui.system.cache import PICTURES
from game.ui.widgets.globe import GLOBE
from tests.i18n.test_pseudo import A_SPARE_HOME, FROM_A_FILE, NOT_OURS, drawn, staged_text  # noqa: F401
from tests.support import bypass
from tests.support.gallery.scenes import SCENES, stage
from tests.support.long_run import ONLY_IN_A_LONG_RUN
from tests.support.ui.driver import open_driver
from tests.support.ui.one_device import RB, START, A, push
from tests.support.ui.tables import Tour

pytestmark = pytest.mark.slow

ONE_OF_EACH = ("tour-beat-spell", "tour-puzzler-steal", "case-answer-yes", "night-move")


NAMED_WHEN_MADE = ("Close to Home", "My Mansion", "Note Pad")
"""A card's title and the names of files, which are the family's own from then on."""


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


@pytest.mark.parametrize(
    "scene", [pytest.param(one, marks=() if one in ONE_OF_EACH else ONLY_IN_A_LONG_RUN) for one in SCENES]
)
def test_no_word_of_the_old_language_is_left_but_a_dealt_puzzler(scene, drawn, made_for_a_card):  # noqa: F811
    with open_driver() as driver:
        stage(driver, scene)
        screens, renderer = driver.ui.screens, driver.app.renderer
        assert has_a_way_to_the_languages(driver)
        public = list(takewhile(lambda screen: not screen.secret, screens))
        offer_languages(driver.ui)
        renderer.lay_out()
        assert not screens.secret_on_show
        assert screens[: len(public)] == public
        screens.close_top()
        driver.ui.change_language("pseudo")
        drawn.clear()
        said, data = set(), {*staged_text(), str(driver.ui.home.folder), *NAMED_WHEN_MADE}
        while screens:
            renderer.lay_out()
            said |= {*drawn, *(control.tip for control in screens.top.controls)}
            top = screens.pop()
            if card := isinstance(top, GameScreen) and getattr(top.context.view, "puzzler", None):
                data |= {*words_on(card), *made_for_a_card}
        screens.append(top)
    if scene.startswith("own-"):
        said = {FROM_A_FILE.sub("", text) for text in bypass.on_screen(said, data)}
    assert bypass.on_screen({NOT_OURS.sub("", A_SPARE_HOME.sub("", text)) for text in said}, data) == set()


def has_a_way_to_the_languages(driver):
    """One that can be seen: the globe, or a game's way to its pause menu."""
    top = driver.screen
    if driver.ui.globe_on_show:
        return GLOBE in driver.app.canvas.landmarks
    in_play = driver.ui.table or any(isinstance(screen, GameScreen) for screen in driver.ui.screens)
    return (
        in_play
        or top.keyboard.is_open
        or top.awaits_key
        or any(one.key.startswith("language") for one in top.controls)
    )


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


def click_the_globe(driver):
    driver.wait(1)
    canvas = driver.app.canvas
    driver.click_at(canvas.rect(canvas.landmarks[GLOBE]).center)


@pytest.mark.parametrize(
    "ask", [click_the_globe, lambda driver: driver.strike(pygame.K_F4), lambda driver: push(driver, START)]
)
def test_each_device_changes_it_at_set_up_and_a_half_typed_name_is_kept(ask):
    with open_driver() as driver:
        driver.click("tour", "name-0-0")
        driver.type("Zo")
        if driver.screen.keyboard.is_open:
            driver.escape()
        setup = driver.screen
        ask(driver)
        driver.click("language-de")
        assert driver.screen is setup
        assert {"Zo", "Zurück"} <= set(driver.text.splitlines())


def test_a_cutscene_keeps_its_place():
    with open_driver() as driver:
        stage(driver, "opening-guests")
        cutscene, english = driver.screen, driver.screen.line.text
        driver.strike(pygame.K_F4)
        driver.wait(4)
        driver.click("language-fr")
        assert driver.screen is cutscene
        assert cutscene.shot.name == "guests"
        assert cutscene.line is cutscene.shot.lines[5]
        assert cutscene.line.text != english


def test_the_key_hides_a_timed_card_and_leads_straight_back_to_it():
    with open_driver() as driver:
        card = driver.open(Tour(time_limit=30).arrive()).view.puzzler
        driver.wait(2)
        screen = driver.screen
        driver.strike(pygame.K_F4)
        driver.wait(40)
        assert screen.face_hidden
        driver.click("language-fr")
        assert driver.screen is screen
        assert card.question in driver.text


def test_the_key_puts_a_secret_away():
    with open_driver() as driver:
        stage(driver, "case-desk")
        assert driver.ui.screens.secret_on_show
        driver.strike(pygame.K_F4)
        assert driver.shows(LanguagePicker)
        assert not driver.ui.screens.secret_on_show


@pytest.mark.parametrize(("code", "scene"), [("es", "case-room"), ("fr", "tour-roll")])
def test_start_is_lettered_in_the_language(code, scene, drawn):  # noqa: F811
    with open_driver() as driver:
        stage(driver, scene)
        driver.ui.change_language(code)
        drawn.clear()
        PICTURES.reset(budget=10**7)
        driver.app.renderer.lay_out()
        assert name_of("Start").upper() in drawn - {"START"}
