"""The Puzzlers for one game, and the family's memory of those that it has met."""

from collections.abc import Callable
from functools import cache

from msgspec.structs import replace

from game.content.bundled import BundledContent
from game.engine.chance import Chance
from game.engine.roaming.options import Options
from game.puzzlers.dealer import AS_WRITTEN, Dealer, Dealing
from game.storage.seen import SeenPuzzlers
from game.table.home import Home

_bundled = cache(BundledContent)
"""For tables that have no home."""


def fresh_dealing(home: Home | None, seed: int) -> Dealing:
    if home is None:
        return Dealing(Chance(seed))
    own = home.user_content.packs.book(home.last_setup.own_share, home.last_setup.packs_off)
    return Dealing(Chance(seed), home.seen.value.keys, own=own)


def hire_dealer(
    home: Home | None, dealing: Dealing, options: Options
) -> tuple[Dealer, Callable[[tuple[str, ...]], None]]:
    """A dealer, and the way to tell the family's memory what it has dealt.

    A game goes by its own memory, and so deals the same again, unless another game has dealt since.
    """
    if home is None:
        return _bundled().new_dealer(dealing, options.without_kinds, (), AS_WRITTEN), lambda keys: None
    seen, mark = home.seen, dealing.chance.seed % 10**9
    if seen.value.dealer not in (mark, 0):
        dealing = replace(dealing, seen=seen.value.keys)
    own = home.user_content.packs.of_a_save(dealing.own, home.last_setup.packs_off)
    dealer = home.bundled.new_dealer(dealing, options.without_kinds, own, home.cast.host)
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
