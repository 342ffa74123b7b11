"""The round guide, the counters, and the chores that are easily forgotten."""

import pytest

from tests.companion.kingdom_rush.battles import (
    advance,
    end_phase,
    healths,
    play_phase,
    put,
    reminders,
    started,
    steps_left,
)


def phases_of_a_round(phone, *replies):
    phases = []
    while phone.game.battle.round == 1:
        phases.append(phone.game.battle.phase)
        end_phase(phone, *(replies if phases[-1] == "mages" else ()))
    return phases


@pytest.mark.parametrize("guided", [True, False])
def test_a_phase_is_one_tap_and_the_first_round_has_no_spawn(guided):
    phone = started("1", guided=guided)
    assert phases_of_a_round(phone) == ["play", "destroy", "advance", "pick_up", "buy"]
    assert phone.game.battle.phase == "spawn"
    assert end_phase(phone).game.battle.phase == "play"
    assert "end_phase:2:spawn" not in phone.targets()


def test_the_time_mages_come_between_the_advance_and_the_pick_up():
    assert phases_of_a_round(started("10", guided=False), 2)[2:5] == ["advance", "mages", "pick_up"]


@pytest.mark.parametrize(
    ("chapter", "phase", "rule", "is_there"),
    [
        ("3", "advance", "K-67", True),
        ("4", "advance", "K-67", False),
        ("7", "advance", "K-77", True),
        ("8", "advance", "K-82", False),
        ("9", "advance", "K-82", True),
        ("1", "pick_up", "K-30", True),
        ("7", "pick_up", "K-30", False),
        ("4", "pick_up", "K-69", False),
        ("5", "pick_up", "K-69", True),
    ],
)
def test_a_reminder_shows_only_where_it_applies(chapter, phase, rule, is_there):
    assert (rule in reminders(started(chapter, guided=False).set("battle.phase", phase))) == is_there


def test_routine_events_take_three_taps_at_most():
    phone = started("4")
    horde = put(phone, "3")
    for target, *replies in [
        (f"hold:{horde}", "soldiers"),
        (f"mark:{horde}:speed:1",),
        (f"touch:{horde}", "healer"),
        (f"destroy:{horde}",),
        ("place:1:2", "horde"),
        ("hurt:0",),
        ("exhaust:0:0",),
        ("recover:0",),
        ("cast",),
    ]:
        assert [question.kind for question in phone.tap(target, *replies).asked] in ([], ["pick"])


def test_14_a_card_spawns_on_the_first_free_space():
    phone = started("1")
    put(phone, "5a"), put(phone, "4a")
    assert play_phase(phone, "spawn").said() == ["Token 1: Horde goes on 3.", "Token 2: Horde goes on 5b."]


def test_23_an_empty_card_spawns_nothing_and_a_spent_stack_is_not_asked_again():
    phone = started("6").set("battle.phase", "spawn").tap("spawn_each:1", "none", "empty")
    assert steps_left(phone) == {}
    assert play_phase(phone, "spawn").said() == ["Token 2: Horde goes on 5b."]


def test_27_a_trailblazer_opens_the_first_wasteland_that_it_shows():
    phone = (
        started("8")
        .set("battle.blocked.3", False)
        .set("battle.spent_stacks.3", True)
        .set("battle.phase", "spawn")
    )
    phone.tap("spawn_each:1", "trailblazer", 0, 4, "horde")
    assert phone.game.battle.wastelands == [5]
    assert [spawn["space"] for spawn in phone.events("keep.spawns")] == ["5d", "5b"]
    assert [spawn["token"] for spawn in play_phase(phone, "spawn").events("keep.spawns")] == [1, 2, 4]


def test_22_a_haunted_horde_pays_only_through_its_ghost():
    phone = started("6")
    phone.tap(f"destroy:{put(phone, '3', 'haunted', '0')}")
    assert (phone.game.battle.crystals, healths(phone)) == (0, [2, 3])
    assert phone.said()[-1] == "Ash retreats to an empty adjacent space."
    assert advance(phone) == ["Ghost on 3 advances to 2."]
    assert phone.tap("destroy:2").game.battle.crystals == 2


def test_trays_pay_without_a_diagram_too():
    phone = started("6", guided=False).set("battle.phase", "destroy")
    kinds = ("horde", "haunted", "ghost")
    assert [phone.tap(f"destroy_unseen:{kind}").game.battle.crystals for kind in kinds] == [1, 1, 3]


def test_18_the_last_portal_wins_only_if_the_kingdom_survives_the_round():
    phone = started("1").set("battle.portals_left", 1).set("battle.hearts", 1)
    phone.tap(f"destroy:{put(phone, '3', kind='portal')}", 0)
    assert phone.alerts() == ["The goal is met: survive this round, and you win."]
    put(phone, "1")
    advance(phone, 1, 0)
    assert phone.alerts() == ["The kingdom has lost its last heart."]
    assert phone.question("finish:victory").rule == "K-44"


def test_20_four_crystals_buy_two_towers_of_level_1_or_one_of_level_2():
    phone = started("1").set("battle.crystals", 4).set("battle.phase", "buy")
    assert phone.tap("buy:1").tap("buy:1").game.battle.crystals == 0
    assert phone.question("buy:1").kind == "doubt"
    phone.set("battle.crystals", 4).tap("buy:2", 3)
    assert phone.asked[0].is_printed
    assert phone.game.battle.crystals == 1


def test_a_spell_is_cast_once():
    phone = started("4").tap("cast")
    assert phone.question("cast").rule == "K-54"


def test_the_log_keeps_who_gets_a_tower_from_the_white_site():
    phone = started("5").set("battle.phase", "pick_up").tap("give_tower", 1)
    assert phone.said() == ["Player 2 takes a tower from the white site."]


def test_recovering_restores_health_and_abilities():
    phone = started("2").tap("hurt:0").tap("exhaust:0:1")
    assert (healths(phone)[0], phone.game.battle.heroes[0].exhausted) == (2, [False, True])
    phone.tap("recover:0")
    assert (healths(phone)[0], phone.game.battle.heroes[0].exhausted) == (3, [False, False])


def test_32_the_ban_on_regeneration_is_read_from_the_booklet():
    phone = started("1", difficulty="heroic").set("battle.heroes.0.health", 0)
    assert phone.question("hurt:0").kind == "doubt"
    assert phone.question("recover:0").is_printed
    assert phone.question("recover:0", 0).kind == "doubt"
    assert healths(phone.tap("recover:0", 1))[0] == 3
