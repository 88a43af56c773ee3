"""The Puzzler's card turns: the answer, why, and every try."""

from collections.abc import Iterator
from functools import partial

from game.engine.attempts import Try
from game.engine.roaming.actions import Accept, Proceed
from game.engine.roaming.view import PuzzlerView, RoamingView
from game.engine.seats import SeatId
from game.engine.spells import Spell
from game.i18n.grammar import capitalised, sentences
from game.i18n.messages import tr
from game.table.names import Names
from game.ui.audio import Cue
from game.ui.input.focus import Control
from game.ui.render.canvas import Canvas
from game.ui.render.easing import settle, span
from game.ui.render.layout_cache import cached_layout
from game.ui.render.measuring import height_of
from game.ui.render.prefetcher import Prefetch
from game.ui.roaming import puzzler_card as card
from game.ui.roaming.card_screen import CardScreen
from game.ui.roaming.context import RoamingContext
from game.ui.roaming.words import spell_picture, what_was_tried
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets import card_face
from game.ui.widgets.buttons import Option, button, go, pressable
from game.ui.widgets.choices import choices_height, draw_plain_choices
from game.ui.widgets.effects import sparks
from game.ui.widgets.figure import draw_figure
from game.ui.widgets.ornaments import cameo, cross, emblem, headed_panel, ink_flourish, tick
from game.ui.widgets.prompt import prompt

WINNER = card.SOLVER.strip(0, 460)
TURNING, SPARKLING = 0.4, 1.5
"""Seconds until the card has turned, and until the sparks have died."""


class RevealScreen(CardScreen):
    tip_after = SPARKLING

    def __init__(self, context: RoamingContext) -> None:
        super().__init__(context)
        best = self.puzzler.right_try
        if not context.people_in_play:
            self.go_on_after(2 * SPARKLING, self.does(Proceed()))
        self.sound(Cue.FLIP)
        self.sound(
            Cue.WRONG if not best else Cue.RIGHT if best.seat == self.puzzler.owner else Cue.STEAL, TURNING
        )

    @property
    def moving(self) -> bool:
        return self.age < SPARKLING or super().moving

    def prefetch(self) -> Iterator[Prefetch]:
        yield self._draw_turned
        if best := self.puzzler.right_try:
            yield partial(self._draw_solver, best=best)

    def draw_table(self, canvas: Canvas) -> None:
        puzzler, best = self.puzzler, self.puzzler.right_try
        card.draw_backdrop(canvas, self.context, puzzler)
        if self.age < TURNING:
            blank = card_face.blank_card(canvas, puzzler.title)
            canvas.turning(blank, blank, card_face.CARD.centre, self.age / TURNING)
        else:
            self._draw_turned(canvas)
            if best:
                self._draw_solver(canvas, best)
                sparks(
                    canvas,
                    (card_face.CARD.centre[0], card_face.CARD.y + 220),
                    520,
                    span(self.age, TURNING, SPARKLING),
                    22,
                )
        _draw_tries(canvas, self.view, self.context)
        self.draw_swap(canvas)
        self.draw_aside(canvas, len(puzzler.tries))
        options = [
            Option("menu", tr("Menu"), self.back),
            go("carry-on", tr("Carry on"), self.does(Proceed())),
        ]
        options += self.skip_option
        prompt(canvas, self.names.guest(best.seat) if best else None, self._verdict(best), options)

    def _draw_turned(self, canvas: Canvas) -> None:
        puzzler = self.puzzler
        above = _draw_back(canvas, puzzler)
        if self.photograph:
            card_face.draw_question(
                canvas, above, puzzler.question, puzzler.kind, (), self.photograph, self.enlarge
            )

    def _draw_solver(self, canvas: Canvas, best: Try) -> None:
        box, stolen = WINNER, best.seat != self.puzzler.owner
        _draw_winner(canvas, best.seat, tr("Stolen") if stolen else tr("Solved"), self.names)
        if stolen:
            swoop = 0 if canvas.reduced_motion else 1 - settle(span(self.age, TURNING, SPARKLING))
            magpie = Box(box.x, box.bottom + 20, box.width, 230).moved(-420 * swoop, 200 * swoop**2)
            canvas.cover(spell_picture(Spell.STEAL_EARLY), magpie)
            canvas.frame(magpie)

    def _verdict(self, best: Try | None) -> str:
        names, owner = self.names, self.puzzler.owner
        if best is None:
            verdict = tr("Nobody solved it.")
        elif best.seat != owner:
            verdict = tr("{name} stole it from {owner}!", name=names(best.seat), owner=names(owner))
        elif best.ally is None:
            verdict = tr("{name} solved it!", name=names(owner))
        else:
            verdict = tr("{name} and {ally} solved it!", name=names(owner), ally=names(best.ally))
        if any(isinstance(action, Accept) for action in self.view.actions):
            return sentences(verdict, tr("If a refused answer was fair, the table may accept it."))
        missed = best is None or best.seat != owner
        return sentences(verdict, tr(self.wording.after_a_miss, name=names(owner))) if missed else verdict


