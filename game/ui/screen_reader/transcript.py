"""Turns a screen into words, by drawing it on a canvas that listens."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from pygame import Surface

from game.i18n.grammar import sentences
from game.i18n.messages import tr
from game.ui.input.focus import Control
from game.ui.render.canvas import Canvas, Drawing, Role
from game.ui.render.display_list import PlacedText
from game.ui.screen import Screen
from game.ui.system.geometry import Box, Point
from game.ui.text.theme import Style
from game.ui.widgets.prompt import how_to_hurry

BADGE_REACH = 16
"""How far outside a control its badge may hang."""
_STOPS = tuple(".!?…:;,”")


def as_sentences(*parts: str) -> str:
    """Labels have no full stops, and a voice would run them together."""
    said = filter(None, map(str.strip, parts))
    return sentences(*(part if part.endswith(_STOPS) else f"{part}." for part in said))


class SpokenControl(NamedTuple):
    """`words` are its name and then its state. `typed` is what a field holds, and None for any other."""

    control: Control
    words: tuple[str, ...]
    typed: str | None
    background: bool

    @property
    def in_brief(self) -> str:
        return as_sentences(*self.words, self.typed or "")

    @property
    def in_full(self) -> str:
        """Most controls are buttons, so only the others say what they are."""
        if self.typed is not None:
            return as_sentences(*self.words, tr("Text field"), self.typed or tr("Nothing typed"))
        return as_sentences(*self.words, tr("Left and Right change it") if self.control.step else "")


class Transcript(NamedTuple):
    """`text` and `background` are what is written outside the `controls`, which are those that keys reach."""

    text: tuple[str, ...] = ()
    prompt: str = ""
    background: tuple[str, ...] = ()
    controls: tuple[SpokenControl, ...] = ()
    focused: SpokenControl | None = None
    turning: bool = False
    """Whether a card has yet to finish turning face up."""
    passing: bool = False
    """Whether the screen goes on by itself, so that there is nothing to press."""

    @property
    def nameless(self) -> list[str]:
        return [one.control.key for one in self.controls if not one.words]


class _Placing(NamedTuple):
    """The control that a text was written on, or for a label the number of controls before it."""

    writing: PlacedText
    role: Role
    centre: Point
    owner: Control | None
    controls_before: int


class _ListeningCanvas(Canvas):
    """It has no layout cache, so every part of the screen is heard."""

    listening = True

    def __init__(self, like: Canvas) -> None:
        super().__init__(like.size, like.text_scale, like.focus)
        self.reduced_motion, self.high_contrast = like.reduced_motion, like.high_contrast
        self.background_keys: set[str] = set()
        self.any_turning = False
        self.groups: list[Box] = []
        self._placings: dict[int, _Placing] = {}
        self._role = Role.TEXT
        self._on_picture: list[str] = []

    @property
    def placings(self) -> list[_Placing]:
        """Of the writings that nothing has since covered."""
        return [self._placings[id(writing)] for writing in self.writings]

    def read_together(self, box: Box) -> None:
        self.groups.append(self.on_page(box))

    @contextmanager
    def read_as(self, role: Role) -> Iterator[None]:
        outer, keys = self._role, {control.key for control in self.controls}
        # Nothing within may speak louder than what it is part of.
        self._role = (
            outer if outer is Role.SILENT or (outer is Role.BACKGROUND and role is not Role.SILENT) else role
        )
        yield
        self._role = outer
        if role in (Role.BACKGROUND, Role.SILENT):
            self.background_keys |= {control.key for control in self.controls} - keys

    def text(self, text: str, box: Box, style: Style, accent: str = "", *, top: bool = False) -> Box:
        taken = super().text(text, box, style, accent, top=top)
        self._note(taken.centre, self._role)
        return taken

    def say(self, text: str, box: Box, role: Role | None = None) -> None:
        self.writings.append(PlacedText(text, self.rect(box), True, 0, (), None))
        self._note(box.centre, Role.SILENT if self._role is Role.SILENT else role or self._role)

    def flattened(self, key: Hashable, width: float, height: float, draw: Drawing) -> Surface:
        """The words on the picture are heard where it is placed, which is done next."""
        draw(sketch := _ListeningCanvas(self), Box(0, 0, width, height))
        self._on_picture = [one.writing.text for one in sketch.placings if one.role is not Role.SILENT]
        return super().flattened(key, width, height, draw)

    def turning(self, back: Surface, face: Surface, centre: Point, share: float) -> None:
        self.any_turning |= share < 1
        if share < 0.5:
            self._on_picture = []
        super().turning(back, face, centre, share)

    def place(self, picture: Surface, centre: Point, opacity: float = 1) -> None:
        words, self._on_picture = self._on_picture, []
        for text in words:
            self.say(text, Box.around(centre, 1))

    def _note(self, centre: Point, role: Role) -> None:
        writing, owner = self.writings[-1], _under(self.controls, centre)
        centre = self.on_page(Box(*centre, 0, 0)).centre
        self._placings[id(writing)] = _Placing(writing, role, centre, owner, len(self.controls))


def _under(controls: Sequence[Control], point: Point, reach: float = 0) -> Control | None:
    reachable = (control for control in reversed(controls) if not control.pointer_only)
    return next((control for control in reachable if control.box.inset(-reach).holds(point)), None)


def transcribe(screen: Screen, like: Canvas) -> Transcript:
    """`like` is the canvas on which the screen was last laid out."""
    screen.draw(canvas := _ListeningCanvas(like))
    controls = [control for control in canvas.controls if not control.pointer_only]
    words: dict[str, list[str]] = {control.key: [] for control in controls}
    loose: dict[Role, list[str]] = {role: [] for role in Role}
    placings = [
        one for one in canvas.placings if one.role is not Role.SILENT and _has_words(one.writing.text)
    ]
    owners = [_owner(one, canvas.controls) for one in placings]
    written_on = {owner.key for owner in owners if owner}
    # A control may also be laid over words that are already there.
    bare = [control for control in controls if control.key not in written_on and not control.name]
    group_at: dict[tuple[Role, Box | None], int] = {}
    reworded = screen.said_instead()
    for placing, owner in zip(placings, owners, strict=True):
        text = reworded.get(placing.writing.text, placing.writing.text)
        if (owner := owner or _under(bare, placing.centre)) and owner.key in words:
            words[owner.key].append(text)
        else:
            lines = loose[placing.role]
            group = next((box for box in reversed(canvas.groups) if box.holds(placing.centre)), None)
            if (placing.role, group) in group_at:
                place = group_at[placing.role, group]
                lines[place] = as_sentences(lines[place], text)
                continue
            if group:
                group_at[placing.role, group] = len(lines)
            lines.append(text)
    _tell_apart(controls, words, [one for one, owner in zip(placings, owners, strict=True) if owner is None])
    spoken = tuple(_spoken(one, words[one.key], one.key in canvas.background_keys) for one in controls)
    prompt = sentences(*loose[Role.PROMPT][-1:]).removesuffix(how_to_hurry(like.focus.caps)).strip()
    return Transcript(
        # A banner often has the very words of the prompt line.
        tuple(text for text in loose[Role.TEXT] if text and not (text.endswith(_STOPS) and text in prompt)),
        prompt,
        (*loose[Role.BACKGROUND], *loose[Role.LABEL]),
        spoken,
        next((one for one in spoken if one.control.key == screen.focus.key), None),
        canvas.any_turning,
        screen.goes_on_by_itself,
    )


def _tell_apart(controls: Sequence[Control], words: dict[str, list[str]], loose: Sequence[_Placing]) -> None:
    """A stepper with no label, or one of several like buttons, borrows the words to its left."""
    counts = Counter((control.name, *words[control.key]) for control in controls)
    for control in controls:
        own, box = words[control.key], control.box
        if own and not control.name and (counts[("", *own)] > 1 or (control.step and len(own) == 1)):
            own[:0] = [
                one.writing.text
                for one in loose
                if one.role is Role.TEXT and one.centre[0] < box.x and box.y <= one.centre[1] <= box.bottom
            ]


def _has_words(text: str) -> bool:
    return any(map(str.isalnum, text))


def _owner(placing: _Placing, controls: Sequence[Control]) -> Control | None:
    match placing.role:
        case Role.LABEL:
            return next(iter(controls[placing.controls_before :]), None)
        case Role.STATE:
            return _under(controls, placing.centre) or _under(controls, placing.centre, BADGE_REACH)
        case Role.PROMPT:
            return None
    return placing.owner


def _spoken(control: Control, written: list[str], background: bool) -> SpokenControl:
    typed = control.line.text if control.line else None
    # A field has only its placeholder or its contents on it, and a name may take in what is written.
    words = [control.name, *(text for text in written if typed is None and text not in control.name)]
    return SpokenControl(control, tuple(dict.fromkeys(filter(None, words))), typed, background)
