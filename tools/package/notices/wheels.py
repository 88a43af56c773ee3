"""The notices of what pip has installed."""

import csv
import os
import re
from functools import cache
from importlib import metadata
from pathlib import Path

import msgspec

from tools.package.notices.notice import Notice, is_licence, joined, read

TOO_LONG_TO_READ = {"pyinstaller": "GPL-2.0-or-later WITH Bootloader-exception"}
"""The licences that a wheel states only in a sentence."""


class Component(msgspec.Struct, frozen=True):
    """A part of a wheel, in its CycloneDX bill of materials."""

    name: str
    version: str = ""
    scope: str = "required"
    licenses: tuple[dict[str, object], ...] = ()


class _Bill(msgspec.Struct):
    components: list[Component] = []


def components_with(file: Path) -> list[Component]:
    """What the makers of this file's wheel say that they put into it."""
    files = files_of(owner) if (owner := owner_of(file)) else []
    bills = (one for one in files if one.parent.name == "sboms" and one.suffix == ".json")
    listed = (msgspec.json.decode(bill.read_bytes(), type=_Bill).components for bill in bills)
    return [one for some in listed for one in some if one.scope != "excluded"]


def owner_of(file: Path) -> str | None:
    return _owners().get(_key(file.parent.resolve(), file.name))


def wheel_notice(file: Path) -> Notice | None:
    return notice_of(owner) if (owner := owner_of(file)) else None


@cache
def notice_of(name: str) -> Notice | None:
    """None if the package ships no licence."""
    about = metadata.metadata(name)
    if not (text := joined(filter(is_licence, files_of(name)))):
        return None
    if "LESSER GENERAL PUBLIC LICENSE" in text[:100] and "Version 3" in text[:200]:
        # It is a list of changes to the GPL, and asks for that to go with it.
        text += "\n\n" + standard_text("GPL-3.0")
    classes = (
        line.split(" :: ")[-1] for line in about.get_all("Classifier", []) if line.startswith("License")
    )
    stated = [*about.get_all("License-Expression", []), *about.get_all("License", []), *classes]
    licence = next((one for one in stated if len(one) < 60 and one != "UNKNOWN"), "")
    licence = TOO_LONG_TO_READ.get(name, licence)
    return Notice(name, licence, f"The Python package {name}=={about['Version']}", text, about["Version"])


def standard_text(licence: str) -> str:
    """The wording of an SPDX licence, without its blank for a copyright line."""
    text = file_text("spdx", f"data/{licence}.txt")
    return re.sub(r"\A(.*\n){0,2}?Copyright \(c\) <.*\n", "", text).strip("\n")


def file_text(package: str, ending: str) -> str:
    return read(next(file for file in files_of(package) if file.as_posix().endswith(ending)))


@cache
def files_of(name: str) -> list[Path]:
    package = metadata.distribution(name)
    return [Path(str(package.locate_file(path))) for path in _record(package)]


@cache
def _owners() -> dict[str, str]:
    owners: dict[str, str] = {}
    for package in metadata.distributions():
        site, name = Path(str(package.locate_file(""))).resolve(), package.name
        owners |= {_key(site, path): name for path in _record(package)}
    return owners


def _record(package: metadata.Distribution) -> list[str]:
    """`package.files` is many times slower."""
    return [row[0] for row in csv.reader((package.read_text("RECORD") or "").splitlines()) if row]


def _key(folder: Path, path: str) -> str:
    return os.path.normcase(f"{folder}/{path}")
