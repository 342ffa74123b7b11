"""The photos that rows carry: JPEG files, known by their checksum."""

import re
from collections.abc import Iterator, Mapping
from hashlib import sha256
from pathlib import Path, PureWindowsPath

from tablee.kit.photos import PhotoError, develop, is_developed
from tablee.kit.spelling import nearest
from tablee.packs.problems import UnreadableError


def kept_form(upload: bytes) -> tuple[str, bytes]:
    """A checksum and a JPEG. One that was kept before stays as it is, so an export comes back the same."""
    picture = upload if is_developed(upload) else develop(upload)
    return sha256(picture).hexdigest(), picture


def file_name(checksum: str) -> str:
    return f"photo-{checksum[:12]}.jpg"


class Enclosed:
    """The pictures of a file. Only those that a cell names are developed."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files = files
        self._names = {Path(name).stem.casefold(): name for name in files}
        self._names |= {name.casefold(): name for name in files}
        self._checksums: dict[str, str] = {}
        self.kept: dict[str, bytes] = {}

    def checksum_of(self, written: str) -> str:
        # A Windows path takes either kind of slash.
        name = self._names.get(written.casefold()) or self._names.get(
            PureWindowsPath(written).name.casefold()
        )
        if name is None:
            raise UnreadableError("no_picture", near=nearest(written, self._files), name=written)
        if name not in self._checksums:
            try:
                checksum, picture = kept_form(self._files[name])
            except PhotoError as error:
                raise UnreadableError(error.code, name=name) from None
            self._checksums[name], self.kept[checksum] = checksum, picture
        return self._checksums[name]


class Album(Mapping[str, bytes]):
    """A folder of kept pictures, each read when it is asked for."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, checksum: str) -> Path:
        return self.folder / f"{checksum}.jpg"

    def __contains__(self, checksum: object) -> bool:
        return bool(re.fullmatch("[0-9a-f]{64}", str(checksum))) and self.path(str(checksum)).is_file()

    def __getitem__(self, checksum: str) -> bytes:
        if checksum not in self:
            raise KeyError(checksum)
        return self.path(checksum).read_bytes()

    def __iter__(self) -> Iterator[str]:
        return (path.stem for path in sorted(self.folder.glob("*.jpg")))

    def __len__(self) -> int:
        return sum(1 for _ in self)
