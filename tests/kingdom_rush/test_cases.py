"""Thirty-two worked cases, which between them cross the rules that are easiest to get wrong."""

import pytest

from tablee.engine.errors import IllegalMoveError
from tablee.games.kingdom_rush.layout import cell_names
from tests.kingdom_rush.arena import PACK, Arena, begin, muster

WASTELANDS = {"rock": 4, "water": 5}


@pytest.mark.rule("K-45", "K-46", "K-50", "K-52")
def test_01_three_players_set_up_scenario_4_at_two_stars():
    game = muster(begin(4, players=3, difficulty="2-star")).game
    assert (game.hearts, game.crystals) == (8, PACK.teams[3].crystals + 1)
    assert [PACK.spells[spell].tier for spell in game.spells] == [1, 1]
    assert [len(player.hand) for player in game.players] == [2, 2, 2]
    assert [len(hero.abilities) for hero in game.heroes] == [1, 1, 1]


@pytest.mark.rule("K-16", "K-109")
def test_02_an_archer_that_faces_south_reaches_three_spaces_with_an_upright_tile():
    arena = Arena("C1 o, C2 o, C3 o, C4 o, D3 o, E3 o", players=1, hands="archer")
    arena.build("archer", "D2", "S")
    assert arena.targets() == {"C3", "D3", "E3"}
    assert arena.places("D3") == {f"{x}{y}-{x}{y + 1}" for x in "ABCDE" for y in range(1, 5)}


@pytest.mark.rule("K-15", "K-109")
def test_03_a_bombard_that_faces_east_reaches_two_diagonals_with_one_orientation():
    arena = Arena("C1 o, C2 o, C3 o", hands="bombard")
    arena.build("bombard", "B2", "E")
    assert arena.targets() == {"C1", "C3"}
    columns = ("AB", "BC", "CD", "DE")
    assert arena.places("C1") == {f"{a}{y}-{b}{y}-{a}{y + 1}" for a, b in columns for y in range(1, 5)}


@pytest.mark.rule("K-16")
def test_04_a_tile_neither_sticks_out_nor_overlaps_a_soldier():
    arena = Arena("C2 o soldiers=B1", hands="archer")
    arena.build("archer", "B2", "E")
    for refused in ("E1", "E1-A2", "A1-B1"):
        with pytest.raises(IllegalMoveError):
            arena.lay("C2", refused)
    arena.lay("C2", "C1-D1")


@pytest.mark.rule("K-18", "K-64")
def test_05_magic_resistance_refuses_a_mage_but_not_an_archer_or_a_hero():
    arena = Arena("C2 mo", hands="mage archer", heroes="ranger D2")
    arena.build("mage", "B2", "E")
    assert "A1-B1" not in arena.places("C2")
    assert "B1-C1" in arena.places("C2")
    arena.play("done")
    arena.move("ranger", "D2")
    arena.play("attack")
    assert "A1-B1" in arena.places("C2")
    arena = Arena("C2 mo", hands="archer")
    arena.build("archer", "B2", "E")
    assert "A1-B1" in arena.places("C2")


@pytest.mark.rule("K-24", "K-62")
def test_06_a_deadly_enemy_refuses_a_hero_but_not_a_tile():
    tiles = "C1-C2-C3-B3-A3+D2-D3-D4-C4-B4"
    assert Arena(f"C2 o tiles={tiles}", heroes="brute D2").blocks("brute", "C2") == {"A1"}
    arena = Arena(f"C2 d tiles={tiles}", heroes="brute D2", hands="archer")
    assert "C2" not in arena.spaces("brute")
    arena.build("archer", "B2", "E")
    assert "A1-B1" in arena.places("C2")


@pytest.mark.rule("K-40", "K-42", "K-60")
def test_07_a_large_enemy_that_shows_one_cell_costs_four_hearts():
    arena = Arena("E3 LLooo/LL tiles=A1-B1-A2", hearts=12)
    arena.end_round()
    assert (arena.game.hearts, arena.game.crystals, arena.where("E3")) == (5, 0, None)


@pytest.mark.rule("K-36", "K-61")
def test_08_soldiers_stop_one_step_of_a_fast_horde():
    arena = Arena("C2 s soldiers=B1-C1")
    arena.end_round()
    assert (arena.where("C2"), arena.tray("C2").soldiers) == ("C3", 0)


@pytest.mark.rule("K-27", "K-35")
@pytest.mark.parametrize(("health", "hero", "horde"), [(3, "C2 1", "C2"), (1, "board 0", "C3")])
def test_09_a_hero_stops_each_step_for_one_health(health, hero, horde):
    arena = Arena("C2 s", heroes=f"ranger C2 on=D4 health={health}", crystals=2)
    arena.ready()
    assert (arena.status("ranger"), arena.where("C2")) == (hero, horde)


@pytest.mark.rule("K-36", "K-66")
def test_10_speed_under_a_soldier_does_not_count_once_he_has_died():
    arena = Arena("C2 so soldiers=A1")
    arena.end_round()
    assert (arena.where("C2"), arena.tray("C2").soldiers) == ("C2", 0)


