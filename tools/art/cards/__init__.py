"""The pictures on the cards, their backs, and the props that lie beside them."""

from tools.art.cards import backs, desk_props
from tools.art.cards.kinds import render_kinds
from tools.art.cards.lively import render_lively
from tools.art.cards.rule_cards import render_rule_cards
from tools.art.cards.spells import render_spells
from tools.art.cards.stirs import render_stirs
from tools.art.cards.weapons import render_weapons
from tools.art.kit.files import picture

TALL_BACKS = {"spell": backs.spell_back, "destination": backs.destination_back}
CUT_OUTS = (
    ("cards/clue-back", backs.SQUARE, backs.clue_back),
    ("props/case-file", (420, 280), desk_props.case_file),
    ("props/magnifier", (180, 260), desk_props.fingerprint_glass),
    ("props/candle", (100, 160), desk_props.chamberstick),
    ("props/pen", (270, 60), desk_props.fountain_pen),
)


def render() -> None:
    for name, back in TALL_BACKS.items():
        with picture(f"cards/{name}-back.webp", *backs.TALL):
            back()
    for name, size, draw in CUT_OUTS:
        with picture(f"{name}.png", *size, colours=256):
            draw()
    render_spells()
    render_weapons()
    render_kinds()
    render_rule_cards()
    render_stirs()
    render_lively()
