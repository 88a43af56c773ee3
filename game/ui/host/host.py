"""When Stauf speaks, and what he picks to say."""

from collections.abc import Sequence

from game.engine.chance import Chance
from game.engine.rules import Event
from game.engine.seats import SeatId
from game.i18n.messages import tr
from game.table.crime_words.ending import ENDINGS_APART
from game.table.names import Names
from game.ui.host.moment_finder import MomentFinder
from game.ui.host.remarks import (
    COMMONPLACE,
    ENDINGS,
    VISITS,
    Moment,
    Occasion,
    Remark,
    Remarks,
    bundled_remarks,
)

QUIET_ACTIONS = 2
"""After any remark, this many actions pass before he will mention anything commonplace."""


class Host:
    """Stauf for one game. `chance` must be his own, so that his talk never changes the play."""

    def __init__(self, chance: Chance, remarks: Remarks | None = None) -> None:
        self._chance = chance
        self._remarks = remarks or bundled_remarks()
        self._finder = MomentFinder()
        self._said: set[str] = set()
        self._quiet_for = QUIET_ACTIONS
        self._had_last_word = False

    def remark_on(self, events: Sequence[Event], names: Names) -> Remark | None:
        """A remark not yet made, or usually None. He must be shown every action's public events, in order."""
        moment = self._finder.watch(events, names.board)
        remark = self._remark(moment, names) if moment else None
        if events and not remark:
            self._quiet_for += 1
            self._had_last_word = False
        return remark

    def remark_for(self, occasion: Occasion, names: Names, seat: SeatId = 0) -> Remark | None:
        """For an opening or an ending, which need have no event. One ending gets only one remark."""
        if occasion in ENDINGS and self._had_last_word:
            return None
        return self._remark(Moment(occasion, seat), names)

    def remark_in_turn(self, occasion: Occasion, names: Names, seat: SeatId, place: int) -> Remark | None:
        """For the ending of an inquiry. He would rather be silent than say the same again too soon."""
        lines = self._remarks.occasions[occasion]
        place %= max(len(lines), ENDINGS_APART)
        return self._say(lines[place], Moment(occasion, seat), names) if place < len(lines) else None

    def _remark(self, moment: Moment, names: Names) -> Remark | None:
        line = self._line_for(moment, names)
        return self._say(line, moment, names) if line else None

    def _say(self, line: str, moment: Moment, names: Names) -> Remark:
        self._had_last_word = moment.occasion in ENDINGS
        self._said.add(line)
        self._quiet_for = 0
        room = "" if moment.room is None else names.place(moment.room)
        shown = tr(line, name=names(moment.seat), room=room, victim=names.cast.victim)
        return Remark(shown, self._remarks.aloud(line))

    def _line_for(self, moment: Moment, names: Names) -> str | None:
        general, own = self._remarks.occasions[moment.occasion], self._room_lines(moment, names)
        unsaid = self._unsaid(general + own)
        if not (unsaid and self._cares_to_speak(moment.occasion, len(unsaid) / len(general + own))):
            return None
        # A room's own remarks have few openings, so they get first refusal half the time.
        preferred = self._unsaid(own) if self._chance.below(2) else []
        return self._chance.pick(preferred or unsaid)

    def _room_lines(self, moment: Moment, names: Names) -> tuple[str, ...]:
        if moment.room is None or moment.occasion not in VISITS:
            return ()
        return self._remarks.rooms.get(names.board.name(moment.room), ())

    def _unsaid(self, lines: Sequence[str]) -> list[str]:
        return [line for line in lines if line not in self._said]

    def _cares_to_speak(self, occasion: Occasion, share_left: float) -> bool:
        """He grows more sparing as a subject runs low, so that his remarks last through a long game."""
        if occasion not in COMMONPLACE:
            return True
        odds = COMMONPLACE[occasion] * share_left
        return self._quiet_for >= QUIET_ACTIONS and self._chance.below(100) < odds
