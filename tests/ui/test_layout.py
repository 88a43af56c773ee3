"""Every screen fits with nothing cut, squashed or overlapping, can be read and hit, and shows its focus."""

import re
from functools import cache
from inspect import isabstract
from itertools import product
from typing import NamedTuple

import pytest
from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.puzzler import Level
from game.engine.roaming import actions as do
from game.engine.spells import Spell
from game.puzzlers.hands_on import TOYS, position_of, solution_of
from game.ui.input.focus import Control
from game.ui.render.canvas import Canvas
from game.ui.roaming.beats import spell_card
from game.ui.roaming.puzzler.trying import PuzzlerScreen
from game.ui.screen import Screen
from game.ui.screen_reader.transcript import transcribe
from game.ui.system.geometry import Box
from game.ui.system.window import SMALLEST
from game.ui.text import theme
from tests.support.gallery.crowds import CROWD
from tests.support.gallery.scenes import ANIMATIONS, SCENES, stage
from tests.support.long_run import LONG_RUN
from tests.support.ui.driver import open_driver
from tests.support.ui.layout import (
    FULL_HD,
    HD,
    LARGEST,
    STARK,
    ULTRA_HD,
    USUAL,
    Look,
    cropping,
    every_fault,
    layout_faults,
    squashing,
    too_small,
)
from tests.support.ui.legibility import Proof, contrasts
from tests.support.ui.tables import Night, Tour
from tests.support.ui.targets import target_faults

pytestmark = pytest.mark.slow

SIZES = (SMALLEST, FULL_HD, ULTRA_HD)


def shares_shown(proof):
    return {name: across * down for canvas in (proof, *proof.cards) for name, across, down in canvas.crops}


def surrounded(rect, layers, margin):
    """A large ring is drawn in pieces."""
    near = [layer for layer in layers if rect.inflate(margin, margin).contains(layer)]
    return bool(near) and near[0].unionall(near).contains(rect.inflate(2, 2))


def ringed(screen, size, keys):
    """For each key, the controls that gain an outline when the focus comes to it from nowhere."""

    def drawn(focused):
        screen.focus.key = focused
        screen.draw(canvas := Canvas(size, focus=screen.focus))
        return canvas

    focused, before = screen.focus.key, set(drawn(None).layers)
    rings = {}
    for key in keys:
        after = drawn(key)
        gained, margin = [layer.rect for layer in set(after.layers) - before], after.pixels(14)
        rects = {c.key: after.rect(c.box) for c in after.controls if not c.pointer_only}
        rings[key] = [name for name, rect in rects.items() if surrounded(rect, gained, margin)]
    screen.focus.key = focused
    return rings


LOOKS = (USUAL, LARGEST, STARK, Look(SMALLEST), Look(SMALLEST, 200))
if LONG_RUN:
    LOOKS = tuple(Look(*each) for each in product((HD, *SIZES), (100, 125, 150, 175, 200), (False, True)))
MEASURED = [look for look in LOOKS if look.size in (HD, FULL_HD)] if LONG_RUN else [USUAL, STARK]
LARGE_WINDOWS = (Look(FULL_HD), Look(ULTRA_HD))
BUSIEST = ("title", "tour-move", "case-desk-full", "night-move")


class Inspection(NamedTuple):
    """`faults` and `contrasts` have a list for each `Look`.

    `sizes` has each text's and `shown` how much of each picture shows, at the usual and the largest text.
    """

    kind: type
    focused: str | None
    rings: list
    targets: list
    faults: dict
    contrasts: dict
    sizes: dict
    shown: dict
    nameless: list


@cache
def inspected(name):
    """Each scene is staged once, as that is slow, and then laid out in every way."""
    with open_driver() as driver:
        stage(driver, name)
        screen, focused = driver.screen, driver.screen.focus.key
        assert driver.app.canvas.writings
        keys = [control.key for control in screen.controls if not control.pointer_only]
        rings = [*ringed(screen, SMALLEST, keys).items()]
        for size in SIZES[1:] * LONG_RUN:
            rings += ringed(screen, size, [key for key in keys if key == focused]).items()
        proofs = {look: look.at(screen) for look in [*LOOKS, *LARGE_WINDOWS * (name in BUSIEST)]}
        later = LARGEST.at_every_page(screen)[1:]
        return Inspection(
            type(screen),
            focused,
            rings,
            [fault for proof in (proofs[USUAL], proofs[LARGEST], *later) for fault in target_faults(proof)],
            {
                look: [fault for page in (proof, *later * (look == LARGEST)) for fault in every_fault(page)]
                for look, proof in proofs.items()
            },
            {look: sorted(contrasts(proofs[look])) for look in MEASURED},
            {look: text_sizes(proofs[look]) for look in (USUAL, LARGEST)},
            {look: shares_shown(proofs[look]) for look in (USUAL, LARGEST)},
            transcribe(screen, driver.app.canvas).nameless,
        )


