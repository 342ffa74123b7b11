"""What keeping every snapshot costs a move: `python -m benchmarks.history`."""

import asyncio
from random import Random
from statistics import mean
from time import thread_time

from sqlalchemy import Connection, func, select

import tablee
from benchmarks import machine
from benchmarks.ageing import Server, answer, new_server
from benchmarks.series import markdown
from tablee.server.codec import encode
from tablee.server.store.layout import snapshots
from tablee.server.store.snapshots import compress
from tablee.server.tables.acts import playing

GAMES = {
    "homm3/skirmish": 2,
    "homm3/adventure": 2,
    "kingdom-rush/campaign": 4,
    "clash-of-rage/standard": 4,
    "euthia/1": 4,
}
SEEDS, MOST_MOVES = range(1, 4), 500


def stored_bytes(db: Connection) -> float:
    return float(db.execute(select(func.avg(func.length(snapshots.c.body)))).scalar_one())


async def measure(server: Server, scenario: str, players: int) -> list[str]:
    sizes, seconds, steps = [], [], 0
    for seed in SEEDS:
        save, random = tablee.new_match(scenario, players=players, seed=seed).save(), Random(seed)
        table = await server.lobby.open((await server.lobby.import_file(save.encode())).id)
        while not table.position.match.outcome and table.position.record.revision < MOST_MOVES:
            keyframe = table.position.keyframe
            await playing.move(table, answer(table, random))
            text, began = encode(table.position.match.snapshot()), thread_time()
            compress(text, keyframe if keyframe == table.position.keyframe else None)
            seconds.append(thread_time() - began)
            sizes.append(len(text))
        steps += table.position.record.step
    stored = await server.store.run(stored_bytes)
    figures = f"{mean(sizes) / 1000:.1f} kB", f"{stored:.0f} B", f"{mean(seconds) * 1000:.2f} ms"
    return [f"{scenario}, {players} players", f"{len(sizes):,}", f"{steps:,}", *figures]


def main() -> None:
    print(machine.describe())
    rows = [["Game", "Moves", "Steps", "Snapshot", "As stored", "Compressing it"]]
    for scenario, players in GAMES.items():
        with new_server(None) as server:
            rows.append(asyncio.run(measure(server, scenario, players)))
    print(markdown("Means for a move", rows))


if __name__ == "__main__":
    main()
