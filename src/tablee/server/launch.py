"""From a command's options to a running server."""

import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread

import uvicorn

from tablee.server.api.app import build_app
from tablee.server.keys import Keysmith
from tablee.server.network import DEFAULT_PORTS, Reach, listen
from tablee.server.store import Store
from tablee.server.store.database import database_path

MOST_MESSAGE_BYTES = 4096


def launch(
    host: str, port: int | None, data: Path | None, database: str | None, *, open_browser: bool
) -> None:
    path = database_path(data, database)
    with suppress(KeyboardInterrupt), listen(host, port) as (listeners, reach), closing(Store(path)) as store:
        keysmith = Keysmith.from_file(Path(f"{path}.key"))

        def announce() -> None:
            if port is None and reach.port != DEFAULT_PORTS[0]:
                print(f"Port {DEFAULT_PORTS[0]} is in use, so Tablée took {reach.port}.")
            print(_greeting(reach, path), flush=True)
            if open_browser:
                # Some browsers return only when they are closed.
                Thread(target=webbrowser.open, args=(reach.own_origin,), daemon=True).start()

        config = uvicorn.Config(
            build_app(store, keysmith, reach, on_ready=announce),
            loop="asyncio",
            ws="websockets-sansio",
            ws_max_size=MOST_MESSAGE_BYTES,
            log_level="warning",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=3,
        )
        uvicorn.Server(config).run(listeners)


def _greeting(reach: Reach, path: Path) -> str:
    lines = [f"Tablée is at {reach.own_origin}"]
    lines += [f"Other devices can try {origin}" for origin in reach.origins_for_others()]
    lines.append(f"Games are kept in {path}. Press Ctrl-C to stop.")
    return "\n".join(lines)
