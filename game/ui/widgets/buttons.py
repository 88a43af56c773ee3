"""Buttons and steppers, their key caps, and the ring that shows which control has the focus."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeVar

from game.i18n.messages import msg, tr
from game.ui.input.bindings import key_name
from game.ui.input.focus import Control
from game.ui.render.canvas import Canvas, Role
from game.ui.render.layout_cache import cached_layout
from game.ui.render.measuring import one_size
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.text.theme import Colour, Style

T = TypeVar("T")

LABEL = theme.NAME
OFF_OR_ON = ((False, msg("Off")), (True, msg("On")))
_CAP_LETTERING = theme.NAME.sized(24)
_PAD_COLOURS = {"A": (132, 214, 120), "B": (244, 140, 128), "X": (136, 186, 250), "Y": (246, 214, 96)}


def cap_width(canvas: Canvas, key: str) -> float:
    name = key_name(key)
    return (22 + 12 * len(name) + 6 * (len(name) > 1 and name.isupper())) * canvas.grown(1, 1.45)


def key_cap(canvas: Canvas, place: Box, key: str, *, pad: bool = False) -> None:
    """In the middle of `place`. `key` is the stored name. A key is square and a gamepad's button is round."""
    cap = Box.around(place.centre, cap_width(canvas, key), canvas.grown(34, 44))
    radius = cap.height / 2 if pad else 7
    canvas.rounded(cap.moved(0, 3), theme.NIGHT if pad else theme.OAK, radius)
    canvas.rounded(cap, _PAD_COLOURS.get(key, theme.MIST) if pad else theme.PARCHMENT, radius)
    with canvas.read_as(Role.SILENT):
        canvas.text(key_name(key), cap.inset(3), _CAP_LETTERING.coloured(theme.INK))


@dataclass(frozen=True)
class Option:
    """Something that the player can do, before it is given a place on the screen."""

    key: str
    label: str
    press: Callable[[], object]
    colour: Colour = theme.PLUM
    default: bool = False
    shortcut: str = ""
    tip: str = ""
    pointer_only: bool = False


def go(key: str, label: str, press: Callable[[], object]) -> Option:
    """The option that carries on, where the focus starts."""
    return Option(key, label, press, theme.TEAL, default=True)


def pressable(canvas: Canvas, control: Control, colour: Colour = theme.PLUM, *, lit: bool = False) -> None:
    """A panel that can be pressed. Its contents are drawn afterwards."""
    canvas.controls.append(control)
    focused, hovered = canvas.focus.key == control.key, canvas.focus.hover == control.key
    if focused:
        canvas.glow(control.box, theme.GILT, 20, 0.8)
    canvas.panel(control.box, theme.mix(colour, theme.WHITE, 0.1 * hovered), lit=lit or focused or hovered)
    focus_ring(canvas, control)


def focus_ring(canvas: Canvas, control: Control, colour: Colour = theme.CREAM, rim: float = 0) -> None:
    """The focus is told by an outline, never by colour alone. Given a `rim`, it keeps inside that."""
    if canvas.focus.key == control.key:
        outer = control.box.inset(rim or -5)
        canvas.rounded(outer, theme.NIGHT, 13, outline=6)
        canvas.rounded(outer.inset(1), colour, 12, outline=4)


def button(canvas: Canvas, box: Box, option: Option, caption: str = "", style: Style = LABEL) -> None:
    control = Control(option.key, box, option.press, option.default, option.tip, option.shortcut)
    canvas.glow(box.inset(6).moved(0, 6), theme.NIGHT, 16, 0.45)
    pressable(canvas, control, option.colour)
    inside = box.inset(16, 8)
    foot = canvas.grown(30, 40)
    canvas.text(option.label, inside.trimmed(bottom=canvas.grown(30, 46) * bool(caption)), style)
    if caption:
        canvas.text(caption, inside.strip(-foot, foot - 2), theme.CAPTION.sized(24).coloured(theme.CREAM))


def keyed_button(canvas: Canvas, box: Box, option: Option) -> None:
    """A button that shows the key which presses it, unless that key would type instead."""
    control = Control(option.key, box, option.press, option.default, option.tip, option.shortcut)
    control.pointer_only = option.pointer_only
    pressable(canvas, control, option.colour)
    key = _cap_of(canvas, option, canvas.focus.key == option.key)
    typing = key and canvas.focus.typing_in(canvas.controls)
    _letter_keyed(canvas, box.inset(18, 8), option.label, "" if typing else key, canvas.focus.caps.pad)


@cached_layout
def _letter_keyed(canvas: Canvas, inside: Box, label: str, key: str, pad: bool) -> None:
    if key:
        width = cap_width(canvas, key)
        key_cap(canvas, inside.column(-width, width), key, pad=pad)
        inside = inside.trimmed(right=width + 8)
    canvas.text(label, inside, _keyed_label(canvas))


def _keyed_label(canvas: Canvas) -> Style:
    """Such buttons share a line with a sentence, so they grow less than it does."""
    return canvas.held_to(LABEL.sized(28), 38)


