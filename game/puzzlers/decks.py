"""The decks of written Puzzlers: the game's, and a family's own. No card returns until it must."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache
from hashlib import blake2b
from typing import NamedTuple

import msgspec

from game.engine.chance import Chance
from game.engine.puzzler import READING_LEVELS, Level, Puzzler
from game.engine.seats import Listening
from game.engine.value import Value
from game.puzzlers.ear.cards import suits
from game.puzzlers.plain_words import words


@cache
def key(puzzler: Puzzler) -> str:
    """A short name that stays the same when a Puzzler is moved, retitled or given other Hints."""
    wording = " ".join(words(f"{puzzler.question} {puzzler.answers[0]}"))
    return blake2b((wording + _drawn(puzzler)).encode(), digest_size=5).hexdigest()


def _drawn(puzzler: Puzzler) -> str:
    """The figure is part of the question."""
    return msgspec.json.encode(puzzler.figure).decode() if puzzler.figure else ""


class Wanted(NamedTuple):
    """The cards of one level that suit a way of `listening`, `without` those of some kinds."""

    level: Level
    without: Collection[str] = ()
    listening: Listening = Listening.NO

    def has(self, card: Puzzler) -> bool:
        return card.level == self.level and card.kind not in self.without and suits(card, self.listening)


class Deck:
    """A deck made with another's `seen` and `chance` goes on exactly as that one would.

    The Puzzlers may come with their keys.
    """

    def __init__(
        self, puzzlers: Iterable[Puzzler] | Mapping[str, Puzzler], chance: Chance, seen: Iterable[str] = ()
    ) -> None:
        self._cards = puzzlers if isinstance(puzzlers, Mapping) else {key(one): one for one in puzzlers}
        if not self._cards:
            raise ValueError("A deck needs at least one Puzzler")
        self._chance = chance
        self._seen = [card for card in dict.fromkeys(seen) if card in self._cards]

    @property
    def seen(self) -> tuple[str, ...]:
        """The keys of the Puzzlers that are used and have not yet come back, oldest first."""
        return tuple(self._seen)

    def kinds_left(self, wanted: Wanted) -> set[str]:
        """The kinds that the next draw at exactly this level could be."""
        return {self._cards[card].kind for card in self._unseen(wanted) or self._older_half(wanted)}

    def share_unseen(self, wanted: Wanted) -> float:
        return len(self._unseen(wanted)) / sum(map(wanted.has, self._cards.values()))

    def draw(
        self,
        level: Level,
        avoid: str | None = None,
        without: Collection[str] = (),
        favoured: Callable[[Puzzler], bool] = bool,
        listening: Listening = Listening.NO,
    ) -> Puzzler:
        """A Puzzler of `level` or, if the deck has none, of the nearest level, the easier on a tie.

        If it can be helped, it is not of the kind to `avoid`, which by default is this deck's last. Only
        then is a `favoured` card preferred.
        """
        last_kind = avoid or (self._cards[self._seen[-1]].kind if self._seen else None)
        levels = {
            puzzler.level
            for puzzler in self._cards.values()
            if puzzler.kind not in without and suits(puzzler, listening)
        }
        wanted = Wanted(min(levels, key=lambda other: (abs(other - level), other)), without, listening)
        allowed = self._best_mixed(self._unseen(wanted) or self._bring_back(wanted), last_kind)
        card = self._chance.pick([card for card in allowed if favoured(self._cards[card])] or allowed)
        self._seen.append(card)
        return self._cards[card]

    def _unseen(self, wanted: Wanted) -> list[str]:
        seen = set(self._seen)
        return [card for card, puzzler in self._cards.items() if card not in seen and wanted.has(puzzler)]

    def _older_half(self, wanted: Wanted) -> list[str]:
        used = [card for card in self._seen if wanted.has(self._cards[card])]
        return used[: (len(used) + 1) // 2]

    def _bring_back(self, wanted: Wanted) -> list[str]:
        """Only the older half of a level returns, so that nothing is met again soon."""
        older = set(self._older_half(wanted))
        self._seen = [card for card in self._seen if card not in older]
        return self._unseen(wanted)

    def _best_mixed(self, fresh: list[str], last_kind: str | None) -> list[str]:
        """The cards that neither repeat the last kind nor force a repeat later."""
        counts = Counter(self._cards[card].kind for card in fresh)
        others = counts.keys() - {last_kind}
        crowding = {kind for kind in others if 2 * counts[kind] > len(fresh)}
        kinds = crowding or others or counts.keys()
        return [card for card in fresh if self._cards[card].kind in kinds]


class OwnDealing(Value, frozen=True, omit_defaults=True):
    """`copy` is the digest of the game's copy of the packs, and `share` their percentage of the deal.

    `specials` are the edition's own cards that this game has had.
    """

    copy: str = ""
    share: int = 0
    dealt: tuple[str, ...] = ()
    specials: tuple[str, ...] = ()


def own_key(puzzler: Puzzler) -> str:
    """Cards are the same if their question, answer, choices in any order, and picture are."""
    pictured = ("", picture) if (picture := puzzler.photograph or _drawn(puzzler)) else ()
    return _digest(puzzler.question, puzzler.answers[0], *sorted(puzzler.choices), *pictured)


def _digest(*texts: str) -> str:
    """Signs count, since “2+2?” and “2×2?” have the same words."""
    return blake2b("\0".join(texts).encode(), digest_size=6).hexdigest()


class OwnCards(tuple[Puzzler, ...]):
    """A family's cards with their keys. Those take a large pack a while, so they can be made beforehand."""

    by_key: dict[str, Puzzler]

    def __init__(self, puzzlers: Iterable[Puzzler] = ()) -> None:
        # Stored keys once left out the choices, so of the cards that share a wording, the last still does.
        cards = {own_key(card): card for card in self}
        last = {
            _digest(one.question, one.answers[0]): key
            for key, one in cards.items()
            if not (one.photograph or one.figure)
        }
        shorter = {key: short for short, key in last.items() if short not in cards}
        self.by_key = {shorter.get(key, key): card for key, card in cards.items()}


