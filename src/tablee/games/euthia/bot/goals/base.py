"""What a scenario adds to the bot's judgement."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple, Self

from tablee.games.euthia.bot.strength import Prowess, Taste
from tablee.games.euthia.bot.worth import Appraiser, Temper, Wants
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.rules.costs import shortfall
from tablee.games.euthia.rules.deeds import progress
from tablee.games.euthia.rules.territory import pool_of
from tablee.games.euthia.state import Ground, World
from tablee.games.euthia.vocabulary import ways
from tablee.kit.picks import Pick

_HARD_TO_GET = {"silver": 1, "goldcard": 2.5, "healing_potion": 2, "resource": 2.5}


class Errand(NamedTuple):
    """Something worth doing on a hex. Of several with one key, only one can be done in a turn."""

    key: str
    hex: Hex
    worth: float
    choice: str = ""
    """Empty if entering the hex is enough."""
    action: str = ""
    wounds: float = 0
    ends: bool = False
    """The hero will be somewhere else afterwards."""
    is_risky: bool = False
    """Its worth counts on the health that the hero has now."""
    later: bool = False
    """Not this turn, but worth drawing near to."""


class Deal(NamedTuple):
    gain: float
    price: int
    choices: tuple[str, ...]

    @property
    def per_gold(self) -> float:
        return self.gain / max(1, self.price)


class Goals:
    taste = Taste()
    temper = Temper()

    def __init__(self, game: World, seat: int) -> None:
        self.game, self.seat, self.hero = game, seat, game.heroes[seat]
        self.rounds_left = game.last_round - game.round + 1

    @cached_property
    def prowess(self) -> Prowess:
        return Prowess(self.game, self.hero)

    @cached_property
    def appraiser(self) -> Appraiser:
        return Appraiser(self.game.pack, self.hero, self.wants(), self.temper)

    @cached_property
    def mates(self) -> list[Self]:
        seats = self.game.seats if self.game.fellowship else ()
        return [type(self)(self.game, seat) for seat in seats if seat != self.seat]

    def wants(self) -> Wants:
        return {}

    def errands(self) -> Iterator[Errand]:
        return iter(())

    def deals(self, offer: str) -> Iterator[Deal]:
        return iter(())

    def deed_worth(self, deed: str) -> float:
        return 0.0

    def assault_worth(self, place: Hex, chance: float) -> float:
        """Of fighting, at these odds, the enemies that hold a hex."""
        return 0.0

    def headway(self) -> float:
        """The worth of what the hero has done in the scenario that does not score yet."""
        return 0.0

    def hoard(self) -> tuple[str, float]:
        """The action token that is worth keeping unspent, and how much."""
        return "combat", 0.0

    def is_done(self) -> bool:
        """When the team may stop, or play on."""
        return True

    def tile_worth(self) -> float:
        return 1.0

    def most_tiles(self) -> int:
        return len(self.game.stack)

    def kill_worth(self, place: Hex, ground: Ground) -> float:
        return 0.0

    def rest_worth(self, place: Hex, health: float) -> float:
        """Of ending the turn there."""
        return 0.0

    def opening(self, choices: dict[str, Pick]) -> list[str]:
        """What to do at once in a turn, if anything."""
        return []

    def towards_quest(self, *measures: str) -> float:
        """What a deed is worth besides, if the personal quest counts it."""
        return 2.0 * any(self.game.pack.quests[card.face].measure in measures for card in self.hero.quest)

    def quest_share(self, *measures: str) -> float:
        """Of the personal quest's reward, for one of the deeds that it still takes."""
        pack = self.game.pack
        for quest in (pack.quests[card.face] for card in self.hero.quest if self.temper.quest):
            if quest.measure in measures:
                left = quest.least - progress(pack, self.hero, quest.measure)
                return self.temper.quest * self.appraiser.reward(quest.reward) / max(1, left)
        return 0.0

    def pace(self, chapter: int, spare_rounds: int) -> float:
        """The tiles that each hero must reveal a round, to be through that chapter with rounds to spare."""
        pools = {pool_of(each) for each in range(1, chapter + 1)}
        tiles = sum(tile.pool in pools for tile in self.game.stack)
        return tiles / len(self.game.heroes) / max(1, self.rounds_left - spare_rounds)

    def one_try(self, chance: float, spare_rounds: float) -> float:
        """Of a combat that cannot be tried again: with time to grow, only good odds will do."""
        return 150 * (chance - min(0.55, max(0.0, 0.14 * spare_rounds)))

    def urgency(self, in_a_team: float) -> float:
        """A team has no score to build, so its goal counts for more."""
        return in_a_team if self.game.fellowship else 1.0

    def effort(self, cost: str) -> float:
        """How far the hero is from paying it."""
        lacks = (shortfall(self.game.pack, self.hero, way) for way in ways(cost))
        return min(sum(n * _HARD_TO_GET.get(tag, 3.5) for n, tag in lack) for lack in lacks)

    def saving_for(self, costs: list[str], worth: float) -> Wants:
        """The dues of the easiest way to pay each."""
        wants: Wants = {}
        for cost in costs:
            way = min(ways(cost), key=lambda way: self.effort(" + ".join(f"{n} {tag}" for n, tag in way)))
            for n, tag in way:
                wants[tag] = (wants.get(tag, (0, 0))[0] + n, worth)
        return wants
