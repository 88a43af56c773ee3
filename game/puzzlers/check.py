"""Checking that Puzzlers are fair and fit the card, and reporting on them."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence

import msgspec

from game.engine.chance import Chance
from game.engine.puzzler import Level, Puzzler
from game.engine.seats import Listening
from game.i18n.messages import ENGLISH, msg, tr, tr_n
from game.puzzlers.answers import accepts
from game.puzzlers.ear.cards import suits
from game.puzzlers.ear.rewording import LETTER_COUNT
from game.puzzlers.judge.lexicon import lexicon_of
from game.puzzlers.judge.verdicts import shows_in
from game.puzzlers.packs import LEVEL_NAMES, MOST_HINTS, choice_faults, size_faults
from game.puzzlers.plain_words import words
from game.puzzlers.stock import Maker
from game.puzzlers.toml_packs import PackEntry

SAMPLES = 5
_KINDS = (
    # Translators: kinds of Puzzler, each before how many there are: “riddle 34, trivia 32”.
    *(msg("riddle"), msg("wordplay"), msg("cryptic"), msg("logic")),
    *(msg("numbers"), msg("trivia"), msg("picture"), msg("home-made")),
)


def faults(puzzlers: Sequence[Puzzler]) -> list[str]:
    """A line for each fault, naming the Puzzler. Empty if all is well."""
    checks = (
        size_faults,
        choice_faults,
        _hint_faults,
        _giveaways,
        _letter_count_faults,
        _close_choices,
        _decoy_faults,
    )
    found = [(puzzler, fault) for puzzler in puzzlers for check in checks for fault in check(puzzler)]
    return [f"{puzzler.title!r}: {fault}" for puzzler, fault in (*found, *_duplicates(puzzlers))]


def maker_faults(makers: Sequence[Maker], language: str = ENGLISH, *, briefly: bool = False) -> list[str]:
    """The faults of a few Puzzlers from each maker at each of its levels."""
    made = (
        one.make_in(language, level, Chance(seed))
        for one in makers
        for level in one.levels
        for seed in range(1 if briefly else SAMPLES)
    )
    return [fault for puzzler in made for fault in faults([puzzler])]


def summary(puzzlers: Sequence[Puzzler], makers: Sequence[Maker] = ()) -> str:
    """The total, a line for each level with its counts by kind, and with `makers` the pictures too."""
    lines = [tr_n("{count} Puzzler", "{count} Puzzlers", len(puzzlers))]
    for level in Level:
        kinds = Counter(puzzler.kind for puzzler in puzzlers if puzzler.level == level)
        if not kinds and level is Level.LITTLE_ONE:
            continue
        total = f"{tr(LEVEL_NAMES[level])}: {kinds.total()}"
        lines.append(f"{total} ({_by_kind(kinds)})" if kinds else total)
    if makers:
        lines.append(_pictures_for_children(puzzlers))
        made = Counter(maker.kind for maker in makers)
        toys = made.pop("hands-on", 0)
        lines.append(tr("Generators: {count} ({kinds})", count=made.total(), kinds=_by_kind(made)))
        little = sum(Level.LITTLE_ONE in maker.levels for maker in makers)
        lines.append(tr("Generators that serve a Little One: {count}", count=little))
        lines.append(tr("Hands-on Puzzlers: {count}", count=toys))
    return "\n".join(lines)


def by_ear(puzzlers: Sequence[Puzzler], makers: Sequence[Maker] = ()) -> str:
    """A line for each level: how many can be dealt to those who rely on speech."""
    lines = []
    for level in Level:
        cards = [card for card in puzzlers if card.level is level]
        made = sum(level in one.levels and Listening.WITHOUT_SIGHT in one.serves for one in makers)
        counts = tr(
            "{level} by ear: {aloud} read aloud, {unseen} without sight",
            level=tr(LEVEL_NAMES[level]),
            aloud=sum(suits(card, Listening.READ_ALOUD) for card in cards),
            unseen=sum(suits(card, Listening.WITHOUT_SIGHT) for card in cards),
        )
        if made:
            generators = tr_n("and {count} generator", "and {count} generators", made)
            lines.append(f"{counts} ({generators})")
        elif cards:
            lines.append(counts)
    return "\n".join(lines)


def _pictures_for_children(puzzlers: Sequence[Puzzler]) -> str:
    cards = [card for card in puzzlers if card.level is Level.CHILD]
    asked = sum(card.figure is not None for card in cards)
    suited = sum(card.figure is None and bool(card.illustration) for card in cards)
    return tr(
        "Child pictures: {asked} part of the question, {suited} only to suit it, {neither} missing",
        asked=asked,
        suited=suited,
        neither=len(cards) - asked - suited,
    )


def one_line_of(puzzler: Puzzler) -> str:
    """Enough to see that a row was read as it was meant."""
    question, details = puzzler.question.replace("\n", " / "), [tr(LEVEL_NAMES[puzzler.level])]
    if puzzler.hints:
        details.append(tr_n("{count} Hint", "{count} Hints", len(puzzler.hints)))
    if puzzler.photograph:
        details.append(puzzler.photograph)
    choices = f"  [{' | '.join(puzzler.choices)}]" if puzzler.choices else ""
    return f"{question}{choices}  =  {' | '.join(puzzler.answers)}  ({', '.join(details)})"


def as_json(puzzlers: Sequence[Puzzler]) -> str:
    """A list of objects with the fields of a pack, in ASCII so that any console can print it."""
    fields = PackEntry.__struct_fields__
    cards = [
        {name: getattr(card, name) for name in fields} | {"level": card.level.name.lower().replace("_", " ")}
        for card in puzzlers
    ]
    return json.dumps(cards, indent=2, default=msgspec.to_builtins)


def _by_kind(kinds: Counter[str]) -> str:
    """A kind that a pack made up stays as it is written."""
    named = ((tr(kind) if kind in _KINDS else kind, count) for kind, count in kinds.items())
    return ", ".join(f"{name} {count}" for name, count in sorted(named))


def _duplicates(puzzlers: Sequence[Puzzler]) -> Iterator[tuple[Puzzler, str]]:
    messages = {
        "title": msg("has the same title as {other}"),
        "question": msg("has the same question as {other}"),
    }
    for field, message in messages.items():
        first: dict[object, int] = {}
        for place, puzzler in enumerate(puzzlers):
            figure = puzzler.figure if field == "question" else None
            earlier = first.setdefault((words(getattr(puzzler, field)), figure), place)
            if earlier != place:
                yield puzzler, tr(message, other=repr(puzzlers[earlier].title))


def _hint_faults(puzzler: Puzzler) -> Iterator[str]:
    if not puzzler.hints:
        yield tr("it has 0 Hints, and needs 1 to {most}", most=MOST_HINTS)


def _giveaways(puzzler: Puzzler) -> Iterator[str]:
    if answer := _given_away(puzzler, puzzler.title):
        yield tr("the answer {answer} shows in the title", answer=repr(answer))
    # A logic question has to name its suspects.
    if puzzler.kind != "logic" and (answer := _given_away(puzzler, LETTER_COUNT.sub("", puzzler.question))):
        yield tr("the answer {answer} shows in the question", answer=repr(answer))
    for number, hint in enumerate(puzzler.hints, 1):
        if answer := _given_away(puzzler, hint):
            yield tr("the answer {answer} shows in Hint {number}", answer=repr(answer), number=number)


def _given_away(puzzler: Puzzler, text: str) -> str:
    """The first answer that shows in the text, unless a wrong choice shows there too."""
    lexicon = lexicon_of(puzzler.language)
    if any(shows_in(choice, text, lexicon) for choice in puzzler.choices if choice not in puzzler.answers):
        return ""
    return next((answer for answer in puzzler.answers if shows_in(answer, text, lexicon)), "")


def _letter_count_faults(puzzler: Puzzler) -> Iterator[str]:
    if count := LETTER_COUNT.search(puzzler.question):
        promised = [int(length) for length in re.findall(r"\d+", count[1])]
        misfits = (
            (puzzler.answers, msg("the answer {answer} does not fit the letter count ({letters})")),
            (puzzler.decoys, msg("the decoy {answer} does not fit the letter count ({letters})")),
        )
        for answers, message in misfits:
            for answer in answers:
                if [len(word) for word in words(answer.replace("ß", "s"))] != promised:
                    yield tr(message, answer=repr(answer), letters=count[1])
    elif puzzler.kind == "cryptic":
        yield tr("a cryptic clue must end with its letter count, such as (6) or (3,4)")


def _passes(text: str, puzzler: Puzzler) -> bool:
    return accepts(text, puzzler.answers, exact_spelling=puzzler.exact_spelling, language=puzzler.language)


def _close_choices(puzzler: Puzzler) -> Iterator[str]:
    for choice in puzzler.choices:
        if choice not in puzzler.answers and _passes(choice, puzzler):
            yield tr("the choice {choice} would pass for its answer", choice=repr(choice))


def _decoy_faults(puzzler: Puzzler) -> Iterator[str]:
    """A Puzzler needs no decoys, but those that it has must be wrong, and differ."""
    said = set()
    for decoy in puzzler.decoys:
        if _passes(decoy, puzzler):
            yield tr("the decoy {decoy} would pass for its answer", decoy=repr(decoy))
        elif (wording := words(decoy) or decoy) in said:
            yield tr("it has the decoy {decoy} twice", decoy=repr(decoy))
        else:
            said.add(wording)
