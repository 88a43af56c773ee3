"""Before Midnight: the staff, what they carried and did, Stauf's clock and omens, and the guests' gifts."""

from collections.abc import Callable

from tools.art.kit.canvas import at
from tools.art.kit.files import centred_picture, picture
from tools.art.midnight import clock, signs
from tools.art.midnight.backdrops import case_board, gathering
from tools.art.midnight.cutout import cutout
from tools.art.midnight.gifts import GIFTS
from tools.art.midnight.misdeeds import MISDEEDS
from tools.art.midnight.objects import OBJECTS
from tools.art.midnight.omens import render_omens
from tools.art.midnight.servant import cameo, portrait
from tools.art.midnight.staff import STAFF
from tools.art.midnight.traces import TRACES


def _name(draw: Callable[[], None]) -> str:
    return draw.__name__.replace("_", "-")


def _centred(folder: str, draw: Callable[[], None], size: float, colours: int) -> None:
    with centred_picture(f"midnight/{folder}/{_name(draw)}.png", size, size, colours=colours):
        draw()


def _render_staff() -> None:
    for servant in STAFF:
        with picture(f"midnight/staff/{servant.name}.png", 160, 160, colours=160), at(80, 80, 0.8):
            cameo(servant)
        for mood, guilty in (("portrait", False), ("guilty", True)):
            with picture(f"midnight/staff/{servant.name}-{mood}.jpg", 320, 240, quality=72):
                portrait(servant, guilty)


def _render_cutouts() -> None:
    for folder, drawings in (("objects", OBJECTS), ("traces", TRACES), ("gifts", GIFTS)):
        for draw in drawings:
            cutout(f"{folder}/{_name(draw)}", draw)
    for draw in MISDEEDS:
        cutout(f"misdeeds/{_name(draw)}", draw, 320, 1.5, 160)


def _render_signs_and_clock() -> None:
    for draw in signs.SIGNS:
        _centred("signs", draw, 96, 96)
    _centred("signs", signs.pin, 48, 64)
    for draw, colours in ((clock.face, 96), (clock.hour_hand, 48), (clock.minute_hand, 48)):
        _centred("clock", draw, 300, colours)


def render() -> None:
    _render_staff()
    _render_cutouts()
    _render_signs_and_clock()
    render_omens()
    for draw in (gathering, case_board):
        with picture(f"midnight/{_name(draw)}.jpg", 1920, 1080, quality=60):
            draw()
