"""The chapters of How to Play that every roaming game has, and the page that teaches cryptic clues."""

from functools import partial

from pygame import Rect

from game.content.bundled import levels_in
from game.engine.puzzler import Level
from game.engine.spells import KEPT, Spell, spell_deck
from game.i18n.grammar import sentences
from game.i18n.messages import language, msg, tr
from game.mansion.model import Spot
from game.table.names import Names
from game.ui.board.floor_picture import start_ribbon
from game.ui.board.pictures import HousePictures, pictures_of
from game.ui.board.pointing import Fixture, sights
from game.ui.menus.dialogs import Dialog
from game.ui.menus.how_to_play import HelpTab, Lesson
from game.ui.menus.services import HomeServices
from game.ui.render.canvas import Canvas
from game.ui.render.pictures import crop_to_fill
from game.ui.roaming.words import Wording, spell_name, spell_picture, spell_text
from game.ui.screen import Services
from game.ui.system.cache import PICTURES
from game.ui.system.geometry import Box
from game.ui.text import theme

CRYPTIC_RULE = msg(
    "A clue says the answer twice. One end gives its plain meaning, and the rest is a trick that builds it. "
    "The number counts its letters."
)
CRYPTIC_TRICKS = (
    (
        msg("Anagram"),
        # Translators: these eight clues and their answers are wordplay. Make up your own for each trick.
        msg("Lemon, oddly, is another fruit (5)"),
        msg("MELON. “Oddly” says to jumble LEMON."),
    ),
    (msg("Hidden word"), msg("Pet curled up in scatter cushions (3)"), msg("CAT. It sits in sCATter.")),
    (msg("Building blocks"), msg("Vehicle and favourite make a rug (6)"), msg("CARPET. CAR, then PET.")),
    (msg("Two meanings"), msg("Night flier’s club (3)"), msg("BAT. Each half means it.")),
    (msg("Reversal"), msg("Rats turned back by a twinkler (4)"), msg("STAR. RATS, turned back.")),
    (msg("Container"), msg("Vessel: a bat holding nothing (4)"), msg("BOAT. Nothing, 0, goes inside BAT.")),
    (msg("Deletion"), msg("Headless ghost gives the party (4)"), msg("HOST. GHOST loses its first letter.")),
    (msg("Sound-alike"), msg("Man in armour, we hear, is dark (5)"), msg("NIGHT. “We hear” it as KNIGHT.")),
)
CLOSE_UP = (4.2, 3.4)
"""In tiles."""
FIXTURES = {
    Fixture.START: (
        msg("Start, and the runners"),
        msg(
            "Everybody begins here. Each square of carpet is one step. You use your whole roll and never "
            "retrace a step. Other guests are never in your way."
        ),
    ),
    Fixture.SPELL: (
        msg("Mystery Spells"),
        msg(
            "End your move on an eye to draw a spell. Walking over one does nothing. A spell that you keep "
            "lies under your name, and gets a button when it can be used."
        ),
    ),
    Fixture.STAIRS: (
        msg("Stairs"),
        msg(
            "They join the floors, and count as steps like any other. The other floors are shown small, "
            "beside the board. Press one to look at it."
        ),
    ),
    Fixture.PASSAGE: (
        msg("Secret passages"),
        msg(
            "Each is one step, and goes one way, to a room far off. The way that the game suggests takes "
            "them whenever they help. Point at one to learn where it goes."
        ),
    ),
}
GHOST = Lesson(
    spell_picture(Spell.GHOST),
    msg("The Ghost"),
    msg(
        "It has no Puzzlers, and may enter any room but the Little Room. If it ends a move on a guest, they "
        "become the Ghost. The old one goes free, and is safe for a turn."
    ),
)
LIVELY_GHOST = GHOST._replace(
    text=msg(
        "It has no Puzzlers, but still takes sides. It goes free by landing on a guest, who becomes the "
        "Ghost, or on a Mystery Spell, or after three turns."
    )
)
SIDES = Lesson(
    "rules/sides.jpg",
    msg("Agree or challenge"),
    msg(
        "Before an answer is judged, the others agree, challenge or stay out. Agree rightly for a candle. "
        "Challenge with the right answer to Steal. The wrong side costs a candle."
    ),
)
SPENDING = Lesson(
    "rules/spending.jpg",
    msg("Burn candles"),
    msg(
        "After a roll, a candle buys two more steps. At your own Puzzler, it buys a Hint with no penalty. "
        "You start with two, and can hold five."
    ),
)
_SIDES_AND_CANDLES = (
    Lesson(
        "rules/sides.jpg",
        msg("Take a side"),
        msg(
            "Agree with a right answer and you win a candle. Agree with a wrong one, or challenge a right "
            "one, and you lose a candle. Staying out costs nothing."
        ),
    ),
    Lesson(
        "kinds/logic.jpg",
        msg("Challengers answer"),
        msg(
            "You need a candle to challenge. If the solver is wrong, the first right challenger clockwise "
            "Steals, and any other who is right wins a candle."
        ),
    ),
    Lesson(
        "spells/10.jpg",
        msg("A Child may think again"),
        msg("A challenged Child or Little One may change their answer once, before any challenger answers."),
    ),
    Lesson(
        "kinds/wordplay.jpg",
        msg("Giving up"),
        msg(
            "If the solver gives up, anybody may answer at no risk. A card with two choices is never Stolen."
        ),
    ),
    Lesson(
        "rules/winning.jpg",
        msg("More candles"),
        msg(
            "You also gain one by ending a move on a Mystery Spell, and by being furthest behind as a round "
            "ends."
        ),
    ),
    SPENDING,
)


