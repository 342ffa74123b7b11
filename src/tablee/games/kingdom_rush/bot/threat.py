"""How dangerous the path will be after this round, given the blows dealt to each tray.

This is a quick estimate of phases 3 and 4, run thousands of times a plan; `rules.outlook` is the exact one.
"""

from typing import NamedTuple

from tablee.games.kingdom_rush.bot.covering import BLOCK, Blow, Covering, Puzzle, effort
from tablee.games.kingdom_rush.bot.worth import DEFEAT, Worth
from tablee.games.kingdom_rush.layout import layout
from tablee.games.kingdom_rush.pack import SOLDIER
from tablee.games.kingdom_rush.rules.bosses import ON_TRACK, lives_left
from tablee.games.kingdom_rush.rules.escort import escort_way
from tablee.games.kingdom_rush.rules.kingdom import toll
from tablee.games.kingdom_rush.rules.trays import heroes_on, marching_order, steps_to_exit
from tablee.games.kingdom_rush.state import OFF_MAP, Kingdom, Tray

URGENCY = (0, 2.2, 1.6, 1.25, 1.05, *[0.9] * 40)
"""By steps left to the exit."""
PRESENCE = 2.0
"""The effort that any tray on the path stands for, beyond its enemies."""
PORTAL, BOSS = 3.0, 1.6
BACKLOG = 0.004
"""Of the square of all the effort left: a swamped team should stop saving for later."""
GHOST_EFFORT = 6
GONE = -1


class Prospect(NamedTuple):
    """A tray after phase 3."""

    steps: int
    """That it will take, or GONE."""
    effort: float = 0
    is_fast: bool = False
    toll: int = 0
    pain: float = 0
    """Of the heroes on it."""


class Target:
    def __init__(self, game: Kingdom, tray: Tray, worth: Worth, seat: int) -> None:
        self.tray = tray
        self.weight = BOSS if tray.boss else PORTAL if tray.portal_level else 1.0
        self._game, self._worth = game, worth
        lasting = tray.damaged | tray.portal_tile
        taken, reserved = lasting | tray.soldiers, {}
        self._is_manned = False
        for hero in heroes_on(game, tray):
            if hero.activated or game.players[hero.seat].ready:
                taken |= hero.block
                self._is_manned = True
            elif hero.seat != seat or game.players[seat].task:
                reserved[game.heroes.index(hero)] = hero.block
        self.puzzle = Puzzle(tray.layout, Covering(taken, lasting, ()), reserved)
        self._prospects: dict[tuple[Blow, ...], Prospect] = {}

    def prospect(self, blows: tuple[Blow, ...]) -> Prospect:
        found = self._prospects.get(blows)
        if found is None:
            found = self._prospects[blows] = self._foresee(blows)
        return found

    def _foresee(self, blows: tuple[Blow, ...]) -> Prospect:
        tray, printed, covering = self.tray, self.tray.layout, self.puzzle.solve(blows)
        left, standing = printed.enemies & ~covering.taken, printed.enemies & ~covering.lasting
        if left & printed.healers:
            standing = printed.enemies & ~tray.portal_tile
            left = standing & ~(covering.taken & ~covering.lasting)
        pace = 2 if left & printed.speed else 1
        steps = pace - bool(tray.soldiers) if not self._is_manned else 0
        pain = 0.0
        for blow, cells in zip(blows, covering.laid, strict=True):
            if blow.tile == BLOCK:
                hero = self._game.heroes[blow.hero]
                wounds = 0 if left and printed.flies else pace
                pain += self._pain(blow.hero, wounds) if cells else DEFEAT
                steps = min(steps, max(0, pace - hero.health))
            elif blow.tile == SOLDIER and cells:
                steps = min(steps, pace - 1)
        if tray.boss:
            later = self._later_lives()
            if not left and not later:
                return Prospect(GONE)
            return Prospect(1, later + (effort(standing) + PRESENCE if left else 0))
        if not left:
            return (
                Prospect(1, GHOST_EFFORT, False, GHOST_EFFORT, pain)
                if printed.haunted
                else Prospect(GONE, pain=pain)
            )
        to_cover = effort(standing) + GHOST_EFFORT * printed.haunted + bool(standing & printed.healers)
        is_fast = bool(standing & printed.speed)
        return Prospect(pace if printed.flies else steps, to_cover, is_fast, toll(printed, left), pain)

    def _pain(self, id: int, wounds: int) -> float:
        hero, price = self._game.heroes[id], self._worth.hero
        tired = len(hero.exhausted)
        return price(hero, hero.health - wounds, tired) - price(hero, hero.health, tired)

    def _later_lives(self) -> float:
        pack = self._game.pack
        lives = pack.bosses[self.tray.boss].lives
        later = lives[len(lives) - lives_left(self._game, self.tray) + 1 :]
        return sum(effort(layout(pack.lives[life].cells).enemies) + PRESENCE for life in later)


class Threat:
    def __init__(self, game: Kingdom, worth: Worth, seat: int) -> None:
        trays = sorted(game.trays, key=lambda tray: marching_order(game, tray))
        self.targets = [Target(game, tray, worth, seat) for tray in trays]
        self._game, self._worth = game, worth
        self._marches: dict[tuple[int, ...], tuple[list[int], int]] = {}

    def cost(self, prospects: list[Prospect]) -> float:
        steps = tuple([prospect.steps for prospect in prospects])
        march = self._marches.get(steps)
        if march is None:
            march = self._marches[steps] = self._march(steps)
        distances, hearts = march
        total = backlog = 0.0
        for target, (steps_taken, to_cover, is_fast, hearts_taken, pain), distance in zip(
            self.targets, prospects, distances, strict=True
        ):
            total += pain
            if steps_taken == GONE:
                continue
            if distance:
                backlog += to_cover
                total += (
                    target.weight * (to_cover + PRESENCE) * URGENCY[distance - (is_fast and distance > 1)]
                )
            elif target.tray.boss or target.tray.portal_level:
                total += DEFEAT + 20 * to_cover
            else:
                hearts += hearts_taken
                total += PRESENCE
        return total + BACKLOG * backlog * backlog + (self._worth.hearts(hearts) if hearts else 0)

    def _march(self, steps: tuple[int, ...]) -> tuple[list[int], int]:
        """Each tray's steps to the exit after its move, 0 if it is out; and the hearts that Lilith costs."""
        game, onward = self._game, self._game.board.onward
        spaces = [
            OFF_MAP if n == GONE else each.tray.space for each, n in zip(self.targets, steps, strict=True)
        ]
        escort, next_ahead, hearts = game.escort, OFF_MAP, 0
        if escort != OFF_MAP:
            way = (*escort_way(game), OFF_MAP)
            place = way.index(escort)
            if way[place + 1] in spaces:
                hearts = game.hearts if game.iron else 1
            else:
                place += 1
            escort, next_ahead = way[place], way[place + 1]
        distances = []
        for index, target in enumerate(self.targets):
            tray = target.tray
            if tray.boss and tray.route == ON_TRACK:
                distances.append(5)
                continue
            for _ in range(steps[index]):
                most = tray.layout.flies
                free = (s for s in onward.get(spaces[index], ()) if s != escort and spaces.count(s) <= most)
                spaces[index] = next(free, OFF_MAP)
            space = spaces[index]
            distances.append(
                0 if space == OFF_MAP else 1 if space == next_ahead else steps_to_exit(game, space)
            )
        return distances, hearts
