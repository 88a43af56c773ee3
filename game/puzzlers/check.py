"""Checking that Puzzlers are fair and fit the card, and reporting on them."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from game.engine.chance import Chance
from game.engine.puzzler import Level, Puzzler
from game.puzzlers.answers import accepts
from game.puzzlers.dealer import Maker
from game.puzzlers.judge.numbers import in_figures
from game.puzzlers.judge.words import forms, words
from game.puzzlers.packs import MOST_HINTS, PackEntry, choice_faults, size_faults

SAMPLES = 5
LETTER_COUNT = re.compile(r"\((\d{1,2}(?:[, -]+\d{1,2})*)\)\W*$")


def faults(puzzlers: Sequence[Puzzler]) -> list[str]:
    """A line for each fault, naming the Puzzler. Empty if all is well."""
    checks = (size_faults, choice_faults, _hint_faults, _giveaways, _letter_count_faults, _close_choices)
    found = [(puzzler, fault) for puzzler in puzzlers for check in checks for fault in check(puzzler)]
    return [f"{puzzler.title!r}: {fault}" for puzzler, fault in (*found, *_duplicates(puzzlers))]


def maker_faults(makers: Sequence[Maker]) -> list[str]:
    """The faults of a few Puzzlers from each maker at each level."""
    made = (maker.make(level, Chance(seed)) for maker in makers for level in Level for seed in range(SAMPLES))
    return [fault for puzzler in made for fault in faults([puzzler])]


def summary(puzzlers: Sequence[Puzzler], makers: Sequence[Maker] = ()) -> str:
    """The total, a line for each level with its counts by kind, and the makers if there are any."""
    lines = [f"{len(puzzlers)} Puzzler{'' if len(puzzlers) == 1 else 's'}"]
    for level in Level:
        kinds = Counter(puzzler.kind for puzzler in puzzlers if puzzler.level == level)
        counts = ", ".join(f"{kind} {count}" for kind, count in sorted(kinds.items()))
        lines.append(f"{level.name.title()}: {kinds.total()}" + (f" ({counts})" if kinds else ""))
    if makers:
        made = Counter(maker.kind for maker in makers)
        toys = made.pop("hands-on", 0)
        counts = ", ".join(f"{kind} {count}" for kind, count in sorted(made.items()))
        lines += [f"Generators: {made.total()} ({counts})", f"Hands-on Puzzlers: {toys}"]
    return "\n".join(lines)


def one_line_of(puzzler: Puzzler) -> str:
    """Enough to see that a row was read as it was meant."""
    question, count = puzzler.question.replace("\n", " / "), len(puzzler.hints)
    hints = f", {count} Hint{'s' * (count > 1)}" if count else ""
    return f"{question}  =  {' | '.join(puzzler.answers)}  ({puzzler.level.name.title()}{hints})"


def as_json(puzzlers: Sequence[Puzzler]) -> str:
    """A list of objects with the fields of a pack, in ASCII so that any console can print it."""
    fields = PackEntry.__struct_fields__
    cards = [
        {name: getattr(card, name) for name in fields} | {"level": card.level.name.lower()}
        for card in puzzlers
    ]
    return json.dumps(cards, indent=2)


def _duplicates(puzzlers: Sequence[Puzzler]) -> Iterator[tuple[Puzzler, str]]:
    for field in ("title", "question"):
        first: dict[tuple[str, ...], int] = {}
        for place, puzzler in enumerate(puzzlers):
            earlier = first.setdefault(words(getattr(puzzler, field)), place)
            if earlier != place:
                yield puzzler, f"has the same {field} as {puzzlers[earlier].title!r}"


def _hint_faults(puzzler: Puzzler) -> Iterator[str]:
    if not puzzler.hints:
        yield f"it has 0 Hints, and needs 1 to {MOST_HINTS}"


def _giveaways(puzzler: Puzzler) -> Iterator[str]:
    texts = {"the title": puzzler.title}
    # A logic question has to name its suspects.
    if puzzler.kind != "logic":
        texts["the question"] = LETTER_COUNT.sub("", puzzler.question)
    texts |= {f"Hint {number}": hint for number, hint in enumerate(puzzler.hints, 1)}
    decoys = [choice for choice in puzzler.choices if choice not in puzzler.answers]
    for part, text in texts.items():
        shown = [answer for answer in puzzler.answers if _shows(answer, text)]
        if shown and not any(_shows(decoy, text) for decoy in decoys):
            yield f"the answer {shown[0]!r} shows in {part}"


def _shows(answer: str, text: str) -> bool:
    """Whether it stands there as whole words. An answer hidden inside other words is wordplay."""
    wanted = in_figures(words(re.sub(r"(?i)^(?:an?|the) ", "", answer)))
    if wanted in ((), ("a",), ("i",)):
        return False
    said = in_figures(words(text))
    spellings = {(*wanted[:-1], last) for last in forms(wanted[-1])}
    return any(said[start : start + len(wanted)] in spellings for start in range(len(said)))


def _letter_count_faults(puzzler: Puzzler) -> Iterator[str]:
    if count := LETTER_COUNT.search(puzzler.question):
        promised = [int(length) for length in re.findall(r"\d+", count[1])]
        for answer in puzzler.answers:
            if [len(word) for word in words(answer)] != promised:
                yield f"the answer {answer!r} does not fit the letter count ({count[1]})"
    elif puzzler.kind == "cryptic":
        yield "a cryptic clue must end with its letter count, such as (6) or (3,4)"


def _close_choices(puzzler: Puzzler) -> Iterator[str]:
    for choice in puzzler.choices:
        right = accepts(choice, puzzler.answers, exact_spelling=puzzler.exact_spelling)
        if right and choice not in puzzler.answers:
            yield f"the choice {choice!r} would pass for its answer"
