"""The opening, which tells what has happened, and the facts that can be looked up again."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from game.engine.midnight.clock import GIFTS_RETURN
from game.engine.mystery.grid import SORTS, Sort, headings
from game.engine.roaming.actions import Proceed
from game.i18n.grammar import listed, sentences, spelt
from game.i18n.messages import msg, tr, tr_n
from game.table.names import Names
from game.ui.audio import Cue
from game.ui.host.clips import quoted
from game.ui.host.figure import HostPose
from game.ui.host.speeches import HostSpeech
from game.ui.input.events import Input
from game.ui.midnight.context import MidnightContext, Overlay, StoryPage
from game.ui.midnight.gifts import LARGE_GIFTS, draw_gift
from game.ui.midnight.pictures import DRAWING_ROOM, draw_heading, draw_omen, draw_portrait, misdeed_picture
from game.ui.midnight.words import gift_text, omen_aloud, time_at, when_foretold
from game.ui.render.canvas import Canvas, Role
from game.ui.render.easing import settle, span
from game.ui.render.measuring import one_size
from game.ui.staging.actors import host_actor, host_line
from game.ui.staging.shots import Lightning, Shot, Track
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, go
from game.ui.widgets.ornaments import headed_panel
from game.ui.widgets.pages import Pages
from game.ui.widgets.prompt import prompt
from game.ui.widgets.spreading import spread

Leaf: TypeAlias = Callable[[Canvas, MidnightContext, Pages], None]
"""Draws one page of the opening."""

STAGE = Box(60, 20, 1800, 950)
INK = theme.BODY.coloured(theme.INK)
_LISTS = {
    Sort.SUSPECT: msg("The suspects: {names}."),
    Sort.ROOM: msg("The rooms: {names}."),
    Sort.OBJECT: msg("The objects: {names}."),
}


def alarm(names: Names) -> Shot:
    """The cutscene's last shot, which brings everybody to the drawing room and its clock."""
    line = host_line(names, HostSpeech.MIDNIGHT_ALARM)
    return Shot(
        "alarm",
        DRAWING_ROOM,
        Track((1300, 420), (300, -110), 1.18),
        [line],
        [host_actor(HostPose.GLOATING, 700, nearness=0.3)],
        lightning=Lightning(0.1),
    )


def draw_story(canvas: Canvas, context: MidnightContext, _: Pages) -> None:
    words = context.mystery
    inside = headed_panel(canvas, STAGE.inset(canvas.grown(110, 0), canvas.grown(30, 0)), words.title())
    canvas.picture(
        misdeed_picture(words.premise.misdeed), picture := inside.column(10, canvas.grown(480, 300))
    )
    canvas.sheet(sheet := inside.trimmed(left=picture.width + 50))
    canvas.text("\n\n".join(words.opening()), sheet.inset(44, 30), INK.sized(36).left)


def draw_suspects(canvas: Canvas, context: MidnightContext, pages: Pages) -> None:
    words = context.mystery
    inside = headed_panel(canvas, STAGE, tr("The Suspects"))
    suspects = pages.shown(canvas, words.premise.suspects, 3)
    places = inside.columns(len(suspects), 20, canvas.grown(460, 560))
    high = min((places[0].width - 36) * 0.75, 320)
    speech = places[0].trimmed(20, high + 100, 20, 18)
    style = one_size(canvas, canvas.held_to(INK.sized(36), 52), map(words.introduction, suspects), speech)
    for box, staff in zip(places, suspects, strict=True):
        canvas.sheet(box)
        draw_portrait(canvas, box.strip(18, high, 18), staff)
        with canvas.read_as(Role.SILENT):
            name = theme.NAME.sized(42).coloured(theme.WINE)
            canvas.text(words.staff_name(staff), box.strip(high + 30, 60, 20), name)
        canvas.text(words.introduction(staff), speech._replace(x=box.x + 20), style, top=True)


def draw_facts(canvas: Canvas, context: MidnightContext, pages: Pages) -> None:
    """With large text, the ground rules follow the pictures, on pages of their own."""
    inside, rules = headed_panel(canvas, STAGE, tr("The Facts")), context.mystery.ground_rules()
    if not canvas.large_text:
        _draw_headings(canvas, inside.column(0, 960), context)
        _draw_rules(canvas, inside.trimmed(left=990), rules)
    elif shown := pages.shown(canvas, [(), *filter(None, (rules[:2], rules[2:]))], 1)[0]:
        _draw_rules(canvas, inside, shown)
    else:
        _draw_headings(canvas, inside, context)


def _draw_headings(canvas: Canvas, box: Box, context: MidnightContext) -> None:
    words, size = context.mystery, context.mystery.premise.size
    for row, sort in zip(box.rows(3, 12), SORTS, strict=True):
        places, names = (
            row.columns(size, 10, canvas.grown(280, 420)),
            map(words.heading, headings(size, sort)),
        )
        style = one_size(canvas, canvas.held_to(theme.NAME, 48), names, places[0].strip(0, 62))
        for place, heading in zip(places, headings(size, sort), strict=True):
            draw_heading(canvas, place.trimmed(6, 6, 6, 66), context.house, words.premise, heading)
            with canvas.read_as(Role.SILENT):
                canvas.text(words.heading(heading), place.strip(-64, 62), style, top=True)
        canvas.say(_all_of(context, sort), row)


def _draw_rules(canvas: Canvas, sheet: Box, rules: Sequence[str]) -> None:
    canvas.sheet(sheet)
    canvas.text("\n\n".join(rules), sheet.inset(36, 28), canvas.held_to(INK.sized(36).left, 62))


