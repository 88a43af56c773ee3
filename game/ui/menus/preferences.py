"""Choosing the table's kinds of Puzzler, and each player's own kinds, time limit and language."""

import dataclasses
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from game.content.bundled import kinds_in, levels_in
from game.engine.puzzler import READING_LEVELS, Level
from game.engine.roaming.options import Options
from game.engine.seats import UNTIMED, Preferences, Seat, SeatId
from game.i18n.messages import language, language_name, msg, spoken_languages, tr, tr_n
from game.i18n.rewording import reworded
from game.puzzlers.edition_packs import SPECIAL
from game.puzzlers.languages import or_the_tables
from game.table.names import LEVELS, Names
from game.ui.menus.dialogs import Dialog, Notice
from game.ui.render.canvas import Canvas, Role
from game.ui.screen import Services
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import OFF_OR_ON, Option, button, stepper
from game.ui.widgets.ornaments import cameo

KINDS = {
    "riddle": (msg("Riddles"), msg("Something describes itself, and you name it")),
    "wordplay": (msg("Wordplay"), msg("Anagrams, hidden words and sound-alikes")),
    "cryptic": (msg("Cryptic clues"), msg("Crossword trickery, never dealt to a Child")),
    "logic": (msg("Logic"), msg("Who sat where, and who is lying")),
    "numbers": (msg("Numbers"), msg("Sums with a twist")),
    "trivia": (msg("Trivia"), msg("Nature, science, myth and music")),
    "picture": (msg("Pictures"), msg("Candles, clocks, gears and tangles")),
    "hands-on": (msg("Hands-on"), msg("Played on the card, with the mouse or the keys")),
}
EVERY_KIND = {SPECIAL: (msg("House specials"), msg("Written for this edition of the game")), **KINDS}
"""With the kind that only an edition has."""
TIME_LIMITS = ((120, msg("2 minutes")), (60, msg("1 minute")), (30, msg("30 seconds")))
NAMES_WIDTH = 420
SIGHT_WIDTH = 320
"""Of a column that is there only while the screen reader is on."""


def kinds_for(seats: Iterable[Seat]) -> list[str]:
    """Those that any of these guests can be dealt, in their own language or the table's."""
    wanted = {or_the_tables(None if seat.computer else seat.preferences.language) for seat in seats}
    return [kind for kind in EVERY_KIND if any(kind in kinds_in(code) for code in wanted)]


def level_choices(names: Mapping[Level, str] = LEVELS) -> list[tuple[Level, str]]:
    """Any reader can be dealt the nearest level, but an edition may have nothing for a Little One."""
    served = {*READING_LEVELS, *levels_in(language())}
    return [(level, tr(name)) for level, name in names.items() if level in served]


def kinds_on(offered: Sequence[str], without: Sequence[str]) -> list[str]:
    """A choice that was made in another language may leave none, and then all are dealt."""
    return [kind for kind in offered if kind not in without] or list(offered)


class KindsScreen(Dialog):
    """Kinds that are not `offered` stay as they were. `more` are buttons to stand beside Done."""

    def __init__(
        self,
        ui: Services,
        heading: str,
        offered: Sequence[str],
        without: tuple[str, ...],
        choose: Callable[[tuple[str, ...]], None],
        *more: Option,
    ) -> None:
        # The page has no room for a taller panel than ours, so with an edition's kind the rows close up.
        super().__init__(ui, heading, 1400, 284 + 82 * min(len(offered), len(KINDS)))
        self._offered, self._choose, self._more = offered, choose, more
        self._without = set(without) - set(kinds_on(offered, without))

    def reword(self) -> None:
        super().reword()
        self._more = tuple(
            dataclasses.replace(one, label=reworded(one.label), tip=reworded(one.tip)) for one in self._more
        )

    def options(self) -> Sequence[Option]:
        return [*self._more, *super().options()]

    def fill(self, canvas: Canvas, inside: Box) -> None:
        switch = [(on, tr(label)) for on, label in OFF_OR_ON]
        wide = canvas.grown(260, 400)
        for row, kind in zip(inside.rows(len(self._offered), 14), self._offered, strict=True):
            name, about = EVERY_KIND[kind]
            canvas.text(tr(name), row.column(0, wide), theme.NAME.sized(32).left)
            canvas.text(
                tr(about),
                row.trimmed(left=wide + 20, right=260),
                canvas.held_to(theme.CAPTION.sized(30), 52).left,
            )
            on = kind not in self._without
            stepper(canvas, kind, row.column(-240, 240), switch, on, partial(self._switch, kind))

    def _switch(self, kind: str, on: bool) -> None:
        without = tuple(
            other for other in EVERY_KIND if (not on if other == kind else other in self._without)
        )
        if set(self._offered) - {"cryptic", *without}:
            self._without = set(without)
            self._choose(without)
            return
        text = tr("Leave one kind on, so that there is something to deal.")
        if "cryptic" in self._offered:
            text = tr(
                "Leave one kind on besides cryptic clues, so that there is something to deal at every level."
            )
        self.ui.screens.push(Notice(self.ui, tr("This game needs Puzzlers"), text))


