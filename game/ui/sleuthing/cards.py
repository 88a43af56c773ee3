"""The square Clue Cards."""

from functools import partial
from typing import NamedTuple

from pygame import Surface

from game.engine.clues import Card, RoomCard, SuspectCard, WeaponCard
from game.i18n.messages import msg, tr
from game.table.names import Names
from game.ui.board.pictures import HousePictures
from game.ui.render import pictures
from game.ui.render.canvas import Canvas, Role
from game.ui.render.easing import span
from game.ui.render.measuring import least_height
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.ornaments import cross, tick


class CardKind(NamedTuple):
    """The messages for one and for many of a kind of card, its colour, and the colour of text on that.

    `last_in_doubt` is the advice when a notebook has settled the other two kinds.
    """

    singular: str
    plural: str
    colour: theme.Colour
    ink: theme.Colour
    last_in_doubt: str


BACK = "cards/clue-back.png"
CARD_KINDS: dict[type[Card], CardKind] = {
    SuspectCard: CardKind(
        # Translators: a noun, at the top of a Clue Card.
        msg("Suspect"),
        msg("Suspects"),
        (237, 187, 47),
        theme.INK,
        msg("Only the Suspect is in doubt. Ask about one."),
    ),
    WeaponCard: CardKind(
        msg("Weapon"),
        msg("Weapons"),
        (170, 36, 42),
        theme.CREAM,
        msg("Only the Weapon is in doubt. Ask about one."),
    ),
    RoomCard: CardKind(
        msg("Room"),
        msg("Rooms"),
        (40, 92, 170),
        theme.CREAM,
        msg("Only the Room is in doubt. Ask about one."),
    ),
}
LARGE = 260
SHAPE, WIDEST = 4 / 3, 1.55
"""Of the pictures, and of the widest window that shows enough of one."""
TURN = 0.45


def card_key(card: Card) -> str:
    """For the keys of its controls. A name would not do: it may be translated, or shared by two cards."""
    match card:
        case SuspectCard(guest):
            return guest.value
        case WeaponCard(weapon):
            return weapon.value
        case RoomCard(room):
            return f"room-{room}"


def draw_stamp(canvas: Canvas, box: Box, word: str, *, right: bool) -> None:
    """A verdict in ink on paper, so that nobody takes it for a button."""
    ink, side = theme.TEAL if right else theme.WINE, box.height * 0.56
    canvas.rounded(box, theme.PARCHMENT, 6)
    canvas.rounded(box.inset(9), ink, 4, outline=6)
    (tick if right else cross)(canvas, Box.around(box.column(44, side).centre, side), ink)
    canvas.text(word, box.trimmed(side + 56, 16, 36, 16), theme.NAME.sized(96).coloured(ink))


def _uncropped(space: Box) -> Box:
    """The largest window in it that shows a picture whole."""
    height = min(space.height, space.width / SHAPE)
    return Box.around(space.centre, height * SHAPE, height)


class ClueCards:
    def __init__(self, house: HousePictures, names: Names) -> None:
        self._house, self._names = house, names

    def face(self, canvas: Canvas, card: Card, side: float) -> Surface:
        return canvas.flattened((self, card), side, side, lambda sketch, box: self._draw(sketch, box, card))

    def draw(self, canvas: Canvas, card: Card, box: Box, opacity: float = 1) -> None:
        canvas.place(self.face(canvas, card, min(box.width, box.height)), box.centre, opacity)

    def draw_back(self, canvas: Canvas, box: Box) -> None:
        canvas.stretch(BACK, box)

    def turn(self, canvas: Canvas, card: Card, box: Box, share: float) -> None:
        """Face down until `share` is 0, and face up from when it is 1.

        A small card has no room for large text, so what is written beside it must name it.
        """
        if canvas.large_text and box.width < LARGE:
            face = canvas.flattened((self, card, None), *box[2:], partial(self._draw_nameless, card))
        else:
            face = self.face(canvas, card, box.width)
        canvas.turning(pictures.stretched(BACK, face.size), face, box.centre, span(share, 0, 1))

    def _draw(self, canvas: Canvas, box: Box, card: Card) -> None:
        kind = CARD_KINDS[type(card)]
        edge, large = box.width * 0.045, box.width >= LARGE
        style = theme.NAME.sized(max(24, box.width * 0.1)).coloured(theme.INK)
        name, margin = self._names.card(card), 9 if large else 1
        lines = least_height(canvas, name, style, box.width - 2 * edge - 16)
        tall = max(58, box.height * 0.17, lines + 2 * max(margin, canvas.grown(7, 1)))
        plate = box.inset(edge).strip(-tall, tall)
        picture = box.inset(edge).trimmed(
            top=max(box.height * 0.1, canvas.smallest_text) * large, bottom=plate.height + edge / 2
        )
        picture = (
            _uncropped(picture)
            if canvas.large_text
            else picture.inset(max(0, picture.width - picture.height * WIDEST) / 2, 0)
        )
        canvas.panel(box, kind.colour, lit=True)
        if large:
            top = Box(box.x, edge, box.width, picture.y - edge)
            with canvas.read_as(Role.SILENT):
                canvas.text(tr(kind.singular), top, theme.HEADING.coloured(kind.ink))
        self._draw_picture(canvas, card, picture)
        canvas.frame(picture, 7 if large else 4)
        canvas.panel(plate, theme.PARCHMENT)
        canvas.text(name, plate.inset(8, margin), style)

    def _draw_nameless(self, card: Card, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, CARD_KINDS[type(card)].colour, lit=True)
        self._draw_picture(canvas, card, picture := _uncropped(box.inset(box.width * 0.06)))
        canvas.frame(picture, 4)

    def _draw_picture(self, canvas: Canvas, card: Card, picture: Box) -> None:
        match card:
            case SuspectCard(guest):
                canvas.cover(f"cast/{guest.value}-portrait.jpg", picture)
            case WeaponCard(weapon):
                canvas.cover(f"weapons/{weapon.value}.jpg", picture)
            case RoomCard(room):
                self._house.draw_room(canvas, room, picture)
