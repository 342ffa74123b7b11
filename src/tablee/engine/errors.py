"""Errors that a caller can cause and mend."""

from collections.abc import Iterable
from difflib import get_close_matches
from traceback import walk_tb


class TableeError(Exception):
    """A bad argument, move or file. The message names the cause and the fix; nothing was changed."""


class IllegalMoveError(TableeError):
    """The seat has no such choice now."""


class BadSaveError(TableeError):
    """The text is not a save that this version can open."""


def in_a_line(error: BaseException) -> str:
    """What was raised, and where."""
    *_, (frame, line) = walk_tb(error.__traceback__)
    return f"{error!r:.200} in {frame.f_globals['__name__']}, line {line}"


def unknown(kind: str, name: object, known: Iterable[str]) -> TableeError:
    """The error for a name that is not in a list, with the nearest one as a hint."""
    names = list(known)
    near = get_close_matches(str(name), names, n=1)
    hint = f" Did you mean {near[0]!r}?" if near else ""
    return TableeError(f"Unknown {kind} {name!r}.{hint} Choose from: {', '.join(names) or 'none'}.")


def how_to_install(extra: str) -> str:
    return (
        f"In Tablée's folder, run: pip install '.[{extra}]', or with pipx: pipx install --force '.[{extra}]'"
    )
