"""The actors and lines that most cutscenes need: the host, a guest, a picture and a caption."""

from game.engine.seats import Guest
from game.i18n.messages import language, tr
from game.table.names import Names
from game.ui.host.clips import length_of
from game.ui.host.figure import HostPose, draw_figure_of_host
from game.ui.host.speeches import HostSpeech
from game.ui.host.voice import BREATH
from game.ui.render.canvas import Canvas
from game.ui.staging.shots import Actor, ShotLine
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.expressions import Expression
from game.ui.widgets.ornaments import GUEST_COLOURS, cameo, flourish

LETTERS_A_SECOND = 15
AFTER_SPEAKING = 0.15
"""Seconds between the end of a clip, which has a silence of its own, and the end of its line."""
NOTICING = 1.5
"""Seconds more for a line that has no clip, and so must be found and read by everybody."""
ARRIVING = 0.6
"""Seconds that an entrance takes."""


def host_line(names: Names, speech: HostSpeech, turn: int = 0, caption: str = "") -> ShotLine:
    return recorded_line(names, speech.wording(turn), caption)


def recorded_line(names: Names, words: str, caption: str = "") -> ShotLine:
    """It stays for as long as it takes to read, or for him to say."""
    text, clip = tr(words), length_of(words, language())
    reading = len(text) / LETTERS_A_SECOND
    seconds = max(reading, BREATH + clip + AFTER_SPEAKING) if clip else NOTICING + reading
    return ShotLine(text, seconds, names.cast.host, words, caption)


def host_actor(pose: HostPose, x: float, height: float = 1040, nearness: float = 1.2) -> Actor:
    """He rises into view."""

    def draw(canvas: Canvas, _seconds: float) -> None:
        draw_figure_of_host(canvas, pose, (x, height * 0.31), height)

    return Actor(draw, comes_from=(0, 260), nearness=nearness)


def guest_actor(guest: Guest, box: Box, expression: Expression | None = None) -> Actor:
    """A portrait, in a glow of the guest's colour."""

    def draw(canvas: Canvas, seconds: float) -> None:
        canvas.glow(
            box.inset(box.width * 0.3, box.height * 0.3), GUEST_COLOURS[guest], box.height * 0.42, 0.8
        )
        cameo(canvas, box, guest, expression=expression, since=max(0, seconds - ARRIVING))

    return Actor(draw, comes_from=(-320, 0))


def prop(picture: str, box: Box) -> Actor:
    """It stands in the set."""
    return Actor(lambda canvas, _seconds: canvas.picture(picture, box), nearness=1)


def heading(box: Box, text: str) -> Actor:
    """A title, for a dark part of the backdrop."""

    def draw(canvas: Canvas, _seconds: float) -> None:
        canvas.glow(box.inset(40), theme.NIGHT, 220, 0.7)
        canvas.text(text, box.trimmed(bottom=54), theme.TITLE.sized(124))
        flourish(canvas, box.strip(-50, 50))

    return Actor(draw, comes_from=(0, 50), delay=0.3)


def caption(box: Box, name: str, about: str) -> Actor:
    """A plaque that says who is on show."""

    def draw(canvas: Canvas, _seconds: float) -> None:
        canvas.shadow(box)
        canvas.panel(box, theme.PLUM, lit=True)
        inside = box.inset(40, 24)
        below = inside.height * 0.34
        canvas.text(name, inside.trimmed(bottom=below + 40), theme.TITLE.sized(96))
        flourish(canvas, inside.strip(-below - 38, 36))
        canvas.text(about, inside.strip(-below, below), theme.BODY.sized(48))

    return Actor(draw, comes_from=(90, 0), delay=0.15)
