"""A picture serves every language, so no word is painted in it."""

import ast
import re

from tests.support.bypass import ROOT

LETTERERS = {"text", "lettering", "writing"}
ALLOWED = {"STOP": "It is the answer to a Puzzler that is dealt only in English."}


def painted_words(source):
    """Those in any function that letters, since a word may reach the brush through a loop."""
    for function in ast.walk(ast.parse(source)):
        nodes = list(ast.walk(function)) if isinstance(function, ast.FunctionDef) else []
        if any(isinstance(node, ast.Name) and node.id in LETTERERS for node in nodes):
            texts = (node.value for node in nodes if isinstance(node, ast.Constant))
            yield from (
                text
                for text in texts
                if isinstance(text, str) and re.fullmatch("[A-Z][A-Za-z ]{2,}[!?]?", text)
            )


def test_a_painted_word_is_found():
    assert [*painted_words("def mug():\n for name in ('W', 'Button'): text(name, 'bold')")] == ["Button"]


def test_the_art_paints_no_words():
    sources = (file.read_text(encoding="utf-8") for file in (ROOT / "tools" / "art").rglob("*.py"))
    lettered = (source for source in sources if re.search(rf"\b({'|'.join(LETTERERS)})\(", source))
    assert {word for source in lettered for word in painted_words(source)} == set(ALLOWED)
