"""Liberation, mining, treasure and elementals."""

import pytest

from tablee.games.euthia.hexes import START
from tablee.games.euthia.rules.land import bank_tokens, powers_at
from tablee.games.euthia.rules.scoring import tallies
from tests.euthia.arena import Arena


def on(site, heroes="dral", **fields):
    return Arena(heroes, f"0,1 {site}", hex="0,1", **fields)


@pytest.mark.rule("E-25")
@pytest.mark.parametrize(
    ("site", "tokens", "action"),
    [
        ("merchants", "0 trade", "trade"),
        ("cave", "0 blank, 0 blank", "mine"),
        ("treasure1", "0 hero", "discover"),
    ],
)
def test_a_victory_liberates_the_hex_and_opens_its_site(site, tokens, action):
    assert action not in on(f"{site}+1").offered()
    arena = Arena(land=f"0,1 {site}+1", tiles="weapon5")
    arena.top("monster1", "goblin")
    arena.go("0,1")
    arena.fight_on()
    assert (arena.tokens("0,1"), action in arena.offered()) == (tokens, True)
    arena.go("1,1", "0,1")
    assert len(arena.events("combat_began")) == 1


@pytest.mark.rule("E-26")
def test_banked_tokens_still_score_and_their_owner_may_use_the_site_afresh():
    arena = on("lake 0:interaction 0:interaction")
    assert "mine" not in arena.offered()
    bank_tokens(arena.game, "0,1")
    arena.ask_again()
    assert ("mine" in arena.offered(), tallies(arena.game, 0)["tokens"]) == (True, 1)


@pytest.mark.rule("E-27")
def test_the_liberator_mines_twice():
    arena = on("lake 0:blank 0:blank", actions="mining mining mining")
    arena.top("lake", "reeds amber")
    arena.play("mine")
    assert arena.tokens("0,1") == "0 blank, 0 interaction"
    arena.play("mine")
    assert (*arena.has("sack actions"), arena.offered("mine")) == (["reeds", "amber"], ["mining"], set())


@pytest.mark.rule("E-27", "E-28")
def test_case_16_a_miner_pays_each_rival_once():
    arena = on(
        "mountain 1:blank 1:blank 2:interaction", "maeldur dral keleia", gold=1, actions="mining mining"
    )
    assert "mine" not in arena.offered()
    arena.give(gold=4)
    arena.top("mountain", "iron")
    arena.play("mine")
    assert (arena.each("gold"), arena.hero.sack) == ([2, 1, 1], ["iron"])
    assert arena.tokens("0,1") == "0 interaction, 1 blank, 1 blank, 2 interaction"
    assert "mine" not in arena.offered()


@pytest.mark.rule("E-28")
def test_a_deep_delver_draws_two_resources_and_keeps_one():
    arena = on("mountain", "skoldur")
    arena.top("mountain", "iron quartz")
    arena.play("mine")
    assert arena.names("take") == {"iron", "quartz"}
    arena.play("take:quartz")
    assert arena.hero.sack == ["quartz"]


@pytest.mark.rule("E-30")
@pytest.mark.parametrize(
    ("site", "gains", "tokens"), [("treasure1", (2, 1), "0 hero"), ("treasure2 1:hero", (5, 2), "1 hero")]
)
def test_a_treasure_goes_to_its_first_discoverer(site, gains, tokens):
    arena = on(site, "dral keleia")
    arena.give(1, hex="0,1")
    arena.top("treasure1", "treasure1a")
    arena.top("treasure2", "treasure2a")
    arena.play("discover", "end")
    assert (arena.has("gold reputation"), arena.tokens("0,1"), len(arena.hero.actions)) == (gains, tokens, 3)
    assert "discover" not in arena.offered()


@pytest.mark.rule("E-21", "E-38", "E-39")
def test_case_5_each_power_applies_on_entering():
    arena = Arena("keleia", "1,0 water; 1,1 fire 0:interaction; 0,1 fire; 1,2 fire", health=3)
    arena.go("0,1")
    assert (arena.logged("healed", "n"), arena.logged("wounded", "n"), arena.hero.health) == ([2], [4], 1)
    arena.end_round()
    assert arena.hero.health == 1


@pytest.mark.rule("E-39")
def test_a_wounded_hero_may_forgo_waters_healing_for_the_turn():
    assert not Arena(land="1,0 water").offered("forgo")
    arena = Arena(land="1,0 water; 0,1", health=3)
    arena.play("forgo")
    arena.go("0,1")
    assert (arena.hero.health, arena.offered("forgo")) == (3, set())
    arena.end_round()
    arena.go("1,0")
    assert arena.hero.health == 5


