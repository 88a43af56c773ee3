"""The Night on the title screen."""

from game.ui.menus.game_entry import GameEntry, Parts


def _unpack() -> Parts:
    from game.ui.night.director import resume
    from game.ui.night.setup import NightSetup
    from game.ui.night.words import PRIMER

    return Parts(PRIMER, NightSetup, resume)


NIGHT = GameEntry("night", "The Long Night", "The Tour and the Case in one evening", _unpack)
