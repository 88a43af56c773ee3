"""Hatchling runs this, to put a Linux desktop's files in the wheel. They are installed under `share/`."""

import os
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class DesktopFilesHook(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from game.edition import OURS, in_edition
        from tools.package.desktop import write_desktop_files
        from tools.package.options import from_environment

        app_id, homepage, screenshots_at = from_environment(os.environ)
        self._scratch = TemporaryDirectory()
        with in_edition(replace(OURS, app_id=app_id or OURS.app_id, homepage=homepage)):
            # Nothing that can scale a picture is installed yet, so the icon goes at its own size.
            write_desktop_files(Path(self._scratch.name), screenshots_at, sides=[512])
        build_data["shared_data"][self._scratch.name] = "share"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
