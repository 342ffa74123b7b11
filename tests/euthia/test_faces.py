"""Les Visages du Démon: Towers, the Fury, abysses and Manifestations."""

import pytest

from tablee.games.euthia.hexes import START
from tablee.games.euthia.rules.general.towers import place_minion
from tablee.games.euthia.rules.land import distances, powers_at
from tablee.games.euthia.rules.scoring import tallies
from tablee.games.euthia.scenarios.faces.fury import fury_wounds
from tests.euthia.stage import PACK, Stage

LAKES = "; ".join(f"{q},4 lake" for q in range(-5, 6))
ABYSSES = dict(zip(PACK.abysses, ("-2,0", "-3,0", "-2,-2", "-3,-2", "0,-3", "0,-4"), strict=True))
"""Blue, yellow and red, in pairs."""


def with_towers(*colours, **fields):
    """On 3,0, then -3,0, then 0,3. The hero's Magic Defence is spent."""
    stage = Stage(5, **{"tokens": {}} | fields)
    for colour, anchor in zip(colours, ("3,0", "-3,0", "0,3"), strict=False):
        stage.reveal(f"{colour}_tower", anchor)
    return stage


def with_abysses(paid="", land="", **fields):
    stage = Stage(5, land=land, **fields)
    stage.plot.abysses = dict(ABYSSES)
    stage.lay("; ".join(f"{place} abyss {'0:hero' * (place in paid.split())}" for place in ABYSSES.values()))
    return stage


@pytest.mark.rule("S-98", "S-100", "S-105", "S-107")
def test_magic_defence_wards_off_the_first_fury_and_does_not_ready_by_itself():
    stage = Stage(5)
    stage.until("fury")
    stage.play("shield", "suffer")
    stage.until("turn")
    assert stage.each("health") == [7, 3]
    stage.play("end", "end")
    assert (stage.asked, stage.hero.health) == ((1, "fury"), 4)


@pytest.mark.rule("S-101")
def test_x19_the_blue_tower_brings_the_demon_a_skull_and_two_cemeteries():
    stage = with_towers("blue")
    assert (stage.where("monster"), list(stage.game.cemeteries)) == ({"3,0"}, ["2,1", "3,1"])
    stage.reveal("yellow_tower", "-3,0")
    assert (stage.field("monster", "3,0 -3,0 -4,1 -3,1"), stage.figures) == ([1, 2, 0, 1], {"demon": "3,0c"})


@pytest.mark.rule("S-102")
@pytest.mark.parametrize(
    ("minion", "demon", "is_open"), [(1, "0,3c", False), (0, "3,0c", False), (0, "0,3c", True)]
)
def test_a_tower_opens_once_its_minions_are_dead_and_the_demon_is_away(minion, demon, is_open):
    stage = with_towers("blue", hex="2,1")
    stage.alter("3,0", monster=minion)
    stage.put(demon=demon)
    assert ("3,0c" in stage.steps()) == is_open
    assert {"3,0", "3,1"} < stage.steps()


@pytest.mark.rule("S-100", "S-102")
def test_entering_a_tower_restores_magic_defence_and_teleports_up_to_4():
    stage = with_towers("blue", hex="2,1")
    stage.alter("3,0", monster=0)
    stage.put(demon="0,3c")
    stage.go("3,0c")
    assert stage.hero.tokens == {"defence": 1}
    assert stage.names("to") == set(distances(stage.game, "3,0c", 4)) - {"3,0c"}


@pytest.mark.rule("S-100", "S-103")
def test_a_minion_by_a_tower_restores_magic_defence_and_takes_no_token():
    stage = with_towers("blue", hex="2,0", actions="")
    assert "3,0" not in stage.steps()
    stage.give(actions="combat")
    stage.beat("step:3,0")
    assert (stage.hero.tokens, stage.tokens("3,0")) == ({"defence": 1}, "")


@pytest.mark.rule("S-100")
def test_a_monster_does_not_restore_magic_defence():
    stage = with_towers(land="1,0 +1", hex="0,0")
    stage.top("monster1", "goblin")
    stage.beat("step:1,0")
    assert (stage.logged("combat_won", "target"), stage.hero.tokens) == (["goblin"], {})


@pytest.mark.rule("S-103", "S-232")
def test_a_minion_on_a_site_replaces_its_monster_and_loot_and_the_site_reopens():
    stage = Stage(5, land="1,0 lake+3", hex="0,0")
    place_minion(stage.game, "1,0", 1, "S-109")
    stage.beat("step:1,0")
    assert (stage.has("gold gaar"), stage.tokens("1,0")) == ((2, 0), "0 blank, 0 blank")
    assert stage.offered("mine")


@pytest.mark.rule("S-29", "S-104")
def test_x20_the_fury_deals_half_the_maximum_health():
    worn = "steel_helmet steel_cuirass"
    stage = with_towers(heroes="eltrea dral", tiles="vigour", worn=worn, health=4, hex="2,0")
    stage.end_round()
    assert stage.logged("wounded", "n", seat=0) == [5]
    assert stage.has("hex health reputation sack") == (START, 11, -1, [])


@pytest.mark.rule("S-105")
def test_a_tower_without_the_demon_shelters_the_hexes_that_border_it():
    stage = with_towers("blue", "yellow", hex="-4,1")
    stage.give(1, hex="3,1")
    stage.end_round()
    assert stage.each("health") == [7, 3]


