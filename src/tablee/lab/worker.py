"""A process that plays games for a `Crew`, one JSON line in and out at a time: the job first, then orders."""

import os
from queue import Empty
from typing import BinaryIO

import msgspec
from msgspec import Struct

from tablee.bots import Bot
from tablee.children import listen, send, take_pipes
from tablee.engine.errors import TableeError
from tablee.engine.match import Match
from tablee.lab.job import Job, Runner
from tablee.lab.record import Record

IDLE_SECONDS = 120
"""On a cluster, nobody is left to dismiss the workers of a run that was killed."""


class Order(Struct, frozen=True):
    task: int
    traced: bool
    """Whether to tell each move, so that the game can be saved if the process dies."""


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


def main() -> None:
    incoming, outgoing = take_pipes()
    lines = listen(incoming)
    try:
        runner = Runner(msgspec.json.decode(lines.get(), type=Job))
        send(outgoing, Ready())
        while True:
            order = msgspec.json.decode(lines.get(timeout=IDLE_SECONDS), type=Order)
            if order.traced:
                send(outgoing, Played(runner.play(order.task, lambda bot: _Traced(bot, outgoing))))
            else:
                send(outgoing, Played(runner.play(order.task)))
    except (TableeError, msgspec.DecodeError) as error:
        send(outgoing, Ready(str(error)))
    except (Empty, BrokenPipeError):
        os._exit(0)


if __name__ == "__main__":
    main()
