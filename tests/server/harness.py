"""A server on a thread of the test's process, where faults can be injected, and the people who use it."""

import json
import sqlite3
import time
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from ipaddress import ip_address
from threading import Event, Thread
from unittest.mock import patch
from uuid import uuid4

import httpx
import psutil
import psycopg
import uvicorn
from websockets.sync.client import connect

from tablee.packs import Library
from tablee.server.api.app import build_app
from tablee.server.bots.driver import Driver
from tablee.server.keys import Keysmith
from tablee.server.launch import configure
from tablee.server.network import listen
from tablee.server.public import PublicUrl
from tablee.server.store import Store
from tablee.server.store.layout import metadata
from tablee.server.store.locating import locate
from tests.support.postgres import new_database
from tests.support.server import owner_key

PATIENCE = 30


def eventually(probe):
    """The probe's first true result."""
    deadline = time.monotonic() + PATIENCE
    while not (result := probe()):
        assert time.monotonic() < deadline, "It never happened"
        time.sleep(0.005)
    return result


def bots_asleep():
    """No worker starts to drive a table's bots."""

    async def give_up(driver, table):
        del driver._tasks[table.id]

    return patch.object(Driver, "_drive", give_up)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def bearer(key):
    return {"authorization": f"Bearer {key}"}


def problem(response):
    """The status and code of a refusal."""
    body = response.json()
    assert set(body) == {"code", "detail"}, body
    return response.status_code, body["code"]


class Site:
    """A server as its clients see it."""

    def __init__(self, url):
        self.url = url
        # No connection is kept, since tests restart the server.
        limits = httpx.Limits(max_keepalive_connections=0)
        self.http = httpx.Client(base_url=url, timeout=PATIENCE, limits=limits, trust_env=False)

    @property
    def owner(self):
        return bearer(self.owner_key)

    @property
    def owner_key(self):
        return owner_key(self.url)

    def table(self, *seats, kind="short", **fields):
        body = {"scenario": "duel/plain", "seats": seats or ["human", "human"], "options": {"kind": kind}}
        return self.adopt(self.http.post("/api/tables", json=body | fields))

    def crew(self, *seats):
        """A cooperative table."""
        return self.adopt(self.http.post("/api/tables", json={"scenario": "crew/plain", "seats": seats}))

    def adopt(self, response):
        return Table(self, response.raise_for_status().json())

    def upload(self, file):
        return self.http.post("/api/tables/import", content=file, headers=self.owner)

    def listing(self, lang="en"):
        tables = self.http.get("/api/tables", params={"lang": lang}, headers=self.owner).json()
        return {table["id"]: table for table in tables}

    @contextmanager
    def tab(self, **options):
        with connect(
            f"{self.url.replace('http', 'ws')}/api/live", proxy=None, **{"max_queue": None} | options
        ) as socket:
            yield Tab(socket)


class ThreadedSite(Site):
    """It listens on loopback only, but takes itself to be listening at `address`."""

    def __init__(self, folder, address=None, host="127.0.0.1", *, kind=None, beside=None, public_url=None):
        """On a new database of that `kind`, or as one more worker `beside` another site."""
        self.folder = folder
        self.database_url = beside.database_url if beside else new_database(kind)
        self.database = locate(folder, self.database_url)
        self.key_file = self.database.key_file
        self.library = Library(folder)
        self.client = folder / "static"
        self._host, self._address, self._port = host, address, 0
        self._public = public_url and PublicUrl.parse(public_url)
        super().__init__(self._start())

    @property
    def owner_key(self):
        return self.key_file.read_text()

    def close(self):
        self._stop()
        self.http.close()

    @contextmanager
    def stopped(self):
        self._stop()
        try:
            yield
        finally:
            self._start()

    def restart(self):
        self._stop()
        self._start()

    def sql(self, statement, *values):
        if self.database_url:
            with psycopg.connect(self.database_url) as connection:
                cursor = connection.execute(statement.replace("?", "%s"), values or None)
                return cursor.fetchall() if cursor.description else []
        with closing(sqlite3.connect(self.database.path)) as connection, connection:
            return connection.execute(statement, values).fetchall()

    def strand(self, table, step):
        """No revision after that step can be opened."""
        with self.stopped():
            self.sql("UPDATE snapshots SET body = ? WHERE table_id = ? AND step > ?", b"oops", table.id, step)

    def content(self):
        """All that the database holds, as bytes."""
        if self.database_url:
            return repr([self.sql(f"SELECT * FROM {name}") for name in metadata.tables]).encode()
        return self.database.path.read_bytes()

    @contextmanager
    def refusing(self, table):
        """The database fails at any new row of that SQL table. PostgreSQL does so only at the commit."""
        if self.database_url:
            self.sql(
                "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'; "
                f"CREATE CONSTRAINT TRIGGER no_room AFTER INSERT ON {table} INITIALLY DEFERRED "
                "FOR EACH ROW EXECUTE FUNCTION no_room()"
            )
        else:
            self.sql(
                f"CREATE TRIGGER no_room BEFORE INSERT ON {table} BEGIN SELECT RAISE(ABORT, 'full'); END"
            )
        try:
            yield
        finally:
            self.sql("DROP FUNCTION no_room CASCADE" if self.database_url else "DROP TRIGGER no_room")

    def _start(self):
        self._resources, ready = ExitStack(), Event()
        listeners, reach = self._resources.enter_context(listen(self._host, [self._port], self._public))
        self._port = reach.port
        if self._address:
            reach = replace(reach, host=self._address, address=ip_address(self._address))
        store, keysmith = Store(self.database), Keysmith.from_file(self.key_file)
        self.store = store
        app = build_app(store, keysmith, self.library, reach, client=self.client, on_ready=ready.set)
        self._server = uvicorn.Server(configure(app))
        self._thread = Thread(target=self._server.run, args=(listeners,), daemon=True)
        self._thread.start()
        assert ready.wait(PATIENCE)
        eventually(lambda: self._server.started)
        return reach.own_origin

    def _stop(self):
        self._server.should_exit = True
        self._thread.join()
        self._resources.close()


