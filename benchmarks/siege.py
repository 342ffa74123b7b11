"""Generated requests to every route: `python -m benchmarks.siege`."""

import sys
from collections import Counter
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from cyclopts import run
from hypothesis.errors import Unsatisfiable
from schemathesis import GenerationMode
from schemathesis.core.control import SkipTest
from schemathesis.core.failures import FailureGroup

from benchmarks import machine
from tests.hostile.siege import Siege
from tests.support.postgres import new_database
from tests.support.server import ServerProcess

# Bots think, or play whole games, before these answer.
SLOW = ("/hint", "/install", "{pack}/export", "packs/import")


def main(examples: int = 20, seed: int = 1, database: str = "sqlite", only: str = "") -> None:
    """Send each operation so many requests that fit its description, and as many that do not."""
    print(machine.describe())
    faults = 0
    with (
        TemporaryDirectory() as folder,
        ServerProcess(Path(folder), database=new_database(database)) as server,
        closing(Siege(server.url, server.owner_key, seed)) as siege,
    ):
        for operation in (each for each in siege.operations if only in each.label):
            for mode in GenerationMode:
                try:
                    siege.attack(operation, 3 if operation.path.endswith(SLOW) else examples, mode)
                except (SkipTest, Unsatisfiable):
                    assert mode == GenerationMode.NEGATIVE, "Only an operation with no input has no wrong one"
                except (Exception, FailureGroup) as error:
                    faults += 1
                    print(operation.label, repr(error), str(error)[:900], sep="\n", flush=True)
        log = server.errors()
    answers = sum(siege.statuses.values(), Counter())
    unreached = [
        f"{label} {dict(seen)}" for label, seen in siege.statuses.items() if seen and min(seen) >= 300
    ]
    print(f"{answers.total():,} requests to {len(siege.statuses)} operations:", dict(sorted(answers.items())))
    print(f"{faults} faults, {log.count('Traceback')} tracebacks")
    print(f"{len(unreached)} operations were only ever refused:", *unreached, sep="\n  ")
    if faults or "Traceback" in log:
        sys.exit(log[-8000:] or 1)


if __name__ == "__main__":
    run(main)
