"""An owner edits the pack's files. A faulty pack is refused as it loads, with its cause."""

import re
import shutil
from pathlib import Path

import msgspec
import pytest

from tablee import TableeError
from tablee.games import euthia
from tablee.games.euthia.pack import Pack
from tablee.kit.content import load_pack
from tests.euthia.fixed import TABLES

REMOVED = object()
NO_TILES = [[0] * 5] * 4


def edited(table, path, value):
    """The path is keys between dots."""
    key, _, rest = path.partition(".")
    changed = table | {key: edited(table.get(key, {}), rest, value) if rest else value}
    return {key: each for key, each in changed.items() if each is not REMOVED}


def test_a_file_added_to_the_folder_is_checked_with_the_rest(tmp_path):
    folder = shutil.copytree(Path(euthia.__file__).parent / "content", tmp_path / "content")
    (folder / "own.toml").write_text('[prizes]\nhoard = { deck = "treasure3", effects = "glod 9" }')
    with pytest.raises(TableeError, match="fault: In 'glod 9' of hoard, the effect glod is unknown"):
        load_pack(folder, Pack)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("prizes.fury.deck", "bronze", "fury has the unknown deck 'bronze'"),
        ("requests.druid_a.deck", "droid", "druid_a has the unknown deck"),
        ("compass", {}, "deck compass is missing"),
        ("items.healing_potion", REMOVED, "item healing_potion is missing"),
        ("items.dodge.hero", "kelia", "kelia, who is not a hero"),
        ("items.krak_boots.set", "crack", "unknown set crack"),
        ("items.knife.timing", REMOVED, "knife needs both a timing and a use"),
        ("items.weapon2.bands", REMOVED, "weapon2 has no bands"),
        ("items.weapon0.bands", [0, 0, 0, 0], "weapon0 deals nothing"),
        ("items.reeds.deck", "merchants", "reeds cannot be in the deck merchants"),
        ("items.knife.price", 0, "knife has no price"),
        ("figures.movement.trade", REMOVED, "movement of the action trade is missing"),
        ("figures.stock.merchants", ["bread"], "item bread is missing"),
        ("figures.stock.merchants", ["knife"], "merchants cannot stock knife"),
        ("heroes.dral.style", "blunt", "style blunt is missing"),
        ("items.weapon0.hero", "dral", "keleia has 0 weapons of tier 0"),
        ("enemies.troll.level", 3, "troll belongs in the deck 'monster3'"),
        ("quests.hunter.measure", "naps", "hunter has the unknown measure naps"),
        ("tiles.land1a.hexes", [{"site": "marsh"}, {}, {}], "land1a has the unknown site marsh"),
        ("tiles.land1a.centre", "tower", "land1a cannot have the centre 'tower'"),
        ("tiles.chapel.hexes", [{"monster": 1}, {}, {}], "chapel cannot have a monster"),
        ("tiles.red_tower.label", "pink", "unknown colour 'pink'"),
        ("tiles.arcane1a.hexes", [{"site": "crystal"}, {}, {}], "arcane1a needs a toughness"),
        ("colonies.3", REMOVED, "colony3 has no Colony card"),
        ("setups.1.start", "inn", "set-up 1 needs the start tile inn"),
        ("setups.1.ordinary", [[0, 0, 99, 0, 0]] * 4, "needs 99 ordinary tiles in chapter 3"),
        ("tiles.lair", REMOVED, "set-up 2 needs 1 lair tiles in chapter 5, and there are 0"),
        ("setups.2.ordinary", NO_TILES, "no ordinary tile in chapter 1 for a Corruption tile"),
        ("setups.2.ordinary", [[4, 1, 1, 1, 1]] * 4, "blue Tower among at most six tiles"),
        ("setups.2.waves.heroic", REMOVED, "waves for heroic is missing"),
        ("setups.3.relic", "flask", "relic flask is missing"),
        ("setups.5", REMOVED, "set-up 5 is missing"),
        ("successes.4", REMOVED, "success table 4 is missing"),
        ("dimension.places", [{"anchor": "d1,0"}], "d1,0 is not the top hex of a tile"),
        ("dimension.places", [{"anchor": "d0,0", "tile": "x"}], "Dimension needs the tile x"),
        ("dimension.places", [{"anchor": "d0,0"}] * 98, "Dimension needs 49 tiles in chapter 1"),
        ("enemies.brasath", REMOVED, "enemy brasath is missing"),
        ("site_tokens.site_air.site", "sky", "site_air has the unknown site sky"),
        ("risen.risen_demon.moves_to", ["lake"], "risen_demon cannot stand on the site lake"),
        ("elementals.air", [], "elemental air must be listed"),
        ("hydra.food_start", 99, "Food starts off the Ferocity track"),
        ("adraghor.towers.red.health", [0, 1, 1, 1], "red Tower has no health"),
        ("enemies.troll.reward", "block 1", "of troll, the effect block is unknown, or has no meaning there"),
        ("items.stride.use", "ready", "of stride, the effect ready is unknown, or has no meaning there"),
        ("items.vigour.passive", "maxhp -9", "maxhp cannot be negative"),
        ("items.iron.gem", "jade", "of iron, the effect gem cannot name 'jade'"),
        ("setups.1.goods", "gem any 2", "gem takes no number"),
        ("setups.1.goods", "item bakers", "item cannot name 'bakers'"),
        ("setups.1.goods", "treasure 4", "treasure has no deck of level 4"),
        ("prizes.cemetery_a.effects", "gold 1, wound 1", "cemetery_a, wounds must come before gains"),
        ("prizes.treasure1a.effects", "treasure 1", "treasure1a may only draw a lesser tile"),
        ("requests.druid_a.cost", "essence", "of druid_a is not made of numbers and words"),
        ("abysses.red_abyss_a.cost", "1 soul", "of red_abyss_a has the unknown tag soul"),
        ("requests.druid_a.cost", "1 gem + 1 ruby", "must name ruby once, and before anything wider"),
    ],
)
def test_a_faulty_pack_is_refused_with_its_cause(path, value, cause):
    with pytest.raises(msgspec.ValidationError, match=re.escape(cause)):
        msgspec.convert(edited(TABLES, path, value), Pack, str_keys=True)
