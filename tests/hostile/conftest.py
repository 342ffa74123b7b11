from contextlib import closing

import pytest

from tests.hostile.saves import owners_client
from tests.server.harness import ThreadedSite


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with closing(ThreadedSite(tmp_path_factory.mktemp("data"))) as site:
        yield site


@pytest.fixture
def http(site):
    with owners_client(site.url, site.owner_key) as http:
        yield http
