"""The Towers, the Barrier and the Lair (S-84, S-85, S-91 to S-93)."""

from tablee.engine.steps import Step
from tablee.games.euthia.hexes import Hex, tile_of
from tablee.games.euthia.pack.base import POSTS
from tablee.games.euthia.pack.scenarios import TOWERS_TO_FELL
from tablee.games.euthia.plots import Reaping
from tablee.games.euthia.rules.decks import flip
from tablee.games.euthia.rules.gains import Gain
from tablee.games.euthia.rules.general.cemeteries import clear_grave
from tablee.games.euthia.rules.general.compass import by_compass
from tablee.games.euthia.rules.general.corruption import corrupt_nearest
from tablee.games.euthia.rules.general.ranks import ranked_shares
from tablee.games.euthia.rules.general.towers import muster, towers
from tablee.games.euthia.rules.land import ELEMENTALS, destroy, hexes_of
from tablee.games.euthia.state import World

ADRAGHOR = "adraghor"
HEALTH_PER_ESSENCE = 5
CORRUPTED_BY_SPAWN = 2


def adraghor_health(printed: int, essences: int) -> int:
    """With the essences that were still on the Barrier as it broke (S-93)."""
    return printed + HEALTH_PER_ESSENCE * essences


def is_barrier_broken(game: World) -> bool:
    return len(game.story(Reaping).fallen) >= TOWERS_TO_FELL


def standing_towers(game: World) -> dict[str, Hex]:
    return {
        colour: place for colour, place in towers(game).items() if colour not in game.story(Reaping).fallen
    }


def full_health(game: World, target: str) -> int:
    """Of a Tower by its colour, or of Adraghor."""
    card = game.pack.adraghor
    if target == ADRAGHOR:
        return adraghor_health(game.for_players(card.health), game.story(Reaping).essences)
    return game.for_players(card.towers[target].health)


def remaining_health(game: World, target: str) -> int:
    return full_health(game, target) - game.story(Reaping).damage.get(target, 0)


def spawn(game: World, centre: Hex) -> None:
    for place in tile_of(centre):
        clear_grave(game, place)
    game.figures[ADRAGHOR] = centre
    game.emit("evoked", "S-84", hex=centre)
    card = game.pack.evocations[flip(game, "evocation1") or flip(game, "evocation2")]
    muster(game, centre, card.muster, "S-84")
    corrupt_nearest(game, centre, CORRUPTED_BY_SPAWN, POSTS if card.corrupts == "posts" else ELEMENTALS)


def lay_waste(game: World, centre: Hex) -> None:
    for place in tile_of(centre):
        clear_grave(game, place)
        destroy(game, place, "void")
    game.emit("voided", "S-8", hex=centre)


def batter(game: World, colour: str, damage: int) -> list[Step]:
    """Damage a Tower, and follow its fall. Gives the Barrier's rewards, if it breaks."""
    reaping = game.story(Reaping)
    reaping.damage[colour] = reaping.damage.get(colour, 0) + damage
    if remaining_health(game, colour):
        return []
    centre = towers(game)[colour]
    reaping.fallen.append(colour)
    game.emit("tower_fell", "S-91", colour=colour, hex=centre)
    lay_waste(game, centre)
    if is_barrier_broken(game):
        return _break_barrier(game)
    if game.figures.get(ADRAGHOR) == centre:
        del game.figures[ADRAGHOR]
        if refuges := list(standing_towers(game).values()):
            game.figures[ADRAGHOR] = by_compass(game, refuges)
            game.emit("adraghor_fled", "S-91", origin=centre, hex=game.figures[ADRAGHOR])
    return []


def _break_barrier(game: World) -> list[Step]:
    reaping = game.story(Reaping)
    game.emit("barrier_broken", "S-92", essences=reaping.essences, health=full_health(game, ADRAGHOR))
    for colour, centre in standing_towers(game).items():
        reaping.fallen.append(colour)
        lay_waste(game, centre)
    game.figures.pop(ADRAGHOR, None)
    for lair in hexes_of(game, ("lair",)):
        spawn(game, lair)
    ranks = game.pack.adraghor.ranks
    fame, gold = (ranked_shares(reaping.tokens, rewards) for rewards in zip(*ranks, strict=True))
    return [
        Gain(seat, f"rep {fame[seat]}, gold {gold[seat]}", "S-92")
        for seat in game.order
        if reaping.tokens[seat]
    ]
