"""Whether an edition's things are sound, and make a game together."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import pygame

from game.commands.edition_file import EditionError, PartlyReadError, read_edition
from game.content.bundled import kinds_in, levels_in
from game.content.mansions import maps_folder, title_of
from game.edition import Edition, edition, in_edition
from game.engine.puzzler import READING_LEVELS, Level
from game.i18n.messages import language_name, spoken_languages
from game.mansion.checks import notes
from game.mansion.errors import MansionError
from game.mansion.loading import inspect_mansion, load_mansion
from game.paths import MAPS
from game.puzzlers.edition_packs import edition_cards
from game.puzzlers.packs import PackError
from game.puzzlers.photographs import PhotographError, check_photograph
from game.puzzlers.sheets import read_pack
from game.puzzlers.sheets.reading import is_sheet
from game.storage.address import MAIN
from game.storage.cast import CastError, bundled_cast
from game.table.games import CASE, GAMES, MIDNIGHT, offered_games
from game.table.start import games_for
from game.ui.menus.own_things import missing_letters
from game.ui.menus.pastimes import CHRONICLE, PARLOUR, offered_pastimes
from game.ui.text.runs import undrawable

SMALLEST_ICON = 256
SMALLEST_PORTRAIT = 128


def open_edition(file: Path) -> Edition:
    """The edition, ready to be played or built. Raises EditionError with every mistake that is found.

    A game that cannot be played in its mansion is left out too.
    """
    try:
        read = read_edition(file)
    except PartlyReadError as error:
        read, faults = error.rest, [str(error)]
    else:
        # A plain portrait may be lacking only because its line is at fault, so this waits for a sound file.
        faults = list(_moods_alone(read))
    with in_edition(read):
        faults += [*_picture_faults(), *_name_faults(), *_pack_faults()]
        try:
            unplayable = _unplayable()
        except MansionError as error:
            raise EditionError(
                "\n".join([*faults, *(f"{edition().mansion}: {one}" for one in error.mistakes)])
            ) from error
        chosen = edition()
        games = (*chosen.left_out.games, *unplayable)
        fitted = replace(chosen, left_out=replace(chosen.left_out, games=games))
    with in_edition(fitted):
        faults = faults or [f"{file}: {fault}" for fault in _misfits(unplayable)]
    if faults:
        raise EditionError("\n".join(faults))
    return fitted


def mistakes() -> list[str]:
    """In the things of the edition that is being played. Unlike `open_edition`, it decodes the floors too."""
    found = [*_moods_alone(edition()), *_picture_faults(), *_name_faults(), *_pack_faults()]
    folders = [edition().main_mansion, *filter(maps_folder, () if edition().mansion else MAPS.iterdir())]
    for folder in folders:
        try:
            inspect_mansion(folder)
        except MansionError as error:
            found += (f"{folder}: {mistake}" for mistake in error.mistakes)
    return found


def report() -> dict[str, Any]:
    """What the edition has come to."""
    chosen, levels = edition(), Counter(card.level for card in edition_cards())
    return {
        "name": chosen.name,
        "version": chosen.version,
        "command": chosen.command,
        "app_id": chosen.app_id,
        "host": bundled_cast().host,
        "voice": not chosen.left_out.voice,
        "mansion": title_of(MAIN),
        "games": [*offered_games(), *(pastime.key for pastime in offered_pastimes())],
        "languages": spoken_languages(),
        "kinds": sorted({kind for code in spoken_languages() for kind in kinds_in(code)}),
        "own_puzzlers": {level.name.lower(): levels[level] for level in Level if levels[level]},
        "portraits": list(chosen.portraits),
    }


def in_words(report: dict[str, Any]) -> str:
    def worded(value: object) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        parts = [f"{key} {count}" for key, count in value.items()] if isinstance(value, dict) else value
        return ", ".join(parts) or "none" if isinstance(parts, list) else str(parts)

    return "\n".join(f"{key}: {worded(value)}" for key, value in report.items())


def remarks() -> Iterator[str]:
    """What is no mistake, but may surprise the edition's maker."""
    chosen = edition()
    pygame.font.init()
    if lacking := undrawable(chosen.name):
        yield f"No font on this computer has {' '.join(lacking)}, so the name’s lettering shows boxes."
    yield from missing_letters.in_names(bundled_cast())
    for file in chosen.packs:
        pack = read_pack(file)
        yield from (f"{file}: {line}" for line in (*pack.notes, *missing_letters.in_pack(pack)))
    if chosen.mansion:
        yield from notes(load_mansion(chosen.mansion).board)
        yield "The Chronicle is left out, since its story is set in our own mansion."
    if _dealing() and Level.LITTLE_ONE not in levels_in(spoken_languages()[0]):
        yield "There are no Puzzlers for a Little One, so that level is not offered."
    if chosen.packs and not _dealing():
        yield "The packs are never dealt, since every game that has Puzzlers is left out."


