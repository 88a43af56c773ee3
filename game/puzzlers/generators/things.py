"""The things that several generators picture, and what they are called.

A generator knows a thing by its key here, which is its picture's name. It asks for the words only to put
them in a message, so that no Puzzler's logic depends on the language.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from typing import NamedTuple

from game.i18n.grammar import listed
from game.i18n.messages import msg, tr, tr_n

# Translators: between the parts of an answer, or between pairs.
SEMICOLON = msg("{others}; {last}")


class CurioWords(NamedTuple):
    """A message for each form of a curio's name, and the wording of a number of them."""

    bare: str
    indefinite: str
    definite: str
    plural: str
    several: Callable[[int], str]


CHARMS = {
    # Translators: small ornaments, in pictures.
    "owl": msg("the owl"),
    "cat": msg("the cat"),
    "key": msg("the key"),
    "moon": msg("the moon"),
    "teddy": msg("the teddy"),
    "spider": msg("the spider"),
    "crown": msg("the crown"),
    "apple": msg("the apple"),
    "bat": msg("the bat"),
}
"""In the `curios` set of pictures."""

ANIMALS = {
    # Translators: the names of animals who behave as people. Each card holds eight letters.
    "bat": msg("Bat"),
    "cat": msg("Cat"),
    "fox": msg("Fox"),
    "ghost": msg("Ghost"),
    "hare": msg("Hare"),
    "owl": msg("Owl"),
    "toad": msg("Toad"),
}
"""In the `parlour` set of pictures."""

CURIOS = {
    "skull": CurioWords(
        # Translators: objects that are weighed, or set out on shelves.
        msg("skull"),
        msg("a skull"),
        msg("the skull"),
        msg("skulls"),
        lambda count: tr_n("{count} skull", "{count} skulls", count),
    ),
    "pumpkin": CurioWords(
        msg("pumpkin"),
        msg("a pumpkin"),
        msg("the pumpkin"),
        msg("pumpkins"),
        lambda count: tr_n("{count} pumpkin", "{count} pumpkins", count),
    ),
    "key": CurioWords(
        msg("key"),
        msg("a key"),
        msg("the key"),
        msg("keys"),
        lambda count: tr_n("{count} key", "{count} keys", count),
    ),
    "pear": CurioWords(
        msg("pear"),
        msg("a pear"),
        msg("the pear"),
        msg("pears"),
        lambda count: tr_n("{count} pear", "{count} pears", count),
    ),
    "bell": CurioWords(
        msg("bell"),
        msg("a bell"),
        msg("the bell"),
        msg("bells"),
        lambda count: tr_n("{count} bell", "{count} bells", count),
    ),
    "toadstool": CurioWords(
        msg("toadstool"),
        msg("a toadstool"),
        msg("the toadstool"),
        msg("toadstools"),
        lambda count: tr_n("{count} toadstool", "{count} toadstools", count),
    ),
    "potion": CurioWords(
        msg("potion"),
        msg("a potion"),
        msg("the potion"),
        msg("potions"),
        lambda count: tr_n("{count} potion", "{count} potions", count),
    ),
    "teapot": CurioWords(
        msg("teapot"),
        msg("a teapot"),
        msg("the teapot"),
        msg("teapots"),
        lambda count: tr_n("{count} teapot", "{count} teapots", count),
    ),
}
"""In the `parlour` set of pictures."""


def the_charm(charm: str) -> str:
    return tr(CHARMS[charm])


def animal_name(animal: str) -> str:
    return tr(ANIMALS[animal])


def so_many(count: int, curio: str) -> str:
    """Such as “a pear” or “3 pears”."""
    words = CURIOS[curio]
    return words.several(count) if count > 1 else tr(words.indefinite)


def strung(items: Iterable[str], joining: str = SEMICOLON) -> str:
    """With the same message between each and the next."""
    return reduce(lambda others, last: tr(joining, others=others, last=last), items)


def in_order(names: Sequence[str]) -> tuple[str, str]:
    """A list of names as answers, with its “and” and without."""
    return listed(names), " ".join(names)
