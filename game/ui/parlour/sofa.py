"""Who is on the sofa, and the dialog that changes it."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from game.engine.seats import MOST_SEATS, Guest, Preferences, Seat
from game.i18n.messages import tr
from game.storage.profiles import LastTable, Profile, Profiles
from game.ui.input.events import Input
from game.ui.input.focus import Control
from game.ui.menus.dialogs import Dialog, Notice
from game.ui.menus.guest_list import GuestList, SeatChoice, name_line
from game.ui.menus.preferences import level_choices
from game.ui.menus.services import HomeServices
from game.ui.render.canvas import Canvas, Role
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.voice.audience import listening_of
from game.ui.widgets.buttons import Option, button_row, focus_ring, go, sign_button, stepper
from game.ui.widgets.fields import field
from game.ui.widgets.ornaments import cameo

MOST_REGULARS = 3
"""How many known players are offered a place at a time."""


def sofa_of(ui: HomeServices) -> tuple[Seat, ...]:
    """Until somebody chooses, it is the first person of the last game."""
    first = next((seat for seat in ui.last_setup.seats if not seat.computer), Seat(Guest.WREN))
    return ui.home.parlour.value.sofa or (Seat(first.guest, first.names[:1], first.level),)


def keep_sofa(ui: HomeServices, seats: Sequence[Seat]) -> None:
    sofa = tuple(Seat(seat.guest, seat.names, seat.level) for seat in seats)
    ui.home.parlour.change(lambda memory: replace(memory, sofa=sofa))


def seats_to_deal_to(ui: HomeServices) -> list[Seat]:
    """Each has their own kinds of Puzzler and way of listening, and no time limit."""
    seats = []
    for seat in sofa_of(ui):
        known = ui.home.profiles.value.of(seat)
        own = replace(known.preferences, time_limit=None) if known else Preferences()
        listening = listening_of(ui.settings, replace(seat, preferences=own), ())
        seats.append(replace(seat, preferences=replace(own, listening=listening)))
    return seats


class SofaScreen(Dialog):
    """However it is closed, what it shows is kept, unless the names will not do."""

    ui: HomeServices

    def __init__(self, ui: HomeServices) -> None:
        super().__init__(ui, tr("Who Is on the Sofa?"), 1400, 960)
        self._guests = GuestList(LastTable())
        self._guests.places = [
            SeatChoice(seat.guest, [name_line(*seat.names)], seat.level) for seat in sofa_of(ui)
        ]
        for place in self._guests.places:
            place.known_as = place.first_name

    def hear(self, heard: Input) -> None:
        super().hear(heard)
        self._guests.recognise(self.ui.home.profiles.value)

    def options(self) -> Sequence[Option]:
        return [go("done", tr("Done"), self._finish)]

    def _finish(self) -> None:
        if objection := self._guests.objection(self.ui.cast):
            self.ui.screens.push(Notice(self.ui, *objection))
        else:
            self.back()

    def back(self) -> None:
        if not self._guests.objection(self.ui.cast):
            self.ui.home.profiles.change(self._with_newcomers)
            keep_sofa(self.ui, self._guests.seats)
        super().back()

    def _with_newcomers(self, profiles: Profiles) -> Profiles:
        """Whoever gives a name becomes a player, and so can be deleted."""
        strangers = (seat for seat in self._guests.seats if seat.names and not profiles.of(seat))
        new = tuple(Profile(seat.names[0], seat.guest, seat.level) for seat in strangers)
        return Profiles(profiles=(*new, *profiles.profiles), table=profiles.table)

    def fill(self, canvas: Canvas, inside: Box) -> None:
        guests, rows = self._guests, inside.rows(MOST_SEATS, 10)
        for number, (row, place) in enumerate(zip(rows, guests.places, strict=False)):
            self._draw_place(canvas, number, row, place)
        if len(guests.places) < MOST_SEATS:
            known = [one for one in self.ui.home.profiles.value.profiles if not guests.place_of(one.name)]
            options = [
                Option(f"regular-{n}", tr("+  {name}", name=one.name), partial(self._seat, one), theme.OAK)
                for n, one in enumerate(known[: MOST_REGULARS - canvas.large_text])
            ]
            options.append(Option("add", tr("+  Somebody else"), self._add, theme.OAK))
            button_row(canvas, rows[len(guests.places)].inset(0, 16), options)

    def _draw_place(self, canvas: Canvas, number: int, row: Box, place: SeatChoice) -> None:
        guest, middle = self.ui.cast.guests[place.guest].name, row.inset(0, canvas.grown(18, 14))
        portrait = Control(f"guest-{number}", row.column(0, 90), partial(self._guests.change_guest, place, 1))
        portrait.name = tr("Seat {number}: {guest}", number=number + 1, guest=guest)
        canvas.controls.append(portrait)
        cameo(canvas, portrait.box, place.guest)
        focus_ring(canvas, portrait)
        wide = canvas.grown(340, 480)
        onward = partial(self.focus.cycle, canvas.controls, 1)
        name = Control(f"name-{number}", middle.trimmed(110, 0, wide + 112), onward, line=place.names[0])
        name.name = tr("The name of who plays {guest}", guest=guest)
        field(canvas, name, guest)
        canvas.say(guest, level := middle.column(-wide - 92, wide), Role.LABEL)
        stepper(
            canvas, f"level-{number}", level, level_choices(), place.level, partial(setattr, place, "level")
        )
        if len(self._guests.places) > 1:
            tip = tr("Remove this guest.")
            remove = Option(f"remove-{number}", "×", partial(self._remove, place), theme.WINE, tip=tip)
            sign_button(canvas, middle.column(-72, 72), remove)

    def _add(self) -> None:
        self._guests.add(self._guests.absent[0])
        self.focus.key = f"name-{len(self._guests.places) - 1}"
        self.settle()

    def _seat(self, profile: Profile) -> None:
        self._guests.seat(profile)
        self.settle()

    def _remove(self, place: SeatChoice) -> None:
        self._guests.places.remove(place)
        self.settle()
