"""Which edition is being played: what it is called, what it brings, and what of ours it leaves out.

Ask `edition()` at the moment of need, and never keep its answer in a constant: the command line chooses the
edition after most modules have been imported. Only the standard library is used here, since a build reads
this before it has installed anything.
"""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from game import __version__
from game.paths import ASSETS, MAPS, data_folder

RECORD = "edition.json"
"""Beside `assets` in a build of an edition. The paths in it are relative to it."""
WRITTEN = "written"
"""Among the Puzzlers that are left out: all that are not generated, of whatever kind."""
APP_ID = r"[a-z]+(\.[A-Za-z][A-Za-z0-9-]*){2,}"
WEB_ADDRESS = r"https?://[^\s/]+(/\S*)?"
"""The patterns of an `app_id` and a `homepage`, whether an edition's file or a build's flags give them."""


@dataclass(frozen=True)
class LeftOut:
    """Games and languages go by their keys, and Puzzlers by their kinds."""

    games: tuple[str, ...] = ()
    puzzlers: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()
    voice: bool = False

    def keeps_written(self, kind: str) -> bool:
        return WRITTEN not in self.puzzlers and kind not in self.puzzlers


@dataclass(frozen=True)
class Edition:
    """`name` is for people, and may hold any character that prints.

    `command` names the program, its archives, its window's class and the user's folder. It is in lower-case
    ASCII letters, digits and hyphens. Where a path is None, ours serves.
    """

    name: str
    command: str
    version: str
    app_id: str
    developer: str
    homepage: str | None = None
    icon: Path = ASSETS / "pictures" / "icon.png"
    logo: Path | None = None
    names: Path | None = None
    mansion: Path | None = None
    portraits: Mapping[str, Path] = field(default_factory=dict)
    """By whom they show, and in what mood if any: `host`, `wren`, `wren-smug`."""
    packs: tuple[Path, ...] = ()
    pack_share: int = 50
    """The percentage of the deal that comes from `packs`, while a game has not had them all."""
    left_out: LeftOut = field(default_factory=LeftOut)

    @property
    def main_mansion(self) -> Path:
        return self.mansion or MAPS

    @property
    def has_our_logo(self) -> bool:
        return self.name == OURS.name and not self.logo

    @property
    def title(self) -> str:
        """With the version, as `--version` and the logs give it."""
        return f"{self.name} {self.version}"


OURS = Edition(
    name="Mansion Nights",  # not a message
    command="mansion-nights",
    version=__version__,
    # The project owns no domain, and nobody can own `local`.
    app_id="local.mansionnights.game",
    developer="The Mansion Nights developers",  # not a message
)


def edition() -> Edition:
    return _chosen


def use_edition(chosen: Edition) -> None:
    """Call it before anything is shown or dealt, since pictures and Puzzlers are kept once they are read."""
    global _chosen
    _chosen = chosen


@contextmanager
def in_edition(chosen: Edition) -> Iterator[None]:
    before = edition()
    use_edition(chosen)
    try:
        yield
    finally:
        use_edition(before)


def write_record(built: Edition, folder: Path) -> None:
    """All of the edition's files must lie within `folder`."""
    text = json.dumps(asdict(built), indent=1, default=lambda path: path.relative_to(folder).as_posix())
    (folder / RECORD).write_bytes(text.encode())


def read_record(folder: Path) -> Edition:
    record: dict[str, Any] = json.loads((folder / RECORD).read_bytes())
    record |= {key: folder / record[key] for key in ("icon", "logo", "names", "mansion") if record[key]}
    record["portraits"] = {who: folder / path for who, path in record["portraits"].items()}
    record["packs"] = tuple(folder / path for path in record["packs"])
    voice = record["left_out"].pop("voice")
    record["left_out"] = LeftOut(
        voice=voice, **{key: tuple(what) for key, what in record["left_out"].items()}
    )
    return Edition(**record)


_chosen = read_record(data_folder()) if (data_folder() / RECORD).is_file() else OURS
