"""Playing a hands-on Puzzler on its card."""

from functools import partial
from typing import NamedTuple

from game.engine.figure import WIDTH, Figure
from game.engine.roaming import actions as do
from game.engine.seats import SeatId
from game.i18n.messages import msg, tr
from game.puzzlers.hands_on import position_of, standing_moves
from game.puzzlers.hands_on.position import START_AGAIN, UNDO, Position, Result, Target
from game.puzzlers.hands_on.scenery import PLAQUE_X, PLAQUE_Y
from game.ui.audio import Cue
from game.ui.input.focus import Control
from game.ui.render.canvas import Canvas
from game.ui.roaming.puzzler.card_screen import CardScreen
from game.ui.roaming.puzzler.given_answer import RING, figure_zoom
from game.ui.roaming.puzzler.reply import Reply, Task
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, button, focus_ring
from game.ui.widgets.choices import ROW
from game.ui.widgets.figure import part_of_figure

HINT_WIDTH, STATUS_WIDTH = 470, 348
LINGER = 1.4
"""Seconds for which a finished hands-on Puzzler stays on show."""
WAYS_BACK_WIDTH = 168


class _WayBack(NamedTuple):
    move: int
    key: str
    label: str
    tip: str
    too_late: str


_WAYS_BACK = (
    _WayBack(
        UNDO,
        "undo",
        msg("Undo"),
        msg("Take back your last press. What it cost stays spent."),
        msg("If you undid that, too little would be left to finish."),
    ),
    _WayBack(
        START_AGAIN,
        "start-again",
        msg("Start again"),
        msg("Put everything back as it began. What you have spent stays spent."),
        msg("If you started again, too little would be left to finish."),
    ),
)


class HandsOnReply(Reply):
    task = Task(
        msg("{name}, play it on the card."),
        msg("{name}, Steal it: play it on the card."),
        msg("{name}, for you both: play it on the card."),
        msg("{name}, show how it is done: play it on the card."),
    )
    own_height = 200

    def __init__(self, screen: CardScreen, seat: SeatId) -> None:
        super().__init__(screen, seat)
        self._position = self._read()
        self._last: Target | None = None
        self._moved_at = 0.0

    @property
    def figure(self) -> Figure:
        return self._position.figure

    @property
    def finished(self) -> bool:
        return self._position.result is not Result.OPEN

    @property
    def advice(self) -> str:
        focus = self.screen.focus
        pointed = (one for one in self._position.targets if _key_of(one) == (focus.hover or focus.key))
        if (target := next(pointed, None)) is None:
            return ""
        return target.by_click if focus.hover else target.by_key(focus.caps.of("confirm"))

    def tick(self) -> None:
        if self.finished and self.screen.age >= self._moved_at + LINGER:
            self.screen.context.act(do.Finish())

    def last_row(self, inside: Box, label_width: float) -> tuple[Box, Box]:
        """The status shares this row, and needs all the width that can be spared."""
        row, width = inside.strip(-ROW, ROW, -8), min(max(160, label_width + 34), 230)
        return row.trimmed(right=width + 10), row.column(-width, width)

    def draw(self, canvas: Canvas, inside: Box, beside_hint: Box) -> Box:
        targets, last, zoom = self._position.targets, self._last, figure_zoom(canvas, self.screen.puzzler)
        nearest = min(
            targets, key=lambda to: abs(to.x - last.x) + abs(to.y - last.y) if last else 0, default=None
        )
        for target in targets:
            box, press = part_of_figure(inside, target, zoom), partial(self._touch, target)
            canvas.controls.append(control := Control(_key_of(target), box, press, target is nearest))
            control.name = target.by_key(canvas.focus.caps.of("confirm")) if canvas.listening else ""
            if canvas.focus.hover == control.key:
                canvas.rounded(box, theme.CREAM, 10, opacity=0.2)
            focus_ring(canvas, control, RING, zoom * target.rim)
        if not self.finished:
            self._draw_ways_back(canvas, inside, zoom)
        colour = {Result.OPEN: theme.INK, Result.SOLVED: theme.TEAL, Result.FAILED: theme.WINE}[
            self._position.result
        ]
        # The Hint's button gives up what a long word for giving up takes.
        hint_width = min(HINT_WIDTH, beside_hint.width - STATUS_WIDTH)
        status = (
            inside.strip(-ROW, ROW)
            if self.finished
            else beside_hint.trimmed(left=hint_width + 10).inset(16, -11)
        )
        if canvas.large_text:
            canvas.panel(beside_hint, theme.PARCHMENT)
            status = beside_hint.inset(16, 8)
        words = self._position.status if self.finished else "\n".join(self._position.lines)
        canvas.text(words, status, theme.NAME.sized(40 if self.finished else 30).coloured(colour))
        return beside_hint.column(0, hint_width)

    def _draw_ways_back(self, canvas: Canvas, inside: Box, zoom: float) -> None:
        """Under the plaque. One that is not on offer keeps its place, and the focus, and says why."""
        left = inside.centre[0] + zoom * (PLAQUE_X - WIDTH / 2 - WAYS_BACK_WIDTH / 2)
        tray = Box(left, inside.y + zoom * (PLAQUE_Y + 94), zoom * WAYS_BACK_WIDTH, zoom * 236)
        canvas.rounded(tray, theme.NIGHT, 14)
        for box, way in zip(tray.inset(8, 12).rows(2, 14), _WAYS_BACK, strict=True):
            if way.move in self._position.ways_back:
                press, colour = partial(self._move, way.move), theme.SPELL
            else:
                why = tr(way.too_late) if self._begun else tr("There is nothing to take back.")
                press, colour = partial(self.screen.refuse, why), theme.NIGHT
            button(canvas, box, Option(way.key, tr(way.label), press, colour, tip=tr(way.tip)))

    @property
    def _begun(self) -> bool:
        puzzler = self.screen.puzzler
        return bool(puzzler.hands_on and standing_moves(puzzler.hands_on, puzzler.moves))

    def _read(self) -> Position:
        puzzler = self.screen.puzzler
        assert puzzler.hands_on is not None
        return position_of(puzzler.hands_on, puzzler.moves, puzzler.language)

    def _touch(self, target: Target) -> None:
        self._last = target
        self._move(target.move)

    def _move(self, move: int) -> None:
        if self.screen.puzzler.being_read:
            self.screen.context.act(do.FinishReading())
        self.screen.context.act(do.Touch(move))
        self.screen.ui.sound(Cue.STEP)
        self.screen.forget_click()
        self._position, self._moved_at = self._read(), self.screen.age


def _key_of(target: Target) -> str:
    return f"touch-{target.move}"
