"""The small parts that most faces share."""

from collections.abc import Iterator

from tablee.games.homm3.pack import Pack, builtin_pack
from tablee.kit.content import Table
from tablee.kit.scene import Note
from tablee.kit.words import Words


def small_print(words: Words, subject: str, rule: str = "", title: str = "") -> Iterator[Note]:
    """The catalogue's `detail.<subject>` (published) and `ruling.<subject>` (ours), where it has them."""
    for prefix in ("detail", "ruling"):
        if (key := f"{prefix}.{subject}") in words:
            yield Note(words(key), title=title, rule=rule, ours=prefix == "ruling")


def is_as_published(pack: Pack, table: Table, id: str) -> bool:
    """Otherwise our small print on that very card may no longer hold."""
    return bool(getattr(pack, table.id)[id] == getattr(builtin_pack(), table.id).get(id))


def own_print(pack: Pack, words: Words, table: Table, id: str) -> Iterator[Note]:
    if is_as_published(pack, table, id):
        yield from small_print(words, table.names[0].format(id))


def provenance(pack: Pack, words: Words, table: Table, id: str, published: str = "source.published") -> Note:
    source, box = pack.look(table.id, id).source, getattr(pack, table.id)[id].box
    if not table.is_printed(id, pack):
        return Note(words("source.made"), ours=True)
    if not (source or is_as_published(pack, table, id)):
        return Note(words("source.changed"), ours=True)
    if not box:
        return Note(words("source.printed"))
    return Note(words(published, box=words(f"box.{box}") if f"box.{box}" in words else box))
