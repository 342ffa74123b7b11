"""An owner edits the pack's files. A faulty pack is refused as it loads, with its cause."""

import re
import shutil
from functools import reduce
from pathlib import Path

import msgspec
import pytest

from tablee import TableeError
from tablee.games import clash_of_rage
from tablee.games.clash_of_rage.pack import Pack
from tablee.kit.content import load_pack
from tests.clash_of_rage.arena import Table
from tests.clash_of_rage.fixed import begin, tables

REMOVED = object()


def edited(changes):
    """Each change is a path between dots, and its new value."""
    pack = tables()
    for path, value in changes.items():
        *keys, last = (int(key[1:]) if key.startswith("#") else key for key in path.split("."))
        table = reduce(lambda table, key: table[key], keys, pack)
        table[last] = value
        if value is REMOVED:
            del table[last]
    return msgspec.convert(pack, Pack)


def test_a_file_added_to_the_folder_is_checked_with_the_rest(tmp_path):
    folder = shutil.copytree(Path(clash_of_rage.__file__).parent / "content", tmp_path / "content")
    own = folder / "own.toml"
    own.write_text('[equipment]\npike = { slot = "weapon", price = 2, power = 1 }')
    assert load_pack(folder, Pack).equipment["pike"].price == 2
    own.write_text("[tactics]\nambush = { units = [1, 0, 0], gold = 1, initiative = { tomb = 99 } }")
    with pytest.raises(TableeError, match="fault: The tactic ambush has no initiative for the clan bohorg"):
        load_pack(folder, Pack)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"clans.tomb": REMOVED}, "3 clans, and 4 players need one each"),
        ({"clans.bohorg.units.#0.figures": 3}, "bohorg has 11 figures, and the final battle needs 12"),
        ({"clans.bohorg.units.#0.figures": 90}, "bohorg has too many figures"),
        ({"clans.bohorg.units.#0.health": 0}, "health"),
        ({"elves.units.#2.figures": 1}, "1 templar, and Esméril needs 2"),
        ({"elves.units.#2.figures": 16}, "Elves have too many figures"),
        ({"tactics": {}}, "no tactic card"),
        ({"tactics.raid.initiative.tomb": REMOVED}, "raid has no initiative for the clan tomb"),
        ({"tactics.raid.initiative.tombs": 50}, "tombs, which is not a clan"),
        (
            {"tactics.raid.initiative.tomb": 1},
            "1 is on both the forced_march of godleif and the raid of tomb",
        ),
        ({"equipment.maul.price": REMOVED}, "maul has no price"),
        ({"equipment": {"crown": {"slot": "armour", "legendary": True, "copies": 2}}}, "2 legendaries"),
        ({"tiles.T1.forge": 0}, "T1 has two buildings on one territory"),
        ({"layouts.N2.tiles.#0.tile": "T9"}, "N2 uses the tile T9, which does not exist"),
        ({"layouts.N2.tiles.#1.centre": [2, 0]}, "N2, the tile T2 and the tile T4 overlap at [1, 0]"),
        ({"layouts.H2.hub": [2, 2]}, "the hub and the Bastion of the tile T2 overlap"),
        ({"layouts.N2.tiles.#1.centre": [9, 9]}, "N2, no one can walk from"),
        ({"layouts.H2.links": []}, "H2, no one can walk from"),
        ({"tiles.T2.spoke_boulders": [0, 1, 2, 3, 4, 5]}, "no one can walk from"),
        ({"layouts.N3": REMOVED}, "needs the layout N3, which does not exist"),
        ({"layouts.N2.tiles.#1": REMOVED}, "N2 has 1 tiles, and needs one for each player"),
        ({"setups.7": REMOVED}, "set-up 7 is missing"),
        ({"setups.16": {"elves": {}, "turn_limit": 3}}, "16 is that of no scenario"),
        ({"setups.3.maps": "N"}, "3 needs a hub, and the layout N2 has none"),
        ({"setups.2.elves.bastion": 1}, "2 cannot have Elves on each bastion"),
        ({"setups.15.elves.city": 1}, "15 cannot have Elves on each city"),
        ({"setups.9.elves.city": 7}, "9 needs 48 Elves, and the bag holds 45"),
        ({"figures.forging_prices": []}, "forging_prices"),
    ],
)
def test_a_faulty_pack_is_refused_with_its_cause(changes, cause):
    with pytest.raises(msgspec.ValidationError, match=re.escape(cause)):
        edited(changes)


def test_the_smallest_clan_allowed_fills_its_tile_in_the_final_battle_despite_zombify():
    table = Table(begin(15, pack=edited({"clans.godleif.units.#0.figures": 4}), rewards="chosen"))
    table.play("clan:godleif", "clan:tomb", "reward:zombify:0", "done")
    table.until("tactic")
    assert list(map(sum, table.game.sides[0].armies.values())) == [3, 3, 3]


def test_a_clan_with_fewer_tactics_than_a_hand_draws_what_there_is():
    table = Table(begin(pack=edited({"tactics": {"raid": tables()["tactics"]["raid"]}})))
    table.until()
    assert table.logged("tactic_revealed", "card") == ["raid"] * 2 * 10
