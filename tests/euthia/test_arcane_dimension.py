"""La Dimension des Arcanes: the Herald, the second map, Crystals, Entities, the Barrier and Brasath."""

from collections import Counter

import pytest

from tablee.engine.secrecy import Card
from tablee.games.euthia.hexes import START, anchor_of, around, is_abroad, tile_of
from tablee.games.euthia.rules.scoring import tallies
from tablee.games.euthia.rules.territory import lay
from tablee.games.euthia.state import Familiar, Token
from tests.euthia.fixed import begin
from tests.euthia.stage import PACK, Stage


def dimension(heroes="dral keleia", land="", **fields):
    """Its only tiles are plain ones on d3,0 and d5,-1. The Herald is on 2,0."""
    stage = Stage(7, heroes)
    stage.game.land = {place: each for place, each in stage.game.land.items() if not is_abroad(place)}
    stage.plot.hidden.clear()
    turn_up(stage, {"d3,0": "arcane_meadow", "d5,-1": "arcane_meadow"})
    stage.put(herald="2,0")
    stage.lay(land)
    stage.give(**fields)
    return stage


def turn_up(stage, tiles):
    for anchor, key in tiles.items():
        lay(stage.game, Card(key, "dimension", "dimension"), anchor)


def inside(land="", heroes="dral keleia", orb=3, crystal=0, **fields):
    return dimension(heroes, land, **{"hex": "d3,0c", "tokens": {"orb": orb, "crystal": crystal}} | fields)


@pytest.mark.rule("S-136", "S-137")
@pytest.mark.parametrize(("players", "count", "first"), [(2, 4, "d8,-1"), (3, 5, "d9,0"), (4, 6, "d9,0")])
def test_the_second_map_is_face_down_but_for_its_rightmost_tile(players, count, first):
    match = begin(7, players)
    game, hidden = match.game, match.view(0).state.plot.hidden
    tiles = [game.land[first].tile, *(pile[0].face for pile in game.plot.hidden.values())]
    assert Counter(PACK.tiles[key].chapter for key in tiles) == {1: count, 2: count, 3: 2, 4: 1}
    assert {anchor_of(place) for place in game.land} == {"0,0", first}
    assert {anchor for anchor, [tile] in hidden.items() if tile.face} <= {"d0,0", "d2,-1", "d1,1"}


@pytest.mark.rule("S-136")
def test_only_the_barriers_touch_brasaths_tile():
    stage = Stage(7)
    turn_up(stage, {anchor: tile.face for anchor, [tile] in stage.plot.hidden.items()})
    beside = {each for place in tile_of("d0,0") for each in around(place) if anchor_of(each) != "d0,0"}
    assert [stage.game.land[place].site for place in beside if place in stage.game.land] == ["barrier"] * 3


@pytest.mark.rule("S-138")
def test_the_herald_appears_on_the_first_portal_beyond_the_start_tile():
    stage = Stage(7)
    assert (stage.figures, stage.offered("call")) == ({}, set())
    stage.reveal("gate", "3,0")
    stage.reveal("gate", "-3,0")
    assert stage.figures == {"herald": "3,0"}


@pytest.mark.rule("S-139")
def test_he_is_called_from_4_hexes_once_a_turn_for_a_trade_or_a_combat_action():
    stage = dimension(hex="-3,0", actions="mining combat", tiles="haggler")
    assert not stage.offered("call")
    stage.go("-2,0")
    assert stage.names("call") == {"combat"}
    stage.play("use:haggler", "call:trade")
    assert (stage.figures["herald"], stage.offered("call")) == ("-2,0", set())
    assert (stage.hero.actions, stage.game.turn.granted) == (["mining", "combat"], [])


@pytest.mark.rule("S-139")
def test_the_call_needs_a_path_over_revealed_tiles():
    stage = Stage(7, land="3,0 portal", stack="", hex="0,0")
    stage.put(herald="3,0")
    assert not stage.offered("call")


