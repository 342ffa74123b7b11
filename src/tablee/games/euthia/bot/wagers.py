"""What a combat on the map is worth, by its odds."""

from tablee.games.euthia.bot.goals.base import Goals
from tablee.games.euthia.bot.strength import Bout
from tablee.games.euthia.bot.worth import DEATH, reward_worth
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.pack import deck_lists
from tablee.games.euthia.rules.guards import bounty_of, elite_for, guard_deck
from tablee.games.euthia.rules.spoils import is_in_range


class Wagers:
    def __init__(self, goals: Goals) -> None:
        self._goals, self._game = goals, goals.game
        self._bouts: dict[tuple[str, int, bool], Bout] = {}

    def guard(self, place: Hex, health: float) -> tuple[float, Bout]:
        ground, pack = self._game.land[place], self._game.pack
        deck, health, halved = key = guard_deck(ground), round(health), bool(ground.trampled)
        if key not in self._bouts:
            self._bouts[key] = self._goals.prowess.against_deck(deck, health, halved=halved)
        return self._wager(
            place, self._bouts[key], ground.monster, pack.enemies[deck_lists(pack)[deck][0]].reward
        )

    def elite(self, place: Hex, health: float) -> tuple[float, Bout]:
        ground, pack = self._game.land[place], self._game.pack
        bout = self._goals.prowess.against(pack.enemies[elite_for(self._game, ground)], health)
        return self._wager(
            place, bout, ground.printed, pack.prizes[bounty_of(self._game, ground.printed)].effects
        )

    def _wager(self, place: Hex, bout: Bout, level: int, reward: str) -> tuple[float, Bout]:
        goals, ground = self._goals, self._game.land[place]
        prize = reward_worth(reward) * is_in_range(self._game, goals.seat, level) + reward_worth(ground.loot)
        prize += goals.kill_worth(place, ground) + goals.towards_quest("kills", "kills2", "liberated")
        return bout.chance * prize - (1 - bout.chance) * DEATH - 0.15 * bout.wounds, bout
