"""The Trade action."""

import pytest

from tablee.kit import piles
from tests.euthia.arena import Arena

OFFER = "knife leather_helmet steel_helmet copper_ring"


def trading(site="merchants", heroes="dral", **fields):
    arena = Arena(heroes, f"0,1 {site}", hex="0,1", **fields)
    arena.display("merchants", OFFER)
    arena.play("trade")
    return arena


def offer(arena, name="merchants"):
    return piles.faces(arena.game.decks[name].shown)


@pytest.mark.rule("E-13")
def test_the_rotunda_sells_the_merchants_offer_and_takes_no_token():
    arena = trading("rotunda", gold=2)
    assert (arena.names("buy"), arena.tokens("0,1")) == ({"knife", "healing_potion", "gaar"}, "")


@pytest.mark.rule("E-29")
def test_a_resource_sells_for_its_gold_or_its_gem_and_its_reputation_either_way():
    arena = trading(sack="reeds iron geode")
    arena.play("sell:reeds", "cut:iron", "cut:geode")
    assert arena.names("take") == {"emerald", "sapphire", "amethyst", "ruby", "opal"}
    arena.play("take:opal")
    assert arena.has("gold pouch reputation sack") == (3, ["emerald", "opal"], 4, [])


@pytest.mark.rule("E-31")
def test_each_kind_of_post_has_one_offer_of_four_tiles():
    arena = Arena(land="0,1 alchemists; 1,1 alchemists", hex="0,1", gold=99, actions="trade trade")
    assert [len(offer(arena, post)) for post in ("merchants", "alchemists", "dragonslayers")] == [4, 4, 4]
    arena.play("trade")
    wares = arena.names("buy")
    arena.play("done")
    arena.go("1,1")
    arena.play("trade")
    assert arena.names("buy") == wares >= {*offer(arena, "alchemists"), "ruby", "air_essence"}
    assert wares.isdisjoint({*offer(arena), "diamond"})


@pytest.mark.rule("E-32", "E-3")
def test_one_action_holds_any_number_of_dealings_each_paid_in_full():
    arena = trading(gold=7, health=1)
    arena.play("buy:healing_potion", "rest", "buy:gaar", "buy:healing_potion")
    assert arena.has("gold health gaar sack") == (0, 7, 1, ["healing_potion"] * 2)
    assert not arena.offered("buy")
    arena.play("sell:healing_potion", "done")
    assert (*arena.has("gold actions"), arena.offered("trade")) == (1, ["mining", "combat"], set())


@pytest.mark.rule("E-33")
def test_a_bought_tile_is_replaced_and_only_the_first_renewal_is_free():
    arena = trading(gold=3)
    arena.top("merchants", "porters_ring leather_boots leather_boots steel_boots steel_boots")
    arena.play("buy:knife")
    assert offer(arena) == ("leather_helmet", "steel_helmet", "copper_ring", "porters_ring")
    arena.play("renew")
    assert (set(offer(arena)), arena.hero.gold) == ({"leather_boots", "steel_boots"}, 1)
    arena.play("renew")
    assert (arena.hero.gold, arena.offered("renew")) == (0, set())


@pytest.mark.rule("E-34")
def test_items_sell_for_half_and_trophies_not_at_all():
    arena = trading(sack="goblin knife", worn="steel_helmet", pouch="corrupted_essence", gaar=2, hand="bite")
    assert arena.names("sell") == {"knife", "steel_helmet", "corrupted_essence"}
    arena.play("sell:knife", "sell:steel_helmet", "sell:corrupted_essence")
    assert arena.has("gold health") == (1 + 2 + 4, 7)


@pytest.mark.rule("E-34")
@pytest.mark.parametrize(("owner", "gold"), [(0, [1, 0]), (1, [0, 1])])
def test_a_trade_token_earns_its_owner_a_coin_from_the_supply(owner, gold):
    assert trading(f"merchants {owner}:trade", "dral keleia").each("gold") == gold


@pytest.mark.rule("E-33", "E-35")
def test_case_17_one_coin_unveils_every_tier_reached():
    arena = trading(gold=30, reputation=15)
    assert not arena.offered("learn")
    arena.play("unveil", "learn:weapon3", "learn:first_weapon3", "renew", "renew")
    assert (arena.hero.gold, arena.hero.board.tiles) == (10, ("weapon3", "brawler", "first_weapon3"))
    arena.give(gold=99, reputation=0)
    assert arena.names("learn") >= {"power_blow", "shield_wall"}
    assert arena.names("learn").isdisjoint({"weapon4", "execution", "dodge"})
    assert "unveil" not in arena.offered()


@pytest.mark.rule("E-36")
def test_a_removed_tile_costs_its_full_price_again():
    arena = trading(gold=20, unveiled=2, tiles="weapon2 guard first_weapon1")
    arena.play("forget:guard", "learn:guard", "forget:brawler", "learn:brawler")
    assert arena.hero.gold == 20 - 3 - 1
    arena.play("learn:weapon0", "forget:first_weapon1")
    assert arena.hero.gold == 16 - 1 + 3 + 1
    arena.play("done")
    assert not arena.offered("forget") | arena.offered("learn")


@pytest.mark.rule("E-37", "E-51")
def test_a_locked_slot_opens_for_gold_or_for_its_essence():
    arena = trading(gold=4, pouch="fire_essence earth_essence")
    equipment = {
        f"{slot}:{key}" for slot in ("greaves", "amulet", "ring") for key in ("gold", "earth_essence")
    }
    assert arena.names("unlock") == {"fire:fire_essence", *equipment}
    arena.give(gold=8, pouch="corrupted_essence earth_essence")
    arena.play("unlock:air:gold", "unlock:ring:gold", "unlock:water:corrupted_essence")
    assert arena.has("gold pouch") == (0, ["earth_essence"])
    assert {"air", "ring", "water"} <= set(arena.hero.slots)


@pytest.mark.rule("E-37", "E-45")
def test_any_set_essence_may_pay_while_one_health_remains():
    sockets = "fire_essence:steel_helmet air_essence:steel_cuirass"
    arena = trading(worn="steel_helmet steel_cuirass", sockets=sockets, health=2)
    arena.play("unlock:air:air_essence")
    assert (arena.hero.health, arena.offered("unlock")) == (1, set())


@pytest.mark.rule("E-46")
def test_four_hero_slots_are_open_and_a_weapon_replaces_its_like():
    arena = trading(gold=30, unveiled=2, tiles="guard first_weapon1")
    assert arena.names("learn") == {"weapon1", "weapon2", "first_weapon2"}
    assert "forget:weapon0" not in arena.offered()
    arena.play("learn:first_weapon2", "unlock:fire:gold", "learn:stride")
    assert arena.hero.board.tiles == ("weapon0", "brawler", "guard", "first_weapon2", "stride")


@pytest.mark.rule("E-56")
def test_a_sixth_gaar_is_not_for_sale():
    arena = trading(gold=9, gaar=4)
    arena.play("buy:gaar")
    assert (arena.hero.gaar, arena.offered("buy:gaar")) == (5, set())
