"""A clue on its card: as it is found and read out, and as it is looked at again."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.mystery.clues import Clue, pictured
from game.engine.puzzler import Level
from game.engine.roaming.actions import Proceed
from game.i18n.grammar import sentences
from game.i18n.messages import tr
from game.ui.audio import Cue
from game.ui.board.camera import CameraAim
from game.ui.board.viewfinder import Viewfinder
from game.ui.midnight.context import MidnightContext, MidnightScreen, Overlay
from game.ui.midnight.grid import beside_grid
from game.ui.midnight.pictures import CASE_BOARD, draw_rebus, sign, trace_picture
from game.ui.render.canvas import Canvas, Role
from game.ui.render.easing import settle, span
from game.ui.render.measuring import least_height, one_size
from game.ui.roaming.board_view import BoardScreen
from game.ui.roaming.framing import held_still
from game.ui.system.geometry import PAGE, Box
from game.ui.text import theme
from game.ui.widgets.buttons import button_row, go
from game.ui.widgets.effects import sparks
from game.ui.widgets.ornaments import headed_panel, ink_flourish
from game.ui.widgets.pages import Pages
from game.ui.widgets.prompt import prompt
from game.ui.widgets.table_plan import BOARD, dim_board, over_board

CARD = (1240, 860)
SPEECH = Box(1070, 16, 830, 540)
CITED = Box(1070, 570, 830, 406)
LARGE_CLUES, LARGE_SLIP = 5, 176
"""With large text: how many clues are on show at a time, and the height of one that is cited."""
AROUND_SPEECH = 250
"""The height of its panel's heading and margins, and of More."""
INK = theme.BODY.coloured(theme.INK)
SLIP = INK.sized(32).left
MEDAL = theme.NAME.sized(28).coloured(theme.INK)


def draw_clue_card(canvas: Canvas, card: Box, context: MidnightContext, number: int) -> None:
    words, clue = context.mystery, context.view.casebook.clues[number - 1]
    canvas.shadow(card)
    canvas.sheet(card)
    canvas.picture(sign("pin"), Box.around((card.centre[0], card.y + 10), 64))
    inside = card.inset(60, 44)
    canvas.text(tr("Clue {number}", number=number), inside.strip(0, 72), theme.TITLE.coloured(theme.WINE))
    ink_flourish(canvas, inside.strip(72, 30))
    low = canvas.grown(70, 104)
    body, foot = inside.trimmed(top=112, bottom=low + 10), inside.strip(-low, low)
    if rebus := pictured(clue):
        high = canvas.grown(236, 180)
        body, row = body.trimmed(bottom=high + 54), body.strip(-high - 44, high)
        places = draw_rebus(canvas, row, context.house, words.premise, rebus)
        for place, heading in zip(places, rebus.headings, strict=True):
            name = place.inset(canvas.grown(-70, -62), 0).strip(place.height + 2, 42)
            with canvas.read_as(Role.SILENT):
                canvas.text(words.heading(heading), name, theme.NAME.sized(34).coloured(theme.INK))
    canvas.picture(trace_picture(clue.trace), trace := body.column(0, canvas.grown(200, 130)))
    canvas.text(words.clue(clue), body.trimmed(left=trace.width + 36), INK.sized(46).left)
    with canvas.read_as(Role.SILENT if _is_plain(context, clue) else Role.TEXT):
        canvas.text(words.plainly(clue), foot, canvas.held_to(theme.HAND.sized(40), 52))


def _is_plain(context: MidnightContext, clue: Clue) -> bool:
    """Whether it gives its bare meaning word for word, which a voice would then say twice."""
    return context.mystery.plainly(clue).rstrip(".").casefold() in context.mystery.clue(clue).casefold()


def clue_aloud(context: MidnightContext, number: int) -> list[str]:
    words, clue = context.mystery, context.view.casebook.clues[number - 1]
    meaning = [] if _is_plain(context, clue) else [words.plainly(clue)]
    return [tr("Clue {number}", number=number), words.clue(clue), *meaning]


def draw_slip(
    canvas: Canvas,
    box: Box,
    context: MidnightContext,
    clue: Clue,
    number: int | None,
    text: str,
    style: theme.Style = SLIP,
) -> None:
    """A clue in a list, with its picture if it has one and there is room. One never found has no number."""
    canvas.rounded(box, theme.PARCHMENT, 8)
    side = canvas.grown(48, 58)
    canvas.picture("ornaments/medal.png", medal := Box.around(box.column(8, side).centre, side))
    with canvas.read_as(Role.SILENT):
        canvas.text("?" if number is None else str(number), medal, canvas.held_to(MEDAL, 38))
    picture, words = _slip_places(canvas, box, clue)
    if picture and (rebus := pictured(clue)):
        draw_rebus(canvas, picture, context.house, context.mystery.premise, rebus)
    with canvas.read_as(Role.SILENT):
        canvas.text(text, words, style)
    canvas.say(numbered(number, text) if number else text, words)


def _slip_places(canvas: Canvas, box: Box, clue: Clue) -> tuple[Box | None, Box]:
    """Those of its picture and its words."""
    words = box.trimmed(canvas.grown(66, 76), 3, 22, 3)
    if box.height < canvas.grown(84, 130) or not pictured(clue):
        return None, words
    width = 2.7 * min(box.height - 12, canvas.grown(96, 76))
    return words.column(0, width), words.trimmed(left=width + 18)


