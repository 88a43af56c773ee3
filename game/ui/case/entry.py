"""The Case on the title screen."""

from game.ui.menus.game_entry import GameEntry, Parts


def _unpack() -> Parts:
    from game.ui.case.director import resume
    from game.ui.case.setup import CaseSetup
    from game.ui.case.words import PRIMER

    return Parts(PRIMER, CaseSetup, resume)


CASE = GameEntry("case", "The {victim} Case", "Who did it, where, and with what?", _unpack)
