"""The panels round a Puzzler's card: the room behind it, who is trying it, and who may Steal."""

from game.engine.roaming.actions import Claim
from game.engine.roaming.decisions import Solving
from game.engine.roaming.view import PuzzlerView, RoamingView
from game.engine.seats import SeatId
from game.engine.spells import Spell
from game.i18n.grammar import listed, sentences
from game.i18n.messages import tr, tr_in
from game.table.names import LEVELS
from game.ui.render.canvas import Canvas, Role
from game.ui.render.layout_cache import cached_layout
from game.ui.roaming.context import RoamingContext
from game.ui.roaming.puzzler import column, rail
from game.ui.roaming.puzzler.given_answer import in_brief
from game.ui.roaming.words import spell_name
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import button
from game.ui.widgets.candles import candle_row
from game.ui.widgets.ornaments import cameo, flourish

SWAP = Box(24, 32, 360, 62)
SOLVER = Box(24, 110, 360, 570)
UNDER_SOLVER = Box(24, 700, 360, 240)
STEALERS = Box(1536, 110, 360, 800)
ASIDE = Box(1536, 670, 360, 300)
ONLOOKERS = STEALERS.trimmed(bottom=STEALERS.bottom - ASIDE.y + 12)
ROWS_ABOVE_ASIDE = 3
STEALER_HEIGHT = 120
NOTE_HEIGHT = 90
SHORT_TRY = 40
"""The characters of a try that fit beside a portrait or a button."""


def draw_backdrop(canvas: Canvas, context: RoamingContext, puzzler: PuzzlerView) -> None:
    if puzzler.last:
        canvas.cover("scenes/little-room.jpg", canvas.window)
    else:
        context.draw_backdrop(canvas)
    if context.climax:
        context.climax.draw_light(canvas, puzzler)


@cached_layout
def draw_rivals(canvas: Canvas, context: RoamingContext, view: RoamingView, trying: SeatId) -> None:
    if context.climax and view.puzzler and not rivals_shown(view, view.puzzler):
        return
    if view.one_side:
        context.presenter.draw_onlookers(canvas, ONLOOKERS, view)
    else:
        (rail.draw_while_solving if view.options.lively else _draw_stealers)(canvas, context, view, trying)


def draw_solver(canvas: Canvas, context: RoamingContext, view: RoamingView, seat: SeatId) -> None:
    if context.climax and view.puzzler and not canvas.large_text:
        context.climax.draw_host(canvas, SOLVER, view.puzzler, prize_for(context, view.puzzler, seat))
        return
    # The prompt line says whose plain try it is.
    puzzler = view.puzzler
    plain = (
        puzzler
        and seat == puzzler.owner
        and puzzler.ally is None
        and not (puzzler.last or puzzler.conferring)
    )
    with canvas.read_as(Role.BACKGROUND if plain else Role.TEXT):
        _draw_solver(canvas, context, view, seat)


