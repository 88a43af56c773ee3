"""The edition that is being built: choosing it, checking it, and gathering its own things."""

import shutil
import sys
from dataclasses import replace
from pathlib import Path

import pygame

from game.commands import check, edition_check
from game.commands.edition_file import EditionError
from game.commands.errors import UsageError
from game.commands.streams import take_any_letter
from game.content.mansions import own_files
from game.edition import OURS, Edition, edition, use_edition, write_record
from game.mansion.loading import load_mansion
from game.puzzlers.photographs import photograph_in, photographs_folder
from game.puzzlers.sheets import read_pack
from game.puzzlers.sheets.confirmations import columns_file
from game.storage.cast import CastError
from game.storage.copies import write_bundle
from game.ui.host.remarks import RemarksError, load_remarks
from game.ui.render import portraits
from game.ui.render.logo import lettered_logo
from game.ui.text.runs import undrawable
from tools.package.errors import PackagingError


def choose(file: Path | None) -> None:
    """With no file, it is ours."""
    # Its name will be printed, and may be in any alphabet.
    take_any_letter(sys.stdout)
    try:
        use_edition(edition_check.open_edition(file) if file else OURS)
    except EditionError as error:
        raise PackagingError(str(error)) from error


def check_content() -> None:
    """The edition's things and ours, since either may have been changed."""
    chosen = edition()
    print(f"Checking {chosen.title}", flush=True)
    try:
        check.check_edition()
        check.check_our_puzzlers()
        load_remarks()
    except (UsageError, CastError, RemarksError) as error:
        raise PackagingError(f"{error}\nNothing was built.") from error
    if not chosen.logo and (lacking := undrawable(chosen.name)):
        raise PackagingError(
            f"No font on this computer has {' '.join(lacking)}, so the name cannot be lettered. "
            "Install one that has, or give the edition a logo."
        )


def is_ours() -> bool:
    """The id and the homepage are nothing to the game itself."""
    return replace(edition(), app_id=OURS.app_id, homepage=None) == OURS


def gather(folder: Path) -> None:
    """Fills `folder` with all that must lie beside `assets` for the built game to be this edition."""
    chosen, own = edition(), folder / "edition"
    gathered = replace(
        chosen,
        icon=_copied(chosen.icon, own / "icon.png"),
        logo=_logo(chosen, own),
        names=chosen.names and _copied(chosen.names, own / "names.toml"),
        mansion=chosen.mansion and _mansion(chosen.mansion, own / "mansion" / chosen.mansion.name),
        portraits={who: _portrait(file, own / f"{who}.jpg") for who, file in chosen.portraits.items()},
        packs=tuple(_pack(file, own / "packs" / str(n)) for n, file in enumerate(chosen.packs, 1)),
    )
    write_record(gathered, folder)


def _copied(file: Path, copy: Path) -> Path:
    copy.parent.mkdir(parents=True, exist_ok=True)
    return shutil.copyfile(file, copy)


def _logo(chosen: Edition, own: Path) -> Path | None:
    """It is lettered now, so that a player needs no font for it and does not wait for it."""
    if chosen.logo:
        return _copied(chosen.logo, own / f"logo{chosen.logo.suffix.lower()}")
    if chosen.has_our_logo:
        return None
    pygame.font.init()
    pygame.image.save(lettered_logo(chosen.name), logo := own / "logo.png")
    return logo


def _mansion(folder: Path, copy: Path) -> Path:
    write_bundle(copy, own_files(load_mansion(folder), folder))
    return copy


def _portrait(file: Path, copy: Path) -> Path:
    """No larger than it is shown, and without what a camera notes in a photograph, such as where it was."""
    pygame.image.save(portraits.read_portrait(file), copy)
    return copy


def _pack(file: Path, folder: Path) -> Path:
    if columns_file(file).is_file():
        _copied(columns_file(file), folder / columns_file(file).name)
    album = photographs_folder(file)
    for name in {card.photograph for card in read_pack(file).puzzlers} - {""}:
        copy = (folder / name.replace("\\", "/")).resolve()
        if not copy.is_relative_to(folder.resolve()):
            raise PackagingError(f"{file}: it names {name} by a path that would break if the pack moved.")
        _copied(photograph_in(album, name), copy)
    return _copied(file, folder / file.name)
