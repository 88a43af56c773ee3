"""The Puzzlers for one game, and the family's memory of those that it has met."""

from collections.abc import Callable

from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.roaming.options import Options
from game.puzzlers.dealer import Dealer, Dealing
from game.storage.seen import SeenPuzzlers
from game.ui.menus.services import HomeServices


def fresh_dealing(ui: HomeServices) -> Dealing:
    own = ui.user_content.packs.book(ui.last_setup.own_share, ui.last_setup.packs_off)
    return Dealing(Chance(ui.new_seed()), ui.home.seen.value.keys, own=own)


def hire_dealer(
    ui: HomeServices, dealing: Dealing, options: Options
) -> tuple[Dealer, Callable[[tuple[str, ...]], None]]:
    """A dealer, and the way to tell the family's memory what it has dealt.

    A game goes by its own memory, and so deals the same again, unless another game has dealt since.
    """
    seen, mark = ui.home.seen, dealing.chance.seed % 10**9
    if seen.value.dealer not in (mark, 0):
        dealing = replace(dealing, seen=seen.value.keys)
    own = ui.user_content.packs.of_a_save(dealing.own, ui.last_setup.packs_off)
    dealer = ui.bundled.new_dealer(dealing, options.without_kinds, own, ui.cast.host)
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
