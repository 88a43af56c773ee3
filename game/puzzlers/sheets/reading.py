"""Reading one pack, whatever kind of file it is."""

from pathlib import Path

from game.i18n.messages import tr
from game.puzzlers.packs import MOST_MEGABYTES, Pack, PackError, mistake_at
from game.puzzlers.progress import OnProgress, stage, unwatched
from game.puzzlers.sheets.columns import Confirmations
from game.puzzlers.sheets.confirmations import read_confirmations
from game.puzzlers.sheets.delimited import read_delimited
from game.puzzlers.sheets.gathering import pack_of
from game.puzzlers.sheets.grid import Sheet, SheetError
from game.puzzlers.toml_packs import read_toml_pack
from game.text_files.plain_text import TextError, decode, read_bytes

SUFFIXES = (".xlsx", ".xlsm", ".csv", ".tsv", ".tab", ".txt", ".toml")
_FOREIGN = (".xls", ".xlsb", ".ods", ".numbers")
_ZIP, _OLD_OFFICE = b"PK\3\4", b"\xd0\xcf\x11\xe0"
_HIDDEN = (".", "~$")


def is_pack(path: Path) -> bool:
    """Whether its name is that of a pack, or of a spreadsheet that somebody may mean for one."""
    return path.suffix.lower() in SUFFIXES + _FOREIGN and not path.name.startswith(_HIDDEN)


def is_sheet(pack: Path) -> bool:
    return pack.suffix.lower() != ".toml"


def read_pack(
    file: Path, confirmations: Confirmations | None = None, on_progress: OnProgress = unwatched
) -> Pack:
    """Every Puzzler that can be played, if any. Raises PackError only if the whole file is of no use.

    Unless `confirmations` are given, those in the file beside it serve.
    """
    if not is_sheet(file):
        return read_toml_pack(file, on_progress)
    try:
        confirmations = read_confirmations(file) if confirmations is None else confirmations
        contents = contents_of(file)
        unpacking = 0.7 if contents.startswith(_ZIP) else 0.1
        sheets = sheets_in(contents, stage(on_progress, 0, unpacking))
        return pack_of(file, sheets, confirmations, stage(on_progress, unpacking, 1))
    except TextError as error:
        raise PackError(mistake_at(str(file), str(error))) from error


def read_sheets(file: Path) -> list[Sheet]:
    """Raises TextError."""
    return sheets_in(contents_of(file))


def contents_of(file: Path) -> bytes:
    """Raises TextError."""
    if (suffix := file.suffix.lower()) in _FOREIGN:
        raise SheetError(tr("the game cannot read {suffix} files; save it as .xlsx or CSV", suffix=suffix))
    return read_bytes(file, MOST_MEGABYTES)


def sheets_in(contents: bytes, on_progress: OnProgress = unwatched) -> list[Sheet]:
    """Raises TextError. It goes by what is in the file, for people rename one in the hope of a cure."""
    if contents.startswith(_OLD_OFFICE):
        raise SheetError(tr("it is an old .xls file, or has a password; save it as .xlsx or CSV, with none"))
    if contents.startswith(_ZIP):
        from game.puzzlers.sheets.workbook import read_workbook

        return read_workbook(contents, on_progress)
    return [read_delimited(decode(contents), on_progress)]
