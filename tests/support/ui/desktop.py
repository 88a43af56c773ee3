"""A desktop of our own under Xvfb: real keys and clicks go in, and X's own pixels come out."""

import os
import struct
import subprocess
import time
from contextlib import contextmanager

import pygame

DEADLINE = 60


def wait_for(look, complaint):
    """Polls until `look` gives something, and gives that."""
    deadline = time.monotonic() + DEADLINE
    while not (found := look()):
        assert time.monotonic() < deadline, complaint
        time.sleep(0.05)
    return found


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()


@contextmanager
def desktop(folder, size):
    """Xvfb picks a free display, and names it when it is ready."""
    screen = ["-screen", "0", "{}x{}x24".format(*size), "-fbdir", folder]
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", *screen]
    with running(command, stdout=subprocess.PIPE, text=True) as server:
        number = server.stdout.readline().strip()
        assert number, "Xvfb did not start"
        yield Desktop(f":{number}", folder / "Xvfb_screen0")


class Desktop:
    def __init__(self, display, frame_buffer):
        ours = {name: value for name, value in os.environ.items() if not name.startswith("WAYLAND")}
        self.environment = ours | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
        self._frame_buffer = frame_buffer

    def xdotool(self, *words, check=True):
        command = ["xdotool", *map(str, words)]
        options = {"env": self.environment, "stdout": subprocess.PIPE, "timeout": DEADLINE}
        return subprocess.run(command, text=True, check=check, **options).stdout.strip()

    def wmctrl(self, *words):
        options = {"env": self.environment, "capture_output": True, "timeout": DEADLINE}
        return subprocess.run(["wmctrl", *words], text=True, check=False, **options).stdout.strip()

    def area_of(self, window):
        facts = dict(line.split("=") for line in self.xdotool("getwindowgeometry", "--shell", window).split())
        return pygame.Rect([int(facts[name]) for name in ("X", "Y", "WIDTH", "HEIGHT")])

    def screenshot(self):
        """The frame buffer is an XWD file: a header, a colour table, then the pixels."""
        dump = self._frame_buffer.read_bytes()
        header = struct.unpack_from(">25I", dump)
        start, size = header[0] + 12 * header[19], header[4:6]
        return pygame.image.frombytes(dump[start : start + 4 * size[0] * size[1]], size, "BGRA")
