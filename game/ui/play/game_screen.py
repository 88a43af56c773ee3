"""The base of every screen within a game, which brings the pause menu, tips and the guests' reactions."""

from collections.abc import Callable, Iterator, Sequence
from math import inf

from game.engine.rules import Action, Over
from game.engine.seats import Seat, SeatId
from game.i18n.messages import msg, tr
from game.storage.settings import Settings
from game.ui.audio import Cue
from game.ui.banter.bubble import BubbleSpace
from game.ui.banter.reactions import News
from game.ui.host.remarks import Occasion
from game.ui.input.events import Clicked, Command, Input, Pointed, Shortcut
from game.ui.input.pointer import DOUBLE_CLICK
from game.ui.play.context import GameContext
from game.ui.play.skipping import SKIP
from game.ui.play.tip import offer_tip
from game.ui.render.canvas import Canvas
from game.ui.render.prefetcher import Prefetch, background_job
from game.ui.screen import Screen
from game.ui.widgets.buttons import Option

PRESS_ON = msg("Press to carry on.")


def reading_time(settings: Settings, usual: float) -> float:
    """In seconds. For a table that reads at its own pace, only a press ends it."""
    return inf if settings.wait_to_read else usual


class GameScreen(Screen):
    """`refusal` says why the last press did nothing. It lasts until the next."""

    at_table = True
    tip_after = 0.2
    most_tips = 1
    prompt_is_spoken = True
    for_everybody = False
    """Whether it is news for the whole table, whoever must answer it."""

    def __init__(self, context: GameContext) -> None:
        super().__init__(context.ui)
        self.context = context
        self.names = context.names
        self.refusal = ""
        self._tips_offered = 0
        self._host_cued = False
        self._reacted_to: Sequence[News] = ()

    @property
    def has_globe(self) -> bool:
        """An ending has no pause menu."""
        return isinstance(self.context.view.pending, Over)

    def reword(self) -> None:
        self.context.reword()
        self.refusal = ""

    def cue_host(self) -> None:
        """Called once, when it is first on show. A screen may be made that is never shown."""

    @property
    def told(self) -> Sequence[News]:
        """What it has shown the whole table by now, for the guests to react to."""
        return ()

    def bubble_space(self, canvas: Canvas) -> BubbleSpace:
        return BubbleSpace()

    @property
    def _in_company(self) -> bool:
        """The guests keep out of secrets, and an ending directs them itself."""
        return not (self.ui.screens.secret_on_show or isinstance(self.context.view.pending, Over))

    def draw_passing(self, canvas: Canvas) -> None:
        if self._in_company:
            self.context.ensemble.draw(canvas, self.bubble_space(canvas))

    def _tick_guests(self, seconds: float) -> None:
        ensemble, told = self.context.ensemble, self.told
        if not self._in_company:
            ensemble.banter.hush()
            return
        for news in told:
            if news not in self._reacted_to:
                ensemble.hear(news, self.context.view)
        self._reacted_to = told
        ensemble.tick(seconds, waiting_for_a_press=not self.runs_on)

    def remark_for(self, occasion: Occasion, seat: SeatId = 0) -> None:
        self.ui.remark(self.context.host.remark_for(occasion, self.names, seat))

    def prefetch(self) -> Iterator[Prefetch]:
        yield background_job(self.context.table.ponder)

    def standings(self) -> list[str]:
        return [*self.context.standings(), *self.context.who_is_close(self.context.ensemble.view)]

    @property
    def audience(self) -> Sequence[Seat]:
        """Whoever must decide, or else the whole table."""
        seats, seat = self.context.view.seats, self.context.table.decider
        return seats if seat is None or self.for_everybody else [seats[seat]]

    @property
    def runs_on(self) -> bool:
        """Whether what is on show would pass with no press."""
        return self.goes_on_by_itself

    def go_on_after(self, seconds: float, then: Callable[[], object]) -> None:
        """Its prompt asks nothing of anybody."""
        super().go_on_after(seconds, then)
        self.prompt_is_spoken = False

    @property
    def tip_is_due(self) -> bool:
        settings = self.ui.settings
        if not (self.ui.voice.on and settings.tips and self._tips_offered < self.most_tips):
            return False
        return any(tip.key not in settings.tips_seen for tip in self.context.director.tips(self))

    def _pause_if_unwatched(self) -> None:
        """Nothing runs away from a person while the window is out of sight."""
        context = self.context
        if self.ui.watched:
            context.paused_unwatched = False
        # Only once, since whoever then presses Carry on is watching, whatever the desktop says.
        elif self.runs_on and context.people_in_play and not context.paused_unwatched:
            context.paused_unwatched = True
            self.interrupt()

    def tick(self, seconds: float) -> None:
        self._pause_if_unwatched()
        if self.ui.screens.top is not self:
            return
        if not self._host_cued:
            self._host_cued = True
            self.cue_host()
        # A tip stops the screen under it, so it waits for the cards to land.
        landed = self.age >= max(self.entrance, self.tip_after)
        if self.ui.settings.tips and landed and self._tips_offered < self.most_tips:
            self._tips_offered += 1
            offer_tip(self.ui, self.context.director.tips(self), self.context.view.seats)
        if self.ui.screens.top is self:
            super().tick(seconds)
        if self.ui.screens.top is self:
            self._tick_guests(seconds)

    def hear(self, heard: Input) -> None:
        if not isinstance(heard, Pointed):
            self.refusal = ""
        if self.asks_to_skip(heard):
            self.context.skip_to_the_end()
        elif heard is Command.HELP:
            self.ui.screens.hide_secrets()
            self.context.open_help()
        elif heard is Command.MENU:
            self.ui.screens.hide_secrets()
            self.interrupt()
        else:
            super().hear(heard)

    @property
    def skip_option(self) -> list[Option]:
        """For the end of the prompt line. It never has the focus, so Enter still only hurries."""
        skip = Option(
            SKIP, tr("Skip to the end"), self.context.skip_to_the_end, shortcut="E", pointer_only=True
        )
        return [] if self.context.people_in_play or isinstance(self.context.view.pending, Over) else [skip]

    def asks_to_skip(self, heard: Input) -> bool:
        """These screens come and go too quickly to wait until each is `ready`."""
        if skip := next((control for control in self.controls if control.key == SKIP), None):
            if isinstance(heard, Clicked):
                return skip.box.holds(heard.at) and heard.gap > DOUBLE_CLICK
            return isinstance(heard, Shortcut) and skip.shortcut in heard.letters
        return False

    def back(self) -> None:
        self.context.pause()

    def interrupt(self) -> None:
        if not isinstance(self.context.view.pending, Over):
            self.context.pause()

    def does(self, action: Action) -> Callable[[], None]:
        return lambda: self.context.act(action)

    def refuse(self, reason: str) -> None:
        self.refusal = reason
        self.ui.sound(Cue.NO)