@pytest.mark.rule("S-105")
def test_protection_lessens_the_fury():
    stage = with_towers(tokens={"protection": 2})
    stage.end_round()
    assert (stage.hero.health, fury_wounds(3, 2)) == (6, 0)


@pytest.mark.rule("S-106")
@pytest.mark.parametrize(("colours", "place"), [("blue", "3,0c"), ("blue yellow", "-3,0c")])
def test_the_demon_leaps_to_another_tower_if_there_is_one(colours, place):
    stage = with_towers(*colours.split())
    stage.end_round()
    assert (stage.figures["demon"], stage.events("compass")) == (place, [])


@pytest.mark.rule("S-106")
def test_x21_with_three_towers_the_compass_chooses_between_the_other_two():
    stage = with_towers("blue", "yellow", "red")
    stage.top("compass", "south")
    stage.end_round()
    assert stage.figures["demon"] == "0,3c"


@pytest.mark.rule("S-17", "S-18", "S-108", "S-233")
def test_x22_the_blue_abysses_destroy_their_sites():
    land = "2,0 mountain+1; 3,0 mountain 0:interaction; 1,1 treasure1 0:hero; -2,0 treasure1 1:hero"
    stage = Stage(5, "dral maeldur", land)
    stage.top("site", "site_water site_mountain site_treasure1")
    stage.top("compass", "west")
    stage.end_round()
    assert stage.plot.abysses == {"blue_abyss_a": "2,0", "blue_abyss_b": "-2,0"}
    assert (stage.field("site", "2,0 -2,0"), stage.where("monster")) == (["abyss"] * 2, set())
    assert stage.each("banked") == [0, 1]


@pytest.mark.rule("S-98", "S-108", "S-109", "S-226")
def test_the_calendar_of_abysses_and_minions_runs_to_round_13():
    stage, calendar = Stage(5, land=f"{LAKES}; 2,0 lake"), {}
    while stage.question:
        before = len(stage.events("abyss_opened", "minion_placed"))
        stage.end_round()
        if new := stage.events("abyss_opened", "minion_placed")[before:]:
            calendar[stage.game.round] = [each.args.get("colour") or each.args["level"] for each in new]
    colours = {2: ["blue"] * 2, 5: ["yellow"] * 2, 8: ["red"] * 2}
    assert calendar == colours | {3: [1, 1], 7: [2, 2], 10: [3, 3]}
    assert (stage.game.round, stage.match.outcome.ending) == (13, "failure")


@pytest.mark.rule("S-19")
def test_an_abyss_with_no_site_waits_for_one_but_a_minion_is_skipped():
    stage = Stage(5, land="2,0 fire")
    stage.begin_round(3)
    assert (stage.plot.abysses, powers_at(stage.game, "1,0")) == ({"blue_abyss_a": "2,0"}, [])
    stage.lay("4,0 lake; 5,0 lake")
    stage.end_round()
    assert (len(stage.plot.abysses), stage.where("monster")) == (2, set())


@pytest.mark.rule("S-110")
def test_each_hero_may_pay_an_abyss_once():
    stage = with_abysses(hex="-2,0", hand="fury fury fury fury")
    stage.lay("-2,0 abyss 1:hero")
    stage.play("offer", "card:fury", "card:fury")
    assert (stage.tokens("-2,0"), stage.hand()) == ("0 hero, 1 hero", "fury fury")
    assert not stage.offered("offer")


@pytest.mark.rule("S-111")
@pytest.mark.parametrize(
    ("paid", "actions", "may"),
    [("-2,0 -2,-2", "combat", False), ("-2,0 -3,0", "trade", False), ("-2,0 -3,0", "combat", True)],
)
def test_a_manifestation_needs_both_its_abysses_and_a_combat_action(paid, actions, may):
    assert bool(with_abysses(paid, hex="-2,0", actions=actions).offered("challenge")) == may


@pytest.mark.rule("S-112")
def test_each_hero_beats_a_manifestation_once_for_its_reward_and_no_trophy():
    stage = with_abysses("-2,0 -3,0", heroes="taesiri dral", hex="-3,0", actions="combat combat")
    stage.plot.beaten[1].append("blue")
    stage.beat("challenge")
    assert stage.has("reputation gold sack tome actions") == (4, 4, [], 1, ["combat"])
    assert (stage.tokens("-3,0"), stage.offered("challenge")) == ("0 hero", set())


@pytest.mark.rule("S-113")
def test_blue_and_yellow_each_strengthen_the_protection():
    stage = with_abysses("-2,0 -3,0 -2,-2 -3,-2", hex="-2,-2", actions="combat combat")
    stage.beat("challenge")
    assert stage.hero.tokens["protection"] == 1
    stage.give(hex="-2,0")
    stage.beat("challenge")
    assert stage.hero.tokens["protection"] == 2


@pytest.mark.rule("S-98", "S-107", "S-114")
def test_the_third_manifestation_ends_the_game_with_the_round_and_its_fury():
    stage = with_abysses("0,-3 0,-4", hex="0,-3", tiles="vigour")
    stage.plot.beaten = [["blue", "yellow"], ["blue"]]
    assert [tallies(stage.game, seat)["manifestations"] for seat in (0, 1)] == [3, 1]
    stage.beat("challenge", rounds=2)
    stage.play("end", "end")
    stage.give(1, health=3)
    stage.play("shield", "suffer")
    assert stage.logged("died", "seat") == [1]
    assert (stage.match.outcome.ending, stage.match.outcome.scores) == ("success", (12 + 1 + 6, 1 - 1))
