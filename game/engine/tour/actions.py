"""What guests can do only in a Tour."""

from game.engine.board import SpaceId
from game.engine.rules import Action


class Discard(Action, frozen=True):
    """Of two Destinations, the one to throw away."""

    room: SpaceId
