"""The one error that the server's own code raises for a client, and its HTTP status."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Protocol

from msgspec.structs import asdict

from tablee import packs
from tablee.engine.errors import IllegalMoveError, TableeError, in_a_line
from tablee.engine.nesting import MOST_LEVELS, is_too_deep
from tablee.kit.photos import PhotoError
from tablee.server.schema.basics import Labelled
from tablee.server.schema.errors import PackProblem, Problem, ProblemCode

STATUS: dict[ProblemCode, int] = {
    "bad_request": 400,
    "bad_setup": 400,
    "bad_save": 400,
    "bad_pack": 400,
    "illegal_choice": 400,
    "too_deep": 400,
    "missing_key": 401,
    "others_secret": 403,
    "wrong_key": 403,
    "forbidden": 403,
    "foreign_host": 403,
    "foreign_origin": 403,
    "not_found": 404,
    "no_such_table": 404,
    "no_such_sitting": 404,
    "no_such_pack": 404,
    "pack_exists": 409,
    "stale": 409,
    "already_answered": 409,
    "cannot_undo": 409,
    "already_asked": 409,
    "paused": 409,
    "guided": 409,
    "not_over": 409,
    "hints_off": 409,
    "game_over": 409,
    "bot_plays": 409,
    "last_person": 409,
    "too_many_messages": 429,
    "unreadable_table": 409,
    "unreadable_step": 409,
    "needed_later": 409,
    "seat_taken": 409,
    "server_full": 409,
    "too_large": 413,
    "photo_too_large": 413,
    "not_a_picture": 415,
    "too_many_requests": 429,
    "too_many_sockets": 429,
    "too_many_games": 429,
    "too_many_bot_games": 429,
    "too_many_hints": 429,
    "too_many_reports": 429,
    "too_many_photos": 429,
    "rule_failed": 500,
    "internal": 500,
    "not_stored": 503,
    "not_confirmed": 503,
    "no_client": 503,
    "no_hint": 503,
}

INTERNAL = Problem("internal", "Tablée met a fault of its own. Try again; the server's log has the cause.")
_NOT_PLAYED = (
    "A rule of the game failed, so the move was not played. "
    "Try another move, or ask to go back to an earlier step, and report the problem."
)
_IF_EDITED = "This game was imported: if its file was edited, import another copy."

logger = logging.getLogger(__name__)


class RefusedError(TableeError):
    def __init__(
        self,
        code: ProblemCode,
        detail: str,
        needed_by: Labelled | None = None,
        problems: Iterable[PackProblem] = (),
        retry_after: int | None = None,
        status: int | None = None,
    ) -> None:
        super().__init__(detail)
        self.problem = Problem(code, detail, needed_by, list(problems))
        self.status = status or STATUS[code]
        self.headers = {"retry-after": str(retry_after)} if retry_after else {}
        if code == "missing_key":
            self.headers["www-authenticate"] = "Bearer"


class OvertakenError(RefusedError):
    """Another process stored a change first. See `copies.retried`."""

    def __init__(self) -> None:
        super().__init__("stale", "Others changed this at the same moment. Read it again.")


class OutageError(RefusedError):
    """The database is out of reach, whatever is asked of it."""


class UnconfirmedError(OutageError):
    def __init__(self) -> None:
        super().__init__(
            "not_confirmed",
            "The database went away as this was being stored, and may or may not have kept it. "
            "Read the game again. A move or a tap can safely be sent again.",
        )


def no_such_table() -> RefusedError:
    return RefusedError("no_such_table", "There is no such table. It may have been deleted: check the link.")


def no_such_sitting() -> RefusedError:
    return RefusedError(
        "no_such_sitting", "There is no such sitting. It may have been deleted: check the link."
    )


def check_nesting(json: bytes) -> None:
    if is_too_deep(json):
        raise RefusedError(
            "too_deep",
            f"The JSON nests deeper than the limit of {MOST_LEVELS} levels. Check what is being sent.",
        )


def played_by_a_bot() -> RefusedError:
    return RefusedError("bot_plays", "A bot plays this seat. Take it back first, unless it has resigned.")


def cannot_undo() -> RefusedError:
    return RefusedError(
        "cannot_undo",
        "There is no such move to take back: undo stops at a roll, a reveal or an opponent's move.",
    )


def pack_problems(problems: Iterable[packs.Problem]) -> list[PackProblem]:
    return [PackProblem(**asdict(each)) for each in problems]


def refused_pack(problems: list[PackProblem]) -> RefusedError:
    return RefusedError(
        "bad_pack", "This pack cannot be used. Mend each of its `problems`.", problems=problems
    )


@contextmanager
def handling_packs() -> Iterator[None]:
    try:
        yield
    except packs.PackError as error:
        raise refused_pack(pack_problems(error.problems)) from None
    except packs.NoSuchPackError as error:
        raise RefusedError("no_such_pack", str(error)) from None
    except packs.PackExistsError as error:
        raise RefusedError("pack_exists", str(error)) from None
    except PhotoError as error:
        raise RefusedError(error.code, str(error)) from None
    except TableeError as error:
        raise refused_pack([PackProblem(str(error))]) from None


@contextmanager
def setting_up() -> Iterator[None]:
    try:
        yield
    except TableeError as error:
        raise RefusedError("bad_setup", str(error)) from None


class Game(Protocol):
    """The record of a table, or of a sitting."""

    @property
    def id(self) -> str: ...
    @property
    def imported(self) -> bool: ...


@contextmanager
def running_rules(game: Game, occasion: object, failure: str = _NOT_PLAYED) -> Iterator[None]:
    """Turns whatever a game's code raises into a refusal."""
    try:
        yield
    except RefusedError:
        raise
    except IllegalMoveError as error:
        raise RefusedError("illegal_choice", str(error)) from None
    except Exception as error:
        # The cause stays in the log: its words could name a hidden card.
        log_fault(game, f"A rule failed at table {game.id} on {occasion}", error)
        raise fault_in(game, "rule_failed", failure) from error


def fault_in(game: Game, code: ProblemCode, detail: str) -> RefusedError:
    """No check can prove an edited file sound, so a fault in an imported game may not be the server's."""
    if not game.imported:
        return RefusedError(code, detail)
    return RefusedError(code, f"{detail} {_IF_EDITED}", status=409)


def log_fault(game: Game, what: str, error: Exception) -> None:
    if game.imported:
        logger.warning("%s: %s. %s", what, in_a_line(error), _IF_EDITED)
    else:
        logger.error("%s", what, exc_info=error)
