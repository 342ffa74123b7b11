"""L'Ire du Monde souterrain: the opening market, the Risen and the allies."""

import pytest

from tablee.games.euthia.hexes import START
from tablee.games.euthia.rules.land import neighbours, powers_at
from tablee.games.euthia.scenarios.underworld.allies import first_clockwise
from tablee.games.euthia.scenarios.underworld.risen import DEMON, FARRUGA, HYDRA
from tablee.games.euthia.state import Familiar
from tests.euthia.arena import Arena
from tests.euthia.stage import Stage


def market(heroes="dral keleia"):
    arena = Arena(heroes, scenario="6")
    arena.top("merchants", "knife knife knife")
    arena.display("merchants", "leather_helmet leather_boots knife knife copper_ring porters_ring")
    return arena


def wares(arena):
    return arena.names("buy") - {"healing_potion", "gaar"}


@pytest.mark.rule("S-115", "S-117", "S-243")
@pytest.mark.parametrize(("heroes", "places"), [("dral keleia", 6), ("dral keleia ael", 9)])
def test_the_market_opens_before_round_1_and_costs_no_token(heroes, places):
    arena = Arena(heroes, scenario="6")
    assert (arena.asked, arena.game.round) == ((0, "trade"), 0)
    assert arena.has("gold reputation pouch unveiled") == (30, 15, ["corrupted_essence"], 0)
    assert len(arena.game.decks["merchants"].shown) == places
    arena.until("turn")
    assert (arena.game.round, arena.hero.actions) == (1, ["mining", "trade", "combat"])
    assert len(arena.game.decks["merchants"].shown) == 4


@pytest.mark.rule("S-117")
def test_each_buys_one_item_in_turn_or_passes_for_good():
    arena = market("dral keleia ael")
    arena.play("buy:leather_helmet")
    assert (wares(arena), len(arena.game.decks["merchants"].shown)) == (set(), 9)
    arena.play("done", "done", "buy:knife", "done", "buy:knife", "done")
    assert (arena.asked, arena.logged("market_passed", "seat")) == ((2, "trade"), [1])


@pytest.mark.rule("S-118")
def test_only_a_players_first_renewal_of_the_whole_market_is_free():
    arena = market()
    arena.play("buy:knife", "renew", "done", "renew", "renew", "done", "renew")
    assert arena.logged("renewed", "price") == [0, 0, 1, 1]


@pytest.mark.rule("S-118")
def test_a_hero_who_has_passed_may_still_train_and_sell():
    arena = market()
    arena.play("done", "buy:knife", "buy:leather_helmet", "done")
    assert (arena.asked, arena.offered("buy"), arena.offered("renew")) == ((0, "trade"), set(), set())
    arena.play("unveil", "learn:weapon3", "sell:corrupted_essence", "done")
    assert (arena.hero.gold, arena.question) == (30 - 1 - 10 + 4, "turn")


@pytest.mark.rule("S-119")
def test_each_risen_appears_on_the_first_site_of_its_type():
    stage = Stage(6)
    for tile, anchor in (("twin_peaks", "3,0"), ("bazaar", "-3,0"), ("spring", "0,3"), ("peak", "0,-3")):
        stage.reveal(tile, anchor)
    assert stage.figures == {HYDRA: "2,1", FARRUGA: "-3,0", DEMON: "0,3"}


@pytest.mark.rule("S-120")
def test_a_risen_at_the_edge_reveals_tiles_which_may_bring_out_another():
    stage = Stage(6, stack="spring" + " meadow" * 9)
    stage.reveal("peak", "2,-1")
    assert set(stage.figures) == {HYDRA, DEMON}
    for place in stage.figures.values():
        assert len(neighbours(stage.game, place)) == 6


def facing(name, land, heroes="dral keleia", tokens=None, **fields):
    """The Risen is on 3,0 and the hero on 2,0. 3,-1 and 2,1 touch both."""
    stage = Stage(6, heroes, land, **{"hex": "2,0"} | fields)
    stage.plot.tokens[name] = tokens or [0] * len(heroes.split())
    stage.put(**{name: "3,0"})
    return stage


@pytest.mark.rule("S-120", "S-129")
@pytest.mark.parametrize("name", [DEMON, "behemoth", "golem"])
def test_a_risen_or_an_ally_closes_its_hex_and_silences_its_elemental(name):
    stage = Stage(6, "eltrea dral", "3,0 fire", hex="2,0", familiar=Familiar("owl", "dark"))
    stage.put(**{name: "3,0"})
    assert ("3,0" in stage.steps(), powers_at(stage.game, "2,0")) == (False, [])
    stage.play("send")
    assert "3,0" not in stage.names("to")


@pytest.mark.rule("S-121", "S-123")
def test_x24_below_the_first_band_there_are_only_its_wounds():
    stage = facing(DEMON, "3,0 water; -3,0 air")
    stage.strike(7, f"attack_risen:{DEMON}")
    assert stage.has("health reputation pouch exhausted") == (2, 0, [], ["brooch"])
    assert (stage.plot.tokens[DEMON], stage.figures[DEMON]) == ([0, 0], "3,0")
    assert not stage.offered("attack_risen")


