"""The steps around PyInstaller, with stand-ins for its result. `.ci/run` makes a real build."""

import hashlib
import os
import re
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from pathlib import Path

import pytest

from game import __version__
from game.table.games import GAMES
from tests.support.builds import built, posix_only, put
from tools.package import building, contents, options, smoke_test, toolchain
from tools.package.__main__ import main
from tools.package.archive import write_archive, write_checksum
from tools.package.errors import PackagingError
from tools.package.glibc import newest_asked_for
from tools.package.identity import version_numbers
from tools.package.papers import read_me
from tools.package.places import ROOT


@pytest.mark.parametrize(
    ("system", "onefile", "program"),
    [
        ("linux", False, "mansion-nights"),
        ("linux", True, "mansion-nights"),
        ("windows", False, "mansion-nights.exe"),
        ("windows", True, "mansion-nights.exe"),
        ("macos", False, "Mansion Nights.app/Contents/MacOS/mansion-nights"),
    ],
)
def test_an_archive_unpacks_to_one_folder_with_what_its_note_says_to_open(tmp_path, system, onefile, program):
    made, papers = built(tmp_path, system, onefile)
    write_archive(made, papers)
    with (zipfile.ZipFile if system == "windows" else tarfile.open)(made.archive) as archive:
        names = archive.namelist() if system == "windows" else archive.getnames()
    assert {f"{made.label}/{program}", f"{made.label}/LICENSE.txt"} <= set(names)
    assert {name.split("/")[0] for name in names} == {made.label}
    assert f"open {program.split('/')[0]}." in read_me(made, None)
    digest = hashlib.sha256(made.archive.read_bytes()).hexdigest()
    assert write_checksum(made.archive).read_bytes() == f"{digest}  {made.archive.name}\n".encode()


@posix_only
def test_an_archive_keeps_links_and_execute_bits_but_not_the_packagers_name_or_umask(tmp_path):
    made, papers = built(tmp_path, "linux")
    put(made.result / "_internal/libs/libSDL.so").parent.with_name("libSDL.so").symlink_to("libs/libSDL.so")
    write_archive(made, papers)
    with tarfile.open(made.archive) as archive:
        members = {member.name.removeprefix(f"{made.label}/"): member for member in archive}
    assert members["_internal/libSDL.so"].linkname == "libs/libSDL.so"
    assert [members[name].mode for name in ("mansion-nights", "LICENSE.txt")] == [0o755, 0o644]
    assert {(member.uid, member.uname) for member in members.values()} == {(0, "")}


@pytest.mark.parametrize("system", ["linux", "windows"])
def test_an_archive_depends_on_the_epoch_and_not_on_its_place_or_its_files_dates(
    tmp_path, monkeypatch, system
):
    def archive(place, epoch, written):
        monkeypatch.setenv("SOURCE_DATE_EPOCH", str(epoch))
        made, papers = built(tmp_path / place, system)
        os.utime(made.executable, (written, written))
        write_archive(made, papers)
        return made.archive.read_bytes()

    assert archive("here", 0, 10**9) == archive("there", 0, 2 * 10**9) != archive("later", 10**9, 10**9)


def test_a_single_file_may_be_sixty_five_megabytes_and_no_more(tmp_path):
    made, _ = built(tmp_path, "linux", onefile=True)
    os.truncate(made.result, 65_000_000)
    building.check_size(made)
    os.truncate(made.result, 65_000_001)
    with pytest.raises(PackagingError, match="65,000,001 bytes"):
        building.check_size(made)


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("import sys; sys.exit('A font is lost.')", "exit code 1.\nA font is lost."),
        ("print('tour: played to its ending')", "did not say that it had played the case"),
    ],
)
def test_a_build_that_fails_its_self_test_or_plays_nothing_is_refused(tmp_path, script, message):
    with pytest.raises(PackagingError, match=message):
        smoke_test.play([sys.executable, "-c", script], tmp_path, "case")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("check", "library"),
    [
        (smoke_test.read_a_workbook, "openpyxl"),
        (smoke_test.judge_a_spelling, "spellchecker"),
        (smoke_test.draw_a_zstd_map, smoke_test.zstd.__name__),
    ],
)
def test_a_build_without_a_library_that_is_imported_late_is_refused(tmp_path, check, library):
    check([sys.executable, ROOT / "main.py"], tmp_path)
    without = f"import runpy, sys; sys.path.append({str(ROOT)!r}); sys.modules[{library!r}] = None; "
    with pytest.raises(PackagingError):
        check([sys.executable, "-c", without + "runpy.run_module('main', run_name='__main__')"], tmp_path)


@pytest.mark.slow
def test_a_build_without_a_catalogue_is_refused(tmp_path):
    smoke_test.find_the_catalogues([sys.executable, ROOT / "main.py"], tmp_path)
    (empty := tmp_path / "empty").mkdir()
    without = (
        f"import pathlib, runpy, sys; sys.path.append({str(ROOT)!r}); import game.i18n.messages as messages; "
        "messages.LOCALES = pathlib.Path(); runpy.run_module('main', run_name='__main__')"
    )
    with pytest.raises(PackagingError, match=r"--language \w+ template"):
        smoke_test.find_the_catalogues([sys.executable, "-c", without], empty)


