from contextlib import closing

import pytest

from tests.server.harness import ThreadedSite
from tests.server.phones import begin_sitting
from tests.support.games import TOYS, installed


@pytest.fixture(scope="module", autouse=True)
def duel_installed():
    with installed(TOYS):
        yield


@pytest.fixture(scope="module")
def site(duel_installed, tmp_path_factory):
    """Shared by a module's tests, each of which sets its own tables."""
    with closing(ThreadedSite(tmp_path_factory.mktemp("data"))) as site:
        yield site


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def each_site(request, duel_installed, tmp_path_factory):
    """The same, once on each kind of database."""
    with closing(ThreadedSite(tmp_path_factory.mktemp("data"), kind=request.param)) as site:
        yield site


@pytest.fixture
def table(site):
    """A short duel between two people."""
    return site.table()


@pytest.fixture
def host(site):
    """The host's phone, at a new sitting of a duel between Ana and someone unnamed."""
    return begin_sitting(site)


@pytest.fixture
def unvouched(monkeypatch):
    """Spares the bots' games, which take seconds and have tests of their own."""
    monkeypatch.setattr("tablee.packs.library.vouch", lambda edition, language: 0)
