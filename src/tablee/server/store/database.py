"""What the server asks of a database, be it SQLite or PostgreSQL."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import ClassVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from tablee.engine.errors import TableeError
from tablee.server.store.news import News

FOLDER_FIX = "Give --data a folder on a local disk that you can write to."


class Database(ABC):
    """Says where the games are, and holds no connection. As a text, it shows no password."""

    shared: ClassVar[bool]
    """Whether other processes may write to it."""
    remedy: ClassVar[str]
    """What to check when it fails."""

    def __init__(self, folder: Path, key_file: Path) -> None:
        self.folder = folder
        """The data folder, which has the installed packs and the backups."""
        self.key_file = key_file

    @abstractmethod
    def open(self) -> AbstractContextManager[Engine]:
        """One connection, to write with. It changes nothing until it is used."""

    @abstractmethod
    def reading(self) -> AbstractContextManager[Connection]:
        """A connection of its own, which cannot write. Any process may have one, beside a server."""

    @abstractmethod
    def hold_writers(self, db: Connection) -> None:
        """Keeps all others from writing until this transaction ends. It must be its first statement."""

    @abstractmethod
    def inspect(self, db: Connection) -> None:
        """Refuses a database that is unfit, and keeps others from migrating it during this transaction."""

    @abstractmethod
    def adopt(self, engine: Engine) -> None:
        """Called once the database is known to be Tablée's."""

    @abstractmethod
    def unusable(self, cause: BaseException | None) -> TableeError:
        """Why it could not be opened, and what to do."""

    def absent(self) -> TableeError:
        return TableeError(
            f"There is no game in {self} yet. Give the same --data and --database as the server's."
        )

    def explain(self, cause: BaseException | None) -> str:
        """The driver's words."""
        return str(cause)

    def collided(self, error: DBAPIError) -> bool:
        """Whether a transaction failed only because another ran at the same time."""
        return False

    def listening(self, news: News) -> AbstractContextManager[None]:
        """Passes on what other processes change."""
        return nullcontext()

    @contextmanager
    def _connected(self, engine: Engine) -> Iterator[Connection]:
        try:
            with engine.connect() as db:
                yield db
        except DBAPIError as error:
            raise self.unusable(error.orig) from None


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise unwritable(folder, error) from None


def unwritable(folder: Path, error: OSError) -> TableeError:
    cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
    return TableeError(f"Cannot write to the data folder {folder}: {cause}. {FOLDER_FIX}")
