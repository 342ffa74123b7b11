"""The rewards of the Weakening card (S-78, S-79)."""

from collections.abc import Container, Iterable

from tablee.engine.steps import Flow
from tablee.games.euthia.pack.base import POSTS
from tablee.games.euthia.plots import HydraHunt
from tablee.games.euthia.rules.acts import Act
from tablee.games.euthia.rules.gains import Gain
from tablee.games.euthia.rules.land import is_open
from tablee.games.euthia.state import World
from tablee.kit.picks import Pick, pick

CLAIM = pick("claim")


def claimable(thresholds: Iterable[int], damage: int, claimed: Container[int]) -> list[int]:
    return [n for n in thresholds if n <= damage and n not in claimed]


def unclaimed(game: World, seat: int) -> list[int]:
    hunt = game.story(HydraHunt)
    return claimable(game.pack.hydra.weakening, hunt.damage[seat], hunt.claimed[seat])


def claim_choices(game: World, seat: int) -> list[Pick]:
    """All that is owed at once, or any one of several."""
    ground = game.land[game.heroes[seat].hex]
    owed = unclaimed(game, seat) if ground.site in POSTS and is_open(ground) else []
    if len(owed) > 1:
        return [CLAIM, *(pick("claim", str(threshold)) for threshold in owed)]
    return [CLAIM] if owed else []


class ClaimRewards(Act):
    """Named for a threshold, unless it takes them all."""

    verb = "claim"

    def start(self, game: World) -> Flow:
        earned = [int(self.name)] if self.name else unclaimed(game, self.seat)
        game.story(HydraHunt).claimed[self.seat] += earned
        game.emit("weakening_claimed", "S-78", seat=self.seat, thresholds=tuple(earned))
        return self.do(*(Gain(self.seat, game.pack.hydra.weakening[n], "S-78") for n in earned))
