"""What checking a pack costs, as it grows and as it passes its limits: `python -m benchmarks.packs`."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from cyclopts import run

from benchmarks import machine
from tablee.games import boxes
from tablee.packs import Edition, builtin, limits, write
from tablee.packs.edition import key_type, merged
from tablee.packs.files import open_book, zipped
from tablee.packs.trials import try_out

TIMES = 10
TARGET_SECONDS, TARGET_MEGABYTES = 2, 200
# A child begins with its parent's peak of memory, so a small process stands between the two.
LAUNCHER = """
import json, resource, subprocess, sys
status = subprocess.run(sys.argv[1:], capture_output=True).returncode
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(json.dumps([status, used.ru_utime + used.ru_stime, used.ru_maxrss]))
"""


def check(file: Path, repeats: int, status: int = 0) -> tuple[float, float]:
    """The processor seconds and the peak megabytes of the whole command."""
    command = [
        sys.executable,
        "-c",
        LAUNCHER,
        sys.executable,
        "-m",
        "tablee",
        "pack",
        "check",
        os.fspath(file),
    ]
    runs = [json.loads(subprocess.check_output(command)) for _ in range(repeats)]
    assert {each[0] for each in runs} == {status}, f"{file.name} did not end with the status {status}"
    unit = 1 if sys.platform == "darwin" else 1024
    return median(each[1] for each in runs), max(each[2] for each in runs) * unit / 1e6


def enlarged(game: str) -> Edition:
    """With ten times the rows: copies, in the tables where a copy is no fault."""
    base = builtin(game)
    tables = {table: base.pack.rows(table) for table in base.contents.tables}

    def copied(names: list[str], times: int) -> Edition:
        rows = {
            name: {f"{id}_x{n}": row for n in range(times) for id, row in tables[name].items()}
            for name in names
        }
        return replace(base, pack=merged(base, rows, {}))

    named = (table for table in tables if key_type(base.pack, table) is str)
    # The others must make up for the tables that stay as they are.
    free = [table for table in named if not base.contents.faults(copied([table], 3 * TIMES).pack)]
    added = (TIMES - 1) * sum(map(len, tables.values()))
    return copied(free, -(-added // sum(len(tables[table]) for table in free)))


def oversized() -> Iterator[tuple[str, bytes]]:
    yield "a file of 101 MiB", bytes(limits.MOST_BYTES + limits.MIB)
    yield "a zip that unpacks to 500 MiB", zipped({"Heroes.csv": bytes(500 * limits.MIB)})
    yield "a million rows", zipped({"Heroes.csv": b"Id,Health\n" + b"hero,3\n" * 10**6})
    yield "1,001 pictures", zipped({f"{n}.jpg": bytes(1000) for n in range(limits.MOST_PICTURES + 1)})


def main(repeats: int = 3) -> None:
    """Time `tablee pack check` on every game's export, then on files over the limits."""
    print(machine.describe())
    print(f"Target for a full pack: {TARGET_SECONDS} s and {TARGET_MEGABYTES} MB")
    with TemporaryDirectory() as folder:
        for game in boxes():
            for edition in (builtin(game), enlarged(game)):
                for form in ("xlsx", "zip"):
                    file = Path(folder, f"{game}.{form}")
                    file.write_bytes(write(edition, "en", form))
                    rows = sum(len(grid.rows) - 1 for grid in open_book(file).grids if grid.name != "Help")
                    seconds, megabytes = check(file, repeats)
                    print(f"{game:14} {form:5} {rows:6,} rows {seconds:6.2f} s {megabytes:4.0f} MB")
            began = process_time()
            games = try_out(builtin(game), "en").games
            print(
                f"{game:14} the trials of an import, with {games} bot games: {process_time() - began:.1f} s"
            )
        for name, data in oversized():
            (file := Path(folder, "oversized")).write_bytes(data)
            seconds, megabytes = check(file, repeats, status=2)
            print(f"Refusing {name}: {seconds:.2f} s, {megabytes:.0f} MB")


if __name__ == "__main__":
    run(main)
