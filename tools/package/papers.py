"""What lies beside the program in its archive: a note, the licences, and a Linux desktop's files."""

import shutil

from game.edition import edition
from tools.package.desktop import write_desktop_files
from tools.package.identity import LICENCE
from tools.package.places import NOTICES, Build, empty_folder


def write_papers(made: Build, glibc: str | None, screenshots_at: str | None) -> None:
    folder = empty_folder(made.papers)
    (folder / "README.txt").write_text(read_me(made, glibc), "utf-8")
    shutil.copyfile(LICENCE, folder / "LICENSE.txt")
    shutil.copyfile(made.notices, folder / NOTICES)
    if made.system == "linux":
        write_desktop_files(folder / "share", screenshots_at)


def read_me(made: Build, glibc: str | None) -> str:
    is_folder = not made.onefile and made.system != "macos"
    lines = [
        edition().title,
        *filter(None, [edition().homepage]),
        "",
        f"To play, unpack this archive and open {(made.executable if is_folder else made.result).name}.",
        *["Keep the folder _internal beside it."] * is_folder,
        *[f"It needs a Linux with glibc {glibc} or newer."] * bool(glibc),
        "Saved games and settings are kept in your own user folder, so they outlast this one.",
        "",
        f"The game's licence is in LICENSE.txt. Its libraries' and fonts' are in {NOTICES}.",
    ]
    return "\n".join(lines) + "\n"
