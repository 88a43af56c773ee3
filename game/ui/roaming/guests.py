"""Each guest's standing: a row in the side panel, and a sheet with the whole story."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine.roaming.events import CandlesChanged
from game.engine.roaming.view import PlayerView, RoamingView
from game.engine.seats import SeatId
from game.engine.spells import Spell
from game.i18n.grammar import COMMA, listed, sentences
from game.i18n.messages import tr, tr_in, tr_n
from game.table.names import LEVELS, SKILLS
from game.ui.board.pointing import who_is
from game.ui.input.focus import Control
from game.ui.menus.dialogs import Dialog
from game.ui.render.canvas import Canvas, Role
from game.ui.render.layout_cache import cached_layout
from game.ui.roaming.candle_news import why_changed
from game.ui.roaming.context import RoamingContext
from game.ui.roaming.presenter import Standing
from game.ui.roaming.words import WHAT_CANDLES_BUY, hint_penalty, spell_name, spell_picture
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option
from game.ui.widgets.candles import CANDLE_SHAPE, LIT, candle_row, candles_held
from game.ui.widgets.guest_row import RowPlace, Sitter, draw_sitter, line_style, share_out

FLAME = (255, 206, 130)
MOST_SPELL_LINES = 3


class _GuestRow(NamedTuple):
    """All that a guest's row shows, but for the tally."""

    seat: SeatId
    sitter: Sitter
    player: PlayerView
    standing: Standing
    news: str


class _Note(NamedTuple):
    """A passing state of a guest's, shown as a chip in their row."""

    key: str
    label: str
    colour: theme.Colour
    meaning: str


def who_is_up(canvas: Canvas, context: RoamingContext, view: RoamingView) -> SeatId | None:
    """Whoever the game is waiting for, or else whoever has the turn."""
    # Any other view is one of hindsight, whose decision has already been made.
    if view is context.view and (deciding := context.table.decider) is not None:
        return deciding
    return _has_the_turn(canvas, context, context.presenter.cache_key, view)


@cached_layout
def _has_the_turn(_canvas: Canvas, context: RoamingContext, _: object, view: RoamingView) -> SeatId | None:
    return view.turn if context.presenter.standing(view, view.turn).active else None


def draw_guests(
    canvas: Canvas, context: RoamingContext, view: RoamingView, up: SeatId | None, box: Box
) -> Box:
    """A row for each, from the top of `box`. Gives the room that is left."""
    return _draw_rows(canvas, context, context.presenter.cache_key, context.candle_news, up, view, box)


@cached_layout
def _draw_rows(
    canvas: Canvas,
    context: RoamingContext,
    _: object,
    news: Sequence[CandlesChanged],
    up: SeatId | None,
    view: RoamingView,
    box: Box,
) -> Box:
    reasons, guests = {changed.seat: why_changed(changed) for changed in news}, []
    for seat, player in enumerate(view.players):
        standing, names = context.presenter.standing(view, seat), context.names
        marks = seat == view.ghost, seat in view.out, view.seats[seat].computer
        sitter = Sitter(names.guest(seat), names(seat), seat == up, standing.active, *marks)
        guests.append(_GuestRow(seat, sitter, player, standing, reasons.get(seat, "")))
    usual = 2 + any(one.kept or any(_notes(one)) for one in view.players)
    # Only at the largest text is there room for the candles under the large portrait.
    for_candles = view.options.has_candles and canvas.text_scale < 2
    wanted = [
        max(
            usual + (bool(one.news) and one.standing.second_goal),
            2 + max(for_candles, min(MOST_SPELL_LINES, len(one.player.kept))) * one.sitter.up,
        )
        for one in guests
    ]
    places = share_out(canvas, box, [one.sitter for one in guests], wanted)
    for shown, place in zip(guests, places, strict=True):
        with canvas.read_as(Role.SILENT):
            _draw_row(canvas, shown, place, context)
        if canvas.listening:
            for words in _in_words(shown, context):
                canvas.say(words, place.box)
        context.presenter.draw_tally(canvas, place.tally, view, shown.seat)
    return box.trimmed(top=places[-1].box.bottom + 7 - box.y)


def _in_words(shown: _GuestRow, context: RoamingContext) -> Iterator[str]:
    """The row's bare numbers and badges would mean nothing to the ear."""
    yield context.names(shown.seat)
    if shown.sitter.computer:
        yield tr("A computer player")
    if shown.sitter.ghost:
        yield from (tr("The Ghost"), _way_out(shown.player))
    elif shown.standing.second_goal:
        yield f"{shown.standing.goal} {shown.standing.detail}"
    else:
        yield from (shown.standing.goal, shown.standing.detail)
    if context.view.options.has_candles:
        yield candles_held(shown.player.candles)
    yield from map(spell_name, sorted(shown.player.kept))
    yield from (note.meaning for note in _notes(shown.player))


