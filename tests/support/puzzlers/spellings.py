"""What wordplay does to letters. Each rule takes the answer, then the words that it is made from."""

import re
from collections import Counter
from itertools import pairwise
from string import ascii_lowercase as alphabet

from game.puzzlers.judge.lexicon import lexicon_of
from game.puzzlers.judge.word_list import is_everyday
from game.puzzlers.plain_words import words


def letters(text):
    return "".join(filter(str.isalpha, "".join(words(text))))


def is_word(text):
    return is_everyday(text.lower(), lexicon_of("en").spelling)


def capitals(puzzler):
    return [word.lower() for word in re.findall(r"\b[A-Z]{2,}\b", puzzler.question)]


def anagram(answer, *sources):
    source = "".join(sources)
    return source != answer and sorted(source) == sorted(answer)


def hidden(answer, source):
    return answer in source[1:-1]


def hidden_backwards(answer, source):
    return hidden(answer, source[::-1])


def scattered_in(answer, source):
    return answer not in source and re.search(".*".join(answer), source)


def backwards(answer, source):
    return answer == source[::-1]


def joined(answer, *parts):
    return answer == "".join(parts)


def inside(answer, inner, outer):
    return answer in {outer[:place] + inner + outer[place:] for place in range(1, len(outer))}


def says_what_is_in_what(answer, picture, inner, outer):
    return inside(picture, inner, outer) and re.fullmatch(f"{inner}in(the)?{outer}", answer)


def without(lost):
    return lambda answer, source: lost in source and answer == source.replace(lost, "")


def robbed_of(lost):
    return lambda answer, remains: without(lost)(remains, answer)


def less_one_letter(answer, source):
    return answer in {source[:place] + source[place + 1 :] for place in range(len(source))}


def beheaded(answer, source):
    return answer == source[1:]


def curtailed(answer, source):
    return answer == source[:-1]


def beheads_to(answer, *stages):
    return all(beheaded(after, before) for before, after in pairwise((answer, *stages)))


def turned_round_by(places):
    return lambda answer, source: answer == source[places:] + source[:places]


def new_first_letter(answer, source):
    return answer != source and answer[1:] == source[1:]


def one_letter_from(answer, *sources):
    return all(sum(a != b for a, b in zip(answer, source, strict=True)) == 1 for source in sources)


def ladder(*rungs):
    return all(one_letter_from(*step) for step in pairwise(rungs))


def spoonerism(answer, first, *rest):
    *between, last = rest
    (head, body), (other_head, other_body) = (re.split("(?=[aeiou])", w, maxsplit=1) for w in (first, last))
    return joined(answer, other_head, body, *between, head, other_body)


def picked(place):
    """One letter of each word, at the place that `place` gives for the word's number."""
    return lambda answer, *sources: joined(answer, *(word[place(n)] for n, word in enumerate(sources)))


def pyramid(word):
    return sorted(Counter(word).values()) == [1, 2, 3, 4]


def has_alphabet_run(word):
    return any(word[place : place + 3] in alphabet for place in range(len(word) - 2))
