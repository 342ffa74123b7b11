"""What a scenario adds to the face of a hex."""

from collections.abc import Iterator

from tablee.games.euthia.display.maps.campaign import centre_notes
from tablee.games.euthia.display.maps.colonies import colony_notes
from tablee.games.euthia.display.maps.notes import hex_note
from tablee.games.euthia.display.wording import cost_text, effects_text
from tablee.games.euthia.hexes import Hex, anchor_of, around, is_abroad
from tablee.games.euthia.plots import Arcana, Fragments, HydraHunt, Reaping, Uprising
from tablee.games.euthia.rules.land import has_token, label_at
from tablee.games.euthia.scenarios.arcane_dimension.dimension import POWER_WOUNDS, is_under_power
from tablee.games.euthia.scenarios.arcane_dimension.herald import fares
from tablee.games.euthia.scenarios.arcane_dimension.wonders import CRYSTAL_REWARD
from tablee.games.euthia.scenarios.faces.abysses import abyss_at
from tablee.games.euthia.scenarios.faces.fury import is_sheltered
from tablee.games.euthia.scenarios.head_hunter.hydra import HYDRA, card_of
from tablee.games.euthia.scenarios.soul_reaper.strongholds import remaining_health
from tablee.games.euthia.scenarios.underworld import AURA_WOUNDS, is_in_aura
from tablee.games.euthia.state import World
from tablee.kit.scene import Note
from tablee.kit.words import Words

_SITES = ("colony", "tower", "lair", "legend", "abyss")


def marked_hexes(game: World) -> set[Hex]:
    """The only ones that may have `scenario_notes`."""
    marked = {place for place, ground in game.land.items() if ground.site in _SITES or is_abroad(place)}
    match game.plot:
        case HydraHunt() if HYDRA in game.figures:
            marked.update(around(game.figures[HYDRA]))
        case Fragments():
            marked.update(place for place in game.land if is_sheltered(game, place))
        case Uprising():
            marked.update(place for place in game.land if is_in_aura(game, place))
    return marked


def scenario_notes(game: World, words: Words, reader: int | None, place: Hex) -> Iterator[Note]:
    pack, site = game.pack, game.land[place].site
    if is_abroad(place):
        yield from _arcane_notes(game, words, reader, place)
    elif site == "colony":
        yield from colony_notes(game, words, place)
    elif site in ("tower", "lair", "legend") and game.campaign:
        yield from centre_notes(game, words, place)
    elif site in ("tower", "lair"):
        yield _stronghold_note(game, words, place)
    elif site == "abyss":
        cost = cost_text(pack, words, pack.abysses[abyss_at(game, place)].cost)
        yield hex_note(pack, words, "site.abyss", "S-110", cost=cost)
    match game.plot:
        case HydraHunt() if game.figures.get(HYDRA) in around(place):
            yield hex_note(pack, words, "hydra", "S-65", "wounds", n=card_of(game).area)
        case Fragments() if is_sheltered(game, place):
            yield hex_note(pack, words, "shelter", "S-105", "shield")
        case Uprising() if is_in_aura(game, place):
            yield hex_note(pack, words, "aura", "S-127", "wounds", n=AURA_WOUNDS)


def _stronghold_note(game: World, words: Words, place: Hex) -> Note:
    pack, is_lair = game.pack, game.land[place].site == "lair"
    if game.land[anchor_of(place)].site == "void":
        return hex_note(pack, words, "ruin", "S-91")
    match game.plot:
        case Reaping() if is_lair:
            return hex_note(pack, words, "lair.reaper", "S-93")
        case Reaping():
            return hex_note(
                pack, words, "tower.reaper", "S-88", n=remaining_health(game, label_at(game, place))
            )
        case Fragments():
            return hex_note(pack, words, "tower.demon", "S-102")
    return (
        hex_note(pack, words, "lair.fog", "S-60") if is_lair else hex_note(pack, words, "tower.fog", "S-54")
    )


def _arcane_notes(game: World, words: Words, reader: int | None, place: Hex) -> Iterator[Note]:
    pack, ground, siege = game.pack, game.land[place], game.story(Arcana).siege
    if ground.site in fares(pack):
        yield hex_note(
            pack, words, f"gate.{ground.site}", "S-140", cost=cost_text(pack, words, fares(pack)[ground.site])
        )
    if ground.site == "crystal":
        reward = effects_text(pack, words, f"{CRYSTAL_REWARD}, {ground.loot}")
        yield hex_note(pack, words, "site.crystal", "S-145", n=ground.toughness, reward=reward)
    elif ground.site == "barrier" and reader is not None and has_token(ground, reader, "hero"):
        yield hex_note(pack, words, "breached", "S-152")
    elif ground.site == "barrier":
        yield hex_note(pack, words, "site.barrier", "S-151", n=ground.toughness, wounds=ground.wounds)
    elif ground.loot:
        yield hex_note(pack, words, "site.loot", "S-144", "loot", loot=effects_text(pack, words, ground.loot))
    if siege and game.active and game.heroes[game.active.seat].hex == place:
        yield hex_note(pack, words, "siege", "S-145", "damage", n=siege.damage)
    if reader is not None and is_under_power(game, reader, place):
        yield hex_note(pack, words, "power.entity", "S-148", "wounds", n=POWER_WOUNDS)
