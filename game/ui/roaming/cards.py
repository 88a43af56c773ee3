"""The spell cards, as pictures that can be dealt and turned."""

from pygame import Surface

from game.engine.spells import KEPT, Spell
from game.ui.draw import pictures, theme
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.roaming.sitting import RoamingSitting
from game.ui.roaming.words import spell_name, spell_picture
from game.ui.widgets.portraits import ink_flourish

SPELL_CARD = (560, 784)
SPELL_SHAPE = 880 / 560
"""The width of a spell's picture over its height."""


def spell_card(canvas: Canvas, spell: Spell, sitting: RoamingSitting) -> Surface:
    text = sitting.spell_text(spell)

    def draw(sketch: Canvas, card: Box) -> None:
        sketch.panel(card, theme.SPELL, lit=True)
        sketch.text("Mystery Spell", card.strip(20, 48, 40), theme.HEADING)
        # Larger text takes its room from the picture, which keeps its shape.
        height = 328 - 240 * (sketch.text_scale - 1)
        picture = Box.around(card.strip(74, height).centre, height * SPELL_SHAPE, height)
        sketch.sheet(sheet := card.trimmed(22, picture.bottom + 6, 22, 22))
        sketch.cover(spell_picture(spell), picture)
        sketch.frame(picture)
        sketch.text(spell_name(spell), sheet.strip(24, 60, 28), theme.NAME.sized(42).coloured(theme.WINE))
        ink_flourish(sketch, sheet.strip(86, 28))
        sketch.text(text, sheet.trimmed(34, 120, 34, 68), theme.BODY.coloured(theme.INK))
        footing = f"Spell {spell.value}" + " · keep it until you use it" * (spell in KEPT)
        sketch.text(footing, sheet.strip(-60, 34, 28), theme.CAPTION.coloured(theme.FADED_INK))

    return canvas.flattened(("spell", spell, text), *SPELL_CARD, draw)


def spell_back(face: Surface) -> Surface:
    return pictures.stretched("cards/spell-back.png", face.size)
