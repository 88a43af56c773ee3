"""What the screens with a Puzzler on the table share."""

from abc import abstractmethod
from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial
from math import ceil

from game.engine.figure import Figure
from game.engine.roaming import actions as do
from game.engine.roaming.view import PuzzlerView
from game.engine.seats import Listening, SeatId
from game.i18n.grammar import sentences
from game.i18n.messages import tr, tr_n
from game.puzzlers.ear.cards import (
    for_its_voice,
    spoken_card,
    spoken_choice,
    spoken_hints,
    spoken_question,
    spoken_warning,
)
from game.ui.audio import Cue
from game.ui.banter.bubble import BubbleSpace
from game.ui.input.events import Composing, Input, Typed
from game.ui.input.focus import Control
from game.ui.render.canvas import Canvas, Role
from game.ui.roaming.context import RoamingContext, RoamingScreen
from game.ui.roaming.puzzler import column, panels, rail, table_buttons
from game.ui.roaming.puzzler.column import Tool
from game.ui.roaming.puzzler.given_answer import figure_zoom
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets import card_face, screen_keyboard
from game.ui.widgets.buttons import Option, chevron, focus_ring
from game.ui.widgets.photograph import draw_enlarged
from game.ui.widgets.spreading import as_spread, spreading

DEALING = 0.35
"""Seconds in which the card slides in."""
LAST_SECONDS = 10
TOO_LATE = 1.0
"""Seconds after a time limit in which keys and clicks are taken to be meant for the try that it ended."""


