"""A player who does only what the Assistant says, and how it fares against three careful computer players.

`python -m tests.support.bots.follower case 300` prints the figures, and `... case 1 words` all that was said.
The first word may be `case` or `night`, and `lively` and `junior` may follow the number.
"""

import sys
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from game.bots.games import NIGHT_GAME, case_bot_action
from game.bots.night import NightOutlook
from game.bots.roaming import players as roaming
from game.bots.simulation import steps
from game.bots.sleuthing.advice import Topic
from game.bots.sleuthing.coach import Coach
from game.bots.sleuthing.deductions import deductions
from game.engine.case.options import CaseOptions
from game.engine.case.rules import CASE
from game.engine.case.state import start_case
from game.engine.chance import Chance
from game.engine.night.actions import Stay
from game.engine.night.decisions import SearchingAfar
from game.engine.night.state import Night, start_night
from game.engine.notebook import Marking
from game.engine.roaming.actions import Proceed
from game.engine.roaming.decisions import Moving, Rolling
from game.engine.roaming.options import Options
from game.engine.seats import Guest, Seat, Skill
from game.engine.sleuthing.actions import EndTurn
from game.engine.sleuthing.decisions import Checking, Questioning
from game.paths import ASSETS
from game.storage.cast import load_cast
from game.table.names import Names
from tests.support.engine.houses import mansion

CAST = load_cast(ASSETS / "names.toml")
SEATS = tuple(
    Seat(guest, (name,), bot=Skill.CAREFUL)
    for guest, name in zip(Guest, ("Ada", "Ben", "Cy", "Di"), strict=False)
)


class Consulted(NamedTuple):
    state: object
    seat: int
    topic: Topic
    advice: object


def inquiry_view(state, seat):
    return NIGHT_GAME.rules.view(state, seat).inquiry if isinstance(state, Night) else CASE.view(state, seat)


def coach_of(state, seat):
    view, at = inquiry_view(state, seat), state.players[seat].at if isinstance(state, Night) else None
    return Coach(view, Names(CAST, view.board, view.seats), at)


class Follower:
    """`consulted` is all that it was told. In the Night it walks and solves as a careful player does."""

    def __init__(self, seat):
        self.seat, self.consulted = seat, []

    def consult(self, state, topic=None):
        coach = coach_of(state, self.seat)
        topic = topic or coach.topic
        self.consulted.append(Consulted(state, self.seat, topic, coach.advice(topic)))
        return coach.advice(topic)

    def play_case(self, seed, marking=Marking.ASSISTANT, **options):
        case = start_case(mansion(), SEATS, 0, seed, [marking] * len(SEATS), CaseOptions(**options))
        chance = Chance(-seed - 1)
        while not CASE.outcome(case):
            if Proceed() in CASE.actions(case):
                case, _ = CASE.apply(case, Proceed())
                continue
            follows = (seat := CASE.decider(case)) == self.seat and not isinstance(case.pending, Checking)
            case, _ = CASE.apply(
                case, self.consult(case).action if follows else case_bot_action(case, seat, chance)
            )
        return case

    def play_night(self, seed, marking=Marking.ASSISTANT, **options):
        night = start_night(mansion(), SEATS, Options(**options), 0, seed, [marking] * len(SEATS))
        # The whole state is passed through as the view, for `_in_the_night` to take each seat's own from.
        game = replace(
            NIGHT_GAME, seen_by=lambda state, seat: state, choose=self._in_the_night, claims=_claims
        )
        *_, (night, _) = steps(game, night, Chance(-seed - 1))
        return night

    def _in_the_night(self, night, seat, chance):
        if seat != self.seat or not isinstance(night.pending, Questioning | SearchingAfar | Rolling | Moving):
            return NIGHT_GAME.bot_action(night, seat, chance)
        advice = self.consult(night)
        if advice.action or not advice.goal or seat == night.ghost:
            return advice.action or NIGHT_GAME.bot_action(night, seat, chance)
        view = NIGHT_GAME.rules.view(night, seat)
        if Stay() in view.actions and night.players[seat].at == advice.goal:
            return Stay()
        outlook = NightOutlook(view, seat, chance)
        goals = outlook.goals
        outlook.goals = lambda whose: (advice.goal,) if whose == seat else goals(whose)
        return roaming.choose(outlook)


def _claims(night, seat, chance):
    return NIGHT_GAME.claims(NIGHT_GAME.seen_by(night, seat), seat, chance)


def helps(advice):
    """Whether it gives a mark, a question, a room or an accusation. Ending the turn does not count."""
    return advice.goal is not None or advice.action not in (None, EndTurn())


def main(game, games, *flags):
    tally, options = Counter(), {flag: True for flag in flags if flag != "words"}
    for seed in range(int(games)):
        follower = Follower(seed % len(SEATS))
        end = getattr(follower, f"play_{game}")(seed, **options)
        tally["won"] += end.pending.winner == follower.seat
        turns = {}
        for one in follower.consulted:
            if one.state.inquiry.turns[-1].seat == follower.seat:
                turns.setdefault(len(one.state.inquiry.turns), []).append(one)
            if "words" in flags:
                print(
                    f"[round {one.state.inquiry.turns[-1].round}]",
                    *(f"{s.heading}: {s.text}" for s in one.advice.steps),
                    sep="\n  ",
                )
        for told in turns.values():
            tally["turns"] += 1
            tally["advice"] += any(helps(one.advice) for one in told)
            tally["question"] += any(one.topic is Topic.QUESTION and helps(one.advice) for one in told)
            tally["lesson"] += any(one.advice.stepwise for one in told)
            tally["any deduction"] += bool(deductions(inquiry_view(told[-1].state, follower.seat), str, str))
    won, turns = tally.pop("won"), tally.pop("turns")
    print(f"Won {won / int(games):.1%} of {games} games. Of {turns} turns:")
    print(*(f"  {count / turns:.1%} had {what}" for what, count in tally.items()), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