class Table:
    def __init__(self, site, keys):
        self.id, self.keys = keys["id"], keys
        self.seats = [Holder(site, self.id, seat["key"]) for seat in keys["seats"]]
        self.host = Holder(site, self.id, keys["host_key"])
        self.spectator = Holder(site, self.id, keys["spectator_key"])

    @property
    def owner(self):
        return replace(self.host, key=self.host.site.owner_key)

    def finish(self):
        """Play a short duel between two people to its end."""
        for seat in self.seats * 2:
            seat.play("end")


@dataclass(frozen=True)
class Holder:
    """Someone with a key to a table."""

    site: Site
    table: str
    key: str

    def ask(self, method, path="", headers=None, **options):
        headers = bearer(self.key) | (headers or {})
        return self.site.http.request(method, f"/api/tables/{self.table}{path}", headers=headers, **options)

    def state(self, **params):
        return self.ask("GET", params=params).raise_for_status().json()

    def lines(self, **params):
        return [line["text"] for line in self.state(**params)["log"]["lines"]]

    def decision(self):
        return eventually(lambda: self.state()["decision"])

    def send(self, decision, choice):
        return self.ask("POST", "/moves", json={"decision": decision, "choice": choice})

    def play(self, *choices):
        for choice in choices:
            self.send(self.decision()["id"], choice).raise_for_status()

    def undo(self):
        return self.ask("POST", "/undo", json={"revision": self.state()["revision"]})

    def team(self):
        return self.state()["team"]

    def open_moves(self):
        """The id of each, by the last word of its first line."""
        state = self.state()
        lines = state["log"]["lines"]
        return {lines[move["start"]]["text"].split()[-1]: move["id"] for move in state["team"]["moves"]}

    def take_back(self, word):
        return self.ask("POST", f"/take-backs/{self.open_moves()[word]}")

    def agree(self, request=None):
        request = request or self.team()["request"]
        return self.ask("PUT", f"/take-backs/{request['move']}", json={"drops": request["drops"]})

    def decline(self):
        return self.ask("DELETE", f"/take-backs/{self.team()['request']['move']}")

    def past(self, **place):
        return self.ask("GET", "/history", params=place).raise_for_status().json()

    def go_back(self, step):
        return self.ask("POST", "/rewinds", json={"step": step, "revision": self.state()["revision"]})

    def settle(self, method):
        """PUT agrees to go back, and DELETE refuses or withdraws."""
        return self.ask(method, f"/rewinds/{self.state()['rewind']['id']}")

    def report(self, **complaint):
        return self.ask("POST", "/reports", json=complaint).raise_for_status()

    def played(self):
        """The last word of each line of the log."""
        return " ".join(line.split()[-1] for line in self.lines())

    def say(self, text, id=None):
        return self.ask("POST", "/chat", json={"id": id or uuid4().hex, "text": text})

    def chat(self, **params):
        return [line["text"] for line in self.ask("GET", "/chat", params=params).raise_for_status().json()]

    def hand_to_bot(self, seat, bot="greedy"):
        return self.ask("PUT", f"/seats/{seat}/bot", json={"bot": bot})

    def hand_back(self, seat):
        return self.ask("DELETE", f"/seats/{seat}/bot")

    def resign(self):
        return self.ask("POST", "/resign")

    def rematch(self):
        """The same key, at the table that follows."""
        return replace(self, table=self.ask("POST", "/rematch").raise_for_status().json()["id"])

    def set_windows(self, windows):
        self.ask("PUT", "/settings", json={"windows": windows}).raise_for_status()

    @contextmanager
    def watching(self, **fields):
        """A tab, and the first state that it got."""
        with self.site.tab() as tab:
            tab.watch(self, **fields)
            yield tab, tab.state()


class Tab:
    def __init__(self, socket):
        self.socket = socket
        self.received = []

    def watch(self, holder, **fields):
        self.socket.send(json.dumps({"type": "watch", "table": holder.table, "key": holder.key, **fields}))

    def next(self):
        """The next message, other than news of the company."""
        while (message := self._receive())["type"] == "company":
            pass
        return message

    def company_until(self, **wanted):
        """Reads on until the company is as wanted. Gives the types of the messages that came first."""
        types = []
        while (message := self._receive())["type"] != "company" or message | wanted != message:
            types.append(message["type"])
            assert types.count("beat") < 2, "It never happened"
        return types

    def _receive(self):
        self.received.append(json.loads(self.socket.recv(PATIENCE)))
        return self.received[-1]

    def state(self):
        message = self.next()
        assert message["type"] == "state", message
        return message["state"]

    def states_until(self, condition):
        states = [self.state()]
        while not condition(states[-1]):
            states.append(self.state())
        return states
