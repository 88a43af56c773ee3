"""The Tour's Destination Cards, as the roaming screens show them."""

import dataclasses

from game.engine.rules import Event
from game.engine.seats import SeatId
from game.engine.tour import hindsight
from game.engine.tour.decisions import RollingForFirst
from game.engine.tour.events import Discarded, PassedCard, RolledForFirst, WentFirst
from game.engine.tour.view import TourView
from game.ui.draw import theme
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.english import counted
from game.ui.house.pictures import HousePictures
from game.ui.names import Names
from game.ui.roaming.beat import Beat
from game.ui.roaming.beats import announcement, cast_die
from game.ui.roaming.staging import Staging, Standing
from game.ui.sound import Cue
from game.ui.tour import beats, words
from game.ui.tour.cards import destination_card


class TourStaging(Staging[TourView]):
    """`first_rolls` stay on show until one of them has won."""

    wording = words.WORDING

    def __init__(self, house: HousePictures, names: Names) -> None:
        self._house, self._names = house, names
        self.first_rolls: dict[SeatId, int] = {}

    @property
    def chalked_up(self) -> object:
        return dict(self.first_rolls)

    def after(self, view: TourView, event: Event) -> TourView:
        return hindsight.after(view, event)

    def narrate(self, event: Event) -> str:
        return words.narrate(event, self._names)

    def beat_for(self, event: Event) -> Beat | None:
        match event:
            case RolledForFirst(seat, face):
                return dataclasses.replace(cast_die(face), ends=lambda: self.first_rolls.update({seat: face}))
            case WentFirst(seat):
                beat = announcement(self._names.guest(seat), self.narrate(event), Cue.YES)
                return dataclasses.replace(beat, ends=self.first_rolls.clear)
            case Discarded():
                return beats.discarding(event, self._house, self._names)
            case PassedCard():
                return beats.passing(event, self._names)
        return None

    def standing(self, view: TourView, seat: SeatId) -> Standing:
        player, (room,) = view.players[seat], view.goals(seat)
        place, floor = self._names.place(room), view.board.floor_name(room)
        return Standing(
            goal=f"To {place}" if player.cards else "In the Little Room",
            detail=f"rolled {self.first_rolls[seat]}"
            if seat in self.first_rolls
            else f"({floor})" * bool(player.cards),
            summary=f"{counted(player.cards, 'card')}, bound for {place}",
            facts=f"{counted(player.cards, 'Destination Card')} left.",
            active=seat == view.turn and not isinstance(view.pending, RollingForFirst),
        )

    def draw_tally(self, canvas: Canvas, box: Box, view: TourView, seat: SeatId) -> None:
        canvas.picture("ornaments/cards.png", box)
        count = Box(box.x + 4, box.y + 13, 39, 36)
        canvas.text(str(view.players[seat].cards), count, theme.NAME.coloured(theme.INK))

    def draw_goals(self, canvas: Canvas, box: Box, view: TourView, seat: SeatId) -> None:
        canvas.place(destination_card(canvas, self._house, view.goals(seat)[0]), box.centre)

    def draw_spare(self, canvas: Canvas, box: Box, view: TourView) -> None:
        canvas.panel(box, theme.PLUM)
        picture, caption = box.trimmed(16, 52, 16, 16), box.strip(12, 38, 20)
        if box.height < 220:
            picture, caption = box.inset(14).column(0, 180), box.trimmed(206, 14, 18, 14)
        if view.turn == view.ghost:
            heading = "The Lady in White walks"
            canvas.picture("cast/lady.png", picture)
        else:
            (room,) = view.goals(view.turn)
            heading = f"Bound for {self._names.place(room)}"
            self._house.draw_room(canvas, room, picture)
            canvas.frame(picture, 8)
        canvas.text(heading, caption, theme.HEADING.sized(28))