def _all_of(context: MidnightContext, sort: Sort) -> str:
    words = context.mystery
    return tr(_LISTS[sort], names=listed(map(words.heading, headings(words.premise.size, sort))))


def facts_aloud(context: MidnightContext) -> list[str]:
    return [tr("The Facts"), *(_all_of(context, sort) for sort in _LISTS), *context.mystery.ground_rules()]


def draw_odds(canvas: Canvas, context: MidnightContext, pages: Pages) -> None:
    """What the table has for it, and what against. With large text, the advice has the last page."""
    view, names = context.view, context.names
    inside, seats = headed_panel(canvas, STAGE.trimmed(right=620), tr("Your Gifts")), range(len(view.seats))
    advice = (
        tr(
            "Use a gift once, before any roll. All of them come back at {hour} o’clock.",
            hour=spelt(GIFTS_RETURN),
        ),
        tr("A deduction earns a candle, which buys two more steps."),
        tr("Beware of the Lady in White, who drifts through the house and carries off clues."),
    )
    if canvas.large_text:
        groups = [seats[first : first + LARGE_GIFTS] for first in seats[::LARGE_GIFTS]]
        seats = pages.shown(canvas, [*groups, range(0)], 1)[0]
    box = inside if canvas.large_text else inside.trimmed(bottom=126)
    for seat, row in zip(seats, box.rows(max(1, len(seats)), 8, canvas.grown(170, 260)), strict=False):
        draw_gift(canvas, row, names, seat)
    if not canvas.large_text:
        canvas.text(sentences(*advice), inside.strip(-120, 120), theme.CAPTION.sized(30))
    elif not seats:
        _draw_rules(canvas, inside, advice)
    if view.coming:
        draw_omen(canvas, STAGE.column(-596, 596).inset(0, 90), view.coming, when_foretold(view), names)


class OpeningScreen(StoryPage):
    entrance = 0.6

    def __init__(self, context: MidnightContext) -> None:
        super().__init__(context)
        self.leaves: list[Leaf] = [draw_story, draw_suspects, draw_facts, draw_odds]
        self._page = 0
        self.pages = Pages()
        """Those into which large text cuts the one on show."""
        self.sound(Cue.CHIME)

    @property
    def leaf(self) -> Leaf:
        return self.leaves[self._page]

    def spoken(self) -> Sequence[str]:
        words, view, names = self.mystery, self.view, self.names
        if self._page == 0:
            return [words.title(), *words.opening()]
        if self._page == 1:
            staff = map(words.introduction, words.premise.suspects)
            return [self.caption(), *staff]
        if self._page == 2:
            return [*facts_aloud(self.context), self.caption()]
        gifts = [
            tr("{name}: {gift}", name=names(seat), gift=gift_text(one.guest))
            for seat, one in enumerate(view.seats)
        ]
        return [
            tr("Your Gifts"),
            *gifts,
            omen_aloud(view.coming, when_foretold(view), names) if view.coming else "",
            self.caption(),
        ]

    def cue_host(self) -> None:
        self.ui.host_voice.say(quoted(self.mystery.challenge))

    @spread
    def draw(self, canvas: Canvas) -> None:
        canvas.cover(DRAWING_ROOM, canvas.window)
        with canvas.sliding(settle(span(self.age, 0, self.entrance)), down=300):
            self.leaf(canvas, self.context, self.pages)
        options = [Option("menu", tr("Menu"), self.back)]
        if self._page:
            options.append(Option("earlier", tr("Previous page"), lambda: self._turn(-1)))
        if self._page + 1 < len(self.leaves) or self.pages.number + 1 < self.pages.count:
            options.append(go("on", tr("Next page"), lambda: self._turn(1)))
        else:
            options.append(go("on", tr("Start the clock"), self.does(Proceed())))
        # A caption is heard after its page, and nobody need read out what the voice has read.
        time = tr("It is {time}.", time=time_at(self.view.minutes))
        canvas.say(self.caption() if self._page else time, STAGE)
        prompt(canvas, None, "" if canvas.listening else self.caption(), options)

    def caption(self) -> str:
        view = self.view
        return (
            tr("It is {time}. Somebody read this out!", time=time_at(view.minutes)),
            tr("One of these did it."),
            tr_n(
                "{count} clue is hidden in the house.",
                "{count} clues are hidden in the house.",
                len(view.hidden),
            ),
            sentences(
                tr_n(
                    "Each turn moves the clock on {count} minute.",
                    "Each turn moves the clock on {count} minutes.",
                    view.turn_minutes,
                ),
                tr("Name the culprit by midnight."),
            ),
        )[min(self._page, 3)]

    def _turn(self, step: int) -> None:
        if 0 <= self.pages.number + step < self.pages.count:
            self.pages.turn(step)
        else:
            self._page, self.pages = self._page + step, Pages()
        self.ui.host_voice.stop()
        self.ui.sound(Cue.FLIP)
        self.settle()


class Facts(Overlay):
    def __init__(self, context: MidnightContext) -> None:
        super().__init__(context)
        self.pages = Pages()

    def hear(self, heard: Input) -> None:
        self.pages.hear(heard)
        super().hear(heard)

    def spoken(self) -> Sequence[str]:
        return facts_aloud(self.context)

    @spread
    def draw(self, canvas: Canvas) -> None:
        canvas.cover(DRAWING_ROOM, canvas.window)
        draw_facts(canvas, self.context, self.pages)
        prompt(canvas, None, self.mystery.title(), [*self.pages.options(), go("done", tr("Done"), self.back)])
