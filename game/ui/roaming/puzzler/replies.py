"""The ways to try a Puzzler: typing, choosing, playing it on the card, or leaving it to a computer player."""

from functools import partial
from math import inf, isfinite

from game.engine.roaming import actions as do
from game.engine.rules import Action
from game.engine.seats import SeatId
from game.i18n.messages import msg, tr, tr_in
from game.ui.input.focus import Control
from game.ui.play.game_screen import reading_time
from game.ui.render.canvas import Canvas
from game.ui.roaming.context import LONGEST_ANSWER
from game.ui.roaming.puzzler.card_screen import CardScreen
from game.ui.roaming.puzzler.given_answer import RING, figure_zoom
from game.ui.roaming.puzzler.hands_on_reply import HandsOnReply
from game.ui.roaming.puzzler.pointing import PointedReply
from game.ui.roaming.puzzler.reply import Reply, Task
from game.ui.roaming.puzzler.spoken_replies import AloudReply, SpokenReply
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, button, go
from game.ui.widgets.card_face import choices_box
from game.ui.widgets.choices import ROW, draw_choice_buttons, draw_plain_choices
from game.ui.widgets.fields import field
from game.ui.widgets.figure import frame_of
from game.ui.widgets.ornaments import cross, tick_badge

CLOSE_WIDTH = 300
THINKING = 0.3
"""Seconds before a computer player answers a card that has been read already."""
WORDS_A_SECOND, LONGEST_READ = 5, 6.0


class _TypedReply(Reply):
    task = Task(
        msg("{name}, type your answer."),
        msg("{name}, Steal it: type your answer."),
        msg("{name}, for you both: type your answer."),
        msg("{name}, type your own answer."),
    )

    @property
    def advice(self) -> str:
        on_keyboard_button = self.screen.focus.hover == "keyboard-typing"
        return tr("Click to open a keyboard on the screen.") if on_keyboard_button else ""

    def at_time_up(self) -> Action:
        # A word that an input method is still composing is on show too.
        text = self.screen.context.scribbles.lines[self.seat].shown.text.strip()
        self.screen.context.scribbles.last_answer = text
        return do.Answer(text[:LONGEST_ANSWER]) if text else do.TimeOut()

    def draw(self, canvas: Canvas, inside: Box, beside_hint: Box) -> Box:
        row, line = self.row(canvas, inside), self.screen.context.scribbles.lines[self.seat]
        if self.screen.puzzler.came_close:
            canvas.rounded(tag := row.column(0, canvas.grown(CLOSE_WIDTH, 360)), theme.GILT, ROW / 2)
            canvas.text(tr("Close! Once more"), tag.inset(20, 6), theme.NAME.sized(32).coloured(theme.WINE))
            row = row.trimmed(left=tag.width + 16)
        field(
            canvas,
            Control("typing", row.trimmed(right=216), self._answer, True, line=line),
            tr("Type here…"),
            44,
        )
        button(
            canvas,
            row.column(-200, 200),
            Option("answer", tr_in("button", "Answer"), self._answer, theme.TEAL),
        )
        return beside_hint

    def _answer(self) -> None:
        scribbles = self.screen.context.scribbles
        text = scribbles.lines[self.seat].text.strip()
        if self.screen.puzzler.came_close and text in ("", scribbles.last_answer):
            # Or a second Enter would spend the try that the first had earned.
            self.screen.refuse(tr("Close! Change your answer, or press Keep mine."))
        elif text:
            scribbles.last_answer = text
            self.screen.context.act(do.Answer(text))
        elif self.second_thought:
            self.screen.context.act(do.KeepAnswer())
        else:
            self.screen.refuse(tr("{name}, type an answer first.", name=self.screen.names(self.seat)))