@pytest.mark.rule("K-37")
def test_11_a_horde_leaps_a_held_tray():
    arena = Arena("D3 o soldiers=B1, C3 o")
    arena.end_round()
    assert (arena.where("D3"), arena.where("C3")) == ("D3", "E3")


@pytest.mark.rule("K-39", "K-44")
def test_12_a_portal_that_leaps_out_loses_the_game():
    arena = Arena("D3 o soldiers=B1, E3 o soldiers=B1, C3 o2")
    arena.end_round()
    assert (arena.ending, arena.match.outcome.winners) == ("portal_escaped", ())


@pytest.mark.rule("K-38", "K-39")
def test_13_at_a_fork_the_lower_token_goes_first():
    arena = Arena("C4 o, C2 o")
    arena.end_round()
    assert (arena.where("C2"), arena.where("C4")) == ("C3", "D3")


@pytest.mark.rule("K-6", "K-28")
def test_14_a_card_spawns_on_the_first_free_space_and_a_hero_steps_aside():
    arena = Arena("C1 o, C2 o", heroes="ranger C3", stacks={1: "1Y1"}, round=2)
    assert (arena.where("C1"), arena.where("C2"), arena.where("1Y1")) == ("C1", "C2", "C3")
    assert arena.question == "retreat"
    arena.move("ranger", "B3")
    assert arena.status("ranger") == "B3 3"


@pytest.mark.rule("K-36", "K-63")
def test_15_a_held_horde_still_heals():
    arena = Arena("C2 hoooo tiles=B1+C1+D1 soldiers=E1")
    arena.end_round()
    tray = arena.tray("C2")
    assert (tray.tiles, tray.damaged, tray.soldiers, arena.where("C2")) == ((), 0, 0, "C2")


@pytest.mark.rule("K-65")
def test_16_sharpshooters_hit_once_from_where_they_arrive():
    arena = Arena("C3 tt", heroes="ranger D2, brute B3")
    arena.end_round()
    assert (arena.status("ranger"), arena.status("brute")) == ("D2 2", "B3 5")


@pytest.mark.rule("K-30", "K-31")
def test_17_a_portal_needs_a_tower_of_its_level_and_takes_it():
    arena = Arena("C3 ooo/..2", players=1, hands="archer marksman")
    arena.build("archer", "B2", "E")
    assert arena.offered() == {"done"}
    arena.play("done")
    arena.build("marksman", "B4", "E")
    arena.lay("C3", "A1-B1")
    arena.end_round()
    assert (arena.hand(), arena.game.supply["marksman"]) == ("archer", 3)


@pytest.mark.rule("K-43", "K-44")
@pytest.mark.parametrize(("hearts", "ending"), [(1, "overrun"), (2, "victory")])
def test_18_the_kingdom_must_survive_the_last_round(hearts, ending):
    arena = Arena("C2 o2 tiles=A1, E3 o", hearts=hearts)
    arena.end_round()
    assert arena.ending == ending


@pytest.mark.rule("K-13", "K-14")
def test_19_a_tower_with_no_next_level_passes_unchanged():
    arena = Arena(scenario="1", hands="archer wizard")
    assert arena.offered("pass") == {"pass:archer:1:marksman", "pass:wizard:1:wizard"}
    arena.play("pass:archer:1:marksman", "pass:wizard:1:wizard")
    assert arena.offered(seat=1) == {"ready"}
    arena.end_round()
    assert (arena.hand(0), arena.hand(1)) == ("", "marksman wizard")


@pytest.mark.rule("K-41", "K-42")
@pytest.mark.parametrize(
    ("answers", "hand", "left"),
    [
        ("buy:archer:1 buy:mage:1", "archer mage", 0),
        ("buy:cannon:1", "cannon", 1),
        ("buy:archer:1 done", "archer", 2),
        ("done", "", 4),
    ],
)
def test_20_four_crystals_buy_two_small_towers_or_one_larger(answers, hand, left):
    arena = Arena(crystals=4)
    arena.ready()
    arena.play(*answers.split())
    assert (arena.hand(1), arena.game.crystals, arena.question) == (hand, left, "play")


@pytest.mark.rule("K-10", "K-69")
def test_21_the_white_site_takes_a_second_tower_only_with_a_barracks():
    arena = Arena(map="bend", hands="| mage militia footmen", towers="archer C4")
    assert "C4" not in arena.sites("mage", seat=1)
    arena.build("militia", "C4", seat=1)
    arena.play("done", seat=1)
    assert arena.sites("footmen", seat=1) == {"E2", "E3", "E5"}


@pytest.mark.rule("K-33", "K-71", "K-72")
def test_22_a_ghost_rises_moves_at_once_and_pays_when_it_falls():
    arena = Arena("C2 o/..G", heroes="ranger C2 on=A1", decks={"ghost": "ghost_3"})
    arena.ready()
    arena.move("ranger", "B2")
    assert (arena.game.crystals, arena.status("ranger"), arena.where("ghost_3")) == (0, "B2 2", "C3")
    ghost = arena.tray("ghost_3")
    ghost.damaged = ghost.layout.enemies
    arena.end_round()
    assert (arena.game.crystals, arena.game.trays) == (2, [])


