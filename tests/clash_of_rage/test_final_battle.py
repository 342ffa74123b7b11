"""Scenario 15: the last side standing, and the Elves in a player's hands."""

import pytest

from tablee.games.clash_of_rage.state import ELVES
from tablee.kit import piles
from tests.clash_of_rage.arena import Arena
from tests.clash_of_rage.fixed import begin
from tests.clash_of_rage.table import Table

COURT = "2 shining_guard 2 high_elder 2 templar 1 vasconis"
WEAPONS = "oathbow twin_comets worldsplitter"


def after_a_fall(armies="", **setting):
    """Seat 0 has killed seat 1's last unit on D1, and seat 1 has armed the Elves."""
    arena = Arena(f"D2 5 raider, D1 1 pikeman, {armies}", scenario=15, legendaries=WEAPONS, **setting)
    arena.engage("D2", "D1", dice=[0])
    arena.until("arm_elves")
    arena.play("fit:drawn:oathbow:I", "fit:drawn:twin_comets:II")
    return arena


@pytest.mark.rule("C-75", "C-83")
def test_case_33_a_clan_spreads_all_its_figures_over_a_free_tile_three_a_building_at_least():
    table = Table(begin(15, rewards="chosen"))
    table.play("clan:godleif", "clan:tomb", "reward:zombify:0", "grudge:0", "done", "ready", "ready")
    assert (table.at("C3"), len(table.game.sealed), table.places("tile")) == (COURT, 3, {"D3", "B2"})
    table.play("tile:D3")
    assert {sum(group.troops) for group in table.choices()} == set(range(3, 9))
    table.take("8 raider")
    table.take("3 huscarl")
    assert list(map(table.at, ("D2", "C5", "E1"))) == ["8 raider", "3 huscarl", "1 huscarl 2 frost_giant"]
    table.until("tactic")
    assert table.logged("reinforced", "at", side=1) == ["B3", "A3", "C1"]
    assert (table.each("bastion"), table.each("gold")) == (["", ""], [4, 4])


@pytest.mark.rule("C-76", "C-84")
def test_esmeril_and_the_bastion_sites_are_closed_and_no_one_retreats():
    arena = Arena("D2 3 raider, D1 2 ironclad", scenario=15, rewards="control_spell")
    assert arena.reach("D2").isdisjoint({"C3", "E3"})
    arena.engage("D2", "D1", dice=[0, 0])
    arena.play("roll")
    assert (arena.places("retreat"), arena.places("control_spell")) == (set(), {"C2", "D2"})


@pytest.mark.rule("C-76", "C-84")
def test_the_elves_do_not_improve_and_the_quake_goes_anywhere_but_on_esmeril():
    arena = Arena("D2 3 raider, B3 1 pikeman", scenario=15, rewards="quake portal", phase=4)
    arena.until("quake")
    assert not arena.events("elves_improved")
    assert arena.game.board.ground.keys() - arena.places("quake") == {"C3", "A1", "E3"}
    arena.until("portal")
    assert arena.places("portal").isdisjoint({"C3", "A1", "E3"})


@pytest.mark.rule("C-76", "C-78")
def test_case_34_the_loser_takes_the_elves_and_opens_the_next_phase_by_emptying_esmeril():
    arena = after_a_fall()
    assert (arena.won, arena.asked, arena.game.phase, arena.game.mover) == (None, (1, "move"), 4, ELVES)
    arena.march("C3", "B2", "2 shining_guard 2 high_elder 2 templar")
    assert {choice.id.split(":")[0] for choice in arena.choices()} == {"march"}
    assert "A2" not in arena.reach("C3")
    arena.march("C3", "B4", "1 vasconis")
    assert "C3" not in arena.reach("B4")
    arena.rest()
    assert arena.asked == (0, "action")


@pytest.mark.rule("C-77", "C-83")
def test_the_first_clan_out_gives_up_everything_before_zombify_can_save_it():
    arena = after_a_fall(
        gear="pikeman sling", rewards="| zombify portal quake", own_portals={1: "B1"}, quakes={1: "B2"}
    )
    side = arena.game.sides[1]
    assert (side.armies, side.rewards, side.hand, side.gold, arena.gear("pikeman")) == ({}, [], [], 0, "")
    assert (arena.game.own_portals, arena.game.quakes) == ({}, {})


@pytest.mark.rule("C-77")
def test_each_type_takes_one_legendary_and_the_elves_cards_fill_what_slots_are_left():
    arena = after_a_fall(gear="templar maul troll_hide")
    assert arena.offered() == {*(f"fit:loose:troll_hide:{kind}" for kind in ("I", "II", "III")), "done"}
    arena.play("fit:loose:troll_hide:I")
    assert (arena.gear("shining_guard"), arena.gear("templar")) == ("oathbow troll_hide", "worldsplitter")
    assert piles.faces(arena.game.discards)[-1] == "maul"


@pytest.mark.rule("C-77")
def test_no_type_takes_two_legendaries():
    arena = Arena("D2 5 raider, D1 1 pikeman", scenario=15, grudges=(0, 2))
    arena.engage("D2", "D1", dice=[0])
    arena.play("grudges:0")
    arena.play(arena.choices()[0].id)
    assert {fit.kind for fit in arena.choices()} == {1, 2}
    assert arena.each("grudges") == [0, 0]