@cached_layout
def _draw_row(canvas: Canvas, shown: _GuestRow, place: RowPlace, context: RoamingContext) -> None:
    """What matters most comes first, and takes such lines as there are. The rest is on the sheet."""
    seat, sitter, player, standing, news = shown
    tip = sentences(who_is(context.names, seat), tr("Press for more."))
    sheet = Control(
        f"standing-{seat}", place.box, lambda: context.ui.screens.push(GuestSheet(context, seat)), tip=tip
    )
    draw_sitter(canvas, place, sitter, sheet)
    if not (lines := list(place.lines)):
        return
    if context.view.options.has_candles and len(lines) > 1:
        under = Box(place.box.x + 10, place.portrait.bottom, place.portrait.width - 3, 0)
        candles = under._replace(height=min(under.width / 2.6, place.box.bottom - under.y - 6))
        if candles.height < canvas.grown(26, 36) or len(lines) > 2:
            candles = lines[-1].column(-2.6 * lines[-1].height, 2.6 * lines[-1].height)
            lines[-1] = lines[-1].trimmed(right=candles.width + 2)
        candle_row(canvas, candles, player.candles)
        _explain(
            canvas, sheet, "candles", candles, sentences(candles_held(player.candles), tr(WHAT_CANDLES_BUY))
        )
    shade = theme.FROST if sitter.ghost else theme.MINT if sitter.up else theme.GILT
    goal = line_style(canvas).coloured(shade)
    canvas.text(tr("The Ghost") if sitter.ghost else standing.goal, lines.pop(0), goal)
    has_more = bool((news and not standing.second_goal) or player.kept or any(_notes(player)))
    if standing.detail and len(lines) > has_more:
        style = goal if standing.second_goal else line_style(canvas, theme.CAPTION)
        canvas.text(_way_out(player) if sitter.ghost else standing.detail, lines.pop(0), style)
    if news and lines:
        line = lines.pop()
        canvas.picture(LIT, candle := line.column(0, line.height * CANDLE_SHAPE))
        canvas.text(news, line.trimmed(left=candle.width + 2), line_style(canvas).coloured(FLAME))
    if lines:
        lines[0] = _draw_chips(canvas, sheet, player, lines[0])
        _name_spells(canvas, context, sheet, sorted(player.kept), lines)


def _way_out(ghost: PlayerView) -> str:
    if (left := ghost.turns_as_ghost_left) is None:
        return tr("must tag a guest")
    # Translators: under “The Ghost”, who goes free by tagging a guest or when these turns have passed.
    return tr_n("tag, or wait {count} turn", "tag, or wait {count} turns", left)


def _notes(player: PlayerView) -> Iterator[_Note]:
    if penalty := player.penalty:
        yield _Note("penalty", f"−{penalty}", theme.WINE, hint_penalty(penalty))
    if turns := player.lost_turns:
        meaning = tr_n("{count} turn to sit out.", "{count} turns to sit out.", turns)
        # Translators: a snore, on a tiny badge.
        yield _Note("asleep", tr("Zz"), theme.SPELL, meaning)
    if player.safe:
        meaning = tr("Safe from the Ghost until a turn is finished.")
        yield _Note("safe", tr_in("a tiny badge", "safe"), theme.TEAL, meaning)


def _explain(canvas: Canvas, sheet: Control, key: str, box: Box, text: str) -> None:
    canvas.controls.append(Control(f"{sheet.key}-{key}", box, sheet.press, tip=text, pointer_only=True))


def _draw_chip(canvas: Canvas, line: Box, label: str, colour: theme.Colour) -> Box:
    """At the left of the line, and as wide as its label."""
    chip = line.column(0, _chip_width(canvas, label))
    canvas.rounded(chip.inset(0, 1), colour, 8)
    canvas.text(label, chip, _chip_style(canvas))
    return chip


def _chip_style(canvas: Canvas) -> theme.Style:
    return theme.NAME.sized(canvas.smallest_text / canvas.text_scale)


def _chip_width(canvas: Canvas, label: str) -> float:
    return canvas.width_of(label, _chip_style(canvas)) + 12


def _draw_chips(canvas: Canvas, sheet: Control, player: PlayerView, line: Box) -> Box:
    """Gives what is left of the line."""
    for note in _notes(player):
        if _chip_width(canvas, note.label) <= line.width:
            chip = _draw_chip(canvas, line, note.label, note.colour)
            _explain(canvas, sheet, note.key, chip, note.meaning)
            line = line.trimmed(left=chip.width + 4)
    return line


