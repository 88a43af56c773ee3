"""What spells 1 to 4 and 14 do in a Tour."""

from game.engine.roaming.actions import Aim
from game.engine.roaming.flow import Step, Then
from game.engine.roaming.magic import send
from game.engine.roaming.spellbook import Spellbook, settle
from game.engine.spells import HARMS_DRAWER, HARMS_TARGET, Spell
from game.engine.tour.decisions import Discarding
from game.engine.tour.piles import earn_discard, pass_bottom_card
from game.engine.tour.state import PUZZLERS_A_TURN, Tour


class TourSpells(Spellbook[Tour]):
    harms_drawer = HARMS_DRAWER | {Spell.RELIEVE}
    harms_target = HARMS_TARGET | {Spell.GIVE}

    def aims(self, game: Tour, spell: Spell) -> list[Aim] | None:
        if spell in (Spell.GIVE, Spell.RELIEVE):
            return list(map(Aim, game.rivals(game.turn)))
        if spell is Spell.JUMP and len(rooms := game.destinations(game.turn)) > 1:
            return [Aim(None, room) for room in rooms]
        return super().aims(game, spell)

    def cast(self, game: Tour, spell: Spell, aim: Aim) -> Step:
        match spell, aim.target:
            case Spell.EXTRA_TURN, _:
                game.puzzlers_left = PUZZLERS_A_TURN
                return Then.PLAY
            case Spell.JUMP, _:
                yield from send(
                    game, game.turn, game.players[game.turn].pile[0] if aim.room is None else aim.room
                )
            case Spell.DISCARD, _:
                return (yield from earn_discard(game, Discarding(game.turn)))
            case Spell.GIVE, int(rival):
                yield from pass_bottom_card(game, game.turn, rival)
            case Spell.RELIEVE, int(rival):
                yield from pass_bottom_card(game, rival, game.turn)
            case _:
                return (yield from super().cast(game, spell, aim))
        return settle(game)
