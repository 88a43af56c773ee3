"""Words to hide in a Puzzler, by level. Each is spelt the same way in Britain and America.

The words are English content, not messages: another language needs words of its own.
"""

import codecs
from typing import NamedTuple

from game.engine.chance import Chance
from game.engine.puzzler import Level
from game.i18n.messages import msg, tr

# In ROT13, so that a child can read this file.
# not a message
_VEILED = """
    nany nahf nefr nff onfgneq ovgpu obyybpx obare obbo ohttre ohz ohgg puvax pyvg pbpx pbba penc phz
    phag qntb qnza qvpx qvyqb qlxr snt snaal sneg spx shp shx shk tbbx ubzb wnc wvmm xvxr xxx xabo xhag
    zvys zvatr anmv arteb avt abo betl cnxv cravf crei cvff cbb cbea cevpx chor chff encr ergneq frzra
    frk funt fuvg fynt fyhg fzhg fcrez fcvp fchax gvg gbffre gheq gjng intvan jnax juber jvyyl jbt jbc
    jgs kkk
"""
RUDE = tuple(codecs.decode(_VEILED, "rot13").split())

SIGNATURES = ("GHOST", "BUTLER", "NANNY", "VICAR", "GROOM")
"""Who may sign a secret letter."""


class _Theme(NamedTuple):
    hint: str
    words: str


# not a message
_THEMES = {
    Level.CHILD: (
        _Theme(
            msg("It is an animal."),
            "frog toad wolf mouse horse sheep tiger zebra snail whale goat bear lion crab snake",
        ),
        _Theme(
            msg("It is something to eat."),
            "cake bread pear plum lemon honey toast jelly peach melon rice corn bean",
        ),
        _Theme(
            msg("It is something to wear."),
            "coat boot sock scarf glove shirt dress belt cloak shoe skirt cape mask",
        ),
        _Theme(
            msg("It is something in a house."),
            "lamp door chair table clock sofa bath shelf broom plate fork stair oven",
        ),
        _Theme(
            msg("It is something outdoors."),
            "tree leaf pond gate cloud river rain snow storm rose hill nest path beach",
        ),
        _Theme(
            msg("It is something to play with."),
            "ball doll kite drum train robot dice swing slide boat flute sled",
        ),
        _Theme(msg("It is someone in a story."), "ghost witch king queen giant fairy troll clown thief hero"),
    ),
    Level.FAMILY: (
        _Theme(
            msg("It is a creature."),
            "spider badger beetle lizard rabbit falcon ferret walrus dolphin penguin magpie weasel",
        ),
        _Theme(
            msg("It is something spooky."),
            "phantom goblin shadow cobweb vampire monster wizard dragon zombie coffin",
        ),
        _Theme(
            msg("It is found in the kitchen."), "kettle pepper carrot muffin walnut turnip cheese pumpkin"
        ),
        _Theme(
            msg("It is part of a great house."),
            "cellar turret window chimney library pantry balcony kitchen gallery",
        ),
        _Theme(
            msg("It is something musical."),
            "violin trumpet guitar fiddle whistle melody chorus cymbal lullaby",
        ),
        _Theme(msg("It is something to wear."), "jacket slipper helmet mitten locket sandal collar"),
        _Theme(
            msg("It is found outdoors."),
            "garden meadow forest orchard thunder rainbow bridge stream island thistle",
        ),
    ),
    Level.EXPERT: (
        _Theme(
            msg("It is a creature."),
            "scorpion tortoise hedgehog starling pheasant mongoose flamingo antelope lobster panther "
            "octopus buzzard reindeer squirrel",
        ),
        _Theme(
            msg("It is something spooky."),
            "werewolf skeleton gargoyle banshee sorcerer haunting cauldron dungeon phantasm warlock cemetery",
        ),
        _Theme(
            msg("It is part of a great house."),
            "corridor ballroom banister doorstep fountain trapdoor cloister nursery terrace scullery",
        ),
        _Theme(
            msg("It is a person’s calling."),
            "gardener coachman magician sculptor merchant minstrel smuggler composer chemist admiral "
            "surgeon footman",
        ),
        _Theme(
            msg("It is something to eat."),
            "porridge mushroom cinnamon pancake apricot rhubarb custard chestnut dumpling parsnip mustard "
            "sandwich",
        ),
        _Theme(
            msg("It is something precious."),
            "emerald sapphire diamond necklace bracelet heirloom amethyst treasure pendant tapestry",
        ),
        _Theme(
            msg("It is a kind of weather."),
            "blizzard drizzle tempest cyclone monsoon downpour sunshine tornado",
        ),
    ),
}


def is_polite(text: str) -> bool:
    """Whether nothing rude can be read in its letters, forwards or backwards, even across spaces."""
    letters = "".join(filter(str.isalpha, text.casefold()))
    both_ways = f"{letters} {letters[::-1]}"
    return not any(word in both_ways for word in RUDE)


def entries(level: Level) -> list[tuple[str, str]]:
    """Each word in capitals, with the message that hints at it."""
    return [(word.upper(), hint) for hint, words in _THEMES[level] for word in words.split()]


def pick_word(level: Level, chance: Chance) -> tuple[str, str]:
    """A word, and a Hint at what it is."""
    word, hint = chance.pick(entries(level))
    return word, tr(hint)
