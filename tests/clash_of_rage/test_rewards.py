"""The rewards that serve in and around a combat, alone and together."""

import pytest

from tablee.games.clash_of_rage.rules.control import reserve
from tests.clash_of_rage.arena import Arena


@pytest.mark.rule("C-47", "C-44", "C-81")
def test_case_15_the_informant_and_a_grudge_add_to_every_assault_on_elves():
    arena = Arena(
        "B2 3 raider, C3 15 templar", gear="templar tower_shield", rewards="informant", grudges=(1, 0)
    )
    arena.engage("B2", "C3", dice=[2, 0] * 5)
    arena.play("grudges:1")
    arena.fight_on()
    assert arena.logged("assault", "wounds", side=0)[:5] == [4] * 5


@pytest.mark.rule("C-47")
def test_the_informant_knows_nothing_of_other_clans():
    arena = Arena("B2 3 raider, C3 3 pikeman", rewards="informant")
    arena.attack("B2", "C3", dice=[0, 1])
    assert arena.logged("assault", "wounds", side=0)[0] == 1


@pytest.mark.rule("C-62")
def test_zombify_costs_a_figure_of_each_type_and_raises_one_of_the_fallen_on_quiet_land():
    arena = Arena("B2 3 raider 1 huscarl, C3 1 steam_cannon, A2 1 templar", rewards="zombify")
    assert reserve(arena.game, 0) == (8 - 3, 4 - 1, 2, 0)
    arena.march("B2", "A2", "1 raider")
    arena.engage("B2", "C3", dice=[2])
    arena.play("fight:C3")
    arena.fight_on()
    assert arena.offered() == {"revive:C1:0", "revive:C3:0", "decline"}
    arena.play("revive:C3:0")
    assert arena.at("C3") == "1 raider 1 huscarl"


@pytest.mark.rule("C-62", "C-82", "C-83")
def test_zombify_raises_the_victim_of_an_orb_even_on_a_rift_but_no_automaton():
    arena = Arena(
        "B2 3 raider, B3 1 ironclad 1 automaton, C5 1 pikeman",
        scenario=14,
        rifts=["C5"],
        rewards="fire_orbs | zombify",
    )
    arena.engage("B2", "B3", dice=[3, 0])
    assert arena.logged("automatons_destroyed", "count") == [1]
    arena.play("roll", "fire_orbs")
    assert arena.offered() == {"revive:B6:1", "revive:C5:1", "decline"}


@pytest.mark.rule("C-66")
def test_a_ritual_forces_four_units_into_any_combats_before_all_else():
    arena = Arena("B2 5 raider, A2 1 templar, C3 1 pikeman", rewards="| ritual")
    assert arena.asked == (1, "ritual")
    arena.play("ritual")
    assert arena.offered() == {"march:B2:A2", "march:B2:C3"}
    arena.march("B2", "A2", "3 raider")
    assert not arena.offered("done")
    arena.march("B2", "C3", "1 raider")
    assert arena.offered("done")
    assert "C1" in arena.reach("B2")
    assert not arena.reach("A2"), "The surplus may not walk on and leave the quota unmet"


@pytest.mark.rule("C-66")
def test_case_31_with_three_units_in_reach_a_ritual_forces_only_the_action():
    arena = Arena("B2 3 raider, A1 4 raider, C4 1 pikeman", rewards="| ritual")
    arena.play("ritual")
    assert {choice.id.split(":")[0] for choice in arena.choices()} == {"march", "done"}


@pytest.mark.rule("C-66")
def test_exactly_four_units_in_reach_must_all_attack():
    arena = Arena("B2 4 raider, C4 1 pikeman", rewards="| ritual")
    arena.play("ritual")
    assert arena.offered() == {"march:B2:C4"}


