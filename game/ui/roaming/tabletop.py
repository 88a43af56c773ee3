"""One floor at full size, and the side panel: the guests, the die and the other floors."""

from collections.abc import Sequence
from functools import partial

from game.engine.board import SpaceId
from game.engine.die import FACES
from game.engine.roaming.view import RoamingView
from game.ui.draw import pictures, theme
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.scrapbook import remembered
from game.ui.house.journey import Pose
from game.ui.house.plaques import draw_plaques, hang_plaques
from game.ui.house.scale import token_sizes
from game.ui.house.stage import Stage, draw_floor
from game.ui.house.tokens import Token, draw_standing_tokens, draw_tokens, standing
from game.ui.pointing import draw_label, label_floor, label_tokens
from game.ui.roaming.guests import draw_guests
from game.ui.roaming.other_floors import FLOORS as FLOORS
from game.ui.roaming.other_floors import draw_strip
from game.ui.roaming.sitting import RoamingSitting
from game.ui.widgets.buttons import Option
from game.ui.widgets.side_panel import ASIDE, SIDE, side_panel

DIE = SIDE.strip(-265, 112)
LEAST_SPARE = 140


class Tabletop:
    def __init__(self, sitting: RoamingSitting) -> None:
        self.sitting = sitting
        self._token_sizes = token_sizes(sitting.house.mansion)
        self._at_rest: tuple[RoamingView, list[Token]] | None = None

    def look_at(self, floor: int) -> None:
        self.sitting.floor = floor

    def mark_floor(self, canvas: Canvas, stage: Stage) -> None:
        """A chance to draw on the floor on show, under its tokens."""

    def mark_small_floor(self, canvas: Canvas, stage: Stage) -> None:
        """A chance to draw on one of the other floors, in the side panel."""

    def standing(self, view: RoamingView) -> list[Pose]:
        return standing(self.sitting.house.mansion, [player.at for player in view.players], self._token_sizes)

    def tokens(self, view: RoamingView, poses: Sequence[Pose] = ()) -> list[Token]:
        if poses:
            return [
                Token(view.seats[seat].guest, pose, seat == view.ghost, seat == view.turn)
                for seat, pose in enumerate(poses)
                if seat not in view.out
            ]
        if not (self._at_rest and self._at_rest[0] == view):
            self._at_rest = view, self.tokens(view, self.standing(view))
        return self._at_rest[1]

    def draw_tabletop(self, canvas: Canvas, view: RoamingView, poses: Sequence[Pose] = ()) -> Stage:
        sitting, tokens = self.sitting, self.tokens(view, poses)
        canvas.wallpaper()
        sitting.app.aside.draw(canvas, ASIDE)  # First, since a token on a floor's top row stands up into it.
        stage = self._draw_floor(canvas, view, tokens, walking=bool(poses))
        side = _draw_heading(canvas, sitting, sitting.primer.title(sitting.app))
        if (spare := draw_guests(canvas, sitting, view, side)).height >= LEAST_SPARE:
            sitting.staging.draw_spare(canvas, spare, view)
        _draw_die(canvas, sitting.die, view.options.doubled)
        draw_strip(canvas, self, sitting.floor, view, tokens)
        sitting.staging.draw_notices(canvas)
        draw_label(canvas)
        return stage

    def lay_table(self, view: RoamingView, canvas: Canvas) -> None:
        """Ahead of time: what a change of view would have to lay out afresh."""
        sitting = self.sitting
        self.lay_floor(floor := sitting.floor_of(view, view.turn), view, canvas)
        draw_strip(canvas, self, floor, view, self.tokens(view, self.standing(view)))
        if sitting.view.puzzler:
            sitting.house.draw_backdrop(canvas, floor)
        draw_guests(canvas, sitting, view, _draw_heading(canvas, sitting, sitting.primer.title(sitting.app)))

    def lay_floor(self, floor: int, view: RoamingView, canvas: Canvas) -> None:
        """Ahead of time: a floor that a token may reach."""
        sitting, mansion = self.sitting, self.sitting.house.mansion
        stage = draw_floor(canvas, sitting.house, floor)
        draw_plaques(canvas, hang_plaques(canvas, stage, mansion, _lit(view)))
        label_floor(canvas, stage, mansion, sitting.names)
        _mark_rooms(canvas, sitting, stage, view)
        draw_standing_tokens(canvas, stage, self.tokens(view, self.standing(view)), self._token_sizes[floor])

    def _draw_floor(self, canvas: Canvas, view: RoamingView, tokens: list[Token], *, walking: bool) -> Stage:
        sitting, mansion = self.sitting, self.sitting.house.mansion
        stage = draw_floor(canvas, sitting.house, sitting.floor)
        size = self._token_sizes[stage.index]
        _mark_rooms(canvas, sitting, stage, view)
        plaques = hang_plaques(canvas, stage, mansion, _lit(view))
        label_floor(canvas, stage, mansion, sitting.names)
        if not walking:
            label_tokens(canvas, stage, tokens, sitting.names, size)
        self.mark_floor(canvas, stage)
        draw_plaques(canvas, plaques)
        (draw_tokens if walking else draw_standing_tokens)(canvas, stage, tokens, size)
        return stage


def _lit(view: RoamingView) -> tuple[SpaceId, ...]:
    return () if view.turn == view.ghost else view.players[view.turn].destinations


@remembered
def _mark_rooms(canvas: Canvas, sitting: RoamingSitting, stage: Stage, view: RoamingView) -> None:
    sitting.staging.mark_rooms(canvas, stage, view, small=False)


@remembered
def _draw_heading(canvas: Canvas, sitting: RoamingSitting, title: str) -> Box:
    """Gives the room between it and the die."""
    log = Option("whole-log", "Log", sitting.open_log, shortcut="L")
    side = side_panel(canvas, title, sitting.pause, [log])
    return side.trimmed(bottom=side.bottom - DIE.y + 7)


@remembered
def _draw_die(canvas: Canvas, rolled: int | None, doubled: bool) -> None:
    canvas.panel(DIE, theme.PLUM)
    at_rest = partial(pictures.die_frame, rolled or FACES[3], pictures.DIE_FRAMES - 1)
    canvas.fill(DIE.column(6, DIE.height), lambda size: at_rest(size[1]), 1 if rolled else 0.45)
    words = DIE.trimmed(left=DIE.height + 12, right=20)
    canvas.text("The Magic Die" + ", doubled" * doubled, words.strip(12, 38), theme.HEADING.sized(28))
    for chip, face in zip(words.strip(54, 42).columns(len(FACES), 6), FACES, strict=True):
        canvas.rounded(chip, theme.GILT if face == rolled else theme.SPELL, 8)
        canvas.text(
            str(face), chip, theme.NAME.sized(26).coloured(theme.INK if face == rolled else theme.CREAM)
        )
