"""Routes of the workshop. All but a picture's are for the owner."""

import asyncio
from typing import Annotated, Literal

from litestar import Response, Router, delete, get, patch, post, put
from litestar.params import FromPath, FromQuery, JSONBody, QueryParameter

from tablee.engine.errors import unknown
from tablee.kit import photos
from tablee.kit.content import SCENARIOS
from tablee.packs import Upload, limits, write
from tablee.server.api.access import AnyRequest, TheWorkshop, only_the_owner
from tablee.server.api.habits import Lang, picture_in
from tablee.server.problems import RefusedError, handling_packs
from tablee.server.schema.lobby import Rename
from tablee.server.workshop import edits, gallery
from tablee.server.workshop.bench import Bench
from tablee.server.workshop.schema import (
    Exhibit,
    KeptPicture,
    NewPack,
    NewScenario,
    OpenPack,
    PackReport,
    PackSummary,
    RowEdit,
    RowForm,
    RowLink,
    RowState,
)

MOST_ROW_BYTES = 256 * 2**10
# A picture's address is the checksum of its content, so it never changes.
_FOREVER = {"cache-control": "private, max-age=31536000, immutable"}

Pack = FromPath[str]
Wanted = FromQuery[str | None]
RowId = Annotated[str, QueryParameter(max_length=limits.LONGEST_NAME)]


@get("/")
async def list_packs(workshop: TheWorkshop, lang: Lang = "en") -> list[PackSummary]:
    """The built-in packs, the installed ones and those that are only drafts."""
    return await workshop.summaries(lang)


@post("/")
async def create_pack(workshop: TheWorkshop, data: JSONBody[NewPack], lang: Lang = "en") -> PackSummary:
    """Start a draft from a game's built-in pack."""
    return await workshop.create(data.game, data.name, lang)


@post("/check", status_code=200, request_max_body_size=limits.MOST_BYTES)
async def check_pack(
    request: AnyRequest,
    workshop: TheWorkshop,
    filename: FromQuery[str],
    game: Wanted = None,
    lang: Lang = "en",
) -> PackReport:
    """Check the workbook, zip or CSV file of the body. Nothing is stored."""
    return await workshop.check_file(Upload(filename, await request.body()), game, lang)


@post("/import", request_max_body_size=limits.MOST_BYTES)
async def import_pack(
    request: AnyRequest,
    workshop: TheWorkshop,
    filename: FromQuery[str],
    name: Wanted = None,
    game: Wanted = None,
    replace: FromQuery[bool] = False,
    lang: Lang = "en",
) -> PackReport:
    """Check the file of the body, have bots play it, and install it."""
    return await workshop.import_file(
        Upload(filename, await request.body()), name, game, lang, replaces=replace
    )


@get("/{pack:str}")
async def read_pack(workshop: TheWorkshop, pack: Pack, lang: Lang = "en") -> OpenPack:
    """Its tables, and all the problems of its draft."""
    return await asyncio.to_thread(gallery.overview, await workshop.bench(pack, lang))


@patch("/{pack:str}")
async def rename_pack(
    workshop: TheWorkshop, pack: Pack, data: JSONBody[Rename], lang: Lang = "en"
) -> PackSummary:
    """Its id changes with its name."""
    return await workshop.rename(pack, data.name, lang)


@delete("/{pack:str}")
async def delete_pack(workshop: TheWorkshop, pack: Pack) -> None:
    """Delete a pack and its draft. Games that began with it keep it."""
    await workshop.remove(pack)


@get("/{pack:str}/export", media_type="application/octet-stream", uncompressed=True)
async def export_pack(
    workshop: TheWorkshop, pack: Pack, form: FromQuery[Literal["xlsx", "zip"]] = "xlsx", lang: Lang = "en"
) -> Response[bytes]:
    """The whole pack with its draft, as a workbook or as zipped CSV files."""
    bench = await workshop.bench(pack, lang)
    file = await asyncio.to_thread(lambda: write(bench.edition, lang, form))
    return Response(file, headers={"content-disposition": f'attachment; filename="{bench.base.game}.{form}"'})


