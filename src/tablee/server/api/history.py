"""Routes for a game's earlier steps, for going back to one, and for reports of problems."""

from typing import Annotated

from litestar import Response, Router, delete, get, post, put
from litestar.params import FromPath, FromQuery, JSONBody, QueryParameter

from tablee.server.api.access import Admitted, AnyRequest, TheLobby, only_the_owner
from tablee.server.api.callers import caller_of
from tablee.server.api.habits import Lang, download
from tablee.server.limits import REPORTS
from tablee.server.problems import RefusedError
from tablee.server.schema.history import Complaint, GoBack, Past, ReportSummary
from tablee.server.schema.play import Committed
from tablee.server.tables.acts import rewinding
from tablee.server.tables.sight import past_for

Place = Annotated[int | None, QueryParameter(ge=0, lt=2**31)]


@get("/history")
async def read_history(
    lobby: TheLobby,
    access: Admitted,
    step: Place = None,
    line: Place = None,
    revision: Annotated[int | None, QueryParameter(ge=0, lt=2**62)] = None,
    before_own_move: FromQuery[bool] = False,
    public: FromQuery[bool] = False,
    lang: Lang = "en",
) -> Past:
    """What this key could know at one step, or with `public`, what a spectator could.

    Name it by its number, by a line of the log, by a revision, or as the one before the seat's last move.
    With none of these, it is the last.
    """
    if sum(each is not None for each in (step, line, revision)) + before_own_move > 1:
        raise RefusedError("bad_request", "Give only one of step, line, revision and before_own_move.")
    table, reader = await lobby.open(access.record.id), None if public else access.seat
    mover = access.require_holder() if before_own_move else None
    if step is None:
        step = await lobby.find_step(table.position.record, reader, line, revision, mover)
    return past_for(table.position.record, await table.open_step(step), reader, lang)


@post("/rewinds", status_code=200)
async def ask_to_go_back(lobby: TheLobby, access: Admitted, data: JSONBody[GoBack]) -> Committed:
    """Go back to a step: at once for a lone person, or else once the others agree. Play waits for them."""
    seat = access.require_seat()
    table = await lobby.open(access.record.id)
    return Committed(await rewinding.ask_to_go_back(table, seat, data.step, data.revision))


@put("/rewinds/{rewind:int}")
async def agree_to_go_back(lobby: TheLobby, access: Admitted, rewind: FromPath[int]) -> Committed:
    """The last agreement carries the request out."""
    seat = access.require_seat()
    table = await lobby.open(access.record.id)
    return Committed(await rewinding.agree_to_go_back(table, seat, rewind))


@delete("/rewinds/{rewind:int}", status_code=200)
async def decline_to_go_back(lobby: TheLobby, access: Admitted, rewind: FromPath[int]) -> Committed:
    """Refuse the request or, as its asker, withdraw it."""
    seat = access.require_seat()
    table = await lobby.open(access.record.id)
    return Committed(await rewinding.decline_to_go_back(table, seat, rewind))


@post("/reports", media_type="application/json")
async def report_problem(
    request: AnyRequest, lobby: TheLobby, access: Admitted, data: JSONBody[Complaint]
) -> Response[bytes]:
    """A save that holds only what this key may know. The true game is kept for the owner, under its id."""
    access.require_participant()
    caller_of(request.scope).spend(REPORTS)
    id, file = await lobby.report(access.record.id, access.seat, data)
    return download(file, f"report-{id}")


@get("/reports", guards=[only_the_owner])
async def list_reports(lobby: TheLobby) -> list[ReportSummary]:
    """The latest first. For the owner."""
    return await lobby.reports()


@get("/reports/{report_id:str}", guards=[only_the_owner], media_type="application/json")
async def read_report(lobby: TheLobby, report_id: FromPath[str]) -> Response[bytes]:
    """The game as it was when reported, with every secret and the traceback. For the owner."""
    return download(await lobby.reported_game(report_id), f"report-{report_id}-full")


_at_a_table = Router(
    "/tables/{table_id:str}",
    route_handlers=[read_history, ask_to_go_back, agree_to_go_back, decline_to_go_back, report_problem],
)
router = Router("/", route_handlers=[_at_a_table, list_reports, read_report])
