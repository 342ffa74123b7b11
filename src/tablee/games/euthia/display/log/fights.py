"""Who fights whom, from the facts of `rolls.moment_of`."""

from collections.abc import Sequence

from tablee.engine.events import Facts
from tablee.games.euthia.display.wording import listed
from tablee.kit.words import Words


def fight_arguments(words: Words, key: str, facts: Facts) -> dict[str, object]:
    if "row" not in facts:
        return {
            "foe": words(f"the.{facts['target']}"),
            "left": facts.get("toughness", 0) - facts.get("damage", 0),
        }
    names, party = _names(words, facts["row"]), facts["party"]
    healths = [most - damage for most, damage in zip(facts["row_health"], facts["row_damage"], strict=True)]
    foes = names
    if key == "combat_began":
        foes = [words("log.foe.health", foe=name, n=n) for name, n in zip(names, healths, strict=True)]
    return {
        "foe": names[facts["aim"]],
        "foes": listed(words, foes),
        "left": sum(health > 0 for health in healths),
        "fighters": len(party),
        "others": [seat for seat in party if seat != facts["seat"]],
    }


def _names(words: Words, row: Sequence[str]) -> list[str]:
    """Enemies of one name are numbered, in the order of the row."""
    return [
        words("log.foe.numbered", foe=key, n=row[: place + 1].count(key))
        if row.count(key) > 1
        else words(f"the.{key}")
        for place, key in enumerate(row)
    ]
