"""What `tablee simulate` and a PettingZoo step cost: `python -m benchmarks.lab`."""

import os
import subprocess
import sys
import time
from contextlib import suppress
from random import Random
from tempfile import TemporaryDirectory

import psutil
from cyclopts import run

import tablee
from benchmarks import machine

MOST_MEGABYTES = 200
MOST_GROWTH = 1.1
ENVIRONMENTS = ("homm3/skirmish", "kingdom-rush/4", "clash-of-rage/standard", "euthia/3")


def peaks(scenario: str, games: int) -> tuple[float, float]:
    """The most resident megabytes of the command, then of any of its workers, sampled 20 times a second."""
    arguments = f"-m tablee simulate {scenario} --bots random --seed 1 --games {games} --output report.html"
    own = worker = 0
    with (
        TemporaryDirectory() as folder,
        psutil.Popen(
            [sys.executable, *arguments.split()],
            cwd=folder,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        ) as command,
    ):
        while command.poll() is None:
            with suppress(psutil.NoSuchProcess):
                own = max(own, command.memory_info().rss)
                worker = max([worker, *(child.memory_info().rss for child in command.children())])
            time.sleep(0.05)
    if command.returncode:
        raise SystemExit(f"The simulation ended with status {command.returncode}")
    return own / 1e6, worker / 1e6


def measure_memory(scenario: str, games: int) -> bool:
    """Whether it is flat, and low enough."""
    few, many = peaks(scenario, games // 10), peaks(scenario, games)
    for count, (own, worker) in ((games // 10, few), (games, many)):
        print(f"{scenario:24} {count:7,} games: command {own:.0f} MB, largest worker {worker:.0f} MB")
    return all(
        after < min(MOST_MEGABYTES, before * MOST_GROWTH) for before, after in zip(few, many, strict=True)
    )


def measure_cores(scenario: str, games: int) -> None:
    command = f"-m tablee simulate {scenario} --bots greedy --seed 1 --games {games} --workers".split()
    for workers in range(1, (os.cpu_count() or 1) + 1):
        start = time.perf_counter()
        subprocess.run([sys.executable, *command, str(workers)], capture_output=True, check=True)
        print(f"{scenario:24} {games} games on {workers} workers: {time.perf_counter() - start:.1f} s")


def measure_steps(scenario: str, steps: int) -> None:
    env, random = tablee.env(scenario, 2), Random(1)
    env.reset(seed=1)
    start = time.process_time()
    for _ in range(steps):
        observation, *_, info = env.last()
        env.step(random.randrange(len(info["choices"])))
        if env.match.outcome:
            env.reset()
    rate = steps / (time.process_time() - start)
    sizes = ", ".join(
        f"{key} {array.shape} {array.nbytes / 1000:.0f} kB" for key, array in observation.items()
    )
    print(f"{scenario:24} {rate:,.0f} steps a second; {sizes}")


def main(*, scenario: tuple[str, ...] = ("homm3/neutrals", "kingdom-rush/4"), games: int = 10_000) -> int:
    """Fail if a process passes 200 MB, or grows by a tenth when the games grow tenfold.

    Args:
        scenario: A quick scenario, played by `random`. May be repeated.
        games: How many games in the longer run.
    """
    print(machine.describe())
    are_flat = [measure_memory(each, games) for each in scenario]
    measure_cores("homm3/skirmish", 60)
    for each in ENVIRONMENTS:
        measure_steps(each, 2000)
    return int(not all(are_flat))


if __name__ == "__main__":
    run(main)