def text_sizes(proof):
    return {writing.text: writing.size for canvas in (proof, *proof.cards) for writing in canvas.writings}


@pytest.mark.parametrize("name", SCENES)
def test_every_control_that_keys_reach_has_a_spoken_name(name):
    assert not inspected(name).nameless


@pytest.mark.parametrize("name", SCENES)
@pytest.mark.parametrize("look", LOOKS, ids=str)
def test_a_crowded_screen_has_nothing_too_small_cut_short_or_overlapping(look, name):
    assert inspected(name).faults[look] == []


@pytest.mark.parametrize("name", BUSIEST)
@pytest.mark.parametrize("look", LARGE_WINDOWS, ids=str)
def test_a_crowded_screen_fits_a_large_window(look, name):
    assert inspected(name).faults[look] == []


@pytest.mark.parametrize("name", SCENES)
def test_the_focus_shows_on_one_control(name):
    scene = inspected(name)
    assert scene.rings == [(key, [key]) for key, _ in scene.rings]
    assert scene.focused in dict(scene.rings) or scene.kind in ANIMATIONS


@pytest.mark.parametrize("name", SCENES)
@pytest.mark.parametrize("look", MEASURED, ids=str)
def test_every_text_stands_out_from_what_is_behind_it(look, name):
    found = inspected(name).contrasts[look]
    assert found
    assert [(ratio, text) for ratio, text in found if ratio < (7 if look.high_contrast else 4.5)] == []


@pytest.mark.parametrize("name", SCENES)
def test_controls_are_large_and_well_spaced(name):
    assert inspected(name).targets == []


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("tour-roll", "Woods, roll"),
        ("tour-puzzler-choices", "Which has eight"),
        ("tour-spell", "Share your Puzzler"),
        ("tour-beat-sit-out", "turn"),
    ],
)
def test_the_largest_text_is_larger_where_it_matters_most(name, words):
    usual, largest = inspected(name).sizes.values()
    text = max((text for text in usual if words in text), key=len)
    assert largest[text] >= 1.1 * usual[text]


@pytest.mark.parametrize("name", SCENES)
def test_larger_text_crops_no_picture(name):
    usual, largest = inspected(name).shown.values()
    assert [picture for picture, share in largest.items() if share < usual.get(picture, 1) - 0.01] == []


def test_the_gallery_has_every_kind_of_screen():
    def finished(kind):
        own = [] if isabstract(kind) or not kind.__module__.startswith("game.") else [kind]
        return {*own, *(leaf for child in kind.__subclasses__() for leaf in finished(child))}

    assert {inspected(name).kind for name in SCENES} == finished(Screen)


def test_the_check_finds_each_kind_of_fault(driver):
    canvas = Canvas(SMALLEST)
    canvas.text("Far too many words for so small a box", Box(0, 0, 60, 30), theme.BODY)
    canvas.text("One", Box(300, 300, 200, 50), theme.BODY)
    canvas.text("Two", Box(310, 305, 200, 50), theme.BODY)
    canvas.text("Edge", Box(1880, 500, 200, 50), theme.BODY)
    canvas.controls.append(Control("lost", Box(-50, 0, 100, 50), print))
    kinds = [fault.split(":")[0] for fault in layout_faults(canvas)]
    assert kinds == ["cut short", "outside", "outside", "overlap"]


def test_the_check_reads_the_cards_too(driver):
    proof = Proof(SMALLEST)
    proof.flattened("planted", 60, 30, lambda card, box: card.text("Far too many words", box, theme.BODY))
    assert layout_faults(proof) == ["cut short: 'Far too many words'"]


def test_the_check_finds_squashed_text_and_cropped_pictures(driver):
    def draw(card, box):
        card.text("A little too wide", box.column(20, 140).strip(0, 30), theme.BODY)
        card.text("Fits", box.strip(40, 30), theme.BODY)
        card.cover("spells/01.jpg", box.strip(80, 100))
        card.cover("spells/02.jpg", box.strip(180, 280))

    proof = Proof(SMALLEST)
    proof.flattened("pressed", 440, 460, draw)
    assert layout_faults(proof) == []
    assert [fault.split(": ")[1] for fault in squashing(proof)] == ["'A little too wide'"]
    assert cropping(*proof.cards) == ["cropped: spells/01.jpg"]


