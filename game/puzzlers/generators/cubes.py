"""A toy block, cut open and laid flat. Its pictures look the same whichever way up they are."""

from itertools import permutations
from math import cos, radians, sin, sqrt

from game.engine.chance import Chance
from game.engine.figure import HEIGHT, Figure, Line, Patch, PicturedChoice, Point
from game.engine.puzzler import Level, Puzzler
from game.i18n.grammar import capitalised, listed, sentences
from game.i18n.messages import msg, tr
from game.puzzlers.drawing import GLOW, SHADE, Mark, curio_sprite, medal
from game.puzzlers.generators.geometry import Cell
from game.puzzlers.generators.things import strung

Vector = tuple[int, ...]
View = tuple[str, ...]
"""The pictures on a block's top, right and left faces, which is clockwise round their corner."""

PICTURES = {
    # Translators: the pictures on a toy block.
    "sun": (msg("sun"), msg("the sun")),
    "flower": (msg("flower"), msg("the flower")),
    "web": (msg("web"), msg("the web")),
    "cross": (msg("cross"), msg("the cross")),
    "ring": (msg("ring"), msg("the ring")),
    "star": (msg("star"), msg("the star")),
    "diamond": (msg("diamond"), msg("the diamond")),
    "spots": (msg("spots"), msg("the spots")),
}
"""The name of each in a list, and with its article."""
PLAIN_NETS = (
    "#.../####/#...",
    "#.../####/.#..",
    "#.../####/..#.",
    "#.../####/...#",
    ".#../####/.#..",
    ".#../####/..#.",
)
WINDING_NETS = ("##../.###/.#..", "##../.###/..#.", "##../.###/...#", "##../.##./..##", "###../..###")
SQUARE = 94
NET_X = 262
TITLE = msg("The Nursery Block")


def make(level: Level, chance: Chance) -> Puzzler:
    nets = {Level.CHILD: PLAIN_NETS, Level.FAMILY: PLAIN_NETS + WINDING_NETS, Level.EXPERT: WINDING_NETS}
    net = dict(zip(_cells(chance.pick(nets[level]), chance), chance.shuffled(PICTURES), strict=False))
    facing = {net[cell]: way for cell, way in _fold(list(net)).items()}
    opposite = {one: other for one, other in permutations(facing, 2) if facing[one] == _back(facing[other])}
    views: dict[int, list[View]] = {1: [], 0: [], -1: []}
    for view in permutations(facing, 3):
        views[_handedness(*(facing[picture] for picture in view))].append(view)
    true = chance.pick(views[1])
    if level == Level.CHILD:
        return _what_is_underneath(net, true, opposite, chance)
    # A family's wrong blocks show opposite faces together. An expert's are mirror images.
    by_pictures = {
        tuple(sorted(view)): view for view in chance.shuffled(views[0 if level == Level.FAMILY else -1])
    }
    by_pictures.pop(tuple(sorted(true)), None)
    return _which_block(level, net, true, chance.shuffled(by_pictures.values())[:3], opposite, chance)


def _what_is_underneath(
    net: dict[Cell, str], view: View, opposite: dict[str, str], chance: Chance
) -> Puzzler:
    top, side, _ = view
    block = _block(view, 730, HEIGHT / 2, 136)
    spots, hidden = _spots(net), [opposite[picture] for picture in view]
    pictured = tuple(
        PicturedChoice(capitalised(_the(picture)), *spots[picture], SQUARE, SQUARE)
        for picture in spots
        if picture in hidden
    )
    return Puzzler(
        title=tr(TITLE),
        kind="picture",
        level=Level.CHILD,
        question=tr(
            "The flat shape folds up to make this block, with {picture} on top.\n"
            "Which picture is underneath?",
            picture=_the(top),
        ),
        answers=(capitalised(_the(opposite[top])),),
        hints=(
            tr("Find four squares in a row. They wrap round the block like a belt."),
            tr("In that row, skip one square to find the far side. The spare two are a pair."),
            tr(
                "{picture:cap} is round the back, across from {other}.",
                picture=_the(opposite[side]),
                other=_the(side),
            ),
        ),
        explanation=tr(
            "When the shape is folded, {picture} and {other} end up on opposite sides.",
            picture=_the(top),
            other=_the(opposite[top]),
        ),
        choices=tuple(capitalised(_the(opposite[picture])) for picture in chance.shuffled(view)),
        figure=_nursery(_net(net, ()) + block, pictured),
        answer_figure=_nursery(_net(net, (top, opposite[top])) + block),
    )


