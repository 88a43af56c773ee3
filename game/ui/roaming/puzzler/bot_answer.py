"""A computer player gives its answer, or plays a hands-on Puzzler out on the card."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from math import isfinite

from msgspec.structs import replace

from game.engine.attempts import Manner, Try
from game.engine.roaming.decisions import Solving
from game.engine.roaming.events import Offered, TookHint, Tried
from game.engine.roaming.view import RoamingView
from game.engine.rules import Event
from game.i18n.grammar import sentences
from game.i18n.messages import tr
from game.puzzlers.hands_on import position_of
from game.ui.audio import Cue
from game.ui.play.game_screen import PRESS_ON, reading_time
from game.ui.render.canvas import Canvas, Role
from game.ui.roaming.context import RoamingContext
from game.ui.roaming.puzzler import panels
from game.ui.roaming.puzzler.card_screen import CardScreen
from game.ui.roaming.puzzler.column import Tool
from game.ui.roaming.puzzler.given_answer import SPEECH, answer_foot, draw_answer, draw_bubble
from game.ui.roaming.words import what_was_tried
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.prompt import how_to_hurry, prompt

SAYING, PLAYING, RESTING = 1.2, 2.4, 0.8
"""Seconds for which an answer is shown; for any number of moves; and for the position that they leave."""
STILLS_A_SECOND = 6
"""Any more could flash, so a long try is shown several moves at a time."""
_SHOWN = (Manner.SAID, Manner.CHOSEN, Manner.PASSED, Manner.PLAYED)


def bots_answer(before: RoamingView, events: Sequence[Event]) -> Try | None:
    """The try that a computer player has just made, if that is what these events are."""
    by_bot = isinstance(before.pending, Solving) and before.seats[before.decider or 0].computer
    made = next((event.made for event in events if isinstance(event, Tried | Offered)), None)
    return made if by_bot and made and made.manner in _SHOWN else None


class BotAnswerScreen(CardScreen):
    """The game has already moved on, so this shows the table as it stood, with any Hints that were bought."""

    for_everybody = True
    most_tips = 0

    def __init__(
        self, context: RoamingContext, made: Try, events: Sequence[Event], then: Callable[[], None]
    ) -> None:
        super().__init__(context)
        before, now = context.before, context.view
        assert before.puzzler is not None
        assert now.puzzler is not None
        hinted = replace(before.puzzler, hints=now.puzzler.hints)
        self._shown, self._made = replace(before, puzzler=hinted, players=now.players, actions=()), made
        self._bought_hint = any(isinstance(event, TookHint) for event in events)
        toy = self.puzzler.hands_on if made.manner is Manner.PLAYED else None
        self._position_after = (
            cache(partial(position_of, toy, language=self.puzzler.language)) if toy else None
        )
        self._playing = PLAYING / self.ui.pace if toy else 0
        self._stills = max(1, min(len(made.moves), int(self._playing * STILLS_A_SECOND)))
        seconds = reading_time(self.ui.settings, PLAYING + RESTING if toy else SAYING)
        self._waits = not isfinite(seconds)
        self.go_on_after(seconds, then)
        for still in range(1, self._stills + 1) if toy else ():
            self.sound(Cue.STEP, self._playing * still / self._stills)
        if not toy:
            self.sound(Cue.ANSWER)

    @property
    def view(self) -> RoamingView:
        return self._shown

    @property
    def moving(self) -> bool:
        return self.age < self._playing or super().moving

    @property
    def worth_reading(self) -> bool:
        """Only the position that the moves leave is."""
        return self.age >= self._playing

    def _moves_on_show(self, canvas: Canvas) -> tuple[int, ...]:
        """With reduced motion the first position gives way to the last, with none between."""
        moves, share = self._made.moves, min(1, self.age / self._playing)
        if canvas.reduced_motion:
            return moves if share > 0.3 else ()
        return moves[: len(moves) * int(share * self._stills) // self._stills]

    def spoken(self) -> Sequence[str]:
        return [tr("{name}: {answer}", name=self.names(self._made.seat), answer=what_was_tried(self._made))]

    def draw_table(self, canvas: Canvas) -> None:
        puzzler, seat, foot = self.puzzler, self._made.seat, answer_foot(canvas, self.puzzler)
        panels.draw_backdrop(canvas, self.context, puzzler)
        position = self._position_after(self._moves_on_show(canvas)) if self._position_after else None
        inside = self.draw_card(canvas, seat, position.figure if position else puzzler.figure, foot)
        if canvas.large_text:
            status = sentences(*position.sentences) if position else ""
            self.draw_column(canvas, seat, [Tool(280, partial(_draw_status, canvas, status))] * bool(status))
        if position:
            draw_bubble(
                canvas, inside.strip(-foot, foot, 20), self.names, seat, sentences(*position.sentences)
            )
        else:
            draw_answer(canvas, inside, puzzler, self._made, self.names)
        canvas.controls.clear()
        name = self.names(seat)
        doing = tr("Watch {name} try it.", name=name) if position else tr("{name} has spoken.", name=name)
        text = sentences(
            tr("{name} bought a Hint.", name=name) if self._bought_hint else "",
            "" if canvas.listening else doing,
            tr(PRESS_ON) if self._waits else how_to_hurry(canvas.focus.caps),
        )
        prompt(canvas, self.names.guest(seat), text, self.skip_option)


def _draw_status(canvas: Canvas, status: str, box: Box) -> None:
    canvas.panel(box, theme.PARCHMENT)
    with canvas.read_as(Role.SILENT):
        canvas.text(status, box.inset(16, 8), SPEECH)