@pytest.mark.rule("S-140")
@pytest.mark.parametrize(
    ("pouch", "hand", "may"),
    [
        ("amethyst ruby", "", True),
        ("amethyst amethyst", "", True),
        ("ruby opal", "fury fury", True),
        ("ruby opal", "fury rampage", False),
        ("amethyst diamond demonite", "fury fury", False),
    ],
)
def test_the_fare_to_an_arcane_portal(pouch, hand, may):
    stage = dimension(pouch=pouch, hand=hand)
    assert not stage.offered("cross")
    stage.play("call:trade")
    assert stage.names("cross") == ({"d3,0c", "d5,-1c"} if may else set())


@pytest.mark.rule("S-140", "S-142")
def test_crossing_gives_3_orbs_and_leaves_the_herald_behind():
    stage = dimension(pouch="amethyst ruby")
    stage.play("call:trade", "cross:d3,0c")
    assert (stage.has("hex pouch tokens"), stage.figures["herald"]) == (("d3,0c", [], {"orb": 3}), START)


@pytest.mark.rule("S-141")
def test_entering_at_an_entity_takes_back_the_token_on_its_card_and_a_gem():
    stage = dimension(land="d3,0 entity 0:interaction", pouch="ruby")
    stage.play("call:trade")
    assert not stage.offered("cross")
    stage.give(tokens={"entity": 1})
    stage.play("cross:d3,0")
    assert stage.has("hex pouch tokens") == ("d3,0", [], {"entity": 0, "orb": 3})


@pytest.mark.rule("S-142", "S-150")
def test_inside_only_orbs_move_a_hero_never_into_the_void_and_the_turn_cannot_end():
    stage = inside("d3,1 arcane_void", orb=1, move_tokens=2, sack="passage_scroll")
    assert stage.offered() == {"drift:d3,0", "drift:d2,1", "return", "drop:passage_scroll"}
    stage.play("drift:d3,0")
    assert stage.offered() == {"return", "drop:passage_scroll"}


def hide(stage, tiles):
    stage.plot.hidden |= {anchor: [Card(key, "dimension", "dimension")] for anchor, key in tiles.items()}


@pytest.mark.rule("S-142")
def test_x31_a_step_reveals_every_hidden_tile_that_the_hex_touches():
    stage = inside()
    hide(stage, dict.fromkeys(("d2,-1", "d1,1", "d4,1"), "arcane_meadow"))
    stage.play("drift:d2,1")
    assert (list(stage.plot.hidden), stage.hero.tokens["orb"]) == (["d4,1"], 2)


@pytest.mark.rule("S-143")
def test_a_familiar_does_not_walk_there_but_can_be_run_from_there():
    stage = inside("1,0 treasure1", "eltrea dral", familiar=Familiar("owl", "dark", "2,0"))
    stage.top("treasure1", "treasure1a")
    stage.play("send", "to:1,0", "discover:1,0", "recall")
    assert (stage.hero.gold, stage.hero.familiar.hex) == (2, "")
    stage.game.turn.done.clear()
    stage.ask_again()
    assert stage.offered() & {"send", "summon"} == {"summon"}


@pytest.mark.rule("S-144", "S-154")
def test_loose_loot_is_optional_and_goes_to_one_hero_whose_token_scores():
    stage = inside("d3,1 crystal 0:interaction")
    stage.alter("d3,0", loot="gold 3")
    stage.play("drift:d3,0")
    assert stage.hero.gold == 0
    stage.play("gather", "return", "end")
    stage.give(1, hex="d3,0")
    assert (stage.hero.gold, stage.tokens("d3,0"), stage.offered("gather")) == (3, "0 hero", set())
    assert tallies(stage.game, 0)["tokens"] == 1


def on_a_crystal(rivals="", heroes="dral keleia", **fields):
    """It yields to 7 damage, and holds a ruby."""
    stage = inside(f"d3,0 crystal {rivals}", heroes, hex="d3,0", **fields)
    stage.alter("d3,0", toughness=7, loot="gem ruby")
    return stage


