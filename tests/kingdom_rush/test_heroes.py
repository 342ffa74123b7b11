"""Heroes: moving, standing on trays, recovering, falling, retreating, and the solo bench."""

import pytest

from tests.kingdom_rush.arena import Arena


@pytest.mark.rule("K-1", "K-21", "K-22")
def test_a_hero_enters_beside_the_exit_for_one_point():
    beside, further = {"E2", "F2", "E3", "E4", "F4"}, {"D1", "E1", "F1", "D2", "D3", "D4", "D5", "E5", "F5"}
    assert Arena(heroes="brute").spaces("brute") == beside | further


@pytest.mark.rule("K-1", "K-21")
def test_a_hero_moves_like_a_king_and_never_onto_a_token():
    assert Arena(heroes="brute A1").spaces("brute") == {"A1", "C1", "A2", "B2", "C2", "A3", "B3", "C3"}


@pytest.mark.rule("K-10", "K-21", "K-22", "K-29")
def test_a_hero_crosses_towers_and_portals_and_may_stop_with_another_hero():
    arena = Arena("C1 o2, C2 o2, C3 o2", heroes="brute B2, ranger D3", towers="archer D2")
    assert {"D1", "D3", "D4"} <= arena.spaces("brute")
    assert not {"C1", "C2", "C3", "D2"} & arena.spaces("brute")


@pytest.mark.rule("K-21", "K-22")
def test_a_hero_moves_then_acts_once_a_round():
    arena = Arena("C2 ooo", heroes="ranger D2 abilities=volley")
    assert "attack" not in arena.offered()
    arena.move("ranger", "D1")
    assert arena.offered() == {"attack", "use:volley", "done"}
    arena.play("attack")
    arena.lay("C2", "A1-B1")
    assert arena.offered() == {"ready"}
    arena.end_round()
    assert arena.offered("move")


@pytest.mark.rule("K-23", "K-32", "K-33", "K-34")
def test_a_hero_covers_four_cells_and_is_hurt_when_the_horde_falls():
    arena = Arena("C2 .oo/.oo", heroes="brute D2")
    arena.move("brute", "C2", on="B1")
    arena.end_round()
    assert (arena.where("C2"), arena.status("brute"), arena.game.crystals) == (None, "C2 4", 1)
    assert arena.hero("brute").block == 0


@pytest.mark.rule("K-24")
def test_a_block_has_no_tile_soldier_hero_red_cell_or_deadly_enemy():
    arena = Arena("C2 ....d/...../...../...../F...o tiles=C3 soldiers=E4", heroes="brute D2, ranger C2 on=A1")
    assert arena.blocks("brute", "C2") == {"C1", "D2", "A3", "B4", "C4"}


@pytest.mark.rule("K-18", "K-24")
def test_a_hero_is_lifted_first_and_uncovers_what_it_leaves():
    arena = Arena("C2 o", heroes="brute C2 on=A1")
    assert len(arena.blocks("brute", "C2")) == 16
    arena.move("brute", "C2", on="B1")
    arena.end_round()
    assert (arena.where("C2"), arena.status("brute")) == ("C2", "C2 4")


@pytest.mark.rule("K-25", "K-26")
@pytest.mark.parametrize(("hero", "reached"), [("brute", {"C2"}), ("ranger", {"C1", "C3", "D3"})])
def test_melee_hits_only_the_tray_underfoot_and_ranged_only_those_beside(hero, reached):
    arena = Arena("C1 o, C2 o, C3 o, C4 o, D3 o", heroes=f"{hero} C2 on=D4")
    arena.move(hero, "C2", on="D4")
    arena.play("attack")
    assert arena.targets() == reached


@pytest.mark.rule("K-17", "K-18", "K-26")
def test_a_heros_tile_turns_freely_and_ignores_resistances():
    arena = Arena("C2 pm/m", heroes="ranger D2")
    arena.move("ranger", "D2")
    arena.play("attack")
    assert {"A1-B1", "A1-A2"} <= arena.places("C2")


