"""What the benchmark reports."""

import json
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple


class UnmeasuredError(Exception):
    """This machine lacks what a part needs. The message says what."""


class Figure(NamedTuple):
    """`value`, `baseline` and `budget` are all in `unit`."""

    name: str
    unit: str
    value: float
    baseline: float
    budget: float

    @property
    def met(self) -> bool:
        return self.value <= self.budget


def percentile(values: Sequence[float], percent: int) -> float:
    """The least value that `percent` in a hundred do not exceed."""
    return sorted(values)[ceil(len(values) * percent / 100) - 1]


def as_json(figures: Sequence[Figure]) -> str:
    return json.dumps([figure._asdict() | {"met": figure.met} for figure in figures], indent=2)


def _amount(amount: float, unit: str) -> str:
    return f"{amount:.{2 if amount < 10 else 1 if amount < 100 else 0}f} {unit}"


def as_table(figures: Sequence[Figure]) -> str:
    """In Markdown, as the documentation has it."""
    rows = [("What", "Measured", "Baseline", "Budget", "Met"), ("---",) * 5]
    for figure in figures:
        amounts = (_amount(amount, figure.unit) for amount in (figure.value, figure.baseline, figure.budget))
        value, baseline, budget = amounts
        rows.append((figure.name, value, baseline, budget, "yes" if figure.met else "NO"))
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