def _dealing() -> list[str]:
    """The keys of all that is offered and deals Puzzlers."""
    games = [key for key, game in offered_games().items() if game is not CASE]
    return games + [PARLOUR.key] * (PARLOUR in offered_pastimes())


def _unplayable() -> list[str]:
    """Those that the file does not leave out itself. Raises MansionError."""
    mansion, left_out = edition().mansion, edition().left_out.games
    suited = games_for(load_mansion(mansion).board) if mansion else GAMES
    unplayable = [key for key in GAMES if key not in suited]
    unplayable += [CHRONICLE.key] * bool(mansion or MIDNIGHT.key in left_out)
    return [key for key in unplayable if key not in left_out]


def _misfits(unplayable: list[str]) -> Iterator[str]:
    mansion, spoken = edition().mansion, spoken_languages()
    if not offered_games() and mansion and set(unplayable) & set(GAMES):
        yield f"its mansion suits none of the games that are left. {notes(load_mansion(mansion).board)[0]}"
    elif not offered_games():
        yield f"[leave_out] leaves no games; keep at least one of {', '.join(GAMES)}."
    if not spoken:
        yield "[leave_out] leaves no language; keep at least one."
    bare = [code for code in spoken if levels_in(code).isdisjoint(READING_LEVELS)]
    if bare and (dealing := _dealing()):
        where = "" if bare == spoken else f" in {', '.join(map(language_name, bare))}"
        yield (
            f"[leave_out] leaves no Puzzlers{where} for those who can read, and these deal them: "
            f"{', '.join(dealing)}. Give packs of your own, keep a kind of ours, or leave out those games."
        )


def _picture_faults() -> Iterator[str]:
    chosen = edition()
    pictures = {"icon": chosen.icon, "logo": chosen.logo, **chosen.portraits}
    for key, file in pictures.items():
        if file and (fault := _picture_fault(key, file)):
            yield f"{file}: {fault}."


def _moods_alone(chosen: Edition) -> Iterator[str]:
    for key, file in chosen.portraits.items():
        if (sitter := key.partition("-")[0]) not in chosen.portraits:
            yield f"{file}: it shows {sitter} in one mood, and there is no plain portrait, “{sitter}”."


def _picture_fault(key: str, file: Path) -> str:
    try:
        check_photograph(file)
        with file.open("rb") as stream:
            is_png = stream.read(4) == b"\x89PNG"
            stream.seek(0)
            width, height = pygame.image.load(stream).size
    except (PhotographError, pygame.error):
        return "it is damaged, too large or no picture; save it again as PNG, at most 4000 pixels wide"
    if key == "icon" and not (is_png and width == height >= SMALLEST_ICON):
        found = f"{width}x{height}" if is_png else "not a PNG"
        return f"the icon must be a square PNG, at least {SMALLEST_ICON} pixels wide, and this is {found}"
    if key not in ("icon", "logo") and min(width, height) < SMALLEST_PORTRAIT:
        return (
            f"a portrait must be at least {SMALLEST_PORTRAIT} pixels each way, and this is {width}x{height}"
        )
    return ""


def _name_faults() -> Iterator[str]:
    try:
        bundled_cast()
    except CastError as error:
        yield str(error)


def _pack_faults() -> Iterator[str]:
    try:
        edition_cards()
    except PackError as error:
        yield str(error)
        return
    # A family would be asked. An edition would go out without, say, its photographs.
    for file in filter(is_sheet, edition().packs):
        if (pack := read_pack(file)).suggests:
            yield from (f"{file}: {line}" for line in pack.notes)
            yield (
                f"{file}: an edition’s players get no preview. Head that column as the manual does, "
                "such as “Card photograph”, or delete it."
            )
