"""Before Midnight's things as they are drawn: the staff, a clue as a picture, the clock, an omen."""

from game.engine.figure import Sprite
from game.engine.midnight.clock import EVENING, FIRST_HOUR, HOUR
from game.engine.midnight.omens import Omen, OmenKind
from game.engine.midnight.view import MidnightView
from game.engine.mystery.clues import Rebus, Trace
from game.engine.mystery.grid import Heading, Sort
from game.engine.mystery.premise import Misdeed, Premise, Staff
from game.engine.seats import Guest
from game.i18n.messages import tr
from game.table.names import Names
from game.ui.board.pictures import HousePictures
from game.ui.midnight.words import OMEN_NAMES, omen_text
from game.ui.render.canvas import Canvas
from game.ui.system.geometry import PAGE, Box
from game.ui.text import theme
from game.ui.widgets.figure import draw_mark
from game.ui.widgets.spreading import keeps_shape

CASE_BOARD = "midnight/case-board.jpg"
DRAWING_ROOM = "midnight/gathering.jpg"
CLOCK = "midnight/clock/face.png"
GREAT_CLOCK = Box.around((1716, 250), 366)
"""Where one is painted in the drawing room."""
LADY = "cast/lady.png"
OMEN_SHAPE = 440 / 280
PORTRAIT_SHAPE = 4 / 3


def sign(name: str) -> str:
    return f"midnight/signs/{name}.png"


def gift_picture(guest: Guest) -> str:
    return f"midnight/gifts/{guest.value}.png"


def omen_picture(kind: OmenKind) -> str:
    return f"midnight/omens/{kind.value}.jpg"


def misdeed_picture(misdeed: Misdeed) -> str:
    return f"midnight/misdeeds/{misdeed.value}.png"


def trace_picture(trace: Trace) -> str:
    return f"midnight/traces/{trace.value}.png"


def draw_portrait(canvas: Canvas, box: Box, staff: Staff, *, guilty: bool = False) -> Box:
    """As large as fits. Gives the room that it took."""
    height = min(box.height, box.width / PORTRAIT_SHAPE)
    frame = Box.around(box.centre, height * PORTRAIT_SHAPE, height)
    canvas.cover(f"midnight/staff/{staff.value}-{'guilty' if guilty else 'portrait'}.jpg", frame)
    canvas.frame(frame, max(6, height / 26))
    return frame


def draw_heading(canvas: Canvas, box: Box, house: HousePictures, premise: Premise, heading: Heading) -> None:
    """A suspect, a room, an object or the deed, in the largest square that fits."""
    square = Box.around(box.centre, min(box.width, box.height))
    match heading.sort:
        case Sort.SUSPECT:
            canvas.picture(f"midnight/staff/{premise.suspects[heading.index].value}.png", square)
        case Sort.OBJECT:
            canvas.picture(f"midnight/objects/{premise.objects[heading.index].value}.png", square)
        case Sort.DEED:
            canvas.picture(misdeed_picture(premise.misdeed), square)
        case Sort.ROOM:
            house.draw_room(canvas, premise.rooms[heading.index], square)
            canvas.frame(square, max(4, square.width / 22))


def draw_rebus(canvas: Canvas, box: Box, house: HousePictures, premise: Premise, rebus: Rebus) -> list[Box]:
    """Two things, with a tick or a cross between them. It needs a pale ground. Gives the things' places."""
    side = min(box.height, box.width / 2.7)
    row = Box.around(box.centre, side * 2.7, side)
    places = [row.column(0, side), row.column(-side, side)]
    for place, heading in zip(places, rebus.headings, strict=True):
        draw_heading(canvas, place, house, premise, heading)
    canvas.picture(sign("yes" if rebus.yes else "no"), Box.around(row.centre, side * 0.62))
    return places


def draw_clock(canvas: Canvas, box: Box, minutes: int) -> None:
    side, shown = min(box.width, box.height), min(minutes, EVENING)
    canvas.picture(CLOCK, Box.around(box.centre, side))
    turns = {"hour": (FIRST_HOUR + shown / HOUR) * 30, "minute": shown * 6}
    for hand, turn in turns.items():
        draw_mark(canvas, Sprite(f"midnight/clock/{hand}-hand.png", *box.centre, side, side, turn % 360))


def draw_drawing_room(canvas: Canvas, view: MidnightView, later: int = 0) -> None:
    """For a screen that leaves its great clock in view, which tells the game's time, or minutes `later`."""
    canvas.cover(DRAWING_ROOM, canvas.window)
    if view.has_clock:
        _set_great_clock(canvas, canvas.window, view.minutes + later)


@keeps_shape
def _set_great_clock(canvas: Canvas, window: Box, minutes: int) -> None:
    zoom = max(window.width / PAGE.width, window.height / PAGE.height)
    x, y = (window.centre[n] + (GREAT_CLOCK.centre[n] - PAGE.centre[n]) * zoom for n in range(2))
    draw_clock(canvas, Box.around((x, y), GREAT_CLOCK.width * zoom), minutes)


def draw_omen(
    canvas: Canvas, card: Box, omen: Omen, when: str, names: Names, *, in_force: bool = False
) -> None:
    """A card with `when` at its head."""
    canvas.shadow(card)
    canvas.panel(card, theme.WINE, lit=True)
    canvas.text(when, card.strip(18, 54, 30), theme.HEADING.sized(40))
    width = card.width - 44
    canvas.cover(omen_picture(omen.kind), picture := card.strip(80, width / OMEN_SHAPE, 22))
    canvas.frame(picture)
    canvas.sheet(sheet := card.trimmed(22, picture.bottom - card.y + 8, 22, 22))
    canvas.text(tr(OMEN_NAMES[omen.kind]), sheet.strip(16, 58, 24), theme.NAME.sized(42).coloured(theme.WINE))
    canvas.text(
        omen_text(omen, names, in_force=in_force),
        sheet.trimmed(28, 78, 28, 18),
        theme.BODY.sized(33).coloured(theme.INK),
    )
