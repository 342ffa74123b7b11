"""Routes for the phones of a sitting."""

import asyncio
from typing import Annotated

from litestar import Response, Router, delete, get, post
from litestar.params import FromPath, JSONBody, QueryParameter

from tablee.games import box_of
from tablee.kit import photos
from tablee.kit.companion.entries import Tap
from tablee.server.api.access import AnyRequest, AtSitting, TheRegister
from tablee.server.api.callers import caller_of
from tablee.server.api.habits import Lang, picture_in
from tablee.server.codec import checksum
from tablee.server.companion.lookup import look_up
from tablee.server.companion.refusals import keeping_books
from tablee.server.companion.schema import (
    Asked,
    Claimed,
    Entered,
    Entries,
    Finding,
    SetupSheet,
    SittingState,
    UndoEntry,
)
from tablee.server.companion.sheets import sheet_of
from tablee.server.limits import PHOTOS
from tablee.server.problems import RefusedError

# A photo's address is the checksum of its content, so it never changes.
_FOREVER = {"cache-control": "private, max-age=31536000, immutable", "vary": "authorization"}


@get("/")
async def read_sitting(register: TheRegister, access: AtSitting, lang: Lang = "en") -> SittingState:
    """All that this key may know, with the last entries."""
    desk = await register.open(access.record.id)
    return desk.state(access.reader(lang))


@get("/entries")
async def read_entries(
    register: TheRegister,
    access: AtSitting,
    before: Annotated[int, QueryParameter(ge=0)],
    lang: Lang = "en",
) -> Entries:
    """The stretch of the log that ends before this place."""
    desk = await register.open(access.record.id)
    return await desk.entries(access.reader(lang), before)


@post("/taps", status_code=200)
async def enter_tap(
    register: TheRegister, access: AtSitting, data: JSONBody[Tap], lang: Lang = "en"
) -> Asked | Entered:
    """The next question or, once it is stored, the entry. A repeat is applied once."""
    desk = await register.open(access.record.id)
    return await desk.tap(access.reader(lang), data)


@post("/undo", status_code=200)
async def undo_entry(
    register: TheRegister, access: AtSitting, data: JSONBody[UndoEntry], lang: Lang = "en"
) -> SittingState:
    """Undo any entry, unless a later one rests on it."""
    desk = await register.open(access.record.id)
    return await desk.undo(access.reader(lang), data.entry)


@post("/seats/{seat:int}", status_code=200)
async def claim_seat(register: TheRegister, access: AtSitting, seat: FromPath[int]) -> Claimed:
    """Make this phone a player's own: their secrets then show only with the key that it gets."""
    if access.seat is not None:
        raise RefusedError("forbidden", "This phone already has a seat. Release that one first.")
    desk, lock = await register.open(access.record.id), register.keysmith.new_lock()
    await desk.set_phone(seat, lock)
    return Claimed(seat, register.keysmith.key_to(lock))


@delete("/seats/{seat:int}")
async def release_seat(register: TheRegister, access: AtSitting, seat: FromPath[int]) -> None:
    """The seat's key opens nothing any more. For that key, or the host."""
    if access.seat != seat:
        access.require_host()
    desk = await register.open(access.record.id)
    await desk.set_phone(seat, None)


@post("/photos", status_code=200, request_max_body_size=photos.MOST_BYTES)
async def upload_photo(
    request: AnyRequest,
    register: TheRegister,
    access: AtSitting,
    tap: Annotated[str, QueryParameter(min_length=1, max_length=64)],
    target: Annotated[str, QueryParameter(pattern=r"^photos\.")],
    lang: Lang = "en",
) -> Asked | Entered:
    """Put the JPEG, PNG or WebP picture of the body in a photo's place, as an entry with the id `tap`."""
    caller_of(request.scope).spend(PHOTOS)
    photo = await asyncio.to_thread(photos.develop, await picture_in(request))
    desk = await register.open(access.record.id)
    return await desk.tap(access.reader(lang), Tap(tap, target, to=checksum(photo)), photo)


@get("/photos/{picture:str}", media_type="image/jpeg", uncompressed=True)
async def read_photo(register: TheRegister, access: AtSitting, picture: FromPath[str]) -> Response[bytes]:
    """A photo, by its checksum."""
    photo = await register.photo(access.record.id, picture)
    return Response(photo, media_type="image/jpeg", headers=_FOREVER)


@get("/rules")
async def search_sitting_rules(
    register: TheRegister,
    access: AtSitting,
    q: Annotated[str, QueryParameter(max_length=200)],
    lang: Lang = "en",
) -> list[Finding]:
    """The rules look-up, with the cards of this sitting's pack."""
    sitting = (await register.open(access.record.id)).position.sitting
    return await asyncio.to_thread(look_up, q, [box_of(sitting.keeper)], lang, sitting.pack)


@get("/sheet")
async def read_sitting_sheet(register: TheRegister, access: AtSitting, lang: Lang = "en") -> SetupSheet:
    """The set-up of the game, or the chapter, that is about to be played."""
    desk = await register.open(access.record.id)
    with keeping_books(access.record, "its sheet"):
        return sheet_of(desk.position.sitting, lang)


router = Router(
    "/sittings/{sitting_id:str}",
    route_handlers=[
        read_sitting,
        read_entries,
        enter_tap,
        undo_entry,
        claim_seat,
        release_seat,
        upload_photo,
        read_photo,
        search_sitting_rules,
        read_sitting_sheet,
    ],
)
