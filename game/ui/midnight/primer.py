"""Before Midnight's pages of How to Play."""

from functools import partial

from game.engine.midnight.omens import OmenKind
from game.engine.seats import Guest
from game.i18n.messages import msg, tr
from game.table.games import MIDNIGHT
from game.ui.menus.how_to_play import HelpTab, Lesson, Primer
from game.ui.midnight.pictures import CLOCK, LADY, gift_picture, omen_picture, sign
from game.ui.midnight.words import GIFT_NAMES, gift_text
from game.ui.render.canvas import Canvas, Drawing
from game.ui.system.geometry import Box
from game.ui.text import theme


def _still_life(*pictures: str, ground: theme.Colour = theme.PLUM) -> Drawing:
    return partial(_draw_still_life, pictures, ground)


def _draw_still_life(pictures: tuple[str, ...], ground: theme.Colour, canvas: Canvas, box: Box) -> None:
    canvas.veil(box, 1, ground)
    for place, picture in zip(box.inset(box.height / 9).columns(len(pictures), 4), pictures, strict=True):
        canvas.picture(picture, place)


_IN_SHORT = (
    Lesson(
        _still_life("midnight/staff/cook.png", "midnight/misdeeds/cat.png", "midnight/staff/butler.png"),
        msg("One side"),
        msg(
            "One of the staff has been up to no good. Each was in a different room, with a different object. "
            "You all win, or all lose, together: say who did it, where, and with what."
        ),
    ),
    Lesson(
        _still_life(sign("clue"), "midnight/traces/footprints.png"),
        msg("Find the clues"),
        msg(
            "Roll, and walk to any lit room. Solve its Puzzler alone to find a clue. If you miss, the whole "
            "table has one more try, which costs time."
        ),
    ),
    Lesson(
        _still_life(sign("yes"), sign("no"), ground=theme.PAPER),
        msg("Deduce"),
        msg(
            "End your turn with one mark on the grid. If the clues prove it, it is inked in, and earns you a "
            "candle. Anybody may pencil in other marks, at any time."
        ),
    ),
    Lesson(
        _still_life(CLOCK, LADY),
        msg("Beat the clock"),
        msg(
            "Every turn moves the clock on, and each hour brings an omen. Accuse when you are sure. A second "
            "wrong accusation loses. At midnight you get one last try."
        ),
    ),
)
_THE_GRID = (
    Lesson(
        _still_life(sign("yes"), ground=theme.PAPER),
        msg("A tick"),
        msg(
            "It says that two things go together: the cook was in the Library. The rest of its row and its "
            "column, in that block, are then crosses."
        ),
    ),
    Lesson(
        _still_life(sign("no"), ground=theme.PAPER),
        msg("A cross"),
        msg("It says that they do not. When a row of a block has only one square left, that one is a tick."),
    ),
    Lesson(
        _still_life("midnight/misdeeds/tiara.png"),
        msg("The gold squares"),
        msg(
            "They are about the deed. If it was done with the teapot, then whoever had the teapot did it, "
            "in the room where the teapot was."
        ),
    ),
    Lesson(
        _still_life(sign("yes-pencil"), ground=theme.PAPER),
        msg("Pencil and ink"),
        msg(
            "Pencil is free, and may be wrong. Ink is proved. The faint marks are those that the board has "
            "filled in from yours, and they can be inked too."
        ),
    ),
    Lesson(
        _still_life(sign("clue")),
        msg("The Assistant"),
        msg(
            "It says which clues to look at, and then what to notice, for nothing. It also checks your "
            "pencil. Being told the mark costs time."
        ),
    ),
    Lesson(
        _still_life("midnight/traces/whisper.png"),
        msg("Who can be believed"),
        msg(
            "Every clue is true, with one exception. In a Hard mystery the suspects speak for themselves, "
            "and whatever the culprit says is false."
        ),
    ),
)
_STAUF = (
    Lesson(
        _still_life(CLOCK),
        msg("The clock"),
        msg(
            "It runs from six to midnight. Each turn moves it on, and so do the table’s second tries. A "
            "wrong accusation costs an hour. It never runs while you think."
        ),
    ),
    Lesson(
        omen_picture(OmenKind.STUCK_DOOR),
        msg("Omens"),
        msg(
            "Each is foretold an hour ahead, beside the clock, so that you can plan for it. Some strike at "
            "once, and some last for an hour. None loses a clue for good."
        ),
    ),
    Lesson(
        omen_picture(OmenKind.RESTLESS_LADY),
        msg("The Lady in White"),
        msg(
            "She drifts towards the nearest clue that no guest stands over, and carries it to a far room, "
            "which costs time. End a move on her, and she goes back to the top of the house."
        ),
    ),
    Lesson(
        "rules/spending.jpg",
        msg("Candles"),
        msg(
            "A deduction earns one, and so does ending a move on a purple eye. Each buys two more steps "
            "after a roll, or a Hint with no penalty. You can hold five."
        ),
    ),
)

PRIMER = Primer(
    MIDNIGHT,
    msg("All on one side: find the clues, and name the culprit before the clock strikes twelve."),
    _IN_SHORT,
    (
        HelpTab(msg("The grid"), lambda ui: _THE_GRID),
        HelpTab(msg("Time and omens"), lambda ui: _STAUF),
        HelpTab(
            msg("Gifts"),
            lambda ui: [
                Lesson(
                    _still_life(gift_picture(guest)),
                    tr("{name}: {gift}", name=ui.cast.guests[guest].name, gift=tr(GIFT_NAMES[guest])),
                    gift_text(guest),
                )
                for guest in Guest
            ],
        ),
    ),
)