@pytest.mark.rule("S-144", "S-145", "S-146", "S-233")
def test_a_crystal_costs_one_toll_and_an_orb_a_strike_and_breaks_once_for_each_hero():
    assert not on_a_crystal("1:interaction").offered("smite")
    stage = on_a_crystal("1:interaction", gold=1, crystal=1)
    stage.strike(4, "smite")
    stage.strike(3, "smite")
    stage.play("gather")
    assert (stage.each("gold"), stage.tokens("d3,0")) == ([3, 1], "0 interaction, 1 interaction")
    assert stage.has("reputation pouch tokens") == (1, ["ruby"], {"orb": 2, "crystal": 2})
    assert not stage.offered("smite")


@pytest.mark.rule("S-144")
def test_a_crystals_loot_may_be_left_and_its_reward_is_still_paid():
    stage = on_a_crystal()
    stage.strike(7, "smite")
    stage.play("decline")
    assert (stage.has("gold reputation pouch"), stage.offered("gather")) == ((3, 1, []), set())


@pytest.mark.rule("S-145")
def test_damage_to_a_crystal_is_lost_on_leaving_it():
    stage = on_a_crystal(orb=4)
    stage.strike(6, "smite")
    stage.play("drift:d3,1", "drift:d3,0")
    stage.strike(6, "smite")
    assert (stage.tokens("d3,0"), stage.offered("smite")) == ("", set())


@pytest.mark.rule("S-147")
@pytest.mark.parametrize(("hero", "uses"), [("dral", set()), ("keleia", set()), ("maeldur", {"firebolt"})])
def test_fists_do_nothing_to_a_crystal(hero, uses):
    stage = on_a_crystal(heroes=f"{hero} ael", sack="knife")
    stage.play("smite")
    assert stage.names("use") == {"knife", *uses}


@pytest.mark.rule("S-147")
def test_a_staffs_clover_carries_to_the_next_strike_and_no_further():
    stage = on_a_crystal(heroes="eltrea dral")
    stage.play("smite", "smite", "return", rolls=[5, 3])
    assert (stage.logged("rolled", "modifier"), stage.hero.clover) == ([0, 2], 0)


@pytest.mark.rule("S-148")
def test_x32_an_entity_with_the_heros_token_has_no_power_over_them():
    stage = inside("d4,0 entity 0:interaction")
    stage.play("drift:d3,0")
    assert (stage.hero.health, stage.question) == (7, "turn")


@pytest.mark.rule("S-148")
def test_x33_a_token_from_the_crystal_card_wards_off_the_power():
    stage = inside("d4,0 entity 1:interaction", crystal=2)
    stage.play("drift:d3,0", "shield")
    assert (stage.hero.health, stage.hero.tokens["crystal"]) == (7, 1)


@pytest.mark.rule("S-148")
@pytest.mark.parametrize(("answer", "health"), [("shield", 7), ("suffer", 2)])
def test_x34_several_entities_act_once_even_one_just_revealed(answer, health):
    stage = inside("d4,0 entity 0:interaction; d3,1 entity", crystal=1)
    hide(stage, {"d2,-1": "arcane_lair"})
    stage.play("drift:d3,0", answer)
    assert (stage.field("site", "d2,0"), stage.has("health deaths")) == (["entity"], (health, 0))
    assert stage.question == "turn"


@pytest.mark.rule("S-29", "S-148")
def test_an_entity_just_revealed_can_kill_which_ends_the_turn_and_loses_the_orbs():
    stage = inside(health=5)
    hide(stage, {"d2,-1": "arcane_lair"})
    stage.play("drift:d3,0")
    assert (stage.asked, stage.hero.hex, stage.hero.tokens.get("orb", 0)) == ((1, "turn"), START, 0)


