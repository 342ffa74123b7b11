"""Scenario 10: the mages' tracks, their portal tiles and the special condition."""

import pytest

from tablee.games.kingdom_rush.pack import LifeCard
from tests.kingdom_rush.arena import PACK, Arena, begin, muster, name_of, picture

LIVES = {
    life: LifeCard(picture("##"), retaliation)
    for mage in ("old_mage", "young_mage")
    for life, retaliation in zip(PACK.bosses[mage].lives, [("wound",), ("seize",), ()], strict=True)
}
HELD_PORTALS = "B1 o portal_tile=A5-B5-C5 soldiers=E5, F1 o portal_tile=A5-B5-C5 soldiers=E5"


def mages(trays="", old="G2", young="G3", **position):
    """The old one walks G2 F2 E2 D2 C2 B2 B3 B4 C4; the young one G3 F3 E3 E4 E5 D5 C5 C4."""
    figures = [f"{at} boss={mage}" for mage, at in (("old_mage", old), ("young_mage", young)) if at]
    trays = ", ".join([*figures, trays])
    return Arena(trays, scenario="10", map="bend", content={"lives": LIVES}, **position)


def places(arena):
    return arena.where("old_mage"), arena.where("young_mage")


@pytest.mark.rule("K-58", "K-59", "K-86", "K-124")
def test_set_up_lays_out_both_mages_the_pearl_and_two_hordes_aside():
    game = muster(begin(10)).game
    assert {tray.card: name_of(tray.space) for tray in game.trays if tray.boss} == {
        "old_mage_1": "G2",
        "young_mage_1": "G3",
    }
    assert [len(PACK.bosses[mage].lives) for mage in ("old_mage", "young_mage")] == [3, 3]
    assert ("pearl" in game.spells, len(game.spells)) == (True, 3)
    assert [card.pool for card in game.aside] == ["5Y", "5Y"]


@pytest.mark.rule("K-89", "K-90", "K-91", "K-124")
def test_with_no_tile_to_place_they_take_two_steps_and_the_first_waits():
    arena = mages(aside="5Y1 5Y2")
    for expected in [("E2", "E3"), ("C2", "E5"), ("B3", "C5")]:
        arena.end_round()
        assert places(arena) == expected
    arena = mages(old="B2", young="C5")
    arena.end_round()
    assert (places(arena), arena.game.condition_turned) == (("B4", "C4"), False)


@pytest.mark.rule("K-89")
def test_two_portals_in_play_hasten_them():
    arena = mages(f"{HELD_PORTALS}, B3 o")
    arena.end_round()
    assert (places(arena), arena.tray("B3").portal_tile) == (("E2", "E3"), 0)


@pytest.mark.rule("K-89", "K-90")
def test_one_tile_is_enough_to_slow_them_and_cannot_be_declined():
    arena = mages("B1 o")
    arena.ready()
    assert arena.offered() == arena.offered("tile")
    arena.lay("B1", "A5-B5-C5")
    assert (places(arena), arena.question) == (("F2", "F3"), "play")


@pytest.mark.rule("K-88", "K-90")
def test_a_portal_tile_covers_enemies_but_never_the_last():
    arena = mages("B1 pm/..F tiles=E5")
    arena.ready()
    offered = arena.places("B1")
    assert {"B1-C1-D1", "A1-A2-A3"} <= offered
    assert not {"A1-B1-C1", "A2-B2-C2", "C5-D5-E5"} & offered


@pytest.mark.rule("K-88", "K-90")
def test_no_portal_tile_goes_on_a_portal_under_a_hero_or_under_a_flyer():
    trays = "B1 o portal_tile=A5-B5-C5, F1 o, D3 o soldiers=E5, C3 oF"
    arena = mages(trays, heroes="brute F1 on=D4")
    arena.ready()
    assert {choice.tray for choice in arena.choices()} == {arena.names["C3"]}


