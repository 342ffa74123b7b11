"""Routes that make, list and look after tables."""

from litestar import Response, Router, delete, get, patch, post
from litestar.params import JSONBody

from tablee.server.api.access import Admitted, AnyRequest, TheLobby, only_the_owner
from tablee.server.api.habits import Lang, PageSize, Start, download
from tablee.server.api.rationing import allow_new_game
from tablee.server.keys import Keysmith
from tablee.server.naming import tidy
from tablee.server.records import Record
from tablee.server.schema.lobby import NewTable, Rematch, Rename, SeatKey, TableKeys, TableSummary
from tablee.server.tables.acts import arranging
from tablee.server.tables.listing import summary

MOST_FILE_BYTES = 16 * 2**20


@post("/")
async def create_table(request: AnyRequest, lobby: TheLobby, data: JSONBody[NewTable]) -> TableKeys:
    """Start a game."""
    await allow_new_game(request, [seat != "human" for seat in data.seats])
    return keys_of(await lobby.create(data), lobby.keysmith)


@get("/", guards=[only_the_owner])
async def list_tables(
    lobby: TheLobby,
    lang: Lang = "en",
    start: Start = 0,
    count: PageSize = 50,
) -> list[TableSummary]:
    """A page of the tables, last played first. For the owner."""
    return [summary(record, lang) for record in await lobby.records(start, count)]


@post("/import", guards=[only_the_owner], request_max_body_size=MOST_FILE_BYTES)
async def import_table(request: AnyRequest, lobby: TheLobby) -> TableKeys:
    """Make a new table from an exported file or a bare save, sent as the body. For the owner."""
    return keys_of(await lobby.import_file(await request.body()), lobby.keysmith)


@get("/{table_id:str}/export", media_type="application/json")
async def export_table(lobby: TheLobby, access: Admitted) -> Response[bytes]:
    """The game as a save, which holds every secret. For the owner."""
    access.require_owner()
    record = access.record
    return download(await lobby.export(record.id), f"{record.scenario}-{record.id}")


@delete("/{table_id:str}")
async def delete_table(lobby: TheLobby, access: Admitted) -> None:
    """Delete a table for good. For the owner."""
    access.require_owner()
    await lobby.delete(access.record.id)


@get("/{table_id:str}/keys")
async def read_keys(lobby: TheLobby, access: Admitted) -> TableKeys:
    """The table's keys again. For the host."""
    access.require_host()
    return keys_of(access.record, lobby.keysmith)


@patch("/{table_id:str}", status_code=204)
async def rename_table(lobby: TheLobby, access: Admitted, data: JSONBody[Rename]) -> None:
    """An empty name brings back the scenario's. For the host."""
    access.require_host()
    table = await lobby.open(access.record.id)
    await arranging.rename(table, tidy(data.name))


@post("/{table_id:str}/rematch", status_code=200)
async def rematch(request: AnyRequest, lobby: TheLobby, access: Admitted) -> Rematch:
    """Once the game is over, a new one with the same options, seats and keys. All who ask get the same."""
    access.require_participant()
    if access.record.outcome and not access.record.rematch:
        await allow_new_game(request, [seat.bot is not None for seat in access.record.seats])
    return Rematch(await lobby.rematch(access.record.id))


def keys_of(record: Record, keysmith: Keysmith) -> TableKeys:
    locks = record.locks
    seats = [
        SeatKey(keysmith.key_to(lock) if lock else None, seat.kind)
        for seat, lock in zip(record.seats, locks.seats, strict=True)
    ]
    return TableKeys(record.id, keysmith.key_to(locks.host), keysmith.key_to(locks.spectator), seats)


router = Router(
    "/tables",
    route_handlers=[
        create_table,
        list_tables,
        import_table,
        export_table,
        delete_table,
        read_keys,
        rename_table,
        rematch,
    ],
)
