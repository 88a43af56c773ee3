"""Seeded random play, and what must hold throughout."""

from datetime import UTC, datetime
from typing import NamedTuple

import msgspec

from game.engine.rules import IllegalActionError
from game.storage.save_format import Save, SaveLabel, pack, unpack
from tests.support.engine.games import every_action

MOST_STEPS = 20_000
AUDIT_EVERY = 50


class Step(NamedTuple):
    before: object
    action: object
    after: object
    events: tuple


def play(game):
    state = game.start
    for _ in range(MOST_STEPS):
        if game.rules.outcome(state):
            return
        action = game.choose(state, game.rules.actions(state))
        saved = msgspec.json.encode(state)
        after, events = game.rules.apply(state, action)
        assert msgspec.json.encode(state) == saved, f"{action} altered the state that it was given"
        yield Step(state, action, after, events)
        state = after
    raise AssertionError(f"The game has not ended after {MOST_STEPS} steps")


def reloaded(state):
    """By way of a save's own bytes."""
    save = Save(datetime.now(UTC), SaveLabel("", (), (), ""), msgspec.Raw(msgspec.json.encode(state)))
    return msgspec.json.decode(unpack(pack(save)).game, type=type(state))


def check_game(game):
    """Trying every action is slow, so it is done at each new set of choices and at regular steps."""
    cards, pool, audited = game.cards(game.start), every_action(game.start.board), set()
    for count, step in enumerate(play(game)):
        assert game.cards(step.after) == cards, f"{step.action} made or lost a card"
        assert reloaded(step.after) == step.after
        game.check(step.after)
        choices = frozenset(map(type, game.rules.actions(step.after)))
        assert bool(choices) == (game.rules.outcome(step.after) is None)
        if choices not in audited or count % AUDIT_EVERY == 0:
            audited.add(choices)
            audit(game, step.after, pool)


def audit(game, state, pool):
    """Every listed action is accepted, every other is refused with a reason, and none alters the state."""
    saved, listed = msgspec.json.encode(state), game.rules.actions(state)
    assert len(set(listed)) == len(listed)
    for action in listed:
        game.rules.apply(state, game.fill_in(state, action))
    for action in set(pool) - set(listed):
        assert refusal(game.rules, state, action), f"{action} is accepted at {state.pending}, but not listed"
    assert msgspec.json.encode(state) == saved


def refusal(rules, state, action):
    try:
        rules.apply(state, action)
    except IllegalActionError as error:
        return str(error)
    return None
