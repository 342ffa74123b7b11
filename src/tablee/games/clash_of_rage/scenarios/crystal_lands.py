"""9. The Crystal Lands: a race to fifteen crystals."""

from collections.abc import Sequence

from tablee.games.clash_of_rage.rules.chapter import Chapter
from tablee.games.clash_of_rage.rules.special import Reward
from tablee.games.clash_of_rage.state import Realm

CRYSTALS_TO_WIN = 15


def crystal_winner(crystals: Sequence[int]) -> int | None:
    most = max(crystals)
    return crystals.index(most) if most >= CRYSTALS_TO_WIN and crystals.count(most) == 1 else None


class CrystalHoard(Reward):
    key, rule = "crystal_hoard", "C-64"
    extra_crystals = 3


class CrystalLands(Chapter):
    key, rule = "9", "C-63"
    reward = CrystalHoard()
    scoring, ending, target = None, "crystals", CRYSTALS_TO_WIN
    allows_forging = False
    forge_crystals = 1

    def score(self, game: Realm, seat: int) -> int:
        return game.sides[seat].crystals

    def sudden_winner(self, game: Realm) -> int | None:
        return crystal_winner([self.score(game, seat) for seat in game.seats])
