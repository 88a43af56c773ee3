"""The pause menu, and the dialog in it that changes who plays each seat."""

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
from game.ui.input.events import Command, Input
from game.ui.menus.dialogs import Dialog, Notice
from game.ui.menus.game_screens import screens_of
from game.ui.menus.guest_list import nobody_home
from game.ui.menus.how_to_play import HowToPlay, Primer
from game.ui.menus.languages import language_button
from game.ui.menus.preferences import PreferencesScreen, level_choices
from game.ui.menus.services import HomeServices
from game.ui.menus.settings import SettingsScreen
from game.ui.render.canvas import Canvas
from game.ui.screen import Screen
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, button, go, stepper
from game.ui.widgets.ornaments import cameo, headed_panel
from game.ui.widgets.prompt import prompt

RULES = Box(40, 100, 570, 800)
"""The card of the rules that are in play."""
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
        ui: HomeServices,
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


class Pause(Screen):
    """It covers the game, so that a stopped clock buys no time to think. `own` gives the game's choices."""

    ui: HomeServices

    def __init__(
        self, ui: HomeServices, primer: Primer, own: Callable[[], Sequence[Option]], *, lively: bool
    ) -> None:
        super().__init__(ui)
        self._primer, self._own, self._lively = primer, own, lively
        self._cards = screens_of(primer.game).rule_cards

    @property
    def has_globe(self) -> bool:
        return False

    def hear(self, heard: Input) -> None:
        if heard is Command.HELP:
            self._help()
        else:
            super().hear(Command.BACK if heard is Command.MENU else heard)

    def _help(self) -> None:
        self.ui.screens.push(HowToPlay(self.ui, [self._primer], lively=self._lively))

    def draw(self, canvas: Canvas) -> None:
        ui = self.ui
        canvas.cover("scenes/curtain.jpg", canvas.window)
        options = [
            go("resume", tr("Carry on"), self.back),
            Option("how-to-play", tr("How to Play"), self._help),
            Option(
                "settings",
                tr("Settings"),
                lambda: ui.screens.push(SettingsScreen(ui)),
                tip=tr("Sound, text size, motion and keys."),
            ),
            *self._own(),
            Option(
                "leave",
                tr("Save and go to the title"),
                self._leave,
                tip=tr("Back to the title. Continue brings this game back."),
            ),
            Option(
                "quit",
                tr("Save and quit"),
                self._quit,
                tip=tr("Closes the window. Continue brings this game back."),
            ),
        ]
        menu = Box.around((960, 500), 640, 160 + 96 * len(options))
        rules = RULES
        if canvas.large_text:
            rules, menu = (
                RULES._replace(x=90, width=820),
                menu._replace(x=960 if self._cards else 525, width=870),
            )
        if self._cards:
            canvas.shadow(rules)
            canvas.panel(rules, theme.PLUM)
            self._cards.draw(canvas, rules, lively=self._lively)
        # Translators: the heading of the pause menu, as at the theatre.
        heading = tr("Interval")
        inside = headed_panel(canvas, menu, heading)
        for row, option in zip(inside.rows(len(options), 16), options, strict=True):
            button(canvas, row, option)
        wide = canvas.grown(280, 400)
        corner = Box(40, 16, wide, 66) if canvas.large_text else Box(1880 - wide, 24, wide, 66)
        language_button(canvas, corner, ui)
        waiting = tr(
            "{game} is paused. The house can wait; it has had practice.", game=self._primer.title(self.ui)
        )
        prompt(canvas, None, self.focus.tip(canvas.controls) or waiting)

    def _leave(self) -> None:
        self.ui.unless_unsaved(tr("Leave this game?"), tr("Leave"), self.ui.leave_game)

    def _quit(self) -> None:
        self.ui.unless_unsaved(tr("Quit?"), tr("Quit"), self.ui.quit)
