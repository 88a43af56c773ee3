"""Shows an action's events one after another. The game has already moved on, so skipping changes nothing."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.engine.roaming import events as ev
from game.engine.roaming.decisions import Moving
from game.engine.roaming.view import RoamingView
from game.engine.rules import Deed, Event
from game.i18n.grammar import sentences
from game.i18n.messages import tr
from game.ui.audio import Cue, RoomSound
from game.ui.banter.bubble import BubbleSpace
from game.ui.board.camera import CameraAim
from game.ui.board.floor_view import FloorView
from game.ui.board.routes import draw_route, draw_step
from game.ui.board.tokens import Journey, under_way
from game.ui.board.tracking import TrackingShot
from game.ui.board.viewfinder import Viewfinder
from game.ui.input.events import Input, is_press
from game.ui.moments.casting import moment_of
from game.ui.moments.playing import draw_moment, ready_moment
from game.ui.play.game_screen import PRESS_ON
from game.ui.render.canvas import Canvas
from game.ui.render.prefetcher import Prefetch
from game.ui.roaming.arrival import Arrival, hurried
from game.ui.roaming.beats import DIE_AT_REST, beat_for
from game.ui.roaming.board_view import BoardScreen
from game.ui.roaming.candle_news import FLIGHT, FlyingCandle
from game.ui.roaming.context import RoamingContext
from game.ui.roaming.framing import held_still, in_the_room, keeps_back, on_the_move, on_the_turn
from game.ui.system.geometry import Box
from game.ui.widgets.candles import candle_places
from game.ui.widgets.effects import sparks
from game.ui.widgets.prompt import prompt
from game.ui.widgets.table_plan import over_board

READABLE = 0.7
"""How far into a beat all its words have arrived, and none has begun to fade."""


def _draw_at(draw: Callable[[Canvas, float], None], share: float, canvas: Canvas) -> None:
    with over_board(canvas):
        draw(canvas, share)


class Replay(BoardScreen):
    """The screen reader is told each event as it begins, even one that is skipped."""

    prompt_is_spoken = False
    for_everybody = True
    steerable = False

    def __init__(
        self, context: RoamingContext, before: RoamingView, events: Sequence[Event], then: Callable[[], None]
    ) -> None:
        super().__init__(context)
        self._shown = before
        self.events = deque(events)
        self._then = then
        self._flying: list[FlyingCandle] = []
        self._arrival: Arrival | None = None
        self._stirred = False
        self._framing: Callable[[Viewfinder], CameraAim] = partial(held_still, self)
        self._start_beat()

    @property
    def view(self) -> RoamingView:
        return self._shown

    @property
    def moving(self) -> bool:
        return not (self._holds and self.share >= READABLE and self.ready) or super().moving

    @property
    def runs_on(self) -> bool:
        return not self._holds

    @property
    def worth_reading(self) -> bool:
        return self._holds and self.share >= READABLE

    @property
    def _holds(self) -> bool:
        """Whether this beat waits to be read."""
        return self._beat.worded and self.ui.settings.wait_to_read

    @property
    def share(self) -> float:
        return (
            min(READABLE if self._holds else 1, self._elapsed / self._beat.seconds)
            if self._beat.seconds
            else 1
        )

    def prefetch(self) -> Iterator[Prefetch]:
        view = self._shown
        for event in list(self.events):
            if draw := (beat := beat_for(event, self.context, view)).draw:
                yield from (partial(_draw_at, draw, share) for share in (*beat.key_frames, READABLE))
            view = self.context.presenter.after(view, event)
        yield partial(self.prefetch_view, view)
        yield from self.context.director.prefetch()
        yield from super().prefetch()

    def framing(self, finder: Viewfinder) -> CameraAim:
        return self._framing(finder)

    def run(self, seconds: float) -> None:
        if self._beat.worded and self.ui.voice.speaking and self.share >= READABLE:
            return
        self._elapsed += seconds * self.ui.pace
        while self.events and self.share == 1:
            self._end_beat()
        if self.events and self._beat.journey:
            self.context.floor = self._beat.journey.pose(self.share).spot.floor
        if self.events and self._arrival and self._moment > 0 and not self._stirred:
            self._stirred = True
            self.ui.sound(RoomSound(moment_of(self.context.house.mansion, self._arrival.room).name))

    def hear(self, heard: Input) -> None:
        if not is_press(heard) or self.asks_to_skip(heard):
            super().hear(heard)
        elif self.ready:
            self.ui.speaker.stop_effects()
            self.ui.voice.stop()
            self._skip()

    def spoken(self) -> Sequence[str]:
        return [self.context.presenter.narrate(self.events[0])] if self._beat.worded else ()

    def draw(self, canvas: Canvas) -> None:
        event, beat = self.events[0], self._beat
        seat = event.seat if isinstance(event, Deed) else self._shown.turn
        if beat.journey:
            floor_view = self._draw_journey(canvas, event, beat.journey)
        else:
            floor_view = self.draw_board(canvas)
        rows = {control.key: control.box for control in canvas.controls} if self._flying else {}
        canvas.controls.clear()
        if beat.draw:
            with over_board(canvas):
                beat.draw(canvas, self.share)
        for candle in self._flying:
            key = f"standing-{candle.gain.seat}"
            self._draw_flight(canvas, floor_view, candle, rows.get(f"{key}-candles", rows[key]))
        if beat.face is not None and self.share < DIE_AT_REST:
            news = tr("{name} cast the Magic Die…", name=self.names(seat))
        else:
            news = self.context.presenter.narrate(event)
        text = sentences(news, tr(PRESS_ON)) if self._holds else news
        prompt(canvas, self.names.guest(seat) if isinstance(event, Deed) else None, text, self.skip_option)

    def bubble_space(self, canvas: Canvas) -> BubbleSpace:
        return BubbleSpace(open_board=not self._beat.worded)

    def mark_floor(self, canvas: Canvas, floor_view: FloorView) -> None:
        """A room stirs as a guest comes in. A token that may not hop leaves its way numbered."""
        mansion = self.context.house.mansion
        if self._arrival and mansion.spots[self._arrival.room].floor == floor_view.index:
            room, zooming = self._arrival.room, floor_view.zooming
            draw_moment(
                canvas, mansion, room, floor_view.box, self._moment, floor_view.window, zooming=zooming
            )
        if canvas.reduced_motion and isinstance(event := self.events[0], ev.Walked):
            draw_route(canvas, floor_view, mansion, event.route)
            draw_step(canvas, floor_view, mansion.spots[event.route[-1]], len(event.route) - 1, last=True)

    def _draw_journey(self, canvas: Canvas, event: Event, journey: Journey) -> FloorView:
        mover = event.seat if isinstance(event, Deed) else len(self._shown.seats)
        poses = under_way(*self._poses, mover, journey, self.share, still=canvas.reduced_motion)
        floor_view = self.draw_board(canvas, poses)
        if isinstance(event, ev.Sent):
            token = poses[event.seat].spot
            with canvas.clipped(floor_view.window):
                at = floor_view.point(token.x, token.y - 0.6)
                sparks(canvas, at, 130 * floor_view.growth, self.share * 2 % 1)
        return floor_view

    def _draw_flight(self, canvas: Canvas, floor_view: FloorView, candle: FlyingCandle, row: Box) -> None:
        """From the spell on which it was found, or else from the middle of the house."""
        player = self._shown.players[candle.gain.seat]
        spot, start = self.context.house.mansion.spots[player.at], floor_view.window.centre
        if candle.gain.cause is ev.Cause.SPELL:
            start = floor_view.point(spot.x, spot.y)
        if (share := (self.age - candle.since) * self.ui.pace / FLIGHT) < 1:
            candle.draw(canvas, start, candle_places(row)[player.candles - 1], share)

    def _skip(self) -> None:
        """To the end, or to the next words that wait to be read, which a double click must not pass."""
        if self._holds and self.share < READABLE:
            self._elapsed = self._beat.seconds
        else:
            self._end_beat()
            while self.events and not self._holds:
                self._end_beat()
            self.context.camera.cut()
        self.settle()

    def _start_beat(self) -> None:
        self._beat, self._elapsed = beat_for(self.events[0], self.context, self._shown), 0.0
        presenter, event = self.context.presenter, self.events[0]
        if self.ui.settings.screen_reader and not (self._holds or presenter.has_own_screen(event)):
            self.ui.tell_the_sightless(presenter.narrate(event))
        self._plan_arrival(event)
        self._aim_camera(event)
        if self._beat.journey:
            self.context.floor = self._beat.journey.pose(0).spot.floor
            afterwards = self.context.presenter.after(self._shown, self.events[0])
            self._poses = self.resting_poses(self._shown), self.resting_poses(afterwards)
        for share, cue in self._beat.cues:
            self.sound(cue, share * self._beat.seconds / self.ui.pace)
        if self._beat.face is not None:
            self.context.die = None
            self.ui.aside.hush()

    def reword(self) -> None:
        super().reword()
        self._beat = replace(self._beat, draw=beat_for(self.events[0], self.context, self._shown).draw)

    def _plan_arrival(self, event: Event) -> None:
        """A journey into a room and the arrival there are shown as one."""
        following = self.events[1] if len(self.events) > 1 else None
        if isinstance(event, ev.Arrived) and self._arrival:
            self._beat = replace(self._beat, seconds=self._arrival.lingers)
            return
        self._arrival, self._stirred = None, False
        if isinstance(event, ev.Arrived):
            self._arrival = Arrival(event.room)
        elif self._beat.journey and isinstance(following, ev.Arrived):
            self._beat, self._arrival = hurried(
                self._beat, following.room, walking=isinstance(event, ev.Walked)
            )
        if self._arrival:
            ready_moment(self.context.house.mansion, self._arrival.room)

    @property
    def _filmed(self) -> float:
        """The seconds since the journey began. They run on through its arrival."""
        arrived = self._arrival and not self._beat.journey
        return self.share * self._beat.seconds + (self._arrival.journey if self._arrival and arrived else 0)

    @property
    def _moment(self) -> float:
        return self._arrival.moment(self._filmed) if self._arrival else 0

    def _aim_camera(self, event: Event) -> None:
        """Any beat that is not named here leaves it on what it was aimed at."""
        view, journey, pending = self._shown, self._beat.journey, self.context.view.pending
        room = self.context.house.mansion.areas[self._arrival.room] if self._arrival else None
        if journey and isinstance(event, Deed) and not keeps_back(self.ui):
            self._framing = partial(self._follow, TrackingShot(journey, room))
        elif journey:
            self._framing = partial(self._watch, TrackingShot(journey, room))
        elif self._arrival and (keeps_back(self.ui) or not self._arrival.journey):
            self._framing = partial(in_the_room, room=self._arrival.room, cut=keeps_back(self.ui))
        elif isinstance(event, ev.TurnBegan):
            self._framing = partial(on_the_turn, self, view=view, seat=event.seat)
        elif (
            isinstance(event, ev.Rolled)
            and isinstance(pending, Moving)
            and not view.seats[event.seat].computer
        ):
            self._framing = partial(on_the_move, floor=self.context.floor, moving=pending)

    def _follow(self, track: TrackingShot, finder: Viewfinder) -> CameraAim:
        if self.events and (self._beat.journey or self._arrival):
            return track.aim(finder, self._filmed)
        return CameraAim(track.last_shot(finder))

    def _watch(self, track: TrackingShot, finder: Viewfinder) -> CameraAim:
        """From where all of the way can be seen."""
        return CameraAim(finder.overview(self.context.floor, track.spots), ahead=(track.last_shot(finder),))

    def _end_beat(self) -> None:
        event = self.events.popleft()
        self.context.ensemble.hear(event, self._shown)
        self.context.ensemble.tell_the_sightless()
        self._shown = self.context.presenter.after(self._shown, event)
        self.context.die = self._beat.face or self.context.die
        if self._beat.ends:
            self._beat.ends()
        match event:
            case ev.Rolled():
                self.context.last_rolled_in_turn = self._shown.turns_played
                self.context.clear_candle_news()
            case ev.Arrived():
                self.context.clear_candle_news()
            case ev.CandlesChanged(cause=cause):
                self.context.post_candle_news(event)
                if cause in (ev.Cause.BEHIND, ev.Cause.SPELL, ev.Cause.DEDUCTION, ev.Cause.GIFT):
                    self._flying.append(FlyingCandle(event, self.age))
                    self.sound(Cue.KINDLE)
            case ev.TurnBegan(seat) | ev.Walked(seat) | ev.Sent(seat):
                self.context.floor = self.context.floor_of(self._shown, seat)
        if self.events:
            self._start_beat()
        else:
            self._then()
