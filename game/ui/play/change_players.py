"""The dialog in the pause menu that changes who plays each seat, and at what level."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from game.engine.interventions import Reseat, reseat
from game.engine.puzzler import Level
from game.engine.roaming.options import Options
from game.engine.seats import Preferences, Seat, SeatId
from game.i18n.grammar import sentences
from game.i18n.messages import msg, tr
from game.table.names import SKILLS, Names
from game.ui.menus.dialogs import Dialog, Notice
from game.ui.menus.guest_list import nobody_home
from game.ui.menus.preferences import PreferencesScreen, level_choices
from game.ui.render.canvas import Canvas
from game.ui.screen import Services
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, go, stepper
from game.ui.widgets.ornaments import cameo

_PUZZLER_LEVELS = {
    Level.LITTLE_ONE: msg("Little One Puzzlers"),
    Level.CHILD: msg("Child Puzzlers"),
    Level.FAMILY: msg("Family Puzzlers"),
    Level.EXPERT: msg("Expert Puzzlers"),
}


class ChangePlayers(Dialog):
    """Nothing changes until Done. Only a game that has Puzzlers has `options`."""

    def __init__(
        self,
        ui: Services,
        names: Names,
        seats: Sequence[Seat],
        apply: Callable[..., None],
        options: Options | None,
    ) -> None:
        super().__init__(ui, tr("Change the Players"), 1400, 380 + 100 * len(seats))
        self._names, self._apply, self._table = names, apply, options
        self._seats, self._levels = seats, options is not None
        self._before = [
            Reseat(number, seat.bot, seat.level, seat.preferences) for number, seat in enumerate(seats)
        ]
        self._chosen = list(self._before)

    def options(self) -> Sequence[Option]:
        options = [Option("back", tr("Go back"), self.back), go("done", tr("Done"), self._finish)]
        if self._table and not nobody_home(chosen.bot for chosen in self._chosen):
            ask = partial(self._ask_for_preferences, self._table)
            options.insert(1, Option("preferences", tr("Each player’s Puzzlers"), ask))
        return options

    def _ask_for_preferences(self, table: Options) -> None:
        def choose(seat: SeatId, preferences: Preferences) -> None:
            self._set(seat, "preferences", preferences)

        seats = [reseat(self._seats, chosen)[1].after for chosen in self._chosen]
        self.ui.screens.push(PreferencesScreen(self.ui, self._names.of(seats), table, choose))

    def _finish(self) -> None:
        if objection := nobody_home(chosen.bot for chosen in self._chosen):
            heading, text = objection
            self.ui.screens.push(
                Notice(self.ui, heading, sentences(text, tr("If you are all going, the game can wait.")))
            )
        elif changes := [chosen for chosen in self._chosen if chosen not in self._before]:
            self._apply(*changes)
        else:
            self.back()

    def fill(self, canvas: Canvas, inside: Box) -> None:
        advice = sentences(
            tr("A computer player can keep a seat warm, and you can take it back here at any time."),
            tr("A new level applies from the next Puzzler.") if self._levels else "",
        )
        canvas.text(advice, inside.strip(0, canvas.grown(90, 110), 60), theme.CAPTION.sized(30))
        skills = [(skill, tr(name)) for skill, name in SKILLS.items()]
        levels = level_choices(_PUZZLER_LEVELS)
        for row, chosen in zip(
            inside.trimmed(top=canvas.grown(104, 124)).rows(len(self._chosen), 12), self._chosen, strict=True
        ):
            seat = chosen.seat
            cameo(canvas, row.column(0, 76), self._names.guest(seat))
            canvas.text(
                self._names(seat),
                row.column(96, canvas.grown(500, 650)).inset(0, canvas.grown(0, 10)),
                canvas.held_to(theme.NAME.sized(36), 54).left,
            )
            boxes = (
                row.trimmed(left=canvas.grown(620, 760))
                .inset(0, 8)
                .columns(1 + self._levels, 20, canvas.grown(340, 520))
            )
            stepper(
                canvas,
                f"player-{seat}",
                boxes[0],
                skills,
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
