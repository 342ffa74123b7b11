"""Routes for people who play apart."""

from typing import Annotated

from litestar import Router, get
from litestar.params import FromQuery, QueryParameter

from tablee.kit.words import Language
from tablee.server.api.access import Admitted, TheLobby
from tablee.server.schema import ChatLine
from tablee.server.tables import chat


@get("/chat")
async def read_chat(
    lobby: TheLobby,
    access: Admitted,
    before: Annotated[int | None, QueryParameter(ge=0)] = None,
    lang: FromQuery[Language] = "en",
) -> list[ChatLine]:
    """The last 50 lines, or the 50 before that number, oldest first."""
    table = await lobby.open(access.record.id)
    record = table.position.record
    end = record.remarks if before is None else min(before, record.remarks)
    return chat.worded(await table.remarks(range(end - chat.PAGE, end)), record, lang)


router = Router("/tables/{table_id:str}", route_handlers=[read_chat])
