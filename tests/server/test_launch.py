"""What stops a server from starting, and what it says."""

import errno
import os
import socket
import sqlite3
from contextlib import closing
from queue import SimpleQueue

import pytest
import uvicorn

from tablee import TableeError
from tablee.server import launch, serve
from tablee.server.store import Store
from tablee.server.store.locating import locate


@pytest.fixture(autouse=True)
def stop_once_started(monkeypatch):
    async def return_at_once(server):
        server.should_exit = True

    monkeypatch.setattr(uvicorn.Server, "main_loop", return_at_once)


@pytest.fixture
def start(tmp_path):
    return lambda **options: serve(**{"port": 0, "data": tmp_path, "open_browser": False} | options)


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as other:
        yield other.getsockname()[1]


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def test_it_prints_its_address_and_opens_the_browser_there(start, tmp_path, monkeypatch, capsys):
    opened = SimpleQueue()
    monkeypatch.setattr(launch.webbrowser, "open", opened.put)
    start(data=tmp_path / "new" / "folder", open_browser=True)
    assert f"Tablée is at {opened.get(timeout=30)}\n" in capsys.readouterr().out
    assert (tmp_path / "new" / "folder" / "tablee.db").exists()


def test_a_sqlite_url_names_the_file(start, tmp_path):
    start(database=f"sqlite:///{tmp_path}/games.sqlite")
    assert (tmp_path / "games.sqlite").exists()
    assert not (tmp_path / "tablee.db").exists()


def test_a_taken_port_is_refused_if_it_was_asked_for(start, taken_port):
    with pytest.raises(TableeError, match=f"Port {taken_port} is already in use.*--port"):
        start(port=taken_port)


def test_a_taken_default_port_gives_way_to_the_next(start, taken_port, monkeypatch, capsys):
    monkeypatch.setattr(launch, "DEFAULT_PORTS", [taken_port, 0])
    start(port=None)
    assert f"Port {taken_port} is in use, so Tablée took" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"port": 70_000}, "no port 70000"),
        ({"host": "bad..name"}, "not a known host name.*--host"),
        ({"database": "mysql://ann:hidden@localhost/tablee"}, "SQLite or PostgreSQL, not in mysql"),
        ({"database": "postgresql://ann:a@hidden@localhost/tablee"}, "second @.*%40"),
        ({"workers": 2}, "cannot share SQLite.*postgresql://"),
        ({"workers": 0}, "from 1 to"),
        ({"database": "games.db"}, "not a database URL"),
        ({"database": "sqlite://"}, "in memory"),
    ],
)
def test_a_bad_option_names_its_cause(start, options, said):
    with pytest.raises(TableeError, match=said) as refusal:
        start(**options)
    assert "hidden" not in str(refusal.value)


@pytest.mark.parametrize(("number", "said"), [(errno.EADDRNOTAVAIL, "--host"), (errno.EACCES, "above 1023")])
def test_an_address_that_the_system_refuses_names_its_fix(start, monkeypatch, number, said):
    def refuse(*_):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(socket.socket, "bind", refuse)
    with pytest.raises(TableeError, match=said):
        start()


@pytest.mark.parametrize("folder", ["file", "file/below"])
def test_a_data_folder_that_cannot_be_written_is_refused(start, tmp_path, folder):
    (tmp_path / "file").touch()
    with pytest.raises(TableeError, match=r"Cannot write to the data folder.*--data"):
        start(data=tmp_path / folder)


def test_a_database_that_cannot_be_written_is_refused(start, tmp_path):
    (tmp_path / "tablee.db").mkdir()
    with pytest.raises(TableeError, match="Cannot write to the database"):
        start()


def test_a_second_server_on_one_database_is_refused(start, tmp_path):
    with closing(Store(locate(tmp_path))), pytest.raises(TableeError, match="Another Tablée server"):
        start()


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda path: path.write_text("Not a database. " * 100), "is damaged"),
        (
            lambda path: path.write_bytes(path.read_bytes()[:8192].ljust(path.stat().st_size, b"?")),
            "is damaged",
        ),
        (lambda path: run_sql(path, "UPDATE alembic_version SET version_num = '99'"), "newer Tablée"),
        (lambda path: run_sql(path, "DROP TABLE alembic_version"), "another program's"),
    ],
)
def test_a_database_that_cannot_be_used_is_refused_and_left_alone(start, tmp_path, spoil, said):
    path = tmp_path / "tablee.db"
    Store(locate(tmp_path)).close()
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(TableeError, match=said):
        start()
    assert path.read_bytes() == before
