"""The choices that come up in any roaming game. A game's own player makes the rest."""

from game.bots.roaming import moves, spells
from game.bots.roaming.outlook import Outlook
from game.engine.roaming import actions as do
from game.engine.roaming import decisions as now
from game.engine.roaming.actions import Invite, Respond, SolveByMagic
from game.engine.roaming.view import PuzzlerView
from game.engine.rules import Action
from game.engine.seats import SeatId, Skill
from game.engine.spells import Spell

NEAR_THE_END = 2
"""With so few prizes still needed, a kept spell may not get a better moment."""


def choose(outlook: Outlook) -> Action:
    view, seat = outlook.view, outlook.seat
    match view.pending if view.decider == seat else None:
        case now.Rolling():
            return do.Roll()
        case now.Moving() as moving:
            if candles := moves.candles_to_burn(outlook, moving):
                return do.BurnCandles(candles)
            return (moves.hunt if seat == view.ghost else moves.walk)(outlook, moving)
        case now.Tagging(among=among):
            return do.Tag(moves.victim(outlook, among))
        case now.Casting() as casting:
            return spells.aim_to_harm(outlook, casting) if casting.aims else do.Proceed()
        case now.Warding() as threat:
            return do.Agree() if spells.wards(outlook, threat) else do.Decline()
        case now.Solving():
            return _attempt(outlook)
        case now.Allying():
            return do.Agree() if _joins(outlook) else do.Decline()
    raise ValueError(f"Seat {seat} has nothing to decide.")


def claims(outlook: Outlook) -> bool:
    """Whether to play spell 7 on the Puzzler just dealt. Never, if the rules would refuse it."""
    return do.Claim(outlook.seat) in outlook.view.actions and _steals_early(outlook)


def _attempt(outlook: Outlook) -> Action:
    actions = outlook.view.actions
    if do.KeepAnswer() in actions:
        return do.KeepAnswer()
    if SolveByMagic() in actions and _spends_magic(outlook):
        return SolveByMagic()
    free = (action.ally for action in actions if isinstance(action, Invite))
    if allies := [ally for ally in free if _good_ally(outlook, ally)]:
        return Invite(outlook.hindmost(allies))
    return Respond()


def _joins(outlook: Outlook) -> bool:
    """A share in a Puzzler is welcome, unless it takes its owner to the Little Room."""
    return not outlook.about_to_win(_card(outlook).owner)


def _steals_early(outlook: Outlook) -> bool:
    """An expert saves spell 7 for the rival who needs least, since that try is also taken from them."""
    card, needed = _card(outlook), outlook.prizes_needed
    if outlook.skill is not Skill.EXPERT:
        return not outlook.strays()
    if card.last:
        return True
    rivals = (card.owner, *card.stealers, *outlook.awaiting_last_puzzlers())
    fewest = min(needed(rival) for rival in rivals if rival != outlook.seat)
    return needed(card.owner) == fewest or needed(outlook.seat) <= NEAR_THE_END


def _spends_magic(outlook: Outlook) -> bool:
    """All but a novice keep one for a last Puzzler, their own or one that they have claimed.

    An expert also gives it up to deny a rival's last steal.
    """
    card, kept = _card(outlook), outlook.view.players[outlook.seat].kept
    if outlook.skill is Skill.NOVICE or card.last or kept.count(Spell.SOLVE) > 1:
        return True
    waiting = (rival for rival in card.waiting_to_steal if rival != outlook.seat)
    return outlook.skill is Skill.EXPERT and any(map(outlook.about_to_win, waiting))


def _good_ally(outlook: Outlook, ally: SeatId) -> bool:
    """The better a player solves alone, the further behind an ally must be to be worth a prize."""
    if outlook.about_to_win(ally):
        return False
    behind = outlook.prizes_needed(ally) - outlook.prizes_needed(outlook.seat)
    if outlook.skill is Skill.EXPERT:
        # A person would make the try in its place, where a computer player only adds to its chance.
        return behind > 1 and outlook.view.seats[ally].computer
    return outlook.skill is Skill.NOVICE or behind >= 0


def _card(outlook: Outlook) -> PuzzlerView:
    assert outlook.view.puzzler is not None
    return outlook.view.puzzler
