"""From a command's options to a running server."""

import gc
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread

import uvicorn
from litestar.types import ASGIApp

from tablee.engine.errors import TableeError
from tablee.games import boxes
from tablee.packs import Library
from tablee.server.api.app import build_app
from tablee.server.greeting import greeting
from tablee.server.keys import Keysmith
from tablee.server.network import listen
from tablee.server.public import PublicUrl
from tablee.server.store import Store
from tablee.server.store.locating import locate

DEFAULT_PORTS = range(8642, 8662)
MOST_MESSAGE_BYTES = 4096


def launch(
    host: str,
    port: int | None,
    data: Path | None,
    database: str | None,
    *,
    public_url: str | None,
    open_browser: bool,
) -> None:
    public = None if public_url is None else PublicUrl.parse(public_url)
    place = locate(data, database)
    ports = DEFAULT_PORTS if port is None else [port]
    with (
        suppress(KeyboardInterrupt),
        listen(host, ports, public) as (listeners, reach),
        closing(Store(place)) as store,
    ):
        keysmith = Keysmith.from_file(place.key_file)

        def announce() -> None:
            # A full collection would walk every module of every game, and hold a tap up for 100 ms.
            boxes()
            gc.freeze()
            if ports[0] not in (0, reach.port):
                print(f"Port {ports[0]} is in use, so Tablée took {reach.port}.")
            print(greeting(reach))
            print(f"Games are kept in {place}. Press Ctrl-C to stop.", flush=True)
            if open_browser:
                # Some browsers return only when they are closed.
                Thread(target=webbrowser.open, args=(reach.own_origin,), daemon=True).start()

        app = build_app(store, keysmith, Library(data), reach, on_ready=announce)
        uvicorn.Server(configure(app)).run(listeners)


def read_owner_key(data: Path | None, database: str | None) -> str:
    file = locate(data, database).key_file
    if not file.exists():
        raise TableeError(
            f"There is no owner's key at {file}. Start the server first, with the same --data and --database."
        )
    return Keysmith.from_file(file).owner_key


def configure(app: ASGIApp) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        loop="asyncio",
        lifespan="on",
        ws="websockets-sansio",
        ws_max_size=MOST_MESSAGE_BYTES,
        log_level="warning",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=3,
    )
