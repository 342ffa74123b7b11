"""An owner edits the pack. What would stop a game, or its goal, is a fault with a place and a fix."""

import pytest

from tablee.games.euthia.contents import CONTENTS
from tests.content.owners import REMOVED, complaints, edited
from tests.euthia.fixed import PACK

NO_TILES = [[0] * 5] * 4
DEN = {"anchor": "d0,0", "tile": "arcane4"}


def task(card, kind, **fields):
    return f"journeys.{card}.tasks", [{"kind": kind, **fields}]


def hexes(tile, **top):
    return f"tiles.{tile}.hexes", [top, {}, {}]


GOODS = [
    ("items.healing_potion", REMOVED, "items.healing_potion: The rules name “healing_potion”"),
    (
        "items.amethyst.kind",
        "ring",
        "items.amethyst.kind: The rules name this row, and need it of the kind “gem”",
    ),
    ("items.knife.kind", "trophy", "items.knife.kind: Only the rules make"),
    ("items.knife.tags", ["common_gem"], "items.knife.tags: The tag common_gem is for the kind “gem”"),
    ("items.troll", {"kind": "ring"}, "enemies.troll: Another card"),
    ("items.silver", {"kind": "ring"}, "items.silver: Another card or a word of the rules"),
    ("encounters.lake", {}, "encounters.lake: “lake” could be taken for another deck"),
    ("items.dodge.hero", "kelia", "items.dodge.hero: There is no “kelia” in Heroes. Did you mean “keleia”?"),
    ("items.krak_boots.set", "knife", "items.krak_boots.set: Name a row of the kind “set bonus”"),
    ("items.knife.timing", REMOVED, "items.knife.timing: An item that is used needs both"),
    ("items.weapon2.bands", REMOVED, "items.weapon2.bands: A weapon needs its damage"),
    ("items.weapon0.bands", [0, 0, 0, 0], "items.weapon0.bands: A combat could last for ever"),
    ("items.reeds.deck", "merchants", "items.reeds.deck: It cannot be in this deck"),
    ("items.knife.price", 0, "items.knife.price: It is on sale"),
    ("items.iron.gem", "jade", "items.iron.gem: There is no “jade” in Items"),
    ("items.iron.gem", "knife", "items.iron.gem: A resource also sells for a gem"),
    ("figures.stock.merchants", ["bread"], "figures.stock.merchants.0: There is no “bread”"),
    ("figures.stock.merchants", ["knife"], "figures.stock.merchants: “knife” cannot always be on sale"),
    ("heroes", {}, "heroes: There are 0 heroes. Keep from 4"),
    ("heroes.dral.style", "blunt", "heroes.dral.style: There is no “blunt” in Weapon styles"),
    ("heroes.dral.slots", ["ring", "ring"], "heroes.dral.slots: Something is listed twice"),
    ("items.weapon0.hero", "dral", "heroes.keleia: This hero has 0 weapons of tier 0"),
]
CARDS = [
    ("requests.druid_a.deck", "droid", "requests.druid_a.deck: There is no “droid” in Encounters. Did you"),
    ("requests.druid_a.deck", REMOVED, "requests.druid_a.deck: This card is in no deck"),
    ("encounters.miller", {}, "encounters.miller: This encounter has no card"),
    *(
        (table, {}, f"{table}: The rules need at least one")
        for table in ("compass", "site_tokens", "runestones")
    ),
    ("evocations", {}, "evocations.deck: The deck “level 1” is empty"),
    ("abysses", {}, "abysses.colour: There is no blue abyss"),
    ("enemies.troll.level", 0, "enemies.troll.level: Write 1, 2 or 3 for a monster"),
    ("enemies.lich_lord", REMOVED, "enemies.level: There is no minion of level 3"),
    ("enemies.brasath", REMOVED, "enemies.brasath: The rules name “brasath”"),
    (
        "quests.hunter.measure",
        "kils",
        "quests.hunter.measure: “kils” means nothing here. Did you mean “kills”?",
    ),
    ("risen.risen_demon.moves_to", ["lake"], "risen.risen_demon.moves_to: Its strikes give a section"),
    ("risen.risen_hydra.payoffs", [{"least": 3}], "risen.risen_hydra.payoffs: No strike places a token"),
    ("elementals.air.#1.least", 10, "elementals.air: The values 0, 10, and 9 are out of order"),
    ("figures.tier_reputation", [2, 9, 8, 24, 35], "figures.tier_reputation: The values 2, 9, 8, 24, and 35"),
    ("figures.band_limits", [10, 11, 12], "figures.band_limits.0: Too few rolls"),
    ("hydra.food_start", 99, "hydra.food_start: Food would start off the Ferocity track. Write at most 7"),
    ("adraghor.towers.red", REMOVED, "adraghor.towers: The rules read one of each"),
]
TILES = [
    (
        *hexes("land1a", site="arcane_void"),
        "tiles.land1a.hexes.0.site: A tile of the group “ordinary” cannot show",
    ),
    (*hexes("land1a", minion=True), "tiles.land1a.hexes.0.monster: A minion needs a level"),
    (*hexes("land1a", loot="gold 1"), "tiles.land1a.hexes.0.loot: Outside the Dimension"),
    (*hexes("chapel", site="portal", monster=1), "tiles.chapel.hexes.0.monster: No monster can stand"),
    (*hexes("chapel"), "tiles.chapel.hexes.0.site: The rules send heroes to the portal"),
    (*hexes("colony1"), "tiles.colony1.hexes: A Colony tile shows exactly one Colony"),
    (*hexes("arcane1a", site="crystal"), "tiles.arcane1a.hexes.0.toughness: Write a toughness"),
    ("tiles.land1a.centre", "tower", "tiles.land1a.centre: This tile, of the group “ordinary”, cannot have"),
    ("tiles.druid.encounter", REMOVED, "tiles.druid.encounter: Fill this in if the centre is “encounter”"),
    ("tiles.red_tower.tower", "green", "tiles.red_tower.tower: The campaign takes this tile"),
    ("tiles.colony3.chapter", 5, "tiles.colony3.chapter: There is no Colony card 5"),
    ("dimension.places", [DEN, {"anchor": "d1,0"}], "dimension.places.1.anchor: “d1,0” is not the top hex"),
    ("dimension.places", [DEN, {"anchor": "d9,0"}], "dimension.places: With 1 player, no way leads"),
    ("dimension.places", [{"anchor": "d0,0"}], "dimension.places.0.tile: The first place is Brasath’s"),
    ("dimension.places.#1.tile", "x", "dimension.places.1.tile: There is no “x” in Tiles"),
    ("dimension.places.#1.tile", "land1a", "dimension.places.1.tile: “land1a” cannot be laid here"),
    ("tiles.arcane1a", REMOVED, "dimension.places: This takes 6 tiles of the group “Dimension” in chapter 1"),
]
SETUPS = [
    ("setups.5", REMOVED, "setups.5: The rules name “5”"),
    ("setups.1.start", "inn", "setups.1.start: There is no “inn” in Tiles"),
    ("setups.1.start", "lair", "setups.1.start: “lair” is not a tile of the group “start”"),
    ("setups.1.rounds", {}, "setups.1.rounds: Give the rounds of at least one difficulty"),
    (
        "setups.1.ordinary.#2.#2",
        99,
        "setups.1.ordinary.2: This takes 99 tiles of the group “ordinary” in chapter 3",
    ),
    ("setups.1.ordinary.#2.#2", 99, "setups.1.ordinary: This lays 134 tiles"),
    ("setups.1.special.colony", [1, 1, 1, 0, 0], "setups.1.special: Colony 4 must be saved"),
    ("setups.3.special", {"lair": [0, 0, 0, 0, 1]}, "setups.3.special.lair: This scenario has no rule"),
    ("setups.4.special.tower", [1, 1, 0, 0, 0], "setups.4.special: The Towers must differ in colour, and"),
    ("setups.4.special.lair", REMOVED, "setups.4.special: The goal needs the site “lair”"),
    (
        "tiles.lair",
        REMOVED,
        "setups.2.special: This takes 1 tile of the group “lair” in chapter 5, and 0 can",
    ),
    ("setups.2.ordinary", NO_TILES, "setups.2.ordinary.0: Chapter 1 has no ordinary tile for its Corruption"),
    ("setups.2.ordinary", [[4, 1, 1, 1, 1]] * 4, "setups.2.ordinary: The Fog begins with 6 tiles laid"),
    ("setups.2.waves.heroic", REMOVED, "setups.2.waves: Give waves for each difficulty"),
    ("setups.3.waves", {"heroic": [[2], [2]]}, "setups.3.waves: Only Fog of Necromancy has waves"),
    ("setups.3.relic", "wand", "setups.3.relic: This scenario’s rules need their relic. Write “vial”"),
    ("setups.1.relic", "wand", "setups.1.relic: This scenario’s rules use no relic"),
    ("setups.6.fellowship_cards", [2, 7, 0], "setups.6.fellowship_cards: There are 10 rounds, and only 9"),
    ("setups.6.fellowship_cards", [0, 99, 0], "setups.6.fellowship_cards: There are 10 rounds, and only 7"),
    ("successes.4", REMOVED, "successes.4: The rules name “4”"),
    ("successes.4.rule", "E-1", "successes.4.rule: Write the number of a rule from S-205"),
    ("successes.2.needs.slayers", [1, 1, 1], "successes.2.needs.slayers: This scenario does not count"),
    ("successes.7.needs", {"quests": [1, 1, 1]}, "successes.7.needs.quests: This scenario does not count"),
    ("successes.1.playable", True, "successes.1.playable: Write no for Stampede"),
    ("successes.5.playable", False, "successes.5.playable: Write no for Stampede"),
    ("successes.5.needs.goal", [0, 1, 1], "successes.5.needs: Silver asks nothing"),
]
PATHS = [
    ("setups.paths.rounds", {"hard": [20, 20]}, "setups.paths.rounds: This has one difficulty"),
    ("paths.medals.diamond", 18, "paths.medals: Give a better medal an earlier last round"),
    ("journeys.gate4", REMOVED, "journeys.level: The Gate has no card of level 4"),
    (
        "journeys.gate1a.reward",
        {"kind": "tiles"},
        "journeys.gate1a.reward.n: The reward “reward tiles” needs",
    ),
    ("journeys.gate1b.reward.n", 2, "journeys.gate1b.reward.n: The reward “training” takes no amount"),
    ("journeys.gate2a.reward", {"kind": "armour"}, "journeys.gate2a.reward.kind: This gives back a piece"),
    ("journeys.gate2b", REMOVED, "journeys.tasks: The Gate has no task of the kind “runestones”"),
    (*task("gate5", "runestones"), "journeys.gate5.tasks.0.kind: Cards of level 5 hold a boss"),
    (*task("gate5", "boss", enemy="imp"), "journeys.gate5.tasks.0.enemy: There is no “imp” in Enemies"),
    (*task("gate5", "boss", enemy="troll", tokens={"health": 9}), "journeys.gate5.tasks.0.tokens: A task of"),
    (
        *task("gate1a", "deliver", cost="1 lake"),
        "journeys.gate1a.tasks.0.sites: A task of the kind “deliver” needs",
    ),
    (
        *task("gate1a", "deliver", cost="1 fish", sites=["lake"]),
        "journeys.gate1a.tasks.0.cost: There is no “fish”",
    ),
    (
        *task("gate1a", "collect", sites=["corrupted"]),
        "journeys.gate1a.tasks: This needs the site “corrupted",
    ),
    (
        *task("gate1a", "achieve", measure="mined:air"),
        "journeys.gate1a.tasks.0.measure: “mined:air” means nothing",
    ),
    (
        *task("gate1a", "achieve", measure="bought:armour:merchants"),
        "journeys.gate1a.tasks.0.measure: “bought",
    ),
    (*task("gate1a", "achieve", measure="bought:ruby:merchants"), "journeys.gate1a.tasks.0.measure: “bought"),
    (*task("gate2a", "runestones"), "journeys.gate2b.tasks.0.kind: This adventure already has a task"),
    (
        *task("gate4", "clues", least=9, target=8, sites=["lake"]),
        "journeys.gate4.tasks.0.target: This could take 12",
    ),
]
VOID = [
    ("setups.void3.rounds.normal", [5, 5], "setups.void3.rounds: The campaign’s chapters share their rounds"),
    (
        "setups.void1.fellowship_cards",
        [7, 7, 5],
        "setups.void1.fellowship_cards: There are 20 rounds, and only 19",
    ),
    (
        "setups.void2.special.ritual",
        [1, 1, 0, 0, 0],
        "setups.void2.special: This chapter’s goal is 3 rituals",
    ),
    ("setups.void3.special.ritual", [0, 0, 0, 0, 0], "setups.void3.special: The goal needs the site"),
    ("setups.void5.special.lair", REMOVED, "magic_towers.red.site: This needs the site “lair”"),
    ("void.legends", [2, 2, 4], "void.legends: This takes 4 Legends, and there are 3"),
    (
        "tiles.dark_barrier_tile.legend",
        "elemental_ritual",
        "legends.elemental_ritual: This Legend has 2 tiles",
    ),
    ("legends.ruined_library.n", 4, "legends.ruined_library.n: Write the level of the monster"),
    ("legends.ruined_library.artefact", "knife", "legends.ruined_library.artefact: Name an item of the kind"),
    ("legends.ruined_library.artefact", "prism", "legends.ruined_library.artefact: Name an item of the kind"),
    ("magic_towers.red", REMOVED, "magic_towers.red: The rules name “red”"),
    ("magic_towers.red.green", ["imp"], "magic_towers.red.green.0: There is no “imp” in Enemies"),
    ("magic_towers.red.site", "cave", "magic_towers.green.site: Another Supreme Boss has this too"),
    (
        "magic_towers.red.figure",
        "supreme_golem",
        "magic_towers.red.figure: Another Supreme Boss has this too",
    ),
]
PHRASES = [
    (
        "enemies.troll.reward",
        "glod 9",
        "enemies.troll.reward: “glod” means nothing here. Did you mean “gold”?",
    ),
    ("enemies.troll.reward", "block 1", "enemies.troll.reward: “block” has no meaning here"),
    ("enemies.troll.reward", "gold 2 rep 1", "enemies.troll.reward: “2 rep” means nothing after “gold”"),
    ("items.stride.use", "ready", "items.stride.use: “ready” has no meaning here"),
    ("items.vigour.passive", "maxhp -9", "items.vigour.passive: Give “maxhp” a number from 1 to 99"),
    ("setups.1.goods", "potion 1000000000", "setups.1.goods: Give “potion” a number from 1 to 9"),
    ("setups.1.goods", "gem any 2", "setups.1.goods: “gem” takes no number"),
    ("setups.1.goods", "gem rubis", "setups.1.goods: “rubis” means nothing here. Did you mean “ruby”?"),
    ("setups.1.goods", "item", "setups.1.goods: “item” must say which"),
    ("setups.1.goods", "item bakers", "setups.1.goods: “bakers” means nothing here"),
    ("setups.1.goods", "treasure 4", "setups.1.goods: Effect cards has no deck treasure4"),
    ("hydra.weakening.9", "rap 2", "hydra.weakening.9: “rap” means nothing here"),
    (
        "prizes.cemetery_a.effects",
        "gold 1, wound 1",
        "prizes.cemetery_a.effects: A hero whom the wounds kill",
    ),
    ("clues.clue6.effects", "gold 1, wound 3", "clues.clue6.effects: A hero whom the wounds kill"),
    ("prizes.treasure1a.effects", "treasure 1", "prizes.treasure1a.effects: Drawing could go on for ever"),
    ("requests.druid_a.cost", "essence", "requests.druid_a.cost: “essence” is not a cost"),
    ("runestones.runestone_a.cost", "", "runestones.runestone_a.cost: “” is not a cost"),
    (
        "abysses.red_abyss_a.cost",
        "1 essense",
        "abysses.red_abyss_a.cost: “essense” means nothing here. Did you",
    ),
    ("void.priest.#2", "1 prayer", "void.priest.2: There is no “prayer” in Items"),
    ("requests.druid_a.cost", "1 gem + 1 ruby", "requests.druid_a.cost: “gem” and “ruby” could be paid"),
]
CASES = [*GOODS, *CARDS, *TILES, *SETUPS, *PATHS, *VOID, *PHRASES]


