"""Shares a job's games among this machine's cores."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import TypeVar

from tablee.lab.crew import Crew
from tablee.lab.job import Job, Runner
from tablee.lab.record import Record

F = TypeVar("F")

LEAD = 32
"""The games begun, for each worker, beyond the first unfinished one. It bounds the results that wait."""


def ahead(submit: Callable[[int], F], tasks: Iterable[int], lead: int) -> Iterator[F]:
    """Each task's future, in order, with only so many later ones submitted."""
    futures: deque[F] = deque()
    for task in tasks:
        futures.append(submit(task))
        if len(futures) >= lead:
            yield futures.popleft()
    while futures:
        yield futures.popleft()


def play_here(job: Job, tasks: range, workers: int, patience: int) -> Generator[Record, None, None]:
    """The records in task order, however many play. With no workers, this process does."""
    if workers == 0:
        yield from map(Runner(job).play, tasks)
        return
    # The crew closes first, which frees the threads that wait for it.
    with ThreadPoolExecutor(workers) as threads, closing(Crew(job, patience)) as crew:
        for future in ahead(lambda task: threads.submit(crew.play, task), tasks, LEAD * workers):
            yield future.result()
