"""Blackburn and the Time Mages."""

from tests.companion.kingdom_rush.battles import healths, play_phase, put, started, steps_left


def test_25_a_tower_goes_down_a_level_or_is_lost_if_the_supply_has_none():
    phone = started("7").tap("downgrade", ("archer3", "artillery2"), 0, 1)
    assert phone.said() == [
        "Artillery, level 2: back to the supply, with no replacement.",
        "Archers, level 3: swap it for a level 2 from the supply.",
    ]


def test_a_tower_that_goes_back_first_replaces_the_next():
    phone = started("7").tap("downgrade", ("mage2", "mage1"))
    assert [event.key for event in phone.sitting.entries[-1].events] == ["keep.demolished", "keep.downgraded"]


def test_the_wound_icon_hits_adjacent_heroes():
    assert healths(started("7").tap("wound_adjacent", (1,))) == [3, 2]


def test_blackburn_falls_with_his_fourth_life_card():
    phone = started("7")
    for left in (4, 3, 2, 1):
        assert phone.alerts() == []
        phone.tap(f"take_life:blackburn:{left}")
    assert steps_left(phone) == {}
    assert phone.tap("finish:victory").game.battle.result == "victory"


def test_29_two_tiles_are_laid_and_the_mages_take_one_step():
    phone = started("10")
    first, second, _ = put(phone, "1"), put(phone, "2"), put(phone, "3")
    play_phase(phone, "mages", first, second)
    assert phone.events("keep.mages.step") == [{"n": 1}]
    assert play_phase(phone, "mages").events("keep.mages.hasten") == [{"n": 2}]


def test_no_tile_goes_on_a_horde_with_a_hero_and_a_portal_horde_must_not_get_out():
    phone = started("10")
    put(phone, "3", "0")
    free = put(phone, "1")
    question = phone.set("battle.phase", "mages").question("end_phase:1:mages")
    assert [value for value, _ in question.answers] == [free, 0]
    play_phase(phone, "mages", free).set("battle.phase", "play")
    assert phone.alerts() == ["Portal horde on 1 is about to get out, which loses the game!"]


def test_a_mage_who_is_on_the_path_moves_after_the_hordes():
    phone = started("10")
    mage = put(phone, "5a", kind="old_mage")
    assert steps_left(play_phase(phone, "advance")) == {mage: 5}
    assert steps_left(play_phase(phone, "mages")) == {mage: 3}


def test_the_special_condition_is_left_to_its_card():
    phone = started("10").set("battle.condition_turned", True)
    assert phone.said()[-1] == "Turn the special condition card over, and do what it says."
