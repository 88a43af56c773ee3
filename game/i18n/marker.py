"""Marks a message for the catalogue. It imports nothing, so that the engine may use it."""


def msg(message: str) -> str:
    """For a message that is written in one place and shown in another, where it is given to `tr`."""
    return message
