"""The public notice of whose notebooks have been opened. No press takes one down: the table does."""

from collections import Counter
from collections.abc import Sequence
from contextlib import nullcontext
from typing import NamedTuple

from game.engine.inquiry import Searched
from game.engine.seats import Guest
from game.engine.sleuthing.view import InquiryView
from game.i18n.grammar import listed
from game.i18n.messages import tr, tr_n
from game.table.log import Opening
from game.table.names import Names
from game.ui.render.canvas import Canvas, Role
from game.ui.render.layout_cache import cached_layout
from game.ui.render.measuring import least_height
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.text.theme import Style
from game.ui.widgets.ornaments import emblem

STRIP = Box(14, 938, 1436, 46)
"""Along the bottom wall, where no room is hidden."""
EMBLEM = 34
GAP = 6


class OpeningNotice(NamedTuple):
    """It is `loud` unless it tells only of second looks after a search."""

    text: str
    guests: tuple[Guest, ...]
    loud: bool
    owners: str = ""


def opening_line(opening: Opening, view: InquiryView, names: Names, times: int = 1) -> str:
    owner, active = names(opening.seat), view.turns[opening.turn].seat
    if opening.after_search:
        return tr_n(
            "{owner}’s notebook was opened after a search.",
            "{owner}’s notebook was opened {count} times after a search.",
            times,
            owner=owner,
        )
    if active == opening.seat:
        return tr_n(
            "{owner}’s notebook was opened on their own turn.",
            "{owner}’s notebook was opened {count} times on their own turn.",
            times,
            owner=owner,
        )
    return tr_n(
        "{owner}’s notebook was opened on {name}’s turn.",
        "{owner}’s notebook was opened {count} times on {name}’s turn.",
        times,
        owner=owner,
        name=names(active),
    )


def notices(openings: Sequence[Opening], view: InquiryView, names: Names) -> tuple[OpeningNotice, ...]:
    """At most two, however many the openings, so that more of them cannot crowd one out."""
    peeks = [one for one in openings if not one.after_search]
    repeats = [one for one in openings if one.after_search and openings.count(one) > _searches(one, view)]
    return tuple(_notice(group, view, names) for group in (peeks, repeats) if group)


def _searches(opening: Opening, view: InquiryView) -> int:
    """Its owner's, on that turn. Each calls for one look, which is no news."""
    turn, *later = view.turns[opening.turn :]
    record = view.record[turn.begins : later[0].begins if later else None]
    return sum(isinstance(entry, Searched) and entry.seat == opening.seat for entry in record)


def _notice(openings: Sequence[Opening], view: InquiryView, names: Names) -> OpeningNotice:
    first, times = openings[0], Counter(one.seat for one in openings)
    # Translators: one of the {owners} in “The notebooks of {owners} were opened.”
    owners = listed(
        tr_n("{name}", "{name} ({count} times)", n, name=names(seat)) for seat, n in times.items()
    )
    if len(set(openings)) == 1 or (len(times) == 1 and first.after_search):
        text = opening_line(first, view, names, len(openings))
    elif len(times) == 1:
        text = tr_n(
            "{owner}’s notebook was opened once. The log says when.",
            "{owner}’s notebook was opened {count} times. The log says when.",
            len(openings),
            owner=names(first.seat),
        )
    elif first.after_search:
        text = tr("The notebooks of {owners} were opened after a search.", owners=owners)
    else:
        text = tr("The notebooks of {owners} were opened.", owners=owners)
    return OpeningNotice(
        text, tuple(map(names.guest, times)), not first.after_search, listed(map(names, times))
    )


def draw_notices(canvas: Canvas, box: Box, posted: Sequence[OpeningNotice]) -> None:
    """Side by side in a strip, and one above the other in a taller box."""
    flat = box.height < 2 * EMBLEM
    places = box.columns(len(posted), GAP) if flat else box.rows(len(posted), GAP)
    for place, notice in zip(places, posted, strict=True):
        canvas.overlay(place, theme.WINE if notice.loud else theme.PARCHMENT)
        _write(canvas, place, notice, flat)


@cached_layout
def _write(canvas: Canvas, place: Box, notice: OpeningNotice, flat: bool) -> None:
    inside = place.inset(14, 5 if flat else 10)
    # The emblems say whose, even where long names are cut short.
    across = len(notice.guests) if flat else (len(notice.guests) + 1) // 2
    marks = inside.column(0, EMBLEM * across)
    cells = marks.grid(across, 1 if across == len(notice.guests) else 2)
    for cell, guest in zip(cells, notice.guests, strict=False):
        canvas.picture(emblem(guest), Box.around(cell.centre, EMBLEM - 2))
    style = theme.NAME.sized(28) if notice.loud else theme.BODY.sized(26).coloured(theme.INK)
    words = inside.trimmed(left=marks.width + 8)
    shown = _longest_that_fits(canvas, notice, style, words) if canvas.large_text else notice.text
    if shown != notice.text:
        canvas.say(notice.text, words)
    with canvas.read_as(Role.SILENT) if shown != notice.text else nullcontext():
        canvas.text(shown, words, style.left)


def _longest_that_fits(canvas: Canvas, notice: OpeningNotice, style: Style, box: Box) -> str:
    """The shortest leaves it to the emblems to say whose notebooks they were."""
    opened = tr_n("Notebook opened", "Notebooks opened", len(notice.guests))
    what = opened if notice.loud else tr("Opened after a search")
    # Translators: as in “Notebook opened: Ada”.
    named = tr("{opened}: {owners}", opened=what, owners=notice.owners)
    return next(
        (
            text
            for text in (notice.text, named)
            if least_height(canvas, text, style, box.width) <= max(box.height, canvas.smallest_text + 2)
        ),
        what,
    )
