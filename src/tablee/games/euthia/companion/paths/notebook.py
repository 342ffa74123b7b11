"""What the companion notes of an adventure."""

from msgspec import Struct

from tablee.games.euthia.companion.ledger import Ledger
from tablee.games.euthia.pack.paths import JourneyCard, Task


class Dent(Struct):
    """A piece of armour that bears a Damaged Armour token, and what it gave."""

    sacks: int = 0
    health: int = 0
    worn: bool = True


class PathsLedger(Ledger, kw_only=True):
    adventure: str = ""
    level: int = 1
    revealed_in: int = 1
    """The round in which the level was revealed."""
    done: dict[str, bool] = {}
    """By the id of each part of a Journey card."""
    placed: dict[str, bool] = {}
    """What is on the map: the landmarks, a runestone, the mini-boss and the final boss."""
    runestones_done: int = 0
    clues: int = 0
    """The tokens on the map."""
    leads: int = 0
    curses: int = 0
    dents: list[Dent] = []
    failure: str = ""
    """Why the adventure was lost before its last round."""

    def card(self, kind: str) -> JourneyCard:
        """Of a kind that the booklet describes. Its reward and its enemy's tokens may be ours."""
        cards = (card for card in self.pack.journeys.values() if card.adventure == self.adventure)
        return next(card for card in cards if any(task.kind == kind for task in card.tasks))

    def task(self, kind: str) -> Task:
        return next(task for task in self.card(kind).tasks if task.kind == kind)
