"""Answers that are lists: "green and white" is "white, green", unless the order is the answer."""

from collections.abc import Sequence

from game.puzzlers.judge.lexicon import Lexicon
from game.puzzlers.judge.numbers import in_figures
from game.puzzlers.judge.phrases import cores
from game.puzzlers.judge.wordings import AnswerWording, wordings_of
from game.puzzlers.judge.words import AND, COMMA, Words, without_commas, words_in

MOST_IN_ANY_ORDER = 6


def in_sequence(answer: str, lexicon: Lexicon) -> str:
    """A list without its "and", which then keeps its order."""
    return " ".join(word for word in answer.split() if word not in lexicon.phrases.joiners | {AND})


def same_list(said: Words, answers: Sequence[str], lexicon: Lexicon) -> bool:
    """A list with "and" may come in any order, unless the card also gives it without, as a sequence.

    One with "then" keeps its order, and what comes before a semicolon stays first in every answer.
    """
    sequences = {
        without_commas(words_in(answer, lexicon))
        for answer in answers
        if in_sequence(answer, lexicon) == answer
    }
    for answer in [one for one in answers if ";" in one] or answers:
        first, _, rest = answer.rpartition(";")
        if not lexicon.phrases.in_turn.isdisjoint(words_in(rest, lexicon)):
            continue
        if not first and without_commas(words_in(in_sequence(answer, lexicon), lexicon)) in sequences:
            continue
        head, items = _items(first, lexicon), _items(rest, lexicon)
        if 1 < len(items) <= MOST_IN_ANY_ORDER and any(
            _holds(core, head, items) for core in cores(said, lexicon)
        ):
            return True
    return False


def _items(text: str, lexicon: Lexicon) -> tuple[AnswerWording, ...]:
    if not (wordings := wordings_of(text, lexicon, False)):
        return ()
    little, items = wordings[0].little, list[Words]([()])
    for word in in_figures(words_in(text, lexicon), lexicon):
        if word in (COMMA, AND) or (word in little and word in lexicon.phrases.joiners):
            items.append(())
        else:
            items[-1] += (word,)
    return tuple(AnswerWording(item, little, lexicon) for item in items if item)


def _holds(said: Words, in_order: tuple[AnswerWording, ...], in_any_order: tuple[AnswerWording, ...]) -> bool:
    """Whether it is those items and nothing else."""
    if not said:
        return not (in_order or in_any_order)
    if in_order:
        choices = [(in_order[0], in_any_order)]
    else:
        choices = [(one, in_any_order[:at] + in_any_order[at + 1 :]) for at, one in enumerate(in_any_order)]
    return any(
        item.is_given_by(said[:cut]) and _holds(said[cut:], in_order[1:], others)
        for item, others in choices
        for cut in range(1, len(said) + 1)
    )
