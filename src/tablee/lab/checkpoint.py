"""A run's file of finished games: the job on the first line, then a record on each, in task order."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Self

import msgspec
from filelock import FileLock, Timeout
from msgspec.structs import replace

from tablee.engine.errors import TableeError
from tablee.lab.job import Job
from tablee.lab.record import Record

_MAGIC = b"tablee-checkpoint-1 "
_RECORDS = msgspec.json.Decoder(Record)
_TRAITS = {
    "scenario": "its scenario",
    "players": "its players",
    "bots": "its bots",
    "seed": "its seed",
    "variants": "its options or packs",
    "sources": "its bots' code",
    "version": "its version of Tablée",
}
"""All but the number of games, since a longer run begins with those of a shorter one."""


class Checkpoint:
    """Without a path, it is named after the job, lies in the current folder and goes once the run is over."""

    def __init__(self, job: Job, path: Path | None, *, any_seed: bool) -> None:
        """With `any_seed`, the job's seed was drawn, and gives way to that of an interrupted run."""
        self.job, self.done = job, 0
        self._given, self._any_seed = path, any_seed
        self._is_new = self._is_spent = False

    def __enter__(self) -> Self:
        with ExitStack() as stack, self._explaining():
            self._lock(stack)
            stack.callback(self._remove_if_useless)
            self._file = stack.enter_context(self.path.open("a+b", buffering=0))
            self._read_heading()
            self._exit = stack.pop_all()
        return self

    def __exit__(self, *error: object) -> None:
        self._exit.close()

    def replay(self) -> Iterator[Record]:
        """The job's games that were played before. Whatever follows a torn line is dropped, to play again."""
        with self._explaining(), self.path.open("rb") as file:
            sound = len(file.readline())
            for line in file:
                if self.done == self.job.tasks:
                    return
                try:
                    record = _RECORDS.decode(line)
                except (msgspec.DecodeError, UnicodeError):
                    break
                if record.task != self.done or not line.endswith(b"\n"):
                    break
                sound, self.done = sound + len(line), self.done + 1
                yield record
            self._file.truncate(sound)

    def add(self, record: Record) -> None:
        with self._explaining():
            self._file.write(msgspec.json.encode(record) + b"\n")
        self.done += 1

    def finish(self) -> None:
        """The report and the crashed games have reached the user."""
        self._is_spent = True

    def _lock(self, stack: ExitStack) -> None:
        named = replace(self.job, seed=0) if self._any_seed else self.job
        stem = f"tablee-{sha256(msgspec.json.encode((named, self._any_seed))).hexdigest()[:10]}"
        for twin in count():
            self.path = self._given or Path(f"{stem}{f'-{twin}' if twin else ''}.checkpoint")
            lock = Path(f"{self.path}.lock")
            try:
                stack.enter_context(FileLock(lock, timeout=0))
            except Timeout:
                if self._given:
                    raise TableeError(f"Another run is using {self.path}: wait, or name another.") from None
            else:
                stack.callback(_discard, lock)
                return

    def _read_heading(self) -> None:
        with self.path.open("rb") as file:
            line = file.readline()
        if not line.endswith(b"\n") and _MAGIC.startswith(line[: len(_MAGIC)]):
            self._file.truncate(0)
            self._file.write(_MAGIC + msgspec.json.encode(self.job) + b"\n")
            self._is_new = True
            return
        try:
            earlier = msgspec.json.decode(line.removeprefix(_MAGIC), type=Job)
        except (msgspec.DecodeError, UnicodeError):
            raise TableeError(
                f"{self.path} is not a checkpoint. Name another file in --checkpoint."
            ) from None
        if self._any_seed:
            self.job = replace(self.job, seed=earlier.seed)
        if others := [
            what for name, what in _TRAITS.items() if getattr(earlier, name) != getattr(self.job, name)
        ]:
            raise TableeError(
                f"{self.path} is the checkpoint of another job: it differs in {', '.join(others)}. "
                "Delete it to start afresh, or name another file in --checkpoint."
            )

    def _remove_if_useless(self) -> None:
        if not self._given and (self._is_spent or (self._is_new and not self.done)):
            _discard(self.path)

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise TableeError(
                f"Cannot use the checkpoint {self.path}: {error.strerror}. "
                "Make room, or name another file in --checkpoint."
            ) from None


def _discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
