"""The Puzzler's card turns: the answer, why, and every try."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.engine.attempts import Try
from game.engine.roaming.actions import Accept, Proceed, Tick
from game.engine.roaming.events import SidesShown
from game.engine.rules import Action
from game.engine.seats import Seat, SeatId
from game.engine.sides import Side
from game.engine.spells import Spell
from game.i18n.grammar import sentences
from game.i18n.messages import tr
from game.puzzlers.ear.cards import for_its_voice, spoken_back
from game.table.names import Names
from game.ui.audio import Cue
from game.ui.banter.bubble import BubbleSpace
from game.ui.banter.reactions import News
from game.ui.input.events import Input
from game.ui.input.own_controls import guest_keys, keys_struck
from game.ui.render.canvas import Canvas, Role
from game.ui.render.easing import settle, span
from game.ui.render.layout_cache import cached_layout
from game.ui.render.prefetcher import Prefetch
from game.ui.roaming.context import RoamingContext
from game.ui.roaming.puzzler import column, panels, rail
from game.ui.roaming.puzzler.card_back import LEAST_PHOTOGRAPH, draw_back, draw_large_back
from game.ui.roaming.puzzler.card_screen import CardScreen
from game.ui.roaming.puzzler.given_answer import answer_foot, draw_answer
from game.ui.roaming.puzzler.pointing import draw_pointed_back
from game.ui.roaming.puzzler.verdicts import (
    LARGE_ROW,
    OWN_ROW,
    Verdicts,
    draw_on_rail,
    draw_own_tries,
    draw_tries,
    leaves_head,
    tries_box,
)
from game.ui.roaming.puzzler.winnings import FLIGHT, LANDING, draw_no_room, draw_winnings
from game.ui.roaming.words import spell_picture
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets import card_face
from game.ui.widgets.buttons import Option, go
from game.ui.widgets.effects import sparks
from game.ui.widgets.ornaments import cameo, headed_panel
from game.ui.widgets.photograph import draw_photograph
from game.ui.widgets.prompt import prompt
from game.ui.widgets.spreading import as_spread

WINNER = panels.SOLVER.strip(0, 460)
UNDER_WINNER = Box(WINNER.x, WINNER.bottom + 14, WINNER.width, 392)
SHOWING_SIDES = 0.9
"""Seconds for which sides that have only just been shown have the table's eye, before the card turns."""
TURNING, SPARKLING = 0.4, 1.5
"""Seconds from then until the card has turned, and until the sparks have died."""


