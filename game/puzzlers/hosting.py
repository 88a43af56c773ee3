"""Puts the host's name from the names file into the box's Puzzlers."""

from msgspec.structs import replace

from game.engine.puzzler import Puzzler

AS_WRITTEN = "Stauf"
"""What they call the host. No Puzzler turns on the letters of this name, or calls the host “he”."""


def hosted_by(card: Puzzler, host: str) -> Puzzler:
    def renamed(text: str) -> str:
        return text.replace(AS_WRITTEN, host)

    return replace(
        card,
        title=renamed(card.title),
        question=renamed(card.question),
        answers=tuple(map(renamed, card.answers)),
        hints=tuple(map(renamed, card.hints)),
        explanation=renamed(card.explanation),
        choices=tuple(map(renamed, card.choices)),
    )
