"""Things to say, kept as keys until there is a reader."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from tablee.engine.events import Value
from tablee.kit.reference import load_reference
from tablee.kit.words import Language, Words

LOCALE = Path(__file__).parents[1] / "locale"
OWN = "companion."
"""Keys that begin so are in the kit's catalogue, and all others in the game's."""
_QUOTE = "\x1f"
"""No player can type it."""


class Text(Struct, frozen=True, omit_defaults=True):
    key: str
    args: dict[str, Value] = {}

    @property
    def id(self) -> str:
        return "|".join((self.key, *(f"{name}={_plain(value)}" for name, value in self.args.items())))


def _plain(value: Value) -> str:
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value)


def text(key: str, /, **args: Value) -> Text:
    return Text(key, args)


def quoted(inner: Text) -> str:
    """A text as the argument of another or of an event, alone or in a tuple."""
    return _QUOTE + msgspec.json.encode(inner).decode()


Wording = Text | str | Callable[[Words], str]
"""A plain string is the same in every language, as a number or a hex's name is."""


class Speaker:
    """Puts wordings into one reader's language."""

    def __init__(
        self,
        game_folder: Path,
        language: Language,
        names: Sequence[str],
        messages: Mapping[str, str] | None = None,
    ) -> None:
        """The messages are those of the sitting's pack."""
        own = Words(LOCALE, language)
        self.names = [name or own(f"{OWN}player", n=seat + 1) for seat, name in enumerate(names)]
        self.words = Words(game_folder / "locale", language, self.names, messages)
        self._own = Words(LOCALE, language, self.names)
        self._ours = _our_rules(game_folder)

    def __call__(self, wording: Wording) -> str:
        if isinstance(wording, Text):
            args = {name: self._unquoted(value) for name, value in wording.args.items()}
            return (self._own if wording.key.startswith(OWN) else self.words)(wording.key, **args)
        return wording if isinstance(wording, str) else wording(self.words)

    def is_ours(self, rule: str) -> bool:
        """What rests on such a rule is shown as a suggestion, since the real box may say otherwise."""
        return rule in self._ours

    def _unquoted(self, value: object) -> object:
        if isinstance(value, tuple):
            return tuple(map(self._unquoted, value))
        if isinstance(value, str) and value.startswith(_QUOTE):
            return self(msgspec.json.decode(value[1:], type=Text))
        return value


@cache
def _our_rules(game_folder: Path) -> frozenset[str]:
    rules = load_reference(game_folder, "en").rules
    return frozenset(number for number, rule in rules.items() if rule.source == "ours")
