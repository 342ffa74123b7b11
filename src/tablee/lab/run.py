"""A job under way: each game goes to the checkpoint, to the ledger and, if it crashed, to a folder."""

import re
from collections.abc import Generator
from contextlib import closing
from pathlib import Path

from tablee.children import cores
from tablee.engine.errors import TableeError
from tablee.lab.checkpoint import Checkpoint
from tablee.lab.cluster import play_on_cluster
from tablee.lab.playout import Crash
from tablee.lab.pool import play_here
from tablee.lab.record import Record
from tablee.lab.tally import Ledger


class Run:
    def __init__(self, checkpoint: Checkpoint, crashes: Path) -> None:
        """Counts the games that the checkpoint holds."""
        self.checkpoint, self.ledger, self.crashed = checkpoint, Ledger(checkpoint.job), 0
        self._job, self._crashes = checkpoint.job, crashes
        self._unkept: OSError | None = None
        for record in checkpoint.replay():
            self._count(record)

    def play(self, workers: int | None, scheduler: str | None, patience: int) -> Generator[None, None, None]:
        """Play the other games, pausing after each."""
        tasks = range(self.checkpoint.done, self._job.tasks)
        if not tasks:
            return
        if scheduler is None:
            records = play_here(self._job, tasks, cores() if workers is None else workers, patience)
        else:
            records = play_on_cluster(self._job, tasks, scheduler, patience)
        with closing(records):
            for record in records:
                self.checkpoint.add(record)
                self._count(record)
                yield

    def finish(self) -> None:
        """Call it once the report is out, which a folder that cannot be written must not cost."""
        if self._unkept:
            raise TableeError(
                f"Cannot keep the crashed games in {self._crashes}: {self._unkept.strerror}. "
                "Run again with another folder in --crashes: no game is played twice."
            )
        self.checkpoint.finish()

    def _count(self, record: Record) -> None:
        self.ledger.add(record)
        if isinstance(record.result, Crash):
            self.crashed += 1
            try:
                record.result.keep(self._folder_for(record.task % len(self._job.variants)))
            except OSError as error:
                self._unkept = error

    def _folder_for(self, variant: int) -> Path:
        """The variants of a sweep share their seeds, and so their files' names."""
        if not self._job.sweep:
            return self._crashes
        value = re.sub(r"\W+", "-", self._job.variants[variant].value)[:40]
        return self._crashes / f"{variant + 1}-{value}"
