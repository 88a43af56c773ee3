"""The on-screen keyboard, for a mouse or a gamepad.

It is part of the screen that it types on and not another over it, so a time limit runs on and a secret
takes it along.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple, Protocol

from game.i18n.messages import ENGLISH, msg, tr
from game.puzzlers.judge.lexicon import Keyboard, lexicon_of
from game.ui.audio import Cue
from game.ui.input import pads
from game.ui.input.bindings import key_for
from game.ui.input.events import Clicked, Command, Composing, Device, Direction, Input, Pasted, Pointed, Typed
from game.ui.input.focus import Control, Focus, control_at
from game.ui.render.canvas import Canvas
from game.ui.system import clipboard
from game.ui.system.geometry import PAGE, Box
from game.ui.text import theme
from game.ui.widgets.buttons import cap_width, key_cap

ACCENTED = "àáâäãåæçèéêëìíîïñòóôöõøœùúûüýßłšž"
SIGNS = "!:/+=&()"
SHIFTED = dict(zip(SIGNS, '";%*×÷£$', strict=True))
"""The signs that Capitals gives in place of others."""
ROWS, COLUMNS = 4, 14
Spot = tuple[int, int]
"""A column and a row."""
FOOT = Box(12, 840, 1896, 236)
"""Below a Puzzler's question, its answer and its clock."""
SHADOW = 16
"""How far from its edge words lie in its shadow."""
SIDE = 330
_LABELS = {
    "space": msg("Space"),
    "erase": msg("Erase"),
    "capitals": msg("Capitals"),
    "accents": msg("Accents"),
    "done": msg("Done"),
}
# not a message
_PAD_CAPS = {"erase": "X", "space": "Y", "capitals": "LT", "accents": "RT", "done": "Start"}
# Translators: what a gamepad's buttons do on the on-screen keyboard: type a letter, move the caret, close it.
_PAD_HELP = ((("A",), msg("Type")), (("LB", "RB"), msg("Caret")), (("B",), msg("Put away")))
_MOUSE_KEYS = {"paste": msg("Paste"), "away": msg("Put away")}
NOTE = theme.CAPTION.sized(26)
HOME_KEY = (4, 2)
_PAD_KEYS: dict[Input, str] = {
    pads.X: "erase",
    pads.Y: "space",
    Command.PAGE_UP: "capitals",
    Command.PAGE_DOWN: "accents",
    Command.MENU: "done",
    Command.BACK: "away",
}
_PAD_STEPS: dict[Input, Direction] = {Command.PREVIOUS: Direction.LEFT, Command.NEXT: Direction.RIGHT}


class Key(NamedTuple):
    """`name` is the character that it types, or a word."""

    name: str
    column: int
    row: int
    width: int = 1


@cache
def keys(*, accents: bool, capitals: bool, language: str = ENGLISH) -> tuple[Key, ...]:
    layout = lexicon_of(language).keyboard
    rows = enumerate(_second_page(layout) if accents else layout.rows)

    def name(sign: str) -> str:
        return SHIFTED.get(sign) or key_for(sign) if capitals else sign

    return (
        *(Key(name(sign), column, row) for row, signs in rows for column, sign in enumerate(signs)),
        Key("space", 8, 3, 3),
        *(Key(word, 11, row, 3) for row, word in enumerate(("erase", "capitals", "accents", "done"))),
    )


def _second_page(layout: Keyboard) -> tuple[str, ...]:
    """The language's own letters, any usual keys that its first page has no room for, and other accents."""
    first, width = "".join(layout.rows), len(layout.rows[0])
    wanted = dict.fromkeys(layout.letters + "".join(Keyboard().rows) + ACCENTED)
    others = "".join(sign for sign in wanted if sign not in first + SIGNS)
    return (*(others[row * width :][:width] for row in range(ROWS - 1)), SIGNS)


def key_at(among: tuple[Key, ...], spot: Spot) -> Key:
    return next(key for key in among if key.row == spot[1] and 0 <= spot[0] - key.column < key.width)


def beside(among: tuple[Key, ...], spot: Spot, direction: Direction) -> Spot:
    """The next key that way. Going off one edge comes back at the other."""
    start = key_at(among, spot)
    while key_at(among, spot) == start:
        spot = (spot[0] + direction.value[0]) % COLUMNS, (spot[1] + direction.value[1]) % ROWS
    return spot


