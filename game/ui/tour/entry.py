"""The Tour on the title screen."""

from game.ui.menus.game_entry import GameEntry, Parts


def _unpack() -> Parts:
    from game.ui.tour.director import resume
    from game.ui.tour.setup import TourSetup
    from game.ui.tour.words import PRIMER

    return Parts(PRIMER, TourSetup, resume)


TOUR = GameEntry("tour", "The Haunted Tour", "Race from room to room, solving Puzzlers", _unpack)
