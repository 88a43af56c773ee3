"""How the Expert wordplay is verified. `tests/puzzlers/test_wordplay.py` explains each table."""

import re
from itertools import product
from string import ascii_lowercase as alphabet

from game.puzzlers.judge.lexicon import lexicon_of
from tests.support.puzzlers import spellings as rule
from tests.support.puzzlers.solutions.diagrams import Floor
from tests.support.puzzlers.spellings import capitals, is_word, letters

COUNTS = [word for word in lexicon_of("en").numbers.words if word != "nought"]
SMALL, TENS = COUNTS[:20], COUNTS[20:28]
RECIPES = {
    "The Little Guillotine": (rule.beheads_to, "[EMOTION]", "[MOTION]"),
    "The Tidy Bookworm": (lambda answer, rest: answer == answer[:2] + rest + answer[:2], "_ _ G I B _ _"),
    "The Alchemist’s Short Cut": (
        lambda answer, a, b, d: rule.ladder(a, b, answer, d),
        "COAL",
        "[GOAL]",
        "GOLD",
    ),
    "Lot Thirteen": (rule.anagram, "BALD, ARCANE"),
    "A Word Possessed": (rule.scattered_in, "CONTAMINATE"),
    "The Pharaoh’s Summer Shirt": (
        lambda answer, lone: rule.pyramid(answer) and answer.count(lone) == 1,
        "V",
    ),
    "The Flustered Assistant": (rule.spoonerism, "[BOOK]", "[OF]", "[SPELLS]"),
    "The Roman Mason": (lambda answer: set(answer) <= set("ivxlcdm"),),
    "An Elementary Request": (rule.joined, "[La]", "[N]", "[Te]", "[Rn]"),
    "Above the Four-Poster": (lambda *both: all(map(rule.has_alphabet_run, both)), "STUDY"),
    "The Fifth Brother": (rule.one_letter_from, "[BLANDER]", "[BLENDER]", "[BLINDER]", "[BLONDER]"),
    "Sawn in Half": (rule.turned_round_by(3), "[SELVES]"),
    "Something He Ate": (rule.anagram, "VAMPIRE", "L"),
    "One Step Further": (rule.picked(lambda stair: stair), "VASE", "HARP", "FLUTE", "BELLOWS", "CHEST"),
    "The Florist’s Faith": (rule.says_what_is_in_what, "CARRENATION", "[RE]", "[CARNATION]"),
    "A Mouthful": (rule.inside, "[I]", "[SMILE]"),
    "Stauf’s Own Grammar": (lambda answer, male: answer == male.removesuffix("er") + "ress", "[ADDER]"),
    "From the Foundry": (rule.anagram, "A cold urn"),
    "Below Stairs": (rule.joined, "[PAN]", "[TRY]"),
    "The Lady’s Pastime": (rule.inside, "a", "[HUNT]"),
    "Noises in the Chapel": (rule.hidden_backwards, "hyena growling"),
    "Breakfast at the Palace": (rule.anagram, "royal egg"),
    "The Familiar Takes Off": (rule.anagram, "A cat rises"),
    "A Family Reunion": (rule.hidden, "those ancestors"),
    "The Inspector Calls": (rule.joined, "[DUNG]", "[EON]"),
    "Mutiny in the Greenhouse": (rule.joined, "[MAN]", "[DRAKE]"),
    "Rules for Sitters": (rule.joined, "[GRIM]", "[ACE]"),
    "The Inn Reopens": (rule.backwards, "[LEVER]"),
    "The Gravedigger’s Trousers": (rule.backwards, "[MINED]"),
    "A Voice on the Moor": (rule.inside, "She", "[BANE]"),
    "The Taxidermist Resigns": (rule.inside, "[CANT]", "[DEER]"),
    "Storming Out": (rule.without("i"), "[WRAITH]"),
    "Running for the Procession": (rule.curtailed, "[HEARSE]"),
    "Degrees of Trouble": (
        lambda answer, mild, more: (more, answer) == (mild + "er", mild + "est"),
        "[TEMP]",
        "[TEMPER]",
    ),
    "A Reformed Character": (rule.joined, "ex", "[PERT]"),
    "Slim Pickings": (lambda answer, meal: answer == meal[::2], "BARBARIAN"),
    "The Pilot’s Postcard": (rule.picked(lambda _: 0), "hotel", "echo", "Lima", "Papa"),
    "Roman Subtraction": (rule.inside, "[IV]", "[OLE]"),
    "Something in the Moat": (rule.turned_round_by(1), "[EMANATE]"),
    "The Quiet Ones": (rule.picked((3, 1, 0, 0).__getitem__), "DOUBT", "GUARD", "MNEMONIC", "PTERODACTYL"),
    "The Peace Banner": (rule.joined, "[END ANGER]"),
    "The Strongman’s Prize": (rule.joined, "[A TROPHY]"),
    "Two by Two": (lambda answer, *each: rule.anagram(answer, *each, *each), "E, I, N, S", "T"),
    "Doctor’s Orders": (rule.hidden_backwards, "SNIFF OCCASIONALLY"),
    "Contrary by Halves": (rule.joined, "[OVER]", "[COME]"),
    "The Criminal’s Delivery": (rule.spoonerism, "[MASTER]", "[PLAN]"),
    "Demolition Work": (lambda answer, middle: answer[1:-1] == middle, "[ACTOR]"),
    "Not the Bird Expected": (rule.anagram, "CREMATION"),
    "A Weight off the Mind": (rule.robbed_of("s"), "TREE"),
    "Night-Blooming Varieties": (lambda answer, a, b: answer == a + b[::-1], "[WERE]", "[FLOW]"),
    "The Visiting Team": (rule.joined, "[EL]", "[IX]", "[IR]"),
    "An Accident at Dinner": (rule.anagram, "Gravy, dear"),
    "A Harsh Sentence": (rule.anagram, "held in care"),
    "The Touring Recital": (rule.anagram, "A piano trip"),
    "Bad News from the Bank": (rule.anagram, "right name"),
    "Trouble in the Cabin": (rule.anagram, "Pilot greets"),
    "A Hunting Accident": (rule.inside, "[R]", "[COPSE]"),
    "At the Optician’s": (rule.curtailed, "[GO BLIND]"),
    "A Stop on the Road": (rule.joined, "[MASS]", "[ACRE]"),
    "The Undertaker Speaks": (rule.hidden_backwards, "funeral lecture"),
    "The Clockmaker’s Mistake": (rule.joined, "[T]", "[ERROR]"),
    "Behind Convent Walls": (rule.inside, "in", "[SISTER]"),
    "A Hungry Passenger": (rule.inside, "[CAB]", "[MARE]"),
    "News from Italy": (rule.joined, "[PO]", "is", "[ON]"),
    "The Lady’s Maid": (lambda answer, a, b: answer == a[::-1] + b, "[DRAW]", "[ROBE]"),
    "At the Frontier": (rule.joined, "[HEM]", "[LOCK]"),
}

