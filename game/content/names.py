"""The family's own names file, which lies over the box's."""

from collections.abc import Callable
from pathlib import Path

from game.content.files import Stamp, mistakes_in, stamp
from game.paths import ASSETS
from game.storage.cast import Cast, CastError, load_cast


class OwnNames:
    """While the file has `mistakes`, the box's names serve."""

    def __init__(self, file: Path, box: Callable[[], Cast]) -> None:
        self.file = file
        self.mistakes: tuple[str, ...] = ()
        self.told = True
        """Whether the family knows of them."""
        self._box = box
        self._cast: Cast | None = None
        self._stamp: Stamp | None = None

    @property
    def cast(self) -> Cast:
        if self._stamp is None:
            self.refresh()
        return self._cast or self._box()

    @property
    def exists(self) -> bool:
        return self._stamp not in (None, [None])

    def refresh(self) -> None:
        if (now := stamp([self.file])) == self._stamp:
            return
        box = self._box()
        self._stamp, self._cast, self.mistakes, self.told = now, None, (), True
        try:
            self._cast = load_cast(self.file, box) if self.exists else None
        except CastError as error:
            self.mistakes, self.told = mistakes_in(self.file, error), False

    def start_one(self) -> Path:
        """The box's names, to be edited. A file that is already there is left as it is. Raises OSError."""
        if not self.file.exists():
            self.file.parent.mkdir(parents=True, exist_ok=True)
            self.file.write_bytes((ASSETS / "names.toml").read_bytes())
        return self.file
