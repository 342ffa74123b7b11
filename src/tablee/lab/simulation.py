"""A series of games that follows from one seed."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from tablee.bots import Bot, bot
from tablee.engine.chance import Chance
from tablee.engine.errors import TableeError
from tablee.engine.scenario import Scenario
from tablee.lab.playout import Playout, play_out

_SEEDS = 2**53
"""JSON readers keep whole numbers exact below this."""


class Simulation:
    def __init__(
        self,
        scenario: Scenario,
        players: int,
        bots: Sequence[str],
        games: int,
        seed: int,
        options: Mapping[str, str] | None = None,
    ) -> None:
        """Checks every argument, so that none can pass for a crash. A lone bot takes all seats."""
        self.options = scenario.settle_options(players, options)
        scenario.begin(players, self.options)
        if len(bots) not in (1, players):
            raise TableeError(
                f"Name one bot for all seats or one for each of the {players}, not {len(bots)}."
            )
        for name in bots:
            bot(name, seed)
        if games < 1:
            raise TableeError(f"Play at least one game, not {games}.")
        self.scenario, self.players, self.games, self.seed = scenario, players, games, seed
        self.bots = tuple(bots) * (players // len(bots))

    def seat_of(self, entrant: int, game: int) -> int:
        """Where the bot at this place in `bots` sits: each game, all move up one seat."""
        return (entrant + game) % self.players

    def run(self, make_bot: Callable[[str, int], Bot] = bot) -> Iterator[Playout]:
        """Play the games in turn. None depends on another, so a longer series begins like a shorter one."""
        for game in range(self.games):
            seeds = Chance.seeded(self.seed, f"game {game}")
            match_seed = seeds.below(_SEEDS)
            seated = {
                self.seat_of(n, game): make_bot(name, seeds.below(_SEEDS)) for n, name in enumerate(self.bots)
            }
            yield play_out(self.scenario, self.options, match_seed, [seated[seat] for seat in sorted(seated)])
