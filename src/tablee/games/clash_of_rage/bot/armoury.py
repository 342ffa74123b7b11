"""What a card is worth on a unit type."""

from math import log

from tablee.engine.decisions import Choice
from tablee.games.clash_of_rage.bot.aims import VICTORY, Aims
from tablee.games.clash_of_rage.bot.strength import Strength, endurance, strength
from tablee.games.clash_of_rage.choices import FORGE, RESTOCK, Fit
from tablee.games.clash_of_rage.phases import SECOND_ACTION
from tablee.games.clash_of_rage.rules.control import units_on_map
from tablee.games.clash_of_rage.rules.profiles import Loadout, loadout_after, loadout_of, profile_of
from tablee.games.clash_of_rage.troops import Troops, plus, troops_of

DOUBLING = 9.0
"""The worth of an army twice as good, over the rest of a game."""
COMING: Troops = (2, 1, 1, 0)
TYPICAL_FOES = (Strength(6, 2.7, 0.3, 2), Strength(10, 4, 0.8, 4))
LEGENDARY = 6.0
RESTOCKING = 0.21
RICH = 7
"""Gold enough to look for better cards."""


class Armoury:
    def __init__(self, aims: Aims) -> None:
        self._aims, game = aims, aims.game
        host = plus(units_on_map(game, aims.side), COMING)
        # Most combats are fought by part of the host, and often without its rarest type.
        part = troops_of([(count * 2 + 1) // 3 for count in host])
        self._armies = part, troops_of([part[0], part[1], max(0, host[2] - 1)])
        self._loadout = loadout_of(game, aims.side)
        self.merit = self._merit(self._loadout)

    def _merit(self, loadout: Loadout) -> float:
        profile = profile_of(self._aims.game, self._aims.side, loadout)
        merit = 0.0
        for troops in self._armies:
            own = strength(profile, troops)
            for foe in TYPICAL_FOES:
                head_start = max(-0.4, min(0.4, 0.15 * (foe.hourglasses - own.hourglasses)))
                merit += log((endurance(own, foe) + 1 + head_start) / (endurance(foe, own) + 0.5)) / 4
        merit += sum(0.025 * min(values.move, 4) + 0.015 * values.flies for values in profile.kinds[:3])
        return DOUBLING * merit / log(2)

    def gain(self, choice: Choice) -> float:
        aims, game = self._aims, self._aims.game
        if isinstance(choice, Fit):
            price = game.pack.equipment[choice.card].price if choice.source == "market" else 0
            return self._merit(loadout_after(self._loadout, choice)) - self.merit - aims.gold * price - 0.01
        if choice == FORGE:
            goals, needed = aims.goal()
            is_last = aims.point > 0 and sum(at in game.sides[aims.side].armies for at in goals) + 1 >= needed
            return LEGENDARY + aims.point + VICTORY * (is_last and game.phase == SECOND_ACTION)
        if choice == RESTOCK:
            return RESTOCKING - aims.gold if game.sides[aims.side].gold >= RICH else -1
        return 0.0
