"""The letters of the wordplay and cryptic Puzzlers do what their cards say."""

import re
from string import ascii_lowercase as alphabet

import pytest

from game.puzzlers.generators.vocabulary import is_polite
from game.puzzlers.judge.numbers import SMALL, TENS
from tests.support.puzzlers import spellings as rule
from tests.support.puzzlers.cards import BY_TITLE, OURS
from tests.support.puzzlers.recipes import RECIPES
from tests.support.puzzlers.spellings import letters

WORDPLAY = [puzzler for puzzler in OURS if puzzler.kind in ("wordplay", "cryptic")]

# What is true of the right choice alone; then the words of the question of which it is true, and false.
SIEVES = {
    "There and Back Again": (lambda word: rule.backwards(word, word), "", ""),
    "Tea for Twins": (lambda word: re.search(r"(.)\1", word), "JELLY APPLES CARROTS", "JAM PEARS BEANS"),
    "A Squeak at the Party": (lambda word: rule.hidden("rat", word), "", ""),
    "Written in Bones": (lambda word: set(word) <= set("aefhiklmntvwxyz"), "", ""),
    "The Fussy Librarian": (
        lambda word: list(word) == sorted(word),
        "ALMOST BEGIN CHIMP",
        "NEARLY START APE",
    ),
    "Reflected in the Moat": (lambda word: set(word) <= set("bcdehikox"), "", ""),
    "An Impostor in the Fruit Bowl": (
        lambda word: not any(rule.anagram(fruit, word) for fruit in ("plum", "lime", "mango", "orange")),
        "",
        "",
    ),
    "A Host of Odd Tastes": (
        lambda word: re.search("|".join(SMALL), word),
        "tombstone freight canines",
        "grave cargo dogs",
    ),
}

# Where the answer goes in each printed piece. The explanation gives the words that this makes.
GAPS = {
    "The Vampire’s Bad Week": ("*brush", "*paste", "*ache"),
    "Holding Hands": ("SNOW*", "*ROOM"),
    "One Tail Fits All": ("LIP*", "CHOP*", "SLAP*", "YARD*"),
    "A Drip from the Ceiling": ("C*OW", "T*ICK", "G*AVE", "F*IEND"),
    "Bones in the Dictionary": ("TER*LE", "SC*BLE", "T*E"),
    "The Beast in Front": ("*PAGE", "*PART", "*BLED", "*ROD"),
}


def capitals(puzzler):
    return [word.lower() for word in re.findall(r"\b[A-Z]{2,}\b", puzzler.question)]


def spare_parts(puzzler):
    name = letters(puzzler.question.splitlines()[1])
    return [part for part in puzzler.choices if any(letters(part).count(c) > name.count(c) for c in alphabet)]


def presents(puzzler):
    assert all(
        owner[0] == gift[0] for owner, gift in re.findall(r"(\w+) gets (?:a )?(\w+)", puzzler.question)
    )
    owner = re.search(r"(\w+) get\?", puzzler.question)[1]
    return [gift for gift in puzzler.choices if letters(gift)[0] == owner[0]]


def letter_who_hid(puzzler):
    first, second, never = map(set, capitals(puzzler))
    return [letter.upper() for letter in first & second - never]


def nose_to_tail(puzzler):
    line = capitals(puzzler)
    assert [word[-1] for word in line[:-1]] == [word[0] for word in line[1:]]
    return [animal for animal in puzzler.choices if letters(animal)[0] == line[-1][-1]]


def counting_parrot(puzzler):
    counts = re.findall(r"\d+", puzzler.question.splitlines()[1])
    return ["".join(alphabet[int(count) - 1] for count in counts)]


def honest_epitaph(puzzler):
    carved = len("".join(capitals(puzzler)))
    names = [*SMALL, *(tens + unit for tens in TENS for unit in ("", *SMALL[1:10]))]
    return [str(count) for count, name in enumerate(names) if carved + len(name) == count]


