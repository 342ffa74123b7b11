"""A visitor's lobby: the tables that they hold a link to."""

from litestar import Router, post
from litestar.params import JSONBody
from msgspec.structs import replace

from tablee.kit.words import Language
from tablee.server.api.access import AnyRequest, TheLobby, admit
from tablee.server.api.callers import caller_of
from tablee.server.api.habits import Lang
from tablee.server.limits import REQUESTS
from tablee.server.problems import RefusedError
from tablee.server.schema.lobby import Link, Links, TableSummary
from tablee.server.tables.listing import summary
from tablee.server.tables.lobby import Lobby


@post("/tables/held", status_code=200)
async def list_held_tables(
    request: AnyRequest, lobby: TheLobby, data: JSONBody[Links], lang: Lang = "en"
) -> list[TableSummary | None]:
    """The table of each link, without its options, or null if the link no longer opens one."""
    for _ in data.links:
        caller_of(request.scope).spend(REQUESTS)
    return [await _behind(link, lobby, lang) for link in data.links]


async def _behind(link: Link, lobby: Lobby, language: Language) -> TableSummary | None:
    try:
        access = admit(lobby.keysmith, await lobby.record(link.table), link.key)
    except RefusedError as error:
        if error.problem.code in ("no_such_table", "missing_key", "wrong_key"):
            return None
        raise
    # A written option may hold a hand.
    return replace(summary(access.record, language), options={})


router = Router("/", route_handlers=[list_held_tables])
