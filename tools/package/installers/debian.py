"""A package for Debian and Ubuntu. It has no scripts, and owns nothing outside /usr."""

import gzip
import hashlib
import os
import re
import shutil
import textwrap
from email.utils import format_datetime
from pathlib import Path

from game.edition import edition
from game.table.games import offered_games
from tools.package import words
from tools.package.clock import build_seconds, build_time
from tools.package.identity import LICENCE, sortable_version
from tools.package.places import NOTICES, Build, empty_folder
from tools.package.programs import find_program, run_program

OPENED_LATER = ("libx11-6", "libxext6", "libxcursor1", "libxi6", "libxfixes3", "libxrandr2")
"""SDL loads these as it runs, so no file's header names them."""
RECOMMENDS = "libpulse0 | libasound2t64 | libasound2, speech-dispatcher, speech-dispatcher-espeak-ng"
SUGGESTS = "fonts-noto-core, fonts-noto-cjk, fonts-noto-color-emoji"
NO_ADDRESS = "nobody@example.invalid"
BY_DESIGN = {
    "embedded-library": "The game comes with its own Python and libraries.",
    "unstripped-binary-or-object": "A wheel's libraries are left as they came, since strip can break them.",
    "library-not-linked-against-libc": "Python's extension modules need only the Python that loads them.",
    "shared-library-lacks-prerequisites": "Python's extension modules need only the Python that loads them.",
    "custom-library-search-path": "Python may name where it was built. Our own folder comes first.",
    "hardening-no-pie": "The program is PyInstaller's bootloader, as its makers built it.",
}
"""What lintian says of any bundled program."""
MANUAL = """\
.TH {command} 6 {date}
.SH NAME
{command} \\- {summary}
.SH SYNOPSIS
.B {command}
.RB [ \\-\\-help ]
.SH DESCRIPTION
{description}
.PP
With no words it opens the game.
.B \\-\\-help
lists its options and commands.
.SH FILES
.TP
.I ~/.local/share/{command}
Saved games, settings, and your own mansions and Puzzlers.
Removing the package leaves them alone.
"""


def check() -> None:
    for program in ("dpkg", "dpkg-deb", "dpkg-shlibdeps"):
        find_program(program)


def file(made: Build) -> Path:
    return made.dist / f"{edition().command}_{sortable_version()}_{_architecture()}.deb"


def write(made: Build) -> None:
    command, work = edition().command, empty_folder(made.work / "deb")
    root = work / "debian" / command
    program = shutil.copytree(made.result, root / "usr/lib" / command, symlinks=True) / command
    shutil.copytree(made.papers / "share", root / "usr/share")
    (root / "usr/games").mkdir()
    # By this dpkg-shlibdeps finds the package's root.
    (root / "DEBIAN").mkdir()
    (root / "usr/games" / command).symlink_to(f"../lib/{command}/{command}")
    _put(root, _documents(made))
    files = [path for path in sorted(root.rglob("*")) if path.is_file() and not path.is_symlink()]
    sums = "".join(f"{_md5(path)}  {path.relative_to(root)}\n" for path in files)
    _put(root, {"DEBIAN/control": _control(files, _depends(work, files)), "DEBIAN/md5sums": sums})
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == program else 0o644)
        os.utime(path, (build_seconds(), build_seconds()), follow_symlinks=False)
    # Every dpkg reads gzip. xz takes ten times as long, to save a twentieth.
    run_program("dpkg-deb", "--root-owner-group", "-Zgzip", "-z6", "--build", root, file(made))


def _control(files: list[Path], depends: str) -> str:
    own = edition()
    description = textwrap.wrap(words.worded(words.DESCRIPTION), 76, break_on_hyphens=False)
    games = [f" * {game.blurb}" for game in offered_games().values()]
    fields = {
        "Package": own.command,
        "Version": sortable_version(),
        "Architecture": _architecture(),
        "Maintainer": _maintainer(),
        "Installed-Size": sum(path.stat().st_size // 1024 + 1 for path in files),
        "Depends": depends,
        "Recommends": RECOMMENDS,
        "Suggests": SUGGESTS,
        "Section": "games",
        "Priority": "optional",
        "Homepage": own.homepage,
        "Description": "\n ".join([words.worded(words.SUMMARY).lower(), *description, ".", *games]),
    }
    return "".join(f"{key}: {value}\n" for key, value in fields.items() if value)


def _depends(work: Path, files: list[Path]) -> str:
    """What the bundle's own code is linked against and does not carry, as Debian's tool reads it."""
    native = list(filter(_is_native, files))
    carried = filter(None, (re.fullmatch(r"(lib.+)\.so\.([0-9]+)", path.name) for path in native))
    # A library that is listed with no package is not looked for among the system's.
    local = "".join(f"{library[1]} {library[2]}\n" for library in carried)
    _put(work, {"debian/control": f"Source: {edition().command}\n", "debian/shlibs.local": local})
    own_folders = sorted({f"-l{path.parent}" for path in native})
    said = run_program("dpkg-shlibdeps", "-O", "--ignore-missing-info", *own_folders, *native, within=work)
    return ", ".join(sorted([*said.partition("=")[2].split(", "), *OPENED_LATER]))


def _documents(made: Build) -> dict[str, str]:
    command, version = edition().command, sortable_version()
    others = f"The libraries and fonts that come with it have their own licences. See {NOTICES}.gz here."
    return {
        f"usr/share/doc/{command}/copyright": f"{LICENCE.read_text('utf-8')}\n{others}\n",
        f"usr/share/doc/{command}/{NOTICES}.gz": made.notices.read_text("utf-8"),
        f"usr/share/doc/{command}/changelog.gz": (
            f"{command} ({version}) stable; urgency=medium\n\n  * Version {version}.\n\n"
            f" -- {_maintainer()}  {format_datetime(build_time())}\n"
        ),
        f"usr/share/man/man6/{command}.6.gz": MANUAL.format(
            command=command,
            date=f"{build_time():%Y-%m-%d}",
            summary=words.worded(words.SUMMARY),
            description=words.worded(words.DESCRIPTION),
        ),
        f"usr/share/lintian/overrides/{command}": "".join(
            f"# {why}\n{command}: {tag}\n" for tag, why in BY_DESIGN.items()
        ),
    }


def _maintainer() -> str:
    """Debian's tools take the packager's name and address from these variables."""
    name = os.environ.get("DEBFULLNAME") or edition().developer
    plain = " ".join(name.translate(dict.fromkeys(map(ord, '<>,"@()[]:;\\'), " ")).split())
    return f"{plain} <{os.environ.get('DEBEMAIL') or NO_ADDRESS}>"


def _architecture() -> str:
    return run_program("dpkg", "--print-architecture")


def _is_native(path: Path) -> bool:
    with path.open("rb") as opened:
        return opened.read(4) == b"\x7fELF"


def _md5(path: Path) -> str:
    return hashlib.md5(path.read_bytes(), usedforsecurity=False).hexdigest()


def _put(root: Path, texts: dict[str, str]) -> None:
    for name, text in texts.items():
        (path := root / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(gzip.compress(text.encode(), mtime=0) if path.suffix == ".gz" else text.encode())
