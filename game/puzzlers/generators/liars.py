"""Talking portraits, some of which lie: which is the thief?"""

from collections.abc import Callable, Sequence
from itertools import combinations, permutations
from typing import NamedTuple

from game.engine.chance import Chance
from game.engine.figure import Figure, PicturedChoice, Words
from game.engine.puzzler import Level, Puzzler
from game.puzzlers.generators import parlour
from game.puzzlers.generators.curios import CREAM, CRIMSON, INK, first_fit
from game.puzzlers.generators.parlour import Marks, animal, in_order, listed, name_card, prop, spread

LOOT = ("jam tarts", "silver spoons", "best candles", "attic key", "plum cake", "sugar mice", "dinner gong")
NUMBERS = ("none", "one", "two", "three", "four")


class Story(NamedTuple):
    """One way that things might stand. Portraits are numbered from the left."""

    thief: int
    liars: tuple[int, ...]


class Statement(NamedTuple):
    """`holds` is given a story, the speaker, and the two others who may be named."""

    affirmed: str
    denied: str
    holds: Callable[[Story, int, int, int], bool]


ME = Statement("It was me!", "It was not me.", lambda story, me, a, b: story.thief == me)
NAMED = Statement("It was {0}!", "It was not {0}.", lambda story, me, a, b: story.thief == a)
EITHER = Statement("It was {0} or {1}.", "It was neither {0} nor {1}.", lambda s, me, a, b: s.thief in (a, b))
BESIDE = Statement(
    "The thief hangs next to me.",
    "No neighbour of mine did it.",
    lambda story, me, a, b: abs(story.thief - me) == 1,
)
LYING = Statement("{0} is lying.", "{0} tells the truth.", lambda story, me, a, b: a in story.liars)
THIEF_LIES = Statement(
    "The thief is lying.", "The thief tells the truth.", lambda s, me, a, b: s.thief in s.liars
)
JUST_ONE = Statement(
    "Just one of {0} and {1} is lying.",
    "{0} and {1} both lie, or neither does.",
    lambda story, me, a, b: (a in story.liars) != (b in story.liars),
)
CLAIMS = {
    Level.CHILD: (ME, NAMED, NAMED, NAMED),
    Level.FAMILY: (ME, NAMED, NAMED, EITHER, EITHER, BESIDE),
    Level.EXPERT: (NAMED, EITHER, BESIDE, LYING, THIEF_LIES, JUST_ONE),
}
PORTRAITS = {Level.CHILD: 3, Level.FAMILY: 4, Level.EXPERT: 5}
LIARS = {Level.CHILD: (1,), Level.FAMILY: (1, 3), Level.EXPERT: (2, 3)}


class Speech(NamedTuple):
    claim: Statement
    about: tuple[int, int, int]
    affirms: bool

    def true_in(self, story: Story) -> bool:
        return self.claim.holds(story, *self.about) == self.affirms

    def fits(self, story: Story) -> bool:
        return self.true_in(story) != (self.about[0] in story.liars)

    def worded(self, names: Sequence[str]) -> str:
        text = self.claim.affirmed if self.affirms else self.claim.denied
        return text.format(*(names[portrait] for portrait in self.about[1:]))


def make(level: Level, chance: Chance) -> Puzzler:
    names = chance.shuffled(parlour.ANIMALS)[: PORTRAITS[level]]
    stories = _stories(level, chance.pick(LIARS[level]))
    truth = chance.pick(stories)
    speeches = _speeches(level, truth, stories, chance)
    thief, liars = names[truth.thief], listed([names[liar] for liar in truth.liars])
    verb = "is" if len(truth.liars) == 1 else "are"
    rule = f"Exactly {NUMBERS[len(truth.liars)]} of them {verb} lying."
    reason = f"If {thief} did it, only {liars} {verb} lying, which fits."
    answers: tuple[str, ...] = (thief,)
    if level is Level.EXPERT:
        # The thief alone could be guessed by the time the Steals had gone round.
        rule += " Name the thief first, then every liar."
        answers = _full_accounts(names, truth)
    elif level is Level.CHILD:
        rule = "The thief tells a fib. The others tell the truth."
        reason = f"“{speeches[truth.thief].worded(names)}” is {thief}’s fib, and the others are right."
    choices = () if level is Level.EXPERT else tuple(names)
    return Puzzler(
        title="The Talking Portraits",
        kind="logic",
        level=level,
        question=f"One of these portraits took the {chance.pick(LOOT)}. Which?\n{rule}",
        answers=answers,
        hints=_hints(level, names, truth, speeches, chance),
        explanation=f"{reason} Blame anyone else, and the lies come out wrong.",
        choices=choices,
        figure=_figure(names, speeches, None, choices),
        answer_figure=_figure(names, speeches, truth),
    )


