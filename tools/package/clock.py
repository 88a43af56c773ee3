"""The moment that a build gives as its own (https://reproducible-builds.org/specs/source-date-epoch/)."""

import os
import re
import time
from datetime import UTC, datetime

from tools.package.errors import PackagingError

VARIABLE = "SOURCE_DATE_EPOCH"
_STARTED = int(time.time())
_LATEST = 2**32 - 1
"""What gzip and a Windows program have room for."""


def build_time() -> datetime:
    given = os.environ.get(VARIABLE) or str(_STARTED)
    if not re.fullmatch("[0-9]{1,10}", given) or int(given) > _LATEST:
        raise PackagingError(f"{VARIABLE} is {given!r}, and must be a count of seconds since 1970.")
    return datetime.fromtimestamp(int(given), UTC)


def build_seconds() -> int:
    return int(build_time().timestamp())


def steady_environment() -> dict[str, str]:
    """For the programs that a build runs. Python would order its sets differently in each run."""
    return {**os.environ, VARIABLE: str(build_seconds()), "PYTHONHASHSEED": "0"}
