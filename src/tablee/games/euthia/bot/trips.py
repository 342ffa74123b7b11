"""The rest of a turn as the bot imagines it, one step at a time."""

from collections.abc import Iterator
from typing import NamedTuple

from tablee.games.euthia.bot.budget import FREE, Budget
from tablee.games.euthia.bot.goals.base import Errand
from tablee.games.euthia.bot.survey import Survey
from tablee.games.euthia.bot.wagers import guard_key
from tablee.games.euthia.bot.worth import WOUND
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.rules.land import forces_combat

_REST_OF_TURN = 6.0
"""What is lost with a combat, besides what its hex offers."""


class Trip(NamedTuple):
    hex: Hex
    health: float
    worth: float = 0
    steps: int = 0
    actions: tuple[str, ...] = ()
    done: tuple[str, ...] = ()
    tiles: int = 0
    opening: tuple[str, ...] = ()
    """Its choices, up to the first whose result is unknown."""
    is_sure: bool = True
    is_over: bool = False
    """The hero is cast somewhere else."""

    def followed_by(self, choice: str) -> tuple[str, ...]:
        return (*self.opening, choice) if self.is_sure and choice else self.opening

    def spending(self, action: str) -> tuple[str, ...]:
        return tuple(sorted((*self.actions, action))) if action else self.actions


class Wayfarer:
    def __init__(self, survey: Survey, budget: Budget) -> None:
        self._survey, self._budget, self._goals = survey, budget, survey.goals
        self._max_health = survey.goals.prowess.outfit.max_health
        self._tile_worth, self._most_tiles = survey.goals.tile_worth(), survey.goals.most_tiles()

    def onward(self, trip: Trip) -> Iterator[Trip]:
        """For one more movement point."""
        if not self._budget.payment(trip.steps + 1, trip.actions):
            return
        for place in self._survey.ways[trip.hex]:
            for arrived in self.entering(trip, place, f"step:{place}", 1):
                yield arrived
                yield from self.jumping(arrived, 0)
        price = self._goals.game.pack.figures.portal_price
        if not trip.steps and self._budget.payment(price, trip.actions):
            yield from self.jumping(trip, price)

    def jumping(self, trip: Trip, steps: int) -> Iterator[Trip]:
        if trip.hex in self._survey.portals and not trip.is_over:
            for place in self._survey.portals:
                if place != trip.hex:
                    yield from self.entering(trip, place, f"jump:{place}{'' if steps else FREE}", steps)

    def entering(self, trip: Trip, place: Hex, choice: str, steps: int) -> list[Trip]:
        entry, ground = self._survey.entry(place), self._survey.land[place]
        health = min(self._max_health, trip.health + entry.healing) - entry.wounds
        if health < 1:
            return []
        tiles = [anchor for anchor in entry.positions if anchor not in trip.done][
            : self._most_tiles - trip.tiles
        ]
        is_tower = ground.site == "tower" and self._goals.game.campaign is None
        arrived = Trip(
            place,
            health,
            trip.worth + self._tile_worth * len(tiles),
            trip.steps + steps,
            trip.actions,
            (*trip.done, *tiles),
            trip.tiles + len(tiles),
            trip.followed_by(choice),
            trip.is_sure and not (entry.is_grave or tiles or is_tower),
            is_tower,
        )
        if not forces_combat(ground) or guard_key(place, ground) in trip.done:
            return self.staying(arrived)
        past_guard = self._meeting_guard(arrived)
        return self.staying(past_guard) if past_guard else []

    def _meeting_guard(self, trip: Trip) -> Trip | None:
        survey, game = self._survey, self._goals.game
        worth, actions, wounds = trip.worth, trip.actions, float(survey.land[trip.hex].monster)
        if not game.rules.may_avoid_combat(game, self._goals.seat, trip.hex):
            if not self._budget.payment(trip.steps, actions := trip.spending("combat")):
                return None
            gain, (chance, wounds) = survey.wagers.guard(trip.hex, trip.health)
            stakes = sum(errand.worth for errand in survey.errands.get(trip.hex, ()) if not errand.later)
            worth += gain - (1 - chance) * (stakes + _REST_OF_TURN)
        health, done = max(1, trip.health - wounds), (*trip.done, guard_key(trip.hex, survey.land[trip.hex]))
        return trip._replace(health=health, worth=worth, actions=actions, done=done, is_sure=False)

    def staying(self, trip: Trip) -> list[Trip]:
        """With all that is free on its hex, and with or without what takes an action."""
        trips = [trip]
        for errand in self._survey.errands.get(trip.hex, ()):
            if errand.later or not (errand.choice or trip.opening):
                continue
            if errand.action:
                trips += [done for each in trips if (done := self._doing(each, errand))]
            else:
                trips = [self._doing(each, errand) or each for each in trips]
        return trips

    def _doing(self, trip: Trip, errand: Errand) -> Trip | None:
        actions = trip.spending(errand.action)
        if errand.key in trip.done or not self._budget.payment(trip.steps, actions):
            return None
        # A Trade action's worth already counts its healing.
        health = self._max_health if errand.key == "trade" else max(1, trip.health - errand.wounds)
        worth = trip.worth + errand.worth - WOUND * max(0, health - trip.health)
        if errand.is_risky:
            worth -= 1.5 * errand.worth * max(0, 1 - trip.health / self._goals.hero.health)
        elif errand.wounds >= trip.health:
            if (price := self._goals.temper.fatal_errand) >= errand.worth:
                return None
            worth -= price
        done, opening = (*trip.done, errand.key), trip.followed_by(errand.choice)
        is_over = trip.is_over or errand.ends
        return Trip(trip.hex, health, worth, trip.steps, actions, done, trip.tiles, opening, False, is_over)
