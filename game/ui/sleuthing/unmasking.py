"""The Case File is opened in front of everybody, a card at a time: where, with what, and who."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import sin, tau
from typing import NamedTuple

from game.engine.clues import Card
from game.i18n.messages import tr
from game.i18n.rewording import reworded_parts
from game.table.crime_words.ending import Ending, player_of
from game.ui.audio import Cue, Tune
from game.ui.input.events import Command, Input, is_press
from game.ui.render.canvas import Canvas
from game.ui.render.easing import arc, glide, settle, span
from game.ui.render.prefetcher import Prefetch
from game.ui.sleuthing.cards import TURN
from game.ui.sleuthing.context import SleuthingContext
from game.ui.sleuthing.ending import InquiryEnding
from game.ui.sleuthing.verdict import BaizeScreen, laid_out
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, go
from game.ui.widgets.effects import sparks
from game.ui.widgets.expressions import Expression
from game.ui.widgets.ornaments import verdict_badge
from game.ui.widgets.prompt import prompt

HEARTBEAT = 0.8
DRUMROLL = 1.2
LETTERS_A_SECOND = 16
LIFT = 18
DARK = 0.62
LIGHTS_DOWN = 0.6


class CardTurning(NamedTuple):
    """A card waits face down for so many `heartbeats` under its `question`, and turns to its `answer`."""

    card: Card
    question: str
    answer: str
    heartbeats: int
    sting: Cue

    @property
    def turns_at(self) -> float:
        return self.heartbeats * HEARTBEAT

    @property
    def lands_at(self) -> float:
        return self.turns_at + TURN

    @property
    def seconds(self) -> float:
        return self.lands_at + len(self.answer) / LETTERS_A_SECOND

    @property
    def cues(self) -> list[tuple[float, Cue]]:
        pulse = [(n * HEARTBEAT, Cue.HEARTBEAT) for n in range(self.heartbeats)]
        roll = [(self.lands_at - DRUMROLL, Cue.DRUMROLL)] if self.sting is Cue.UNMASK else []
        return [*pulse, *roll, (self.turns_at, Cue.FLIP), (self.lands_at, self.sting)]


class Unmasking(BaizeScreen):
    """It runs on by itself, and one press skips it all. A table that waits to read presses for each card."""

    entrance = 0.0
    prompt_is_spoken = False

    def __init__(self, context: SleuthingContext, ending: Ending, rematch: Callable[[], object]) -> None:
        super().__init__(context)
        self.ending, self._rematch, truth = ending, rematch, ending.solution
        self._beats: Sequence[CardTurning] = (
            CardTurning(truth.room, ending.where, ending.room, 2, Cue.REVEAL),
            CardTurning(truth.weapon, ending.with_what, ending.weapon, 2, Cue.REVEAL),
            CardTurning(truth.suspect, ending.who, ending.culprit, 3, Cue.UNMASK),
        )
        self._at, self._seconds = 0, 0.0
        self._waits = self.ui.settings.wait_to_read

    def reword(self) -> None:
        super().reword()
        self.ending = reworded_parts(self.ending)
        self._beats = [*map(reworded_parts, self._beats)]

    @property
    def _beat(self) -> CardTurning:
        return self._beats[self._at]

    @property
    def _landed(self) -> bool:
        return self._seconds >= self._beat.lands_at

    @property
    def moving(self) -> bool:
        return not self._waits or self._seconds < self._beat.seconds

    def cue_host(self) -> None:
        self.ui.silence_host()
        self.ui.playlist.cut_to(Tune.CLOSING_IN)

    def prefetch(self) -> Iterator[Prefetch]:
        for place, card in laid_out(self.ending.solution):
            yield partial(self._draw_card, place=place, card=card, turned=1)
        yield self._last_page().draw_offscreen

    def spoken(self) -> Sequence[str]:
        return [self._beat.question, self._beat.answer if self._landed else ""]

    def interrupt(self) -> None:
        self._waits = True

    def back(self) -> None:
        self._finish(skipped=True)

    def hear(self, heard: Input) -> None:
        if self.ready and not self._waits and is_press(heard):
            self.back()
        elif heard is not Command.MENU:
            super().hear(heard)

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        beat, before = self._beat, self._seconds
        self._seconds += seconds * self.ui.pace
        if self.ui.voice.speaking and before <= beat.turns_at:
            # No card turns in the middle of its question.
            self._seconds = min(self._seconds, beat.turns_at)
        for at, cue in beat.cues:
            if before <= at < self._seconds:
                self.ui.sound(cue)
        # The story must not pass while the window is out of sight.
        self._waits |= not self.ui.watched
        told = before >= beat.lands_at and self._seconds >= beat.seconds and not self.ui.voice.speaking
        if told and not self._waits:
            self._go_on()

    def _go_on(self) -> None:
        if not self._landed:
            self._seconds = self._beat.lands_at
        elif self._beat is self._beats[-1]:
            self._finish(skipped=False)
        else:
            self._at, self._seconds = self._at + 1, 0.0

    def _last_page(self) -> InquiryEnding:
        def retell() -> None:
            self.ui.screens.show(Unmasking(self.context, page.ending, self._rematch))

        page = InquiryEnding(self.context, self.ending, retell, self._rematch)
        return page

    def _finish(self, *, skipped: bool) -> None:
        self.ui.screens.show(page := self._last_page())
        if skipped:
            self.ui.voice.stop()
            self.ui.speaker.stop_effects()
        # A voice tells the parts in their order, and must not be kept waiting for them.
        if skipped or self.ui.voice.on:
            page.show_at_once()

    def draw(self, canvas: Canvas) -> None:
        beat, winner = self._beat, self.ending.winner
        since = self._seconds - beat.lands_at
        places = {card: place for place, card in laid_out(self.ending.solution)}
        self.draw_baize(canvas)
        for at, other in enumerate(self._beats):
            if other is not beat:
                self._draw_card(canvas, places[other.card], other.card, float(at < self._at))
        with canvas.shifted(opacity=span(self.age, 0, LIGHTS_DOWN)):
            canvas.dim(canvas.window, DARK)
        self.draw_heading(
            canvas, winner, beat.question, self._accusers_face(), since if self._landed else self._seconds
        )
        self._draw_in_the_light(canvas, places[beat.card])
        if self._landed:
            with canvas.shifted(opacity=span(since, 0, 0.2)):
                self.draw_caption(canvas, beat.answer)
        skip = Option("to-the-end", tr("Skip to the culprit"), self.back)
        options = (
            [skip, go("on", tr("Go on"), self._go_on)]
            if self._waits
            else [go(skip.key, skip.label, skip.press)]
        )
        prompt(canvas, None, tr("{host} opens the Case File.", host=self.names.cast.host), options)

    def _accusers_face(self) -> Expression:
        if not self._landed:
            return Expression.SUSPICIOUS
        own_guest = player_of(self.ending.solution, self.names) == self.ending.winner
        return Expression.DISMAYED if own_guest and self._beat is self._beats[-1] else Expression.PLEASED

    def _draw_in_the_light(self, canvas: Canvas, place: Box) -> None:
        """The card rises, trembles more with every heartbeat, and turns."""
        beat, seconds = self._beat, self._seconds
        dread, turned = span(seconds, 0, beat.turns_at), span(seconds, beat.turns_at, beat.lands_at)
        canvas.glow(place.inset(40), theme.GILT, 110, (0.3 + 0.5 * glide(dread)) * (1 - arc(turned)) ** 2)
        moves = not canvas.reduced_motion
        shiver = 7 * dread * sin(7 * tau * seconds) * (dread < 1)
        rise = LIFT * (settle(span(seconds, 0, 0.4)) - glide(turned))
        with canvas.shifted(shiver * moves, -rise * moves):
            self._draw_card(canvas, place, beat.card, turned)
        if self.ending.winner is not None:
            sparks(canvas, place.centre, 420, seconds - beat.lands_at, 24)

    def _draw_card(self, canvas: Canvas, place: Box, card: Card, turned: float) -> None:
        if turned:
            self.context.cards.turn(canvas, card, place, turned)
        else:
            self.context.cards.draw_back(canvas, place)
        if self.ending.winner is None:
            return
        if not turned:
            self.draw_guess(canvas, place, card, self.ending.solution)
        elif turned == 1:
            verdict_badge(canvas, Box.around((place.right - 24, place.y + 24), 84), right=True)
