"""The one error that the server's own code raises for a client, and its HTTP status."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from tablee.engine.errors import IllegalMoveError, TableeError
from tablee.server.schema import Problem, ProblemCode

STATUS: dict[ProblemCode, int] = {
    "bad_request": 400,
    "bad_setup": 400,
    "bad_save": 400,
    "illegal_choice": 400,
    "missing_key": 401,
    "wrong_key": 403,
    "forbidden": 403,
    "foreign_host": 403,
    "foreign_origin": 403,
    "not_found": 404,
    "no_such_table": 404,
    "stale": 409,
    "already_answered": 409,
    "cannot_undo": 409,
    "already_asked": 409,
    "not_over": 409,
    "unreadable_table": 409,
    "too_large": 413,
    "rule_failed": 500,
    "internal": 500,
    "not_stored": 503,
    "no_client": 503,
}

INTERNAL = Problem("internal", "Tablée met a fault of its own. Try again; the server's log has the cause.")

logger = logging.getLogger(__name__)


class RefusedError(TableeError):
    def __init__(self, code: ProblemCode, detail: str) -> None:
        super().__init__(detail)
        self.problem = Problem(code, detail)


def no_such_table() -> RefusedError:
    return RefusedError("no_such_table", "There is no such table. It may have been deleted: check the link.")


def cannot_undo() -> RefusedError:
    return RefusedError(
        "cannot_undo",
        "There is no such move to take back: undo stops at a roll, a reveal or an opponent's move.",
    )


@contextmanager
def running_rules(table_id: str, occasion: object) -> Iterator[None]:
    """Turns whatever a game's code raises into a refusal."""
    try:
        yield
    except RefusedError:
        raise
    except IllegalMoveError as error:
        raise RefusedError("illegal_choice", str(error)) from None
    except Exception as error:
        # The cause stays in the log: its words could name a hidden card.
        logger.exception("A rule failed at table %s on %s", table_id, occasion)
        raise RefusedError(
            "rule_failed",
            "A rule of the game failed, so the move was not played. "
            "Try another move, and report the fault with an export of this table.",
        ) from error
