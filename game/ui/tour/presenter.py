"""The Tour's Destination Cards, as the roaming screens show them."""

import dataclasses
from functools import partial

from pygame import Surface

from game.engine.board import SpaceId
from game.engine.rules import Event
from game.engine.seats import SeatId
from game.engine.tour import hindsight
from game.engine.tour.decisions import RollingForFirst
from game.engine.tour.events import Discarded, PassedCard, RolledForFirst, WentFirst
from game.engine.tour.view import TourView
from game.i18n.grammar import name_of
from game.i18n.messages import tr, tr_n
from game.table.names import Names
from game.ui.audio import Cue
from game.ui.board.pictures import HousePictures
from game.ui.render import pictures
from game.ui.render.canvas import Canvas
from game.ui.render.easing import appear, arc, between, glide, span
from game.ui.roaming.beats import LOW, MIDDLE, announcement, cast_die
from game.ui.roaming.presenter import Beat, Presenter, Standing
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.tour.words import WORDING, either_room, narrate, place_name
from game.ui.widgets.effects import herald
from game.ui.widgets.ornaments import cameo

DESTINATION_CARD = (400, 560)


def destination_card(
    canvas: Canvas, house: HousePictures, room: SpaceId, width: float = DESTINATION_CARD[0]
) -> Surface:
    board, scale = house.mansion.board, width / DESTINATION_CARD[0]
    heading, name, floor = tr("Destination"), name_of(board.name(room)), name_of(board.floor_name(room))

    def draw(sketch: Canvas, card: Box) -> None:
        sketch.panel(card, theme.TEAL, lit=True)
        inside, foot = card.inset(22 * scale), max(80, 112 * scale)
        sketch.text(heading, inside.strip(0, 44 * scale), theme.HEADING.coloured(theme.CREAM))
        house.draw_room(sketch, room, picture := inside.trimmed(top=48 * scale, bottom=foot + 8))
        sketch.frame(picture, 14 * scale)
        sketch.sheet(plate := inside.strip(-foot, foot))
        upper, lower = plate.inset(12, 10).rows(2)
        sketch.text(name, upper, theme.NAME.sized(40).coloured(theme.INK))
        sketch.text(floor, lower, theme.CAPTION.coloured(theme.FADED_INK))

    return canvas.flattened((house, room, heading, name, floor), width, DESTINATION_CARD[1] * scale, draw)


def destination_back(face: Surface) -> Surface:
    return pictures.stretched("cards/destination-back.png", face.size)


def _discard_beat(event: Discarded, house: HousePictures, names: Names) -> Beat:
    draw = partial(_draw_discard, event, house, names)
    if event.next_room is None:
        return Beat(1.4, draw, cues=[(0.15, Cue.DEAL)], worded=True)
    return Beat(2.4, draw, cues=[(0.15, Cue.DEAL), (0.35, Cue.FLIP)], worded=True)


def _pass_beat(event: PassedCard, names: Names) -> Beat:
    return Beat(1.8, partial(_draw_pass, event, names), cues=[(0.2, Cue.DEAL)], worded=True)


def _draw_discard(event: Discarded, house: HousePictures, names: Names, canvas: Canvas, share: float) -> None:
    at = (MIDDLE[0], MIDDLE[1] - 90)
    if event.next_room is not None:
        with canvas.shifted(opacity=appear(share, 0.08)):
            face = destination_card(canvas, house, event.next_room)
            canvas.turning(destination_back(face), face, at, span(share, 0.35, 0.52))
    gone = glide(span(share, 0.15, 0.42 if event.next_room is not None else 0.8))
    with canvas.sliding(1 - gone, -250 - at[0], 200 - at[1]):
        canvas.place(destination_card(canvas, house, event.room), at)
    herald(canvas, LOW, names.guest(event.seat), narrate(event, names), share)


def _draw_pass(event: PassedCard, names: Names, canvas: Canvas, share: float) -> None:
    giver, receiver = (MIDDLE[0] - 330, MIDDLE[1]), (MIDDLE[0] + 330, MIDDLE[1])
    with canvas.shifted(opacity=appear(share)):
        canvas.panel(Box.around(MIDDLE, 1040, 440), theme.PLUM, lit=True)
        cameo(canvas, Box.around(giver, 300), names.guest(event.seat))
        cameo(canvas, Box.around(receiver, 300), names.guest(event.to))
        passed = 0.5 if canvas.reduced_motion else glide(span(share, 0.2, 0.7))
        if canvas.reduced_motion:
            arrow = Box.around((MIDDLE[0], MIDDLE[1] + 110), 260, 70)
            canvas.stroke(
                arrow, theme.GILT, 9, (0.05, 0.5), (0.95, 0.5), (0.82, 0.12), (0.95, 0.5), (0.82, 0.88)
            )
        x, y = between(giver, receiver, 0.2 + 0.6 * passed)
        canvas.picture("cards/destination-back.png", Box.around((x, y + 50 - 110 * arc(passed)), 150, 210))


