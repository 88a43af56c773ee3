"""What a Mystery Spell is worth, whom to harm with one, and when to ward one."""

from statistics import fmean

from game.bots.roaming.outlook import WORTH_TO_DRAWER, Outlook
from game.engine.board import SpaceId
from game.engine.roaming.actions import Aim
from game.engine.roaming.decisions import Casting, Warding
from game.engine.seats import SeatId, Skill
from game.engine.spells import Spell, fixed_place, spell_deck

WORTH_A_WARD = 0.5
"""An expert suffers a smaller harm, and keeps its ward for a greater."""


def worth_of_drawing(outlook: Outlook, at: SpaceId) -> float:
    """The mean worth of the spells that nobody is seen to keep, if it draws on this space."""
    view = outlook.view
    deck = spell_deck(view.board, ghost=view.options.ghost)
    for player in view.players:
        for spell in player.kept:
            deck.remove(spell)
    worth = {spell: _worth_to_drawer(outlook, spell, at) for spell in set(deck)}
    if Spell.WARD in view.players[outlook.seat].kept:
        spent = -WORTH_TO_DRAWER[Spell.WARD]
        worth = {spell: max(its, spent) for spell, its in worth.items()}
    return fmean(worth[spell] for spell in deck)


def wards(outlook: Outlook, threat: Warding) -> bool:
    if threat.seat == outlook.view.turn:
        harm = -_worth_to_drawer(outlook, threat.spell, outlook.view.players[threat.seat].at)
    else:
        harm = _harm(outlook, threat.spell, threat.seat, threat.room)
    return harm > (WORTH_A_WARD if outlook.skill is Skill.EXPERT else 0)


def aim_to_harm(outlook: Outlook, casting: Casting) -> Aim:
    """At the leader or, where it would harm nobody, at the guest furthest behind."""
    spell, targets = casting.spell, casting.targets
    rooms = {
        target: max(casting.rooms_for(target), key=outlook.rolls_to_goal(target).__getitem__, default=None)
        for target in targets
    }
    harms = {target: _harm(outlook, spell, target, room) for target, room in rooms.items()}
    if outlook.strays():
        chosen = outlook.chance.pick(targets)
    elif outlook.skill is Skill.EXPERT:
        chosen = max(targets, key=lambda target: _gain(outlook, target, harms[target]))
    else:
        harmed = [target for target in targets if harms[target] > 0]
        chosen = outlook.leader(harmed) if harmed else outlook.hindmost(targets)
    return Aim(chosen, rooms[chosen])


def favoured(outlook: Outlook, casting: Casting) -> SeatId:
    """A favour that must be done goes to the guest furthest behind, and if it can, to none about to win."""
    targets = [seat for seat in casting.targets if not outlook.about_to_win(seat)] or casting.targets
    return outlook.chance.pick(targets) if outlook.strays() else outlook.hindmost(targets)


def _gain(outlook: Outlook, target: SeatId, harm: float) -> float:
    """A harm counts for more the nearer its target is to winning. Against a ward, it only uses that up."""
    if Spell.WARD in outlook.view.players[target].kept:
        harm = min(harm, WORTH_TO_DRAWER[Spell.WARD])
    return harm / (1 + outlook.rolls_left(target))


def _harm(outlook: Outlook, spell: Spell, target: SeatId, room: SpaceId | None) -> float:
    if spell in outlook.harm_to_target:
        return outlook.harm_to_target[spell]
    view, rolls = outlook.view, outlook.rolls_to_goal(target)
    return rolls[view.board.start if room is None else room] - rolls[view.players[target].at]


def _worth_to_drawer(outlook: Outlook, spell: Spell, at: SpaceId) -> float:
    rolls = outlook.rolls_to_goal(outlook.seat)
    if spell is Spell.JUMP:
        rooms = (room for room in outlook.view.goals(outlook.seat) if room != outlook.view.board.little_room)
        return rolls[at] - min((rolls[room] for room in rooms), default=rolls[at])
    place = fixed_place(outlook.view.board, spell)
    return outlook.worth_to_drawer.get(spell, 0) if place is None else rolls[at] - rolls[place]
