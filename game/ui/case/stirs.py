"""How each way in which the house stirs is pictured and put into words."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from game.engine.case.stirs import Stir, StirKind
from game.i18n.grammar import OR, listed
from game.i18n.messages import msg, tr
from game.table.names import Names
from game.ui.audio import Cue
from game.ui.render.canvas import Canvas
from game.ui.render.layout_cache import cached_layout
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.ornaments import headed_panel

REMINDER = 108
"""The height of the standing reminder."""
PICTURE_SHAPE = 1.6
HISTORY = msg("How the house stirred")


class StirWords(NamedTuple):
    """Messages. `rule` and its `brief` form may hold the {rooms}, the {card} or the lead's {name}."""

    name: str
    scene: str
    rule: str
    brief: str
    lesson: str
    cue: Cue


STIRS = {
    StirKind.LOCKED_ROOM: StirWords(
        msg("A Locked Door"),
        msg("Somewhere a key turns, all by itself, and flaps away."),
        msg("Nobody may search {rooms} this round."),
        msg("No searching {rooms}"),
        msg("The room that fewest guests have searched is shut for the round."),
        Cue.DOOR,
    ),
    StirKind.LIGHTS_OUT: StirWords(
        msg("Lights Out"),
        msg("One by one, the candles of a whole floor sigh and go out."),
        msg("It is too dark to search {rooms} this round."),
        msg("One floor is too dark to search"),
        msg("One whole floor is too dark to search, for the round."),
        Cue.VANISH,
    ),
    StirKind.DRAUGHT: StirWords(
        msg("A Cold Draught"),
        msg("A window bangs, and for a moment one card lies face up."),
        msg("Everybody may cross off {card}. It counts as heard."),
        msg("Cross off {card}"),
        msg("One innocent card is shown to all. It counts as heard, not seen."),
        Cue.PASSAGE,
    ),
    StirKind.LOOSE_TONGUES: StirWords(
        msg("Loose Tongues"),
        msg("The cocoa has been round twice, and nobody can stop talking."),
        msg("This round, your first No does not end your turn. Your second does."),
        msg("Ask on after your first No"),
        msg("Your turn ends at your second No, not your first."),
        Cue.HINT,
    ),
    StirKind.FULL_MOON: StirWords(
        msg("Full Moon"),
        msg("The clouds part, and the house is as bright as day."),
        msg("This round, everybody searches two rooms before asking."),
        msg("Search two rooms"),
        msg("Everybody searches two different rooms, and then asks."),
        Cue.RISE,
    ),
    StirKind.SEANCE: StirWords(
        msg("A Séance"),
        msg("All join hands. The table clears its throat."),
        msg("This round, a question goes round the table until somebody says Yes."),
        msg("Questions go round the table"),
        msg("A question passes on from each No. Your turn ends only if nobody says Yes."),
        Cue.GHOST,
    ),
    StirKind.BACKWARDS: StirWords(
        msg("Time Turns Back"),
        msg("Every clock strikes thirteen, and starts to run the other way."),
        msg("From now on, turns go round the other way, starting with {name}."),
        msg("Turns go the other way"),
        msg("The order of play is reversed, and another guest leads, from then on."),
        Cue.SPELL,
    ),
    StirKind.FREE_GUESS: StirWords(
        msg("A Free Guess"),
        msg("The house is in a forgiving mood. It will not last."),
        msg("This round, a wrong accusation ends your turn and costs nothing more."),
        msg("A wrong accusation is free"),
        msg("A wrong accusation ends your turn, and costs nothing more."),
        Cue.FREE,
    ),
}


def picture_of(kind: StirKind) -> str:
    return f"stirs/{kind.value}.jpg"


def worded(message: str, stir: Stir, names: Names) -> str:
    card = names.as_asked(stir.card) if stir.card else ""
    rooms = listed([names.place(room) for room in stir.shut], OR) if stir.shut else ""
    return tr(message, rooms=rooms, card=card, name="" if stir.lead is None else names(stir.lead))


def stir_line(stir: Stir, names: Names) -> str:
    words = STIRS[stir.kind]
    # Translators: in the log, as in “Full Moon: Search two rooms.”
    return tr("{stir}: {rule}.", stir=tr(words.name), rule=worded(words.brief, stir, names))


@cached_layout
def draw_reminder(canvas: Canvas, box: Box, stir: Stir, names: Names) -> None:
    words = STIRS[stir.kind]
    canvas.panel(box, theme.WINE, lit=True)
    canvas.cover(picture_of(stir.kind), picture := Box.around(box.column(10, 124).centre, 124, 88))
    canvas.frame(picture, 5)
    lines = box.trimmed(144, 6, 10, 6)
    canvas.text(tr(words.name), lines.strip(0, heading := canvas.grown(34, 60)), theme.HEADING.sized(29).left)
    canvas.text(worded(words.brief, stir, names), lines.trimmed(top=heading), theme.BODY.sized(24).left)


def draw_history(canvas: Canvas, box: Box, stirs: Sequence[Stir], names: Names) -> None:
    """The last eight, for the review. The first stir opened the second round."""
    canvas.wallpaper()
    shown = list(enumerate(stirs, 2))[-8:]
    inside = headed_panel(canvas, box, tr(HISTORY))
    down = ceil(len(shown) / 4)
    across, rows = (
        ceil(len(shown) / down),
        Box.around(inside.centre, inside.width, min(inside.height, 520 * down)),
    )
    cells = [
        cell
        for n, row in enumerate(rows.rows(down, 14))
        for cell in row.columns(min(across, len(shown) - n * across), 14, (row.width - 42) / 4)
    ]
    for cell, (number, stir) in zip(cells, shown, strict=True):
        words = STIRS[stir.kind]
        canvas.panel(cell, theme.PLUM, lit=True)
        canvas.text(tr("Round {round}", round=number), cell.strip(10, 44, 16), theme.CAPTION.sized(30))
        foot = cell.strip(-(height := canvas.grown(130, 170)), height - 10, 16)
        space = cell.trimmed(20, 58, 20, height)
        width = min(space.width, space.height * PICTURE_SHAPE)
        canvas.cover(picture_of(stir.kind), picture := Box.around(space.centre, width, width / PICTURE_SHAPE))
        canvas.frame(picture, 8)
        canvas.text(tr(words.name), foot.strip(6, 50), theme.HEADING)
        canvas.text(worded(words.brief, stir, names), foot.trimmed(top=56), theme.BODY.sized(27))
