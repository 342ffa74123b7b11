"""Picks a use for every asset: each in turn takes its best, and the result is shaken to find better."""

from collections import Counter
from collections.abc import Hashable
from random import Random

from tablee.games.kingdom_rush.bot.covering import Blow
from tablee.games.kingdom_rush.bot.prospects import GONE, Prospect, Target, stressing
from tablee.games.kingdom_rush.bot.threat import Threat
from tablee.games.kingdom_rush.bot.uses import Asset, Use, Way

TRIALS_A_SHAKE = 1000 / 3
"""Counted rather than timed, so that a seed gives the same plan on every machine."""
FOCUS = 3


class Allotment:
    def __init__(self, threat: Threat, assets: list[Asset], room: Counter[Hashable], random: Random) -> None:
        self._threat, self._assets, self._room, self._random = threat, assets, room, random
        self.chosen = {asset: asset.uses[0] for asset in assets}
        self.blows: list[tuple[Blow, ...]] = [() for _ in threat.targets]
        self._trials = 0

    def run(self, shakes: int) -> None:
        """Improve on the uses chosen so far."""
        self._trials = 0
        self._settle(self._assets)
        best, lowest = dict(self.chosen), self.total()
        for shake in range(shakes):
            if self._trials > shakes * TRIALS_A_SHAKE:
                break
            self._shake(shake)
            if (total := self.total()) < lowest:
                best, lowest = dict(self.chosen), total
            self.adopt(best)

    def adopt(self, chosen: dict[Asset, Use]) -> None:
        for asset, use in chosen.items():
            self._assign(asset, use)

    def standing(self) -> list[Target]:
        """The trays that would outlast phase 3 and can be hit, nearest the exit first."""
        return [
            target
            for target, prospect in zip(self._threat.targets, self._prospects(), strict=True)
            if prospect.steps != GONE and not target.tray.below
        ]

    def total(self) -> float:
        return self._threat.cost(self._prospects()) + sum(use.cost for use in self.chosen.values())

    def ways(self) -> dict[Asset, Way]:
        ways = self._share_room(self.chosen)
        assert ways is not None
        return ways

    def _shake(self, shake: int) -> None:
        """Free some assets, and let all think for a moment that one tray matters most."""
        standing = self.standing()
        order = self._random.sample(self._assets, len(self._assets))
        for asset in order[: (len(order) + 1) // 2]:
            self._assign(asset, asset.uses[0])
        if standing:
            with stressing([standing[shake % len(standing)]], FOCUS):
                for asset in order:
                    self._improve(asset)
        self._settle(order)

    def _settle(self, order: list[Asset]) -> None:
        calm = 0
        for asset in order * 3:
            calm = 1 if self._improve(asset) else calm + 1
            if calm >= len(order):
                return

    def _improve(self, asset: Asset) -> bool:
        """Give the asset its best use, the others' staying as they are. Tells whether that changed."""
        before = self.chosen[asset]
        self._assign(asset, asset.uses[0])
        prospects = self._prospects()
        costs = {use: self._try(use, prospects) for use in (before, *asset.uses)}
        best = self._best(asset, costs)
        if best.splits:
            costs |= {use: self._try(use, prospects) for use in best.splits}
            best = self._best(asset, costs)
        self._assign(asset, best)
        return best is not before

    def _best(self, asset: Asset, costs: dict[Use, float]) -> Use:
        ranked = sorted(costs, key=costs.__getitem__)
        return next(
            use for use in ranked if not use.ways[0].claims or self._share_room(self.chosen | {asset: use})
        )

    def _try(self, use: Use, prospects: list[Prospect]) -> float:
        self._trials += 1
        if use.hits:
            prospects, dealt = prospects.copy(), self.blows.copy()
            for index, blows in use.hits:
                dealt[index] = tuple(sorted(dealt[index] + blows))
                prospects[index] = self._threat.targets[index].prospect(dealt[index])
        return use.cost + self._threat.cost(prospects)

    def _assign(self, asset: Asset, use: Use) -> None:
        for index, blows in self.chosen[asset].hits:
            left = list(self.blows[index])
            for blow in blows:
                left.remove(blow)
            self.blows[index] = tuple(left)
        for index, blows in use.hits:
            self.blows[index] = tuple(sorted(self.blows[index] + blows))
        self.chosen[asset] = use

    def _prospects(self) -> list[Prospect]:
        return [
            target.prospect(blows) for target, blows in zip(self._threat.targets, self.blows, strict=True)
        ]

    def _share_room(self, chosen: dict[Asset, Use]) -> dict[Asset, Way] | None:
        """A way for each use, such that their claims all fit; None if there is none."""
        room = dict(self._room)
        ways: dict[Asset, Way] = {}
        waiting = sorted(chosen, key=lambda asset: len(chosen[asset].ways))

        def place(count: int) -> bool:
            if count == len(waiting):
                return True
            asset = waiting[count]
            for way in chosen[asset].ways:
                if all(room.get(claim) for claim in way.claims):
                    for claim in way.claims:
                        room[claim] -= 1
                    ways[asset] = way
                    if place(count + 1):
                        return True
                    for claim in way.claims:
                        room[claim] += 1
            return False

        return ways if place(0) else None
