"""The guests of one game in character: when they react, when they give way to the host, and the warning."""

from collections.abc import Callable, Sequence

from game.engine.chance import Chance
from game.engine.roaming.decisions import Solving
from game.engine.roaming.view import PuzzlerView
from game.engine.rules import GameView, Over
from game.engine.seats import Guest, Seat, SeatId
from game.i18n.messages import tr
from game.storage.cast import Cast
from game.table.names import Names, seat_name
from game.ui.audio import Cue
from game.ui.banter import close_call
from game.ui.banter.banter import FADE, Banter, Utterance
from game.ui.banter.bubble import Bubbles, BubbleSpace
from game.ui.banter.cameos import enliven
from game.ui.banter.close_call import CloseCall, draw_close_call
from game.ui.banter.reactions import Asked, BotToMove, Company, News, Reaction, reactions_to
from game.ui.host.aside import HOSTS_PLACE
from game.ui.render.canvas import Canvas
from game.ui.screen import Services
from game.ui.voice.audience import reads_for
from game.ui.voice.voice import Privacy
from game.ui.widgets.expressions import Expression
from game.ui.widgets.table_plan import DIMMED

HOSTS_PAUSE, HOSTS_LETTERS_A_SECOND = 0.9, 12
"""How long the host takes over a remark. It is reckoned, so that it is the same with his voice off."""
CAUSE_IS_READ = 0.35
"""Seconds in which the screen reader has taken in the screen that a guest reacts to."""

CloseCalls = Callable[[GameView, GameView], Sequence[CloseCall]]


def _close_to_winning(view: GameView) -> list[Guest]:
    return [view.seats[seat].guest for seat in view.close_to_winning]


def _crowned(view: GameView) -> list[Guest]:
    """A crown singles a guest out, so nobody wears one while everybody would."""
    return [] if all_are_close(view) else _close_to_winning(view)


def all_are_close(view: GameView) -> bool:
    return len({*view.close_to_winning, *view.out}) == len(view.seats)


