"""Checks a pack of Puzzlers, or a folder of them."""

from pathlib import Path

from game.commands.mistakes import UsageError, note, reporting
from game.engine.puzzler import Puzzler
from game.paths import ASSETS
from game.puzzlers import check
from game.puzzlers.generators import GENERATORS
from game.puzzlers.hands_on import TOYS
from game.puzzlers.packs import PackError, files_in
from game.puzzlers.sheets import SUFFIXES, is_pack, read_pack
from game.ui.draw.font_files import FontError
from game.ui.own import missing_letters


@reporting(PackError, FontError)
def check_puzzlers(path: Path, *, as_json: bool) -> None:
    """Prints the good Puzzlers, and then fails if there were any mistakes."""
    from_sheets: list[Puzzler] = []
    from_toml: list[Puzzler] = []
    mistakes, notes = [], []
    is_the_games = path.samefile(ASSETS / "puzzlers")
    for file in _packs(path):
        if is_the_games and file.suffix.lower() != ".toml":
            mistakes.append(f"{file}: only .toml packs are dealt from here. A sheet goes in packs/.")
            continue
        try:
            pack = read_pack(file)
        except PackError as error:
            mistakes.append(str(error))
        else:
            (from_toml if file.suffix.lower() == ".toml" else from_sheets).extend(pack.puzzlers)
            mistakes += [f"{file}: {mistake}" for mistake in pack.mistakes]
            notes += [f"{file}: {line}" for line in missing_letters.in_pack(pack)]
    makers = (*GENERATORS, *TOYS) if is_the_games else ()
    mistakes += check.faults(from_toml) + check.maker_faults(makers)
    puzzlers = from_toml + from_sheets
    if puzzlers and as_json:
        print(check.as_json(puzzlers), flush=True)
    elif puzzlers:
        print(*map(check.one_line_of, from_sheets), check.summary(puzzlers, makers), sep="\n", flush=True)
    note(notes)
    if mistakes:
        raise UsageError("\n".join(mistakes))


def _packs(path: Path) -> list[Path]:
    if not path.is_dir() or path.suffix.lower() == ".numbers":
        return [path]
    if packs := [file for file in files_in(path) if is_pack(file)]:
        return packs
    raise PackError(f"{path}: this folder has no mansion, and no packs ({', '.join(SUFFIXES)}).")
