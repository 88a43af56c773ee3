"""Answers that are names: "Everest" is Mount Everest, and "William Shakespeare" is Shakespeare."""

import re
from collections.abc import Sequence

from game.puzzlers.judge.lexicon import Lexicon
from game.puzzlers.judge.numbers import is_numeral
from game.puzzlers.judge.parts_of_speech import is_noun
from game.puzzlers.judge.phrases import cores
from game.puzzlers.judge.wordings import AnswerWording, wordings_of
from game.puzzlers.judge.words import Words

# not a message
_KNOWN_EVERYWHERE = """
    abraham ada agatha alan albert alexander alfred amelia anne arthur barack beatrix benjamin charles
    charlotte christopher claude david edmund edward elizabeth emily enid florence francis frank george
    guy harry henry isaac jack jacob james jane johann john joseph julia julius leonardo lewis louis ludwig
    margaret marie mark martin mary michael neil nelson nicholas oliver oscar pablo paul peter richard
    roald robert rosa samuel stephen thomas tom vincent walt walter william winston wolfgang yuri
"""


def first_names(lexicon: Lexicon) -> frozenset[str]:
    return lexicon.phrases.first_names.union(_KNOWN_EVERYWHERE.split())


def same_name(said: Words, answers: Sequence[str], lexicon: Lexicon) -> bool:
    """A name may go without its title or its kind, and a surname may have a first name before it."""
    phrases = lexicon.phrases
    firsts = first_names(lexicon)
    for answer in answers:
        if not re.split("[ '’]", answer)[-1][:1].isupper():
            continue
        for wording in wordings_of(answer, lexicon, False):
            name = wording.pared(wording.words)
            others = [name[1:]] * (len(name) > 1 and name[0] in phrases.titles)
            # It takes no other word then, for the Red Ocean is not the Red Sea.
            if len(name) > 1 and name[-1] in phrases.kinds:
                shortened = AnswerWording(name[:-1], wording.little, lexicon)
                if any(map(shortened.is_given_by, cores(said, lexicon))):
                    return True
            if len(wording.words) == 1 and len(name[0]) > 2 and name[0] not in firsts:
                # Jack Sparrow is no sparrow.
                given = firsts.intersection(said)
                if given and not (is_numeral(name[0]) or is_noun(name[0], lexicon)):
                    others += ((first, *name) for first in given)
            if any(AnswerWording(other, wording.little, lexicon).is_within(said) for other in others):
                return True
    return False
