"""A player's private desk: the cards just found, the notebook, and the questions to come."""

import dataclasses
from collections.abc import Collection, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from game.bots.sleuthing.coach import Coach
from game.engine.clues import Cache, Card
from game.engine.notebook import LONGEST_NOTES, OWN_MARKS, Line, Marking, Notebook, OwnMark
from game.engine.roaming.actions import Proceed
from game.engine.rules import Action
from game.engine.seats import SeatId
from game.engine.sleuthing.actions import Accuse, Ask, AskNext, EndTurn, Jot
from game.engine.sleuthing.decisions import Looking, Questioning
from game.i18n.grammar import sentences
from game.i18n.messages import msg, tr
from game.ui.input.events import Input
from game.ui.input.focus import Control
from game.ui.input.typing_line import TypingLine
from game.ui.play.curtain import draw_curtains
from game.ui.render.canvas import Canvas
from game.ui.render.prefetcher import Prefetch
from game.ui.sleuthing import notebook_pages as pages
from game.ui.sleuthing.assistant import Assistant
from game.ui.sleuthing.cards import CARD_KINDS, TURN
from game.ui.sleuthing.consultation import Consultation
from game.ui.sleuthing.context import SecretScreen, SleuthingContext, SleuthingScreen
from game.ui.sleuthing.found_cards import FoundCards, draw_findings
from game.ui.sleuthing.pickers import AccusationPicker, QuestionPicker, why_not_ask
from game.ui.sleuthing.question_list import ROWS, QuestionList
from game.ui.sleuthing.words import stakes
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import Option, go, stepper
from game.ui.widgets.effects import candle
from game.ui.widgets.fields import notes_field
from game.ui.widgets.ornaments import cameo
from game.ui.widgets.pages import Pages
from game.ui.widgets.prompt import prompt
from game.ui.widgets.spreading import spread

HEADER = Box(20, 20, 690, 130)
BAIZE = Box(20, 164, 790, 812)
SLIP = BAIZE.strip(-192, 170, 30)
ROWS_ABOVE_SLIP = 3
NOT_HERE = msg("You can accuse only in the Little Room: on solving its Puzzler, or on any later turn there.")


def open_desk(context: SleuthingContext, seat: SeatId) -> None:
    if _sees_only_the_cards(context, seat):
        errand = tr("Two cards lie behind this curtain. Have your pencil ready.")
    else:
        errand = tr("Your notebook lies behind this curtain.")
    context.hand_over(seat, errand, partial(desk_for, context, seat))


def desk_for(context: SleuthingContext, seat: SeatId) -> SecretScreen:
    return (FoundCards if _sees_only_the_cards(context, seat) else Desk)(context, seat)


def _sees_only_the_cards(context: SleuthingContext, seat: SeatId) -> bool:
    """As a player does who has cards to look at, and a notebook on paper."""
    if not context.table.on_paper(seat):
        return False
    match context.inquiry.pending:
        case Looking(looker):
            return looker == seat
        case Questioning(searcher, int()):
            return searcher == seat and not context.has_looked
    return False


def accuse_aloud(context: SleuthingContext) -> None:
    """For a notebook on paper. The cards are picked in the open, so none of them is crossed off."""
    context.ui.screens.push(AccusationPicker(context, None))


def ask_at_desk(context: SleuthingContext, seat: SeatId) -> None:
    """Where no curtain is in the way, the cards to ask about can be shown as the notebook has them."""
    open_desk(context, seat)
    if isinstance(desk := context.ui.screens.top, Desk):
        desk.offer_question()


def notebook_option(context: SleuthingContext, seat: SeatId, label: str = "") -> Option:
    return Option("notebook", label or tr("Notebook"), partial(open_desk, context, seat), shortcut="N")


def end_turn_option(screen: SleuthingScreen) -> Option:
    return Option("end-turn", tr("End turn"), screen.does(EndTurn()), theme.OAK, shortcut="E")


