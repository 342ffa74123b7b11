"""How dangerous the path will be after this round, given the blows dealt to each tray.

This is a quick estimate of phases 3 and 4, run thousands of times a plan; `rules.outlook` is the exact one.
"""

from tablee.games.kingdom_rush.bot.prospects import GONE, Prospect, Target
from tablee.games.kingdom_rush.bot.worth import DEFEAT, Worth
from tablee.games.kingdom_rush.rules.bosses import ON_TRACK
from tablee.games.kingdom_rush.rules.escort import escort_way
from tablee.games.kingdom_rush.rules.trays import marching_order, steps_to_exit
from tablee.games.kingdom_rush.state import OFF_MAP, Kingdom
from tablee.kit.squares import Square

URGENCY = (0, 2.2, 1.6, 1.25, 1.05, *[0.9] * 40)
"""By steps left to the exit."""
TRACK_DISTANCE = 5
"""Stands for that of a Time Mage who is still on her track."""


class Threat:
    def __init__(self, game: Kingdom, worth: Worth, seat: int) -> None:
        trays = sorted(game.trays, key=lambda tray: marching_order(game, tray))
        self.targets = [Target(game, tray, worth, seat) for tray in trays]
        self._game, self._worth = game, worth
        self._urgency = [each**worth.stance.haste for each in URGENCY]
        self._marches: dict[tuple[int, ...], tuple[list[int], int]] = {}

    def cost(self, prospects: list[Prospect]) -> float:
        steps = tuple([prospect.steps for prospect in prospects])
        march = self._marches.get(steps)
        if march is None:
            march = self._marches[steps] = self._march(steps)
        distances, hearts = march
        total = backlog = 0.0
        presence = self._worth.stance.presence
        for target, (steps_taken, to_cover, is_fast, hearts_taken, pain), distance in zip(
            self.targets, prospects, distances, strict=True
        ):
            total += pain
            if steps_taken == GONE:
                continue
            if distance:
                backlog += to_cover
                urgency = self._urgency[distance - 1 if is_fast and distance > 1 else distance]
                total += target.weight * (to_cover + presence) * urgency
            elif not target.tray.is_horde:
                total += DEFEAT + 20 * to_cover
            else:
                hearts += hearts_taken
                total += presence + target.weight * self._worth.stance.escape * hearts_taken
        return (
            total
            + self._worth.stance.backlog * backlog * backlog
            + (self._worth.hearts(hearts) if hearts else 0)
        )

    def _march(self, steps: tuple[int, ...]) -> tuple[list[int], int]:
        """Each tray's steps to the exit after its move, 0 if it is out; and the hearts that Lilith costs."""
        game, onward = self._game, self._game.board.onward
        spaces = [
            OFF_MAP if n == GONE else each.tray.space for each, n in zip(self.targets, steps, strict=True)
        ]
        escort, next_ahead, hearts = self._escort(spaces)
        distances = []
        for index, target in enumerate(self.targets):
            tray = target.tray
            if tray.boss and tray.route == ON_TRACK:
                distances.append(TRACK_DISTANCE)
                continue
            may_share = 1 if tray.layout.flies else 0
            for _ in range(steps[index]):
                ahead = (space for space in onward.get(spaces[index], ()) if space != escort)
                spaces[index] = next((space for space in ahead if spaces.count(space) <= may_share), OFF_MAP)
            if spaces[index] == OFF_MAP:
                distances.append(0)
            else:
                # A tray in Lilith's way is as pressing as one at the gate.
                distances.append(1 if spaces[index] == next_ahead else steps_to_exit(game, spaces[index]))
        return distances, hearts

    def _escort(self, taken: list[Square]) -> tuple[Square, Square, int]:
        """Where Lilith will be, the space then ahead of her, and the hearts lost if she is blocked."""
        game = self._game
        if game.escort == OFF_MAP:
            return OFF_MAP, OFF_MAP, 0
        way = (*escort_way(game), OFF_MAP)
        place = way.index(game.escort)
        if way[place + 1] in taken:
            return way[place], way[place + 1], game.hearts if game.iron else game.pack.figures.blocked_hearts
        return way[place + 1], way[place + 2], 0
