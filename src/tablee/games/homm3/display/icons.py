"""The pictures listed in `icons.toml`."""

import tomllib
from functools import cache
from pathlib import Path


@cache
def _tables() -> dict[str, dict[str, str]]:
    return tomllib.loads((Path(__file__).parents[1] / "icons.toml").read_text(encoding="utf-8"))


def icon(table: str, id: str) -> str:
    """A missing entry raises, so that tests find it."""
    return _tables()[table][id]
