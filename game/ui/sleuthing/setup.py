"""The part of set-up that is about notebooks: who is first, and the Note Pad for those who like pencils."""

from functools import partial
from html import escape
from itertools import groupby
from pathlib import Path

from game.engine.clues import all_cards
from game.storage.folders import documents_folder, unused_path
from game.table.names import MARKINGS, Names
from game.ui.menus.dialogs import Notice
from game.ui.menus.guest_list import SeatChoice
from game.ui.menus.setup import Setup
from game.ui.render.canvas import Canvas
from game.ui.sleuthing.cards import KINDS
from game.ui.system.geometry import Box
from game.ui.widgets.buttons import Option, button, stepper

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


class SleuthingSetup(Setup):
    @property
    def _names(self) -> Names:
        return Names(self.ui.cast, self.booking.board, self.guests.seats)

    def draw_marking(self, canvas: Canvas, key: str, box: Box, place: SeatChoice) -> None:
        tip = "The game can mark this notebook, leave it to the player, or lend an Assistant who deduces."
        stepper(
            canvas, key, box, list(MARKINGS.items()), place.marking, partial(setattr, place, "marking"), tip
        )

    def draw_youngest(self, canvas: Canvas, box: Box) -> None:
        choices = [(place, self._names(seat)) for seat, place in enumerate(self.guests.places)]
        choose = partial(setattr, self.guests, "youngest")
        stepper(
            canvas,
            "youngest",
            box,
            choices,
            choices[self.guests.first][0],
            choose,
            "The youngest goes first.",
        )

    def draw_note_pad(self, canvas: Canvas, box: Box) -> None:
        tip = "Saves a page to print, with a sheet for each player, for those who like pencils."
        button(canvas, box, Option("note-pad", "Save a Detective Note Pad", self._save_note_pad, tip=tip))

    def _save_note_pad(self) -> None:
        folder = documents_folder()
        try:
            heading, text = (
                "Note Pad saved",
                f"Open this file and print it:\n{save_note_pad(self._names, folder)}",
            )
        except OSError as error:
            heading, text = "The Note Pad was not saved", f"{folder} cannot be written to ({error.strerror})."
        self.ui.screens.push(Notice(self.ui, heading, text))
