"""The Puzzler and the mystery of the day. They follow from the date, and from nothing that a family owns."""

from datetime import date

from game.edition import edition
from game.engine.board import Board
from game.engine.chance import Chance
from game.engine.mystery.clues import Mystery
from game.engine.mystery.generator import make_mystery
from game.engine.mystery.premise import Difficulty
from game.engine.puzzler import Level, Puzzler
from game.engine.seats import Listening
from game.puzzlers.dealer import as_dealt
from game.puzzlers.generators import GENERATORS
from game.puzzlers.languages import or_the_tables
from game.puzzlers.stock import Maker

DAILY_MAKERS = tuple(maker for maker in GENERATORS if set(maker.serves) == set(Listening))
"""Everybody gets the same card, so it must be one that can be solved by ear."""


def daily_makers() -> list[Maker]:
    """An edition that has left them all out has no Puzzler of the day."""
    return [maker for maker in DAILY_MAKERS if maker.kind not in edition().left_out.puzzlers]


def puzzler_of(day: date, language: str | None = None) -> Puzzler:
    """It is generated, so it spoils no written one and is alike in every language. The makers take turns."""
    chance = Chance(day.toordinal())
    makers = daily_makers()
    maker = makers[day.toordinal() % len(makers)]
    return as_dealt(maker.make_in(or_the_tables(language), Level.FAMILY, chance), chance)


def mystery_of(day: date, board: Board) -> Mystery:
    """`board` is the main mansion's. Days in a row are seeds in a row, and so read unalike."""
    return make_mystery(board, Difficulty.EASY, day.toordinal())
