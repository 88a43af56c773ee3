"""The whole house at once, with its clue rooms lit."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import ceil, sqrt
from typing import NamedTuple

import pygame
from pygame import Surface

from game.engine.board import SpaceId
from game.engine.case.stirs import StirKind
from game.engine.case.view import CaseView
from game.engine.seats import Guest, SeatId
from game.i18n.grammar import name_of
from game.mansion.model import Mansion, Spot
from game.mansion.render.wash import wash
from game.table.names import Names
from game.ui.board.floor_picture import letter_start
from game.ui.board.floor_view import FloorView
from game.ui.board.pictures import HousePictures, scaled
from game.ui.board.plaques import HungPlaque
from game.ui.board.pointing import label_tokens
from game.ui.board.tokens import Pose, Token, draw_halo, draw_token, draw_tokens, standing
from game.ui.board.viewfinder import LARGEST_TILE, fitting_tile, with_wall
from game.ui.render.canvas import Canvas
from game.ui.render.layout_cache import cached_layout
from game.ui.render.measuring import least_height
from game.ui.sleuthing.cards import BACK
from game.ui.system.cache import PICTURES
from game.ui.system.geometry import Box, Size
from game.ui.text import theme
from game.ui.widgets.ornaments import emblem
from game.ui.widgets.table_plan import table_plan

NARROWEST_ROOM, LOWEST_ROOM = (126, 300), (146, 230)
"""At 100% and at 200%. It must hold a name, two cards and the marks of those who have searched it."""
LEAST_FILLED = 0.6
MARGIN_WIDTH, CAPTION = (420, 240), (34, 44)
"""Of the small floors beside close-ups, and under each, at 100% and at 200%."""
UNLIT = (132, 124, 165)
PADLOCK, DARK_SIGN = "stirs/padlock.png", "stirs/eyes.png"
TOKEN_SIZE = 1.35
TOKEN_TILES = (24, 54)
"""The least and the greatest tile, in design units, that a token is drawn to suit."""


class _HousePlan(NamedTuple):
    """With `close_ups` the rooms are drawn apart, beside small floors. Without, they are lit in place."""

    floor_views: list[FloorView]
    rooms: dict[SpaceId, Box]
    close_ups: bool
    margin: float = MARGIN_WIDTH[1]

    @property
    def token_sizes(self) -> list[float]:
        least, most = TOKEN_TILES
        return [min(max(TOKEN_SIZE, least / each.tile), most / each.tile) for each in self.floor_views]


def _plan_house(canvas: Canvas, mansion: Mansion, clue_rooms: Sequence[SpaceId]) -> _HousePlan:
    """Floors alone serve if they fill the board, and their clue rooms come out large enough."""
    house = table_plan(canvas).house
    floor_views = _arranged(mansion, house, 0)
    rooms = {
        room: floor_views[mansion.spots[room].floor].area(with_wall(mansion.areas[room]))
        for room in clue_rooms
    }
    narrowest, lowest = canvas.grown(*NARROWEST_ROOM), canvas.grown(*LOWEST_ROOM)
    roomy = all(box.width >= narrowest and box.height >= lowest for box in rooms.values())
    filled = sum(one.box.width * one.box.height for one in floor_views) / (house.width * house.height)
    if roomy and filled >= LEAST_FILLED:
        return _HousePlan(floor_views, rooms, close_ups=False)
    house = house.inset(8)
    across, margin = ceil(sqrt(len(rooms))), _margin(canvas, mansion)
    cells = house.trimmed(left=margin + 10).grid(across, ceil(len(rooms) / across), 8)
    highest_first = sorted(rooms, key=lambda room: -mansion.spots[room].floor)
    small = _arranged(mansion, house.column(0, margin), canvas.grown(*CAPTION))
    return _HousePlan(small, dict(zip(highest_first, cells, strict=False)), close_ups=True, margin=margin)


def _margin(canvas: Canvas, mansion: Mansion) -> float:
    """A long name for a floor may widen it by a quarter."""
    usual, style = canvas.grown(*MARGIN_WIDTH), _floor_lettering(canvas)
    longest = max(canvas.width_of(name_of(floor.name), style) for floor in mansion.floors)
    return min(max(usual, 0.9 * longest), 1.25 * usual)


def _floor_lettering(canvas: Canvas) -> theme.Style:
    return theme.HEADING.sized(canvas.smallest_text / canvas.text_scale)


def _arranged(mansion: Mansion, box: Box, caption: float) -> list[FloorView]:
    """In the grid that shows them largest, the highest floor first. A short last row is centred."""
    count = len(mansion.floors)

    def in_rows_of(across: int) -> list[FloorView]:
        width, cells = box.columns(across, 6)[0].width, []
        tallest = max(min(LARGEST_TILE, width / floor.width) * floor.height for floor in mansion.floors)
        rows = box.rows(ceil(count / across), 6, tallest + caption + 6)
        for n, row in enumerate(rows):
            centred = row.moved(0, (box.bottom - rows[-1].bottom) / 2).trimmed(bottom=caption)
            cells += centred.columns(min(across, count - n * across), 6, width)
        return [
            FloorView.within(
                cell, mansion, index, min(LARGEST_TILE, fitting_tile(mansion.floors[index], cell))
            )
            for index, cell in enumerate(reversed(cells))
        ]

    return max(
        map(in_rows_of, range(1, count + 1)), key=lambda floor_views: min(one.tile for one in floor_views)
    )


class WholeHouse:
    """Tokens stand at a clue room's foot, clear of its cards."""

    def __init__(self, pictures: HousePictures, names: Names) -> None:
        self._pictures, self._names = pictures, names
        mansion = pictures.mansion
        spots = list(mansion.spots)
        for room in names.board.clue_rooms:
            area = mansion.areas[room]
            spots[room] = Spot(spots[room].floor, area.centre[0], area.y + area.height - 0.6)
        self.mansion = replace(mansion, spots=tuple(spots))
        self._latest: tuple[object, _HousePlan] | None = None

    def plan(self, canvas: Canvas) -> _HousePlan:
        looks = canvas.size, canvas.text_scale
        if not (self._latest and self._latest[0] == looks):
            self._latest = looks, _plan_house(canvas, self._pictures.mansion, self._names.board.clue_rooms)
        return self._latest[1]

    def room_box(self, canvas: Canvas, room: SpaceId) -> Box:
        return self.plan(canvas).rooms[room]

    def standing(self, canvas: Canvas, view: CaseView) -> list[Pose]:
        return _standing(canvas, self, view)

    def draw(
        self, canvas: Canvas, view: CaseView, active: SeatId, poses: Sequence[Pose], picked: SpaceId | None
    ) -> None:
        """The `picked` room's outline lies under every name, card and token."""
        plan, tokens = self.plan(canvas), self.tokens(view, active, poses or self.standing(canvas, view))
        _draw_rooms(canvas, self, view, (*view.out, active) if poses else view.out, picked)
        for floor_view in plan.floor_views:
            here = [token for token in tokens if token.pose.spot.floor == floor_view.index]
            _draw_floor(canvas, floor_view, here, plan, None if poses else self._names)

    def draw_rooms(
        self, canvas: Canvas, view: CaseView, away: Sequence[SeatId], picked: SpaceId | None
    ) -> None:
        plan = self.plan(canvas)
        for floor_view in plan.floor_views:
            picture = self._pictures.small_floor if plan.close_ups else self._lit_floor
            canvas.fill(floor_view.box, partial(picture, canvas, floor_view.index))
            letter_start(canvas, self.mansion, floor_view)
            canvas.frame(floor_view.box, 6)
        for room, box in plan.rooms.items():
            self._draw_room(canvas, room, box)
        shut = view.stir.shut if view.stir else ()
        dark = view.stir is not None and view.stir.kind is StirKind.LIGHTS_OUT
        if dark:
            canvas.veil(plan.floor_views[self.mansion.spots[shut[0]].floor].box.inset(6), 0.6)
        for room in shut:
            canvas.veil(plan.rooms[room].inset(4), 0.55)
        if picked is not None:
            canvas.rounded(plan.rooms[picked].inset(-6), theme.NIGHT, 12, outline=10)
            canvas.rounded(plan.rooms[picked].inset(-4), theme.MINT, 10, outline=6)
        for room, box in plan.rooms.items():
            searchers = [seat.guest for n, seat in enumerate(view.seats) if room in view.searched(n)]
            sign = (DARK_SIGN if dark else PADLOCK) if room in shut else None
            name, lit = self._names.room(room), room == picked
            if plan.close_ups:
                _draw_clues(canvas, searchers, _name_close_up(canvas, name, box, lit), 72, sign)
                _draw_visitors(canvas, view, room, box, away)
            else:
                _draw_clues(canvas, searchers, _hang_name(canvas, name, box, lit), 52, sign)

    def tokens(self, view: CaseView, active: SeatId, poses: Sequence[Pose]) -> list[Token]:
        return [
            Token(view.seats[seat].guest, pose, active=seat == active)
            for seat, pose in enumerate(poses)
            if seat not in view.out
        ]

    def _draw_room(self, canvas: Canvas, room: SpaceId, box: Box) -> None:
        if self.plan(canvas).close_ups:
            self._pictures.draw_room(canvas, room, box)
            canvas.frame(box, 8)
        else:
            canvas.rounded(box, theme.GILT, 6, outline=2)

    def _lit_floor(self, canvas: Canvas, index: int, size: Size) -> Surface:
        rooms = self._names.board.clue_rooms

        def make() -> Surface:
            lit = self._pictures.small_floor(canvas, index, size)
            floor = lit.copy()
            wash(floor, UNLIT, pygame.BLEND_RGB_MULT)
            for room in rooms:
                if self.mansion.spots[room].floor == index:
                    part = scaled(
                        with_wall(self.mansion.areas[room]), size[0] / self.mansion.floors[index].width
                    )
                    floor.blit(lit, part, part)
            return floor

        return PICTURES.get((self._pictures, "clue-rooms-lit", tuple(rooms), index, size), make)


