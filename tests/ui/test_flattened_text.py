"""Text that is flattened into a picture, which the layout tests cannot see, is never cut short."""

import tomllib
from itertools import product

import pytest

from game.engine.clues import all_cards
from game.engine.roaming import events as ev
from game.engine.spells import Spell
from game.engine.tour.events import Discarded
from game.paths import ASSETS
from game.table.names import Names
from game.ui.board.pictures import pictures_of
from game.ui.host.aside import Aside
from game.ui.render.canvas import Canvas
from game.ui.roaming.beats import spell_card
from game.ui.roaming.puzzler import panels
from game.ui.sleuthing.cards import ClueCards
from game.ui.system.cache import PICTURES
from game.ui.system.geometry import Box
from game.ui.text import typesetting as lettering
from game.ui.tour.destinations import destination_card
from game.ui.tour.words import narrate
from game.ui.widgets.effects import herald
from game.ui.widgets.table_plan import table_plan
from tests.support.gallery.crowds import CROWD
from tests.support.ui.tables import BOARD, Night, Tour


@pytest.fixture
def set_texts(driver, monkeypatch):
    """Every text that is set during the test. Pictures made earlier would set none."""
    made, set_text = [], lettering.set_text
    monkeypatch.setattr(lettering, "set_text", lambda *how: made.append(set_text(*how)) or made[-1])
    PICTURES.reset(PICTURES.budget)
    return made


@pytest.fixture
def names(driver):
    return Names(driver.ui.cast, BOARD, CROWD)


def assert_whole(set_texts, at_least):
    assert len(set_texts) >= at_least
    assert [setting.lines for setting in set_texts if not setting.whole] == []


def remarks(table):
    for value in table.values():
        yield from remarks(value) if isinstance(value, dict) else value if isinstance(value, list) else ()


def test_every_card_holds_its_words(driver, set_texts, names):
    canvas, house = Canvas(driver.app.canvas.size), pictures_of(driver.ui.bundled.mansion)
    for context, spell in product(
        (driver.open_tour(Tour()).context, driver.open_night(Night()).context), Spell
    ):
        context.names = names
        spell_card(canvas, spell, context)
    for room in (*BOARD.rooms, BOARD.little_room):
        destination_card(canvas, house, room, 215)
    for card in all_cards(BOARD):
        ClueCards(house, names).face(canvas, card, 185)
    assert_whole(set_texts, 18 + 19 + 21)


def test_the_longest_announcement_fits_its_banner(driver, set_texts, names):
    room = max(BOARD.rooms, key=lambda at: len(BOARD.name(at)))
    for event in (Discarded(1, room, room), ev.BecameGhost(1, 0), ev.Sent(1, BOARD.little_room)):
        herald(Canvas(driver.app.canvas.size), (0, 0), names.guest(1), narrate(event, names), 0.5)
    assert_whole(set_texts, 3)


@pytest.mark.parametrize("box", [table_plan(Canvas((1280, 720))).aside, panels.ASIDE])
def test_every_remark_fits_where_the_host_speaks(driver, set_texts, names, box):
    aside = Aside()
    for remark in remarks(tomllib.loads((ASSETS / "remarks.toml").read_text(encoding="utf-8"))):
        aside.say(
            remark.format(name=names(1), room="the Portrait Gallery", victim="Mr. Fluffington-Whiskers")
        )
        aside.draw(Canvas(driver.app.canvas.size), box)
    assert_whole(set_texts, 120)


def test_in_a_low_box_a_remark_takes_one_line_and_no_more_room_than_it_needs(driver, set_texts):
    aside, canvas = Aside(), Canvas(driver.app.canvas.size)
    aside.say("After you. I like to have the floorboards tested.")
    aside.tick(1)
    aside.draw(canvas, Box(14, 0, 1430, 54))
    assert [(len(setting.lines), setting.whole) for setting in set_texts] == [(1, True)]
    assert max(layer.rect.right for layer in canvas.layers) < canvas.pixels(800)
