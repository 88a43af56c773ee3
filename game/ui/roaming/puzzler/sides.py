"""Taking sides: one moment in which every guest agrees or challenges, in secret and with one press."""

from collections.abc import Sequence
from functools import partial

from game.engine.roaming import actions as do
from game.engine.roaming.view import SidesView
from game.engine.seats import SeatId
from game.engine.sides import Side
from game.i18n.grammar import sentences
from game.i18n.messages import tr, tr_in
from game.ui.audio import Cue
from game.ui.input import pads
from game.ui.input.events import Clicked, Command, Device, Input, RightClicked
from game.ui.input.focus import Control, control_at
from game.ui.input.own_controls import KeyPair, guest_keys, keys_struck
from game.ui.render.canvas import Canvas, Role
from game.ui.render.easing import settle, span
from game.ui.roaming.context import RoamingContext
from game.ui.roaming.puzzler import panels, rail
from game.ui.roaming.puzzler.card_screen import DEALING, CardScreen
from game.ui.roaming.puzzler.given_answer import answer_foot, draw_answer, draw_bubble
from game.ui.roaming.words import what_was_tried
from game.ui.system.geometry import Box, Point
from game.ui.text import theme
from game.ui.widgets.buttons import cap_width, focus_ring, go, key_cap, pressable
from game.ui.widgets.ornaments import cross, tick
from game.ui.widgets.prompt import prompt

RUN_ON = 0.5
"""Seconds in which a key is taken to be left over from the screen that has just gone."""
STRAY_ENTER = 1.5
"""Seconds in which an Enter that would leave everybody out is taken to be meant for the answer."""
BEAT, LONE_BEAT = 1.2, 0.4
"""Seconds from the last guest's side until all are shown. It leaves time for a second thought."""
SECRET_SIDES = (Side.AGREE, Side.CHALLENGE)


