"""In play: handing a seat to a computer player or back, and changing its level."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from game.engine.interventions import Reseat
from game.engine.seats import Seat, SeatId
from game.ui.app import App
from game.ui.draw import theme
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.names import LEVELS, SKILLS, Names
from game.ui.screens.dialogs import Dialog, Notice
from game.ui.screens.guest_list import nobody_home
from game.ui.widgets.buttons import Option, go, stepper
from game.ui.widgets.portraits import cameo


class ChangePlayers(Dialog):
    """Nothing changes until Done. `levels` is whether this game has Puzzlers."""

    def __init__(
        self, app: App, names: Names, seats: Sequence[Seat], apply: Callable[..., None], *, levels: bool
    ) -> None:
        super().__init__(app, "Change the Players", 1400, 380 + 100 * len(seats))
        self._names, self._apply, self._levels = names, apply, levels
        self._before = [Reseat(number, seat.bot, seat.level) for number, seat in enumerate(seats)]
        self._chosen = list(self._before)

    def options(self) -> Sequence[Option]:
        return [Option("back", "Go back", self.back), go("done", "Done", self._finish)]

    def _finish(self) -> None:
        if objection := nobody_home(chosen.bot for chosen in self._chosen):
            heading, text = objection
            self.app.push(Notice(self.app, heading, f"{text} If you are all going, the game can wait."))
        elif changes := [chosen for chosen in self._chosen if chosen not in self._before]:
            self._apply(*changes)
        else:
            self.back()

    def fill(self, canvas: Canvas, inside: Box) -> None:
        advice = "A computer player can keep a seat warm, and you can take it back here at any time."
        advice += " A new level applies from the next Puzzler." * self._levels
        canvas.text(advice, inside.strip(0, 90, 60), theme.CAPTION.sized(30))
        levels = [(level, f"{name} Puzzlers") for level, name in LEVELS.items()]
        for row, chosen in zip(
            inside.trimmed(top=104).rows(len(self._chosen), 12), self._chosen, strict=True
        ):
            seat = chosen.seat
            cameo(canvas, row.column(0, 76), self._names.guest(seat))
            canvas.text(self._names(seat), row.column(96, 500), theme.NAME.sized(36).left)
            boxes = row.trimmed(left=620).inset(0, 8).columns(1 + self._levels, 20, 340)
            stepper(
                canvas,
                f"player-{seat}",
                boxes[0],
                list(SKILLS.items()),
                chosen.bot,
                partial(self._set, seat, "bot"),
            )
            if self._levels:
                stepper(
                    canvas,
                    f"level-{seat}",
                    boxes[1],
                    levels,
                    chosen.level,
                    partial(self._set, seat, "level"),
                )

    def _set(self, seat: SeatId, name: str, value: object) -> None:
        self._chosen[seat] = replace(self._chosen[seat], **{name: value})
