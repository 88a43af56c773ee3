"""Whether a word is a noun, a verb or an adjective, as far as a lexicon and its word list can tell."""

from functools import lru_cache

from game.puzzlers.judge.lexicon import Lexicon
from game.puzzlers.judge.word_forms import agreeing, plurals, singular
from game.puzzlers.judge.word_list import count_of, is_everyday


def is_plural(word: str, lexicon: Lexicon) -> bool:
    return singular(word, lexicon.spelling) != word


def is_noun(word: str, lexicon: Lexicon) -> bool:
    """In the singular. It is told by its plural."""
    if not lexicon.grammar.nouns or is_plural(word, lexicon):
        return False
    return any(is_everyday(many, lexicon.spelling) for many in plurals(word, lexicon.spelling) - {word})


def is_verb(word: str, lexicon: Lexicon) -> bool:
    forms = {pattern.sub(ending, word) for pattern, ending in lexicon.grammar.verbs} - {word}
    return any(is_everyday(form, lexicon.spelling) for form in forms)


def is_compound(first: str, second: str, lexicon: Lexicon) -> bool:
    """Whether they are also written as one word, and that is no rare one."""
    spelling = lexicon.spelling
    return lexicon.grammar.compounds and count_of(first + singular(second, spelling), spelling) > 1


@lru_cache(maxsize=1024)
def sort_of(word: str, lexicon: Lexicon) -> str:
    """Which sort of adjective it is, if any: the key that lists it, or the `sort` of a rule that it meets."""
    phrases, grammar, spelling = lexicon.phrases, lexicon.grammar, lexicon.spelling
    listed = {
        "colours": phrases.colours,
        "describing": phrases.describing,
        "materials": phrases.materials,
        "harmless": phrases.harmless,
    }
    for sort, words in listed.items():
        if not words.isdisjoint(agreeing(word, spelling)):
            return sort
    if not word.isalpha() or (grammar.not_adjectives and grammar.not_adjectives.search(word)):
        return ""
    for rule in grammar.adjectives:
        forms = (rule.pattern.sub(ending, word) for ending in rule.listed)
        if rule.pattern.search(word) and all(count_of(form, spelling) for form in forms):
            return rule.sort
    return ""
