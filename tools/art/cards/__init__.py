"""The pictures on the cards, their backs, and the props that lie beside them."""

from tools.art.cards import backs, desk_props
from tools.art.cards.kinds import render_kinds
from tools.art.cards.lively import render_lively
from tools.art.cards.rule_cards import render_rule_cards
from tools.art.cards.spells import render_spells
from tools.art.cards.stirs import render_stirs
from tools.art.cards.weapons import render_weapons
from tools.art.kit.files import picture

CUT_OUTS = (
    ("cards/spell-back", backs.TALL, backs.spell_back),
    ("cards/destination-back", backs.TALL, backs.destination_back),
    ("cards/clue-back", backs.SQUARE, backs.clue_back),
    ("props/case-file", (420, 280), desk_props.case_file),
    ("props/magnifier", (180, 260), desk_props.fingerprint_glass),
    ("props/candle", (100, 160), desk_props.chamberstick),
    ("props/pen", (270, 60), desk_props.fountain_pen),
)


def render() -> None:
    for name, size, draw in CUT_OUTS:
        with picture(f"{name}.png", *size, colours=256):
            draw()
    render_spells()
    render_weapons()
    render_kinds()
    render_rule_cards()
    render_stirs()
    render_lively()
