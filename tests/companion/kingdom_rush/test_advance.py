"""The advance guide. The numbered tests are the worked cases of the rules."""

import pytest

from tests.companion.kingdom_rush.battles import HEARTS, advance, healths, put, started, steps_left

HERO = "0"


@pytest.mark.rule("K-40", "K-60")
def test_7_three_enemies_and_part_of_a_large_one_take_seven_hearts():
    phone = started("1")
    put(phone, "1")
    assert phone.alerts() == ["Horde on 1 is about to get out."]
    advance(phone, 3, 1)
    assert (phone.game.battle.hearts, phone.game.battle.crystals, steps_left(phone)) == (HEARTS - 7, 0, {})


def test_a_fast_horde_goes_by_the_space_where_it_stands_on_the_table():
    phone = started("1")
    put(phone, "2", "speed")
    put(phone, "4a", "speed")
    assert phone.alerts() == ["Horde on 2 is about to get out."]
    lines = advance(phone, 1, 0)
    assert phone.asked[0].text.args["space"] == "2"
    assert [line for line in lines if "advances" in line] == ["Horde on 4a advances to 2."]


def test_a_hero_corrected_to_no_health_holds_nothing():
    phone = started("1")
    horde = put(phone, "3", HERO)
    advance(phone.set("battle.heroes.0.health", 0))
    assert (healths(phone)[0], steps_left(phone)) == (0, {horde: 2})


def test_our_rulings_on_holding_together_and_on_a_ghosts_rider_are_suggestions():
    phone = started("6")
    horde = put(phone, "3", HERO, "soldiers", "haunted")
    advance(phone)
    phone.tap(f"destroy:{horde}")
    wounds = [
        event for entry in phone.sitting.entries for event in entry.events if event.key == "keep.wounded"
    ]
    assert [event.rule for event in wounds] == ["K-36", "K-72"]


def test_an_escape_is_totalled_without_a_diagram_too():
    phone = started("1", guided=False).set("battle.phase", "advance").tap("escape", 3, 1)
    assert phone.said() == ["The kingdom loses 7 hearts: 2 left."]


def test_8_soldiers_stop_only_the_first_step_of_a_fast_horde():
    phone = started("1")
    horde = put(phone, "4a", "speed", "soldiers")
    assert advance(phone) == [
        "Horde on 4a is fast: two steps.",
        "Horde on 4a is held for a step: remove its soldiers.",
        "Horde on 4a advances to 3.",
    ]
    assert not phone.game.battle.foes[horde].soldiers


@pytest.mark.parametrize(("health", "left", "steps"), [(3, 1, 4), (1, 0, 3)])
def test_9_a_hero_stops_a_step_for_each_health(health, left, steps):
    phone = started("1").set("battle.heroes.0.health", health)
    horde = put(phone, "4a", "speed", HERO)
    advance(phone)
    assert (healths(phone)[0], steps_left(phone)) == (left, {horde: steps})


def test_11_a_horde_leaps_a_held_one():
    phone = started("1")
    held, behind = put(phone, "2", "soldiers"), put(phone, "3")
    assert advance(phone)[-1] == "Horde on 3 leaps to 1."
    assert steps_left(phone) == {held: 2, behind: 1}


def test_12_a_portal_that_would_leap_out_is_warned_of_and_loses_the_game():
    phone = started("1")
    put(phone, "3", kind="portal")
    put(phone, "2", "soldiers")
    assert phone.alerts() == []
    put(phone, "1", "soldiers")
    assert phone.alerts() == ["Portal on 3 is about to get out, which loses the game!"]
    advance(phone)
    assert [button.target for button in phone.screen().next] == ["finish:defeat"]


def test_13_the_lower_token_goes_first_at_a_fork():
    phone = started("1")
    second, first = put(phone, "4b"), put(phone, "4a")
    rows = phone.screen().tabs[0].blocks[-1].items[:2]
    assert [(row.title, row.subtitle) for row in rows] == [
        ("Horde on 4a", "Will go to 3"),
        ("Horde on 4b", "Will go to 2"),
    ]
    advance(phone)
    assert steps_left(phone) == {first: 3, second: 2}


