"""The small print that every kind of face shares."""

from collections.abc import Iterator

from tablee.games.homm3.pack import Component
from tablee.kit.scene import Note
from tablee.kit.words import Words


def small_print(words: Words, subject: str, rule: str = "", title: str = "") -> Iterator[Note]:
    """The catalogue's `detail.<subject>` (published) and `ruling.<subject>` (ours), where it has them."""
    for prefix in ("detail", "ruling"):
        if (key := f"{prefix}.{subject}") in words:
            yield Note(words(key), title=title, rule=rule, ours=prefix == "ruling")


def provenance(words: Words, component: Component, published: str = "source.published") -> Note:
    if component.source == "ours":
        return Note(words("source.ours"), ours=True)
    box = f"box.{component.box}"
    return Note(words(published, box=words(box) if box in words else component.box))
