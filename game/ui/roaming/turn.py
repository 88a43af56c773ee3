"""The simple decisions, a person's or a computer player's, which are made over the board."""

from abc import abstractmethod
from collections.abc import Sequence
from math import isfinite
from typing import NamedTuple

from game.engine.roaming import actions as do
from game.engine.roaming import decisions as now
from game.engine.rules import Decision
from game.engine.seats import SeatId
from game.engine.spells import KEPT
from game.i18n.grammar import sentences
from game.i18n.messages import msg, tr
from game.ui.banter.bubble import BubbleSpace
from game.ui.board.camera import CameraAim
from game.ui.board.viewfinder import Viewfinder
from game.ui.input.focus import Control
from game.ui.play.game_screen import PRESS_ON, reading_time
from game.ui.play.pick_guest import guest_buttons
from game.ui.render.canvas import Canvas
from game.ui.roaming.beats import spell_card
from game.ui.roaming.board_view import BoardScreen
from game.ui.roaming.context import RoamingContext
from game.ui.roaming.framing import on_the_turn
from game.ui.roaming.level_offer import draw_level_offer
from game.ui.roaming.words import hint_penalty
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, go
from game.ui.widgets.ornaments import headed_panel
from game.ui.widgets.prompt import how_to_hurry, prompt
from game.ui.widgets.table_plan import BOARD, dim_board, over_board

SECONDS_TO_READ_A_SPELL = 2.6
_BOT_IS_DOING: dict[type[Decision], str] = {
    now.Rolling: msg("{name} is about to roll."),
    now.Moving: msg("{name} is choosing a way."),
    now.Tagging: msg("{name} is choosing the next Ghost."),
    now.Casting: msg("{name} is reading the spell."),
    now.Warding: msg("{name} is thinking of using a Ward."),
}
_BOT_IS_THINKING = msg("{name} is thinking.")


class Errand(NamedTuple):
    """A whole sentence on where a guest is bound, and the words of it to underline."""

    text: str
    accent: str = ""


def roll_option(canvas: Canvas, screen: BoardScreen) -> Option:
    """The die in the side panel can be pressed too."""
    roll = go("roll", tr("Roll"), screen.does(do.Roll()))
    canvas.controls.append(Control("die", canvas.landmarks["die"], roll.press, pointer_only=True))
    return roll


class RollScreen(BoardScreen):
    @abstractmethod
    def errand(self) -> Errand:
        """For a guest who is not the Ghost."""

    def draw(self, canvas: Canvas) -> None:
        view, seat = self.view, self.view.turn
        self.draw_board(canvas)
        draw_level_offer(canvas, self.context)
        if self.context.last_rolled_in_turn == view.turns_played:
            task = tr("{name}, you have earned another roll.", name=self.names(seat))
        else:
            task = tr("{name}, roll the Magic Die.", name=self.names(seat))
        errand = self._ghosts_errand() if seat == view.ghost else self.errand()
        cost = hint_penalty(0 if seat == view.ghost else view.players[seat].penalty)
        options = [*self.context.presenter.own_options(seat), roll_option(canvas, self)]
        prompt(canvas, self.names.guest(seat), sentences(task, errand.text, cost), options, errand.accent)

    def _ghosts_errand(self) -> Errand:
        gentle = self.view.options.house.gentle_ghost
        if self.context.lively:
            text = tr("You are the Ghost: to go free, land on another guest or on a Mystery Spell.")
        elif gentle:
            text = tr("You are the Ghost: to go free, land on another guest, or wait three turns.")
        else:
            text = tr("You are the Ghost: to go free, land on another guest.")
        return Errand(sentences(text, "" if gentle else tr("Outside a room, you need an exact count.")))


class TagScreen(BoardScreen):
    def __init__(self, context: RoamingContext, tagging: now.Tagging) -> None:
        super().__init__(context)
        self._tagging = tagging

    def draw(self, canvas: Canvas) -> None:
        seat, among = self._tagging.seat, self._tagging.among
        self.draw_board(canvas)
        dim_board(canvas)
        with over_board(canvas):
            box = Box.around(
                BOARD.centre,
                min(1280, max(canvas.grown(700, 1000), 270 * len(among) + 80)),
                canvas.grown(460, 560),
            )
            inside = headed_panel(canvas, box, tr("Who is the Ghost now?"), theme.SLATE)
            guest_buttons(canvas, inside, self.names, among, lambda caught: self.context.act(do.Tag(caught)))
        text = tr("{name}, you have caught more than one guest. Pick the next Ghost.", name=self.names(seat))
        prompt(canvas, self.names.guest(seat), text)


class BotTurn(BoardScreen):
    for_everybody = True
    steerable = False

    def __init__(self, context: RoamingContext, seat: SeatId) -> None:
        super().__init__(context)
        self._seat = seat
        pending = self.view.pending
        self._spell = pending.spell if isinstance(pending, now.Casting | now.Warding) else None
        seconds = reading_time(self.ui.settings, SECONDS_TO_READ_A_SPELL) if self._spell else 0.4
        self._waits = not isfinite(seconds)
        self.go_on_after(seconds, context.let_bot_act)

    def framing(self, finder: Viewfinder) -> CameraAim:
        return on_the_turn(self, finder, self.view, self.view.turn)

    def bubble_space(self, canvas: Canvas) -> BubbleSpace:
        return BubbleSpace(open_board=self._spell is None)

    @property
    def worth_reading(self) -> bool:
        return self._spell is not None

    def spoken(self) -> Sequence[str]:
        if not isinstance(pending := self.view.pending, now.Casting):
            return ()
        return [
            tr(_BOT_IS_DOING[now.Casting], name=self.names(self._seat)),
            *self.context.spell_aloud(pending.spell),
            self._outcome(),
        ]

    def _outcome(self) -> str:
        """Of a spell that no event will follow."""
        if not isinstance(casting := self.view.pending, now.Casting):
            return ""
        if not casting.idle:
            return tr("It is kept for later.") if casting.spell in KEPT else ""
        if self._seat == self.view.ghost:
            return tr("It has no hold on a Ghost, so nothing happens.")
        return tr("This time, nothing happens.")

    def draw(self, canvas: Canvas) -> None:
        self.draw_board(canvas)
        canvas.controls.clear()
        if self._spell:
            dim_board(canvas)
            with over_board(canvas):
                canvas.place(spell_card(canvas, self._spell, self.context), BOARD.centre)
        advice = tr(PRESS_ON) if self._waits else how_to_hurry(canvas.focus.caps)
        doing = tr(_BOT_IS_DOING.get(type(self.view.pending), _BOT_IS_THINKING), name=self.names(self._seat))
        prompt(
            canvas, self.names.guest(self._seat), sentences(doing, self._outcome(), advice), self.skip_option
        )
