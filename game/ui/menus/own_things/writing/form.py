"""The fields in which a card is written, on four pages. The first is all that a card needs."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest

from game.i18n.messages import msg, tr
from game.puzzlers.packs import LONGEST, MOST_HINTS
from game.puzzlers.sheets.card_drafts import MOST_WRONG, CardDraft
from game.table.names import LEVELS
from game.ui.input.events import Typed
from game.ui.input.focus import Control, Focus
from game.ui.input.typing_line import TypingLine
from game.ui.render.canvas import Canvas
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import OFF_OR_ON, Option, button, button_row, labelled, pressable, stepper
from game.ui.widgets.fields import field, tall_field

ANSWER_FIELDS = 5
PAGES = {"card": msg("Question"), "choices": msg("Choices"), "hints": msg("Hints"), "more": msg("More")}
_ADVICE = {
    "card": msg("A question and its answer are all that a card needs."),
    "choices": msg("They are shuffled with the right one. Leave them all empty to have the answer typed."),
    "hints": msg("Put the weakest Hint first. The explanation is shown when the card turns."),
    "more": msg("Capitals never matter. Nor do plurals and small slips, unless spelling counts."),
}
_LABEL = theme.NAME.sized(30).coloured(theme.GILT).left
_LABEL_ROW, _FIELD, _GAP = 46, 76, 14


def _lines(part: str, texts: Sequence[str], fewest: int) -> list[TypingLine]:
    return [TypingLine(LONGEST[part], text or "") for text, _ in zip_longest(texts, range(fewest))]


def _texts(lines: Sequence[TypingLine]) -> tuple[str, ...]:
    return tuple(line.text for line in lines)


class CardForm:
    """`finished` is called when Enter is pressed in a field, with the key of the next one if there is one."""

    def __init__(self, draft: CardDraft, focus: Focus, finished: Callable[[str | None], object]) -> None:
        self._focus, self._finished = focus, finished
        self.page = "card"
        self.photograph = draft.photograph
        self._level, self._exact_spelling = draft.level, draft.exact_spelling
        self._question = TypingLine(LONGEST["question"], draft.question, multiline=True)
        # A spreadsheet may have given it more answers than are on show, and those are kept.
        self._answers = _lines("answer", draft.answers, ANSWER_FIELDS)
        self._wrong = _lines("choice", draft.wrong, MOST_WRONG)
        self._hints = _lines("hint", draft.hints, MOST_HINTS)
        self._explanation = TypingLine(LONGEST["explanation"], draft.explanation)
        self._title = TypingLine(LONGEST["title"], draft.title)

    @property
    def draft(self) -> CardDraft:
        return CardDraft(
            question=self._question.text,
            answers=_texts(self._answers),
            wrong=_texts(self._wrong),
            hints=_texts(self._hints),
            level=self._level,
            explanation=self._explanation.text,
            title=self._title.text,
            exact_spelling=self._exact_spelling,
            photograph=self.photograph,
        ).tidied()

    @property
    def advice(self) -> str:
        return tr(_ADVICE[self.page])

    @property
    def spare_answer(self) -> TypingLine | None:
        return next((line for line in self._answers[:ANSWER_FIELDS] if not line.text.strip()), None)

    def turn_to(self, page: str, key: str | None = None) -> None:
        """The focus goes to the control `key`, or else to the page's first field."""
        self.page, self._focus.key = page, key

    def turn(self, step: int) -> None:
        pages = list(PAGES)
        self.turn_to(pages[(pages.index(self.page) + step) % len(pages)])

    def draw(self, canvas: Canvas, box: Box, photograph_options: Sequence[Option]) -> None:
        for tab, (page, name) in zip(box.strip(0, 62).columns(len(PAGES), 12), PAGES.items(), strict=True):
            shown = page == self.page
            control = Control(f"page-{page}", tab, partial(self.turn_to, page))
            pressable(canvas, control, theme.TEAL if shown else theme.NIGHT, lit=shown)
            canvas.text(tr(name), tab.inset(10, 8), theme.NAME.sized(28))
            if shown:
                canvas.veil(tab.strip(-9, 4, 24), 1, theme.GILT)
        room = box.trimmed(top=76)
        match self.page:
            case "card":
                self._draw_card_page(canvas, room, photograph_options)
            case "choices":
                self._draw_choices_page(canvas, room)
            case "hints":
                self._draw_hints_page(canvas, room)
            case _:
                self._draw_more_page(canvas, room)

    def _draw_card_page(self, canvas: Canvas, room: Box, photograph_options: Sequence[Option]) -> None:
        line, above = self._question, room.strip(0, _LABEL_ROW)
        canvas.text(tr("Your question"), above.column(0, canvas.grown(300, 400)), canvas.held_to(_LABEL, 40))
        count = tr("{used} of {most}", used=len(line.text), most=line.limit)
        canvas.text(count, above.column(canvas.grown(310, 410), canvas.grown(200, 300)), theme.CAPTION)
        control = self._control("question", room.strip(_LABEL_ROW + 10, 316), line, "answer-0", first=True)
        tall_field(canvas, control, tr("Such as: What is our cat afraid of?"))
        self._draw_right_answer(canvas, room.trimmed(top=380))
        place = labelled(canvas, room.strip(520, 62), tr("How hard is it?"), 0.5)
        levels = [(level, tr(name)) for level, name in LEVELS.items()]
        tip = tr(
            "A guest is dealt your cards of their own level, and easier ones. Little Ones have their own."
        )
        stepper(canvas, "level", place, levels, self._level, partial(setattr, self, "_level"), tip)
        button_row(canvas, room.strip(598, 66), photograph_options, room.width)
        tip = tr("Start a new line in the question, as for a rhyme.")
        new_line = Option("new-line", tr("New line"), self._start_a_new_line, theme.NIGHT, tip=tip)
        button(canvas, above.column(-canvas.grown(190, 260), canvas.grown(190, 260)), new_line)

    def _draw_right_answer(self, canvas: Canvas, room: Box, following: str | None = None) -> None:
        canvas.text(tr("The right answer"), room.strip(0, _LABEL_ROW), canvas.held_to(_LABEL, 40))
        control = self._control("answer-0", room.strip(_LABEL_ROW, _FIELD), self._answers[0], following)
        field(canvas, control, tr("Such as: Thunder"))

    def _draw_choices_page(self, canvas: Canvas, room: Box) -> None:
        self._draw_right_answer(canvas, room, "wrong-0")
        room = room.trimmed(top=_LABEL_ROW + _FIELD + _GAP)
        label, blank = tr("Wrong answers, to make it multiple choice"), tr("A wrong answer")
        self._draw_fields(canvas, room, label, "wrong", dict(enumerate(self._wrong)), blank)

    def _draw_hints_page(self, canvas: Canvas, room: Box) -> None:
        lines = dict(enumerate(self._hints))
        room = self._draw_fields(
            canvas, room, tr("Hints, for whoever is stuck"), "hint", lines, tr("A Hint"), "explanation"
        )
        canvas.text(tr("The explanation"), room.strip(0, _LABEL_ROW), canvas.held_to(_LABEL, 40))
        control = self._control("explanation", room.strip(_LABEL_ROW, 240), self._explanation)
        tall_field(canvas, control, tr("Such as: She hid under the bed all through the storm."))

    def _draw_more_page(self, canvas: Canvas, room: Box) -> None:
        lines = dict(enumerate(self._answers[1:ANSWER_FIELDS], 1))
        label, blank = tr("Other answers that are right too"), tr("Another right answer")
        room = self._draw_fields(canvas, room, label, "answer", lines, blank, "title")
        canvas.text(tr("The card’s title"), room.strip(0, _LABEL_ROW), canvas.held_to(_LABEL, 40))
        field(
            canvas, self._control("title", room.strip(_LABEL_ROW, _FIELD), self._title), tr("Close to Home")
        )
        place = labelled(canvas, room.strip(_LABEL_ROW + _FIELD + 30, 62), tr("Spelling counts"), 0.4)
        choose = partial(setattr, self, "_exact_spelling")
        off_or_on = [(value, tr(name)) for value, name in OFF_OR_ON]
        stepper(canvas, "exact-spelling", place, off_or_on, self._exact_spelling, choose)

    def _draw_fields(
        self,
        canvas: Canvas,
        room: Box,
        label: str,
        name: str,
        lines: dict[int, TypingLine],
        blank: str,
        then: str | None = None,
    ) -> Box:
        """Enter in an empty one skips the rest. Gives the room that is left."""
        canvas.text(label, room.strip(0, _LABEL_ROW), canvas.held_to(_LABEL, 40))
        room = room.trimmed(top=_LABEL_ROW + 4)
        for number, line in lines.items():
            following = f"{name}-{number + 1}" if line.text and number + 1 in lines else then
            box, first = room.strip(0, _FIELD), number == min(lines)
            field(canvas, self._control(f"{name}-{number}", box, line, following, first=first), blank)
            room = room.trimmed(top=_FIELD + _GAP)
        return room

    def _control(
        self, key: str, box: Box, line: TypingLine, following: str | None = None, *, first: bool = False
    ) -> Control:
        return Control(key, box, partial(self._finished, following), default=first, line=line)

    def _start_a_new_line(self) -> None:
        self._focus.key = "question"
        self._question.hear(Typed("\n"))
