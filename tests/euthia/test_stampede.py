"""Course Folle: Behemoth and the Colonies."""

import pytest

from tablee.games.euthia.plots import Colony
from tablee.games.euthia.rules.general.ranks import rank_of
from tablee.games.euthia.rules.scoring import tallies
from tablee.games.euthia.scenarios.stampede import colony_scores
from tablee.games.euthia.scenarios.stampede.behemoth import preferred_level
from tests.euthia.stage import Stage


def stampede(land, card="far", half_life="", round=1, compass="north", **fields):
    """Behemoth has moved once, from 2,0."""
    stage = Stage(1, land=land, **fields)
    for place in half_life.split():
        stage.alter(place, trampled="half_life")
    stage.game.round = round
    stage.put(behemoth="2,0")
    stage.top("trample", card)
    stage.top("compass", compass)
    stage.end_turn()
    return stage


@pytest.mark.rule("S-36")
def test_behemoth_appears_on_the_first_guarded_mountain_and_moves_at_once_then_before_each_turn():
    stage = Stage(1, land="1,0 +1", hex="0,0")
    stage.reveal("bare_peak", "0,3")
    assert not stage.figures
    stage.reveal("peak", "3,0")
    assert (stage.figures["behemoth"], stage.field("trampled", "3,0 1,0")) == ("1,0", ["half_life"] * 2)
    assert "1,0" not in stage.steps()
    stage.end_round()
    assert stage.logged("behemoth_moved", "hex") == ["1,0", "3,0", "1,0"]
    stage.reveal("peak", "-3,0")
    assert stage.logged("appeared", "hex") == ["3,0"]


@pytest.mark.rule("S-37")
def test_the_preferred_level_rises_in_rounds_4_and_8():
    assert [preferred_level(n) for n in range(1, 13)] == [1] * 3 + [2] * 4 + [3] * 5
    assert stampede("3,0 +1; 4,0 +2; 5,0 +3", round=4).figures["behemoth"] == "4,0"


@pytest.mark.rule("S-38")
def test_she_steps_down_a_level_when_a_figure_is_in_the_way():
    assert stampede("3,0 +1; 4,0 +2; 5,0 +3", round=8, hex="5,0").figures["behemoth"] == "4,0"


@pytest.mark.rule("S-38")
def test_she_never_steps_up_a_level_and_tramples_nothing_if_she_stays():
    stage = stampede("2,0 +1; 4,0 +2", half_life="2,0")
    assert (stage.figures["behemoth"], stage.field("trampled", "2,0 4,0")) == ("2,0", ["half_life", ""])


@pytest.mark.rule("S-39")
@pytest.mark.parametrize(
    ("land", "card", "half_life", "place"),
    [
        ("4,1 +1", "half_life", "", "4,1"),
        ("3,0 +1; 2,3 +1; 5,5 +1", "far", "", "2,3"),
        ("3,0 +1; 2,3 +1", "near", "", "3,0"),
        ("3,0 +1; 2,3 +1", "far", "2,3", "3,0"),
        ("3,0 +1; 2,3 +1", "near", "3,0 2,3", "2,3"),
        ("3,0 +1; 1,0 +1", "far", "", "3,0"),
        ("3,0 +1; 1,0 +1", "far_from_west", "", "1,0"),
    ],
)
def test_she_takes_a_lone_target_or_else_follows_the_card(land, card, half_life, place):
    stage = stampede(land, card, half_life)
    assert (stage.figures["behemoth"], stage.events("compass")) == (place, [])


@pytest.mark.rule("S-23", "S-39")
def test_x3_condition_b_and_the_lowest_direction_leave_a_carcass():
    stage = stampede("0,2 +1; 2,-2 +1; 5,0 +1; 4,1 +1", half_life="0,2 2,-2 5,0", round=5)
    [why] = stage.events("behemoth_aimed")
    assert (why.args["condition"], why.args["distance"], why.args["direction"]) == ("B", 2, 4)
    assert stage.figures["behemoth"] == "0,2"
    assert (stage.field("trampled", "0,2"), stage.field("monster", "0,2")) == (["carcass"], [0])


@pytest.mark.rule("S-40")
@pytest.mark.parametrize(("land", "card"), [("4,1 +1; 3,-3 +1", "far"), ("4,1 +1; 3,0 +1", "half_life")])
def test_the_compass_decides_when_the_card_does_not(land, card):
    assert stampede(land, card, compass="south").figures["behemoth"] == "4,1"


@pytest.mark.rule("S-23", "S-41")
def test_her_move_harms_nobody_reveals_nothing_and_leaves_the_monster_alive():
    stage = stampede("2,0; 3,0; 4,0 +1", stack="meadow", hex="3,0")
    assert (stage.figures["behemoth"], stage.field("monster", "4,0")) == ("4,0", [1])
    assert (stage.hero.health, len(stage.game.stack)) == (7, 1)


def by_a_trampled_ghoul(**fields):
    stage = Stage(1, land="1,0 lake+2", hex="0,0", **fields)
    stage.alter("1,0", trampled="half_life")
    stage.top("monster2", "ghoul")
    return stage


@pytest.mark.rule("S-24")
def test_x4_a_half_life_monster_starts_half_dead_and_pays_a_reputation_less():
    stage = by_a_trampled_ghoul()
    stage.beat("step:1,0")
    assert stage.logged("combat_began", "damage") == [5]
    assert stage.has("reputation gold sack") == (3, 4, ["ghoul", "healing_potion"])
    assert (stage.field("trampled", "1,0"), stage.tokens("1,0")) == ([""], "0 blank, 0 blank")


