"""The Night on the title screen."""

from game.ui.screens.offering import Offering, Parts


def _unpack() -> Parts:
    from game.ui.night.director import resume
    from game.ui.night.setup import NightSetup
    from game.ui.night.words import PRIMER

    return Parts(PRIMER, NightSetup, resume)


NIGHT = Offering("night", "The Long Night", "The Tour and the Case in one evening", _unpack)
