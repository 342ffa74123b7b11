"""Backup files: when they are made, how long they stay, and which are refused."""

import json
import shutil
import sqlite3
import stat
from contextlib import closing
from datetime import UTC, datetime, timedelta
from random import Random
from zipfile import ZipFile

import pytest

from tablee import TableeError
from tablee.server.store import Store, upgrading
from tablee.server.store.backups import keeping
from tablee.server.store.backups.file import read_manifest
from tablee.server.store.backups.keeping import PERIOD, back_up_if_due, list_backups, worth_keeping
from tablee.server.store.backups.restoring import games_in
from tablee.server.store.locating import locate
from tests.server.harness import ThreadedSite, eventually
from tests.server.phones import picture
from tests.server.storage.commands import answer, back_up, place, refusal, tablee
from tests.support.postgres import new_database

NEXT_RELEASE = """
from alembic import op
from sqlalchemy import Column, Integer

revision, down_revision = "next", "{last}"

def upgrade():
    op.add_column("tables", Column("stars", Integer))
    op.execute("UPDATE tables SET name = 'Upgraded'")
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with closing(ThreadedSite(tmp_path_factory.mktemp("data"), kind="sqlite")) as site:
        yield site


@pytest.fixture(scope="module")
def file(site):
    site.table(name="Friday").seats[0].play("step")
    site.library.keep_picture(picture())
    return back_up(site)


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    """Once it is called, Tablée has one more migration."""

    def release():
        folder = shutil.copytree(upgrading.MIGRATIONS, tmp_path / "migrations")
        (folder / "versions" / "next.py").write_text(NEXT_RELEASE.format(last=upgrading.known_layouts()[0]))
        monkeypatch.setattr(upgrading, "MIGRATIONS", folder)

    return release


def rewritten(file, path, edit):
    with ZipFile(file) as source, ZipFile(path, "w") as target:
        for name in source.namelist():
            if (content := edit(name, source.read(name))) is not None:
                target.writestr(name, content)


def with_manifest(**fields):
    return lambda name, content: json.dumps(json.loads(content) | fields) if "manifest" in name else content


def with_sql(statement):
    def edit(name, content):
        if name != "games.db":
            return content
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
            db.deserialize(content)
            db.execute(statement)
            return db.serialize()

    return edit


def test_a_backup_is_private_and_holds_no_key(site, file):
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    with ZipFile(file) as archive:
        content = b"".join(map(archive.read, archive.namelist()))
    assert b"Friday" in content
    assert site.key_file.read_bytes() not in content


def test_the_command_lists_backups_and_their_games_in_both_languages(site, file):
    assert answer("backup", "list", "--data", site.folder)[-1]["file"] == str(file)
    assert "1 table" in tablee("backup", "list", "--data", site.folder, "--lang", "en")[1]
    assert "Friday" in tablee("backup", "list", file.name, "--data", site.folder)[1]
    assert "Déjà là" in tablee("backup", "restore", file.name, *place(site), "--lang", "fr")[1]


def test_a_backup_overwrites_only_another_and_only_when_asked(site, file, tmp_path):
    path = tmp_path / "mine.zip"
    assert answer("backup", path, *place(site))["file"] == str(path)
    assert "--replace" in refusal("make", path, *place(site))
    assert answer("backup", "make", path, "--replace", *place(site))["reason"] == "manual"
    assert "not a backup" in refusal("make", site.key_file, "--replace", *place(site))
    assert "folder exists" in refusal("make", tmp_path / "no" / "such.zip", *place(site))
    assert "no game in" in refusal("--data", tmp_path / "typo")
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        (lambda name, content: None if "manifest" in name else content, "not a backup"),
        (lambda name, content: b'{"name": "An extension"}', "not a backup"),
        (lambda name, content: None if name.endswith(".jpg") else content, "damaged"),
        (lambda name, content: b"Other" if name.endswith(".jpg") else content, "picture .* has changed"),
        (lambda name, content: content[:9000] if name == "games.db" else content, "damaged"),
        (with_manifest(tablee_backup=2), "newer Tablée"),
        (with_manifest(files=["packs/../../elsewhere.json"]), "damaged"),
        (with_sql("UPDATE alembic_version SET version_num = '99'"), "newer Tablée"),
        (with_sql("DROP TABLE answers"), "damaged"),
        (with_sql("DELETE FROM packs"), "belongs to nothing"),
        (with_sql("DELETE FROM snapshots"), "has no position"),
        (with_sql("UPDATE tables SET seats = '[1]'"), "damaged"),
        (with_sql("UPDATE tables SET seats = '[1'"), "damaged"),
    ],
)
def test_a_file_that_is_foreign_or_unsound_is_refused_with_its_cause(file, tmp_path, edit, said):
    rewritten(file, tmp_path / "other.zip", edit)
    with pytest.raises(TableeError, match=said):
        games_in(tmp_path / "other.zip")


def test_a_file_that_is_cut_or_altered_is_refused_or_reads_the_same(file, tmp_path):
    whole, games, random, path = file.read_bytes(), games_in(file), Random(1), tmp_path / "other.zip"
    for length in (0, 1, 30, len(whole) // 2, len(whole) - 1):
        path.write_bytes(whole[:length])
        assert "tablee backup" in refusal("restore", path, "--data", tmp_path / "new")
    assert not (tmp_path / "new").exists()
    refused = 0
    for at in random.sample(range(len(whole)), 20) + random.sample(range(len(whole) - 300, len(whole)), 20):
        path.write_bytes(whole[:at] + bytes([whole[at] ^ 0x55]) + whole[at + 1 :])
        try:
            assert games_in(path) == games
        except TableeError:
            refused += 1
    assert refused >= 20


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_migration_waits_for_a_backup_which_the_new_release_restores(file, tmp_path, next_release, kind):
    url = new_database(kind)
    database, old = locate(tmp_path / "data", url), upgrading.known_layouts()[0]
    answer("backup", "restore", file, "--data", database.folder, *(["--database", url] if url else []))
    next_release()
    (database.folder / "backups").rmdir()
    (database.folder / "backups").touch()
    with pytest.raises(TableeError, match="only after a backup, which failed"):
        Store(database)
    with database.reading() as db:
        assert upgrading.layout_of(db) == old

    (database.folder / "backups").unlink()
    Store(database).close()
    Store(database).close()
    ((made, manifest),) = list_backups(database).items()
    assert manifest.reason == "before-upgrade"
    added = answer("backup", "restore", made, "--data", tmp_path / "fresh")["added"]
    assert [each["name"] for each in added] == ["Upgraded"]


def test_an_automatic_backup_is_made_when_due_and_only_after_a_change(each_site, monkeypatch):
    database, later = each_site.database, datetime.now(UTC) + 2 * PERIOD
    assert back_up_if_due(database, later) is None
    ann, manual = each_site.table().seats[0], back_up(each_site)
    monkeypatch.setattr(keeping, "LOOK_SECONDS", 0.01)
    with keeping.backing_up(database):
        first = eventually(lambda: next(manual.parent.glob("*-automatic.zip"), None))
    assert back_up_if_due(database, later) is None
    ann.play("step")
    assert back_up_if_due(database, datetime.now(UTC)) is None

    monkeypatch.setattr(keeping, "LATEST", 1)
    monkeypatch.setattr(keeping, "DAYS", 1)
    monkeypatch.setattr(keeping, "WEEKS", 1)
    second = back_up_if_due(database, later)
    assert read_manifest(second).tables == 1
    assert first != second
    assert list(list_backups(database)) == [second, manual]


def test_the_last_four_stay_then_one_a_day_then_one_a_week():
    sunday = datetime(2030, 6, 30, 22).astimezone()
    times = [sunday - timedelta(days=day, hours=hour) for day in range(100) for hour in range(5)]
    latest = {sunday - timedelta(hours=n) for n in range(4)}
    daily = {sunday - timedelta(days=n) for n in range(7)}
    assert worth_keeping(times) == latest | daily | {sunday - timedelta(weeks=n) for n in range(8)}
    rare = [sunday - timedelta(days=300 * n) for n in range(8)]
    assert worth_keeping(rare) == set(rare)


def test_an_order_that_nobody_waits_for_is_dropped(site):
    ann = site.table().seats[0]
    file = back_up(site)
    ann.play("step")
    order = site.folder / "tablee.db.restore" / "order.json"
    order.parent.mkdir(exist_ok=True)
    (site.folder / "order").write_text(json.dumps({"file": str(file), "replace": True}))
    (site.folder / "order").rename(order)
    eventually(lambda: not order.exists())
    # This one is served after it.
    assert len(answer("backup", "restore", file, *place(site))["kept"]) == 1