@cached_layout
def _draw_solver(canvas: Canvas, context: RoamingContext, view: RoamingView, seat: SeatId) -> None:
    puzzler = view.puzzler
    assert puzzler is not None
    names, stealing = context.names, seat != puzzler.owner
    colour = theme.WINE if stealing else theme.OAK
    challenging = puzzler.is_challenger(seat)
    heading = tr("Now Answering") if challenging else tr("Now Stealing") if stealing else tr("Now Solving")
    heading = tr("The Table’s Try") if puzzler.conferring else heading
    if canvas.large_text:
        heading = tr("Last Puzzler") if puzzler.last and not stealing else heading
        beside = column.draw_head(canvas, heading, names, seat, colour)
        if view.options.has_candles:
            candle_row(canvas, Box.around(beside.centre, 160, beside.height), view.players[seat].candles)
        else:
            canvas.text(tr(LEVELS[puzzler.level]), beside, theme.CAPTION.coloured(theme.MINT))
        return
    canvas.shadow(SOLVER)
    canvas.panel(SOLVER, colour, lit=True)
    canvas.read_together(SOLVER)
    inside = SOLVER.inset(22)
    canvas.text(heading, inside.strip(4, 44), theme.HEADING)
    cameo(canvas, inside.strip(56, 260), names.guest(seat))
    canvas.text(names(seat), inside.strip(324, 48), theme.NAME.sized(40))
    if challenging:
        where = tr_in("under “Now Answering” and a name", "against {owner}", owner=names(puzzler.owner))
    elif stealing:
        where = tr_in("under “Now Stealing” and a name", "from {owner}", owner=names(puzzler.owner))
    elif puzzler.ally is not None:
        where = tr_in("under “Now Solving” and a name", "with {ally}", ally=names(puzzler.ally))
    else:
        where = tr_in("under “Now Solving” and a name", "in {room}", room=context.place_of(view, seat))
    canvas.text(where, inside.strip(372, 36), theme.CAPTION.sized(28).coloured(theme.MINT))
    if view.options.has_candles:
        candle_row(canvas, Box.around(inside.strip(408, 46).centre, 150, 46), view.players[seat].candles)
    else:
        flourish(canvas, inside.strip(412, 28))
    about = sentences(
        tr("{level} level.", level=tr(LEVELS[puzzler.level])), prize_for(context, puzzler, seat)
    )
    # The usual prize need not be told at every card.
    with canvas.read_as(Role.TEXT if stealing or puzzler.last else Role.BACKGROUND):
        canvas.text(
            about, inside.strip(444, 76).moved(0, 10 * view.options.has_candles), theme.BODY.sized(26)
        )


def prize_for(context: RoamingContext, puzzler: PuzzlerView, seat: SeatId) -> str:
    wording = context.presenter.wording
    if puzzler.is_challenger(seat) and seat not in puzzler.stealers:
        return tr("Be right, and win a candle.")
    if seat != puzzler.owner:
        return tr(wording.steal_prize)
    return tr(wording.last_prize if puzzler.last else wording.prize)


def rivals_shown(view: RoamingView, puzzler: PuzzlerView) -> list[SeatId]:
    """The queue to Steal, and then anybody outside it who may play The Magpie or has played it."""
    if view.options.lively:
        return rail.guests_on_rail(view)
    claimers = {action.seat for action in view.actions if isinstance(action, Claim)}
    claimers |= {made.seat for made in puzzler.tries}
    if isinstance(view.pending, Solving):
        claimers.add(view.pending.seat)
    return [*puzzler.stealers, *sorted(claimers - {puzzler.owner, *puzzler.stealers})]


def mark_places(canvas: Canvas, view: RoamingView, puzzler: PuzzlerView) -> None:
    """For tips to point at."""
    rivals = ONLOOKERS if view.one_side else stealers_box(view, puzzler)
    solver, rivals = (rail.HEAD, column.BELOW_HEAD) if canvas.large_text else (SOLVER, rivals)
    canvas.landmarks |= {"solver": canvas.on_page(solver), "rivals": canvas.on_page(rivals)}


def stealers_box(view: RoamingView, puzzler: PuzzlerView) -> Box:
    rows = STEALER_HEIGHT * len(rivals_shown(view, puzzler)) or 80
    return STEALERS.strip(0, 112 + rows + NOTE_HEIGHT * bool(_left_out(view, puzzler)))


