"""A host's database and backup of every released format come back, whole, on both kinds of database."""

import json
import shutil
from contextlib import closing
from types import SimpleNamespace

import pytest
from sqlalchemy import MetaData, create_engine

from tablee.server.store.upgrading import layout_of, upgrade
from tests.release import hosting
from tests.release.record import FORMATS
from tests.server.harness import Holder, ThreadedSite
from tests.server.owner import GAME, offered
from tests.server.phones import Phone
from tests.server.storage.commands import restore
from tests.support.postgres import new_database

pytestmark = pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)


def as_postgresql(file):
    """The same rows in the same layout, as that release would have left them."""
    url, tables = new_database("postgresql"), MetaData()
    source, target = create_engine(f"sqlite:///{file}"), create_engine(url.replace("://", "+psycopg://"))
    with source.connect() as old, target.begin() as new:
        upgrade(new, layout_of(old))
        tables.reflect(old, only=lambda name, _: name != "alembic_version")
        for table in tables.sorted_tables:
            if rows := old.execute(table.select()).mappings().all():
                # All at once, since a table's row may refer to its rematch.
                new.execute(table.insert().values([dict(row) for row in rows]))
    source.dispose()
    target.dispose()
    file.unlink()
    return url


def check_all_is_there_and_goes_on(site, folder):
    held = json.loads((folder / "held.json").read_bytes())
    assert hosting.seen(site, held) == held["seen"]
    assert offered(site) == ["Our box"]
    site.table(scenario=f"{GAME}/dawn", options={}, pack="Our box")

    for id, keys in held["tables"].items():
        holders = [Holder(site, id, key) for key in keys]
        before = holders[0].state()
        if before["guide"]:
            holders[0].ask("DELETE", "/guide").raise_for_status()
        if before["can_undo"]:
            holders[0].undo().raise_for_status()
        if before["outcome"] is None:
            hosting.play_on(holders, moves=2)
            assert holders[0].state()["revision"] >= before["revision"] + 2
    for id, keys in held["sittings"].items():
        phone = Phone(site, id, keys[0])
        phone.enter("names.0", to="Léa")
        assert phone.read()["screen"]["names"][0] == "Léa"


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_database_opens_whole_and_goes_on(folder, kind, tmp_path):
    data = shutil.copytree(folder / "data", tmp_path / "data")
    url = as_postgresql(data / "tablee.db") if kind == "postgresql" else None
    with closing(ThreadedSite(data, beside=SimpleNamespace(database_url=url))) as site:
        check_all_is_there_and_goes_on(site, folder)


def test_a_backup_is_restored_whole_under_another_owner_and_goes_on(folder, tmp_path):
    with closing(ThreadedSite(tmp_path)) as site:
        restore(site, folder / "backup.zip")
        check_all_is_there_and_goes_on(site, folder)
