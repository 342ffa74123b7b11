"""What a hex is worth for the turns to come: the best errands that are left, by their distance."""

from collections.abc import Iterable

from tablee.games.euthia.bot.survey import Survey
from tablee.games.euthia.bot.wagers import guard_key
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.rules.land import forces_combat

_TARGETS = 6
_NEXT_TURN = 0.65
_PER_STEP = 0.9


class Prospects:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._fields: list[tuple[str, dict[Hex, float]]] = []
        self._walls: set[Hex] = set()
        if survey.goals.rounds_left == 1:
            return
        targets = self._targets()
        near = self._field([survey.goals.hero.hex], 1.0)
        promise = {
            key: worth * max(near.get(each, 0) for each in hexes) for key, (worth, hexes) in targets.items()
        }
        for key in sorted(promise, key=lambda key: -promise[key])[:_TARGETS]:
            worth, hexes = targets[key]
            self._fields.append((key, self._field(hexes, _NEXT_TURN * worth)))

    def at(self, place: Hex, done: tuple[str, ...]) -> float:
        best = second = 0.0
        for key, field in self._fields:
            worth = field.get(place, 0)
            if worth > second and key not in done:
                best, second = (worth, best) if worth > best else (best, worth)
        return best + 0.4 * second

    def _targets(self) -> dict[str, tuple[float, list[Hex]]]:
        survey, goals = self._survey, self._survey.goals
        targets: dict[str, tuple[float, list[Hex]]] = {}
        odds, health = {}, (goals.hero.health + goals.prowess.outfit.max_health) / 2
        for place, ground in survey.land.items():
            if forces_combat(ground):
                worth, (odds[place], _) = survey.wagers.guard(place, health)
                if odds[place] < 0.6:
                    self._walls.add(place)
                if worth > 0:
                    targets.setdefault(guard_key(place, ground), (worth, []))[1].append(place)
        for place, errands in survey.errands.items():
            for errand in errands:
                worth, (most, hexes) = (
                    errand.worth * odds.get(place, 1) ** 2,
                    targets.get(errand.key, (0.0, [])),
                )
                if worth > 1.25 * most:
                    targets[errand.key] = worth, [place]
                elif worth > 0.8 * most:
                    hexes.append(place)
        if goals.most_tiles():
            edge = [place for place, ways in survey.ways.items() if len(ways) < 6 and place not in odds]
            if edge := [place for place in edge if survey.entry(place).positions]:
                targets["edge"] = min(3, goals.most_tiles()) * goals.tile_worth(), edge
        return targets

    def _field(self, sources: Iterable[Hex], worth: float) -> dict[Hex, float]:
        ways, portals, walls = self._survey.ways, self._survey.portals, self._walls
        ring = list(sources)
        field = dict.fromkeys(ring, worth)
        while ring:
            worth *= _PER_STEP
            inner, ring = ring, []
            if portals and any(place in portals for place in inner):
                field |= {place: worth for place in portals if place not in field}
                inner, portals = inner + portals, []
            for place in inner:
                for each in ways[place]:
                    if each not in field:
                        field[each] = worth
                        if each not in walls:
                            ring.append(each)
        return field
