"""A drawn Mystery Spell, and the choices that it brings."""

from collections.abc import Sequence

from game.engine.roaming.actions import Agree, Aim, Decline, Proceed
from game.engine.roaming.decisions import Casting, Warding
from game.engine.seats import SeatId
from game.engine.spells import KEPT, Spell
from game.i18n.messages import msg, tr, tr_in
from game.ui.board.camera import CameraAim
from game.ui.board.viewfinder import Viewfinder
from game.ui.play.pick_guest import guest_buttons
from game.ui.render.canvas import Canvas
from game.ui.roaming.beats import SPELL_CARD, spell_card
from game.ui.roaming.board_view import BoardScreen
from game.ui.roaming.context import RoamingContext
from game.ui.roaming.framing import held_still
from game.ui.roaming.pick_room import room_grid
from game.ui.roaming.words import spell_name
from game.ui.system.geometry import Box
from game.ui.widgets.buttons import Option, go
from game.ui.widgets.ornaments import headed_panel
from game.ui.widgets.prompt import prompt
from game.ui.widgets.table_plan import BOARD, dim_board, over_board

CARD_ASIDE = Box(40, 100, *SPELL_CARD)
CHOICES = Box(630, 100, 1250, 784)


class SpellScreen(BoardScreen):
    """A spell that offers no choice."""

    def __init__(self, context: RoamingContext, casting: Casting) -> None:
        super().__init__(context)
        self._casting = casting

    def framing(self, finder: Viewfinder) -> CameraAim:
        return held_still(self, finder)

    def spoken(self) -> Sequence[str]:
        return self.context.spell_aloud(self._casting.spell)

    def draw(self, canvas: Canvas) -> None:
        seat, spell = self._casting.seat, self._casting.spell
        self.draw_board(canvas)
        dim_board(canvas)
        with over_board(canvas):
            canvas.place(spell_card(canvas, spell, self.context), BOARD.centre)
            canvas.landmarks["spell"] = canvas.on_page(Box.around(BOARD.centre, *SPELL_CARD))
        if self._casting.idle and seat == self.view.ghost:
            label, message = tr("Carry on"), msg("{name}, this spell has no hold on a Ghost.")
        elif self._casting.idle:
            label, message = tr("Carry on"), msg("{name}, this time, nothing happens.")
        elif spell in KEPT:
            label = tr_in("a spell", "Keep it")
            message = msg("{name}, keep this spell. The game will offer it when you can use it.")
        elif len(self.context.people) > 1:
            label, message = tr("So be it"), msg("{name}, read the spell aloud, and obey.")
        else:
            label, message = tr("So be it"), msg("{name}, read the spell, and obey.")
        text = tr(message, name=self.names(seat))
        prompt(canvas, self.names.guest(seat), text, [go("obey", label, self.does(Proceed()))])


class WardScreen(BoardScreen):
    def __init__(self, context: RoamingContext, warding: Warding) -> None:
        super().__init__(context)
        self._warding = warding

    def spoken(self) -> Sequence[str]:
        return self.context.spell_aloud(self._warding.spell)

    def draw(self, canvas: Canvas) -> None:
        threat, names = self._warding, self.names
        self.draw_board(canvas)
        dim_board(canvas)
        places = BOARD.columns(2, 40, SPELL_CARD[0])
        with over_board(canvas):
            for place, spell in zip(places, (threat.spell, Spell.WARD), strict=True):
                canvas.place(spell_card(canvas, spell, self.context), place.centre)
        options = [
            Option("no", tr("Let it happen"), self.does(Decline())),
            go("yes", tr("Ward it"), self.does(Agree())),
        ]
        prompt(canvas, names.guest(threat.seat), self._question(), options)

    def _question(self) -> str:
        threat, names, caster = self._warding, self.names, self.view.turn
        own = threat.seat == caster
        if threat.room is None and own:
            message = msg("{name}, use your Ward against {spell}?")
        elif threat.room is None:
            message = msg("{name}, use your Ward against {spell}, cast by {caster}?")
        elif threat.spell is Spell.SEND_TO_ROOM:
            # Translators: the spell would send {name} to {room}.
            message = msg("{name}, use your Ward against {spell}, cast by {caster}, to {room}?")
        elif own:
            # Translators: here and in the next message, the spell would let a rival search {room}.
            message = msg("{name}, use your Ward against {spell}, for {room}?")
        else:
            message = msg("{name}, use your Ward against {spell}, cast by {caster}, for {room}?")
        return tr(
            message,
            name=names(threat.seat),
            spell=spell_name(threat.spell),
            caster=names(caster),
            room="" if threat.room is None else names.place(threat.room),
        )


class AimScreen(BoardScreen):
    """A guest is chosen, or a room, or one and then the other."""

    def __init__(self, context: RoamingContext, casting: Casting) -> None:
        super().__init__(context)
        self._casting = casting
        self.target: SeatId | None = None

    def back(self) -> None:
        if self.target is None:
            super().back()
        self.target = None

    def spoken(self) -> Sequence[str]:
        return self.context.spell_aloud(self._casting.spell)

    def draw(self, canvas: Canvas) -> None:
        seat, names = self._casting.seat, self.names
        self.context.house.draw_backdrop(canvas, self.context.floor)
        canvas.place(spell_card(canvas, self._casting.spell, self.context), CARD_ASIDE.centre)
        own, option = self.context.presenter.own_options(seat), Option("menu", tr("Menu"), self.back)
        if self.target is None and self._casting.targets:
            width = min(CHOICES.width, 400 + 240 * len(self._casting.targets))
            crowded = canvas.large_text and len(self._casting.targets) > 2
            box = CHOICES if crowded else Box.around(CHOICES.centre, width, 564)
            inside = headed_panel(canvas, box, tr("Which guest?"))
            guest_buttons(canvas, inside, names, self._casting.targets, self._pick, self._summary)
            text = tr("{name}, pick a guest.", name=names(seat))
        else:
            inside = headed_panel(canvas, CHOICES.inset(0, -70), tr("Which room?"))
            rooms = self._casting.rooms_for(self.target)
            room_grid(
                canvas, inside, self.context, rooms, lambda room: self.context.act(Aim(self.target, room))
            )
            text = tr("{name}, pick a room.", name=names(seat))
        self.context.presenter.draw_notices(canvas)
        if self.target is not None:
            # Translators: {summary} is that guest's caption, such as “3 cards, bound for the Crypt”.
            text = tr(
                "{name}, you have picked {rival} ({summary}). Now pick a room.",
                name=names(seat),
                rival=names(self.target),
                summary=self._summary(self.target),
            )
            option = Option("back", tr("Another guest"), self.back)
        prompt(canvas, names.guest(seat), text, [*own, option])

    def _summary(self, seat: SeatId) -> str:
        view = self.view
        if self._casting.spell is Spell.SEND_TO_START and view.players[seat].at == view.board.start:
            # Translators: under a guest whom a spell could send back to Start.
            return tr("already on Start")
        return self.context.presenter.standing(view, seat).summary

    def _pick(self, target: SeatId) -> None:
        if Aim(target) in self._casting.aims:
            self.context.act(Aim(target))
        else:
            self.target = target
            self.settle()