def _which_block(
    level: Level,
    net: dict[Cell, str],
    true: View,
    false: list[View],
    opposite: dict[str, str],
    chance: Chance,
) -> Puzzler:
    views = chance.shuffled([true, *false])
    letters = dict(zip(views, "ABCD", strict=True))
    names = {view: tr("Block {letter}", letter=letter) for view, letter in letters.items()}
    spots = [(646 + place % 2 * 208, 106 + place // 2 * 168) for place in range(4)]
    blocks: list[Mark] = []
    for view, (x, y) in zip(views, spots, strict=True):
        blocks += _block(view, x, y, 76) + medal(letters[view], x - 95, y, 46)
    pictured = tuple(
        PicturedChoice(names[view], x - 22, y, 198, 162) for view, (x, y) in zip(views, spots, strict=True)
    )
    if level == Level.FAMILY:
        pairs = [
            next(_named((one, opposite[one])) for one in sorted(view) if opposite[one] in view)
            for view in false
        ]
        hints = (
            tr("Opposite faces can never be seen together."),
            # Translators: `pictures` is such as “ring and star”.
            tr("The {pictures} end up opposite each other.", pictures=pairs[0]),
        )
        reason = tr(
            "Each of the others shows two faces that fold opposite: {pairs}.",
            pairs=strung(dict.fromkeys(pairs)),
        )
    else:
        hints = (
            tr("Each trio does meet at a corner. But does it run the right way round?"),
            # Translators: `pictures` is such as “sun, ring and star”.
            tr("Clockwise round their corner run the {pictures}.", pictures=_named(false[0][::-1])),
        )
        reason = tr(
            "The {pictures} run clockwise round their corner. The others are mirror images.",
            pictures=_named(true),
        )
    return Puzzler(
        title=tr(TITLE),
        kind="picture",
        level=level,
        question=tr(
            "The flat shape is folded up with its pictures on the outside.\nWhich block can it make?"
        ),
        answers=(names[true],),
        hints=(*hints, tr("Block {letter} cannot be made.", letter=letters[false[1]])),
        explanation=sentences(tr("Block {letter} is the one.", letter=letters[true]), reason),
        choices=tuple(names.values()),
        figure=_nursery(_net(net, ()) + blocks, pictured),
        answer_figure=_nursery(
            [curio_sprite("glow", *spots[views.index(true)], 176), *_net(net, true), *blocks]
        ),
    )


def _the(picture: str) -> str:
    return tr(PICTURES[picture][1])


def _named(pictures: tuple[str, ...]) -> str:
    return listed(tr(PICTURES[picture][0]) for picture in pictures)


def _cells(net: str, chance: Chance) -> list[Cell]:
    rows = net.split("/")[:: chance.pick((1, -1))]
    way = chance.pick((1, -1))
    return [(x, y) for y, row in enumerate(rows) for x, square in enumerate(row[::way]) if square == "#"]


def _back(way: Vector) -> Vector:
    return tuple(-part for part in way)


def _fold(cells: list[Cell]) -> dict[Cell, Vector]:
    """The way each square faces when folded: x is rightwards, y down and z away from the viewer."""
    frames: dict[Cell, tuple[Vector, Vector, Vector]] = {cells[0]: ((0, 0, -1), (1, 0, 0), (0, 1, 0))}
    reached = [cells[0]]
    for x, y in reached:
        out, right, down = frames[x, y]
        beside = {
            (x + 1, y): (right, _back(out), down),
            (x - 1, y): (_back(right), out, down),
            (x, y + 1): (down, right, _back(out)),
            (x, y - 1): (_back(down), right, out),
        }
        for cell, frame in beside.items():
            if cell in cells and cell not in frames:
                frames[cell] = frame
                reached.append(cell)
    return {cell: frame[0] for cell, frame in frames.items()}


def _handedness(a: Vector, b: Vector, c: Vector) -> int:
    """1 if the faces run clockwise round a corner, -1 if anticlockwise, and 0 if two are opposite."""
    return -sum(a[i] * (b[i - 2] * c[i - 1] - b[i - 1] * c[i - 2]) for i in range(3))


def _nursery(marks: list[Mark], pictured: tuple[PicturedChoice, ...] = ()) -> Figure:
    return Figure("curios/nursery.jpg", tuple(marks), pictured=pictured)


def _spots(net: dict[Cell, str]) -> dict[str, Point]:
    """The middle of each picture in the flat shape."""
    columns, rows = (max(axis) for axis in zip(*net, strict=True))
    return {
        picture: (NET_X + (x - columns / 2) * SQUARE, HEIGHT / 2 + (y - rows / 2) * SQUARE)
        for (x, y), picture in net.items()
    }


def _net(net: dict[Cell, str], ringed: View) -> list[Mark]:
    spots = _spots(net)
    marks: list[Mark] = [Patch(_square(x + 4, y + 6), SHADE, 0.5) for x, y in spots.values()]
    marks += [
        curio_sprite(f"face-{picture}", *spot, SQUARE * sqrt(2), turn=45) for picture, spot in spots.items()
    ]
    return marks + [Line(_square(*spots[picture]), GLOW, 7) for picture in ringed]


def _square(x: float, y: float) -> tuple[Point, ...]:
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
    return tuple((x + across * SQUARE / 2, y + down * SQUARE / 2) for across, down in corners)


def _block(view: View, x: float, y: float, edge: float) -> list[Mark]:
    """A face is drawn standing on its corner, so that squashing it gives a side of an isometric cube."""

    def towards(bearing: float, reach: float = edge) -> Point:
        return x + reach * sin(radians(bearing)), y - reach * cos(radians(bearing))

    marks: list[Mark] = [Patch(tuple(towards(turn, edge + 2) for turn in range(0, 360, 60)), SHADE)]
    for picture, turn, dusk in zip(view, (0, 120, 240), (0, 0.3, 0.12), strict=True):
        marks.append(curio_sprite(f"face-{picture}", *towards(turn, edge / 2), edge * sqrt(3), edge, turn))
        if dusk:
            marks.append(Patch(((x, y), towards(turn - 60), towards(turn), towards(turn + 60)), SHADE, dusk))
    return marks