def draw_header(canvas: Canvas, screen: SecretScreen, caption: str) -> None:
    canvas.cover("scenes/desk.jpg", canvas.window)
    header = HEADER._replace(width=BAIZE.width) if canvas.large_text else HEADER
    canvas.panel(header, theme.PLUM, lit=True)
    cameo(canvas, header.column(12, 110).inset(0, 4), screen.names.guest(screen.seat))
    words = header.trimmed(134, 14, 20, 14)
    heading = tr("For {name} alone", name=screen.names(screen.seat))
    canvas.text(heading, words.strip(0, 58), theme.TITLE.sized(44).left)
    canvas.text(caption, words.strip(60, 40), theme.CAPTION.sized(28).coloured(theme.CREAM).left)
    if not canvas.large_text:
        candle(canvas, Box(716, 2, 100, 160))


def prefetch_desk(context: SleuthingContext) -> Iterator[Prefetch]:
    """All that is the same for every player."""
    yield lambda canvas: canvas.cover("scenes/desk.jpg", canvas.window)
    yield lambda canvas: canvas.sheet(BAIZE, "textures/baize.jpg")
    yield partial(_draw_props, top=0)
    yield lambda canvas: pages.draw_book(
        canvas, context.inquiry, context.names, 0 if canvas.large_text else None
    )
    if context.table.needs_curtains:
        yield draw_curtains
    yield QuestionPicker(context, 0, lambda question: None).draw_offscreen


def _draw_props(canvas: Canvas, top: float) -> None:
    canvas.picture("props/case-file.png", Box(140, top, 390, 260))
    canvas.picture("props/magnifier.png", Box(550, top, 180, 260))


def _suggested(option: Option) -> Option:
    """An accusation keeps its warning colour."""
    colour = option.colour if option.key == "accuse" else theme.TEAL
    return dataclasses.replace(option, colour=colour, default=True)


