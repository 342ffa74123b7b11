"""Who may do what."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from litestar import Request
from litestar.connection import ASGIConnection
from litestar.di import NamedDependency
from litestar.handlers import BaseRouteHandler
from litestar.params import SkipValidation

from tablee.kit.words import Language
from tablee.server.companion.records import SittingRecord
from tablee.server.companion.register import Register
from tablee.server.companion.sight import Reader
from tablee.server.keys import Bearer, Keysmith, key_in
from tablee.server.problems import RefusedError, played_by_a_bot
from tablee.server.records import Record
from tablee.server.tables.lobby import Lobby
from tablee.server.workshop.workshop import Workshop

AnyConnection = ASGIConnection[Any, Any, Any, Any]
AnyRequest = Request[Any, Any, Any]
TheLobby = NamedDependency[Lobby]
TheRegister = NamedDependency[Register]
TheWorkshop = NamedDependency[Workshop]

R = TypeVar("R", Record, SittingRecord)


@dataclass(frozen=True)
class Access(Generic[R]):
    """A key that a table, or a sitting, has recognised."""

    record: R
    bearer: Bearer

    @property
    def seat(self) -> int | None:
        return self.bearer if isinstance(self.bearer, int) else None

    @property
    def is_host(self) -> bool:
        return self.bearer in ("host", "owner")

    def reader(self, language: Language) -> Reader:
        return Reader(self.seat, self.is_host, language)

    def require_seat(self) -> int:
        """The key's seat, as long as its person plays it."""
        seat = self.require_holder()
        if isinstance(self.record, Record) and self.record.seats[seat].bot:
            raise played_by_a_bot()
        return seat

    def require_holder(self) -> int:
        if self.seat is None:
            raise RefusedError("forbidden", f"The {self.bearer}'s key holds no seat. Use the key of a seat.")
        return self.seat

    def require_participant(self) -> None:
        if self.bearer == "spectator":
            raise RefusedError("forbidden", "A spectator can only watch. Use a seat's key, or the host's.")

    def require_host(self) -> None:
        if not self.is_host:
            raise RefusedError("forbidden", "Only the host may do this. Use the host's key.")

    def require_host_or(self, seat: int) -> None:
        if not self.is_host and self.seat != seat:
            raise RefusedError(
                "forbidden", "Only the host, or that seat, may do this. Use one of their keys."
            )

    def require_owner(self) -> None:
        if self.bearer != "owner":
            raise _not_owner()


Admitted = NamedDependency[SkipValidation[Access[Record]]]
"""A handler that takes this runs only for one of the keys of the table in its path."""
AtSitting = NamedDependency[SkipValidation[Access[SittingRecord]]]


def admit(keysmith: Keysmith, record: R, key: str) -> Access[R]:
    bearer = keysmith.bearer_of(_required(key), record.locks)
    if bearer is None:
        raise RefusedError(
            "wrong_key", "This key is not one of this game's. Ask its host for the link again."
        )
    return Access(record, bearer)


async def admit_to_game(request: AnyConnection, handler: BaseRouteHandler) -> None:
    """A guard for every path that names a table or a sitting: the key comes before any parsing."""
    state, named = request.app.state, request.path_params
    if "table_id" not in named and "sitting_id" not in named:
        return
    if isinstance(request, Request) and "data" in handler.parsed_fn_signature.parameters:
        # Or a body that is held back would outlive the replacement of its key.
        await request.body()
    if "table_id" in named:
        record = await state.lobby.record(named["table_id"])
    else:
        record = await state.register.record(named["sitting_id"])
    request.state.access = admit(state.lobby.keysmith, record, key_of(request))


async def provide_access(request: AnyRequest) -> Access[Any]:
    access: Access[Any] = request.state.access
    return access


async def only_the_owner(request: AnyConnection, _: BaseRouteHandler) -> None:
    """A guard for what concerns no one table or sitting. It runs before any body is read."""
    if not request.app.state.lobby.keysmith.is_owner(_required(key_of(request))):
        raise _not_owner()


def key_of(request: AnyConnection) -> str:
    return key_in(request.headers.get("authorization", ""))


def _required(key: str) -> str:
    if not key:
        raise RefusedError(
            "missing_key", "This needs a key. Send it in the header 'Authorization: Bearer KEY'."
        )
    return key


def _not_owner() -> RefusedError:
    return RefusedError(
        "forbidden", "This needs the owner's key. Run `tablee key` on the server's machine to see it."
    )
