"""Notices are traced from files. Packages that only a build installs have stand-ins here."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
import pytmx

from game.ui.host.clips import CLIPS
from game.ui.text.fonts import file_of
from game.ui.text.theme import Face
from tests.support.programs import require
from tools.package import contents, toolchain
from tools.package.errors import PackagingError
from tools.package.notices import collect, embedded, recorded, system, versions, wheels
from tools.package.places import ROOT

CACHES = (wheels.notice_of, wheels.files_of, wheels._owners, embedded.notice_of, system._conda_files)
ROWS = embedded.libraries().values()
PILLOW = "Pillow's own\n" + "".join(
    f"\n----\n\nLIB{row.pillow.upper()}\n\nAll about {row.pillow}.\n" for row in ROWS if row.pillow
)
WHEELS = {
    "win_arm64": """
        SDL2.dll SDL2_image.dll SDL2_mixer.dll SDL2_ttf.dll libFLAC.dll libbrotlicommon.dll libbrotlidec.dll
        libfluidsynth-3.dll libfreetype-6.dll libharfbuzz-0.dll libjpeg-62.dll libopus-0.dll
        libopusfile-0.dll libpng16.dll libportmidi.dll libsharpyuv.dll libsndfile.dll libtiff-6.dll
        libvorbis.dll libvorbisenc.dll libvorbisfile.dll libwavpack-1.dll libwebp.dll libwebpdemux.dll
        libwinpthread-1.dll libxmp.dll libzlib.dll ogg.dll
    """,
    "win_amd64 and win32": """
        SDL2.dll SDL2_image.dll SDL2_mixer.dll SDL2_ttf.dll freetype.dll libjpeg-62.dll libogg-0.dll
        libopus-0.dll libopusfile-0.dll libpng16-16.dll libtiff-5.dll libwavpack-1.dll libwebp-7.dll
        libwebpdemux-2.dll libxmp.dll portmidi.dll
    """,
    "macosx_universal2": """
        libFLAC.14.0.0.dylib libSDL2-2.0.0.dylib libSDL2_image-2.0.0.800.12.dylib
        libSDL2_mixer-2.0.0.800.2.dylib libSDL2_ttf-2.0.0.2400.0.dylib libbrotlicommon.1.2.0.dylib
        libbrotlidec.1.2.0.dylib libfluidsynth.3.5.6.dylib libfreetype.6.dylib libharfbuzz.0.dylib
        libjpeg.62.4.0.dylib libmpg123.0.dylib libogg.0.8.6.dylib libopus.0.dylib libopusfile.0.dylib
        libpng16.16.58.0.dylib libsharpyuv.0.1.2.dylib libsndfile.1.0.37.dylib libtiff.6.3.0.dylib
        libvorbis.0.4.9.dylib libvorbisenc.2.0.12.dylib libvorbisfile.3.3.8.dylib libwavpack.1.dylib
        libwebp.7.2.0.dylib libwebpdemux.2.0.17.dylib libxmp.4.7.2.dylib libz.1.3.1.zlib-ng.dylib
    """,
}
"""The libraries of pygame-ce 2.5.8. On macOS PortMidi comes only with pygame.midi, which is not bundled."""


@pytest.fixture(autouse=True)
def install(tmp_path, monkeypatch):
    def install(name, files, version="1.0", platform="any"):
        about = f"{name.replace('-', '_')}-{version}.dist-info"
        files = files | {
            f"{about}/METADATA": f"Name: {name}\nVersion: {version}\n",
            f"{about}/WHEEL": f"Tag: py3-none-{platform}\n",
        }
        for path, text in (files | {f"{about}/RECORD": "".join(f"{path},,\n" for path in files)}).items():
            (site / path).parent.mkdir(parents=True, exist_ok=True)
            (site / path).write_text(text)
        monkeypatch.syspath_prepend(site)
        forget()
        return [site / path for path in files]

    def forget():
        for cached in CACHES:
            cached.cache_clear()

    site = tmp_path / "site-packages"
    licences = {"GPL-3.0", *(name for row in ROWS for name in re.split(" AND |-or-later|-only", row.licence))}
    install("spdx", {f"data/{name}.txt": f"Copyright (c) <year>\nWording of {name}." for name in licences})
    install("pillow", {"licenses/LICENSE": PILLOW})
    install("pysdl2-dll", {f"LICENSE.{row.pysdl2}.txt": f"All about {row.pysdl2}." for row in ROWS})
    install("pyinstaller", {"COPYING.txt": "The bootloader's terms."})
    yield install
    forget()


def test_python_the_bootloader_a_wheel_and_each_font_give_their_own_texts():
    text = collect([ROOT / "main.py", Path(os.__file__), Path(pytmx.__file__), *map(file_of, Face)])
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in text
    assert "The bootloader's terms." in text
    assert all(maker in text for maker in ("Adobe", "Indian Type Foundry", "Astigmatic"))
    # The LGPL's third version asks for the GPL to go with it.
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text
    assert "Wording of GPL-3.0." in text
    assert "msgspec" not in text


def test_the_hosts_clips_bring_the_credit_for_his_voice():
    assert "LibriVox" in collect([next(CLIPS.rglob("*.opus"))])
    assert "LibriVox" not in collect([ROOT / "main.py"])


def test_every_library_in_pygames_wheel_is_named_with_a_text():
    # These two serve MIDI, which is not bundled.
    shared = filter(embedded.is_shared_library, wheels.files_of("pygame-ce"))
    files = [file for file in shared if "portmidi" not in file.name and "asound" not in file.name]
    text = collect([Path(pygame.__file__), *files])
    assert len(files) > 10
    assert all(file.name in text for file in files)
    assert all(part in text for part in ("All about freetype.", "All about opus.", "Wording of Zlib."))
    assert "(c) <year>" not in text


def test_each_librarys_version_is_read_from_it_and_agrees_with_what_pygame_is_told():
    shared = filter(embedded.is_shared_library, wheels.files_of("pygame-ce"))
    read = {(one.name, one.version) for file in shared for one in embedded.notices_for(file)}
    told = {
        "SDL": pygame.get_sdl_version(),
        "SDL_image": pygame.image.get_sdl_image_version(),
        "SDL_mixer": pygame.mixer.get_sdl_mixer_version(),
        "SDL_ttf": pygame.font.get_sdl_ttf_version(),
    }
    assert {(name, ".".join(map(str, numbers))) for name, numbers in told.items()} <= read
    assert [pair for pair in read if pair[1].startswith("as in pygame-ce")] == []


def test_every_reader_and_record_of_versions_is_for_a_library_that_is_listed():
    on_record = {one.library for some in recorded.findings().values() for one in some}
    assert versions.READERS.keys() | on_record <= embedded.libraries().keys()


def test_every_listed_library_has_a_reader_or_a_record_of_its_version():
    on_record = {one.library for some in recorded.findings().values() for one in some}
    neither = embedded.libraries().keys() - versions.READERS.keys() - on_record
    # The first lists each crate's version in its text, and the second is not code.
    assert neither == {"Rust crates in jellyfish", "Word counts"}


def test_versions_are_recorded_for_the_releases_that_are_pinned():
    pins = {f"{name}=={version}" for name, version in toolchain.pins().items()}
    assert recorded.findings().keys() <= pins, "A pin was raised. Find its facts in recorded.toml again."


@pytest.mark.parametrize(
    ("release", "platform", "version"),
    [
        ("2.1.1", "manylinux_2_17_x86_64", "3.4.x"),
        ("2.1.1", "win_arm64", "3.4.2"),
        ("2.1.1", "win_amd64", "2.00-beta, cffi's own fork"),
        # Built from the sdist, with whatever libffi was at hand.
        ("2.1.1", "linux_x86_64", "as in cffi 2.1.1"),
        ("2.1.10", "win_arm64", "as in cffi 2.1.10"),
    ],
)
def test_a_recorded_version_holds_only_for_its_release_and_platform(install, release, platform, version):
    module, *_ = install("cffi", {"_cffi_backend.abi3.so": "", "LICENSE": "Terms."}, release, platform)
    text = collect([module])
    assert f"libffi\nVersion: {version}\n" in text
    assert ("Version known from: " in text) != version.startswith("as in")


@pytest.mark.parametrize(
    "platform", ["manylinux_2_34_aarch64", "macosx_11_0_arm64", "win_amd64", "win_arm64"]
)
@pytest.mark.parametrize(
    ("package", "names"),
    [
        ("pygame-ce", ["ogg.dll", "libopusfile-0.dll", "transform.abi3.so"]),
        ("prismatoid", ["prism.dll"]),
        ("cffi", ["_cffi_backend.abi3.so"]),
    ],
)
def test_each_platform_has_a_record_of_what_tells_no_version(install, package, names, platform):
    files = install(package, dict.fromkeys(names, ""), toolchain.pins()[package], platform)
    found = [one for file in files for one in embedded.notices_for(file) + embedded.notices_inside(file)]
    silent = [one for one in found if one.name != "Prism"]
    assert len(silent) >= len(names)
    assert [one.name for one in silent if not one.evidence] == []


@pytest.mark.parametrize(
    ("title", "said", "version"),
    [
        ("Opus", "libopus 1.6.1", "1.6.1"),
        ("Opus", "libopus 1.4-14-ge6fd7f5-dirty", "1.4-14-ge6fd7f5-dirty"),
        ("libsndfile", "libsndfile-1.2.2-exp", "1.2.2"),
    ],
)
def test_a_build_from_between_releases_keeps_its_commit(monkeypatch, title, said, version):
    monkeypatch.setitem(versions.READERS, title, [lambda _: said])
    assert versions.version_of(title, Path()) == version


def test_zlib_ng_is_not_taken_for_the_zlib_that_it_stands_in_for(tmp_path):
    (file := tmp_path / "libzlib.dll").write_bytes(b"\0 inflate 1.3.1 Copyright\0 zlib-ng 2.3.3\0")
    assert versions.version_of("zlib", file) == "zlib-ng 2.3.3"


@pytest.mark.parametrize("platform", WHEELS)
def test_no_library_in_pygames_wheel_for_another_platform_stops_the_build(install, platform):
    names = WHEELS[platform].split()
    files = install("carrier", {f"carrier/{name}": "" for name in names})[: len(names)]
    bundled = contents.sources(contents.wanted((file.name, str(file), "BINARY") for file in files))
    text = collect(bundled)
    assert [name for name in names if name not in text] == [name for name in names if "portmidi" in name]


def test_every_library_in_prisms_wheel_is_named_with_a_text():
    pytest.importorskip("prism")
    files = list(filter(embedded.is_shared_library, wheels.files_of("prismatoid")))
    text = collect(files)
    assert files
    assert all(file.name in text for file in files)
    assert "Wording of MPL-2.0." in text
    assert "as in prismatoid" not in text


def test_a_library_under_two_licences_gives_both():
    text = embedded.notices_for(Path("libwinpthread-1.dll"))[0].text
    assert all(part in text for part in ("Lockless", "Wording of MIT.", "Wording of BSD-3-Clause."))


@pytest.mark.parametrize(
    ("name", "titles"),
    [
        ("libSDL2_ttf-2-e69aa315.0.so.0.2400.0", ["SDL_ttf"]),
        ("SDL2_ttf.dll", ["SDL_ttf", "FreeType", "HarfBuzz"]),
        ("libz.1.3.1.zlib-ng.dylib", ["zlib"]),
        ("libFLAC.14.0.0.dylib", ["libFLAC"]),
        ("libzstd.so.1", []),
    ],
)
def test_a_library_is_known_by_its_name_on_each_system(name, titles):
    found = embedded.notices_for(Path(name)) + embedded.notices_inside(Path(name))
    assert [notice.name for notice in found] == titles


@pytest.mark.parametrize("heading", ["===== {}-1.2 =====", "----\n\nLIB{}"])
def test_a_text_is_cut_from_pillows_file_in_either_of_its_layouts(install, heading):
    parts = [f"{heading.format(name)}\n\nTerms\n=====\nof {name}.\n\n" for name in ("PNG", "TIFF", "WEBP")]
    install("pillow", {"licenses/LICENSE": "".join(parts)})
    assert embedded.notice_of("LibTIFF").text.endswith("ships.\n\nTerms\n=====\nof TIFF.")


def test_whatever_has_no_notice_stops_the_build_until_the_packager_gives_one(install, tmp_path):
    unlicensed, *_ = install("bare", {"bare.py": ""})
    stowaway, *_ = install("carrier", {"carrier.libs/libodd-12ab.so.1": "", "LICENSE": "Not for libodd."})
    (stray := tmp_path / "libstray.so.2").touch()
    files = [unlicensed, stowaway, stray]
    with pytest.raises(PackagingError) as refusal:
        collect(files)
    assert str(refusal.value).split("\n  ")[1:] == list(map(str, files))
    for file in files:
        (tmp_path / f"{file.name}.txt").write_text(f"Terms of {file.name}")
    text = collect(files, tmp_path)
    assert all(f"Terms of {file.name}" in text for file in files)


@pytest.mark.skipif(not Path("/etc/debian_version").exists(), reason="asks Debian's package database")
def test_a_debian_library_gives_its_copyright_file_and_the_licences_that_it_cites():
    require("ldd")
    lines = subprocess.run(["ldd", sys.executable], capture_output=True, text=True).stdout.splitlines()
    libc = next(Path(line.split()[2]) for line in lines if "libc.so" in line)
    text = collect([libc])
    assert "source package glibc" in text
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text


def test_a_conda_or_homebrew_library_gives_its_packages_licence(tmp_path, monkeypatch):
    record = {"name": "libffi", "version": "3", "files": ["ffi.dll"], "extracted_package_dir": str(tmp_path)}
    texts = {
        "conda-meta/libffi.json": json.dumps(record),
        "ffi.dll": "",
        "Cellar/mpdecimal/4.0/.brew/mpdecimal.rb": '  license "BSD-2-Clause"',
        "info/licenses/tcl8.6": "Conda's terms.",
        "Cellar/mpdecimal/4.0/COPYRIGHT.txt": "Homebrew's terms.",
    }
    for path, text in texts.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text)
    monkeypatch.setattr(system, "PREFIX", tmp_path.resolve())
    text = collect([tmp_path / "ffi.dll", tmp_path / "Cellar/mpdecimal/4.0/lib/libmpdec.4.dylib"])
    assert all(part in text for part in ("libffi 3", "Conda's terms.", "mpdecimal 4.0", "Homebrew's terms."))
    assert re.search(r"mpdecimal +4.0 +BSD-2-Clause", text)


@pytest.mark.parametrize(
    ("text", "licence"),
    [
        ("Files: debian/*\nLicense: GPL-2\n\nFiles: *\nCopyright: A\n B\nLicense: Expat\n", "Expat"),
        ("See /usr/share/common-licenses/LGPL-2.1.", "LGPL-2.1"),
    ],
)
def test_a_debian_librarys_licence_is_read_from_either_kind_of_copyright_file(text, licence):
    assert system.debian_licence(text) == licence


def test_a_dlls_version_is_read_from_its_resource(tmp_path):
    (file := tmp_path / "a.dll").write_bytes(b"MZ" + "FileVersion\0\0002, 32, 10, 0\0".encode("utf-16-le"))
    assert versions.windows_version(file) == "2.32.10.0"
