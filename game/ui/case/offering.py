"""The Case on the title screen."""

from game.ui.screens.offering import Offering, Parts


def _unpack() -> Parts:
    from game.ui.case.director import resume
    from game.ui.case.setup import CaseSetup
    from game.ui.case.words import PRIMER

    return Parts(PRIMER, CaseSetup, resume)


CASE = Offering("case", "The {victim} Case", "Who did it, where, and with what?", _unpack)
