"""How thorough the tests are. `.ci/full` sets MANSION_NIGHTS_GAMES to 1000, which makes a long run."""

import os

import pytest

GAMES = int(os.environ.get("MANSION_NIGHTS_GAMES", "10"))
"""How many seeded games a random test plays. Slower tests play a share of them."""
LONG_RUN_GAMES = 1000
LONG_RUN = GAMES >= LONG_RUN_GAMES
ONLY_IN_A_LONG_RUN = pytest.mark.skipif(not LONG_RUN, reason=f"needs MANSION_NIGHTS_GAMES={LONG_RUN_GAMES}")
