"""All that a run of the lab plays, as a plain value that a worker or a checkpoint can be given."""

from collections.abc import Callable, Mapping, Sequence
from importlib.metadata import version

from msgspec import Struct

from tablee.bots import Bot
from tablee.engine.errors import TableeError
from tablee.games import find_scenario
from tablee.lab.entrants import maker_of, read_sources
from tablee.lab.record import Record, play
from tablee.lab.simulation import Simulation


class Variant(Struct, frozen=True):
    """One way to set the games up."""

    value: str
    """Its place in the sweep. Empty if there is none."""
    options: dict[str, str]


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
        scenario = find_scenario(self.scenario)
        return Simulation(
            scenario, self.players, self.bots, self.games, self.seed, variant.options, self.make_bot
        )

    def make_bot(self, name: str, seed: int) -> Bot:
        return maker_of(name, self.sources)(seed)


def plan(
    scenario: str,
    players: int | None,
    bots: Sequence[str],
    games: int,
    seed: int,
    options: Mapping[str, str],
    sweep: str = "",
    values: Sequence[str] = (),
) -> Job:
    """Checks every argument, so that none can pass for a crash."""
    found = find_scenario(scenario)
    seats = found.players[0] if players is None else players
    if sweep in options:
        raise TableeError(f"{sweep} is both set and swept: leave it out of --option.")
    if sweep and not 2 <= len(set(values)) == len(values):
        raise TableeError(f"Sweep two or more values, each once, as {sweep}=a,b.")
    settings = {value: {**options, sweep: value} for value in values} or {"": dict(options)}
    variants = tuple(Variant(value, found.settle_options(seats, each)) for value, each in settings.items())
    job = Job(
        scenario, seats, tuple(bots), games, seed, sweep, variants, read_sources(bots), version("tablee")
    )
    Runner(job)
    return job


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

    def play(self, task: int, wrap: Callable[[Bot], Bot] = lambda bot: bot) -> Record:
        return Record(task, play(*self.locate(task), wrap))
