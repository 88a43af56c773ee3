"""A portrait in sliding tiles. Each tile is numbered by the square it belongs on, and a move is a tile.

The layout is the sitter, the budget, the fewest moves, the missing tile, then the tile on each square.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.engine.chance import Chance
from game.engine.figure import Sprite
from game.engine.puzzler import HandsOn, Level, Puzzler
from game.i18n.grammar import listed, spelt
from game.i18n.messages import msg, tr, tr_n
from game.puzzlers.drawing import Mark
from game.puzzlers.hands_on.grid import MIDDLE, Grid, explore, farthest, muddle
from game.puzzlers.hands_on.position import Instruction, Position
from game.puzzlers.hands_on.scenery import KIND, Budget, badge, lettering, scene, solved


class PortraitPlan(NamedTuple):
    slides: tuple[int, ...]
    slack: int


NAME = "portrait"
PLANS = {
    Level.CHILD: PortraitPlan(slides=(5, 6), slack=6),
    Level.FAMILY: PortraitPlan(slides=(8, 9), slack=4),
    Level.EXPERT: PortraitPlan(slides=(11, 12), slack=2),
}
GRID = Grid(3, 3)
FACE = 4
FRAMED = 1.09
SITTERS = "stauf", "boddy", "ashby"
MINIATURE_X, MINIATURE_Y, MINIATURE_TILE = 136, 226, 56

SLIDE = Instruction(
    msg("Click to slide tile {tile} into the gap."), msg("Press {key} to slide tile {tile} into the gap.")
)


def make(level: Level, chance: Chance) -> Puzzler:
    plan = PLANS[level]
    sitter, slides = chance.below(len(SITTERS)), chance.pick(plan.slides)
    missing = chance.pick([tile for tile in GRID.squares if tile != FACE])
    ways = _ways(missing, slides)
    tiles = chance.pick(farthest(ways))
    way = ways[tiles][::-1]
    numbers = [str(tile + 1) for tile in way]
    layout = sitter, slides + plan.slack, slides, missing, *tiles
    return Puzzler(
        title=tr("The Restless Portrait"),
        kind=KIND,
        level=level,
        question=tr(
            "Press a tile beside the gap to slide it in. Make the portrait match the small one, "
            "with its numbers in order. Undo gives no slide back."
        ),
        answers=(
            tr_n(
                "{number:cap} slide is enough", "{number:cap} slides are enough", slides, number=spelt(slides)
            ),
        ),
        hints=(
            tr("Slide tile {tile} first.", tile=numbers[0]),
            tr("From the start, slide {tiles}.", tiles=listed(numbers[: slides // 2])),
            tr("From the start, slide {tiles}.", tiles=listed(numbers[:-2])),
        ),
        explanation=tr(
            "A quickest way to put that face straight is to slide {tiles}.", tiles=listed(numbers)
        ),
        figure=position(layout, ()).figure,
        answer_figure=position(layout, way).figure,
        hands_on=HandsOn(NAME, layout),
    )


def position(layout: tuple[int, ...], moves: Sequence[int], wasted: int = 0) -> Position:
    sitter, _, _, missing, *start = layout
    tiles = bytes(start)
    for tile in moves:
        tiles = tiles.translate(_swap(tile, missing))
    budget = _budget(left(layout, moves) - wasted)
    marks = [*_miniature(sitter, missing), _frame(*MIDDLE, GRID.side)]
    astray = _astray(tiles, missing)
    if not astray:
        whole = [GRID.sprite(_tile(sitter, tile), tile) for tile in GRID.squares]
        return solved(scene("gallery", [*marks, *whole]), tr("A perfect likeness, more’s the pity!"))
    gap = tiles.index(missing)
    figure = scene("gallery", [*marks, *_tiles(sitter, tiles, gap), *budget.plaque()])
    targets = (
        GRID.target(square, SLIDE, tiles[square], tile=tiles[square] + 1) for square in GRID.beside(gap)
    )
    # Translators: it counts tiles.
    news = tr_n("{number:cap} out of place.", "{number:cap} out of place.", astray, number=spelt(astray))
    return budget.unsolved(figure, targets, news)


def left(layout: tuple[int, ...], moves: Sequence[int]) -> int:
    _, allowed, *_ = layout
    return allowed - len(moves)


def solution(layout: tuple[int, ...]) -> tuple[int, ...]:
    _, _, slides, missing, *tiles = layout
    return _ways(missing, slides)[bytes(tiles)][::-1]


def fumble(layout: tuple[int, ...], chance: Chance) -> tuple[int, ...]:
    """Slides whichever tile leaves the fewest out of place."""
    _, allowed, _, missing, *start = layout
    return muddle(bytes(start), _slides(missing), lambda tiles: _astray(tiles, missing), allowed, chance)


def _astray(tiles: bytes, missing: int) -> int:
    return sum(tile not in (square, missing) for square, tile in enumerate(tiles))


def _budget(left: int) -> Budget:
    return Budget(
        left,
        # Translators: on a small plaque, under the number.
        caption=tr_n("slide left", "slides left", left),
        some_left=tr_n("{count} slide left.", "{count} slides left.", left),
        none_left=tr("No slides left."),
    )


def _swap(tile: int, missing: int) -> bytes:
    """A slide as a table for `bytes.translate`, which keeps the search well within a frame."""
    return bytes.maketrans(bytes((tile, missing)), bytes((missing, tile)))


def _slides(missing: int) -> Callable[[bytes], list[tuple[int, bytes]]]:
    """From the tile on each square, each that can slide and how they then lie."""
    beside = [GRID.beside(square) for square in GRID.squares]
    swaps = [_swap(tile, missing) for tile in GRID.squares]

    def onward(tiles: bytes) -> list[tuple[int, bytes]]:
        return [(tiles[near], tiles.translate(swaps[tiles[near]])) for near in beside[tiles.index(missing)]]

    return onward


def _ways(missing: int, depth: int) -> dict[bytes, tuple[int, ...]]:
    """Outwards from the finished portrait, so each way is a solution backwards."""
    return explore(bytes(GRID.squares), _slides(missing), depth)


def _tile(sitter: int, tile: int) -> str:
    return f"{SITTERS[sitter]}-{tile + 1}.jpg"


def _frame(x: float, y: float, tile_side: float) -> Sprite:
    side = round(tile_side * GRID.columns * FRAMED)
    return Sprite("toys/frame.jpg", x, y, side, side)


def _tiles(sitter: int, tiles: bytes, gap: int) -> list[Mark]:
    marks: list[Mark] = []
    for square, tile in enumerate(tiles):
        if square != gap:
            marks.append(GRID.sprite(_tile(sitter, tile), square, 0.97))
            marks += badge(str(tile + 1), GRID.centre(square, -0.31, -0.31))
    for square in GRID.beside(gap):
        right, down = (there - here for there, here in zip(GRID.place(square), GRID.place(gap), strict=True))
        turn = 90 * (right + 1) if down == 0 else -90 * down
        marks.append(Sprite("toys/arrow.png", *GRID.centre(gap, right * 0.36, down * 0.36), 40, 40, turn))
    return marks


def _miniature(sitter: int, missing: int) -> list[Mark]:
    marks: list[Mark] = [_frame(MINIATURE_X, MINIATURE_Y, MINIATURE_TILE)]
    for tile in GRID.squares:
        column, row = GRID.place(tile)
        x, y = MINIATURE_X + (column - 1) * MINIATURE_TILE, MINIATURE_Y + (row - 1) * MINIATURE_TILE
        if tile != missing:
            marks.append(Sprite(f"toys/{_tile(sitter, tile)}", x, y, MINIATURE_TILE, MINIATURE_TILE))
    return [*marks, lettering(tr("Like this"), (MINIATURE_X, MINIATURE_Y + 118))]