class Ensemble:
    """It knows only what screens have told the table, and the table's view as of the last `catch_up`.

    The game runs ahead of its screens, so it never looks at the context's view for itself.
    """

    def __init__(
        self, ui: Services, names: Names, view: GameView, chance: Chance, close_calls: CloseCalls
    ) -> None:
        self._ui, self._names, self.view, self._close_calls = ui, names, view, close_calls
        self.banter = Banter(chance)
        self.crowned = _crowned(view)
        self.calls: list[CloseCall] = []
        """The first is on show, whenever the board is."""
        self._call_age, self._call_on_show = 0.0, False
        self._crowded = False
        """Whether something lies over the board. The warning then keeps to a strip, until it has had room."""
        self._remark, self._host_needs = "", 0.0
        self._read_out: list[Utterance] = []

    def reword(self, cast: Cast) -> None:
        """A warning is dropped with the language that it was worded in."""
        self._names.cast, self.calls = cast, []

    def hear(self, news: News, view: GameView) -> None:
        solving = isinstance(news, BotToMove) and isinstance(view.pending, Solving)
        if solving or isinstance(news, Asked | PuzzlerView):
            self.banter.change_the_subject()
        self.banter.react(reactions_to(news, view), aloud=self._ui.settings.remarks)

    def await_decision(self, view: GameView, bot: SeatId | None) -> None:
        self.banter.move_on()
        if bot is not None:
            self.hear(BotToMove(bot), view)
        self.catch_up(view)

    def catch_up(self, view: GameView) -> None:
        """All that is in this view has been told."""
        before, self.view, self.crowned = self.view, view, _crowned(view)
        if isinstance(view.pending, Over):
            return
        standing = [call for call in self.calls if set(call.guests) <= set(_close_to_winning(view))]
        if (calls := list(self._close_calls(before, view)) or standing) != self.calls:
            self.calls, self._call_age = calls, 0.0
            self.banter.react(self._faces_at(calls[0]) if calls else [], aloud=False)

    def tick(self, seconds: float, *, waiting_for_a_press: bool) -> None:
        ui = self._ui
        self._follow_host(seconds)
        if self.banter.tick(seconds):
            ui.screens.redraw()
        if self.calls and self._call_on_show:
            self._tick_call(self.calls[0], seconds)
        self.tell_the_sightless(after=CAUSE_IS_READ)
        if said := next((one for one in self.banter.utterances if one.weighty), None):
            self._give_a_hearing(said, read_out=waiting_for_a_press)

    def tell_the_sightless(self, after: float = 0) -> None:
        """They have no bubble to wait for, and a late quip would break into the next decision."""
        if self._ui.settings.screen_reader and self._ui.privacy is Privacy.PUBLIC:
            for said in self.banter.utterances:
                if said.weighty and said.waited + said.shown >= after:
                    self._read(said)

    def draw(self, canvas: Canvas, space: BubbleSpace) -> None:
        """Over a screen that has been drawn. It notes what had room, since only that grows older."""
        banter, ui, crowned = self.banter, self._ui, self.crowned
        if not (banter.faces or banter.utterances or crowned or self.calls):
            return
        cameos = enliven(canvas, banter.faces, crowned)
        hosts_place = canvas.landmarks.get(HOSTS_PLACE)
        over_board = hosts_place is not None and "side" in canvas.landmarks
        self._call_on_show = bool(self.calls) and over_board and not ui.look_back.on_show
        self._crowded = DIMMED in canvas.landmarks
        if self._call_on_show and hosts_place:
            draw_close_call(canvas, hosts_place, self.calls[0], self._call_age, crowded=self._crowded)
        taken = self._call_on_show or bool(ui.aside.text)
        if self._call_on_show or ui.turn_call.on_show:
            space = space._replace(open_board=False)
        bubbles = Bubbles(canvas, space, cameos, hosts_place_taken=taken)
        called = ui.look_back.on_show or (ui.turn_call.on_show and not over_board)
        for said in banter.utterances:
            said.on_show = not (called or self._host_is_speaking) and bubbles.draw(said)

    @property
    def _host_is_speaking(self) -> bool:
        """His voice finishes its line, even if his words have been taken away."""
        ui = self._ui
        if ui.aside.text and ui.aside.text is not self._remark:
            return True
        return self._host_needs > 0 and bool(ui.aside.text or ui.host_voice.audible)

    def _follow_host(self, seconds: float) -> None:
        remark = self._ui.aside.text
        if not self._ui.look_back.on_show:
            self._host_needs -= seconds
        if remark and remark is not self._remark:
            self._host_needs = HOSTS_PAUSE + len(remark) / HOSTS_LETTERS_A_SECOND
        self._remark = remark

    def _give_a_hearing(self, said: Utterance, *, read_out: bool) -> None:
        """Once the host has finished he gives up his place. The voice would hold up a screen that runs on."""
        ui = self._ui
        if not said.on_show:
            if self._host_needs < -HOSTS_PAUSE / 4 and said.waited > FADE and not ui.settings.wait_to_read:
                ui.aside.hush()
        elif read_out:
            self._read(said)

    def _read(self, said: Utterance) -> None:
        if all(said is not one for one in self._read_out):
            self._read_out = [*(one for one in self._read_out if one in self.banter.utterances), said]
            seat = next((one for one in self.view.seats if one.guest is said.guest), Seat(said.guest))
            self._say(tr("{name}: {answer}", name=seat_name(seat, self._names.cast), answer=said.text))

    def _tick_call(self, call: CloseCall, seconds: float) -> None:
        ui = self._ui
        if not self._call_age:
            ui.sound(Cue.WARNING)
            self._say(call.words)
        held = self._crowded or ui.turn_call.on_show
        if not (held and close_call.ARRIVING <= self._call_age < close_call.LARGE_FOR):
            self._call_age += max(seconds, 1e-6)
            ui.screens.redraw()
        # It hangs where the host's words are, so they keep until it has gone.
        ui.aside.stay()
        if self._call_age >= close_call.SECONDS:
            self.calls, self._call_age = self.calls[1:], 0.0

    def _faces_at(self, call: CloseCall) -> list[Reaction]:
        everybody = Company(self.view).everybody
        if call.good_news or not call.guests:
            return everybody(Expression.PLEASED if call.good_news else Expression.DISMAYED)
        rivals = (one for one in everybody(Expression.SUSPICIOUS) if one.guest not in call.guests)
        return [*(Reaction(guest, Expression.SMUG) for guest in call.guests), *rivals]

    def _say(self, text: str) -> None:
        if reads_for(self._ui.settings, self.view.seats):
            self._ui.voice.say(text, interrupt=False)
