"""The turn tracker, its prompts and the counters."""

import pytest

from tests.companion.clash_of_rage.evenings import GO_ON, advance, at, count, offered, playing


def test_a_turn_follows_the_revealed_numbers_at_one_tap_a_step():
    phone = at("standard", 3).tap("start:standard").tap("reveal_tactics:1", (17, 4, 9))
    assert phone.said() == ["Turn order: Player 2, Player 3, and Player 1."]
    statuses = [phone.tap(offered(phone)[0]).screen().status for _ in range(9)]
    assert statuses == [
        *(f"Turn 1 · First action · Player {n}" for n in (2, 3, 1)),
        "Turn 1 · Stones",
        *(f"Turn 1 · Second action · Player {n}" for n in (2, 3, 1)),
        "Turn 1 · End of turn",
        "Turn 2 · Tactics",
    ]


def test_grudges_are_ready_again_as_a_turn_starts():
    phone = playing("standard", grudges=(2, 0)).set("tallies.0.spent_grudges", 2).tap("skip_to_end:1")
    assert advance(phone).events("keep.grudges.refresh") == [{"seats": (0,)}]
    assert phone.game.grudges_ready(0) == 2


def test_case_11_only_the_types_on_the_map_improve():
    phone = playing("standard", phase=5).set("elves.0.is_on_map", False).set("elves.1.is_on_map", False)
    assert phone.alerts() == ["The Elves improve: draw equipment for the Templars."]


@pytest.mark.parametrize(
    ("scenario", "won", "phase", "prompt"),
    [
        ("standard", {2: 1}, 1, "Player 2 may place or move the Portal"),
        ("standard", {3: 1}, 1, "Player 2 may add an automaton"),
        ("standard", {7: 0}, 1, "Player 1 may place or move the Quake"),
        ("standard", {10: 1}, 4, "Player 2 may force this action"),
        ("standard", {5: 0}, 3, "Player 1 gets 1 more unit from each Stone"),
        (3, {}, 5, "each Elf garrison that has fewer than 3"),
        (4, {}, 5, "replaces the cheaper"),
        (5, {}, 3, "Each Stone gives 1 more unit"),
        (10, {}, 2, "Player 1 must Move and Fight"),
        (12, {}, 2, "cut down to 5"),
        (14, {}, 1, "cannot arrive on a rift"),
        (14, {}, 5, "Count the rifts"),
        (15, {}, 5, "do not improve"),
    ],
)
def test_a_prompt_comes_at_its_moment_and_goes_after_it(scenario, won, phase, prompt):
    phone = playing(scenario, won=won, phase=phase)
    assert prompt in " ".join(phone.alerts())
    assert prompt not in " ".join(phone.set("phase", phase % 5 + 1).alerts())


def test_a_ritual_works_twice_a_scenario_and_only_on_a_rival():
    phone = playing("standard", won={10: 1}).tap("impose_ritual:1")
    assert "Player 1 must Move and Fight, and send 4 units" in phone.said()[0]
    assert phone.alerts() == advance(phone).alerts() == []
    advance(phone.set("mover", 0).tap("impose_ritual:1"))
    assert phone.set("mover", 0).alerts() == []


def test_the_manipulation_level_is_the_turn():
    assert advance(playing(11, turn=2, phase=5)).events("keep.manipulation.rises") == [{"n": 3}]


def test_case_9_points_win_only_in_the_second_action():
    phone = count(count(playing("standard"), "city", 2), "legendaries", 2)
    assert phone.alerts() == ["Player 1 has 4 victory points, which win during the second action."]
    assert "claim:0" not in offered(phone)
    assert "claim:0" not in offered(phone.add("tallies.0.counts.city", -1).set("phase", 4))
    assert phone.add("tallies.0.counts.city", 1).tap("claim:0").screen().status == "Player 1 wins!"


def test_stones_score_in_scenario_5():
    phone = count(count(playing(5, 3, phase=4), "stone", 3), "legendaries", 1)
    assert offered(phone)[0] == "claim:0"
    assert "tallies.0.counts.city" not in phone.targets()


def test_more_cities_than_tiles_are_questioned():
    doubt = playing("standard", 2).question("tallies.0.counts.city", to=3)
    assert (doubt.kind, doubt.rule) == ("doubt", "C-1")


