"""Tries a finished build, from another folder and with a home of its own."""

import base64
import json
import os
import struct
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from openpyxl import Workbook

from game.commands import edition_check
from game.i18n.messages import ENGLISH, languages
from game.storage.folders import HOME_VARIABLE
from game.table.games import offered_games
from game.ui.text.fonts import FONTS_VARIABLE
from game.ui.voice.system_voice import Status
from game.ui.voice.trouble import what_to_install
from tools.package.edition import is_ours
from tools.package.errors import PackagingError

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

Command = Sequence[str | Path]

PATIENCE = 900
QUESTION = "What is the name of our cat?"
PACK = """format = 1
[[puzzler]]
title = "Night Noises"
kind = "riddle"
level = "child"
question = "What can everybody hear but the sleeper who does it?"
answers = ["snoring"]
decoys = ["snorting"]
hints = ["It comes through the nose."]
"""
TILE = (200, 40, 90)
MAP = """<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="tile" tilewidth="16" tileheight="16" tilecount="1" columns="1">
  <image source="tile.png" width="16" height="16"/>
 </tileset>
 <layer name="Floor" width="1" height="1"><data encoding="base64" compression="zstd">{}</data></layer>
</map>
"""


def run(program: Command, only: str | None) -> None:
    """Raises PackagingError unless all goes well."""
    # A virus scanner may still hold what the build wrote, and that is no fault of the build's.
    with TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        # The self-test never imports the libraries for these.
        read_a_workbook(program, folder)
        draw_a_zstd_map(program, folder)
        find_the_catalogues(program, folder)
        judge_a_spelling(program, folder)
        load_the_voice(program, folder)
        if not is_ours():
            be_the_edition(program, folder)
        for game in [only] if only else offered_games():
            play(program, folder, game)


def be_the_edition(program: Command, folder: Path) -> None:
    """It must find all of the edition's things within itself, and make of them what the checkout does."""
    found = json.loads(_output(program, folder, "check", "--json"))
    expected = edition_check.report()
    # The id may have been given on the command line, and the game has no use for it.
    if differing := [key for key in expected if key != "app_id" and found.get(key) != expected[key]]:
        raise PackagingError(f"The build differs from its edition in: {', '.join(differing)}.")


def play(program: Command, folder: Path, game: str) -> None:
    said = _output(program, folder, "--self-test", "--game", game)
    if f"{game}: played to its ending" not in said:
        raise PackagingError(f"The build's self-test did not say that it had played the {game}.")
    print(said.strip(), flush=True)


def read_a_workbook(program: Command, folder: Path) -> None:
    book = Workbook()
    for row in (("question", "answer", "hint 1"), (QUESTION, "Biscuit", "You can dunk one in tea")):
        book.worksheets[0].append(row)
    book.save(folder / "pack.xlsx")
    if QUESTION not in _output(program, folder, "check", "pack.xlsx", "--json"):
        raise PackagingError("The build did not read the Puzzler in a workbook.")


def judge_a_spelling(program: Command, folder: Path) -> None:
    """Only the word list can tell that the decoy is another word, so `check` fails without it."""
    (folder / "spelling.toml").write_text(PACK, "utf-8")
    _output(program, folder, "check", "spelling.toml")


def load_the_voice(program: Command, folder: Path) -> None:
    """The packager's machine need have no voice, but the library that looks for one must load."""
    try:
        _output(program, folder, "voice")
    except PackagingError as error:
        if what_to_install(Status.NO_VOICE) not in " ".join(str(error).split()):
            raise


def find_the_catalogues(program: Command, folder: Path) -> None:
    """The command line refuses a language whose catalogue is not there."""
    for code in languages():
        _output(program, folder, "--language", code, "template", f"{code}.csv")
        _output(program, folder, "check", f"{code}.csv", "--language", code)


def draw_a_zstd_map(program: Command, folder: Path) -> None:
    (tile := pygame.Surface((16, 16))).fill(TILE)
    pygame.image.save(tile, folder / "tile.png")
    layer = base64.b64encode(zstd.compress(struct.pack("<I", 1))).decode()
    (folder / "floor.tmx").write_text(MAP.format(layer), "utf-8")
    _output(program, folder, "check", "floor.tmx", "--picture", "floor.png")
    if pygame.image.load(folder / "floor.png").get_at((8, 8)) != pygame.Color(TILE):
        raise PackagingError("The build did not draw the tile of a map compressed with zstd.")


def _output(program: Command, folder: Path, *words: str) -> str:
    home = {**os.environ, HOME_VARIABLE: str(folder / "home")}
    # It must find its fonts within itself.
    home.pop(FONTS_VARIABLE, None)
    asked = " ".join(words)
    try:
        done = subprocess.run(
            # Its answers are read in English, whichever language it would begin in. A later one wins.
            [*program, "--language", ENGLISH, *words],
            cwd=folder,
            env=home,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=PATIENCE,
        )
    except subprocess.TimeoutExpired:
        raise PackagingError(f"The build had not finished `{asked}` after {PATIENCE} seconds.") from None
    if done.returncode:
        complaint = done.stderr.decode(errors="replace").strip()
        raise PackagingError(f"The build failed `{asked}` with exit code {done.returncode}.\n{complaint}")
    return done.stdout.decode(errors="replace")
