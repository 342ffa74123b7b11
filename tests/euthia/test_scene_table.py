"""The maps, the inventory, the shop, the cards and the result, as a seat sees them."""

from math import dist

import pytest

from tablee.games.euthia.hexes import START, around, tile_of
from tests.euthia.arena import Arena
from tests.euthia.fixed import begin
from tests.euthia.scenes import actions_on, chains_to, position, said, scene_of, tokens
from tests.euthia.stage import Stage
from tests.euthia.table import Table


def site(table, place):
    return next(each.face for each in scene_of(table).boards[0].features if each.id == f"site:{place}")


def wares(table):
    return {card.id.split("/")[1]: card for stall in scene_of(table).shop.stalls for card in stall.cards}


def trading(**fields):
    arena = position(land="1,0 merchants", hex="1,0", **fields)
    arena.display("merchants", "knife steel_helmet")
    arena.play("trade")
    return arena


def test_a_revealed_hex_takes_the_place_of_its_fog():
    arena = Arena(scenario=3)
    before = {cell.id: cell for cell in scene_of(arena).boards[0].cells}
    arena.go("0,0")
    after = {cell.id: cell for cell in scene_of(arena).boards[0].cells}
    assert sum(cell.hidden for cell in before.values()) == 18
    assert (before["1,0"].hidden, after["1,0"].hidden) == (True, False)
    assert all((cell.x, cell.y) == (after[id].x, after[id].y) for id, cell in before.items())


def test_a_centre_lies_on_the_corner_that_its_three_hexes_share():
    spots = {cell.id: (cell.x, cell.y) for cell in scene_of(position()).boards[0].cells}
    assert [dist(spots[START], spots[each]) for each in tile_of(START)] == pytest.approx([3**-0.5] * 3, 0.01)


def test_a_hex_tells_its_site_its_guard_its_loot_and_the_powers_that_reach_it():
    text = said(site(position(land="1,0 lake+1; 2,0 fire; 1,1 fire"), "1,0"))
    for told in ("Mining action", "level 1 monster", "Loot: 1 gold", "Fire: 4 wounds"):
        assert told in text


def test_the_map_on_which_the_acting_hero_stands_comes_first():
    stage = Stage(7)
    assert [board.id for board in scene_of(stage).boards] == ["map", "dimension"]
    stage.give(hex="d8,-1c", tokens={"orb": 1})
    assert [board.id for board in scene_of(stage, 1).boards] == ["dimension", "map"]


def test_a_figure_beside_the_hero_is_struck_by_clicking_it():
    stage = Stage(3, hex="2,0")
    stage.put(hydra="3,0")
    assert chains_to(stage, "figure:hydra") == ["attack_hydra"]


def test_a_gem_is_used_from_its_socket_and_a_loose_one_is_set_in_a_free_socket():
    arena = position(worn="steel_helmet steel_cuirass", sockets="opal:steel_helmet", pouch="opal")
    assert chains_to(arena, "socket:0/steel_helmet/0") == ["use:opal"]
    [setting] = actions_on(arena, "pouch:0/opal/0")
    assert setting.picks[1] == "board:0/steel_cuirass/0"


def test_a_ware_out_of_reach_is_shown_with_the_reason():
    shown = wares(trading(gold=2, reputation=2))
    assert not shown["knife"].spent
    reasons = {"steel_helmet": "3 gold short", "weapon1": "2 gold short", "weapon2": "Needs 8 reputation"}
    for key, reason in reasons.items():
        assert shown[key].spent
        assert reason in said(shown[key].face)


def test_the_wares_that_are_not_spent_are_those_that_can_be_bought():
    arena = trading(gold=4, reputation=8, unveiled=2)
    for_sale = {key for key, card in wares(arena).items() if not card.spent}
    assert for_sale == arena.names("buy") | arena.names("learn")


def test_a_veiled_weapon_is_compared_with_ones_own_and_bought_in_one_gesture():
    """Dral's bands go from 2/2/3/4 to 3/3/4/5, on 10, 16, 9 and 1 rolls of 36."""
    arena = trading(gold=4, reputation=2)
    sword = wares(arena)["weapon1"]
    assert (sword.badge, sword.face.notes[0].text) == ("4 gold", "3.3 damage on average, in place of 2.3.")
    [purchase] = actions_on(arena, sword.id)
    arena.play(*purchase.choices)
    assert (arena.game.heroes[0].gold, arena.game.heroes[0].board.tiles[0]) == (0, "weapon1")


def test_a_resource_is_sold_for_gold_or_for_its_gem_from_the_sack_or_from_the_shop():
    arena = trading(sack="iron")
    assert chains_to(arena, "sack:0/iron/0") == ["sell:iron", "cut:iron", "drop:iron"]
    assert chains_to(arena, wares(arena)["iron"].id) == ["sell:iron", "cut:iron"]


def test_the_map_shows_what_would_save_a_colony_and_a_defeat_what_it_lacked():
    stage = position(sack="goblin iron")
    stage.reveal("colony1", "2,0")
    stage.lay("; ".join(stage.where("monster")))
    colony = stage.plot.colonies[1]
    colony.tokens[0] = 2
    whole, trampled = around(colony.hex)[:2]
    stage.lay(f"{whole} +1; {trampled} +1; -4,0 +1")
    stage.alter(trampled, trampled="half_life")
    assert [each.cell for each in scene_of(stage).boards[0].pieces if each.marks] == [whole]
    assert site(stage, colony.hex).stats[0].value == "2/6"
    assert said(tokens(stage, "errand")[colony.hex]) == "Ada carries 1 meal for it."

    stage.game.figures.clear()
    stage.game.round = stage.game.last_round
    stage.until()
    [goal] = scene_of(stage).result.meters
    assert (goal.checks[0].text, goal.checks[0].progress) == ("Colony 1 (tokens)", "2/6")


def test_a_rival_sees_neither_the_hand_nor_the_quest():
    arena = position(heroes="dral keleia", hand="bite", quest="hunter")
    secrets = {"hand/bite", "quest"}
    assert secrets == {
        card.id for zone in scene_of(arena).zones if zone.layout == "hand" for card in zone.cards
    }
    assert not secrets & {card.id for zone in scene_of(arena, 1).zones for card in zone.cards}


def test_a_turn_is_played_in_the_open_but_not_the_monster_players_card():
    arena = position(heroes="dral keleia", land="0,1 +1")
    arena.give(1, hand="bite")
    assert scene_of(arena).in_the_open
    arena.go("0,1")
    arena.until("chaos")
    assert not scene_of(arena, 1).in_the_open


def test_the_tallies_add_up_to_the_scores():
    arena = position(heroes="dral keleia", gold=14, reputation=31, banked=9)
    arena.game.round = arena.game.last_round
    arena.until()
    tallies = scene_of(arena).result.tallies
    assert [each.points[0] for each in tallies[:5]] == [31, 4, 0, 2, 0]
    assert tuple(map(sum, zip(*(each.points for each in tallies), strict=True))) == arena.match.outcome.scores


def test_only_the_heroes_lie_on_the_table_until_one_is_chosen():
    scene = scene_of(Table(begin("1", 1)))
    assert [zone.layout for zone in scene.zones] == ["offer"]


def test_a_weaker_weapon_is_sold_apart_and_says_what_it_gives_back():
    arena = trading(tiles="weapon3", unveiled=3, gold=20)
    *_, unearned, weaker = scene_of(arena).shop.stalls
    assert "weapon4" in {card.id.split("/")[1] for card in unearned.cards}
    assert [card.badge for card in weaker.cards] == ["1 gold", "2 gold back", "4 gold back"]
