"""A scenario's options, as commands take them."""

from collections.abc import Sequence
from typing import Annotated

from cyclopts import Parameter

from tablee.engine.errors import TableeError

Settings = Annotated[Sequence[str], Parameter(show_default=False)]


def parse_options(settings: Sequence[str]) -> dict[str, str]:
    options: dict[str, str] = {}
    for setting in settings:
        name, equals, value = (part.strip() for part in setting.partition("="))
        if not equals:
            raise TableeError(f"Write an option as name=value, not {setting!r}. `tablee list` shows them.")
        if options.setdefault(name, value) != value:
            raise TableeError(
                f"The option {name!r} has two values, {options[name]!r} and {value!r}: keep one."
            )
    return options


def parse_sweep(settings: Sequence[str]) -> tuple[str, list[str]]:
    """An option's name and its values: `name=a,b`, or `name=a` and `name=b` if a value holds commas."""
    pairs = [pair for setting in settings for pair in parse_options([setting]).items()]
    if not pairs:
        return "", []
    (name, listed), *others = pairs
    if not name or any(other != name for other, _ in others):
        raise TableeError("Sweep one option at a time, as name=a,b.")
    return name, [value for _, value in pairs] if others else [each.strip() for each in listed.split(",")]
