"""The campaign's chapters, but for the rituals. Strong enemies are met two at a time."""

from collections.abc import Iterator
from functools import cached_property

from tablee.games.euthia.bot.goals.base import Errand, Goals
from tablee.games.euthia.bot.strength import Taste
from tablee.games.euthia.bot.threats import samples
from tablee.games.euthia.bot.worth import DEATH, SUPPLIES, Wants
from tablee.games.euthia.hexes import START, Hex
from tablee.games.euthia.plots import Legends
from tablee.games.euthia.rules.costs import can_pay
from tablee.games.euthia.rules.general.towers import towers
from tablee.games.euthia.rules.land import distances, hexes_of, label_at
from tablee.games.euthia.scenarios.void.legends import ATTEMPT
from tablee.games.euthia.scenarios.void.supreme_bosses import bosses_left
from tablee.games.euthia.scenarios.void.towers import IMPLORE, priests_cost
from tablee.games.euthia.state import World


def rounds_for_bosses(game: World) -> int:
    return 3 + len(game.heroes)


class LiberationGoals(Goals):
    def deed_worth(self, deed: str) -> float:
        return 4.0 * (deed == "liberated")

    def is_done(self) -> bool:
        return self.game.round >= 2


class Hunt(Goals):
    """Heroes gather beside the held hex that is nearest to them all."""

    @cached_property
    def _camp(self) -> dict[Hex, int]:
        game = self.game
        if not (held := [place for place, ground in game.land.items() if ground.held]):
            return {}
        away = [distances(game, hero.hex) for hero in game.heroes]
        target = min(held, key=lambda place: sum(sorted(each[place] for each in away)[:2]))
        return distances(game, target, game.pack.figures.partner_reach)

    def muster_worth(self) -> float:
        return 10.0

    def rest_worth(self, place: Hex, health: float) -> float:
        return (
            0.5 * health
            + self.muster_worth() * (place in self._camp) * health / self.prowess.outfit.max_health
        )

    def hoard(self) -> tuple[str, float]:
        return "combat", 4.0 * bool(self._camp and self.game.team.waiting)

    def errands(self) -> Iterator[Errand]:
        yield from (Errand("camp", place, 2 * self.muster_worth(), later=True) for place in self._camp)

    def assault_worth(self, place: Hex, chance: float) -> float:
        return chance * 45 - (1 - chance) * 4 * DEATH


class LegendGoals(Hunt):
    def muster_worth(self) -> float:
        return 4.0

    def wants(self) -> Wants:
        plot, legends = self.game.story(Legends), self.game.pack.legends
        costs = [legends[key].cost for key in plot.chosen if key not in plot.taken and legends[key].cost]
        is_ready = any(can_pay(self.game.pack, mate.hero, cost) for mate in self.mates for cost in costs)
        artefacts = {
            "artefact": (sum(legend.artefact in self.hero.sack for legend in legends.values()), 30.0)
        }
        return artefacts | self.saving_for(costs, 3.0 if is_ready else 12.0)

    def tile_worth(self) -> float:
        is_found = len(hexes_of(self.game, ("legend",))) == len(self.game.story(Legends).chosen)
        return 0.5 if is_found and "pegasus" in self.game.figures else 4.0

    def errands(self) -> Iterator[Errand]:
        game, hero, stake = self.game, self.hero, 14.0 + 1.5 * self.game.round
        yield from super().errands()
        for key, legend in game.pack.legends.items():
            if legend.artefact in hero.sack and "pegasus" in game.figures:
                yield Errand(key, game.figures["pegasus"], stake, f"entrust:{key}")
        for place in hexes_of(game, ("legend",)):
            legend = game.pack.legends[key := label_at(game, place)]
            if key in game.story(Legends).taken:
                continue
            if legend.trial == "combat":
                chance, wounds = self.prowess.against(
                    samples(game.pack, f"monster{legend.n}")[1], hero.health
                )
                yield Errand(key, place, chance * stake - (1 - chance) * DEATH, ATTEMPT.id, "combat", wounds)
            elif legend.trial == "strike":
                worth = self.prowess.strike_reaches(legend.n) * stake - 2
                yield Errand(key, place, worth, ATTEMPT.id, later=key in game.turn.done)
            elif can_pay(game.pack, hero, legend.cost):
                yield Errand(key, place, stake, ATTEMPT.id)


class TowerGoals(Hunt):
    taste = Taste(health=0.6)

    def wants(self) -> Wants:
        return SUPPLIES

    def tile_worth(self) -> float:
        return 0.5 if len(towers(self.game)) == len(self.game.sheet.towers) else 2.5

    def errands(self) -> Iterator[Errand]:
        yield from super().errands()
        if not self.game.sheet.priest_helped and can_pay(self.game.pack, self.hero, priests_cost(self.game)):
            yield Errand("priest", START, 5.0, IMPLORE.id)

    def is_done(self) -> bool:
        return self.game.rules.is_met(self.game) or self.rounds_left - 1 <= rounds_for_bosses(self.game)


class BossGoals(Hunt):
    taste = Taste(health=0.6)

    def wants(self) -> Wants:
        return SUPPLIES

    def muster_worth(self) -> float:
        return 10.0 + 30.0 / self.rounds_left

    def tile_worth(self) -> float:
        game = self.game
        is_found = all(game.pack.magic_towers[colour].figure in game.figures for colour in bosses_left(game))
        return 0.0 if is_found else 3.0 + 2.0 * self.pace(5, 2)

    def assault_worth(self, place: Hex, chance: float) -> float:
        pairs = len(self.game.heroes) / 2
        return 20 * chance + self.one_try(
            chance, self.rounds_left + 0.6 - len(bosses_left(self.game)) / pairs
        )