@pytest.mark.rule("C-78", "C-79", "C-84")
def test_the_elves_choose_their_losses_yield_no_crystal_and_suffer_every_reward_but_orbs():
    arena = after_a_fall(rewards="informant vials fire_orbs control_spell ritual")
    arena.play("ritual")
    assert arena.reach("C3") == {"D1"}
    arena.engage("C3", "D1", dice=[0])
    arena.play("vials")
    assert arena.logged("initiative", "hourglasses")[-1] == (3 + 1 + 2, 0)
    assert {choice.verb for choice in arena.choices()} == {"roll", "to_the_end", "control_spell"}
    arena.play("roll")
    assert (arena.logged("assault", "wounds")[-1], arena.asked) == (2, (1, "losses"))
    arena.take("1 vasconis")
    assert arena.each("crystals") == [0, 0]


@pytest.mark.rule("C-79", "C-78")
def test_before_the_clans_each_building_gives_the_elves_one_unit_and_vasconis_may_return():
    arena = after_a_fall("B3 1 templar, C1 1 templar, B2 1 templar")
    arena.end_turn()
    assert [decision.seat for decision in arena.match.decisions] == [0]
    arena.tactics("raid")
    assert arena.at("D1") == "5 raider"
    arena.play("recruit:0", "recruit:1")
    assert arena.places("vasconis") == {"B2", "B3", "C1"}
    arena.play("vasconis:B2")
    arena.until("tactic")
    assert (arena.at("B3"), arena.at("C1")) == ("1 shining_guard 1 templar", "1 high_elder 1 templar")
    assert (arena.at("B2"), arena.logged("income", "side")) == ("1 templar 1 vasconis", [0])


@pytest.mark.rule("C-76", "C-79")
@pytest.mark.parametrize(("elves", "winner"), [("1 vasconis", 0), ("9 templar", 1)])
def test_the_last_side_standing_wins(elves, winner):
    arena = after_a_fall(f"C2 {elves}")
    assert arena.question == "move"
    arena.attack("C2", "D1")
    assert (arena.match.outcome.winners, arena.match.outcome.ending) == ((winner,), "last_standing")


@pytest.mark.rule("C-76", "C-77")
def test_only_the_first_clan_out_plays_the_elves_and_the_second_is_out_for_good():
    arena = Arena("D4 6 raider, E4 1 pikeman, D3 1 runner", scenario=15, players=3, quakes={2: "B1"})
    arena.march("D4", "E4", "3 raider")
    arena.engage("D4", "D3")
    arena.play("fight:E4")
    arena.until("move")
    assert (arena.asked, arena.each("out"), arena.game.quakes) == ((1, "move"), [False, True, True], {})
    arena.until("tactic")
    assert [decision.seat for decision in arena.match.decisions] == [0]


@pytest.mark.rule("C-79")
def test_with_no_elf_left_their_player_is_out_and_vasconis_never_returns():
    arena = Arena("D4 6 raider, E4 1 pikeman, G3 1 runner, D3 1 vasconis", scenario=15, players=3)
    arena.march("D4", "E4", "3 raider")
    arena.engage("D4", "D3", dice=[0, 3, 3])
    arena.play("fight:E4")
    arena.until("tactic")
    assert arena.logged("eliminated", "side") == [1, ELVES]
    arena.until("action")
    assert (arena.won, arena.game.sides[ELVES].armies) == (None, {})
    assert ELVES not in arena.logged("action", "side")


@pytest.mark.rule("C-80")
@pytest.mark.parametrize(("turn", "sides"), [(8, [ELVES, 0, 0]), (9, [])])
def test_from_turn_nine_no_one_is_reinforced(turn, sides):
    arena = after_a_fall("B3 1 templar, E1 1 raider", turn=turn - 1, phase=4)
    arena.until("tactic")
    arena.tactics("raid")
    arena.until("tactic")
    assert [event.args["side"] for event in arena.events("reinforced", "recruited")] == sides


@pytest.mark.rule("C-80")
@pytest.mark.parametrize(
    ("armies", "winner"),
    [
        ("D2 2 raider, B2 1 steam_cannon", 1),
        ("D3 3 raider, B3 1 steam_cannon", 1),
        ("D2 3 raider, B3 1 steam_cannon", 0),
    ],
)
def test_after_turn_twelve_health_wins_then_buildings_then_turn_order_and_never_idle_elves(armies, winner):
    arena = Arena(armies, scenario=15, turn=12, phase=4)
    arena.end_turn()
    assert arena.won == (winner, "turn_limit")


@pytest.mark.rule("C-80")
@pytest.mark.parametrize(("elves", "winner"), [("2 templar", 0), ("1 shining_guard 2 templar", 1)])
def test_played_elves_count_at_the_limit_and_win_a_full_tie(elves, winner):
    arena = after_a_fall(f"B2 {elves}", turn=12, phase=4)
    assert arena.won == (winner, "turn_limit")
