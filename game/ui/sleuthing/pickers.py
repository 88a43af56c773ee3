"""Picking a card and whom to ask about it, or the three cards of an accusation."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from game.engine.clues import (
    Card,
    RoomCard,
    SuspectCard,
    Theory,
    WeaponCard,
    room_cards,
    suspect_cards,
    weapon_cards,
)
from game.engine.inquiry import Answered, Question, mistakes, rooms_searched
from game.engine.notebook import Notebook
from game.engine.seats import SeatId, clockwise
from game.engine.sleuthing.actions import Accuse, Ask
from game.engine.sleuthing.view import InquiryView
from game.i18n.grammar import listed, paragraphs
from game.i18n.messages import msg, tr, tr_n
from game.ui.input.focus import Control
from game.ui.menus.dialogs import Confirmation, Notice, Picker
from game.ui.play.pick_guest import PickGuest
from game.ui.render.canvas import Canvas
from game.ui.sleuthing.cards import CARD_KINDS, card_key
from game.ui.sleuthing.context import SleuthingContext
from game.ui.sleuthing.words import stakes
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, focus_ring
from game.ui.widgets.ornaments import cross, tick

GRID_DIALOG = (1880, 990)


class Futility(NamedTuple):
    """Why no question could teach a player anything: a message, and the same one said to {name}."""

    plain: str
    addressed: str


_NOBODY_HAS_SEARCHED = Futility(
    msg("Nobody else has seen a card to ask about yet."),
    msg("{name}, nobody else has seen a card to ask about yet."),
)
_NOTHING_UNSEEN = Futility(
    msg("You have seen every card that the others have."),
    msg("{name}, you have seen every card that the others have."),
)


def why_not_ask(view: InquiryView, asker: SeatId) -> Futility | None:
    """None if some question could teach the asker something. A futile one is still allowed, as a bluff."""
    searched = {room for seat in clockwise(asker, len(view.seats)) for room in view.searched(seat)}
    if not searched:
        return _NOBODY_HAS_SEARCHED
    return _NOTHING_UNSEEN if searched <= set(view.searched(asker)) else None


class _Lead(NamedTuple):
    """`rooms` is how many the guest could answer for and the asker could not."""

    rooms: int
    caption: str


def _lead(view: InquiryView, asker: SeatId, question: Question) -> _Lead:
    searched = set(view.searched(question.asked))
    if not searched:
        # Translators: under the name of a guest who could be asked.
        return _Lead(0, tr("has searched no room yet"))
    unknown = searched - set(view.searched(asker))
    if not unknown:
        # Translators: under the name of a guest who could be asked.
        return _Lead(0, tr("searched only rooms that you have"))
    noes = [
        at for at, one in enumerate(view.record) if isinstance(one, Answered) and one.question == question
    ]
    if not noes:
        # Translators: under the name of a guest who could be asked.
        caption = tr_n(
            "searched {count} room that you have not",
            "searched {count} rooms that you have not",
            len(unknown),
        )
        return _Lead(len(unknown), caption)
    if since := unknown - set(rooms_searched(view.record[: noes[-1]], question.asked)):
        # Translators: under the name of a guest who could be asked.
        return _Lead(len(since), tr("said No, but has searched since"))
    # Translators: under the name of a guest who could be asked.
    return _Lead(0, tr("has said No to this already"))


class CardPicker(Picker):
    """All the cards, a row for each colour. With large text, each colour has a page."""

    def __init__(self, context: SleuthingContext, heading: str, crossed_off: Collection[Card]) -> None:
        super().__init__(context.ui, heading, *GRID_DIALOG)
        self._context, self._crossed_off = context, crossed_off
        self._chosen: dict[type[Card], Card] = {}
        board = context.inquiry.board
        self._kinds: tuple[tuple[Card, ...], ...] = (
            suspect_cards(board),
            room_cards(board),
            weapon_cards(board),
        )
        self._turn_to_the_doubt()

    @abstractmethod
    def pick(self, card: Card) -> None: ...

    @property
    def _first(self) -> Card | None:
        """The focus starts here, in the first colour that is still in doubt."""
        left = ([card for card in cards if card not in self._crossed_off] for cards in self._kinds)
        return next(
            (cards[0] for cards in left if len(cards) > 1 and type(cards[0]) not in self._chosen), None
        )

    def _turn_to_the_doubt(self) -> None:
        self.pages.item = next(
            (n for n, cards in enumerate(self._kinds) if self._first in cards), self.pages.item
        )

    def fill(self, canvas: Canvas, inside: Box) -> None:
        if canvas.large_text:
            self.pages.draw_tabs(
                canvas, inside.strip(0, 72), [self._label(type(cards[0])) for cards in self._kinds]
            )
            cards = self._kinds[self.pages.number]
            half = ceil(len(cards) / 2) if len(cards) > 5 else len(cards)
            rows, inside = [row for row in (cards[:half], cards[half:]) if row], inside.trimmed(top=88)
        else:
            rows = list(self.pages.shown(canvas, self._kinds, 1))
        for row, cards in zip(inside.rows(len(rows), 16), rows, strict=True):
            for cell, card in zip(row.columns(len(cards), 14, row.height), cards, strict=True):
                self._draw_card(canvas, Box.around(cell.centre, cell.width), card)

    def _label(self, kind: type[Card]) -> str:
        """A tab names the card that has been chosen under it."""
        return (
            self._context.names.card(self._chosen[kind])
            if kind in self._chosen
            else tr(CARD_KINDS[kind].plural)
        )

    def _draw_card(self, canvas: Canvas, place: Box, card: Card) -> None:
        chosen, crossed_off = card in self._chosen.values(), card in self._crossed_off
        control = Control(f"card-{card_key(card)}", place, partial(self.pick, card), card == self._first)
        canvas.controls.append(control)
        if chosen or canvas.focus.hover == control.key:
            canvas.glow(place, theme.MINT if chosen else theme.GILT, 24)
        self._context.cards.draw(
            canvas, card, place, canvas.grown(0.4, 0.62) if crossed_off and not chosen else 1
        )
        if crossed_off:
            cross(canvas, place.trimmed(bottom=60).inset(56, 26), theme.CREAM)
            canvas.say(tr("Crossed off"), place)
        if chosen:
            canvas.rounded(badge := Box.around((place.right - 16, place.y + 16), 52), theme.MINT, 26)
            tick(canvas, badge.inset(9), theme.INK)
            canvas.say(tr("Chosen"), place)
        focus_ring(canvas, control)


def pick_whom(
    context: SleuthingContext, asker: SeatId, card: Card, ask: Callable[[Question], object]
) -> None:
    """The focus starts on the best lead. With only one other player there is no choice to make."""
    view, names, ui = context.inquiry, context.names, context.ui
    seats = [seat for seat in range(len(view.seats)) if Ask(Question(seat, card)) in view.actions]
    if not seats:
        text = tr("Everybody else has said Yes to {card} already.", card=names.the_card(card))
        ui.screens.push(Notice(ui, tr("Asked and answered"), text))
    elif len(view.seats) == 2:
        ask(Question(seats[0], card))
    else:
        text = tr("“Have you seen {card}?”", card=names.as_asked(card))
        if barred := [names(seat) for seat in clockwise(asker, len(view.seats)) if seat not in seats]:
            why = tr_n(
                "{names} said Yes already, and cannot be asked again.",
                "{names} said Yes already, and cannot be asked again.",
                len(barred),
                names=listed(barred),
            )
            text = paragraphs(text, why)

        def lead(seat: SeatId) -> _Lead:
            return _lead(view, asker, Question(seat, card))

        picker = PickGuest(
            ui,
            tr("Whom will you ask?"),
            text,
            names,
            seats,
            lambda seat: ask(Question(seat, card)),
            lambda seat: lead(seat).caption,
        )
        picker.focus.key = f"guest-{max(seats, key=lambda seat: lead(seat).rooms)}"
        ui.screens.push(picker)


class QuestionPicker(CardPicker):
    """On a public screen, `crossed_off` may hold only what the whole table has heard."""

    def __init__(
        self,
        context: SleuthingContext,
        asker: SeatId,
        ask: Callable[[Question], object],
        crossed_off: Collection[Card] = (),
    ) -> None:
        heading = tr("{name}, which card will you ask about?", name=context.names(asker))
        super().__init__(context, heading, crossed_off)
        self._asker, self._ask = asker, ask

    def pick(self, card: Card) -> None:
        self.back()
        pick_whom(self._context, self._asker, card, self._ask)


class AccusationPicker(CardPicker):
    """A colour's last card in the notebook starts chosen. On a public screen there is no notebook."""

    def __init__(
        self, context: SleuthingContext, notebook: Notebook | None, chosen: Iterable[Card] = ()
    ) -> None:
        crossed_off = [line.card for line in notebook.lines if line.crossed_off] if notebook else []
        super().__init__(context, tr("Accuse: pick a Suspect, a Room and a Weapon"), crossed_off)
        self._chosen = (notebook.settled if notebook else {}) | {type(card): card for card in chosen}
        self._turn_to_the_doubt()

    def options(self) -> Sequence[Option]:
        theory = self._theory()
        accuse = (
            [Option("accuse", tr("Accuse"), partial(self._confirm, theory), theme.WINE, default=True)]
            if theory
            else []
        )
        return [*super().options(), *accuse]

    def pick(self, card: Card) -> None:
        self._chosen[type(card)] = card
        if self.pages.count > 1:
            self._turn_to_the_doubt()
            self.settle()

    def confirm_if_chosen(self) -> None:
        """With all three chosen already, the picker is only for a player who goes back to change one."""
        if theory := self._theory():
            self._confirm(theory)

    def _theory(self) -> Theory | None:
        match [self._chosen.get(kind) for kind in (SuspectCard, RoomCard, WeaponCard)]:
            case [SuspectCard() as suspect, RoomCard() as room, WeaponCard() as weapon]:
                return Theory(suspect, room, weapon)
        return None

    def _confirm(self, theory: Theory) -> None:
        names, view = self._context.names, self._context.inquiry
        doubtful = [names.the_card(card) for card in theory.cards if card in self._crossed_off]
        lines = [tr("{suspect}, in {room}, with {weapon}.", **names.theory_fields(theory))]
        if doubtful:
            lines.append(tr("Your notebook has crossed off {cards}!", cards=listed(doubtful)))
        if (accuser := mistakes(view.record).get(theory)) is not None:
            lines.append(tr("{name} named these three already, and was wrong!", name=names(accuser)))
        text = "\n".join([*lines, tr(stakes(view, view.turns[-1].seat).warning)])
        heading = tr("Are you quite sure?") if len(lines) > 1 else tr("Accuse?")
        self.ui.screens.push(
            Confirmation(self.ui, heading, text, tr("Accuse"), lambda: self._context.act(Accuse(theory)))
        )
