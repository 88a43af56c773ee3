"""The steps of a build. One that fails leaves no archive and no installer."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

from game.edition import edition
from game.storage import disk
from tools.package import screenshots, smoke_test
from tools.package.archive import write_archive, write_checksum
from tools.package.clock import build_time, steady_environment
from tools.package.edition import check_content
from tools.package.errors import PackagingError
from tools.package.glibc import oldest_glibc
from tools.package.installers import installer_for
from tools.package.papers import write_papers
from tools.package.places import HERE, ROOT, SYSTEM, Build, checksum_of, empty_folder, remove
from tools.package.programs import find_program
from tools.package.recipe import Recipe, last_recipe

MOST_BYTES = 65_000_000
SPEC = HERE / "mansion-nights.spec"


def build(chosen: argparse.Namespace) -> None:
    # An installer carries the folder, so a single file with an installer is two builds.
    forms = [Build(True)] * chosen.onefile + [Build(False)] * (chosen.installer or not chosen.onefile)
    if chosen.repack:
        recipes = [last_recipe(chosen, made) for made in forms]
    else:
        recipes = [Recipe().with_options(chosen)] * len(forms)
        recipes[0].activate()
    _check_before_starting(recipes[-1].installer and not forms[-1].onefile, chosen)
    for made, recipe in zip(forms, recipes, strict=True):
        recipe.activate()
        _make(made, recipe, chosen)


def check_size(made: Build) -> None:
    if made.onefile and (size := made.result.stat().st_size) > MOST_BYTES:
        raise PackagingError(
            f"{made.result}: is {size:,} bytes, and a single file may be {MOST_BYTES:,}. "
            "Make the pictures or maps smaller, or build a folder."
        )


def _check_before_starting(with_installer: bool, chosen: argparse.Namespace) -> None:
    """All that can be told without minutes of waiting."""
    build_time()
    if SYSTEM == "linux":
        for program in ("objdump", "strip"):
            find_program(program)
    if with_installer:
        installer_for(SYSTEM).check()
    if chosen.game in edition().left_out.games:
        raise PackagingError(f"--game {chosen.game}: {edition().name} leaves that game out.")
    if not chosen.repack:
        check_content()


def _make(made: Build, recipe: Recipe, chosen: argparse.Namespace) -> None:
    installer = installer_for(SYSTEM) if recipe.installer and not made.onefile else None
    handed_out = [made.archive, *([installer.file(made)] if installer else [])]
    remove(*handed_out, *map(checksum_of, handed_out))
    if not chosen.repack:
        _freeze(made, recipe)
    else:
        _claim_its_name(made)
        recipe.write(made)
    check_size(made)
    glibc = oldest_glibc(made.libraries.read_text("utf-8").splitlines()) if SYSTEM == "linux" else None
    write_papers(made, glibc, recipe.screenshots_at)
    print(f"Testing {made.executable}", flush=True)
    smoke_test.run([made.executable], chosen.game)
    pictures = screenshots.take(made, recipe.screenshots_at) if SYSTEM == "linux" else []
    try:
        write_archive(made, made.papers)
        if installer:
            print(f"Building {installer.file(made)}", flush=True)
            installer.write(made)
        checksums = list(map(write_checksum, handed_out))
    except BaseException:
        remove(*handed_out, *map(checksum_of, handed_out))
        raise
    for path in (made.result, *handed_out, *checksums):
        size = path.stat().st_size / 1e6 if path.is_file() else 0
        print(f"Built {_short(path)}" + f" ({size:.1f} MB)" * (size > 1))
    for picture, address in pictures:
        print(f"Put {_short(picture)} at {address}")
    if glibc:
        print(f"It needs glibc {glibc} or newer.")


def _freeze(made: Build, recipe: Recipe) -> None:
    """PyInstaller has a process and a folder to itself, since it empties any place that it builds in."""
    print(f"Building {made.result}", flush=True)
    frozen = empty_folder(made.work) / "frozen"
    words = ["--distpath", frozen, "--workpath", made.work, "--", recipe.write(made)]
    environment = steady_environment() | {"PYTHONPATH": str(ROOT), "PYI_LOG_LEVEL": "WARN"}
    command = [sys.executable, "-m", "PyInstaller", str(SPEC), *map(str, words)]
    if subprocess.call([*command, made.form], cwd=ROOT, env=environment):
        remove(made.work)
        raise PackagingError("Nothing was built.")
    made.dist.mkdir(exist_ok=True)
    _claim_its_name(made)
    remove(made.result)
    disk.move(frozen / made.result.name, made.result)


def _claim_its_name(made: Build) -> None:
    if moved := made.claim_its_name():
        print(f"The other form had this name, and is now {_short(moved)}")


def _short(path: Path) -> str:
    return os.path.relpath(path, ROOT)
