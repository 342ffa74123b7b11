"""Chemins Effroyables: the double combat, the runestones and the mini-bosses."""

import pytest

from tablee.games.euthia.rules.decks import on_display
from tablee.kit import piles
from tests.euthia.sets import Adventure, catch_up


def at_the_towers(**fields):
    stage = Adventure("marshes", 3, **fields)
    stage.reveal("fixed3a", "3,0")
    stage.top("monster2", "harpy ghoul")
    stage.give(hex="3,0")
    return stage


def with_runestones(land, sites, **fields):
    stage = Adventure(level=2, land=land, card="gate2b", **fields)
    stage.top("site", sites)
    stage.top("runestone", "runestone_a runestone_b runestone_c")
    catch_up(stage)
    return stage


def with_mini_boss(name, site="merchants", **fields):
    """On the hero's hex, 0,0."""
    stage = Adventure(name, 3, f"0,0 {site}", card=f"{name}3b", **fields)
    catch_up(stage)
    stage.go("0,0")
    return stage


@pytest.mark.rule("S-169")
def test_q16_the_trial_is_at_the_portal_of_the_dragonslayers_and_takes_a_combat_action():
    stage = at_the_towers()
    assert "trial" in stage.offered()
    for fields in ({"hex": "0,0"}, {"hex": "3,0c"}, {"hex": "3,0", "actions": "trade"}):
        stage.give(**fields)
        assert "trial" not in stage.offered()


@pytest.mark.rule("S-169")
def test_q16_each_monster_has_one_more_health_and_its_own_first_strike():
    stage, healths = at_the_towers(tiles="doom", health=99, sack="knife"), []
    stage.play("trial")
    for _ in range(2):
        stage.until("first_strike")
        healths.append(stage.game.foe.health)
        stage.idle()
    stage.fight_on()
    assert (healths, stage.done, stage.hero.actions) == ([9 + 1, 11 + 1], ["marshes3a"], ["mining", "trade"])


@pytest.mark.rule("S-169")
@pytest.mark.parametrize(("reputation", "after"), [(31, (39, 8)), (32, (36, 4))])
def test_q16_each_reward_comes_after_its_combat_and_none_past_35_reputation(reputation, after):
    stage = at_the_towers(hero="taesiri", reputation=reputation)
    stage.win("trial")
    assert (stage.has("reputation gold"), stage.hero.tome) == (after, 2)


@pytest.mark.rule("S-169")
@pytest.mark.parametrize("kills", [0, 1])
def test_q16_after_a_death_even_in_victory_both_monsters_are_fought_again(kills):
    stage = at_the_towers()
    stage.die_winning("trial", after=kills)
    stage.until("turn")
    assert (stage.hero.deaths, len(stage.events("combat_won")), stage.done) == (1, kills + 1, [])
    stage.give(hex="3,0")
    stage.win("trial")
    assert (len(stage.events("combat_won")), stage.done) == (kills + 3, ["marshes3a"])


@pytest.mark.rule("S-170", "S-240")
def test_a_runestone_goes_on_the_first_valid_site_whose_token_stays_with_it():
    land = "3,0 cave; -3,0 lake; 0,3 lake 0:blank 0:blank; 0,0 merchants"
    stage = Adventure(level=2, land=land, hex="0,0")
    stage.put(ghost="3,0")
    stage.top("site", "site_air site_merchants site_cave site_lake")
    stage.top("compass", "south_clockwise")
    catch_up(stage)
    sites = stage.game.decks["site"]
    assert (stage.figures["runestone"], stage.tokens("0,3")) == ("0,3", "0 blank, 0 blank")
    assert (piles.faces(sites.out), len(sites.discards)) == (("site_lake",), 3)


@pytest.mark.rule("S-170")
def test_a_runestone_liberates_its_hex_whose_site_stays_usable():
    stage = with_runestones("0,0 cave+3", "site_cave", actions="mining")
    stage.go("0,0")
    assert "mine" in stage.offered()


@pytest.mark.rule("S-170", "S-171")
@pytest.mark.parametrize(
    ("sack", "is_offered"), [("flame_scroll", True), ("rest_scroll", True), ("knife", False)]
)
def test_the_scroll_of_a_runestone_is_any_scroll_and_is_paid_on_its_hex(sack, is_offered):
    stage = with_runestones("0,0 cave", "site_cave", sack=sack)
    assert "inscribe" not in stage.offered()
    stage.go("0,0")
    assert ("inscribe" in stage.offered()) == is_offered


