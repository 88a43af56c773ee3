"""A feat's figures, as the fields of a message."""

from collections.abc import Sequence

from game.engine.feats import Feat
from game.engine.seats import SeatId
from game.i18n.grammar import the


class FeatFigures:
    """To ask for a player who was not at the table raises LookupError."""

    def __init__(self, feat: Feat, players: Sequence[str]) -> None:
        self._feat, self._players = feat, dict[SeatId | None, str](enumerate(players))
        self.count, self.total, self.puzzler, self.detail = feat.count, feat.total, feat.puzzler, feat.detail

    @property
    def name(self) -> str:
        return self._players[self._feat.seat]

    @property
    def other(self) -> str:
        return self._players[self._feat.other]

    @property
    def room(self) -> str:
        return the(self._feat.room)
