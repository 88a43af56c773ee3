"""In the pseudo language, any text that bypassed the catalogue stands out."""

import ast
import re
from functools import cache
from tempfile import gettempdir

import pytest

from game.i18n.grammar import name_of
from game.puzzlers.dealer import AS_WRITTEN, Dealer
from game.selftest.run import self_test
from game.table.games import GAMES
from game.ui.render.canvas import Canvas
from game.ui.render.compositor import Compositor
from game.ui.system.window import SMALLEST
from tests.support import bypass
from tests.support.engine.tables import QUIZ, RIDDLE
from tests.support.gallery.crowds import LONG_MISS, LONG_NOTES
from tests.support.gallery.levels import POINTED
from tests.support.gallery.scenes import SCENES, stage
from tests.support.long_run import ONLY_IN_A_LONG_RUN
from tests.support.ui.driver import open_driver

NOT_OURS = re.compile(
    r"Deutsch|Español|Français|Zoë?|Floor \d|Fluffington-Whiskers|The Night Owls|[A-F][1-6]"
)
"""Names that scenes make up as they run, a language's own, and the squares of the cake."""
A_SPARE_HOME = re.compile(rf"{re.escape(gettempdir())}\S*|\.html")
FROM_A_FILE = re.compile(r'"[^"]*"|“[^”]*”|[\w-]+\.(?:tmx|toml)|format|host|victim|guests|weapons')
"""What a report on a family's file quotes from it: text, its name, and its keys."""


def literals_in(files):
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))))
    return {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}


@cache
def staged_text():
    """The names, answers and Puzzlers that the scenes are staged with. They are the players' own."""
    support = bypass.ROOT / "tests" / "support"
    files = [*support.glob("gallery/*.py"), *support.glob("*/tables.py"), support / "own_files.py"]
    found = literals_in(files)
    # What stands between a staged file's quotes is shown too.
    quoted = {inside for text in found for inside in re.findall('"([^"]+)"', text)}
    cards = {text for card in (RIDDLE, QUIZ, POINTED) for text in bypass.words_of(card)}
    return found | quoted | cards | {LONG_MISS.text, LONG_NOTES}


@pytest.fixture
def drawn(monkeypatch):
    """All that is written, on cards that are flattened into pictures too. The window is left unpainted."""
    monkeypatch.setattr(Compositor, "show", lambda *_: [])
    texts, write = set(), Canvas.text
    monkeypatch.setattr(Canvas, "text", lambda on, text, *a, **k: texts.add(text) or write(on, text, *a, **k))
    return texts


@pytest.mark.slow
@pytest.mark.parametrize("scene", SCENES)
def test_all_that_a_screen_says_is_from_the_catalogue(scene, drawn):
    with bypass.in_pseudo(), open_driver() as driver:
        stage(driver, scene)
        tips = {control.tip for control in driver.screen.controls}
        found = bypass.on_screen(drawn | tips, {*staged_text(), str(driver.ui.home.folder)})
    if scene.startswith("own-"):
        found = {FROM_A_FILE.sub("", text) for text in found}
    assert bypass.on_screen({NOT_OURS.sub("", text) for text in found}, staged_text()) == set()


def test_a_label_that_bypassed_it_is_found(drawn, monkeypatch):
    monkeypatch.setattr("game.ui.menus.title.tr", lambda message, **fields: message)
    with bypass.in_pseudo(), open_driver():
        assert "Saved games" in bypass.on_screen(drawn, staged_text())


@pytest.mark.slow
@pytest.mark.parametrize("rules", [pytest.param("book", marks=ONLY_IN_A_LONG_RUN), "lively"])
@pytest.mark.parametrize("game", GAMES)
def test_each_game_is_played_to_its_end_in_the_catalogues_words(game, rules, drawn, monkeypatch):
    dealt = set()
    draw = Dealer.draw
    monkeypatch.setattr(Dealer, "draw", lambda *asked: dealt.add(card := draw(*asked)) or card)
    with bypass.in_pseudo():
        self_test(game, SMALLEST, None, rules=rules)
        hosted = bypass.written_puzzlers(name_of(AS_WRITTEN))
    typed = {*literals_in(bypass.ROOT.glob("game/selftest/*.py"))}
    # A generator's hidden word and a decoy are content, as a written Puzzler is.
    words = {word for card in dealt for word in (card.answers[0], *card.decoys)}
    answers = {form(word) for word in words for form in (str, str.upper, str.capitalize)}
    said = {NOT_OURS.sub("", A_SPARE_HOME.sub("", text)) for text in drawn}
    assert bypass.on_screen(said, typed | answers | hosted) == set()