@pytest.mark.parametrize(("path", "value", "complaint"), CASES, ids=[case[0] for case in CASES])
def test_a_fault_is_told_at_its_place(path, value, complaint):
    found = complaints(CONTENTS, edited(CONTENTS, {path: value}, PACK))
    assert any(each.startswith(complaint) for each in found), found


def test_all_faults_come_at_once():
    changes = {"items.dodge.hero": "kelia", "setups.1.start": "inn", "prizes.fury.effects": "gold 1"}
    found = complaints(CONTENTS, edited(CONTENTS, changes, PACK))
    assert [each.partition(":")[0] for each in found] == list(changes)


def test_a_made_scenario_cannot_take_the_id_of_one_of_the_base_box():
    [fault] = CONTENTS.faults(CONTENTS.make_scenario(PACK, "hunt", "3"))
    assert (fault.table, fault.row, fault.key.rpartition(".")[2]) == ("scenarios", "hunt", "taken")


def test_a_made_scenario_is_held_to_the_rules_of_its_base():
    made = CONTENTS.make_scenario(CONTENTS.make_scenario(PACK, "hunt2", "3"), "walk", "paths-2")
    assert complaints(CONTENTS, made) == []
    changes = {"setups.hunt2.relic": REMOVED, "setups.walk.fixed": [2, 2, 0, 2, 2]}
    assert [each.partition(":")[0] for each in complaints(CONTENTS, edited(CONTENTS, changes, made))] == [
        "setups.hunt2.relic",
        "setups.walk.fixed",
    ]
