"""What a classic combat leaves of each unit and card."""

import pytest

from tablee.games.homm3.state import OFF_BOARD, CarryBack, WornCloak
from tests.homm3.classic.arenas import BattleArena, NeutralsArena

pytestmark = pytest.mark.rule("H-16")

LAST = "few harpies I1 damage=2"
"""The defender's unit whose fall ends the combat."""


def finish(arena, shooter="zealots"):
    arena.activate(shooter)
    arena.attack("harpies", 0)
    return arena.game.carry_back[0]


def test_losses_and_flips_stay_and_damage_and_marks_go():
    army = (
        "few zealots E2 damage=3, pack marksmen A1, pack halberdiers A3, pack griffins A5 paralysed poison=2"
    )
    arena = BattleArena(army, "few medusas C4 damage=2")
    for target in ("marksmen", "halberdiers"):
        arena.activate("medusas")
        arena.attack(target, +1)
    arena.activate("zealots")
    arena.attack("medusas", 0)
    back = arena.game.carry_back[0]
    assert (arena.names(back.lost), arena.names(back.flipped)) == ("marksmen", "halberdiers")
    assert [arena.status(unit) for unit in ("zealots", "halberdiers")] == ["few 0", "few 0"]
    assert (arena["griffins"].paralysed, arena["griffins"].poison) == (False, 0)


def test_a_unit_reinforced_by_fallen_skeletons_stays_a_pack():
    arena = NeutralsArena("few liches E2, few zombies A1", "skeletons E6", hero="sandro")
    arena.attack("skeletons", 0)
    assert arena.game.carry_back[0] == CarryBack(reinforced=(1,), experience=1)


def test_a_pack_flipped_and_then_reinforced_has_not_changed():
    arena = NeutralsArena("few liches E2, pack zombies A1 damage=2", "skeletons A2", hero="sandro")
    arena["zombies"].retaliated = True
    arena.run("skeletons", +1)
    assert arena.status("zombies") == "few 0"
    arena.activate("liches")
    arena.attack("skeletons", 0)
    assert arena.game.carry_back[0] == CarryBack(experience=1)


@pytest.mark.parametrize(
    ("victim", "back"),
    [
        ("few magogs A1", CarryBack(lost=(2,), summoned=(4,), experience=1)),
        ("few demons A1 damage=3", CarryBack(experience=1)),
        ("pack demons A1 damage=4", CarryBack(flipped=(2,), experience=1)),
    ],
)
def test_summoned_demons_stay_and_make_up_for_fallen_ones(victim, back):
    arena = BattleArena(f"pack pit_lords C5, few zealots E2, {victim}", "few hydras A2 damage=7")
    arena.activate("hydras")
    arena.attack("A1", +1)
    arena.activate("pit_lords")
    arena.choose("other", "summon_demons")
    arena.choose("hex", hex="C6")
    arena.activate("zealots")
    arena.attack("hydras", +1)
    assert arena.game.carry_back[0] == back


@pytest.mark.rule("H-81")
def test_a_unit_left_out_is_not_lost():
    arena = BattleArena("few zealots E2, pack griffins A1", LAST)
    arena["griffins"].hex, arena["griffins"].in_reserve = OFF_BOARD, True
    assert finish(arena) == CarryBack(experience=1)


@pytest.mark.rule("H-10")
def test_ongoing_cards_end_and_a_unit_that_one_kept_standing_survives():
    arena = BattleArena("few zealots E2, few crusaders A1", LAST, hand="catherine_4 haste knowledge")
    arena.play("catherine_4", on="crusaders")
    arena.cast("haste", "crusaders")
    arena.play("knowledge")
    arena["crusaders"].damage = 5
    assert (finish(arena).lost, arena.status("crusaders")) == ((), "few 0")
    assert (arena.cards(), arena.cards("table"), arena.cards("discard")) == (
        "haste",
        "",
        "catherine_4 knowledge",
    )


@pytest.mark.rule("H-34")
def test_a_cloak_stays_on_its_unit_with_no_damage_beneath():
    arena = BattleArena("few liches E2, pack skeletons A1 damage=1", LAST, hand="sandro_1")
    arena.play("sandro_1")
    assert finish(arena, "liches") == CarryBack(experience=1)
    assert (arena["skeletons"].cloaks, arena.cards("table")) == ((WornCloak("sandro_1", 0),), "sandro_1")


@pytest.mark.rule("H-91")
def test_the_cards_and_expert_uses_spent_stay_spent():
    arena = BattleArena("few zealots E2", LAST, hand="attack speculum luck", deck="haste slow")
    arena.play("speculum", 1)
    arena.declare("harpies", 0)
    arena.play("attack", 1)
    arena.settle()
    piles = [arena.cards(pile) for pile in ("hand", "deck", "discard", "removed", "played")]
    assert (piles, arena.game.players[0].expert_uses) == (["haste luck", "slow", "attack", "speculum", ""], 1)
