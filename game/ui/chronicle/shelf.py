"""The household's Chronicles: choosing, beginning, naming and deleting them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import count

from game.engine.midnight.chapters import CHAPTERS
from game.i18n.grammar import listed, sentences
from game.i18n.messages import msg, tr, tr_n
from game.i18n.rewording import reworded
from game.storage.chronicles import Chronicle
from game.storage.profiles import same_name_key
from game.storage.save_files import fresh_id
from game.storage.save_format import SaveEntry, SaveError
from game.table.names import seat_name
from game.ui.input.focus import Control
from game.ui.input.typing_line import TypingLine
from game.ui.menus.dialogs import Confirmation, Dialog, PagedList
from game.ui.menus.services import HomeServices
from game.ui.render.canvas import Canvas
from game.ui.system.geometry import Box
from game.ui.text import theme
from game.ui.text.runs import undrawable
from game.ui.widgets.buttons import Option, button, pressable
from game.ui.widgets.fields import field

LONGEST_NAME = 28


def fresh_chronicle(others: Sequence[Chronicle]) -> Chronicle:
    """With a name that none of them has. It is not yet on the shelf."""
    taken = {same_name_key(other.name) for other in others}
    names = (tr("Chronicle {number}", number=n) if n > 1 else tr("Our Chronicle") for n in count(1))
    return Chronicle(fresh_id(), next(name for name in names if same_name_key(name) not in taken))


def saves_of(chronicle: Chronicle, entries: Sequence[SaveEntry]) -> dict[int, list[SaveEntry]]:
    """Its unfinished games, by chapter."""
    found: dict[int, list[SaveEntry]] = {}
    for entry in entries:
        if (mark := entry.label and entry.label.bookmark) and mark.chronicle == chronicle.id:
            found.setdefault(mark.chapter, []).append(entry)
    return found


def how_far(chronicle: Chronicle) -> str:
    if chronicle.next_chapter is None:
        return tr("The story is told.")
    return tr("Chapter {number} of {total} is next.", number=chronicle.next_chapter, total=len(CHAPTERS))


class ChronicleNaming(Dialog):
    def __init__(
        self, ui: HomeServices, chronicle: Chronicle, then: Callable[[], object] = lambda: None
    ) -> None:
        super().__init__(ui, tr("Name the Chronicle"), 1100, 480)
        self._chronicles, self._chronicle, self._then = ui.home.chronicles, chronicle, then
        self._line = TypingLine(LONGEST_NAME, "", by_letter=True)
        self._objection = ""
        self.focus.key = "name"

    def reword(self) -> None:
        super().reword()
        self._objection = reworded(self._objection)

    def fill(self, canvas: Canvas, inside: Box) -> None:
        control = Control("name", inside.strip(16, canvas.grown(80, 110), 40), self._keep, line=self._line)
        control.name = self.heading
        field(canvas, control, self._chronicle.name)
        advice = self._objection or tr("Type a name, or keep this one.")
        words = inside.trimmed(top=canvas.grown(110, 140))
        canvas.text(
            advice, words, theme.CAPTION.sized(30).coloured(theme.GILT if self._objection else theme.MIST)
        )

    def spoken(self) -> Sequence[str]:
        return [self._objection]

    def options(self) -> Sequence[Option]:
        return [Option("back", tr("Go back"), self.back), Option("done", tr("Done"), self._keep, theme.TEAL)]

    def _keep(self) -> None:
        name = " ".join(self._line.text.split()) if same_name_key(self._line.text) else self._chronicle.name
        others = (one for one in self._chronicles.all() if one.id != self._chronicle.id)
        if same_name_key(name) in (same_name_key(other.name) for other in others):
            self._objection = tr("Another Chronicle has that name.")
        elif undrawable(name):
            self._objection = tr("That name has a letter that no font on this computer can draw.")
        else:
            self._chronicles.rename(self._chronicle, name)
            self.back()
            self._then()


class ShelfScreen(PagedList[Chronicle]):
    """Whichever is chosen goes to the front of the shelf, where the contents under this find it."""

    ui: HomeServices
    per_page, per_large_page = 5, 3
    if_empty = msg("No Chronicle has been begun.")

    def __init__(self, ui: HomeServices) -> None:
        super().__init__(ui, tr("Our Chronicles"))
        self.look_again()

    @property
    def items(self) -> Sequence[Chronicle]:
        return self._chronicles

    def look_again(self) -> None:
        self._chronicles = self.ui.home.chronicles.all()

    def settle(self) -> None:
        super().settle()
        self.look_again()

    def options(self) -> Sequence[Option]:
        begin = tr("Begin another") if self._chronicles else tr("Begin a Chronicle")
        return [Option("another", begin, self._begin_another), *super().options()]

    def draw_item(self, canvas: Canvas, row: Box, number: int, item: Chronicle) -> None:
        wide = canvas.grown(190, 250)
        card = row.trimmed(right=2 * wide + 28)
        pressable(canvas, Control(f"chronicle-{number}", card, partial(self._choose, item)))
        name, about = card.inset(28, 12).rows(2)
        canvas.text(item.name, name, theme.NAME.sized(38).left)
        players = [seat_name(seat, self.ui.cast) for seat in item.seats if not canvas.large_text]
        table = tr("With {players}.", players=listed(players)) if 0 < len(players) < 4 else ""
        canvas.text(sentences(how_far(item), table), about, theme.BODY.sized(28).left)
        options = (
            Option(
                f"rename-{number}", tr("Rename"), lambda: self.ui.screens.push(ChronicleNaming(self.ui, item))
            ),
            Option(f"delete-{number}", tr("Delete"), partial(self._ask_to_delete, item), theme.WINE),
        )
        for place, option in zip(row.trimmed(left=card.width + 14).columns(2, 14), options, strict=True):
            button(canvas, Box.around(place.centre, place.width, min(row.height - 56, 100)), option)

    def _choose(self, chronicle: Chronicle) -> None:
        if self.ui.home.chronicles.find(chronicle.id):
            self.ui.home.chronicles.take_up(chronicle, lambda now: now)
        self.back()

    def _begin_another(self) -> None:
        self.ui.screens.push(ChronicleNaming(self.ui, fresh_chronicle(self._chronicles), self.back))

    def _ask_to_delete(self, chronicle: Chronicle) -> None:
        text = tr("“{name}” will be gone for good, with any chapter that is unfinished.", name=chronicle.name)
        played = tr_n(
            "{count} chapter has been played.", "{count} chapters have been played.", chronicle.played
        )
        delete = partial(self._delete, chronicle)
        self.ui.screens.push(
            Confirmation(self.ui, tr("Delete this Chronicle?"), sentences(text, played), tr("Delete"), delete)
        )

    def _delete(self, chronicle: Chronicle) -> None:
        home = self.ui.home
        home.chronicles.delete(chronicle.id)
        for entries in saves_of(chronicle, home.saves.entries()).values():
            for entry in entries:
                # One that another copy is playing can still be finished, as a game of its own.
                with suppress(SaveError):
                    home.saves.delete(entry)
        self.look_again()
