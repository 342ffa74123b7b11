"""The backups in the data folder: which there are, when another is due, and which may go."""

import logging
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from threading import Event, Thread

from tablee.engine.errors import TableeError
from tablee.server.store.backups.file import SCRATCH, Manifest, read_manifest
from tablee.server.store.backups.making import NOTHING, backups_folder, fingerprint, make_backup
from tablee.server.store.database import Database

PERIOD = timedelta(minutes=30)
LOOK_SECONDS = 60.0
LATEST, DAYS, WEEKS = 4, 7, 8
ABANDONED = timedelta(days=1)

logger = logging.getLogger(__name__)


def list_backups(database: Database) -> dict[Path, Manifest | TableeError]:
    """The latest first, then the files that cannot be read."""
    sound: dict[Path, Manifest] = {}
    faulty: dict[Path, TableeError] = {}
    for path in sorted(backups_folder(database).glob("*.zip")):
        try:
            sound[path] = read_manifest(path)
        except TableeError as error:
            faulty[path] = error
    return {**dict(sorted(sound.items(), key=lambda each: each[1].made_at, reverse=True)), **faulty}


@contextmanager
def backing_up(database: Database) -> Iterator[None]:
    """On a thread and a connection of its own, so that no move waits for it."""
    stop = Event()
    Thread(target=_keep, args=(database, stop), name="backups", daemon=True).start()
    try:
        yield
    finally:
        stop.set()


def back_up_if_due(database: Database, now: datetime) -> Path | None:
    last = next(iter(_automatic(database).values()), None)
    # One from the future was made before the clock was set right.
    if last and abs(now - last.made_at) < PERIOD:
        return None
    with database.reading() as db:
        if fingerprint(database, db) in (NOTHING, last and last.fingerprint):
            return None
    made = make_backup(database, "automatic")
    _prune(database, now, made)
    return made


def worth_keeping(times: list[datetime]) -> set[datetime]:
    """Only days and weeks that have a backup count, so that a long pause loses none."""
    oldest_first = sorted(times)
    days = {each.astimezone().date(): each for each in oldest_first}
    weeks = {each.astimezone().isocalendar()[:2]: each for each in oldest_first}
    return {*oldest_first[-LATEST:], *list(days.values())[-DAYS:], *list(weeks.values())[-WEEKS:]}


def _keep(database: Database, stop: Event) -> None:
    wait = LOOK_SECONDS
    while not stop.wait(wait):
        wait = PERIOD.total_seconds()
        try:
            back_up_if_due(database, datetime.now(UTC))
            wait = LOOK_SECONDS
        except TableeError as error:
            logger.error("The automatic backup failed. %s", error)
        except Exception:
            logger.exception("The automatic backup failed")


def _automatic(database: Database) -> dict[Path, Manifest]:
    """Of this database alone. One that its owner has renamed is theirs."""
    return {
        path: each
        for path, each in list_backups(database).items()
        if isinstance(each, Manifest)
        and (each.reason, each.database) == ("automatic", str(database))
        and path.match("tablee-*-automatic*.zip")
    }


def _prune(database: Database, now: datetime, made: Path) -> None:
    automatic = _automatic(database)
    kept = worth_keeping([each.made_at for each in automatic.values()])
    for path, each in automatic.items():
        if each.made_at not in kept and path != made:
            path.unlink(missing_ok=True)
    for folder in backups_folder(database).glob(f"{SCRATCH}*"):
        with suppress(OSError):
            if folder.stat().st_mtime < (now - ABANDONED).timestamp():
                shutil.rmtree(folder)