def _place_for(field: Box, window: Box) -> Box:
    """At the foot of the window, or just above a field that lies there."""
    foot = FOOT.moved(0, window.bottom - PAGE.bottom)
    return foot if field.bottom <= foot.y else foot._replace(y=field.y - foot.height - 14)


def _draw_board(canvas: Canvas, board: Box, complaint: str, strike: Callable[[str], object]) -> None:
    canvas.dim(board, 0)
    canvas.cover_writings(board.inset(-SHADOW))
    if not canvas.high_contrast:
        canvas.shadow(board)
    canvas.rounded(board, theme.NIGHT, 18)
    canvas.panel(board, theme.PLUM, lit=True)
    left, right = board.column(0, SIDE).inset(28, 24), board.column(-SIDE, SIDE).inset(28, 24)
    if complaint:
        canvas.text(complaint, left, NOTE.coloured(theme.MINT))
    else:
        canvas.picture("props/pen.png", left)
    if not canvas.focus.caps.pad:
        places = Box.around(right.centre, 220, 144).rows(len(_MOUSE_KEYS), 16)
        for place, (name, label) in zip(places, _MOUSE_KEYS.items(), strict=True):
            _face(canvas, Control(f"key-{name}", place, partial(strike, name), pointer_only=True), theme.OAK)
            canvas.text(tr(label), place.inset(8), theme.NAME.sized(28))
        return
    for row, (buttons, words) in zip(right.rows(len(_PAD_HELP), 8), _PAD_HELP, strict=True):
        for place, button in zip(row.column(0, 112).columns(len(buttons)), buttons, strict=True):
            key_cap(canvas, place, canvas.focus.caps.layout.button_for(button), pad=True)
        canvas.text(tr(words), row.trimmed(left=124), NOTE.left)


def _draw_key(
    canvas: Canvas, board: Box, key: Key, strike: Callable[[], object], *, chosen: bool, on: bool
) -> None:
    room = board.inset(SIDE, 12)
    width, height = room.width / COLUMNS, room.height / ROWS
    box = Box(room.x + key.column * width, room.y + key.row * height, key.width * width, height)
    control = Control(f"key-{key.name}", box, strike, pointer_only=True)
    is_word = key.name in _LABELS
    colour = theme.TEAL if key.name == "done" else theme.SPELL if is_word else theme.PARCHMENT
    _face(canvas, control, theme.GILT if chosen or on else colour)
    if chosen:
        canvas.rounded(box.inset(-3), theme.NIGHT, 13, outline=7)
        canvas.rounded(box.inset(-2), theme.WHITE, 12, outline=4)
    inside, ink = box.inset(8, 6), theme.CREAM if is_word and not (chosen or on) else theme.INK
    if is_word and canvas.focus.caps.pad:
        cap = canvas.focus.caps.layout.button_for(_PAD_CAPS[key.name])
        key_cap(
            canvas,
            inside.column(-cap_width(canvas, cap) - 4, cap_width(canvas, cap)).moved(0, -2),
            cap,
            pad=True,
        )
        inside = inside.trimmed(right=cap_width(canvas, cap) + 8)
    canvas.text(
        _label(key, on=on), inside, canvas.held_to(theme.NAME.sized(28 if is_word else 32), 36).coloured(ink)
    )


def _label(key: Key, *, on: bool) -> str:
    if on and key.name == "accents":
        # Translators: the on-screen key that goes back from accented letters to plain ones.
        return tr("Letters")
    return tr(_LABELS[key.name]) if key.name in _LABELS else key.name


def _face(canvas: Canvas, control: Control, colour: theme.Colour) -> None:
    canvas.controls.append(control)
    hovered, face = canvas.focus.hover == control.key, control.box.trimmed(3, 2, 3, 5)
    canvas.rounded(face.moved(0, 3), theme.mix(colour, theme.NIGHT, 0.6), 8)
    canvas.rounded(face, theme.mix(colour, theme.WHITE, 0.15 * hovered), 8)
    if hovered:
        canvas.rounded(face.inset(-2), theme.GILT, 10, outline=4)


class TypedOn(Protocol):
    """What the keyboard needs of the screen that it types on."""

    focus: Focus
    controls: Sequence[Control]

    @property
    def typing_language(self) -> str: ...
    def press(self, control: Control) -> None: ...
    def settle(self) -> None: ...


