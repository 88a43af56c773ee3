"""The game's own Puzzlers, and plain ones for tests to alter."""

from functools import cache

from game.engine.puzzler import Level, Puzzler
from game.i18n.messages import ENGLISH, languages
from game.paths import ASSETS
from game.puzzlers.languages import written_as
from game.puzzlers.stock import load_written
from game.puzzlers.toml_packs import load_packs

OURS = load_packs(ASSETS / "puzzlers")
BY_TITLE = {puzzler.title: puzzler for puzzler in OURS}
PICTURED = [puzzler for puzzler in OURS if puzzler.figure and puzzler.level == Level.CHILD]
"""Their question is in their figure, so they have solvers of their own."""
IN_WORDS = [puzzler for puzzler in OURS if puzzler not in PICTURED]
OTHER_LANGUAGES = [code for code in languages() if written_as(code) != ENGLISH]
written_in = cache(load_written)


def card(**changes):
    fields = {
        "title": "Wax Works",
        "kind": "riddle",
        "level": Level.FAMILY,
        "question": "What weeps on the mantelpiece?",
        "answers": ("candle",),
        "hints": ("It has a wick.",),
    }
    return Puzzler(**fields | changes)
