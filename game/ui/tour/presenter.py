"""The Tour's Destination Cards, as the roaming screens show them."""

import dataclasses

from game.engine.rules import Event
from game.engine.seats import SeatId
from game.engine.tour import hindsight
from game.engine.tour.decisions import RollingForFirst
from game.engine.tour.events import (
    Discarded,
    Escaped,
    LastCall,
    PassedCard,
    Rested,
    RolledForFirst,
    WentFirst,
)
from game.engine.tour.view import TourView
from game.i18n.grammar import name_of
from game.i18n.messages import tr, tr_n
from game.table.names import Names
from game.ui.audio import Cue
from game.ui.board.floor_view import FloorView
from game.ui.board.pictures import HousePictures
from game.ui.render.canvas import Canvas, Role
from game.ui.roaming.beats import TURN_LOST, announcement, cast_die
from game.ui.roaming.presenter import Beat, Presenter, Standing
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.tour.beats import discard_beat, last_call_beat, pass_beat
from game.ui.tour.destinations import DESTINATION_CARD, destination_card, mark_destinations
from game.ui.tour.words import LIVELY_WORDING, WORDING, either_room, narrate, place_name


def is_last_call(view: TourView) -> bool:
    """Whether somebody in a Lively Tour is about to face a last Puzzler."""
    waiting = (seat for seat in range(len(view.seats)) if seat not in view.out)
    return view.options.lively and any(map(view.in_little_room, waiting))


class TourPresenter(Presenter[TourView]):
    """`first_rolls` stay on show until one of them has won."""

    def __init__(self, house: HousePictures, names: Names, *, lively: bool) -> None:
        self._house, self._names, self._lively = house, names, lively
        self.wording = LIVELY_WORDING if lively else WORDING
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
                return discard_beat(event, self._house, self._names, two_show=self._lively)
            case PassedCard():
                return pass_beat(event, self._names)
            case LastCall():
                return last_call_beat(event, self._names)
            case Rested(seat):
                return announcement(self._names.guest(seat), self.narrate(event), Cue.TICK, TURN_LOST)
            case Escaped(seat, place) if place > 1:
                return announcement(self._names.guest(seat), self.narrate(event), Cue.RISE)
        return None

    def heading(self, view: TourView) -> str:
        return tr("Last call!") if is_last_call(view) else ""

    def mark_rooms(self, canvas: Canvas, floor_view: FloorView, view: TourView, *, small: bool) -> None:
        if self._lively and view.turn != view.ghost and not small:
            mark_destinations(canvas, floor_view, self._house.mansion, view, small=False)

    def label_small_floor(self, canvas: Canvas, floor_view: FloorView, view: TourView) -> None:
        if self._lively and view.turn != view.ghost:
            mark_destinations(canvas, floor_view, self._house.mansion, view, small=True)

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
            second_goal=bool(other) and seat not in self.first_rolls and seat != view.ghost,
        )

    def draw_tally(self, canvas: Canvas, box: Box, view: TourView, seat: SeatId) -> None:
        canvas.picture("ornaments/cards.png", box)
        count = box.trimmed(*(share * box.width for share in (0.05, 0.21, 0.2, 0.27)))
        with canvas.read_as(Role.SILENT):
            canvas.text(str(view.players[seat].cards), count, theme.NAME.coloured(theme.INK))
        if canvas.listening:
            canvas.say(self.standing(view, seat).facts, box)

    def draw_goals(self, canvas: Canvas, box: Box, view: TourView, seat: SeatId) -> None:
        rooms = view.goals(seat)
        places = box.columns(len(rooms), 10) if box.width > box.height else box.rows(len(rooms), 10)
        for place, room in zip(places, rooms, strict=True):
            width = min(
                DESTINATION_CARD[0], place.width, place.height * DESTINATION_CARD[0] / DESTINATION_CARD[1]
            )
            canvas.place(destination_card(canvas, self._house, room, width), place.centre)

    def draw_spare(self, canvas: Canvas, box: Box, view: TourView, up: SeatId) -> None:
        canvas.panel(box, theme.PLUM)
        line = canvas.grown(38, 90)
        picture, caption = box.trimmed(16, line + 14, 16, 16), box.strip(12, line, 20)
        if box.height < canvas.grown(220, 280):
            picture, caption = box.inset(14).column(0, 180), box.trimmed(206, 14, 18, 14)
        if up == view.ghost:
            heading = tr("The Lady in White walks")
            canvas.picture("cast/lady.png", picture)
        else:
            rooms = view.goals(up)
            one = tr("Bound for {room}", room=self._names.place(rooms[0]))
            heading = one if len(rooms) == 1 else tr("Either room will do")
            parts = picture.rows if picture.height > picture.width else picture.columns
            for place, room in zip(parts(len(rooms), 8), rooms, strict=True):
                self._house.draw_room(canvas, room, place)
                canvas.frame(place, 8)
        canvas.text(heading, caption, theme.HEADING.sized(28))
