"""An installer for one user of Windows. `setup.nsi` is its script, and this writes the details for that."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from game.edition import edition
from tools.package import words
from tools.package.identity import version_numbers, version_strings
from tools.package.places import Build, empty_folder, name_for_files
from tools.package.programs import find_program, run_program

SCRIPT = Path(__file__).with_name("setup.nsi")
LANGUAGES = {
    "en": "English",
    "de": "German",
    "es": "Spanish",
    "fr": "French",
    "it": "Italian",
    "nl": "Dutch",
    "pt": "Portuguese",
    "pl": "Polish",
    "sv": "Swedish",
    "da": "Danish",
    "cs": "Czech",
    "fi": "Finnish",
}
"""NSIS's names for them. It words its own pages, and speaks English to a language that is not here."""
MESSAGES = {"StillOpen": words.STILL_OPEN, "CannotWrite": words.CANNOT_WRITE, "FilesStay": words.FILES_STAY}
SIDE_PICTURE = (328, 628)
"""Twice the size at which the first and last pages show it, for displays that are scaled up."""
NIGHT = (24, 18, 34)


def check() -> None:
    find_program("makensis")


def file(made: Build) -> Path:
    return made.dist / f"{made.label}-setup.exe"


def write(made: Build) -> None:
    work = empty_folder(made.work / "nsis")
    shutil.copyfile(SCRIPT, work / SCRIPT.name)
    _draw_pictures(work)
    (work / "details.nsh").write_text(details(made, work), "utf-8-sig")
    run_program("makensis", "-V2", SCRIPT.name, within=work)


def details(made: Build, work: Path) -> str:
    """Its paths are relative to `work`, where the script is compiled."""
    own, paths = edition(), sorted(made.result.rglob("*"), key=Path.as_posix)
    shown = {
        "NAME": own.name,
        # In a label, one ampersand would underline the next letter.
        "LABEL": own.name.replace("&", "&&"),
        "SHORTCUT": name_for_files(),
        "COMMAND": own.command,
        "VERSION": own.version,
        "DEVELOPER": own.developer,
        "HOMEPAGE": own.homepage or "",
        "KILOBYTES": str(sum(path.stat().st_size for path in paths if path.is_file()) // 1024),
    }
    lines = [
        *(f"!define {name} {_quoted(_as_shown(text))}" for name, text in shown.items()),
        f"OutFile {_quoted(_from(work, file(made)))}",
        f"VIProductVersion {'.'.join(map(str, version_numbers(own.version)))}",
        *(f"VIAddVersionKey /LANG=0 {key} {_quoted(text)}" for key, text in version_strings().items()),
    ]
    for name, body in {
        "Languages": _languages(),
        "AddFiles": _additions(made.result, paths, work),
        "RemoveFiles": _removals(made.result, paths),
    }.items():
        lines += [f"!macro {name}", *body, "!macroend"]
    return "\n".join(lines) + "\n"


def _languages() -> Iterator[str]:
    for code in filter(LANGUAGES.__contains__, words.own_languages()):
        yield f"!insertmacro MUI_LANGUAGE {LANGUAGES[code]}"
        for name, message in MESSAGES.items():
            text = words.worded(message, code)
            label = text.replace("&", "&&") if message is words.FILES_STAY else text
            yield f"LangString {name} ${{LANG_{LANGUAGES[code].upper()}}} {_quoted(_as_shown(label))}"


def _additions(top: Path, paths: list[Path], work: Path) -> Iterator[str]:
    for folder in (top, *filter(Path.is_dir, paths)):
        yield f"SetOutPath {_installed(top, folder)}"
        files = (path for path in paths if path.parent == folder and path.is_file())
        yield from (f"File {_quoted(_from(work, path))}" for path in files)


def _removals(top: Path, paths: list[Path]) -> Iterator[str]:
    """Each by its name, and a folder only once it is empty: what a family put there is not ours to remove."""
    for path in reversed(paths):
        yield f"{'RMDir' if path.is_dir() else 'Delete'} {_installed(top, path)}"


def _installed(top: Path, path: Path) -> str:
    return _quoted("\\".join(["$INSTDIR", *map(_as_shown, path.relative_to(top).parts)]))


def _from(work: Path, path: Path) -> str:
    return str(PureWindowsPath(os.path.relpath(path, work)))


def _as_shown(text: str) -> str:
    """For text that the installer reads as it runs, where a dollar starts a variable."""
    return text.replace("$", "$$")


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '$\\"') + '"'


def _draw_pictures(work: Path) -> None:
    from PIL import Image

    icon = Image.open(edition().icon).convert("RGBA")
    icon.save(work / "icon.ico", sizes=[(side, side) for side in (16, 32, 48, 256)])
    width, height = SIDE_PICTURE
    picture, side = Image.new("RGB", SIDE_PICTURE, NIGHT), width * 4 // 5
    small = icon.resize((side, side), Image.Resampling.LANCZOS)
    picture.paste(small, ((width - side) // 2, (height - side) // 3), small)
    picture.save(work / "side.bmp")
