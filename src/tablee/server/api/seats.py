"""Routes that change who holds a seat, or who plays it."""

from litestar import Router, delete, post, put
from litestar.params import FromPath, JSONBody

from tablee.server.api.access import Admitted, TheLobby
from tablee.server.api.lobby import keys_of
from tablee.server.schema.company import StandIn
from tablee.server.schema.lobby import TableKeys
from tablee.server.schema.play import Committed
from tablee.server.tables import reseating
from tablee.server.tables.acts import arranging


@post("/seats/{seat:int}/link", status_code=200)
async def relink_seat(lobby: TheLobby, access: Admitted, seat: FromPath[int]) -> TableKeys:
    """Give any seat a new link. Its old key stops working at once. For the host."""
    access.require_host()
    lock = lobby.keysmith.new_lock()
    record = await lobby.relink(access.record.id, lambda before: reseating.relink(before, seat, lock))
    return keys_of(record, lobby.keysmith)


@post("/spectators/link", status_code=200)
async def relink_spectators(lobby: TheLobby, access: Admitted) -> TableKeys:
    """Give the spectators a new link. Their old key stops working at once. For the host."""
    access.require_host()
    lock = lobby.keysmith.new_lock()
    record = await lobby.relink(access.record.id, lambda before: reseating.relink_spectators(before, lock))
    return keys_of(record, lobby.keysmith)


@put("/seats/{seat:int}/bot")
async def hand_to_bot(
    lobby: TheLobby, access: Admitted, seat: FromPath[int], data: JSONBody[StandIn]
) -> Committed:
    """Have a bot play a person's seat until it is handed back. For the host, or that person."""
    access.require_host_or(seat)
    table = await lobby.open(access.record.id)
    return Committed(
        await arranging.reseat(table, lambda before: reseating.hand_to_bot(before, seat, data.bot))
    )


@delete("/seats/{seat:int}/bot", status_code=200)
async def hand_back(lobby: TheLobby, access: Admitted, seat: FromPath[int]) -> Committed:
    """Give a seat back to its person. For the host, or that person."""
    access.require_host_or(seat)
    table = await lobby.open(access.record.id)
    return Committed(await arranging.reseat(table, lambda before: reseating.hand_back(before, seat)))


@post("/resign", status_code=200)
async def resign(lobby: TheLobby, access: Admitted) -> Committed:
    """Give the game up, for good. If it goes on, a bot plays the seat, which cannot win."""
    seat = access.require_holder()
    table = await lobby.open(access.record.id)
    return Committed(await arranging.reseat(table, lambda before: reseating.resign(before, seat)))


router = Router(
    "/tables/{table_id:str}", route_handlers=[relink_seat, relink_spectators, hand_to_bot, hand_back, resign]
)
