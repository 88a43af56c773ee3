"""Whether a generator makes enough different Puzzlers."""

from game.engine.chance import Chance
from tests.support.long_run import LONG_RUN


def is_varied(make, level, substance, *, in_full):
    """A thousand within four thousand seeds. Unless it is asked `in_full`, a usual run takes a tenth of each.

    `substance` gives whatever of a card counts as a difference.
    """
    wanted, seen = 1000 if in_full or LONG_RUN else 100, set()
    for seed in range(4 * wanted):
        seen.add(substance(make(level, Chance(seed))))
        if len(seen) == wanted:
            return True
    return False
