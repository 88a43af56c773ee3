"""How the events that only a Tour has are shown."""

from functools import partial

from game.engine.board import SpaceId
from game.engine.tour.events import Discarded, LastCall, PassedCard
from game.i18n.messages import tr
from game.table.names import Names
from game.ui.audio import Cue
from game.ui.board.pictures import HousePictures
from game.ui.render.canvas import Canvas
from game.ui.render.easing import appear, arc, between, glide, span
from game.ui.roaming.beats import LOW, MIDDLE
from game.ui.roaming.presenter import Beat
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.tour.destinations import destination_back, destination_card
from game.ui.tour.words import narrate
from game.ui.widgets.effects import herald, sparks
from game.ui.widgets.ornaments import cameo
from game.ui.widgets.table_plan import dim_board


def discard_beat(event: Discarded, house: HousePictures, names: Names, *, two_show: bool) -> Beat:
    """Where `two_show`, the card that is kept was face up already, and the new one turns up beside it."""
    kept, new = (event.next_room, event.turned_up) if two_show else (None, event.next_room)
    draw = partial(_draw_discard, event, kept, new, house, names)
    if new is None:
        return Beat(1.4, draw, cues=[(0.15, Cue.DEAL)], worded=True)
    return Beat(2.4, draw, cues=[(0.15, Cue.DEAL), (0.35, Cue.FLIP)], worded=True)


def pass_beat(event: PassedCard, names: Names) -> Beat:
    return Beat(1.8, partial(_draw_pass, event, names), cues=[(0.2, Cue.DEAL)], worded=True)


def _draw_discard(
    event: Discarded,
    kept: SpaceId | None,
    new: SpaceId | None,
    house: HousePictures,
    names: Names,
    canvas: Canvas,
    share: float,
) -> None:
    aside = 0 if kept is None else 215
    at = (MIDDLE[0] - aside, MIDDLE[1] - 90)
    with canvas.shifted(opacity=appear(share, 0.08)):
        if kept is not None:
            canvas.place(destination_card(canvas, house, kept), (MIDDLE[0] + aside, at[1]))
        if new is not None:
            face = destination_card(canvas, house, new)
            canvas.turning(destination_back(face), face, at, span(share, 0.35, 0.52))
    gone = glide(span(share, 0.15, 0.42 if new is not None else 0.8))
    with canvas.sliding(1 - gone, -250 - at[0], 200 - at[1]):
        canvas.place(destination_card(canvas, house, event.room), at)
    herald(canvas, LOW, names.guest(event.seat), narrate(event, names), share)


def _draw_pass(event: PassedCard, names: Names, canvas: Canvas, share: float) -> None:
    giver, receiver = (MIDDLE[0] - 330, MIDDLE[1]), (MIDDLE[0] + 330, MIDDLE[1])
    with canvas.shifted(opacity=appear(share)):
        canvas.panel(Box.around(MIDDLE, 1040, 440), theme.PLUM, lit=True)
        cameo(canvas, Box.around(giver, 300), names.guest(event.seat))
        cameo(canvas, Box.around(receiver, 300), names.guest(event.to))
        passed = 0.5 if canvas.reduced_motion else glide(span(share, 0.2, 0.7))
        if canvas.reduced_motion:
            arrow = Box.around((MIDDLE[0], MIDDLE[1] + 110), 260, 70)
            canvas.stroke(
                arrow, theme.GILT, 9, (0.05, 0.5), (0.95, 0.5), (0.82, 0.12), (0.95, 0.5), (0.82, 0.88)
            )
        x, y = between(giver, receiver, 0.2 + 0.6 * passed)
        canvas.picture("cards/destination-back.webp", Box.around((x, y + 50 - 110 * arc(passed)), 150, 210))


def last_call_beat(event: LastCall, names: Names) -> Beat:
    tolls = [(share, Cue.TICK) for share in (0.3, 0.45, 0.6)]
    return Beat(3, partial(_draw_last_call, event, names), cues=[(0, Cue.ACCUSE), *tolls], worded=True)


def _draw_last_call(event: LastCall, names: Names, canvas: Canvas, share: float) -> None:
    panel = Box.around(MIDDLE, 1060, 800)
    with canvas.shifted(opacity=appear(share)):
        dim_board(canvas, 0.7)
        canvas.shadow(panel)
        canvas.panel(panel, theme.WINE, lit=True)
        canvas.text(tr("Last call!"), panel.strip(26, 130, 40), theme.TITLE.sized(104))
        canvas.cover("rules/last-call.jpg", picture := Box(panel.x + 380, panel.y + 176, 620, 395))
        canvas.frame(picture)
        cameo(canvas, Box(panel.x + 50, picture.y, 300, picture.height), names.guest(event.seat))
        text = tr("One more turn each, and then {name} faces the last Puzzler.", name=names(event.seat))
        canvas.text(text, panel.strip(-204, 170, 60), theme.NAME.sized(48))
    sparks(canvas, picture.centre, 420, span(share, 0.05, 0.5), 20)
