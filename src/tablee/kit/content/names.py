"""The names that a pack gives its rows, as messages that come before the game's catalogue."""

import re
from collections.abc import Container, Iterable

from tablee.kit.content.schema import SCENARIOS, BasePack
from tablee.kit.content.tables import Table
from tablee.kit.words import Language, capital, verbatim


def own_names(
    pack: BasePack, tables: Iterable[Table], known: Container[str], language: Language
) -> Iterable[tuple[str, str]]:
    """`known` holds the keys of the game's catalogue."""
    for table in tables:
        for id in {**pack.rows(table.id), **pack.looks.get(table.id, {})} if table.names else ():
            keys, look = [pattern.format(id) for pattern in table.names], pack.look(table.id, id)
            is_new = keys[0] not in known
            # A built-in row that is renamed in one language keeps its name in the other.
            name = look.name(language) or spelt_out(id) if is_new else getattr(look, f"name_{language}")
            if name:
                yield from ((key, _as_message(name, is_counted=table.counted)) for key in keys)
            if table.id == SCENARIOS:
                yield f"{keys[0]}.blurb", verbatim(look.text(language))


def as_name(message: str) -> str:
    return re.sub(r"^\{n:(.*)\|(.*)\}$", r"\1 | \2", message)


def _as_message(name: str, *, is_counted: bool) -> str:
    forms = [form.strip() for form in re.sub("[{}]", "", name).split("|")]
    return f"{{n:{forms[0]}|{forms[1]}}}" if is_counted and len(forms) == 2 and all(forms) else verbatim(name)


def spelt_out(id: str) -> str:
    return capital(id.replace("_", " ").replace("-", " "))
