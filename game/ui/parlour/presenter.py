"""What the Parlour puts beside a Puzzler: who is on the sofa, and no score."""

from collections.abc import Callable
from datetime import date

from game.engine.parlour.view import SittingView
from game.engine.rules import Event
from game.engine.seats import SeatId, clockwise
from game.i18n.messages import tr
from game.table.names import LEVELS, Names
from game.ui.parlour.words import WORDING, day_and_month
from game.ui.render.canvas import Canvas, Role
from game.ui.render.measuring import least_height
from game.ui.roaming.presenter import Presenter, Standing
from game.ui.roaming.words import narrate
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option
from game.ui.widgets.ornaments import cameo

FACES = 120


class SofaPresenter(Presenter[SittingView]):
    """With a `day`, the card is that day's."""

    wording = WORDING

    def __init__(self, names: Names, day: date | None, stop: Callable[[], object]) -> None:
        self._names, self._day, self._stop = names, day, stop

    def after(self, view: SittingView, event: Event) -> SittingView:
        return view

    def narrate(self, event: Event) -> str:
        return narrate(event, self._names)

    def standing(self, view: SittingView, seat: SeatId) -> Standing:
        level = tr(LEVELS[view.seats[seat].level])
        return Standing(level, "", level, level, seat == view.turn)

    def table_options(self) -> list[Option]:
        return [Option("stop", tr("That will do"), self._stop)]

    def draw_onlookers(self, canvas: Canvas, box: Box, view: SittingView) -> None:
        assert view.puzzler is not None
        others, together = clockwise(view.turn, len(view.seats)), view.puzzler.conferring
        if together:
            heading, text = tr("All Together"), tr("The whole sofa has one more try.")
        elif self._day:
            heading = day_and_month(self._day)
            text = tr("Everybody who visits the Parlour today has this same Puzzler.")
        elif others:
            heading = tr("On the Sofa")
            text = tr("You may all help after a miss. Next up: {name}.", name=self._names(others[0]))
        else:
            return
        faces = [] if canvas.large_text else others
        top, style = 74 + FACES * bool(faces), theme.BODY.sized(28)
        box = box.strip(0, min(box.height, top + canvas.grown(170, 300)))
        words = box.trimmed(22, top, 22, 20)
        if least_height(canvas, text, style, words.width) > words.height:
            canvas.say(text, words, Role.BACKGROUND)
            return
        canvas.panel(box, theme.TEAL if together else theme.PLUM, lit=True)
        with canvas.read_as(Role.BACKGROUND):
            canvas.text(heading, box.strip(20, 44, 20), theme.HEADING)
            for place, seat in zip(box.strip(74, FACES, 16).columns(len(faces), 2, 100), faces, strict=True):
                cameo(canvas, place, self._names.guest(seat), opacity=1 if together else 0.6)
            canvas.text(text, words, style)
