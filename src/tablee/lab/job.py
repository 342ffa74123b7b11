"""All that a run of the lab plays, as a plain value that a worker or a checkpoint can be given."""

from collections.abc import Callable
from importlib.metadata import version

import msgspec
from msgspec import Struct

from tablee.bots import Bot
from tablee.engine.errors import TableeError
from tablee.engine.scenario import Scenario
from tablee.games import find_scenario
from tablee.lab.entrants import maker_of
from tablee.lab.record import Record, play
from tablee.lab.simulation import Entrant, Simulation


class Variant(Struct, frozen=True):
    """One way to set the games up."""

    value: str
    """Its place in the sweep. Empty if there is none."""
    scenario: str
    """The game's own: for one made in a pack, its base."""
    options: dict[str, str]
    pack_name: str | None = None
    pack: str | None = None
    """The whole pack as JSON, so that workers need no file. None for the built-in one."""

    def offering(self) -> Scenario:
        scenario = find_scenario(self.scenario)
        return scenario.using(
            msgspec.json.decode(self.pack, type=scenario.ruleset.pack) if self.pack else None
        )


class Job(Struct, frozen=True):
    """Its tasks are numbered: game 0 in each variant, then game 1, and so on."""

    scenario: str
    players: int
    bots: tuple[str, ...]
    games: int
    seed: int
    sweep: str
    """What differs between the variants."""
    variants: tuple[Variant, ...]
    sources: dict[str, str]
    """The files of people's own bots."""
    version: str
    """Tablée's, since other rules would play other games."""

    @property
    def tasks(self) -> int:
        return self.games * len(self.variants)

    def simulation(self, variant: Variant) -> Simulation:
        return Simulation(
            variant.offering(), self.players, self.bots, self.games, self.seed, variant.options, self.make_bot
        )

    def make_bot(self, name: str, seed: int) -> Bot:
        return maker_of(name, self.sources)(seed)


class Runner:
    """Plays a job's tasks in this process."""

    def __init__(self, job: Job) -> None:
        if job.version != version("tablee"):
            raise TableeError(f"The job needs Tablée {job.version}, not {version('tablee')}: install it.")
        for name in job.bots:
            maker_of(name, job.sources)
        self._simulations = [job.simulation(variant) for variant in job.variants]

    def locate(self, task: int) -> tuple[Simulation, int]:
        game, variant = divmod(task, len(self._simulations))
        return self._simulations[variant], game

    def play(self, task: int, wrap: Callable[[Entrant], Bot] = lambda bot: bot) -> Record:
        return Record(task, play(*self.locate(task), wrap))
