"""The scenes at the head of written Puzzlers."""

from collections import Counter

import msgspec
import pygame
import pytest

from game.engine.puzzler import Level, Puzzler
from game.paths import ASSETS
from game.puzzlers.illustrations import illustrations
from game.puzzlers.toml_packs import read_toml_pack
from game.ui.widgets.card_face import STILL_LIFE_SHAPE, still_life_for
from tests.support.puzzlers.cards import OURS, card
from tests.support.ui.tables import Tour

PACK = """format = 1
[[puzzler]]
title = "Wax Works"
kind = "riddle"
level = "family"
question = "What weeps on the mantelpiece?"
answers = ["candle"]
hints = ["It has a wick."]
"""
USES = Counter(puzzler.illustration for puzzler in OURS if puzzler.illustration)


def read(tmp_path, more):
    (file := tmp_path / "pack.toml").write_text(PACK + more)
    return read_toml_pack(file)


def test_every_child_puzzler_has_a_figure_or_an_illustration_that_exists():
    children = [puzzler for puzzler in OURS if puzzler.level is Level.CHILD]
    assert [one.title for one in children if not (one.figure or one.illustration in illustrations())] == []


def test_each_illustration_heads_one_to_four_cards():
    assert USES.keys() == illustrations().keys()
    assert max(USES.values()) <= 4


@pytest.mark.slow
def test_each_illustration_opens_and_has_the_shape_of_its_frame():
    for file in illustrations().values():
        width, height = pygame.image.load(ASSETS / "pictures" / file).size
        assert width / height == pytest.approx(STILL_LIFE_SHAPE)


def test_a_pack_may_name_an_illustration(tmp_path):
    assert read(tmp_path, 'illustration = "camel"').puzzlers == (card(illustration="camel"),)


@pytest.mark.parametrize(
    ("more", "fault"),
    [
        ('illustration = "llama"', "there is no illustration “llama”"),
        ('illustration = "../kinds/logic"', "there is no illustration"),
        ('illustration = "camel"\nfigure = "backdrop parlour/cellar"', "holds only one of them"),
    ],
)
def test_an_illustration_that_cannot_be_shown_is_a_mistake(tmp_path, more, fault):
    (mistake,) = read(tmp_path, more).mistakes
    assert fault in mistake


def test_a_card_whose_illustration_is_gone_gets_the_picture_for_its_kind():
    assert still_life_for("trivia", "camel") == "illustrations/camel.webp"
    assert still_life_for("trivia", "llama") == still_life_for("trivia") == "kinds/trivia.jpg"


def test_a_saved_card_keeps_its_illustration_and_the_table_is_shown_it():
    saved = msgspec.json.decode(msgspec.json.encode(card(illustration="camel")), type=Puzzler)
    assert Tour().arrive(saved).view().puzzler.illustration == "camel"
