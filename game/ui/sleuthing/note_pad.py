"""The Detective Note Pad, for families who like pencils: a page that any browser can print."""

from html import escape
from itertools import groupby
from pathlib import Path

from game.engine.clues import all_cards
from game.storage.folders import unused_path
from game.ui.names import Names
from game.ui.sleuthing.cards import KINDS

TITLE = "Detective Note Pad"
STYLE = """
@page { margin: 12mm }
body { font: 10pt Georgia, serif; margin: 0 auto; max-width: 180mm }
section { break-after: page; break-inside: avoid } section:last-child { break-after: auto }
h1 { font-variant: small-caps; font-size: 20pt; margin: 0 } p { margin: 1mm 0 3mm }
table { border-collapse: collapse; width: 100%; table-layout: fixed; margin-bottom: 4mm }
th, td { border: 1px solid #555; height: 5.8mm; padding: 0 1mm; text-align: left; overflow-wrap: anywhere }
th { font-size: 8pt; border-bottom-width: 2px; border-top-width: 2px } th:first-child { width: 30mm }
"""


def note_pad(names: Names) -> str:
    """One sheet for each seat."""
    seats = [escape(names(seat)) for seat in range(len(names.seats))]
    cards = ""
    for kind, group in groupby(all_cards(names.board), key=type):
        cards += _row("th", f"{KINDS[kind][0]}s", "S or H", "Where, or who said", "Who said No")
        cards += "".join(_row("td", escape(names.card(card)), "", "", "") for card in group)
    rooms = _row("th", "Who looked where", *seats)
    rooms += "".join(
        _row("td", escape(names.board.name(room)), *[""] * len(seats)) for room in names.board.clue_rooms
    )
    sheets = "".join(
        f"<section><h1>{TITLE}</h1><p>For {seat} alone. Write S for a card that you saw, and H for one that "
        "you heard of. A No holds only until that player searches another room.</p>"
        f"<table>{cards}</table><table>{rooms}</table></section>\n"
        for seat in seats
    )
    head = f'<meta charset="utf-8"><title>{TITLE}</title><style>{STYLE}</style>'
    return f'<!doctype html>\n<html lang="en"><head>{head}</head><body>\n{sheets}</body></html>\n'


def save_note_pad(names: Names, folder: Path) -> Path:
    """Never replaces a file. Raises OSError if the folder cannot be written."""
    folder.mkdir(parents=True, exist_ok=True)
    path = unused_path(folder / f"{TITLE}.html")
    path.write_text(note_pad(names), encoding="utf-8")
    return path


def _row(cell: str, *texts: str) -> str:
    return "<tr>" + "".join(f"<{cell}>{text}</{cell}>" for text in texts) + "</tr>"
