"""Why an army is impossible, in either language."""

from msgspec import Struct

from tablee.engine.errors import TableeError
from tablee.kit.words import Words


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
