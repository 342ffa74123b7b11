"""A pack is refused if an adventure, the campaign or a Fellowship would stop on it, or never be won."""

import re

import msgspec
import pytest

from tablee.games.euthia.pack import Pack
from tests.euthia.fixed import TABLES
from tests.euthia.test_own_pack import REMOVED, edited


def task(card, kind, **fields):
    return f"journeys.{card}.tasks", [{"kind": kind, **fields}]


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("setups.paths", REMOVED, "set-up paths is missing"),
        ("setups.paths.rounds", {"hard": [20, 20]}, "rounds of paths at the difficulty normal is missing"),
        ("paths.medals.diamond", 18, "better medal must have an earlier last round"),
        ("journeys.gate4", REMOVED, "Journey card gate 4 is missing"),
        ("journeys.gate1a.adventure", "porte", "gate1a is of the unknown adventure porte"),
        ("journeys.gate1a.reward", {"kind": "tiles"}, "gate1a needs an n for the reward tiles"),
        ("journeys.gate2a.reward", {"kind": "armour"}, "gate2a gives armour back, and has nothing delivered"),
        ("site_tokens", {}, "deck site is missing"),
        ("runestones", {}, "deck runestone is missing"),
        ("runestones.runestone_a.cost", "", "of runestone_a is not made of numbers and words"),
        ("clues.clue6.effects", "gold 1, wound 3", "clue6, wounds must come before gains"),
        (*task("gate5", "runestones"), "gate5 must have a boss"),
        (*task("gate5", "boss", enemy="imp"), "gate5 has the unknown enemy imp"),
        (*task("gate5", "boss", enemy="troll", tokens={"health": 9}), "gate5 has `tokens`, which a task"),
        (*task("gate1a", "deliver", cost="1 lake"), "gate1a needs `sites`"),
        (*task("gate1a", "deliver", cost="1 fish", sites=["lake"]), "of gate1a has the unknown tag fish"),
        (
            *task("gate1a", "collect", sites=["inn"]),
            "gate1a needs the site inn, which its set-up never deals",
        ),
        (*task("gate1a", "collect", sites=["corrupted"]), "gate1a needs the site corrupted"),
        (*task("gate1a", "achieve", measure="mined:air"), "unknown measure mined:air"),
        (*task("gate1a", "achieve", measure="bought:armour:merchants"), "unknown measure bought:armour"),
        (*task("gate1a", "achieve", measure="bought:ruby:merchants"), "unknown measure bought:ruby"),
        (*task("gate2a", "runestones"), "gate has 2 tasks of the kind runestones"),
        (*task("gate4", "clues", least=9, target=8, sites=["lake"]), "gate4 could run out of clue tokens"),
        ("setups.void3.rounds.normal", [5, 5], "void3 must have the rounds of void1"),
        ("setups.void1.fellowship_cards", [7, 7, 5], "void1 has 20 rounds, and only 19 Fellowship cards"),
        ("setups.void2.special.ritual", [1, 1, 0, 0, 0], "void2 needs 3 ritual tiles"),
        ("setups.void3.special.ritual", [0, 0, 0, 0, 0], "void3 needs a tile with a roost"),
        ("setups.void3.special.legend", [0, 0, 0, 2, 0], "void3 cannot count legend tiles"),
        ("setups.void5.special.lair", REMOVED, "red Tower needs the site lair"),
        ("void.legends", [2, 2, 4], "needs 4 Legends, and there are 3"),
        ("void.priest", ["1 gem", "1 gem", "1 prayer"], "of the Priest has the unknown tag prayer"),
        ("tiles.dark_barrier_tile.label", "elemental_ritual", "elemental_ritual has 2 tiles in chapter 4"),
        ("tiles.red_tower.label", "green", "red_tower must have the label red"),
        ("legends.ruined_library.n", 4, "ruined_library lacks the cost, the level or the damage"),
        ("legends.ruined_library.artefact", "knife", "artefact knife is missing"),
        ("legends.ruined_library.artefact", "prism", "Two Legends have the same artefact"),
        ("magic_towers.red", REMOVED, "Magic Tower red is missing"),
        ("magic_towers.red.green", ["imp"], "enemy imp is missing"),
        ("magic_towers.red.site", "cave", "Two Supreme Bosses have the same site"),
        ("magic_towers.red.figure", "supreme_golem", "Two Supreme Bosses have the same figure"),
        ("magic_towers.red.figure", "pegasus", "Invalid enum value 'pegasus'"),
        ("successes.1.playable", True, "success table 1 must not be playable"),
        ("successes.5.playable", False, "success table 5 must be playable"),
        ("successes.5.needs.goal", [0, 1, 1], "success table 5 asks nothing for Silver"),
    ],
)
def test_a_faulty_pack_is_refused_with_its_cause(path, value, cause):
    with pytest.raises(msgspec.ValidationError, match=re.escape(cause)):
        msgspec.convert(edited(TABLES, path, value), Pack, str_keys=True)