@pytest.mark.rule("C-66", "C-81")
def test_two_rituals_last_the_scenario_and_serve_only_on_rivals():
    arena = Arena(rewards="| ritual")
    arena.play("ritual", "done")
    assert arena.asked == (1, "action")
    arena.play("done", "ritual")
    arena.until("tactic")
    arena.until("ritual", "tactic")
    arena.tactics("raid", "raid")
    arena.until("ritual", "tactic")
    assert (arena.question, arena.game.turn) == ("tactic", 3)


@pytest.mark.rule("C-68", "C-51", "C-82")
def test_case_30_a_spell_on_the_last_enemy_wins_the_combat():
    arena = Arena("B2 1 raider, C3 1 templar 1 automaton", rewards="control_spell")
    arena.engage("B2", "C3")
    arena.play("control_spell:C4:2")
    assert (arena.at("C3"), arena.at("C4"), arena.each("crystals")) == ("1 raider", "1 templar", [0, 0])
    assert not arena.events("assault")


@pytest.mark.rule("C-68")
def test_a_spell_moves_a_unit_to_free_or_quiet_friendly_land_and_never_over_a_boulder():
    arena = Arena(
        "C2 2 raider 1 huscarl, B2 1 bone_drake, B1 1 wraith, C3 1 wraith, A2 1 templar",
        clans="godleif tomb",
        rewards="control_spell",
    )
    arena.march("C2", "B1", "1 raider")
    arena.engage("C2", "B2", "1 raider")
    arena.play("fight:B2")
    assert arena.offered("control_spell") == {"control_spell:B3:2", "control_spell:C3:2"}


@pytest.mark.rule("C-27", "C-68", "C-74")
def test_an_assault_allows_a_retreat_or_else_one_orb_then_one_spell():
    arena = Arena("B2 3 raider, C3 8 pikeman", rewards="control_spell fire_orbs")

    def verbs():
        return {choice.verb for choice in arena.choices()} - {"roll", "to_the_end"}

    arena.engage("B2", "C3", dice=[0] * 6)
    assert verbs() == {"retreat", "fire_orbs", "control_spell"}
    arena.play("fire_orbs")
    assert verbs() == {"control_spell"}
    arena.play("control_spell:C4:0", "roll", "control_spell:C4:0", "roll")
    assert (arena.at("C3"), verbs()) == ("3 raider, 5 pikeman", {"retreat", "fire_orbs"})


@pytest.mark.rule("C-70")
def test_one_vial_a_combat_is_added_before_the_floor_of_nought():
    arena = Arena("B2 3 raider, C3 1 pikeman", gear="pikeman javelins", rewards="vials")
    arena.engage("B2", "C3")
    arena.play("vials")
    assert (arena.logged("initiative", "hourglasses"), arena.each("tokens")[0]) == ([(0, 1)], {"vials": 1})


@pytest.mark.rule("C-74")
def test_case_32_an_orb_kills_the_unit_that_its_owner_picks_whatever_its_health():
    arena = Arena(
        "B2 3 raider, C3 1 pikeman 1 steam_cannon", gear="steam_cannon tower_shield", rewards="fire_orbs"
    )
    arena.engage("B2", "C3", dice=[0, 0])
    arena.play("fire_orbs")
    assert (arena.asked, arena.offered()) == ((1, "burn"), {"burn:0", "burn:2"})
    arena.play("burn:0", "roll", "fire_orbs")
    assert (arena.at("C3"), arena.each("tokens")[0]) == ("3 raider", {"fire_orbs": 1})


@pytest.mark.rule("C-74", "C-82")
@pytest.mark.parametrize("enemy", ["2 templar", "2 ironclad 1 automaton"])
def test_an_orb_works_neither_on_elves_nor_past_an_automaton(enemy):
    arena = Arena(f"B2 3 raider, C3 {enemy}", rewards="fire_orbs control_spell")
    arena.engage("B2", "C3")
    assert (arena.asked, arena.offered("fire_orbs")) == ((0, "assault"), set())
