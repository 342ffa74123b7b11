"""The body of every refusal."""

from typing import Literal

from msgspec import Struct

from tablee.server.schema.basics import Labelled

ProblemCode = Literal[
    "bad_request",
    "bad_setup",
    "bad_save",
    "bad_pack",
    "illegal_choice",
    "not_a_picture",
    "missing_key",
    "wrong_key",
    "forbidden",
    "others_secret",
    "foreign_host",
    "foreign_origin",
    "not_found",
    "no_such_table",
    "no_such_sitting",
    "no_such_pack",
    "pack_exists",
    "stale",
    "already_answered",
    "cannot_undo",
    "already_asked",
    "paused",
    "guided",
    "not_over",
    "hints_off",
    "game_over",
    "bot_plays",
    "last_person",
    "too_many_messages",
    "needed_later",
    "seat_taken",
    "unreadable_table",
    "unreadable_step",
    "too_large",
    "photo_too_large",
    "too_deep",
    "too_many_requests",
    "too_many_sockets",
    "too_many_games",
    "too_many_bot_games",
    "too_many_hints",
    "too_many_reports",
    "too_many_photos",
    "server_full",
    "rule_failed",
    "not_stored",
    "not_confirmed",
    "no_client",
    "no_hint",
    "internal",
]


class PackProblem(Struct, frozen=True, omit_defaults=True):
    """The cause and the fix, in the reader's language. It is placed in the file, and in the pack."""

    message: str
    sheet: str = ""
    row: int | None = None
    column: str = ""
    cell: str = ""
    table: str = ""
    id: str = ""
    field: tuple[str | int, ...] = ()


class Problem(Struct, frozen=True, omit_defaults=True):
    """The body of every error. The code is stable; the detail names the cause and the fix."""

    code: ProblemCode
    detail: str
    needed_by: Labelled | None = None
    """For `needed_later`: the later entry, in the reader's language."""
    problems: list[PackProblem] = []
    """For `bad_pack`: all of them."""
