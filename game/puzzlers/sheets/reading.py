"""Reading one pack, whatever kind of file it is."""

from pathlib import Path

from game.i18n.messages import tr
from game.puzzlers.packs import MOST_MEGABYTES, Pack, PackError, mistake_at, read_toml_pack
from game.puzzlers.sheets.columns import Confirmations
from game.puzzlers.sheets.delimited import read_delimited
from game.puzzlers.sheets.gathering import pack_of
from game.puzzlers.sheets.grid import Sheet, SheetError
from game.text_files.plain_text import TextError, decode, read_bytes

SUFFIXES = (".xlsx", ".xlsm", ".csv", ".tsv", ".tab", ".txt", ".toml")
_FOREIGN = (".xls", ".xlsb", ".ods", ".numbers")
_ZIP, _OLD_OFFICE = b"PK\3\4", b"\xd0\xcf\x11\xe0"
_HIDDEN = (".", "~$")


def is_pack(path: Path) -> bool:
    """Whether its name is that of a pack, or of a spreadsheet that somebody may mean for one."""
    return path.suffix.lower() in SUFFIXES + _FOREIGN and not path.name.startswith(_HIDDEN)


def read_pack(file: Path, confirmations: Confirmations | None = None) -> Pack:
    """Every Puzzler that can be played, if any. Raises PackError only if the whole file is of no use."""
    if file.suffix.lower() == ".toml":
        return read_toml_pack(file)
    try:
        return pack_of(file, read_sheets(file), confirmations or {})
    except TextError as error:
        raise PackError(mistake_at(str(file), str(error))) from error


def read_sheets(file: Path) -> list[Sheet]:
    """Raises TextError. It goes by what is in the file, for people rename one in the hope of a cure."""
    if (suffix := file.suffix.lower()) in _FOREIGN:
        raise SheetError(tr("the game cannot read {suffix} files; save it as .xlsx or CSV", suffix=suffix))
    data = read_bytes(file, MOST_MEGABYTES)
    if data.startswith(_OLD_OFFICE):
        raise SheetError(tr("it is an old .xls file, or has a password; save it as .xlsx or CSV, with none"))
    if data.startswith(_ZIP):
        from game.puzzlers.sheets.workbook import read_workbook

        return read_workbook(data)
    return [read_delimited(decode(data))]