def test_15_a_healer_clears_the_tiles_although_it_is_held():
    phone = started("2")
    horde = put(phone, "3", "healer", "soldiers")
    assert advance(phone, ())[0] == "Horde on 3 heals: remove all its damage tiles."
    assert steps_left(phone) == {horde: 3}


def test_healing_may_uncover_speed_before_it_is_checked():
    phone = started("2")
    horde = put(phone, "3", "healer")
    advance(phone, ("speed",))
    assert steps_left(phone) == {horde: 1}


def test_16_sharpshooters_hit_the_adjacent_heroes_only_after_a_move():
    phone = started("4")
    put(phone, "3", "sharpshooter", "soldiers")
    advance(phone)
    assert healths(phone) == [3, 3]
    advance(phone, (0,))
    assert healths(phone) == [2, 3]


def test_24_a_blocked_lilith_costs_what_her_card_says_and_is_leapt():
    phone = started("3", 2).set("battle.foes.1.steps", 2)
    horde = put(phone, "3")
    assert phone.alerts() == ["Lilith’s way is about to be blocked at 3."]
    advance(phone, 1)
    assert (phone.game.battle.hearts, steps_left(phone)) == (HEARTS - 1, {1: 2, horde: 1})


def test_lilith_walks_up_the_third_route_and_wins_at_its_token():
    phone = started("3").set("battle.foes.1.steps", 3)
    assert advance(phone)[0].startswith("Lilith walks from 3 to 4c.")
    advance(phone)
    assert advance(phone) == ["Lilith reaches token 3!"]
    assert phone.screen().next[0].target == "finish:victory"


def test_28_a_flyer_sheds_its_riders_lands_shields_and_leaves_first():
    phone = started("9")
    lower, flyer = put(phone, "2", "soldiers"), put(phone, "3", "flight", "soldiers", HERO)
    assert advance(phone)[-1] == "Horde on 3 lands on top of the horde on 2."
    assert healths(phone) == [3, 3]
    assert phone.question(f"destroy:{lower}").rule == "K-84"
    advance(phone, 0, 0)
    assert steps_left(phone) == {flyer: 1}


def test_a_flyer_leaps_a_portal_and_a_ground_horde_leaps_a_flyer():
    phone = started("9")
    portal = put(phone, "3", "soldiers", kind="portal")
    flyer, walker = put(phone, "4a", "flight"), put(phone, "4b")
    advance(phone)
    assert steps_left(phone) == {portal: 3, flyer: 2, walker: 1}


def test_a_flyer_leaps_a_pile_of_two():
    phone = started("9")
    lower = put(phone, "3", "soldiers")
    first, second = put(phone, "4a", "flight"), put(phone, "4b", "flight")
    advance(phone)
    assert steps_left(phone) == {lower: 3, first: 3, second: 2}


def test_blackburn_moves_as_his_card_says_and_must_not_get_out():
    phone = started("7")
    horde = put(phone, "4a", "soldiers")
    advance(phone, 1)
    assert steps_left(phone) == {1: 3, horde: 4}
    phone.set("battle.foes.1.steps", 1).set("battle.phase", "play")
    assert phone.alerts() == ["Blackburn on 1 is about to get out, which loses the game!"]


def test_a_tray_can_be_put_right_and_a_taken_space_is_questioned():
    phone = started("1")
    horde, other = put(phone, "4a"), put(phone, "2")
    phone.tap(f"touch:{horde}", "move", "5b")
    assert phone.said() == ["Horde on 5b is on the diagram."]
    assert phone.question(f"touch:{horde}", "move", "2").kind == "doubt"
    phone.tap(f"touch:{other}", "remove").tap(f"touch:{horde}", "portal")
    assert steps_left(phone) == {horde: 5}
    assert phone.question(f"hold:{horde}", HERO).rule == "K-21"


def test_the_diagram_follows_a_corrected_length():
    phone = started("1")
    (length,) = (name for name in phone.targets() if "printed.length" in name and "token=2" in name)
    phone.set(length, 7)
    assert "place:2:7" in phone.targets()
    assert "place:1:7" not in phone.targets()
