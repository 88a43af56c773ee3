"""What a build was asked for. It is kept with the build, for the spec and for `--repack`."""

import argparse
from dataclasses import replace
from pathlib import Path
from typing import Self

import msgspec

from game.edition import edition, use_edition
from tools.package.edition import choose
from tools.package.errors import PackagingError
from tools.package.places import Build

FILE = "recipe.json"


class Recipe(msgspec.Struct, frozen=True):
    """The command line's options of the same names. Paths are absolute."""

    installer: bool = False
    edition: str | None = None
    app_id: str | None = None
    homepage: str | None = None
    screenshots_at: str | None = None
    notices: str | None = None
    codesign: str | None = None
    title: str = ""
    """The name and version that were built."""

    @classmethod
    def read(cls, file: Path) -> Self:
        try:
            return msgspec.json.decode(file.read_bytes(), type=cls)
        except msgspec.DecodeError as error:
            raise PackagingError(f"{file}: is damaged ({error}). Build again.") from None

    def write(self, made: Build) -> Path:
        file = made.work / FILE
        file.write_bytes(msgspec.json.encode(msgspec.structs.replace(self, title=edition().title)))
        return file

    def with_options(self, chosen: argparse.Namespace) -> Self:
        """With whatever the command line gives."""
        given = {name: value for name in self.__struct_fields__ if (value := getattr(chosen, name, None))}
        paths = {name: str(value.resolve()) for name, value in given.items() if isinstance(value, Path)}
        return msgspec.structs.replace(self, **given | paths)

    def activate(self) -> None:
        """Makes its edition the one in use, by which everything is then named."""
        choose(Path(self.edition) if self.edition else None)
        own = edition()
        use_edition(replace(own, app_id=self.app_id or own.app_id, homepage=self.homepage or own.homepage))


def last_recipe(chosen: argparse.Namespace, form: Build) -> Recipe:
    """That of the edition that is named, or else of the latest build in this form. It is activated."""
    if chosen.edition:
        choose(chosen.edition)
    files = form.work_root.glob(f"{form.work.name if chosen.edition else '*.' + form.form}/{FILE}")
    if not (latest := max(files, key=lambda file: file.stat().st_mtime_ns, default=None)):
        raise PackagingError(f"{form.executable}: there is no such build to repack.")
    recipe = Recipe.read(latest).with_options(chosen)
    recipe.activate()
    if recipe.title != edition().title:
        raise PackagingError(f"The last build was of {recipe.title}, not {edition().title}. Build again.")
    if not form.is_built:
        raise PackagingError(f"{form.executable}: there is no such build to repack.")
    return recipe
