"""How quickly a real server answers the companion's taps: `python -m benchmarks.companion`."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import httpx
import msgspec
import psutil
from cyclopts import run

from benchmarks import machine
from tablee.games import find_keeper
from tablee.kit.companion.entries import Tap
from tests.companion.phones import Phone, saved
from tests.companion.random_taps import tap_at_random
from tests.support.server import ServerProcess, owner_key

SCENARIOS = ("homm3/adventure", "kingdom-rush/campaign", "clash-of-rage/campaign", "euthia/void")
TIMED = 100
UNDONE = 20
TARGET_MS = 100


class Evening:
    """Random entries, each worked out in this process, then sent question by question as a phone would."""

    def __init__(self, http: httpx.Client, scenario: str, earlier: "Evening | None" = None) -> None:
        self._http, self._random = http, Random(1)
        printed = earlier._phone.sitting.printed if earlier else None
        self._phone = Phone.at(scenario, find_keeper(scenario).players[-1], printed=printed)
        owner = {"authorization": f"Bearer {owner_key(str(http.base_url))}"}
        # An import keeps the sitting's chance, so that both sides draw the same cards.
        answer = http.post("/api/sittings/import", content=saved(self._phone.sitting), headers=owner)
        keys = answer.raise_for_status().json()
        self._path = f"/api/sittings/{keys['id']}"
        self._headers = {"authorization": f"Bearer {keys['shared_key']}"}

    def enter(self, entries: int) -> list[float]:
        """The milliseconds of each request."""
        return [self._time("/taps", tap) for _ in range(entries) for tap in self._next_tries()]

    def lengthen(self, entries: int) -> None:
        """With corrections that change nothing: so many random entries would end the game."""
        for n in range(entries):
            self._time("/taps", Tap(f"filler {n}", "names.0", to=self._phone.game.names[0]))

    def undo(self) -> float:
        """A new entry, at once."""
        self.enter(1)
        last = self._phone.sitting.entries[-1]
        self._phone.undo()
        return self._time("/undo", {"entry": last.tap.id})

    def undo_from_afar(self, later: int) -> float:
        """A change of name, under so many later entries."""
        tap = self._phone.set("names.0", "Zoé").sitting.entries[-1].tap
        self._time("/taps", tap)
        self.enter(later)
        return self._time("/undo", {"entry": tap.id})

    def _next_tries(self) -> Iterator[Tap]:
        tap_at_random(self._phone, self._random)
        tap = self._phone.sitting.entries[-1].tap
        replies = [(question.id, tap.replies[question.id]) for question in self._phone.asked]
        for given in range(len(replies) + 1):
            yield msgspec.structs.replace(tap, replies=dict(replies[:given]))

    def _time(self, path: str, body: object) -> float:
        content, began = msgspec.json.encode(body), perf_counter()
        answer = self._http.post(self._path + path, content=content, headers=self._headers)
        elapsed = (perf_counter() - began) * 1000
        answer.raise_for_status()
        return elapsed


def spread(times: Sequence[float]) -> str:
    p95, late = quantiles(times, n=100, method="inclusive")[94], sum(each > TARGET_MS for each in times)
    return (
        f"p50 {median(times):.1f} ms, p95 {p95:.1f} ms, max {max(times):.1f} ms ({late} of {len(times)} late)"
    )


def measure(evening: Evening, server: ServerProcess) -> str:
    """With the server's processor time, which other work on the machine hardly changes."""
    process = psutil.Process(server.process.pid)
    began = sum(process.cpu_times()[:2])
    times = evening.enter(TIMED)
    spent = (sum(process.cpu_times()[:2]) - began) * 1000
    return f"{spread(times)}; {spent / len(times):.1f} ms of processor a tap"


def main(*scenarios: str, entries: int = 2000, folder: Path | None = None) -> None:
    """Time taps and undo, with the most players, on a server with a new database.

    Args:
        scenarios: One of each game at most. By default, its longest.
        entries: How long the log is for the second measure.
        folder: Where to put the database. The default, the temporary folder, may not be on a disk.
    """
    print(f"{machine.describe()}\nAn answer is late after {TARGET_MS} ms")
    with (
        TemporaryDirectory(dir=folder) as data,
        ServerProcess(Path(data)) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=60) as http,
    ):
        for scenario in scenarios or SCENARIOS:
            evening = Evening(http, scenario)
            print(f"\n{scenario}\n{'taps at the start':28} {measure(evening, server)}", flush=True)
            evening = Evening(http, scenario, evening)
            evening.lengthen(entries)
            print(f"{f'taps after {entries:,} entries':28} {measure(evening, server)}")
            undos = [evening.undo() for _ in range(UNDONE)]
            print(f"{'undo of the last entry':28} {spread(undos)}")
            print(f"{f'undo under {UNDONE} entries':28} {evening.undo_from_afar(UNDONE):.1f} ms", flush=True)


if __name__ == "__main__":
    run(main)
