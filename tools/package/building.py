"""The steps of a build. One that fails leaves no archive."""

import argparse
import logging
import shutil

from tools.package import trial
from tools.package.archive import write_archive
from tools.package.errors import PackagingError
from tools.package.glibc import oldest_glibc
from tools.package.papers import write_papers
from tools.package.places import DIST, HERE, LIBRARIES, NAME, NOTICES, ROOT, SYSTEM, WORK, Build, remove

MOST_BYTES = 65_000_000


def build(chosen: argparse.Namespace, words: list[str]) -> None:
    made = Build(chosen.onefile)
    if chosen.repack and not (made.executable.is_file() and NOTICES.is_file()):
        raise PackagingError(f"{made.executable}: there is no such build to repack.")
    remove(made.archive, made.checksum)
    if not chosen.repack:
        _freeze(made, words)
    check_size(made)
    glibc = oldest_glibc(LIBRARIES.read_text("utf-8").splitlines()) if SYSTEM == "linux" else None
    papers = WORK / "papers"
    write_papers(papers, made, glibc, chosen.app_id, chosen.homepage)
    print(f"Testing {made.executable}", flush=True)
    trial.run([made.executable], chosen.game)
    write_archive(made, papers)
    for path in (made.result, made.archive, made.checksum):
        size = path.stat().st_size / 1e6 if path.is_file() else 0
        print(f"Built {path.relative_to(ROOT)}" + f" ({size:.1f} MB)" * (size > 1))
    if glibc:
        print(f"It needs glibc {glibc} or newer.")


def check_size(made: Build) -> None:
    if made.onefile and (size := made.result.stat().st_size) > MOST_BYTES:
        raise PackagingError(
            f"{made.result}: is {size:,} bytes, and a single file may be {MOST_BYTES:,}. "
            "Make the pictures or maps smaller, or build a folder."
        )


def _freeze(made: Build, words: list[str]) -> None:
    import PyInstaller.__main__

    if SYSTEM == "linux" and not (shutil.which("objdump") and shutil.which("strip")):
        raise PackagingError("The build needs objdump and strip. Install binutils.")
    print(f"Building {made.result}", flush=True)
    # On macOS PyInstaller makes a folder first, and copies it into the application.
    halfway = [DIST / NAME] * (SYSTEM == "macos")
    # The result may be a file where the last was a folder.
    remove(WORK, made.result, *halfway)
    WORK.mkdir(parents=True)
    # It warns of each DLL that a library would load on another system.
    logging.getLogger("PyInstaller.depend.utils").addFilter(lambda record: "via ctypes" not in record.msg)
    places = ["--distpath", str(DIST), "--workpath", str(WORK)]
    PyInstaller.__main__.run([str(HERE / f"{NAME}.spec"), "--log-level=WARN", *places, "--", *words])
    if not made.onefile:
        remove(*halfway)