def test_a_winner_whom_the_counters_deny_is_questioned_and_may_stand():
    assert playing(9).tap("end_scenario:9", 1, GO_ON).game.winner == 1
    assert playing(1).tap("end_scenario:1", 1).game.winner == 1


def test_playing_past_a_victory_is_questioned():
    assert count(playing(10), "trophies", 4).question("advance:1:2:0").kind == "doubt"


def test_crystals_tied_at_income_win_for_no_one_until_they_are_separated():
    phone = count(count(count(playing(9, phase=1), "crystals", 12, 14), "city", 1, 0), "forge", 0, 1)
    assert advance(phone).game.counts("crystals") == [15, 15]
    assert "tied for crystals" in phone.alerts()[0]
    assert offered(phone.add("tallies.1.counts.crystals", 1))[0] == "claim:1"


def test_case_24_crystals_win_in_mid_combat():
    phone = count(playing(9), "crystals", 13).tap("attack:0", -1, (0, 1))
    assert offered(phone.tap("loot:0", 2))[0] == "claim:0"


def test_rifts_win_as_the_turn_ends_and_a_tie_goes_by_turn_order():
    phone = playing(14, phase=1).tap("reveal_tactics:1", (9, 5, 1))
    assert not any(target.startswith("claim") for target in offered(count(phone, "rifts", 3, 3)))
    assert offered(phone.set("phase", 5))[0] == "claim:1"


def test_gold_starts_from_the_rulebook_and_grows_with_cards_and_forges():
    phone = at(13, won={6: 1}).tap("start:13", 6)
    assert phone.asked[0].is_printed
    advance(count(phone, "forge", 2), (3, 7))
    assert advance(phone).game.counts("gold") == [6 + 3 + 10, 6 + 8 + 7]


def test_a_purchase_takes_two_taps_and_needs_the_gold():
    phone = playing(13).tap("pay:0", 3)
    assert (len(phone.asked), phone.game.counts("gold")) == (1, [1, 4])
    assert phone.question("pay:0", 2).kind == "doubt"


def test_a_tie_for_gold_gets_a_suggestion_that_can_be_declined():
    phone = count(count(playing(13, turn=3, phase=5), "gold", 20, 20), "forge", 0, 1)
    assert [alert.ours for alert in phone.screen().alerts] == [True]
    assert offered(phone)[:2] == ["claim:1", "claim:0"]
    assert phone.tap("claim:0").game.winner == 0


def test_alchemy_pays_as_its_holders_action_ends():
    phone = count(playing("standard", won={13: 0}), "forge", 2)
    assert advance(phone).said()[0] == "Player 1 takes 4 gold for their Forges."


def test_more_cities_than_the_map_has_are_questioned_across_players():
    phone = count(playing("standard", 3), "city", 2, 1)
    assert phone.question("tallies.2.counts.city", by=1).kind == "doubt"


def test_a_tie_for_rifts_is_left_open_if_the_turn_order_was_not_entered():
    phone = count(playing(14, phase=5), "rifts", 3, 3)
    assert offered(phone)[:2] == ["claim:0", "claim:1"]
    assert "turn order settles it" in phone.alerts()[0]


def test_the_order_of_four_players_takes_three_taps():
    phone = playing("standard", 4, phase=1)
    answers = dict(phone.question("name_order:1", 2).answers)
    place = next(
        place
        for place, each in answers.items()
        if phone.speaker()(each.label) == "Player 4, Player 1, then Player 2"
    )
    assert phone.tap("name_order:1", 2, place).game.order == [2, 3, 0, 1]
    assert playing("standard", 2, phase=1).tap("name_order:1", 1).game.order == [1, 0]


def leading_block(phone):
    return phone.screen().tabs[0].blocks[0]


def test_a_march_recalls_the_movers_own_rewards_and_anyones_quake():
    phone = playing("standard", won={2: 0, 3: 0, 7: 0})
    assert [remark.rule for remark in leading_block(phone).items] == ["C-17", "C-49", "C-52", "C-60"]
    assert [remark.rule for remark in leading_block(advance(phone)).items] == ["C-17", "C-60"]


def test_the_result_lists_the_points_with_the_winner_first():
    phone = count(playing("standard", phase=4).set("mover", 1), "legendaries", 2, 4).tap("claim:1")
    _, *rows = leading_block(phone).items
    assert [(row.seat, row.badges[0].value) for row in rows] == [(1, "4/4"), (0, "2/4")]
