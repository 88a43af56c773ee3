"""Talking portraits, some of which lie: which is the thief?"""

from collections.abc import Callable, Sequence
from itertools import combinations, permutations
from typing import NamedTuple

from game.engine.chance import Chance
from game.engine.figure import Figure, PicturedChoice, Words
from game.engine.puzzler import Level, Puzzler
from game.i18n.grammar import listed, sentences, spelt
from game.i18n.messages import msg, tr, tr_in, tr_n
from game.puzzlers.drawing import CREAM, CRIMSON, INK, Mark, animal_sprite, name_card, parlour_sprite, spread
from game.puzzlers.generators.choosing import first_fit
from game.puzzlers.generators.mistakes import decoys_from
from game.puzzlers.generators.things import ANIMALS, animal_name, in_order, strung

LOOT = (
    # Translators: what a thief took.
    msg("the jam tarts"),
    msg("the silver spoons"),
    msg("the best candles"),
    msg("the attic key"),
    msg("the plum cake"),
    msg("the sugar mice"),
    msg("the dinner gong"),
)


class Story(NamedTuple):
    """One way that things might stand. Portraits are numbered from the left."""

    thief: int
    liars: tuple[int, ...]


class Statement(NamedTuple):
    """`holds` is given a story, the speaker, and the two others who may be named."""

    affirmed: str
    denied: str
    holds: Callable[[Story, int, int, int], bool]


# Translators: what talking portraits say of a theft, and of each other.
ME = Statement(msg("It was me!"), msg("It was not me."), lambda story, me, a, b: story.thief == me)
NAMED = Statement(msg("It was {name}!"), msg("It was not {name}."), lambda story, me, a, b: story.thief == a)
EITHER = Statement(
    msg("It was {name} or {other}."),
    msg("It was neither {name} nor {other}."),
    lambda s, me, a, b: s.thief in (a, b),
)
BESIDE = Statement(
    msg("The thief hangs next to me."),
    msg("No neighbour of mine did it."),
    lambda story, me, a, b: abs(story.thief - me) == 1,
)
LYING = Statement(
    msg("{name} is lying."), msg("{name} tells the truth."), lambda story, me, a, b: a in story.liars
)
THIEF_LIES = Statement(
    msg("The thief is lying."), msg("The thief tells the truth."), lambda s, me, a, b: s.thief in s.liars
)
JUST_ONE = Statement(
    msg("Just one of {name} and {other} is lying."),
    msg("{name} and {other} both lie, or neither does."),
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
        _, name, other = (names[portrait] for portrait in self.about)
        return tr(self.claim.affirmed if self.affirms else self.claim.denied, name=name, other=other)


def make(level: Level, chance: Chance) -> Puzzler:
    animals = chance.shuffled(ANIMALS)[: PORTRAITS[level]]
    names = [animal_name(animal) for animal in animals]
    stories = _stories(level, chance.pick(LIARS[level]))
    truth = chance.pick(stories)
    speeches = _speeches(level, truth, stories, chance)
    thief, liars = names[truth.thief], listed([names[liar] for liar in truth.liars])
    count = len(truth.liars)
    rule = tr_n(
        "Exactly {number} of them is lying.",
        "Exactly {number} of them are lying.",
        count,
        number=spelt(count),
    )
    reason = tr_n(
        "If {thief} did it, only {liars} is lying, which fits.",
        "If {thief} did it, only {liars} are lying, which fits.",
        count,
        thief=thief,
        liars=liars,
    )
    answers: tuple[str, ...] = (thief,)
    decoys: tuple[str, ...] = ()
    if level is Level.EXPERT:
        # The thief alone could be guessed by the time the Steals had gone round.
        rule = sentences(rule, tr("Name the thief first, then every liar."))
        answers = _full_accounts(names, truth)
        # The usual mistake is a story that fits all but one of the speeches.
        likeliest = sorted(stories, key=lambda story: sum(not said.fits(story) for said in speeches))
        decoys = decoys_from((_account(names, story) for story in likeliest), answers)
    elif level is Level.CHILD:
        rule = tr("The thief tells a fib. The others tell the truth.")
        fib = speeches[truth.thief].worded(names)
        reason = tr("“{fib}” is {thief}’s fib, and the others are right.", fib=fib, thief=thief)
    theft = tr("One of these portraits took {loot}. Which?", loot=tr(chance.pick(LOOT)))
    choices = () if level is Level.EXPERT else tuple(names)
    return Puzzler(
        title=tr("The Talking Portraits"),
        kind="logic",
        level=level,
        question=f"{theft}\n{rule}",
        spoken=sentences(
            theft,
            tr("From the left, they are {names}.", names=listed(names)),
            *(
                tr("{name} says: “{speech}”", name=name, speech=said.worded(names))
                for name, said in zip(names, speeches, strict=True)
            ),
            rule,
        ),
        answers=answers,
        hints=_hints(level, names, truth, speeches, chance),
        explanation=sentences(reason, tr("Blame anyone else, and the lies come out wrong.")),
        choices=choices,
        decoys=decoys,
        figure=_figure(animals, speeches, None, choices),
        answer_figure=_figure(animals, speeches, truth),
    )


def _account(names: Sequence[str], story: Story) -> str:
    return strung((names[story.thief], listed(names[liar] for liar in story.liars)))


def _full_accounts(names: Sequence[str], truth: Story) -> tuple[str, ...]:
    """The thief, and then the liars in any order. A thief who lies need not be named twice."""
    thief, liars = names[truth.thief], [names[liar] for liar in truth.liars]
    orders = [*permutations(liars), *permutations(liar for liar in liars if liar != thief)]
    accounts = (account for order in orders for account in in_order([thief, *order]))
    return tuple(dict.fromkeys((_account(names, truth), *accounts)))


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
            tr("Pretend each one did it, in turn. Who would be fibbing?"),
            tr("{name} tells the truth.", name=names[innocent[0]]),
        )
    if level is Level.EXPERT:
        verdicts = (
            tr("{name} is lying.", name=names[one])
            if one in truth.liars
            else tr("{name} is telling the truth.", name=names[one])
            for one in innocent
        )
        return tr("Start with those who speak of lying: which sets of liars could they allow?"), *verdicts
    counts = (
        _if_guilty(names[one], sum(not said.true_in(Story(one, ())) for said in speeches)) for one in innocent
    )
    return tr("Blame each portrait in turn, and count the lies."), *counts


