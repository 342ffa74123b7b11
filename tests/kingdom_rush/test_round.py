"""The round: spawning, destruction, portals, ghosts, and how a scenario ends."""

import pytest

from tablee.kit.piles import faces
from tests.kingdom_rush.arena import PACK, Arena, begin, muster, picture

FULL_ROUTE = "C1 o, C2 o, C3 o, D3 o, E3 o"


@pytest.mark.rule("K-4", "K-7")
def test_the_phases_follow_in_order_and_round_1_has_no_spawn():
    arena = Arena("C2 o tiles=A1, C4 o", towers="archer B2 flipped", stacks={1: "1Y1"}, crystals=1)
    assert arena.where("1Y1") is None
    arena.ready()
    arena.play("buy:mage:0")
    keys = ["destroyed", "advanced", "tower_lost", "tower_bought", "spawned"]
    assert [event.key for event in arena.events(*keys)] == keys
    arena.end_round()
    assert arena.where("1Y1") == "C3"


@pytest.mark.rule("K-5")
def test_hands_are_open_and_a_stack_shows_only_its_backs():
    match = muster(begin(1))
    seen = match.view(1).state
    assert seen.players[0].hand == match.game.players[0].hand != []
    assert set(faces(seen.stacks[0].cards)) == {""}
    backs = [PACK.hordes[face].back for face in faces(match.game.stacks[0].cards)]
    assert [card.pool for card in seen.stacks[0].cards] == backs


@pytest.mark.rule("K-7", "K-53")
def test_tokens_draw_in_ascending_order_from_a_shared_stack_that_is_never_remade():
    arena = Arena(stacks={(2, 1): "0G1 0G2 0G3"}, round=2)
    assert (arena.where("0G1"), arena.where("0G2")) == ("C1", "C5")
    arena.end_round(2)
    assert [event.args["token"] for event in arena.events("spawned")] == [1, 2, 1]


@pytest.mark.rule("K-6", "K-40")
def test_with_no_free_space_a_card_escapes_at_once():
    arena = Arena(FULL_ROUTE, stacks={1: "ghost_1"}, hearts=12, round=2)
    assert (arena.game.hearts, len(arena.game.trays), arena.where("C1")) == (6, 5, "C1")
    assert Arena(FULL_ROUTE, stacks={1: "portal_2"}, round=2).ending == "portal_escaped"


@pytest.mark.rule("K-7", "K-85")
def test_a_spawn_skips_bosses_and_lilith_and_a_flyer_needs_a_free_space():
    arena = Arena(
        "C3 # boss=blackburn, D3 o", scenario="3", map="bend", escort="B3", stacks={3: "7G1"}, round=2
    )
    assert arena.where("7G1") == "D4"


@pytest.mark.rule("K-81")
def test_a_trailblazer_that_matches_nothing_spawns_where_it_was_drawn():
    arena = Arena(map="crossroads", stacks={2: "6Y1", 0: "6Y2"}, round=2)
    assert (arena.where("6Y1"), arena.where("6Y2")) == ("B5", "B1")


@pytest.mark.rule("K-80")
@pytest.mark.parametrize(("in_play", "opened"), [("forest rock water", "B3"), ("water", "F5")])
def test_a_trailblazer_reads_its_terrains_from_the_left_and_clears_one(in_play, opened):
    wastelands = {each: {"forest": 3, "rock": 4, "water": 5}[each] for each in in_play.split()}
    arena = Arena(map="crossroads", stacks={1: "6Y1"}, wastelands=wastelands, round=2)
    assert (arena.where("6Y1"), list(arena.game.wastelands)) == (opened, in_play.split()[1:])


@pytest.mark.rule("K-28", "K-81", "K-123")
def test_no_hero_walks_or_retreats_into_a_wasteland():
    arena = Arena("C2 o", map="crossroads", heroes="brute C3", wastelands={"forest": 3})
    assert "B3" not in arena.spaces("brute")
    arena.ready()
    assert arena.spaces("brute") == {"B2", "C2", "D2", "D3", "B4", "C4", "D4"}


