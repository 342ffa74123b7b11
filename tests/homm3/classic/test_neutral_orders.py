"""Whom a neutral unit goes for, and by which way."""

import pytest

from tablee.games.homm3.rules.targeting import tier_order
from tests.homm3.classic.arenas import NeutralsArena

pytestmark = pytest.mark.rule("H-98", "H-99")


def spent(army):
    """Its units will not strike back."""
    return ",".join(f"{unit} retaliated" for unit in army.split(","))


def struck(arena):
    return arena.names(event.args["target"] for event in arena.events("hit"))


def test_case_28_a_silver_neutral_passes_a_bronze_unit_for_a_silver_one():
    arena = NeutralsArena(spent("few halberdiers C9, few crusaders E5"), "nomads E10")
    arena.run("nomads", 0)
    assert (struck(arena), arena.where("nomads")) == ("crusaders", "E6")


@pytest.mark.parametrize(
    "order",
    [
        "bronze silver gold azure",
        "silver bronze gold azure",
        "gold silver bronze azure",
        "azure gold silver bronze",
    ],
)
def test_its_own_tier_comes_first_then_the_lower_going_down_then_the_higher_going_up(order):
    assert tier_order(order.split()[0]) == tuple(order.split())


@pytest.mark.parametrize(
    ("neutral", "army", "target"),
    [
        ("nomads", "few champions E9, few halberdiers E5", "halberdiers"),
        ("trolls", "few griffins E9, few crusaders E5", "crusaders"),
        ("boars", "few champions E9, few crusaders E5", "crusaders"),
        ("boars", "few griffins E5, few halberdiers C8", "halberdiers"),
        ("boars", "few halberdiers C8, few marksmen E5", "halberdiers"),
        ("boars", "few griffins E2, few champions E6", "champions"),
        ("liches", "few crusaders E8, few marksmen E4", "marksmen"),
        ("liches", "few marksmen E8, few zealots E4", "zealots"),
        ("liches", "few crusaders E4, few griffins E8", "crusaders"),
        ("liches", "few gremlins E8, pack titans E4", "titans"),
        ("zealots", "few champions E9, few marksmen E4", "champions"),
    ],
    ids=[
        *("lower tier", "going down", "going up", "nearest", "only shooters seek shooters", "in reach"),
        *("shooters first", "by tier among shooters", "by tier among others", "side showing", "engaged"),
    ],
)
def test_the_target(neutral, army, target):
    arena = NeutralsArena(spent(army), f"{neutral} E10")
    arena.run("E10", 0)
    assert struck(arena) == target


@pytest.mark.parametrize("target", ["gnolls", "halberdiers"])
def test_the_player_chooses_between_equal_targets(target):
    arena = NeutralsArena(spent("few gnolls C9, few halberdiers G9, few marksmen E5"), "boars E10")
    arena.run("boars")
    assert (arena.asked, arena.targets("unit")) == ((0, "neutral_target"), {"C9", "G9"})
    arena.roll(0)
    arena.choose("unit", on=target)
    assert struck(arena) == target


@pytest.mark.parametrize(
    ("neutral", "obstacles", "end", "steps"),
    [
        ("boars", "", "E8", 2),
        ("boars", "E8", "D8", 3),
        ("boars", "E8 D8", "F8", 3),
        ("boars", "E9 D10 F10", "D8", 5),
        ("griffins", "E9 D10 F10", "E8", 2),
    ],
)
def test_it_takes_the_shortest_path_and_then_the_earliest_row(neutral, obstacles, end, steps):
    arena = NeutralsArena(spent("few unicorns E7"), f"{neutral} E10", obstacles=obstacles)
    arena.run(neutral, 0)
    assert (arena.where(neutral), len(arena.events("moved")[0].args["path"]) - 1) == (end, steps)


def test_it_does_not_move_when_it_is_beside_its_target():
    arena = NeutralsArena(spent("few unicorns D10"), "boars E10")
    arena.run("boars", 0)
    assert (arena.events("moved"), arena.hits()) == ([], [1])


@pytest.mark.rule("H-97")
def test_with_no_target_in_reach_it_walks_its_whole_move_toward_the_best_and_does_not_defend():
    arena = NeutralsArena("few griffins E1, few crusaders A8", "zombies E13")
    arena.run("zombies")
    assert (arena.where("zombies"), arena["zombies"].defending) == ("E10", False)


def test_it_walks_round_an_obstacle_even_if_that_leads_away():
    arena = NeutralsArena("few griffins A1", "zombies A8", obstacles="A7 B7 B8 C7 D7 D8 E7")
    arena.run("zombies")
    assert arena.where("zombies") == "D9"


def test_it_draws_near_a_target_that_its_friends_surround():
    arena = NeutralsArena("few griffins A1", "zombies A9, boars A2, rogues B1, trolls B2")
    arena.run("zombies")
    assert arena.where("zombies") == "A6"


@pytest.mark.rule("H-97")
def test_a_shooter_never_moves_and_shoots_even_with_the_penalty():
    arena = NeutralsArena("few unicorns A1", "zealots I13")
    arena.run("zealots", +1, -1)
    assert (arena.where("zealots"), arena.hits()) == ("I13", [1])


def test_a_rooted_neutral_attacks_what_it_can_reach_without_moving():
    arena = NeutralsArena(spent("pack dendroids E9, few centaurs E6"), "boars E10")
    arena.run("boars", 0)
    assert struck(arena) == "dendroids"


def test_a_slowed_neutral_walks_less_far():
    arena = NeutralsArena("few griffins E1", "boars E13", hand="slow")
    arena.cast("slow", "boars")
    arena.run("boars")
    assert arena.where("boars") == "E8"


@pytest.mark.parametrize(("damage", "dice", "status"), [(0, (0,), "neutral 1"), (3, (), "destroyed")])
def test_it_walks_through_a_fire_wall_on_its_shortest_path(damage, dice, status):
    arena = NeutralsArena(
        spent("few unicorns E6"), f"boars E10 damage={damage}, trolls A13", hand="fire_wall"
    )
    arena.cast("fire_wall")
    arena.choose("hex", hex="E8")
    arena.run("boars", *dice)
    assert (arena.status("boars"), len(arena.hits())) == (status, len(dice))


def test_tied_neutrals_act_by_row_then_by_column():
    arena = NeutralsArena("few zombies I1", "boars B13, rogues A13, troglodytes B12", staged=False)
    order = [event.args["unit"] for event in arena.events("activated")]
    assert arena.names(order) == "rogues troglodytes boars zombies"


@pytest.mark.rule("H-14")
def test_the_player_may_answer_a_neutrals_attack_with_cards():
    arena = NeutralsArena(spent("few pegasi E7"), "trolls E10", hand="defense weakness")
    arena.roll(0)
    arena.activate("trolls")
    arena.play("defense", at="attack")
    arena.cast("weakness", "trolls")
    assert (arena.hits(), arena.where("trolls")) == ([2], "E8")
