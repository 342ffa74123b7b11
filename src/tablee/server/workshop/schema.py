"""The workshop's bodies."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from tablee.kit.content import Editor, Picture
from tablee.kit.scene.faces import Part
from tablee.server.schema.basics import Labelled, Name, Sent
from tablee.server.schema.errors import PackProblem

Difference = Literal["", "added", "changed", "removed"]


class PackSummary(Struct, frozen=True):
    """A game's built-in pack has the game's id, and no name.

    Only what is `installed` is played. `drafted` counts the rows that have been edited since.
    """

    id: str
    name: str
    game: str
    installed: bool
    drafted: int = 0
    added: int = 0
    changed: int = 0
    removed: int = 0
    fault: str = ""
    """Why its file cannot be read."""


class NewPack(Sent, frozen=True):
    game: str
    name: Name


class PackReport(Struct, frozen=True):
    """A pack that has no problem. `notes` are on what was ignored, and `games` counts the bots' games."""

    pack: PackSummary
    notes: list[PackProblem]
    games: int = 0


class PackTable(Struct, frozen=True):
    id: str
    title: str
    help: str
    rows: int
    can_copy: bool


class OpenPack(Struct, frozen=True):
    """A pack with its draft. A scenario can be made from each of the `bases`."""

    pack: PackSummary
    game_name: str
    tables: list[PackTable]
    bases: list[Labelled]
    problems: list[PackProblem]


class Exhibit(Struct, frozen=True):
    """A row in the gallery, with its `difference` from the built-in pack."""

    table: str
    id: str
    picture: Picture
    source: Literal["printed", "ours"]
    difference: Difference


class Suggestion(Part, frozen=True):
    id: str
    label: str
    help: str = ""


class Input(Part, frozen=True):
    """How a value is typed. A `group` is an object of its `parts`, and a `series` an array of them.

    A `list` holds any number of its `item`, and a `map` holds them under its `keys`.
    """

    kind: Literal["group", "series", "list", "map", "number", "flag", "text", "prose", "choice"]
    key: str = ""
    label: str = ""
    help: str = ""
    blank: Any = None
    """A value to start from."""
    required: bool = False
    default: Any = None
    """What a part that is not required is worth when it is left out."""
    nullable: bool = False
    parts: "tuple[Input, ...]" = ()
    item: "Input | None" = None
    keys: "Input | None" = None
    least: int | None = None
    most: int | None = None
    """Bounds on a number, or on a length."""
    choices: tuple[Suggestion, ...] = ()
    """For a text, the words of its vocabulary."""
    editor: Editor | None = None
    pictures: str = ""
    """For a choice between rows that are pictures, their table."""


class RowValue(Sent, frozen=True):
    """A row's fields and how it shows, as they were typed: they may not be valid."""

    data: Any
    look: dict[str, str] = {}


class RowState(Struct, frozen=True):
    """`value` is null for a row that the pack does not have. `version` changes with it."""

    exhibit: Exhibit
    value: RowValue | None
    version: str
    problems: list[PackProblem]


class RowLink(Struct, frozen=True):
    table: str
    id: str
    label: str


class RowForm(Struct, frozen=True):
    """`links` lead to the other rows of a made scenario. `look` has the fields that this row can show."""

    state: RowState
    data: Input | None
    look: list[Input]
    built_in: RowValue | None
    can_remove: bool
    links: list[RowLink]


class RowEdit(Sent, frozen=True):
    """Names the version that it `was`, empty for a new row, so that no other tab's work is overwritten."""

    was: str
    value: RowValue | None


class NewScenario(Sent, frozen=True):
    base: str
    name: Annotated[str, Meta(min_length=1, max_length=80)]


class KeptPicture(Struct, frozen=True):
    checksum: str
