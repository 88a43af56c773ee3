"""The Detective Note Pad: a page to print, for those who like pencils."""

from html import escape
from itertools import groupby
from pathlib import Path

from game.edition import edition
from game.engine.clues import all_cards
from game.i18n.grammar import sentences
from game.i18n.messages import language, msg, tr
from game.storage.folders import unused_path
from game.table.names import Names
from game.ui.sleuthing.cards import CARD_KINDS

# Translators: it also names a file, so it must have none of \ / : * ? " < > |
TITLE = msg("Detective Note Pad")
# not a message
STYLE = """
@page { margin: 12mm }
body { font: 10pt Georgia, serif; margin: 0 auto; max-width: 180mm }
section { break-after: page; break-inside: avoid } section:last-child { break-after: auto }
h1 { font-variant: small-caps; font-size: 20pt; margin: 0 } p { margin: 1mm 0 3mm }
aside { float: right; font-variant: small-caps; max-width: 80mm; padding-top: 2mm; text-align: right }
table { border-collapse: collapse; width: 100%; table-layout: fixed; margin-bottom: 4mm }
th, td { border: 1px solid #555; height: 5.8mm; padding: 0 1mm; text-align: left; overflow-wrap: anywhere }
th { font-size: 8pt; border-bottom-width: 2px; border-top-width: 2px } th:first-child { width: 30mm }
"""


def note_pad(names: Names) -> str:
    """A page of HTML, with one sheet for each seat."""
    title, seats = escape(tr(TITLE)), [names(seat) for seat in range(len(names.seats))]
    heading = f"<aside>{escape(edition().name)}</aside><h1>{title}</h1>"
    tables = f"<table>{_card_rows(names)}</table><table>{_room_rows(names, seats)}</table>"
    sheets = "".join(
        f"<section>{heading}<p>{escape(_instructions(seat))}</p>{tables}</section>\n" for seat in seats
    )
    # not a message
    head = f'<meta charset="utf-8"><title>{title}</title><style>{STYLE}</style>'
    tag = language().replace("_", "-")
    # not a message
    return f'<!doctype html>\n<html lang="{tag}"><head>{head}</head><body>\n{sheets}</body></html>\n'


def save_note_pad(names: Names, folder: Path) -> Path:
    """Never replaces a file. Raises OSError if the folder cannot be written."""
    folder.mkdir(parents=True, exist_ok=True)
    path = unused_path(folder / f"{tr(TITLE)}.html")
    path.write_text(note_pad(names), encoding="utf-8")
    return path


def _instructions(name: str) -> str:
    return sentences(
        tr("For {name} alone.", name=name),
        tr("Write S for a card that you saw, and H for one that you heard of."),
        tr("A No holds only until that player searches another room."),
    )


def _card_rows(names: Names) -> str:
    rows = ""
    for kind, cards in groupby(all_cards(names.board), key=type):
        # Translators: S and H are the marks for Seen and Heard.
        mark = tr("S or H")
        rows += _row("th", tr(CARD_KINDS[kind].plural), mark, tr("Where, or who said"), tr("Who said No"))
        rows += "".join(_row("td", names.card(card), "", "", "") for card in cards)
    return rows


def _room_rows(names: Names, seats: list[str]) -> str:
    rooms = (_row("td", names.room(room), *[""] * len(seats)) for room in names.board.clue_rooms)
    return _row("th", tr("Who looked where"), *seats) + "".join(rooms)


def _row(cell: str, *texts: str) -> str:
    return "<tr>" + "".join(f"<{cell}>{escape(text)}</{cell}>" for text in texts) + "</tr>"
