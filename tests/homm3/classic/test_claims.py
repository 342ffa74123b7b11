"""Abilities whose effect outlasts a classic combat."""

import pytest

from tests.homm3.arena import Arena

RIVALS = ("mutare", "sandro")


@pytest.mark.rule("H-18")
def test_skeletons_burnt_by_their_own_dragon_raise_nothing_for_necropolis():
    arena = Arena(
        "neutral black_dragons E5, neutral skeletons E7 damage=2",
        "pack dread_knights E6 retaliated, few zombies A13",
        heroes=RIVALS,
    )
    arena.attack("dread_knights", 0, 0)
    assert (arena.status("skeletons"), arena.status("zombies")) == ("destroyed", "few 0")


@pytest.mark.rule("H-18")
def test_skeletons_that_fall_to_a_retaliation_are_raised():
    arena = Arena(
        "neutral skeletons E5, few harpies A1", "pack dread_knights E6, few zombies A13", heroes=RIVALS
    )
    arena.attack("dread_knights", 0, 0)
    assert (arena.status("skeletons"), arena.status("zombies")) == ("destroyed", "pack 0")


@pytest.mark.rule("H-81")
@pytest.mark.parametrize("in_reserve", [False, True])
def test_demons_that_were_left_out_cannot_be_summoned(in_reserve):
    arena = Arena("few harpies A13", "pack pit_lords E5, pack demons A1")
    arena["demons"].hex, arena["demons"].in_reserve = -1, in_reserve
    arena.game.players[1].has_lost_unit = True
    arena.activate("pit_lords")
    assert bool(arena.offered("other", "summon_demons")) != in_reserve
