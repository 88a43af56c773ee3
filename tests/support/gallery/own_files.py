"""The screens for a family's own things, staged with long names and many mistakes."""

import shutil
import time

from game.content.mansions import start_a_mansion
from game.i18n.messages import tr
from game.storage.folders import home_folder
from game.ui.menus.own_things.waiting import Waiting
from tests.support.own_files import CAT, FLO, TOUR_ONLY, broken, edit, write
from tests.support.photographs import photograph

LONG = "Great-Grandmother Wilhelmina’s House by the Sea"
GRAN = "Gran", "Wilhelmina"
PICTURED = f"""Question,Answer,Hint,Picture,Notes,Explanation
Who is this on the pier at Whitby?,{"|".join(GRAN)},She knits,gran.jpg,Ask at Christmas,She went every summer
"""
DOUBTFUL = f"""Question,Option 1,Option 2,Option 3,Option 4,Correct,{",".join(["Notes"] * 16)}
How many legs has a tripod?,2,3,4,1,3
How many moons has Mars?,4,1,2,3,2
How many horns has a unicorn?,2,4,3,1,1
"""
HEADLESS = "What is the name of our cat?,Biscuit\nWho knits?,Gran\nWho is this on the pier at Whitby?,\n"


def _mansions(driver):
    folder = home_folder() / "mansions"
    edit(start_a_mansion(folder).rename(folder / LONG), *TOUR_ONLY)
    broken(start_a_mansion(folder))
    write(folder / "Cousins.zip", "")


def _packs(driver):
    folder = home_folder() / "packs"
    rows = (f"What is {n} and one?,{n + 1},,{('child', 'family', 'expert')[n % 3]}\n" for n in range(1200))
    write(folder / f"{LONG}.csv", CAT + "".join(rows) + "No answer?,,,\n" * 12)
    write(folder / "Cat.csv", CAT)
    write(folder / "Shopping.txt", "eggs\nmilk\n")


def _names(driver):
    write(
        home_folder() / "names.toml",
        'host = "Great-Uncle Bartholomew"\nvictim = "Mr. Fluffington-Whiskers"\n',
    )
    driver.ui.look_again()


def _bad_names(driver):
    write(home_folder() / "names.toml", 'host = ""\nvictm = "Rex"\n')
    driver.ui.look_again()
    driver.wait()
    driver.click("done")


def _with(prepare, *keys):
    def stage(driver):
        prepare(driver)
        driver.click(*keys)
        while driver.screen.moving and not time.sleep(0.02):
            driver.wait()

    return stage


def _dropping(text, *, twice=False):
    def stage(driver):
        if twice:
            _packs(driver)
        driver.drop(write(home_folder() / "elsewhere" / f"{LONG}.csv", text))
        driver.click("accept")

    return stage


def _previewing(text, *keys):
    def stage(driver):
        photograph(home_folder() / "elsewhere" / "gran.jpg", (400, 300))
        driver.drop(write(home_folder() / "elsewhere" / f"{LONG}.csv", text))
        driver.click(*keys)

    return stage


def _photographs_left(driver):
    _previewing(PICTURED, "accept", "ok", "tour", "packs", "preview-0", "column-3", "role-photograph")(driver)


def _waiting(driver):
    def work(on_progress):
        while not time.sleep(0.01) and driver.ui.screens:
            on_progress(0.4)

    driver.patient = False
    driver.ui.screens.push(Waiting(driver.ui, tr("“{name}” is being read.", name=LONG), work, None))
    driver.wait(0.4)
    time.sleep(0.05)
    driver.wait()


def _unsuited(driver):
    _mansions(driver)
    driver.drop(shutil.move(home_folder() / "mansions" / LONG, home_folder() / "Ours"))
    driver.click("ok")


SCENES = {
    "own-hub": lambda driver: driver.click("make-it-your-own"),
    "own-mansions": _with(_mansions, "make-it-your-own", "mansions"),
    "own-mansion-mistakes": _with(_mansions, "make-it-your-own", "mansions", "later", "report-4"),
    "own-mansion-unsuited": _with(_unsuited, "night"),
    "own-packs-none": lambda driver: driver.click("tour", "packs"),
    "own-packs": _with(_packs, "tour", "packs"),
    "own-names": _with(_names, "make-it-your-own", "names"),
    "own-names-mistaken": _with(_bad_names, "make-it-your-own", "names"),
    "own-names-on-the-title": _with(_names),
    "own-added": _dropping(CAT + "No answer?,,,\n"),
    "own-pack-mistakes": _with(_packs, "tour", "packs", "report-1"),
    "own-preview": _previewing(PICTURED, "suggested-3"),
    "own-preview-question": _previewing(DOUBTFUL),
    "own-preview-refused": _previewing("Question,Option,Correct\nWho knits?,Mum,no\nWho knits?,Gran,yes\n"),
    "own-preview-suggestion": _previewing(
        CAT + DOUBTFUL.replace("Notes", "Picture", 1).replace("1,3\n", "1,3,gran.jpg\n")
    ),
    "own-preview-photographs-left": _photographs_left,
    "own-preview-parts": _previewing(CAT + DOUBTFUL, "reply-1"),
    "own-preview-roles": _previewing(HEADLESS, "column-1"),
    "own-preview-bad-row": _previewing(HEADLESS, "card-back"),
    "own-waiting": _waiting,
    "own-names-added": lambda driver: driver.drop(write(home_folder() / "elsewhere" / "names.toml", FLO)),
    "own-clash": _dropping(CAT, twice=True),
}
