"""The screens that lie on the tabletop."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.ui.draw.canvas import Canvas
from game.ui.foresight import Prospect
from game.ui.house.journey import Pose
from game.ui.house.stage import Stage
from game.ui.inputs import Command, Input
from game.ui.roaming.sitting import RoamingScreen, RoamingSitting
from game.ui.roaming.tabletop import Tabletop


class BoardScreen(RoamingScreen, Tabletop):
    def __init__(self, sitting: RoamingSitting) -> None:
        RoamingScreen.__init__(self, sitting)
        Tabletop.__init__(self, sitting)

    def foresee(self) -> Iterator[Prospect]:
        yield from super().foresee()
        for floor in range(len(self.view.board.floors)):
            yield partial(self.lay_floor, floor, self.view)

    def hear(self, heard: Input) -> None:
        if heard in (Command.PAGE_UP, Command.PAGE_DOWN):
            self.climb(1 if heard is Command.PAGE_UP else -1)
        else:
            super().hear(heard)

    def climb(self, step: int) -> None:
        self.look_at(min(len(self.view.board.floors) - 1, max(0, self.sitting.floor + step)))

    def draw_board(self, canvas: Canvas, poses: Sequence[Pose] = ()) -> Stage:
        return self.draw_tabletop(canvas, self.view, poses)
