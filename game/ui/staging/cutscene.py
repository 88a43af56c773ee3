"""The screen that plays a cutscene, and the rule for when one is shown."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.engine.seats import Seat
from game.i18n.messages import tr
from game.puzzlers.ear.rewording import with_pauses
from game.ui.audio import Cue
from game.ui.input.events import Clicked, Composing, Input, Pointed, Typed, is_press
from game.ui.input.pointer import DOUBLE_CLICK
from game.ui.render.canvas import Canvas
from game.ui.render.easing import settle, span
from game.ui.render.layer import Layer
from game.ui.render.prefetcher import Prefetch
from game.ui.screen import Screen, Services
from game.ui.staging.actors import ARRIVING
from game.ui.staging.scenery import draw_scenery
from game.ui.staging.shots import STAGE, Shot, ShotLine
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, button, go
from game.ui.widgets.globe import globe_badge

DISSOLVING, LEAVING = 0.5, 0.25
"""Seconds in which one shot gives way to the next, and in which a line and its actors fade."""
SUBTITLE = theme.BODY.sized(54)


def take_showing(ui: Services, key: str) -> bool:
    """Whether a cutscene is due. If so it counts as seen from now on, even if it is skipped or killed."""
    wanted, seen = ui.settings.cutscenes, ui.settings.cutscenes_seen
    if wanted != "never" and key not in seen:
        ui.change_settings(cutscenes_seen=(*seen, key))
        return True
    return wanted == "always"


class Cutscene(Screen):
    """Any key, button or click skips the whole of it. It changes nothing in the game.

    Its `script` gives the shots in the language that is on.
    A line waits for the system's voice. For a table that reads at its own pace it also waits for Next.
    """

    def __init__(
        self,
        ui: Services,
        script: Callable[[], Sequence[Shot]],
        audience: Sequence[Seat],
        then: Callable[[], object],
    ) -> None:
        super().__init__(ui)
        self._script, self._audience, self._then = script, audience, then
        self._shots = script()
        self._shot_number = 0
        self._shot_age = 0.0
        self._lines_began = [0.0]
        """When each of this shot's lines so far began, by its age."""
        self._left = self.line.seconds
        self._cued = False
        self._rehearsed: list[Layer] = []
        """Held, since the shots' pictures are more than the cache would keep."""

    @property
    def shot(self) -> Shot:
        return self._shots[self._shot_number]

    @property
    def line(self) -> ShotLine:
        return self.shot.lines[len(self._lines_began) - 1]

    @property
    def share(self) -> float:
        """How far through its line it is."""
        return 1 - self._left / self.line.seconds

    @property
    def _progress(self) -> float:
        """The share of all its lines that have begun."""
        lines = [len(shot.lines) for shot in self._shots]
        return (sum(lines[: self._shot_number]) + len(self._lines_began)) / sum(lines)

    @property
    def audience(self) -> Sequence[Seat]:
        return self._audience

    @property
    def moving(self) -> bool:
        return self.ui.watched and not (
            self._waits and self._shot_age > self._lines_began[-1] + self.shot.seconds
        )

    @property
    def worth_reading(self) -> bool:
        """The screen reader is told each line as it begins."""
        return False

    @property
    def _waits(self) -> bool:
        return self.ui.settings.wait_to_read

    @property
    def _host_says_it(self) -> bool:
        return bool(self.line.recorded) and self.ui.host_voice.audible

    def reword(self) -> None:
        """The line that was on show begins again."""
        self._shots = self._script()
        del self._lines_began[len(self.shot.lines) :]
        self._left, self._cued = self.line.seconds, False

    def spoken(self) -> Sequence[str]:
        return [self.line.caption, "" if self._host_says_it else self.line.text]

    def prefetch(self) -> Iterator[Prefetch]:
        for shot in self._shots:
            yield partial(self._rehearse, shot)

    def _rehearse(self, shot: Shot, canvas: Canvas) -> None:
        draw_scenery(canvas, shot, _letterbox(canvas)[0], 0)
        for actor in shot.actors:
            actor.draw(canvas, 0)
        self._rehearsed += canvas.layers

    def tick(self, seconds: float) -> None:
        if not self._cued:
            self._cue()
        if not self.ui.watched:
            # Nothing is missed while the window is out of sight.
            self.age += seconds
            return
        super().tick(seconds)
        self._shot_age += seconds
        reading = self.ui.voice.speaking
        # The host lets the system's voice finish, and then needs all his time.
        if not (reading and self._host_says_it):
            self._left = max(self._left - seconds, min(self._left, LEAVING) if reading or self._waits else 0)
        if self._left <= 0:
            self._next_line()

    def hear(self, heard: Input) -> None:
        if isinstance(heard, Pointed):
            super().hear(heard)
        elif self.ready and not _is_left_over(heard):
            on_skip = isinstance(heard, Clicked) and self.focus.hover == "skip"
            if self._waits and is_press(heard) and not on_skip:
                self._hurry()
            else:
                self._skip()

    def _cue(self) -> None:
        ui, shot, first = self.ui, self.shot, len(self._lines_began) == 1
        if first and not self._shot_number:
            ui.silence_host()
            ui.tell_the_sightless(tr("Enter goes on, and Escape skips.") if self._waits else _how_to_skip())
        if first and shot.cue:
            self.sound(shot.cue)
        if first and shot.lightning:
            self.sound(Cue.THUNDER, shot.lightning.at)
        if self.line.recorded:
            ui.host_voice.say(self.line.recorded)
        if news := with_pauses(self.spoken()):
            ui.tell_the_sightless(news)
        self._cued = True

    def _next_line(self) -> None:
        if len(self._lines_began) < len(self.shot.lines):
            self._lines_began.append(self._shot_age)
        elif self._shot_number + 1 < len(self._shots):
            self._shot_number, self._shot_age, self._lines_began = self._shot_number + 1, 0, [0]
        else:
            self._then()
            return
        self._left, self._cued = self.line.seconds, False

    def _hurry(self) -> None:
        self._hush()
        self.settle()
        self._next_line()

    def _skip(self) -> None:
        self._hush()
        self._then()

    def _hush(self) -> None:
        self.ui.host_voice.stop()
        self.ui.voice.stop()
        self.ui.speaker.stop_effects()

    def draw(self, canvas: Canvas) -> None:
        view, band = _letterbox(canvas)
        shot, age, number = self.shot, self._shot_age, len(self._lines_began) - 1
        staying, closing = span(self._left, 0, LEAVING), number + 1 == len(shot.lines)
        if self._shot_number and age < DISSOLVING:
            before = self._shots[self._shot_number - 1]
            draw_scenery(canvas, before, view, before.seconds)
        dusk = staying if closing and self._shot_number + 1 == len(self._shots) else 1
        with canvas.shifted(opacity=min(dusk, span(age, 0, DISSOLVING))):
            across, down = draw_scenery(canvas, shot, view, age)
            for actor in shot.actors:
                last = len(shot.lines) - 1 if actor.last is None else actor.last
                if not actor.first <= number <= last:
                    continue
                since = age - self._lines_began[actor.first] - actor.delay
                # What stands in the set is there already.
                come = 1 if actor.nearness == 1 else settle(span(since, 0, ARRIVING))
                shift = across * actor.nearness, down * actor.nearness + view.bottom - STAGE.bottom
                opacity = min(come, staying if number == last else 1)
                with canvas.shifted(*shift, opacity), canvas.sliding(come, *actor.comes_from):
                    actor.draw(canvas, since)
        canvas.veil(band, 1)
        canvas.veil(band.strip(0, 3), 0.8, theme.GILT)
        # As under a film, a bar shows that it goes on by itself, and how much a press would skip.
        canvas.veil(band.strip(0, 10).column(0, band.width * self._progress), 1, theme.GILT)
        with canvas.shifted(opacity=min(staying, span(age - self._lines_began[-1], 0, LEAVING))):
            _draw_subtitle(canvas, band, self.line)
        self._draw_ways_on(canvas, view)

    def _draw_ways_on(self, canvas: Canvas, view: Box) -> None:
        options = [Option("skip", _how_to_skip(), self._skip, theme.NIGHT, pointer_only=True)]
        if self._waits:
            skip = tr("Skip ({key})", key=canvas.focus.caps.of("back"))
            options = [
                go("next", tr("Next"), self._hurry),
                Option("skip", skip, self._skip, pointer_only=True),
            ]
        row = view.strip(16, canvas.grown(60, 84), 20)
        globe_badge(canvas, row)
        for option in options:
            width = min(canvas.width_of(option.label, theme.NAME) + 60, canvas.grown(760, 1200))
            button(canvas, row.column(-width, width), option)
            canvas.controls[-1].pointer_only = option.pointer_only
            row = row.trimmed(right=width + 16)


def _how_to_skip() -> str:
    return tr("Any press skips the whole scene")


def _is_left_over(heard: Input) -> bool:
    """Whether it is the end of something that began before the cutscene, and so no new press."""
    match heard:
        case Clicked(gap=gap):
            return gap <= DOUBLE_CLICK
        case Typed(held=True) | Composing(""):
            return True
    return False


def _letterbox(canvas: Canvas) -> tuple[Box, Box]:
    """The picture, and the band under it."""
    height = canvas.grown(214, 290)
    # A unit too much, so that rounding leaves no seam.
    return canvas.window.trimmed(bottom=height), canvas.window.strip(-height - 1, height + 2)


def _draw_subtitle(canvas: Canvas, band: Box, line: ShotLine) -> None:
    words = Box.around(band.centre, 1540, band.height - 28)
    if line.speaker:
        name = canvas.grown(44, 60)
        canvas.text(line.speaker, words.strip(0, name), theme.HEADING.sized(36))
        words = words.trimmed(top=name)
    canvas.text(line.text, words, SUBTITLE if line.speaker else SUBTITLE._replace(face=theme.Face.ITALIC))
