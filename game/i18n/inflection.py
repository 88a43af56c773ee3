"""Genders, cases and contractions. A language says all of it in its catalogue: see docs/translating.md.

>>> grammar = Grammar("^der (.+) || m || in: im {1}")
>>> grammar.learn("die Küche || f || in: in der Küche")
'die Küche'
>>> grammar.inflect("die Küche", "in,cap"), grammar.inflect("der Salon", "in")
('In der Küche', 'im Salon')
>>> grammar.inflect("die Küche", "f=sie/er"), grammar.inflect("der Salon", "f=sie/er")
('sie', 'er')
"""

import re
from collections import OrderedDict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

BAR = " || "
"""In a translation, it sets a phrase apart from what is said of its grammar."""
CAPITAL = "cap"
PLURAL = "pl"
"""The one trait that the game gives by itself, to a list with “and”."""
LISTS_KEPT = 500


@dataclass(frozen=True)
class Declension:
    traits: frozenset[str] = frozenset()
    """Such as a gender, which other words agree with."""
    forms: dict[str, str] = field(default_factory=dict)

    @classmethod
    def parse(cls, parts: Iterable[str]) -> "Declension":
        split = [part.partition(":") for part in parts]
        return cls(
            frozenset(trait for name, colon, _ in split if not colon for trait in name.split()),
            {name.strip(): form.strip(" ") for name, colon, form in split if colon},
        )


@dataclass(frozen=True)
class Series:
    items: tuple[str, ...]
    joining: str
    """The translated message that joins `others` to `last`."""
    is_plural: bool


class Grammar:
    """What one language knows of its own phrases, and its rules for any other, such as a player's name."""

    def __init__(self, rules: str = "") -> None:
        self._known: dict[str, Declension] = {}
        self._series: OrderedDict[str, Series] = OrderedDict()
        lines = (line.split(BAR) for line in rules.splitlines() if BAR in line)
        self._rules = [(re.compile(pattern, re.I), Declension.parse(rest)) for pattern, *rest in lines]

    def learn(self, translation: str) -> str:
        """Takes in what follows the first bar, and returns what stands before it."""
        phrase, *parts = translation.split(BAR)
        if parts:
            old, new = self._known.get(phrase, Declension()), Declension.parse(parts)
            self._known[phrase] = Declension(old.traits | new.traits, old.forms | new.forms)
        return phrase

    @property
    def vocabulary(self) -> Declension:
        """Every trait and form that a message may ask for."""
        every = [*self._known.values(), *(declension for _, declension in self._rules)]
        traits = frozenset({PLURAL}).union(*(one.traits for one in every))
        return Declension(
            traits, dict.fromkeys([CAPITAL, *(form for one in every for form in one.forms)], "")
        )

    def fill(self, message: str, fields: dict[str, object]) -> str:
        if ":" in message:
            fields = {
                name: _Field(value, self) if isinstance(value, str) else value
                for name, value in fields.items()
            }
        return message.format_map(fields)

    def join(self, series: Series) -> str:
        """The latest lists are remembered, so that a message can inflect each item of one."""
        *others, last = series.items
        text = self.fill(series.joining, {"others": ", ".join(others), "last": last})
        self._series[text] = series
        self._series.move_to_end(text)
        if len(self._series) > LISTS_KEPT:
            self._series.popitem(last=False)
        return text

    def inflect(self, phrase: str, asked: str) -> str:
        """`asked` is what follows the colon in a field: forms, or a choice of words that agree."""
        if "=" in asked:
            return self._agreeing(phrase, asked)
        for form in filter(None, asked.split(",")):
            phrase = phrase[:1].upper() + phrase[1:] if form == CAPITAL else self._in_form(phrase, form)
        return phrase

    def _in_form(self, phrase: str, form: str) -> str:
        if series := self._series.get(phrase):
            return self.join(replace(series, items=tuple(self._in_form(item, form) for item in series.items)))
        if form in (known := self._known.get(phrase, Declension()).forms):
            return known[form]
        for found, rule in self._matching(phrase):
            if form in rule.forms:
                return rule.forms[form].format(phrase, *found.groups(""))
        return phrase

    def _agreeing(self, phrase: str, choices: str) -> str:
        traits = self._traits(phrase)
        for choice in choices.split("/"):
            wanted, equals, words = choice.rpartition("=")
            if not equals or traits.issuperset(wanted.split("+")):
                return words
        return ""

    def _traits(self, phrase: str) -> frozenset[str]:
        if series := self._series.get(phrase):
            shared = frozenset.intersection(*map(self._traits, series.items))
            return shared | {PLURAL} if series.is_plural else shared
        if traits := self._known.get(phrase, Declension()).traits:
            return traits
        return next((rule.traits for _, rule in self._matching(phrase) if rule.traits), frozenset())

    def _matching(self, phrase: str) -> Iterator[tuple[re.Match[str], Declension]]:
        return ((found, rule) for pattern, rule in self._rules if (found := pattern.search(phrase)))


@dataclass(frozen=True, slots=True)
class _Field:
    phrase: str
    grammar: Grammar

    def __format__(self, asked: str) -> str:
        return self.grammar.inflect(self.phrase, asked)
