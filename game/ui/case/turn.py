"""The start of a turn: picking a room, and going there."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import partial

from pygame import Surface

from game.engine.board import SpaceId
from game.engine.case.stirs import StirKind
from game.engine.routes import shortest_route
from game.engine.seats import SeatId
from game.engine.sleuthing.actions import Search
from game.engine.sleuthing.advice import freshest
from game.i18n.grammar import sentences
from game.i18n.messages import msg, tr
from game.ui.audio import RoomSound
from game.ui.banter.bubble import BubbleSpace
from game.ui.board.tokens import under_way, walk
from game.ui.case.close_up import CloseUp
from game.ui.case.context import CaseContext
from game.ui.input.events import Input, Pointed
from game.ui.input.focus import Control
from game.ui.moments.casting import moment_of
from game.ui.moments.playing import ready_close_up
from game.ui.render.canvas import Canvas
from game.ui.render.prefetcher import Prefetch
from game.ui.sleuthing.desk import notebook_option
from game.ui.sleuthing.questions import SeatScreen
from game.ui.widgets.prompt import prompt

LONGEST_TRAVEL = 2.0


class RoomScreen(SeatScreen):
    context: CaseContext

    def __init__(self, context: CaseContext, seat: SeatId) -> None:
        super().__init__(context, seat)
        view = context.view
        self._rooms = {f"room-{one.room}": one.room for one in view.actions if isinstance(one, Search)}
        self._suggested = freshest(view, seat, self._rooms.values())
        self._painting: Future[Surface] | None = None

    def tick(self, seconds: float) -> None:
        """The room's close-up is painted meanwhile, since the walk there will want it at once."""
        super().tick(seconds)
        room = self._rooms.get(self.focus.key or "")
        if room is not None and (self._painting is None or self._painting.done()):
            self._painting = ready_close_up(self.context.house.mansion, room)

    def hear(self, heard: Input) -> None:
        """The focus follows the pointer, so that only one room is ever outlined."""
        super().hear(heard)
        if isinstance(heard, Pointed) and self.focus.hover in self._rooms:
            self.focus.key = self.focus.hover

    def draw(self, canvas: Canvas) -> None:
        picked = self._rooms.get(self.focus.key or "")
        self.context.draw_board(canvas, self.seat, picked=picked)
        for key, room in self._rooms.items():
            box = self.context.whole_house.room_box(canvas, room)
            search, name = self.does(Search(room)), self.names.room(room)
            if room in self.context.view.searched(self.seat):
                name = tr("{room} (already searched)", room=name)
            canvas.controls.append(Control(key, box, search, room == self._suggested, name=name))
        for room in self.context.view.shut:
            box, refuse = self.context.whole_house.room_box(canvas, room), partial(self._refuse_room, room)
            canvas.controls.append(Control(f"shut-{room}", box, refuse, pointer_only=True))
        advice = self.refusal or self.focus.tip(canvas.controls) or self._how_to_search(picked)
        text = sentences(tr(self._errand(), name=self.names(self.seat)), advice)
        prompt(canvas, self.names.guest(self.seat), text, [notebook_option(self.context, self.seat)])

    def _errand(self) -> str:
        view = self.context.view
        if not (view.stir and view.stir.kind is StirKind.FULL_MOON):
            return msg("{name}, pick a lit room.")
        return (
            msg("{name}, pick your second room.")
            if view.shut
            else msg("{name}, pick the first of two rooms.")
        )

    def _refuse_room(self, room: SpaceId) -> None:
        self.refuse(tr("You cannot search {room} just now.", room=self.names.place(room)))

    def _how_to_search(self, room: SpaceId | None) -> str:
        if room is None:
            return ""
        caps, again = self.focus.caps, room in self.context.view.searched(self.seat)
        if caps.pad:
            message = (
                msg("The stick moves, and the {key} button searches {room} again.")
                if again
                else msg("The stick moves, and the {key} button searches {room}.")
            )
        elif self.focus.hover in self._rooms:
            message = msg("A click searches {room} again.") if again else msg("A click searches {room}.")
        else:
            message = (
                msg("The arrows move, and {key} searches {room} again.")
                if again
                else msg("The arrows move, and {key} searches {room}.")
            )
        return tr(message, key=caps.of("confirm"), room=self.names.place(room))


class Travel(SeatScreen):
    context: CaseContext

    def __init__(self, context: CaseContext, seat: SeatId, then: Callable[[], None]) -> None:
        super().__init__(context, seat)
        view, house = context.view, context.whole_house
        before = context.before
        self._room = view.token(seat)
        self._views = before, view
        self._journey = walk(house.mansion, shortest_route(view.board, before.token(seat), self._room))
        self.entrance = min(LONGEST_TRAVEL, self._journey.seconds)
        for share, cue in list(self._journey.cues())[::2]:
            self.sound(cue, share * self.entrance)
        self._close_up = CloseUp(context.house.mansion, self._room, self.entrance)
        if self._close_up.plays:
            self.sound(RoomSound(moment_of(context.house.mansion, self._room).name), self._close_up.start)
        self.go_on_after(0, then)

    def bubble_space(self, canvas: Canvas) -> BubbleSpace:
        return BubbleSpace(open_board=self.context.view.seats[self.seat].computer)

    def prefetch(self) -> Iterator[Prefetch]:
        yield from super().prefetch()
        yield from self.context.director.prefetch()

    def draw(self, canvas: Canvas) -> None:
        share = self.age / self.entrance if self.entering else 1
        still = canvas.reduced_motion
        start, end = (self.context.whole_house.standing(canvas, view) for view in self._views)
        poses = under_way(start, end, self.seat, self._journey, share, still=still) if share < 1 else ()
        self.context.draw_board(canvas, self.seat, poses=poses)
        self._close_up.draw(canvas, self.context.whole_house.room_box(canvas, self._room), self.age)
        canvas.controls.clear()
        text = tr(
            "{name} set off to search {room}.", name=self.names(self.seat), room=self.names.place(self._room)
        )
        prompt(canvas, self.names.guest(self.seat), text, self.skip_option)
