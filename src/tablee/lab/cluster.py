"""Shares a job's games among the workers of a Dask cluster.

Each thread of a Dask worker drives a process of a `Crew`, as on one machine. So threads play side by side,
and a game that kills its process is the same counted crash, which costs the cluster nothing.
"""

import logging
from collections.abc import Generator
from concurrent.futures import CancelledError
from contextlib import suppress
from importlib.metadata import version
from typing import Any
from uuid import uuid4

import msgspec

from tablee.engine.errors import TableeError
from tablee.lab.crew import Crew
from tablee.lab.extras import require
from tablee.lab.job import Job
from tablee.lab.pool import LEAD, ahead
from tablee.lab.record import Record

CONNECT_SECONDS = 5
WORKER_SECONDS = 10
"""How long a cluster may be without a worker."""

_DISTRIBUTION = "tablee"
_RESUME = "then run the same command: it resumes"
_crews: dict[str, Crew] = {}
"""In a Dask worker, by run."""


def play_on_cluster(job: Job, tasks: range, address: str, patience: int) -> Generator[Record, None, None]:
    """The records in task order. Dask plays a lost worker's games again elsewhere."""
    distributed = require("distributed", "dask", "--scheduler")
    run = uuid4().hex
    with _connect(distributed, address) as client:
        try:
            lead = LEAD * _threads(client, address)
            _check_installs(client, job, address)
            # A task rather than scattered data, which would be lost with its worker.
            sent = client.submit(bytes, msgspec.json.encode(job), key=f"job-{run}")
            for future in ahead(
                lambda n: client.submit(_play, run, sent, n, patience, key=f"game-{run}-{n}"), tasks, lead
            ):
                yield _wait_for(future, client, address)
        except distributed.KilledWorker:
            raise TableeError(f"The workers at {address} keep dying. See their logs, {_RESUME}.") from None
        except (OSError, CancelledError, distributed.client.ClosedClientError):
            raise TableeError(f"Lost the Dask scheduler at {address}. Start it again, {_RESUME}.") from None
        finally:
            with suppress(Exception):
                if client.status == "running":
                    client.run(_dismiss, run, on_error="ignore")


def _connect(distributed: Any, address: str) -> Any:
    # Each fault gets a message of ours, which pages of tracebacks would bury.
    for name in ("distributed", "distributed.client", "asyncio"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        if not address.strip():
            raise ValueError("the address is empty")
        return distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise TableeError(
            f"Cannot reach a Dask scheduler at {address} ({error}). Start one with `dask scheduler` and give "
            "the address that it prints, as tcp://HOST:8786, or leave --scheduler out to play here."
        ) from None


def _threads(client: Any, address: str) -> int:
    try:
        client.wait_for_workers(1, timeout=WORKER_SECONDS)
    except TimeoutError:
        raise TableeError(
            f"The cluster at {address} has no workers. Start some with `dask worker {address}`, {_RESUME}."
        ) from None
    return max(1, sum(client.nthreads().values()))


def _check_installs(client: Any, job: Job, address: str) -> None:
    """With a function of the standard library, as one of ours cannot be unpickled where Tablée is missing."""
    workers = client.run(version, _DISTRIBUTION, on_error="return")
    installs = {f"worker at {worker}": found for worker, found in workers.items()}
    try:
        installs[f"scheduler at {address}"] = client.run_on_scheduler(version, _DISTRIBUTION)
    except ImportError as error:
        installs[f"scheduler at {address}"] = error
    for who, found in installs.items():
        # An OSError is a worker that was lost meanwhile.
        if found != job.version and not isinstance(found, OSError):
            has = f"has Tablée {found}" if isinstance(found, str) else "lacks Tablée"
            raise TableeError(f"The Dask {who} {has}. Install Tablée {job.version} in its Python, {_RESUME}.")


def _wait_for(future: Any, client: Any, address: str) -> Record:
    while True:
        try:
            return msgspec.json.decode(future.result(timeout=1), type=Record)
        except TimeoutError:
            _threads(client, address)
        except (TableeError, ImportError) as error:
            raise TableeError(f"On a worker of {address}: {error}") from None


def _play(run: str, job: bytes, task: int, patience: int) -> bytes:
    crew = _crews.get(run) or _crews.setdefault(run, Crew(msgspec.json.decode(job, type=Job), patience))
    return msgspec.json.encode(crew.play(task))


def _dismiss(run: str) -> None:
    if crew := _crews.pop(run, None):
        crew.close()
