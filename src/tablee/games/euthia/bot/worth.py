"""What rewards and belongings are worth to a hero."""

from functools import lru_cache
from typing import NamedTuple

from tablee.games.euthia.pack import Pack, goods, tagged
from tablee.games.euthia.rules.deeds import stones
from tablee.games.euthia.rules.hands import cards_held
from tablee.games.euthia.rules.health import POTION
from tablee.games.euthia.state import Hero
from tablee.games.euthia.vocabulary import CARD_KINDS, Due, amount, effects, ways

REPUTATION = 1.3
WOUND = 0.4
DEATH = 9.0

_UNIT = {
    "gold": 1.0,
    "rep": REPUTATION,
    "gaar": 1.6,
    "potion": 2.0,
    "move": 0.9,
    "silver": 0.5,
    "goldcard": 1.1,
    "heal": WOUND,
    "wound": -WOUND,
    "gem": 3.5,
    "essence": 3.5,
    "item": 4.0,
    "treasure": 2.6,
    "ritual": 4.0,
    "resource": 2.5,
}
_SPARE = {
    "potion": 2.2,
    "scroll": 1.8,
    "knife": 1.2,
    "trophy": 0.3,
    "carcass": 0.3,
    "gem": 2.2,
    "essence": 2.8,
}

Wants = dict[str, tuple[int, float]]
"""For each tag, how many the scenario calls for and what each is then worth."""
SUPPLIES: Wants = {POTION: (3, 5.0), "elixir": (2, 8.0), "gaar": (4, 3.5)}
"""For a fight that must not be lost."""


class Temper(NamedTuple):
    """What a hero cares for, and how far they look. The defaults are those of `greedy`."""

    reputation: float = REPUTATION
    point: float = 0.0
    """Of those that tokens and encounter cards add to the final score."""
    zeal: float = 1.0
    """Multiplies the worth of the scenario's own errands."""
    victory: float = 0.0
    """Besides its spoils."""
    quest: float = 0.0
    """The share of a personal quest's reward that goes to the deeds towards it."""
    growth: float = 1.0
    """The share of a purchase's worth that there is still time to reap."""
    room: float = 0.3
    """The share of a resource's worth that is left when all sacks are full."""
    fatal_errand: float = 0.0
    """The price of one whose wounds would kill."""
    stakes: float = 1.0
    """Multiplies what damage and wounds are worth in a combat."""
    beam: int = 10


@lru_cache(maxsize=1 << 12)
def reward_worth(text: str) -> float:
    return sum(_UNIT.get(verb, 0) * n for verb, _, n in effects(text))


class Appraiser:
    def __init__(self, pack: Pack, hero: Hero, wants: Wants, temper: Temper) -> None:
        self._pack, self._hero, self._wants, self._temper = pack, hero, wants, temper
        self._owned = [*hero.sack, *stones(hero), *hero.board.worn]

    def reward(self, text: str) -> float:
        return reward_worth(text) + (self._temper.reputation - REPUTATION) * amount(text, "rep")

    def held(self, tag: str) -> int:
        if tag in CARD_KINDS:
            return cards_held(self._hero, tag)
        return (
            self._hero.gaar if tag == "gaar" else sum(key in tagged(self._pack)[tag] for key in self._owned)
        )

    def need(self, name: str, more: int = 1) -> float:
        """What the scenario would give for one more of an item or a kind of card, or with 0 for the last."""
        return max(
            (
                worth
                for tag, (count, worth) in self._wants.items()
                if (name == tag or name in tagged(self._pack).get(tag, ())) and self.held(tag) + more <= count
            ),
            default=0.0,
        )

    def item(self, key: str, more: int = 1) -> float:
        """Of one more, carried and not worn. With 0, of the last that the hero has."""
        item = goods(self._pack)[key]
        if item.kind == "resource":
            plain = item.price + self._temper.reputation * item.reputation
        elif key == POTION:
            plain = 4.5 - 1.3 * (self._hero.sack.count(key) + more - 1)
        elif item.kind == "gaar":
            plain = 2.6 - 0.6 * (self._hero.gaar + more - 1)
        else:
            plain = max(_SPARE.get(item.kind, 0.0), item.price // 2)
        return max(plain, self.need(key, more))

    def card(self, kind: str) -> float:
        """Of the last that the hero has."""
        return max(_UNIT[kind], self.need(kind, 0))

    def dues(self, way: tuple[Due, ...]) -> float:
        def one(tag: str) -> float:
            if tag in CARD_KINDS:
                return self.card(tag)
            owned = [key for key in self._owned if key in tagged(self._pack).get(tag, ())]
            return min(
                (self.item(key, 0) + 5 * (key in self._hero.board.worn) for key in owned),
                default=_UNIT.get(tag, 9),
            )

        return sum(n * one(tag) for n, tag in way)

    def bargain(self, key: str) -> float:
        """Of meeting a request."""
        request = self._pack.requests[key]
        return self.reward(request.reward) - min(map(self.dues, ways(request.cost)))