class SidesScreen(CardScreen):
    """It knows who is in, but never which way: nothing that it draws or plays could tell."""

    for_everybody = True
    tip_after = DEALING

    def __init__(self, context: RoamingContext) -> None:
        super().__init__(context)
        self.deaf_until = RUN_ON
        self._answer = next(iter(self.puzzler.own_tries), None)
        self._people = [seat for seat in self.sides.takers if seat in context.people]
        self._news = ""
        self._last_side_at = 0.0
        self.sound(Cue.ANSWER if self._answer else Cue.DEAL)

    @property
    def sides(self) -> SidesView:
        assert self.puzzler.sides is not None
        return self.puzzler.sides

    @property
    def moving(self) -> bool:
        return self.age < DEALING or self.runs_on or super().moving

    @property
    def runs_on(self) -> bool:
        return not (self._undecided or self.ui.settings.wait_to_read)

    @property
    def _undecided(self) -> list[SeatId]:
        return [seat for seat in self._people if not self.context.table.has_sided(seat)]

    def settle(self) -> None:
        """Whoever comes back from a dialog is given the whole beat."""
        super().settle()
        self._last_side_at = self.age

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        beat = BEAT if len(self._people) > 1 else LONE_BEAT
        if self.ui.screens.top is self and self.runs_on and self.age >= self._last_side_at + beat:
            self.context.act(do.Proceed())
            self.guard_next_screen(RUN_ON)

    def hear(self, heard: Input) -> None:
        if isinstance(heard, Clicked | RightClicked) and (seat := self._portrait_at(heard.at)) is not None:
            self._take(seat, SECRET_SIDES[isinstance(heard, RightClicked)])
        elif heard in (pads.X, pads.Y) and (seat := self._pads_seat) is not None:
            self._take(seat, SECRET_SIDES[heard == pads.Y])
        elif heard is Command.CONFIRM and self.ui.device is Device.PAD and self._focused is not None:
            self._claim(self._focused)
        elif keyed := self._keyed(heard):
            self._take(*keyed)
        elif not (heard is Command.CONFIRM and self._enter_is_stray):
            super().hear(heard)

    @property
    def _enter_is_stray(self) -> bool:
        nobody_in = self._undecided == self._people
        return nobody_in and self.age < STRAY_ENTER and self.focus.key in (None, "show-sides")

    def _keyed(self, heard: Input) -> tuple[SeatId, Side] | None:
        pairs = guest_keys(self.ui.bindings)
        meanings = {
            key: (seat, side)
            for seat in self.context.people
            for key, side in zip(pairs[seat], SECRET_SIDES, strict=True)
        }
        return next((meanings[key] for key in keys_struck(heard) if key in meanings), None)

    def _portrait_at(self, point: Point) -> SeatId | None:
        control = control_at(self.controls, point)
        return self._whose(control.key if control else None)

    def _whose(self, key: str | None) -> SeatId | None:
        return next((seat for seat in self._people if key == f"side-{seat}"), None)

    @property
    def _focused(self) -> SeatId | None:
        return self._whose(self.focus.key)

    @property
    def _claimed(self) -> SeatId | None:
        """The seat of the gamepad in use, if it has one at this table."""
        guest = self.ui.pad_claims.guest if self.ui.device is Device.PAD else None
        return next((seat for seat in self.context.people if self.names.guest(seat) is guest), None)

    @property
    def _next_up(self) -> SeatId | None:
        """Whom a gamepad with no seat acts for. It can be handed round, with one press for each guest."""
        padless = [seat for seat in self._people if not self.ui.pad_claims.has_pad(self.names.guest(seat))]
        waiting = [seat for seat in padless if seat in self._undecided]
        return self._focused if self._focused is not None else next(iter(waiting or padless[-1:]), None)

    @property
    def _pads_seat(self) -> SeatId | None:
        return self._next_up if self._claimed is None else self._claimed

    def _take(self, seat: SeatId, side: Side) -> None:
        if not self.ready:
            return
        self.refusal = self._news = ""
        if seat not in self._people:
            self.refuse(tr("{name} has no side to take on this one.", name=self.names(seat)))
            return
        # With nothing to agree with, either key offers an answer.
        side = Side.CHALLENGE if self.sides.free and side is Side.AGREE else side
        if do.TakeSide(seat, side) not in self.view.actions:
            name = self.names(seat)
            if self._can_try(seat):
                self.refuse(tr("{name}, a challenge stakes a candle, and you have none.", name=name))
            else:
                self.refuse(tr("This one has to be read, so {name} may only agree.", name=name))
            return
        self.context.act(do.TakeSide(seat, side))
        self.ui.sound(Cue.SEAL)
        self._last_side_at = self.age
        if seat == self._focused and side is not Side.OUT:
            self.focus.key = next((f"side-{other}" for other in self._undecided), None)

    def _can_try(self, seat: SeatId) -> bool:
        return self.view.seats[seat].can_try(self.puzzler.level)

    def _step(self, seat: SeatId, by: int) -> None:
        self._take(seat if self._claimed is None else self._claimed, SECRET_SIDES[by > 0])

    def _take_openly(self, seat: SeatId, side: Side, away: Point) -> None:
        """A pointer that was left on the button would go on telling."""
        self._take(seat, side)
        if len(self._people) > 1:
            self.ui.parking.move_to(away)
            self.focus.hover = None

    def _claim(self, seat: SeatId) -> None:
        if self.ready:
            claims, name = self.ui.pad_claims, self.names(seat)
            claims.toggle(self.names.guest(seat))
            self.ui.sound(Cue.PRESS)
            self.refusal, self.focus.key = "", None
            self._news = (
                tr("This gamepad now takes sides for {name}.", name=name)
                if claims.guest
                else tr("This gamepad no longer belongs to {name}.", name=name)
            )

    def reword(self) -> None:
        super().reword()
        self._news = ""

    def spoken(self) -> Sequence[str]:
        """Nothing here changes as sides are taken."""
        owner = self.names(self.puzzler.owner)
        given = (
            tr("{name}: {answer}", name=owner, answer=what_was_tried(self._answer)) if self._answer else ""
        )
        return [*super().spoken(), given]

    def draw_table(self, canvas: Canvas) -> None:
        puzzler = self.puzzler
        panels.draw_backdrop(canvas, self.context, puzzler)
        with canvas.sliding(1 if self._answer else settle(span(self.age, 0, DEALING)), down=500):
            foot = answer_foot(canvas, puzzler)
            inside = self.draw_card(canvas, puzzler.owner, puzzler.figure, foot)
            if self._answer:
                draw_answer(canvas, inside, puzzler, self._answer, self.names)
            else:
                boast = tr("Do you think I can do it?")
                draw_bubble(canvas, inside.strip(-foot, foot, 20), self.names, puzzler.owner, boast)
        self.draw_swap(canvas)
        onward = tr("Carry on") if self.sides.free else tr("Show the sides")
        options = [*self.table_options(), go("show-sides", onward, self.does(do.Proceed()))]
        alone = self.names.guest(self._people[0]) if len(self._people) == 1 else None
        prompt(canvas, alone, self.refusal or self._how_to() or self._instruction(), options)
        if self._undecided and not self.sides.free:
            canvas.say(tr("Anybody who has taken no side stays out"), canvas.controls[-1].box)

    def draw_guests(self, canvas: Canvas, trying: SeatId) -> None:
        if rail.leaves_head(self.view) or not canvas.large_text:
            panels.draw_solver(canvas, self.context, self.view, trying)
        with canvas.read_as(Role.BACKGROUND):
            _draw_stakes(canvas, self._stakes())
        heading = tr("Who Will Answer?") if self.sides.free else tr("Agree or Challenge?")
        with canvas.read_as(Role.BACKGROUND):
            rail.draw_rail(canvas, self.view, self.names, heading)
        for place in rail.places(canvas, self.view):
            if place.seat in self._people:
                self._draw_person(canvas, place)
            elif place.seat in self.sides.takers:
                with canvas.read_as(Role.BACKGROUND):
                    _draw_seal(canvas, place.corner)
                    rail.draw_note(canvas, place, tr_in("a side", "has decided"))
            else:
                with canvas.read_as(Role.BACKGROUND):
                    rail.draw_note(canvas, place, rail.why_no_side(self.puzzler, place.seat))

    def _draw_person(self, canvas: Canvas, place: rail.RailPlace) -> None:
        seat = place.seat
        agree, step = partial(self._take, seat, Side.AGREE), partial(self._step, seat)
        canvas.controls.append(portrait := Control(f"side-{seat}", place.portrait, agree, step=step))
        portrait.name = tr("The side that {name} takes", name=self.names(seat))
        focus_ring(canvas, portrait)
        if seat not in self._undecided:
            undo = Control(f"stay-out-{seat}", place.corner, partial(self._take, seat, Side.OUT))
            undo.name = tr("{name} has decided. Press to stay out instead.", name=self.names(seat))
            canvas.controls.append(undo)
            _draw_seal(canvas, place.corner)
            focus_ring(canvas, undo)
        has_pad = self.ui.pad_claims.has_pad(self.names.guest(seat))
        pad = has_pad or (canvas.focus.caps.pad and self._claimed is None and seat == self._next_up)
        layout = canvas.focus.caps.layout
        keys = KeyPair(*map(layout.button_for, "XY")) if pad else guest_keys(self.ui.bindings)[seat]
        row = Box.around(place.foot.centre, place.foot.width, min(place.foot.height, 76))
        yes, no, style = tr_in("a side", "Agree"), tr("Challenge"), theme.NAME.sized(28)
        share = max(138, (row.width - 6 + canvas.width_of(yes, style) - canvas.width_of(no, style)) / 2)
        agree_box, challenge_box = row.column(0, share), row.trimmed(left=share + 6)
        signs = self.view.seats[seat].little_one
        if place.large:
            stacked = place.foot.height > 120
            agree_box, challenge_box = place.foot.rows(2, 8) if stacked else row.inset(0, 4).columns(2, 8)
            signs |= not stacked
        away = canvas.share_of_window(place.name.centre)

        def draw_choice(key: str, box: Box, side: Side, label: str, cap: str) -> None:
            press = partial(self._take_openly, seat, side, away)
            pressable(
                canvas, Control(f"{key}-{seat}", box, press, pointer_only=True), rail.SIDE_COLOURS[side]
            )
            key_cap(canvas, box.column(8, cap_width(canvas, cap)), cap, pad=pad)
            words = box.trimmed(cap_width(canvas, cap) + 14, 6, 6, 6)
            canvas.say(tr("{name}: {side}, key {key}", name=self.names(seat), side=label, key=cap), box)
            if signs and not self.sides.free:
                (tick if side is Side.AGREE else cross)(canvas, Box.around(words.centre, 44), theme.CREAM)
            else:
                with canvas.read_as(Role.SILENT):
                    canvas.text(label, words.inset(0, canvas.grown(0, 4)), style)

        if self.sides.free:
            draw_choice("challenge", row, Side.CHALLENGE, tr("I will answer"), keys.no)
            return
        draw_choice("agree", agree_box, Side.AGREE, yes, keys.yes)
        if do.TakeSide(seat, Side.CHALLENGE) in self.view.actions:
            draw_choice("challenge", challenge_box, Side.CHALLENGE, no, keys.no)
        elif self._can_try(seat):
            why = tr("no candle") if place.large else tr("no candle to challenge with")
            canvas.text(why, challenge_box, theme.CAPTION.sized(24))

    def _stakes(self) -> list[tuple[str, str]]:
        if self.sides.free:
            return [(tr("Nothing to lose"), tr("A right answer Steals it, or wins a candle."))]
        return [
            (tr_in("a side", "Agree"), tr("Win a candle if it is right. Lose one if not.")),
            (tr("Challenge"), tr("Stake a candle. Be right to Steal, or win one.")),
        ]

    def _how_to(self) -> str:
        """For the portrait or the seal that is pointed at, or has the focus."""
        caps, pointed = self.focus.caps, self.focus.hover or self.focus.key or ""
        if pointed.startswith("stay-out-"):
            return tr("Press the seal to take your side back, and stay out.")
        if (seat := self._whose(pointed)) is None:
            return ""
        name = self.names(seat)
        if self.focus.hover:
            secret = tr(
                "{name}: click to agree or right-click to challenge, and nobody sees which.", name=name
            )
            return tr("{name}: click to answer.", name=name) if self.sides.free else secret
        how = tr("{name}: Left agrees, and Right challenges.", name=name)
        how = tr("{name}: press Right to answer.", name=name) if self.sides.free else how
        if not caps.pad:
            return how
        if self._claimed == seat:
            return sentences(how, tr("{button} gives up this seat.", button=caps.of("confirm")))
        return sentences(how, tr("{button} claims this seat for your gamepad.", button=caps.of("confirm")))

    def _instruction(self) -> str:
        owner, alone = self.names(self.puzzler.owner), len(self._people) == 1
        if not self._undecided:
            return sentences(self._news, tr("Everybody is in."))
        if self.sides.free:
            asked = tr("{name} gave no answer. Anybody may try, at no risk.", name=owner)
        elif self._answer is None:
            asked = tr("Will {name} manage it? Agree, challenge or stay out.", name=owner)
        elif alone:
            asked = tr("Was {name} right? Agree, challenge or stay out.", name=owner)
        elif self.focus.caps.pad and self._claimed is None:
            asked = tr("Was {name} right? To keep a gamepad for yourself, press your portrait.", name=owner)
        else:
            asked = tr("Was {name} right? Everybody: press your own key, in secret.", name=owner)
        return self._news or asked


def _draw_seal(canvas: Canvas, box: Box) -> None:
    canvas.rounded(box, theme.GILT, box.height / 2)
    # Translators: on the portrait of a guest who has taken a side. There is room for about six letters.
    canvas.text(tr_in("a side", "In"), box.inset(10, 2), theme.NAME.sized(34).coloured(theme.INK))


def _draw_stakes(canvas: Canvas, stakes: list[tuple[str, str]]) -> None:
    """Large text leaves no room for them."""
    box = panels.UNDER_SOLVER._replace(height=28 + 124 * len(stakes))
    if canvas.large_text:
        for heading, text in stakes:
            canvas.say(heading, box)
            canvas.say(text, box)
        return
    canvas.shadow(box)
    canvas.panel(box, theme.PLUM, lit=True)
    for row, (heading, text) in zip(box.inset(20, 14).rows(len(stakes), 4), stakes, strict=True):
        canvas.text(heading, row.strip(0, 44), theme.HEADING)
        canvas.text(text, row.trimmed(top=44), theme.BODY.sized(26))
