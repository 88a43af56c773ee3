"""In the pseudo language, any text that bypassed the catalogue stands out."""

import ast
from functools import cache

import pytest

from game.ui.render.canvas import Canvas
from tests.support import bypass
from tests.support.gallery.scenes import SCENES, stage
from tests.support.ui.driver import open_driver


@cache
def staged_text():
    """The names, answers and Puzzlers that the scenes are staged with. They are the players' own."""
    support = bypass.ROOT / "tests" / "support"
    files = [*support.glob("gallery/*.py"), *support.glob("*/tables.py"), support / "own_files.py"]
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))))
    return {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}


@pytest.fixture
def drawn(monkeypatch):
    """All that is written, on cards that are flattened into pictures too."""
    texts, write = set(), Canvas.text
    monkeypatch.setattr(Canvas, "text", lambda on, text, *a, **k: texts.add(text) or write(on, text, *a, **k))
    return texts


@pytest.mark.parametrize("scene", SCENES)
def test_all_that_a_screen_says_is_from_the_catalogue(scene, drawn):
    with bypass.in_pseudo(), open_driver() as driver:
        stage(driver, scene)
        tips = {control.tip for control in driver.screen.controls}
        assert bypass.on_screen(drawn | tips, {*staged_text(), str(driver.ui.home.folder)}) == set()
