"""How quickly a real server answers moves, and its memory: `python -m benchmarks.server`."""

import json
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import httpx
import psutil
from cyclopts import run
from websockets.sync.client import connect

from benchmarks import machine
from tests.support.server import ServerProcess

ANSWERED, SHOWN = "move answered", "new scene received"


def play(http: httpx.Client, length: str, random: Random, times: dict[str, list[float]]) -> None:
    """One game of random moves against `greedy`, followed over a WebSocket as the page does."""
    wanted = {"scenario": "homm3/skirmish", "seats": ["human", "greedy"], "options": {"length": length}}
    table = http.post("/api/tables", json=wanted).raise_for_status().json()
    key = table["seats"][0]["key"]
    with connect(str(http.base_url.copy_with(scheme="ws", path="/api/live")), proxy=None) as socket:
        socket.send(json.dumps({"type": "watch", "table": table["id"], "key": key}))
        states = (message["state"] for message in map(json.loads, socket) if message["type"] == "state")
        state = next(states)
        while not state["outcome"]:
            if not (decision := state["decision"]):
                state = next(states)
                continue
            move = {"decision": decision["id"], "choice": random.choice(decision["choices"])["id"]}
            began = perf_counter()
            answer = http.post(
                f"/api/tables/{table['id']}/moves", json=move, headers={"authorization": f"Bearer {key}"}
            )
            times[ANSWERED].append((perf_counter() - began) * 1000)
            revision = answer.raise_for_status().json()["revision"]
            state = next(each for each in states if each["revision"] >= revision)
            times[SHOWN].append((perf_counter() - began) * 1000)


def megabytes(pid: int) -> list[float]:
    """The resident memory of the server, then of each worker. Pages that they share count in each."""
    server = psutil.Process(pid)
    return [process.memory_info().rss / 1e6 for process in (server, *server.children(recursive=True))]


def main(*, games: int = 3, hard_tables: int = 0, folder: Path | None = None) -> None:
    """Play whole Skirmishes against greedy, one table at a time, on a server with a new database.

    Args:
        games: How many games of each length.
        hard_tables: How many games between hard bots go on meanwhile.
        folder: Where to put the database. The default, the temporary folder, may not be on a disk.
    """
    print(f"{machine.describe()}\n{games} games of each length against greedy\n")
    random, memory = Random(1), []
    times: dict[str, list[float]] = defaultdict(list)
    with (
        TemporaryDirectory(dir=folder) as data,
        ServerProcess(Path(data)) as server,
        httpx.Client(base_url=server.url, trust_env=False) as http,
    ):
        hard = {"scenario": "homm3/skirmish", "seats": ["search", "search"], "options": {"length": "long"}}
        others = [http.post("/api/tables", json=hard).raise_for_status().json() for _ in range(hard_tables)]
        for length in ("short", "medium", "long") * games:
            play(http, length, random, times)
            memory.append(megabytes(server.process.pid))
        for table in others:
            state = http.get(
                f"/api/tables/{table['id']}", headers={"authorization": f"Bearer {table['host_key']}"}
            )
            print(
                f"Hard bots made {state.json()['revision']} moves; their outcome: {state.json()['outcome']}"
            )
    for name, each in times.items():
        centiles = quantiles(each, n=100)
        print(
            f"{name:19} p50 {centiles[49]:.1f} ms, p95 {centiles[94]:.1f} ms, max {max(each):.1f} ms "
            f"({len(each):,} moves)"
        )
    for name, (own, *workers) in (("after one game", memory[0]), ("highest after any", max(memory, key=sum))):
        print(f"{name:19} {own + sum(workers):.0f} MB (server {own:.0f}, worker {sum(workers):.0f})")


if __name__ == "__main__":
    run(main)
