"""Writing Puzzlers in the game, with every field full."""

import time
from unittest.mock import patch

from msgspec.structs import replace

from game.content.written import UnfinishedCard
from game.puzzlers.sheets.card_drafts import CardDraft
from game.storage.folders import home_folder
from game.ui.menus.own_things.writing.photographs import as_jpeg
from tests.support.gallery.home_made import CHOICES, HINTS, NAMES, QUESTION, WHY
from tests.support.photographs import photograph

FULLEST = CardDraft(QUESTION, CHOICES[:1], CHOICES[1:], HINTS, explanation=WHY, title="Our Family")
TYPED = CardDraft("Who is this?", NAMES, hints=HINTS[:1], explanation=WHY)
LISTED = (
    TYPED,
    replace(TYPED, question="Who knits?"),
    replace(TYPED, question=HINTS[0]),
    replace(FULLEST, question=CHOICES[0]),
)
PICTURES = ("Gran", "Uncle Max", "Mum", "Aunt Rosamund", "Cousin Wilmot")


def at_rest(driver):
    """The disk and the photographs take real time."""
    driver.wait_until_ready()
    while driver.screen.moving:
        time.sleep(0.005)
        driver.wait()
    return driver


def open_list(driver):
    """While nothing has been written, this leads straight to the editor."""
    driver.click("make-it-your-own", "write")
    return at_rest(driver)


def _pictured(driver, draft):
    jpeg = as_jpeg(photograph(home_folder() / "it.jpg", (400, 300)))
    return replace(draft, photograph=driver.ui.user_content.written.add_photograph(jpeg))


def _editing(draft, *keys, then_type=""):
    def stage(driver):
        driver.ui.user_content.written.remember(
            UnfinishedCard(_pictured(driver, draft) if draft.hints else draft)
        )
        open_list(driver).click(*keys)
        if then_type:
            driver.type(then_type)
            driver.enter()
        at_rest(driver).ui.user_content.written.wait()

    return stage


def _listed(driver):
    written = driver.ui.user_content.written
    for draft in LISTED:
        written.keep(UnfinishedCard(draft))
    written.keep(UnfinishedCard(lost := _pictured(driver, TYPED)))
    (written.folder / lost.photograph).unlink()
    open_list(driver)


def _emptied(driver):
    driver.ui.user_content.written.keep(UnfinishedCard(TYPED))
    open_list(driver).click("delete-0", "yes")
    at_rest(driver)


def _choosing(driver):
    for name in PICTURES:
        photograph(home_folder() / "packs" / f"{name}.jpg", (300, 400) if " " in name else (400, 300))
    (home_folder() / "packs" / "Our Family").mkdir()
    with patch("platformdirs.user_pictures_path", lambda: home_folder() / "Pictures"):
        _editing(CardDraft(), "photograph")(driver)


SCENES = {
    "own-writing-list-empty": _emptied,
    "own-writing-list": _listed,
    "own-writing-new": _editing(CardDraft(), "keyboard-question"),
    "own-writing-refused": _editing(CardDraft("Who knits?"), "keep"),
    "own-writing-question": _editing(FULLEST),
    "own-writing-choices": _editing(FULLEST, "page-choices"),
    "own-writing-hints": _editing(FULLEST, "page-hints"),
    "own-writing-more": _editing(TYPED, "page-more"),
    "own-writing-leaving": _editing(TYPED, "back"),
    "own-writing-trial": _editing(replace(TYPED, answers=NAMES[:1]), "try", "hint", then_type="Mum"),
    "own-writing-trial-turned": _editing(FULLEST, "try", "turn"),
    "own-writing-photographs": _choosing,
    "own-writing-offer": lambda driver: driver.drop(photograph(home_folder() / "Gran.jpg")),
}
