"""Reasoning about the Clue Cards. `players`, `coach`, `deductions` and `review` are the ways in."""
