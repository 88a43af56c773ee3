import pytest

from game.engine.puzzler import Level
from game.puzzlers.generators import cubes
from tests.support.puzzlers.figure_reader import dealt, name, nearest, place, sprites, writings

ROLLS = {
    (1, 0): ("near", "right", "far", "left"),
    (-1, 0): ("near", "left", "far", "right"),
    (0, 1): ("near", "bottom", "far", "top"),
    (0, -1): ("near", "top", "far", "bottom"),
}


def picture(face):
    return name(face).removeprefix("face-")


def rolled(block, step):
    """The block turned so that the side that lay towards `step` is nearest."""
    ring = ROLLS[step]
    return block | {side: block.get(ring[(n + 1) % 4]) for n, side in enumerate(ring)}


def wrapped(figure):
    """Rolls a blank block about behind the net, sticking each square to its near side."""
    squares = [face for face in sprites(figure, "face") if face.turn == 45]
    x, y, side = *place(squares[0]), squares[0].width / 2**0.5
    net = {(round((face.x - x) / side), round((face.y - y) / side)): picture(face) for face in squares}

    def stick(block, cell):
        block = block | {"near": net.pop(cell)}
        for across, down in ROLLS:
            if (beside := (cell[0] + across, cell[1] + down)) in net:
                block = rolled(stick(rolled(block, (across, down)), beside), (-across, -down))
        return block

    block = stick({}, (0, 0))
    assert len(set(block.values()) - {None}) == 6
    return block


def every_way_up(block):
    ways = [block]
    for way in ways:
        ways += [turned for step in ROLLS if (turned := rolled(way, step)) not in ways]
    assert len(ways) == 24
    return ways


def shown(figure):
    """Each drawn block's left face, and what it shows on top, on the left and on the right."""
    faces = [face for face in sprites(figure, "face") if face.turn != 45]
    for top in (face for face in faces if face.turn == 0):
        reach = top.height
        left, right = (nearest(faces, (top.x + way * reach / 2, top.y + reach * 0.75)) for way in (-1, 1))
        yield left, tuple(map(picture, (top, left, right)))


def ways_to_show(figure, view):
    return [way for way in every_way_up(wrapped(figure)) if (way["top"], way["near"], way["right"]) == view]


def test_the_block_can_be_made_and_hides_the_answer_underneath():
    for card in dealt(cubes, Level.CHILD):
        ((_, view),) = shown(card.figure)
        (block,) = ways_to_show(card.figure, view)
        assert f"with the {block['top']} on top" in card.question
        assert card.answers == (f"The {block['bottom']}",)


@pytest.mark.parametrize("level", [Level.FAMILY, Level.EXPERT])
def test_just_one_of_four_different_blocks_can_be_made(level):
    for card in dealt(cubes, level):
        blocks = {nearest(writings(card.figure), place(left)).text: view for left, view in shown(card.figure)}
        assert len(set(map(frozenset, blocks.values()))) == 4
        possible = [letter for letter, view in blocks.items() if ways_to_show(card.figure, view)]
        assert tuple(f"Block {letter}" for letter in possible) == card.answers


@pytest.mark.parametrize(("level", "count"), [(Level.FAMILY, 0), (Level.EXPERT, 3)])
def test_only_an_expert_is_shown_mirror_images(level, count):
    for card in dealt(cubes, level):
        mirrored = [view for _, view in shown(card.figure) if ways_to_show(card.figure, view[::-1])]
        assert len(mirrored) == count
