"""All that lies under /api."""

from functools import cache
from typing import Any

from litestar import Router, get
from litestar.datastructures import State
from litestar.di import Provide

from tablee.server.api import (
    company,
    held,
    hints,
    history,
    lessons,
    lobby,
    packs,
    phones,
    play,
    seats,
    shelf,
    sittings,
)
from tablee.server.api.access import admit_to_game, provide_access
from tablee.server.api.description import describe
from tablee.server.api.live import knock, live
from tablee.server.bots.adviser import Adviser
from tablee.server.companion.register import Register
from tablee.server.network import Reach
from tablee.server.tables.lobby import Lobby
from tablee.server.workshop.workshop import Workshop


def api_router() -> Router:
    """Its handlers find the lobby, the register, the workshop and the like in the application's state."""
    return Router(
        "/api",
        route_handlers=[
            shelf.router,
            lobby.router,
            play.router,
            hints.router,
            lessons.router,
            company.router,
            history.router,
            seats.router,
            sittings.router,
            phones.router,
            packs.router,
            packs.pictures_router,
            live,
            knock,
            held.router,
            read_description,
        ],
        guards=[admit_to_game],
        dependencies={
            "lobby": Provide(_lobby),
            "register": Provide(_register),
            "workshop": Provide(_workshop),
            "reach": Provide(_reach),
            "adviser": Provide(_adviser),
            "access": Provide(provide_access),
        },
    )


@cache
def description() -> dict[str, Any]:
    return describe(api_router())


@get("/openapi.json", include_in_schema=False)
async def read_description() -> dict[str, Any]:
    return description()


async def _lobby(state: State) -> Lobby:
    found: Lobby = state.lobby
    return found


async def _register(state: State) -> Register:
    found: Register = state.register
    return found


async def _adviser(state: State) -> Adviser:
    found: Adviser = state.adviser
    return found


async def _workshop(state: State) -> Workshop:
    found: Workshop = state.workshop
    return found


async def _reach(state: State) -> Reach:
    found: Reach = state.reach
    return found
