"""A Little One's card: a large picture that is answered by pointing, and judged with ticks and crosses."""

from functools import partial

from game.engine.figure import WIDTH, PicturedChoice
from game.engine.roaming import actions as do
from game.engine.roaming.view import PuzzlerView
from game.i18n.messages import msg, tr
from game.table.names import Names
from game.ui.input.focus import Control
from game.ui.render.canvas import Canvas
from game.ui.roaming.puzzler import panels
from game.ui.roaming.puzzler.given_answer import RING, draw_pointed, figure_zoom
from game.ui.roaming.puzzler.reply import Reply, Task
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets import card_face
from game.ui.widgets.buttons import focus_ring
from game.ui.widgets.choices import ROW
from game.ui.widgets.figure import draw_figure, part_of_figure
from game.ui.widgets.ornaments import cameo, verdict_badge

WIDE_CARD = card_face.CARD._replace(width=1480)
"""It takes the other guests' place as well."""
CAPTION = 140
"""The least room for the question and a Hint, which a grown-up reads out."""
BADGE = 64


class PointedReply(Reply):
    """One press on a picture answers. The focus starts off them, so that a stray Enter spends no try."""

    task = Task(
        msg("{name}, point at a picture."),
        msg("{name}, Steal it: point at a picture."),
        msg("{name}, for you both: point at a picture."),
        msg("{name}, point at your own picture."),
    )
    own_height = ROW

    @property
    def advice(self) -> str:
        if self.screen.focus.caps.pad:
            return tr("Left and Right move among them.")
        return tr("Click it, or use the arrows.")

    @property
    def _wide(self) -> bool:
        """Not while somebody needs their button for The Magpie."""
        return not any(do.Claim(seat) in self.screen.view.actions for seat in self.screen.context.people)

    def _zoom(self, canvas: Canvas, inside: Box) -> float:
        if canvas.large_text:
            return figure_zoom(canvas, self.screen.puzzler)
        assert self.figure is not None
        tallest = inside.height - ROW - CAPTION
        return min(inside.width / WIDTH, tallest / self.figure.height) if self._wide else 1

    def draw_card(self, canvas: Canvas) -> Box:
        if canvas.large_text or not self._wide:
            return super().draw_card(canvas)
        screen = self.screen
        inside = screen.draw_blank(canvas, WIDE_CARD)
        if not screen.face_hidden:
            screen.draw_face(canvas, inside.trimmed(bottom=ROW + 6), self.figure, self._zoom(canvas, inside))
        panels.draw_solver(canvas, screen.context, screen.view, self.seat)
        return inside

    def draw(self, canvas: Canvas, inside: Box, beside_hint: Box) -> Box:
        puzzler, names = self.screen.puzzler, self.screen.names
        keys, zoom = self._open, self._zoom(canvas, inside)
        for made in puzzler.tries:
            if not made.withdrawn:
                draw_pointed(canvas, inside, puzzler, made.text, names.guest(made.seat), zoom)
        for one in self._pictures:
            box = part_of_figure(inside, one, zoom)
            if key := keys.get(one.choice):
                point, step = partial(self._point_at, one.choice), partial(self._step, one.choice)
                canvas.controls.append(control := Control(key, box, point, step=step, name=one.choice))
                if key == (canvas.focus.hover or canvas.focus.key):
                    canvas.rounded(box, theme.CREAM, 10, outline=10)
                focus_ring(canvas, control, RING)
                continue
            why = partial(self.screen.refuse, tr("That one has been tried. Point at another."))
            canvas.controls.append(Control(f"tried-{one.choice}", box, why, pointer_only=True))
            if not puzzler.sealed:
                verdict_badge(canvas, _corner(box), right=False)
        place = Box.around(beside_hint.centre, ROW) if canvas.large_text else beside_hint.column(0, ROW)
        rest = Control("rest", place, self._ask_to_point, default=True, step=partial(self._step, None))
        rest.name = names(self.seat)
        canvas.controls.append(rest)
        cameo(canvas, place, names.guest(self.seat))
        focus_ring(canvas, rest, RING)
        beside = beside_hint.trimmed(left=ROW + 20)
        return beside.column(0, min(620, beside.width))

    @property
    def _pictures(self) -> list[PicturedChoice]:
        return sorted(self.figure.pictured, key=lambda one: (one.x, one.y)) if self.figure else []

    @property
    def _open(self) -> dict[str, str]:
        """The choices that can be pointed at, from left to right, with their controls' keys."""
        puzzler = self.screen.puzzler
        kept = puzzler.tries[-1].text if self.second_thought else None
        return {
            one.choice: f"picture-{puzzler.choices.index(one.choice)}"
            for one in self._pictures
            if one.choice == kept or self.choosing(one.choice)
        }

    def _step(self, start: str | None, by: int) -> None:
        """Round and round, so that Left and Right never lead away from the pictures."""
        choices = list(self._open)
        place = min(by, 0) if start is None else (choices.index(start) + by) % len(choices)
        self.screen.focus.key = self._open[choices[place]]

    def _point_at(self, choice: str) -> None:
        """A challenged Little One keeps their answer by pointing at it again."""
        self.screen.context.act(self.choosing(choice) or do.KeepAnswer())

    def _ask_to_point(self) -> None:
        name = self.screen.names(self.seat)
        self.screen.refuse(tr("{name}, press Left or Right to go to a picture first.", name=name))


def draw_pointed_back(canvas: Canvas, puzzler: PuzzlerView, names: Names) -> None:
    """The right picture is ticked and any that was wrongly picked is crossed. Below is how its owner did."""
    back = puzzler.back
    assert back is not None
    assert puzzler.figure is not None
    inside = card_face.draw_blank(canvas, card_face.card_box(canvas), tr("The Answer"), puzzler.title)
    zoom = card_face.large_zoom(puzzler.figure, inside.height / 1.6) if canvas.large_text else 1
    below = inside.trimmed(top=draw_figure(canvas, back.figure or puzzler.figure, inside, zoom).height + 24)
    pickers = {made.text: made.seat for made in reversed(puzzler.tries) if not made.withdrawn}
    for one in puzzler.figure.pictured:
        box, right = part_of_figure(inside, one, zoom), one.choice in back.answers
        if one.choice in pickers:
            draw_pointed(canvas, inside, puzzler, one.choice, names.guest(pickers[one.choice]), zoom)
        if right or one.choice in pickers:
            verdict_badge(canvas, _corner(box), right=right)
    solved = puzzler.right_try is not None and puzzler.right_try.seat == puzzler.owner
    row = below.trimmed(bottom=110)
    side = min(row.height, 220)
    portrait, badge = Box.around(row.centre, 2 * side + 20, side).columns(2, 20)
    cameo(canvas, portrait, names.guest(puzzler.owner))
    verdict_badge(canvas, badge.inset(side / 10), right=solved)
    canvas.text(back.explanation, below.strip(-104, 104), theme.BODY.sized(34).coloured(theme.INK))


def _corner(box: Box) -> Box:
    return Box.around((box.x + 16, box.y + 16), BADGE)
