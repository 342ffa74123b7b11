"""Beyond its first tables, a server has other processes draw what watchers are sent."""

import psutil
import pytest

from tests.server.harness import eventually
from tests.support.patches import patched


@pytest.fixture(autouse=True)
def busy_server(monkeypatch):
    monkeypatch.setattr("tablee.server.studio.studio.OWN_TABLES", 0)
    monkeypatch.setattr("tablee.server.studio.studio.MOST_PAINTERS", 1)


def painters():
    children = (each for each in psutil.Process().children() if each.status() != psutil.STATUS_ZOMBIE)
    return [each for each in children if "tablee.server.studio.worker" in each.cmdline()]


def test_a_painter_sends_each_reader_what_the_server_would(site, table):
    ann, bob = table.seats
    with (
        ann.watching(patches=True) as (own, held),
        bob.watching(lang="fr") as (other, _),
        table.spectator.watching() as (public, _),
    ):
        assert len(painters()) == 1
        ann.play("draw")
        assert patched(held, own.next()["patches"]) == ann.state()
        assert other.state() == bob.state(lang="fr")
        assert public.state() == table.spectator.state()
    assert ["secret" in str(tab.received) for tab in (own, other, public)] == [True, False, False]


def test_watchers_go_on_when_their_painter_dies_and_later_ones_get_another(site, table):
    ann = table.seats[0]
    with ann.watching(patches=True) as (tab, _):
        ann.play("step")
        assert tab.next()["type"] == "patch"
        (dead,) = painters()
        dead.kill()
        ann.play("roll")
        assert tab.next() == {"type": "state", "state": ann.state(), "resync": True}
        ann.play("step")
        assert tab.next()["type"] == "patch"
    with site.table().seats[0].watching() as (_, state):
        assert state["revision"] == 0
        assert [each.pid != dead.pid for each in painters()] == [True]
    site.restart()
    eventually(lambda: not painters())
