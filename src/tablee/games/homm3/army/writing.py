"""An army as one line of the notation."""

from collections import Counter
from collections.abc import Iterable

from tablee.games.homm3.army.army import NO_HERO, Army
from tablee.games.homm3.army.reading import TOKENS
from tablee.games.homm3.pack import Pack


def write_army(pack: Pack, army: Army) -> str:
    units = [id if id.startswith(side) else f"{side} {id}" for id, side in army.units or ()]
    tokens = [name for name, value in TOKENS.items() if value == army.morale_token]
    hero = pack.heroes.get(army.hero)
    fields = {
        "hero": army.hero or None,
        "faction": None if hero and hero.faction == army.faction else army.faction or None,
        "level": army.level,
        "units": None if army.units is None else _listed(units),
        "hand": _listed(army.hand),
        "deck": _listed(army.deck),
        "discard": _listed(army.discard or None),
        "expert": army.expert_uses,
        "gold": army.gold or None,
        "morale": _listed([*tokens, *army.morale_cards] or None),
        "buildings": _listed(army.buildings or None),
        "cubes": army.cubes or None,
    }
    return "; ".join(f"{name}={value}" for name, value in fields.items() if value is not None)


def _listed(names: Iterable[str] | None) -> str | None:
    if names is None:
        return None
    counted = (name if n == 1 else f"{n} {name}" for name, n in Counter(names).items())
    return ", ".join(counted).replace("_", " ") or NO_HERO