class _ChosenReply(Reply):
    """The focus starts on Answer, so that no choice looks picked and stray presses never spend the try."""

    task = Task(
        msg("{name}, pick a choice, then press Answer."),
        msg("{name}, Steal it: pick a choice, then press Answer."),
        msg("{name}, for you both: pick a choice, then press Answer."),
        msg("{name}, pick your own choice, then press Answer."),
    )
    own_height = ROW

    @property
    def _choice(self) -> str | None:
        """A pick outlasts an interruption, unless a Magpie has tried that choice meanwhile."""
        picked = self.screen.context.scribbles.picks.get(self.seat)
        return picked if picked is not None and self._untried(picked) else None

    def _untried(self, choice: str) -> bool:
        return self.choosing(choice) is not None

    @property
    def _chosen(self) -> Action | None:
        return None if self._choice is None else self.choosing(self._choice)

    def at_time_up(self) -> Action:
        return self._chosen or do.TimeOut()

    def draw(self, canvas: Canvas, inside: Box, beside_hint: Box) -> Box:
        choices = self.screen.puzzler.choices
        self._draw_pictured(canvas, inside)
        picked = [choice for choice in choices if choice == self._choice]
        tried = [choice for choice in choices if not self._untried(choice)]
        draw_choice_buttons(canvas, choices_box(canvas, inside, choices), choices, self._pick, picked, tried)
        colour = theme.TEAL if self._choice else theme.SLATE
        place = beside_hint if canvas.large_text else beside_hint.column(-200, 200)
        button(canvas, place, Option("answer", tr_in("button", "Answer"), self._answer, colour, True))
        if self._choice is not None:
            canvas.say(tr("{choice} is chosen", choice=self._choice), place)
        return beside_hint.trimmed(right=216)

    def _draw_pictured(self, canvas: Canvas, inside: Box) -> None:
        """A choice's picture does what its button does, and shows what its button shows."""
        if (figure := self.figure) is None:
            return
        pictured = {one.choice: one for one in figure.pictured}
        for n, choice in enumerate(self.screen.puzzler.choices):
            if choice not in pictured:
                continue
            box = frame_of(inside, figure, pictured[choice], figure_zoom(canvas, self.screen.puzzler))
            corner = (box.x + 12, box.y + 12)
            if not self._untried(choice):
                # It is not veiled, since a wrong choice may still be a clue.
                canvas.rounded(box, theme.CREAM, 10, outline=5)
                canvas.rounded(box.inset(1), theme.WINE, 9, outline=3)
                canvas.rounded(badge := Box.around(corner, 36), theme.CREAM, 18)
                cross(canvas, badge.inset(5))
                continue
            canvas.controls.append(
                Control(f"picture-{n}", box, partial(self._pick, choice), pointer_only=True)
            )
            if choice == self._choice:
                canvas.rounded(box.inset(-2), theme.NIGHT, 12, outline=8)
                canvas.rounded(box, theme.MINT, 10, outline=4)
                tick_badge(canvas, corner)
            elif canvas.focus.hover in (f"picture-{n}", f"choice-{n}") or canvas.focus.key == f"choice-{n}":
                canvas.rounded(box, RING, 10, outline=4)

    def _pick(self, choice: str) -> None:
        self.screen.context.scribbles.picks[self.seat] = choice
        self.screen.focus.key = "answer"
        self.screen.settle()

    def _answer(self) -> None:
        if chosen := self._chosen:
            self.screen.context.act(chosen)
        elif self.second_thought:
            self.screen.context.act(do.KeepAnswer())
        else:
            name = self.screen.names(self.seat)
            self.screen.refuse(tr("{name}, press one of the choices first, and then Answer.", name=name))


class _BotReply(Reply):
    """A computer player's try. It waits for the people, who may want to read the card or use The Magpie."""

    by_person = False
    own_height = 110

    def __init__(self, screen: CardScreen, seat: SeatId) -> None:
        super().__init__(screen, seat)
        self._waits = not isfinite(seconds := self._seconds_to_think())
        if not self._waits:
            screen.go_on_after(seconds, screen.context.let_bot_act)

    def _seconds_to_think(self) -> float:
        """Under the Lively rules the card stays for as long as sides are taken, so it need not wait here."""
        screen, view, puzzler = self.screen, self.screen.view, self.screen.puzzler
        if any(do.Claim(seat) in view.actions for seat in screen.context.people):
            return inf
        if puzzler.tries or (puzzler.sides and set(puzzler.sides.takers) & set(screen.context.people)):
            return THINKING
        # With the answer that follows, a second at any speed: a card dealt and turned faster would flash.
        least = max(2 * THINKING, screen.ui.pace - 1)
        if not screen.context.people_in_play:
            return least
        if not view.options.lively or self.seat != puzzler.owner:
            return inf
        words = len(" ".join((puzzler.question, *puzzler.choices)).split())
        return reading_time(screen.ui.settings, least + min(LONGEST_READ, 1 + words / WORDS_A_SECOND))

    def draw(self, canvas: Canvas, inside: Box, beside_hint: Box) -> Box:
        label = tr("Let {name} try", name=self.screen.names(self.seat)) if self._waits else tr("Thinking…")
        choices = self.screen.puzzler.choices
        if not self.screen.puzzler.pointed_at:
            draw_plain_choices(canvas, choices_box(canvas, inside, choices), choices)
        row = beside_hint if canvas.large_text else inside.strip(-ROW, ROW)
        button(canvas, row.columns(1, 0, 560)[0], go("let-try", label, self.screen.context.let_bot_act))
        return beside_hint


def reply_for(screen: CardScreen, seat: SeatId) -> Reply:
    puzzler = screen.puzzler
    if screen.context.table.bot_to_move is not None:
        return _BotReply(screen, seat)
    if puzzler.hands_on:
        return HandsOnReply(screen, seat)
    if puzzler.pointed_at:
        return PointedReply(screen, seat)
    if puzzler.choices:
        return _ChosenReply(screen, seat)
    if puzzler.aloud:
        return AloudReply(screen, seat)
    return _TypedReply(screen, seat) if puzzler.judge is None else SpokenReply(screen, seat, puzzler.judge)
