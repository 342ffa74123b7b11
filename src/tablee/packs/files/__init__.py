"""The forms of a pack's file: a workbook, a folder of CSV files, a zip of that folder, or a lone sheet."""

from collections.abc import Iterable, Mapping, Sequence
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from tablee.kit.words import Language
from tablee.packs import limits
from tablee.packs.files.archives import CSV, PICTURES, Member, in_folder, in_zip, weighed
from tablee.packs.files.delimited import read_csv, write_csv
from tablee.packs.files.grids import Book, Page
from tablee.packs.problems import UnreadableError

PICTURE_FOLDER = "photos"
_ZIP, _OLD_EXCEL = b"PK", b"\xd0\xcf\x11\xe0"


class Upload(NamedTuple):
    name: str
    data: bytes


def open_book(file: Path | Upload) -> Book:
    """The form is told by the content, whatever the file is called."""
    try:
        if isinstance(file, Upload):
            return _unpacked(file)
        if file.is_dir():
            return _gathered(in_folder(file))
        with file.open("rb") as stream:
            return _unpacked(Upload(file.name, stream.read(limits.MOST_BYTES + 1)))
    except FileNotFoundError:
        raise UnreadableError("no_file", name=file) from None
    except OSError as error:
        raise UnreadableError("cannot_read", name=error.filename or file.name, cause=error.strerror) from None


def as_files(pages: Sequence[Page], pictures: Mapping[str, bytes], language: Language) -> dict[str, bytes]:
    """A folder's files, by their paths in it."""
    sheets = {f"{page.name}.csv": write_csv(page, language) for page in pages}
    return sheets | {f"{PICTURE_FOLDER}/{name}": picture for name, picture in pictures.items()}


def zipped(files: Mapping[str, bytes]) -> bytes:
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def _unpacked(file: Upload) -> Book:
    if len(file.data) > limits.MOST_BYTES:
        raise UnreadableError("too_large", n=limits.MOST_BYTES // limits.MIB)
    if file.data.startswith(_OLD_EXCEL):
        raise UnreadableError("other_format")
    if not file.data.startswith(_ZIP):
        sheet = PurePosixPath(f"{PurePosixPath(file.name).stem}.csv")
        return _gathered(weighed([Member(sheet, len(file.data), lambda: file.data)]))
    try:
        with ZipFile(BytesIO(file.data)) as archive:
            members = in_zip(archive)
            names = archive.namelist()
            if "mimetype" in names or "xl/workbook.bin" in names:
                raise UnreadableError("other_format")
            if "[Content_Types].xml" not in names:
                return _gathered(members)
        # Not at the top: the library takes longer to import than most commands take to run.
        from tablee.packs.files.workbook_reader import read_workbook

        return read_workbook(file.data)
    except UnreadableError:
        raise
    except Exception as error:
        # Zip and XML parsers raise all kinds of errors on a damaged file.
        raise UnreadableError("damaged", name=file.name) from error


def _gathered(members: Iterable[Member]) -> Book:
    book = Book()
    for member in members:
        if member.suffix in CSV:
            book.add(member.path.stem, read_csv(member.path.name, member.read()), is_csv=True)
        elif member.suffix in PICTURES:
            picture = member.read()
            if book.pictures.setdefault(member.path.name, picture) != picture:
                raise UnreadableError("picture_twice", name=member.path.name)
    return book