def _if_guilty(name: str, lies: int) -> str:
    if not lies:
        return tr("If {name} had done it, none of them would be lying.", name=name)
    return tr_n(
        "If {name} had done it, {number} of them would be lying.",
        "If {name} had done it, {number} of them would be lying.",
        lies,
        name=name,
        number=spelt(lies),
    )


def _figure(
    animals: Sequence[str], speeches: Sequence[Speech], truth: Story | None, choices: Sequence[str] = ()
) -> Figure:
    names = [animal_name(animal) for animal in animals]
    step = min(280, 930 / len(names))
    size = 26 + 3 * (PORTRAITS[Level.EXPERT] - len(names))
    places = spread(len(names), 480, step)
    marks: list[Mark] = []
    for portrait, x in enumerate(places):
        marks += [parlour_sprite("canvas", x, 106, 156, 186), animal_sprite(animals[portrait], x, 106, 108)]
        marks += [parlour_sprite("frame", x, 106, 156, 186), *name_card(names[portrait], x, 190)]
        lie = truth is not None and portrait in truth.liars
        words = speeches[portrait].worded(names)
        marks.append(parlour_sprite("speech", x, 290, step, 156))
        marks.append(Words(words, x, 296, step - 26, 126, size, CRIMSON if lie else INK))
        if lie:
            marks += [
                parlour_sprite("seal", x + 56, 140, 62),
                Words(tr_in("stamped on an untrue statement", "Lie"), x + 56, 140, 60, 36, 26, CREAM),
            ]
        if truth and portrait == truth.thief:
            marks += [parlour_sprite("glow", x, 44, 150, 60), *name_card(tr("Thief!"), x, 40, CRIMSON)]
    pictured = tuple(
        PicturedChoice(name, x, 190, step - 4, 360)
        for name, x in zip(names, places, strict=True)
        if name in choices
    )
    return Figure("parlour/gallery.jpg", tuple(marks), pictured=pictured)
