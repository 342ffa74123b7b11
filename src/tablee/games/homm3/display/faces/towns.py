"""The faces of buildings, walls and the gate."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.reward_text import offer_text, resource_stats, reward_footnotes, reward_notes
from tablee.games.homm3.display.signs import is_as_published, own_print, provenance
from tablee.games.homm3.display.ways import Way
from tablee.games.homm3.pack import Building, Gain, Offer, Pack, Resources
from tablee.games.homm3.rules.adventure.town import SPELL_SEARCH
from tablee.games.homm3.rules.buildings import CLASSIC_MOMENTS
from tablee.games.homm3.tables import BUILDINGS, FORTIFICATIONS
from tablee.kit.memory import remembered
from tablee.kit.scene import Face, Note
from tablee.kit.words import Words, capital

_KIND_RULES = {"dwelling": "H-40", "citadel": "H-40", "mage_guild": "H-41"}


@remembered
def building_face(pack: Pack, words: Words, building_id: str, way: Way = "adventure") -> Face:
    """Its stats are its cost."""
    building = pack.buildings[building_id]
    notes = list(_notes(pack, words, building, way))
    if (key := f"unplayed.building.{building_id}") in words and is_as_published(pack, BUILDINGS, building_id):
        notes.append(Note(words(key), muted=True))
    return Face(
        title=words(f"building.{building_id}"),
        icon=icon("building", building_id, pack),
        kind=building.faction,
        subtitle=words("kind.dwelling", tier=building.tier)
        if building.tier
        else words("kind.building", faction=building.faction),
        stats=resource_stats(words, building.cost),
        notes=(*notes, *BUILDINGS.own_notes(pack, words.language, building_id)),
        footnotes=tuple(_footnotes(pack, words, building_id, notes, way)),
    )


@remembered
def fortification_face(pack: Pack, words: Words, token_id: str) -> Face:
    token = pack.fortifications[token_id]
    return Face(
        title=words(f"fortification.{token_id}"),
        icon=pack.look(FORTIFICATIONS.id, token_id).picture or icon("fortification", token.kind),
        kind=token.kind,
        subtitle=words("face.fortification", n=len(token.hexes)),
        notes=(
            Note(words(f"face.{token.kind}", n=len(token.open_to_defenders)), rule="H-100"),
            Note(words("face.demolish"), rule="H-101"),
            *FORTIFICATIONS.own_notes(pack, words.language, token_id),
        ),
        footnotes=(
            Note(words("foot.cover", n=pack.figures.cover), rule="H-104", ours=True),
            Note(words("foot.falls_whole"), rule="H-103", ours=True),
            Note(words("foot.tower"), rule="H-102"),
        ),
    )


def _notes(pack: Pack, words: Words, building: Building, way: Way) -> Iterator[Note]:
    classic = way == "classic"
    if building.tier:
        kind = (building.faction, building.tier)
        units = [id for id, unit in pack.units.items() if (unit.faction, unit.tier) == kind]
        yield Note(words("face.dwelling", units=units), muted=classic)
    if building.kind == "citadel":
        yield Note(words("face.citadel"), muted=classic)
        yield Note(words("face.citadel.siege"), words("when.siege"), muted=not classic)
    for when, reward in building.effects.items():
        idle = (when in CLASSIC_MOMENTS) != classic
        # These two are one printed effect, as each way to play has it.
        if not (idle and when in ("final_battle", "hero_battle") and "hero_battle" in building.effects):
            notes = reward_notes(words, reward, words(f"when.{when}"))
            yield from (replace(note, muted=idle) for note in notes)
    if building.spell_price:
        purchase = Offer((Gain(search="spell", n=SPELL_SEARCH),), Resources(gold=building.spell_price))
        yield Note(capital(offer_text(words, purchase)), words("when.later_rounds"), muted=classic)
    if building.cube_buys:
        bonus = words.one_of([words(f"gain.{stat}", n=1) for stat in building.cube_buys])
        yield Note(words("face.cubes", bonus=bonus, n=building.most_cubes), words("when.combat"))


def _footnotes(pack: Pack, words: Words, building_id: str, notes: list[Note], way: Way) -> Iterator[Note]:
    building = pack.buildings[building_id]
    if building.requires:
        yield Note(words("foot.requires", building=building.requires), rule="H-39")
    if rule := _KIND_RULES.get(building.kind):
        yield Note(words(f"foot.{building.kind}"), rule=rule)
    if way == "adventure" and all(note.muted for note in notes):
        yield Note(words("foot.no_effect"), rule="H-67", ours=True)
    elif any(note.muted for note in notes):
        yield Note(words("foot.unplayed"), ours=True)
    yield from own_print(pack, words, BUILDINGS, building_id)
    yield from reward_footnotes(pack, words, building.effects.values())
    yield provenance(pack, words, BUILDINGS, building_id)
