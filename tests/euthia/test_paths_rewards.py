"""Chemins Effroyables: the rewards of Journey cards."""

import pytest

from tablee.games.euthia.rules.decks import on_display
from tests.euthia.sets import Adventure, catch_up

pytestmark = pytest.mark.rule("S-180")


def earning(kind, n=0, **fields):
    """The reward comes with `catch_up`."""
    card = {"tasks": [{"kind": "achieve", "measure": "max_health"}], "reward": {"kind": kind, "n": n}}
    return Adventure(tables={"journeys": {"gate1a": card}}, **fields)


def in_training(**fields):
    stage = earning("training", **{"gold": 10, "reputation": 8, "unveiled": 1} | fields)
    catch_up(stage)
    return stage


@pytest.mark.parametrize("n", [2, 3, 4])
def test_so_many_tiles_are_drawn_and_one_is_kept(n):
    stage, tiles = earning("tiles", n), [f"journey_{letter}" for letter in "acbde"]
    stage.top("journey", " ".join(tiles))
    catch_up(stage)
    assert stage.names("take") == set(tiles[:n])
    stage.play("take:journey_c")
    assert (stage.has("gold pouch"), len(stage.game.decks["journey"].discards)) == ((0, ["diamond"]), n)


def test_items_worth_6_come_from_the_alchemists_offer_which_is_refilled_afterwards():
    stage = earning("alchemists", 6)
    stage.display("alchemists", "life_amulet elixir flame_scroll warding_scroll")
    catch_up(stage)
    assert stage.names("take") == {"life_amulet", "elixir", "flame_scroll", "warding_scroll"}
    stage.play("take:elixir")
    assert (stage.names("take"), len(on_display(stage.game, "alchemists"))) == ({"warding_scroll"}, 3)
    stage.play("take:warding_scroll")
    assert (stage.question, stage.has("gold sack")) == ("turn", (0, ["elixir", "warding_scroll"]))
    assert len(stage.game.decks["alchemists"].shown) == 4


def test_items_worth_8_come_from_the_merchants_offer():
    stage = earning("merchants", 8)
    stage.display("merchants", "steel_helmet leather_boots copper_ring")
    catch_up(stage)
    stage.play("take:steel_helmet")
    assert stage.names("take") == {"leather_boots"}


def test_slots_are_unlocked_at_their_cost_and_nothing_else_is_allowed():
    stage = in_training(pouch="fire_essence")
    assert stage.names("train") == {"unlock", "unveil", "learn"}
    stage.play("train:unlock", "unlock:fire:fire_essence", "unlock:ring:gold")
    assert stage.offered() - stage.offered("unlock") == {"done"}
    stage.play("done")
    assert (stage.question, stage.has("gold pouch"), stage.hero.slots[-2:]) == (
        "turn",
        (7, []),
        ["fire", "ring"],
    )


def test_tiles_are_unveiled_for_free_and_none_is_bought():
    stage = in_training()
    stage.play("train:unveil")
    assert (stage.question, stage.has("gold unveiled")) == ("turn", (10, 2))


def test_abilities_are_learned_at_their_cost_and_one_is_removed_to_make_room():
    stage = in_training(tiles="guard")
    stage.play("train:learn")
    assert stage.offered() == {"learn:stride", "done"}
    stage.give(unveiled=2)
    stage.play("learn:stride", "forget:guard", "learn:shield_wall", "done")
    assert (stage.hero.gold, set(stage.hero.board.tiles)) == (
        2,
        {"weapon0", "brawler", "stride", "shield_wall"},
    )


@pytest.mark.rule("S-167")
def test_one_of_the_pieces_of_armour_handed_in_is_kept_and_the_deadline_is_gone():
    stage = Adventure("monastery", 3, worn="krak_helmet", sack="dragon_boots copper_ring")
    stage.put(stone_head="0,0")
    stage.go("0,0")
    stage.play("deliver:monastery3a:1")
    assert stage.names("take") == {"krak_helmet", "dragon_boots"}
    stage.play("take:krak_helmet")
    assert (stage.hero.board.worn, stage.has("sack health")) == (("krak_helmet",), ([], 7 + 3))
    stage.game.round = stage.plot.revealed_in + 4
    stage.end_round()
    assert stage.question == "turn"


def test_the_log_says_why_a_hero_without_gold_or_fame_gets_no_training():
    stage = earning("training")
    catch_up(stage)
    assert (stage.question, stage.logged("training_lapsed", "seat")) == ("turn", [0])
