"""The server, and the games that it offers."""

from typing import Literal

from msgspec import Struct

from tablee.server.schema.basics import Labelled


class ServerInfo(Struct, frozen=True):
    """`is_owner` is whether the request bore the owner's key, which `key_url` gives to the server's machine.

    `addresses` are those at which other devices may open the page, likeliest first.
    """

    version: str
    is_owner: bool
    key_url: str | None
    reach: Literal["machine", "network", "proxy"]
    addresses: list[str]


class OwnerKey(Struct, frozen=True):
    """What `key_url` answers."""

    key: str


class OptionValue(Struct, frozen=True):
    """`cooperative` is the kind of game with this value alone. `withheld` is why the scenario refuses it."""

    id: str
    label: str
    cooperative: bool
    withheld: str | None


class Setting(Struct, frozen=True):
    option: str
    value: str


class OptionInfo(Struct, frozen=True):
    """An option that is `only_with` a setting keeps its default without it.

    A `written` one also takes a text, which `POST /api/forms` helps to write.
    """

    id: str
    label: str
    values: list[OptionValue]
    default: str
    only_with: Setting | None
    written: bool


class Setup(Struct, frozen=True):
    """A scenario's options at one player count, and the kind of game that their defaults make."""

    players: int
    cooperative: bool
    options: list[OptionInfo]


class ScenarioInfo(Struct, frozen=True):
    """A `made` one is its `pack`'s own. One can be made from any that is `adaptable`."""

    id: str
    name: str
    blurb: str
    setups: list[Setup]
    pack: str
    made: bool
    adaptable: bool


class GameInfo(Struct, frozen=True):
    """A game may be both `competitive` and `cooperative`, by scenario or by option."""

    id: str
    name: str
    blurb: str
    provenance: str
    icon: str
    competitive: bool
    cooperative: bool
    scenarios: list[ScenarioInfo]
    keepers: list[ScenarioInfo]
    """What the companion keeps the books of."""
    takes_packs: bool
    packs: list[Labelled]
    """Those that can be played, with their names as labels."""
    lesson_minutes: int | None
    """How long its guided first game takes, if it has one."""


class Shelf(Struct, frozen=True):
    games: list[GameInfo]
    bots: list[Labelled]
