"""Building, firing, passing, picking up and buying towers."""

import pytest

from tablee.games.kingdom_rush.layout import cell_names
from tablee.games.kingdom_rush.rules.trays import soldiers_left
from tests.kingdom_rush.arena import PACK, Arena

WHOLE_FORK = "C1 o, C2 o, C3 o, C4 o, C5 o, D3 o, E3 o"
ELEVEN_SOLDIERS = "soldiers=A4-B4-C4-D4-E4-A5-B5-C5-D5-E5-A3"


@pytest.mark.rule("K-8", "K-48", "K-119", "K-120")
@pytest.mark.parametrize(
    "sites",
    [
        ["B2 B4 D4 D2 E4 E2"],
        ["B2 D4 E4", "B4 D2 E2"],
        ["B2 D2", "B4 E4", "D4 E2"],
        ["B2 E4", "B4 E2", "D4 D1", "D2 D5"],
    ],
)
def test_each_player_builds_only_on_their_own_sites(sites):
    arena = Arena(players=len(sites), hands="archer | mage | bombard | militia")
    for seat, own in enumerate(sites):
        assert arena.sites(arena.hand(seat), seat) == set(own.split())


@pytest.mark.rule("K-10", "K-12")
@pytest.mark.parametrize(
    ("first", "second", "allowed"),
    [
        ("archer", "mage", False),
        ("archer", "militia", True),
        ("militia", "mage", True),
        ("militia", "knights", True),
    ],
)
def test_a_site_takes_two_towers_if_one_is_a_barracks(first, second, allowed):
    arena = Arena(hands=second, towers=f"{first} B2")
    assert ("build:" + second + ":B2:S" in arena.offered()) == allowed


@pytest.mark.rule("K-10")
def test_no_tower_is_built_under_a_hero():
    assert Arena(hands="archer", heroes="ranger B2").sites("archer") == {"D4", "E4"}


@pytest.mark.rule("K-11", "K-109")
@pytest.mark.parametrize(
    ("tower", "site", "facing", "reached"),
    [
        ("mage", "E2", "W", "C2"),
        ("mage", "D4", "N", "D3"),
        ("mage", "D4", "W", "C4"),
        ("archer", "D2", "W", "C1 C2 C3"),
        ("archer", "D2", "N", "C1"),
        ("marksman", "E2", "W", "C2 C4 D3"),
        ("wizard", "D2", "E", "C1 C2 C3 D3 E3"),
        ("musketeer_garrison", "E2", "N", "C1 C2 C3 C4 C5 D3 E3"),
    ],
)
def test_a_tower_reaches_as_it_faces_whatever_lies_between(tower, site, facing, reached):
    arena = Arena(WHOLE_FORK, players=1, hands=tower)
    arena.build(tower, site, facing)
    assert arena.targets() == set(reached.split())


@pytest.mark.rule("K-11")
def test_a_mage_hits_the_near_space_or_the_far_one_but_not_both():
    arena = Arena("D4 o, D3 o, D2 o", map="bend", hands="mage")
    arena.build("mage", "D5")
    assert arena.targets() == {"D4", "D3"}
    arena.lay("D3", "A1-A2")
    assert arena.offered() == {"ready"}


@pytest.mark.rule("K-15", "K-16")
@pytest.mark.parametrize(
    ("site", "facing", "corner"),
    [("B4", "N", "A1-A2-B2"), ("B4", "E", "A1-B1-A2"), ("B2", "S", "A1-B1-B2"), ("D4", "W", "B1-A2-B2")],
)
def test_a_tile_turns_with_its_tower(site, facing, corner):
    arena = Arena("C3 o", players=1, hands="bombard")
    arena.build("bombard", site, facing)
    assert corner in arena.places("C3")
    assert len(arena.places("C3")) == 16


