"""Shows an action's events one after another. The game has already moved on, so skipping changes nothing."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.engine.roaming import events as ev
from game.engine.roaming.view import RoamingView
from game.engine.rules import Deed, Event
from game.ui.draw.canvas import Canvas
from game.ui.foresight import Prospect
from game.ui.house.journey import Journey
from game.ui.house.route import draw_route, draw_step
from game.ui.house.stage import Stage
from game.ui.house.tokens import under_way
from game.ui.inputs import Input, is_press
from game.ui.reading import PRESS_ON
from game.ui.roaming.beats import beat_for
from game.ui.roaming.board import BoardScreen
from game.ui.roaming.sitting import RoamingSitting
from game.ui.widgets.herald import sparks
from game.ui.widgets.prompt import prompt

READABLE = 0.7
"""How far into a beat all its words have arrived, and none has begun to fade."""


def _at(draw: Callable[[Canvas, float], None], share: float, canvas: Canvas) -> None:
    draw(canvas, share)


class Replay(BoardScreen):
    def __init__(
        self, sitting: RoamingSitting, before: RoamingView, events: Sequence[Event], then: Callable[[], None]
    ) -> None:
        super().__init__(sitting)
        self._shown = before
        self.events = deque(events)
        self._then = then
        self._start_beat()

    @property
    def view(self) -> RoamingView:
        return self._shown

    @property
    def moving(self) -> bool:
        return not (self._holds and self.share >= READABLE and self.ready)

    @property
    def runs_on(self) -> bool:
        return not self._holds

    @property
    def _holds(self) -> bool:
        """Whether this beat waits to be read."""
        return self._beat.worded and self.app.settings.wait_to_read

    @property
    def share(self) -> float:
        return (
            min(READABLE if self._holds else 1, self._elapsed / self._beat.seconds)
            if self._beat.seconds
            else 1
        )

    def foresee(self) -> Iterator[Prospect]:
        view = self._shown
        for event in list(self.events):
            if draw := beat_for(event, self.sitting, view).draw:
                yield partial(_at, draw, READABLE)
            view = self.sitting.staging.after(view, event)
        yield partial(self.lay_table, view)
        yield from self.sitting.director.foresee()
        yield from super().foresee()

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self.app.top is not self:
            return
        self._elapsed += seconds * self.app.pace
        while self.events and self.share == 1:
            self._end_beat()

    def hear(self, heard: Input) -> None:
        if not is_press(heard) or self.asks_to_skip(heard):
            super().hear(heard)
        elif self.ready:
            self.app.speaker.stop_effects()
            self._skip()

    def draw(self, canvas: Canvas) -> None:
        event, beat = self.events[0], self._beat
        assert isinstance(event, Deed)
        if beat.journey:
            self._draw_journey(canvas, event, beat.journey)
        else:
            self.draw_board(canvas)
        canvas.controls.clear()
        if beat.draw:
            beat.draw(canvas, self.share)
        rolling = beat.face is not None and self.share < 0.65
        text = (
            f"{self.names(event.seat)} cast the Magic Die…"
            if rolling
            else self.sitting.staging.narrate(event)
        )
        text = f"{text} {PRESS_ON}" if self._holds else text
        prompt(canvas, self.names.guest(event.seat), text, self.skip_option)

    def mark_floor(self, canvas: Canvas, stage: Stage) -> None:
        """A token that may not hop leaves its way numbered."""
        if canvas.reduced_motion and isinstance(event := self.events[0], ev.Walked):
            mansion = self.sitting.house.mansion
            draw_route(canvas, stage, mansion, event.route)
            draw_step(canvas, stage, mansion.spots[event.route[-1]], len(event.route) - 1, last=True)

    def _draw_journey(self, canvas: Canvas, event: Deed, journey: Journey) -> None:
        poses = under_way(*self._poses, event.seat, journey, self.share, still=canvas.reduced_motion)
        self.sitting.floor = journey.pose(self.share).spot.floor
        stage = self.draw_board(canvas, poses)
        if isinstance(event, ev.Sent):
            token = poses[event.seat].spot
            sparks(canvas, stage.point(token.x, token.y - 0.6), 130, self.share * 2 % 1)

    def _skip(self) -> None:
        """To the end, or to the next words that wait to be read, which a double click must not pass."""
        if self._holds and self.share < READABLE:
            self._elapsed = self._beat.seconds
        else:
            self._end_beat()
            while self.events and not self._holds:
                self._end_beat()
        self.settle()

    def _start_beat(self) -> None:
        self._beat, self._elapsed = beat_for(self.events[0], self.sitting, self._shown), 0.0
        if self._beat.journey:
            afterwards = self.sitting.staging.after(self._shown, self.events[0])
            self._poses = self.standing(self._shown), self.standing(afterwards)
        for share, cue in self._beat.cues:
            self.sound(cue, share * self._beat.seconds / self.app.pace)
        if self._beat.face is not None:
            self.sitting.die = None
            self.app.aside.hush()

    def _end_beat(self) -> None:
        event = self.events.popleft()
        self._shown = self.sitting.staging.after(self._shown, event)
        self.sitting.die = self._beat.face or self.sitting.die
        if self._beat.ends:
            self._beat.ends()
        match event:
            case ev.Rolled():
                self.sitting.last_rolled_in_turn = self._shown.turns_played
            case ev.TurnBegan(seat) | ev.Walked(seat) | ev.Sent(seat):
                self.sitting.floor = self.sitting.floor_of(self._shown, seat)
        if self.events:
            self._start_beat()
        else:
            self._then()
