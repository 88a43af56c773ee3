"""The player's settings, as they are stored."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta
from msgspec.structs import force_setattr, replace

from game.engine.value import Value
from game.storage.profiles import same_name_key

SETTINGS_FILE = "settings.json"


class Settings(Value, frozen=True):
    """Sizes, speeds and volumes are percentages. `keys` and `buttons` hold only what has been rebound.

    Until a `language` has been chosen, the game follows the system's.
    """

    format: Literal[1, 2] = 1
    language: str | None = None
    text_size: Annotated[int, Meta(ge=100, le=200)] = 100
    animation_speed: Annotated[int, Meta(ge=50, le=300)] = 100
    full_screen: bool = False
    music: Annotated[int, Meta(ge=0, le=100)] = 80
    effects: Annotated[int, Meta(ge=0, le=100)] = 80
    host_volume: Annotated[int, Meta(ge=0, le=100)] = 80
    muted: bool = False
    remarks: bool = True
    reduced_motion: bool = False
    high_contrast: bool = False
    wait_to_read: bool = False
    read_aloud: Literal["nobody", "everybody", "chosen"] = "nobody"
    read_to: tuple[str, ...] = ()
    offered_reading: tuple[str, ...] = ()
    headphones: tuple[str, ...] = ()
    screen_reader: bool = False
    speech_speed: Annotated[int, Meta(ge=50, le=200)] = 100
    tips: bool = True
    tips_seen: tuple[str, ...] = ()
    cutscenes: Literal["once", "always", "never"] = "once"
    cutscenes_seen: tuple[str, ...] = ()
    keys: dict[str, str] = {}  # noqa: RUF012 - a Struct copies it
    buttons: dict[str, str] = {}  # noqa: RUF012
    window: tuple[Annotated[int, Meta(ge=1, le=20_000)], Annotated[int, Meta(ge=1, le=20_000)]] | None = None
    maximised: bool = False
    newest_format: ClassVar[int] = 2

    def __post_init__(self) -> None:
        # The first release would set larger text aside as damage. A newer format it leaves alone.
        force_setattr(self, "format", 2 if self.text_size > 150 else 1)

    def without(self, name: str) -> "Settings":
        """Less a player's choices about speech."""
        key = same_name_key(name)
        kept = {
            field: tuple(one for one in getattr(self, field) if same_name_key(one) != key)
            for field in ("read_to", "offered_reading", "headphones")
        }
        return replace(self, **kept)
