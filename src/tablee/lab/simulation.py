"""A series of games that follows from one seed."""

from collections.abc import Callable, Mapping, Sequence

from tablee.bots import Bot, bot
from tablee.engine.chance import Chance
from tablee.engine.errors import TableeError
from tablee.engine.match import Match
from tablee.engine.scenario import Scenario
from tablee.lab.playout import Playout, play_out

_SEEDS = 2**53
"""JSON readers keep whole numbers exact below this."""


class BotError(Exception):
    """A bot raised, or gave an answer that is no choice."""


class Entrant:
    """A bot that answers for its faults by name. It is made at its first decision, which may fail too."""

    def __init__(self, name: str, seed: int, make: Callable[[str, int], Bot]) -> None:
        self.name, self._seed, self._make = name, seed, make
        self._bot: Bot | None = None

    def choose(self, match: Match, seat: int) -> str:
        try:
            if self._bot is None:
                self._bot = self._make(self.name, self._seed)
            answer: object = self._bot.choose(match, seat)
        except (Exception, SystemExit) as error:
            raise BotError(f"{self.name}, in seat {seat}, raised {type(error).__name__}: {error}") from error
        for choice in match.require_decision(seat).choices:
            if isinstance(answer, str) and choice.id == answer:
                return choice.id
        given = repr(answer) if isinstance(answer, str | int | None) else f"a {type(answer).__name__}"
        raise BotError(f"{self.name}, in seat {seat}, answered {given}, which is not the id of a choice")


class Simulation:
    def __init__(
        self,
        scenario: Scenario,
        players: int,
        bots: Sequence[str],
        games: int,
        seed: int,
        options: Mapping[str, str] | None = None,
        make_bot: Callable[[str, int], Bot] = bot,
    ) -> None:
        """A lone bot takes all seats."""
        self.options = scenario.settle_options(players, options)
        scenario.begin(players, self.options)
        if len(bots) not in (1, players):
            raise TableeError(
                f"Name one bot for all seats or one for each of the {players}, not {len(bots)}."
            )
        if games < 1:
            raise TableeError(f"Play at least one game, not {games}.")
        self.scenario, self.players, self.games, self.seed = scenario, players, games, seed
        self.bots = tuple(bots) * (players // len(bots))
        self._make_bot = make_bot

    def seat_of(self, entrant: int, game: int) -> int:
        """Where the bot at this place in `bots` sits: each game, all move up one seat."""
        return (entrant + game) % self.players

    def seat(self, game: int) -> tuple[int, list[Entrant]]:
        """A game's seed, and its bots by seat. No game depends on another, nor on how many there are."""
        seeds = Chance.seeded(self.seed, f"game {game}")
        match_seed = seeds.below(_SEEDS)
        seated = {
            self.seat_of(n, game): Entrant(name, seeds.below(_SEEDS), self._make_bot)
            for n, name in enumerate(self.bots)
        }
        return match_seed, [seated[seat] for seat in sorted(seated)]

    def begin(self, seed: int) -> Match:
        return Match.begin(self.scenario, self.players, seed, self.options)

    def play(
        self, seed: int, bots: Sequence[Bot], watch: Callable[[Match], None] = lambda match: None
    ) -> Playout:
        return play_out(self.scenario, self.options, seed, bots, watch)
