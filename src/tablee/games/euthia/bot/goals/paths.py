"""Work at every open part of the journey, and face the final boss when the odds or the clock say so."""

from collections.abc import Iterator
from functools import cached_property

from tablee.games.euthia.bot.goals.base import Deal, Errand, Goals
from tablee.games.euthia.bot.goals.outfitting import errand_deals, set_wants
from tablee.games.euthia.bot.strength import Bout, Taste
from tablee.games.euthia.bot.threats import samples, threat_of
from tablee.games.euthia.bot.worth import DEATH, SUPPLIES, Wants
from tablee.games.euthia.hexes import Hex, anchor_of
from tablee.games.euthia.pack.paths import Task
from tablee.games.euthia.plots import Journey
from tablee.games.euthia.rules.costs import can_pay
from tablee.games.euthia.rules.land import hexes_of, neighbours
from tablee.games.euthia.scenarios.paths.bosses import ENGAGE, FINAL_BOSS, MINI_BOSS
from tablee.games.euthia.scenarios.paths.clues import SEARCH
from tablee.games.euthia.scenarios.paths.journey import (
    Part,
    cards_of,
    deadline,
    is_accomplished,
    measured,
    open_cards,
    open_parts,
)
from tablee.games.euthia.scenarios.paths.landmarks import STONE_HEAD
from tablee.games.euthia.scenarios.paths.quests import (
    INSCRIBE,
    RUNESTONE,
    TRIAL,
    TRIAL_LEVEL,
    is_unaided_prey,
    runestone_cost,
)
from tablee.games.euthia.state import Ground

_ACTION_FOR = {"mined": "mining", "liberated": "combat"}


