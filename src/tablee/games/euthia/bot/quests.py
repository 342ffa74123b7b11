"""How far a hero is from completing a personal quest."""

from tablee.games.euthia.bot.goals.base import Goals
from tablee.games.euthia.pack.base import HOLDINGS
from tablee.games.euthia.rules.deeds import progress

_ROUNDS = {
    "revealed": 0.1,
    "max_health": 0.7,
    "treasures": 0.7,
    **dict.fromkeys(("confronted", "kills"), 1.0),
    **dict.fromkeys(("liberated", "mined", "gems", "gem_kinds", "armour", "elites", "kills2"), 1.4),
}
"""About how many each step takes."""
_USUAL_ROUNDS = 2.2
_PATIENCE = 3.2


def rounds_for(goals: Goals, key: str, *, is_begun: bool = False) -> float:
    pack, hero = goals.game.pack, goals.hero
    quest = pack.quests[key]
    if quest.measure == "blow":
        outfit = goals.prowess.outfit
        return 1.0 + max(0, quest.least - outfit.weapon[2] - outfit.extra - 1)
    if quest.measure == "kills3":
        return 1.5 / max(0.1, goals.prowess.against_deck("monster3", goals.prowess.outfit.max_health).chance)
    done = progress(pack, hero, quest.measure) if is_begun or quest.measure in HOLDINGS else 0
    return max(0, quest.least - done) * _ROUNDS.get(quest.measure, _USUAL_ROUNDS)


def is_remote(goals: Goals) -> bool:
    """Another, drawn for 1 gold, would likely be done sooner."""
    patience = min(_PATIENCE, goals.rounds_left + 0.5)
    return any(rounds_for(goals, card.face, is_begun=True) > patience for card in goals.hero.quest)
