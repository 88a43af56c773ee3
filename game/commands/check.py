"""Checks a mansion, one map, a names file, Puzzlers, or an edition."""

import json
from collections.abc import Iterable
from contextlib import redirect_stdout
from functools import cache
from io import StringIO
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.commands import edition_check
from game.commands.edition_check import open_edition
from game.commands.edition_file import EditionError, is_edition_file
from game.commands.errors import UsageError, note, reporting
from game.content.bundled import MAKERS
from game.edition import OURS, in_edition
from game.engine.board import Board
from game.engine.midnight.omens import OmenKind, omens_left_out
from game.engine.puzzler import Puzzler
from game.i18n.messages import ENGLISH, language, language_name, languages, msg, tr
from game.mansion import checks
from game.mansion.errors import MansionError, SourceError
from game.mansion.loading import inspect_mansion, is_map, load_map, unreadable_folder
from game.mansion.render.painting import save_picture
from game.mansion.survey import survey
from game.mansion.tiled.documents import IS_JSON
from game.puzzlers import check, language_check
from game.puzzlers.generators import LISTENING_GAMES
from game.puzzlers.languages import folder_of, language_of, written_as
from game.puzzlers.packs import PackError, files_in
from game.puzzlers.sheets import SUFFIXES, is_pack, read_pack
from game.puzzlers.stock import load_written
from game.storage.cast import OUR_NAMES, CastError, bundled_cast, is_names_file, load_cast, names_in
from game.storage.disk import MISSING
from game.table.start import games_for
from game.ui.menus.own_things import missing_letters
from game.ui.text.fonts import FontError

_NOT_DEALT = msg("{where}: only .toml packs are dealt from here. A sheet goes in packs/.")
_PARTS_OF_A_MANSION = (".tsx", ".tsj", ".tx", ".tj", ".tiled-project")


def run(path: Path, picture: Path | None, *, as_json: bool) -> None:
    try:
        path.stat()
    except MISSING:
        raise UsageError(tr("{where}: there is no such file or folder.", where=path)) from None
    except OSError as error:
        raise UsageError(tr("{file}: cannot be read ({cause}).", file=path, cause=error.strerror)) from error
    if picture or _is_map_or_mansion(path):
        check_maps(path, picture, as_json=as_json)
    elif is_edition_file(path):
        with reporting(EditionError), in_edition(open_edition(path)):
            check_edition(as_json=as_json)
    elif is_names_file(path):
        check_names(path, as_json=as_json)
    else:
        check_puzzlers(path, as_json=as_json)


@reporting(FontError)
def check_edition(*, as_json: bool = False) -> None:
    """The mansion, the names and the packs of the edition that is being played. Prints what it comes to."""
    if mistakes := edition_check.mistakes():
        raise UsageError("\n".join(mistakes))
    report = edition_check.report()
    print(json.dumps(report, indent=2) if as_json else edition_check.in_words(report), flush=True)
    note(edition_check.remarks())


@reporting(PackError, FontError)
def check_our_puzzlers() -> None:
    """Quietly, and trying each generator only once: for a build."""
    mistakes = []
    # A card may adapt one that the edition leaves out, so they are checked as a whole.
    with in_edition(OURS), redirect_stdout(StringIO()):
        folders = {folder_of(code): written_as(code) for code in languages() if folder_of(code).is_dir()}
        for folder, code in folders.items():
            mistakes += _check_packs(folder, code, as_json=True, briefly=True)
    for file in sorted(filter(is_pack, folder_of(ENGLISH).rglob("*"))):
        if file.parent not in folders and (file.parent.name, file.suffix) != ("words", ".toml"):
            mistakes.append(tr(_NOT_DEALT, where=file))
    if mistakes:
        raise UsageError("\n".join(mistakes))


def _is_map_or_mansion(path: Path) -> bool:
    if path.is_dir():
        try:
            return any(map(is_map, path.iterdir()))
        except OSError as error:
            raise UsageError(unreadable_folder(str(path), error)) from error
    return is_map(path) or path.suffix.lower() in _PARTS_OF_A_MANSION


@reporting(MansionError, FontError)
def check_maps(path: Path, picture: Path | None, *, as_json: bool) -> None:
    if path.is_dir() and not picture:
        _check_mansion(path, as_json=as_json)
    elif is_map(path) and path.suffix.lower() != ".tmx":
        raise UsageError(SourceError(IS_JSON["map"]).mistake(path.name))
    elif is_map(path) and picture:
        save_picture(load_map(path), picture)
    else:
        raise UsageError(tr("One .tmx map goes with --picture OUT.png. To check a mansion, name its folder."))