class PathsGoals(Goals):
    taste = Taste(health=0.5)

    @cached_property
    def _journey(self) -> Journey:
        return self.game.story(Journey)

    @cached_property
    def _parts(self) -> list[Part]:
        return open_parts(self.game)

    @cached_property
    def _measures(self) -> dict[str, Task]:
        tasks = (task for _, task in self._parts if task.measure and measured(self.game, task) < task.least)
        return {measure: task for task in tasks for measure in task.measure.split(" / ")}

    @cached_property
    def _coming(self) -> list[str]:
        return cards_of(self.game, self._journey.level + 1)

    @property
    def _stake(self) -> float:
        return 9.0 + 1.6 * self.game.round + 25 * (deadline(self.game) is not None)

    def wants(self) -> Wants:
        costs = [task.cost for _, task in self._parts if task.cost]
        costs += [runestone_cost(self.game)] if self._journey.runestone else []
        wants = (SUPPLIES if self._journey.level > 3 else {}) | self.saving_for(costs, 0.8 * self._stake)
        for measure, tag in (("goldcards", "goldcard"), ("gaar", "gaar")):
            if task := self._measures.get(measure):
                wants[tag] = task.least, 0.5 * self._stake
        tasks = (
            task
            for key in (*open_cards(self.game), *self._coming)
            for task in self.game.pack.journeys[key].tasks
        )
        if any(task.measure == "set_owned" for task in tasks) and MINI_BOSS not in self.game.figures:
            wants |= set_wants(self, 0.6 * self._stake if "set_owned" in self._measures else 3.0)
        if self.game.fighting and self._is_unaided(
            self.game.fight.hex, self.game.pack.enemies[self.game.foe.key].level
        ):
            wants["gaar"] = self.hero.gaar, self._stake
        return wants

    def deals(self, offer: str) -> Iterator[Deal]:
        return errand_deals(self, offer, self._measures, 0.7 * self._stake)

    def tile_worth(self) -> float:
        game = self.game
        if STONE_HEAD not in game.figures:
            return 1.0 + 0.45 * game.round
        lacks_treasure = "treasures3" in self._measures and not hexes_of(game, ("treasure3",))
        lacks_sites = any(task.kind == "clues" and len(self._sites(task)) < 2 for _, task in self._parts)
        return 5.0 if lacks_treasure or lacks_sites else 0.8

    def deed_worth(self, deed: str) -> float:
        if (task := self._measures.get(deed)) is None:
            return 0.0
        if task.span != "turn":
            return self._stake
        missing, action = task.least - measured(self.game, task), _ACTION_FOR.get(deed, "")
        at_hand = self.hero.actions.count(action) + self.game.turn.granted.count(action)
        return self._stake * (at_hand >= missing)

    def hoard(self) -> tuple[str, float]:
        deeds = (deed for deed, task in self._measures.items() if task.span == "turn" and deed in _ACTION_FOR)
        return next(((_ACTION_FOR[deed], 0.6 * self._stake) for deed in deeds), super().hoard())

    def kill_worth(self, place: Hex, ground: Ground) -> float:
        level = ground.monster or ground.elite
        return self._stake * self._is_unaided(place, level) + 0.5 * self.appraiser.need(f"trophy{level}")

    def assault_worth(self, place: Hex, chance: float) -> float:
        return self.one_try(chance, self.rounds_left - 1)

    def rest_worth(self, place: Hex, health: float) -> float:
        return 0.5 * health * (FINAL_BOSS in self.game.figures or MINI_BOSS in self.game.figures)

    def errands(self) -> Iterator[Errand]:
        for key in open_cards(self.game):
            pickup = self.game.pack.journeys[key].pickup
            if pickup in self.game.figures and pickup and is_accomplished(self.game, key):
                yield Errand(key, self.game.figures[pickup], self._stake)
        for part in self._parts:
            yield from self._errands_for(*part)

    def _errands_for(self, part: str, task: Task) -> Iterator[Errand]:
        game, hero, stake = self.game, self.hero, self._stake
        match task.kind:
            case "deliver" if can_pay(game.pack, hero, task.cost):
                yield from (Errand(part, place, stake, f"deliver:{part}") for place in self._sites(task))
            case "collect":
                yield from (Errand(part, place, stake + task.least) for place in self._sites(task))
            case "clues":
                yield from (
                    Errand(part + place, place, stake, SEARCH.id, wounds=1) for place in self._sites(task)
                )
            case "runestones" if RUNESTONE in game.figures and can_pay(game.pack, hero, runestone_cost(game)):
                yield Errand(part, game.figures[RUNESTONE], stake, INSCRIBE.id)
            case "trial":
                threat = threat_of(game, samples(game.pack, f"monster{TRIAL_LEVEL}")[1], task.tokens)
                bout = self.prowess.facing([threat._replace(health=task.least * threat.health)], hero.health)
                yield from (
                    self._duel(part, anchor_of(each), TRIAL.id, bout)
                    for each in hexes_of(game, ("dragonslayers",))
                )
            case "mini_boss" if MINI_BOSS in game.figures:
                bout = self.prowess.facing(
                    [threat_of(game, game.pack.enemies[task.enemy], task.tokens)], hero.health
                )
                yield self._duel(part, game.figures[MINI_BOSS], ENGAGE.id, bout)
            case "boss" if game.figures[FINAL_BOSS] != hero.hex:
                lair, worth = game.figures[FINAL_BOSS], 120 / self.rounds_left
                yield from (Errand(part, place, worth, later=True) for place in neighbours(game, lair))
            case "boss":
                chance = self.prowess.against(game.pack.enemies[task.enemy], hero.health).chance
                yield Errand(part, hero.hex, self.assault_worth(hero.hex, chance), ENGAGE.id, "combat")

    def _duel(self, key: str, place: Hex, choice: str, bout: Bout) -> Errand:
        worth = bout.chance * (self._stake + 6) - (1 - bout.chance) * DEATH * (
            deadline(self.game) != self.game.round
        )
        return Errand(key, place, worth, choice, "combat", bout.wounds, is_risky=True)

    def _sites(self, task: Task) -> list[Hex]:
        landmarks = [self.game.figures[site] for site in task.sites if site in self.game.figures]
        places = (*landmarks, *hexes_of(self.game, task.sites))
        return [
            place for place in places if place not in self._journey.clues and not self.game.land[place].locked
        ]

    def _is_unaided(self, place: Hex, level: int) -> bool:
        return "unaided" in self._measures and is_unaided_prey(self.game, place, level)
