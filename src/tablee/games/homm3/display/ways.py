"""The three ways to play. A face greys out whatever is of no use in the one at hand."""

from typing import Literal

from tablee.games.homm3.display.effect_text import acts_in_combat
from tablee.games.homm3.pack import Effect, HeroCard
from tablee.games.homm3.state import Heroes

Way = Literal["skirmish", "adventure", "classic"]

_DUELS: dict[str, Way] = {"homm3/skirmish": "skirmish", "homm3/adventure": "adventure"}
# Card effects, unit abilities and morale cards that act in one way to play only, or in none.
_ONLY_IN: dict[str, Way | None] = {
    **dict.fromkeys(("no_escape", "skip_neutrals"), "classic"),
    **dict.fromkeys(("income", "peek", "swap_adventure", "repeat_search"), "adventure"),
    **dict.fromkeys(("stables_discount", "extra_step"), None),
}


def way_of(game: Heroes) -> Way:
    return _DUELS.get(game.scenario.id, "classic")


def is_idle(name: str, way: Way) -> bool:
    """Of a unit's ability or a morale card."""
    return _ONLY_IN.get(name, way) != way


def is_set_aside(card: HeroCard, way: Way) -> bool:
    return way == "adventure" and card.adventure == "set_aside"


def is_usable(card: HeroCard, effect: Effect, way: Way) -> bool:
    if is_set_aside(card, way):
        return not (effect.discard_cost or effect.draw)
    if effect.special in _ONLY_IN:
        return not is_idle(effect.special, way)
    return acts_in_combat(effect)
