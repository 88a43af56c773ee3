"""The Puzzler's card turns: the answer, why, and every try."""

from collections.abc import Iterator
from functools import partial

from game.engine.attempts import Try
from game.engine.roaming.actions import Accept, Proceed
from game.engine.roaming.view import PuzzlerView
from game.engine.spells import Spell
from game.ui.draw import theme
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.easing import settle, span
from game.ui.draw.scrapbook import remembered
from game.ui.foresight import Prospect
from game.ui.roaming import puzzler_card as card
from game.ui.roaming.card_screen import CardScreen
from game.ui.roaming.sitting import RoamingSitting
from game.ui.roaming.tries import WINNER, draw_tries, draw_winner
from game.ui.roaming.words import spell_picture
from game.ui.sound import Cue
from game.ui.widgets.buttons import Option, go
from game.ui.widgets.figure import draw_figure
from game.ui.widgets.herald import sparks
from game.ui.widgets.portraits import ink_flourish
from game.ui.widgets.prompt import prompt

TURNING = 0.4
SPARKLING = 1.5


class RevealScreen(CardScreen):
    tip_after = SPARKLING

    def __init__(self, sitting: RoamingSitting) -> None:
        super().__init__(sitting)
        best = self.puzzler.right_try
        if not sitting.people_in_play:
            self.go_on_after(2 * SPARKLING, self.does(Proceed()))
        self.sound(Cue.FLIP)
        self.sound(
            Cue.WRONG if not best else Cue.RIGHT if best.seat == self.puzzler.owner else Cue.STEAL, TURNING
        )

    @property
    def moving(self) -> bool:
        return self.age < SPARKLING or super().moving

    def foresee(self) -> Iterator[Prospect]:
        yield lambda canvas: _draw_back(canvas, self.puzzler)
        if best := self.puzzler.right_try:
            yield partial(self._draw_solver, best=best)

    def draw(self, canvas: Canvas) -> None:
        puzzler, best = self.puzzler, self.puzzler.right_try
        card.draw_backdrop(canvas, self.sitting, puzzler)
        if self.age < TURNING:
            blank = card.blank_card(canvas, puzzler.title)
            canvas.turning(blank, blank, card.CARD.centre, self.age / TURNING)
        else:
            _draw_back(canvas, puzzler)
            if best:
                self._draw_solver(canvas, best)
                sparks(
                    canvas,
                    (card.CARD.centre[0], card.CARD.y + 220),
                    520,
                    span(self.age, TURNING, SPARKLING),
                    22,
                )
        draw_tries(canvas, self.view, self.sitting)
        self.draw_swap(canvas)
        self.draw_aside(canvas, len(puzzler.tries))
        options = [Option("menu", "Menu", self.back), go("carry-on", "Carry on", self.does(Proceed()))]
        options += self.skip_option
        prompt(canvas, self.names.guest(best.seat) if best else None, self._verdict(best), options)

    def _draw_solver(self, canvas: Canvas, best: Try) -> None:
        box, stolen = WINNER, best.seat != self.puzzler.owner
        draw_winner(canvas, best.seat, "Stolen" if stolen else "Solved", self.names)
        if stolen:
            swoop = 0 if canvas.reduced_motion else 1 - settle(span(self.age, TURNING, SPARKLING))
            magpie = Box(box.x, box.bottom + 20, box.width, 230).moved(-420 * swoop, 200 * swoop**2)
            canvas.cover(spell_picture(Spell.STEAL_EARLY), magpie)
            canvas.frame(magpie)

    def _verdict(self, best: Try | None) -> str:
        names = self.names
        if best is None:
            verdict = "Nobody solved it."
        elif best.seat != self.puzzler.owner:
            verdict = f"{names(best.seat)} stole it from {names(self.puzzler.owner)}!"
        else:
            verdict = (
                f"{names(best.seat)}{'' if best.ally is None else ' and ' + names(best.ally)} solved it!"
            )
        if any(isinstance(action, Accept) for action in self.view.actions):
            return f"{verdict} If a refused answer was fair, the table may accept it."
        owner, sequel = self.puzzler.owner, self.wording.after_a_miss
        missed = best is None or best.seat != owner
        return f"{verdict} {names(owner)} {sequel}" if missed and sequel else verdict


@remembered
def _draw_back(canvas: Canvas, puzzler: PuzzlerView) -> None:
    assert puzzler.back is not None
    inside = card.draw_blank(canvas, card.CARD, "The Answer", puzzler.title)
    if figure := puzzler.back.figure or puzzler.figure:
        words = inside.trimmed(top=draw_figure(canvas, figure, inside).height + 18)
    else:
        card.draw_still_life(canvas, inside.strip(0, 200), puzzler.kind)
        asked = theme.CAPTION.sized(28).coloured(theme.FADED_INK)
        canvas.text(puzzler.question, inside.strip(212, 186), asked)
        words = inside.trimmed(top=404)
    answer = puzzler.back.answers[0]
    canvas.text(
        answer[:1].upper() + answer[1:], words.strip(0, 92), theme.NAME.sized(80).coloured(theme.TEAL)
    )
    ink_flourish(canvas, words.strip(94, 30))
    why = theme.BODY.sized(36).coloured(theme.INK)
    canvas.text(puzzler.back.explanation, words.trimmed(top=134), why, top=True)
