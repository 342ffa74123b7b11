"""The five phases of a turn, and how a standard game is won."""

import pytest

from tablee.kit import piles
from tests.clash_of_rage.arena import Arena


@pytest.mark.rule("C-10", "C-11", "C-17")
def test_a_turn_runs_its_five_phases_in_the_order_of_the_lowest_initiative():
    arena = Arena("A1 1 raider, D1 1 templar", phase=1)
    arena.tactics("levy", "raid")
    arena.until("action")
    arena.end_turn()
    assert arena.logged("tactic_revealed", "initiative") == [8, 22]
    phases = arena.events("reinforced", "income", "action", "recruited", "elves_improved", "turn")
    assert [(event.key, event.args.get("side")) for event in phases] == [
        ("turn", None),
        *[("reinforced", 1), ("reinforced", 0), ("income", 1), ("income", 0)],
        *[("action", 1), ("action", 0), ("recruited", 0), ("action", 1), ("action", 0)],
        *[("elves_improved", None), ("turn", None)],
    ]


@pytest.mark.rule("C-12", "C-3")
def test_reinforcements_are_split_freely_between_the_bastion_and_held_land():
    arena = Arena("B2 1 raider, C5 1 pikeman", phase=1)
    arena.tactics("muster", "levy")
    assert arena.offered() == {"place:B2", "place:C1"}
    arena.play("place:B2")
    arena.take("1 raider 1 huscarl")
    arena.play("place:C1")
    assert arena.offered() == {"with:I=1", "with:I=2"}
    arena.take("2 raider")
    assert (arena.at("B2"), arena.at("C1")) == ("2 raider 1 huscarl", "2 raider")
    assert arena.asked == (1, "reinforce")


@pytest.mark.rule("C-12")
def test_the_tomb_gets_one_more_levy_from_every_card():
    arena = Arena(clans="tomb godleif", phase=1)
    arena.tactics("champions", "champions")
    assert (arena.at("C1"), arena.at("B6")) == (
        "1 bone_levy 1 wraith 1 bone_drake",
        "1 huscarl 1 frost_giant",
    )


@pytest.mark.rule("C-5", "C-13")
def test_case_10_a_unit_missing_from_the_reserve_is_not_received():
    arena = Arena("A2 2 frost_giant, D1 1 frost_giant", phase=1, gold=(0, 0))
    arena.tactics("war_host", "raid")
    arena.play("place:C1", "with:I=2,II=1")
    assert arena.question == "action"
    assert (arena.each("gold"), arena.each("crystals")) == ([9, 6], [6, 0])


@pytest.mark.rule("C-5")
def test_the_dead_return_to_the_reserve():
    arena = Arena("B2 1 huscarl, A1 4 huscarl, C3 3 pikeman")
    arena.attack("B2", "C3")
    assert (arena.at("C3"), arena.at("A1")) == ("3 pikeman", "4 huscarl")
    arena.rest()
    assert arena.at("A1") == "5 huscarl"


@pytest.mark.rule("C-14", "C-5")
def test_a_stone_gives_its_own_type_on_the_spot_or_nothing():
    arena = Arena("A1 1 raider, B4 5 ironclad", phase=3)
    assert (arena.at("A1"), arena.at("B4")) == ("1 raider 1 huscarl", "5 ironclad")


@pytest.mark.rule("C-15", "C-9")
def test_the_played_card_is_discarded_and_the_hand_is_always_drawn_back_to_three():
    arena = Arena(phase=1)
    side = arena.game.sides[0]
    for discards in (1, 2, 3, 4, 0):
        arena.until("action")
        played = side.tactic[0].face
        arena.end_turn()
        assert (len(side.hand), len(side.discards), side.tactic) == (3, discards, [])
        assert piles.holds(side.discards, played) == bool(discards)


@pytest.mark.rule("C-16")
def test_case_11_an_improvement_replaces_even_a_better_card():
    arena = Arena("D1 2 templar", gear="templar greataxe troll_hide", deck="short_blade maul", phase=4)
    arena.end_turn()
    assert (arena.gear("templar"), arena.gear("shining_guard")) == ("short_blade troll_hide", "")
    assert (piles.faces(arena.game.discards), arena.game.deck[-1].face) == (("greataxe",), "maul")