@pytest.mark.rule("E-38")
def test_an_elemental_revealed_by_the_arrival_applies_at_once():
    arena = Arena(stack="hearth")
    arena.go("0,0")
    assert arena.hero.health == 5


@pytest.mark.rule("E-40")
def test_earth_helps_weapons_but_neither_the_enemy_nor_a_confrontation():
    arena = Arena(land="0,1 air+1; 1,1 earth; 1,0 earth", tiles="first_weapon1 weapon5")
    arena.top("monster1", "gecko")
    arena.go("0,1")
    arena.fight_on(4, 4, 4)
    arena.play("confront", rolls=[4])
    assert arena.logged("rolled", "purpose") == ["first", "enemy", "attack", "confront"]
    assert arena.logged("rolled", "modifier") == [2, 0, 2, 0]


@pytest.mark.rule("E-40", "E-54")
def test_case_6_air_turns_a_heros_six_into_a_one():
    arena = Arena("keleia", "0,1 +1; 1,1 air", tiles="weapon2", exhausted="uppercut", gaar=1)
    arena.top("monster1", "gecko")
    arena.go("0,1")
    arena.play("monster", "accept", dice=[6, 1, 6, 4])
    assert arena.logged("rolled", "dice") == [(6, 1), (1, 4)]
    arena.play("accept", "accept", "gaar:0", dice=[6, 1, 2, 1, 6])
    assert (arena.logged("attacked", "n")[0], arena.logged("gaar_spent", "dice")) == (2, [(1, 1)])


@pytest.mark.rule("E-41")
@pytest.mark.parametrize(("roll", "after"), [(5, (5, 0, 0)), (6, (6, 0, 1)), (8, (6, 0, 1)), (9, (7, 3, 2))])
def test_an_elemental_is_confronted_once_on_the_section_rolled(roll, after):
    arena = on("fire 1:interaction", "dral keleia")
    arena.play("confront", rolls=[roll])
    assert (arena.has("health gold reputation"), arena.hero.pouch) == (after, ["fire_essence"])
    assert (arena.tokens("0,1"), arena.offered("confront")) == ("0 interaction, 1 interaction", set())


@pytest.mark.rule("E-42", "E-74", "E-4")
def test_case_20_wounds_that_kill_leave_nothing_to_gain():
    arena = on("fire", "dral keleia", health=2, gold=3, sack="knife", exhausted="brawler")
    arena.play("confront", rolls=[4])
    assert arena.has("hex health reputation pouch") == (START, 7, -1, [])
    assert (arena.tokens("0,1"), arena.asked) == ("0 interaction", (1, "turn"))
    assert arena.has("gold sack exhausted gaar") == (3, ["knife"], ["brawler"], 0)
    assert (len(arena.hero.actions), arena.game.rolling) == (3, None)


@pytest.mark.rule("E-42")
def test_what_a_card_gives_before_its_wounds_is_kept_and_told():
    arena = Arena(scenario=7, land="d7,1 entity", hex="d7,1", health=1)
    arena.play("confront", rolls=[7])
    assert [event.key for event in arena.events("gained", "died")][-2:] == ["gained", "died"]
    assert arena.has("tokens gold") == ({"entity": 1}, 0)


@pytest.mark.rule("E-43")
def test_a_corrupted_elemental_has_its_own_card_and_lowers_every_hero_roll():
    arena = on("corrupted")
    arena.play("confront", rolls=[9])
    assert arena.has("health pouch reputation") == (5, ["corrupted_essence"], 1)


@pytest.mark.rule("E-44")
def test_case_19_a_corrupted_figure_suspends_its_hex():
    arena = Arena(scenario=2, stack="", land="0,1 merchants+1", actions="trade", pouch="ruby")
    arena.display("purification", "purification_c")
    arena.alter("0,1", corrupted=True)
    arena.go("0,1")
    assert arena.offered() & {"confront", "trade", "elite", "purify:purification_c"} == {"confront"}
    arena.give(actions="combat")
    assert "purify:purification_c" in arena.offered()


@pytest.mark.rule("E-44")
def test_a_corrupted_figure_replaces_the_power_but_not_the_tokens_of_an_elemental():
    arena = on("fire 0:interaction")
    arena.alter("0,1", corrupted=True)
    assert (powers_at(arena.game, "1,1"), arena.offered("confront")) == (["corrupted"], set())
