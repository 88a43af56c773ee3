"""Destination Cards, and the marks on the rooms that they name."""

from collections.abc import Sequence

from pygame import Surface

from game.engine.board import SpaceId
from game.engine.tour.view import TourView
from game.i18n.grammar import name_of, the
from game.i18n.messages import tr, tr_n
from game.mansion.model import Mansion
from game.ui.board.floor_view import FloorView
from game.ui.board.pictures import HousePictures
from game.ui.board.pointing import about
from game.ui.render import pictures
from game.ui.render.canvas import Canvas, Role
from game.ui.system.geometry import Box, Point
from game.ui.text import theme

DESTINATION_CARD = (400, 560)
ROOMY = 150
"""A room that is any smaller on the page has space only for its name."""


def destination_card(
    canvas: Canvas, house: HousePictures, room: SpaceId, width: float = DESTINATION_CARD[0]
) -> Surface:
    board, scale = house.mansion.board, width / DESTINATION_CARD[0]
    heading, name, floor = tr("Destination"), name_of(board.name(room)), name_of(board.floor_name(room))

    def draw(sketch: Canvas, card: Box) -> None:
        sketch.panel(card, theme.TEAL, lit=True)
        # A small card has no room for large letters, so its name alone takes the plate, on two lines.
        brief = width < 8 * sketch.smallest_text - 20 and sketch.large_text
        inside, foot = card.inset((8 if brief else 22) * scale), max(sketch.grown(80, 104), 112 * scale)
        top = 0 if brief else max(48 * scale, sketch.smallest_text + 4)
        if not brief:
            sketch.text(heading, inside.strip(0, top - 4), theme.HEADING.coloured(theme.CREAM))
        house.draw_room(sketch, room, picture := inside.trimmed(top=top, bottom=foot + 8))
        sketch.frame(picture, 14 * scale)
        sketch.sheet(plate := inside.strip(-foot, foot))
        upper, lower = plate.inset(12, 10).rows(2)
        sketch.text(name, plate.inset(2, 8) if brief else upper, theme.NAME.sized(40).coloured(theme.INK))
        if not brief:
            sketch.text(floor, lower, theme.CAPTION.coloured(theme.FADED_INK))

    return canvas.flattened((house, room, heading, name, floor), width, DESTINATION_CARD[1] * scale, draw)


def destination_back(face: Surface) -> Surface:
    return pictures.stretched("cards/destination-back.webp", face.size)


def mark_destinations(
    canvas: Canvas, floor_view: FloorView, mansion: Mansion, view: TourView, *, small: bool
) -> None:
    """The active guest's, each with the steps to go. A small floor has only the number, and a label."""
    player, badges = view.players[view.turn], list[Box]()
    for room in player.destinations:
        steps = view.board.steps_to(room).get(player.at)
        if mansion.spots[room].floor != floor_view.index or not steps:
            continue
        area = floor_view.area(mansion.areas[room])
        if small:
            canvas.rounded(area.inset(-1), theme.GILT, 3, outline=2)
            spot = floor_view.point(mansion.spots[room].x, mansion.spots[room].y)
            text = str(steps)
            badge = _small_badge(floor_view.box, spot, len(text), canvas.grown(1, 1.3), badges)
            meaning = tr_n(
                "{count} step to {room}.", "{count} steps to {room}.", steps, room=the(view.board.name(room))
            )
            about(canvas, f"steps-{room}", badge, meaning)
        elif min(area.width, area.height) >= ROOMY:
            text = tr_n("{count} step", "{count} steps", steps)
            badge = Box.around(
                (area.centre[0], area.y + area.height * 0.3), min(area.width, 180), canvas.grown(48, 56)
            )
        else:
            continue
        size = canvas.smallest_text if small else canvas.grown(30, 42)
        canvas.rounded(badge.inset(-2), theme.GILT, 12)
        canvas.rounded(badge, theme.NIGHT, 10)
        with canvas.read_as(Role.SILENT):
            canvas.text(text, badge.inset(2 if small else 14, 0), theme.NAME.sized(size / canvas.text_scale))
        badges.append(badge)


def _small_badge(floor: Box, spot: Point, digits: int, zoom: float, others: Sequence[Box]) -> Box:
    """Above or below the dot that may mark the room as a move's end, and aside from another badge."""
    (x, y), apart = spot, 42 * zoom
    y += -21 if y - 28 > floor.y else 21
    for other in others:
        if abs(x - other.centre[0]) < apart and abs(y - other.centre[1]) < 30 * zoom:
            x = other.centre[0] + (apart if x > other.centre[0] else -apart)
    return Box.around((x, y), (14 + 13 * digits) * zoom, 28 * zoom)
