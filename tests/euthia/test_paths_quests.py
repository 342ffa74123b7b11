"""Chemins Effroyables: the sixteen kinds of quest, in every printed variant."""

import pytest

from tests.euthia.sets import Adventure, catch_up, go_to_level


def with_task(land="", *, task, **fields):
    """As the only quest of level I."""
    return Adventure(land=land, card="gate1a", tables={"journeys": {"gate1a": {"tasks": [task]}}}, **fields)


def deliveries(stage):
    return stage.names("deliver")


@pytest.mark.rule("S-165")
@pytest.mark.parametrize(
    ("site", "sack", "is_offered"),
    [("merchants", "reeds", True), ("merchants", "iron", False), ("alchemists", "reeds", False)],
)
def test_q1_a_resource_of_the_kind_shown_goes_to_the_post_shown(site, sack, is_offered):
    assert bool(deliveries(Adventure(land=f"0,0 {site}", hex="0,0", sack=sack))) == is_offered


@pytest.mark.rule("S-165")
def test_q2_trophies_are_delivered_at_the_chapel_without_an_action():
    stage = Adventure("highlands", sack="goblin gecko harpy", actions="")
    stage.play("deliver:highlands1b:0")
    assert (stage.done, stage.hero.sack) == (["highlands1b"], ["harpy"])


@pytest.mark.rule("S-165")
@pytest.mark.parametrize(
    ("cost", "short", "enough"),
    [
        ("2 trophy1", {"sack": "goblin harpy"}, {"sack": "goblin goblin"}),
        ("1 trophy2", {"sack": "goblin fire_giant"}, {"sack": "monk"}),
        ("2 trophy2", {"sack": "harpy goblin"}, {"sack": "harpy ghoul"}),
        ("1 trophy3", {"sack": "harpy ghoul"}, {"sack": "fire_giant"}),
        ("3 healing_potion", {"sack": "healing_potion " * 2 + "elixir"}, {"sack": "healing_potion " * 3}),
        ("1 amulet / 1 ring", {"sack": "leather_helmet"}, {"sack": "life_amulet"}),
        ("1 amulet / 1 ring", {}, {"worn": "copper_ring"}),
        ("2 goldcard", {"hand": "rampage fury"}, {"hand": "rampage rampage"}),
        ("2 gem", {"pouch": "ruby fire_essence"}, {"pouch": "ruby diamond"}),
        (
            "4 goldcard + 1 demonite",
            {"hand": "rampage " * 4, "pouch": "diamond"},
            {"hand": "rampage " * 4, "pouch": "demonite"},
        ),
    ],
)
def test_q2_q3_a_delivery_takes_all_that_it_shows(cost, short, enough):
    task = {"kind": "deliver", "cost": cost, "sites": ["chapel"]}
    assert not deliveries(with_task(task=task, **short))
    stage = with_task(task=task, **enough)
    stage.play("deliver:gate1a:0")
    assert (stage.done, stage.has("sack pouch hand"), stage.hero.board.worn) == (["gate1a"], ([], [], []), ())


@pytest.mark.rule("S-159", "S-166")
@pytest.mark.parametrize("is_reversed", [False, True])
def test_q4_the_elemental_and_the_essence_go_in_either_order(is_reversed):
    stage = Adventure("monastery", land="3,0 water; 0,0 alchemists", pouch="earth_essence")
    halves = [("3,0", "confront"), ("0,0", "deliver:monastery1a:1")]
    for place, choice in reversed(halves) if is_reversed else halves:
        assert not stage.done
        stage.give(hex=place)
        stage.play(choice, rolls=[7])
        stage.fight_on()
    assert (stage.done, stage.hero.pouch) == (["monastery1a"], ["water_essence"])


@pytest.mark.rule("S-166")
def test_q4_another_elemental_does_not_count():
    stage = Adventure("monastery", land="0,0 air", hex="0,0")
    stage.play("confront")
    stage.fight_on()
    assert not stage.plot.accomplished


