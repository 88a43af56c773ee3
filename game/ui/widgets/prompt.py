"""The prompt line, which always says who does what now."""

import re
from collections.abc import Sequence

from game.engine.seats import Guest
from game.i18n.messages import tr
from game.ui.input.bindings import Caps
from game.ui.input.focus import Control
from game.ui.render.canvas import Canvas, Role
from game.ui.render.layout_cache import cached_layout
from game.ui.render.measuring import least_height
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, chevron, keyed_button, keyed_width, pressable
from game.ui.widgets.globe import badge_width, globe_badge
from game.ui.widgets.ornaments import GUEST_COLOURS, cameo, emblem
from game.ui.widgets.table_plan import bar_of, enlarged

WORDS = theme.BODY.sized(33).left
GAP = 14
TWO_ROWS = 112
"""A bar that is taller than this has room for two rows of buttons."""
MOST_FOR_OPTIONS = 0.45
_AFTER_A_SENTENCE = re.compile(r"(?<=[.!?…])\s+")


def speech_buttons_width(canvas: Canvas) -> float:
    """The room that they take at its left end."""
    return canvas.grown(160, 190)


def how_to_hurry(caps: Caps) -> str:
    """A sentence for the device that is in use."""
    if caps.pad:
        return tr("The {button} button hurries things along.", button=caps.of("confirm"))
    return tr("Enter or a click hurries things along.")


def prompt(
    canvas: Canvas, guest: Guest | None, text: str, options: Sequence[Option] = (), accent: str = ""
) -> None:
    """It has the face and the colour of the guest whom it concerns. Options stand at its right end, in order.

    A field drawn before it has the last word, if something typed there was turned away.
    """
    focused = canvas.focus.among(canvas.controls)
    if focused and focused.line and focused.line.complaint:
        text = accent = focused.line.complaint
    canvas.prompt_line, canvas.landmarks["prompt"] = text, bar_of(canvas)
    with enlarged(canvas, bar_of(canvas)) as bar:
        indent = speech_buttons_width(canvas) * canvas.has_speech_buttons
        free = _draw_bar(canvas, bar, guest, indent, (badge_width(canvas) + 8) * canvas.has_globe)
        globe_badge(canvas, bar.trimmed(left=indent + 12))
        places = _places_for(canvas, bar, options)
        words = free.trimmed(right=free.right - min((one.x for one in places), default=bar.right - 8) + 16)
        # A screen with nothing to press has no way to turn a page.
        page, more = (
            _page_of(canvas, text, words)
            if options and (canvas.large_text or bar.height > TWO_ROWS)
            else (text, None)
        )
        if more:
            words = words.trimmed(right=more.width + 8)
            _draw_more(canvas, more)
        with canvas.read_as(Role.PROMPT):
            _draw_words(canvas, text if canvas.listening else page, words, accent)
        for option, place in zip(options, places, strict=True):
            keyed_button(canvas, place, option)


def _places_for(canvas: Canvas, bar: Box, options: Sequence[Option]) -> list[Box]:
    """In one row, or in two where the bar is tall and one would leave little room for the words."""
    return _places_of(canvas, bar, [keyed_width(canvas, option) for option in options])


@cached_layout
def _places_of(canvas: Canvas, bar: Box, widths: list[float]) -> list[Box]:
    rows, parts = [Box.around(bar.centre, bar.width, min(bar.height - 24, 96))], [widths]
    if len(widths) > 1 and bar.height > TWO_ROWS and sum(widths) > bar.width * MOST_FOR_OPTIONS:
        turn = min(range(1, len(widths)), key=lambda n: max(sum(widths[:n]), sum(widths[n:])))
        rows, parts = bar.inset(0, 9).rows(2, 8), [widths[:turn], widths[turn:]]
    places = []
    for row, part in zip(rows, parts, strict=True):
        left = bar.right - 8 - sum(part) - GAP * len(part)
        for width in part:
            places.append(row._replace(x=left, width=width))
            left += width + GAP
    return places


@cached_layout
def _draw_bar(canvas: Canvas, bar: Box, guest: Guest | None, indent: float, for_globe: float) -> Box:
    """Gives the room to the right of the face. The globe stands before it, or in the emblem's place."""
    canvas.panel(bar, theme.PLUM, lit=True)
    face = bar.inset(10, 9).column(indent + for_globe, min(bar.height + 10, 120))
    if guest:
        canvas.rounded(bar, GUEST_COLOURS[guest], 14, outline=5)
        canvas.rounded(face, GUEST_COLOURS[guest], 12)
        cameo(canvas, face.inset(2, -5 * (bar.height < 120)), guest)
    elif for_globe:
        face = face._replace(width=0)
    else:
        canvas.picture(emblem(None), face.inset(5))
    return bar.trimmed(left=face.right + 14 - bar.x).inset(0, 14 if bar.height > 120 else canvas.grown(9, 5))


@cached_layout
def _draw_words(canvas: Canvas, text: str, box: Box, accent: str) -> None:
    canvas.text(text, box, WORDS, accent)


def _page_of(canvas: Canvas, text: str, box: Box) -> tuple[str, Box | None]:
    """The part of the text that is on show, and the place of the button that turns to any more."""
    if _fits(canvas, text, box):
        return text, None
    more = Box.around(box.column(-60, 60).centre, 60, min(box.height - 12, 96))
    box, pages = box.trimmed(right=more.width + 8), [""]
    for sentence in _AFTER_A_SENTENCE.split(text):
        for part in [sentence] if _fits(canvas, sentence, box) else sentence.split():
            if _fits(canvas, longer := f"{pages[-1]} {part}".strip(), box) or not pages[-1]:
                pages[-1] = longer
            else:
                pages.append(part)
    turned_on, turns = canvas.focus.prompt_page
    return pages[turns % len(pages) if turned_on == text else 0], more


def _fits(canvas: Canvas, text: str, box: Box) -> bool:
    return least_height(canvas, text, WORDS, box.width) <= box.height


def _draw_more(canvas: Canvas, box: Box) -> None:
    focus, text = canvas.focus, canvas.prompt_line

    def turn() -> None:
        turned_on, turns = focus.prompt_page
        focus.prompt_page = text, turns + 1 if turned_on == text else 1

    pressable(canvas, Control("prompt-more", box, turn, name=tr("More of the prompt")), theme.SPELL)
    chevron(canvas, box, 1, theme.CREAM)
