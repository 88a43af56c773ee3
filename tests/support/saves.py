"""A toy game to save, and ways to look at and tamper with its files."""

import gzip
import hashlib
import json

import msgspec
import pytest

from game.engine.seats import Guest
from game.storage.save_folder import SaveFolder
from game.storage.save_format import SaveError, SaveLabel


class Race(msgspec.Struct, tag=True):
    turn: int
    moves: list[int] = []


class Hunt(msgspec.Struct, tag=True):
    found: str


def read(text):
    game = msgspec.json.decode(text, type=Race | Hunt)
    if isinstance(game, Race) and game.turn < 0:
        raise IndexError("The secret card")
    return game


def saves_in(folder, warn=pytest.fail):
    return SaveFolder(folder, read, warn)


def label(turn):
    return SaveLabel("tour", ("Zoë", "Ben"), (Guest.WREN, Guest.KATO), f"Turn {turn}")


def play(autosaver, *turns):
    for turn in turns:
        autosaver.keep(Race(turn), label(turn))
    return autosaver.wait()


def saved(folder, *turns):
    """The latest file of a new game that was played and closed."""
    autosaver = saves_in(folder).new()
    assert play(autosaver, *turns)
    autosaver.close()
    return folder / f"{autosaver.id}.save"


def turns_in(folder):
    """Opens every game, newest first."""
    saves, turns = saves_in(folder), []
    for entry in saves.entries():
        game, autosaver = saves.open(entry)
        autosaver.close()
        assert (entry.label, entry.trouble, entry.open_elsewhere) == (label(game.turn), None, False)
        turns.append(game.turn)
    return turns


def refusal(act, *arguments):
    with pytest.raises(SaveError) as caught:
        act(*arguments)
    return caught.value


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def save_in(data):
    return json.loads(gzip.decompress(data))["save"]


def sealed(save, number=1):
    """A file with a right digest, made as the docs describe and without the game's code."""
    body = json.dumps(save)
    digest = hashlib.sha256(body.encode()).hexdigest()
    return gzip.compress(f'{{"format": {number}, "sha256": "{digest}", "save": {body}}}'.encode())