def _full_accounts(names: Sequence[str], truth: Story) -> tuple[str, ...]:
    """The thief, and then the liars in any order. A thief who lies need not be named twice."""
    thief, liars = names[truth.thief], [names[liar] for liar in truth.liars]
    orders = [*permutations(liars), *permutations(liar for liar in liars if liar != thief)]
    accounts = (account for order in orders for account in in_order([thief, *order]))
    return tuple(dict.fromkeys((f"{thief}; {listed(liars)}", *accounts)))


def _stories(level: Level, liars: int) -> list[Story]:
    portraits = range(PORTRAITS[level])
    if level is Level.CHILD:
        return [Story(thief, (thief,)) for thief in portraits]
    return [Story(thief, lying) for thief in portraits for lying in combinations(portraits, liars)]


def _speeches(level: Level, truth: Story, stories: Sequence[Story], chance: Chance) -> list[Speech]:
    """A speech for each portrait, such that only the true story fits them all."""
    portraits = range(PORTRAITS[level])

    def speech(claim: Statement, speaker: int, others: Sequence[int]) -> Speech:
        about = speaker, others[0], others[1]
        return Speech(claim, about, claim.holds(truth, *about) != (speaker in truth.liars))

    def draw() -> list[Speech]:
        return [
            speech(claim, speaker, chance.shuffled(other for other in portraits if other != speaker))
            for speaker, claim in zip(portraits, chance.shuffled(CLAIMS[level]), strict=False)
        ]

    def conclusive(speeches: list[Speech]) -> bool:
        return not any(story != truth and all(said.fits(story) for said in speeches) for story in stories)

    return first_fit(draw, conclusive)


def _hints(
    level: Level, names: Sequence[str], truth: Story, speeches: Sequence[Speech], chance: Chance
) -> tuple[str, ...]:
    innocent = chance.shuffled(portrait for portrait in range(len(names)) if portrait != truth.thief)[:2]
    if level is Level.CHILD:
        return (
            "Pretend each one did it, in turn. Who would be fibbing?",
            f"{names[innocent[0]]} tells the truth.",
        )
    if level is Level.EXPERT:
        verdicts = (
            f"{names[p]} is {'lying' if p in truth.liars else 'telling the truth'}." for p in innocent
        )
        return "Start with those who speak of lying: which sets of liars could they allow?", *verdicts
    lies = {p: sum(not said.true_in(Story(p, ())) for said in speeches) for p in innocent}
    counts = (f"If {names[p]} had done it, {NUMBERS[lies[p]]} of them would be lying." for p in innocent)
    return "Blame each portrait in turn, and count the lies.", *counts


def _figure(
    names: Sequence[str], speeches: Sequence[Speech], truth: Story | None, choices: Sequence[str] = ()
) -> Figure:
    step = min(280, 930 / len(names))
    size = 26 + 3 * (PORTRAITS[Level.EXPERT] - len(names))
    places = spread(len(names), 480, step)
    marks: Marks = []
    for portrait, x in enumerate(places):
        marks += [prop("canvas", x, 106, 156, 186), animal(names[portrait], x, 106, 108)]
        marks += [prop("frame", x, 106, 156, 186), *name_card(names[portrait], x, 190)]
        lie = truth is not None and portrait in truth.liars
        words = speeches[portrait].worded(names)
        marks.append(prop("speech", x, 290, step, 156))
        marks.append(Words(words, x, 296, step - 26, 126, size, CRIMSON if lie else INK))
        if lie:
            marks += [prop("seal", x + 56, 140, 62), Words("Lie", x + 56, 140, 56, 36, 26, CREAM)]
        if truth and portrait == truth.thief:
            marks += [prop("glow", x, 44, 150, 60), *name_card("Thief!", x, 40, CRIMSON)]
    pictured = tuple(
        PicturedChoice(name, x, 190, step - 4, 360)
        for name, x in zip(names, places, strict=True)
        if name in choices
    )
    return Figure(parlour.backdrop("gallery"), tuple(marks), pictured=pictured)
