"""Why an army is impossible, in either language."""

from pathlib import Path

from msgspec import Struct

from tablee.engine.errors import TableeError
from tablee.games.homm3.pack import Pack, builtin_pack
from tablee.games.homm3.tables import TABLES
from tablee.kit.content import Contents
from tablee.kit.words import Language, Words

_NAMES = Contents(Path(__file__).parents[1], builtin_pack, TABLES)


def words_in(language: Language, pack: Pack | None = None) -> Words:
    return _NAMES.words(pack, language)


class Refusal(Struct, frozen=True):
    key: str
    """The message is `army.refused.<key>`."""
    field: str
    args: dict[str, object]
    """`id` is the card at fault, if there is one."""

    def text(self, words: Words) -> str:
        return words(f"army.refused.{self.key}", field=self.field, **self.args)


class UnreadableError(TableeError):
    """The text is not an army at all."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


def refuse(key: str, field: str, /, **args: object) -> Refusal:
    return Refusal(key, field, args)
