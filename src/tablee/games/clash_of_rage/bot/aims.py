"""What a side wants in the standard game. `goals.py` adapts it to the scenarios."""

from tablee.games.clash_of_rage.board import Territory
from tablee.games.clash_of_rage.phases import SECOND_ACTION
from tablee.games.clash_of_rage.rules.control import holdings
from tablee.games.clash_of_rage.rules.equipping import points_short
from tablee.games.clash_of_rage.rules.special import in_force
from tablee.games.clash_of_rage.rules.tactics import crystal_income
from tablee.games.clash_of_rage.state import ELVES, Realm, SideId

VICTORY = 100.0
POINT = 9.0
FOR_GOOD = 2.3
"""How many points that could be lost are worth one that cannot."""
IMPATIENT_TURN = 5
TURNS_AHEAD = 1.5
"""For which a building's yield is counted."""
DENIAL, MALICE = 0.6, 0.8
"""What a rival's loss of a territory, and of units, is worth beside the same gain."""


class Aims:
    """Cities and legendaries, and keeping a rival from a fourth point."""

    gold = 0.2
    crystal = 1.2
    alarms: tuple[float, ...] = (30, 8)
    """By a rival's shortfall."""
    health = 0.6
    """What a point of it does for the result: units are soon replaced."""
    wins_by_growing = True
    """Whether it stands better for holding more, as `search` assumes."""
    wins_at_once = True
    """Whether the goal counts as the second action ends, before any rival can answer."""

    def __init__(self, game: Realm, side: SideId) -> None:
        self.game, self.side = game, side
        self.rivals = [other for other in game.side_ids if other != side and game.sides[other].armies]
        self.spite = 1 / max(1, len(game.order) - 1)
        """The share of a rival's loss that is this side's gain."""
        self.point = POINT if game.rules.scoring else 0.0
        self.thrift = self._thrift()
        """What a point of its own health is still worth."""

    def _thrift(self) -> float:
        """A side that the turn limit would beat has less and less reason to spare its units."""
        game = self.game
        if game.turn < IMPATIENT_TURN or game.rules.winner_at_limit(game) == game.seat_of(self.side):
            return 1
        return max(0.1, 1 - 0.2 * (game.turn + 1 - IMPATIENT_TURN))

    def goal(self) -> tuple[list[Territory], int]:
        """The territories that count towards victory, and how many would give it."""
        game = self.game
        if not game.rules.scoring:
            return [], 1
        return game.board.all(game.rules.scoring), game.points_to_win - game.sides[self.side].forged

    def worth(self, territory: Territory) -> float:
        """Of holding it."""
        game, ground = self.game, self.game.board.ground[territory]
        worth = self.point if ground == game.rules.scoring else 0.0
        rules = in_force(game, self.side)
        if ground == "city":
            worth += TURNS_AHEAD * self.crystal * game.pack.figures.city_crystals
        elif ground == "stone" and game.rules.gives_units(game):
            extra = sum(rule.extra_stone_units for rule in rules)
            worth += TURNS_AHEAD * (1 + game.board.stones[territory] + 2 * extra) * 0.8
        elif ground == "forge":
            others = len([at for at in holdings(game, self.side, "forge") if at != territory])
            worth += (1 + self.point * 0.7 if others < 2 else 1) * game.rules.allows_forging
            gold = 2 * self.gold * sum(rule.forge_gold for rule in rules)
            worth += self.turns_ahead() * (gold + self.crystal * game.rules.forge_crystals)
        return worth

    def turns_ahead(self) -> float:
        return TURNS_AHEAD

    def banked(self) -> float:
        """The worth of what no combat can take from the side."""
        own = self.game.sides[self.side]
        return FOR_GOOD * self.point * own.forged + self.crystal * own.crystals + self.gold * own.gold

    def shortfall(self, rival: int) -> int:
        """How far the rival is from winning, if it forges when it can."""
        game = self.game
        crystals = game.sides[rival].crystals + crystal_income(game, rival) * (game.phase == SECOND_ACTION)
        return points_short(game, rival, crystals)

    def alarm(self, rival: int) -> float:
        """The gain in taking from the rival what it needs to win."""
        short = max(0, self.shortfall(rival))
        return self.alarms[short] if short < len(self.alarms) else 0.0

    def spoils(self, territory: Territory, enemy: SideId) -> float:
        """Of winning a combat there, besides holding it."""
        if enemy == ELVES:
            return 0.0
        ground = self.game.board.ground[territory]
        is_needed = territory in self.goal()[0] or (ground == "forge" and self.game.rules.scoring is not None)
        alarm = self.alarm(enemy) * (0.6 if ground == "forge" else 1) if is_needed else 0.0
        return DENIAL * self.spite * self.worth(territory) + alarm

    def disgrace(self, enemy: SideId) -> float:
        """Of losing a combat, besides the units."""
        return 0.0

    def bloodshed(self, enemy: SideId, health: float, units: float) -> float:
        """Of killing so much."""
        if enemy == ELVES:
            return units * self.crystal * self.game.pack.figures.elf_crystals
        return MALICE * self.spite * health
