"""The card that an event turns up."""

from collections.abc import Callable

from tablee.engine.events import Facts
from tablee.games.euthia.display import faces
from tablee.games.euthia.pack import Pack
from tablee.kit.scene import Face
from tablee.kit.words import Words

_CARDS: dict[str, tuple[Callable[[Pack, Words, str], Face], str]] = {
    "prize_drawn": (faces.prize_face, "prize"),
    "cemetery_flipped": (faces.prize_face, "prize"),
    "quest_done": (faces.quest_face, "quest"),
    "request_met": (faces.request_face, "request"),
    "fellowship_revealed": (faces.fellowship_face, "card"),
    "journey_completed": (faces.journey_face, "card"),
    "clue_drawn": (faces.clue_face, "clue"),
    "legend_closed": (faces.legend_face, "legend"),
}
"""How it is drawn, and the fact that names it."""


def shown_card(pack: Pack, words: Words, key: str, facts: Facts) -> Face | None:
    if key not in _CARDS:
        return None
    draw, fact = _CARDS[key]
    return draw(pack, words, facts[fact])
