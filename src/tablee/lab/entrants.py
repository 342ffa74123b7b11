"""Bots as a simulation names them: `greedy`, `search:200`, `module:Class` or `file.py:Class`.

The last two run the user's code, so they stay out of `tablee.bot`, whose names reach the server from anyone.
"""

import random
import sys
from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from importlib import import_module
from importlib.util import decode_source
from inspect import signature
from pathlib import Path
from types import ModuleType

from tablee.bots import Bot, bot
from tablee.engine.chance import Chance
from tablee.engine.errors import TableeError
from tablee.engine.match import Match

Maker = Callable[[int], Bot]
"""From a seed."""


def read_sources(names: Iterable[str]) -> dict[str, str]:
    """The text of each file that the names refer to. A job carries it, so that all workers run the same."""
    sources = {}
    for name in names:
        if (place := name.rpartition(":")[0]).endswith(".py"):
            try:
                sources[place] = decode_source(Path(place).expanduser().read_bytes())
            except (OSError, SyntaxError, UnicodeError) as error:
                reason = error.strerror if isinstance(error, OSError) else error
                raise TableeError(f"Cannot read the bot in {place}: {reason}. Check its path.") from None
    return sources


def is_own(name: str) -> bool:
    """Whether it names someone's class, rather than a bot of ours."""
    place, _, last = name.rpartition(":")
    return place not in ("", "search") and not last.isdecimal()


def maker_of(name: str, sources: Mapping[str, str]) -> Maker:
    place, _, last = name.rpartition(":")
    if place == "search":
        if not last.isdecimal() or int(last) < 1:
            raise TableeError(f"Write search with a number of simulations, as search:200, not {name}.")
        return partial(bot, place, budget=int(last))
    if is_own(name):
        return _own(name, place, last, sources.get(place))
    try:
        bot(name, 0)
    except TableeError as error:
        raise TableeError(f"{error} Name a bot of your own as file.py:Class or module:Class.") from None
    return partial(bot, name)


@cache
def _own(name: str, place: str, title: str, source: str | None) -> Maker:
    try:
        module = _import(place) if source is None else _run(place, source)
    except (Exception, SystemExit) as error:
        raise TableeError(
            f"Cannot load the bot {name}: {type(error).__name__}: {error}. "
            "Name a file.py, or a module that is installed or in this folder, and check that Python runs it."
        ) from None
    classes = {key: value for key, value in vars(module).items() if _is_bot_class(value)}
    if title not in classes:
        others = f"It has {', '.join(classes)}." if classes else "Write one, as docs/lab.md shows."
        raise TableeError(f"{place} has no class {title} with a method choose(match, seat). {others}")
    takes = signature(classes[title])
    try:
        takes.bind(*[0][: len(takes.parameters)])
    except TypeError:
        raise TableeError(f"The bot {name} must be made from a seed alone, or from nothing.") from None
    return lambda seed: _Blindfolded(classes[title], seed, takes_seed=bool(takes.parameters))


def _is_bot_class(value: object) -> bool:
    return isinstance(value, type) and value is not Bot and callable(getattr(value, "choose", None))


def _import(place: str) -> ModuleType:
    _search_in(Path.cwd())
    return import_module(place)


def _run(place: str, source: str) -> ModuleType:
    path = Path(place).expanduser().absolute()
    _search_in(path.parent)
    module = ModuleType(f"tablee_bot_{path.stem}")
    module.__file__ = str(path)
    # Dataclasses and pickles look a class's module up by its name.
    sys.modules[module.__name__] = module
    exec(compile(source, path, "exec"), vars(module))
    return module


def _search_in(folder: Path) -> None:
    if str(folder) not in sys.path:
        sys.path.append(str(folder))


class _Blindfolded:
    """Hands someone's bot a redeal, in which it can neither learn a secret nor spoil the game."""

    def __init__(self, make: Callable[..., Bot], seed: int, *, takes_seed: bool) -> None:
        # A bot that draws from the global generator then plays alike in any worker.
        random.seed(seed)
        self._bot = make(seed) if takes_seed else make()
        self._deals = Chance.seeded(seed, "blindfold")

    def choose(self, match: Match, seat: int) -> str:
        return self._bot.choose(match.redeal(seat, self._deals.below(2**64)), seat)
