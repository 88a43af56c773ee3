"""A family's own Puzzlers, read from a spreadsheet.

A file becomes rows of text (`delimited`, `workbook`), which are cut into `sections`. `inference` gives each
column of a section one of the roles in `columns`. Then `rows` makes the cards, and `gathering` the pack.
"""

from game.puzzlers.packs import Pack
from game.puzzlers.sheets.reading import SUFFIXES, is_pack, read_pack
from game.puzzlers.sheets.rows import HOME_MADE
from game.puzzlers.sheets.template import write_template

__all__ = ["HOME_MADE", "SUFFIXES", "Pack", "is_pack", "read_pack", "write_template"]
