"""Finds text that did not come from the catalogue: in the source, and on the screen.

`python -m tests.support.bypass game/ui/tour` lists what it finds in the source.
"""

import ast
import re
import sys
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from game.engine.puzzler import READING_LEVELS
from game.i18n.grammar import name_of
from game.i18n.messages import set_language
from game.paths import ASSETS
from game.puzzlers.dealer import AS_WRITTEN, hosted_by
from game.puzzlers.generators.vocabulary import entries
from game.puzzlers.toml_packs import load_packs

ROOT = Path(__file__).parents[2]
MESSAGES = {"tr", "msg", "tr_n", "tr_in"}
FOR_PROGRAMMERS = {"require", "ValueError", "TypeError", "RuntimeError", "compile", "SelfTestError"}
NOT_A_MESSAGE = "# not a message"
PROSE = re.compile(r"[A-Za-z]{2}[,.:;!?]? [A-Za-z{“]|\} [a-z]{2}|^[A-Z][a-z]+[.!?…]?$")
PLAIN_VOWEL = re.compile(r"\w*[aeiouyAEIOUY]\w*")


def in_source(file):
    """Each literal that reads like prose but is no message, unless its statement says that it is not one."""
    source = file.read_text(encoding="utf-8")
    lines = source.splitlines()

    def search(node):
        match node:
            case ast.Expr(ast.Constant()) | ast.Assert() | ast.Assign([ast.Name("__all__" | "awaits")]):
                return
            case ast.Assign() | ast.AnnAssign() | ast.Return() | ast.Expr() | ast.Raise() if any(
                NOT_A_MESSAGE in line for line in lines[max(0, node.lineno - 2) : node.end_lineno]
            ):
                return
            case ast.ClassDef() if NOT_A_MESSAGE in lines[node.lineno - 1]:
                return
            case ast.arg() | ast.keyword("tag"):
                return
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if name in FOR_PROGRAMMERS | {"TypeVar"}:
                return
            case ast.Call(ast.Name(name), args, keywords) if name in MESSAGES:
                children = [one for one in args if not isinstance(one, ast.Constant)] + keywords
            case ast.JoinedStr(values):
                text = "".join(one.value if isinstance(one, ast.Constant) else "{}" for one in values)
                yield from [(node.lineno, text)] * bool(PROSE.search(text))
                children = [one for one in values if isinstance(one, ast.FormattedValue)]
            case ast.Constant(str(text)):
                yield from [(node.lineno, text)] * bool(PROSE.search(text))
                return
            case _:
                annotations = getattr(node, "returns", None), getattr(node, "annotation", None)
                children = [one for one in ast.iter_child_nodes(node) if one not in annotations]
        for child in children:
            yield from search(child)

    return [f"{file.relative_to(ROOT)}:{line}: {text[:90]!r}" for line, text in search(ast.parse(source))]


@contextmanager
def in_pseudo():
    set_language("pseudo")
    try:
        yield
    finally:
        set_language("en")


@cache
def written_puzzlers(host=AS_WRITTEN):
    """They are content, which each language has of its own. A card that is dealt names the table's host."""
    cards = {text for card in load_packs(ASSETS / "puzzlers") for text in words_of(hosted_by(card, host))}
    return cards | {hint for level in READING_LEVELS for _, hint in entries(level)}


def words_of(card):
    texts = (card.title, card.question, card.explanation, *card.hints, *card.choices, *card.answers)
    return {*texts, *(text[:1].upper() + text[1:] for text in card.answers)}


def on_screen(texts, data=()):
    """In pseudo, a plain vowel is from no message. `data` is the text that is meant to stay as it is."""
    known = {*data, *written_puzzlers(), *written_puzzlers(name_of(AS_WRITTEN))} - {""}
    found = set()
    for text in texts:
        # A field draws what was typed in pieces, and a caption cuts it short.
        piece = cut[1] if (cut := re.fullmatch("“(.+)…”~*", text)) else text.strip()
        rest = "" if any(piece in one for one in data) else text
        if PLAIN_VOWEL.search(rest):
            for one in sorted((one for one in known if one in text), key=len, reverse=True):
                rest = re.sub(rf"(?<!\w){re.escape(one)}(?!\w)", " ", rest)
        # A letter by itself is a key's cap, or a label in a figure.
        if any(len(word) > 1 for word in PLAIN_VOWEL.findall(rest)):
            found.add(text)
    return found


if __name__ == "__main__":
    for place in map(Path, sys.argv[1:]):
        for path in sorted(place.rglob("*.py")) if place.is_dir() else [place]:
            print(*in_source(path.resolve()), sep="\n", end="\n" * bool(in_source(path.resolve())))
