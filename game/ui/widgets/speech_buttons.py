"""Repeat and Spell for the mouse. They lie over the prompt line's left end, and are no screen's controls."""

from game.i18n.messages import tr
from game.ui.input.bindings import KEY_JOBS
from game.ui.input.events import Clicked, Input, Pointed
from game.ui.render.canvas import Canvas
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.prompt import speech_buttons_width
from game.ui.widgets.table_plan import bar_of, enlarged

_LOUDSPEAKER = (
    (0.08, 0.36),
    (0.28, 0.36),
    (0.52, 0.14),
    (0.52, 0.86),
    (0.28, 0.64),
    (0.08, 0.64),
    (0.08, 0.36),
)
_WAVES = (((0.66, 0.36), (0.72, 0.5), (0.66, 0.64)), ((0.8, 0.2), (0.92, 0.42), (0.92, 0.58), (0.8, 0.8)))


class SpeechButtons:
    def __init__(self) -> None:
        self.on_show = False
        self.places: dict[str, Box] = {}
        """Where they were last drawn."""
        self._hover: str | None = None

    def meaning(self, heard: Input) -> Input:
        """A click on one means what its key does."""
        if isinstance(heard, Pointed | Clicked):
            self._hover = next((job for job, box in self.places.items() if box.holds(heard.at)), None)
            if self.on_show and self._hover and isinstance(heard, Clicked):
                return KEY_JOBS[self._hover].meaning
        return heard

    def draw(self, canvas: Canvas) -> None:
        if self.on_show:
            with enlarged(canvas, bar_of(canvas)) as bar:
                self._draw_on(canvas, bar)

    def _draw_on(self, canvas: Canvas, bar: Box) -> None:
        row = bar.column(14, speech_buttons_width(canvas) - 8).inset(0, 12)
        places = dict(zip(("repeat", "spell"), row.columns(2, 8), strict=True))
        self.places = {job: canvas.on_page(box) for job, box in places.items()}
        for job, box in places.items():
            canvas.panel(box, theme.OAK, lit=job == self._hover)
        for line in (_LOUDSPEAKER, *_WAVES):
            canvas.stroke(Box.around(places["repeat"].centre, 38), theme.CREAM, 3, *line)
        # Translators: the first three letters, on the button that spells a word aloud.
        canvas.text(tr("abc"), places["spell"].inset(8), theme.NAME.sized(28))
        if self._hover:
            # Translators: what a button does, and its key, as in “Say it again (F2)”.
            label = tr(
                "{job} ({key})", job=tr(KEY_JOBS[self._hover].label), key=canvas.focus.caps.of(self._hover)
            )
            canvas.panel(box := Box(bar.x, bar.y - 72, canvas.grown(380, 560), 60), theme.PARCHMENT, lit=True)
            canvas.cover_writings(box)
            canvas.text(label, box.inset(18, 8), theme.NAME.sized(28).coloured(theme.INK))
