"""From a command's options to a running server."""

import gc
import sys
import webbrowser
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from socket import socket
from threading import Thread

import uvicorn
from litestar.types import ASGIApp

from tablee.engine.errors import TableeError
from tablee.games import boxes
from tablee.packs import Library
from tablee.server.api.app import build_app
from tablee.server.greeting import greeting
from tablee.server.keys import Keysmith
from tablee.server.network import Reach, listen
from tablee.server.public import PublicUrl
from tablee.server.store import Store
from tablee.server.store.backups.keeping import backing_up
from tablee.server.store.database import Database
from tablee.server.store.locating import locate
from tablee.server.workers import supervise

DEFAULT_PORTS = range(8642, 8662)
MOST_MESSAGE_BYTES = 4096
MOST_WORKERS = 32


@dataclass(frozen=True)
class Service:
    """What each worker is given."""

    database: Database
    keysmith: Keysmith
    listeners: list[socket]
    reach: Reach

    def run(self, on_ready: Callable[[], None], store: Store | None = None) -> None:
        def ready() -> None:
            _tune_interpreter()
            on_ready()

        store, library = store or Store(self.database), Library(self.database.folder)
        app = build_app(store, self.keysmith, library, self.reach, on_ready=ready)
        uvicorn.Server(configure(app)).run(self.listeners)


def launch(
    host: str,
    port: int | None,
    data: Path | None,
    database: str | None,
    *,
    public_url: str | None,
    workers: int,
    open_browser: bool,
) -> None:
    public = None if public_url is None else PublicUrl.parse(public_url)
    place = locate(data, database)
    ports = DEFAULT_PORTS if port is None else [port]
    _check_workers(workers, place)
    with (
        suppress(KeyboardInterrupt),
        listen(host, ports, public) as (listeners, reach),
        closing(Store(place)) as store,
        backing_up(place),
    ):
        service = Service(place, Keysmith.from_file(place.key_file), listeners, reach)

        def announce() -> None:
            if ports[0] not in (0, reach.port):
                print(f"Port {ports[0]} is in use, so Tablée took {reach.port}.")
            print(greeting(reach))
            print(f"Games are kept in {place}. Press Ctrl-C to stop.", flush=True)
            if open_browser:
                # Some browsers return only when they are closed.
                Thread(target=webbrowser.open, args=(reach.own_origin,), daemon=True).start()

        if workers == 1:
            service.run(announce, store)
        else:
            # Opening it has checked and upgraded the database, once for all.
            store.close()
            supervise(service.run, workers, announce)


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
        lifespan="on",
        ws="websockets-sansio",
        ws_max_size=MOST_MESSAGE_BYTES,
        log_level="warning",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=3,
    )


def _tune_interpreter() -> None:
    # A full collection would walk every module of every game, and hold a tap up for 100 ms.
    boxes()
    gc.freeze()
    # Young objects seldom need collecting, but closed sockets and tables are old, and in cycles.
    gc.set_threshold(10_000, 2, 2)
    # The store's thread lets go of the interpreter at each call to the database, and waits this long for it.
    sys.setswitchinterval(0.0002)


def _check_workers(workers: int, database: Database) -> None:
    if not 1 <= workers <= MOST_WORKERS:
        raise TableeError(f"Give --workers a number from 1 to {MOST_WORKERS}, such as the number of cores.")
    if workers > 1 and not database.shared:
        raise TableeError(
            "Several workers cannot share SQLite. Give --database postgresql://user@host/name, "
            "or leave --workers out."
        )
