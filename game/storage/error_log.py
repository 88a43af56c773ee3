"""A record of a crash that is safe to read in mid-game: messages and locals may hold secret cards."""

import platform
import traceback
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from itertools import count, islice
from pathlib import Path

from game.edition import edition
from game.storage.folders import crowded_out

MOST_LOGS = 20
MOST_ERRORS = 20
MOST_FRAMES = 100
PATTERN = "error ????-??-?? ??????*.txt"


def write_error_log(folder: Path, error: BaseException) -> Path | None:
    """None if it could not be written. Never raises."""
    try:
        now = datetime.now(UTC)
        # not a message
        path = _write_new(folder, f"error {now:%Y-%m-%d %H%M%S}", _report(error, now))
    except Exception:
        return None
    with suppress(OSError):
        for old in crowded_out(path, PATTERN, MOST_LOGS):
            old.unlink()
    return path


def _report(error: BaseException, now: datetime) -> str:
    lines = [  # not a message: the log is for programmers
        edition().title,
        f"Python {platform.python_version()} ({platform.python_implementation()})",
        f"{platform.system()} {platform.release()} {platform.machine()}",
        f"{now:%Y-%m-%d %H:%M:%S} UTC",
    ]
    errors = _related("Error", error, set())  # not a message
    for relation, each in islice(errors, MOST_ERRORS):
        lines += ["", f"{relation}: {type(each).__module__}.{type(each).__qualname__}"]
        for frame, line in list(traceback.walk_tb(each.__traceback__))[-MOST_FRAMES:]:
            # not a message
            lines.append(f'  File "{frame.f_code.co_filename}", line {line}, in {frame.f_code.co_qualname}')
    return "\n".join(lines) + "\n"


def _related(
    relation: str, error: BaseException | None, seen: set[int]
) -> Iterator[tuple[str, BaseException]]:
    if error is None or id(error) in seen:
        return
    seen.add(id(error))
    yield relation, error
    yield from _related("Caused by", error.__cause__, seen)  # not a message
    yield from _related("While handling", error.__context__, seen)
    if isinstance(error, BaseExceptionGroup):
        for member in error.exceptions:
            yield from _related("In the group", member, seen)  # not a message


def _write_new(folder: Path, stem: str, text: str) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    for number in count(1):
        path = folder / (f"{stem}.txt" if number == 1 else f"{stem} {number}.txt")
        with suppress(FileExistsError):
            file = path.open("x", encoding="utf-8", errors="backslashreplace")
            break
    try:
        with file:
            file.write(text)
    except OSError:
        path.unlink()
        raise
    return path
