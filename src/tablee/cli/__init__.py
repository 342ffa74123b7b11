"""The `tablee` command. See docs/command-line.md."""

import os
import re
import sys
from collections.abc import Sequence
from io import TextIOWrapper

from tablee.engine.errors import TableeError

FAILED, BAD_INPUT = 1, 2
# What shells report for a process that SIGINT or SIGPIPE ended.
INTERRUPTED, PIPE_CLOSED = 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and give its exit status."""
    if isinstance(sys.stdout, TextIOWrapper):
        # Better a question mark than a traceback where the terminal lacks an accent.
        sys.stdout.reconfigure(errors="replace")
    try:
        # Not at the top: each of the server's worker processes imports this module again.
        from tablee.cli.app import run

        status = run(sys.argv[1:] if arguments is None else arguments)
        sys.stdout.flush()
    except TableeError as error:
        # A misplaced argument is quoted, and may be a database's URL.
        print(re.sub(r"(://[^\s:/]*:)\S*@", r"\1***@", f"tablee: {error}"), file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    return status
