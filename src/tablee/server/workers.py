"""Several processes on the same sockets. One that dies is replaced, and none outlives its parent."""

import logging
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import NoReturn

from tablee.engine.errors import TableeError

Work = Callable[[Callable[[], None]], None]
"""It can be pickled. It calls its argument once it is ready, and serves until SIGTERM."""

RESTART_SECONDS = 1.0
STOP_SECONDS = 5.0

logger = logging.getLogger(__name__)


def supervise(work: Work, count: int, on_ready: Callable[[], None]) -> NoReturn:
    """Ends by raising, as on Ctrl-C."""
    workers: list[BaseProcess] = []
    with _stopping(workers):
        pipes = [_start(work, workers) for _ in range(count)]
        if not all(map(_is_ready, pipes)):
            raise TableeError("A worker could not start. Its message is above.")
        on_ready()
        while True:
            ended = wait([each.sentinel for each in workers])
            for worker in [each for each in workers if each.sentinel in ended]:
                worker.join()
                workers.remove(worker)
                logger.warning(
                    "Worker %s ended with status %s, and is replaced.", worker.pid, worker.exitcode
                )
                _start(work, workers).close()
            # A worker that cannot start, as while the database is away, must not take a whole core.
            time.sleep(RESTART_SECONDS)


def _start(work: Work, workers: list[BaseProcess]) -> Connection:
    """Gives the pipe on which it says that it is ready."""
    # A fork would inherit the parent's threads and connections.
    context = multiprocessing.get_context("spawn")
    heard, said = context.Pipe(duplex=False)
    with said:
        worker = context.Process(target=_run, args=(work, said), name="tablee worker")
        worker.start()
    workers.append(worker)
    return heard


def _is_ready(pipe: Connection) -> bool:
    with pipe, suppress(EOFError):
        return bool(pipe.recv())
    return False


@contextmanager
def _stopping(workers: list[BaseProcess]) -> Iterator[None]:
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, previous)
        for worker in workers:
            worker.terminate()
        deadline = time.monotonic() + STOP_SECONDS
        for worker in workers:
            worker.join(deadline - time.monotonic())
            worker.kill()


def _run(work: Work, ready: Connection) -> None:
    def say_ready() -> None:
        # Nobody waits for a replacement.
        with ready, suppress(OSError):
            ready.send(True)

    Thread(target=_end_with_parent, daemon=True).start()
    try:
        work(say_ready)
    except KeyboardInterrupt:
        pass
    except TableeError as error:
        sys.exit(f"tablee: {error}")


def _end_with_parent() -> None:
    """At once, to free the port for the next server. All that was confirmed is stored."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
