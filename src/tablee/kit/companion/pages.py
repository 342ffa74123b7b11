"""A keeper's page, with the tab that every sitting has: the set-up sheet, the players and the box."""

from dataclasses import replace
from typing import Any, NamedTuple

from tablee.kit.companion.keeper import Keeper, Notebook
from tablee.kit.companion.parts import Block, Field, Item, Page, Remark, Section, Tab
from tablee.kit.companion.texts import Text, text

SETUP = text("companion.setup")


class LaidPage(NamedTuple):
    """A page in no language yet, and the view of the notebook that its fields read."""

    page: Page
    game: Notebook


def whole_page(keeper: Keeper[Any], game: Notebook, seat: int | None) -> Page:
    page = keeper.page(game, seat)
    blocks = [_checklist(game, section) for section in keeper.sheet(game).sections]
    names = [Field(text("companion.player", n=each + 1), game.names, each) for each in game.seats]
    blocks.append(Block(text("companion.players"), names, folded=True))
    if game.printed:
        said = [
            Field(each.label, each, "value", least=None, options=dict(each.options) or None)
            for each in game.printed.values()
        ]
        blocks.append(Block(text("companion.box"), [Remark(text("companion.box.help")), *said], folded=True))
    return replace(page, tabs=[*page.tabs, Tab(SETUP, "", blocks)])


def _checklist(game: Notebook, section: Section) -> Block:
    """A campaign's keeper clears `ticked` between chapters."""
    items: list[Item] = []
    for place, step in enumerate(section.steps):
        label = step.text if isinstance(step.text, Text) else text("companion.step", n=place + 1)
        key = f"{section.title.id}/{label.id}"
        items.append(Field(label, game.ticked, key, rule=step.rule, icon=step.icon, missing=False, step=step))
    return Block(section.title, [*items, *section.figures])