@pytest.mark.rule("S-122", "S-123", "S-125")
def test_x23_a_hit_on_the_hydra_pays_moves_her_and_queues_acid():
    stage = facing(HYDRA, "3,0 mountain+2; -3,0 lake", "eltrea dral")
    stage.top("ritual1", "ritual1a")
    stage.strike(13, f"attack_risen:{HYDRA}")
    assert (stage.plot.tokens[HYDRA], stage.has("health gold reputation")) == ([1, 0], (2, 5 + 4, 2))
    assert (stage.figures[HYDRA], len(stage.game.acid)) == ("-3,0", 1)
    assert (stage.tokens("3,0"), stage.field("monster", "3,0")) == ("0 blank, 0 blank", [0])


@pytest.mark.rule("S-30", "S-122", "S-123")
def test_an_attacker_who_dies_keeps_the_token_but_gains_nothing_and_the_risen_stays():
    stage = facing(HYDRA, "3,0 mountain; -3,0 lake", health=3)
    stage.strike(13, f"attack_risen:{HYDRA}")
    assert (stage.asked, stage.has("hex gold reputation")) == ((0, "turn"), (START, 0, -1))
    assert (stage.plot.tokens[HYDRA], stage.figures[HYDRA], stage.game.acid) == ([1, 0], "3,0", [])


@pytest.mark.rule("S-120", "S-123", "S-124", "S-125")
def test_farruga_prefers_a_post_without_tokens_reveals_round_it_and_wounds_its_neighbours():
    land = "2,0; 3,0 merchants; -3,0 alchemists; -2,0; 0,3 merchants 1:trade; 0,-3 dragonslayers"
    stage = facing(FARRUGA, land, stack="meadow")
    stage.give(1, hex="-2,0", tiles="vigour")
    stage.strike(13, f"attack_risen:{FARRUGA}")
    assert (stage.figures[FARRUGA], stage.game.stack, stage.tokens("3,0")) == ("-3,0", [], "0 trade")
    assert stage.each("health") == [7 - 4, 8 - 6]


@pytest.mark.rule("S-124")
def test_with_nowhere_to_go_a_risen_stays_unmarked_and_still_lashes_out():
    stage = facing(FARRUGA, "3,0 merchants; -3,0 alchemists")
    stage.give(1, hex="-3,0")
    stage.strike(13, f"attack_risen:{FARRUGA}")
    assert (stage.figures[FARRUGA], stage.tokens("3,0")) == ("3,0", "")
    assert stage.logged("wounded", "n", seat=0) == [4, 6]


@pytest.mark.rule("S-123", "S-126")
def test_x25_the_top_section_of_water():
    stage = facing(DEMON, "3,0 water; -3,0 air")
    stage.top("treasure1", "treasure1a")
    stage.strike(8, f"attack_risen:{DEMON}")
    assert (stage.has("gold pouch"), stage.tokens("3,0")) == ((2, ["water_essence"]), "0 interaction")


@pytest.mark.rule("S-126")
@pytest.mark.parametrize(
    ("answers", "gains"),
    [(["section:0", "take:iron"], (["iron"], [], 0)), (["section:1"], ([], ["earth_essence"], 2))],
)
def test_x26_any_section_of_earth(answers, gains):
    stage = facing(DEMON, "3,0 earth")
    stage.top("treasure1", "treasure1a")
    stage.top("mountain", "copper iron")
    stage.strike(13, f"attack_risen:{DEMON}")
    assert stage.offered() == {"section:0", "section:1"}
    stage.play(*answers)
    assert stage.has("sack pouch gold") == gains


@pytest.mark.rule("S-127")
@pytest.mark.parametrize(("name", "health"), [(DEMON, [5, 4, 7]), (HYDRA, [7, 6, 7])])
def test_the_demon_wounds_once_those_beside_it_or_under_any_power(name, health):
    stage = facing(name, "3,0 air; -3,0 water; -2,-1 earth", "dral keleia skoldur")
    stage.give(1, hex="-2,0")
    stage.end_round()
    assert stage.each("health") == health


@pytest.mark.rule("S-128", "S-129")
@pytest.mark.parametrize(("heroes", "rituals"), [("dral", True), ("dral keleia", False)])
def test_the_allies_appear_on_the_rituals_which_work_only_in_solo(heroes, rituals):
    stage = Stage(6, heroes, stack="meadow", hand="fury fury")
    stage.reveal("ritual2", "2,-1")
    stage.reveal("ritual4", "1,1")
    assert (stage.figures["behemoth"], stage.figures["golem"], len(stage.game.stack)) == ("2,-1", "1,1", 1)
    stage.put(behemoth="1,0")
    stage.give(hex="2,-1")
    assert bool(stage.offered("ritual")) == rituals


