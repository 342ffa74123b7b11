"""Routes that need no key: the server and its games."""

import asyncio
from importlib.metadata import version
from typing import Annotated

from litestar import Router, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, FromQuery, JSONBody, QueryParameter, SkipValidation

from tablee.engine.errors import unknown
from tablee.games import boxes
from tablee.kit.box import Box
from tablee.kit.forms import Form
from tablee.kit.reference import Reference, Rule, load_reference
from tablee.packs import Edition
from tablee.server.api.access import AnyRequest, TheLobby, TheWorkshop, key_of
from tablee.server.api.callers import caller_of
from tablee.server.api.habits import Lang
from tablee.server.choosing import chosen, installed
from tablee.server.companion.lookup import look_up
from tablee.server.companion.schema import Finding, SetupSheet, SheetWanted
from tablee.server.companion.sheets import new_sheet
from tablee.server.network import Reach
from tablee.server.problems import RefusedError, setting_up
from tablee.server.schema.lobby import Filling
from tablee.server.schema.shelf import GameInfo, ServerInfo, Shelf
from tablee.server.tables.shelf import filled_form, game_info, shelf
from tablee.server.workshop.workshop import Workshop


@get("/server")
async def read_server(
    request: AnyRequest, lobby: TheLobby, reach: NamedDependency[SkipValidation[Reach]]
) -> ServerInfo:
    """Where the server can be reached, and whether the key, if one is sent, is the owner's."""
    return ServerInfo(
        version("tablee"),
        is_owner=lobby.keysmith.is_owner(key_of(request)),
        key_url=reach.key_url if caller_of(request.scope).seems_local else None,
        reach="proxy" if reach.public else "machine" if reach.address.is_loopback else "network",
        addresses=reach.addresses_for_others(),
    )


@get("/games")
async def list_games(workshop: TheWorkshop, lang: Lang = "en") -> Shelf:
    """The games, with their scenarios and options, and the bots."""
    return shelf(lang, await asyncio.to_thread(workshop.library.list))


@get("/games/{game:str}")
async def read_game(
    workshop: TheWorkshop, game: FromPath[str], pack: FromQuery[str] = "", lang: Lang = "en"
) -> GameInfo:
    """A game, with the scenarios and options that it has with one of its packs."""
    box, edition = _box(game), await _edition(workshop, game, pack)
    return await asyncio.to_thread(lambda: game_info(box, lang, workshop.library.list(), edition))


@get("/games/{game:str}/reference")
async def read_reference(game: FromPath[str], lang: Lang = "en") -> Reference:
    """How to play a game, and its numbered rules."""
    return load_reference(_box(game).folder, lang)


@get("/games/{game:str}/reference/{number:str}")
async def read_rule(game: FromPath[str], number: FromPath[str], lang: Lang = "en") -> Rule:
    """One numbered rule."""
    rules = load_reference(_box(game).folder, lang).rules
    if number not in rules:
        raise RefusedError("not_found", f"{game} has no rule {number!r}. Its reference lists the numbers.")
    return rules[number]


@get("/rules")
async def search_rules(
    workshop: TheWorkshop,
    q: Annotated[str, QueryParameter(max_length=200)],
    game: FromQuery[str | None] = None,
    pack: FromQuery[str] = "",
    lang: Lang = "en",
) -> list[Finding]:
    """Rules and terms that hold these words, in either language, best first. Of one game, or of all."""
    edition = await _edition(workshop, game, pack)
    game = edition.game if edition else game
    searched = [_box(game)] if game else boxes().values()
    return await asyncio.to_thread(look_up, q, searched, lang, edition and edition.pack)


@post("/sheets", status_code=200)
async def make_sheet(workshop: TheWorkshop, data: JSONBody[SheetWanted], lang: Lang = "en") -> SetupSheet:
    """How to set the real box up. Nothing is stored."""
    scenario, pack = await chosen(workshop.library, data.scenario, data.pack)
    with setting_up():
        return new_sheet(scenario, data.players, data.options, lang, pack)


@post("/forms", status_code=200)
async def fill_form(workshop: TheWorkshop, data: JSONBody[Filling], lang: Lang = "en") -> Form:
    """The form of a written option, with its text and all that is wrong with it. Nothing is stored."""
    return filled_form(data, *await chosen(workshop.library, data.scenario, data.pack), lang)


async def _edition(workshop: Workshop, game: str | None, pack: str) -> Edition | None:
    edition = await installed(workshop.library, pack) if pack else None
    if edition and game not in (None, edition.game):
        raise RefusedError(
            "bad_setup", f"The pack {pack!r} is for {edition.game}. Choose one made for {game}."
        )
    return edition


def _box(game: str) -> Box:
    if game not in boxes():
        raise RefusedError("not_found", str(unknown("game", game, boxes())))
    return boxes()[game]


router = Router(
    "/",
    route_handlers=[
        read_server,
        list_games,
        read_game,
        read_reference,
        read_rule,
        search_rules,
        make_sheet,
        fill_form,
    ],
)
