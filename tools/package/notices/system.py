"""The notices of Python, and of the libraries that it takes from the system."""

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from functools import cache
from pathlib import Path
from typing import Any

from tools.package.notices.notice import Notice, is_licence, is_plain, joined, read

PREFIX = Path(sys.base_prefix).resolve()
STANDARD_LIBRARY = Path(sysconfig.get_path("stdlib")).resolve()
PYTHONS_FOLDERS = (PREFIX, PREFIX / "DLLs", PREFIX / "Resources")
"""On Windows and macOS. Windows' licence file also covers the DLLs that are installed with Python."""
COMMON_LICENCES = Path("/usr/share/common-licenses")
_CITED = r"common-licenses/([\w.-]*\w)"


def python_notice(file: Path) -> Notice | None:
    file = file.resolve()
    if not {"site-packages", "dist-packages"}.isdisjoint(file.parts):
        return None
    ours = file.is_relative_to(STANDARD_LIBRARY) or file.parent in PYTHONS_FOLDERS
    return _python() if ours or re.match(r"libpython3|base_library\.zip", file.name) else None


def conda_notice(file: Path) -> Notice | None:
    if not (package := _conda_files().get(str(file.resolve()).lower())) or package["name"] == "python":
        return None
    licences = Path(package.get("extracted_package_dir", PREFIX), "info/licenses")
    text = joined(filter(is_plain, licences.rglob("*")))
    name, version = package["name"], package["version"]
    source = f"The conda package {name} {version}"
    return Notice(name, package.get("license", ""), source, text, version) if text else None


def debian_notice(file: Path) -> Notice | None:
    # The database may have it under /lib or /usr/lib.
    if not (owners := _ask("dpkg-query", "--search", "*" + str(file.resolve()).removeprefix("/usr"))):
        return None
    package = owners.split(": ")[0]
    notice = Path("/usr/share/doc", package.split(":")[0], "copyright")
    if not notice.is_file():
        return None
    cited = {COMMON_LICENCES / name for name in re.findall(_CITED, read(notice))}
    about = _ask("dpkg-query", "--show", "--showformat=${source:Package} ${source:Version}", package)
    text = f"{read(notice)}\n\n{joined(filter(Path.is_file, cited))}".strip()
    name, version = about.split()
    return Notice(name, debian_licence(read(notice)), f"The system's source package {about}", text, version)


def debian_licence(text: str) -> str:
    """That of the package as a whole. An older copyright file has no fields, and may only cite some."""
    if whole := re.search(r"(?m)^Files:\s+\*\s*\n(?:.+\n)*?License: *(.+)", text):
        return whole[1].strip()
    return ", ".join(dict.fromkeys(re.findall(_CITED, text)))


def rpm_notice(file: Path) -> Notice | None:
    listed = _ask("rpm", "--query", "--licensefiles", "--file", str(file)).splitlines()
    if not (text := joined(filter(Path.is_file, map(Path, listed)))):
        return None
    about = _ask("rpm", "--query", "--queryformat=%{NAME}\n%{VERSION}\n%{LICENSE}\n", "--file", str(file))
    name, version, licence, *_ = about.splitlines()
    return Notice(name, licence, f"The system's source package {name} {version}", text, version)


def homebrew_notice(file: Path) -> Notice | None:
    keg = next((folder for folder in file.resolve().parents if folder.parent.parent.name == "Cellar"), None)
    if not keg or not (text := joined(filter(is_licence, keg.iterdir()))):
        return None
    name, version = keg.parent.name, keg.name
    stated = re.search(r'(?m)^ *license "(.+)"', joined(keg.glob(".brew/*.rb")))
    return Notice(name, stated[1] if stated else "", f"The Homebrew formula {name} {version}", text, version)


@cache
def _python() -> Notice | None:
    places = (STANDARD_LIBRARY / "LICENSE.txt", PREFIX / "LICENSE.txt", PREFIX / "LICENSE_PYTHON.txt")
    if not (text := joined(filter(Path.is_file, places))):
        return None
    parts = "The parts of Python that others wrote are listed at https://docs.python.org/3/license.html"
    return Notice(
        "Python", "PSF-2.0", "https://www.python.org", f"{parts}\n\n{text}", platform.python_version()
    )


@cache
def _conda_files() -> dict[str, dict[str, Any]]:
    packages = [json.loads(record.read_bytes()) for record in PREFIX.glob("conda-meta/*.json")]
    return {str(PREFIX / name).lower(): package for package in packages for name in package["files"]}


def _ask(*command: str) -> str:
    """Nothing, where the program is missing or has no answer."""
    if not shutil.which(command[0]):
        return ""
    done = subprocess.run(command, capture_output=True, text=True)
    return "" if done.returncode else done.stdout.strip()
