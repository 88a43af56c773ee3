"""The gallery's scenes of Before Midnight."""

from msgspec.structs import replace

from game.engine.midnight import events as ev
from game.engine.midnight.actions import NameCulprit
from game.engine.midnight.casebook import Find
from game.engine.midnight.decisions import Beginning, Deducing, Foretelling
from game.engine.midnight.omens import Omen, OmenKind
from game.engine.mystery.clues import pictured
from game.engine.mystery.grid import headings_of, opposite, tick
from game.engine.mystery.premise import Difficulty
from game.engine.roaming import actions as do
from game.engine.routes import shortest_route
from game.selftest.midnight import accuse
from game.ui.midnight.grid import key_of
from tests.support.engine.midnight import SteeredMidnight
from tests.support.engine.tables import WRONG
from tests.support.gallery.crowds import CROWD, at, presses
from tests.support.ui.tables import BOARD, STAIR_FOOT, STAIR_HEAD, beside, named, with_bots

EASY, USUAL, HARD = Difficulty
ROOM = {BOARD.name(room): room for room in BOARD.rooms}
TRAPDOOR = Omen(OmenKind.TRAPDOOR, ROOM["Wine Cellar"], 1)
STUCK = Omen(OmenKind.STUCK_DOOR, ROOM["Conservatory"])


def evening(difficulty=USUAL, guests=None, seed=1):
    """Ada is about to roll, with an omen coming."""
    table = SteeredMidnight(guests or named("Ada", "Ben", "Cy"), difficulty, BOARD, seed)
    table.state.coming = TRAPDOOR
    return table


def beginning(difficulty, guests=None):
    table = evening(difficulty, guests)
    table.state.pending = Beginning()
    return table


def late(omen=STUCK):
    """Six guests, with the Lady on the stairs and two clues in one room."""
    table = evening(HARD, CROWD).hide(
        *(ROOM[name] for name in ("Conservatory", "Library", "Library", "Crypt", "Study"))
    )
    table.at_minute(130).under(omen)
    table.state.coming, table.state.lady = TRAPDOOR, STAIR_FOOT
    table.state.lady_rests, table[0].candles = 0, 2
    return table


def foretelling():
    table = late()
    table.state.pending = Foretelling()
    return table


def deducing(difficulty, hidden=1, guests=None):
    """With some marks in ink, one in pencil, and one wrong one."""
    table = evening(difficulty, guests).hide(*BOARD.rooms[:hidden])
    proved = sorted(table.book.to_ink, key=lambda mark: not mark.yes)
    inked, pencilled = (proved[0], proved[-1]), (proved[-3], opposite(proved[-2]))
    table.state.casebook = replace(table.book, inked=inked, pencilled=pencilled)
    table.state.pending = Deducing(0)
    return table.at_minute(155)


def nothing_new():
    """The one clue that has been found is in ink, and the board has filled in the rest."""
    table = evening(EASY).hide(*BOARD.rooms[:5])
    clue = next(clue for clue in table.state.mystery.clues if pictured(clue).yes)
    inked = (tick(*pictured(clue).headings),)
    table.state.casebook = replace(table.book, finds=(Find(clue, 0, 0),), inked=inked)
    table.state.pending = Deducing(0)
    return table


def about_to_strike():
    table = evening().place(STAIR_FOOT).at_minute(55).hide(ROOM["Crypt"], ROOM["Chapel"])
    table.state.omens, table.state.pending = [OmenKind.DARK_FLOOR], Deducing(0)
    return table


def lady_about_to_take():
    table = about_to_strike()
    table.state.lady, table.state.lady_rests = shortest_route(BOARD, BOARD.start, ROOM["Chapel"])[-3], 0
    return table


def ended(difficulty, *, won=True):
    table = deducing(difficulty, 2, CROWD)
    return table.do(NameCulprit(table.solution)) if won else table.to_midnight().do(do.Proceed())


def deduction(*, proved):
    def stage(driver):
        mark = driver.open(deducing(USUAL, 3)).view.casebook.to_ink[4]
        driver.click(key_of(mark.cell))
        if proved is not None:
            driver.click("ink-yes" if mark.yes == proved else "ink-no")
            driver.screen.go_on_after(float("inf"), lambda: None)

    return stage