SIEVES = {
    "A Host of Odd Tastes": (
        lambda word: re.search("|".join(SMALL), word),
        "tombstone freight canines",
        "grave cargo dogs",
    ),
}

GAPS = {
    "The Beast in Front": ("*PAGE", "*PART", "*BLED", "*ROD"),
}


def honest_epitaph(puzzler):
    carved = len("".join(capitals(puzzler)))
    names = [*SMALL, *(tens + unit for tens in TENS for unit in ("", *SMALL[1:10]))]
    return [str(count) for count, name in enumerate(names) if carved + len(name) == count]


def months(puzzler):
    starts = ["mar", "apr", "may", "jun", "jul", "aug"]
    return [
        word for word in puzzler.choices if [w[:3] for w in (*capitals(puzzler), letters(word))] == starts
    ]


def pillar(puzzler):
    rows = ["".join(row).lower().split("?") for row in Floor(puzzler.title).rows()]
    links = [[c for c in alphabet if is_word(left + c) and is_word(c + right)] for left, right in rows]
    return list(filter(is_word, map("".join, product(*links))))


def dials(puzzler):
    bird, fish = map(str.lower, re.findall("[A-Z]{5}", puzzler.explanation)[:2])
    columns = zip(*Floor(puzzler.title).rows(), bird, fish, strict=True)
    return ["".join(left for *dial, a, b in columns for left in set(letters("".join(dial))) - {a, b})]


def knights_word(puzzler):
    tiles = {place: text for place, text in Floor(puzzler.title).tiles.items() if text != "pillar"}
    tours = [[place] for place in tiles]
    for _hop in range(len(tiles) - 1):
        tours = [
            [*tour, to] for tour in tours for to in tiles if to not in tour and 2 < abs(to - tour[-1]) < 2.5
        ]
    return list(filter(is_word, ("".join(map(tiles.get, tour)).lower() for tour in tours)))


SOLVERS = {
    "An Honest Epitaph": honest_epitaph,
    "An Orderly Library": months,
    "The Missing Pillar": pillar,
    "The Menagerie Lock": dials,
    "The Knight’s Errand": knights_word,
}

BY_SOUND = (
    "The Menagerie by Ear",
    "Asking for Directions",
    "A Poor Review",
    "Noises on the River",
)
BY_MEANING = (
    "Three in One Trunk",
    "The Sign over the Door",
    "The Undertaker’s Invitation",
    "Holiday at the Abbey",
    "The Previous Owner",
    "The Seamstress Resigns",
    "Trouble at the Stable",
    "Three Items of Business",
    "The Professor Invests",
)