class PreferencesScreen(Dialog):
    """A row for each person or team among the seats of `names`. `table` has what they get by default."""

    def __init__(
        self, ui: Services, names: Names, table: Options, choose: Callable[[SeatId, Preferences], None]
    ) -> None:
        self._chosen = {at: seat.preferences for at, seat in enumerate(names.seats) if not seat.computer}
        self._sight_width = SIGHT_WIDTH if ui.settings.screen_reader else 0
        super().__init__(
            ui,
            tr("Each Player’s Puzzlers"),
            1860 if self._sight_width else 1800,
            410 + 94 * len(self._chosen),
        )
        self._languages = [(code, language_name(code)) for code in spoken_languages()]
        self._names, self._table, self._choose = names, table, choose

    def reword(self) -> None:
        super().reword()
        self._names.reword()

    def fill(self, canvas: Canvas, inside: Box) -> None:
        advice = tr(
            "Anybody may have their own kinds of Puzzler, time limit and language. "
            "They are kept with your name."
        )
        canvas.text(advice, inside.strip(0, 80, 40), theme.CAPTION.sized(30))
        sight = inside.column(20 - (wide := canvas.grown(SIGHT_WIDTH, 380)), wide - 20)
        inside = inside.trimmed(right=wide * bool(self._sight_width))
        headings = tr("Kinds"), tr("Time limit"), tr("Language")
        for box, heading in zip(_columns(inside.strip(84, 44)), headings, strict=True):
            canvas.text(heading, box, theme.HEADING)
        for row, seat in zip(inside.trimmed(top=134).rows(len(self._chosen), 10), self._chosen, strict=True):
            cameo(canvas, row.column(0, 76), self._names.guest(seat))
            canvas.text(
                self._names(seat),
                row.column(96, NAMES_WIDTH - 116),
                canvas.held_to(theme.NAME.sized(36), 46).left,
            )
            *_, tongue = _columns(row.inset(0, 8))
            if self._names.seats[seat].little_one:
                note = tr("A Little One has pictures only, and no clock.")
                if self._sight_width and not self._chosen[seat].sees:
                    note = tr("A Little One has listening games, and no clock.")
                canvas.text(
                    note, row.trimmed(left=NAMES_WIDTH, right=tongue.width + 20), theme.CAPTION.sized(30)
                )
            else:
                self._draw_choices(canvas, row.inset(0, 8), seat)
            self._draw_language(canvas, tongue, seat)
        if self._sight_width:
            self._draw_sight(canvas, sight)

    def _draw_sight(self, canvas: Canvas, column: Box) -> None:
        canvas.text(tr("Sight"), column.strip(84, 44), theme.HEADING)
        choices = [(False, tr("By ear alone")), (True, tr("Pictures too"))]
        rows = column.trimmed(top=134).rows(len(self._chosen), 10)
        for row, (seat, own) in zip(rows, self._chosen.items(), strict=True):
            stepper(
                canvas, f"sight-{seat}", row.inset(0, 8), choices, own.sees, partial(self._set, seat, "sees")
            )

    def _draw_choices(self, canvas: Canvas, row: Box, seat: SeatId) -> None:
        (kinds, clock, _), own, offered = _columns(row), self._chosen[seat], self._offered_to(seat)
        if own.without_kinds is None:
            label = tr("As the table")
        elif (on := kinds_on(offered, own.without_kinds)) != offered:
            label = tr_n("{count} kind", "{count} kinds", len(on))
        else:
            label = tr("All kinds")
        button(canvas, kinds, Option(f"kinds-{seat}", label, partial(self._choose_kinds, seat)))
        own_limits = [(seconds, tr(name)) for seconds, name in ((UNTIMED, msg("No clock")), *TIME_LIMITS)]
        limits: list[tuple[int | None, str]] = [(None, tr("As the table")), *own_limits]
        canvas.say(tr("The time limit for {name}", name=self._names(seat)), clock, Role.LABEL)
        stepper(
            canvas, f"clock-{seat}", clock, limits, own.time_limit, partial(self._set, seat, "time_limit")
        )

    def _draw_language(self, canvas: Canvas, box: Box, seat: SeatId) -> None:
        choices: list[tuple[str | None, str]] = [(None, tr("As the table")), *self._languages]
        own = self._chosen[seat].language
        canvas.say(tr("The language of Puzzlers for {name}", name=self._names(seat)), box, Role.LABEL)
        shown = own if own in dict(choices) else None
        stepper(canvas, f"language-{seat}", box, choices, shown, partial(self._set, seat, "language"))

    def _offered_to(self, seat: SeatId) -> list[str]:
        return kinds_for([replace(self._names.seats[seat], preferences=self._chosen[seat])])

    def _choose_kinds(self, seat: SeatId) -> None:
        choose, own = partial(self._set, seat, "without_kinds"), self._chosen[seat].without_kinds

        def follow_the_table() -> None:
            choose(None)
            self.ui.screens.close_top()

        heading = tr("Kinds of Puzzler for {name}", name=self._names(seat))
        without = self._table.without_kinds if own is None else own
        reset = Option("as-the-table", tr("As the table"), follow_the_table)
        self.ui.screens.push(KindsScreen(self.ui, heading, self._offered_to(seat), without, choose, reset))

    def _set(self, seat: SeatId, name: str, value: object) -> None:
        self._chosen[seat] = replace(self._chosen[seat], **{name: value})
        self._choose(seat, self._chosen[seat])


def _columns(row: Box) -> list[Box]:
    return row.trimmed(left=NAMES_WIDTH).columns(3, 20)
