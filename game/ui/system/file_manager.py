"""Opens a folder in the system's file manager."""

import os
import sys
import threading
from contextlib import suppress
from pathlib import Path

from game.storage.folders import real_folder


def show_folder(folder: Path) -> None:
    """There may be no file manager, so a screen that offers this also names the folder."""
    import subprocess

    folder = real_folder(folder)
    with suppress(OSError):
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            opener = subprocess.Popen(
                ["open" if sys.platform == "darwin" else "xdg-open", folder],
                env=_the_desktops_environment(),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
            threading.Thread(target=opener.wait, daemon=True).start()


def _the_desktops_environment() -> dict[str, str]:
    """PyInstaller points the search for libraries at its own, which other programs cannot use."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if before := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = before
    return environment