# Each finds every answer that the question allows.
SOLVERS = {
    "Spare Parts": spare_parts,
    "Last One to Bed": lambda puzzler: [max(puzzler.choices)],
    "Presents for Everyone": presents,
    "The Letter Who Hid": letter_who_hid,
    "Nose to Tail": nose_to_tail,
    "The Counting Parrot": counting_parrot,
    "An Honest Epitaph": honest_epitaph,
}

BY_SOUND = (
    "Who Eats What",
    "The Wolf’s Wish",
    "Seen but Not Heard",
    "The Label on the Tin",
    "The Poet’s Ear",
    "The Rhyming Toy Shop",
    "Two of a Sound",
    "The Ghost Writer",
    "The Parrot’s Warning",
    "Orders by Telephone",
    "The Menagerie by Ear",
    "The Palace Forecast",
    "Gossip from the Orchard",
    "Asking for Directions",
    "A Poor Review",
)
BY_MEANING = (
    "One Word, Two Jobs",
    "The Opposite Imp",
    "The Same Order Twice",
    "How It Was Said",
    "Three in One Trunk",
    "The Sign over the Door",
    "The Witch’s Homework",
    "The Captain’s Cough",
    "An Evening by the Hearth",
    "The Undertaker’s Invitation",
    "Holiday at the Abbey",
    "The Previous Owner",
)


def printed(part, text):
    return re.search(rf"(?<![A-Za-z]){re.escape(part)}(?![A-Za-z])", text)


def test_each_is_either_verified_or_turns_on_sound_or_meaning():
    listed = [*RECIPES, *SIEVES, *GAPS, *SOLVERS, *BY_SOUND, *BY_MEANING]
    assert sorted(listed) == sorted(puzzler.title for puzzler in WORDPLAY)


def test_no_answer_is_used_twice():
    answers = sorted(letters(puzzler.answers[0]) or puzzler.answers[0] for puzzler in WORDPLAY)
    assert answers == sorted(set(answers))


def test_no_scramble_spells_anything_rude():
    jumbling = (rule.anagram, rule.backwards, rule.spoonerism, rule.says_what_is_in_what)
    titles = [title for title, (makes, *_) in RECIPES.items() if makes in jumbling]
    titles += ["Talking in His Sleep", "Gaps in the Wrong Places", "Both Talking at Once"]
    scrambles = ["".join(part for part in RECIPES[title][1:] if "[" not in part) for title in titles]
    assert [scramble for scramble in scrambles if not is_polite(scramble)] == []


@pytest.mark.parametrize("title", RECIPES)
def test_the_answer_is_made_from_the_words_on_the_card(title):
    puzzler = BY_TITLE[title]
    makes, *parts = RECIPES[title]
    for part in parts:
        assert printed(part.strip("[]"), puzzler.explanation if "[" in part else puzzler.question)
    assert makes(letters(puzzler.answers[0]), *map(letters, parts))


@pytest.mark.parametrize("title", SIEVES)
def test_only_the_right_choice_follows_the_rule(title):
    puzzler = BY_TITLE[title]
    follows, *examples = SIEVES[title]
    liked, disliked = map(str.split, examples)
    assert all(printed(word, puzzler.question) for word in liked + disliked)
    offered = [*liked, *disliked, *puzzler.choices]
    assert [word for word in offered if follows(letters(word))] == [*liked, *puzzler.answers]


@pytest.mark.parametrize("title", GAPS)
def test_the_answer_fills_every_gap(title):
    puzzler = BY_TITLE[title]
    for piece in GAPS[title]:
        assert printed(piece.replace("*", ""), puzzler.question.replace("_", ""))
        assert printed(letters(piece.replace("*", puzzler.answers[0])), puzzler.explanation.lower())


@pytest.mark.parametrize("title", SOLVERS)
def test_solving_the_question_gives_just_the_answer(title):
    puzzler = BY_TITLE[title]
    assert SOLVERS[title](puzzler) == [puzzler.answers[0]]
