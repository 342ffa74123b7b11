"""Puts the application together."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from litestar import Litestar
from litestar.config.compression import CompressionConfig
from litestar.datastructures import State
from litestar.types import ASGIApp

from tablee.packs import Library
from tablee.server.api.errors import WaryRequest, answer_error
from tablee.server.api.guard import Guard
from tablee.server.api.page import STATIC, page_router
from tablee.server.api.routes import api_router
from tablee.server.bots.adviser import Adviser
from tablee.server.bots.driver import Driver
from tablee.server.bots.pool import Pool
from tablee.server.companion.register import Register
from tablee.server.following import follow
from tablee.server.keys import Keysmith
from tablee.server.network import Reach
from tablee.server.store import Store
from tablee.server.studio.studio import Studio
from tablee.server.tables.lobby import Lobby
from tablee.server.workshop.workshop import Workshop

MOST_BODY_BYTES = 16 * 2**10


def build_app(
    store: Store,
    keysmith: Keysmith,
    library: Library,
    reach: Reach,
    *,
    client: Path = STATIC,
    on_ready: Callable[[], None] | None = None,
) -> ASGIApp:
    """The application closes the store when it stops."""
    workers, studio = Pool(), Studio()
    bots = Driver(workers)
    lobby = Lobby(store, keysmith, library, bots.wake)
    register = Register(store, keysmith, library)

    @asynccontextmanager
    async def lifespan(_: Litestar) -> AsyncIterator[None]:
        following = asyncio.create_task(follow(store, lobby, register))
        try:
            await lobby.resume_bots()
            if on_ready:
                on_ready()
            yield
        finally:
            following.cancel()
            await asyncio.wait([following])
            await bots.stop()
            await workers.stop()
            await studio.stop()
            store.close()

    app = Litestar(
        [api_router(), page_router(client, reach.prefix)],
        state=State(
            {
                "lobby": lobby,
                "register": register,
                "workshop": Workshop(store, library),
                "store": store,
                "studio": studio,
                "reach": reach,
                "adviser": Adviser(workers),
            }
        ),
        lifespan=[lifespan],
        request_class=WaryRequest,
        exception_handlers={Exception: answer_error},
        compression_config=CompressionConfig(
            "gzip", minimum_size=2000, gzip_compress_level=4, exclude_opt_key="uncompressed"
        ),
        request_max_body_size=MOST_BODY_BYTES,
        openapi_config=None,
        logging_config=None,
    )
    return Guard(app, reach, keysmith)
