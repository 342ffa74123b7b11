"""Kills a server during play, and looks for a move that was lost or doubled: `python -m benchmarks.kills`."""

import json
import multiprocessing
import socket
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, redirect_stdout, suppress
from io import StringIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Semaphore
from time import sleep
from typing import Literal

import httpx
from cyclopts import run

import tablee
from benchmarks import machine
from tablee.server import serve
from tests.support.postgres import Cluster
from tests.support.server import owner_key

SCENARIOS = ("homm3/skirmish", "kingdom-rush/1", "clash-of-rage/standard", "euthia/1")
MOST_MOVES, MOST_SECONDS = 30, 0.02
"""A kill comes after a random number of confirmed moves, and then a random time."""


class Server:
    """Forked from a process that has only imported the modules, which saves most of each start."""

    def __init__(self, data: Path, database: str | None, workers: int) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{port}"
        self.options = {"port": port, "data": data, "database": database, "workers": workers}
        self.context = multiprocessing.get_context("forkserver")
        games = [f"tablee.games.{each.partition('/')[0].replace('-', '_')}.box" for each in SCENARIOS]
        drivers = ["tablee.server.store.postgres", "sqlalchemy.dialects.postgresql.psycopg"]
        self.context.set_forkserver_preload(["httpx", "cyclopts", "tablee.server.launch", *games, *drivers])

    def start(self, http: httpx.Client) -> None:
        self.process = self.context.Process(target=serve_quietly, kwargs=self.options)
        self.process.start()
        while self.process.is_alive():
            with suppress(httpx.TransportError):
                http.get("/api/server")
                return
            sleep(0.05)
        raise RuntimeError("The server did not start")

    def kill(self) -> None:
        self.process.kill()
        self.process.join()


def serve_quietly(**options) -> None:
    with redirect_stdout(StringIO()):
        serve(open_browser=False, **options)


class Player:
    """Plays both seats of a table, and each confirmed move on a match of its own, which it compares."""

    def __init__(self, http: httpx.Client, owner: str, scenario: str, seed: int) -> None:
        self.http, self.owner, self.scenario, self.random = http, owner, scenario, Random(seed)
        self.counts: Counter[str] = Counter()
        self.sit_down()

    def sit_down(self) -> None:
        wanted = {"scenario": self.scenario, "seats": ["human", "human"]}
        table = self.http.post("/api/tables", json=wanted).raise_for_status().json()
        self.path, self.keys = f"/api/tables/{table['id']}", [seat["key"] for seat in table["seats"]]
        for key in self.keys:
            self.ask("PUT", "/settings", key, json={"windows": "always"})
        self.match = tablee.load(self.ask("GET", "/export", self.owner).content)
        self.revision = self.ask("GET", "", self.owner).json()["revision"]
        self.confirmed = self.unanswered = None

    def ask(self, method: str, path: str, key: str, **options: object) -> httpx.Response:
        return self.http.request(
            method, self.path + path, headers={"authorization": f"Bearer {key}"}, **options
        )

    def send(self, seat: int, decision: str, choice: str) -> int | None:
        answer = self.ask("POST", "/moves", self.keys[seat], json={"decision": decision, "choice": choice})
        return answer.json().get("revision")

    def play(self, moves: Semaphore) -> None:
        """As fast as it can, until the server is gone."""
        with suppress(httpx.TransportError):
            while self.match.outcome is None:
                decision = self.random.choice(self.match.decisions)
                self.unanswered = decision.seat, decision.id, self.random.choice(decision.choices).id
                if not self.confirm():
                    break
                moves.release()
        # Its game may be over, and the kill must not wait for it.
        moves.release(MOST_MOVES)

    def confirm(self) -> bool:
        seat, _, choice = self.unanswered
        if self.send(*self.unanswered) != self.revision + 1:
            return False
        self.match.play(seat, choice)
        # A team's lone passes are played by the server.
        while self.match.cooperative and (lone := next(filter(is_lone_pass, self.match.decisions), None)):
            self.match.play(lone.seat, lone.choices[0].id)
        self.confirmed, self.unanswered, self.revision = self.unanswered, None, self.revision + 1
        self.counts["confirmed"] += 1
        return True

    def resume(self) -> None:
        if fault := self.fault():
            self.counts[fault] += 1
        if fault or self.match.outcome:
            self.sit_down()

    def fault(self) -> str | None:
        stored = self.ask("GET", "", self.owner).json()["revision"]
        if stored < self.revision:
            return "lost"
        if stored > self.revision + bool(self.unanswered):
            return "doubled"
        if self.confirmed and self.send(*self.confirmed) != self.revision:
            return "doubled"
        if self.unanswered:
            self.counts["unanswered"] += 1
            self.counts["stored though unanswered"] += stored > self.revision
            if not self.confirm():
                return "doubled"
        theirs, ours = self.ask("GET", "/export", self.owner).json(), json.loads(self.match.save())
        return None if all(theirs[part] == ours[part] for part in ("snapshot", "log")) else "different"


def is_lone_pass(decision) -> bool:
    return [choice.role for choice in decision.choices] == ["pass"]


def measure(kind: str, kills: int, workers: int, folder: Path | None, seed: int) -> Counter[str]:
    random = Random(seed)
    with ExitStack() as stack:
        url = stack.enter_context(closing(Cluster(durable=True))).new_database() if kind != "sqlite" else None
        data = Path(stack.enter_context(TemporaryDirectory(dir=folder)))
        server = Server(data, url, workers if url else 1)
        http = stack.enter_context(httpx.Client(base_url=server.url, trust_env=False, timeout=120))
        server.start(http)
        stack.callback(server.kill)
        players = [Player(http, owner_key(server.url), each, random.getrandbits(32)) for each in SCENARIOS]
        threads = stack.enter_context(ThreadPoolExecutor(len(players)))
        for _ in range(kills):
            moves = Semaphore(0)
            playing = [threads.submit(player.play, moves) for player in players]
            for _ in range(random.randint(1, MOST_MOVES)):
                moves.acquire(timeout=60)
            sleep(random.uniform(0, MOST_SECONDS))
            server.kill()
            for each in playing:
                each.result()
            server.start(http)
            for player in players:
                player.resume()
    return sum((player.counts for player in players), Counter())


def main(
    *,
    kills: int = 200,
    database: Literal["sqlite", "postgresql"] | None = None,
    workers: int = 1,
    folder: Path | None = None,
    seed: int = 1,
) -> None:
    """Play a table of each game at full speed, and SIGKILL the server at random moments.

    Args:
        kills: How many, on each database.
        database: Only this one.
        workers: How many serve on PostgreSQL.
        folder: Where to put SQLite's file. The default, the temporary folder, may not be on a disk.
        seed: Of the moves and the moments.
    """
    print(machine.describe())
    faults = 0
    for kind in [database] if database else ["sqlite", "postgresql"]:
        counts = measure(kind, kills, workers, folder, seed)
        names = ("confirmed", "unanswered", "stored though unanswered", "lost", "doubled", "different")
        print(f"{kind}, {kills} kills:", ", ".join(f"{counts[name]:,} {name}" for name in names), flush=True)
        faults += counts["lost"] + counts["doubled"] + counts["different"]
    sys.exit(1 if faults else 0)


if __name__ == "__main__":
    run(main)
