"""How the guests take what the table has just been told. Given nothing else, it can betray nothing."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from game.engine.case.decisions import ChoosingRoom
from game.engine.clues import Card, SuspectCard
from game.engine.inquiry import Accused, Answered, Judged, Question, Searched
from game.engine.midnight import events as midnight
from game.engine.night.view import NightView
from game.engine.roaming import events as ev
from game.engine.roaming.decisions import Casting, Rolling, Solving, Warding
from game.engine.roaming.view import PuzzlerView, RoamingView
from game.engine.rules import Deed, Event, GameView
from game.engine.seats import Guest, SeatId
from game.engine.spells import HARMS_DRAWER, HARMS_TARGET, KEPT, Spell
from game.engine.tour import events as tour
from game.ui.widgets.expressions import Expression

PLEASED, DISMAYED = Expression.PLEASED, Expression.DISMAYED
SUSPICIOUS, SMUG = Expression.SUSPICIOUS, Expression.SMUG
GOOD_ROLL = 9


class BanterTopic(Enum):
    YES = auto()
    NO = auto()
    ROBBED = auto()
    HEXED = auto()
    """Harmed by a spell, or caught by the Ghost."""
    ACCUSED = auto()
    NAMED = auto()
    """Somebody has asked about their Suspect card."""
    ROLLING = auto()
    THINKING = auto()
    SOLVING = auto()
    FAILING = auto()
    CASTING = auto()
    ASKING = auto()


class Reaction(NamedTuple):
    """A Suspect may react without having a seat."""

    guest: Guest
    expression: Expression | None
    topic: BanterTopic | None = None


class Asked(NamedTuple):
    """A question whose answer has not been told."""

    asker: SeatId
    question: Question


class BotToMove(NamedTuple):
    seat: SeatId


News: TypeAlias = Event | Asked | BotToMove | PuzzlerView
"""A Puzzler is news once its card has turned."""

_OWN_FACES: dict[type[Event], Expression] = {
    tour.WentFirst: SMUG,
    tour.Discarded: PLEASED,
    ev.WentFree: PLEASED,
    ev.SatOut: DISMAYED,
    ev.Blurted: DISMAYED,
    midnight.LadyBanished: SMUG,
    midnight.UsedGift: SMUG,
}


def reactions_to(news: News, view: GameView) -> list[Reaction]:
    """`view` is the table's, as the screen shows it. Of one guest's reactions, the first counts."""
    company = Company(view)
    match news:
        case BotToMove(seat):
            found = company.before_a_move(seat)
        case PuzzlerView():
            found = company.at_a_verdict(news)
        case Asked() | Answered() | Accused() | Judged():
            found = company.in_an_inquiry(news)
        case _:
            found = company.under_a_spell(news) or company.about_the_house(news)
    firsts: dict[Guest, Reaction] = {}
    for reaction in found:
        firsts.setdefault(reaction.guest, reaction)
    return list(firsts.values())


class Company:
    """The guests at one table."""

    def __init__(self, view: GameView) -> None:
        self._view = view

    def one(self, seat: SeatId, expression: Expression | None, topic: BanterTopic | None = None) -> Reaction:
        return Reaction(self._view.seats[seat].guest, expression, topic)

    def everybody(self, expression: Expression) -> list[Reaction]:
        playing = (seat for seat in range(len(self._view.seats)) if seat not in self._view.out)
        return [self.one(seat, expression) for seat in playing]

    def _chatting(self, seat: SeatId, expression: Expression | None, topic: BanterTopic) -> Reaction:
        """People speak of their own play for themselves."""
        return self.one(seat, expression, topic if self._view.seats[seat].computer else None)

    def before_a_move(self, seat: SeatId) -> Iterable[Reaction]:
        """It goes by what must be decided, and never by what will be."""
        match self._view.pending:
            case Rolling():
                return [self.one(seat, None, BanterTopic.ROLLING)]
            case Casting(idle=False, spell=spell) if spell not in HARMS_DRAWER:
                return [self.one(seat, SMUG, BanterTopic.CASTING)]
            case Solving():
                return [self.one(seat, SUSPICIOUS, BanterTopic.THINKING)]
            case ChoosingRoom():
                return [self.one(seat, None, BanterTopic.THINKING)]
        return []

    def at_a_verdict(self, puzzler: PuzzlerView) -> Iterator[Reaction]:
        best, owner = puzzler.right_try, puzzler.owner
        if best is None:
            yield self._chatting(owner, DISMAYED, BanterTopic.FAILING)
        elif best.by_table:
            yield from self.everybody(PLEASED)
        elif best.seat == owner:
            yield self._chatting(owner, PLEASED, BanterTopic.SOLVING)
        else:
            yield from (self.one(owner, DISMAYED, BanterTopic.ROBBED), self.one(best.seat, SMUG))
        for due in puzzler.sides.dues if puzzler.sides else ():
            yield self.one(due.seat, PLEASED if due.change > 0 else DISMAYED)
        for made in reversed(puzzler.tries):
            for seat in (made.seat,) if made.ally is None else (made.seat, made.ally):
                yield self.one(seat, PLEASED if made.right else DISMAYED)

    def in_an_inquiry(self, news: Asked | Answered | Accused | Judged) -> Iterator[Reaction]:
        match news:
            case Asked(asker, question):
                yield self._chatting(asker, SUSPICIOUS, BanterTopic.ASKING)
                yield from _suspect_on(question.card, DISMAYED, BanterTopic.NAMED)
            case Answered(asker, question, yes=True):
                yield from (self.one(question.asked, PLEASED, BanterTopic.YES), self.one(asker, SMUG))
                yield from _suspect_on(question.card, PLEASED)
            case Answered(asker, question):
                yield from (self.one(question.asked, SMUG, BanterTopic.NO), self.one(asker, DISMAYED))
            case Accused(_, theory):
                yield from _suspect_on(theory.suspect, DISMAYED, BanterTopic.ACCUSED)
                yield from self.everybody(SUSPICIOUS)
            case Judged(seat, right=False):
                yield from (self._chatting(seat, DISMAYED, BanterTopic.FAILING), *self.everybody(SMUG))

    def under_a_spell(self, event: Event) -> list[Reaction]:
        """For the events of a spell that is taking effect."""
        view = self._view
        if not (isinstance(view, RoamingView) and isinstance(view.pending, Casting | Warding)):
            return []
        spell, caster = view.pending.spell, view.turn
        match event:
            case ev.Sent(seat, to) if spell in HARMS_DRAWER | HARMS_TARGET and to not in view.goals(seat):
                return [self.one(seat, DISMAYED, BanterTopic.HEXED), self.one(caster, SMUG)]
            case ev.LostTurn(seat):
                return [self.one(seat, DISMAYED, BanterTopic.HEXED)]
            case tour.PassedCard(seat, to):
                return [self.one(to, DISMAYED, BanterTopic.HEXED), self.one(seat, SMUG)]
            case Searched(seat) if spell is Spell.GIVE:
                return [self.one(caster, DISMAYED, BanterTopic.ROBBED), self.one(seat, SMUG)]
            case Searched(seat, room) if spell is Spell.RELIEVE and isinstance(view, NightView):
                # No event says whose find it was.
                seen_by = [one for one in range(len(view.seats)) if room in view.inquiry.searched(one)]
                topic = BanterTopic.ROBBED if len(seen_by) == 1 else None
                return [self.one(seat, SMUG), *(self.one(one, DISMAYED, topic) for one in seen_by)]
            case ev.UsedSpell(seat, Spell.WARD):
                return [self.one(seat, SMUG), self.one(caster, DISMAYED)]
        return []

    def about_the_house(self, event: Event) -> list[Reaction]:
        match event:
            case ev.Rolled(seat, face) if face == 1 or face >= GOOD_ROLL:
                return [self.one(seat, DISMAYED if face == 1 else PLEASED)]
            case ev.DrewSpell(seat, spell) if spell in HARMS_TARGET:
                return [self.one(seat, SMUG), *self.everybody(SUSPICIOUS)]
            case ev.DrewSpell(seat, spell) if spell in KEPT | HARMS_DRAWER:
                return [self.one(seat, SMUG if spell in KEPT else DISMAYED)]
            case ev.BecameGhost(seat, tagger):
                return [
                    self.one(seat, DISMAYED, BanterTopic.HEXED),
                    self.one(seat if tagger is None else tagger, SMUG),
                ]
            case ev.Sent(seat, to) if to == self._view.board.little_room:
                return [self.one(seat, SMUG), *self.everybody(DISMAYED)]
            case Searched(seat):
                return [self.one(seat, SUSPICIOUS)]
            case midnight.FoundClue():
                return self.everybody(PLEASED)
            case midnight.Deduced(seat, proved=proved):
                return [self.one(seat, SMUG if proved else DISMAYED)]
            case midnight.LadyDrifted(takes=True) if isinstance(self._view, RoamingView):
                return [self.one(self._view.turn, DISMAYED, BanterTopic.ROBBED), *self.everybody(DISMAYED)]
            case midnight.CameTrue(foiled=foiled):
                return self.everybody(SMUG if foiled else DISMAYED)
            case Deed(seat) if type(event) in _OWN_FACES:
                return [self.one(seat, _OWN_FACES[type(event)])]
        return []


def _suspect_on(card: Card, expression: Expression, topic: BanterTopic | None = None) -> list[Reaction]:
    return [Reaction(card.guest, expression, topic)] if isinstance(card, SuspectCard) else []
