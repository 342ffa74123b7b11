"""A backup is a zip of a manifest, the games as a SQLite database, and the folder of installed packs.

Whichever database they came from, the games keep their layout's number. So the migrations that upgrade
a server's database also upgrade an old backup.
"""

import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime
from json import JSONDecodeError
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import Annotated, Literal
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import msgspec
from msgspec import Meta, Struct
from sqlalchemy import Connection, select
from sqlalchemy.exc import SQLAlchemyError

from tablee.engine.errors import TableeError
from tablee.server.store.backups.rows import KEPT
from tablee.server.store.database import unwritable
from tablee.server.store.sqlite import file_engine
from tablee.server.store.upgrading import known_layouts, layout_of, upgrade

FORMAT = 1
MANIFEST, GAMES = "manifest.json", "games.db"
SCRATCH = ".scratch-"
MOST_MANIFEST_BYTES = 16 * 2**20

Reason = Literal["manual", "automatic", "before-upgrade", "before-restore"]
PackFile = Annotated[str, Meta(pattern=r"\Apacks/([^/\\:\x00]+\.json|pictures/[0-9a-f]{64}\.jpg)\Z")]

# All that zipfile raises on a file that is cut short, altered or encrypted.
_BROKEN = (BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError, OSError)


class Stamp(Struct, frozen=True):
    tablee_backup: int
    """The format."""


class Manifest(Stamp, frozen=True):
    made_at: Annotated[datetime, Meta(tz=True)]
    reason: Reason
    database: str
    fingerprint: str
    """The same as long as nothing changes."""
    tables: int
    sittings: int
    files: list[PackFile]

    @property
    def packs(self) -> int:
        return sum(name.endswith(".json") for name in self.files)


def write(path: Path, manifest: Manifest, games: Path, packs: dict[str, bytes | Path]) -> None:
    """For this user's eyes only, since it holds every secret of every game."""
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
            archive.writestr(MANIFEST, msgspec.json.format(msgspec.json.encode(manifest)))
            archive.write(games, GAMES)
            for name, content in packs.items():
                if isinstance(content, Path):
                    archive.write(content, name, ZIP_STORED)
                else:
                    archive.writestr(name, content)
        file.flush()
        os.fsync(file.fileno())


def read_manifest(path: Path) -> Manifest:
    with _zip(path) as archive:
        return _manifest(path, archive)


@contextmanager
def unpacked(path: Path, within: Path | None = None) -> Iterator[tuple[Connection, Path]]:
    """A copy of its games in the present layout, and a data folder with its packs, once all is checked."""
    with ExitStack() as stack:
        try:
            folder = stack.enter_context(scratch(within))
        except OSError as error:
            raise unwritable(within or Path(gettempdir()), error) from None
        with _zip(path) as archive:
            members = [archive.getinfo(name) for name in (GAMES, *_manifest(path, archive).files)]
            if (size := sum(each.file_size for each in members)) > shutil.disk_usage(folder).free:
                raise TableeError(f"Reading {path} needs {size // 10**6} MB in {folder.parent}. Make room.")
            archive.extractall(folder, members)
        try:
            with file_engine(folder / GAMES) as engine, engine.begin() as games:
                _check(path, games)
                upgrade(games)
                for table in KEPT:
                    games.execute(select(table).limit(1)).all()
                yield games, folder
        except (SQLAlchemyError, msgspec.ValidationError, JSONDecodeError) as error:
            raise damaged(path, getattr(error, "orig", error)) from error


@contextmanager
def scratch(within: Path | None) -> Iterator[Path]:
    with TemporaryDirectory(prefix=SCRATCH, dir=within) as folder:
        yield Path(folder)


def damaged(path: Path, cause: object) -> TableeError:
    return TableeError(
        f"{path} is damaged or cut short ({cause}). Copy it again, or take another from `tablee backup list`."
    )


@contextmanager
def _zip(path: Path) -> Iterator[ZipFile]:
    try:
        file = path.open("rb")
    except OSError as error:
        raise TableeError(f"Cannot read {path}: {error.strerror}. See `tablee backup list`.") from None
    with file:
        if file.read(2) != b"PK":
            raise _foreign(path)
        try:
            with ZipFile(file) as archive:
                yield archive
        except _BROKEN as error:
            raise damaged(path, error) from None


def _manifest(path: Path, archive: ZipFile) -> Manifest:
    if MANIFEST not in archive.namelist():
        raise _foreign(path)
    with archive.open(MANIFEST) as member:
        text = member.read(MOST_MANIFEST_BYTES)
    try:
        stamp = msgspec.json.decode(text, type=Stamp)
    except msgspec.DecodeError:
        raise _foreign(path) from None
    if stamp.tablee_backup > FORMAT:
        raise _newer(path)
    return msgspec.json.decode(text, type=Manifest)


def _check(path: Path, games: Connection) -> None:
    if (verdict := games.exec_driver_sql("PRAGMA integrity_check(1)").scalar_one()) != "ok":
        raise damaged(path, verdict)
    if orphan := games.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise damaged(path, f"a row of {orphan.table} belongs to nothing")
    if (layout := layout_of(games)) is None:
        raise _foreign(path)
    if layout not in known_layouts():
        raise _newer(path)


def _foreign(path: Path) -> TableeError:
    return TableeError(
        f"{path} is not a backup of Tablée. Give the .zip file that `tablee backup` made, as it is. "
        "An exported game is imported in the lobby, and a pack with `tablee pack import`."
    )


def _newer(path: Path) -> TableeError:
    return TableeError(f"{path} comes from a newer Tablée. Upgrade Tablée to restore it.")
