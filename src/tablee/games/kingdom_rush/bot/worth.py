"""What the team's belongings are worth. The unit is the effort of covering one lone enemy."""

from tablee.games.kingdom_rush.backs import portal_level
from tablee.games.kingdom_rush.bot.stance import Stance
from tablee.games.kingdom_rush.pack import SOLDIER, Attack, Pack
from tablee.games.kingdom_rush.state import Hero, Kingdom

TOWERS_A_PORTAL = {1: 0, 2: 2, 3: 2, 4: 3}
FALL = 2.0
DEFEAT = 1000.0


def power(pack: Pack, attack: Attack) -> float:
    """Roughly how many scattered enemies it covers."""
    total = 0.0
    for shot in attack.shots:
        cells = 1 if shot.tile == SOLDIER else pack.shapes[shot.tile].count("#")
        total += (0.55 + 0.5 * cells) * (min(shot.count, 2.5) if attack.targets == "each" else shot.count)
    return total * (1.1 if attack.free else 1)


def rounds_ahead(game: Kingdom) -> float:
    spawning = max((len(stack.cards) / len(stack.tokens) for stack in game.stacks), default=0)
    return min(spawning + 2, 8)


def team_towers(game: Kingdom) -> list[str]:
    """Those that the team will still have next round."""
    held = [tower for player in game.players for tower in (*player.hand, *player.incoming)]
    return held + [tower.card for tower in game.towers if not tower.flipped]


def levels_wanted(game: Kingdom) -> list[int]:
    """A level for each tower that the portals to come will use up, from the highest."""
    levels = [level for stack in game.stacks for card in stack.cards if (level := portal_level(card.pool))]
    levels += [tray.portal_level for tray in game.trays if tray.portal_level]
    return sorted((level for level in levels for _ in range(TOWERS_A_PORTAL[level])), reverse=True)


class Worth:
    """Prices at one position."""

    def __init__(self, game: Kingdom, stance: Stance) -> None:
        self._game, self.stance = game, stance
        self.rounds = rounds_ahead(game)
        self.future = min(1.0, self.rounds / 5)
        """What is kept for later matters less as the end nears."""
        self._wanted = levels_wanted(game)

    def tower(self, id: str) -> float:
        return self._service(id, self.stance.tower)

    def upgrade(self, old: str, new: str, rank: int) -> float:
        """`rank` is the tower's place in the team, from the highest."""
        if old == new:
            return 0
        is_wanted = rank < len(self._wanted) and self._game.pack.towers[old].level < self._wanted[rank]
        gain = self._service(new, self.stance.upgrade) - self._service(old, self.stance.upgrade)
        return max(0.5, gain) + self.stance.readiness * is_wanted

    def hero(self, hero: Hero, health: int, exhausted: int) -> float:
        """The loss, against a fresh one."""
        if hero.role == "bench":
            return 0
        game, stance = self._game, self.stance
        full = game.pack.heroes[hero.card].health
        if health > 0:
            return (stance.health * (full - health) + stance.ability * exhausted) * self.future
        if game.pack.difficulties[game.difficulty].regeneration:
            return (stance.health * full + stance.ability * len(hero.abilities) + FALL) * self.future
        return stance.health * full + stance.hero * self.rounds

    def hearts(self, lost: int) -> float:
        left = self._game.hearts - lost
        return lost * self.stance.heart * (1 + 2 / left) if left > 0 else DEFEAT + lost

    def _service(self, tower: str, share: float) -> float:
        pack = self._game.pack
        return power(pack, pack.towers[tower].attack) * share * self.rounds
