"""The server's child processes, which it talks to in lines over their standard input and output."""

import asyncio
import os
import sys
from asyncio.subprocess import PIPE, Process
from types import ModuleType

MOST_LINE_BYTES = 2**26


def spare_cores(most: int) -> int:
    """How many children to keep busy: one for each core but the server's, and at least one."""
    return min(max((os.cpu_count() or 1) - 1, 1), most)


async def start_child(module: ModuleType, *flags: str) -> Process:
    # -P keeps the current folder off its path. In a session of its own, it does not hear Ctrl-C.
    command = sys.executable, "-P", "-m", module.__name__, *flags
    return await asyncio.create_subprocess_exec(
        *command, stdin=PIPE, stdout=PIPE, limit=MOST_LINE_BYTES, start_new_session=True
    )
