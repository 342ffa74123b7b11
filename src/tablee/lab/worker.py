"""A process that plays games for a `Crew`, one JSON line in and out at a time: the job first, then orders."""

import faulthandler
import os
from functools import partial
from queue import Empty
from typing import BinaryIO

import msgspec
from msgspec import Struct

from tablee.bots import Bot
from tablee.children import listen, send, take_pipes
from tablee.engine.errors import TableeError
from tablee.engine.match import Match
from tablee.lab.entrants import is_own
from tablee.lab.job import Job, Runner
from tablee.lab.record import Record
from tablee.lab.simulation import Entrant

IDLE_SECONDS = 120
"""On a cluster, nobody is left to dismiss the workers of a run that was killed."""
OVERRUN = b"Timeout ("
"""Begins what the watchdog writes in place of a message: the stack of each thread, the main one last."""


class Order(Struct, frozen=True):
    task: int
    traced: bool
    """Whether to tell each move, so that the game can be saved if the process dies."""
    patience: int
    """The seconds that someone's own bot may take over one decision."""


class Ready(Struct, tag=True):
    refusal: str = ""
    """Why the job cannot be played here."""


class Thinking(Struct, tag=True):
    seat: int


class Moving(Struct, tag=True):
    seat: int
    choice: str


class Played(Struct, tag=True):
    record: Record


Message = Ready | Thinking | Moving | Played


class _Traced:
    def __init__(self, bot: Bot, pipe: BinaryIO) -> None:
        self._bot, self._pipe = bot, pipe

    def choose(self, match: Match, seat: int) -> str:
        send(self._pipe, Thinking(seat))
        choice = self._bot.choose(match, seat)
        send(self._pipe, Moving(seat, choice))
        return choice


class _Timed:
    """Python's watchdog needs no lock, so it stops even a bot that is stuck in C."""

    def __init__(self, bot: Bot, pipe: BinaryIO, seconds: int) -> None:
        self._bot, self._pipe, self._seconds = bot, pipe, seconds

    def choose(self, match: Match, seat: int) -> str:
        faulthandler.dump_traceback_later(self._seconds, file=self._pipe, exit=True)
        try:
            return self._bot.choose(match, seat)
        finally:
            faulthandler.cancel_dump_traceback_later()


def _watched(order: Order, pipe: BinaryIO, entrant: Entrant) -> Bot:
    bot = _Timed(entrant, pipe, order.patience) if is_own(entrant.name) else entrant
    return _Traced(bot, pipe) if order.traced else bot


def main() -> None:
    incoming, outgoing = take_pipes()
    lines = listen(incoming)
    try:
        runner = Runner(msgspec.json.decode(lines.get(), type=Job))
        send(outgoing, Ready())
        while True:
            order = msgspec.json.decode(lines.get(timeout=IDLE_SECONDS), type=Order)
            send(outgoing, Played(runner.play(order.task, partial(_watched, order, outgoing))))
    except (TableeError, msgspec.DecodeError) as error:
        send(outgoing, Ready(str(error)))
    except (Empty, BrokenPipeError):
        os._exit(0)


if __name__ == "__main__":
    main()