def _name_spells(
    canvas: Canvas, context: RoamingContext, sheet: Control, kept: Sequence[Spell], lines: Sequence[Box]
) -> None:
    """As many as there is room to name, the shortest first, and then a count of the rest."""
    left = sorted(kept, key=lambda spell: len(spell_name(spell)))
    for line in lines:
        free = line
        while left:
            name = spell_name(left[0])
            count = _chip_width(canvas, f"+{len(left)}") * (line is lines[-1] and len(left) > 1)
            if _chip_width(canvas, name) + count > free.width:
                break
            chip = _draw_chip(canvas, free, name, theme.SPELL)
            about = tr("{spell}: {effect}", spell=name, effect=context.spell_text(left.pop(0)))
            _explain(canvas, sheet, f"spell-{len(kept) - len(left) - 1}", chip, about)
            free = free.trimmed(left=chip.width + 6)
    if left and _chip_width(canvas, f"+{len(left)}") <= free.width + 4:
        chip = _draw_chip(canvas, free, f"+{len(left)}", theme.SPELL)
        _explain(canvas, sheet, "spells", chip, listed(map(spell_name, left), COMMA))


class GuestSheet(Dialog):
    """With large text, the kept spells have pages of their own after the first."""

    def __init__(self, context: RoamingContext, seat: SeatId) -> None:
        super().__init__(
            context.ui, context.names(seat), 1560 if context.view.players[seat].kept else 1100, 930
        )
        self._context, self._seat = context, seat

    def options(self) -> Sequence[Option]:
        return [*self._context.presenter.own_options(self._seat), *super().options()]

    def fill(self, canvas: Canvas, inside: Box) -> None:
        view = self._context.view
        player = view.players[self._seat]
        kept = sorted(set(player.kept))
        in_threes = [kept[start : start + 3] for start in range(0, len(kept), 3)]
        if spells := self.pages.shown(canvas, [[], *in_threes], 1)[0]:
            self._draw_spells(canvas, inside.rows(3, 12), spells, player)
            return
        width = canvas.grown(420, min(1000, inside.width * 0.6))
        self._context.presenter.draw_goals(canvas, inside.column(0, width), view, self._seat)
        words, facts = inside.trimmed(left=width + 40), self._facts(view, player)
        if canvas.large_text or not view.has_spells:
            canvas.text(facts, words, theme.BODY.sized(canvas.grown(42, 60) / canvas.text_scale).left)
            return
        canvas.text(facts, words.strip(0, 150), theme.BODY.sized(30).left, top=True)
        if not kept:
            canvas.text(tr("No spells are kept."), words.strip(170, 40), theme.CAPTION.sized(30).left)
        self._draw_spells(canvas, words.trimmed(top=164).rows(len(kept), 8, 100), kept, player)

    def _draw_spells(
        self, canvas: Canvas, rows: Sequence[Box], spells: Sequence[Spell], player: PlayerView
    ) -> None:
        for row, spell in zip(rows, spells, strict=False):
            canvas.cover(spell_picture(spell), picture := row.column(0, max(146, row.height * 1.46)))
            canvas.frame(picture, 6)
            name, words = spell_name(spell), row.trimmed(left=picture.width + 20)
            heading = tr("{spell} (two)", spell=name) if player.kept.count(spell) > 1 else name
            top = words.strip(2, canvas.grown(38, 62))
            canvas.text(heading, top, theme.NAME.coloured(theme.GILT).left)
            canvas.text(
                self._context.spell_text(spell), words.trimmed(top=top.height + 2), theme.BODY.sized(26).left
            )

    def _facts(self, view: RoamingView, player: PlayerView) -> str:
        seat = view.seats[self._seat]
        facts = [self._context.presenter.standing(view, self._seat).facts]
        # Translators: {level} is Little One, Child, Family or Expert.
        facts.append(tr("{level} Puzzlers.", level=tr(LEVELS[seat.level])))
        if view.options.has_candles:
            facts.append(candles_held(player.candles))
        if seat.computer:
            # Translators: a sentence of its own. {skill} is “Novice bot” or the like.
            facts.append(tr("{skill}.", skill=tr(SKILLS[seat.bot])))
        if len(seat.names) > 1:
            facts.append(tr("The team: {names}.", names=listed(seat.names, COMMA)))
        if self._seat == view.ghost:
            facts.append(tr("The Ghost: cards and spells must wait."))
        return sentences(*facts, *(note.meaning for note in _notes(player)))