@pytest.mark.rule("K-29", "K-74", "K-87")
@pytest.mark.parametrize("tray", ["o2", "o portal_tile=A5-B5-C5", "# boss=blackburn"])
def test_a_hero_neither_stands_on_a_portal_or_boss_nor_sends_anything_there(tray):
    arena = Arena(f"C2 {tray}", heroes="ranger D2 abilities=wildcat")
    assert "C2" not in arena.spaces("ranger")
    arena.move("ranger", "D2")
    assert arena.offered() == {"done"}


@pytest.mark.rule("K-22")
def test_an_attack_whose_tile_fits_nowhere_is_not_offered():
    arena = Arena("C2 o tiles=B2-B3-B4-C3-D3-D2", heroes="brute C2 on=D4 abilities=hammer")
    arena.move("brute", "C2", on="D4")
    assert arena.offered() == {"attack", "done"}


@pytest.mark.rule("K-25", "K-26")
def test_an_ability_stays_exhausted_until_the_hero_recovers():
    arena = Arena("C1 ooooo", heroes="ranger D2 health=1 abilities=volley")
    arena.move("ranger", "D2")
    arena.play("use:volley")
    arena.end_round()
    arena.move("ranger", "D2")
    assert arena.offered() == {"attack", "recover", "done"}
    arena.play("recover")
    assert (arena.status("ranger"), arena.hero("ranger").exhausted) == ("D2 3", ())
    assert arena.offered() == {"ready"}


@pytest.mark.rule("K-26")
def test_no_hero_recovers_on_a_tray():
    arena = Arena("C2 o", heroes="brute D2 health=1")
    arena.move("brute", "C2", on="D4")
    assert "recover" not in arena.offered()


@pytest.mark.rule("K-46")
def test_recover_still_works_at_heroic():
    arena = Arena(difficulty="heroic", heroes="brute D2 health=1")
    arena.move("brute", "D2")
    arena.play("recover")
    assert arena.status("brute") == "D2 5"


@pytest.mark.rule("K-25", "K-27")
def test_a_fallen_hero_spends_its_next_activation_regenerating():
    arena = Arena("C1 o", heroes="ranger C1 on=D4 health=1 exhausted=volley", hands="archer")
    arena.end_round()
    assert (arena.status("ranger"), arena.hero("ranger").exhausted) == ("board 3", ())
    assert arena.offered("build")
    assert not arena.offered("move")
    arena.end_round()
    assert arena.offered("move")


@pytest.mark.rule("K-28")
def test_a_hero_on_bare_path_retreats_to_an_empty_space_of_its_owners_choice():
    arena = Arena("C2 o, C4 o soldiers=E5", heroes="brute B3, ranger C3", towers="archer B2")
    arena.ready()
    assert [(each.seat, each.question) for each in arena.match.decisions] == [(1, "retreat")]
    assert arena.spaces("ranger") == {"C2", "D2", "D3", "B4", "D4"}


@pytest.mark.rule("K-28")
def test_with_nowhere_to_go_a_hero_returns_to_its_board_unhurt():
    towers = "archer B2, mage D2, bombard D1"
    arena = Arena("C2 o", players=4, heroes="ranger C1 health=2", towers=towers, stacks={1: "0G1"}, round=2)
    assert (arena.status("ranger"), arena.question) == ("board 2", "play")


@pytest.mark.rule("K-47", "K-48")
def test_one_bench_hero_a_round_serves_and_then_leaves_the_game():
    arena = Arena("E3 ooo/ooo", players=1, heroes="ranger, brute role=bench, elemental role=bench")
    arena.move("brute", "E3", on="A1")
    assert arena.offered() == {"attack", "done"}
    arena.play("done")
    assert arena.spaces("ranger")
    assert not arena.spaces("elemental")
    arena.end_round()
    assert (arena.where("E3"), arena.where("brute")) == ("E3", "board")
    assert arena.spaces("elemental")
    assert not arena.spaces("brute")
