"""The side panel of the roaming games: the guests, the die and the other floors."""

from collections.abc import Sequence
from functools import partial

from game.engine.die import FACES
from game.engine.roaming.view import RoamingView
from game.i18n.messages import tr
from game.ui.board.tokens import Token
from game.ui.render import pictures
from game.ui.render.canvas import Canvas, Role
from game.ui.render.layout_cache import cached_layout
from game.ui.roaming.floor_strip import Floors, draw_floor_strip
from game.ui.roaming.guests import draw_guests, who_is_up
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.side_panel import draw_heading, side_panel

GAP = 7
LEAST_SPARE = 140, 220
"""Room under the guests' rows that is lower than this stays empty, at 100% and at 200%."""


def draw_side(
    canvas: Canvas, board_view: Floors, view: RoamingView, tokens: Sequence[Token], floor: int | None = None
) -> None:
    """`floor` is the one to leave out of the small floors, if not that on show."""
    context = board_view.context
    presenter, up = context.presenter, who_is_up(canvas, context, view)
    with side_panel(canvas, None if up is None else context.names.guest(up)) as side:
        draw_heading(
            canvas, side.heading, presenter.heading(view) or context.title, context.pause, context.open_log
        )
        rest, die, floors = _arrange(canvas, side.columns, presenter.panel_heights)
        spare = draw_guests(canvas, context, view, up, rest[0])
        if (spare := rest[1] if len(rest) > 1 else spare).height >= canvas.grown(*LEAST_SPARE):
            presenter.draw_spare(canvas, spare, view, view.turn if up is None else up)
        if any(presenter.panel_heights):
            presenter.draw_panel(canvas, die, view)
        else:
            with canvas.read_as(Role.SILENT):
                _draw_die(canvas, die, context.die, view.options.doubled)
        draw_floor_strip(canvas, floors, board_view, context.floor if floor is None else floor, view, tokens)
        canvas.landmarks.update(die=canvas.on_page(die), floors=canvas.on_page(floors))


@cached_layout
def _arrange(
    canvas: Canvas, columns: Sequence[Box], own_panel: tuple[int, int]
) -> tuple[list[Box], Box, Box]:
    """The columns that are left, and the places of the die, or the game's own panel, and of the floors."""
    if len(columns) > 2:
        floors, rest = columns[2], list(columns[:2])
    else:
        last = columns[-1]
        floors = last.strip(-(height := canvas.grown(146, 116)), height)
        rest = [*columns[:-1], last.trimmed(bottom=height + GAP)]
    if canvas.large_text and len(columns) == 1 and not any(own_panel):
        die = floors.column(0, floors.height)
        return rest, die, floors.trimmed(left=die.width + GAP)
    height = canvas.grown(*own_panel) or canvas.grown(112, 140)
    if any(own_panel) and len(columns) > 1:
        height = canvas.grown(230, 400)
    return [*rest[:-1], rest[-1].trimmed(bottom=height + GAP)], rest[-1].strip(-height, height), floors


@cached_layout
def _draw_die(canvas: Canvas, box: Box, rolled: int | None, doubled: bool) -> None:
    """In a square box there is only the die or, once it is cast, its number. The chips give the steps."""
    alone = box.width < 2 * box.height
    canvas.panel(box, theme.SPELL if alone and rolled else theme.PLUM)
    if alone and rolled:
        canvas.text(str(rolled), box.inset(12), theme.NAME.sized(64))
        return
    at_rest, side = (
        partial(pictures.die_frame, rolled or FACES[3], pictures.DIE_FRAMES - 1),
        min(box.height, 112),
    )
    centre = box.centre if alone else box.column(6, side).centre
    canvas.fill(Box.around(centre, side), lambda size: at_rest(size[1]), 1 if rolled else 0.45)
    if alone:
        return
    heading, chips = box.trimmed(side + 8, 12, 16, 14).rows(2, 2)
    canvas.text(
        tr("The Magic Die, doubled") if doubled else tr("The Magic Die"), heading, theme.HEADING.sized(28)
    )
    for chip, face in zip(chips.columns(len(FACES), 6), FACES, strict=True):
        canvas.rounded(chip, theme.GILT if face == rolled else theme.SPELL, 8)
        ink = theme.INK if face == rolled else theme.CREAM
        canvas.text(
            str(2 * face if doubled else face),
            chip,
            theme.NAME.sized(canvas.grown(26, 42) / canvas.text_scale).coloured(ink),
        )
