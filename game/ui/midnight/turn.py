"""The decisions over the board: a roll, with the gifts that may come before it, and the omens on the hour."""

from collections.abc import Sequence

from game.engine.midnight.actions import SearchHere
from game.engine.midnight.omens import Omen
from game.engine.roaming.actions import Proceed, Roll
from game.i18n.grammar import sentences, spelt
from game.i18n.messages import tr
from game.ui.midnight.context import MidnightContext, MidnightScreen, Overlay
from game.ui.midnight.gifts import GiftPicker, peoples_gifts
from game.ui.midnight.pictures import draw_clock, draw_omen
from game.ui.midnight.words import about_the_lady, omen_aloud, where_to_go, with_no_omen
from game.ui.render.canvas import Canvas
from game.ui.roaming.board_view import BoardScreen
from game.ui.roaming.level_offer import draw_level_offer
from game.ui.roaming.words import hint_penalty
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, go
from game.ui.widgets.prompt import prompt
from game.ui.widgets.table_plan import BOARD, dim_board, over_board


class MidnightRollScreen(MidnightScreen, BoardScreen):
    """A computer player's roll waits here too, while a person has a gift that could come before it."""

    for_everybody = False
    context: MidnightContext

    def draw(self, canvas: Canvas) -> None:
        view, seat, name = self.view, self.view.turn, self.names(self.view.turn)
        self.draw_board(canvas)
        draw_level_offer(canvas, self.context)
        options = self.context.presenter.table_options()
        if peoples_gifts(view):
            options.append(
                Option(
                    "gifts", tr("Gifts"), lambda: self.ui.screens.push(GiftPicker(self.context)), theme.SPELL
                )
            )
        if view.seats[seat].computer:
            text = tr("{name} is next. Does anybody want to use a gift first?", name=name)
            options.append(go("roll", tr("Let {name} play", name=name), self.context.let_bot_act))
        elif SearchHere() in view.actions:
            text = tr("{name}, there is a clue in this room.", name=name)
            options.append(Option("roll", tr("Roll instead"), self.does(Roll()), shortcut="R"))
            options.append(go("search", tr("Search"), self.does(SearchHere())))
        else:
            cost = hint_penalty(view.players[seat].penalty)
            text = sentences(
                where_to_go(view, self.names),
                cost or about_the_lady(view, self.names),
            )
            options.append(go("roll", tr("Roll"), self.does(Roll())))
        prompt(canvas, self.names.guest(seat), text, options)


class OmenScreen(MidnightScreen, BoardScreen):
    """The omen in force, and the one that is coming."""

    context: MidnightContext

    @property
    def _omens(self) -> list[tuple[Omen, str, bool]]:
        view, hour = self.view, spelt(self.view.hour + 1)
        cards = [
            (view.in_force, tr("Until {hour} o’clock", hour=hour), True),
            (view.coming, tr("Coming at {hour} o’clock", hour=hour), False),
        ]
        return [(omen, when, in_force) for omen, when, in_force in cards if omen]

    def spoken(self) -> Sequence[str]:
        return [omen_aloud(omen, when, self.names, in_force=now) for omen, when, now in self._omens]

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        self.draw_board(canvas)
        dim_board(canvas, 0.7)
        canvas.controls.clear()
        omens = self._omens
        with over_board(canvas):
            for box, (omen, when, in_force) in zip(
                BOARD.inset(40, 110).columns(len(omens), 50, 600), omens, strict=False
            ):
                draw_omen(canvas, box, omen, when, self.names, in_force=in_force)
            if not omens:
                draw_clock(canvas, Box.around(BOARD.centre, 640), view.minutes)
        text = sentences("" if view.coming else with_no_omen(view), about_the_lady(view, self.names))
        prompt(canvas, None, text, self.options())

    def options(self) -> list[Option]:
        return [*self.context.presenter.table_options(), go("carry-on", tr("Carry on"), self.does(Proceed()))]


class OmensAgain(Overlay, OmenScreen):
    def options(self) -> list[Option]:
        return [go("done", tr("Done"), self.back)]
