"""Finds what a tap names on a page."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from tablee.kit.companion.keeper import Notebook
from tablee.kit.companion.parts import Button, Diagram, Field, Item, Page, Photo, Row
from tablee.kit.companion.texts import Text, Wording

PRINTED = "printed"
Target = Button | Field | Photo


def targets(page: Page) -> Iterator[tuple[Target, tuple[Text, ...]]]:
    """All that can be tapped, each with the title of its row or block, if that is a key."""
    yield from _within(page.next, ())
    for tab in page.tabs:
        for block in tab.blocks:
            yield from _within(block.items, _under((), block.title))


def _within(items: Sequence[Item], titles: tuple[Text, ...]) -> Iterator[tuple[Target, tuple[Text, ...]]]:
    for item in items:
        if isinstance(item, Row):
            yield from _within([*item.buttons, *item.items], _under(titles, item.title))
        elif isinstance(item, Diagram):
            yield from _within([spot.button for spot in item.spots if spot.button], titles)
        elif isinstance(item, Target):
            yield item, titles


def _under(titles: tuple[Text, ...], title: Wording) -> tuple[Text, ...]:
    return (title,) if isinstance(title, Text) else titles


class Addresses:
    """Names a target. A field goes by its place in the notebook, so its label may change."""

    def __init__(self, game: Notebook) -> None:
        self._paths: dict[int, str] = {}
        self._walk(game, "")
        self._walk(game.printed, f"{PRINTED}.")

    def __call__(self, target: Target) -> str:
        if isinstance(target, Field):
            return f"{self._paths[id(target.holder)]}{target.key}"
        return target.id if isinstance(target, Button) else f"photos.{target.slot}"

    def _walk(self, value: object, path: str) -> None:
        parts: Iterable[tuple[object, object]]
        if isinstance(value, Struct) and not value.__struct_config__.frozen:
            parts = ((name, getattr(value, name)) for name in value.__struct_fields__)
        elif isinstance(value, dict | list):
            parts = value.items() if isinstance(value, dict) else enumerate(value)
        else:
            return
        self._paths[id(value)] = path
        for key, part in parts:
            self._walk(part, f"{path}{key}.")
