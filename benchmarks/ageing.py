"""What a long game, and a full lobby, cost beside new ones: `python -m benchmarks.ageing`.

It calls the server's own objects, on a database on disk. HTTP would add the same time to both sides.
"""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from cyclopts import run

import tablee
from benchmarks import machine
from benchmarks.series import markdown
from tablee.packs import Library
from tablee.server.codec import encode
from tablee.server.keys import Keysmith
from tablee.server.records import Answer
from tablee.server.schema.live import Watch
from tablee.server.schema.lobby import NewTable
from tablee.server.store import Store
from tablee.server.store.locating import locate
from tablee.server.studio.teller import Teller
from tablee.server.tables.acts import playing
from tablee.server.tables.listing import summary
from tablee.server.tables.lobby import Lobby
from tablee.server.tables.sight import past_for
from tablee.server.tables.table import Table

SCENARIO, PLAYERS = "clash-of-rage/campaign", 4
FEW_GAMES, PAGE = 50, 21


class Server:
    def __init__(self, store: Store, data: Path) -> None:
        self.store, self.data = store, data
        self.lobby = self.restarted()
        self.times: dict[str, list[float]] = defaultdict(list)

    def restarted(self) -> Lobby:
        """One that has no table in memory."""
        return Lobby(self.store, Keysmith("key"), Library(self.data), lambda _: None)

    async def time(self, name: str, work: Awaitable[object]) -> None:
        began = perf_counter()
        await work
        self.times[name].append((perf_counter() - began) * 1000)


@contextmanager
def new_server(folder: Path | None) -> Iterator[Server]:
    with TemporaryDirectory(dir=folder) as data, closing(Store(locate(Path(data), None))) as store:
        yield Server(store, Path(data))


def answer(table: Table, random: Random) -> Answer:
    decision = table.position.match.decisions[0]
    return Answer(decision.seat, decision.id, random.choice(decision.choices).id)


def watcher(table: Table) -> Teller:
    return Teller(0, Watch(table.id, "", patches=True))


async def played(server: Server, moves: int, seed: int) -> Table:
    save = tablee.new_match(SCENARIO, players=PLAYERS, seed=seed).save()
    table, random = await server.lobby.open((await server.lobby.import_file(save.encode())).id), Random(seed)
    for _ in range(moves):
        await playing.move(table, answer(table, random))
    return table


async def sample(server: Server, table: Table, teller: Teller, random: Random) -> None:
    """Open the table, play a move, and if that can be undone, undo it and play it again.

    Then read one of the last 10 steps.
    """

    async def shown(change: Awaitable[object]) -> None:
        await change
        encode(teller.tell(table.position))

    async def opened() -> None:
        encode(watcher(table).tell((await server.restarted().open(table.id)).position))

    async def looked_back() -> None:
        record = table.position.record
        encode(past_for(record, await table.open_step(max(record.step - random.randrange(10), 0)), 0, "en"))

    await server.time("Open", opened())
    move = answer(table, random)
    await server.time("Move", shown(playing.move(table, move)))
    if table.position.can_undo(move.seat):
        await server.time("Undo", shown(playing.undo(table, move.seat, table.position.record.revision)))
        await shown(playing.move(table, answer(table, random)))
    await server.time("Read an earlier step", looked_back())


async def long_games(young: Server, old: Server, moves: int, seeds: range) -> None:
    for seed in seeds:
        tables = [(young, await played(young, 50, seed)), (old, await played(old, moves, seed))]
        watched, random = [(server, table, watcher(table)) for server, table in tables], Random(seed)
        for _ in range(50):
            for server, table, teller in watched:
                await sample(server, table, teller, random)


async def full_lobby(few: Server, many: Server, games: int) -> None:
    async def listed(lobby: Lobby) -> None:
        encode([summary(record, "en") for record in await lobby.records(0, PAGE)])

    wanted = NewTable("clash-of-rage/standard", ["human", "human"])
    for server, count in ((few, FEW_GAMES), (many, games)):
        for _ in range(count):
            await server.lobby.create(wanted)
    for _ in range(100):
        for server in (few, many):
            await server.time("List the last games", listed(server.lobby))
            await server.time("Start a game", server.lobby.create(wanted))
            await server.time("Delete a game", server.lobby.delete((await server.lobby.records(0, 1))[0].id))


def report(title: str, heading: list[str], first: Server, second: Server) -> str:
    rows = []
    for name in first.times:
        one, other = median(first.times[name]), median(second.times[name])
        rows.append([name, f"{one:.1f} ms", f"{other:.1f} ms", f"{other / one:.2f}"])
    return markdown(title, [["", *heading, "Ratio"], *rows])


def main(*, moves: int = 5000, campaigns: int = 3, games: int = 10_000, folder: Path | None = None) -> None:
    """Print median times, taken in alternation.

    Args:
        moves: How long the long games are.
        campaigns: How many of them.
        games: How many the full lobby holds.
        folder: Where to put the databases. The default, the temporary folder, may not be on a disk.
    """
    print(machine.describe())
    with new_server(folder) as young, new_server(folder) as old:
        asyncio.run(long_games(young, old, moves, range(1, campaigns + 1)))
        print(report(SCENARIO, ["From move 50", f"From move {moves:,}"], young, old))
    with new_server(folder) as few, new_server(folder) as many:
        asyncio.run(full_lobby(few, many, games))
        print(report("The lobby", [f"{FEW_GAMES} games", f"{games:,} games"], few, many))


if __name__ == "__main__":
    run(main)
