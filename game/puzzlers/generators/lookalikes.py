"""What someone guesses who has read only some letters of a hidden word. Nobody would offer a jumble."""

from game.engine.puzzler import READING_LEVELS
from game.puzzlers.generators.mistakes import DECOYS
from game.puzzlers.generators.vocabulary import entries, near_words


def lookalikes(word: str) -> tuple[str, ...]:
    """Other words of its length, with the most of its letters, and the most of those in their places."""

    def unlikeness(other: str) -> int:
        in_place = sum(letter == others for letter, others in zip(word, other, strict=True))
        return -in_place - sum(min(word.count(letter), other.count(letter)) for letter in set(word))

    known = {
        *near_words(),
        *(hidden for level in READING_LEVELS for hidden, _ in entries(level)),
    }
    others = sorted(other for other in known if len(other) == len(word) and other != word)
    return tuple(sorted(others, key=unlikeness)[:DECOYS])