def _left_out(view: RoamingView, puzzler: PuzzlerView) -> str:
    """Who is missing from the queue, so that nobody thinks that they were forgotten."""
    missing = set(range(len(view.seats))) - {puzzler.owner, *puzzler.stealers, *view.out}
    seniors = view.options.house.no_stealing_down and any(
        view.seats[seat].level > puzzler.level for seat in missing
    )
    in_little_room = any(view.players[seat].at == view.board.little_room for seat in missing)
    level = tr(LEVELS[puzzler.level])
    reasons = (
        (puzzler.judge in missing, tr_in("left out", "the Reader")),
        (view.ghost in missing, tr_in("left out", "the Ghost")),
        (in_little_room, tr_in("left out", "the Little Room")),
        (
            not all(view.seats[seat].can_try(puzzler.level) for seat in missing),
            tr_in("left out", "Little Ones"),
        ),
        (seniors, tr_in("left out", "those above {level} level", level=level)),
    )
    left_out = [who for applies, who in reasons if applies and not puzzler.last]
    # Translators: those who may not Steal. {who} lists the phrases whose context is “left out”.
    return tr("Left out: {who}.", who=listed(left_out)) if left_out else ""


def _draw_stealers(canvas: Canvas, context: RoamingContext, view: RoamingView, trying: SeatId) -> None:
    """The queue to Steal. Whoever holds The Magpie has a button beside their name, and is never asked."""
    names, puzzler = context.names, view.puzzler
    assert puzzler is not None
    rivals = rivals_shown(view, puzzler)
    box = stealers_box(view, puzzler)
    canvas.shadow(box)
    canvas.panel(box, theme.PLUM, lit=True)
    barred = puzzler.only_stolen_if_given_up and bool(puzzler.stealers) and trying == puzzler.owner
    canvas.text(tr("No Steal") if barred else tr("Who May Steal"), box.strip(22, 44, 20), theme.HEADING)
    if left_out := _left_out(view, puzzler):
        canvas.text(left_out, box.strip(-NOTE_HEIGHT - 12, NOTE_HEIGHT, 16), theme.CAPTION.sized(24))
        box = box.trimmed(bottom=NOTE_HEIGHT)
    if not rivals:
        canvas.text(tr("Nobody can Steal this one."), box.trimmed(30, 76, 30, 20), theme.CAPTION.sized(30))
        return
    if barred:
        when = tr_in("under “No Steal”", "unless the solver gives up")
    elif not puzzler.stealers:
        when = tr_in("under “Who May Steal”", "only with {spell}", spell=spell_name(Spell.STEAL_EARLY))
    elif len(rivals) > 1:
        when = tr_in("under “Who May Steal”", "after a miss, in this order")
    else:
        when = tr_in("under “Who May Steal”", "after a miss")
    canvas.text(when, box.strip(66, 30, 20), theme.CAPTION.sized(24))
    tries = {seat: made for made in puzzler.tries for seat in (made.seat, made.ally)}
    for row, seat in zip(box.trimmed(14, 100, 14, 12).rows(len(rivals)), rivals, strict=True):
        canvas.read_together(row)
        queueing = seat in puzzler.waiting_to_steal
        waiting = queueing or seat == trying or Claim(seat) in view.actions
        if seat == trying:
            canvas.rounded(row.inset(0, 2), theme.GILT, 12, opacity=0.2)
        cameo(canvas, row.column(4, 92).inset(0, 6), names.guest(seat), opacity=1 if waiting else 0.45)
        if queueing:
            canvas.picture("ornaments/medal.png", medal := Box(row.x, row.y + 6, 38, 38))
            canvas.text(
                str(puzzler.waiting_to_steal.index(seat) + 1), medal, theme.NAME.sized(24).coloured(theme.INK)
            )
        words = row.trimmed(104, 10, 8, 6)
        canvas.text(names(seat), words.strip(0, 44), theme.NAME.sized(28).left)
        if Claim(seat) in view.actions and not view.seats[seat].computer:
            button(canvas, words.strip(-58, 54), rail.claim(context, seat))
            continue
        if seat in tries:
            note = in_brief(tries[seat], SHORT_TRY)
        elif seat == puzzler.ally:
            note = tr_in("a try", "the ally")
        elif seat == trying:
            note = tr_in("a try", "trying now")
        else:
            note = tr_in("a try", "waiting") if waiting else tr_in("a try", "no try left")
        canvas.text(note, words.trimmed(top=48), theme.CAPTION.sized(24).left, top=True)
