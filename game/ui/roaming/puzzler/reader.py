"""The Reader: their secret card, and the choice of who they are."""

from collections.abc import Callable, Sequence

from game.engine.roaming.view import CardBack, PuzzlerView
from game.engine.seats import Seat, SeatId
from game.i18n.messages import tr
from game.puzzlers.answers import other_wordings
from game.puzzlers.ear.cards import for_its_voice, spoken_back, spoken_card
from game.table.names import Names
from game.ui.input.events import Input
from game.ui.play.curtain import Curtain
from game.ui.play.pick_guest import PickGuest
from game.ui.render.canvas import Canvas
from game.ui.roaming.context import RoamingContext
from game.ui.screen import Screen, Services
from game.ui.text import theme
from game.ui.widgets import card_face
from game.ui.widgets.buttons import Option, go
from game.ui.widgets.ornaments import ink_flourish
from game.ui.widgets.pages import Pages
from game.ui.widgets.passages import Passage, draw_passages, in_pages
from game.ui.widgets.photograph import draw_photograph
from game.ui.widgets.prompt import prompt

ANSWER = theme.NAME.sized(58).coloured(theme.TEAL)
ABOUT = theme.BODY.sized(28).coloured(theme.INK)


class ReaderPicker(PickGuest):
    """`choose` is given a person's seat, or None for the job to go round the table."""

    def __init__(
        self, ui: Services, names: Names, chosen: SeatId | None, choose: Callable[[SeatId | None], object]
    ) -> None:
        text = tr(
            "One Reader reads every Puzzler but their own. If you take turns, a Child is never made to read."
        )
        people = [seat for seat, one in enumerate(names.seats) if one.can_read]

        def caption(seat: SeatId) -> str:
            return tr("the Reader now") if seat == chosen else ""

        super().__init__(ui, tr("Who Reads?"), text, names, people, choose, caption)
        self._choose = choose
        self.focus.key = "take-turns" if chosen is None else f"guest-{chosen}"

    def reword(self) -> None:
        super().reword()
        self._names.reword()

    def options(self) -> Sequence[Option]:
        return [*super().options(), Option("take-turns", tr("Take turns"), self._take_turns, theme.TEAL)]

    def _take_turns(self) -> None:
        self.back()
        self._choose(None)


def show_reader(context: RoamingContext) -> None:
    puzzler = context.view.puzzler
    assert puzzler is not None
    if (judge := puzzler.judge) is not None:
        names = context.names
        if puzzler.hints or puzzler.hints_left:
            errand = tr("You are the Reader. You will see the answer and the Hints, so you cannot Steal.")
        else:
            errand = tr("You are the Reader. You will see the answer, so you cannot Steal.")
        context.ui.screens.push(
            Curtain(
                context.ui, names.seats[judge], names(judge), errand, lambda: ReaderScreen(context, judge)
            )
        )


class ReaderScreen(Screen):
    secret = True

    def __init__(self, context: RoamingContext, judge: SeatId) -> None:
        super().__init__(context.ui)
        self._names, self._judge = context.names, judge
        self._puzzler = context.table.view(judge).puzzler
        self._photograph = context.photograph
        self.pages = Pages()
        context.table.open_readers_card(judge)

    def hear(self, heard: Input) -> None:
        self.pages.hear(heard)
        super().hear(heard)

    @property
    def audience(self) -> Sequence[Seat]:
        return [self._names.seats[self._judge]]

    @property
    def moving(self) -> bool:
        return bool(self._photograph and self._photograph.loading)

    def spoken(self) -> Sequence[str]:
        card = self._puzzler
        assert card is not None
        assert card.back is not None
        face, *hints = for_its_voice(card, spoken_card(card), *card.back.hints)
        return [face, *spoken_back(card), *hints]

    def draw(self, canvas: Canvas) -> None:
        puzzler = self._puzzler
        assert puzzler is not None
        assert puzzler.back is not None
        canvas.cover("scenes/desk.jpg", canvas.window)
        (self._draw_in_pages if canvas.large_text else self._draw_whole)(canvas, puzzler, puzzler.back)
        reader = self._names(self._judge)
        if puzzler.tries or puzzler.hints:
            text = tr("{name}, learn the answer, then hide this card.", name=reader)
        else:
            text = tr("{name}, learn the answer, then hide this card and read the question out.", name=reader)
        prompt(
            canvas,
            self._names.guest(self._judge),
            text,
            [*self.pages.options(), go("hide", tr("Hide it"), self.back)],
        )

    def _draw_whole(self, canvas: Canvas, puzzler: PuzzlerView, back: CardBack) -> None:
        self.pages.shown(canvas, [puzzler], 1)
        canvas.shadow(box := card_face.CARD.inset(-140, 0))
        inside = card_face.draw_blank(canvas, box, tr("Reader’s Card"), puzzler.title)
        asked, words = inside.strip(0, 260), inside
        if self._photograph:
            # Right choices may be many and long, and need the card's whole width.
            place = (asked if puzzler.choices else inside.strip(0, 530)).column(0, 480)
            draw_photograph(canvas, place, self._photograph)
            asked = asked.trimmed(left=place.width + 20)
            words = inside if puzzler.choices else inside.trimmed(left=place.width + 20)
        choices = f"\n{' · '.join(puzzler.choices)}" * bool(puzzler.choices and not self._photograph)
        canvas.text(puzzler.question + choices, asked, card_face.QUESTION.sized(34))
        ink_flourish(canvas, words.strip(264, 32))
        canvas.text(back.answers[0], words.strip(300, 70), ANSWER)
        about = _about(back, self._puzzler.language)
        canvas.text(about, words.strip(376, 170 if len(about) > 500 else 150), ABOUT)
        card_face.draw_hints(canvas, inside, back.hints)

    def _draw_in_pages(self, canvas: Canvas, puzzler: PuzzlerView, back: CardBack) -> None:
        """Only a family's fullest cards need more than one."""
        canvas.shadow(box := card_face.LARGE_CARD._replace(width=1888))
        inside = card_face.draw_blank(canvas, box, tr("Reader’s Card"), puzzler.title)
        if self._photograph:
            draw_photograph(canvas, inside.column(0, 420), self._photograph)
            inside = inside.trimmed(left=440)
        passages = [
            Passage(puzzler.question, card_face.QUESTION.sized(34)),
            Passage(" · ".join(puzzler.choices), ABOUT),
            Passage(back.answers[0], ANSWER),
            Passage(_about(back, self._puzzler.language), ABOUT),
            *(
                Passage(tr("Hint {number}: {hint}", number=number, hint=hint), card_face.HINT)
                for number, hint in enumerate(back.hints, 1)
            ),
        ]
        [page] = self.pages.shown(canvas, in_pages(canvas, passages, inside), 1)
        draw_passages(canvas, inside, page)


def _about(back: CardBack, language: str) -> str:
    if others := other_wordings(back.answers, language):
        return tr("Also right: {answers}", answers="; ".join(others[:6])) + "\n" + back.explanation
    return back.explanation
