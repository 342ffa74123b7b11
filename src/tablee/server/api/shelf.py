"""Routes that need no key: the server and its games."""

from importlib.metadata import version

from litestar import Router, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, FromQuery, JSONBody, SkipValidation

from tablee.engine.errors import unknown
from tablee.games import boxes
from tablee.kit.forms import Form
from tablee.kit.reference import Reference, load_reference
from tablee.kit.words import Language
from tablee.server.api.access import AnyRequest, TheLobby
from tablee.server.api.guard import from_own_machine
from tablee.server.network import Reach
from tablee.server.problems import RefusedError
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
    if game not in boxes():
        raise RefusedError("not_found", str(unknown("game", game, boxes())))
    return load_reference(boxes()[game].folder, lang)


@post("/forms", status_code=200)
async def fill_form(data: JSONBody[Filling], lang: FromQuery[Language] = "en") -> Form:
    """The form of a written option, with its text and all that is wrong with it. Nothing is stored."""
    return filled_form(data, lang)


router = Router("/", route_handlers=[read_server, list_games, read_reference, fill_form])
