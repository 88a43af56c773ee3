"""A guest is asked to share somebody's try at a Puzzler."""

from game.engine.roaming import actions as do
from game.engine.seats import SeatId
from game.i18n.grammar import sentences
from game.i18n.messages import tr
from game.ui.render.canvas import Canvas
from game.ui.roaming.context import RoamingContext
from game.ui.roaming.puzzler import panels
from game.ui.roaming.puzzler.card_screen import CardScreen
from game.ui.widgets.buttons import Option, button_row, go
from game.ui.widgets.choices import ROW
from game.ui.widgets.prompt import prompt


class AllianceScreen(CardScreen):
    def __init__(self, context: RoamingContext, invited: SeatId) -> None:
        super().__init__(context)
        self._invited = invited
        if self.view.seats[invited].computer:
            self.go_on_after(1, context.let_bot_act)

    @property
    def on_the_clock(self) -> SeatId | None:
        """The card stays in sight while a person makes up their mind, so its owner's time runs on."""
        owner = self.puzzler.owner
        return owner if {owner, self._invited} <= set(self.context.people) else None

    def run_out_of_time(self) -> None:
        self.context.act(do.Decline())

    def draw_table(self, canvas: Canvas) -> None:
        names, owner = self.names, self.puzzler.owner
        panels.draw_backdrop(canvas, self.context, self.puzzler)
        inside = self.draw_card(canvas, owner, self.puzzler.figure, ROW)
        if canvas.large_text:
            self.draw_column(canvas, owner, self.clock_tools(canvas))
        elif (left := self.seconds_left) is not None:
            self.draw_clock(canvas, panels.UNDER_SOLVER.rows(3, 12)[0], left)
        if self.view.seats[self._invited].computer:
            text = tr("{name} is considering the alliance…", name=names(self._invited))
            prompt(canvas, names.guest(self._invited), text, self.skip_option)
            return
        options = [
            Option("no", tr("No, thank you"), self.does(do.Decline())),
            go("yes", tr("Join"), self.does(do.Agree())),
        ]
        button_row(canvas, inside.strip(-ROW, ROW), options)
        text = sentences(
            tr("{name}, will you share this with {owner}?", name=names(self._invited), owner=names(owner)),
            tr(self.wording.shared_prize),
            tr("If you are wrong, you cannot Steal.")
            if self._invited in self.puzzler.waiting_to_steal
            else "",
        )
        prompt(canvas, names.guest(self._invited), text, [Option("menu", tr("Menu"), self.back)])
