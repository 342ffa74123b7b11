"""What Rise of the Void lays on the map: rituals, Legends, the Priest, and enemies that hold a tile."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablee.games.euthia.display.faces import elite_face, foe_face, item_face
from tablee.games.euthia.display.maps.notes import hex_note
from tablee.games.euthia.display.wording import cost_text, dues_text, item_name
from tablee.games.euthia.hexes import START, Hex, anchor_of, tile_of
from tablee.games.euthia.plots import Legends, Rites
from tablee.games.euthia.rules.general.towers import centre_site
from tablee.games.euthia.rules.land import label_at
from tablee.games.euthia.scenarios.void.rites import lacks, needs_of, welcome
from tablee.games.euthia.scenarios.void.towers import TheTowers, priests_cost
from tablee.games.euthia.state import World
from tablee.games.euthia.vocabulary import Due
from tablee.kit.scene import Face, Feature, Note
from tablee.kit.words import Words


def campaign_errands(game: World, words: Words, place: Hex) -> Iterator[Note]:
    pack = game.pack
    match game.plot:
        case Rites(altars=altars) if place in altars:
            yield from _rite_notes(game, words, place)
        case Legends(taken=taken) if game.land[place].site == "legend" and label_at(game, place) not in taken:
            yield requirement(game, words, label_at(game, place))
        case Legends(taken=taken, closed=closed) if game.figures.get("pegasus") == place:
            if artefacts := tuple(pack.legends[key].artefact for key in taken if key not in closed):
                yield hex_note(pack, words, "pegasus", "S-194", "quest", items=artefacts)
    if place == START and awaits_help(game):
        yield hex_note(
            pack, words, "priest", "S-199", "quest", cost=cost_text(pack, words, priests_cost(game))
        )


def centre_notes(game: World, words: Words, place: Hex) -> Iterator[Note]:
    """Of a Tower, the Lair or a Legend, besides what is wanted there."""
    pack, ground, label = game.pack, game.land[place], label_at(game, place)
    if ground.site == "tower":
        key = "tower.held" if ground.held else "tower.cleared"
        yield hex_note(pack, words, key, "S-198", figure=pack.magic_towers[label].figure)
    elif ground.site == "legend" and label in game.story(Legends).taken:
        yield hex_note(pack, words, "legend.taken", "S-194")


def awaits_help(game: World) -> bool:
    """Of the Priest."""
    return game.page == TheTowers.page and not game.sheet.priest_helped


def requirement(game: World, words: Words, key: str) -> Note:
    pack, legend = game.pack, game.pack.legends[key]
    terms = {
        "cost": cost_text(pack, words, legend.cost) if legend.cost else "",
        "n": legend.n,
        "wounds": legend.wounds,
    }
    return hex_note(pack, words, f"legend.{legend.trial}", "S-194", "quest", item=legend.artefact, **terms)


def _rite_notes(game: World, words: Words, place: Hex) -> Iterator[Note]:
    pack, needs, altars = game.pack, needs_of(game), game.story(Rites).altars
    taken, wants = welcome(pack, needs, altars, place), []
    for kind, n in lacks(pack, needs, altars[place]).items():
        keys = [key for key in taken if pack.items[key].kind == kind]
        if len(keys) == 1:
            wants.append(dues_text(pack, words, [Due(n, keys[0])]))
        elif n:
            wants.append(words(f"hex.rite.{kind}", n=n))
    if not wants:
        return
    yield hex_note(pack, words, "rite", "S-190", "quest", wants=tuple(wants))
    if elsewhere := sorted({key for each, stones in altars.items() if each != place for key in stones}):
        names = tuple(item_name(pack, words, key) for key in elsewhere)
        yield hex_note(pack, words, "rite.barred", "S-190", names=names)


def stone_markers(game: World, words: Words, place: Hex) -> Iterator[Feature]:
    for n, key in enumerate(game.story(Rites).altars.get(place, ())):
        note = hex_note(game.pack, words, "marker.stone.text", "S-190")
        face = replace(item_face(game.pack, words, key), stats=(), notes=(note,), footnotes=())
        yield Feature(f"stone:{place}:{n}", (place,), face, token=True)


def holder_face(game: World, words: Words, place: Hex) -> Face | None:
    """Of the enemy that is drawn on this hex of a held tile. A boss has a figure of its own."""
    keys = game.rules.holders(game, place)
    if centre_site(game, place) == "legend":
        return elite_face(game, words, keys[0]) if place == anchor_of(place) else None
    minions = [key for key in keys if game.pack.enemies[key].kind == "minion"]
    key = dict(zip(reversed(tile_of(place)), reversed(minions), strict=False)).get(place)
    return foe_face(game, words, key) if key else None
