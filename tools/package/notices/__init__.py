"""Traces every file in a bundle to its makers, and gathers their notices into one text."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from game.edition import edition
from game.ui.host.clips import CLIPS
from tools.package.errors import PackagingError
from tools.package.notices import embedded, system, versions, wheels
from tools.package.notices.notice import Notice, read
from tools.package.places import ROOT, WORK

OURS = [ROOT / name for name in ("main.py", "game", "assets", "maps")] + [WORK]
"""What an edition brings is gathered in the last of these."""
FINDERS = (
    wheels.wheel_notice,
    system.conda_notice,
    system.python_notice,
    system.debian_notice,
    system.rpm_notice,
    system.homebrew_notice,
)
HOST_VOICE = Notice(
    "The host's voice",
    "MIT (the model), public domain (its recordings)",
    "https://huggingface.co/rhasspy/piper-voices",
    "The host's lines were synthesised with the Piper voice en_US-john-medium, by Bryce Beattie. The\n"
    "repository of Piper's voices gives the MIT licence. The voice's own card, as others quote it, says\n"
    "that it was fine-tuned from the voice Kristin on recordings from LibriVox, which are in the public\n"
    "domain. Neither Piper nor its model is in this build.",
)
SEE_TEXT = "See its text"
RULE = "=" * 100
PREFACE = """\
{title} comes with the libraries and fonts below. Each has its own licence.

You may replace any that is under the LGPL with a version of your own. In the game's folder they are
separate files under _internal (on macOS, inside the application). The single file can be built again
from the game's source. PyInstaller's bootloader starts the game, and an exception in its licence
leaves the game free of the GPL.

Each version was read from the copy that is bundled, unless its entry says how else it is known. "As in"
marks a library whose version is not known, and names the release that it came in.
"""


def collect(files: Iterable[Path], given: Path | None = None) -> str:
    """Raises PackagingError if any file has no notice. `given` is a folder of the packager's own."""
    found: defaultdict[Notice, set[str]] = defaultdict(set)
    unknown = []
    # Its bootloader is in every build, and is not among the files.
    if bootloader := wheels.notice_of("pyinstaller"):
        found[bootloader] = set()
    for file in files:
        if file.is_relative_to(CLIPS):
            found[HOST_VOICE] = set()
        if any(map(file.is_relative_to, OURS)):
            continue
        notices = _given(file, given) or _find(file)
        if not notices:
            unknown.append(file)
        for notice in notices:
            found[notice] |= {_named(file)} if _is_worth_naming(file) else set()
    if unknown:
        advice = "Put each one's licence in DIR/FILE.txt, and build with --notices DIR."
        raise PackagingError(
            "\n  ".join([f"No notice was found for these files. {advice}", *map(str, unknown)])
        )
    return _as_text(found)


def _given(file: Path, folder: Path | None) -> list[Notice]:
    if folder and (text := folder / f"{file.name}.txt").is_file():
        return [Notice(file.name, "", "", read(text))]
    return []


def _find(file: Path) -> list[Notice]:
    if embedded.is_shared_library(file) and wheels.owner_of(file):
        # A wheel's licence says nothing of the libraries that were copied into it.
        own = embedded.notices_for(file)
    else:
        own = [notice] if (notice := next(filter(None, (find(file) for find in FINDERS)), None)) else []
        if own and own[0].name == "Python" and embedded.is_shared_library(file):
            own += embedded.notices_for(file)
    return own and own + embedded.notices_inside(file)


def _is_worth_naming(file: Path) -> bool:
    return embedded.is_shared_library(file) or file.suffix in (".ttf", ".otf")


def _named(file: Path) -> str:
    """Python's notice covers Microsoft's runtime, whose version is its own."""
    version = versions.windows_version(file) if file.suffix.lower() == ".dll" else ""
    return file.name + f" ({version})" * bool(version)


def _as_text(found: dict[Notice, set[str]]) -> str:
    notices = sorted(found, key=lambda notice: (notice.name.lower(), notice.version))
    listing = "\n".join(f"  {one.name:<27} {one.version:<27} {one.licence or SEE_TEXT}" for one in notices)
    preface = PREFACE.format(title=edition().title)
    return "\n".join([preface, listing, *(_entry(notice, found[notice]) for notice in notices)]) + "\n"


def _entry(notice: Notice, files: set[str]) -> str:
    facts = {
        "Version": notice.version,
        "Version known from": notice.evidence,
        "Licence": notice.licence,
        "Source": notice.source,
        "Files": ", ".join(sorted(files)),
    }
    heading = [notice.name, *(f"{label}: {fact}" for label, fact in facts.items() if fact)]
    return "\n".join(["", RULE, *heading, RULE, "", notice.text])
