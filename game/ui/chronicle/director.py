"""A chapter is Before Midnight with a story round it: a scene to open it, one half-way, and a way on."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from msgspec.structs import replace

from game.content.mansions import Venue
from game.engine.midnight.decisions import Beginning, Twisting
from game.i18n.messages import tr
from game.storage.address import MAIN
from game.storage.chronicles import Chronicle
from game.storage.save_files import fresh_id
from game.storage.save_format import Bookmark
from game.table.games import MIDNIGHT
from game.table.midnight import MidnightTable
from game.table.start import start_from
from game.table.table import GameSetup
from game.ui.chronicle.context import SEQUEL, ChapterContext
from game.ui.chronicle.reading import ending, tell
from game.ui.chronicle.screens import ChapterOpening, TwistScreen
from game.ui.chronicle.story.scenes import scene
from game.ui.chronicle.story.tale import Part
from game.ui.chronicle.story.tales import tale_of
from game.ui.menus.own_things.waiting import Waiting, with_own_puzzlers
from game.ui.menus.services import HomeServices
from game.ui.midnight.director import MidnightDirector
from game.ui.screen import Screen
from game.ui.staging.shots import Shot
from game.ui.widgets.buttons import Option

Onward: TypeAlias = Callable[[HomeServices, Chronicle], object]
"""Shows a Chronicle's contents, once one of its chapters has been played."""


def begin_chapter(ui: HomeServices, chronicle: Chronicle, number: int, onward: Onward) -> None:
    """With the Chronicle's own table. The mystery is made off the loop."""
    ui.home.chronicles.take_up(
        chronicle, lambda now: replace(now, seats=chronicle.seats, options=chronicle.options)
    )
    venue, setup = Venue(MAIN, ui.bundled.mansion), GameSetup(chronicle.seats, chronicle.options)
    seed, bookmark = ui.new_seed(), Bookmark(chronicle.id, number, fresh_id())

    def dealt(state: Callable[[], object]) -> None:
        def start() -> None:
            table = start_from(MIDNIGHT, state(), venue, ui.new_seed, ui.home, bookmark=bookmark)
            assert isinstance(table, MidnightTable)
            open_chapter(ui, table, onward)

        with_own_puzzlers(ui, start)

    deal = partial(
        MidnightTable.deal_chapter, venue.mansion.board, setup, seed, number, tale_of(number).misdeed
    )
    ui.screens.push(Waiting(ui, tr("Somebody below stairs is up to no good."), lambda _: deal(), dealt))


def open_chapter(ui: HomeServices, table: MidnightTable, onward: Onward) -> ChapterContext:
    context = ChapterDirector.open(ui, table)
    assert isinstance(context, ChapterContext)
    context.sequel = Option("sequel", tr(SEQUEL), partial(_go_on, ui, context, onward))
    return context


def _go_on(ui: HomeServices, context: ChapterContext, onward: Onward) -> None:
    """The contents tell the ending. If the Chronicle was deleted meanwhile, it is told all the same."""
    bookmark, outcome = context.table.bookmark, context.table.outcome
    assert bookmark is not None
    assert outcome is not None
    if chronicle := ui.home.chronicles.find(bookmark.chronicle):
        ui.leave_game()
        onward(ui, chronicle)
    else:
        tell(ui, bookmark.chapter, ending(won=bool(outcome.winners)), context.names, ui.leave_game)


class ChapterDirector(MidnightDirector):
    context: ChapterContext
    context_type = ChapterContext
    _told: Part | None = None

    def opening(self) -> Sequence[Shot]:
        return scene(self.context.chapter.number, Part.OPENING, self.context.names)

    def await_decision(self) -> None:
        """A scene belongs to its decision, so one that a kill cut short is played again."""
        super().await_decision()
        context = self.context
        part = {Beginning: Part.OPENING, Twisting: Part.TWIST}.get(type(context.view.pending))
        if part and part is not self._told:
            self._told = part
            self.ui.silence_host()
            tell(self.ui, context.chapter.number, part, context.names)

    def own_screen(self) -> Screen:
        match self.context.view.pending:
            case Beginning():
                return ChapterOpening(self.context)
            case Twisting():
                return TwistScreen(self.context)
        return super().own_screen()