@pytest.mark.rule("K-70")
def test_23_an_empty_card_is_not_replaced():
    arena = Arena(stacks={2: "empty_card 0G1"}, round=2)
    assert arena.game.trays == []
    arena.end_round()
    assert arena.where("0G1") == "C5"


@pytest.mark.rule("K-67", "K-68")
def test_24_a_blocked_lilith_costs_a_heart_and_is_leapt():
    arena = Arena("D4 o", scenario="3", map="bend", escort="E4")
    arena.end_round()
    assert (arena.escort, arena.game.hearts, arena.where("D4")) == ("E4", 4, "F4")
    assert not arena.events("escort_acted")


@pytest.mark.rule("K-78")
def test_25_a_downgraded_tower_is_lost_if_its_replacement_is_out_of_stock():
    arena = Arena(
        "C2 boss=blackburn",
        hands="sharpshooter cannon",
        supply={"bombard": 0},
        decks={"blackburn": "quash quash"},
    )
    arena.build("sharpshooter", "B2")
    arena.end_round()
    assert arena.hand() == "cannon marksman"
    arena.build("cannon", "B2")
    arena.end_round()
    assert (arena.hand(), arena.game.supply["cannon"]) == ("marksman", 3)


@pytest.mark.rule("K-74")
def test_26_a_tower_hits_a_boss_in_any_orientation_and_a_hero_not_at_all():
    arena = Arena("C1 ### boss=blackburn", hands="bombard", heroes="ranger D2")
    arena.build("bombard", "B2", "E")
    assert {"A1-B1-A2", "A1-B1-B2", "A1-A2-B2", "B1-A2-B2"} <= arena.places("C1")
    arena.play("done")
    arena.move("ranger", "D2")
    assert arena.offered() == {"done"}


@pytest.mark.rule("K-80", "K-81")
def test_27_a_trailblazer_opens_the_first_terrain_that_is_in_play():
    assert PACK.hordes["6Y1"].terrains == ("forest", "rock", "water")
    arena = Arena(map="crossroads", stacks={1: "6Y1", 4: "0G1", 5: "0G2"}, wastelands=WASTELANDS, round=2)
    assert (arena.where("6Y1"), arena.tray("6Y1").route, arena.where("0G1")) == ("F1", 4, None)
    assert arena.game.wastelands == {"water": 5}
    arena.end_round()
    assert (arena.where("0G1"), arena.where("0G2")) == ("F1", None)


@pytest.mark.rule("K-82", "K-83", "K-84")
def test_28_a_flyer_sheds_its_soldier_and_shields_the_horde_that_it_lands_on():
    arena = Arena("C3 oF soldiers=E5, D3 o soldiers=E5", hands="archer")
    arena.end_round()
    assert (arena.where("C3"), arena.where("D3"), arena.tray("C3").soldiers) == ("D3", "D3", 0)
    arena.build("archer", "D4")
    assert arena.places("C3")
    assert not arena.places("D3")


@pytest.mark.rule("K-89", "K-90")
def test_29_the_mages_open_two_portals_and_take_one_step():
    arena = Arena("G2 boss=old_mage, G3 boss=young_mage, B1 o, F1 o, B3 o", scenario="10", map="bend")
    arena.ready()
    assert arena.targets() == {"C1", "E1", "C3"}
    arena.lay("B1", "A5-B5-C5")
    arena.lay("B3", "E1-E2-E3")
    assert [cell_names(arena.tray(name).portal_tile)[:1] for name in ("B1", "F1", "B3")] == [
        ["A5"],
        [],
        ["E1"],
    ]
    assert (arena.where("old_mage"), arena.where("young_mage"), arena.question) == ("F2", "F3", "play")


@pytest.mark.rule("K-102", "K-105")
def test_30_starfall_spares_a_hero_on_one_health():
    heroes = "ranger B2 health=1, elemental health=2, brute B4"
    arena = Arena(players=3, heroes=heroes, stacks={0: "sudden_starfall"}, round=2)
    assert [hero.health for hero in arena.game.heroes] == [1, 1, 4]


@pytest.mark.rule("K-101", "K-105")
def test_31_thick_fog_forces_every_archer_tower_to_be_passed():
    arena = Arena(hands="archer marksman mage", stacks={0: "thick_fog"}, round=2)
    assert {choice.tower for choice in arena.choices("build")} == {"mage"}
    arena.play("pass:archer:1:marksman")
    assert "ready" not in arena.offered()
    arena.play("pass:marksman:1:sharpshooter")
    assert "ready" in arena.offered()


@pytest.mark.rule("K-45", "K-46")
@pytest.mark.parametrize("difficulty", ["heroic", "iron"])
def test_32_without_regeneration_a_fallen_hero_is_out_but_its_player_builds(difficulty):
    arena = Arena("C1 o", difficulty=difficulty, heroes="ranger C1 on=D4 health=1", hands="archer")
    arena.end_round(2)
    assert arena.status("ranger") == "board 0"
    assert not arena.offered("move")
    assert arena.offered("build")
