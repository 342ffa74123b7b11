"""The address under which a reverse proxy offers the server."""

import re
from dataclasses import dataclass
from typing import Self
from urllib.parse import urlsplit

from tablee.engine.errors import TableeError

_USUAL_PORTS = {"http": 80, "https": 443}
_NAME = re.compile(r"[a-z0-9._-]+|[0-9a-f:.]+")
_PREFIX = re.compile(r"(/[\w~-][\w.~-]*)*", re.ASCII)


@dataclass(frozen=True)
class PublicUrl:
    name: str
    origin: str
    """As a browser writes it."""
    prefix: str
    """Empty, or a path with no slash at its end."""

    @classmethod
    def parse(cls, url: str) -> Self:
        try:
            parts = urlsplit(url)
            name, port = (parts.hostname or "").encode("idna").decode(), parts.port
        except ValueError:
            raise _refused(url, "its host or its port is malformed") from None
        prefix = parts.path.rstrip("/")
        if parts.scheme not in _USUAL_PORTS or not _NAME.fullmatch(name):
            raise _refused(url, "it must begin with https:// or http:// and a host name")
        if parts.query or parts.fragment or "@" in parts.netloc:
            raise _refused(url, "it may hold only a host, a port and a path")
        if not _PREFIX.fullmatch(prefix):
            raise _refused(url, "its path may hold only letters, digits and - _ . ~")
        # A path that a proxy has stripped could not be told from one that it has not.
        if f"{prefix}/".startswith(("/api/", "/assets/")):
            raise _refused(url, "the paths /api and /assets are Tablée's own")
        host = f"[{name}]" if ":" in name else name
        if port not in (None, _USUAL_PORTS[parts.scheme]):
            host += f":{port}"
        return cls(name, f"{parts.scheme}://{host}", prefix)

    def __str__(self) -> str:
        return f"{self.origin}{self.prefix}/"


def _refused(url: str, cause: str) -> TableeError:
    return TableeError(
        f"--public-url cannot be {url!r}: {cause}. "
        "Give the address that players open, such as https://games.example.org/tablee."
    )
