"""The team's spells (K-54, K-55, K-112)."""

from typing import Literal

from tablee.games.kingdom_rush.pack import SOLDIER, Attack, Pack
from tablee.games.kingdom_rush.rules.trays import soldiers_left
from tablee.games.kingdom_rush.rules.volleys import shots_of
from tablee.games.kingdom_rush.state import OFF_MAP, Kingdom, Volley
from tablee.kit.content import per_pack
from tablee.kit.picks import Pick, pick

_Deals = Literal["nothing", "soldiers", "tiles"]


def possible_casts(game: Kingdom) -> list[Pick]:
    """A spell that could change nothing is left out."""
    has_target, casts = False, []
    for tray in game.trays:
        if has_target := tray.is_horde and not tray.below:
            break
    for id in game.spells:
        choice, deals = _casts(game.pack)[id]
        if deals == "nothing":
            is_of_use = any(tower.flipped for tower in game.towers)
        else:
            is_of_use = has_target and (deals == "tiles" or soldiers_left(game) != 0)
        if is_of_use:
            casts.append(choice)
    return casts


@per_pack
def _casts(pack: Pack) -> dict[str, tuple[Pick, _Deals]]:
    return {id: (pick("cast", id, None, "team"), _deals(spell.attack)) for id, spell in pack.spells.items()}


def _deals(attack: Attack | None) -> _Deals:
    if attack is None:
        return "nothing"
    return "soldiers" if all(shot.tile == SOLDIER for shot in attack.shots) else "tiles"


def spell_volley(game: Kingdom, spell: str) -> Volley | None:
    attack = game.pack.spells[spell].attack
    if attack is None:
        return None
    shots = shots_of(game.pack, attack, OFF_MAP)
    return Volley(by="spell", card=spell, damage="true", shots=shots, targets=attack.targets)


def cast(game: Kingdom, seat: int, spell: str) -> Volley | None:
    game.spells.remove(spell)
    game.emit("spell_cast", "K-54", seat=seat, spell=spell)
    if game.pack.spells[spell].effect == "unflip":
        for tower in game.towers:
            tower.flipped = False
    return spell_volley(game, spell)
