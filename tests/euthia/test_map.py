"""The map's geometry, revealing, and movement."""

import pytest

from tablee.games.euthia.hexes import START, anchor_of, around, bearing, tile_of, tiles_around
from tablee.games.euthia.rules.land import distances, line, neighbours
from tests.euthia.arena import Arena

PORTALS = "2,0 portal; -2,3 portal"


@pytest.mark.rule("E-5", "E-6")
def test_a_tile_is_a_top_a_left_and_a_right_hex():
    assert tile_of("1,-2") == ("1,-2", "0,-1", "1,-1")
    assert {anchor_of(place) for place in ("1,-2", "0,-1", "1,-1", "1,-2c")} == {"1,-2"}
    assert around("2,3")[:6] == ("3,2", "3,3", "2,4", "1,4", "1,3", "2,2")


@pytest.mark.rule("E-5", "E-7")
def test_six_tiles_surround_a_tile_from_due_north():
    assert tiles_around("0,1") == ("1,-2", "2,-1", "1,1", "-1,2", "-2,1", "-1,-1")
    assert bearing("1,-2")[0] == bearing("0,0")[0]


@pytest.mark.rule("E-8", "E-9")
def test_case_2_a_centre_touches_only_its_own_tile():
    game = Arena().game
    assert set(neighbours(game, START)) == {"0,0", "-1,1", "0,1"}
    assert [distances(game, START)[place] for place in ("0,1", "1,-1")] == [1, 2]
    assert distances(game, "0,0")["0,1"] == 1
    assert "1,-2c" not in neighbours(game, "1,-1")


@pytest.mark.rule("E-9")
def test_distances_and_lines_keep_to_revealed_hexes():
    arena = Arena(land="1,0 +3; 4,0")
    assert distances(arena.game, "0,0")["2,0"] == 2
    assert line(arena.game, "-2,0", 1) == ["-1,0", "0,0", "1,0", "2,0"]
    assert "4,0" not in distances(arena.game, "0,0")
    assert bearing("0,0") < bearing(START) < (0, bearing("0,1")[1])


@pytest.mark.rule("E-7", "E-11")
def test_case_1_the_first_step_reveals_three_tiles():
    arena = Arena(stack="land1a land1b land1c land1d")
    assert set(arena.game.land) == {START, *tile_of(START)}
    arena.play("march:combat", "step:0,0")
    assert arena.logged("revealed", "hex") == ["1,-2", "2,-1", "-1,-1"]
    assert arena.logged("revealed", "tile") == ["land1a", "land1b", "land1c"]
    assert (arena.game.turn.points, *arena.has("gold reputation")) == (1, 0, 0)
    arena.play("step:0,1")
    assert arena.logged("revealed", "hex")[3:] == ["1,1"]


@pytest.mark.rule("E-12")
def test_heroes_share_a_hex_in_peace():
    arena = Arena("dral keleia")
    arena.give(1, hex="0,1")
    arena.go("0,1")
    assert (arena.each("hex"), arena.each("health"), arena.asked) == (["0,1", "0,1"], [7, 6], (0, "turn"))


@pytest.mark.rule("E-13")
@pytest.mark.parametrize(("site", "health"), [("chapel", 7), ("rotunda", 7), ("", 1)])
def test_ending_a_turn_on_the_chapel_or_the_rotunda_heals(site, health):
    arena = Arena(land=f"{START} {site}", health=1)
    arena.play("end")
    assert arena.hero.health == health


@pytest.mark.rule("E-18")
@pytest.mark.parametrize(("token", "points"), [("mining", 3), ("trade", 3), ("combat", 2)])
def test_a_token_buys_movement_points_in_place_of_its_action(token, points):
    arena = Arena()
    assert not arena.offered("step")
    arena.play(f"march:{token}")
    assert (arena.game.turn.points, token in arena.hero.actions) == (points, False)
    assert arena.names("step") == {"0,0", "0,1", "-1,1"}


@pytest.mark.rule("E-18")
def test_points_outlast_an_action_but_not_the_turn():
    arena = Arena(land="0,1 lake")
    arena.play("march:trade", "step:0,1", "mine", "step:1,1")
    arena.end_round()
    assert (arena.hero.hex, arena.offered("step")) == ("1,1", set())


