"""A Mystery Spell, from being drawn to going under the deck."""

from game.engine.roaming.actions import Aim
from game.engine.roaming.decisions import Casting, Warding
from game.engine.roaming.events import DrewSpell
from game.engine.roaming.flow import Step, Then
from game.engine.roaming.ghost import end_haunting, has_someone_to_haunt
from game.engine.roaming.magic import use_kept
from game.engine.roaming.spellbook import Game, Spellbook
from game.engine.roaming.state import Roaming
from game.engine.spells import KEPT, Spell

UNAIMED = Aim(None)


def draw_spell(game: Game, book: Spellbook[Game]) -> Step:
    if game.options.lively:
        top = next((at for at, spell in enumerate(game.spells) if _matters(game, book, spell)), 0)
        game.spells = game.spells[top:] + game.spells[:top]
    spell = game.spells.pop(0)
    yield DrewSpell(game.turn, spell)
    aims = book.aims(game, spell)
    if aims == [] or _is_idle(game, spell):
        return Casting(game.turn, spell, idle=True)
    if aims:
        return Casting(game.turn, spell, tuple(aims))
    return _ward_offer(game, book, spell, UNAIMED) or Casting(game.turn, spell)


def obey(game: Game, book: Spellbook[Game], casting: Casting) -> Step:
    if not casting.idle:
        return (yield from take_effect(game, book, casting.spell, UNAIMED))
    game.spells.append(casting.spell)
    return (yield from end_haunting(game)) if game.ghost_has_turn else Then.WIND_UP


def aim(game: Game, book: Spellbook[Game], spell: Spell, aimed: Aim) -> Step:
    return _ward_offer(game, book, spell, aimed) or (yield from take_effect(game, book, spell, aimed))


def ward(game: Roaming, warding: Warding) -> Step:
    game.spells.append(warding.spell)
    yield from use_kept(game, warding.seat, Spell.WARD)
    return Then.WIND_UP


def take_effect(game: Game, book: Spellbook[Game], spell: Spell, aimed: Aim) -> Step:
    (game.active.kept if spell in KEPT else game.spells).append(spell)
    return (yield from book.cast(game, spell, aimed))


def _matters(game: Game, book: Spellbook[Game], spell: Spell) -> bool:
    """Whether it could do anything. The Lively rules pass over a spell that could not."""
    if _is_idle(game, spell):
        return False
    match spell:
        case Spell.SEND_TO_START:
            return any(game.players[rival].at != game.board.start for rival in game.rivals(game.turn))
        case Spell.LUCKY_SEVEN:
            return bool(game.jumps(game.turn))
        case Spell.STEAL_EARLY | Spell.ALLIANCE:
            return bool(game.others(game.turn))
    return book.aims(game, spell) != []


def _is_idle(game: Roaming, spell: Spell) -> bool:
    if game.ghost_has_turn:
        return spell is not Spell.FREE_GHOST
    return spell is Spell.FREE_GHOST or (spell is Spell.GHOST and not has_someone_to_haunt(game, game.turn))


def _ward_offer(game: Game, book: Spellbook[Game], spell: Spell, aimed: Aim) -> Warding | None:
    """It goes to the guest whom the spell would harm, if they hold a ward."""
    victim = game.turn if spell in book.harms_drawer else aimed.target if spell in book.harms_target else None
    if victim is None or not game.holds(victim, Spell.WARD):
        return None
    return Warding(victim, spell, aimed.target, aimed.room)
