"""Which screen follows which in the Long Night, and what a newcomer is told on each."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from game.engine.night.actions import Stay
from game.engine.night.decisions import SearchingAfar
from game.engine.night.view import NightView
from game.engine.roaming.decisions import Moving
from game.engine.rules import Event
from game.engine.sleuthing.decisions import Looking, Questioning
from game.i18n.messages import msg
from game.ui.host.remarks import Occasion
from game.ui.host.speeches import HostSpeech
from game.ui.night.context import NightContext
from game.ui.night.turn import AfarScreen, NightRollScreen, NothingToAsk, StayScreen
from game.ui.play import opening
from game.ui.play.tip import Tip
from game.ui.render.prefetcher import Prefetch
from game.ui.roaming.director import RoamingDirector
from game.ui.roaming.moving.move import MoveScreen
from game.ui.roaming.tips import roaming_tips
from game.ui.roaming.turn import BotTurn
from game.ui.screen import Screen
from game.ui.sleuthing.desk import open_desk, prefetch_desk
from game.ui.sleuthing.director import inquiry_screen, sleuthing_tips, tell
from game.ui.staging.shots import Shot

ENOUGH_TO_THINK_OF_CLIMBING = 4

AIM = Tip(
    "night",
    msg("A long night ahead"),
    msg(
        "Three cards are missing: who, where and with what. The rest lie in the rooms with lit names. Walk "
        "to one and solve its Puzzler to see its two cards. Once you know the three, climb to the Little "
        "Room and accuse."
    ),
)
FREE_SEARCH = Tip(
    "night-free-search",
    msg("A miss is only a delay"),
    msg("You may spend this turn’s move on searching the room that you stand in, with no Puzzler."),
    "prompt",
)
AFAR = Tip(
    "night-afar",
    msg("A search from afar"),
    msg(
        "Pick any room. The emblems show who has searched it: one that nobody has will tell you things that "
        "no question could."
    ),
    by_ear=msg(
        "Pick any room. Each says who has searched it: one that nobody has will tell you things that no "
        "question could."
    ),
)
CLIMB = Tip(
    "night-climb",
    msg("Are you nearly certain?"),
    msg(
        "You can accuse only in the Little Room. Look in your notebook, and when few cards are left, press "
        "“To the Little Room” to be shown the way."
    ),
    "prompt",
)


def night_tips(screen: Screen, view: NightView) -> Iterator[Tip]:
    match screen:
        case NightRollScreen() | BotTurn():
            yield AIM
        case StayScreen() if view.turn in view.missed and not view.in_little_room(view.turn):
            yield FREE_SEARCH
        case AfarScreen():
            yield AFAR
        case MoveScreen() if view.turn != view.ghost:
            if len(view.inquiry.searched(view.turn)) >= ENOUGH_TO_THINK_OF_CLIMBING:
                yield CLIMB
    yield from roaming_tips(screen)
    yield from sleuthing_tips(screen)


class NightDirector(RoamingDirector):
    context: NightContext
    context_type = NightContext
    welcome = Occasion.NIGHT_WELCOME

    def follow(self, events: Sequence[Event]) -> None:
        """An action that changes nothing in public, such as a mark in a notebook, leaves the screens be."""
        context = self.context
        if not events and context.before.pending == context.view.pending:
            return
        passing = partial(self.replay, replace(context.before, out=context.view.out), events[1:])
        if not (events and tell(context, events, passing)):
            super().follow(events)

    def carry_on(self) -> None:
        """Cards that a person has just found go straight behind the curtain."""
        self.context.has_looked = False
        super().carry_on()
        match self.context.view.pending:
            case Questioning(seat, int()) | Looking(seat) if self.context.table.bot_to_move is None:
                open_desk(self.context, seat)

    def await_decision(self) -> None:
        self.context.table.drop_old_openings()
        super().await_decision()

    def prefetch(self) -> Iterator[Prefetch]:
        yield from super().prefetch()
        if isinstance(self.context.view.pending, Questioning | Looking):
            yield from prefetch_desk(self.context)

    def opening(self) -> Sequence[Shot]:
        names = self.context.names
        return [
            *opening.arrival(self.context.title, names, HostSpeech.NIGHT_GREETING),
            opening.body(names, HostSpeech.NIGHT_STAKES),
            opening.promise(names, HostSpeech.NIGHT_PROMISE),
        ]

    def tips(self, screen: Screen) -> Iterable[Tip]:
        return night_tips(screen, self.context.view)

    def screen_for(self) -> Screen:
        context = self.context
        if isinstance(moving := context.view.pending, Moving) and context.table.bot_to_move is None:
            return MoveScreen(context, moving, context.goals(moving.seat), context.head_for)
        return super().screen_for()

    def own_screen(self) -> Screen:
        context, person = self.context, self.context.table.bot_to_move is None
        match context.view.pending:
            case Questioning(seat, may_accuse=False) if not context.inquiry.record and person:
                return NothingToAsk(context, seat)
        if shared := inquiry_screen(context, self.rematch):
            return shared
        match context.view.pending:
            case SearchingAfar(seat):
                return AfarScreen(context, seat)
        return StayScreen(context) if Stay() in context.view.actions else NightRollScreen(context)
