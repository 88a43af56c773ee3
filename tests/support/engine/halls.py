"""Boards of open runner, where routes are too many to list."""

from itertools import product

from game.engine.board import Board, Ground, Space


def hall(cells, stairs=(), passages=()):
    """`cells` are (floor, row, column). A passage is a mouth, and the cells at its room's doors."""
    number = {cell: at for at, cell in enumerate(sorted(cells))}
    near = [
        {
            number[there]
            for there in ((f, y - 1, x), (f, y, x - 1), (f, y, x + 1), (f, y + 1, x))
            if there in number
        }
        for f, y, x in number
    ]
    for foot, head in stairs:
        near[number[foot]].add(number[head])
        near[number[head]].add(number[foot])
    mouths = {}
    for mouth, *doors in passages:
        mouths.setdefault(number[mouth], []).append(len(near))
        for door in doors:
            near[number[door]].add(len(near))
        near.append({number[door] for door in doors})
    grounds = [Ground.RUNNER] * len(number) + [Ground.ROOM] * len(passages)
    spaces = (
        Space(0, ground, tuple(sorted(near[at] - {at})), tuple(mouths.get(at, ())))
        for at, ground in enumerate(grounds)
    )
    return Board(("Only",), tuple(spaces), 0, 0)


def block(rows, columns, top=0, left=0, floor=0):
    return set(product([floor], range(top, top + rows), range(left, left + columns)))


def pillared(side, every):
    return {(f, y, x) for f, y, x in block(side, side) if y % every != 1 or x % every != 1}


def ruin(chance, rows, columns, floors=1, gaps=20, stairs=0, passages=0):
    """`gaps` in a hundred tiles are bare. Its stairs and passages lead anywhere, and so break parity."""
    everywhere = sorted(set().union(*(block(rows, columns, floor=floor) for floor in range(floors))))
    cells = [cell for cell in everywhere if chance.below(100) >= gaps] or everywhere
    return hall(
        cells,
        [(chance.pick(cells), chance.pick(cells)) for _ in range(stairs)],
        [[chance.pick(cells) for _ in range(2 + chance.below(2))] for _ in range(passages)],
    )


HALLS = {
    "wall to wall": lambda: hall(block(64, 64)),
    "open, with a passage": lambda: hall(block(24, 24), passages=[((0, 9, 9), (0, 0, 8))]),
    "close pillars": lambda: hall(pillared(25, 2)),
    "pillars": lambda: hall(pillared(24, 3)),
    "two wide": lambda: hall(block(2, 40)),
    "three wide": lambda: hall(block(3, 40)),
    "two-wide ring": lambda: hall(block(10, 10) - block(6, 6, 2, 2)),
    "ladder": lambda: hall(block(3, 41) - {(0, 1, x) for x in range(1, 41, 2)}),
    "comb": lambda: hall(block(2, 30) | {cell for cell in block(9, 30) if cell[2] % 3}),
    "pockets": lambda: hall(
        block(12, 12) | block(1, 9, 5, 12) | block(4, 4, 4, 21) | block(3, 3, 7, 14) | {(0, 6, 15)}
    ),
    "twin halls": lambda: hall(block(4, 4) | block(4, 4, 0, 5) | {(0, 1, 4)}),
    "four by five": lambda: hall(block(4, 5)),
    "four by six": lambda: hall(block(4, 6)),
    "five by five": lambda: hall(block(5, 5)),
    "six by six": lambda: hall(block(6, 6)),
    "small, with a passage": lambda: hall(block(4, 5), passages=[((0, 1, 1), (0, 3, 2))]),
    "two stairs": lambda: hall(
        block(8, 8) | block(8, 8, floor=1), stairs=[((0, 0, 0), (1, 0, 0)), ((0, 0, 3), (1, 0, 4))]
    ),
}
