"""The name and version, in the shapes that each system wants."""

import re
from pathlib import Path

from game.edition import OURS, edition

BRITISH_ENGLISH, UNICODE = 0x0809, 1200
LICENCE = Path(__file__).resolve().parents[2] / "LICENSE"


def copyright_line() -> str:
    """An edition gives its own developer. Our line stays in the licence that goes with it."""
    if edition().developer != OURS.developer:
        return f"Copyright (c) {edition().developer} and others"
    return next(line for line in LICENCE.read_text("utf-8").splitlines() if line.startswith("Copyright"))


def version_numbers(version: str) -> tuple[int, ...]:
    """Windows wants four, and has no place for an ending such as rc1."""
    release = re.split(r"[^0-9.]", version)[0].strip(".")
    return (*map(int, release.split(".")), 0, 0, 0)[:4]


def sortable_version() -> str:
    """To dpkg and AppStream, 2.0rc1 comes after 2.0, and 2.0~rc1 before it."""
    return re.sub(r"^([0-9.]*[0-9])\.?(?=a|b|rc|dev)", r"\1~", edition().version)


def version_strings() -> dict[str, str]:
    """What Windows shows among a program's properties."""
    own = edition()
    return {
        "ProductName": own.name,
        "FileDescription": own.name,
        "CompanyName": own.developer,
        "ProductVersion": own.version,
        "FileVersion": own.version,
        "LegalCopyright": copyright_line(),
    }


def version_resource() -> object:
    # It can be imported only on Windows.
    from PyInstaller.utils.win32 import versioninfo as info

    command = edition().command
    fields = version_strings() | {"InternalName": command, "OriginalFilename": f"{command}.exe"}
    strings = [info.StringStruct(*field) for field in fields.items()]
    numbers = version_numbers(edition().version)
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([info.StringTable(f"{BRITISH_ENGLISH:04X}{UNICODE:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [BRITISH_ENGLISH, UNICODE])]),
        ],
    )


def property_list() -> dict[str, str | bool]:
    return {
        "CFBundleDisplayName": edition().name,
        "CFBundleVersion": ".".join(map(str, version_numbers(edition().version)[:3])),
        "LSApplicationCategoryType": "public.app-category.board-games",
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": copyright_line(),
    }
