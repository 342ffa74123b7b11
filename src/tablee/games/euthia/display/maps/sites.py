"""What a hex says of itself: its site, what is on offer there, its guard and the powers that reach it."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from tablee.games.euthia.display.faces import elemental_face
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.maps.errands import closing_note, errands, holding_note, one_try
from tablee.games.euthia.display.maps.notes import hex_note
from tablee.games.euthia.display.maps.wonders import scenario_notes
from tablee.games.euthia.display.wording import cost_text, effects_text, place_name
from tablee.games.euthia.hexes import Hex, is_abroad
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.pack.base import MINES, POSTS
from tablee.games.euthia.pack.paths import HAUNTS
from tablee.games.euthia.rules.guards import elite_for
from tablee.games.euthia.rules.land import (
    CORRUPTED,
    ELEMENTALS,
    TREASURES,
    elemental_of,
    has_token,
    powers_at,
    rivals_at,
    toll_at,
)
from tablee.games.euthia.rules.movement import FIRE_WOUNDS, WATER_HEALING
from tablee.games.euthia.rules.rituals import ritual_cost
from tablee.games.euthia.rules.sites import has_ore_for
from tablee.games.euthia.scenarios.arcane_dimension.wonders import FELLOWSHIP_FEE
from tablee.games.euthia.state import World
from tablee.games.euthia.tables import TILES
from tablee.kit.cards import remembered
from tablee.kit.scene import Face, Note
from tablee.kit.words import Words

_PLAIN_SITES = {
    "chapel": "E-13",
    "rotunda": "E-13",
    "portal": "E-22",
    "encounter": "E-75",
    "void": "S-8",
    "swamp": "S-66",
    "rift": "S-142",
    "brasath": "S-153",
} | dict.fromkeys(POSTS, "E-32")
_POWERS = {"fire": "E-39", "water": "E-39", "earth": "E-40", "air": "E-40", CORRUPTED: "E-43"}


def site_face(game: World, words: Words, reader: int | None, place: Hex) -> Face:
    notes = [
        *errands(game, words, place),
        *_site_notes(game, words, place),
        *scenario_notes(game, words, reader, place),
    ]
    if reader is not None:
        notes += _own_notes(game, words, reader, place)
    if not is_abroad(place):
        notes += guard_notes(game, words, place)
        if powers := powers_at(game, place):
            notes += _power_notes(game.pack, words, tuple(powers))
    return Face(
        place_name(game, words, place),
        icon("site", game.land[place].site or "plain"),
        "site",
        notes=tuple(notes) or (hex_note(game.pack, words, "empty", "E-12"),),
        footnotes=() if TILES.is_printed(game.land[place].tile, game.pack) else _provenance(game.pack, words),
    )


def purpose(game: World, words: Words, reader: int, place: Hex) -> list[Note]:
    """What one would go there for, in a line at most."""
    told = chain(
        errands(game, words, place), _own_notes(game, words, reader, place), _site_notes(game, words, place)
    )
    return list(islice(chain(told, scenario_notes(game, words, reader, place)), 1))


def guard_notes(game: World, words: Words, place: Hex) -> Iterator[Note]:
    pack, ground = game.pack, game.land[place]
    if ground.held:
        yield holding_note(game, words, place)
        yield from one_try(game, words, place)
    if ground.corrupted:
        yield hex_note(pack, words, "suspended", "E-44", "warning")
    if ground.monster:
        kind = "monster" if ground.guard == "monster" else "minion"
        yield hex_note(pack, words, f"guard.{kind}", "E-20", "warning", level=ground.monster)
        if ground.loot:
            yield hex_note(pack, words, "loot", "E-68", "loot", loot=effects_text(pack, words, ground.loot))
    if ground.printed and (elite := elite_for(game, ground)):
        key = "elite.instead" if ground.monster else "elite"
        yield hex_note(pack, words, key, "E-71", "level", elite=elite)


def _site_notes(game: World, words: Words, place: Hex) -> Iterator[Note]:
    pack, ground = game.pack, game.land[place]
    site = ground.site
    if ground.locked:
        yield closing_note(game, words, place)
    elif ground.emptied and place in map(game.figures.get, HAUNTS):
        yield hex_note(pack, words, "site.haunted", "S-158")
    elif site in _PLAIN_SITES:
        yield hex_note(pack, words, f"site.{site}", _PLAIN_SITES[site], n=pack.figures.portal_price)
    elif site in MINES:
        yield hex_note(pack, words, "site.mine", "E-27")
    elif site in TREASURES:
        yield hex_note(
            pack,
            words,
            f"site.{'emptied' if ground.emptied else 'treasure'}",
            "E-30",
            n=TREASURES[site],
            fame=pack.figures.treasure_reputation[TREASURES[site] - 1],
        )
    elif site in (*ELEMENTALS, CORRUPTED, "entity"):
        yield hex_note(pack, words, "site.elemental", "E-41")
        yield from elemental_face(pack, words, elemental_of(ground) or site).notes
    elif site == "ritual" and game.rituals:
        cost = cost_text(pack, words, ritual_cost(game, place))
        yield hex_note(pack, words, "site.ritual", "E-92", cost=cost)
    elif site == "roost" and game.rituals:
        yield hex_note(pack, words, "site.roost", "E-93", n=pack.figures.flight)


def _own_notes(game: World, words: Words, reader: int, place: Hex) -> Iterator[Note]:
    pack, ground = game.pack, game.land[place]
    if not ground.tokens:
        return
    if has_token(ground, reader, "interaction") and not has_ore_for(ground, reader):
        yield hex_note(pack, words, "used", "E-27" if ground.site in MINES else "E-41", "warning")
    elif ground.site in (*MINES, "crystal") and (toll := toll_at(game, ground, reader)):
        yield hex_note(pack, words, "toll", "E-28", "gold", n=toll)
    elif ground.site == "crystal" and rivals_at(ground, reader):
        yield hex_note(pack, words, "fee", "S-145", "silver", cost=cost_text(pack, words, FELLOWSHIP_FEE))


@remembered
def _power_notes(pack: Pack, words: Words, powers: tuple[str, ...]) -> tuple[Note, ...]:
    strengths = {
        "fire": FIRE_WOUNDS,
        "water": WATER_HEALING,
        "earth": pack.figures.earth_bonus,
        CORRUPTED: pack.figures.corrupted_penalty,
    }
    return tuple(
        Note(
            words(f"hex.power.{name}", n=n * strengths.get(name, 1)),
            icon=icon("site", name),
            rule=_POWERS[name],
        )
        for name, n in Counter(powers).items()
    )


@remembered
def _provenance(pack: Pack, words: Words) -> tuple[Note, ...]:
    return (Note(words("hex.ours"), rule="E-10", ours=True),)