class TourPresenter(Presenter[TourView]):
    """`first_rolls` stay on show until one of them has won."""

    wording = WORDING

    def __init__(self, house: HousePictures, names: Names) -> None:
        self._house, self._names = house, names
        self.first_rolls: dict[SeatId, int] = {}

    @property
    def cache_key(self) -> object:
        return dict(self.first_rolls)

    def after(self, view: TourView, event: Event) -> TourView:
        return hindsight.after(view, event)

    def narrate(self, event: Event) -> str:
        return narrate(event, self._names)

    def beat_for(self, event: Event) -> Beat | None:
        match event:
            case RolledForFirst(seat, face):
                return dataclasses.replace(cast_die(face), ends=lambda: self.first_rolls.update({seat: face}))
            case WentFirst(seat):
                beat = announcement(self._names.guest(seat), self.narrate(event), Cue.YES)
                return dataclasses.replace(beat, ends=self.first_rolls.clear)
            case Discarded():
                return _discard_beat(event, self._house, self._names)
            case PassedCard():
                return _pass_beat(event, self._names)
        return None

    def standing(self, view: TourView, seat: SeatId) -> Standing:
        room, *other = view.goals(seat)
        place, cards = self._names.place(room), view.players[seat].cards
        either = either_room(view.goals(seat), self._names)
        if seat in self.first_rolls:
            # Translators: under a guest's name, while everybody rolls to go first.
            detail = tr("rolled {face}", face=self.first_rolls[seat])
        elif other:
            # Translators: under “To the Library”. It is the guest's second Destination.
            detail = tr("or {room}", room=self._names.place(other[0]))
        else:
            detail = f"({name_of(view.board.floor_name(room))})" if cards else ""
        if seat in view.out:
            # Translators: under the name of a guest who has solved a last Puzzler, as in “Took first place”.
            goal = tr("Took {place}", place=place_name(view.out.index(seat) + 1))
        else:
            # Translators: under a guest's name. It is where they must go next.
            goal = tr("To {room}", room=place) if cards else tr("In the Little Room")
        return Standing(
            goal=goal,
            detail=detail,
            summary=tr_n(
                "{count} card, bound for {room}", "{count} cards, bound for {room}", cards, room=either
            ),
            facts=tr_n("{count} Destination Card left.", "{count} Destination Cards left.", cards),
            active=seat == view.turn and not isinstance(view.pending, RollingForFirst),
        )

    def draw_tally(self, canvas: Canvas, box: Box, view: TourView, seat: SeatId) -> None:
        canvas.picture("ornaments/cards.png", box)
        count = Box(box.x + 4, box.y + 13, 39, 36)
        canvas.text(str(view.players[seat].cards), count, theme.NAME.coloured(theme.INK))

    def draw_goals(self, canvas: Canvas, box: Box, view: TourView, seat: SeatId) -> None:
        rooms = view.goals(seat)
        for place, room in zip(box.rows(len(rooms), 10), rooms, strict=True):
            width = min(DESTINATION_CARD[0], place.height * DESTINATION_CARD[0] / DESTINATION_CARD[1])
            canvas.place(destination_card(canvas, self._house, room, width), place.centre)

    def draw_spare(self, canvas: Canvas, box: Box, view: TourView) -> None:
        canvas.panel(box, theme.PLUM)
        picture, caption = box.trimmed(16, 52, 16, 16), box.strip(12, 38, 20)
        if box.height < 220:
            picture, caption = box.inset(14).column(0, 180), box.trimmed(206, 14, 18, 14)
        if view.turn == view.ghost:
            heading = tr("The Lady in White walks")
            canvas.picture("cast/lady.png", picture)
        else:
            rooms = view.goals(view.turn)
            one = tr("Bound for {room}", room=self._names.place(rooms[0]))
            heading = one if len(rooms) == 1 else tr("Either room will do")
            for place, room in zip(picture.columns(len(rooms), 8), rooms, strict=True):
                self._house.draw_room(canvas, room, place)
                canvas.frame(place, 8)
        canvas.text(heading, caption, theme.HEADING.sized(28))
