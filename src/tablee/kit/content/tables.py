"""What a pack's schema cannot say of its tables: how their rows are named, linked and edited."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from tablee.kit.content.editors import Editor
from tablee.kit.content.schema import PLAIN, BasePack
from tablee.kit.scene import Board, Face, Note, Tray
from tablee.kit.scene.faces import Part
from tablee.kit.words import Words

Place = tuple[str | int, ...]
"""In a row: the names of fields, the keys of dicts and the positions in lists (from 0) down to a value.

In a picture that is one text, it may go on with the name of a square or the position of a sign.
"""


@dataclass(frozen=True)
class Column:
    refers: str = ""
    """The table whose ids it holds. For a dict, its keys do. A field with a default may be empty."""
    also: tuple[str, ...] = ()
    """Words that it may hold in place of an id, or else all that its form offers."""
    vocabulary: str = ""
    """It holds effect words of this vocabulary. For a dict, its keys do."""
    phrase: Callable[[str], str] | None = None
    """Its texts are whole phrases, which the game parses and checks. This spells one as the pack keeps it.

    The vocabulary's words, and the ids of the table that it refers to, may then stand anywhere in them.
    """
    parts: tuple[str, ...] = ()
    """For a list of a fixed length: a name for each position, which has a header as a field does."""
    editor: Editor | None = None


@dataclass(frozen=True)
class Table:
    """The game's catalogue titles it with `pack.<id>`, and explains it with `pack.<id>.help`."""

    id: str
    names: tuple[str, ...] = ()
    """The messages that name a row, such as `unit.{}`, the plain name first. With none, its id shows."""
    counted: bool = False
    """Those messages take a count `n`, so a name may give its plural: `Pikeman | Pikemen`."""
    icons: str = ""
    """Its table in `icons.toml`, where `_` is for rows that are not listed."""
    printed: bool | Callable[[str], bool] = False
    """Whether a row, by its id, has the publisher's figures, unless its look says otherwise."""
    columns: Mapping[str, Column] = field(default_factory=dict, hash=False)
    """By fields, joined by dots: `attack.shots.tile`. The row is the empty name, a dict's value `*`."""
    needed: Collection[str] = ()
    """The rows that the rules name, which cannot be removed."""
    newer: Collection[str] = ()
    """Those of them that came after the first release. The pack of an older save is sound without them."""
    closed: bool = False
    """No other row can be added, except a made scenario's."""
    dealt: bool = False
    """Its rows are a pile that scenarios draw from, so a made one gets no copies of those that it names."""
    page: Callable[[Any, str], str | None] | None = None
    """From a pack and a scenario's id after the slash: the row that a scenario made from it replaces."""

    @property
    def holds_pictures(self) -> bool:
        """Its rows are nameless drawings, such as maps, that other rows use."""
        is_drawn = any(column.editor for column in self.columns.values())
        return is_drawn and not (self.closed or self.page or self.names)

    def is_printed(self, id: str, pack: BasePack | None = None) -> bool:
        if pack and (source := pack.look(self.id, id).source):
            return source == "printed"
        return self.printed(id) if callable(self.printed) else self.printed

    def own_notes(self, pack: BasePack, language: str, id: str) -> tuple[Note, ...]:
        """What the pack's owner wrote on the row."""
        return (Note(text),) if (text := pack.look(self.id, id).text(language)) else ()

    def dressed(self, face: Face, pack: BasePack, language: str, id: str) -> Face:
        """With the row's look. One that is marked as printed no longer owns up to our design."""
        if (look := pack.look(self.id, id)) is PLAIN:
            return face
        return replace(
            face,
            title=face.title if self.names else look.name(language) or face.title,
            icon=look.picture or face.icon,
            notes=(*face.notes, *self.own_notes(pack, language, id)),
            footnotes=tuple(note for note in face.footnotes if not (note.ours and look.source == "printed")),
        )


def own_page(scenarios: Collection[str]) -> Callable[[Any, str], str | None]:
    """For `Table.page`, where each of these scenarios has a row under its own id."""
    return lambda pack, scenario: scenario if scenario in scenarios else None


class Picture(Part, frozen=True):
    """A row as it will look in play."""

    face: Face
    board: Board | None = None
    tray: Tray | None = None
    others: tuple[Face, ...] = ()
    """Its other sides."""


Painter = Callable[[Any, Words, str], Picture | Face]
"""From a pack, its words and the id of a row."""