@pytest.mark.rule("S-149")
@pytest.mark.parametrize(
    ("roll", "health", "after", "token"),
    [(5, 7, (7, 1, 2, 1), 0), (6, 7, (4, 0, 3, 2), 1), (9, 7, (6, 1, 4, 1), 1), (6, 3, (7, 0, 0, -1), 1)],
)
def test_confronting_an_entity(roll, health, after, token):
    stage = inside("d3,0 entity", hex="d3,0", health=health)
    stage.play("confront", rolls=[roll])
    assert stage.has("health move_tokens gold reputation") == after
    assert (stage.hero.tokens.get("entity", 0), stage.tokens("d3,0")) == (token, "0 interaction")


@pytest.mark.rule("S-150")
def test_coming_back_loses_the_orbs_and_enters_the_heralds_hex():
    stage = inside("2,0 portal; 3,0 fire")
    stage.play("return")
    assert (stage.has("hex health"), stage.hero.tokens.get("orb", 0)) == (("2,0", 5), 0)
    assert stage.names("jump") == {"0,0"}


def at_the_barrier(hex="d1,0", **fields):
    """That of d1,0 yields to 12 damage and deals 4 wounds; that of d1,1, to 15 with 3."""
    stage = inside(tiles="vigour", **fields)
    turn_up(stage, {"d2,-1": "arcane3a", "d1,1": "arcane3b", "d0,0": "arcane4"})
    stage.give(hex=hex)
    return stage


@pytest.mark.rule("S-151", "S-152", "S-236")
def test_each_strike_on_a_barrier_costs_an_orb_and_wounds_and_only_ones_own_breach_lets_one_by():
    stage = at_the_barrier()
    stage.alter("d1,0", tokens=(Token(1, "hero"),))
    assert not stage.names("drift") & set(tile_of("d0,0"))
    stage.strike(6, "smite")
    stage.strike(6, "smite")
    assert (stage.has("health reputation"), stage.hero.tokens["orb"]) == ((1, 8), 3 - 2 + 1)
    assert (stage.tokens("d1,0"), stage.each("gold")) == ("0 hero, 1 hero", [0, 0])
    assert {"d0,0", "d0,1"} < stage.names("drift")


@pytest.mark.rule("S-152")
def test_a_breach_that_kills_stands_and_pays_its_reputation():
    stage = at_the_barrier(health=4)
    stage.strike(13, "smite")
    assert (stage.asked, stage.has("hex reputation")) == ((1, "turn"), (START, 8 - 1))
    assert (stage.tokens("d1,0"), stage.hero.tokens.get("orb", 0)) == ("0 hero", 0)


@pytest.mark.rule("S-152")
def test_a_second_breach_pays_nothing():
    stage = at_the_barrier()
    stage.plot.breached.append(0)
    stage.strike(13, "smite")
    assert (stage.tokens("d1,0"), stage.hero.reputation, stage.hero.tokens["orb"]) == ("0 hero", 0, 2)


@pytest.mark.rule("S-153")
@pytest.mark.parametrize(("place", "actions"), [("d0,0", "combat"), ("d0,0c", "trade")])
def test_brasath_is_fought_from_the_centre_for_a_combat_action(place, actions):
    assert not at_the_barrier(place, actions=actions).offered("slay")


@pytest.mark.rule("S-134", "S-153")
def test_brasath_pays_15_and_nothing_else_once_a_hero_and_the_round_is_played_out():
    stage = at_the_barrier("d0,0c", heroes="taesiri dral", actions="combat combat")
    stage.give(tiles="paralyse")
    stage.wield("weapon5")
    stage.play("slay", "use:paralyse", rolls=[12, 2, 12])
    stage.fight_on()
    assert (stage.has("reputation sack tome"), stage.tokens("d0,0c")) == ((15, [], 0), "")
    assert not stage.offered("slay")
    stage.play("return", "end")
    stage.give(1, hex="d0,0c", tokens={"orb": 0})
    assert stage.offered("slay")
    stage.play("return", "end")
    assert (stage.match.outcome.ending, stage.match.outcome.scores) == ("success", (15, 0))
