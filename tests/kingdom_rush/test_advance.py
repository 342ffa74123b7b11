"""Phase 4: the order of activation, traits, leaps and flyers."""

import pytest

from tests.kingdom_rush.arena import Arena, cells, picture


def after_a_round(trays, **position):
    arena = Arena(trays, **position)
    arena.end_round()
    return arena


@pytest.mark.rule("K-35", "K-36")
def test_a_column_advances_from_its_head_without_leaping():
    arena = after_a_round("C1 o, C2 o, C3 o")
    assert [arena.where(name) for name in ("C1", "C2", "C3")] == ["C2", "C3", "D3"]


@pytest.mark.rule("K-3", "K-16")
def test_a_tray_keeps_its_tiles_and_its_north_round_a_bend():
    arena = Arena("C2 ooo/o tiles=A1-B1")
    arena.end_round(2)
    tray = arena.tray("C2")
    assert (arena.where("C2"), tray.cells, tray.damaged) == ("D3", picture("ooo/o"), cells("A1-B1"))


@pytest.mark.rule("K-61")
@pytest.mark.parametrize(
    ("tray", "end"), [("s", "C3"), ("sss", "C3"), ("ss tiles=A1", "C3"), ("so tiles=A1", "C2")]
)
def test_any_visible_speed_gives_two_steps_and_no_more(tray, end):
    assert after_a_round(f"C1 {tray}").where("C1") == end


@pytest.mark.rule("K-36")
def test_one_step_kills_all_soldiers_and_hurts_each_hero():
    arena = after_a_round("C2 ..o soldiers=A5-B5", heroes="ranger C2 on=A1, brute C2 on=D4")
    assert (arena.tray("C2").soldiers, arena.status("ranger"), arena.status("brute")) == (0, "C2 2", "C2 4")


@pytest.mark.rule("K-37", "K-39")
def test_a_leap_is_one_step_however_long():
    arena = after_a_round("C1 s, C2 o soldiers=E5, C3 o soldiers=E5")
    assert arena.where("C1") == "E3"


@pytest.mark.rule("K-40", "K-60")
@pytest.mark.parametrize(
    ("tray", "lost"),
    [("ospd tiles=B1", 3), ("LLo/LL tiles=A1-B1-A2-B2", 1), ("LL/LL", 4), ("LLLL/LLLL tiles=B1-C1", 8)],
)
def test_an_escape_costs_a_heart_an_uncovered_enemy_and_four_a_large_one(tray, lost):
    assert after_a_round(f"E3 {tray}", hearts=12).game.hearts == 12 - lost


@pytest.mark.rule("K-63")
def test_healing_comes_before_the_speed_check():
    assert after_a_round("C1 hs tiles=B1").where("C1") == "C3"


@pytest.mark.rule("K-63")
@pytest.mark.parametrize("cover", ["tiles=B1+A1", "tiles=B1 soldiers=A1"])
def test_a_covered_healer_does_nothing(cover):
    assert after_a_round(f"C1 hoo {cover}").tray("C1").damaged & cells("B1")


@pytest.mark.rule("K-66")
def test_healing_leaves_heroes_and_portal_tiles():
    arena = after_a_round("C1 hoo tiles=B1 portal_tile=A5-B5-C5, C5 ho tiles=B1", heroes="brute C5 on=D4")
    assert (arena.tray("C1").damaged, arena.tray("C1").portal_tile) == (0, cells("A5-B5-C5"))
    assert (arena.tray("C5").damaged, arena.status("brute")) == (0, "C5 4")


@pytest.mark.rule("K-65", "K-66")
@pytest.mark.parametrize(
    ("tray", "hero", "health"),
    [
        ("C1 ts", "D2", 4),
        ("C1 ts", "D1", 5),
        ("C1 to tiles=A1", "D2", 5),
        ("C1 t soldiers=E5", "D2", 5),
        ("E3 t", "E2", 5),
    ],
)
def test_visible_sharpshooters_fire_once_from_where_a_move_ends(tray, hero, health):
    assert after_a_round(tray, heroes=f"brute {hero}").hero("brute").health == health


@pytest.mark.rule("K-66")
def test_sharpshooters_hit_the_hero_who_has_just_retreated():
    arena = Arena("C1 t", heroes="brute C2")
    arena.ready()
    arena.move("brute", "B2")
    assert arena.status("brute") == "B2 4"


@pytest.mark.rule("K-82", "K-85")
def test_a_hero_leaves_a_flyer_unhurt_and_does_not_hold_it():
    arena = Arena("C2 oF", heroes="brute C2 on=D4")
    arena.ready()
    arena.move("brute", "B2")
    assert (arena.status("brute"), arena.where("C2")) == ("B2 5", "C3")


@pytest.mark.rule("K-83", "K-85")
@pytest.mark.parametrize(
    ("ahead", "end"),
    [
        ("o2 soldiers=E5", "D3"),
        ("o portal_tile=A5-B5-C5 soldiers=E5", "D3"),
        ("# boss=old_mage route=1", "D3"),
    ],
)
def test_a_flyer_leaps_portals_and_figures(ahead, end):
    assert after_a_round(f"C2 oF, C3 {ahead}").where("C2") == end


@pytest.mark.rule("K-83")
def test_a_flyer_lands_on_a_flyer_and_leaps_a_pile():
    arena = after_a_round("C2 oF, C4 oF, C1 sF")
    assert [arena.where(name) for name in ("C2", "C4", "C1")] == ["C3", "C3", "D3"]
    assert [arena.tray(name).below for name in ("C2", "C4", "C1")] == [True, False, False]


@pytest.mark.rule("K-83")
def test_a_ground_horde_leaps_a_flyer():
    assert after_a_round("C2 oF, C4 o").where("C4") == "D3"


@pytest.mark.rule("K-84")
def test_the_top_of_a_pile_goes_first_and_the_horde_beneath_leaps_it():
    arena = after_a_round("C2 o name=lower, C2 oF name=top")
    assert (arena.where("top"), arena.where("lower"), arena.tray("lower").below) == ("C3", "D3", False)


@pytest.mark.rule("K-39", "K-84")
def test_a_whole_pile_goes_before_the_next_route():
    arena = after_a_round("C2 o name=lower, C2 oF name=top, C4 o")
    assert [arena.where(name) for name in ("top", "lower", "C4")] == ["C3", "D3", "E3"]


@pytest.mark.rule("K-85")
def test_each_step_of_a_fast_flyer_drives_off_heroes_and_leaves_tiles():
    arena = Arena("C1 sF, C2 oo tiles=A1", heroes="brute C2 on=D4")
    arena.ready()
    arena.move("brute", "B2")
    assert (arena.status("brute"), arena.where("C1")) == ("B2 4", "C3")
    assert (arena.tray("C2").damaged, arena.tray("C2").below) == (cells("A1"), False)


@pytest.mark.rule("K-84", "K-85")
def test_a_hero_stands_on_the_top_of_a_pile_and_retreats_hurt_when_it_falls():
    arena = Arena("C2 d name=lower soldiers=E5, C2 o.F name=top", heroes="brute D2", spells="fireball")
    arena.play("cast:fireball")
    assert not arena.places("lower")
    arena.play("done")
    assert not {"B1", "C1"} & arena.blocks("brute", "C2")
    arena.move("brute", "C2", on="A1")
    arena.ready()
    arena.move("brute", "B2")
    assert (arena.where("top"), arena.where("lower"), arena.status("brute")) == (None, "C2", "B2 4")
