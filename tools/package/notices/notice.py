"""One component's notice."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

_LICENCE_NAME = re.compile(r"(licen[cs]e|copying|copyright|notice|ofl|l?gpl)", re.IGNORECASE)
_NOT_PLAIN = (".py", ".pyc", ".pyi", ".html", ".rtf", ".docx")


@dataclass(frozen=True)
class Notice:
    name: str
    licence: str
    """Its short name, where the component states one."""
    source: str
    """Where the component's source code is to be had."""
    text: str
    version: str = ""
    """Where the component tells none, this says in what release of another it came."""
    evidence: str = ""
    """How the version is known, where it was not read from the component."""


def is_licence(file: Path) -> bool:
    return bool(_LICENCE_NAME.match(file.name)) and is_plain(file)


def is_plain(file: Path) -> bool:
    return file.suffix.lower() not in _NOT_PLAIN and file.is_file()


def read(file: Path) -> str:
    data = file.read_bytes()
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\f", "").strip("\n")


def joined(files: Iterable[Path]) -> str:
    """Their texts, each once."""
    return "\n\n".join(dict.fromkeys(map(read, sorted(files))))