def keyed_width(canvas: Canvas, option: Option) -> float:
    key = max(_cap_of(canvas, option, True), _cap_of(canvas, option, False), key=partial(cap_width, canvas))
    label = canvas.width_of(option.label, _keyed_label(canvas))
    return min(label, canvas.grown(330, 480)) + 48 + (cap_width(canvas, key) + 8 if key else 0)


def _cap_of(canvas: Canvas, option: Option, focused: bool) -> str:
    caps = canvas.focus.caps
    return caps.key_of("confirm") if focused and option.default else caps.key_of_shortcut(option.shortcut)


def button_row(canvas: Canvas, box: Box, options: Sequence[Option], widest: float = 380) -> None:
    places, style = places_for(canvas, box, [option.label for option in options], 18, widest)
    for place, option in zip(places, options, strict=True):
        button(canvas, place, option, style=style)


def places_for(
    canvas: Canvas, row: Box, labels: Sequence[str], gap: float, widest: float
) -> tuple[list[Box], Style]:
    """Equal buttons or, with large text, each as wide as its label needs. All are lettered in one size."""
    if not (canvas.large_text and labels):
        return row.columns(len(labels), gap, widest), LABEL
    count, padding = len(labels), 40
    size = min(LABEL.size * canvas.text_scale, row.height - 16)
    widths = [canvas.width_of(label, LABEL.sized(size / canvas.text_scale)) + 1 for label in labels]
    room = row.width - gap * (count - 1) - padding * count
    share = min(1, room / sum(widths))
    spare = min((room - share * sum(widths)) / count, max(30, widest - padding - sum(widths) / count))
    widths = [width * share + padding + spare for width in widths]
    places, left = [], row.centre[0] - (sum(widths) + gap * (count - 1)) / 2
    for width in widths:
        places.append(Box(left, row.y, width, row.height))
        left += width + gap
    return places, LABEL.sized(max(canvas.smallest_text, size * share) / canvas.text_scale)


def sign_button(canvas: Canvas, box: Box, option: Option) -> None:
    """A small button whose label is one sign, such as + or ×. Its tip is its spoken name."""
    pressable(canvas, Control(option.key, box, option.press, tip=option.tip, name=option.tip), option.colour)
    canvas.text(option.label, box.inset(6), LABEL.sized(38))


def chevron(canvas: Canvas, box: Box, step: int, colour: Colour = theme.GILT) -> None:
    tail, tip = 0.5 - 0.2 * step, 0.5 + 0.2 * step
    canvas.stroke(
        Box.around(box.centre, canvas.grown(28, 38)),
        colour,
        canvas.grown(4, 6),
        (tail, 0.15),
        (tip, 0.5),
        (tail, 0.85),
    )


def stepper(
    canvas: Canvas,
    key: str,
    box: Box,
    choices: Sequence[tuple[T, str]],
    value: T,
    choose: Callable[[T], object],
    tip: str = "",
    name: str = "",
) -> None:
    """One of a few values, turned by its arrows, by Left and Right, or by pressing it."""
    place = next((n for n, (choice, _) in enumerate(choices) if choice == value), None)

    def step(by: int) -> None:
        choose(choices[0 if place is None else (place + by) % len(choices)][0])

    pressable(canvas, Control(key, box, lambda: step(1), tip=tip, step=step, name=name))
    canvas.controls.append(
        Control(f"{key}-back", box.column(0, 56), lambda: step(-1), tip=tip, pointer_only=True)
    )
    chevron(canvas, box.column(8, 40), -1)
    chevron(canvas, box.column(-48, 40), 1)
    # Translators: a setting whose value is none of those on offer.
    label = tr("Custom") if place is None else choices[place][1]
    inside = box.inset(46, canvas.grown(6, 9))
    canvas.text(
        label, inside, one_size(canvas, LABEL.sized(28), (words for _, words in choices[:12]), inside)
    )


def labelled(canvas: Canvas, row: Box, label: str, share: float = 0.56) -> Box:
    """Writes a label at the left of a row, and gives the room left for its control."""
    width = row.width * share
    with canvas.read_as(Role.LABEL):
        canvas.text(label, row.trimmed(right=width + 12), theme.BODY.sized(30).left)
    return row.column(-width, width)


class Choice(NamedTuple):
    heading: str
    option: Option


def draw_choices(canvas: Canvas, row: Box, choices: Sequence[Choice]) -> None:
    for box, (heading, option) in zip(row.columns(len(choices), 14), choices, strict=True):
        pressable(canvas, Control(option.key, box, option.press, tip=option.tip), theme.NIGHT)
        words = box.trimmed(20, 10, 44, 10)
        canvas.text(heading, words.strip(0, canvas.grown(32, 38)), theme.CAPTION.sized(26).left)
        canvas.text(
            option.label,
            words.trimmed(top=canvas.grown(34, 40)),
            theme.NAME.sized(34).coloured(theme.GILT).left,
        )
        chevron(canvas, box.column(-46, 36), 1)
