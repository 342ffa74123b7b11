"""Child processes that speak JSON, a line at a time: the lab's workers, the server's, and a pack's jury."""

import os
import sys
from queue import SimpleQueue
from threading import Thread
from typing import BinaryIO

import msgspec


def cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def command_for(module: str, *arguments: str) -> list[str]:
    # With -P, the folder that the user stands in cannot lend a module.
    return [sys.executable, "-P", "-m", module, *arguments]


def send(pipe: BinaryIO, message: object) -> None:
    pipe.write(msgspec.json.encode(message) + b"\n")
    pipe.flush()


def take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """In a child: the pipes from and to its parent. Games and bots then read nothing, and print to stderr."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return pipes


def listen(pipe: BinaryIO) -> SimpleQueue[bytes]:
    """The parent's lines. However it ends, the pipe closes, and that stops this process in mid-work."""
    lines: SimpleQueue[bytes] = SimpleQueue()

    def read() -> None:
        for line in pipe:
            lines.put(line)
        os._exit(0)

    Thread(target=read, daemon=True).start()
    return lines
