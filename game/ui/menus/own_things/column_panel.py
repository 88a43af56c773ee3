"""The side of a pack's preview where the family sees, and says, what each column holds."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil

from game.i18n.messages import tr
from game.i18n.rewording import reworded
from game.puzzlers.packs import mistake_at
from game.puzzlers.sheets.columns import KEYS, ROLE_NAMES, ColumnRole
from game.puzzlers.sheets.grid import column_name
from game.puzzlers.sheets.section_drafts import SectionDraft
from game.text_files.plain_text import shortened
from game.ui.input.focus import Control
from game.ui.render.canvas import Canvas, Drawing
from game.ui.screen import Screen
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.widgets.buttons import chevron, labelled, pressable, stepper
from game.ui.widgets.ornaments import flourish, tick_badge

_ROW, _GAP, _STEPPER = 80, 8, 58
_LABEL = theme.NAME.sized(26)
_LONGEST_SAMPLE = 24


class ColumnPanel:
    """It shows one of the `sections` at a time, and calls `changed` when other cards are to be shown."""

    def __init__(
        self, screen: Screen, name: str, sections: Sequence[SectionDraft], changed: Callable[[], None]
    ) -> None:
        self._screen, self._name, self._sections, self._changed = screen, name, sections, changed
        self._at = next((n for n, one in enumerate(sections) if one.open), 0)
        self._page: int | None = None
        self._choosing: int | None = None
        """The column whose role is being chosen."""

    @property
    def section(self) -> SectionDraft:
        return self._sections[self._at]

    def back(self) -> bool:
        """From the roles to the columns. False if it was there already."""
        column, self._choosing = self._choosing, None
        if column is not None:
            self._move_on(f"column-{column}")
        return column is not None

    def turn_to_a_question(self) -> None:
        self._turn_to(next(n for n, one in enumerate(self._sections) if one.open or one.lack))
        self._move_on("reply-0")

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.shadow(box)
        canvas.panel(box, theme.PLUM, lit=True)
        canvas.text(self._name, box.strip(16, 62, 420 if canvas.large_text else 30), theme.TITLE.sized(40))
        flourish(canvas, box.strip(78, 24, 40))
        room = box.trimmed(24, 110, 24, 22)
        if not self._sections:
            text = tr("This pack names each part of its Puzzlers itself, so it has no columns to look over.")
            canvas.text(text, room.inset(40, 200), theme.CAPTION.sized(34))
        elif self._choosing is not None:
            self._draw_roles(canvas, room, self._choosing)
        else:
            room = self._draw_sections(canvas, room)
            self._draw_list(canvas, self._draw_query(canvas, room))

    def _draw_sections(self, canvas: Canvas, room: Box) -> Box:
        """This and `_draw_query` give the room that is left."""
        if (total := len(self._sections)) == 1:
            return room
        labels = [
            (n, tr("{name}: part {number} of {total}", name=one.name, number=n + 1, total=total))
            if one.name
            else (n, tr("Part {number} of {total}", number=n + 1, total=total))
            for n, one in enumerate(self._sections)
        ]
        row = room.strip(0, _STEPPER)
        stepper(
            canvas,
            "section",
            row.trimmed(right=(wide := canvas.grown(220, 340)) + 10),
            labels,
            self._at,
            self._turn_to,
        )
        uses = [(True, tr("Used")), (False, tr("Left out"))]
        use = partial(self._change, self.section.use)
        stepper(canvas, "use", row.column(-wide, wide), uses, not self.section.left_out, use)
        return room.trimmed(top=_STEPPER + 12)

    def _draw_query(self, canvas: Canvas, room: Box) -> Box:
        section, query = self.section, self.section.query
        if section.refused:
            question = tr("This sheet must be rearranged")
            why = mistake_at(tr("No card can be made yet"), section.lack or (query.why if query else ""))
        elif section.lack:
            question, why = (
                tr("What does each column hold?"),
                mistake_at(tr("No card can be made yet"), section.lack),
            )
        elif query and (section.open or not section.left_out):
            question, why = query.question, mistake_at(tr("The game is unsure"), query.why)
        else:
            return room
        canvas.sheet(paper := room.strip(0, 172))
        # The sheet may have been read in another language.
        canvas.text(reworded(question), paper.strip(16, 48, 24), theme.NAME.sized(34).coloured(theme.WINE))
        canvas.text(reworded(why), paper.trimmed(24, 64, 24, 14), theme.BODY.sized(26).coloured(theme.INK))
        replies = query.replies if query and not section.refused else ()
        lines = ceil(len(replies) / 2)
        cells = room.strip(paper.height + 12, 76 * lines - _GAP).grid(2, lines, 10)
        for n, (cell, (label, roles)) in enumerate(zip(cells, replies, strict=False)):
            control = Control(f"reply-{n}", cell, partial(self._change, section.reply, roles), section.open)
            _draw_choice(canvas, control, reworded(label), section.has(roles), theme.SPELL)
        return room.trimmed(top=paper.height + 20 + 76 * lines)

    def _draw_list(self, canvas: Canvas, room: Box) -> None:
        # Suggestions stand above every page, as far as there is room, since the list may open on any.
        suggestions = list(self._suggestions())
        pinned = suggestions[: max(1, int((room.height - _STEPPER) // (_ROW + _GAP)) - 2)]
        for draw in pinned:
            draw(canvas, room.strip(0, _ROW))
            room = room.trimmed(top=_ROW + _GAP)
        entries = [*suggestions[len(pinned) :], *self._entries()]
        if len(entries) > (fit := int((room.height + _GAP) // (_ROW + _GAP))):
            fit = int((room.height - _STEPPER) // (_ROW + _GAP))
        total = ceil(len(entries) / fit)
        if self._page is None:
            self._page = (
                (len(entries) - len(self.section.columns) + self._doubted) // fit if self._doubted else 0
            )
        self._page = min(self._page, total - 1)
        for n, draw in enumerate(entries[self._page * fit :][:fit]):
            draw(canvas, room.strip(n * (_ROW + _GAP), _ROW))
        if total > 1:
            pages = [
                (n, tr("Columns: page {number} of {total}", number=n + 1, total=total)) for n in range(total)
            ]
            turn = partial(setattr, self, "_page")
            stepper(canvas, "columns", room.strip(-_STEPPER, _STEPPER, 90), pages, self._page, turn)

    @property
    def _doubted(self) -> int:
        """The place in the list of the key that a question is about, so that it is in view."""
        section = self.section
        keys = (n for n, column in enumerate(section.columns) if section.said.roles[column] in KEYS)
        return next(keys, 0) if section.open else 0

    def _entries(self) -> Iterator[Drawing]:
        section = self.section
        if not section.certain:
            yield partial(
                self._draw_switch,
                "headed",
                tr("The first row is headings"),
                section.said.headed,
                section.head,
            )
        for column in section.columns:
            yield partial(self._draw_column, column)

    def _suggestions(self) -> Iterator[Drawing]:
        """A photograph's comes first, as it decides what is copied with the pack."""
        section = self.section
        for column, role in sorted(
            section.suggested.items(), key=lambda one: one[1] is not ColumnRole.PHOTOGRAPH
        ):
            label = tr(
                "Use column {column} as “{role}”?", column=column_name(column), role=tr(ROLE_NAMES[role])
            )
            taken = section.said.roles[column] is role
            yield partial(
                self._draw_switch, f"suggested-{column}", label, taken, partial(self._take_up, column)
            )

    def _draw_switch(
        self, key: str, label: str, on: bool, switch: Callable[[bool], None], canvas: Canvas, row: Box
    ) -> None:
        place = labelled(canvas, row.trimmed(left=8), label, 0.28).inset(0, 10)
        stepper(canvas, key, place, [(False, tr("No")), (True, tr("Yes"))], on, partial(self._change, switch))

    def _draw_column(self, column: int, canvas: Canvas, row: Box) -> None:
        role = self.section.said.roles[column]
        used = role is not ColumnRole.UNUSED
        sample = self.section.sample(column)
        tip = tr("It begins “{text}”. Press to say what it holds.", text=sample[:120]) if sample else ""
        pressable(
            canvas, Control(f"column-{column}", row, partial(self._choose_for, column), tip=tip), theme.NIGHT
        )
        wide = canvas.grown(250, 520)
        self._draw_sample(canvas, row.trimmed(right=wide + 50), column)
        tag = row.column(-wide - 44, wide).inset(0, 8)
        if used:
            canvas.rounded(tag, theme.TEAL, 10)
        canvas.text(tr(ROLE_NAMES[role]), tag.inset(8, 2), _LABEL if used else theme.CAPTION)
        chevron(canvas, row.column(-44, 36), 1)

    def _draw_sample(self, canvas: Canvas, box: Box, column: int) -> None:
        canvas.text(column_name(column), box.column(10, 58).inset(0, 12), theme.HEADING)
        heading, sample = self.section.heading(column), self.section.sample(column)
        words = box.trimmed(76, 6, 0, 6)
        above, below = words.columns(2, 16) if canvas.large_text else words.rows(2, 4)
        canvas.text(
            _start_of(heading) or tr("No heading"), above, _LABEL.left if heading else theme.CAPTION.left
        )
        canvas.text(
            tr("“{text}”", text=_start_of(sample)) if sample else tr("Empty"),
            below,
            (theme.BODY.sized(26) if sample else theme.CAPTION).left,
        )

    def _draw_roles(self, canvas: Canvas, room: Box, column: int) -> None:
        question = tr("What does column {column} hold?", column=column_name(column))
        canvas.text(question, room.strip(0, 50), theme.NAME.sized(34))
        canvas.panel(row := room.strip(58, _ROW, 90), theme.NIGHT)
        self._draw_sample(canvas, row.trimmed(right=16), column)
        cells = room.trimmed(top=_ROW + 76).grid(2, ceil(len(ColumnRole) / 2), 10)
        for cell, role in zip(cells, ColumnRole, strict=False):
            control = Control(f"role-{role.value}", cell, partial(self._give, column, role))
            _draw_choice(canvas, control, tr(ROLE_NAMES[role]), role is self.section.said.roles[column])

    def _turn_to(self, section: int) -> None:
        self._at, self._page, self._choosing = section, None, None
        self._changed()

    def _choose_for(self, column: int) -> None:
        self._choosing = column
        self._move_on(f"role-{self.section.said.roles[column].value}")

    def _give(self, column: int, role: ColumnRole) -> None:
        self._change(self.section.give, column, role)
        self.back()

    def _take_up(self, column: int, taken: bool) -> None:
        """It is no reply to a question about other columns."""
        section, was_open = self.section, self.section.open
        section.give(column, section.suggested[column] if taken else ColumnRole.UNUSED)
        section.open = was_open

    def _change(self, change: Callable[..., None], *args: object) -> None:
        change(*args)
        self._changed()

    def _move_on(self, focus: str) -> None:
        self._screen.focus.key = focus
        self._screen.settle()


def _draw_choice(
    canvas: Canvas, control: Control, label: str, chosen: bool, colour: theme.Colour = theme.NIGHT
) -> None:
    pressable(canvas, control, theme.TEAL if chosen else colour)
    canvas.text(label, control.box.inset(22, 4), _LABEL)
    if chosen:
        tick_badge(canvas, (control.box.x + 2, control.box.y + 8))


def _start_of(text: str) -> str:
    return shortened(text, _LONGEST_SAMPLE)