class Desk(SecretScreen):
    tip_after = 2 * TURN
    most_tips = 2

    def __init__(self, context: SleuthingContext, seat: SeatId) -> None:
        super().__init__(context, seat)
        self._notes = TypingLine(LONGEST_NOTES, self.secrets.notebook.jottings.notes)
        self._questions = QuestionList(self)
        self._warned = False
        self.pages = Pages()
        self.turn_to(self._fresh)
        self._catch_up()
        context.has_looked |= self.secrets.in_hand is not None

    @property
    def turn(self) -> Questioning | None:
        """This player's questions, if it is time for them."""
        pending = self.own_view.pending
        return pending if isinstance(pending, Questioning) and pending.seat == self.seat else None

    @property
    def notebook(self) -> Notebook:
        return self.secrets.notebook

    @property
    def coach(self) -> Coach:
        return self._assistant.coach

    @property
    def asks_at_once(self) -> bool:
        return self._questions.asks_at_once

    @property
    def moving(self) -> bool:
        return self.age < 2 * TURN

    @property
    def _crossed_off(self) -> list[Card]:
        return [line.card for line in self.notebook.lines if line.crossed_off]

    @property
    def _fresh(self) -> Sequence[Card]:
        """The cards just found, if the game has marked them."""
        found = self.secrets.in_hand
        return found.cards if found and self.notebook.jottings.marking is not Marking.MYSELF else ()

    def turn_to(self, cards: Collection[Card]) -> None:
        """To the first section that has one of them, for while the notebook is in sections."""
        self.pages.item = min(map(pages.section_of, cards), default=self.pages.item)

    def leave_trace(self) -> None:
        self.context.table.open_notebook(self.seat)

    def offer_question(self) -> None:
        if not self.notebook.solved:
            self._questions.pick(self._crossed_off)

    def write(self, action: Action) -> None:
        super().write(action)
        self._catch_up()

    def follow(self, action: Action) -> None:
        """Does as the Assistant advised. An accusation is still for the player to confirm."""
        match action:
            case Ask(question):
                self._questions.ask(question)
            case Accuse(theory):
                self._accuse(theory.cards)
            case Jot():
                self.write(action)
            case _:
                self.context.act_for(self.seat, action)
        self.focus.key = None

    def hear(self, heard: Input) -> None:
        if not self.keyboard.is_open:
            self.pages.hear(heard)
        super().hear(heard)
        if self._notes.text != self.secrets.notebook.jottings.notes:
            self._jot(notes=self._notes.text)

    @spread
    def draw(self, canvas: Canvas) -> None:
        found, names = self.secrets.in_hand, self.names
        if not found:
            caption = tr("You open your notebook.")
        elif canvas.large_text:
            caption = tr("Found in {room}", room=names.place(found.room))
        else:
            caption = tr("You search {room} and find two clues.", room=names.place(found.room))
        # A tip about them lies on what is left: the baize, or else the notebook's right-hand page.
        canvas.landmarks["cards-and-marks"] = canvas.on_page(
            pages.BOOK if canvas.large_text else Box(17, 17, 1114, 960)
        )
        draw_header(canvas, self, caption)
        self._draw_baize(canvas, found)
        self._draw_pages(canvas, self._fresh)
        if not canvas.large_text:
            self._draw_own_part(canvas, pages.RIGHT_PAGE.strip(620, 212), pages.RIGHT_PAGE.strip(-60, 56, 60))
        elif self.pages.number == pages.NOTES:
            self._draw_own_part(canvas, pages.RECTO, pages.VERSO.strip(-96, 80, 10))
        self._draw_prompt(canvas)

    def draw_notebook(self, canvas: Canvas, caption: str, lit: Collection[Card]) -> None:
        """For a screen that has its own use for the baize."""
        draw_header(canvas, self, caption)
        self._draw_pages(canvas, lit)

    def _draw_pages(self, canvas: Canvas, lit: Collection[Card]) -> None:
        if canvas.large_text:
            pages.draw_tabs(canvas, self.pages, lit)
        section = self.pages.number if canvas.large_text else None
        pages.draw_book(canvas, self.context.inquiry, self.names, section)
        ask = self._questions.ask_about if self.turn else None
        pages.draw_cards_page(
            canvas, self.shown, self.names, section, lit, self._assistant.deduced, self._mark, ask
        )

    def _draw_baize(self, canvas: Canvas, found: Cache | None) -> None:
        canvas.sheet(BAIZE, "textures/baize.jpg")
        if found:
            draw_findings(canvas, BAIZE.strip(14, 360, 18), self.context, found, self.age)
        elif self.turn:
            _draw_props(canvas, BAIZE.y + 70)
        else:
            self._draw_case_file(canvas)
        if turn := self.turn:
            suggested = self._advice(turn)[0] == "line-up"
            self._questions.draw(
                canvas, BAIZE.trimmed(30, 392, 30, 22), self._crossed_off, suggested=suggested
            )
        if self._assistant.hired and len(self._questions.planned) <= ROWS_ABOVE_SLIP:
            self._assistant.draw(canvas, SLIP, self.focus.hover or self.focus.key, self._consult)
        elif found and not self._questions.planned:
            _draw_props(canvas, 686)

    def _draw_prompt(self, canvas: Canvas) -> None:
        text, options = self._offer()
        text = self.refusal or self.focus.tip(canvas.controls) or text
        consult = Option("assistant", tr("Assistant"), self._consult, theme.SPELL)
        if self.turn and self._advice(self.turn)[0] == consult.key:
            consult = _suggested(consult)
        prompt(canvas, self.names.guest(self.seat), text, [consult, *options])

    def _offer(self) -> tuple[str, list[Option]]:
        if turn := self.turn:
            step, advice = self._advice(turn)
            options = [_suggested(one) if one.key == step else one for one in self._options(turn)]
            return advice if self.notebook.solved else sentences(self._about_clues(), advice), options
        if self.secrets.in_hand:
            text = sentences(self._about_clues(), tr(self.context.after_looking))
            return text, [go("hide", tr("Put them back"), self.does(Proceed()))]
        if self.context.table.needs_curtains:
            return tr("Hide your notebook when you have finished."), [go("hide", tr("Hide it"), self.back)]
        return tr("Close your notebook when you have finished."), [go("hide", tr("Close it"), self.back)]

    def _about_clues(self) -> str:
        if not self.secrets.in_hand:
            return ""
        if self.secrets.notebook.jottings.marking is Marking.MYSELF:
            return tr("Mark both clues.")
        return tr("Both clues are marked.")

    def _advice(self, turn: Questioning) -> tuple[str, str]:
        """The key of the button that Enter should press, and what to say of it."""
        questions = self._questions
        if self.notebook.solved and turn.may_accuse:
            return "accuse", tr("Only three cards are left. Accuse!")
        if questions.planned:
            more = tr("You may add to it.") if len(questions.planned) < questions.capacity else ""
            return "hide", sentences(tr("Your list is ready to ask."), more)
        if self._assistant.has_news:
            return "assistant", tr("Your Assistant has spotted something.")
        if self.notebook.solved and self.context.on_the_way_to_accuse(self.seat):
            return "end-turn", tr("Only three cards are left. Accuse in the Little Room!")
        if self.notebook.solved:
            return "end-turn", tr("Only three cards are left. On your next move, press “To the Little Room”.")
        if reason := why_not_ask(self.context.inquiry, self.seat):
            return "end-turn", tr(reason.plain)
        if len(in_doubt := CARD_KINDS.keys() - self.notebook.settled.keys()) == 1:
            return "line-up", tr(CARD_KINDS[in_doubt.pop()].last_in_doubt)
        return "line-up", tr("Ask about a card that is not crossed off.")

    def _options(self, turn: Questioning) -> list[Option]:
        if turn.may_accuse:
            options = [
                Option(
                    "accuse",
                    tr(stakes(self.own_view, self.seat).button),
                    self._accuse,
                    theme.WINE,
                    shortcut="A",
                )
            ]
        else:
            refuse = partial(self.refuse, tr(NOT_HERE))
            options = [Option("accuse", tr("How to accuse"), refuse, theme.SLATE, shortcut="A")]
        if self._questions.planned:
            label = tr("Hide and ask") if self.context.table.needs_curtains else tr("Ask")
            return [*options, Option("hide", label, self.does(AskNext()))]
        options.append(dataclasses.replace(end_turn_option(self), press=partial(self._end_turn, turn)))
        if self.context.table.needs_curtains:
            options.append(Option("hide", tr("Hide it"), self.back))
        return options

    def _end_turn(self, turn: Questioning) -> None:
        """One slip of a finger must not throw a win away."""
        if self.notebook.solved and turn.may_accuse and not self._warned:
            self._warned = True
            self.refuse(tr("You could accuse now! Press End turn again if you would rather wait."))
        else:
            self.context.act(EndTurn())

    def _draw_case_file(self, canvas: Canvas) -> None:
        canvas.picture("props/case-file.png", file := Box(80, 380, 540, 360))
        canvas.text(tr("The Case File"), file.strip(268, 64, 50), theme.HAND.sized(40))
        canvas.picture("props/pen.png", Box(300, 250, 340, 76))
        canvas.picture("props/magnifier.png", Box(600, 470, 200, 290))

    def _draw_own_part(self, canvas: Canvas, paper: Box, box: Box) -> None:
        notes = Control("notes", paper, self._leave_notes, tip=tr("Type your own notes."), line=self._notes)
        notes_field(canvas, notes, tr("Your own notes…"))
        marking = self.secrets.notebook.jottings.marking
        tip = tr("Who marks your notebook, on screen or on paper. The Assistant also offers its help.")
        stepper(canvas, "marking", box, pages.marking_choices(), marking, self._change_marking, tip)

    def _change_marking(self, marking: Marking) -> None:
        self._jot(marking=marking)

    def _consult(self) -> None:
        self.ui.screens.push(Consultation(self, BAIZE))

    def _catch_up(self) -> None:
        """With what the notebook now holds."""
        self.shown = pages.without_noes_of(self.seat, self.notebook)
        self._assistant = Assistant(self.own_view, self.names, self.context.walks_from(self.seat))
        self._questions.capacity = ROWS_ABOVE_SLIP if self._assistant.hired else ROWS

    def _leave_notes(self) -> None:
        self.focus.key = None
        self.settle()

    def _jot(self, **changes: object) -> None:
        self.write(Jot(self.seat, replace(self.secrets.notebook.jottings, **changes)))

    def _mark(self, line: Line) -> None:
        jottings = self.secrets.notebook.jottings
        cycle = OWN_MARKS[jottings.marking]
        mark = cycle[(cycle.index(line.own) + 1) % len(cycle)] if line.own in cycle else None
        others = tuple(made for made in jottings.marks if made.card != line.card)
        self._jot(marks=(*others, OwnMark(line.card, mark)) if mark else others)

    def _accuse(self, chosen: Sequence[Card] = ()) -> None:
        self.ui.screens.push(picker := AccusationPicker(self.context, self.notebook, chosen))
        picker.confirm_if_chosen()
