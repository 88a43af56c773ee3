"""Every Puzzler that is shipped or generated fits its card, on each screen that shows one."""

import pytest
from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.roaming import actions as do
from game.i18n.messages import ENGLISH, in_language
from game.puzzlers.generators import GENERATORS
from game.puzzlers.hands_on import TOYS
from game.ui.roaming.puzzler.reader import ReaderScreen
from game.ui.roaming.puzzler.reveal import RevealScreen
from game.ui.roaming.puzzler.trying import PuzzlerScreen
from game.ui.system.window import SMALLEST
from tests.support.gallery.crowds import CROWD, all_miss, crowded_tour
from tests.support.long_run import LONG_RUN
from tests.support.puzzlers.cards import OTHER_LANGUAGES, written_in
from tests.support.puzzlers.figure_reader import VARIATIONS
from tests.support.ui.driver import shared_content
from tests.support.ui.layout import (
    FULL_HD,
    LARGEST,
    STARK,
    ULTRA_HD,
    Look,
    cropping,
    layout_faults,
    squashing,
    too_small,
)

pytestmark = pytest.mark.slow

LOOKS = (Look(SMALLEST), LARGEST, *[Look(FULL_HD), Look(ULTRA_HD), STARK] * LONG_RUN)


def with_every_hint():
    return crowded_tour(time_limit=120).arrive().do(*[do.TakeHint()] * 3)


def on_the_readers_card():
    return crowded_tour(reader=True).arrive()


def turned_after_six_tries():
    return all_miss(crowded_tour().arrive())


def every_puzzler():
    makers = (*GENERATORS, *TOYS)
    made = [
        maker.make(level, Chance(seed)) for maker in makers for level in maker.levels for seed in range(2)
    ]
    made += [variation(level, Chance(0)) for variation, level in VARIATIONS]
    return (*shared_content().puzzlers, *made)


def puzzlers_in(code):
    """The usual run takes only the wordiest few, as there are hundreds in each language."""
    with in_language(code):
        varied = [variation(level, Chance(0)) for variation, level in VARIATIONS if LONG_RUN]
    makers = [one for one in (*GENERATORS, *TOYS) if LONG_RUN]
    made = [
        one.make_in(code, level, Chance(seed)) for one in makers for level in one.levels for seed in range(4)
    ]
    written = sorted(
        written_in(code), key=lambda card: -len("".join((card.question, *card.hints, *card.choices)))
    )
    return (*written[: None if LONG_RUN else 6], *made, *(replace(card, language=code) for card in varied))


@pytest.mark.parametrize("code", [ENGLISH, *OTHER_LANGUAGES])
def test_every_shipped_puzzler_fits_its_card(driver, code):
    """Each is laid out but not painted, and in all ways at once, while its pictures are at hand."""
    context, faults = driver.open(crowded_tour()).context, []
    screens = {
        "hints": (with_every_hint(), lambda: PuzzlerScreen(context, 0)),
        "reader": (on_the_readers_card(), lambda: ReaderScreen(context, len(CROWD) - 1)),
        "turned": (turned_after_six_tries(), lambda: RevealScreen(context)),
    }
    for puzzler in every_puzzler() if code == ENGLISH else puzzlers_in(code):
        for name, (staged, make_screen) in screens.items():
            staged.state.attempts.puzzler = puzzler
            context.table._state, context.view = staged.state, staged.view()
            for look in LOOKS:
                screen = make_screen()
                screen.age = 2
                canvas = look.at(screen)
                assert puzzler.title in [writing.text for writing in canvas.writings]
                found = layout_faults(canvas) + too_small(canvas) + squashing(canvas, 1) + cropping(canvas)
                faults += [f"{puzzler.title}, {name}, {look}: {fault}" for fault in found]
    assert faults == []
