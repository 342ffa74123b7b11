"""Counts games as they come, so that memory does not grow with their number."""

from bisect import bisect_right
from collections import Counter
from itertools import accumulate, count

from msgspec.structs import replace

from tablee.lab.coverage import sort_rules
from tablee.lab.job import Job
from tablee.lab.playout import Crash
from tablee.lab.record import Ended, Record
from tablee.lab.report import (
    Bin,
    Comparison,
    CrashedGame,
    Difference,
    Ending,
    Length,
    Named,
    Report,
    SeatResult,
)
from tablee.lab.shares import Change, Share
from tablee.lab.simulation import Simulation

MOST_BINS = 24

Feat = tuple[str, int]
"""What a game may give or not: a win to a bot or to a seat, or a draw."""
DRAW: Feat = ("draw", 0)


class Tally:
    """Of one series."""

    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation
        self._feats: Counter[Feat] = Counter()
        self._held: Counter[str] = Counter()
        self._faction_wins: Counter[str] = Counter()
        self._endings: Counter[str] = Counter()
        self._rules: Counter[str] = Counter()
        self._lengths: Counter[int] = Counter()
        self._crashes: list[CrashedGame] = []

    def add(self, game: int, result: Ended | Crash) -> set[Feat]:
        if isinstance(result, Crash):
            self._crashes.append(CrashedGame(game, result.seed, result.error))
            return set()
        places = range(self._simulation.players)
        feats = {("seat", seat) for seat in result.winners} or {DRAW}
        feats |= {("bot", n) for n in places if self._simulation.seat_of(n, game) in result.winners}
        self._feats.update(feats)
        self._held.update(filter(None, result.factions))
        self._faction_wins.update(name for seat, name in enumerate(result.factions) if seat in result.winners)
        self._endings[result.ending] += 1
        self._rules.update(result.rules)
        self._lengths[result.decisions] += 1
        return feats

    def report(self) -> Report:
        series, feats = self._simulation, self._feats
        total = self._lengths.total() + len(self._crashes)
        endings = sorted(self._endings.items(), key=lambda each: (-each[1], each[0]))
        return Report(
            scenario=series.scenario.id,
            pack=None,
            players=series.players,
            options=series.options,
            seed=series.seed,
            games=total,
            bots=[Named(name, Share.of(feats["bot", n], total)) for n, name in enumerate(series.bots)],
            seats=[SeatResult(seat, Share.of(feats["seat", seat], total)) for seat in range(series.players)],
            factions=[Named(k, Share.of(self._faction_wins[k], n)) for k, n in sorted(self._held.items())],
            draws=Share.of(feats[DRAW], total),
            endings=[Ending(name, Share.of(games, total)) for name, games in endings],
            length=_length(self._lengths) if self._lengths else None,
            rules=sort_rules(series.scenario, series.players, series.options, self._rules),
            crashes=self._crashes,
        )


class Ledger:
    """Of a whole job, whose records it must be given in task order."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._tallies = [Tally(job.simulation(variant)) for variant in job.variants]
        self._gained: Counter[tuple[int, Feat]] = Counter()
        self._lost: Counter[tuple[int, Feat]] = Counter()
        self._first: set[Feat] = set()

    def add(self, record: Record) -> None:
        game, variant = divmod(record.task, len(self._tallies))
        feats = self._tallies[variant].add(game, record.result)
        if variant == 0:
            self._first = feats
        self._gained.update((variant, feat) for feat in feats - self._first)
        self._lost.update((variant, feat) for feat in self._first - feats)

    def comparison(self) -> Comparison:
        """Without a sweep, it has one report and no difference."""
        values = [variant.value for variant in self._job.variants]
        reports = [
            replace(tally.report(), scenario=self._job.scenario, pack=variant.pack_name)
            for tally, variant in zip(self._tallies, self._job.variants, strict=True)
        ]
        return Comparison(
            self._job.sweep, values, reports, list(map(self._difference, range(1, len(values))))
        )

    def _difference(self, variant: int) -> Difference:
        def change(feat: Feat) -> Change:
            return Change.of(self._gained[variant, feat], self._lost[variant, feat], self._job.games)

        bots, seats = ([change((kind, n)) for n in range(self._job.players)] for kind in ("bot", "seat"))
        return Difference(self._job.variants[variant].value, bots, seats, change(DRAW))


def _length(games: Counter[int]) -> Length:
    lengths, total = sorted(games), games.total()
    ranks = list(accumulate(games[length] for length in lengths))
    middle = sum(lengths[bisect_right(ranks, rank)] for rank in ((total - 1) // 2, total // 2)) / 2
    mean = round(sum(length * n for length, n in games.items()) / total, 1)
    least, most = lengths[0], lengths[-1]
    widths = (step * 10**power for power in count() for step in (1, 2, 5))
    width = next(width for width in widths if most // width - least // width < MOST_BINS)
    bins: Counter[int] = Counter()
    for length, n in games.items():
        bins[length // width] += n
    places = range(least // width, most // width + 1)
    return Length(least, middle, mean, most, [Bin(n * width, (n + 1) * width - 1, bins[n]) for n in places])