@cached_layout
def _standing(canvas: Canvas, house: WholeHouse, view: CaseView) -> list[Pose]:
    places = [view.token(seat) for seat in range(len(view.seats))]
    return standing(house.mansion, places, house.plan(canvas).token_sizes)


@cached_layout
def _draw_rooms(
    canvas: Canvas, house: WholeHouse, view: CaseView, away: Sequence[SeatId], picked: SpaceId | None
) -> None:
    house.draw_rooms(canvas, view, away, picked)


@cached_layout
def _draw_floor(
    canvas: Canvas, floor_view: FloorView, tokens: Sequence[Token], plan: _HousePlan, names: Names | None
) -> None:
    """All that lies over its picture. With `names`, a token tells its own when it is pointed at."""
    size = plan.token_sizes[floor_view.index]
    draw_halo(canvas, floor_view, tokens, size)
    draw_tokens(canvas, floor_view, tokens, size)
    if names:
        label_tokens(canvas, floor_view, tokens, names, TOKEN_SIZE)
    _name_floor(canvas, floor_view, plan)


def _draw_visitors(canvas: Canvas, view: CaseView, room: SpaceId, box: Box, away: Sequence[SeatId]) -> None:
    """In a close-up. A guest on the way here is `away`, and is seen only on the small floors."""
    seats = [seat for seat in range(len(view.seats)) if view.token(seat) == room and seat not in away]
    for place, seat in zip(box.strip(-50, 30, 30).columns(len(seats), 0, 60), seats, strict=True):
        draw_token(canvas, view.seats[seat].guest.value, place.centre, TOKEN_TILES[1])