@pytest.mark.rule("E-19")
def test_move_tokens_are_spent_last_keep_between_rounds_and_stop_at_six():
    arena = Arena(tiles="stride", move_tokens=6)
    assert "use:stride" not in arena.offered()
    arena.play("march:combat", "step:0,1", "step:1,1", "step:1,2", "step:0,2", "use:stride")
    arena.end_round()
    assert arena.hero.move_tokens == 5


@pytest.mark.rule("E-19")
def test_a_granted_action_lasts_for_the_turn_and_buys_no_movement():
    arena = Arena(land="0,1 lake", hex="0,1", tiles="prospector", actions="", sack="haste_scroll")
    arena.play("use:prospector")
    assert (arena.offered("mine"), arena.offered("march")) == ({"mine"}, set())
    arena.end_round()
    arena.play("march:mining")
    assert "mine" not in arena.offered()
    arena.play("use:haste_scroll", "take:mining")
    assert "mine" in arena.offered()


@pytest.mark.rule("E-18", "E-20")
def test_case_4_a_monster_bars_a_hero_without_a_combat_action():
    arena = Arena(land="0,1 +1", actions="combat")
    assert not arena.offered("step")
    arena.play("march:combat")
    assert arena.names("step") == {"0,0", "-1,1"}


@pytest.mark.rule("E-20", "E-21")
def test_entering_resolves_water_then_fire_then_the_combat():
    arena = Arena(land="0,1 +2; 1,1 fire; 1,0 water", health=4)
    arena.go("0,1")
    assert arena.question == "foe"
    arena.play("monster")
    order = [event.key for event in arena.events("healed", "wounded", "combat_began")]
    assert (order, arena.hero.actions) == (["healed", "wounded", "combat_began"], ["mining", "trade"])


@pytest.mark.rule("E-21")
def test_death_stops_the_entering():
    arena = Arena("dral keleia", "0,1 +1; 1,1 fire", health=2, sack="healing_potion")
    arena.go("0,1")
    assert (arena.hero.hex, arena.asked, arena.events("combat_began")) == (START, (1, "turn"), [])


@pytest.mark.rule("E-22")
def test_entering_a_portal_gives_one_free_jump_and_the_next_costs_a_point():
    arena = Arena(land=PORTALS)
    arena.go("0,0")
    assert arena.names("jump") == {"2,0", "-2,3"}
    arena.play("jump:2,0")
    assert not arena.offered("jump")
    arena.play("march:combat", "jump:-2,3")
    assert (arena.hero.hex, arena.game.turn.points) == ("-2,3", 1)


@pytest.mark.rule("E-21", "E-22")
def test_the_free_jump_follows_a_combat_and_needs_a_hex_that_may_be_entered():
    arena = Arena(land="0,1 portal+1; 2,0 portal+1", tiles="weapon5")
    arena.top("monster1", "goblin")
    arena.go("0,1")
    arena.fight_on()
    assert arena.names("jump") == {"0,0"}


@pytest.mark.rule("E-23")
def test_a_teleport_skips_what_lies_between_and_enters_its_target():
    arena = Arena("maeldur", "0,0 +1; 0,1 +1; -1,1 +1; 1,-2 fire", tiles="flame_step", actions="")
    arena.play("use:flame_step")
    assert arena.names("to") == {"0,-1", "1,-1", "1,0", "1,1", "0,2", "-1,2", "-2,2", "-2,1", "-1,0"}
    arena.play("to:1,-1")
    assert arena.has("hex health") == ("1,-1", 3)


@pytest.mark.rule("E-24")
def test_free_actions_need_no_token():
    goods = {"sack": "healing_potion knife", "hand": "bite fury hide jinx"}
    arena = Arena(land="0,1 treasure1", hex="0,1", actions="", health=1, **goods)
    arena.top("goldcard", "rampage")
    arena.top("treasure1", "treasure1a")
    arena.play("discover", "use:healing_potion", "drop:knife", "swap")
    assert (*arena.has("health sack"), arena.hand()) == (5, [], "jinx rampage")
    assert "swap" not in arena.offered()