@pytest.mark.rule("K-15")
def test_a_free_tile_is_turned_and_mirrored():
    arena = Arena("C2 o", hands="sorcerer")
    arena.build("sorcerer", "B2")
    assert {"B1-C1-A2-B2", "A1-B1-B2-C2", "A1-A2-B2-B3", "B1-A2-B2-A3"} <= arena.places("C2")


@pytest.mark.rule("K-9", "K-108", "K-110")
@pytest.mark.parametrize(
    ("tower", "tiles", "soldiers"),
    [
        ("archer", [2], 0),
        ("marksman", [1, 2], 0),
        ("sharpshooter", [2, 2], 0),
        ("rangers_hideout", [1, 1, 2, 2], 0),
        ("musketeer_garrison", [3, 3], 0),
        ("mage", [2], 0),
        ("adept", [3], 0),
        ("wizard", [1, 4], 0),
        ("arcane_wizard", [3, 4], 0),
        ("sorcerer", [4], 2),
        ("bombard", [3], 0),
        ("cannon", [4], 0),
        ("howitzer", [1, 5], 0),
        ("big_bertha", [2, 6], 0),
        ("tesla", [3, 3, 3], 0),
        ("militia", [], 1),
        ("footmen", [], 2),
        ("knights", [], 3),
        ("holy_order", [], 4),
        ("barbarian_hall", [3], 3),
    ],
)
def test_each_tower_fires_its_shots_once(tower, tiles, soldiers):
    arena = Arena("C1 o, C2 o, C3 o", hands=tower)
    arena.build(tower, "B2", "E")
    assert arena.fire_all() == (tiles, soldiers)


@pytest.mark.rule("K-12")
def test_each_shot_picks_its_own_target_and_may_be_skipped():
    arena = Arena("C1 o, C2 o", hands="footmen marksman")
    arena.build("footmen", "B2", "E")
    arena.send("C1", "A1")
    arena.send("C2", "B1")
    arena.build("marksman", "B2", "E")
    arena.lay("C2", "E5")
    arena.play("done")
    assert (cell_names(arena.tray("C1").soldiers), cell_names(arena.tray("C2").damaged)) == (["A1"], ["E5"])
    assert arena.offered() == {"ready"}


@pytest.mark.rule("K-15", "K-16")
def test_linked_tiles_go_on_one_tray_and_need_not_touch():
    arena = Arena("C1 o, C2 o", hands="musketeer_garrison")
    arena.build("musketeer_garrison", "B2")
    arena.lay("C2", "A1-B1-C1")
    assert arena.targets() == {"C2"}
    assert "C5-D5-E5" in arena.places("C2")
    assert "C1-D1-E1" not in arena.places("C2")


@pytest.mark.rule("K-110")
def test_a_tesla_hits_no_tray_twice():
    arena = Arena("C1 o, C2 o", hands="tesla")
    arena.build("tesla", "B2")
    arena.lay("C2", "A1-A2-B2")
    assert arena.targets() == {"C1"}


@pytest.mark.rule("K-16", "K-31", "K-71", "K-80", "K-82")
@pytest.mark.parametrize("red", "2GTF")
def test_a_red_cell_cannot_be_covered_and_need_not_be(red):
    arena = Arena(f"C2 {red}o", hands="wizard footmen")
    for tower in ("wizard", "footmen"):
        arena.build(tower, "B2", "E")
        assert "B1" in arena.places("C2")
        assert not [place for place in arena.places("C2") if "A1" in place]
        if tower == "footmen":
            arena.send("C2", "B1")
        arena.play("done")
    arena.end_round()
    assert arena.where("C2") is None


@pytest.mark.rule("K-16", "K-24")
def test_a_tile_overlaps_no_hero_and_no_tile():
    arena = Arena("C2 o tiles=C1-C2", heroes="brute C2 on=A1", hands="wizard")
    arena.build("wizard", "B2")
    touched = {cell for place in arena.places("C2") for cell in place.split("-")}
    assert len(touched) == 19
    assert not touched & {"A1", "B1", "C1", "A2", "B2", "C2"}