def test_catalogues_are_bundled_compiled_and_without_their_template():
    bundled = {Path(folder, Path(file).name).as_posix() for file, folder in contents.data()}
    assert "game/_data/assets/locale/pseudo/LC_MESSAGES/mansion-nights.mo" in bundled
    assert {Path(name).suffix for name in bundled if "/locale/" in name} == {".mo"}


def test_editors_litter_is_not_bundled(tmp_path):
    for name in (
        "a.tmx",
        "tiles/b.png",
        ".DS_Store",
        ".git/x",
        "~$pack.xlsx",
        "m.tiled-session",
        "Thumbs.db",
    ):
        put(tmp_path / name)
    assert contents.files_in(tmp_path) == [tmp_path / "a.tmx", tmp_path / "tiles/b.png"]


def test_the_systems_own_libraries_are_left_to_it():
    kept = ["libzstd.so.1", "libz.1.3.1.zlib-ng.dylib", "VCRUNTIME140.dll"]
    names = [*kept, "libstdc++.so.6", "libz.so.1", "UCRTBASE.dll", "pygame/freesansbold.ttf"]
    assert [name for name, *_ in contents.wanted((name, "", "BINARY") for name in names)] == kept


@pytest.mark.parametrize(
    ("needs", "oldest"),
    [
        (["GLIBC_2.4", "GLIBC_2.35", "GLIBC_2.2.5", "GLIBCXX_3.4.21", "GLIBC_PRIVATE"], "2.35"),
        (["GLIBC_2.34", "GLIBC_ABI_DT_RELR"], "2.36"),
    ],
)
def test_the_oldest_glibc_is_the_newest_that_any_library_asks_for(needs, oldest):
    assert newest_asked_for("".join(f"    0x0d696914 0x00 03 {need}\n" for need in needs)) == oldest


@pytest.mark.parametrize(
    ("version", "numbers"), [("0.1.0", (0, 1, 0, 0)), ("2.10rc1", (2, 10, 0, 0)), ("1.2.dev3", (1, 2, 0, 0))]
)
def test_windows_gets_four_numbers_for_any_version(version, numbers):
    assert version_numbers(version) == numbers


@pytest.mark.parametrize("words", [["--app-id", "../nights"], ["--homepage", "example.org"]])
def test_a_bad_id_or_homepage_is_refused_before_the_build(capsys, words):
    with pytest.raises(SystemExit):
        options.parse(words)
    assert f"{words[1]!r} is not" in capsys.readouterr().err


def test_the_games_own_libraries_must_be_at_their_pins_too(monkeypatch):
    monkeypatch.setattr(toolchain, "TOOLS", ["no-such-tool==2; sys_platform == 'darwin'"])
    monkeypatch.setitem(toolchain.MARKERS, "sys_platform == 'darwin'", False)
    assert toolchain.lacking() == []
    version = toolchain.metadata.version
    monkeypatch.setattr(
        toolchain.metadata, "version", lambda name: "0.1" if name == "regex" else version(name)
    )
    assert toolchain.lacking() == [f"regex=={toolchain.pins()['regex']}"]


def test_every_library_that_the_game_needs_has_a_pin():
    needs = {re.split("[<=>]", need)[0] for need in toolchain.PROJECT["dependencies"] if ";" not in need}
    assert needs <= toolchain.pins().keys()


def test_a_python_that_may_not_be_added_to_is_told_in_one_line_what_it_lacks(monkeypatch, capsys):
    monkeypatch.setattr(toolchain, "TOOLS", ["pytest==0.1", "no-such-tool==2"])
    assert main(["--no-install"]) == 1
    assert capsys.readouterr().err == "The build needs: pip install pytest==0.1 no-such-tool==2\n"


def test_a_python_that_lacks_the_tools_gets_a_venv_and_builds_in_that(monkeypatch, tmp_path):
    commands = []
    monkeypatch.setattr(toolchain, "TOOLS", ["no-such-tool==2"])
    monkeypatch.setattr(toolchain, "VENV", tmp_path)
    monkeypatch.setattr(subprocess, "call", lambda command, **_: commands.append(list(command)) or 0)
    assert main(["--onefile"]) == 0
    make, install, build = commands
    assert make == [sys.executable, "-m", "venv", "--clear", tmp_path]
    assert install[0].is_relative_to(tmp_path)
    assert install[-3:] == ["no-such-tool==2", "-r", ROOT / "requirements.txt"]
    assert build == [str(install[0]), "-m", "tools.package", "--no-install", "--onefile"]


def test_the_command_starts_on_a_python_with_nothing_installed():
    command = [sys.executable, "-S", "-m", "tools.package", "--no-install", "--game", [*GAMES][-1]]
    [line] = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stderr.splitlines()
    assert line.startswith("The build needs: pip install pygame-ce")


def test_the_changelog_starts_with_this_version():
    assert re.search(r"(?m)^## (.*)", (ROOT / "CHANGELOG.md").read_text("utf-8"))[1] == __version__


def test_the_version_is_written_in_one_place():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    assert project["tool"]["hatch"]["version"]["path"] == "game/__init__.py"
    files = [file for file in (ROOT / "tools/package").iterdir() if file.is_file()]
    assert [file.name for file in files if __version__ in file.read_text("utf-8")] == []
