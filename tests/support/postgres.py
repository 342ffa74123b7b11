"""A PostgreSQL of the tests' own, in a temporary folder and on a loopback port."""

import atexit
import os
import shutil
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

import psycopg

PASSWORD = "open-sesame"
_MISSING = (
    "The tests need PostgreSQL's programs, not a running server. Install them (apt install postgresql, "
    "dnf install postgresql-server, brew install postgresql), or set TABLEE_POSTGRES to the folder of initdb."
)


def programs() -> Path:
    if chosen := os.environ.get("TABLEE_POSTGRES"):
        return Path(chosen)
    if found := shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None):
        return Path(found).resolve().parent
    raise RuntimeError(_MISSING)


class Cluster:
    def __init__(self, *, durable: bool = False) -> None:
        """Unless it is durable, it survives a crash of its own but not a power cut, and is faster."""
        self._programs = programs()
        # PostgreSQL refuses to run as root, and another user cannot enter pytest's folders.
        self._user = "nobody" if os.geteuid() == 0 else None
        self._folder = Path(mkdtemp(prefix="tablee-postgres-", dir="/tmp" if self._user else None))
        self._numbers = count(1)
        if self._user:
            shutil.chown(self._folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        (self._folder / "password").write_text(PASSWORD)
        (self._folder / "password").chmod(0o644)
        options = "--username=tablee --pwfile=password --auth=md5 --encoding=UTF8 --locale=C --no-sync"
        self._run("initdb", *options.split())
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"port={self.port}\nlisten_addresses='127.0.0.1'\nunix_socket_directories=''\n")
            settings.write(f"fsync={durable}\n")
        self.start()

    def url(self, name: str) -> str:
        return f"postgresql://tablee:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def new_database(self, options: str = "") -> str:
        """Its URL."""
        name = f"games{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def start(self) -> None:
        self._run("pg_ctl", "start", "--log=log")

    def crash(self) -> None:
        """With no checkpoint, so that it must recover when it starts."""
        self._run("pg_ctl", "stop", "--mode=immediate")

    @contextmanager
    def crashed(self) -> Iterator[None]:
        self.crash()
        try:
            yield
        finally:
            self.start()

    def close(self) -> None:
        self.crash()
        shutil.rmtree(self._folder)

    def _run(self, program: str, *arguments: str) -> None:
        command = [self._programs / program, "--pgdata=data", *arguments]
        done = subprocess.run(command, cwd=self._folder, user=self._user, capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(f"{program} failed:\n{done.stdout}{done.stderr}")


@cache
def cluster() -> Cluster:
    """This process's, started when it is first needed."""
    started = Cluster()
    atexit.register(started.close)
    return started


def new_database(kind: str | None = None) -> str | None:
    """A value for `--database`, which SQLite does not need. TABLEE_TEST_DATABASE gives the default kind."""
    kind = kind or os.environ.get("TABLEE_TEST_DATABASE", "sqlite")
    if kind not in ("sqlite", "postgresql"):
        raise RuntimeError(f"TABLEE_TEST_DATABASE is sqlite or postgresql, not {kind!r}.")
    return cluster().new_database() if kind == "postgresql" else None
