"""Libraries that only some people install."""

from importlib import import_module
from typing import Any

from tablee.engine.errors import TableeError, how_to_install


def require(module: str, extra: str, purpose: str) -> Any:
    try:
        return import_module(module)
    except ImportError as error:
        raise TableeError(f"{purpose} needs the extra {extra!r} ({error}). {how_to_install(extra)}") from None