class CardScreen(RoamingScreen):
    def __init__(self, context: RoamingContext) -> None:
        super().__init__(context)
        self.hints_back = 0
        """How many Hints before the latest the one on show is, where there is room for only one."""
        self._too_late_until = 0.0
        self.photograph = context.photograph
        self._enlarged = False

    @property
    def still_life(self) -> str:
        return card_face.still_life_for(self.puzzler.kind, self.puzzler.illustration)

    @property
    def typing_language(self) -> str:
        return self.puzzler.language

    @property
    def moving(self) -> bool:
        stirring = self.context.climax and self.context.climax.stirring
        return bool(stirring or (self.photograph and self.photograph.loading)) or super().moving

    @property
    def judged(self) -> bool:
        """Whether the table has been shown who was right."""
        return False

    @property
    def solved_by(self) -> SeatId | None:
        """Whose right answer the table has been shown."""
        return None

    def spoken(self) -> Sequence[str]:
        return for_its_voice(self.puzzler, spoken_card(self.puzzler), *spoken_hints(self.puzzler))

    def to_spell(self) -> str:
        puzzler = self.puzzler
        if puzzler.spoilt_by_speech:
            return sentences(*for_its_voice(puzzler, spoken_card(puzzler)))
        # Words in quotation marks are spelt before the rest.
        texts = *(f"“{choice}”" for choice in puzzler.choices), puzzler.spoken or puzzler.question
        return sentences(*for_its_voice(puzzler, *texts))

    def draw(self, canvas: Canvas) -> None:
        """An enlarged photograph is part of this screen, so that a time limit runs on."""
        # A figure is drawn to measure, and may be part of the question, so its card keeps its shape.
        with nullcontext() if self.puzzler.figure or self.puzzler.hands_on else spreading(canvas):
            self.draw_table(canvas)
        if self._enlarged and self.photograph and not self.face_hidden:
            draw_enlarged(canvas, self.photograph, self.back)

    @abstractmethod
    def draw_table(self, canvas: Canvas) -> None:
        """The card and all around it."""

    def bubble_space(self, canvas: Canvas) -> BubbleSpace:
        # No bubble may cover the host's face.
        if canvas.large_text:
            return BubbleSpace(columns=[] if self.context.climax else [as_spread(canvas, column.BELOW_HEAD)])
        left = panels.SOLVER._replace(height=862).trimmed(top=580 * bool(self.context.climax))
        return BubbleSpace(columns=[as_spread(canvas, left)])

    def said_instead(self) -> dict[str, str]:
        puzzler, back = self.puzzler, self.puzzler.back
        warning = "" if puzzler.back else spoken_warning(puzzler, Listening.WITHOUT_SIGHT)
        written = puzzler.title, *puzzler.hints, *((*back.answers, back.explanation) if back else ())
        own = {text: text for text in written} | {one: spoken_choice(puzzler, one) for one in puzzler.choices}
        own[puzzler.question] = spoken_question(puzzler)
        said = dict(zip(own, for_its_voice(puzzler, *own.values()), strict=True))
        return said | {puzzler.question: sentences(said[puzzler.question], warning)}

    def enlarge(self) -> None:
        self._enlarged = True
        self.settle()

    def back(self) -> None:
        if self._enlarged:
            self._enlarged, self.focus.key = False, None
            self.settle()
        else:
            super().back()

    @property
    def puzzler(self) -> PuzzlerView:
        assert self.view.puzzler is not None
        return self.view.puzzler

    @property
    def on_the_clock(self) -> SeatId | None:
        """The guest whose time this screen uses up, if they have a time limit."""
        return None

    @property
    def seconds_left(self) -> int | None:
        seat = self.on_the_clock
        if seat is None or (limit := self.view.time_limit(seat)) is None or self.puzzler.being_read:
            return None
        return max(0, ceil(limit - self.context.scribbles.seconds[seat]))

    @property
    def runs_on(self) -> bool:
        return self.seconds_left is not None or super().runs_on

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self.ui.screens.top is self and (climax := self.context.climax):
            climax.follow(self.puzzler, seconds, judged=self.judged)
        seat, before = self.on_the_clock, self.seconds_left
        if self.ui.screens.top is not self or seat is None or before is None:
            return
        # The clock starts when the first reading ends. Asking for another buys no time.
        reading = self.tip_is_due or (self.ui.voice.speaking and not self.ui.voice.repeating)
        if reading and not self.context.scribbles.seconds[seat]:
            return
        self.context.scribbles.seconds[seat] += seconds
        if (left := self.seconds_left) != before:
            self.ui.screens.redraw()
            if left and left <= LAST_SECONDS:
                self.ui.sound(Cue.TICK)
            if left == LAST_SECONDS:
                self.ui.tell_the_sightless(tr_n("{count} second", "{count} seconds", left))
        if left == 0:
            self.run_out_of_time()
            self.guard_next_screen(TOO_LATE)

    def guard_next_screen(self, seconds: float) -> None:
        """This one has gone by itself, so keys that were on their way to it must not answer the next."""
        if (following := self.ui.screens.top) is not self and isinstance(following, CardScreen):
            following.deaf_until = following._too_late_until = seconds

    def run_out_of_time(self) -> None:
        """What becomes of the guest who is `on_the_clock`."""

    def hear(self, heard: Input) -> None:
        if not (isinstance(heard, Typed | Composing) and self.age < self._too_late_until):
            super().hear(heard)

    def draw_clock(self, canvas: Canvas, box: Box, left: int) -> None:
        canvas.panel(box, theme.PLUM, lit=True)
        canvas.picture("ornaments/hourglass.png", box.column(24, 52))
        style = theme.NAME.sized(38).coloured(theme.GILT if left <= LAST_SECONDS else theme.CREAM).left
        with canvas.read_as(Role.BACKGROUND):
            canvas.text(
                tr_n("{count} second", "{count} seconds", left), box.trimmed(left=94, right=16), style
            )

    @property
    def face_hidden(self) -> bool:
        """A dialog or a tip stops the clock, and that must buy no time to think."""
        return self.seconds_left is not None and self in self.ui.screens[:-1]

    def draw_card(self, canvas: Canvas, trying: SeatId, figure: Figure | None, foot: float) -> Box:
        """Gives the room below the title, of which the last `foot` is left for the answer."""
        puzzler = self.puzzler
        inside = self.draw_blank(canvas, box := card_face.card_box(canvas))
        if canvas.large_text and self.keyboard.is_open:
            inside = inside._replace(height=screen_keyboard.FOOT.y - 24 - inside.y)
        room = inside.trimmed(bottom=foot + 12 * bool(foot))
        if not self.face_hidden:
            self.draw_face(canvas, room, figure, figure_zoom(canvas, puzzler, foot))
            card_face.draw_any_will_do(canvas, box, puzzler.right_choices)
        self.draw_guests(canvas, trying)
        self.draw_aside(canvas, len(panels.rivals_shown(self.view, puzzler)))
        return inside

    def draw_blank(self, canvas: Canvas, box: Box) -> Box:
        panels.mark_places(canvas, self.view, self.puzzler)
        ribbon = tr("Last Puzzler") if self.puzzler.last else tr("Puzzler")
        return card_face.draw_blank(canvas, box, ribbon, self.puzzler.title, True)

    def draw_guests(self, canvas: Canvas, trying: SeatId) -> None:
        """To either side of the card. With large text it is only the solver, and `draw_column` follows."""
        view = self.view
        panels.draw_solver(canvas, self.context, view, trying)
        if canvas.large_text:
            return
        # Who may Steal or take a side is the same from card to card, unless somebody may Steal at once.
        may_claim = any(do.Claim(seat) in view.actions for seat in self.context.people)
        routine = not (view.one_side or may_claim)
        with canvas.read_as(Role.BACKGROUND if routine else Role.TEXT):
            panels.draw_rivals(canvas, self.context, view, trying)

    def draw_column(self, canvas: Canvas, trying: SeatId, tools: Sequence[Tool], foot: float = 0) -> None:
        """With large text. The room that the `tools` leave is the host's while he speaks, or the others'."""
        view, names = self.view, self.names
        claims = [
            column.button_tool(canvas, rail.claim(self.context, seat), names(seat))
            for seat in self.context.people
            if do.Claim(seat) in view.actions
        ]
        free = column.stack([*claims, *tools], foot)
        slip = (column.SLIP + column.GAP) * bool(self.puzzler.tries)
        if self.draw_host(canvas, free.trimmed(top=slip), trying):
            free = free.strip(0, slip)
        if not view.one_side:
            with canvas.read_as(Role.BACKGROUND):
                column.draw_others(canvas, free, view, names, panels.rivals_shown(view, self.puzzler))
        elif free.height > column.FACES + column.SLIP:
            self.context.presenter.draw_onlookers(canvas, free, view)

    def draw_host(self, canvas: Canvas, box: Box, trying: SeatId | None = None) -> bool:
        """With large text, in a spare part of the column. False if he is silent, or it is too small."""
        if (climax := self.context.climax) and box.height >= column.FACES:
            prize = panels.prize_for(
                self.context, self.puzzler, self.puzzler.owner if trying is None else trying
            )
            with canvas.clipped(box):
                climax.draw_host(canvas, box, self.puzzler, prize)
            return True
        if speaks := bool(self.ui.aside.text) and box.height >= column.HOST:
            self.ui.aside.draw(canvas, box.strip(0, min(box.height, column.HOST + 80)))
        return speaks

    def clock_tools(self, canvas: Canvas) -> list[Tool]:
        left = self.seconds_left
        return [] if left is None else [Tool(column.PLAIN, partial(self.draw_clock, canvas, left=left))]

    def draw_face(self, canvas: Canvas, room: Box, figure: Figure | None, zoom: float = 1) -> None:
        puzzler = self.puzzler
        singly = puzzler.hints if figure or canvas.large_text else ()
        asked = room.trimmed(bottom=card_face.hint_height(canvas, singly, room.width))
        if figure:
            card_face.draw_under_figure(canvas, asked, figure, puzzler.question, zoom)
        else:
            hints = () if singly else puzzler.hints
            card_face.draw_question(
                canvas, asked, puzzler.question, self.still_life, hints, self.photograph, self.enlarge
            )
        if singly:
            self._draw_one_hint(canvas, room.trimmed(top=asked.height))

    def draw_swap(self, canvas: Canvas) -> None:
        table_buttons.draw_swap(canvas, self.context, self.solved_by)

    def table_options(self) -> list[Option]:
        """For the prompt line, until the card turns."""
        menu = Option("menu", tr("Menu"), self.back)
        return [*self.context.presenter.table_options(), *table_buttons.blurting(self.context), menu]

    def draw_aside(self, canvas: Canvas, rows_above: int) -> None:
        if canvas.large_text:
            return
        if climax := self.context.climax:
            climax.draw_guests(canvas, panels.STEALERS, self.puzzler, rows_above)
        elif rows_above <= panels.ROWS_ABOVE_ASIDE:
            self.ui.aside.draw(canvas, panels.ASIDE)

    def _draw_one_hint(self, canvas: Canvas, row: Box) -> None:
        """A figure or large text leaves room for one Hint, which turns to the others when pressed."""
        hints = self.puzzler.hints
        shown = (-1 - self.hints_back) % len(hints)
        with canvas.read_as(Role.SILENT):
            card_face.draw_hint(canvas, row.trimmed(right=40 * (len(hints) > 1)), shown + 1, hints[shown])
        for number, hint in enumerate(hints, 1):
            canvas.say(tr("Hint {number}", number=number), row)
            canvas.say(hint, row)
        if len(hints) > 1:
            canvas.controls.append(
                pager := Control("other-hint", row, self._turn_hint, name=tr("Show another Hint"))
            )
            chevron(canvas, row.column(-40, 40), 1, card_face.HINT.colour)
            focus_ring(canvas, pager)

    def _turn_hint(self) -> None:
        self.hints_back -= 1