def slip_style(canvas: Canvas, row: Box, context: MidnightContext, clues: Sequence[Clue]) -> theme.Style:
    """One in which each clue's bare meaning fits on a slip like `row`."""
    style, plainly = canvas.held_to(SLIP, 50), context.mystery.plainly
    fitting = (one_size(canvas, style, [plainly(one)], _slip_places(canvas, row, one)[1]) for one in clues)
    return min(fitting, key=lambda one: one.size, default=style)


def numbered(number: int, text: str) -> str:
    return tr("Clue {number}: {clue}", number=number, clue=text)


def draw_reasoning(
    canvas: Canvas,
    context: MidnightContext,
    heading: str,
    speech: str,
    clues: Sequence[Clue],
    pages: Pages,
    colour: theme.Colour = theme.PLUM,
) -> None:
    """Beside the grid, a step of reasoning over the clues on which it rests."""
    style = canvas.held_to(theme.BODY.sized(46), 60)
    if not canvas.large_text:
        pages.shown(canvas, clues, 1)
        canvas.text(speech, headed_panel(canvas, SPEECH, heading, colour), style)
        _draw_cited(canvas, CITED, context, clues)
        return
    # The clues for which a long speech leaves no room follow on pages of their own.
    column = beside_grid(canvas, SPEECH._replace(height=CITED.bottom - SPEECH.y))
    spare = column.height - 1.2 * least_height(canvas, speech, style, column.width - 80) - AROUND_SPEECH
    fit = max(0, int(spare // LARGE_SLIP))
    later = [clues[first : first + LARGE_CLUES] for first in range(fit, len(clues), LARGE_CLUES)]
    [shown] = pages.shown(canvas, [clues[:fit], *later], 1)
    # The Assistant has a More of its own.
    more = [replace(option, key="more-clues") for option in pages.options()]
    body, height = column.trimmed(bottom=70 * len(more)), LARGE_SLIP * len(shown)
    if not pages.number:
        canvas.text(speech, headed_panel(canvas, body.trimmed(bottom=height + 10), heading, colour), style)
    _draw_cited(canvas, body.strip(0 if pages.number else -height, height), context, shown)
    button_row(canvas, column.strip(-64, 64), more)


def _draw_cited(canvas: Canvas, box: Box, context: MidnightContext, clues: Sequence[Clue]) -> None:
    """One or two have room for all their words, unless those are large."""
    if not clues:
        return
    found, words, rows = context.view.casebook.clues, context.mystery, box.rows(len(clues), 8, 250)
    in_full = rows[0].height > 180 and not (canvas.listening or canvas.large_text)
    style = slip_style(canvas, rows[0], context, clues)
    for row, clue in zip(rows, clues, strict=True):
        number = found.index(clue) + 1 if clue in found else None
        text = words.clue(clue) if in_full else words.plainly(clue)
        text = text if number else sentences(tr("You never found this one."), text)
        draw_slip(canvas, row, context, clue, number, text, style)


class ClueFound(MidnightScreen, BoardScreen):
    prompt_is_spoken = False
    context: MidnightContext
    entrance = 0.5

    def __init__(self, context: MidnightContext) -> None:
        super().__init__(context)
        self.sound(Cue.HINT)

    def framing(self, finder: Viewfinder) -> CameraAim:
        return held_still(self, finder)

    def spoken(self) -> Sequence[str]:
        return clue_aloud(self.context, len(self.book.finds))

    def draw(self, canvas: Canvas) -> None:
        finds = self.book.finds
        self.draw_board(canvas)
        dim_board(canvas, 0.7)
        with over_board(canvas):
            with canvas.sliding(settle(span(self.age, 0, self.entrance)), down=500):
                draw_clue_card(canvas, Box.around(BOARD.centre, *CARD), self.context, len(finds))
            sparks(canvas, BOARD.centre, 640, self.age / self.entrance, 20)
        reader = finds[-1].seat
        if canvas.listening:
            text = ""  # The voice has just read it out.
        elif self.view.seats[reader].computer or self.view.seats[reader].level is Level.LITTLE_ONE:
            text = tr("{name} found a clue. Somebody read it out!", name=self.names(reader))
        else:
            text = tr("{name}, you found a clue. Read it out!", name=self.names(reader))
        options = [*self.context.presenter.table_options(), go("pin", tr("Pin it up"), self.does(Proceed()))]
        prompt(canvas, self.names.guest(reader), text, options)


class ClueAgain(Overlay):
    def __init__(self, context: MidnightContext, number: int) -> None:
        super().__init__(context)
        self._number = number

    def spoken(self) -> Sequence[str]:
        return clue_aloud(self.context, self._number)

    def draw(self, canvas: Canvas) -> None:
        canvas.cover(CASE_BOARD, canvas.window)
        draw_clue_card(canvas, Box.around((PAGE.centre[0], 510), *CARD), self.context, self._number)
        seat = self.book.finds[self._number - 1].seat
        guest, text = self.names.guest(seat), tr("{name} found this one.", name=self.names(seat))
        done = [go("done", tr("Done"), self.back)]
        if self.view.has_clock:
            prompt(canvas, guest, text, done)
        else:
            prompt(canvas, None, self.mystery.title(), done)