def with_allies(land="", heroes="dral keleia", **fields):
    stage = facing(FARRUGA, f"3,0 merchants; -3,0 merchants; {land}", heroes, sack="goblin", **fields)
    stage.put(behemoth="0,4", golem="0,-4")
    return stage


@pytest.mark.rule("S-130")
def test_each_ally_is_paid_for_and_needs_a_free_hex_that_touches_both():
    stage = with_allies("3,-1 1:hero", pouch="ruby diamond")
    stage.play(f"attack_risen:{FARRUGA}")
    assert stage.names("call_ally") == {"behemoth", "golem:1", "golem:2"}
    stage.play("call_ally:golem:2")
    assert stage.names("to") == {"3,-1", "2,1"}
    stage.play("to:3,-1", "call_ally:behemoth")
    assert (stage.figures["behemoth"], stage.has("sack pouch")) == ("2,1", ([], []))
    assert stage.tokens("3,-1") == "1 hero"


@pytest.mark.rule("S-130")
def test_an_ally_in_place_is_paid_for_again_and_leaves_no_room_for_the_other():
    stage = with_allies(pouch="ruby")
    stage.give(1, hex="2,1")
    stage.put(golem="3,-1")
    stage.play(f"attack_risen:{FARRUGA}")
    assert stage.offered() == {"call_ally:golem:1", "done"}
    stage.strike(9, "done")
    assert stage.logged("struck", "n") == [9]


def call_behemoth(stage, *dice):
    stage.play(f"attack_risen:{FARRUGA}", "call_ally:behemoth", "to:2,1", dice=dice)
    return stage


@pytest.mark.rule("S-131")
def test_x27_behemoth_tramples_her_hex_and_the_first_monster_clockwise_from_the_die():
    stage = call_behemoth(with_allies("2,1 +1; 1,2 +1; 1,1 +1"), 2)
    assert stage.field("trampled", "2,1 1,2 1,1") == ["half_life", "half_life", ""]
    assert (first_clockwise(6, [1, 3]), first_clockwise(4, [1, 3])) == (1, 3)


@pytest.mark.rule("S-24", "S-25")
def test_x29_a_half_life_monster_starts_with_5_of_11_and_a_carcass_is_not_kept():
    stage = with_allies("2,1 +1; 1,1 +2", tiles="vigour")
    stage.alter("2,1", trampled="half_life")
    call_behemoth(stage).strike(9)
    stage.top("monster2", "ghoul")
    stage.top("treasure2", "treasure2a")
    stage.beat("step:1,1")
    stage.put(behemoth="0,4")
    stage.go("2,1")
    assert stage.logged("combat_began", "damage") == [5]
    assert (stage.hero.sack, stage.tokens("2,1")) == (["ghoul"], "0 hero")


@pytest.mark.rule("S-132")
@pytest.mark.parametrize(("gems", "roll", "extra"), [(1, 8, 3), (2, 7, 5), (3, 6, 8)])
def test_the_bonuses_of_the_allies_add_up(gems, roll, extra):
    stage = call_behemoth(with_allies(pouch=["ruby"] * gems))
    stage.play(f"call_ally:golem:{gems}", "hold", rolls=[roll])
    assert stage.logged("struck", "n") == [3 + 5 + extra]


@pytest.mark.rule("S-132")
def test_x28_a_first_strike_that_deals_nothing_loses_the_bonus():
    stage = call_behemoth(with_allies(heroes="keleia dral", tiles="first_weapon3 weapon3"))
    stage.play("throw", rolls=[5, 7])
    assert stage.logged("struck", "n") == [5]


@pytest.mark.rule("S-133", "S-235")
def test_x30_a_fallen_risen_rewards_each_hero_by_their_own_tokens():
    stage = facing(DEMON, "3,0 air; -3,0 air", "dral keleia ael", tokens=[2, 6, 0])
    stage.strike(8, f"attack_risen:{DEMON}")
    stage.play("take:fire_essence", "take:air_essence")
    assert (stage.each("gold"), stage.each("reputation")) == ([2, 2, 0], [2 + 1, 1 + 4, 0])
    assert stage.each("pouch") == [["fire_essence"], ["air_essence"], []]
    assert (stage.figures, stage.tokens("3,0"), stage.hero.health) == ({}, "0 interaction", 7)


@pytest.mark.rule("S-27", "S-115", "S-122", "S-133")
def test_tokens_are_capped_and_the_third_risen_ends_the_game_with_the_round():
    stage = with_allies()
    stage.plot.tokens[FARRUGA], stage.plot.fallen = [0, 7], [DEMON, HYDRA]
    call_behemoth(stage).strike(13)
    assert (stage.plot.tokens[FARRUGA], stage.hero.health) == ([1, 7], 7)
    stage.play("end", "end")
    assert (stage.match.outcome.ending, stage.match.outcome.scores) == ("success", (5 + 12 // 5 + 10, 5 + 10))
