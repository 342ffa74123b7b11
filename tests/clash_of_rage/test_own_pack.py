"""An owner changes the pack. It plays as they wrote it, or is refused with the place and the cause."""

import pytest

from tablee.games.clash_of_rage.contents import CONTENTS
from tablee.kit import piles
from tests.clash_of_rage.arena import Table
from tests.clash_of_rage.fixed import PACK, begin, tables
from tests.content import owners
from tests.content.owners import REMOVED, complaints


def edited(changes, pack=PACK):
    return owners.edited(CONTENTS, changes, pack)


@pytest.mark.parametrize(
    ("changes", "place", "cause"),
    [
        ({"clans.tomb": REMOVED}, "clans", "There are 3 clans"),
        (
            {"units.runner.figures": 3},
            "clans.bohorg.units",
            "11 figures in all, and the Final Battle needs 12",
        ),
        ({"units.runner.figures": 90}, "clans.bohorg.units", "too many ways to split"),
        ({"clans.bohorg.units.#1": "runer"}, "clans.bohorg.units.1", "Did you mean “runner”?"),
        ({"clans.bohorg.units.#1": "runner"}, "clans.bohorg.units", "named twice"),
        ({"units.templar.figures": 1}, "units.templar.figures", "Esméril needs 2"),
        ({"units.templar.figures": 16}, "elves.units", "too many ways to split"),
        ({"tactics": {}}, "clans.tomb", "no tactic card"),
        ({"tactics.raid.initiative": {}}, "tactics.raid.initiative", "No clan has this card"),
        ({"tactics.raid.initiative.tombs": 50}, "tactics.raid.initiative.tombs", "Did you mean “tomb”?"),
        ({"tactics.raid.initiative.tomb": 1}, "tactics.raid.initiative.tomb", "“forced_march” of “godleif”"),
        ({"equipment.maul.price": REMOVED}, "equipment.maul.price", "no price"),
        (
            {"equipment": {"crown": {"slot": "armour", "legendary": True, "copies": 2}}},
            "equipment.legendary",
            "2 legendary cards",
        ),
        ({"tiles.T1.forge": 0}, "tiles.T1.city", "Two buildings share"),
        ({"layouts.N2.tiles.#0.tile": "T9"}, "layouts.N2.tiles.0.tile", "no “T9” in Tiles"),
        ({"layouts.N2.tiles.#1.centre": [2, 0]}, "layouts.N2.tiles.1.centre", "at 1, 0"),
        ({"layouts.H2.hub": [2, 2]}, "layouts.H2.tiles.0.centre", "at 2, 2"),
        ({"layouts.N2.tiles.#1.centre": [9, 9]}, "layouts.N2.tiles.1.centre", "Nobody can walk"),
        ({"layouts.H2.links": []}, "layouts.H2.tiles.0.centre", "Nobody can walk"),
        ({"tiles.T2.spoke_boulders": [0, 1, 2, 3, 4, 5]}, "layouts.N2.tiles.0.centre", "Nobody can walk"),
        ({"layouts.N3": REMOVED}, "setups.2.layouts.1", "no “N3” in Layouts"),
        ({"layouts.N2.tiles.#1": REMOVED}, "setups.2.layouts.0", "has 1 tile, and 2 players need one each"),
        ({"setups.7": REMOVED}, "setups.7", "cannot be removed"),
        ({"setups.16": tables()["setups"]["2"]}, "setups.16", "no use for a row “16”"),
        ({"setups.3.layouts": ["N2", "H3", "H4"]}, "setups.3.layouts.0", "needs a hub"),
        ({"setups.2.layouts": ["N2", "H3", "N4"]}, "setups.2.layouts.1", "no use for the hub"),
        ({"setups.15.elves.city": 1}, "setups.15.elves.city", "no place for these 1 Elves"),
        ({"setups.9.elves.city": 7}, "setups.9.elves", "need 48 Elves, and the bag holds 45"),
    ],
)
def test_a_fault_has_its_place_and_its_cause(changes, place, cause):
    found = complaints(CONTENTS, edited(changes))
    assert [each for each in found if each.startswith(f"{place}: ") and cause in each], found


def test_all_faults_come_at_once():
    pack = edited({"equipment.maul.price": 0, "layouts.N2.tiles.#0.tile": "T9", "layouts.H2.links": []})
    assert [(fault.table, fault.row) for fault in CONTENTS.faults(pack)] == [
        ("layouts", "N2"),
        ("equipment", "maul"),
        ("layouts", "H2"),
    ]


def test_a_clan_holds_only_the_tactics_that_have_an_initiative_for_it():
    table = Table(begin(pack=edited({"tactics.raid.initiative.godleif": REMOVED})))
    table.play("clan:godleif", "clan:tomb")
    table.until("tactic")
    held = [piles.faces([*side.hand, *side.deck]) for side in table.game.sides[:2]]
    assert [("raid" in cards, len(cards)) for cards in held] == [(False, 6), (True, 7)]


def test_a_made_scenario_has_its_own_starting_goods_and_leaves_its_base_alone():
    goods = {"starting_gold": 0, "starting_crystals": 5, "starting_units": [0, 2, 1]}
    pack = CONTENTS.make_scenario(PACK, "siege", "2")
    pack = edited({f"setups.siege.{name}": value for name, value in goods.items()}, pack)

    def start(scenario, pack):
        table = Table(begin(scenario, pack=pack))
        table.until("tactic")
        side = table.game.sides[0]
        return side.gold, side.crystals, side.armies[side.bastion]

    assert start(*CONTENTS.derive(pack, "siege")) == (0, 5, (0, 2, 1, 0))
    assert start("2", pack) == (4, 0, (3, 1, 0, 0))


def test_the_smallest_clan_allowed_fills_its_tile_in_the_final_battle_despite_zombify():
    table = Table(begin(15, pack=edited({"units.raider.figures": 4}), rewards="chosen"))
    table.play("clan:godleif", "clan:tomb", "reward:zombify:0", "done")
    table.until("tactic")
    assert list(map(sum, table.game.sides[0].armies.values())) == [3, 3, 3]


def test_a_clan_with_fewer_tactics_than_a_hand_draws_what_there_is():
    table = Table(begin(pack=edited({"tactics": {"raid": tables()["tactics"]["raid"]}})))
    table.until()
    assert table.logged("tactic_revealed", "card") == ["raid"] * 2 * 10
