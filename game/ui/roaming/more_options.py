"""The options that set-up tucks away, since a first game needs none of them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from game.engine.roaming.options import BY_THE_BOOK, GENTLE, HouseRules, Options
from game.i18n.messages import msg, tr
from game.ui.menus.dialogs import Dialog
from game.ui.menus.preferences import TIME_LIMITS
from game.ui.render.canvas import Canvas, Drawing, Role
from game.ui.screen import Services
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import OFF_OR_ON, Option, labelled, stepper

T = TypeVar("T")

HOUSE_RULES = {
    "gentle_ghost": msg("The Ghost may stop short on a guest, and goes free after three turns"),
    "always_move": msg("A move is never less than 1"),
    "no_stealing_down": msg("Nobody may Steal a Puzzler below their own level"),
    "no_room_twice": msg("No room is dealt twice to one guest"),
    "little_room_hints": msg("Hints are allowed in the Little Room"),
}


class OptionRow(NamedTuple):
    """`name` is a field of `Options`. The label, the choices' labels and the tip are messages."""

    name: str
    label: str
    choices: Sequence[tuple[object, str]]
    tip: str


_ROWS = (
    OptionRow(
        "ghost",
        msg("The Ghost"),
        OFF_OR_ON,
        msg("A spell may turn a guest into the Ghost, who must tag another to go free."),
    ),
    OptionRow(
        "hints",
        msg("Puzzler Hints"),
        OFF_OR_ON,
        msg("Each Hint that you needed takes one off your rolls for a while."),
    ),
    OptionRow(
        "doubled",
        msg("Rolls"),
        ((False, msg("As rolled")), (True, msg("Doubled"))),
        msg("Doubled rolls mean less walking."),
    ),
    OptionRow(
        "time_limit",
        msg("Time limit"),
        ((None, msg("None")), *TIME_LIMITS),
        msg("The time for each try at a Puzzler. When it runs out, what is picked or typed counts."),
    ),
    OptionRow(
        "house",
        msg("House rules"),
        ((HouseRules(), msg("None")), (BY_THE_BOOK, msg("Last Hints")), (GENTLE, msg("Gentle"))),
        msg("Last Hints allows Hints in the Little Room. Gentle, chosen for a Child, turns on every rule."),
    ),
)
OPTION_ROWS = {row.name: row for row in _ROWS}


class Judge(NamedTuple):
    """The two `Options` that say who judges."""

    reader: bool
    aloud: bool

    @classmethod
    def of(cls, options: Options) -> "Judge":
        return cls(options.reader and not options.aloud, options.aloud)


JUDGES = {
    Judge(False, False): (
        msg("Magic Decoder"),
        msg("The Decoder checks typed answers. A Reader, or the whole table, may judge spoken ones instead."),
    ),
    Judge(True, False): (
        msg("A Reader"),
        msg("A Reader reads the question out, and judges spoken answers."),
    ),
    Judge(False, True): (
        msg("Answer aloud"),
        msg("Nobody types or looks away. Say your answers, turn the card, and tick who was right."),
    ),
}


def translated(choices: Sequence[tuple[T, str]]) -> list[tuple[T, str]]:
    return [(value, tr(label)) for value, label in choices]


def unusual(options: Options) -> list[str]:
    """Each row that is not as a first game has it, so that nothing out of sight comes as a surprise."""
    usual, judge = Options(), Judge.of(options)
    changed = [
        (row.label, dict(row.choices).get(value, msg("Custom")))
        for row in _ROWS
        if (value := getattr(options, row.name)) != getattr(usual, row.name)
    ]
    changed += [(msg("Judge"), JUDGES[judge][0])] * (judge != Judge.of(usual))
    # Translators: an option of set-up and what it is set to, as in “Rolls: Doubled”.
    return [tr("{option}: {choice}", option=tr(label), choice=tr(choice)) for label, choice in changed]


class OptionsScreen(Dialog):
    """Set-up draws each of the `rows`, and gives the `buttons` and any `advice` as they now stand."""

    def __init__(
        self,
        ui: Services,
        rows: Sequence[Drawing],
        buttons: Callable[[], Sequence[Option]],
        advice: Callable[[], str],
    ) -> None:
        super().__init__(ui, tr("More Options"), 1240, 390 + 84 * len(rows))
        self._rows, self._buttons, self._advice = rows, buttons, advice

    def options(self) -> Sequence[Option]:
        return [*self._buttons(), *super().options()]

    def fill(self, canvas: Canvas, inside: Box) -> None:
        foot = canvas.grown(130, 290)
        for row, draw in self.pages.rows(canvas, inside.trimmed(60, 0, 60, foot), self._rows, 14, 3):
            draw(canvas, row)
        tip, advice = inside.strip(14 - foot, foot - 14).rows(2)
        # The screen reader says a tip with its control.
        with canvas.read_as(Role.SILENT):
            about = self.focus.tip(canvas.controls) or tr("The game remembers these for next time.")
            canvas.text(about, tip, theme.CAPTION.sized(28))
        canvas.text(self._advice(), advice, theme.CAPTION.sized(28).coloured(theme.MINT))


class HouseRulesScreen(Dialog):
    def __init__(
        self,
        ui: Services,
        offered: Sequence[str],
        rules: HouseRules,
        choose: Callable[[HouseRules], None],
    ) -> None:
        super().__init__(ui, tr("House Rules"), 1300, 250 + 102 * len(offered))
        self._offered, self._rules, self._choose = offered, rules, choose

    def fill(self, canvas: Canvas, inside: Box) -> None:
        for row, name in zip(inside.rows(len(self._offered), 16, 150), self._offered, strict=True):
            place = labelled(canvas, row, tr(HOUSE_RULES[name]), 0.2).inset(0, 8)
            on = getattr(self._rules, name)
            stepper(canvas, name, place, translated(OFF_OR_ON), on, partial(self._set, name))

    def _set(self, name: str, on: bool) -> None:
        self._rules = replace(self._rules, **{name: on})
        self._choose(self._rules)
