"""The chapters of How to Play that every roaming game has, and the page that teaches cryptic clues."""

from functools import partial

from pygame import Rect

from game.engine.spells import KEPT, Spell, spell_deck
from game.mansion.model import Spot
from game.table.names import Names
from game.ui.board.pictures import HousePictures, pictures_of
from game.ui.board.pointing import Fixture, sights
from game.ui.menus.dialogs import Dialog
from game.ui.menus.how_to_play import Chapter, Lesson
from game.ui.menus.services import HomeServices
from game.ui.render.canvas import Canvas
from game.ui.render.pictures import crop_to_fill
from game.ui.roaming.words import Wording, spell_name, spell_picture, spell_text
from game.ui.screen import Services
from game.ui.system.cache import PICTURES
from game.ui.system.geometry import Box
from game.ui.text import theme

RULE = (
    "A clue says the answer twice. One end gives its plain meaning, and the rest is a trick that builds it. "
    "The number counts its letters."
)
TRICKS = (
    ("Anagram", "Lemon, oddly, is another fruit (5)", "MELON. “Oddly” says to jumble LEMON."),
    ("Hidden word", "Pet curled up in scatter cushions (3)", "CAT. It sits in sCATter."),
    ("Building blocks", "Vehicle and favourite make a rug (6)", "CARPET. CAR, then PET."),
    ("Two meanings", "Night flier’s club (3)", "BAT. Each half means it."),
    ("Reversal", "Rats turned back by a twinkler (4)", "STAR. RATS, turned back."),
    ("Container", "Vessel: a bat holding nothing (4)", "BOAT. Nothing, 0, goes inside BAT."),
    ("Deletion", "Headless ghost gives the party (4)", "HOST. GHOST loses its first letter."),
    ("Sound-alike", "Man in armour, we hear, is dark (5)", "NIGHT. “We hear” it as KNIGHT."),
)


class CrypticLesson(Dialog):
    def __init__(self, ui: Services) -> None:
        super().__init__(ui, "How Cryptic Clues Work", 1700, 980)

    def fill(self, canvas: Canvas, inside: Box) -> None:
        canvas.text(RULE, inside.strip(0, 90, 120), theme.BODY)
        canvas.sheet(sheet := inside.trimmed(top=104))
        for row, (trick, clue, answer) in zip(sheet.inset(40, 24).rows(len(TRICKS)), TRICKS, strict=True):
            canvas.text(trick, row.column(0, 280), theme.NAME.coloured(theme.WINE).left)
            canvas.text(clue, row.column(300, 590), theme.CAPTION.sized(32).coloured(theme.INK).left)
            canvas.text(answer, row.trimmed(left=910), theme.NAME.coloured(theme.TEAL).left)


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


def _board(ui: HomeServices) -> list[Lesson]:
    house = ui.house or pictures_of(ui.bundled.mansion)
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


def _spells(wording: Wording, ui: HomeServices) -> list[Lesson]:
    names = Names(ui.cast, (ui.house or pictures_of(ui.bundled.mansion)).mansion.board, ())
    return [
        Lesson(
            spell_picture(spell),
            spell_name(spell) + " (keep it)" * (spell in KEPT),
            spell_text(spell, wording, names),
        )
        for spell in sorted(set(spell_deck(names.board, ghost=True)))
    ]


def _puzzlers(wording: Wording, ui: HomeServices) -> list[Lesson]:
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
