"""The clock, the omens, the lit rooms and the gifts, as the roaming screens show them."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from game.bots.midnight.players import way_to_suggest
from game.engine.board import SpaceId
from game.engine.midnight import hindsight
from game.engine.midnight.clock import COSTS, Delay
from game.engine.midnight.decisions import Gathering
from game.engine.midnight.events import Deduced, Foretold, Twisted
from game.engine.midnight.omens import OmenKind
from game.engine.midnight.view import MidnightView
from game.engine.roaming.advice import Prospect
from game.engine.roaming.decisions import Moving
from game.engine.rules import Event
from game.engine.seats import SeatId
from game.i18n.grammar import listed, sentences
from game.i18n.messages import tr, tr_in, tr_n
from game.table.mystery_words.words import MysteryWords
from game.table.names import Names
from game.ui.board.floor_view import FloorView
from game.ui.board.pictures import HousePictures
from game.ui.midnight.beats import beat_for
from game.ui.midnight.clock_panel import draw_clock_panel
from game.ui.midnight.pictures import LADY, draw_clock, gift_picture, sign
from game.ui.midnight.words import (
    GIFT_NAMES,
    WORDING,
    about_the_lady,
    gift_text,
    narrate,
    omen_text,
    still_hidden,
    time_at,
    turns_left,
)
from game.ui.render.canvas import Canvas, Role
from game.ui.render.measuring import least_height, least_width
from game.ui.roaming.presenter import Beat, Presenter, Standing
from game.ui.roaming.puzzler.given_answer import in_brief
from game.ui.roaming.puzzler.rail import to_fit
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option
from game.ui.widgets.ornaments import cameo

ROOMY = 130
"""A room that is any smaller on the page has no space for its steps."""
LONGEST_MISS = 40


class Links(NamedTuple):
    """The ways from the board to other screens, and the floor that is on show."""

    open_case_board: Callable[[], None]
    open_omens: Callable[[], None]
    floor: Callable[[], int]


class MidnightPresenter(Presenter[MidnightView]):
    wording = WORDING
    panel_heights = 164, 124

    def __init__(self, house: HousePictures, names: Names, mystery: MysteryWords, links: Links) -> None:
        self._house, self._names, self._mystery, self._links = house, names, mystery, links

    def after(self, view: MidnightView, event: Event) -> MidnightView:
        return hindsight.after(view, event)

    def narrate(self, event: Event) -> str:
        return narrate(event, self._names, self._mystery)

    def has_own_screen(self, event: Event) -> bool:
        return isinstance(event, Deduced | Foretold | Twisted)

    def beat_for(self, event: Event) -> Beat | None:
        return beat_for(event, self.narrate(event), self._names, self._house.mansion, self._links.floor())

    def suggest(self, view: MidnightView, moving: Moving) -> Prospect:
        return way_to_suggest(view, moving)

    def about_conferring(self, view: MidnightView) -> str:
        return tr_n("It costs {count} minute.", "It costs {count} minutes.", COSTS[Delay.CONFERRING])

    def lady(self, view: MidnightView) -> SpaceId | None:
        return view.lady if view.has_lady else None

    def table_options(self) -> list[Option]:
        return [Option("case-board", tr("Case board"), self._links.open_case_board, theme.OAK, shortcut="N")]

    def own_options(self, seat: SeatId) -> list[Option]:
        return self.table_options()

    def standing(self, view: MidnightView, seat: SeatId) -> Standing:
        guest, own = self._names.guest(seat), view.investigators[seat]
        clues = sum(find.seat == seat for find in view.casebook.finds)
        found = tr_n("{count} clue found", "{count} clues found", clues) if clues else tr("No clues yet")
        if not view.has_gifts:
            made = tr_n("{count} deduction", "{count} deductions", own.deductions)
            made = made if own.deductions else tr_in("under a guest's name", "no deductions yet")
            return Standing(found, made, found, "", seat == view.turn)
        if own.has_tonic or (view.timeless and seat == view.turn):
            detail = tr_in("under a guest's name", "has a tonic")
        elif own.has_gift:
            detail = tr_in("under a guest's name", "gift ready")
        else:
            detail = tr_in("under a guest's name", "gift used")
        gift = tr("Gift: {gift}.", gift=tr(GIFT_NAMES[guest]))
        return Standing(found, detail, found, sentences(gift, gift_text(guest)), seat == view.turn)

    def progress(self, view: MidnightView, seat: SeatId) -> str:
        standing = self.standing(view, seat)
        # Translators: as in “2 clues found; gift ready.”
        return tr("{clues}; {gift}.", clues=standing.goal, gift=standing.detail)

    def state_of_play(self, view: MidnightView) -> list[str]:
        if isinstance(view.pending, Gathering):
            return []
        names = self._names
        said = [tr("It is {time}, with {turns}.", time=time_at(view.minutes), turns=turns_left(view))]
        if view.in_force:
            omen = omen_text(view.in_force, names, in_force=True)
            said.append(tr("Until {hour}: {omen}", hour=view.hour + 1, omen=omen))
        if view.coming:
            said.append(
                tr("Coming at {hour}: {omen}", hour=view.hour + 1, omen=omen_text(view.coming, names))
            )
        said.append(still_hidden(view))
        if view.hidden:
            said.append(tr("Lit: {rooms}.", rooms=listed(map(names.place, dict.fromkeys(view.hidden)))))
        return [*said, about_the_lady(view, names)] if view.has_lady else said

    def draw_tally(self, canvas: Canvas, box: Box, view: MidnightView, seat: SeatId) -> None:
        if view.has_gifts:
            opacity = 1 if view.investigators[seat].has_gift else 0.25
            canvas.picture(gift_picture(self._names.guest(seat)), box, opacity)

    def draw_goals(self, canvas: Canvas, box: Box, view: MidnightView, seat: SeatId) -> None:
        picture = gift_picture(self._names.guest(seat)) if view.has_gifts else sign("clue")
        canvas.picture(picture, Box.around(box.centre, 320))

    def draw_spare(self, canvas: Canvas, box: Box, view: MidnightView, up: SeatId) -> None:
        canvas.panel(box, theme.SLATE)
        text, side = about_the_lady(view, self._names) or still_hidden(view), min(150, box.height * 0.7)
        canvas.picture(LADY if view.has_lady else sign("clue"), box.inset(12).column(0, side))
        with canvas.read_as(Role.SILENT):
            canvas.text(text, box.trimmed(side + 24, 14, 18, 14), theme.BODY.sized(28).left)

    def draw_panel(self, canvas: Canvas, box: Box, view: MidnightView) -> None:
        draw_clock_panel(canvas, box, view, self._names, self._links.open_omens)

    def draw_onlookers(self, canvas: Canvas, box: Box, view: MidnightView) -> None:
        """It is the same at every Puzzler, and so is read unasked only for an omen or a typed miss."""
        silenced = view.in_force is not None and view.in_force.kind is OmenKind.SILENCE
        missed = view.puzzler and view.puzzler.conferring and not view.puzzler.choices
        with canvas.read_as(Role.TEXT if silenced or missed else Role.BACKGROUND):
            self._draw_the_table(canvas, box, view, silenced=silenced)

    def _draw_the_table(self, canvas: Canvas, box: Box, view: MidnightView, *, silenced: bool) -> None:
        puzzler, names = view.puzzler, self._names
        assert puzzler is not None
        if not canvas.large_text:  # In the column it would fall on the button below.
            canvas.shadow(box)
        canvas.panel(box, theme.TEAL if puzzler.conferring else theme.PLUM, lit=True)
        heading = (
            tr("All Together") if puzzler.conferring else tr("Alone") if silenced else tr("Alone, at First")
        )
        canvas.text(heading, box.strip(20, 44, 20), theme.HEADING)
        others = [seat for seat in range(len(view.seats)) if seat != puzzler.owner and not canvas.large_text]
        for place, seat in zip(box.strip(74, 120, 16).columns(len(others), 2, 100), others, strict=True):
            cameo(canvas, place, names.guest(seat), opacity=1 if puzzler.conferring else 0.6)
        if silenced:
            text = tr("An omen forbids conferring. There is only this one try.")
        else:
            text = sentences(
                tr("After a miss, the table may have one more try."), self.about_conferring(view)
            )
        words = box.trimmed(22, 204, 22, 130)
        if canvas.large_text:
            words = box.trimmed(22, 70, 22, 130)
        if least_height(canvas, text, theme.BODY, words.width) <= words.height or not canvas.large_text:
            canvas.text(text, words, theme.BODY.sized(28))
        else:
            canvas.say(text, words)
        if puzzler.conferring:
            canvas.rounded(slip := box.strip(-118, 96, 20), theme.PARCHMENT, 10)
            label, said = (
                slip.strip(4, canvas.grown(32, 40), 10),
                slip.trimmed(10, canvas.grown(34, 44), 10, 4),
            )
            canvas.text(tr("The first try"), label, theme.CAPTION.coloured(theme.FADED_INK))
            miss = puzzler.tries[-1]
            canvas.text(
                to_fit(canvas, miss, said) if canvas.large_text else in_brief(miss, LONGEST_MISS),
                said,
                theme.HAND,
            )
        else:
            draw_clock(canvas, (foot := box.strip(-122, 104, 50)).column(0, 104), view.minutes)
            with canvas.read_as(Role.SILENT):
                canvas.text(time_at(view.minutes), foot.trimmed(left=110), theme.NAME.sized(44))

    def mark_rooms(self, canvas: Canvas, floor_view: FloorView, view: MidnightView, *, small: bool) -> None:
        mansion = self._house.mansion
        steps = view.board.steps_from(view.players[view.turn].at)
        for room, clues in Counter(view.hidden).items():
            if mansion.spots[room].floor == floor_view.index:
                area = floor_view.area(mansion.areas[room])
                with canvas.read_as(Role.SILENT):
                    _mark_clues(
                        canvas, area, clues, None if small else steps.get(room), shut=room == view.stuck
                    )
        if view.is_locked(floor_view.index):
            _mark_locked(canvas, floor_view.window)
        omen = view.in_force
        if omen and omen.kind is OmenKind.DARK_FLOOR and omen.floor == floor_view.index:
            side = 30 if small else 84
            canvas.picture(sign("dark"), floor_view.window.inset(side / 5).column(0, side).strip(0, side))
        stair = mansion.spots[omen.stair[0]] if omen and omen.stair and view.unlocked_until is None else None
        if stair and stair.floor == floor_view.index:
            canvas.picture(
                sign("turned"), Box.around(floor_view.point(stair.x, stair.y), max(22, floor_view.grain))
            )


def _mark_locked(canvas: Canvas, floor: Box) -> None:
    canvas.veil(floor, 0.6, theme.NIGHT)
    canvas.picture(sign("lock"), Box.around(floor.centre, min(floor.height * 0.55, 240)))
    canvas.say(tr("This floor is locked."), floor)


def _mark_clues(canvas: Canvas, area: Box, clues: int, steps: int | None, *, shut: bool) -> None:
    """A glass for each clue, or a lock, and how far the room is for the active guest."""
    roomy = min(area.width, area.height) >= ROOMY
    side = 88 if roomy else max(26, min(area.width, area.height) * 0.5)
    if not shut:
        canvas.rounded(area.inset(-1), theme.GILT, 10 if roomy else 3, outline=4 if roomy else 2)
    row = Box.around((area.centre[0], area.y + area.height * (0.28 if roomy else 0.5)), 0, side)
    for n in range(1 if shut else clues):
        at = row.x + (0 if shut else (n - (clues - 1) / 2) * side * 0.6), row.centre[1]
        canvas.rounded(Box.around(at, side * 0.92), theme.NIGHT, side / 2, opacity=0.75)
        canvas.picture(sign("lock" if shut else "clue"), Box.around(at, side))
    if steps and roomy and not shut:
        text, style = tr_n("{count} step", "{count} steps", steps), theme.NAME.sized(26)
        width = max(140, least_width(canvas, text, style) + 12)
        badge = Box.around((row.x, row.bottom + 24), min(area.width, width), 44)
        canvas.rounded(badge, theme.NIGHT, 10)
        canvas.text(text, badge.inset(12, 6), style)
