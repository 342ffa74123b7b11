"""The server's child processes, which it talks to in lines over their standard input and output."""

import asyncio
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from types import ModuleType

from tablee.children import command_for, cores

MOST_LINE_BYTES = 2**26


def spare_cores(most: int) -> int:
    """How many children to keep busy: one for each core but the server's, and at least one."""
    return min(max(cores() - 1, 1), most)


async def start_child(module: ModuleType, *flags: str) -> Process:
    # In a session of its own, it does not hear Ctrl-C.
    command = command_for(module.__name__, *flags)
    return await asyncio.create_subprocess_exec(
        *command, stdin=PIPE, stdout=PIPE, limit=MOST_LINE_BYTES, start_new_session=True
    )


async def end_child(process: Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()
    await process.communicate()
