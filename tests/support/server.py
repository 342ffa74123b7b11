"""A real `tablee serve` process on a loopback port."""

import re
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryFile
from typing import Self

import httpx


def owner_key(url: str) -> str:
    """Got as the page on the server's machine gets it."""
    # Plain HTTP needs no certificates, which are slow to load.
    with httpx.Client(trust_env=False, timeout=30, verify=False) as http:
        return http.get(http.get(f"{url}/api/server").json()["key_url"]).json()["key"]


class ServerProcess:
    """Use it in a `with` block. After `kill` or `stop`, `start` brings it back at the same `url`."""

    def __init__(
        self,
        data: Path,
        command: Sequence[str] = ("tablee", "serve"),
        *,
        database: str | None = None,
        workers: int = 1,
    ) -> None:
        self.data, self.command = data, command
        if database:
            self.command = (*command, "--database", database, "--workers", str(workers))
        self.port = 0
        self._errors = TemporaryFile("a+", encoding="utf-8")  # noqa: SIM115

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def owner_key(self) -> str:
        return owner_key(self.url)

    def start(self) -> None:
        options = ["--port", str(self.port), "--data", str(self.data), "--no-browser"]
        self.process = subprocess.Popen(
            [sys.executable, "-m", *self.command, *options],
            stdout=subprocess.PIPE,
            stderr=self._errors,
            encoding="utf-8",
            # A job in the background ignores Ctrl-C, and so would its children.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        assert self.process.stdout
        address = re.search(r"http://127\.0\.0\.1:(\d+)", self.process.stdout.readline())
        if address is None:
            self.kill()
            raise RuntimeError(f"The server did not start:\n{self.errors()}")
        self.port = int(address[1])

    def stop(self) -> int:
        """As by Ctrl-C. Gives the exit status."""
        self.process.send_signal(signal.SIGINT)
        self.process.communicate(timeout=30)
        return self.process.returncode

    def kill(self) -> None:
        """As by `kill -9`."""
        self.process.kill()
        self.process.communicate()

    def errors(self) -> str:
        """All that it has written to its standard error."""
        self._errors.seek(0)
        return self._errors.read()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self.process.returncode is None:
            self.kill()
        self._errors.close()
