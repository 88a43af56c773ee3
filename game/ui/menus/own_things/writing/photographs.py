"""Choosing a card's photograph with no need of a mouse, and making the copy that is kept with the pack."""

import io
import os
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import platformdirs
import pygame
from pygame import Surface

from game.content.files import legible
from game.content.written import PHOTOGRAPHS
from game.i18n.messages import msg, tr
from game.puzzlers.photographs import SUFFIXES, PhotographError, photograph_in
from game.text_files.plain_text import shortened
from game.ui.input.focus import Control
from game.ui.menus.dialogs import PagedList
from game.ui.menus.own_things.writing.worker_screen import WorkerScreen
from game.ui.menus.services import HomeServices
from game.ui.render.canvas import Canvas
from game.ui.render.photographs import load_photograph
from game.ui.system.cache import PICTURES
from game.ui.system.geometry import Box, Size
from game.ui.text import theme
from game.ui.widgets.buttons import Option, pressable

KEPT_SIDE, _THUMBNAIL_SIDE = 1600, 480
"""In pixels, along the longer side."""
_ACROSS, _DOWN = 4, 2
_LONGEST_NAME = 22


def is_picture(file: Path) -> bool:
    """By its name. Those of a kind that cannot be read count too, so that the family is told what to do."""
    return file.suffix.lower() in (*SUFFIXES, ".heic", ".heif", ".avif", ".tif", ".tiff")


def as_jpeg(file: Path) -> bytes:
    """Upright, small, and with no word of where or when it was taken. Raises PhotographError."""
    pygame.image.save(_reduced(file, KEPT_SIDE), data := io.BytesIO(), "jpg")
    return data.getvalue()


def _reduced(file: Path, longest: int) -> Surface:
    file = Path(os.path.realpath(file))
    picture = load_photograph(photograph_in(file.parent, file.name))
    share = min(1, longest / max(picture.size))
    return pygame.transform.smoothscale(picture, [max(1, round(side * share)) for side in picture.size])


class _FolderEntry(NamedTuple):
    path: Path
    is_folder: bool


def _entries_in(folders: Sequence[Path]) -> list[_FolderEntry]:
    """Folders by name, and then pictures, the newest first. The game's own copies are left out."""
    inner, pictures = [], []
    for folder in folders:
        with suppress(OSError):
            for path in folder.iterdir():
                with suppress(OSError):
                    if path.name.startswith(".") or path.name == PHOTOGRAPHS:
                        continue
                    if path.is_dir():
                        inner.append(path)
                    elif path.suffix.lower() in SUFFIXES:
                        pictures.append((-path.stat().st_mtime, path))
    inner.sort(key=lambda path: path.name.casefold())
    return [
        *(_FolderEntry(path, True) for path in inner),
        *(_FolderEntry(path, False) for _, path in sorted(pictures)),
    ]


class PhotographPicker(WorkerScreen, PagedList[Sequence[_FolderEntry]]):
    """It starts with the user's Pictures folder and the packs' together. An item is a row of tiles."""

    per_page = per_large_page = _DOWN

    def __init__(self, ui: HomeServices, chosen: Callable[[Path], object]) -> None:
        super().__init__(ui, tr("Choose a Photograph"))
        self._chosen = chosen
        self._rows: list[Sequence[_FolderEntry]] = []
        self._thumbnails: dict[Path, Future[Surface]] = {}
        self._reader = ThreadPoolExecutor(1, "thumbnails")
        self._unseen = False
        self._browse([])

    @property
    def items(self) -> Sequence[Sequence[_FolderEntry]]:
        return self._rows

    @property
    def moving(self) -> bool:
        return super().moving or self._unseen

    def back(self) -> None:
        if self._trail:
            self._browse(self._trail[:-1])
        else:
            self._close()

    def options(self) -> Sequence[Option]:
        return [*super().options()[:-1], Option("back", tr("Go back"), self.back)]

    def fill(self, canvas: Canvas, inside: Box) -> None:
        self._unseen = False
        super().fill(canvas, inside.trimmed(bottom=56))
        if self._trail:
            where = tr("In the folder “{name}”", name=legible(self._trail[-1].name))
        else:
            where = tr(
                "From your Pictures folder and the packs’ folder. You can also drop one on this window."
            )
        canvas.text(where, inside.strip(-46, 46), theme.CAPTION.sized(28))
        on_show = {control.key for control in canvas.controls}
        wanted = {one.path for n, row in enumerate(self._rows) if _key(n, 0) in on_show for one in row}
        for path in self._thumbnails.keys() - wanted:
            self._thumbnails.pop(path).cancel()

    def draw_item(self, canvas: Canvas, row: Box, number: int, item: Sequence[_FolderEntry]) -> None:
        for place, (tile, (path, is_folder)) in enumerate(zip(row.columns(_ACROSS, 16), item, strict=False)):
            press = partial(self._browse, [*self._trail, path]) if is_folder else partial(self._choose, path)
            pressable(canvas, Control(_key(number, place), tile, press), theme.NIGHT)
            room = tile.trimmed(18, 18, 18, 60)
            if is_folder:
                folder = Box.around(room.centre, 190, 140)
                canvas.rounded(folder.column(0, 84).strip(0, 40).moved(0, -18), theme.GILT, 10)
                canvas.rounded(folder, theme.GILT, 12)
            else:
                self._draw_thumbnail(canvas, room, path)
            name = legible(path.name if is_folder else path.stem)
            name = shortened(name, _LONGEST_NAME)
            canvas.text(name, tile.strip(-56, 44, 14), theme.BODY.sized(26))

    def _draw_thumbnail(self, canvas: Canvas, room: Box, path: Path) -> None:
        if path not in self._thumbnails:
            self._thumbnails[path] = self._reader.submit(_reduced, path, _THUMBNAIL_SIDE)
        if not (work := self._thumbnails[path]).done():
            self._unseen = True
            return
        try:
            picture = work.result()
        except PhotographError:
            canvas.text(tr("The photograph cannot be shown."), room, theme.CAPTION)
            return

        def at_size(size: Size) -> Surface:
            return PICTURES.get((work, size), lambda: pygame.transform.smoothscale(picture, size).convert())

        share = min(room.width / picture.width, room.height / picture.height)
        canvas.fill(Box.around(room.centre, picture.width * share, picture.height * share), at_size)

    def _browse(self, trail: list[Path]) -> None:
        self._trail, self._rows, self.if_empty = trail, [], msg("One moment…")
        folders = trail[-1:] or [platformdirs.user_pictures_path(), self.ui.user_content.written.folder]
        self.send(partial(_entries_in, folders), self._show, self.heading)

    def _show(self, entries: list[_FolderEntry]) -> None:
        self._rows = [entries[start : start + _ACROSS] for start in range(0, len(entries), _ACROSS)]
        self.if_empty = msg("There is no JPEG, PNG, WebP, GIF or BMP picture here.")
        self.turn(-len(self._rows))
        self.focus.key = None
        self.settle()

    def _choose(self, file: Path) -> None:
        self._close()
        self._chosen(file)

    def _close(self) -> None:
        for work in self._thumbnails.values():
            work.cancel()
        self.ui.screens.close_top()


def _key(row: int, place: int) -> str:
    return f"picture-{row * _ACROSS + place}"
