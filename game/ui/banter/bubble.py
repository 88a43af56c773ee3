"""A guest's speech bubble, and the finding of a place for it where it hides nothing."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.engine.figure import Patch
from game.ui.banter.banter import Utterance
from game.ui.banter.cameos import CameoOnShow
from game.ui.host.aside import HOSTS_PLACE
from game.ui.input.focus import ABOUT
from game.ui.render.canvas import Canvas
from game.ui.render.measuring import height_of
from game.ui.system.geometry import Box, Point
from game.ui.text import theme
from game.ui.widgets.figure import draw_mark
from game.ui.widgets.ornaments import CAMEO_SHAPE, GUEST_COLOURS, cameo
from game.ui.widgets.table_plan import table_plan

WORDS = theme.NAME.sized(32).coloured(theme.INK)
EDGE, TAIL = 5, 22
MARGIN = 14
NEAR = 170
"""A bubble further than this from its speaker has a cameo of its own."""
OWN_CAMEO = 96
STEP = 20


class BubbleSpace(NamedTuple):
    """Where the guests may speak on one screen, besides the host's own place.

    Bubbles may lie on an `open_board`, beside the side panel. In the `columns` they keep clear of all words,
    controls and cameos.
    """

    open_board: bool = False
    columns: Sequence[Box] = ()


class Bubbles:
    """Those of one frame."""

    def __init__(
        self, canvas: Canvas, space: BubbleSpace, cameos: Sequence[CameoOnShow], *, hosts_place_taken: bool
    ) -> None:
        self._canvas, self._space, self._cameos = canvas, space, cameos
        hosts_place = canvas.landmarks.get(HOSTS_PLACE)
        self._hosts_place = None if hosts_place_taken else hosts_place
        """None if the screen has none, or it is taken."""
        self._drawn = [canvas.rect(hosts_place)] if hosts_place and hosts_place_taken else []

    def draw(self, said: Utterance) -> bool:
        """False if there is no room for it."""
        canvas = self._canvas
        portraits = [canvas.box_at(one.rect) for one in self._cameos if one.guest is said.guest]
        if not said.in_hosts_place and (self._by_a_row(said, portraits) or self._in_column(said, portraits)):
            return True
        if self._hosts_place is None:
            return False
        place, self._hosts_place = self._hosts_place, None
        said.in_hosts_place = place.width > 2 * place.height
        if said.in_hosts_place:
            wanted = (
                max(canvas.width_of(said.text, _style(canvas)), 2 * place.height)
                + place.height
                + TAIL
                + 4 * MARGIN
            )
            spare = max(0, place.width - wanted)
            # Along the top of the board it starts where he does. In a taller place, it is centred.
            place = place.trimmed(right=spare) if place.height < OWN_CAMEO else place.inset(spare / 2, 0)
        else:
            place = place.strip(0, min(place.height, self._height(said, place.width, None)))
        self._put(said, place, None)
        return True

    def _by_a_row(self, said: Utterance, portraits: Sequence[Box]) -> bool:
        plan = table_plan(self._canvas)
        beside = [one for one in portraits if 0 <= one.x - plan.board.right < NEAR]
        if not (self._space.open_board and beside):
            return False
        portrait, width = beside[0], self._canvas.grown(400, 620)
        height = self._height(said, width, portrait)
        box = Box.around((portrait.x - TAIL - 8 - width / 2, portrait.centre[1]), width, height)
        box = box._replace(y=max(box.y, plan.aside.bottom + 4))
        if self._canvas.rect(box).collidelist(self._drawn) >= 0:
            return False
        self._put(said, box, portrait)
        return True

    def _in_column(self, said: Utterance, portraits: Sequence[Box]) -> bool:
        """Close under the speaker. Failing that it is at the foot, where a lone column takes any guest."""
        canvas, columns = self._canvas, self._space.columns
        if not columns:
            return False
        needed = [
            *self._drawn,
            *(one.rect for one in self._cameos),
            *(writing.rect for writing in canvas.writings),
            *(canvas.rect(control.box) for control in canvas.controls if not control.key.startswith(ABOUT)),
        ]
        for column in columns:
            above = next((one for one in portraits if column.x < one.centre[0] < column.right), None)
            if above is None and len(columns) > 1:
                continue
            depths = range(0, int(column.height), STEP)
            near = [down for down in depths if above and 0 < column.y + down - above.bottom < NEAR]
            for down in (*near, *reversed(depths)):
                speaker = above if down in near else None
                box = column.strip(down, min(column.height, self._height(said, column.width, speaker)))
                if box.bottom <= column.bottom and canvas.rect(box.inset(0, -4)).collidelist(needed) < 0:
                    self._put(said, box, speaker)
                    return True
        return False

    def _height(self, said: Utterance, width: float, speaker: Box | None) -> float:
        words = height_of(self._canvas, said.text, _style(self._canvas), width - 2 * MARGIN - 2)
        return max(84, words + 2 * MARGIN) + (0 if speaker else OWN_CAMEO)

    def _put(self, said: Utterance, box: Box, speaker: Box | None) -> None:
        canvas, room = self._canvas, box.inset(-TAIL)
        tail = speaker and ((1.0, 0.0) if speaker.x >= box.right else (0.0, -1.0))
        key = "bubble", said.guest, said.expression, said.text, tail
        picture = canvas.flattened(key, room.width, room.height, partial(draw_bubble, said=said, tail=tail))
        canvas.place(picture, room.centre, said.opacity)
        self._drawn.append(canvas.rect(box))


def draw_bubble(canvas: Canvas, room: Box, *, said: Utterance, tail: Point | None) -> None:
    """`room` has a margin for the `tail`, which is the way to the speaker. With none, they are drawn too."""
    box = room.inset(TAIL)
    if tail is None and box.width > 3 * box.height:
        portrait = box.column(0, box.height * CAMEO_SHAPE)
        box, tail = box.trimmed(portrait.width + TAIL, 2, 0, 2), (-1, 0)
        cameo(canvas, portrait, said.guest, expression=said.expression)
    elif tail is None:
        portrait, box, tail = box.strip(0, OWN_CAMEO - 12), box.trimmed(top=OWN_CAMEO), (0, -1)
        cameo(canvas, portrait, said.guest, expression=said.expression)
    across, down = tail
    x, y = box.centre[0] + across * box.width / 2, box.centre[1] + down * box.height / 2
    for colour, inset in ((GUEST_COLOURS[said.guest], 0), (theme.PAPER, EDGE)):
        canvas.rounded(box.inset(inset), colour, min(26, box.height / 2.4) - inset)
        reach, half, root = TAIL - 4 - 1.6 * inset, 17 - inset, -EDGE - 2
        corners = ((reach, 0), (root, half), (root, -half))
        points = tuple((x + on * across + off * down, y + on * down + off * across) for on, off in corners)
        draw_mark(canvas, Patch(points, colour))
    canvas.text(said.text, box.inset(MARGIN, EDGE), _style(canvas))


def _style(canvas: Canvas) -> theme.Style:
    return WORDS.sized(canvas.grown(32, 44) / canvas.text_scale)
