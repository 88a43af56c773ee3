"""The Parlour's first page: the things of the day, the kinds of Puzzler, and who is on the sofa."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial

from msgspec.structs import replace

from game.edition import WRITTEN, edition
from game.engine.puzzler import Level
from game.i18n.messages import msg, tr
from game.table.games import MIDNIGHT, offered_games
from game.table.names import LEVELS, seat_name
from game.table.parlour.armchair import ArmchairTable
from game.table.parlour.of_the_day import daily_makers
from game.table.parlour.sitting import PARLOUR, DailyTable, SofaTable, deals_written, made_kinds
from game.ui.input.events import Command, Input
from game.ui.input.focus import Control
from game.ui.menus.dialogs import Confirmation, Notice
from game.ui.menus.own_things.waiting import with_own_puzzlers
from game.ui.menus.preferences import EVERY_KIND, kinds_for, level_choices
from game.ui.menus.services import HomeServices
from game.ui.menus.speech_settings import offer_reading
from game.ui.midnight.pictures import sign
from game.ui.parlour.context import draw_parlour
from game.ui.parlour.director import ArmchairDirector, SittingDirector
from game.ui.parlour.sofa import SofaScreen, keep_sofa, seats_to_deal_to, sofa_of
from game.ui.parlour.words import ABOUT_PUZZLERS, day_and_month, mystery_title
from game.ui.render.canvas import Canvas, Role
from game.ui.render.prefetcher import Prefetch, background_job
from game.ui.screen import Screen
from game.ui.system.geometry import PAGE, Box
from game.ui.text import theme
from game.ui.widgets.buttons import OFF_OR_ON, Option, button, pressable, stepper
from game.ui.widgets.card_face import still_life_for
from game.ui.widgets.ornaments import cameo, flourish, verdict_badge
from game.ui.widgets.prompt import prompt
from game.ui.widgets.spreading import keeps_shape, spread

TODAY = Box(24, 140, 560, 676)
SHELVES = Box(608, 140, 1288, 676)
SOFA = Box(24, 834, 1180, 136)
SWITCH = Box(1228, 834, 668, 136)
MOST_NAMED = 2
"""How many on the sofa have room for their names beside their faces."""
ANY_KIND = (msg("Any kind"), msg("A Puzzler of any kind, and then another if you like"))
AS_LEFT = msg("Your marks are on the board, as you left them.")
CURIOS = {
    "picture": ("curios/parlour.jpg", "curios/cog-12.png", "parlour/ghost.png", "curios/owl.png"),
    "hands-on": ("curios/mantelpiece.jpg", "toys/knight-white.png", "toys/queen.png", "toys/key-sun.png"),
}
"""A backdrop and three things, for the kinds whose cards need no picture of their own."""


@keeps_shape
def _draw_kind(canvas: Canvas, box: Box, kind: str | None) -> None:
    backdrop, *things = CURIOS.get(kind or "", (still_life_for(kind or "home-made"),))
    canvas.cover(backdrop, box)
    side = min(box.height * 0.7, box.width / 4)
    shelf = box.strip(-side - box.height * 0.1, side)
    for place, thing in zip(shelf.columns(len(things), side / 5, side), things, strict=True):
        canvas.picture(thing, place)
    canvas.frame(box, 6)


def _shelves(room: Box, kinds: int) -> list[Box]:
    """One for Any kind, which takes up the places that are left over, and one for each kind."""
    places = room.grid(3, kinds // 3 + 1, 16)
    first, last = places[0], places[-kinds - 1]
    return [Box(first.x, first.y, last.x + last.width - first.x, first.height), *places[-kinds:]]


def _has_mysteries() -> bool:
    return MIDNIGHT.key in offered_games()


class Lobby(Screen):
    """Enter deals a Puzzler at once. `focus` is the key of what was last played."""

    ui: HomeServices

    def __init__(self, ui: HomeServices, focus: str | None = None) -> None:
        super().__init__(ui)
        self._today = ui.today()
        self.focus.key = focus

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self.ui.today() != self._today:
            self._today = self.ui.today()
            self.ui.screens.redraw()

    def hear(self, heard: Input) -> None:
        if heard is Command.HELP:
            self.ui.screens.push(Notice(self.ui, tr(PARLOUR.name), tr(ABOUT_PUZZLERS)))
        else:
            super().hear(heard)

    def prefetch(self) -> Iterator[Prefetch]:
        yield background_job(lambda: self.ui.bundled.mansion)

    @spread
    def draw(self, canvas: Canvas) -> None:
        draw_parlour(canvas)
        canvas.text(tr(PARLOUR.name), PAGE.strip(14, 80, 300), theme.TITLE.sized(62))
        flourish(canvas, PAGE.strip(92, 36))
        room = Box(TODAY.x, SHELVES.y, SHELVES.right - TODAY.x, SHELVES.height)
        if daily_makers() or _has_mysteries():
            self._draw_today(canvas)
            room = SHELVES
        kinds = kinds_for(seats_to_deal_to(self.ui))
        for box, kind in zip(_shelves(room, len(kinds)), (None, *kinds), strict=True):
            self._draw_shelf(canvas, box, kind)
        self._draw_sofa(canvas)
        if made_kinds() and (edition().packs or WRITTEN not in edition().left_out.puzzlers):
            self._draw_switch(canvas)
        tip = self.focus.tip(canvas.controls) or tr("Five minutes? Pick a kind of Puzzler.")
        prompt(canvas, None, tip, [Option("leave", tr("Back"), self.back)])

    def _draw_shelf(self, canvas: Canvas, box: Box, kind: str | None) -> None:
        name, about = EVERY_KIND[kind] if kind else ANY_KIND
        tip = tr("A Little One has pictures, whichever you pick.") if self._only_little_ones else tr(about)
        control = Control(f"kind-{kind or 'any'}", box, partial(self._choose, kind), kind is None, tip)
        pressable(canvas, control, theme.PLUM if kind else theme.TEAL)
        _draw_kind(canvas, box.trimmed(14, 14, 14, 72), kind)
        canvas.text(tr(name), box.strip(-66, 56, 16), canvas.held_to(theme.NAME.sized(38), 50))

    def _draw_today(self, canvas: Canvas) -> None:
        memory, today = self.ui.home.parlour.value, self._today
        canvas.shadow(TODAY)
        canvas.panel(TODAY, theme.PLUM, lit=True)
        heading = tr("Today, {date}", date=day_and_month(today))
        canvas.text(heading, TODAY.strip(20, 60, 24), canvas.held_to(theme.HEADING.sized(40), 48))
        inside = TODAY.trimmed(22, 94, 22, 22)
        left_over = memory.left_over(today) if _has_mysteries() else None
        things = [self._draw_puzzler] * bool(daily_makers()) + [self._draw_mystery] * _has_mysteries()
        places = inside.trimmed(bottom=110 * bool(left_over)).rows(len(things), 14)
        for draw, place in zip(things, places, strict=True):
            draw(canvas, place)
        if left_over:
            day = left_over.day
            reopen = Option(
                "left-over", mystery_title(day), partial(self._open_mystery, day), tip=tr(AS_LEFT)
            )
            button(canvas, inside.strip(-96, 96), reopen, style=canvas.held_to(theme.NAME, 38))

    def _draw_puzzler(self, canvas: Canvas, box: Box) -> None:
        last = self.ui.home.parlour.value.puzzler
        solved = bool(last and last.day == self._today and last.solved)
        tip = tr("One Puzzler at Family level, the same for everybody today.")
        control = Control("daily-puzzler", box, self._deal_todays, tip=tip)
        self._draw_daily(canvas, control, "parlour/owl.png", tr("The Puzzler of the day"), solved=solved)

    def _draw_mystery(self, canvas: Canvas, box: Box) -> None:
        notes = self.ui.home.parlour.value.notes_on(self._today)
        tip = tr("Three suspects and six clues, with no walking. It is the same for everybody today.")
        tip = tr(AS_LEFT) if notes and notes.half_solved else tip
        control = Control("daily-mystery", box, partial(self._open_mystery, self._today), tip=tip)
        name = tr("The mystery of the day")
        self._draw_daily(canvas, control, sign("clue"), name, solved=bool(notes and notes.solved))

    def _draw_daily(self, canvas: Canvas, control: Control, picture: str, name: str, *, solved: bool) -> None:
        box = control.box
        pressable(canvas, control, theme.OAK)
        canvas.picture(picture, box.column(22, 150).inset(0, 24))
        canvas.text(name, box.trimmed(190, 20, 24, 20), canvas.held_to(theme.NAME.sized(46), 56))
        if solved:
            verdict_badge(canvas, badge := Box(box.x + 16, box.y + 16, 52, 52), right=True)
            canvas.say(tr("Solved"), badge, Role.STATE)

    def _draw_sofa(self, canvas: Canvas) -> None:
        """One player's level is to hand. Several have theirs one press further in."""
        ui, seats = self.ui, sofa_of(self.ui)
        canvas.panel(SOFA, theme.PLUM)
        inside, wide = SOFA.inset(22, 14), canvas.grown(300, 320)
        people = inside.trimmed(right=wide + 16)
        if len(seats) == 1:
            cameo(canvas, people.column(0, 90), seats[0].guest)
            name = people.trimmed(left=104, right=wide + 16)
            canvas.text(seat_name(seats[0], ui.cast), name, canvas.held_to(theme.NAME.sized(38), 46).left)
            tip = tr("Little One (5 to 6, no reading), Child (7 to 10), Family or Expert.")
            place = people.column(-wide, wide).inset(0, 16)
            stepper(
                canvas, "level", place, level_choices(), seats[0].level, self._set_level, tip, tr("Level")
            )
        else:
            named = len(seats) <= MOST_NAMED and not canvas.large_text
            for place, seat in zip(people.columns(len(seats), 10, 400 if named else 120), seats, strict=True):
                who, level = seat_name(seat, ui.cast), tr(LEVELS[seat.level])
                cameo(canvas, place.column(0, 84) if named else place, seat.guest)
                if named:
                    above, below = place.trimmed(94, 10, 0, 10).rows(2)
                    canvas.text(who, above, theme.NAME.sized(32).left)
                    canvas.text(level, below, theme.CAPTION.sized(28).left)
                else:
                    canvas.say(tr("{name}, at {level} level", name=who, level=level), place)
        tip = tr("Up to six can take turns, each at their own level.")
        change = Option("sofa", tr("Who plays?"), lambda: ui.screens.push(SofaScreen(ui)), theme.OAK, tip=tip)
        button(canvas, inside.column(-wide, wide).inset(0, 16), change)

    def _draw_switch(self, canvas: Canvas) -> None:
        canvas.panel(SWITCH, theme.PLUM)
        inside, written = SWITCH.inset(22, 14), self.ui.home.parlour.value.written
        with canvas.read_as(Role.LABEL):
            style = canvas.held_to(theme.BODY.sized(32), 42).left
            canvas.text(tr("Use the board games’ Puzzlers too"), inside.trimmed(right=236), style)
        tip = tr("The games do not deal again what you meet here. While this is off, none is used up.")
        choices = [(on, tr(label)) for on, label in OFF_OR_ON]
        stepper(canvas, "written", inside.column(-220, 220).inset(0, 16), choices, written, self._allow, tip)

    @property
    def _only_little_ones(self) -> bool:
        return all(seat.little_one for seat in sofa_of(self.ui))

    def _set_level(self, level: Level) -> None:
        keep_sofa(self.ui, [replace(sofa_of(self.ui)[0], level=level)])

    def _allow(self, written: bool) -> None:
        self.ui.home.parlour.change(lambda memory: replace(memory, written=written))

    def _choose(self, kind: str | None) -> None:
        def allow_and_deal() -> None:
            self._allow(True)
            self._deal(kind)

        written = deals_written(self.ui.home.parlour.value)
        if kind is None or kind in made_kinds() or written or self._only_little_ones:
            self._deal(kind)
        else:
            text = tr(
                "All Puzzlers of this kind are shared with the board games. "
                "Those that you meet here will not come up in a game for a long while."
            )
            heading = tr("Use the board games’ Puzzlers?")
            self.ui.screens.push(Confirmation(self.ui, heading, text, tr("Use them"), allow_and_deal))

    def _deal(self, kind: str | None) -> None:
        ui, way_back = self.ui, self._way_back(f"kind-{kind or 'any'}")

        def sit() -> None:
            SittingDirector.visit(ui, SofaTable(ui.home, seats_to_deal_to(ui), kind, ui.new_seed()), way_back)

        offer_reading(ui, sofa_of(ui), partial(with_own_puzzlers, ui, sit))

    def _deal_todays(self) -> None:
        table = DailyTable(self.ui.home, seats_to_deal_to(self.ui), self._today)
        SittingDirector.visit(self.ui, table, self._way_back("daily-puzzler"))

    def _open_mystery(self, day: date) -> None:
        table = ArmchairTable(self.ui.home, seats_to_deal_to(self.ui), day)
        ArmchairDirector.visit(self.ui, table, self._way_back("daily-mystery"))

    def _way_back(self, focus: str) -> Callable[[], None]:
        return lambda: self.ui.screens.push(Lobby(self.ui, focus))
