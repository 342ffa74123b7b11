"""The one error that the server's own code raises for a client, and its HTTP status."""

from tablee.engine.errors import TableeError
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
    "not_over": 409,
    "unreadable_table": 409,
    "too_large": 413,
    "rule_failed": 500,
    "internal": 500,
    "not_stored": 503,
    "no_client": 503,
}

INTERNAL = Problem("internal", "Tablée met a fault of its own. Try again; the server's log has the cause.")


class RefusedError(TableeError):
    def __init__(self, code: ProblemCode, detail: str) -> None:
        super().__init__(detail)
        self.problem = Problem(code, detail)


def no_such_table() -> RefusedError:
    return RefusedError("no_such_table", "There is no such table. It may have been deleted: check the link.")
