"""What the whole table may do about a Puzzler: swap it, choose its Reader, or void it for a blurt."""

from functools import partial

from game.engine.interventions import ChooseReader, SwapPuzzler
from game.engine.roaming import actions as do
from game.engine.seats import SeatId
from game.i18n.grammar import sentences
from game.i18n.messages import tr
from game.ui.menus.dialogs import Confirmation
from game.ui.play.pick_guest import PickGuest
from game.ui.render.canvas import Canvas
from game.ui.roaming.context import RoamingContext
from game.ui.roaming.puzzler import panels
from game.ui.roaming.puzzler.reader import ReaderPicker
from game.ui.widgets import card_face
from game.ui.widgets.buttons import Option, button


def draw_swap(canvas: Canvas, context: RoamingContext, solved_by: SeatId | None) -> None:
    """The choice of Reader shares its place."""
    if not context.may_swap:
        return
    has_reader = context.view.options.reader and len(context.people) > 1
    if canvas.large_text:
        corners = card_face.LARGE_CARD.strip(0, 60, 12).moved(0, -12)
        label, place, beside = tr("Swap"), corners.column(0, 180), corners.column(-240, 240)
    elif has_reader:
        label, place, beside = tr("Swap"), panels.SWAP.column(0, 140), panels.SWAP.trimmed(left=150)
    else:
        # Nobody wants another in place of one that is solved, unless they object to it.
        label = tr("Swap this Puzzler") if solved_by is None else tr("Known, or unfair?")
        place = beside = panels.SWAP
    button(canvas, place, Option("swap", label, partial(_ask_to_swap, context, solved_by)))
    if has_reader:
        button(canvas, beside, Option("who-reads", tr("Who reads?"), partial(_ask_who_reads, context)))


def blurting(context: RoamingContext) -> list[Option]:
    if len(context.people) < 2 or context.view.one_side:
        return []
    return [Option("blurt", tr("Somebody blurted"), partial(_ask_who_blurted, context))]


def _ask_to_swap(context: RoamingContext, solved_by: SeatId | None) -> None:
    if solved_by is None:
        text = tr(
            "If it is already known, or seems unfair, take another. It costs nothing: its Hints and tries "
            "are forgotten, and any spell used on it comes back."
        )
    else:
        text = tr(
            "If it was already known, or was unfair, take another. Then {name} gains nothing by solving "
            "this one. Any spell used on it comes back.",
            name=context.names(solved_by),
        )
    heading = tr("Does the table agree?") if len(context.people) > 1 else tr("Swap this Puzzler?")
    swap = partial(context.intervene, SwapPuzzler())
    context.ui.screens.push(Confirmation(context.ui, heading, text, tr("Swap it"), swap))


def _ask_who_reads(context: RoamingContext) -> None:
    def choose(seat: SeatId | None) -> None:
        context.intervene(ChooseReader(seat))

    ui, view = context.ui, context.view
    ui.screens.push(ReaderPicker(ui, context.names.of(view.seats), view.options.chosen_reader, choose))


def _ask_who_blurted(context: RoamingContext) -> None:
    def blame(seat: SeatId) -> None:
        context.act(do.Blurt(seat))

    seats = [seat for seat in context.people if do.Blurt(seat) in context.view.actions]
    text = sentences(tr("Giving the answer away voids the Puzzler."), tr(context.presenter.wording.amends))
    picker = PickGuest(context.ui, tr("Who blurted?"), text, context.names, seats, blame)
    # Nobody is accused by a stray Enter.
    picker.focus.key = "back"
    context.ui.screens.push(picker)