@pytest.mark.rule("S-166")
@pytest.mark.parametrize(
    ("site", "n", "is_done"), [("alchemists", 3, True), ("alchemists", 2, False), ("merchants", 3, False)]
)
def test_q5_three_potions_are_bought_at_the_site_shown_and_kept(site, n, is_done):
    stage = Adventure("marshes", land=f"0,0 {site}", hex="0,0", gold=6, sack="healing_potion")
    stage.play("trade", *["buy:healing_potion"] * n, "done")
    assert (bool(stage.done), len(stage.hero.sack)) == (is_done, n + 1)


@pytest.mark.rule("S-166")
@pytest.mark.parametrize(("key", "is_done"), [("life_amulet", True), ("lucky_ring", True), ("elixir", False)])
def test_q5_an_amulet_or_a_ring_is_bought(key, is_done):
    task = {"kind": "achieve", "measure": "bought:amulet:alchemists / bought:ring:alchemists"}
    stage = with_task("0,0 alchemists", task=task, hex="0,0", gold=6)
    stage.display("alchemists", key)
    stage.play("trade", f"buy:{key}", "done")
    assert bool(stage.done) == is_done


@pytest.mark.rule("S-166")
def test_q6_an_elite_pays_its_bounty_and_a_monster_is_not_one():
    stage = Adventure("monastery", land="0,0 +1", actions="combat combat")
    stage.win("step:0,0")
    assert not stage.done
    stage.give(gold=0, reputation=0)
    stage.display("elite1", "bandit_chief")
    stage.display("bounty1", "bounty1a")
    stage.win("elite")
    assert (stage.done, stage.has("reputation gold")) == (["monastery1b"], (3, 5))


@pytest.mark.rule("S-166")
def test_q6_an_elite_killed_before_the_card_is_revealed_does_not_count():
    tables = {"journeys": {"gate2a": {"tasks": [{"kind": "achieve", "measure": "elites"}]}}}
    stage = Adventure(land="0,0 lake+1", tables=tables)
    stage.display("elite1", "bandit_chief")
    stage.display("bounty1", "bounty1a")
    stage.win("step:0,0", "elite")
    go_to_level(stage, 2)
    catch_up(stage)
    assert (stage.hero.sack, stage.done) == (["bandit_chief"], [])


@pytest.mark.rule("S-166")
@pytest.mark.parametrize(
    ("sack", "is_done"), [("leather_boots", True), ("leather_helmet", False), ("iridescent_boots", False)]
)
def test_q7_a_set_is_three_different_pieces_worn_or_carried(sack, is_done):
    stage = Adventure("marshes", 2, worn="leather_helmet leather_cuirass", sack=sack)
    catch_up(stage)
    assert bool(stage.done) == is_done


@pytest.mark.rule("S-166")
@pytest.mark.parametrize(
    ("worn", "sack", "is_done"),
    [
        ("leather_gauntlets life_amulet copper_ring", "", True),
        ("leather_gauntlets life_amulet", "copper_ring", False),
        ("leather_gauntlets leather_greaves copper_ring", "", False),
        ("life_amulet copper_ring", "leather_gauntlets", False),
    ],
)
def test_q8_four_pieces_of_armour_an_amulet_and_a_ring_are_worn(worn, sack, is_done):
    stage = Adventure("monastery", 2, worn=f"steel_helmet leather_cuirass leather_boots {worn}", sack=sack)
    catch_up(stage)
    assert bool(stage.done) == is_done


@pytest.mark.rule("S-167")
@pytest.mark.parametrize(
    ("sack", "is_offered"),
    [
        ("dragon_boots copper_ring", True),
        ("iridescent_boots copper_ring", True),
        ("steel_cuirass copper_ring", False),
        ("dragon_boots life_amulet", False),
    ],
)
def test_q9_the_stone_head_gives_20_gold_once_and_asks_for_fine_armour_and_a_ring(sack, is_offered):
    stage = Adventure("monastery", 3, worn="krak_helmet", sack=sack)
    stage.put(stone_head="0,0")
    assert not deliveries(stage)
    stage.go("0,0", "0,1", "0,0")
    assert (stage.hero.gold, bool(deliveries(stage))) == (20, is_offered)


