"""The chapters of How to Play that every roaming game has."""

from functools import partial

from pygame import Rect

from game.engine.spells import KEPT, Spell, spell_deck
from game.mansion.plan import Spot
from game.ui.app import App
from game.ui.draw.box import Box
from game.ui.draw.cache import PICTURES
from game.ui.draw.canvas import Canvas
from game.ui.draw.pictures import crop_to_fill
from game.ui.house.pictures import HousePictures
from game.ui.house.sights import Fixture, sights
from game.ui.names import Names
from game.ui.roaming.words import Wording, spell_name, spell_picture, spell_text
from game.ui.screens.how_to_play import Chapter, Lesson

CLOSE_UP = (4.2, 3.4)
"""In tiles."""
FIXTURES = {
    Fixture.START: (
        "Start, and the runners",
        "Everybody begins here. Each square of carpet is one step. You use your whole roll and never retrace "
        "a step. Other guests are never in your way.",
    ),
    Fixture.SPELL: (
        "Mystery Spells",
        "End your move on an eye to draw a spell. Walking over one does nothing. A spell that you keep lies "
        "under your name, and gets a button when it can be used.",
    ),
    Fixture.STAIRS: (
        "Stairs",
        "They join the floors, and count as steps like any other. The other floors are shown small, "
        "beside the board. Press one to look at it.",
    ),
    Fixture.PASSAGE: (
        "Secret passages",
        "Each is one step, and goes one way, to a room far off. The way that the game suggests takes them "
        "whenever they help. Point at one to learn where it goes.",
    ),
}
GHOST = Lesson(
    spell_picture(Spell.GHOST),
    "The Ghost",
    "It has no Puzzlers, and may enter any room but the Little Room. If it ends a move on a guest, they "
    "become the Ghost. The old one goes free, and is safe for a turn.",
)


def _board(app: App) -> list[Lesson]:
    house = app.house or app.box.house
    found = [sight for floor in range(len(house.mansion.floors)) for sight in sights(house.mansion, floor)]
    spots = {sight.fixture: sight.spot for sight in reversed(found)}
    room = Lesson(
        lambda canvas, box: house.draw_room(canvas, house.mansion.board.rooms[0], box),
        "Rooms",
        "Only a room whose name is lit will open for you. You need no exact count to enter it, and a Puzzler "
        "waits inside.",
    )
    fixtures = [
        Lesson(partial(_close_up, house, spots[one]), *FIXTURES[one]) for one in Fixture if one in spots
    ]
    return [room, *fixtures, GHOST]


def _close_up(house: HousePictures, spot: Spot, canvas: Canvas, box: Box) -> None:
    floor, tile = house.floor(canvas, spot.floor), house.prepare(canvas, spot.floor)
    part = Rect((0, 0), (CLOSE_UP[0] * tile, CLOSE_UP[1] * tile)).move_to(
        center=(spot.x * tile, spot.y * tile)
    )
    part = part.clamp(floor.get_rect()).clip(floor.get_rect())
    canvas.fill(
        box,
        lambda size: PICTURES.get((floor, spot, size), lambda: crop_to_fill(floor.subsurface(part), size)),
    )


def _spells(wording: Wording, app: App) -> list[Lesson]:
    names = Names(app.cast, (app.house or app.box.house).mansion.board, ())
    return [
        Lesson(
            spell_picture(spell),
            spell_name(spell) + " (keep it)" * (spell in KEPT),
            spell_text(spell, wording, names),
        )
        for spell in sorted(set(spell_deck(names.board, ghost=True)))
    ]


def _puzzlers(wording: Wording, app: App) -> list[Lesson]:
    return [
        Lesson(
            "kinds/riddle.jpg",
            "One try",
            "Type your answer, pick it, or solve it by hand. The Decoder forgives small slips of spelling, "
            "and the table may accept an answer that it refused.",
        ),
        Lesson(
            "kinds/logic.jpg",
            "Hints",
            f"Stuck? Take a Hint, and then another. If you are then right, each takes {wording.hint_cost}.",
        ),
        Lesson(
            spell_picture(Spell.STEAL_EARLY),
            "Steals",
            "After a miss, the others have one try each, in turn: but not the Ghost, the Reader or a guest "
            "in the Little Room. A wrong Steal costs nothing. Only The Magpie can take a last Puzzler.",
        ),
        Lesson(
            "kinds/wordplay.jpg",
            "Blurting",
            f"Think in silence. If somebody gives the answer away, press Somebody blurted. {wording.amends}",
        ),
        Lesson(
            "kinds/numbers.jpg",
            "Levels",
            "Each guest has Child, Family or Expert Puzzlers. To change a level in play, open the Menu and "
            "choose Change the players.",
        ),
        Lesson(
            "kinds/trivia.jpg",
            "Heard it before?",
            "If a Puzzler is already known, or seems unfair, press Swap this Puzzler. It costs nothing.",
        ),
    ]


def roaming_chapters(wording: Wording) -> tuple[Chapter, ...]:
    return (
        Chapter("The board", _board),
        Chapter("Puzzlers", partial(_puzzlers, wording)),
        Chapter("The spells", partial(_spells, wording), columns=3),
    )