class CrypticLesson(Dialog):
    def __init__(self, ui: Services) -> None:
        super().__init__(ui, tr("How Cryptic Clues Work"), 1700, 980)

    def fill(self, canvas: Canvas, inside: Box) -> None:
        rule = inside.strip(0, canvas.grown(90, 130), canvas.grown(120, 0))
        canvas.text(tr(CRYPTIC_RULE), rule, theme.BODY)
        canvas.sheet(sheet := inside.trimmed(top=rule.height + 14))
        name = canvas.held_to(theme.NAME.sized(30), 46).left
        for row, example in self.pages.rows(canvas, sheet.inset(40, 24), CRYPTIC_TRICKS, 0, 4):
            trick, clue, answer = map(tr, example)
            wide = row.width / 1540
            canvas.text(trick, row.column(0, 280 * wide), name.coloured(theme.WINE))
            style = theme.CAPTION.sized(name.size + 2).coloured(theme.INK).left
            canvas.text(clue, row.column(300 * wide, 590 * wide), style)
            canvas.text(answer, row.trimmed(left=910 * wide), name.coloured(theme.TEAL))


def _board_lessons(ui: HomeServices, ghost: Lesson = GHOST) -> list[Lesson]:
    house = ui.house or pictures_of(ui.bundled.mansion)
    found = [sight for floor in range(len(house.mansion.floors)) for sight in sights(house.mansion, floor)]
    spots = {sight.fixture: sight.spot for sight in reversed(found)}
    room = Lesson(
        lambda canvas, box: house.draw_room(canvas, house.mansion.board.rooms[0], box),
        tr("Rooms"),
        tr(
            "Only a room whose name is lit will open for you. You need no exact count to enter it, and a "
            "Puzzler waits inside."
        ),
    )
    fixtures = [
        Lesson(partial(_draw_close_up, house, spots[one]), *FIXTURES[one]) for one in Fixture if one in spots
    ]
    return [room, *fixtures, ghost]


def _draw_close_up(house: HousePictures, spot: Spot, canvas: Canvas, box: Box) -> None:
    floor, tile = house.floor(canvas, spot.floor), house.prepare(canvas, spot.floor)
    part = Rect((0, 0), (CLOSE_UP[0] * tile, CLOSE_UP[1] * tile)).move_to(
        center=(spot.x * tile, spot.y * tile)
    )
    part = part.clamp(floor.get_rect()).clip(floor.get_rect())
    canvas.fill(
        box,
        lambda size: PICTURES.get((floor, spot, size), lambda: crop_to_fill(floor.subsurface(part), size)),
    )
    if spot == house.mansion.spots[house.mansion.board.start]:
        zoom, (x, y) = max(box.width / part.width, box.height / part.height), box.centre
        centre = x + (spot.x * tile - part.centerx) * zoom, y + (spot.y * tile - part.centery) * zoom
        start_ribbon(canvas, centre, tile * zoom)


