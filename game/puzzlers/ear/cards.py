"""A Puzzler as it is read aloud, and who can be dealt it."""

import re
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import wraps
from typing import Concatenate, ParamSpec, TypeAlias, TypeVar

from game.engine.puzzler import Level, Puzzler
from game.engine.roaming.view import CardBack, PuzzlerView
from game.engine.seats import Listening
from game.i18n.messages import in_language, language, tr, tr_n
from game.i18n.tagging import tagged
from game.puzzlers.ear.rewording import CAPITAL, LETTER_COUNT, for_the_ear, spelt_out, with_pauses
from game.puzzlers.judge.lexicon import lexicon_of
from game.puzzlers.languages import or_the_tables, written_as

Face: TypeAlias = Puzzler | PuzzlerView
_More = ParamSpec("_More")
_Said = TypeVar("_Said")


def in_its_language(card: Face) -> AbstractContextManager[None]:
    """For wording a card, which may be in another language than the table's."""
    own = or_the_tables(card.language)
    return in_language(language() if written_as(own) == written_as(language()) else own)


def _in_the_cards_language(
    say: Callable[Concatenate[Face, _More], _Said],
) -> Callable[Concatenate[Face, _More], _Said]:
    @wraps(say)
    def said(card: Face, /, *more: _More.args, **named: _More.kwargs) -> _Said:
        with in_its_language(card):
            return say(card, *more, **named)

    return said


def for_its_voice(card: Face, *texts: str) -> list[str]:
    """The card's own words, marked for a voice of its language."""
    return [tagged(text, or_the_tables(card.language)) for text in texts]


def spoken_back(card: PuzzlerView) -> list[str]:
    """Its answer and explanation, `for_its_voice`."""
    assert card.back is not None
    with in_its_language(card):
        said = spoken_answer(card.back), spoken_explanation(card.back)
    return for_its_voice(card, *said)


def needs_eyes(card: Face) -> bool:
    """A picture does unless a spoken form tells it. A toy always does."""
    pictured = bool(card.figure or card.photograph)
    return card.needs_eyes or card.hands_on is not None or (pictured and not card.spoken)


def suits(card: Face, listening: Listening) -> bool:
    """Whether it is fair to somebody who listens so."""
    if listening is Listening.NO:
        return True
    return not card.spoilt_by_speech and not (listening is Listening.WITHOUT_SIGHT and needs_eyes(card))


def spoken_warning(card: Face, listening: Listening) -> str:
    """For somebody who may try another guest's Puzzler. Empty if it suits them."""
    if suits(card, listening):
        return ""
    return tr("This Puzzler needs eyes. You may pass.")


@_in_the_cards_language
def spoken_question(card: Face) -> str:
    """It may be said to the room: one that speech would spoil is not read."""
    if card.spoilt_by_speech:
        return tr("This Puzzler must be read from the card, since saying it would spoil it.")
    return with_pauses([for_the_ear(card.spoken or card.question, spelling=_turns_on_letters(card))])


@_in_the_cards_language
def spoken_choice(card: Face, choice: str) -> str:
    """Where letters matter a word is spelt too, since “tale” and “tail” sound the same."""
    spelling = _turns_on_letters(card)
    if spelling and len(choice) > 1 and choice.isalpha() and not choice.isupper():
        return f"{choice} ({spelt_out(choice)})"
    return for_the_ear(choice, spelling=spelling)


@_in_the_cards_language
def spoken_choices(card: Face) -> str:
    """Empty if it has none, or if they are pictures that are only pointed at."""
    pictured = {one.choice for one in card.figure.pictured} if card.figure else set()
    pointed_at = card.level is Level.LITTLE_ONE and pictured >= set(card.choices)
    if not card.choices or card.spoilt_by_speech or pointed_at:
        return ""
    # Each is a sentence, since a choice may itself be a list.
    first, *others = (spoken_choice(card, choice) for choice in card.choices)
    opening = tr_n("{count} choice: {first}", "{count} choices: {first}", len(card.choices), first=first)
    return with_pauses([opening, *(tr("Or: {choice}", choice=other) for other in others)])


@_in_the_cards_language
def spoken_card(card: Face) -> str:
    """Its title, question and choices. A Little One hears only the question."""
    title = "" if card.level is Level.LITTLE_ONE else for_the_ear(card.title)
    return with_pauses([title, spoken_question(card), spoken_choices(card)])


@_in_the_cards_language
def spoken_hints(card: Face) -> tuple[str, ...]:
    """Of a view, those that have been taken."""
    spelling = _turns_on_letters(card)
    return tuple(
        tr("Hint {number}: {hint}", number=number, hint=with_pauses([for_the_ear(hint, spelling=spelling)]))
        for number, hint in enumerate(card.hints, 1)
    )


def spoken_answer(back: Puzzler | CardBack) -> str:
    return with_pauses([tr("The answer: {answer}", answer=for_the_ear(back.answers[0]))])


def spoken_explanation(back: Puzzler | CardBack) -> str:
    return for_the_ear(back.explanation)


@_in_the_cards_language
def spelt_question(card: Face) -> str:
    """For the key that spells: the words in capitals if it has any, and otherwise every word."""
    if card.spoilt_by_speech:
        return spoken_question(card)
    text = LETTER_COUNT.sub("", card.spoken or card.question)
    words = re.findall(rf"\b[{CAPITAL}ß_]{{2,}}\b", text) or re.findall(r"[\w’']+", text)
    return with_pauses(map(spelt_out, words))


def _turns_on_letters(card: Face) -> bool:
    patterns = filter(None, (LETTER_COUNT, lexicon_of(card.language).ear.about_letters))
    return card.kind in ("wordplay", "cryptic") or any(pattern.search(card.question) for pattern in patterns)
