"""Outside programs that some tests drive."""

import os
import shutil
import sys

import pytest


def go_without(what):
    """Skips the test. In CI on Linux, where `.ci/prepare` has installed everything, it fails."""
    stop = pytest.fail if os.environ.get("CI") and sys.platform == "linux" else pytest.skip
    stop(f"needs {what}")


def require(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        go_without(", ".join(missing))
