"""Playing a toy as a guest does: by looking at its figure and pressing its targets."""

from game.engine.chance import Chance
from game.engine.figure import Sprite
from game.puzzlers.hands_on.position import Result
from tests.support.long_run import GAMES

SEEDS = GAMES
FEW_SEEDS = max(1, SEEDS // 10)
MOST_PRESSES = 2000


def layouts(toy, level, count=SEEDS):
    return [toy.make(level, Chance(seed)).hands_on.layout for seed in range(count)]


def sprites(position, *beginnings):
    """The name and place of each sprite whose file's name begins so."""
    return [
        (mark.name.removeprefix("toys/").partition(".")[0], mark.x, mark.y)
        for mark in position.figure.marks
        if isinstance(mark, Sprite) and mark.name.removeprefix("toys/").startswith(beginnings)
    ]


def places(position, *beginnings):
    return [(x, y) for _, x, y in sprites(position, *beginnings)]


def move_at(position, place):
    (move,) = (target.move for target in position.targets if (target.x, target.y) == place)
    return move


def play(toy, layout, moves):
    """The last position, insisting that every move was on offer."""
    for count, move in enumerate(moves):
        assert move in [target.move for target in toy.position(layout, moves[:count]).targets]
    return toy.position(layout, moves)


def aimless_try(toy, layout, chance):
    """Every position of a try made by pressing at random."""
    moves = []
    while len(moves) < MOST_PRESSES:
        position = toy.position(layout, moves)
        yield position
        if position.result is not Result.OPEN:
            return
        moves.append(chance.pick(position.targets).move)
    raise AssertionError(f"The try did not end: {layout}")


def any_press(_moves, position):
    return [(target.move,) for target in position.targets]


def shortest_win(toy, layout, look, turns=any_press):
    """The fewest turns that win, or None. Positions that `look` the same are followed only once."""
    start = toy.position(layout, ())
    seen = {look(start)}
    queue = [((), start, 0)]
    for moves, position, taken in queue:
        for turn in turns(moves, position):
            reached = toy.position(layout, moves + turn)
            if reached.result is Result.SOLVED:
                return taken + 1
            if reached.result is Result.OPEN and (sight := look(reached)) not in seen:
                seen.add(sight)
                queue.append((moves + turn, reached, taken + 1))
    return None


def left(position):
    """The number that an open position's status begins with."""
    return int(position.status.split()[0])