def _check_mansion(folder: Path, *, as_json: bool) -> None:
    try:
        mansion = inspect_mansion(folder)
    except MansionError as error:
        raise UsageError(_with_notes(str(error), error.notes)) from error
    figures = survey(mansion)
    notes = [*checks.notes(mansion.board), *mansion.remarks, *missing_letters.in_mansion(mansion)]
    games = games_for(mansion.board)
    left_out = [kind.value for kind in omens_left_out(mansion.board)]
    if as_json:
        print(figures.json(games=games, omens_left_out=left_out, notes=notes))
    else:
        print(_with_notes("\n".join([figures.text(), _about_midnight(mansion.board)]), notes))


def _about_midnight(board: Board) -> str:
    """Every sound mansion serves for it, and its clock is set by the length of the walks."""
    usable = len(OmenKind) - len(omens_left_out(board))
    return tr(
        "Before Midnight: can be played, with {count} of its {total} omens", count=usable, total=len(OmenKind)
    )


def _with_notes(report: str, notes: Iterable[str]) -> str:
    return "\n".join([report, *(tr("Note: {note}", note=line) for line in notes)])


@reporting(PackError, FontError)
def check_puzzlers(path: Path, *, as_json: bool) -> None:
    """Prints the good Puzzlers, and then fails if there were any mistakes.

    The game's own folder stands for every language's, unless the cards are wanted as JSON.
    """
    code = language_of(path)
    mistakes = _check_packs(path, code, as_json=as_json)
    if code == ENGLISH and path.is_dir() and not as_json:
        for other in (one for one in languages() if written_as(one) != ENGLISH and folder_of(one).is_dir()):
            print("", language_name(other), sep="\n", flush=True)
            mistakes += _check_packs(folder_of(other), other, as_json=False, briefly=True)
    if mistakes:
        raise UsageError("\n".join(mistakes))


def _check_packs(path: Path, code: str | None, *, as_json: bool, briefly: bool = False) -> list[str]:
    """The mistakes. `code` is the language of one of the game's own folders, or of a pack in one.

    A folder that is checked `briefly` has each generator tried only once.
    """
    from_sheets: list[Puzzler] = []
    from_toml: list[Puzzler] = []
    mistakes, notes, columns = [], [], []
    is_the_games, judged_in = code is not None and path.is_dir(), code or written_as(language())
    if faults := language_check.lexicon_faults(judged_in):
        return faults
    for file in filter(is_pack, files_in(path)) if is_the_games else _packs(path):
        if is_the_games and file.suffix.lower() != ".toml":
            mistakes.append(tr(_NOT_DEALT, where=file))
            continue
        try:
            pack = read_pack(file)
        except PackError as error:
            mistakes.append(str(error))
        else:
            cards = (replace(card, language=judged_in) for card in pack.puzzlers)
            (from_toml if file.suffix.lower() == ".toml" else from_sheets).extend(cards)
            mistakes += [f"{file}: {mistake}" for mistake in pack.mistakes]
            columns += [f"{file.name}: {line}" if path.is_dir() else line for line in pack.columns]
            notes += [f"{file}: {line}" for line in (*pack.notes, *missing_letters.in_pack(pack))]
    all_makers = [one for one in MAKERS if one.works_in(judged_in)] if is_the_games else []
    makers = [one for one in all_makers if one not in LISTENING_GAMES]
    mistakes += check.faults(from_toml)
    if code and code != ENGLISH:
        mistakes += language_check.adaptation_faults(from_toml, _english())
    if is_the_games:
        mistakes += language_check.theme_faults(judged_in)
        word_faults = language_check.vocabulary_faults(judged_in)
        mistakes += word_faults or check.maker_faults(all_makers, judged_in, briefly=briefly)
    puzzlers = from_toml + from_sheets
    if puzzlers and as_json:
        print(check.as_json(puzzlers), flush=True)
    elif (puzzlers or makers) and not as_json:
        print(*map(check.one_line_of, from_sheets), check.summary(puzzlers, makers), sep="\n", flush=True)
        print(check.by_ear(puzzlers, all_makers), flush=True)
    if columns and not as_json:
        print(*columns, sep="\n", flush=True)
    note(notes)
    return mistakes


@cache
def _english() -> tuple[Puzzler, ...]:
    return load_written(ENGLISH)


def _packs(path: Path) -> list[Path]:
    if not path.is_dir() or path.suffix.lower() == ".numbers":
        return [path]
    if packs := [file for file in files_in(path) if is_pack(file)]:
        return packs
    message = msg("{where}: this folder has no mansion, and no packs ({suffixes}).")
    raise PackError(tr(message, where=path, suffixes=", ".join(SUFFIXES)))


@reporting(CastError, FontError)
def check_names(file: Path, *, as_json: bool) -> None:
    """Prints the names that a game would show. Only the game's own file must give them all."""
    is_the_games = file.resolve() == OUR_NAMES.resolve()
    cast = load_cast(file, None if is_the_games else bundled_cast())
    if as_json:
        print(json.dumps(msgspec.to_builtins(cast), indent=2), flush=True)
    else:
        print(*(f"{key}: {name}" for key, name in names_in(cast)), sep="\n", flush=True)
    note(f"{file}: {line}" for line in missing_letters.in_names(cast))
