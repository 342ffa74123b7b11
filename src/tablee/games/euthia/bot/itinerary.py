"""A beam search over the rest of a turn: where to walk, and what to do on the way."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from tablee.games.euthia.bot.goals.base import Errand
from tablee.games.euthia.bot.prospects import Prospects
from tablee.games.euthia.bot.survey import Survey
from tablee.games.euthia.bot.worth import WOUND
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.rules.land import SANCTUARIES, is_guarded

_BEAM = 10
_KEPT_TOKEN = 2.4
_MOVE_TOKEN = 0.8
_ACTION = 3.0
"""What an unspent one is guessed to be worth, while the turn goes on."""


class Trip(NamedTuple):
    hex: Hex
    health: float
    worth: float = 0
    steps: int = 0
    actions: tuple[str, ...] = ()
    done: tuple[str, ...] = ()
    tiles: int = 0
    opening: tuple[str, ...] = ()
    """Its choices up to the first whose result is unknown. A `jump` that ends in `!` is free."""
    is_sure: bool = True
    is_over: bool = False

    def after(self, choice: str, is_eventful: bool) -> tuple[tuple[str, ...], bool]:
        return ((*self.opening, choice), not is_eventful) if self.is_sure else (self.opening, False)


class Itinerary:
    def __init__(self, survey: Survey) -> None:
        self._survey, self._goals, self._game = survey, survey.goals, survey.game
        self._prospects = Prospects(survey)
        self._max_health = self._goals.prowess.outfit.max_health
        self._tile_worth, self._most_tiles = self._goals.tile_worth(), self._goals.most_tiles()
        self._budgets: dict[tuple[int, tuple[str, ...]], tuple[float, tuple[str, ...]] | None] = {}

    def best(self, teleports: Sequence[tuple[Hex, tuple[str, ...], float]], *, may_stay: bool) -> list[str]:
        """The opening of the best trip. Each teleport is a hex, the choices that lead there and its price."""
        hero = self._goals.hero
        start = Trip(hero.hex, hero.health)
        layer = list(self._doing(start)) if may_stay else []
        if may_stay and self._game.turn.free_jump:
            layer += self._jumps(start, 0)
        for place, (*first, last), price in teleports:
            layer += self._arrive(start._replace(worth=-price, opening=tuple(first)), place, last, 0)
        best, best_worth = start, float("-inf")
        while layer:
            ranked: dict[tuple[Hex, tuple[str, ...]], tuple[float, Trip]] = {}
            for trip in layer:
                promise = trip.worth + WOUND * trip.health + self._prospects.at(trip.hex, trip.done)
                if (worth := promise + self._ending(trip)) > best_worth:
                    best, best_worth = trip, worth
                key, promise = (trip.hex, trip.actions), promise - _ACTION * len(trip.actions)
                if not trip.is_over and (key not in ranked or promise > ranked[key][0]):
                    ranked[key] = promise, trip
            beam = sorted(ranked.values(), key=lambda each: -each[0])[:_BEAM]
            layer = [onward for _, trip in beam for onward in self._onward(trip)]
        return self._choices(best)

    def _budget(self, steps: int, actions: tuple[str, ...]) -> tuple[float, tuple[str, ...]] | None:
        """The worth of what such a trip leaves, and the tokens to walk with. None if it cannot be paid."""
        if (steps, actions) not in self._budgets:
            self._budgets[steps, actions] = max(self._payments(steps, actions), default=None)
        return self._budgets[steps, actions]

    def _payments(self, steps: int, actions: tuple[str, ...]) -> Iterator[tuple[float, tuple[str, ...]]]:
        hero, turn, movement = self._goals.hero, self._game.turn, self._game.pack.figures.movement
        tokens, granted = sorted(hero.actions), turn.granted.copy()
        for action in actions:
            if action not in granted and action not in tokens:
                return
            (granted if action in granted else tokens).remove(action)
        future = self._goals.rounds_left > 1
        for count in range(len(tokens) + 1):
            for spent in combinations(tokens, count):
                short = max(0, steps - turn.points - sum(movement[kind] for kind in spent))
                if short <= hero.move_tokens:
                    kept = _KEPT_TOKEN * (count < len(tokens)) + _MOVE_TOKEN * (hero.move_tokens - short)
                    yield future * kept - 0.01 * count - 0.2 * spent.count("combat"), spent

    def _ending(self, trip: Trip) -> float:
        budget = self._budget(trip.steps, trip.actions)
        assert budget is not None
        if trip.is_over:
            return budget[0] + 2 * (self._budget(trip.steps + 2, trip.actions) is not None)
        health = self._max_health if self._survey.land[trip.hex].site in SANCTUARIES else trip.health
        return (
            budget[0]
            + WOUND * (health - trip.health)
            + self._goals.rest_worth(trip.hex, health)
            - 0.02 * trip.steps
        )

    def _onward(self, trip: Trip) -> Iterator[Trip]:
        if self._budget(trip.steps + 1, trip.actions) is None:
            return
        for place in self._survey.ways[trip.hex]:
            for arrived in self._arrive(trip, place, f"step:{place}", 1):
                yield arrived
                yield from self._jumps(arrived, 0)
        if not trip.steps:
            yield from self._jumps(trip, 1)

    def _jumps(self, trip: Trip, steps: int) -> Iterator[Trip]:
        if trip.hex in self._survey.portals and not trip.is_over:
            for place in self._survey.portals:
                if place != trip.hex:
                    yield from self._arrive(trip, place, f"jump:{place}{'' if steps else '!'}", steps)

    def _arrive(self, trip: Trip, place: Hex, choice: str, steps: int) -> Iterator[Trip]:
        survey, game, entry = self._survey, self._game, self._survey.entry(place)
        health = min(self._max_health, trip.health + entry.healing) - entry.wounds
        if health < 1:
            return
        worth, actions, done, tiles, is_eventful = (
            trip.worth,
            trip.actions,
            trip.done,
            trip.tiles,
            entry.is_eventful,
        )
        for anchor in entry.positions:
            if tiles < self._most_tiles and anchor not in done:
                worth, done, tiles, is_eventful = worth + self._tile_worth, (*done, anchor), tiles + 1, True
        if is_guarded(survey.land[place]) and (key := f"guard{place}") not in done:
            done, is_eventful = (*done, key), True
            if game.rules.may_avoid_combat(game, survey.seat, place):
                health = max(1, health - survey.land[place].monster)
            else:
                actions = tuple(sorted((*actions, "combat")))
                if self._budget(trip.steps + steps, actions) is None:
                    return
                gain, bout = survey.fight(place, health)
                stakes = sum(errand.worth for errand in survey.errands.get(place, ()) if not errand.later)
                worth, health = worth + gain - (1 - bout.chance) * (stakes + 6), max(1, health - bout.wounds)
        is_over = survey.land[place].site == "tower"
        opening, is_sure = trip.after(choice, is_eventful or is_over)
        yield from self._doing(
            Trip(place, health, worth, trip.steps + steps, actions, done, tiles, opening, is_sure, is_over)
        )

    def _doing(self, trip: Trip) -> Sequence[Trip]:
        """With all that is free on its hex, and with or without what takes an action."""
        trips = [trip]
        for errand in self._survey.errands.get(trip.hex, ()):
            if errand.later or errand.key in trip.done or not (errand.choice or trip.opening):
                continue
            if errand.action:
                trips += [done for each in trips if (done := self._do(each, errand))]
            else:
                trips = [self._do(each, errand) or each for each in trips]
        return trips

    def _do(self, trip: Trip, errand: Errand) -> Trip | None:
        actions = tuple(sorted((*trip.actions, errand.action))) if errand.action else trip.actions
        if errand.key in trip.done or (errand.action and self._budget(trip.steps, actions) is None):
            return None
        health = self._max_health if errand.key == "trade" else max(1, trip.health - errand.wounds)
        worth = trip.worth + errand.worth - WOUND * max(0, health - trip.health)
        if errand.is_risky:
            worth -= errand.worth * max(0, 1 - trip.health / self._goals.hero.health) * 1.5
        opening = trip.after(errand.choice, True)[0] if errand.choice else trip.opening
        done, is_over = (*trip.done, errand.key), trip.is_over or errand.ends
        return Trip(trip.hex, health, worth, trip.steps, actions, done, trip.tiles, opening, False, is_over)

    def _choices(self, trip: Trip) -> list[str]:
        budget = self._budget(trip.steps, trip.actions)
        tokens, points = list(budget[1]) if budget else [], self._game.turn.points
        choices = []
        for choice in trip.opening:
            if choice.startswith(("step", "jump")) and not choice.endswith("!"):
                if not points and tokens:
                    points = self._game.pack.figures.movement[tokens[-1]]
                    choices.append(f"march:{tokens.pop()}")
                points = max(0, points - 1)
            choices.append(choice.removesuffix("!"))
        return [*choices, "end"] if trip.is_sure else choices