@pytest.mark.rule("S-168")
def test_q10_every_hero_slot_is_unlocked():
    stage = Adventure("highlands", 3, "0,0 merchants", hex="0,0", gold=13, actions="trade trade")
    stage.play("trade", "unlock:fire:gold", "unlock:water:gold", "unlock:ring:gold", "done")
    assert not stage.done
    stage.give(pouch="air_essence")
    stage.play("trade", "unlock:air:air_essence", "done")
    assert stage.done == ["highlands3a"]


@pytest.mark.rule("S-168")
@pytest.mark.parametrize(("site", "is_done"), [("mountain", True), ("lake", False)])
def test_q11_a_mountain_is_mined(site, is_done):
    stage = Adventure("highlands", land=f"0,0 {site}", hex="0,0")
    stage.play("mine")
    assert bool(stage.done) == is_done


@pytest.mark.rule("S-168")
@pytest.mark.parametrize(("reputation", "is_one_turn"), [(15, True), (14, True), (15, False)])
def test_q12_fifteen_reputation_and_two_minings_in_one_turn(reputation, is_one_turn):
    land = "0,0 lake 0:blank 0:blank"
    stage = Adventure("highlands", 2, land, hex="0,0", actions="mining mining", reputation=reputation)
    stage.play("mine")
    if not is_one_turn:
        stage.end_round()
    stage.play("mine")
    assert bool(stage.done) == (reputation == 15 and is_one_turn)


@pytest.mark.rule("S-168")
@pytest.mark.parametrize(
    ("second", "is_one_turn", "is_done"),
    [("win", True, True), ("die_winning", True, True), ("lose", True, False), ("win", False, False)],
)
def test_q13_two_hexes_are_liberated_in_one_turn(second, is_one_turn, is_done):
    stage = Adventure("marshes", land="0,0 portal+1; 0,1 cave+3", actions="combat combat")
    stage.win("step:0,0")
    stage.until("turn")
    if not is_one_turn:
        stage.end_round()
    getattr(stage, second)("step:0,1")
    assert bool(stage.done) == is_done


@pytest.mark.rule("S-168")
@pytest.mark.parametrize(("site", "level"), [("treasure3", 3), ("treasure3", 1), ("treasure2", 3)])
def test_q14_a_level_three_treasure_is_discovered_even_before_the_card_shows(site, level):
    stage = Adventure(level=level, land=f"0,0 {site}", hex="0,0")
    stage.top(site, f"{site}a")
    stage.play("discover")
    if level < 3:
        go_to_level(stage, 3)
        catch_up(stage)
    assert bool(stage.done) == (site == "treasure3")


@pytest.mark.rule("S-168")
@pytest.mark.parametrize(
    ("power", "level", "is_done"),
    [("air", 2, True), ("fire", 2, True), ("earth", 2, False), ("air", 3, False)],
)
def test_q15_a_level_two_monster_is_killed_under_air_or_fire(power, level, is_done):
    stage = Adventure(level=2, land=f"0,0 +{level}; 1,0 {power}", gaar=1)
    stage.win("step:0,0")
    assert ("gate2a" in stage.done) == is_done


@pytest.mark.rule("S-168")
@pytest.mark.parametrize("hero", ["dral", "skoldur"])
def test_q15_a_gaar_or_a_dwurt_spoils_it_even_on_the_monsters_roll(hero):
    stage = Adventure(level=2, land="0,0 +2; 1,0 air", hero=hero, gaar=1)
    stage.top("monster2", "harpy")
    stage.go("0,0", rolls=[12])
    stage.until("defend")
    stage.win(min(stage.offered("gaar")))
    assert (stage.field("monster", "0,0"), stage.done) == ([0], [])


@pytest.mark.rule("S-168")
def test_q15_an_elite_serves_where_the_monster_is_already_dead():
    stage = Adventure(level=2, land="0,0 +2; 1,0 air", hex="0,0")
    stage.alter("0,0", monster=0)
    stage.display("elite2", "monk")
    stage.display("bounty2", "bounty2a")
    stage.win("elite")
    assert stage.done == ["gate2a"]
