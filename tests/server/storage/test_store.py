"""What both databases promise."""

import inspect
import resource
from contextlib import closing, contextmanager

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import BigInteger, Integer, event

from tablee.server.companion.desk import Desk
from tablee.server.store.layout import metadata
from tablee.server.store.locating import locate
from tablee.server.store.opening import open_database
from tests.server.harness import ThreadedSite, problem
from tests.server.phones import begin_sitting, picture
from tests.support.postgres import cluster


@pytest.fixture
def site(each_site):
    return each_site


@pytest.fixture(scope="module")
def lone(tmp_path_factory):
    with closing(ThreadedSite(tmp_path_factory.mktemp("data"), kind="sqlite")) as site:
        yield site


@contextmanager
def statements(site):
    seen = []

    def note(statement, **_):
        seen.append(statement)

    event.listen(site.store._engine, "before_cursor_execute", note, named=True)
    yield seen
    event.remove(site.store._engine, "before_cursor_execute", note)


@contextmanager
def no_more_pages(site):
    with closing(site.store._engine.raw_connection()) as raw:
        # It never goes below the present size.
        raw.cursor().execute("PRAGMA max_page_count=1").close()
        yield
        raw.cursor().execute("PRAGMA max_page_count=1000000").close()


@contextmanager
def no_longer_files(site):
    """The system refuses the write of the commit itself."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    room = site.database.path.with_name("tablee.db-wal").stat().st_size + 50_000
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_migrations_give_the_present_layout(site):
    with site.database.reading() as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []


def test_a_column_has_room_for_the_revisions_that_a_restore_makes():
    names = ("revision", "version", "undone_at", "keyframe")
    columns = [each for table in metadata.tables.values() for each in table.c if each.name.endswith(names)]
    assert [each for each in columns if type(each.type) is Integer] == []
    assert any(isinstance(each.type, BigInteger) for each in columns)


def test_sqlite_syncs_each_commit(tmp_path):
    with open_database(locate(tmp_path)) as engine, engine.connect() as db:
        assert db.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert db.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL


def test_postgresql_syncs_each_commit_even_if_its_default_is_not_to(tmp_path):
    url = f"{cluster().url('postgres')}?options=-c%20synchronous_commit%3Doff"
    with locate(tmp_path, url).reading() as db:
        assert db.exec_driver_sql("SHOW synchronous_commit").scalar() == "on"


def test_games_outlast_a_restart(site, table):
    ann, host = table.seats[0], begin_sitting(site, name="Été 🎲")
    ann.play("draw", "step", "step")
    ann.undo().raise_for_status()
    host.upload(picture()).raise_for_status()
    photo = f"/photos/{host.value('photos.board')}"
    before = ann.state(), host.read(), host.ask("GET", photo).content
    site.restart()
    assert (ann.state(), host.read(), host.ask("GET", photo).content) == before
    assert ann.undo().status_code == 200


def test_a_failed_commit_is_a_failed_move_and_play_goes_on(site, table):
    ann = table.seats[0]
    with ann.watching() as (tab, before):
        with site.refusing("answers"):
            assert problem(ann.send(before["decision"]["id"], "roll")) == (503, "not_stored")
        assert ann.state() == before
        ann.send(before["decision"]["id"], "step").raise_for_status()
        assert [line["text"] for line in tab.state()["log"]["lines"]] == ["Player 1: step"]


@pytest.mark.parametrize("full", [no_longer_files, no_more_pages])
def test_a_full_disk_fails_a_move_until_there_is_room(lone, full):
    ann = lone.table().seats[0]
    with full(lone):
        for _ in range(200):
            before = ann.state()
            if (response := ann.send(before["decision"]["id"], "step")).is_error:
                break
        assert problem(response) == (503, "not_stored")
        assert "disk has room" in response.json()["detail"]
        assert ann.state() == before
    assert ann.send(before["decision"]["id"], "step").json() == {"revision": before["revision"] + 1}
    lone.restart()
    assert ann.state()["scene"]["status"] == f"[{before['revision'] + 1}, 0]"


def test_what_a_database_cannot_hold_is_no_fault_of_the_server(site, table):
    assert site.http.get("/api/tables/a%00b", headers=site.owner).status_code in (400, 404)
    assert table.seats[0].send("0.\0", "step").status_code in (400, 409)
    assert table.seats[0].ask("GET", "/log", params={"before": 10**30}).status_code < 500


def test_a_lone_process_asks_nothing_before_a_read_or_a_move(lone):
    ann = lone.table().seats[0]
    with statements(lone) as seen:
        decision = ann.decision()["id"]
        assert seen == []
        ann.send(decision, "step").raise_for_status()
    assert seen
    assert [each for each in seen if each.startswith("SELECT")] == []


def test_every_change_to_a_sitting_is_begun_again_if_it_is_overtaken():
    methods = [each for each in vars(Desk).values() if inspect.isfunction(each)]
    changes = [each for each in methods if "self.turn()" in inspect.getsource(each)]
    assert len(changes) >= 5
    assert [each.__name__ for each in changes if not hasattr(each, "__wrapped__")] == []
