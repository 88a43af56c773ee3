"""A family's cards at their fullest: long choices, long answers and photographs."""

from unittest.mock import patch

from msgspec.structs import replace

from game.engine.puzzler import Level, Puzzler
from game.engine.roaming import actions as do
from game.engine.sides import Side
from game.storage.folders import home_folder
from game.table.roaming import RoamingTable
from tests.support.gallery.crowds import CROWD, crowded_tour
from tests.support.photographs import photograph
from tests.support.ui.tables import Tour, with_bots

QUESTION = (
    "When Grandma Margaret first came to the harbour town, long before the new bridge was built and while "
    "the ferry still ran twice a day, she wrote home about the things that surprised her most. Which of "
    "these did she mention in that very first letter to Mother?"
)
CHOICES = (
    "The fishermen mended their nets on the church steps every Wednesday and Saturday",
    "Nobody in the whole town had ever heard of marmalade, or wanted to hear about it",
    "The lighthouse keeper kept eleven goats, and named each one after a famous queen",
    "Her landlady warmed the beds with stones from the beach, wrapped up in newspaper",
    "The school bell was rung by whichever child had come in last the morning before.",
    "Women commonly wore handsome woollen mufflers all summer, however warm it became",
)
HINTS = (
    "She was always fond of animals, and wrote about them whenever she had the smallest chance.",
    "Think of what she still has for breakfast every morning, wherever in the world she may be.",
    "More than one of them is right, and neither has anything to do with clothes or with school",
)
WHY = (
    "The letter is in the blue box in the attic, with the ferry ticket still pinned to it. She read it out "
    "at her eightieth birthday party, and nobody believed a word of it."
)
FULLEST = Puzzler(
    "Our Family", "home-made", Level.FAMILY, QUESTION, CHOICES[1:3], HINTS, WHY, CHOICES, photograph="it.jpg"
)
WHO = Puzzler("Our Family", "home-made", Level.FAMILY, "Who is this?", ("Gran",), photograph="it.jpg")
TYPED = replace(FULLEST, choices=(), answers=CHOICES[:1])
NAMES = ("Gran", "Aunt Rosamund", "Uncle Max", "Cousin Wilmot", "Mum")


def show(driver, table, file):
    """The staged card's photograph is `file`, and has been read."""
    with patch.object(RoamingTable, "photograph", lambda table, name: file):
        driver.open(table)
    if shown := driver.context.photograph:
        shown.wait()
    return driver


def scene(card, *keys, then=(), size=(800, 600), table=crowded_tour):
    def stage(driver):
        show(driver, table().arrive(card).do(*then), photograph(home_folder() / "it.jpg", size)).click(*keys)

    return stage


def _with_reader():
    return crowded_tour(reader=True)


def _lively():
    return crowded_tour(lively=True)


BOTH_CHALLENGE = [do.TakeSide(1, Side.CHALLENGE), do.TakeSide(3, Side.CHALLENGE), do.Proceed()]
HINTED = [do.TakeHint()] * 3
SCENES = {
    "home-made-fullest": scene(FULLEST, "choice-3", then=HINTED),
    "home-made-steal": scene(FULLEST, then=[do.Choose(CHOICES[0])], size=(600, 800)),
    "home-made-turned": scene(FULLEST, then=[do.Choose(CHOICES[0]), do.Choose(CHOICES[2])]),
    "home-made-bot": scene(replace(FULLEST, photograph=""), table=lambda: Tour(with_bots(0, people=CROWD))),
    "home-made-sides": scene(FULLEST, then=[*HINTED, do.Choose(CHOICES[0])], table=_lively),
    "home-made-sides-turned": scene(
        TYPED,
        then=[do.Answer(CHOICES[3]), *BOTH_CHALLENGE, do.Answer(CHOICES[4]), do.Answer(CHOICES[0], True)],
        table=_lively,
    ),
    "home-made-who": scene(replace(WHO, choices=NAMES), size=(600, 800)),
    "home-made-true-or-false": scene(
        replace(WHO, question=HINTS[0], answers=("True",), choices=("True", "False"))
    ),
    "home-made-who-turned": scene(
        replace(WHO, question=HINTS[0], explanation=WHY), then=[do.Answer("Gran", True)]
    ),
    "home-made-enlarged": scene(WHO, "photograph"),
    "home-made-typed-turned": scene(TYPED, then=[do.Answer(CHOICES[3])] * 3 + [do.Pass()] * 3),
    "home-made-reader": scene(TYPED, "open", table=_with_reader),
}