@pytest.mark.rule("S-24", "S-28")
def test_losing_to_a_half_life_monster_is_a_death_in_combat_and_leaves_the_token():
    stage = by_a_trampled_ghoul(health=1)
    stage.beat("step:1,0")
    assert (stage.has("gaar sack"), stage.each("gold")) == ((1, ["healing_potion"]), [0, 2])
    assert (stage.field("trampled", "1,0"), stage.field("monster", "1,0")) == (["half_life"], [2])


@pytest.mark.rule("S-25")
def test_a_carcass_needs_no_combat_marks_the_hex_and_goes_in_a_sack_without_loot():
    stage = stampede("1,0 merchants+1", half_life="1,0")
    stage.put(behemoth="4,4")
    stage.give(1, actions="")
    stage.go("0,0", "1,0")
    assert stage.has("sack gold reputation", 1) == (["carcass"], 0, 0)
    assert (stage.tokens("1,0"), stage.field("trampled", "1,0")) == ("1 trade", [""])


def colony(heroes="dral keleia", tokens=None, **fields):
    """The first is on 2,-1, with monsters on 1,0 and 2,0."""
    stage = Stage(1, heroes, **{"hex": "2,-1"} | fields)
    stage.reveal("colony1", "2,-1")
    stage.top("monster1", "goblin")
    if tokens:
        stage.plot.colonies[1].tokens = tokens
    return stage


@pytest.mark.rule("S-42")
@pytest.mark.parametrize(("trampled", "tokens"), [("", 1), ("half_life", 0)])
def test_defeating_an_untrampled_monster_beside_a_colony_protects_it(trampled, tokens):
    stage = colony()
    stage.alter("1,0", trampled=trampled)
    stage.beat("step:1,0")
    assert stage.plot.colonies[1].tokens[0] == tokens


@pytest.mark.rule("S-42")
def test_between_two_colonies_the_victor_chooses():
    stage = colony()
    stage.reveal("colony2", "1,1")
    stage.beat("step:1,0")
    assert stage.names("to") == {"2,-1", "1,1"}
    stage.play("to:1,1")
    assert [each.tokens[0] for each in stage.plot.colonies.values()] == [0, 1]


@pytest.mark.rule("S-43")
def test_a_colony_takes_carcasses_and_the_trophies_on_its_card():
    stage = colony(sack="carcass goblin troll knife")
    assert stage.names("feed") == {"carcass", "goblin"}
    stage.play("feed:carcass", "feed:goblin")
    assert stage.has("sack gold reputation") == (["troll", "knife"], 4, 2)
    assert stage.plot.colonies[1].tokens[0] == 2


@pytest.mark.rule("S-44")
def test_a_colonys_portal_serves_only_those_with_a_token_on_its_card():
    stage = colony(hex="1,-1", sack="carcass")
    stage.go("0,0")
    assert not stage.offered("jump")
    stage.go("1,-1", "2,-1")
    assert not stage.offered("jump")
    stage.play("feed:carcass", "jump:0,0")
    stage.steps()
    assert stage.names("jump") == {"2,-1"}


@pytest.mark.rule("S-45")
def test_x5_a_colony_is_saved_at_three_tokens_a_player_and_takes_no_more():
    stage = colony("dral skoldur taesiri", [0, 4, 4, 0], sack="carcass carcass")
    stage.play("feed:carcass")
    first = stage.plot.colonies[1]
    assert (first.saved, [rank_of(first.tokens, seat) for seat in range(3)]) == (True, [3, 1, 1])
    assert not stage.offered("feed")
    stage.beat("step:1,0")
    assert sum(first.tokens) == 9


@pytest.mark.rule("S-46")
def test_in_solo_the_dummy_fills_the_lowest_colony_up_to_6_then_the_next():
    stage = Stage(1, "dral")
    stage.put(behemoth="4,4")
    stage.top("trample", "near near far")
    stage.end_round()
    stage.reveal("colony2", "1,1")
    stage.reveal("colony1", "2,-1")
    first, second = stage.plot.colonies[1], stage.plot.colonies[2]
    first.tokens = [2, 3]
    stage.end_round()
    stage.end_round()
    assert (first.tokens, first.saved, second.tokens) == ([2, 4], True, [0, 1])
    assert tallies(stage.game, 0)["ranks"] == 3


@pytest.mark.rule("S-47")
def test_x6_two_heroes_share_the_first_two_ranks():
    assert [colony_scores([Colony("", [4, 4, 1], True)], seat)["ranks"] for seat in range(3)] == [4, 4, 1]


@pytest.mark.rule("S-47")
@pytest.mark.parametrize(("helped", "reputation"), [(0, 0), (1, 1), (2, 3), (3, 6), (4, 10)])
def test_unsaved_colonies_count_as_helped_but_pay_no_rank(helped, reputation):
    colonies = [Colony("", [int(n < helped), 1]) for n in range(4)]
    assert colony_scores(colonies, 0) == {"colonies": reputation, "ranks": 0}


@pytest.mark.rule("S-32", "S-34")
def test_the_fourth_colony_saved_ends_the_game_with_the_round_and_no_bonus():
    stage = colony(tokens=[5, 0, 0], sack="carcass")
    stage.plot.colonies |= {n: Colony("5,5", [0, 6, 0], True) for n in (2, 3, 4)}
    stage.play("feed:carcass", "end")
    assert stage.asked == (1, "turn")
    stage.play("end")
    assert (stage.match.outcome.ending, stage.match.outcome.scores) == ("success", (1 + 1 + 5, 6 + 15))
