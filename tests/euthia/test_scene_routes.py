"""A click on a far hex: the chain of choices, what pays for it, and its forecasts."""

import pytest

from tablee.games.euthia.rules.general.cemeteries import dig_grave
from tests.euthia.arena import Arena
from tests.euthia.scenes import actions_on, chains_to, position, said
from tests.euthia.stage import Stage


def test_any_token_may_pay_for_a_walk_to_an_empty_hex():
    assert chains_to(position(hex="0,0"), "2,0") == [
        f"march:{kind} step:1,0 step:2,0" for kind in ("mining", "trade", "combat")
    ]


@pytest.mark.parametrize(
    ("site", "spent"),
    [("lake", ["trade", "combat"]), ("merchants", ["mining", "combat"]), ("lake+1", ["trade"])],
)
def test_the_tokens_that_the_destination_wants_are_kept(site, spent):
    arena = position(land=f"1,0 {site}", hex="0,0")
    assert chains_to(arena, "1,0") == [f"march:{kind} step:1,0" for kind in spent]


def test_a_spare_token_pays_without_a_question():
    arena = position(hex="0,0", actions="mining trade trade combat")
    assert chains_to(arena, "1,0") == ["march:trade step:1,0"]


def test_a_token_that_the_destination_wants_is_spent_with_a_warning_if_there_is_no_other():
    [action] = actions_on(position(land="1,0 lake", hex="0,0", actions="mining"), "1,0")
    assert "no Mining token" in said(*action.forecasts)


def test_a_fight_is_out_of_reach_if_only_its_combat_token_could_pay_the_way():
    assert chains_to(position(land="1,0 +1", hex="0,0", actions="combat"), "1,0") == []


def test_a_second_token_is_spent_only_once_the_first_has_run_out_and_move_tokens_last():
    arena = position(land="6,0", hex="0,0", actions="mining combat", move_tokens=1)
    [action] = actions_on(arena, "6,0")
    assert action.choices[:5] == ("march:mining", "step:1,0", "step:2,0", "step:3,0", "march:combat")
    arena.play(*action.choices)
    assert arena.has("hex actions move_tokens") == ("6,0", [], 0)


def test_a_portal_on_the_way_is_jumped_for_free():
    arena = position(land="6,0 portal", actions="", move_tokens=1)
    assert chains_to(arena, "6,0") == ["step:0,0 jump:6,0"]


def test_the_way_round_a_fire_comes_before_the_way_through_it():
    arena = position(land="2,-1 fire", hex="0,0", actions="mining")
    safe, short = actions_on(arena, "2,0")
    assert (safe.path, short.path) == (("0,0", "0,1", "1,1", "2,0"), ("0,0", "1,0", "2,0"))
    assert "2 wounds from Fire. You arrive with 5 health" in said(*safe.forecasts)
    assert "4 wounds from Fire. You arrive with 3 health" in said(*short.forecasts)


def test_a_walk_that_kills_says_so_and_goes_no_farther():
    arena = position(land="2,-1 fire", hex="0,0", actions="mining", health=2)
    [action] = actions_on(arena, "1,0")
    assert (action.label, action.tone) == ("Go and die (spend Mining)", "bad")
    assert chains_to(arena, "2,-1") == []


def test_no_route_passes_through_a_guard():
    [action] = actions_on(position(land="1,0 +1", hex="0,0", actions="mining combat"), "2,0")
    assert len(action.path) == 4
    assert "1,0" not in action.path


def test_every_route_leads_where_it_says_with_the_health_that_it_says():
    fields = {"land": "2,-1 fire; -1,0 water; 0,2 portal; -2,1 +1", "health": 4, "move_tokens": 1}
    for place in ("2,0", "1,-1", "-2,0", "1,2", "-2,3"):
        for action in actions_on(position(**fields), place):
            arena = position(**fields)
            arena.play(*action.choices)
            assert (arena.hero.hex, arena.logged("moved", "hex")) == (place, list(action.path[1:]))
            if arena.events("wounded"):
                assert f"arrive with {arena.hero.health} health" in said(*action.forecasts)


def test_the_first_step_tells_how_many_tiles_it_reveals():
    assert "Reveals 3 tiles" in said(*actions_on(Arena(scenario=3), "0,0")[0].forecasts)


@pytest.mark.parametrize(("stack", "walked"), [("meadow", "step:1,0"), ("", "step:1,0 step:2,0")])
def test_a_walk_halts_at_the_step_that_reveals_land(stack, walked):
    [action] = actions_on(position(land="1,0", stack=stack, hex="0,0", actions="mining"), "2,0")
    assert " ".join(action.choices) == f"march:mining {walked}"
    assert ("You halt at the new land, after 1 step" in said(*action.forecasts)) == bool(stack)


def test_a_walk_halts_at_a_cemetery_and_spends_nothing_for_the_rest_of_the_way():
    arena = position(hex="0,0", actions="mining trade")
    arena.game.turn.points = 1
    dig_grave(arena.game, "1,0")
    arena.ask_again()
    assert chains_to(arena, "2,0")[-1] == "step:1,0"


@pytest.mark.parametrize(("health", "is_warned"), [(2, True), (3, False)])
def test_a_hero_whom_a_newly_revealed_fire_would_kill_is_warned(health, is_warned):
    told = said(*actions_on(Arena(scenario=3, health=health), "0,0")[0].forecasts)
    assert ("could kill you" in told) == is_warned


def test_orbs_pay_the_way_in_the_dimension():
    stage = Stage(7)
    stage.give(hex="d8,-1c", tokens={"orb": 1})
    [action] = actions_on(stage, "d8,-1")
    assert action.choices == ("drift:d8,-1",)
    assert "1 Orb; 0 left" in said(*action.forecasts)
