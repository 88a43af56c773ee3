"""Picking a card, and whom to ask about it."""

from collections.abc import Callable, Collection
from functools import partial

from game.engine.clues import SUSPECTS, WEAPONS, Card, room_cards
from game.engine.inquiry import Question
from game.engine.seats import SeatId, clockwise
from game.engine.sleuthing.actions import Ask
from game.ui.controls import Control
from game.ui.draw import theme
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.english import listed
from game.ui.screens.dialogs import Notice, Picker
from game.ui.screens.pick_guest import PickGuest
from game.ui.sleuthing.cards import card_key
from game.ui.sleuthing.leads import lead
from game.ui.sleuthing.sitting import SleuthingSitting
from game.ui.widgets.buttons import focus_ring
from game.ui.widgets.marks import cross, tick

GRID_DIALOG = (1880, 990)


def card_grid(
    canvas: Canvas,
    box: Box,
    sitting: SleuthingSitting,
    pick: Callable[[Card], object],
    crossed_off: Collection[Card] = (),
    chosen: Collection[Card] = (),
) -> None:
    """All 21 cards, a row for each colour. The focus starts in the first colour that is still in doubt."""
    kinds: tuple[tuple[Card, ...], ...] = (SUSPECTS, room_cards(sitting.inquiry.board), WEAPONS)
    settled = {type(card) for card in chosen}
    left = ([card for card in cards if card not in crossed_off] for cards in kinds)
    first = next((cards[0] for cards in left if len(cards) > 1 and type(cards[0]) not in settled), None)
    for row, cards in zip(box.rows(len(kinds), 16), kinds, strict=True):
        for cell, card in zip(row.columns(len(cards), 14, row.height), cards, strict=True):
            place = Box.around(cell.centre, cell.width)
            control = Control(
                f"card-{card_key(sitting.names, card)}", place, partial(pick, card), card == first
            )
            canvas.controls.append(control)
            if card in chosen or canvas.focus.hover == control.key:
                canvas.glow(place, theme.MINT if card in chosen else theme.GILT, 24)
            sitting.cards.draw(canvas, card, place, 0.4 if card in crossed_off and card not in chosen else 1)
            if card in crossed_off:
                cross(canvas, place.trimmed(bottom=60).inset(56, 26), theme.CREAM)
            if card in chosen:
                canvas.rounded(badge := Box.around((place.right - 16, place.y + 16), 52), theme.MINT, 26)
                tick(canvas, badge.inset(9), theme.INK)
            focus_ring(canvas, control)


def pick_whom(
    sitting: SleuthingSitting, asker: SeatId, card: Card, ask: Callable[[Question], object]
) -> None:
    """The focus starts on the best lead. With only one other player there is no choice to make."""
    view, names, app = sitting.inquiry, sitting.names, sitting.app
    seats = [seat for seat in range(len(view.seats)) if Ask(Question(seat, card)) in view.actions]
    if not seats:
        app.push(
            Notice(
                app, "Asked and answered", f"Everybody else has said Yes to {names.the_card(card)} already."
            )
        )
    elif len(view.seats) == 2:
        ask(Question(seats[0], card))
    else:
        text = f"“Have you seen {names.as_asked(card)}?”"
        if barred := [names(seat) for seat in clockwise(asker, len(view.seats)) if seat not in seats]:
            text += f"\n{listed(barred)} said Yes already, and cannot be asked again."
        leads = {seat: lead(view, asker, Question(seat, card)) for seat in seats}
        picker = PickGuest(
            app,
            "Whom will you ask?",
            text,
            names,
            seats,
            lambda seat: ask(Question(seat, card)),
            lambda seat: leads[seat].caption,
        )
        picker.focus.key = f"guest-{max(seats, key=lambda seat: leads[seat].rooms)}"
        app.push(picker)


class QuestionPicker(Picker):
    """On the public screen `crossed_off` is left empty, so that it shows nothing of what the asker knows."""

    def __init__(
        self,
        sitting: SleuthingSitting,
        asker: SeatId,
        ask: Callable[[Question], object],
        crossed_off: Collection[Card] = (),
    ) -> None:
        super().__init__(sitting.app, f"{sitting.names(asker)}, which card will you ask about?", *GRID_DIALOG)
        self._sitting, self._asker, self._ask, self._crossed_off = sitting, asker, ask, crossed_off

    def fill(self, canvas: Canvas, inside: Box) -> None:
        card_grid(canvas, inside, self._sitting, self._pick, self._crossed_off)

    def _pick(self, card: Card) -> None:
        self.back()
        pick_whom(self._sitting, self._asker, card, self._ask)
