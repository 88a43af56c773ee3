"""The build's command line, and the variables that stand for it when the wheel is built."""

import argparse
import re
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from game.edition import APP_ID, WEB_ADDRESS
from game.table.games import GAMES
from tools.package.errors import PackagingError


def parse(words: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m tools.package",
        description="Builds the standalone game in dist/, and tests it.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("--onefile", action="store_true", help="build a single file, not a folder")
    add("--installer", action="store_true", help="also build this system's installer")
    add("--edition", type=Path, metavar="FILE.toml", help="build this edition")
    add("--game", choices=GAMES, help="self-test this game only")
    add("--app-id", type=_app_id, metavar="ID", help="your name for it, in reverse DNS")
    add("--homepage", type=_address, metavar="URL", help="your page for it, for Linux software centres")
    add("--screenshots-at", type=_address, metavar="URL", help="where you will publish its screenshots")
    add("--notices", type=Path, metavar="DIR", help="holds FILE.txt for any FILE whose notice is not found")
    add("--codesign", metavar="IDENTITY", help="on macOS, sign every part with this certificate")
    add("--repack", action="store_true", help="test and archive the last build again, as after signing it")
    add("--no-install", action="store_true", help="stop if this Python lacks something")
    chosen = parser.parse_args(words)
    if chosen.codesign and sys.platform != "darwin":
        parser.error("--codesign is for macOS. Elsewhere, sign the build and then --repack it")
    return chosen


def from_environment(variables: Mapping[str, str]) -> tuple[str | None, str | None, str | None]:
    """The app id, the homepage and the screenshots' folder. pip passes no words on to a wheel's build."""

    def read(name: str, checked: Callable[[str], str]) -> str | None:
        try:
            return checked(variables[name]) if variables.get(name) else None
        except argparse.ArgumentTypeError as error:
            raise PackagingError(f"{name}: {error}") from None

    return (
        read("MANSION_NIGHTS_APP_ID", _app_id),
        read("MANSION_NIGHTS_HOMEPAGE", _address),
        read("MANSION_NIGHTS_SCREENSHOTS_AT", _address),
    )


def _app_id(text: str) -> str:
    if not re.fullmatch(APP_ID, text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a name such as org.example.mansionnights")
    return text


def _address(text: str) -> str:
    if not re.fullmatch(WEB_ADDRESS, text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a web address")
    return text
