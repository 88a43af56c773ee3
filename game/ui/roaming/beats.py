"""How each event is shown: for how long, and with what over the board, such as the die or a spell's card."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from game.engine.roaming import events as ev
from game.engine.roaming.view import RoamingView
from game.engine.rules import Deed, Event
from game.engine.seats import Guest
from game.engine.spells import KEPT, Spell
from game.i18n.grammar import sentences
from game.i18n.messages import msg, tr
from game.ui.audio import Cue
from game.ui.board.tokens import Journey, flight, walk
from game.ui.render import pictures
from game.ui.render.canvas import Canvas, Role
from game.ui.render.easing import appear, arc, between, glide, settle, span
from game.ui.roaming.arrival import PAUSE
from game.ui.roaming.context import RoamingContext
from game.ui.roaming.presenter import Beat
from game.ui.roaming.words import hint_penalty, spell_name, spell_picture
from game.ui.system.geometry import Box, Point
from game.ui.text import theme
from game.ui.widgets.effects import herald, sparks
from game.ui.widgets.ornaments import ink_flourish
from game.ui.widgets.table_plan import BOARD, dim_board

SPELL_CARD = (560, 784)
SPELL_SHAPE = 880 / 560
"""The width of a spell's picture over its height."""
MIDDLE = BOARD.centre
LOW = (MIDDLE[0], BOARD.bottom - 110)
ANNOUNCED: dict[type[Deed], Cue] = {
    ev.LostTurn: Cue.NO,
    ev.WentFree: Cue.FREE,
    ev.Blurted: Cue.WRONG,
}
TURN_LOST = 3.2
"""The seconds for telling why a turn has gone by. Nobody expects that, so it needs longer to be noticed."""
DIE_AT_REST = 0.56
"""How far into its beat the die settles. The rest is for reading what was rolled."""


def spell_card(canvas: Canvas, spell: Spell, context: RoamingContext) -> Surface:
    text = context.spell_text(spell)

    def draw(sketch: Canvas, card: Box) -> None:
        sketch.panel(card, theme.SPELL, lit=True)
        sketch.text(tr("Mystery Spell"), card.strip(20, 48, 40), theme.HEADING)
        # Larger text takes its room from the picture, which keeps its shape.
        height = 328 - 130 * (sketch.text_scale - 1)
        picture = Box.around(card.strip(74, height).centre, height * SPELL_SHAPE, height)
        sketch.sheet(sheet := card.trimmed(22, picture.bottom + 6, 22, 22))
        sketch.cover(spell_picture(spell), picture)
        sketch.frame(picture)
        sketch.text(spell_name(spell), sheet.strip(24, 60, 28), theme.NAME.sized(42).coloured(theme.WINE))
        ink_flourish(sketch, sheet.strip(86, 28))
        sketch.text(text, sheet.trimmed(34, 120, 34, 68), theme.BODY.coloured(theme.INK))
        footing = msg("Spell {number} · keep it until you use it") if spell in KEPT else msg("Spell {number}")
        if spell in KEPT and sketch.large_text:
            footing = msg("Keep it until you use it")
        with sketch.read_as(Role.SILENT):
            sketch.text(
                tr(footing, number=spell.value),
                sheet.strip(-60, 34, 28),
                theme.CAPTION.coloured(theme.FADED_INK),
            )

    return canvas.flattened(("spell", spell, text), *SPELL_CARD, draw)


def _spell_back(face: Surface) -> Surface:
    return pictures.stretched("cards/spell-back.webp", face.size)