def _spell_lessons(wording: Wording, ui: HomeServices) -> list[Lesson]:
    names = Names(ui.cast, (ui.house or pictures_of(ui.bundled.mansion)).mansion.board, ())
    return [
        Lesson(
            spell_picture(spell),
            tr("{spell} (keep it)", spell=spell_name(spell)) if spell in KEPT else spell_name(spell),
            spell_text(spell, wording, names),
        )
        for spell in sorted(set(spell_deck(names.board, ghost=True)))
    ]


def _puzzler_lessons(wording: Wording, ui: HomeServices) -> list[Lesson]:
    lessons = [
        Lesson(
            "kinds/riddle.jpg",
            tr("One try"),
            tr(
                "Type your answer, pick it, or solve it by hand. The Decoder forgives spelling, and lets "
                "you mend a near miss. The table may accept an answer that it refused."
            ),
        ),
        Lesson("kinds/logic.jpg", tr("Hints"), tr(wording.hints_lesson)),
        Lesson(
            spell_picture(Spell.STEAL_EARLY),
            tr("Steals"),
            tr(
                "After a miss, the others have one try each, in turn: but not the Ghost, the Reader or a "
                "guest in the Little Room. A wrong Steal costs nothing. Only The Magpie can take a last "
                "Puzzler."
            ),
        ),
        Lesson(
            "kinds/wordplay.jpg",
            tr("Blurting"),
            sentences(
                tr("Think in silence. If somebody gives the answer away, press Somebody blurted."),
                tr(wording.amends),
            ),
        ),
        Lesson(
            "kinds/numbers.jpg",
            tr("Levels"),
            tr(
                "Little One, Child, Family or Expert. To change in play, open the Menu and choose Change the "
                "players. After a long run, the game offers another."
            ),
        ),
        Lesson(
            "spells/10.jpg",
            tr("Little Ones"),
            tr(
                "Read the question out, and they point at a picture, with no clock. They never Steal, "
                "challenge or share a Puzzler that has to be read."
            ),
        ),
        Lesson(
            "kinds/cryptic.jpg",
            tr("To each their own"),
            tr(
                "Anybody may have their own kinds of Puzzler, time limit and language. "
                "Press Each player’s Puzzlers."
            ),
        ),
        Lesson(
            "kinds/trivia.jpg",
            tr("Heard it before?"),
            tr("If a Puzzler is already known, or seems unfair, press Swap this Puzzler. It costs nothing."),
        ),
    ]
    has_little_ones = Level.LITTLE_ONE in levels_in(language())
    return [lesson for lesson in lessons if has_little_ones or lesson.heading != tr("Little Ones")]


def _lively_puzzler_lessons(wording: Wording, ui: HomeServices) -> list[Lesson]:
    one_try, hints, steals, *rest = _puzzler_lessons(wording, ui)
    bought = tr("Burn a candle for a Hint, and it has no penalty. Without one, it slows your next rolls.")
    stolen = tr(
        "Only a challenger can Steal: but not the Ghost, or a guest in the Little Room. They still take "
        "sides, for candles."
    )
    return [one_try, hints._replace(text=bought), steals._replace(text=stolen), *rest]


def lively_chapters(wording: Wording) -> tuple[HelpTab, ...]:
    return (
        HelpTab(msg("The board"), partial(_board_lessons, ghost=LIVELY_GHOST)),
        HelpTab(msg("Puzzlers"), partial(_lively_puzzler_lessons, wording)),
        HelpTab(msg("The spells"), partial(_spell_lessons, wording), columns=3),
        HelpTab(msg("Sides and candles"), lambda ui: _SIDES_AND_CANDLES),
    )


def roaming_chapters(wording: Wording) -> tuple[HelpTab, ...]:
    return (
        HelpTab(msg("The board"), _board_lessons),
        HelpTab(msg("Puzzlers"), partial(_puzzler_lessons, wording)),
        HelpTab(msg("The spells"), partial(_spell_lessons, wording), columns=3),
    )
