"""Routes that make, list and look after sittings."""

from litestar import Response, Router, delete, get, patch, post
from litestar.params import JSONBody

from tablee.server.api.access import AnyRequest, AtSitting, TheRegister, only_the_owner
from tablee.server.api.habits import Lang, PageSize, Start, download
from tablee.server.api.rationing import allow_new_game
from tablee.server.companion.records import SittingRecord
from tablee.server.companion.schema import NewSitting, SittingKeys, SittingSummary
from tablee.server.companion.sight import summary
from tablee.server.keys import Keysmith
from tablee.server.naming import tidy
from tablee.server.schema.lobby import Rename

MOST_FILE_BYTES = 512 * 2**20


@post("/")
async def create_sitting(
    request: AnyRequest, register: TheRegister, data: JSONBody[NewSitting]
) -> SittingKeys:
    """Begin to keep the books of a game played with the real box."""
    await allow_new_game(request)
    return _keys(await register.create(data), register.keysmith, is_host=True)


@get("/", guards=[only_the_owner])
async def list_sittings(
    register: TheRegister,
    lang: Lang = "en",
    start: Start = 0,
    count: PageSize = 50,
) -> list[SittingSummary]:
    """A page of the sittings, last used first. For the owner."""
    return [summary(record, lang) for record in await register.records(start, count)]


@post("/import", guards=[only_the_owner], request_max_body_size=MOST_FILE_BYTES)
async def import_sitting(request: AnyRequest, register: TheRegister) -> SittingKeys:
    """Make a new sitting from an exported file, sent as the body. For the owner."""
    return _keys(await register.import_file(await request.body()), register.keysmith, is_host=True)


@get("/{sitting_id:str}/export", media_type="application/json", uncompressed=True)
async def export_sitting(register: TheRegister, access: AtSitting) -> Response[bytes]:
    """The sitting as a save, which holds every secret and photo. For the owner."""
    access.require_owner()
    record = access.record
    return download(await register.export(record.id), f"sitting-{record.scenario}-{record.id}")


@delete("/{sitting_id:str}")
async def delete_sitting(register: TheRegister, access: AtSitting) -> None:
    """Delete a sitting and its photos for good. For the owner."""
    access.require_owner()
    await register.delete(access.record.id)


@get("/{sitting_id:str}/keys")
async def read_sitting_keys(register: TheRegister, access: AtSitting) -> SittingKeys:
    """The shared key, which any phone may pass on. A seat's key is never given again."""
    return _keys(access.record, register.keysmith, is_host=access.is_host)


@patch("/{sitting_id:str}", status_code=204)
async def rename_sitting(register: TheRegister, access: AtSitting, data: JSONBody[Rename]) -> None:
    """An empty name brings back the scenario's. For the host."""
    access.require_host()
    desk = await register.open(access.record.id)
    await desk.rename(tidy(data.name))


def _keys(record: SittingRecord, keysmith: Keysmith, *, is_host: bool) -> SittingKeys:
    locks = record.locks
    return SittingKeys(
        record.id, keysmith.key_to(locks.spectator), keysmith.key_to(locks.host) if is_host else None
    )


router = Router(
    "/sittings",
    route_handlers=[
        create_sitting,
        list_sittings,
        import_sitting,
        export_sitting,
        delete_sitting,
        read_sitting_keys,
        rename_sitting,
    ],
)