class ScreenKeyboard:
    """The focus stays in the field. `spot` is the key that a gamepad would press."""

    def __init__(self, screen: TypedOn, sound: Callable[[Cue], None]) -> None:
        self._screen, self._sound = screen, sound
        self.spot: Spot = HOME_KEY
        self._accents = self._capitals = False
        self._serving: str | None = None
        self._box = Box(0, 0, 0, 0)

    @property
    def is_open(self) -> bool:
        focus = self._screen.focus
        return focus.keyboard_for is not None and focus.keyboard_for == focus.key

    @property
    def keys(self) -> tuple[Key, ...]:
        return keys(accents=self._accents, capitals=self._capitals, language=self._screen.typing_language)

    @property
    def spoken(self) -> str:
        """The key that a gamepad would press, for the screen reader."""
        if not (self.is_open and self._screen.focus.caps.pad):
            return ""
        return tr("Key {key}", key=_label(key_at(self.keys, self.spot), on=self._accents))

    def hear(self, heard: Input) -> bool:
        """False if the screen should hear it."""
        screen = self._screen
        if not self.is_open or isinstance(heard, Pointed):
            return False
        if isinstance(heard, Clicked):
            return self._click(heard)
        if screen.focus.caps.device is Device.MOUSE:
            return False
        if not screen.focus.caps.pad:
            # Somebody has found a real keyboard.
            self._strike("away")
            return heard is Command.BACK
        screen.focus.hover = None
        if isinstance(heard, Direction):
            self.spot = beside(self.keys, self.spot, heard)
        elif heard is Command.CONFIRM:
            self._strike(key_at(self.keys, self.spot).name)
        elif heard in _PAD_KEYS:
            self._strike(_PAD_KEYS[heard])
        elif heard in _PAD_STEPS:
            self._write(_PAD_STEPS[heard])
        return heard is not Command.HELP

    def draw(self, canvas: Canvas) -> None:
        focus = self._screen.focus
        field = focus.among(canvas.controls)
        if not (self.is_open and field and field.line):
            focus.keyboard_for = self._serving = None
            return
        if self._serving != field.key:
            self._serving, self.spot = field.key, HOME_KEY
            self._accents, self._capitals = False, not field.line.text
        self._box = _place_for(field.box, canvas.window)
        _draw_board(canvas, self._box, field.line.complaint, self._strike)
        latched = {"capitals": self._capitals, "accents": self._accents}
        chosen = key_at(self.keys, self.spot) if focus.caps.pad else None
        # The chosen key comes last, so that its neighbours do not lie over its ring.
        for key in sorted(self.keys, key=lambda key: key == chosen):
            strike = partial(self._strike, key.name)
            _draw_key(canvas, self._box, key, strike, chosen=key == chosen, on=latched.get(key.name, False))

    def _click(self, click: Clicked) -> bool:
        control = control_at(self._screen.controls, click.at)
        if self._box.holds(click.at):
            if control and control.key.startswith("key-"):
                control.press()
            return True
        if control and control.key == f"keyboard-{self._serving}":
            if click.count == 1:
                self._strike("away")
            return True
        if control and control.line:
            self._screen.focus.keyboard_for = control.key
        elif control:
            self._screen.focus.keyboard_for = None
        return False

    def _strike(self, name: str) -> None:
        screen, field = self._screen, self._field
        match name:
            case "capitals":
                self._capitals = not self._capitals
            case "accents":
                self._accents = not self._accents
            case "erase":
                self._write(Command.ERASE)
            case "paste":
                self._write(Pasted(clipboard.get()))
                self._capitals = False
            case "away" | "done":
                screen.focus.keyboard_for = None
                if name == "done" and field:
                    screen.press(field)
                # A second press must not land on what the keyboard was covering.
                if screen.focus.caps.device is not Device.KEYBOARD:
                    screen.settle()
            case _:
                self._write(Typed(" " if name == "space" else name))
                self._capitals = False

    @property
    def _field(self) -> Control | None:
        return self._screen.focus.among(self._screen.controls)

    def _write(self, heard: Input) -> None:
        if (field := self._field) and field.line:
            field.line.hear(Composing(""))
            field.line.hear(heard)
            self._sound(Cue.PRESS)
