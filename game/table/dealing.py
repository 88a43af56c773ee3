"""Where a table's Puzzlers come from: the game's packs, the family's own, and the memory of those used."""

from collections.abc import Callable
from functools import cache
from itertools import cycle

from msgspec.structs import replace

from game.content.bundled import BundledContent
from game.content.pack_copies import PackCopy
from game.engine.chance import Chance
from game.engine.puzzler import Level, Puzzler
from game.engine.roaming.options import Options
from game.puzzlers.dealer import AS_WRITTEN, Dealer, Dealing
from game.storage.profiles import SeenPuzzlers
from game.table.home import Home

SIMULATED_CARDS = 400
"""Of each level. A simulation deals so many as a table would, and then the same again, which is quicker."""
_bundled = cache(BundledContent)
"""For tables that have no home."""


def fresh_dealing(home: Home | None, seed: int) -> Dealing:
    if home is None:
        return Dealing(Chance(seed))
    own = home.user_content.pack_copies.for_a_new_game(home.last_setup.own_share, home.last_setup.packs_off)
    return Dealing(Chance(seed), home.seen.value.keys, own=own)


def make_dealer(
    home: Home | None, dealing: Dealing, options: Options, own: PackCopy
) -> tuple[Dealer, Callable[[tuple[str, ...]], None]]:
    """A dealer, and the way to tell the family's memory what it has dealt.

    A game goes by its own memory, and so deals the same again, unless another game has dealt since.
    """
    if home is None:
        return _bundled().new_dealer(dealing, options.without_kinds, (), AS_WRITTEN), lambda keys: None
    seen, mark = home.seen, dealing.chance.seed % 10**9
    if seen.value.dealer not in (mark, 0):
        dealing = replace(dealing, seen=seen.value.keys)
    if own.puzzlers:
        dealing = replace(dealing, own=replace(dealing.own, copy=own.digest))
    dealer = home.bundled.new_dealer(
        dealing, options.without_kinds, own.puzzlers, home.cast.host, own.can_show
    )
    known = set(dealer.seen)

    def remember(keys: tuple[str, ...]) -> None:
        """Only the difference is told, since another copy of the game may be dealing too."""
        changed, new = known.symmetric_difference(keys), [key for key in keys if key not in known]
        seen.change_soon(
            lambda old: SeenPuzzlers(
                keys=(*(key for key in old.keys if key not in changed), *new), dealer=mark
            )
        )
        known.symmetric_difference_update(changed)

    return dealer, remember


def simulated_draw() -> Callable[[Level], Puzzler]:
    dealer = _bundled().new_dealer(Dealing(Chance(0)), (), (), AS_WRITTEN)
    stock = {level: cycle(map(dealer.draw, [level] * SIMULATED_CARDS)) for level in Level}
    return lambda level: next(stock[level])
