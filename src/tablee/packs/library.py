"""The installed packs: a file each in the data folder, so that a command and a running server share them."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import lru_cache
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from filelock import FileLock
from platformdirs import user_data_path

from tablee.engine.errors import TableeError
from tablee.games import installed
from tablee.kit.spelling import fold, nearest
from tablee.kit.words import Language
from tablee.packs import limits, stored
from tablee.packs.checking import faults_of
from tablee.packs.edition import Edition
from tablee.packs.listing import Listing, listing_of
from tablee.packs.pictures import Album, kept_form
from tablee.packs.problems import (
    MOST_PROBLEMS,
    NoSuchPackError,
    PackError,
    PackExistsError,
    Problem,
    words_in,
)
from tablee.packs.reading import read
from tablee.packs.spelling import tidy
from tablee.packs.vouching import vouch

LOCK_SECONDS = 30


def data_folder(given: Path | None) -> Path:
    return (user_data_path("tablee", appauthor=False) if given is None else given).expanduser().absolute()


class Library:
    def __init__(self, data: Path | None = None) -> None:
        self.folder = data_folder(data) / "packs"
        self.pictures = Album(self.folder / "pictures")
        """They outlive their packs, since running games show them."""

    def list(self, language: Language = "en") -> list[Listing]:
        listings = []
        for label in self._labels().values():
            try:
                edition = self.get(label.name, language)
            except TableeError as error:
                listings.append(Listing(label.name, label.game, fault=str(error)))
            else:
                listings.append(listing_of(edition))
        return sorted(listings, key=lambda listing: (listing.game, fold(listing.name)))

    def get(self, name: str, language: Language = "en", *, checked: bool = True) -> Edition:
        """Unchecked, it may have faults, as after an upgrade: it can then be exported and mended."""
        path = self._existing(name, language)
        if _label_at(path).format > stored.FORMAT:
            raise TableeError(words_in(language)("library.newer", name=name))
        try:
            edition = _decoded(data := path.read_bytes())
        except (OSError, TableeError) as error:
            raise TableeError(
                words_in(language)("library.unreadable", name=name, path=path, cause=error)
            ) from None
        if checked and (problem := _first_fault(data, language)):
            raise TableeError(words_in(language)("library.faulty", name=edition.name, cause=problem))
        return replace(edition, pictures=self.pictures)

    def find(
        self, wanted: str | os.PathLike[str], game: str | None = None, language: Language = "en"
    ) -> Edition:
        """An installed pack by its name, or else a file's, which is checked and not vouched for."""
        if not isinstance(wanted, str | os.PathLike):
            raise TableeError(f"A pack is given by its name or by its file's path, not as {wanted!r}.")
        path = Path(wanted)
        is_file = wanted != "" and (os.path.exists(path) or len(path.parts) > 1 or path.suffix[1:].isalpha())  # noqa: PTH110
        if isinstance(wanted, str) and (self._path_of(wanted) or not is_file):
            return self.get(wanted, language)
        return read(path, language, game=game if game in installed() else None)

    def install(self, edition: Edition, language: Language, *, replace: bool = False) -> int:
        """Whole or not at all. Gives the number of bot games that vouched for it."""
        words = words_in(language)
        self.check_name(edition.name, language, is_free=not replace)
        problems = [*islice(faults_of(edition, language, {}), MOST_PROBLEMS)]
        if any(each not in edition.pictures and each not in self.pictures for each in edition.photos):
            problems.append(Problem(words("library.lost_picture")))
        if problems:
            raise PackError(problems, language, edition)
        games = vouch(edition, language)
        with self._writing(language):
            self.check_name(edition.name, language, is_free=not replace)
            for checksum in edition.photos:
                if checksum not in self.pictures:
                    _put(self.pictures.path(checksum), edition.pictures[checksum])
            _put(self._path_of(edition.name) or self._new_path(edition.name), stored.encode(edition))
        return games

    def rename(self, name: str, new_name: str, language: Language = "en") -> None:
        with self._writing(language):
            path, edition = self._existing(name, language), self.get(name, language, checked=False)
            self.check_name(new_name, language, is_free=self._path_of(new_name) != path)
            _put(path, stored.encode(replace(edition, name=new_name)))

    def remove(self, name: str, language: Language = "en") -> None:
        path = self._existing(name, language)
        with self._writing(language):
            path.unlink(missing_ok=True)

    def picture(self, checksum: str) -> bytes | None:
        return self.pictures.get(checksum)

    def keep_picture(self, upload: bytes, language: Language = "en") -> str:
        """Gives its checksum. Raises a PhotoError."""
        checksum, picture = kept_form(upload)
        with self._writing(language):
            _put(self.pictures.path(checksum), picture)
        return checksum

    def files(self) -> dict[Path, bytes]:
        """Each pack's, be it readable or not."""
        found = {}
        for path in sorted(self.folder.glob("*.json")):
            with suppress(FileNotFoundError):
                found[path] = path.read_bytes()
        return found

    def files_by_name(self) -> dict[str, bytes]:
        return {_label_at(path).name: body for path, body in self.files().items()}

    @contextmanager
    def adopting(self, other: "Library", names: Sequence[str]) -> Iterator[None]:
        """Copies those packs and all pictures aside, and puts them in place if the block ends well."""
        with self._writing("en"), TemporaryDirectory(prefix=".", dir=self.folder) as folder:
            aside, theirs = Path(folder), other.files_by_name()
            pictures = [each for each in other.pictures if each not in self.pictures]
            for checksum in pictures:
                _put(aside / checksum, other.pictures[checksum])
            for number, name in enumerate(names):
                _put(aside / str(number), theirs[name])
            yield
            for checksum in pictures:
                (aside / checksum).replace(self.pictures.path(checksum))
            for number, name in enumerate(names):
                (aside / str(number)).replace(self._path_of(name) or self._new_path(name))

    def _labels(self) -> dict[Path, stored.Label]:
        return {path: _label_at(path) for path in sorted(self.folder.glob("*.json"))}

    def _path_of(self, name: str) -> Path | None:
        wanted = tidy(name).casefold()
        return next((path for path, label in self._labels().items() if label.name.casefold() == wanted), None)

    def _existing(self, name: str, language: Language) -> Path:
        if path := self._path_of(name):
            return path
        words, near = words_in(language), nearest(name, (label.name for label in self._labels().values()))
        hint = f" {words('did_you_mean', name=near)}" if near else ""
        raise NoSuchPackError(words("library.unknown", name=name) + hint)

    def _new_path(self, name: str) -> Path:
        stem = fold(name).encode("ascii", "ignore").decode() or "pack"
        paths = (self.folder / f"{stem}-{n}.json" for n in count(1))
        return next(path for path in paths if not path.exists())

    def check_name(self, name: str, language: Language, *, is_free: bool) -> None:
        words = words_in(language)
        if (
            not 0 < len(name) <= limits.LONGEST_NAME
            or name != tidy(name)
            or "\n" in name
            or name in installed()
        ):
            raise PackError([Problem(words("library.bad_name", n=limits.LONGEST_NAME))], language)
        if is_free and self._path_of(name):
            raise PackExistsError(words("library.exists", name=name))

    @contextmanager
    def _writing(self, language: Language) -> Iterator[None]:
        try:
            self.pictures.folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self.folder / ".lock", timeout=LOCK_SECONDS):
                yield
        except OSError as error:
            cause = error.strerror or error
            raise TableeError(
                words_in(language)("library.not_written", path=self.folder, cause=cause)
            ) from None


def _label_at(path: Path) -> stored.Label:
    try:
        return msgspec.json.decode(path.read_bytes(), type=stored.Label)
    except (OSError, ValueError, RecursionError):
        return stored.Label(0, path.stem, "")  # So that it can be listed and removed.


# By content, so that tables share one pack and what is derived from it.
_decoded = lru_cache(maxsize=32)(stored.decode)


@lru_cache(maxsize=64)
def _first_fault(data: bytes, language: Language) -> str:
    return next((each.told(words_in(language)) for each in faults_of(_decoded(data), language, {})), "")


def _put(path: Path, data: bytes) -> None:
    """A reader finds the old file or the new one, even after a power cut. The caller holds the lock."""
    draft = path.with_name(".draft")
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
