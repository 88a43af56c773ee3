"""The Destination Cards, as pictures that can be dealt and turned."""

from pygame import Surface

from game.engine.board import SpaceId
from game.ui.draw import pictures, theme
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.house.pictures import HousePictures

DESTINATION_CARD = (400, 560)


def destination_card(
    canvas: Canvas, house: HousePictures, room: SpaceId, width: float = DESTINATION_CARD[0]
) -> Surface:
    board, scale = house.mansion.board, width / DESTINATION_CARD[0]

    def draw(sketch: Canvas, card: Box) -> None:
        sketch.panel(card, theme.TEAL, lit=True)
        inside, foot = card.inset(22 * scale), max(80, 112 * scale)
        sketch.text("Destination", inside.strip(0, 44 * scale), theme.HEADING.coloured(theme.CREAM))
        house.draw_room(sketch, room, picture := inside.trimmed(top=48 * scale, bottom=foot + 8))
        sketch.frame(picture, 14 * scale)
        sketch.sheet(plate := inside.strip(-foot, foot))
        name, floor = plate.inset(12, 10).rows(2)
        sketch.text(board.name(room), name, theme.NAME.sized(40).coloured(theme.INK))
        sketch.text(board.floor_name(room), floor, theme.CAPTION.coloured(theme.FADED_INK))

    return canvas.flattened((house, "destination", room), width, DESTINATION_CARD[1] * scale, draw)


def destination_back(face: Surface) -> Surface:
    return pictures.stretched("cards/destination-back.png", face.size)
