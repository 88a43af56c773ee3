"""A program with no console window, as the Windows build is."""

import io
import sys

import pygame
import pytest

from game.cli import main
from game.commands import streams
from game.commands.streams import run_with_streams
from game.paths import MAPS


@pytest.fixture
def windowed(monkeypatch):
    """Runs with no streams, and gives the exit code and what was put in message boxes."""

    def windowed(program, *words, console=None):
        boxes = []
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", None)
            patch.setattr(sys, "stderr", None)
            patch.setattr(streams, "_parents_console", lambda: console)
            patch.setattr(pygame.display, "message_box", lambda _, message, **__: boxes.append(message))
            return run_with_streams(program, words), boxes

    return windowed


@pytest.mark.parametrize(
    ("words", "code"),
    [
        (["check", str(MAPS)], 0),
        (["check", "none.csv"], 1),
        (["simulate", "--game", "case", "--bots", "novice,novice", "--games", "1"], 0),
    ],
)
def test_with_no_streams_a_command_gives_its_exit_code_and_waits_for_nobody(windowed, words, code):
    assert windowed(main, *words) == (code, [])


def test_the_console_that_started_it_hears_what_is_said(windowed):
    assert windowed(main, "check", "none.csv", console=(console := io.StringIO())) == (1, [])
    assert console.getvalue() == "none.csv: there is no such file or folder.\n"


def test_a_crash_is_an_exit_code_and_is_shown_only_to_somebody_who_double_clicked(windowed):
    def crash(_):
        raise RuntimeError("The lights went out.")

    assert windowed(crash, "--self-test") == (1, [])
    code, [box] = windowed(crash)
    assert (code, box.endswith("The lights went out.")) == (1, True)


@pytest.mark.parametrize(("system", "heard"), [("win32", "雪".encode()), ("linux", rb"\u96ea")])
def test_a_pipe_in_an_old_encoding_takes_any_name(monkeypatch, system, heard):
    pipe = io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", pipe)
        patch.setattr(sys, "stderr", io.StringIO())
        patch.setattr(sys, "platform", system)
        assert run_with_streams(lambda _: print("雪", end="") or 0, []) == 0
    assert pipe.buffer.getvalue() == heard
