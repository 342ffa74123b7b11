"""The aims of each scenario that has a goal of its own."""

from tablee.games.clash_of_rage.board import Territory
from tablee.games.clash_of_rage.bot.aims import FOR_GOOD, POINT, VICTORY, Aims
from tablee.games.clash_of_rage.phases import SECOND_ACTION
from tablee.games.clash_of_rage.scenarios.alchemists import stolen_from
from tablee.games.clash_of_rage.scenarios.corrupt_clan import CORRUPT
from tablee.games.clash_of_rage.state import ELVES, Realm, SideId


class PrisonerAims(Aims):
    crystal = 0.5

    def worth(self, territory: Territory) -> float:
        return super().worth(territory) + (self.prisoner(territory) if territory == self.game.prisoner else 0)

    def prisoner(self, territory: Territory) -> float:
        """Of holding him there."""
        steps = self.game.board.foot_distances[self.game.sides[self.side].bastion][territory]
        return 10 * VICTORY if not steps else 15 + 10 * max(0, 6 - steps)


class FactoryAims(Aims):
    crystal = 0.5

    def worth(self, territory: Territory) -> float:
        return super().worth(territory) + 40 * (territory == self.game.board.hub)


class CorruptionAims(Aims):
    def __init__(self, game: Realm, side: SideId) -> None:
        super().__init__(game, side)
        self._is_corrupt = game.sides[side].role[0].face == CORRUPT
        if self._is_corrupt:
            self.spite, self.alarms, self.wins_by_growing = 0.5, (60, 25, 6), False

    def goal(self) -> tuple[list[Territory], int]:
        territories, needed = super().goal()
        return territories, len(territories) + 1 if self._is_corrupt else needed


class CrystalAims(Aims):
    crystal = 2.5


class TrophyAims(Aims):
    crystal = 0.5

    def banked(self) -> float:
        return super().banked() + FOR_GOOD * POINT * len(self.game.sides[self.side].trophies)

    def _trophy(self, side: SideId) -> float:
        is_last = self.game.rules.score(self.game, side) + 1 >= self.game.rules.target
        return 0.5 * VICTORY if is_last else POINT

    def spoils(self, territory: Territory, enemy: SideId) -> float:
        return 0.0 if enemy == ELVES else self._trophy(self.side)

    def disgrace(self, enemy: SideId) -> float:
        return 0.0 if enemy == ELVES else self.spite * self._trophy(enemy)


class GoldAims(Aims):
    gold = 1.0
    crystal = 0.1

    def turns_ahead(self) -> float:
        return self.game.setup.turn_limit - self.game.turn + (0.5 if self.game.phase == SECOND_ACTION else 1)

    def spoils(self, territory: Territory, enemy: SideId) -> float:
        is_theft = enemy != ELVES and self.game.board.ground[territory] == "forge"
        return super().spoils(territory, enemy) + is_theft * stolen_from(self.game.sides[enemy].gold)


class RiftAims(Aims):
    crystal = 0.5
    wins_at_once = False

    def goal(self) -> tuple[list[Territory], int]:
        return self.game.rifts, self.game.rules.target

    def worth(self, territory: Territory) -> float:
        return super().worth(territory) + POINT * (territory in self.game.rifts)

    def shortfall(self, rival: int) -> int:
        return self.game.rules.target - self.game.rules.score(self.game, rival)


class SurvivalAims(Aims):
    crystal = 0.4
    health = 3.0

    def worth(self, territory: Territory) -> float:
        if self.side != ELVES:
            return super().worth(territory)
        return 2.0 * (self.game.board.ground[territory] != "plain" and self.game.rules.gives_units(self.game))

    def spoils(self, territory: Territory, enemy: SideId) -> float:
        return 2 + 10 / len(self.game.sides[enemy].armies)

    def bloodshed(self, enemy: SideId, health: float, units: float) -> float:
        """It grows with the turns, as waiting wins nothing."""
        return (0.8 + 0.15 * self.game.turn) * health


_BY_ENDING: dict[str, type[Aims]] = {
    "prisoner": PrisonerAims,
    "factory": FactoryAims,
    "corruption": CorruptionAims,
    "crystals": CrystalAims,
    "trophies": TrophyAims,
    "gold": GoldAims,
    "rifts": RiftAims,
    "last_standing": SurvivalAims,
}


def aims_of(game: Realm, side: SideId) -> Aims:
    return _BY_ENDING.get(game.rules.ending, Aims)(game, side)
