"""`--database postgresql://…` and `--workers`, from the command line."""

import re
import socket
import sys
from contextlib import closing

import psutil
import psycopg
import pytest

from tests.server.harness import Site, eventually, has_ended
from tests.server.storage.commands import tablee
from tests.support.postgres import PASSWORD, cluster
from tests.support.server import ServerProcess


def refusal(tmp_path, url):
    status, out, errors = tablee("serve", "--port", 0, "--no-browser", "--data", tmp_path, "--database", url)
    assert status == 2
    assert "sesame" not in out + errors
    return errors


def workers_of(server):
    children = psutil.Process(server.process.pid).children()
    return {each for each in children if not has_ended(each) and "spawn_main" in " ".join(each.cmdline())}


def test_a_worker_that_dies_is_replaced_and_none_outlives_its_parent(tmp_path):
    server = ServerProcess(tmp_path, database=cluster().new_database(), workers=2)
    with server, closing((site := Site(server.url)).http):
        first, second = workers_of(server)
        first.suspend()
        owner, ann = site.owner, site.table().seats[0]
        ann.play("step")
        first.resume()
        second.kill()
        ann.play("step")
        assert site.owner == owner

        (third,) = eventually(lambda: workers_of(server) - {first, second})
        first.suspend()
        assert ann.lines() == ["Player 1: step"] * 2
        first.resume()
        assert server.errors().count("is replaced") == 1

        family = psutil.Process(server.process.pid).children(recursive=True)
        assert {first, third} <= set(family)
        server.kill()
        eventually(lambda: all(map(has_ended, family)))
        assert PASSWORD not in server.errors()


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda url: url.replace(PASSWORD, "not-sesame"), "password authentication failed"),
        (lambda url: f"{url}_gone?password={PASSWORD}", "does not exist.*createdb"),
        (lambda url: f"{url}?colour=red", "invalid connection option"),
    ],
)
def test_a_database_that_cannot_be_used_is_refused_with_no_password_shown(tmp_path, spoil, said):
    assert re.search(said, refusal(tmp_path, spoil(cluster().url("postgres"))))


def test_a_database_that_does_not_answer_is_named(tmp_path):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{silent.getsockname()[1]}/games"
        said = refusal(tmp_path, f"postgresql://ann:{PASSWORD}@{address}")
    assert f"postgresql://ann@{address}" in said
    assert "PostgreSQL is running" in said


def test_a_database_of_another_program_or_encoding_is_refused(tmp_path):
    url = cluster().new_database()
    with psycopg.connect(url) as db:
        db.execute("CREATE TABLE invoices ()")
    assert "another program's" in refusal(tmp_path, url)
    assert "UTF8" in refusal(tmp_path, cluster().new_database("ENCODING LATIN1 TEMPLATE template0"))


def test_a_misplaced_url_is_quoted_without_its_password():
    assert "postgresql://ann:***@localhost" in tablee(f"postgresql://ann:{PASSWORD}@localhost")[2]


def test_a_missing_driver_names_the_extra(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    monkeypatch.delitem(sys.modules, "tablee.server.store.postgres", raising=False)
    assert "pip install '.[postgresql]'" in refusal(tmp_path, cluster().url("postgres"))
