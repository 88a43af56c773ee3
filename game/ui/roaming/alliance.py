"""An invitation to share a Puzzler."""

from game.engine.roaming.actions import Agree, Decline
from game.engine.seats import SeatId
from game.ui.draw.canvas import Canvas
from game.ui.roaming import puzzler_card as card
from game.ui.roaming.card_screen import CardScreen
from game.ui.roaming.puzzler_sides import UNDER_SOLVER
from game.ui.roaming.sitting import RoamingSitting
from game.ui.widgets.buttons import Option, button_row, go
from game.ui.widgets.prompt import prompt


class AllianceScreen(CardScreen):
    def __init__(self, sitting: RoamingSitting, invited: SeatId) -> None:
        super().__init__(sitting)
        self._invited = invited
        if self.view.seats[invited].computer:
            self.go_on_after(1, sitting.let_bot_act)

    @property
    def on_the_clock(self) -> SeatId | None:
        """The card stays in sight while a person makes up their mind, so its owner's time runs on."""
        owner = self.puzzler.owner
        return owner if {owner, self._invited} <= set(self.sitting.people) else None

    def run_out_of_time(self) -> None:
        self.sitting.act(Decline())

    def draw(self, canvas: Canvas) -> None:
        names, owner = self.names, self.puzzler.owner
        card.draw_backdrop(canvas, self.sitting, self.puzzler)
        inside = self.draw_card(canvas, owner, self.puzzler.figure, card.ROW)
        if self.view.seats[self._invited].computer:
            text = f"{names(self._invited)} is considering the alliance…"
            prompt(canvas, names.guest(self._invited), text, self.skip_option)
            return
        options = [Option("no", "No, thank you", self.does(Decline())), go("yes", "Join", self.does(Agree()))]
        button_row(canvas, inside.strip(-card.ROW, card.ROW), options)
        if (left := self.seconds_left) is not None:
            self.draw_clock(canvas, UNDER_SOLVER.rows(3, 12)[0], left)
        terms = self.wording.shared_prize
        if self._invited in self.puzzler.waiting_to_steal:
            terms += " If you are wrong, you cannot Steal."
        text = f"{names(self._invited)}, will you share this with {names(owner)}? {terms}"
        prompt(canvas, names.guest(self._invited), text, [Option("menu", "Menu", self.back)])
