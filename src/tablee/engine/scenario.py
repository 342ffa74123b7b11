"""What a game gives the engine: its types, its content and its scenarios."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from dataclasses import dataclass
from typing import Any, Self

from msgspec import Struct

from tablee.engine.errors import TableeError, unknown
from tablee.engine.game import Game
from tablee.engine.steps import Step


@dataclass(frozen=True, eq=False)
class Ruleset:
    id: str
    package: str
    """The package that defines the game's steps."""
    state: type[Game]
    pack: type[Struct]
    """The schema of the content, which never changes during a match."""
    builtin_pack: Callable[[], Struct]
    most_choices: int
    """No decision has more."""
    cooperative: bool = False
    """All seats win or lose together, and keep no secret from each other."""
    faults: Callable[[Any], Iterable[object]] | None = None
    """What is wrong with a pack that fits its schema."""
    bit_sets: frozenset[str] = frozenset()
    """The names of the saved fields whose numbers are sets of bits, and so may be larger than any count."""

    def accepts(self, pack: Struct) -> bool:
        return not self.faults or pack == self.builtin_pack() or not any(self.faults(pack))


class Option(Struct, frozen=True):
    values: tuple[str, ...]
    default: str
    withheld: dict[str, str] = {}
    """Values that other scenarios of the game offer and this one refuses, each with the reason."""
    only_with: tuple[str, str] | None = None
    """Another option and its value, which any value but the default implies."""
    form: str = ""
    """With one, any text is a value too, which `Scenario.begin` checks. Such a text may hold secrets."""

    def is_written(self, value: str) -> bool:
        return bool(self.form) and value not in self.values


def game_id(scenario: str) -> str:
    """`homm3`, of `homm3/siege`."""
    return scenario.partition("/")[0]


def short_id(scenario: str) -> str:
    """`siege`, of `homm3/siege`: what catalogues and packs call it."""
    return scenario.partition("/")[2]


class Offering(ABC):
    """Something to choose in the lobby, with its player counts and options."""

    id: str
    players: tuple[int, ...]
    ruleset: Ruleset
    _pack: Struct | None = None

    @property
    def pack(self) -> Any:
        """The one that its options and `begin` follow. Rules read their game's own."""
        return self.ruleset.builtin_pack() if self._pack is None else self._pack

    def using(self, pack: Struct | None) -> Self:
        """The same offering with another pack, or with its own for None."""
        if pack is None or pack is self.pack:
            return self
        if not isinstance(pack, self.ruleset.pack):
            raise TableeError(f"{self.id} needs a pack of {self.ruleset.id}. Choose one made for that game.")
        other = copy(self)
        other._pack = pack
        return other

    def options_for(self, players: int) -> dict[str, Option]:
        """Each option's values and default, at this player count."""
        if type(players) is not int or players not in self.players:
            counts = " or ".join(map(str, self.players))
            raise TableeError(f"{self.id} is for {counts} players, not {players!r}.")
        return self.offer_options(players)

    def settle_options(self, players: int, given: Mapping[str, str] | None) -> dict[str, str]:
        """The given options, checked, with defaults for the rest."""
        offered = self.options_for(players)
        if given is not None and not isinstance(given, Mapping):
            raise TableeError(f"Options are a mapping of names to values, not {given!r}.")
        options = {name: option.default for name, option in offered.items()}
        for name, value in (given or {}).items():
            if name not in offered:
                raise unknown(f"{self.id} option", name, offered)
            option = offered[name]
            options[name] = _accepted(name, option, value)
            if option.only_with and value != option.default:
                other, needed = option.only_with
                if (given or {}).get(other, needed) != needed:
                    raise TableeError(f"In {self.id}, {name} can be {value} only if {other} is {needed}.")
                options[other] = _accepted(other, offered[other], needed)
        return options

    def public_options(self, players: int, options: Mapping[str, str]) -> dict[str, str]:
        """Settled options without the written ones, which no seat may read."""
        offered = self.offer_options(players)
        return {
            name: value
            for name, value in options.items()
            if name not in offered or not offered[name].is_written(value)
        }

    @property
    def name_key(self) -> str:
        """The message that names it."""
        return f"scenario.{short_id(self.id)}"

    def value_key(self, name: str, value: str) -> str:
        """The message that labels an option's value."""
        return f"option.{name}.{value}"

    @abstractmethod
    def offer_options(self, players: int) -> dict[str, Option]: ...


class Scenario(Offering):
    """A way to play a game. Each game's subclass adds the rule points that its scenarios override."""

    def is_cooperative(self, options: Mapping[str, str]) -> bool:
        """With these settled options. A game with several modes says which are."""
        return self.ruleset.cooperative

    @abstractmethod
    def begin(self, players: int, options: Mapping[str, str]) -> tuple[Game, Step]:
        """An empty state, and the root step, which sets up, plays and returns the outcome.

        Raises a TableeError for options that cannot go together.
        """

    def __repr__(self) -> str:
        return f"<Scenario {self.id}>"


def _accepted(name: str, option: Option, value: object) -> str:
    if isinstance(value, str) and value in option.withheld:
        raise TableeError(f"{option.withheld[value]} Use {name} {' or '.join(option.values)}.")
    if not isinstance(value, str) or not (option.form or value in option.values):
        raise unknown(name, value, option.values)
    return value
