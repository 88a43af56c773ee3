"""Dealing: written, generated, hands-on and home-made Puzzlers, mixed."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from copy import copy
from functools import partial

from msgspec.structs import replace

from game.edition import edition
from game.engine.chance import Chance
from game.engine.puzzler import READING_LEVELS, Level, Puzzler
from game.engine.seats import Listening
from game.engine.value import Value
from game.i18n.messages import ENGLISH
from game.puzzlers.decks import Deck, OwnDealing, OwnDeck, Wanted
from game.puzzlers.edition_packs import EditionDeck
from game.puzzlers.languages import or_the_tables, written_as
from game.puzzlers.stock import Maker, Stock
from game.puzzlers.themes import Theme, theme_of

AS_WRITTEN = "Stauf"  # not a message
"""What every Puzzler calls the host until it is dealt, in any language. A generator gives it as a field.

No Puzzler turns on the letters of this name, or calls the host “he”.
"""
MOST_WRITTEN, LEAST_WRITTEN = 60, 15
"""The percentage of the deal that is written: while none of a level has been met, and when all have."""
# not a message
_ABOUT_THE_OTHERS = re.compile(
    r"""\W*(
        (all|none|both|neither|any|either) (\ (answers|options|choices))?
            (\ (of\ )?(the\ )?(above|these|those|them|others|listed|answers|options|choices)\b.*
            |\ (are|is)\ (correct|right|true))?
        |(alle|keine?[rs]?|beide[sn]?|nichts)
            (\ (von\ |de[mnr]\ )*(oben|obigen?|genannten?|davon|diese[nr]?|antwort(en)?|beiden)\b.*)?
        |(tod[ao]s|ningun[ao]|amb[ao]s)
            (\ (de\ )?(l[ao]s\ )?(anteriores|est[ao]s|ell[ao]s|respuestas|opciones|son)\b.*)?
        |(tou(te)?s|aucune?|les\ deux)
            (\ (de\ |des\ )?(les\ |ces\ )?(réponses?|propositions?|choix|deux|ce(lles|ux)-ci)\b.*)?
    )\W*""",
    re.IGNORECASE | re.VERBOSE,
)
"""A choice such as “All of the above”, in English, German, Spanish or French."""


def hosted_by(card: Puzzler, host: str) -> Puzzler:
    def renamed(text: str) -> str:
        return text.replace(AS_WRITTEN, host)

    return replace(
        card,
        title=renamed(card.title),
        question=renamed(card.question),
        spoken=renamed(card.spoken),
        answers=tuple(map(renamed, card.answers)),
        hints=tuple(map(renamed, card.hints)),
        explanation=renamed(card.explanation),
        choices=tuple(map(renamed, card.choices)),
        decoys=tuple(map(renamed, card.decoys)),
    )


def at_this_table(card: Puzzler) -> Puzzler:
    """A family's pack does not say what language it is in, so it is judged and read aloud in the table's."""
    return replace(card, language=written_as(or_the_tables(None)))


def as_dealt(card: Puzzler, chance: Chance) -> Puzzler:
    """With its choices in a fresh order, if it asks for that. Those that speak of the others come last."""
    if not card.shuffle:
        return card
    last = [choice for choice in card.choices if _ABOUT_THE_OTHERS.fullmatch(choice)]
    if len(card.choices) - len(last) < 2:
        # They are ordinary answers, and the right one must not keep its place.
        last = []
    others = [choice for choice in card.choices if choice not in last]
    return replace(card, choices=(*chance.shuffled(others), *chance.shuffled(last)))


class Dealing(Value, frozen=True):
    """All that a dealer remembers. One made from it deals just what that one would have."""

    chance: Chance
    seen: tuple[str, ...] = ()
    waiting: tuple[str, ...] = ()
    last_kind: str | None = None
    own: OwnDealing = OwnDealing()
    last_maker: str = ""


class Dealer:
    """No kind comes twice running while another can be dealt, and each maker has its turn in a round.

    Of the cards that those rules allow, it takes one that belongs in the room. `without` are the kinds that
    the table has switched off. `written` are in English, and `written_in` gives those of any other language.
    `specials` are an edition's own, which take their share of the deal in every language.
    """

    def __init__(
        self,
        written: Iterable[Puzzler],
        makers: Sequence[Maker],
        dealing: Dealing,
        without: Collection[str] = (),
        *,
        own: Iterable[Puzzler] = (),
        host: str = AS_WRITTEN,
        can_show: Callable[[Puzzler], bool] = bool,
        written_in: Callable[[str], Iterable[Puzzler]] = lambda code: (),
        specials: Sequence[Puzzler] = (),
    ) -> None:
        self._english, self._written_in = list(written), written_in
        self._makers, self._without = makers, without
        self._stocks: dict[str, Stock] = {}
        kinds = {kind for _, kind in self.stock(ENGLISH).held_for(Listening.NO)}
        if not kinds.union(card.kind for card in specials).difference(without):
            raise ValueError("Every kind of Puzzler is switched off.")
        self._chance = copy(dealing.chance)
        self._own = OwnDeck(own, dealing.own, self._chance, dealing.seen, can_show)
        share, dealt = edition().pack_share, dealing.own.specials
        self._specials = EditionDeck(specials, share, dealt, self._chance, dealing.seen)
        others = {*self._own.seen, *self._specials.seen}
        self._seen = [used for used in dict.fromkeys(dealing.seen) if used not in others]
        self._host = host
        self._waiting = [maker for name in dealing.waiting for maker in self._makers if maker.name == name]
        self._last_kind, self._last_maker = dealing.last_kind, dealing.last_maker

    @property
    def dealing(self) -> Dealing:
        waiting = tuple(maker.name for maker in self._waiting)
        own = replace(self._own.dealing, specials=self._specials.dealing.dealt)
        return Dealing(copy(self._chance), self.seen, waiting, self._last_kind, own, self._last_maker)

    @property
    def seen(self) -> tuple[str, ...]:
        """The keys of the used written Puzzlers, in every language, with those of packs that are off."""
        return *self._seen, *self._specials.seen, *self._own.seen

    def stock(self, language: str | None = None) -> Stock:
        """In that language, or the table's. The first call for each reads its Puzzlers."""
        if (code := or_the_tables(language)) not in self._stocks:
            written = self._english if written_as(code) == ENGLISH else self._written_in(code)
            self._stocks[code] = Stock(code, written, self._makers, self._english)
        return self._stocks[code]

    def draw(
        self,
        level: Level,
        without: Collection[str] | None = None,
        room: str = "",
        listening: Listening = Listening.NO,
        language: str | None = None,
    ) -> Puzzler:
        """For a guest in the `room` of that name. `without` and `language` stand in for the table's."""
        if card := self._own.draw(level, listening):
            return as_dealt(at_this_table(card), self._chance)
        stock = self.stock(language)
        without = self._without if without is None else without
        wanted = _nearest(stock, level, without, listening)
        return self._special(stock, Wanted(level, without, listening)) or self._bundled(stock, wanted, room)

    def draw_kind(
        self, kind: str, level: Level, listening: Listening = Listening.NO, language: str | None = None
    ) -> Puzzler | None:
        """One of the game's own, of just this kind and level. None if it has none for such a guest."""
        stock = self.stock(language)
        held = stock.held_for(listening)
        asked = Wanted(level, self._specials.kinds - {kind}, listening)
        special = self._specials.now_and_then if (level, kind) in held else self._specials.without_fail
        if card := special(asked):
            return self._as_ours(card)
        if (level, kind) not in held:
            return None
        # Avoiding the last kind would leave the makers out.
        self._last_kind = None
        return self._bundled(stock, Wanted(level, {other for _, other in held} - {kind}, listening), "")

    def _special(self, stock: Stock, asked: Wanted) -> Puzzler | None:
        """One of the edition's: now and then, or always if there is nothing of ours to deal instead."""
        if not self._specials:
            return None
        # Kinds mean nothing to a Little One.
        asked = asked._replace(without=()) if asked.level is Level.LITTLE_ONE else asked
        card = self._specials.now_and_then(asked)
        # What is asked for is given up a piece at a time, and at each step ours are tried first.
        for wanted in (asked, asked._replace(without=()), Wanted(asked.level)):
            if card or _can_serve(stock, wanted):
                break
            card = self._specials.without_fail(wanted)
        return self._as_ours(card) if card else None

    def _as_ours(self, special: Puzzler) -> Puzzler:
        return as_dealt(hosted_by(at_this_table(special), self._host), self._chance)

    def _bundled(self, stock: Stock, wanted: Wanted, room: str) -> Puzzler:
        # A Little One's cards are all of one kind, so it is only the maker that must change.
        avoid = None if wanted.level is Level.LITTLE_ONE else self._last_kind
        serving = [
            one
            for one in stock.makers
            if wanted.level in one.levels
            and one.kind not in wanted.without
            and wanted.listening in one.serves
        ]
        makers = [maker for maker in serving if maker.kind != avoid]
        deck = Deck(stock.cards, self._chance, self._seen) if stock.cards else None
        in_deck = deck.kinds_left(wanted) if deck else set()
        if deck and in_deck - {avoid}:
            share = LEAST_WRITTEN + (MOST_WRITTEN - LEAST_WRITTEN) * deck.share_unseen(wanted)
            written = not makers or self._chance.below(100) < share
        else:
            written = not makers and bool(in_deck)
        theme = theme_of(room, stock.language)
        if written and deck:
            belongs = partial(stock.belongs, theme)
            card = deck.draw(wanted.level, avoid, wanted.without, belongs, wanted.listening)
            self._note_drawn(deck.seen, stock)
        else:
            maker = self._next_of(makers or serving, serving, theme)
            card = maker.make_in(stock.language, wanted.level, self._chance)
        self._last_kind = card.kind
        return as_dealt(hosted_by(card, self._host), self._chance)

    def _note_drawn(self, seen: Sequence[str], stock: Stock) -> None:
        """The languages share one memory, in one order, since they share some cards."""
        *older, drawn = seen
        returned = stock.cards.keys() - older
        self._seen = [*(used for used in self._seen if used not in returned), drawn]

    def _next_of(self, wanted: Sequence[Maker], serving: Sequence[Maker], theme: Theme) -> Maker:
        wanted = [maker for maker in wanted if maker.name != self._last_maker] or wanted
        if not any(maker in wanted for maker in self._waiting):
            self._waiting += self._chance.shuffled(one for one in serving if one not in self._waiting)
        due = [maker for maker in self._waiting if maker in wanted]
        maker = next((maker for maker in due if maker.name in theme.makers), due[0])
        self._waiting.remove(maker)
        self._last_maker = maker.name
        return maker


def _can_serve(stock: Stock, wanted: Wanted) -> bool:
    """Whether it has something of a kind that is on, at any level that would do."""
    levels = {level for level, kind in stock.held_for(wanted.listening) if kind not in wanted.without}
    return wanted.level in levels or not levels.isdisjoint(READING_LEVELS)


def _nearest(stock: Stock, level: Level, without: Collection[str], listening: Listening) -> Wanted:
    """The level that has something to deal, the easier on a tie. Kinds mean nothing to a Little One.

    If none of the kinds that are on is to be had, in this language or by ear, the others are dealt.
    """
    if not stock.held_for(listening):
        listening = Listening.NO
    held = stock.held_for(listening)
    if level is Level.LITTLE_ONE and any(stocked is level for stocked, _ in held):
        return Wanted(level, (), listening)
    for off in (without, ()):
        if levels := [one for one, kind in held if kind not in off and one in READING_LEVELS]:
            return Wanted(min(levels, key=lambda other: (abs(other - level), other)), off, listening)
    return Wanted(Level.LITTLE_ONE, (), listening)