@pytest.mark.rule("K-2", "K-32", "K-34")
def test_a_covered_tray_stays_until_phase_3_which_starts_at_the_exit():
    arena = Arena("C2 oo, D3 o2 tiles=A1, C4 oo tiles=A1", hands="archer", portals=2)
    arena.build("archer", "B2", "E")
    arena.lay("C2", "A1-B1")
    assert (arena.where("C2"), arena.game.crystals) == ("C2", 0)
    arena.end_round()
    assert [event.args["tray"] for event in arena.events("destroyed")] == [
        arena.names["D3"],
        arena.names["C2"],
    ]
    assert (arena.game.crystals, arena.where("C4"), arena.ending) == (2, "C3", None)


@pytest.mark.rule("K-33")
def test_every_hero_on_a_destroyed_horde_is_hurt_and_no_other():
    arena = Arena("C2 o", players=3, heroes="ranger C2 on=A1, brute C2 on=D4, elemental D2")
    arena.end_round()
    assert [hero.health for hero in arena.game.heroes] == [2, 4, 4]


@pytest.mark.rule("K-30", "K-31")
def test_soldiers_flip_their_tower_and_hold_a_portal_and_the_other_shots_are_still_fired():
    arena = Arena("C2 oo2, C1 oo", hands="footmen")
    arena.build("footmen", "B2", "E")
    arena.send("C2", "A1")
    arena.send("C1", "A1")
    arena.end_round()
    assert (arena.where("C2"), arena.hand(), arena.game.supply["footmen"]) == ("C2", "", 3)


@pytest.mark.rule("K-30")
def test_a_tower_that_leaves_a_portal_alone_is_kept():
    arena = Arena("C2 oo2, C1 oo", hands="cannon")
    arena.build("cannon", "B2", "E")
    assert arena.targets() == {"C1", "C2"}
    arena.lay("C1", "A1-B1-A2-B2")
    arena.end_round()
    assert arena.hand() == "cannon"


@pytest.mark.rule("K-31")
@pytest.mark.parametrize(
    ("tower", "reached"), [("adept", "C1"), ("wizard", "C1 C2"), ("sorcerer", "C1 C2 C3")]
)
def test_a_tower_attacks_portals_up_to_its_level(tower, reached):
    arena = Arena("C1 o2, C2 o3, C3 o4", hands=tower)
    arena.build(tower, "B2", "E")
    assert arena.targets() == set(reached.split())


@pytest.mark.rule("K-43")
def test_the_whole_team_wins_with_the_last_portal_though_hordes_remain():
    arena = Arena("C2 o2 tiles=A1, C4 o", crystals=5)
    arena.ready()
    assert (arena.ending, arena.match.outcome.winners, arena.where("C4")) == ("victory", (0, 1), "C3")


@pytest.mark.rule("K-43")
def test_losing_the_last_heart_ends_the_game_at_once():
    arena = Arena("E3 ooooo/o, C1 o")
    arena.end_round()
    assert (arena.ending, arena.game.hearts, arena.where("C1")) == ("overrun", 0, "C1")


@pytest.mark.rule("K-42")
def test_a_haunted_horde_that_escapes_leaves_no_ghost():
    arena = Arena("E3 oG")
    arena.end_round()
    assert (arena.game.trays, arena.game.hearts, arena.game.crystals) == ([], 4, 0)


@pytest.mark.rule("K-72")
def test_a_ghost_starts_bare_and_keeps_the_route():
    arena = Arena("C5 ooG tiles=A1 soldiers=B1", decks={"ghost": "ghost_2"})
    arena.end_round()
    ghost = arena.tray("ghost_2")
    assert (arena.where("ghost_2"), ghost.route, ghost.tiles, ghost.soldiers) == ("C4", 2, (), 0)


@pytest.mark.rule("K-72")
def test_a_spent_ghost_pile_is_remade_from_the_ghosts_that_have_gone():
    arena = Arena(
        ", ".join(f"{space} oG tiles=A1" for space in ("B1", "C1", "D1", "E1", "F1", "B3")), map="bend"
    )
    arena.end_round()
    first, *others = arena.game.trays
    fallen = first.card
    assert len({tray.card for tray in arena.game.trays}) == 6
    first.cells, first.damaged = picture("oG"), 1
    arena.end_round()
    assert [event.args["card"] for event in arena.events("ghost_rose")[6:]] == [fallen]
    assert fallen not in [tray.card for tray in others]