@cached_layout
def _hang_name(canvas: Canvas, room: str, box: Box, lit: bool) -> Box:
    """Gives the room below it."""
    name = HungPlaque.around(canvas, box.centre, room, box.width + 50, lit=lit)
    name._replace(box=name.box._replace(y=box.y)).draw(canvas)
    return box.trimmed(top=name.box.height)


@cached_layout
def _name_close_up(canvas: Canvas, room: str, box: Box, lit: bool) -> Box:
    """Across its top, on two lines if one would be too small. Gives the room below it."""
    style = theme.NAME.sized(canvas.grown(34, 52) / canvas.text_scale)
    needed = least_height(canvas, room, style, box.width - 36)
    plate = box.strip(8, max(canvas.grown(50, 66), min(needed + 12, box.height * 0.4)), 8)
    canvas.rounded(plate, theme.TEAL if lit else theme.NIGHT, 6)
    canvas.text(room, plate.inset(10, 4), style)
    return box.trimmed(12, plate.height + 8, 12, 8)


@cached_layout
def _draw_clues(canvas: Canvas, searchers: Sequence[Guest], box: Box, side: float, sign: str | None) -> None:
    """Who has searched a room, and its two cards, or else the `sign` that it is shut."""
    mark = canvas.grown(30, 48)
    if sign:
        canvas.picture(sign, box.strip(mark + 4, side * 1.3))
    for card in () if sign else box.strip(mark + 6, side).columns(2, 8, side):
        canvas.rounded(card.inset(-2), theme.CREAM, 6)
        canvas.picture(BACK, card)
    for place, guest in zip(box.strip(3, mark, 2).columns(len(searchers), 1, mark), searchers, strict=True):
        canvas.picture(emblem(guest), place)


@cached_layout
def _name_floor(canvas: Canvas, floor_view: FloorView, plan: _HousePlan) -> None:
    text, caption = name_of(floor_view.floor.name), canvas.grown(*CAPTION)
    style, floor = _floor_lettering(canvas), floor_view.box
    widest = max(canvas.grown(130, plan.margin), floor.width)
    width, below = min(max(180, canvas.width_of(text, style) + 20), widest), plan.close_ups
    name = Box(floor.centre[0] - width / 2, floor.bottom + 2 - caption * (not below), width, caption - 2)
    canvas.panel(name, theme.PLUM)
    canvas.text(text, name.inset(8, 2), style)