@pytest.mark.rule("S-160", "S-170", "S-171", "S-240")
def test_three_runestones_come_one_by_one_and_the_stone_head_pays():
    land, sites = "0,0 cave; 1,0 lake; 2,0 mountain", "site_cave site_lake site_mountain"
    stage = with_runestones(land, sites, sack="rest_scroll", pouch="ruby air_essence", actions="")
    stage.put(stone_head="3,0")
    for place in ("0,0", "1,0", "2,0"):
        assert stage.figures["runestone"] == place
        stage.go(place)
        stage.play("inscribe")
    assert (stage.has("sack pouch"), stage.done, stage.game.decks["site"].out) == (([], []), [], [])
    assert "runestone" not in stage.figures
    stage.go("3,0")
    assert stage.done == ["gate2b"]


@pytest.mark.rule("S-19", "S-170")
def test_a_runestone_with_no_free_site_comes_in_a_later_round():
    stage = with_runestones("0,0 cave", "", hex="0,0")
    stage.go("0,1")
    assert not stage.figures
    stage.end_round()
    assert stage.figures == {"runestone": "0,0"}


def condition(name, rule, short, rest, hero="dral"):
    return pytest.param(name, hero, short, rest, marks=pytest.mark.rule(rule))


@pytest.mark.parametrize(
    ("name", "hero", "short", "rest"),
    [
        condition("gate", "S-161", {"hand": "rampage rampage fury"}, {"hand": "rampage"}),
        condition("marshes", "S-163", {"worn": "leather_helmet leather_boots"}, {"worn": "leather_cuirass"}),
        condition("monastery", "S-164", {"gaar": 2}, {"gaar": 3}),
        condition("monastery", "S-164", {"gaar": 2}, {"gaar": 3}, "skoldur"),
    ],
)
def test_a_mini_boss_comes_once_its_condition_holds_and_stays_when_it_no_longer_does(name, hero, short, rest):
    stage = Adventure(name, 3, "0,0 cave", hero=hero, **short)
    catch_up(stage)
    assert not stage.figures
    stage.give(**rest)
    catch_up(stage)
    stage.hero.gaar, stage.hero.hand = 0, []
    stage.go("0,0")
    assert "engage" in stage.offered()


@pytest.mark.rule("S-172")
@pytest.mark.parametrize(
    ("site", "choice"),
    [("merchants+2", "trade"), ("cave", "mine"), ("treasure2", "discover"), ("earth", "confront")],
)
def test_a_mini_boss_need_not_be_fought_and_locks_its_site_until_it_is_dead(site, choice):
    stage = with_mini_boss("highlands", site)
    assert ("engage" in stage.offered(), choice in stage.offered()) == (True, False)
    stage.win("engage")
    stage.until("turn")
    assert (stage.done, choice in stage.offered()) == (["highlands3b"], True)


@pytest.mark.rule("S-172")
def test_a_mini_boss_gives_no_reward_and_its_card_is_put_back():
    stage = with_mini_boss("monastery", gaar=3)
    stage.display("elite2", "monk")
    stage.win("engage")
    assert (stage.has("reputation gold sack"), on_display(stage.game, "elite2")) == ((0, 0, []), ["monk"])
    assert (stage.figures, stage.hero.actions) == ({}, ["mining", "trade"])


@pytest.mark.rule("S-172")
def test_a_mini_boss_that_wins_stays_for_another_try():
    stage = with_mini_boss("highlands")
    stage.lose("engage")
    stage.until("turn")
    stage.win("step:0,0", "engage")
    assert (stage.hero.deaths, stage.done) == (1, ["highlands3b"])


@pytest.mark.rule("S-173")
def test_x36_the_enraged_troll():
    stage = with_mini_boss("highlands")
    stage.top("goldcard", "frenzy frenzy frenzy")
    stage.play("engage")
    assert (stage.game.foe.health, stage.game.foe.chaos, len(stage.game.reserves["goldcard"])) == (15, 3, 2)
    stage.game.reserves.clear()
    stage.give(health=99, tiles="weapon5")
    stage.fight_on(2, 12, 2, 12)
    assert stage.logged("wounded", "n") == [2 + 2, 2 + 2]


@pytest.mark.rule("S-173")
def test_a_journey_card_adds_gaar_to_that_of_the_elite():
    stage = with_mini_boss("monastery", gaar=3)
    stage.play("engage")
    assert (stage.foes(), stage.game.foe.gaar) == (["monk"], 1 + 2)
