"""A folder or a zip as a list of files, refused by its sizes before anything is unpacked."""

import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from tablee.packs import limits
from tablee.packs.problems import UnreadableError

CSV = (".csv", ".tsv", ".txt")
PICTURES = (".jpg", ".jpeg", ".png", ".webp")
_HIDDEN = (".", "~$", "__MACOSX")


class Member(NamedTuple):
    path: PurePosixPath
    size: int
    read: Callable[[], bytes]

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower()


def in_folder(folder: Path) -> list[Member]:
    paths = sorted(islice(_walk(folder), limits.MOST_FILES + 1))
    _count(len(paths))
    found = (
        Member(PurePosixPath(path.relative_to(folder).as_posix()), path.stat().st_size, path.read_bytes)
        for path in paths
        if path.is_file()
    )
    return weighed(filter(_is_visible, found))


def in_zip(archive: ZipFile) -> list[Member]:
    entries = archive.infolist()
    _count(len(entries))
    # Only these two stop unpacking at the size that the zip declares.
    if any(entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED) or entry.flag_bits & 1 for entry in entries):
        raise UnreadableError("odd_zip")
    found = (
        Member(PurePosixPath(each.filename.replace("\\", "/")), each.file_size, partial(archive.read, each))
        for each in entries
        if not each.is_dir()
    )
    return list(filter(_is_visible, weighed(found)))


def weighed(members: Iterable[Member]) -> list[Member]:
    found = list(members)
    if sum(member.size for member in found) > limits.MOST_BYTES:
        raise UnreadableError("too_large", n=limits.MOST_BYTES // limits.MIB)
    if sum(each.size for each in found if each.suffix in (*CSV, ".xml", ".rels")) > limits.MOST_SHEET_BYTES:
        raise UnreadableError("sheets_too_large", n=limits.MOST_SHEET_BYTES // limits.MIB)
    if sum(member.suffix in PICTURES for member in found) > limits.MOST_PICTURES:
        raise UnreadableError("too_many_pictures", n=limits.MOST_PICTURES)
    return found


def _walk(folder: Path) -> Iterator[Path]:
    """It stays out of hidden folders: that of a version control system has thousands of files."""
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(_HIDDEN)]
        yield from (Path(parent, name) for name in (*folders, *files))


def _count(files: int) -> None:
    if files > limits.MOST_FILES:
        raise UnreadableError("too_many_files", n=limits.MOST_FILES)


def _is_visible(member: Member) -> bool:
    """Systems and spreadsheets leave files of their own beside ours."""
    return not any(part.startswith(_HIDDEN) for part in member.path.parts)