def accusing(driver):
    table = deducing(HARD)
    driver.open(table).click("accuse")
    driver.click(
        *(f"{part.sort.value}-{part.index}" for part in headings_of(table.book.premise, table.solution))
    )


def protest(driver):
    table = deducing(USUAL)
    accuse(driver.open(table), driver.screen, table.mistakes[0])


def alone(driver):
    driver.click("midnight", "remove-1", "difficulty")


SCENES = {
    "setup": presses("midnight", "add", "add", "add", "add"),
    "setup-alone": alone,
    **{f"how-to-play-{n}": presses("midnight", "how-to-play", f"chapter-{n}") for n in range(4)},
    "opening": at(lambda: beginning(USUAL)),
    "opening-suspects": at(lambda: beginning(HARD), "on"),
    "opening-facts": at(lambda: beginning(HARD), "on", "on"),
    "opening-gifts": at(lambda: beginning(EASY, CROWD), "on", "on", "on"),
    "roll": at(evening),
    "roll-for-a-bot": at(lambda: evening(guests=with_bots(0))),
    "roll-late": at(late),
    "roll-turned-stair": at(lambda: late(Omen(OmenKind.TURNED_STAIR, stair=(STAIR_FOOT, STAIR_HEAD)))),
    "roll-in-a-lit-room": at(lambda: late(Omen(OmenKind.DARK_FLOOR, floor=1)).place(ROOM["Library"])),
    "move": at(lambda: late().roll(3, start=beside(ROOM["Dining Room"]))),
    "guest-sheet": at(late, "standing-0"),
    "omens": at(late, "omens"),
    "omens-on-the-hour": at(foretelling),
    "gifts": at(late, "gifts"),
    "gift-for-whom": at(late, "gifts", "gift-0"),
    "gift-which-room": at(late, "gifts", "gift-0", "guest-2"),
    "beat-gift": at(late, "gifts", "gift-2", beat=ev.UsedGift),
    "puzzler": at(lambda: late().arrive()),
    "conferring": at(lambda: late().arrive().do(WRONG)),
    "missed": at(lambda: evening().arrive().do(WRONG, WRONG)),
    "clue-easy": at(lambda: evening(EASY).solve()),
    "clue-hard": at(lambda: evening(HARD).solve()),
    "board-empty": at(evening, "case-board"),
    "board-easy": at(lambda: deducing(EASY)),
    "board-nothing-new": at(nothing_new),
    "board-usual": at(lambda: deducing(USUAL, 3)),
    "board-hard": at(lambda: deducing(HARD, 0, CROWD)),
    "facts-again": at(lambda: deducing(HARD), "facts"),
    "clue-again": at(lambda: deducing(USUAL), "clue-2"),
    "mark": deduction(proved=None),
    "proved": deduction(proved=True),
    "unproved": deduction(proved=False),
    "assistant-look": at(lambda: deducing(HARD), "assistant"),
    "assistant-notice": at(lambda: deducing(HARD), "assistant", "more"),
    "assistant-mark": at(lambda: deducing(USUAL), "assistant", "more", "tell"),
    "assistant-check": at(lambda: deducing(EASY), "assistant", "check"),
    "beat-hour": at(about_to_strike, "no-deduction", beat=ev.Struck),
    "beat-omen": at(about_to_strike, "no-deduction", beat=ev.CameTrue),
    "beat-lady": at(lady_about_to_take, "no-deduction", beat=ev.LadyDrifted),
    "accusing": accusing,
    "protest": protest,
    "last-word": at(lambda: deducing(USUAL, 2).to_midnight()),
    "gathering": at(lambda: ended(HARD)),
    "reasoning": at(lambda: ended(HARD), "on", "on", "on", "on"),
    "reasoning-easy": at(lambda: ended(EASY), "on", "on"),
    "confession": at(lambda: ended(USUAL), "to-the-end"),
    "gloat": at(lambda: ended(EASY, won=False), "to-the-end"),
    "review": at(lambda: ended(HARD), "to-the-end", "awards", "review"),
}
