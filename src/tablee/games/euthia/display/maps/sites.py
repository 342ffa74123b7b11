"""What a hex says of itself: its site, what is on offer there, its guard and the powers that reach it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from msgspec.structs import replace

from tablee.games.euthia.display.faces import elemental_face
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.maps.colonies import colony_count
from tablee.games.euthia.display.maps.errands import closing_note, errands, has_errands, holding_note, one_try
from tablee.games.euthia.display.maps.notes import hex_note
from tablee.games.euthia.display.maps.powers import powers_by_hex
from tablee.games.euthia.display.maps.wonders import marked_hexes, scenario_notes
from tablee.games.euthia.display.wording import cost_text, effects_text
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
    rivals_at,
    toll_at,
)
from tablee.games.euthia.rules.movement import FIRE_WOUNDS, WATER_HEALING
from tablee.games.euthia.rules.rituals import ritual_cost
from tablee.games.euthia.rules.sites import has_ore_for
from tablee.games.euthia.scenarios.arcane_dimension.wonders import FELLOWSHIP_FEE
from tablee.games.euthia.state import Ground, World
from tablee.games.euthia.tables import TILES
from tablee.kit.memory import remembered
from tablee.kit.scene import Cell, Face, Feature, Note
from tablee.kit.words import Words

_PLAIN_SITES = {
    "chapel": "E-13",
    "rotunda": "E-13",
    "portal": "E-22",
    "encounter": "E-75",
    "void": "S-8",
    "swamp": "S-66",
    "arcane_void": "S-142",
    "brasath": "S-153",
} | dict.fromkeys(POSTS, "E-32")
_POWERS = {"fire": "E-39", "water": "E-39", "earth": "E-40", "air": "E-40", CORRUPTED: "E-43"}


def sites(game: World, words: Words, reader: int | None, cells: Iterable[Cell]) -> Iterator[Feature]:
    """Most hexes say only what is printed on their tile, whatever else goes on."""
    pack, powers = game.pack, powers_by_hex(game)
    marked = game.land if has_errands(game) else marked_hexes(game)
    for cell in cells:
        place, ground = cell.id, game.land[cell.id]
        is_plain = not (place in marked or ground.tokens or ground.held or _may_change(ground))
        news = None if is_plain else tuple(_news(game, words, reader, place))
        elite = elite_for(game, ground) if ground.elite else ""
        site = _site(pack, words, place, cell.name, ground, news, elite, powers.get(place, ()))
        if ground.site == "colony":
            site = replace(site, face=replace(site.face, stats=(colony_count(game, words, place),)))
        yield site


@remembered
def _site(
    pack: Pack,
    words: Words,
    place: Hex,
    name: str,
    ground: Ground,
    news: tuple[Note, ...] | None,
    elite: str,
    powers: tuple[str, ...],
) -> Feature:
    notes = _printed_notes(pack, words, ground) if news is None else news
    if not is_abroad(place):
        notes += (*guard_notes(pack, words, ground, elite), *_power_notes(pack, words, powers))
    face = Face(
        name,
        icon("site", ground.site or "plain"),
        "site",
        notes=notes or (hex_note(pack, words, "empty", "E-12"),),
        footnotes=() if TILES.is_printed(ground.tile, pack) else _provenance(pack, words),
    )
    return Feature(f"site:{place}", (place,), face)


def _news(game: World, words: Words, reader: int | None, place: Hex) -> Iterator[Note]:
    yield from errands(game, words, place)
    yield from _site_notes(game, words, place)
    yield from scenario_notes(game, words, reader, place)
    if reader is not None:
        yield from _own_notes(game, words, reader, place)
    if not is_abroad(place):
        yield from holding_notes(game, words, place)


def purpose(game: World, words: Words, reader: int, place: Hex) -> list[Note]:
    """What one would go there for, in a line at most."""
    told = chain(
        errands(game, words, place), _own_notes(game, words, reader, place), _site_notes(game, words, place)
    )
    return list(islice(chain(told, scenario_notes(game, words, reader, place)), 1))


def holding_notes(game: World, words: Words, place: Hex) -> tuple[Note, ...]:
    return (holding_note(game, words, place), *one_try(game, words, place)) if game.land[place].held else ()


def guard_notes(pack: Pack, words: Words, ground: Ground, elite: str) -> Iterator[Note]:
    if ground.corrupted:
        yield hex_note(pack, words, "suspended", "E-44", "warning")
    if ground.monster:
        kind = "monster" if ground.guard == "monster" else "minion"
        yield hex_note(pack, words, f"guard.{kind}", "E-20", "warning", level=ground.monster)
        if ground.loot:
            yield hex_note(pack, words, "loot", "E-68", "loot", loot=effects_text(pack, words, ground.loot))
    if elite:
        key = "elite.instead" if ground.monster else "elite"
        yield hex_note(pack, words, key, "E-71", "level", elite=elite)


def _may_change(ground: Ground) -> bool:
    """Whether its `_site_notes` may be other than the printed ones."""
    return ground.locked or ground.emptied or ground.site in ("ritual", "roost")


def _site_notes(game: World, words: Words, place: Hex) -> tuple[Note, ...]:
    pack, ground = game.pack, game.land[place]
    if ground.locked:
        return (closing_note(game, words, place),)
    if ground.emptied and place in map(game.figures.get, HAUNTS):
        return (hex_note(pack, words, "site.haunted", "S-158"),)
    if ground.site == "ritual" and game.rituals:
        cost = cost_text(pack, words, ritual_cost(game, place))
        return (hex_note(pack, words, "site.ritual", "E-92", cost=cost),)
    if ground.site == "roost" and game.rituals:
        return (hex_note(pack, words, "site.roost", "E-93", n=pack.figures.flight),)
    return _printed_notes(pack, words, ground)


@remembered
def _printed_notes(pack: Pack, words: Words, ground: Ground) -> tuple[Note, ...]:
    site = ground.site
    if site in _PLAIN_SITES:
        return (hex_note(pack, words, f"site.{site}", _PLAIN_SITES[site], n=pack.figures.portal_price),)
    if site in MINES:
        return (hex_note(pack, words, "site.mine", "E-27"),)
    if site in TREASURES:
        key, level = f"site.{'emptied' if ground.emptied else 'treasure'}", TREASURES[site]
        return (
            hex_note(pack, words, key, "E-30", n=level, fame=pack.figures.treasure_reputation[level - 1]),
        )
    if site in (*ELEMENTALS, CORRUPTED, "entity"):
        face = elemental_face(pack, words, elemental_of(ground) or site)
        return (hex_note(pack, words, "site.elemental", "E-41"), *face.notes)
    return ()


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
