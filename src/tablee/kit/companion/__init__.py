"""The companion, which keeps the books of a game played with the real box. See docs/architecture.md.

A game fills a `Keeper` for each scenario, with the names below. The server holds a `sitting.Sitting`.
"""

from tablee.kit.companion.keeper import Keeper, Notebook
from tablee.kit.companion.parts import (
    Badge,
    Block,
    Button,
    Card,
    Diagram,
    Field,
    Grid,
    Item,
    Page,
    Photo,
    Remark,
    Row,
    Section,
    Sheet,
    Spot,
    Tab,
)
from tablee.kit.companion.questions import Amount, Answer
from tablee.kit.companion.talk import Talk
from tablee.kit.companion.texts import Text, Wording, quoted, text

__all__ = [
    "Amount",
    "Answer",
    "Badge",
    "Block",
    "Button",
    "Card",
    "Diagram",
    "Field",
    "Grid",
    "Item",
    "Keeper",
    "Notebook",
    "Page",
    "Photo",
    "Remark",
    "Row",
    "Section",
    "Sheet",
    "Spot",
    "Tab",
    "Talk",
    "Text",
    "Wording",
    "quoted",
    "text",
]
