"""The pack that a table, a sitting, a form or a sheet asks for."""

import asyncio

from msgspec import Struct

from tablee.engine.scenario import short_id
from tablee.kit.content import SCENARIOS, BasePack
from tablee.kit.words import LANGUAGES
from tablee.packs import Edition, Library
from tablee.server.problems import handling_packs, setting_up


class Titles(Struct, frozen=True, omit_defaults=True):
    """What a game's pack calls itself and, in each language, a scenario that its owner made."""

    pack: str = ""
    scenario: dict[str, str] = {}


async def installed(library: Library, name: str) -> Edition:
    # Only ever by name: a request must not have the server read a path.
    with handling_packs():
        return await asyncio.to_thread(library.get, name)


async def chosen(library: Library, scenario: str, name: str) -> tuple[str, BasePack | None]:
    """The game's own scenario, and the pack with which it plays the one asked for."""
    if not name:
        return scenario, None
    edition = await installed(library, name)
    with setting_up():
        return edition.resolve(scenario)


def titles_of(pack: Struct, scenario: str) -> Titles:
    if not isinstance(pack, BasePack):
        return Titles()
    look = pack.look(SCENARIOS, short_id(scenario))
    return Titles(pack.name, {language: name for language in LANGUAGES if (name := look.name(language))})
