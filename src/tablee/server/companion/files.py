"""A sitting as a file: a sealed save with its notebook, entries, pack, printed values and photos."""

from base64 import b64encode
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from tablee.engine.errors import BadSaveError, TableeError
from tablee.engine.saves import seal, unseal
from tablee.engine.soundness import check_pack, damaged
from tablee.games import keepers_by_id
from tablee.kit.companion.entries import Entry
from tablee.kit.companion.keeper import Printed
from tablee.kit.companion.showing import show_entry, show_page
from tablee.kit.companion.sitting import Sitting
from tablee.kit.photos import is_developed
from tablee.kit.words import LANGUAGES
from tablee.server.codec import checksum, salvage
from tablee.server.companion.position import speaker
from tablee.server.companion.records import StoredSitting
from tablee.server.problems import RefusedError
from tablee.server.schema.basics import Name

MOST_KEY_BYTES = 64

N = TypeVar("N")
P = TypeVar("P")


class SittingFile(Struct, Generic[N, P], forbid_unknown_fields=True):
    """Keys stay behind. This is save format."""

    scenario: str
    name: Name
    chance: bytes
    notebook: N
    entries: tuple[Entry, ...]
    pack: P
    printed: dict[str, Printed]
    photos: dict[str, bytes]


def export(stored: StoredSitting, printed: dict[str, str], photos: dict[str, bytes]) -> str:
    """Needs none of the game's types, so that a sitting that cannot be opened can still be rescued."""
    record = stored.record
    body = {
        "scenario": record.scenario,
        "name": record.name,
        "chance": b64encode(record.chance).decode(),
        "notebook": salvage(stored.notebook),
        "entries": [salvage(entry) for entry in stored.entries],
        "pack": salvage(stored.pack),
        "printed": {id: salvage(text) for id, text in printed.items()},
        "photos": photos,
    }
    return seal(body, record.format)


def read_file(file: bytes) -> tuple[Sitting, str, dict[str, bytes]]:
    """The sitting, its name and its photos."""
    try:
        return _read(unseal(file))
    except BadSaveError as error:
        raise RefusedError("bad_save", str(error)) from None


def _read(body: dict[str, Any]) -> tuple[Sitting, str, dict[str, bytes]]:
    if "snapshot" in body:
        raise BadSaveError("This save is a game at the table, not a sitting. Import it among the tables.")
    keeper = keepers_by_id().get(str(body.get("scenario")))
    if keeper is None:
        raise BadSaveError(
            f"This save is a sitting of {body.get('scenario')!r}, which this Tablée does not have. "
            "Upgrade Tablée to open it."
        )
    generic: Any = SittingFile
    try:
        file = msgspec.convert(body, generic[keeper.notebook, keeper.ruleset.pack], str_keys=True)
        sitting = Sitting(keeper, file.pack, file.chance, file.notebook, file.printed, file.entries)
        _check_parts(sitting, file.photos)
    except (msgspec.DecodeError, RecursionError) as error:
        raise damaged(str(error)) from None
    _check_words(sitting)
    return sitting, file.name, file.photos


def _check_parts(sitting: Sitting, photos: dict[str, bytes]) -> None:
    keeper, game, entries = sitting.keeper, sitting.game, sitting.entries
    past = (msgspec.json.decode(entry.before, type=keeper.notebook) for entry in entries)
    try:
        keeper.options_for(len(game.names))
    except TableeError as error:
        raise damaged(str(error).removesuffix(".")) from None
    check_pack(keeper.ruleset, sitting.pack)
    if not 0 < len(sitting.key) <= MOST_KEY_BYTES:
        raise damaged("it has no key to its chance")
    if len({entry.tap.id for entry in entries}) < len(entries):
        raise damaged("two of its entries have the same id")
    if any(entry.seat not in (None, *game.seats) for entry in entries):
        raise damaged("an entry comes from a seat that it does not have")
    if any(id != each.label.id for id, each in sitting.printed.items()):
        raise damaged("a printed value is not under its own name")
    for notebook in (game, *past):
        if len(notebook.names) != len(game.names):
            raise damaged("its entries are not all for the same number of players")
        if not photos.keys() >= set(notebook.photos.values()):
            raise damaged("one of its photos is missing")
    if not all(checksum(photo) == name and is_developed(photo) for name, photo in photos.items()):
        raise damaged("one of its photos is not the picture that was kept")


def _check_words(sitting: Sitting) -> None:
    try:
        for say in (speaker(sitting, language) for language in LANGUAGES):
            for seat in (None, *sitting.game.seats):
                show_page(sitting.page(seat), say)
                for entry in sitting.entries:
                    show_entry(entry, say, seat)
    except Exception as error:
        raise damaged("its page or its log cannot be shown") from error
