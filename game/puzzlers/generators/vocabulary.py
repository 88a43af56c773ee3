"""Words to hide in a Puzzler, by level. Each is spelt the same way in Britain and America."""

import codecs

from game.engine.chance import Chance
from game.engine.puzzler import Level

# In ROT13, so that a child can read this file.
_VEILED = """
    nany nahf nefr nff onfgneq ovgpu obyybpx obare obbo ohttre ohz ohgg puvax pyvg pbpx pbba penc phz
    phag qntb qnza qvpx qvyqb qlxr snt snaal sneg spx shp shx shk tbbx ubzb wnc wvmm xvxr xxx xabo xhag
    zvys zvatr anmv arteb avt abo betl cnxv cravf crei cvff cbb cbea cevpx chor chff encr ergneq frzra
    frk funt fuvg fynt fyhg fzhg fcrez fcvp fchax gvg gbffre gheq gjng intvan jnax juber jvyyl jbt jbc
    jgs kkk
"""
RUDE = tuple(codecs.decode(_VEILED, "rot13").split())


def is_polite(text: str) -> bool:
    """Whether nothing rude can be read in its letters, forwards or backwards, even across spaces."""
    letters = "".join(filter(str.isalpha, text.casefold()))
    both_ways = f"{letters} {letters[::-1]}"
    return not any(word in both_ways for word in RUDE)


_THEMES = {
    Level.CHILD: {
        "an animal": "frog toad wolf mouse horse sheep tiger zebra snail whale goat bear lion crab snake",
        "something to eat": "cake bread pear plum lemon honey toast jelly peach melon rice corn bean",
        "something to wear": "coat boot sock scarf glove shirt dress belt cloak shoe skirt cape mask",
        "something in a house": "lamp door chair table clock sofa bath shelf broom plate fork stair oven",
        "something outdoors": "tree leaf pond gate cloud river rain snow storm rose hill nest path beach",
        "something to play with": "ball doll kite drum train robot dice swing slide boat flute sled",
        "someone in a story": "ghost witch king queen giant fairy troll clown thief hero",
    },
    Level.FAMILY: {
        "a creature": "spider badger beetle lizard rabbit falcon ferret walrus dolphin penguin magpie weasel",
        "something spooky": "phantom goblin shadow cobweb vampire monster wizard dragon zombie coffin",
        "found in the kitchen": "kettle pepper carrot muffin walnut turnip cheese pumpkin",
        "part of a great house": "cellar turret window chimney library pantry balcony kitchen gallery",
        "something musical": "violin trumpet guitar fiddle whistle melody chorus cymbal lullaby",
        "something to wear": "jacket slipper helmet mitten locket sandal collar",
        "found outdoors": "garden meadow forest orchard thunder rainbow bridge stream island thistle",
    },
    Level.EXPERT: {
        "a creature": "scorpion tortoise hedgehog starling pheasant mongoose flamingo antelope lobster "
        "panther octopus buzzard reindeer squirrel",
        "something spooky": "werewolf skeleton gargoyle banshee sorcerer haunting cauldron dungeon "
        "phantasm warlock cemetery",
        "part of a great house": "corridor ballroom banister doorstep fountain trapdoor "
        "cloister nursery terrace scullery",
        "a person’s calling": "gardener coachman magician sculptor merchant minstrel smuggler "
        "composer chemist admiral surgeon footman",
        "something to eat": "porridge mushroom cinnamon pancake apricot rhubarb custard chestnut "
        "dumpling parsnip mustard sandwich",
        "something precious": "emerald sapphire diamond necklace bracelet heirloom amethyst "
        "treasure pendant tapestry",
        "a kind of weather": "blizzard drizzle tempest cyclone monsoon downpour sunshine tornado",
    },
}


def entries(level: Level) -> list[tuple[str, str]]:
    """Each word in capitals, with a clue that finishes the sentence "It is ..."."""
    return [(word.upper(), clue) for clue, words in _THEMES[level].items() for word in words.split()]


def pick_word(level: Level, chance: Chance) -> tuple[str, str]:
    return chance.pick(entries(level))