def test_the_check_finds_large_text_that_cannot_be_read_from_afar(driver):
    proof = Proof(HD, text_size=200)
    proof.text("Shrinks no further", Box(0, 0, 400, 30), theme.BODY)
    proof.text("Held down", Box(0, 100, 400, 60), theme.BODY.sized(16))
    proof.text(
        CROWD[1].names[0],
        Box(0, 200, 0.7 * proof.width_of(CROWD[1].names[0], theme.BODY.sized(18)), 40),
        theme.BODY,
    )
    assert too_small(proof) == ["too small, at 32: 'Held down'"]
    assert [fault.split(": ")[1] for fault in squashing(proof)] == [repr(CROWD[1].names[0])]


def test_the_check_finds_faint_text_wherever_it_is(driver):
    def written(canvas, box, text, ground):
        canvas.veil(box, 1, ground)
        canvas.text(text, box, theme.BODY)

    proof, boxes = Proof(SMALLEST), Box(0, 0, 400, 600).rows(5, 40)
    written(proof, boxes[0], "Clear", theme.NIGHT)
    written(proof, boxes[1], "Unseen", theme.BODY.colour)
    with proof.shifted(opacity=0.3):
        written(proof, boxes[2], "Faded", theme.NIGHT)
    proof.veil(boxes[3].column(200, 200), 1, theme.GILT)
    proof.text("Half on gilt", boxes[3], theme.BODY)
    proof.flattened("faint", 400, 80, lambda card, box: written(card, box, "On a card", theme.MIST))
    faint = {text: ratio < 4.5 for ratio, text in contrasts(proof)}
    assert faint == {"Clear": False, "Unseen": True, "Faded": True, "Half on gilt": True, "On a card": True}


def test_the_check_finds_controls_that_are_hard_to_hit():
    canvas = Canvas(HD)
    boxes = [Box(0, 0, 90, 30), Box(200, 0, 90, 60), Box(280, 0, 90, 60), *Box(0, 300, 90, 76).rows(2)]
    canvas.controls += [Control(str(n), box, print) for n, box in enumerate(boxes)]
    assert [fault.split(":")[0] for fault in target_faults(canvas)] == ["small", "overlap", "close"]


EVERY_TEXT_SIZE = [Look(SMALLEST, size, stark) for size in (100, 150, 200) for stark in (False, True)]


@pytest.mark.parametrize("look", EVERY_TEXT_SIZE, ids=str)
def test_every_spell_shows_its_whole_picture_and_its_words(driver, look):
    proof = Proof(look.size, None, look.text_size, look.high_contrast)
    for context, spell in product((driver.open(Tour()).context, driver.open(Night()).context), Spell):
        spell_card(proof, spell, context)
    assert min(shares_shown(proof).values()) > 0.99
    assert layout_faults(proof) + squashing(proof, 1) == []


def each_kind_of_status(hands_on):
    """Moves that lead to each, by the solution or at random. Only numbers differ within a kind."""
    solution, chance = solution_of(hands_on), Chance(1)
    tries = [solution[:made] for made in range(len(solution) + 1)]
    for _ in range(12):
        moves = ()
        while len(moves) < 60 and (targets := position_of(hands_on, moves).targets):
            tries.append(moves := (*moves, chance.pick(targets).move))
    statuses = {position_of(hands_on, moves).status: moves for moves in tries}
    return {re.sub(r"\d+", "", status): statuses[status] for status in sorted(statuses, key=len)}.values()


@pytest.mark.parametrize("toy", TOYS, ids=lambda toy: toy.make.__module__.split(".")[-1])
def test_a_hands_on_puzzlers_status_is_never_squashed(driver, toy):
    puzzler = toy.make(Level.EXPERT, Chance(1))
    context, faults = driver.open(Tour().arrive(puzzler).do(do.TakeHint())).context, set()
    for moves in each_kind_of_status(puzzler.hands_on):
        context.view = replace(context.view, puzzler=replace(context.view.puzzler, moves=moves))
        screen = PuzzlerScreen(context, 0)
        screen.age = 2
        for proof in (look.at(screen) for look in EVERY_TEXT_SIZE):
            said = [writing.text.replace("\n", " ") for writing in proof.writings]
            assert position_of(puzzler.hands_on, moves).status in said
            faults.update(layout_faults(proof), squashing(proof, 1))
    assert faults == set()
