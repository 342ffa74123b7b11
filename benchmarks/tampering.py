"""What becomes of edited saves: `python -m benchmarks.tampering`."""

import signal
import sys
import traceback
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from cyclopts import run

from benchmarks import machine
from tablee.games import boxes
from tests.hostile import saves
from tests.support.server import ServerProcess

HANG_SECONDS = 10
FATES = ("refused", "played", "stopped", "FAULT")


class HangError(BaseException):
    """Not an Exception, which the code under trial would catch."""


@contextmanager
def without_hanging() -> Iterator[None]:
    """In this process. A server that hangs shows as a request that times out."""

    def give_up(*_: object) -> None:
        raise HangError

    signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, HANG_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def fate_of(trial: Callable[[], str], server: ServerProcess, story: str) -> str:
    logged = len(server.errors())
    try:
        with without_hanging():
            fate = trial()
        assert "Traceback" not in server.errors()[logged:]
    except (Exception, HangError):
        print(story, traceback.format_exc(limit=-3), server.errors()[logged:][-1500:], sep="\n", flush=True)
        return "FAULT"
    return fate


def main(library: int = 500, tables: int = 150, sittings: int = 150, first_seed: int = 0) -> None:
    """Edit, seal, open, show and play on so many files of each game, in each of three ways."""
    print(machine.describe())
    fates: dict[str, Counter[str]] = defaultdict(Counter)
    with (
        TemporaryDirectory() as folder,
        ServerProcess(Path(folder)) as server,
        saves.owners_client(server.url, server.owner_key) as http,
    ):
        for way, count, make, trial in (
            ("tablee.load", library, saves.table_file, partial(saves.try_in_library, moves=60)),
            ("a table's import", tables, saves.table_file, partial(saves.try_at_table, http, moves=12)),
            ("a sitting's import", sittings, saves.sitting_file, partial(saves.try_at_sitting, http, taps=6)),
        ):
            for game in boxes():
                for seed in range(first_seed, first_seed + count):
                    file, edits = make(game, seed)
                    story = f"{way}, {game}, seed {seed}: {edits}"
                    fates[way][fate_of(partial(trial, file, seed), server, story)] += 1
            print(f"{way:20}", *(f"{fates[way][fate]:6,} {fate}" for fate in FATES), flush=True)
    sys.exit(any(each["FAULT"] for each in fates.values()))


if __name__ == "__main__":
    run(main)
