"""Starts Mansion Nights."""

import sys

from game.cli import program

if __name__ == "__main__":
    sys.exit(program())