@pytest.mark.rule("K-17", "K-18", "K-62", "K-64")
@pytest.mark.parametrize(
    ("tower", "allowed"),
    [("marksman", "B1 C1"), ("howitzer", "B1 C1"), ("wizard", "A1 C1"), ("militia", "A1 B1")],
)
def test_resistant_and_deadly_enemies_refuse_their_kind(tower, allowed):
    arena = Arena("C2 pmd", hands=tower)
    arena.build(tower, "B2", "E")
    assert arena.places("C2") & {"A1", "B1", "C1"} == set(allowed.split())


@pytest.mark.rule("K-19", "K-20")
def test_the_thirteenth_soldier_is_lost_and_the_dead_return_to_the_pool():
    arena = Arena(f"C1 o {ELEVEN_SOLDIERS}, C2 o", hands="footmen")
    arena.build("footmen", "B2", "E")
    arena.send("C2", "A1")
    assert arena.offered() == {"done"}
    arena.end_round()
    assert (soldiers_left(arena.game), arena.where("C1"), arena.where("C2")) == (12, "C1", None)


@pytest.mark.rule("K-13", "K-14")
def test_a_pass_goes_to_any_other_player_and_swaps_with_the_supply_at_once():
    arena = Arena(players=3, hands="archer | archer", supply={"marksman": 1})
    assert arena.offered("pass") == {"pass:archer:1:marksman", "pass:archer:2:marksman"}
    arena.play("pass:archer:2:marksman")
    assert (arena.game.supply["archer"], arena.game.supply["marksman"]) == (2, 0)
    assert arena.offered("pass", seat=1) == {"pass:archer:0:archer", "pass:archer:2:archer"}
    arena.end_round()
    assert [arena.hand(seat) for seat in range(3)] == ["", "archer", "marksman"]


@pytest.mark.rule("K-9", "K-14", "K-56")
@pytest.mark.parametrize(
    ("scenario", "tower", "becomes"),
    [
        ("2", "knights", "knights"),
        ("3", "knights", "holy_order"),
        ("5", "knights", "holy_order barbarian_hall"),
        ("5", "holy_order", "holy_order"),
    ],
)
def test_from_level_3_the_passer_picks_an_allowed_branch(scenario, tower, becomes):
    arena = Arena(scenario=scenario, hands=tower)
    assert {choice.becomes for choice in arena.choices("pass")} == set(becomes.split())


@pytest.mark.rule("K-48")
def test_a_solo_player_passes_to_themself_for_the_next_round():
    arena = Arena(players=1, hands="archer")
    arena.play("pass:archer:0:marksman")
    assert arena.offered() == {"ready"}
    arena.end_round()
    assert arena.hand() == "marksman"


@pytest.mark.rule("K-41")
def test_towers_return_to_their_owners():
    arena = Arena(towers="archer B2, mage B4 seat=1")
    arena.end_round()
    assert (arena.hand(0), arena.hand(1), arena.game.towers) == ("archer", "mage", [])


@pytest.mark.rule("K-69")
def test_the_team_shares_out_the_towers_of_the_white_site():
    arena = Arena(map="bend", towers="archer C4, militia C4 seat=1")
    arena.ready()
    assert arena.offered(seat=1) == {"give:archer:0", "give:archer:1"}
    arena.play("give:archer:1", "give:militia:0")
    assert (arena.hand(0), arena.hand(1)) == ("militia", "archer")


@pytest.mark.rule("K-41", "K-42")
def test_only_levels_1_and_2_are_sold_while_in_stock():
    arena = Arena(crystals=20, supply={"mage": 0, "cannon": 1})
    arena.ready()
    arena.play("buy:cannon:0")
    small = {id for id, card in PACK.towers.items() if card.level <= 2}
    assert {choice.name for choice in arena.choices("buy")} == small - {"mage", "cannon"}
    assert arena.game.crystals == 17
