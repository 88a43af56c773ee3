"""Cameos, emblems, flourishes, and the ticks and crosses that our fonts lack."""

from math import inf
from weakref import WeakKeyDictionary

from pygame import Surface

from game.engine.seats import Guest
from game.i18n.messages import tr
from game.ui.render import pictures
from game.ui.render.canvas import Canvas, Role
from game.ui.render.contrast import is_light
from game.ui.system.geometry import Box, Point
from game.ui.text import theme
from game.ui.widgets.expressions import Expression
from game.ui.widgets.spreading import keeps_shape

HOST_EMBLEM = "cast/stauf-emblem.png"
HOST_CAMEO = "cast/stauf-cameo.png"
CAMEO_SHAPE = 480 / 580
PLAIN_CAMEOS: WeakKeyDictionary[Surface, tuple[Guest, bool]] = WeakKeyDictionary()
"""Whose each picture is, and whether as a ghost. In a game they react: see `banter/cameos.py`."""

GUEST_COLOURS = {
    Guest.WREN: (240, 228, 66),
    Guest.TARN: (28, 152, 245),
    Guest.VESPER: (247, 168, 196),
    Guest.QUILL: (0, 122, 85),
    Guest.ASHBY: (244, 112, 0),
    Guest.KATO: (140, 24, 172),
}


def ink_on(guest: Guest) -> theme.Colour:
    """For words on the guest's own colour."""
    return theme.NIGHT if is_light(GUEST_COLOURS[guest]) else theme.WHITE


def tick(canvas: Canvas, box: Box, colour: theme.Colour = theme.TEAL) -> None:
    canvas.stroke(box, colour, box.width / 7, (0.12, 0.55), (0.4, 0.84), (0.88, 0.16))


def tick_badge(canvas: Canvas, centre: Point) -> None:
    """For the corner of something that is chosen."""
    canvas.rounded((badge := Box.around(centre, 44)).inset(-3), theme.NIGHT, 25)
    canvas.rounded(badge, theme.MINT, 22)
    tick(canvas, badge.inset(8), theme.INK)
    canvas.say(tr("Chosen"), badge, Role.STATE)


def cross(canvas: Canvas, box: Box, colour: theme.Colour = theme.WINE) -> None:
    canvas.stroke(
        box, colour, box.width / 7, (0.18, 0.18), (0.82, 0.82), (0.5, 0.5), (0.82, 0.18), (0.18, 0.82)
    )


def verdict_badge(canvas: Canvas, box: Box, *, right: bool) -> None:
    """A tick or a cross that stands out on any picture."""
    canvas.rounded(box.inset(-3), theme.CREAM, box.height / 2 + 3)
    canvas.rounded(box, theme.TEAL if right else theme.WINE, box.height / 2)
    (tick if right else cross)(canvas, box.inset(box.height / 5), theme.CREAM)


def emblem(guest: Guest | None) -> str:
    """A guest's emblem or, for the table as a whole, the host's."""
    return f"cast/{guest.value}-emblem.png" if guest else HOST_EMBLEM


def expression_picture(guest: Guest, expression: Expression) -> str:
    return f"cast/{guest.value}-{expression.value}.webp"


@keeps_shape
def cameo(
    canvas: Canvas,
    box: Box,
    guest: Guest,
    *,
    ghost: bool = False,
    opacity: float = 1,
    expression: Expression | None = None,
    since: float = inf,
) -> None:
    """A guest's portrait with their emblem, as large as fits. A ghost shows no `expression`.

    It stirs for a moment, if it is given the seconds `since` the expression came.
    """
    height = min(box.height, box.width / CAMEO_SHAPE)
    oval = Box.around(box.centre, height * CAMEO_SHAPE, height)
    if expression and not ghost:
        across, down = (0, 0) if canvas.reduced_motion else expression.stir(since)
        oval = oval.moved(across * height, down * height)
        canvas.picture(expression_picture(guest, expression), oval, opacity)
    else:
        plain = pictures.contained(
            f"cast/{guest.value}-{'ghost' if ghost else 'cameo'}.png", canvas.rect(oval).size
        )
        PLAIN_CAMEOS[plain] = guest, ghost
        canvas.place(plain, oval.centre, opacity)
    side = height * (0.34 if height < 160 else 0.25)
    canvas.picture(emblem(guest), Box(oval.right - side * 0.9, oval.bottom - side, side, side), opacity)


def bot_badge(canvas: Canvas, portrait: Box) -> None:
    """Marks a computer player's cameo."""
    height = canvas.grown(27, 38)
    canvas.rounded(
        badge := Box(portrait.x - 7, portrait.bottom - height + 6, height * 1.7, height), theme.SLATE, 8
    )
    # Translators: a badge on a computer player's portrait, with room for about three letters.
    canvas.text(tr("bot"), badge, theme.NAME.sized(24))


def flourish(canvas: Canvas, box: Box) -> None:
    canvas.picture("ornaments/flourish.png", box)


def ink_flourish(canvas: Canvas, box: Box) -> None:
    """For parchment, on which gilt is too pale."""
    canvas.place(pictures.inked("ornaments/flourish.png", canvas.rect(box).size, False), box.centre)


def headed_panel(
    canvas: Canvas, box: Box, heading: str, colour: theme.Colour = theme.PLUM, clear: float = 0
) -> Box:
    """A raised panel with a heading, which keeps `clear` of its sides. Gives the room below the heading."""
    canvas.shadow(box)
    canvas.panel(box, colour, lit=True)
    if box.width > 600:
        for mirrored in (False, True):
            corner = box.inset(22).column(-64 if mirrored else 0, 64).strip(0, 64)
            canvas.place(
                pictures.inked("ornaments/corner.png", canvas.rect(corner).size, mirrored), corner.centre
            )
    canvas.text(heading, box.strip(26, 62, max(clear, 90 if box.width > 600 else 36)), theme.TITLE.sized(48))
    flourish(canvas, box.strip(90, 32, 40))
    return box.trimmed(40, 136, 40, 36)
