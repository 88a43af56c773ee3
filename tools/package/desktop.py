"""A Linux desktop's files: the menu entry, the icons and the AppStream metainfo, all named by the app id.

The wheel's build hook uses this with nothing but the standard library.
"""

import shutil
import struct
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from urllib.parse import urljoin, urlsplit
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from game.edition import edition
from game.i18n.messages import ENGLISH
from game.table.games import GameEntry, offered_games
from tools.package import words
from tools.package.clock import build_time
from tools.package.identity import sortable_version

ICON_SIDES = (48, 128, 256, 512)
SCREENSHOTS = ("title", "play")
SCREENSHOT_SIZE = (1280, 720)


def write_desktop_files(
    share: Path, screenshots_at: str | None = None, sides: Iterable[int] = ICON_SIDES
) -> None:
    """Laid out as under /usr/share or ~/.local/share."""
    app_id = edition().app_id
    _new(share / f"applications/{app_id}.desktop").write_bytes(desktop_entry().encode())
    tree = ElementTree.ElementTree(metainfo(screenshots_at))
    ElementTree.indent(tree)
    with _new(share / f"metainfo/{app_id}.metainfo.xml").open("wb") as file:
        tree.write(file, "UTF-8", xml_declaration=True)
    for side in sides:
        _write_icon(_new(share / f"icons/hicolor/{side}x{side}/apps/{app_id}.png"), side)


def desktop_entry() -> str:
    own = edition()
    entry = {"Type": "Application", "Name": own.name}
    for key, message in (
        ("GenericName", words.GENERIC_NAME),
        ("Comment", words.SUMMARY),
        ("Keywords", words.KEYWORDS),
    ):
        for code, text in words.translations(message).items():
            entry[key if code == ENGLISH else f"{key}[{code}]"] = text
    entry |= {
        "Exec": own.command,
        "Icon": own.app_id,
        "Terminal": "false",
        "Categories": "Game;BoardGame;",
        "StartupWMClass": own.command,
    }
    lines = (f"{key}={text}\n".replace("\\", "\\\\") for key, text in entry.items())
    return "[Desktop Entry]\n" + "".join(lines)


def metainfo(screenshots_at: str | None) -> Element:
    own = edition()
    component = Element("component", type="desktop-application")
    _add(component, "id", own.app_id)
    _add(component, "name", own.name)
    _add_translated(component, "summary", words.SUMMARY)
    _add(component, "metadata_license", "MIT")
    _add(component, "project_license", "MIT")
    _add(SubElement(component, "developer", id=own.app_id.rpartition(".")[0].lower()), "name", own.developer)
    # AppStream before 1.0 reads only this.
    _add(component, "developer_name", own.developer)
    description = SubElement(component, "description")
    _add_translated(description, "p", words.DESCRIPTION)
    games = SubElement(description, "ul")
    for game in offered_games().values():
        _add_translated(games, "li", game.blurb)
    _add(component, "launchable", f"{own.app_id}.desktop", type="desktop-id")
    _add(SubElement(component, "provides"), "binary", own.command)
    supports = SubElement(component, "supports")
    for control in ("pointing", "keyboard", "gamepad"):
        _add(supports, "control", control)
    rating = SubElement(component, "content_rating", type="oars-1.1")
    _add(rating, "content_attribute", "mild", id="violence-cartoon")
    if own.homepage:
        _add(component, "url", own.homepage, type="homepage")
    if addresses := screenshot_addresses(screenshots_at):
        _add_screenshots(SubElement(component, "screenshots"), addresses)
    releases = SubElement(component, "releases")
    SubElement(releases, "release", version=sortable_version(), date=f"{build_time():%Y-%m-%d}")
    return component


def screenshot_addresses(folder: str | None) -> dict[str, str]:
    """Where the packager is to publish each. By default that is `screenshots/`, at the homepage."""
    if not folder and (homepage := edition().homepage):
        path = urlsplit(homepage).path
        is_a_page = PurePosixPath(path).suffix.lower() in (".html", ".htm", ".php", ".asp", ".aspx")
        folder = urljoin(homepage, "screenshots" if is_a_page else f"{path.rstrip('/')}/screenshots")
    if not folder:
        return {}
    return {kind: f"{folder.rstrip('/')}/{edition().app_id}-{kind}.png" for kind in SCREENSHOTS}


def pictured_game() -> GameEntry:
    return next(iter(offered_games().values()))


def _add_screenshots(parent: Element, addresses: dict[str, str]) -> None:
    width, height = map(str, SCREENSHOT_SIZE)
    for kind, caption in (("play", pictured_game().blurb), ("title", words.SUMMARY)):
        screenshot = SubElement(parent, "screenshot", {"type": "default"} if kind == "play" else {})
        _add_translated(screenshot, "caption", caption)
        _add(screenshot, "image", addresses[kind], type="source", width=width, height=height)


def _add(parent: Element, tag: str, text: str, **attributes: str) -> None:
    SubElement(parent, tag, attributes).text = text


def _add_translated(parent: Element, tag: str, message: str) -> None:
    for code, text in words.translations(message).items():
        _add(parent, tag, text, **({} if code == ENGLISH else {"xml:lang": code}))


def _write_icon(file: Path, side: int) -> None:
    # A PNG gives its width and height at this place.
    if struct.unpack_from(">II", edition().icon.read_bytes(), 16) == (side, side):
        shutil.copyfile(edition().icon, file)
        return
    import pygame

    icon = pygame.image.load(edition().icon)
    # Only a picture in full colour can be scaled smoothly.
    full = icon.convert(pygame.Surface((1, 1), pygame.SRCALPHA))
    pygame.image.save(pygame.transform.smoothscale(full, (side, side)), file)


def _new(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
