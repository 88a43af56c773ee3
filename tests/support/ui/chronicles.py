"""Chronicles that are part of the way through, at the real screens."""

from game.engine.midnight.actions import NameCulprit
from game.engine.midnight.decisions import Beginning
from game.storage.chronicles import ChapterResult, Chronicle
from game.storage.save_format import Bookmark
from game.table.games import MIDNIGHT
from game.table.peeking import peek
from game.table.start import start_from
from game.ui.chronicle.story.tales import tale_of
from tests.support.engine.chapters import SteeredChapter
from tests.support.ui.driver import main_venue, show_table
from tests.support.ui.tables import named


def shelve(home, played=0, seats=None, name="The Night Owls"):
    """Every third chapter was lost."""
    results = tuple(ChapterResult(f"game {n}", n, won=bool(n % 3), told=True) for n in range(1, played + 1))
    chronicle = Chronicle(name, name, tuple(seats or named("Ada", "Ben")), results=results)
    home.chronicles.take_up(chronicle, lambda now: now)
    return chronicle


def chapter(number, seats=None, *, beginning=False):
    table = SteeredChapter(number, seats or named("Ada", "Ben", "Cy"), misdeed=tale_of(number).misdeed)
    if beginning:
        table.state.pending = Beginning()
    return table


def show_chapter(driver, steered):
    """As if it had been saved and continued."""
    ui, state = driver.ui, steered.state
    bookmark = Bookmark(shelve(ui.home, state.chapter - 1, state.seats).id, state.chapter, "this game")
    table = start_from(MIDNIGHT, state, main_venue(ui), ui.new_seed, ui.home, bookmark=bookmark)
    driver.context = show_table(ui, table)
    driver.wait()
    return driver


def accusations(table, *, won):
    """Those that would end the game at once."""
    mystery = peek(table).state.mystery
    wrong = [row for row in mystery.truth if row != mystery.solution][:2]
    return list(map(NameCulprit, [mystery.solution] if won else wrong))
