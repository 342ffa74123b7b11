"""Routes for the chat, and for how far a seat has read."""

from typing import Annotated

from litestar import Router, get, post, put
from litestar.params import JSONBody, QueryParameter

from tablee.server.api.access import Admitted, TheLobby
from tablee.server.api.habits import Lang
from tablee.server.schema.company import ChatLine, Recap, Saying, Seen
from tablee.server.tables import chat
from tablee.server.tables.acts import talking
from tablee.server.tables.sight import recap_for


@get("/chat")
async def read_chat(
    lobby: TheLobby,
    access: Admitted,
    before: Annotated[int | None, QueryParameter(ge=0)] = None,
    lang: Lang = "en",
) -> list[ChatLine]:
    """The last 50 lines, or the 50 before that number, oldest first."""
    table = await lobby.open(access.record.id)
    record = table.position.record
    end = record.remarks if before is None else min(before, record.remarks)
    return chat.worded(await talking.remarks(table, range(end - chat.PAGE, end)), record, lang)


@post("/chat", status_code=200)
async def say(lobby: TheLobby, access: Admitted, data: JSONBody[Saying]) -> ChatLine:
    """Say something to the whole table. A repeat of an `id` gets the line that it first made."""
    access.require_participant()
    table = await lobby.open(access.record.id)
    return chat.worded([await talking.say(table, access.seat, data)], access.record, "en")[0]


@get("/recap")
async def read_recap(lobby: TheLobby, access: Admitted, lang: Lang = "en") -> Recap:
    """What has happened since this seat last looked, on any device. Reading it changes nothing."""
    seat = access.require_holder()
    table = await lobby.open(access.record.id)
    return recap_for(table.position, seat, lang)


@put("/bookmark", status_code=204)
async def move_bookmark(lobby: TheLobby, access: Admitted, data: JSONBody[Seen]) -> None:
    """Say how far this seat has looked. It is not needed after the seat's own move."""
    seat = access.require_holder()
    table = await lobby.open(access.record.id)
    await talking.bookmark(table, seat, data)


router = Router("/tables/{table_id:str}", route_handlers=[read_chat, say, read_recap, move_bookmark])