class RevealScreen(CardScreen):
    """`shown` are the sides, if nothing has come between their showing and this."""

    prompt_is_spoken = False

    def __init__(self, context: RoamingContext, shown: SidesShown | None = None) -> None:
        super().__init__(context)
        if shown and any(stance.side is not Side.OUT for stance in shown.stances):
            self.entrance = SHOWING_SIDES
            self.sound(Cue.SIDES)
        self.tip_after = self._still_at = self.entrance + SPARKLING
        ticks = [action for action in self.view.actions if isinstance(action, Tick)]
        self._unheard = bool(ticks) and all(one.right for one in ticks)
        """Whether answers were given aloud, and the table has yet to say anything of them."""
        self._judged_at = self.entrance + TURNING
        self._paid_at: dict[SeatId, float] = {}
        if not context.people_in_play:
            self.go_on_after(2 * SPARKLING, self.does(Proceed()))
        self.sound(Cue.FLIP, self.entrance)
        if not self._unheard:
            self._announce(self._judged_at, {})

    @property
    def moving(self) -> bool:
        return self.age < self._still_at or super().moving

    @property
    def judged(self) -> bool:
        return not self._unheard and self.age >= self._judged_at

    @property
    def solved_by(self) -> SeatId | None:
        return self._best.seat if self._best else None

    @property
    def told(self) -> Sequence[News]:
        return [self.puzzler] if self.judged else []

    @property
    def _best(self) -> Try | None:
        return None if self._unheard else self.puzzler.right_try

    @property
    def _winnings(self) -> dict[SeatId, int]:
        sides = None if self._unheard else self.puzzler.sides
        return {won.seat: won.change for won in sides.winnings} if sides else {}

    def _announce(self, at: float, paid: dict[SeatId, int]) -> None:
        """Sounds the verdict, and sends off the candles that differ from those already `paid`."""
        best, after = self._best, at - self.age
        self.sound(
            Cue.WRONG if not best else Cue.RIGHT if best.seat == self.puzzler.owner else Cue.STEAL, after
        )
        changes = {seat: change for seat, change in self._winnings.items() if change != paid.get(seat)}
        for cue in {Cue.KINDLE if change > 0 else Cue.SNUFF for change in changes.values()}:
            self.sound(cue, after + FLIGHT * LANDING)
        self._paid_at |= dict.fromkeys(changes, at)
        self._judged_at, self._still_at = at, at + max(FLIGHT, SPARKLING - TURNING)

    def _rule(self, ruling: Action | None) -> None:
        """With None, the table says that nobody who spoke was right."""
        paid, self._unheard = self._winnings, False
        if ruling:
            self.context.act(ruling)
        self._announce(self.age, paid)
        self.focus.key = None
        self.forget_click()

    def _nobody_was_right(self) -> None:
        """If a candle or a computer player's Steal hangs on that, it is shown before the card goes."""
        if self.puzzler.right_try or (self.puzzler.sides and self.puzzler.sides.winnings):
            self._rule(None)
            self.settle()
        else:
            self.context.act(Proceed())

    def hear(self, heard: Input) -> None:
        """A guest's own key ticks the answer that they gave aloud."""
        keys, tries = guest_keys(self.ui.bindings), self.puzzler.tries
        ticks = {keys[tries[one.place].seat].yes: one for one in self.view.actions if isinstance(one, Tick)}
        if self.ready and (struck := [key for key in keys_struck(heard) if key in ticks]):
            self._rule(ticks[struck[0]])
        else:
            super().hear(heard)

    def prefetch(self) -> Iterator[Prefetch]:
        yield partial(card_face.blank_card, title=self.puzzler.title)
        yield self._draw_turned
        yield self._draw_outcome

    @property
    def audience(self) -> Sequence[Seat]:
        """All who had a part in it."""
        puzzler, seats = self.puzzler, self.view.seats
        if puzzler.sides or self.view.one_side:
            return seats
        tried = {seat for made in puzzler.tries for seat in (made.seat, made.ally) if seat is not None}
        return [seats[seat] for seat in {puzzler.owner, *tried}]

    def to_spell(self) -> str:
        assert self.puzzler.back is not None
        return for_its_voice(self.puzzler, self.puzzler.back.answers[0])[0]

    def spoken(self) -> Sequence[str]:
        return [*spoken_back(self.puzzler), self._verdict(self._best)]

    def draw_table(self, canvas: Canvas) -> None:
        puzzler, best, turned = self.puzzler, self._best, (self.age - self.entrance) / TURNING
        panels.draw_backdrop(canvas, self.context, puzzler)
        if self.entering:
            inside = self.draw_card(canvas, puzzler.owner, puzzler.figure, answer_foot(canvas, puzzler))
            draw_answer(canvas, inside, puzzler, puzzler.tries[self._own_tries[-1]], self.names)
            # Any press cuts an entrance short, so this button has nothing left to do.
            options = [go("turn", tr("Turn the card"), self.settle), *self.skip_option]
            prompt(canvas, None, tr("The sides are taken. And the answer is…"), options)
            return
        if self.context.climax and not canvas.large_text:
            panels.draw_solver(canvas, self.context, self.view, puzzler.owner)
        if turned < 1:
            blank = card_face.blank_card(canvas, puzzler.title)
            canvas.turning(blank, blank, card_face.card_box(canvas).centre, turned)
        else:
            self._draw_turned(canvas)
            # The prompt line has the verdict.
            with canvas.read_as(Role.SILENT):
                self._draw_outcome(canvas)
        self._draw_tries(canvas)
        canvas.landmarks["refused"] = canvas.on_page(self._refused_box(canvas))
        if best:
            share = span(self.age - self._judged_at, 0, SPARKLING - TURNING)
            sparks(canvas, card_face.card_box(canvas).strip(0, 440).centre, 520, share, 22)
        self.draw_swap(canvas)
        if self._unheard:
            onward = Option("carry-on", tr("Nobody was right"), self._nobody_was_right, theme.OAK)
        else:
            onward = go("carry-on", tr("Carry on"), self.does(Proceed()))
        menu = Option("menu", tr("Menu"), self.back)
        options = [*self.context.presenter.table_options(), menu, onward, *self.skip_option]
        text = self.focus.tip(canvas.controls) or self._verdict(best)
        prompt(canvas, self.names.guest(best.seat) if best else None, text, options)

    def draw_guests(self, canvas: Canvas, trying: SeatId) -> None:
        """Until the card has turned, only the sides."""
        if rail.leaves_head(self.view) or not canvas.large_text:
            panels.draw_solver(canvas, self.context, self.view, trying)
        rail.draw_rail(canvas, self.view, self.names, tr("The Sides"))
        for place in rail.places(canvas, self.view):
            rail.draw_side(canvas, place, self.puzzler)

    def bubble_space(self, canvas: Canvas) -> BubbleSpace:
        """The magpie takes the room under the winner."""
        if self._has_magpie and not (canvas.large_text or self.context.climax):
            return BubbleSpace(columns=[as_spread(canvas, panels.STEALERS._replace(height=862))])
        return super().bubble_space(canvas)

    def draw_aside(self, canvas: Canvas, rows_above: int) -> None:
        """The host knows the verdict, and must not give it before the card does."""
        if self.context.climax or not self.entering:
            super().draw_aside(canvas, rows_above)

    @property
    def _verdicts(self) -> Verdicts:
        return Verdicts(self.view, self.names, self._rule, self._unheard)

    @property
    def _own_tries(self) -> tuple[int, ...]:
        return tuple(n for n, made in enumerate(self.puzzler.tries) if made.seat == self.puzzler.owner)

    def _own_box(self, canvas: Canvas) -> Box:
        """For the solver's tries, under the Lively rules."""
        if canvas.large_text:
            return card_face.LARGE_INSIDE.strip(-OWN_ROW, OWN_ROW)
        taken = panels.UNDER_SOLVER.y - UNDER_WINNER.y if self.context.climax else 240 * self._has_magpie
        return UNDER_WINNER.trimmed(top=taken)

    def _refused_box(self, canvas: Canvas) -> Box:
        """Where the tries are that the table may accept, for a tip to point at."""
        own = self.view.options.lively and any(Accept(n) in self.view.actions for n in self._own_tries)
        return self._own_box(canvas) if own else tries_box(canvas, self._verdicts)

    def _draw_tries(self, canvas: Canvas) -> None:
        if not self.view.options.lively:
            # The prompt line tells all that there is to know of one right answer.
            with canvas.read_as(Role.BACKGROUND if self.puzzler.tries == (self._best,) else Role.TEXT):
                draw_tries(canvas, self._verdicts)
            self.draw_aside(canvas, len(self.puzzler.tries))
            if canvas.large_text:
                self.draw_host(
                    canvas, column.BELOW_HEAD.trimmed(top=(LARGE_ROW + 8) * len(self.puzzler.tries))
                )
            return
        if not canvas.large_text or (self._foot and self.age >= self.entrance + TURNING):
            draw_own_tries(canvas, self._own_box(canvas), self._verdicts, self._own_tries)
        if canvas.large_text and self.context.climax and not self._rail_has_news:
            self.draw_host(canvas, column.BELOW_HEAD)
            return
        draw_on_rail(canvas, self._verdicts)
        self.draw_aside(canvas, len(places := rail.places(canvas, self.view)))
        if canvas.large_text:
            self.draw_host(canvas, rail.room_below(canvas, self.view))
        for place in places:
            share = span(self.age - self._paid_at.get(place.seat, 0), 0, FLIGHT)
            held, change = self.view.players[place.seat].candles, self._winnings.get(place.seat, 0)
            ruled = self._verdicts.may_rule_on(place.seat)
            # Each candle is told as it is paid, after this screen.
            with canvas.read_as(Role.SILENT):
                draw_winnings(canvas, place, held, change, share, ruled=ruled)
            if self.judged and not (change or ruled) and rail.due_to(self.puzzler, place.seat) > 0:
                draw_no_room(canvas, place)

    @property
    def _foot(self) -> float:
        """With large text, what the solver's own tries take of the card. A picture shows its own."""
        on_picture = self.puzzler.hands_on or self.puzzler.pointed_at
        return (OWN_ROW + 8) * (self.view.options.lively and not on_picture)

    def _draw_turned(self, canvas: Canvas) -> None:
        puzzler = self.puzzler
        if puzzler.pointed_at:
            draw_pointed_back(canvas, puzzler, self.names)
        else:
            self._draw_back(canvas)
        if puzzler.hands_on:
            # Whoever found another way must not think that they are being corrected.
            with canvas.read_as(Role.BACKGROUND):
                card_face.draw_footnote(
                    canvas, card_face.card_box(canvas), tr("This shows one way to do it.")
                )

    def _draw_back(self, canvas: Canvas) -> None:
        puzzler = self.puzzler
        if canvas.large_text:
            above = draw_large_back(canvas, puzzler, self._foot)
            if self.photograph and above.height > LEAST_PHOTOGRAPH:
                draw_photograph(canvas, above, self.photograph, self.enlarge)
            return
        above = draw_back(canvas, puzzler)
        if self.photograph:
            card_face.draw_question(
                canvas, above, puzzler.question, self.still_life, (), self.photograph, self.enlarge
            )

    @property
    def _has_magpie(self) -> bool:
        """A Child's two answers take its place."""
        return self._best is not None and self._best.seat != self.puzzler.owner and len(self._own_tries) < 2

    @property
    def _rail_has_news(self) -> bool:
        return bool(self.puzzler.sides) or len(self._own_tries) < len(self.puzzler.tries)

    def _shows_outcome(self, canvas: Canvas) -> bool:
        if not canvas.large_text:
            return not self.context.climax
        return leaves_head(self.view) or bool(self.context.climax and not self._rail_has_news)

    def _draw_outcome(self, canvas: Canvas) -> None:
        if not self._shows_outcome(canvas):
            return
        best, owner = self._best, self.puzzler.owner
        if best:
            heading = tr("Solved") if best.seat == owner else tr("Stolen")
            _draw_winner(canvas, best.seat, heading, theme.TEAL, self.names)
        elif self.view.options.lively or canvas.large_text:
            heading, colour = (tr("Right?"), theme.OAK) if self._unheard else (tr("Missed"), theme.WINE)
            _draw_winner(canvas, owner, heading, colour, self.names)
        if self._has_magpie and not canvas.large_text:
            flown = span(self.age - self._judged_at, 0, SPARKLING - TURNING)
            swoop = 0 if canvas.reduced_motion else 1 - settle(flown)
            magpie = UNDER_WINNER.strip(0, 230).moved(-420 * swoop, 200 * swoop**2)
            canvas.cover(spell_picture(Spell.STEAL_EARLY), magpie)
            canvas.frame(magpie)

    def _verdict(self, best: Try | None) -> str:
        names, owner = self.names, self.puzzler.owner
        if self._unheard:
            return tr("Tick everybody whose answer was right.")
        if best is None and any(made.right and not made.withdrawn for made in self.puzzler.tries):
            verdict = tr("{name} missed, but it was not Stolen.", name=names(owner))
        elif best is None:
            verdict = tr("Nobody solved it.")
        elif best.by_table:
            verdict = tr("The table solved it together!")
        elif best.seat != owner:
            verdict = tr("{name} stole it from {owner}!", name=names(best.seat), owner=names(owner))
        elif best.ally is None:
            verdict = tr("{name} solved it!", name=names(owner))
        else:
            verdict = tr("{name} and {ally} solved it!", name=names(owner), ally=names(best.ally))
        if any(isinstance(action, Accept) for action in self.view.actions):
            return sentences(verdict, tr("If a refused answer was fair, the table may accept it."))
        if best is None or best.seat != owner:
            return sentences(verdict, tr(self.wording.after_a_miss, name=names(owner)))
        return sentences(verdict, tr(self.wording.after_the_last)) if self.puzzler.last else verdict


@cached_layout
def _draw_winner(canvas: Canvas, seat: SeatId, heading: str, colour: theme.Colour, names: Names) -> None:
    if canvas.large_text:
        column.draw_head(canvas, heading, names, seat, colour)
        return
    inside = headed_panel(canvas, WINNER, heading, colour).inset(-16, 0)
    cameo(canvas, inside.trimmed(bottom=50), names.guest(seat))
    canvas.text(names(seat), inside.strip(-42, 48), theme.NAME.sized(40))