def beat_for(event: Event, context: RoamingContext, view: RoamingView) -> Beat:
    """`view` is how things stand just before the event."""
    if own := context.presenter.beat_for(event):
        return own
    mansion, names, text = context.house.mansion, context.names, context.presenter.narrate(event)
    match event:
        case ev.Rolled(face=face):
            return cast_die(face)
        case ev.Walked(route=route):
            return _travel(walk(mansion, route))
        case ev.Sent(seat, to):
            fanfare = (
                partial(_draw_announcement, names.guest(seat), text, LOW)
                if to == view.board.little_room
                else None
            )
            return _travel(flight(mansion, view.players[seat].at, to), fanfare)
        case ev.DrewSpell(spell=spell):
            return Beat(
                0.8, partial(_draw_spell_drawn, context, spell), cues=[(0, Cue.SPELL), (0.5, Cue.FLIP)]
            )
        case ev.UsedSpell(spell=spell):
            cue = Cue.WARD if spell is Spell.WARD else Cue.SPELL
            return Beat(1.8, partial(_draw_spell_used, context, event, text), cues=[(0, cue)], worded=True)
        case ev.BecameGhost(seat):
            return Beat(
                2.4, partial(_draw_ghost, names.guest(seat), text), cues=[(0, Cue.GHOST)], worded=True
            )
        case ev.TurnBegan(seat) if seat != view.turn:
            return Beat(0.5)
        case ev.Arrived():
            return Beat(PAUSE)
        case ev.CandlesChanged(cause=ev.Cause.STEPS):
            return Beat(0.4, cues=[(0, Cue.SNUFF)])
        case ev.Stayed(seat):
            penalty = 0 if seat == view.ghost else view.players[seat].penalty
            return announcement(names.guest(seat), sentences(text, hint_penalty(penalty)), Cue.NO, TURN_LOST)
        case ev.SatOut(seat) | ev.Waited(seat):
            return announcement(names.guest(seat), text, Cue.TICK, TURN_LOST)
        case Deed(seat) if type(event) in ANNOUNCED:
            return announcement(names.guest(seat), text, ANNOUNCED[type(event)])
    return Beat(0)


def cast_die(face: int) -> Beat:
    tumble = [DIE_AT_REST * (frame + 0.5) / pictures.DIE_FRAMES for frame in range(pictures.DIE_FRAMES)]
    return Beat(1, partial(_draw_die, face), cues=[(0, Cue.DIE)], face=face, key_frames=tumble)


def announcement(guest: Guest | str, text: str, cue: Cue, seconds: float = 1.5) -> Beat:
    return Beat(seconds, partial(_draw_announcement, guest, text, MIDDLE), cues=[(0, cue)], worded=True)


def _draw_announcement(guest: Guest | str, text: str, at: Point, canvas: Canvas, share: float) -> None:
    herald(canvas, at, guest, text, share)


def _travel(journey: Journey, draw: Callable[[Canvas, float], None] | None = None) -> Beat:
    return Beat(journey.seconds, draw, journey, list(journey.cues()), worded=draw is not None)


def _draw_die(face: int, canvas: Canvas, share: float) -> None:
    rolled = 1 if canvas.reduced_motion else span(share, 0, DIE_AT_REST)
    shown = span(share, 0.15, 0.5) if canvas.reduced_motion else 1
    x, y = between((MIDDLE[0] - 480, MIDDLE[1] + 160), MIDDLE, settle(rolled))
    bounce = 110 * abs(arc(rolled * 3)) * (1 - rolled) ** 2
    frame = min(pictures.DIE_FRAMES - 1, int(rolled * pictures.DIE_FRAMES))
    canvas.glow(Box.around(MIDDLE, 150), theme.SPELL, 110, span(share, 0.4, DIE_AT_REST))
    canvas.place(pictures.die_frame(face, frame, canvas.pixels(250)), (x, y - bounce), shown)
    sparks(canvas, MIDDLE, 190, span(share, 0.52, 1), 8)


def _draw_spell_drawn(context: RoamingContext, spell: Spell, canvas: Canvas, share: float) -> None:
    if share > 0.3:
        dim_board(canvas)
    face = spell_card(canvas, spell, context)
    with canvas.sliding(settle(span(share, 0, 0.5)), down=-400 - MIDDLE[1]):
        canvas.turning(_spell_back(face), face, MIDDLE, span(share, 0.5, 1))


def _draw_spell_used(
    context: RoamingContext, event: ev.UsedSpell, text: str, canvas: Canvas, share: float
) -> None:
    at = (MIDDLE[0], MIDDLE[1] - 70)
    canvas.place(spell_card(canvas, event.spell, context), at, appear(share, 0.2))
    sparks(canvas, at, 520, share, 20)
    herald(canvas, LOW, context.names.guest(event.seat), text, share)


def _draw_ghost(guest: Guest, text: str, canvas: Canvas, share: float) -> None:
    with canvas.shifted(opacity=appear(share, 0.3)):
        dim_board(canvas, 0.4)
    at = (MIDDLE[0], MIDDLE[1] - 50 - 80 * (0.5 if canvas.reduced_motion else glide(share)))
    canvas.glow(Box.around(at, 220, 420), theme.FROST, 160, 0.5 * appear(share, 0.3))
    canvas.picture("cast/lady.png", Box.around(at, 460, 690), appear(share, 0.3))
    herald(canvas, LOW, guest, text, share, theme.SLATE, ghost=True)
