"""What the packs of all games have in common."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

Name = Annotated[str, Meta(max_length=80)]
Prose = Annotated[str, Meta(max_length=1000)]

SCENARIOS = "scenarios"
"""The table of made scenarios."""


class Data(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """The base of a pack's entries."""


class Look(Data, frozen=True, kw_only=True):
    """How a row shows. What is left empty is the game's own, or else that of the other language."""

    name_en: Name = ""
    name_fr: Name = ""
    text_en: Prose = ""
    text_fr: Prose = ""
    """Shown under what the row's data says. For a made scenario, its blurb."""
    icon: Name = ""
    photo: Annotated[str, Meta(pattern="^([0-9a-f]{16,64})?$")] = ""
    """A picture's checksum."""
    source: Literal["", "printed", "ours"] = ""

    @property
    def picture(self) -> str:
        """As a scene's icon."""
        return f"photo:{self.photo}" if self.photo else self.icon

    def name(self, language: str) -> str:
        return self.name_fr or self.name_en if language == "fr" else self.name_en or self.name_fr

    def text(self, language: str) -> str:
        return self.text_fr or self.text_en if language == "fr" else self.text_en or self.text_fr


PLAIN = Look()


class MadeScenario(Data, frozen=True):
    """It has rows of its own, under its id, in the tables of its base's page. Its look names it."""

    base: str
    """A scenario's id, after the slash."""


class BasePack(Data, frozen=True, kw_only=True, dict=True):
    """Each other field is a table: rows by id, or a single row."""

    name: Name = ""
    """Empty for the built-in one."""
    scenarios: dict[str, MadeScenario] = {}
    looks: dict[str, dict[str, Look]] = {}
    """By table, then by id."""

    def look(self, table: str, id: str) -> Look:
        return self.looks[table].get(id, PLAIN) if table in self.looks else PLAIN

    def base_of(self, scenario: str) -> str:
        """The game's own scenario whose rules this one follows: itself, unless it is made."""
        return self.scenarios[scenario].base if scenario in self.scenarios else scenario

    def is_made(self, scenario: str) -> bool:
        """Whether a made scenario stands in for this one (its id after the slash) in a derived pack."""
        return bool(self.look(SCENARIOS, scenario).name("en"))

    def rows(self, table: str) -> dict[str, Any]:
        """Ids as text. A single row has the empty id."""
        found = getattr(self, table)
        return {str(id): row for id, row in found.items()} if isinstance(found, dict) else {"": found}