class OwnDeck:
    """None is dealt twice in a game, and those not met in earlier games come first.

    A card that fails `can_show` when its turn comes is put aside.
    """

    def __init__(
        self,
        puzzlers: Iterable[Puzzler],
        own: OwnDealing,
        chance: Chance,
        seen: Iterable[str],
        can_show: Callable[[Puzzler], bool] = bool,
    ) -> None:
        self._cards = (puzzlers if isinstance(puzzlers, OwnCards) else OwnCards(puzzlers)).by_key
        levels = {card.level for card in self._cards.values()}
        self._easiest = min(levels - {Level.LITTLE_ONE}, default=Level.CHILD)
        self._own = own
        self._dealt = dict.fromkeys(own.dealt)
        self._chance = chance
        self._seen = dict.fromkeys(used for used in seen if used in self._cards)
        self._can_show = can_show

    def __contains__(self, key: str) -> bool:
        return key in self._cards

    @property
    def dealing(self) -> OwnDealing:
        return OwnDealing(self._own.copy, self._own.share, tuple(self._dealt))

    @property
    def seen(self) -> tuple[str, ...]:
        return tuple(self._seen)

    def draw(self, level: Level, listening: Listening = Listening.NO) -> Puzzler | None:
        """None when a bundled Puzzler should come, or nothing suitable is left."""
        if not self._is_due():
            return None
        return self._pick(level, {key for key, card in self._cards.items() if not suits(card, listening)})

    def _is_due(self) -> bool:
        return bool(self._cards and self._own.share and self._chance.below(100) < self._own.share)

    def _pick(self, level: Level, aside: set[str]) -> Puzzler | None:
        while left := self._left_for(level, aside):
            fresh = [card for card in left if card not in self._seen]
            card = self._chance.pick(fresh or left)
            if self._can_show(self._cards[card]):
                for returning in () if fresh else left:
                    del self._seen[returning]
                self._dealt[card] = self._seen[card] = None
                return self._cards[card]
            aside.add(card)
        return None

    def _left_for(self, level: Level, aside: set[str]) -> list[str]:
        """An easier one will do. A harder one will only if the packs have nothing so easy.

        A Little One gets only the cards that are marked for one, and nobody else gets those.
        """
        gone = aside.union(self._dealt)
        for_readers = [one for one in READING_LEVELS if one <= max(level, self._easiest)]
        for suitable in [level] if level is Level.LITTLE_ONE else reversed(for_readers):
            left = [key for key, card in self._cards.items() if card.level is suitable and key not in gone]
            if left:
                return left
        return []