@pytest.mark.rule("C-16", "C-7")
def test_the_elves_are_armed_guard_first_and_never_move_or_attack():
    arena = Arena("D1 1 shining_guard 1 high_elder, D2 1 templar, C5 1 raider", deck="sling maul troll_hide")
    arena.end_turn()
    assert list(map(arena.gear, ("shining_guard", "high_elder", "templar"))) == [
        "sling",
        "maul",
        "troll_hide",
    ]
    assert not arena.events("marched", "combat_begins")


@pytest.mark.rule("C-37")
@pytest.mark.parametrize(("is_attacked", "won"), [(True, None), (False, (0, "points"))])
def test_case_9_four_points_count_only_in_ones_own_second_action(is_attacked, won):
    arena = Arena("B2 2 raider, C5 3 pikeman, D1 1 raider", forged=(2, 0))
    arena.march("B2", "A2")
    arena.rest()
    assert not arena.won
    if is_attacked:
        arena.attack("C5", "D1", dice=[0])
    else:
        arena.rest()
    assert arena.won == won


@pytest.mark.rule("C-37", "C-15")
def test_the_fourth_point_wins_after_the_movement_and_spares_the_elves_improvement():
    arena = Arena("B2 1 raider, D1 1 templar", forged=(3, 0), phase=4)
    arena.march("B2", "A2")
    assert not arena.won
    arena.rest()
    outcome = arena.match.outcome
    assert (outcome.winners, outcome.scores, outcome.ending) == ((0,), (4, 0), "points")
    assert not arena.events("elves_improved")


@pytest.mark.rule("C-37", "C-4", "C-35")
def test_an_attacked_city_scores_once_won_and_stops_the_other_combats():
    arena = Arena("B2 4 raider, A2 1 pikeman, C3 1 templar", forged=(3, 0), phase=4)
    arena.march("B2", "C3", "1 raider")
    arena.engage("B2", "A2", dice=[0])
    assert not arena.won
    arena.play("fight:A2")
    arena.fight_on()
    assert (arena.won, arena.logged("combat_begins", "at")) == ((0, "points"), ["A2"])


@pytest.mark.rule("C-37")
@pytest.mark.parametrize(("points", "won"), [("4", (0, "points")), ("5", None)])
def test_forging_the_fourth_point_wins_at_once_but_not_the_long_game(points, won):
    arena = Arena("C3 1 raider", forged=(3, 0), crystals=(6, 0), phase=4, options={"points": points})
    arena.play("forge")
    arena.play(arena.choices()[0].id)
    assert arena.won == won


@pytest.mark.rule("C-38", "C-15")
@pytest.mark.parametrize(
    ("armies", "crystals", "order", "winner"),
    [
        ("B2 5 raider, D1 1 pikeman", (9, 0), [0, 1], 1),
        ("B2 5 raider, C5 1 pikeman", (0, 1), [0, 1], 1),
        ("B2 1 frost_giant, C5 2 pikeman", (0, 0), [0, 1], 1),
        ("B2 1 raider, C5 1 pikeman", (0, 0), [1, 0], 1),
        ("B2 1 raider, C5 1 pikeman", (0, 0), [0, 1], 0),
    ],
)
def test_the_limit_goes_to_points_crystals_units_then_turn_order(armies, crystals, order, winner):
    arena = Arena(f"{armies}, D2 1 templar", turn=10, phase=4, crystals=crystals, order=order)
    arena.end_turn()
    assert arena.won == (winner, "turn_limit")
    assert not arena.events("elves_improved")


@pytest.mark.rule("C-39")
@pytest.mark.parametrize("scenario", range(1, 16))
def test_four_points_win_unless_the_scenario_has_a_goal_of_its_own(scenario):
    corrupt = 1 if scenario == 6 else None
    arena = Arena("B2 1 raider, B3 1 pikeman", scenario=scenario, forged=(4,), phase=4, corrupt=corrupt)
    assert arena.won == (None if scenario in (1, 3, 9, 10, 13, 14, 15) else (0, "points"))
