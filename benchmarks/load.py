"""Many live tables on one server: `python -m benchmarks.load`."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import msgspec
import psutil
import uvloop
from cyclopts import run

import tablee
from benchmarks import machine
from benchmarks.clients import Caller, Seats
from benchmarks.series import markdown
from tests.support.server import ServerProcess

SCENARIOS = ("homm3/skirmish", "kingdom-rush/4", "clash-of-rage/standard", "euthia/3")
ANSWERED, SHOWN = "the answer, which follows the commit", "both seats have the new scene"


def positions(scenario: str, count: int) -> list[bytes]:
    """Saves from all along two games between `greedy` bots."""
    matches = []
    for seed in (1, 2):
        match, bot = tablee.new_match(scenario, players=2, seed=seed), tablee.bot("greedy", seed)
        while not match.outcome:
            matches.append(match.clone())
            seat = match.decisions[0].seat
            match.play(seat, bot.choose(match, seat))
    return [matches[len(matches) * n // count].save().encode() for n in range(count)]


@dataclass
class Evening:
    port: int
    seconds: int
    seated: asyncio.Barrier
    times: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    rematches: int = 0

    async def play(self, keys: dict, random: Random) -> None:
        """A random move each second. Times run from when it was due, so a late table hides no delay."""
        table, seat_keys = keys["id"], [seat["key"] for seat in keys["seats"]]
        caller, moves, due = Caller(self.port), 0, None
        while moves < self.seconds:
            async with Seats(self.port, table, seat_keys) as seats:
                if due is None:
                    await self.seated.wait()
                    due = perf_counter() + random.random()
                while moves < self.seconds and not seats.states[0]["outcome"]:
                    await asyncio.sleep(due - perf_counter())
                    await self._move(caller, seats, random, due)
                    moves, due = moves + 1, due + 1
            if moves < self.seconds:
                table = (await caller.post(f"/tables/{table}/rematch", seat_keys[0]))["id"]
                self.rematches += 1
        caller.close()

    async def _move(self, caller: Caller, seats: Seats, random: Random, due: float) -> None:
        seat = random.choice([seat for seat, state in enumerate(seats.states) if state["decision"]])
        decision = seats.states[seat]["decision"]
        move = {"decision": decision["id"], "choice": random.choice(decision["choices"])["id"]}
        done = await caller.post(f"/tables/{seats.table}/moves", seats.keys[seat], msgspec.json.encode(move))
        self.times[ANSWERED].append((perf_counter() - due) * 1000)
        await seats.reach(done["revision"])
        self.times[SHOWN].append((perf_counter() - due) * 1000)


def usage(server: psutil.Process) -> tuple[float, float, float]:
    """Megabytes resident in all, then seconds of processor time: its own, and its painters'."""
    family = [server, *server.children(recursive=True)]
    own, *others = (sum(each.cpu_times()[:2]) for each in family)
    return sum(each.memory_info().rss for each in family) / 1e6, own, sum(others)


async def measure(server: ServerProcess, saves: list[bytes], seconds: int) -> None:
    saves = Random(1).sample(saves, len(saves))
    caller, process = Caller(server.port), psutil.Process(server.process.pid)
    tables = [await caller.post("/tables/import", server.owner_key, save) for save in saves]
    caller.close()
    evening = Evening(server.port, seconds, asyncio.Barrier(len(tables) + 1))
    async with asyncio.TaskGroup() as group:
        tasks = []
        for number, keys in enumerate(tables):
            tasks.append(group.create_task(evening.play(keys, Random(number))))
            await asyncio.sleep(0.02)
        await evening.seated.wait()
        began, samples = perf_counter(), [usage(process)]
        while (await asyncio.wait(tasks, timeout=1))[1]:
            samples.append(usage(process))
        samples.append(usage(process))
    moves = len(evening.times[ANSWERED])
    own, painters = ((samples[-1][n] - samples[0][n]) / moves * 1000 for n in (1, 2))
    rows = [
        [name, *(f"{quantiles(times, n=100)[n - 1]:.0f} ms" for n in (50, 95, 99)), f"{max(times):.0f} ms"]
        for name, times in evening.times.items()
    ]
    title = f"{len(tables)} tables, {moves:,} moves in {perf_counter() - began:.0f} s"
    print(markdown(title, [["Until", "Median", "95%", "99%", "Slowest"], *rows]))
    print(f"\n{evening.rematches} games ended and were followed by a rematch.")
    print(f"Peak memory {max(samples)[0]:.0f} MB.")
    print(f"Processor time for a move: {own:.1f} ms in the server, {painters:.1f} ms in its painters.")


def main(*, tables: int = 200, seconds: int = 300, folder: Path | None = None) -> None:
    """Two people at each table, a quarter of them in each game, move once a second between them.

    Args:
        tables: How many.
        seconds: How long they play.
        folder: Where to put the database. The default, the temporary folder, may not be on a disk.
    """
    print(machine.describe())
    saves = [save for scenario in SCENARIOS for save in positions(scenario, tables // len(SCENARIOS))]
    with TemporaryDirectory(dir=folder) as data, ServerProcess(Path(data)) as server:
        uvloop.run(measure(server, saves, seconds))
        assert not server.errors(), server.errors()


if __name__ == "__main__":
    run(main)
