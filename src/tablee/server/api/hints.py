"""Routes for hints, and for the table's consent to them."""

from litestar import Router, delete, get, put
from litestar.di import NamedDependency
from litestar.params import FromQuery

from tablee.server.api.access import Admitted, AnyRequest, TheLobby
from tablee.server.api.callers import caller_of
from tablee.server.bots.adviser import Adviser
from tablee.server.limits import HINTS
from tablee.server.schema.play import Committed, Hint
from tablee.server.tables.acts import arranging


@get("/hint")
async def read_hint(
    request: AnyRequest,
    lobby: TheLobby,
    adviser: NamedDependency[Adviser],
    access: Admitted,
    decision: FromQuery[str],
) -> Hint:
    """What the hard bot would play, knowing only what this seat knows. It plays nothing."""
    seat = access.require_seat()
    caller_of(request.scope).spend(HINTS)
    table = await lobby.open(access.record.id)
    return await adviser.hint(table.position, seat, decision)


@put("/hint-consent")
async def allow_hints(lobby: TheLobby, access: Admitted) -> Committed:
    """Agree to hints for everyone. They are on once every person has."""
    seat = access.require_seat()
    table = await lobby.open(access.record.id)
    return Committed(await arranging.consent_to_hints(table, seat, agrees=True))


@delete("/hint-consent", status_code=200)
async def refuse_hints(lobby: TheLobby, access: Admitted) -> Committed:
    """Refuse hints, or turn them off. Everyone's agreement lapses."""
    seat = access.require_seat()
    table = await lobby.open(access.record.id)
    return Committed(await arranging.consent_to_hints(table, seat, agrees=False))


router = Router("/tables/{table_id:str}", route_handlers=[read_hint, allow_hints, refuse_hints])
