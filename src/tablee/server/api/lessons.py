"""Routes for a guided first game."""

from litestar import Router, delete, post
from litestar.params import JSONBody

from tablee.server.api.access import Admitted, AnyRequest, TheLobby
from tablee.server.api.lobby import keys_of
from tablee.server.api.rationing import allow_new_game
from tablee.server.schema.lobby import NewLesson, TableKeys
from tablee.server.schema.play import Committed, ReadOn
from tablee.server.tables.acts import learning


@post("/lessons")
async def create_lesson(request: AnyRequest, lobby: TheLobby, data: JSONBody[NewLesson]) -> TableKeys:
    """Start a table that follows a game's lesson. The learner has the first seat."""
    await allow_new_game(request, [False])
    return keys_of(await lobby.create_lesson(data.game), lobby.keysmith)


@post("/tables/{table_id:str}/guide", status_code=200)
async def read_on(lobby: TheLobby, access: Admitted, data: JSONBody[ReadOn]) -> Committed:
    """Go on from a beat that wants no move. After the last, play is free. A repeat changes nothing."""
    access.require_seat()
    table = await lobby.open(access.record.id)
    return Committed(await learning.read_on(table, data.beat))


@delete("/tables/{table_id:str}/guide", status_code=200)
async def leave_guide(lobby: TheLobby, access: Admitted) -> Committed:
    """Leave the lesson, and play on freely from where it stands."""
    access.require_seat()
    table = await lobby.open(access.record.id)
    return Committed(await learning.leave(table))


router = Router("/", route_handlers=[create_lesson, read_on, leave_guide])
