"""A whole build from its command line, with stand-ins for PyInstaller and the self-test."""

import tarfile
from functools import partial
from pathlib import Path

import pytest

from game.edition import OURS, in_edition
from tests.support.builds import put
from tools.package import building, options, papers
from tools.package.desktop import write_desktop_files
from tools.package.errors import PackagingError
from tools.package.places import Build


@pytest.fixture
def build(tmp_path, monkeypatch):
    def pyinstaller(command, **_):
        frozen = Path(command[command.index("--distpath") + 1])
        made = Build(command[-1] == "onefile", "linux", frozen, tmp_path / "work")
        put(made.executable, made.form)
        put(made.notices)
        put(made.libraries)
        return 0

    place = {"system": "linux", "dist": tmp_path / "dist", "work_root": tmp_path / "work"}
    stand_ins = {
        "Build": partial(Build, **place),
        "SYSTEM": "linux",
        "check_content": lambda: None,
        "find_program": str,
        "oldest_glibc": lambda _: "2.17",
    }
    for name, stand_in in stand_ins.items():
        monkeypatch.setattr(building, name, stand_in)
    monkeypatch.setattr(building.subprocess, "call", pyinstaller)
    monkeypatch.setattr(building.smoke_test, "run", lambda *_: None)
    monkeypatch.setattr(building.screenshots, "take", lambda *_: [])
    monkeypatch.setattr(papers, "write_desktop_files", partial(write_desktop_files, sides=[]))
    monkeypatch.chdir(tmp_path)
    put(tmp_path / "hall.toml", 'name = "Hall"\nversion = "3"')
    with in_edition(OURS):
        yield lambda words="": building.build(options.parse(words.split()))


def metainfo_in(pattern):
    [file] = Path("dist").glob(pattern)
    with tarfile.open(file) as archive:
        [member] = (one for one in archive if one.name.endswith(".metainfo.xml"))
        return archive.extractfile(member).read().decode()


def test_the_later_form_takes_the_name_and_the_other_is_kept_and_can_be_repacked(build):
    build()
    build("--onefile")
    assert Path("dist/mansion-nights").read_text() == "onefile"
    assert Path("dist/mansion-nights.folder/mansion-nights").read_text() == "folder"
    build("--repack")
    assert Path("dist/mansion-nights/mansion-nights").read_text() == "folder"
    assert Path("dist/mansion-nights.onefile").read_text() == "onefile"
    assert len(list(Path("dist").glob("*.tar.gz.sha256"))) == 2


def test_a_repack_keeps_the_edition_the_id_and_the_homepage_and_leaves_our_build_alone(build):
    build()
    build("--edition hall.toml --app-id org.example.hall --homepage https://example.org")
    before = metainfo_in("hall-3-*.gz")
    next(Path("dist").glob("hall-3-*.gz")).unlink()
    build("--repack")
    assert metainfo_in("hall-3-*.gz") == before
    assert all(part in before for part in ("<id>org.example.hall<", ">https://example.org<", "<name>Hall<"))
    assert Path("dist/mansion-nights/mansion-nights").is_file()
    assert OURS.app_id in metainfo_in("mansion-nights-*.gz")


def test_a_repack_is_refused_without_its_build_or_under_another_version(build):
    build("--edition hall.toml")
    with pytest.raises(PackagingError, match="no such build"):
        build("--repack --onefile")
    Path("hall.toml").write_text('name = "Hall"\nversion = "4"')
    with pytest.raises(PackagingError, match="was of Hall 3, not Hall 4"):
        build("--repack")


@pytest.mark.parametrize(
    ("variable", "message"),
    [("PATH", "needs dpkg. A .deb is built on"), ("SOURCE_DATE_EPOCH", "count of seconds")],
)
def test_a_missing_tool_or_a_bad_date_is_told_before_anything_is_built(build, monkeypatch, variable, message):
    monkeypatch.setenv(variable, "nowhere")
    with pytest.raises(PackagingError, match=message):
        build("--onefile --installer")
    assert not Path("work").exists()


def test_a_build_that_fails_its_test_leaves_nothing_to_hand_out(build, monkeypatch):
    def fail(*_):
        raise PackagingError("It failed.")

    build()
    monkeypatch.setattr(building.smoke_test, "run", fail)
    with pytest.raises(PackagingError, match="It failed"):
        build()
    assert [path.name for path in Path("dist").iterdir()] == ["mansion-nights"]
