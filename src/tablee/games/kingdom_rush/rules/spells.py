"""The team's spells (K-54, K-55, K-112)."""

from tablee.games.kingdom_rush.pack import SOLDIER, Attack
from tablee.games.kingdom_rush.rules.trays import soldiers_left
from tablee.games.kingdom_rush.rules.volleys import shots_of
from tablee.games.kingdom_rush.state import OFF_MAP, Kingdom, Volley
from tablee.kit.picks import Pick, pick


def possible_casts(game: Kingdom) -> list[Pick]:
    """A spell that could change nothing is left out."""
    return [
        pick("cast", id, None, "team") for id in game.spells if _is_of_use(game, game.pack.spells[id].attack)
    ]


def _is_of_use(game: Kingdom, attack: Attack | None) -> bool:
    if attack is None:
        return any(tower.flipped for tower in game.towers)
    for tray in game.trays:
        if tray.is_horde and not tray.below:
            return any(shot.tile != SOLDIER or soldiers_left(game) for shot in attack.shots)
    return False


def spell_volley(game: Kingdom, spell: str) -> Volley | None:
    attack = game.pack.spells[spell].attack
    if attack is None:
        return None
    shots = shots_of(game.pack, attack, OFF_MAP)
    return Volley(by="spell", card=spell, damage="true", shots=shots, targets=attack.targets)


def cast(game: Kingdom, seat: int, spell: str) -> Volley | None:
    game.spells.remove(spell)
    game.spent_spells.append(spell)
    game.emit("spell_cast", "K-54", seat=seat, spell=spell)
    if game.pack.spells[spell].effect == "unflip":
        for tower in game.towers:
            tower.flipped = False
    return spell_volley(game, spell)
