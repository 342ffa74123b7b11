"""Routes that need no key: the server and its games."""

from importlib.metadata import version
from typing import Annotated

from litestar import Router, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, FromQuery, JSONBody, QueryParameter, SkipValidation

from tablee.engine.errors import unknown
from tablee.games import boxes
from tablee.kit.box import Box
from tablee.kit.forms import Form
from tablee.kit.reference import Reference, load_reference
from tablee.kit.words import Language
from tablee.server.api.access import AnyRequest, TheLobby
from tablee.server.api.guard import from_own_machine
from tablee.server.companion.lookup import look_up
from tablee.server.companion.schema import Finding, SetupSheet, SheetWanted
from tablee.server.companion.sheets import new_sheet
from tablee.server.network import Reach
from tablee.server.problems import RefusedError, setting_up
from tablee.server.schema import Filling, ServerInfo, Shelf
from tablee.server.tables.shelf import filled_form, shelf


@get("/server")
async def read_server(
    request: AnyRequest, lobby: TheLobby, reach: NamedDependency[SkipValidation[Reach]]
) -> ServerInfo:
    """Where the server can be reached and, on its own machine, the owner's key."""
    owner_key = lobby.keysmith.owner_key if from_own_machine(request.scope) else None
    return ServerInfo(version("tablee"), owner_key, reach.address.is_loopback, reach.origins_for_others())


@get("/games")
async def list_games(lang: FromQuery[Language] = "en") -> Shelf:
    """The games, with their scenarios and options, and the bots."""
    return shelf(lang)


@get("/games/{game:str}/reference")
async def read_reference(game: FromPath[str], lang: FromQuery[Language] = "en") -> Reference:
    """How to play a game, and its numbered rules."""
    return load_reference(_box(game).folder, lang)


@get("/rules", sync_to_thread=True)
def search_rules(
    q: Annotated[str, QueryParameter(max_length=200)],
    game: FromQuery[str | None] = None,
    lang: FromQuery[Language] = "en",
) -> list[Finding]:
    """Rules and terms that hold these words, in either language, best first. Of one game, or of all."""
    return look_up(q, [_box(game)] if game else boxes().values(), lang)


@post("/sheets", status_code=200)
async def make_sheet(data: JSONBody[SheetWanted], lang: FromQuery[Language] = "en") -> SetupSheet:
    """How to set the real box up. Nothing is stored."""
    with setting_up():
        return new_sheet(data.scenario, data.players, data.options, lang)


@post("/forms", status_code=200)
async def fill_form(data: JSONBody[Filling], lang: FromQuery[Language] = "en") -> Form:
    """The form of a written option, with its text and all that is wrong with it. Nothing is stored."""
    return filled_form(data, lang)


def _box(game: str) -> Box:
    if game not in boxes():
        raise RefusedError("not_found", str(unknown("game", game, boxes())))
    return boxes()[game]


router = Router(
    "/", route_handlers=[read_server, list_games, read_reference, search_rules, make_sheet, fill_form]
)
