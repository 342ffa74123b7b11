"""Who may do what."""

from dataclasses import dataclass
from typing import Any

from litestar import Request
from litestar.di import NamedDependency
from litestar.params import FromPath, SkipValidation

from tablee.server.api.guard import from_own_machine
from tablee.server.keys import Bearer
from tablee.server.problems import RefusedError
from tablee.server.records import Record
from tablee.server.tables.lobby import Lobby

AnyRequest = Request[Any, Any, Any]
TheLobby = NamedDependency[Lobby]


@dataclass(frozen=True)
class Access:
    """A key that a table has recognised."""

    record: Record
    bearer: Bearer
    own_machine: bool = False

    @property
    def seat(self) -> int | None:
        return self.bearer if isinstance(self.bearer, int) else None

    def require_seat(self) -> int:
        if self.seat is None:
            raise RefusedError("forbidden", f"The {self.bearer}'s key holds no seat. Use the key of a seat.")
        return self.seat

    def require_participant(self) -> None:
        if self.bearer == "spectator":
            raise RefusedError("forbidden", "A spectator can only watch. Use a seat's key, or the host's.")

    def require_host(self) -> None:
        if self.bearer not in ("host", "owner"):
            raise RefusedError("forbidden", "Only the table's host may do this. Use the host's key.")

    def require_owner(self) -> None:
        # On the server's machine, whoever made the table could ask for the owner's key anyway.
        if self.bearer != "owner" and not (self.bearer == "host" and self.own_machine):
            raise _not_owner()


Admitted = NamedDependency[SkipValidation[Access]]
"""A handler that takes this runs only for one of the keys of the table in its path."""


async def admit(lobby: Lobby, table_id: str, key: str | None, *, own_machine: bool = False) -> Access:
    record = await lobby.record(table_id)
    bearer = lobby.keysmith.bearer_of(_required(key), record.locks)
    if bearer is None:
        raise RefusedError(
            "wrong_key", "This key is not one of this table's. Ask its host for the link again."
        )
    return Access(record, bearer, own_machine)


async def provide_access(request: AnyRequest, lobby: TheLobby, table_id: FromPath[str]) -> Access:
    return await admit(lobby, table_id, _key_of(request), own_machine=from_own_machine(request.scope))


def require_owner(request: AnyRequest, lobby: Lobby) -> None:
    """For what concerns no one table."""
    if not lobby.keysmith.is_owner(_required(_key_of(request))):
        raise _not_owner()


def _key_of(request: AnyRequest) -> str | None:
    scheme, _, key = request.headers.get("authorization", "").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else None


def _required(key: str | None) -> str:
    if not key:
        raise RefusedError(
            "missing_key", "This needs a key. Send it in the header 'Authorization: Bearer KEY'."
        )
    return key


def _not_owner() -> RefusedError:
    return RefusedError(
        "forbidden", "This needs the owner's key, which GET /api/server gives on the server's own machine."
    )
