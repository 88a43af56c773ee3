"""The part of the board that one move can reach."""

from collections import defaultdict
from collections.abc import Collection
from copy import copy
from typing import TypeAlias

from game.engine.board import Board, SpaceId

Route: TypeAlias = tuple[SpaceId, ...]
"""The spaces of a move, from the one it starts on to the one it ends on."""


class Ways:
    """From each space a move of a step or more may go `through` some spaces, and end on any of `onto`.

    `into` is `onto` the other way about. `short` has a shortest route to each halt within reach.
    """

    def __init__(
        self,
        board: Board,
        start: SpaceId,
        steps: int,
        destinations: Collection[SpaceId],
        stops: Collection[SpaceId],
    ) -> None:
        self.start, self.halts = start, {*destinations, *stops}
        self.through: defaultdict[SpaceId, list[SpaceId]] = defaultdict(list)
        self.onto: defaultdict[SpaceId, list[SpaceId]] = defaultdict(list)
        self.into: defaultdict[SpaceId, list[SpaceId]] = defaultdict(list)
        self.short: dict[SpaceId, Route] = {}
        queue: list[Route] = [(start,)]
        passed = {start}
        for route in queue:
            self._open(board, here := route[-1], destinations)
            for at in self.halts.intersection(self.onto[here]):
                self.short.setdefault(at, (*route, at))
            for at in reversed(self.through[here]):
                if at not in passed and len(route) < steps:
                    passed.add(at)
                    queue.append((*route, at))

    def backwards(self) -> "Ways":
        """Every step `through` the other way about, for tracing a route from its end."""
        mirror = copy(self)
        mirror.through = mirror.onto = defaultdict(list)
        mirror.into = self.through
        for here, onward in self.through.items():
            for at in onward:
                mirror.through[at].append(here)
        return mirror

    def _open(self, board: Board, here: SpaceId, destinations: Collection[SpaceId]) -> None:
        """The order of these lists decides which of two routes to one space is offered."""
        space, walled = board.spaces[here], board.walled
        unwalled = [at for at in space.neighbours if at not in walled] + list(space.passages)
        doors = [at for at in space.neighbours if at in self.halts and at not in unwalled]
        self.through[here] = [at for at in reversed(unwalled) if at != self.start and at not in destinations]
        self.onto[here] = [at for at in unwalled + doors if at != self.start]
        for at in self.onto[here]:
            self.into[at].append(here)
