"""What each installer is made of. `.ci/deb` and `.ci/wine` install real ones."""

import shutil
import subprocess
from dataclasses import replace

import pytest

from game.edition import OURS, LeftOut, in_edition
from tests.support.builds import built, posix_only, put
from tests.support.programs import require
from tools.package.desktop import write_desktop_files
from tools.package.identity import sortable_version
from tools.package.installers import debian, macos, windows
from tools.package.places import NOTICES

THEIRS = replace(
    OURS,
    name='A/B & "C": $5',
    command="hall",
    version="2.0rc1",
    app_id="org.example.hall",
    developer="Elm School, Year 4",
    left_out=LeftOut(languages=("es",)),
)


@pytest.fixture(autouse=True)
def their_edition(monkeypatch):
    for variable in ("DEBFULLNAME", "DEBEMAIL"):
        monkeypatch.delenv(variable, raising=False)
    with in_edition(THEIRS):
        yield


@pytest.mark.parametrize(
    ("version", "sortable"),
    [("1", "1"), ("2.0rc1", "2.0~rc1"), ("1.2.dev3", "1.2~dev3"), ("1.0.post1", "1.0.post1")],
)
def test_a_trial_version_sorts_before_its_release(version, sortable):
    with in_edition(replace(OURS, version=version)):
        assert sortable_version() == sortable


@pytest.mark.slow
def test_a_deb_depends_on_what_its_code_needs_and_owns_only_what_is_named_after_it(tmp_path):
    require("dpkg-shlibdeps")
    made, papers = built(tmp_path, "linux")
    shutil.copyfile(shutil.which("true"), made.executable)
    write_desktop_files(papers / "share", sides=[512])
    debian.write(made)
    package = debian.file(made)
    fields, listing = (
        subprocess.check_output(["dpkg-deb", word, package], text=True) for word in ("-f", "-c")
    )
    assert package.name.startswith("hall_2.0~rc1_")
    assert all(
        part in fields for part in ("Depends: libc6 (>= ", "libx11-6", "Maintainer: Elm School Year 4 <")
    )
    files = {line.split()[5]: line.split()[:2] for line in listing.splitlines() if line[0] != "d"}
    assert all(name.startswith("./usr/") and "hall" in name for name in files)
    assert files["./usr/lib/hall/hall"] == ["-rwxr-xr-x", "root/root"]
    assert {"./usr/games/hall", "./usr/share/applications/org.example.hall.desktop"} <= files.keys()


def test_the_windows_uninstaller_names_each_file_and_empties_no_folder(tmp_path):
    made, _ = built(tmp_path, "windows")
    put(made.result / "_internal/packs/$1.csv")
    removals = windows.details(made, made.work).partition("!macro RemoveFiles\n")[2].splitlines()
    assert removals == [
        'Delete "$INSTDIR\\hall.exe"',
        'Delete "$INSTDIR\\_internal\\packs\\$$1.csv"',
        'RMDir "$INSTDIR\\_internal\\packs"',
        'RMDir "$INSTDIR\\_internal"',
        "!macroend",
    ]
    assert "RMDir /r" not in windows.SCRIPT.read_text("utf-8")


def test_the_windows_installer_takes_any_name_and_speaks_the_editions_languages(tmp_path):
    made, _ = built(tmp_path, "windows")
    lines = windows.details(made, made.work).splitlines()
    assert {'!define NAME "A/B & $\\"C$\\": $$5"', '!define SHORTCUT "A B & C $$5"'} <= set(lines)
    assert [line.split()[-1] for line in lines if "MUI_LANGUAGE" in line] == ["English", "German", "French"]
    assert any("LANG_GERMAN" in line and "Spielstände" in line for line in lines)


@posix_only
def test_a_disk_image_is_made_of_the_application_its_papers_and_a_way_to_applications(tmp_path, monkeypatch):
    made, papers = built(tmp_path, "macos")
    put(papers / NOTICES)
    asked = {}
    monkeypatch.setattr(macos, "run_program", lambda name, *words: asked.update({name: words}))
    macos.write(made)
    volume = asked["hdiutil"][asked["hdiutil"].index("-srcfolder") + 1]
    assert asked["ditto"] == (made.dist / "A B & C $5.app", volume / "A B & C $5.app")
    assert {path.name for path in volume.iterdir()} == {"Applications", "LICENSE.txt", NOTICES}
    assert asked["hdiutil"][-1] == made.dist / f"{made.label}.dmg"