@cached_layout
def _draw_back(canvas: Canvas, puzzler: PuzzlerView) -> Box:
    """Gives the room above the answer, which is left empty for a photograph if there is one."""
    back = puzzler.back
    assert back is not None
    inside = card_face.draw_blank(canvas, card_face.CARD, tr("The Answer"), puzzler.title)
    right = [choice for choice in puzzler.choices if choice in back.answers]
    answer_height = choices_height(canvas, puzzler.choices, inside.width) + 8 if len(right) > 1 else 92
    why = theme.BODY.sized(36).coloured(theme.INK)
    if figure := back.figure or puzzler.figure:
        top = draw_figure(canvas, figure, inside).height + 18
    elif puzzler.photograph or len(right) > 1:
        explained = min(100, height_of(canvas, back.explanation, why, inside.width)) * bool(back.explanation)
        top = inside.height - answer_height - 42 - explained
    else:
        top = 404
    above, words = inside.strip(0, top - 18), inside.trimmed(top=top)
    if not (figure or puzzler.photograph):
        asked = inside.strip(0, top - 6)
        if asked.height > 340:
            card_face.draw_still_life(canvas, inside.strip(0, 200), puzzler.kind)
            asked = asked.trimmed(top=212)
        canvas.text(puzzler.question, asked, theme.CAPTION.sized(28).coloured(theme.FADED_INK))
    if len(right) > 1:
        draw_plain_choices(canvas, words.strip(0, answer_height - 8), puzzler.choices, right)
    else:
        answer = capitalised(back.answers[0])
        canvas.text(answer, words.strip(0, answer_height), theme.NAME.sized(80).coloured(theme.TEAL))
    ink_flourish(canvas, words.strip(answer_height + 2, 30))
    canvas.text(back.explanation, words.trimmed(top=answer_height + 42), why, top=True)
    return above


@cached_layout
def _draw_winner(canvas: Canvas, seat: SeatId, heading: str, names: Names) -> None:
    inside = headed_panel(canvas, WINNER, heading, theme.TEAL).inset(-16, 0)
    cameo(canvas, inside.trimmed(bottom=50), names.guest(seat))
    canvas.text(names(seat), inside.strip(-42, 48), theme.NAME.sized(40))


@cached_layout
def _draw_tries(canvas: Canvas, view: RoamingView, context: RoamingContext) -> None:
    tries = view.puzzler.tries if view.puzzler else ()
    long = [len(made.text) > card.SHORT_TRY for made in tries]
    heights = [184 if is_long else 104 if any(long) else 150 for is_long in long]
    box = Box(card.STEALERS.x, 34, card.STEALERS.width, min(940, 84 + sum(heights)))
    canvas.shadow(box)
    canvas.panel(box, theme.PLUM, lit=True)
    canvas.text(tr("The Tries"), box.strip(20, 44, 20), theme.HEADING)
    rows = box.trimmed(16, 68, 16, 10)
    for place, height in enumerate(heights):
        share = rows.height / sum(heights)
        row = rows.strip(share * sum(heights[:place]), share * height - 6)
        accept = Option(f"accept-{place}", tr("Accept"), partial(context.act, Accept(place)))
        _draw_try(canvas, row, tries[place], context.names, accept if Accept(place) in view.actions else None)


def _draw_try(canvas: Canvas, row: Box, made: Try, names: Names, accept: Option | None) -> None:
    canvas.rounded(row, theme.PARCHMENT, 10)
    if accept and len(made.text) > card.SHORT_TRY:
        # The words need the whole width, so the button takes the cross's place, and casts no shadow on them.
        heading = row.strip(0, 54, 6)
        canvas.text(
            names(made.seat),
            heading.trimmed(left=4, right=120),
            theme.NAME.sized(24).coloured(theme.INK).left,
        )
        pressable(canvas, control := Control(accept.key, heading.column(-116, 116).inset(0, 4), accept.press))
        canvas.text(accept.label, control.box.inset(16, 6), theme.NAME)
        canvas.text(what_was_tried(made), row.trimmed(10, 54, 6, 0), theme.HAND.left)
        return
    heading, style = row.strip(4, 38, 8), theme.NAME.sized(26).coloured(theme.INK).left
    canvas.picture(emblem(names.guest(made.seat)), heading.column(0, 34))
    canvas.text(names(made.seat), heading.trimmed(left=42, right=36), style)
    (tick if made.right else cross)(canvas, Box.around(heading.column(-30, 30).centre, 30))
    said = row.trimmed(12, 42, 8, 6)
    if accept:
        button(canvas, said.column(-116, 116).strip(-58, 54), accept)
        said = said.trimmed(right=122)
    canvas.text(what_was_tried(made), said, theme.HAND.left)
