"""The stored files that every version must open. They are never made again."""

import shutil
from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "fixtures"
SAVES = sorted(file.relative_to(FIXTURES).as_posix() for file in FIXTURES.rglob("*.save"))

# The rest of the release's own solution to the toy in each save of `format-1-hands-on`.
MOVES_TO_COME = {
    "cake": (9, 14, 19, 5, 10, 15, 16, 17),
    "knights": (1, 10, 3, 5, 4, 10, 2, 4),
    "maze": (32, 33, 26, 19, 20, 13, 12, 5, 4, 3, 2),
    "portrait": (4, 6, 3, 4),
    "queens": (18, 26, 34),
    "snuffer": (5, 7),
}


def install(save, home):
    """Makes it the only save in `home`, with the rest of its user's folder if it came in one."""
    file = FIXTURES / save
    if file.parent.name == "saves":
        shutil.copytree(file.parents[1], home, ignore=shutil.ignore_patterns("saves"), dirs_exist_ok=True)
    (home / "saves").mkdir(parents=True, exist_ok=True)
    return Path(shutil.copy(file, home / "saves"))
