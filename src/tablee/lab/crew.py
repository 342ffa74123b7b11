"""Worker processes, each lent to one thread for one game, so that a death is traced to the game at fault."""

import os
import subprocess
from collections.abc import Iterable, Iterator
from contextlib import suppress
from threading import Lock
from typing import BinaryIO, cast

import msgspec
from msgspec import Struct

from tablee.children import command_for, send
from tablee.engine.errors import TableeError
from tablee.lab.job import Job, Runner
from tablee.lab.playout import Crash, Move, save_after
from tablee.lab.record import Record
from tablee.lab.worker import OVERRUN, Message, Moving, Order, Played, Ready, Thinking

_MESSAGES: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)


class DismissedError(Exception):
    """The crew was closed during a game."""


class _OverrunError(Exception):
    """With the line at which the bot stood."""


class Worker:
    def __init__(self) -> None:
        self.process = subprocess.Popen(
            command_for("tablee.lab.worker"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # A bot that walks a set then plays alike in every worker.
            env={"PYTHONHASHSEED": "0", **os.environ},
            # Ctrl-C is for the command, which must not take the deaths that follow for crashes.
            start_new_session=True,
        )

    def ask(self, request: Struct) -> Iterator[Message]:
        """Its answers, which end only if it dies."""
        with suppress(OSError, msgspec.DecodeError):
            send(cast("BinaryIO", self.process.stdin), request)
            lines = cast("BinaryIO", self.process.stdout)
            for line in lines:
                if line.startswith(OVERRUN):
                    raise _OverrunError(_innermost(lines))
                yield _MESSAGES.decode(line)

    def end(self) -> int:
        """Gives its exit status."""
        self.process.kill()
        with suppress(OSError), self.process:
            pass
        return self.process.wait()


class Crew:
    """It hires a worker whenever a thread finds none idle."""

    def __init__(self, job: Job, patience: int) -> None:
        self._job, self._patience = job, patience
        self._idle: list[Worker] = []
        self._busy: set[Worker] = set()
        self._lock = Lock()
        self._is_closed = False

    def play(self, task: int) -> Record:
        """A game whose worker dies is played again in a new one: only a second death is the game's fault."""
        for traced in (False, True):
            worker = self._hire() if traced else self._borrow()
            trail: list[Message] = []
            for message in self._answers(worker, Order(task, traced, self._patience)):
                if isinstance(message, Played):
                    self._release(worker, is_alive=True)
                    return message.record
                trail.append(message)
            self._release(worker, is_alive=False)
        return Record(task, _post_mortem(self._job, task, trail, worker.end()))

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            for worker in self._busy:
                worker.process.kill()
            while self._idle:
                self._idle.pop().end()

    def _answers(self, worker: Worker, order: Order) -> Iterator[Message]:
        """A slow bot stops the run rather than crash a game, or a report would depend on the machine."""
        try:
            yield from worker.ask(order)
        except _OverrunError as where:
            self._release(worker, is_alive=False)
            raise TableeError(
                f"A bot gave no answer within {order.patience} s, in game "
                f"{order.task // len(self._job.variants)} ({where}). "
                "Mend it, or give --patience more seconds and run the same command: it resumes."
            ) from None

    def _borrow(self) -> Worker:
        with self._lock:
            if self._idle:
                self._busy.add(worker := self._idle.pop())
                return worker
        return self._hire()

    def _hire(self) -> Worker:
        with self._lock:
            if self._is_closed:
                raise DismissedError
            try:
                self._busy.add(worker := Worker())
            except OSError as error:
                raise TableeError(f"Cannot start a worker: {error.strerror}. Use fewer --workers.") from None
        answer = next(worker.ask(self._job), None)
        if isinstance(answer, Ready) and not answer.refusal:
            return worker
        self._release(worker, is_alive=False)
        if isinstance(answer, Ready):
            raise TableeError(answer.refusal)
        raise TableeError(
            f"A worker ended as it started, with status {worker.end()}. "
            "If memory is short, run the same command with fewer --workers: it resumes."
        )

    def _release(self, worker: Worker, *, is_alive: bool) -> None:
        with self._lock:
            self._busy.remove(worker)
            if is_alive and not self._is_closed:
                self._idle.append(worker)
                return
        worker.end()
        if self._is_closed:
            raise DismissedError


def _innermost(dump: Iterable[bytes]) -> str:
    """The last call of the main thread, in what the watchdog wrote."""
    main = b"".join(dump).decode(errors="replace").rpartition("(most recent call first):")[2]
    return main.strip().partition("\n")[0]


def _post_mortem(job: Job, task: int, trail: list[Message], status: int) -> Crash:
    """The crash of a game that took its process with it, saved as it stood before the last move."""
    simulation, game = Runner(job).locate(task)
    seed, bots = simulation.seat(game)
    moves: list[Move] = [(each.seat, each.choice) for each in trail if isinstance(each, Moving)]
    move, culprit = None, "the rules ran"
    if trail and isinstance(last := trail[-1], Thinking):
        culprit = f"{bots[last.seat].name}, in seat {last.seat}, was choosing"
    elif moves:
        move = moves.pop()
    error = f"The worker process ended with status {status} while {culprit}"
    # With no trail, the set-up itself kills whoever runs it.
    save = save_after(lambda: simulation.begin(seed), moves) if trail else None
    return Crash(job.scenario, seed, error, f"{error}.\n", move, save)
