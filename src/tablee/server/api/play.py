"""Routes for those who sit at a table or watch it."""

from typing import Annotated

from litestar import Router, delete, get, post, put
from litestar.params import FromPath, FromQuery, JSONBody, QueryParameter

from tablee.kit.scene import Forecast
from tablee.server.api.access import Admitted, TheLobby
from tablee.server.api.habits import Lang
from tablee.server.problems import running_rules
from tablee.server.records import Answer
from tablee.server.schema.play import Agreement, Committed, Log, Move, Settings, TableState, Undo
from tablee.server.tables.acts import playing
from tablee.server.tables.sight import forecasts_for, lines_for, state_for

PAGE_OF_LINES = 200


@get("/")
async def read_table(
    lobby: TheLobby,
    access: Admitted,
    lang: Lang = "en",
    since: Annotated[int, QueryParameter(ge=0)] = 0,
    revision: FromQuery[int | None] = None,
) -> TableState:
    """All that this key may know. For new log lines only, give how many are held and from which revision."""
    table = await lobby.open(access.record.id)
    return state_for(table.position, access.seat, lang, since, revision)


@get("/log")
async def read_log(
    lobby: TheLobby,
    access: Admitted,
    before: Annotated[int, QueryParameter(ge=0, le=2**31)],
    lang: Lang = "en",
) -> Log:
    """The 200 lines before that place in this key's log."""
    table, start = await lobby.open(access.record.id), max(before - PAGE_OF_LINES, 0)
    events = await lobby.earlier_lines(table.id, access.seat, start, before - start)
    return Log(start, lines_for(table.position, access.seat, lang, events))


@get("/forecast")
async def read_forecast(
    lobby: TheLobby,
    access: Admitted,
    choices: Annotated[list[str], QueryParameter(min_items=1)],
    lang: Lang = "en",
) -> list[Forecast]:
    """The odds of a gesture, given by its choices in order, from the seat's view. It plays nothing."""
    seat = access.require_seat()
    table = await lobby.open(access.record.id)
    with running_rules(access.record, choices):
        return forecasts_for(table.position, seat, lang, choices)


@post("/moves", status_code=200)
async def play_move(lobby: TheLobby, access: Admitted, data: JSONBody[Move]) -> Committed:
    """Answer a decision. The reply comes once the move is stored; a repeat gets the same reply."""
    answer = Answer(access.require_seat(), data.decision, data.choice)
    table = await lobby.open(access.record.id)
    return Committed(await playing.move(table, answer, chained=data.chained))


@post("/undo", status_code=200)
async def undo_move(lobby: TheLobby, access: Admitted, data: JSONBody[Undo]) -> Committed:
    """Take back this seat's last move, if nothing was rolled or revealed and no opponent has moved."""
    seat = access.require_seat()
    table = await lobby.open(access.record.id)
    return Committed(await playing.undo(table, seat, data.revision))


@post("/take-backs/{move:int}", status_code=200)
async def take_back(lobby: TheLobby, access: Admitted, move: FromPath[int]) -> Committed:
    """Take back any open move of a cooperative table: at once, or when those who would lose a move agree."""
    seat = access.require_seat()
    table = await lobby.open(access.record.id)
    return Committed(await playing.take_back(table, seat, move))


@put("/take-backs/{move:int}")
async def agree_to_take_back(
    lobby: TheLobby, access: Admitted, move: FromPath[int], data: JSONBody[Agreement]
) -> Committed:
    """Agree to lose this seat's moves. The last agreement carries the take-back out."""
    seat = access.require_seat()
    table = await lobby.open(access.record.id)
    return Committed(await playing.agree(table, seat, move, data.drops))


@delete("/take-backs/{move:int}", status_code=200)
async def decline_take_back(lobby: TheLobby, access: Admitted, move: FromPath[int]) -> Committed:
    """Refuse the request or, as its asker, withdraw it."""
    seat = access.require_seat()
    table = await lobby.open(access.record.id)
    return Committed(await playing.decline(table, seat, move))


@post("/release-bots", status_code=200)
async def release_bots(lobby: TheLobby, access: Admitted) -> Committed:
    """Let the bots play, if they have been waiting since a take-back, or since a rule failed."""
    # A table of bots has only its host to try again.
    if access.record.stuck is None or not access.is_host:
        access.require_seat()
    table = await lobby.open(access.record.id)
    return Committed(await playing.release_bots(table))


@put("/settings")
async def change_settings(lobby: TheLobby, access: Admitted, data: JSONBody[Settings]) -> Committed:
    """Applies at once: a card window that is open may be passed."""
    seat = access.require_seat()
    table = await lobby.open(access.record.id)
    return Committed(await playing.set_windows(table, seat, data.windows))


router = Router(
    "/tables/{table_id:str}",
    route_handlers=[
        read_table,
        read_log,
        read_forecast,
        play_move,
        undo_move,
        take_back,
        agree_to_take_back,
        decline_take_back,
        release_bots,
        change_settings,
    ],
)
