"""Using a gift: whose, for whom, and where."""

from functools import partial

from game.engine.board import SpaceId
from game.engine.midnight.actions import UseGift
from game.engine.midnight.clock import GIFTS_RETURN
from game.engine.midnight.gifts import nearest_room
from game.engine.midnight.view import MidnightView
from game.engine.seats import Guest, SeatId
from game.i18n.grammar import sentences, spelt
from game.i18n.messages import tr, tr_n
from game.table.names import Names
from game.ui.input.focus import Control
from game.ui.menus.dialogs import Picker
from game.ui.midnight.context import MidnightContext
from game.ui.midnight.pictures import gift_picture
from game.ui.midnight.words import GIFT_NAMES, gift_text
from game.ui.play.pick_guest import PickGuest
from game.ui.render.canvas import Canvas
from game.ui.roaming.pick_room import PickRoom
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import pressable
from game.ui.widgets.candles import candles_held
from game.ui.widgets.ornaments import cameo

LARGE_GIFTS = 3
"""How many are on show at a time, with large text."""


def peoples_gifts(view: MidnightView) -> list[UseGift]:
    """Computer players use their own."""
    return [one for one in view.actions if isinstance(one, UseGift) and not view.seats[one.seat].computer]


def draw_gift(canvas: Canvas, row: Box, names: Names, seat: SeatId, note: str = "") -> None:
    """A `note` says why it cannot be used."""
    guest, side, opacity = names.guest(seat), min(row.height, 130), 0.4 if note else 1
    pictures = Box.around(row.centre, row.width, min(row.height, 170)) if canvas.large_text else row
    cameo(canvas, pictures.column(8, side * 0.9).inset(0, 6), guest, opacity=opacity)
    canvas.picture(gift_picture(guest), pictures.column(side + 4, side).inset(6), opacity)
    height = min(row.height, canvas.grown(130, 220))
    words = Box(row.x + 2 * side + 20, row.centre[1] - height / 2, row.width - 2 * side - 40, height).inset(
        0, 4
    )
    # Translators: a player, and the name of their guest's gift.
    heading = tr("{name}: {gift}", name=names(seat), gift=tr(GIFT_NAMES[guest]))
    line = min(height * 0.36, 60)
    canvas.text(
        heading, words.strip(0, line), canvas.held_to(theme.NAME.sized(34), 48).coloured(theme.GILT).left
    )
    canvas.text(
        note or gift_text(guest), words.trimmed(top=line), canvas.held_to(theme.BODY.sized(30), 48).left
    )


class GiftPicker(Picker):
    def __init__(self, context: MidnightContext) -> None:
        seats = len(context.view.seats)
        super().__init__(context.ui, tr("Whose gift?"), 1400, 270 + min(140 * seats, 720))
        self._context, self._uses = context, peoples_gifts(context.view)
        usable = [use.seat for use in self._uses]
        self.pages.item = context.view.turn if context.view.turn in usable else min(usable, default=0)

    def fill(self, canvas: Canvas, inside: Box) -> None:
        view, names = self._context.view, self._context.names
        for row, seat in self.pages.rows(canvas, inside, range(len(view.seats)), 10, LARGE_GIFTS):
            if uses := [use for use in self._uses if use.seat == seat]:
                pressable(
                    canvas,
                    Control(f"gift-{seat}", row, partial(self._use, uses), seat == view.turn),
                    theme.TEAL,
                )
            draw_gift(canvas, row, names, seat, "" if uses else self._why_not(seat))

    def _why_not(self, seat: SeatId) -> str:
        view = self._context.view
        if not view.investigators[seat].has_gift:
            later = tr("It comes back at {hour} o’clock.", hour=spelt(GIFTS_RETURN))
            return sentences(tr("It has been used."), later if view.hour < GIFTS_RETURN else "")
        if view.seats[seat].computer:
            return tr("A computer player chooses its own moment.")
        return tr("It could do nothing just now.")

    def _use(self, uses: list[UseGift]) -> None:
        """Asks for whatever is still to be chosen, and then gives it."""
        context, first = self._context, uses[0]
        guest = context.names.guest(first.seat)
        if first.friend is None:
            context.act(first)
            return
        friends = sorted({use.friend for use in uses if use.friend is not None})

        def chosen(friend: SeatId) -> None:
            self._use_for([use for use in uses if use.friend == friend])

        heading, text = tr(GIFT_NAMES[guest]), sentences(gift_text(guest), tr("For whom?"))
        self.ui.screens.push(PickGuest(self.ui, heading, text, context.names, friends, chosen, self._how_is))

    def _how_is(self, seat: SeatId) -> str:
        view = self._context.view
        player = view.players[seat]
        away, as_a_rule = (
            min((steps[room] for room in player.destinations if room in steps), default=None)
            for steps in (view.board.steps_from(player.at), self._context.names.board.steps_from(player.at))
        )
        if away is None:
            near = ""
        elif not away:
            near = tr("In a room with a clue.")
        elif as_a_rule is not None and away > as_a_rule:
            near = tr_n(
                "{count} step from a clue: a way is shut.", "{count} steps from a clue: a way is shut.", away
            )
        else:
            near = tr_n("{count} step from a clue.", "{count} steps from a clue.", away)
        return f"{near}\n{candles_held(player.candles)}"

    def _use_for(self, uses: list[UseGift]) -> None:
        context, by_room = self._context, {use.room: use for use in uses if use.room is not None}
        if not by_room:
            context.act(uses[0])
            return
        view, friend = context.view, uses[0].friend
        assert friend is not None
        at = view.players[friend].at
        if context.names.guest(uses[0].seat) is Guest.WREN:
            perch = context.names.place(nearest_room(view.board, at, view.stuck))
            heading = tr("Which clue shall fly to {room}?", room=perch)
        else:
            heading = tr("Tow {name} towards which room?", name=context.names(friend))

        def how_far(room: SpaceId) -> str:
            if (steps := view.board.steps_from(at).get(room)) is None:
                return ""
            return tr_n("{count} step away", "{count} steps away", steps) if steps else tr("Already there")

        self.ui.screens.push(
            PickRoom(context, heading, list(by_room), lambda room: context.act(by_room[room]), how_far)
        )
