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