@pytest.mark.rule("K-87", "K-90")
def test_a_portal_horde_refuses_spells_flips_any_tower_and_frees_its_tile():
    trays = "C3 oo portal_tile=B1-C1-D1, B1 o portal_tile=A5-B5-C5"
    arena = mages(f"{trays}, F1 o", hands="archer", spells="fireball")
    arena.play("cast:fireball")
    assert arena.targets() == {"F1"}
    arena.play("done")
    arena.build("archer", "C2", "S")
    arena.lay("C3", "A1-A2")
    arena.ready()
    arena.lay("F1", "A5-B5-C5")
    assert (arena.where("C3"), arena.hand(), arena.game.crystals, arena.ending) == (None, "", 1, None)


@pytest.mark.rule("K-90")
def test_a_portal_horde_that_escapes_loses_the_game():
    arena = mages("F4 o portal_tile=A5-B5-C5")
    arena.end_round()
    assert arena.ending == "portal_escaped"


@pytest.mark.rule("K-73", "K-86", "K-90")
def test_a_mage_sheds_her_soldiers_razes_where_she_arrives_and_blocks_that_site():
    arena = mages(HELD_PORTALS, old="F2 soldiers=A1", towers="archer E2, militia E2, mage C2")
    arena.end_round()
    assert (arena.hand(), arena.tray("old_mage").soldiers, places(arena)) == ("mage", 0, ("D2", "E3"))
    assert "E3" not in mages(young="E3", hands="| archer").sites("archer", seat=1)


@pytest.mark.rule("K-73", "K-86")
def test_they_move_after_the_hordes_and_leap_them():
    arena = mages("D1 o", old="E2")
    arena.ready()
    arena.lay("D1", "A5-B5-C5")
    assert (arena.where("D1"), arena.where("old_mage")) == ("D2", "C2")


@pytest.mark.rule("K-75", "K-99", "K-117")
def test_a_mages_retaliation_takes_a_tower_of_the_teams_choice():
    arena = mages(old="D2 life=2 tiles=A1-B1", young="C5", towers="archer E2, mage E3, cannon F3")
    arena.ready()
    assert {choice.name for choice in arena.choices(seat=1)} == {"archer", "mage"}
    arena.play("yield:mage:1", seat=1)
    assert (arena.hand(), arena.tray("old_mage").card) == ("archer cannon", "old_mage_3")


@pytest.mark.rule("K-91", "K-92")
@pytest.mark.parametrize(("life", "turned", "open"), [(2, False, True), (3, False, False), (3, True, True)])
def test_a_third_life_card_is_safe_until_the_condition_is_turned(life, turned, open):
    arena = mages(old=f"D2 life={life}", hands="archer", condition_turned=turned)
    arena.build("archer", "C2", "E")
    assert bool(arena.targets()) == open


@pytest.mark.rule("K-91", "K-92")
def test_on_the_white_site_together_they_warp_and_call_the_hordes_set_aside():
    arena = mages(old="B4", young="C4", aside="5Y1 5Y2")
    arena.end_round()
    assert arena.game.condition_turned
    assert (places(arena), arena.where("5Y1"), arena.where("5Y2")) == (("B1", "F1"), "C1", "E1")
    arena.ready()
    for horde in ("5Y1", "5Y2"):
        arena.lay(horde, min(arena.places(horde)))
    assert (places(arena), len(arena.events("condition_turned"))) == (("C1", "E1"), 1)


@pytest.mark.rule("K-44", "K-92")
def test_a_lone_mage_still_hurries_and_wins_at_the_exit():
    arena = mages(old="E4 route=1", young="", condition_turned=True)
    arena.end_round()
    assert arena.ending == "boss_escaped"


@pytest.mark.rule("K-57", "K-90", "K-92")
@pytest.mark.parametrize(("young", "ending"), [("", None), ("tiles=A1-B1", "victory")])
def test_the_team_wins_when_both_fall_whatever_portals_remain(young, ending):
    old, young = "C1 life=3 tiles=A1-B1", f"E1 life=3 {young}"
    arena = mages(HELD_PORTALS, old=old, young=young, condition_turned=True)
    arena.end_round()
    assert (arena.where("old_mage"), arena.ending) == (None, ending)


@pytest.mark.rule("K-86", "K-90")
def test_a_mage_who_waits_on_the_white_site_keeps_her_soldiers():
    arena = mages(old="C4 soldiers=E5", young="G3 soldiers=E5")
    arena.ready()
    assert [bool(arena.tray(mage).soldiers) for mage in ("old_mage", "young_mage")] == [True, False]
