"""The versions that a bundled library does not tell, as they were found for one release of its wheel."""

import re
import tomllib
from functools import cache
from importlib import metadata
from pathlib import Path

import msgspec


class Finding(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A row of recorded.toml, which explains the fields."""

    library: str
    version: str
    evidence: str
    platforms: str = ".*"


def finding_for(title: str, package: str) -> Finding | None:
    """None, unless the very release and platform that are installed have been looked into."""
    wheel = metadata.distribution(package)
    platforms = re.findall(r"(?m)^Tag: .*-(\S+)", wheel.read_text("WHEEL") or "")
    for finding in findings().get(f"{package}=={wheel.version}", ()):
        if finding.library == title and any(re.fullmatch(finding.platforms, one) for one in platforms):
            return finding
    return None


@cache
def findings() -> dict[str, list[Finding]]:
    """By the wheel's pin."""
    rows = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    return msgspec.convert(rows, dict[str, list[Finding]])
