"""The map as one hero finds it: what each hex costs, and what is worth doing there."""

from typing import NamedTuple

from tablee.games.euthia.bot.errands import Sites
from tablee.games.euthia.bot.goals.base import Errand, Goals
from tablee.games.euthia.bot.wagers import Wagers
from tablee.games.euthia.hexes import Hex, around, is_abroad
from tablee.games.euthia.rules.land import powers_at
from tablee.games.euthia.rules.movement import FIRE_WOUNDS, portals_for, water_healing
from tablee.games.euthia.rules.territory import open_positions

_GRAVE_WOUNDS = 2.5


class Entry(NamedTuple):
    healing: int
    wounds: float
    positions: list[Hex]
    """Where tiles would be revealed."""
    is_grave: bool


class Survey:
    def __init__(self, goals: Goals) -> None:
        game, here = goals.game, goals.hero.hex
        self.goals, self.wagers = goals, Wagers(goals)
        self.land = {
            place: ground
            for place, ground in game.land.items()
            if not is_abroad(place) and not game.rules.is_closed(game, place)
        }
        self.ways = {
            place: [each for each in around(place) if each in self.land] for place in (*self.land, here)
        }
        self.portals = [place for place in portals_for(game, goals.seat) if place in self.land]
        self.errands: dict[Hex, list[Errand]] = {}
        own = (errand._replace(worth=goals.temper.zeal * errand.worth) for errand in goals.errands())
        errands = (*Sites(goals, self.wagers).errands(self.land), *own)
        for errand in sorted(errands, key=lambda errand: -errand.worth):
            if errand.worth > 0 and errand.hex in self.land:
                self.errands.setdefault(errand.hex, []).append(errand)
        self._entries: dict[Hex, Entry] = {}

    def entry(self, place: Hex) -> Entry:
        if place not in self._entries:
            game = self.goals.game
            powers, is_grave = powers_at(game, place), place in game.cemeteries
            wounds = FIRE_WOUNDS * powers.count("fire") + _GRAVE_WOUNDS * is_grave
            wounds += sum(hazard.wounds for hazard in game.rules.hazards(game, place, powers))
            healing = water_healing(game, self.goals.seat, place, powers)
            self._entries[place] = Entry(healing, wounds, open_positions(game, place), is_grave)
        return self._entries[place]
