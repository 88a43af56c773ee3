"""The notices of libraries that come inside another package, which ships no text for them."""

import platform
import re
import tomllib
from dataclasses import replace
from functools import cache
from importlib import metadata
from pathlib import Path

import msgspec

from tools.package.errors import PackagingError
from tools.package.notices.notice import Notice
from tools.package.notices.recorded import finding_for
from tools.package.notices.versions import version_of
from tools.package.notices.wheels import components_with, file_text, owner_of, standard_text

NOTHING = "(?!)"


class Library(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A row of embedded.toml, which explains the fields."""

    licence: str
    source: str
    files: str = NOTHING
    inside: str = NOTHING
    credit: str = ""
    pillow: str = ""
    pysdl2: str = ""

    @property
    def licences(self) -> list[str]:
        """Each that applies, as `spdx` names its text."""
        return [one.removesuffix("-or-later").removesuffix("-only") for one in self.licence.split(" AND ")]


def is_shared_library(file: Path) -> bool:
    """As against a Python module, compiled or not."""
    return bool(re.search(r"\.dll$|\.dylib$|^lib.*\.so(\.|$)", file.name, re.IGNORECASE))


def notices_for(file: Path) -> list[Notice]:
    """The library that this file is."""
    return [_with_version(title, file, _parts_of(title, file)) for title in libraries() if _is(title, file)]


def notices_inside(file: Path) -> list[Notice]:
    """The libraries that are compiled into this file."""
    name = file.name.lower()
    titles = (title for title, row in libraries().items() if re.fullmatch(row.inside, name))
    return [_with_crates(_with_version(title, file, [file]), file) for title in titles]


@cache
def libraries() -> dict[str, Library]:
    rows = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    return msgspec.convert(rows, dict[str, Library])


@cache
def notice_of(title: str) -> Notice:
    row = libraries()[title]
    if row.pillow:
        text = "The text is this library's own, from the copy that Pillow ships.\n\n" + _section(row.pillow)
    elif row.pysdl2:
        own = file_text("pysdl2-dll", f"LICENSE.{row.pysdl2}.txt")
        text = f"The text is this library's own, from the copy that pysdl2-dll ships.\n\n{own}"
    elif row.licence == "Public domain":
        text = ""
    else:
        standard = "\n\n".join(map(standard_text, row.licences))
        text = f"The text is the licence's standard wording. The source has the library's own.\n\n{standard}"
    return Notice(title, row.licence, row.source, f"{row.credit}\n\n{text}".strip())


def _is(title: str, file: Path) -> bool:
    return bool(re.fullmatch(libraries()[title].files, _plain_name(file)))


def _parts_of(title: str, file: Path) -> list[Path]:
    """A library may be several files, of which one knows the version."""
    return [
        file,
        *(one for one in sorted(file.parent.glob("*")) if is_shared_library(one) and _is(title, one)),
    ]


def _with_version(title: str, file: Path, parts: list[Path]) -> Notice:
    notice, owner = notice_of(title), owner_of(file)
    if told := next(filter(None, (version_of(title, part) for part in parts)), None):
        return replace(notice, version=told)
    if owner and (finding := finding_for(title, owner)):
        return replace(notice, version=finding.version, evidence=finding.evidence)
    carrier = f"{owner} {metadata.version(owner)}" if owner else f"Python {platform.python_version()}"
    return replace(notice, version=f"as in {carrier}")


def _with_crates(notice: Notice, file: Path) -> Notice:
    """Cargo lists each crate with its licence, where auditwheel gives none."""
    crates = [
        f"  {one.name} {one.version}: {one.licenses[0].get('expression', '')}\n"
        for one in components_with(file)
        if one.licenses
    ]
    return (
        replace(notice, text="".join(["Its wheel lists:\n", *crates, "\n", notice.text]))
        if crates
        else notice
    )


def _plain_name(file: Path) -> str:
    """libSDL2_ttf-2-e69aa315.0.so.0 and SDL2_ttf.dll are both sdl2_ttf."""
    return re.split(r"[-.]", file.name.lower().removeprefix("lib"))[0]


def _section(name: str) -> str:
    """Pillow heads each library's text in one way on Windows, and in another elsewhere."""
    whole = file_text("pillow", "licenses/LICENSE")
    _, *parts = re.split(r"(?m)^(?:===== (?=\S+ =====$)|----\n\n(?=[A-Z0-9_]+$))(\S+).*$", whole)
    for heading, text in zip(parts[::2], parts[1::2], strict=True):
        if re.match(f"(lib)?{name}", heading, re.IGNORECASE):
            return str(text).strip("\n")
    raise PackagingError(f"Pillow's licence file has no part about {name}. Install Pillow from its wheel.")