@post("/{pack:str}/install", status_code=200)
async def install_pack(workshop: TheWorkshop, pack: Pack, lang: Lang = "en") -> PackReport:
    """Check the draft, have bots play it, and offer it for play."""
    return await workshop.install(pack, lang)


@delete("/{pack:str}/draft")
async def discard_draft(workshop: TheWorkshop, pack: Pack) -> None:
    """Drop every edit made since the pack was installed."""
    await workshop.discard(pack)


@get("/{pack:str}/gallery")
async def read_gallery(
    workshop: TheWorkshop,
    pack: Pack,
    table: Wanted = None,
    q: Annotated[str, QueryParameter(max_length=200)] = "",
    lang: Lang = "en",
) -> list[Exhibit]:
    """The pictures of a table's rows, or of all, that hold these words."""
    bench = await workshop.bench(pack, lang)
    return await asyncio.to_thread(gallery.exhibits, _having(bench, table) if table else bench, table, q)


@get("/{pack:str}/row")
async def read_row(
    workshop: TheWorkshop, pack: Pack, table: FromQuery[str], id: RowId = "", lang: Lang = "en"
) -> RowForm:
    """A row with its form. A table of a single row gives it the empty id."""
    return await asyncio.to_thread(
        gallery.row_form, _having(await workshop.bench(pack, lang), table), table, id
    )


@put("/{pack:str}/row", request_max_body_size=MOST_ROW_BYTES)
async def write_row(
    workshop: TheWorkshop,
    pack: Pack,
    table: FromQuery[str],
    data: JSONBody[RowEdit],
    id: RowId = "",
    lang: Lang = "en",
) -> RowState:
    """Add, change or remove a row in the draft, whether or not it is valid."""
    bench = await workshop.change(
        pack, lang, lambda bench: edits.write_row(_having(bench, table), table, id, data)
    )
    return await asyncio.to_thread(gallery.row_state, bench, table, id)


@post("/{pack:str}/scenarios")
async def make_scenario(
    workshop: TheWorkshop, pack: Pack, data: JSONBody[NewScenario], lang: Lang = "en"
) -> RowLink:
    """Add a scenario to the draft, with its own copy of its base's rows."""
    bench = await workshop.change(pack, lang, lambda bench: edits.make_scenario(bench, data))
    return RowLink(SCENARIOS, list(bench.draft.rows[SCENARIOS])[-1], data.name)


@post("/", request_max_body_size=photos.MOST_BYTES, guards=[only_the_owner])
async def keep_picture(request: AnyRequest, workshop: TheWorkshop, lang: Lang = "en") -> KeptPicture:
    """Keep the JPEG, PNG or WebP picture of the body, for a row's look to name."""
    upload = await picture_in(request)
    with handling_packs():
        return KeptPicture(await asyncio.to_thread(workshop.library.keep_picture, upload, lang))


@get("/{checksum:str}", media_type="image/jpeg", uncompressed=True, sync_to_thread=True)
def read_picture(workshop: TheWorkshop, checksum: FromPath[str]) -> Response[bytes]:
    """It needs no key: only those who have been shown its card know its checksum."""
    if (picture := workshop.library.picture(checksum)) is None:
        raise RefusedError("not_found", "This server has no such picture. Install the pack that holds it.")
    return Response(picture, media_type="image/jpeg", headers=_FOREVER)


def _having(bench: Bench, table: str) -> Bench:
    if table not in bench.base.contents.tables:
        raise RefusedError("not_found", str(unknown("table", table, bench.base.contents.tables)))
    return bench


pictures_router = Router("/pictures", route_handlers=[keep_picture, read_picture])
router = Router(
    "/packs",
    guards=[only_the_owner],
    route_handlers=[
        list_packs,
        create_pack,
        check_pack,
        import_pack,
        read_pack,
        rename_pack,
        delete_pack,
        export_pack,
        install_pack,
        discard_draft,
        read_gallery,
        read_row,
        write_row,
        make_scenario,
    ],
)
