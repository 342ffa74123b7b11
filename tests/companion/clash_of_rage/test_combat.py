"""The combat calculator, on the worked cases."""

import pytest

from tablee.games.clash_of_rage.phases import FIRST_ACTION
from tests.companion.clash_of_rage.evenings import ELVES, NO, YES, advance, count, playing, strike


def wounds_of_attacker(phone, assaults, faces, icons):
    dealt = []
    for _ in range(assaults):
        dealt.append(strike(phone, faces, icons))
        strike(phone, 0)
    return dealt


def test_a_combat_opens_strikes_and_ends_in_three_taps_each():
    phone = count(playing("standard"), "city", 0, 1)
    for target, *replies in [("attack:0", 1, (0, 1)), ("assault:0", (0, 0, 0), 2), ("end_combat", 0, "city")]:
        assert 1 + len(phone.tap(target, *replies).asked) == 3
    assert (phone.game.combat, phone.game.counts("city")) == (None, [1, 0])


def test_case_2_skulls_add_and_shields_take_off():
    phone = playing("standard").tap("attack:0", 1, (0, 1))
    strike(phone, 3, (1, 0, 1))
    assert phone.said() == ["Player 1 deals 3 wounds.", "3 on the dice +\xa01\xa0skull −\xa01\xa0shield"]


def test_case_3_the_defender_wins_a_tie_unless_a_vial_is_thrown():
    phone = playing("standard", won={12: 0})
    assert phone.tap("attack:0", ELVES, (2, 0, 2)).said() == [
        "The Elves strike first (hourglasses: 2 against 2)."
    ]
    phone.undo()
    assert (
        phone.tap("attack:0", ELVES, (2, 1, 2)).said()[-1]
        == "Player 1 strikes first (hourglasses: 2 against 4)."
    )
    assert phone.game.tallies[0].spent_tokens == {"vials": 1}


def test_case_5_rage_builds_up_without_our_rule_for_long_combats():
    phone = playing("standard").tap("attack:0", 1, (0, 1))
    assert wounds_of_attacker(phone, 7, 2, (0, 1, 0)) == [3, 4, 5, 6, 7, 8, 9]


def test_case_5_our_rule_for_long_combats_is_offered_at_the_sixth_assault():
    phone = playing("standard").tap("attack:0", 1, (0, 1))
    assert "combat.is_wearying" not in phone.targets()
    dealt = wounds_of_attacker(phone, 5, 2, (0, 1, 0))
    assert phone.screen().tabs[0].blocks[0].items[0].ours
    dealt += wounds_of_attacker(phone.set("combat.is_wearying", True), 2, 2, (0, 1, 0))
    assert dealt == [3, 4, 5, 6, 7, 9, 11]


def test_a_sum_that_rests_on_our_reading_of_shields_is_a_suggestion():
    phone = playing("standard").tap("attack:0", 1, (0, 1))
    for shields in (0, 1):
        strike(phone, 3, (1, 0, shields))
        assert phone.events("keep.assault.sum")[0]["ours"] == shields


def test_crystals_are_called_for_after_a_combat_with_elves_where_they_win():
    assert playing(9).tap("attack:0", ELVES, (0, 1)).tap("end_combat", ELVES).events("keep.loot.check")


def test_case_15_the_informant_and_a_grudge_count_in_every_assault():
    phone = playing("standard", won={1: 0}, grudges=(1,)).tap("attack:0", ELVES, (0, 1, 1))
    assert wounds_of_attacker(phone, 5, 2, (0, 0, 1)) == [4] * 5
    assert phone.tap("end_combat", ELVES).game.grudges_ready(0) == 0


def test_more_grudges_than_are_ready_are_questioned():
    assert playing("standard", grudges=(1,)).question("attack:0", ELVES, (0, 2, 1)).kind == "doubt"


def test_the_icons_start_as_they_last_were():
    phone = playing("standard").tap("attack:0", 1, (0, 1))
    wounds_of_attacker(phone, 1, 2, (2, 1, 3))
    assert [amount.start for amount in phone.question("assault:2").amounts] == [2, 1, 3]


def test_case_18_automatons_fall_first():
    phone = playing(3).tap("attack:0", ELVES, (0, 1))
    strike(phone, 3, (0, 0, 0, 2))
    assert phone.events("keep.assault.automatons") == [{"n": 1, "left": 0}]
    strike(phone, 0)
    assert phone.question("assault:2").amounts[-1].start == 1
    strike(phone, 3, (0, 0, 0, 1))
    assert phone.events("keep.assault.automatons") == [{"n": 1, "left": 1}]


def test_case_19_a_roll_has_ten_dice_at_most_and_rerolls_only_blanks():
    phone = playing(4).tap("attack:0", 1, (0, 1))
    phone.tap("roll_assault:0", (12, 3, 1, 0, 0), (1,) * 8 + (0, 0), (1, 0))
    assert phone.said()[0] == "Player 1 deals 10 wounds."
    assert sorted(phone.asked[1].faces) == [0, 0, 1, 1, 1, 1]


def test_case_26_manipulation_enrages_only_against_the_left_neighbour():
    phone = playing(11, turn=2).tap("attack:0", 1, (0, 1))
    assert [strike(phone, 1), strike(phone, 1)] == [3, 1]


def test_the_booklets_example_gives_three_rage_tokens_on_turn_3_even_in_defence():
    assert playing(11, turn=3).tap("attack:0", 2, (0, 1)).said()[0] == "Player 3 starts with 3 rage tokens."


def test_case_27_the_epidemics_icons_are_read_in_the_booklet():
    phone = playing(12).tap("attack:0", ELVES, (0, 8, 1), 2)
    assert phone.asked[-1].is_printed
    assert phone.said()[-1] == "The Elves strike first (hourglasses: 1 against 2)."
    assert advance(phone.tap("end_combat", 0, "")).said()[0] == "Player 1 cuts each army down to 5 units."
    assert phone.tap("attack:1", ELVES, (0, 5, 1)).game.combat.striker == 0


def test_case_28_a_forge_is_taken_with_its_owners_gold():
    phone = count(count(playing(13), "gold", 0, 3), "forge", 0, 1)
    phone.tap("attack:0", 1, (0, 1)).tap("end_combat", 0, "forge")
    assert advance(phone).game.counts("gold") == [8, 0]


def test_case_25_a_trophy_and_zombify_follow_a_combat_between_players():
    phone = playing(10, won={8: 1}).tap("attack:0", 1, (0, 1)).tap("end_combat", 0, YES)
    assert phone.game.counts("trophies") == [1, 0, 0]
    assert phone.events("keep.zombify") == [{"seat": 1}]
    assert phone.tap("attack:0", ELVES, (0, 1)).tap("end_combat", 0).game.counts("trophies") == [1, 0, 0]


def test_a_rift_changes_hands_with_its_territory():
    phone = count(playing(14), "rifts", 0, 1).tap("attack:0", 1, (0, 1)).tap("end_combat", 0, YES)
    assert phone.tap("attack:0", 2, (0, 1)).tap("end_combat", 0, NO).game.counts("rifts") == [1, 0, 0]


def test_only_beaten_zombie_elves_rise_again():
    phone = playing(8).tap("attack:0", ELVES, (0, 1))
    assert not phone.tap("end_combat", ELVES).events("keep.zombie_elf")
    phone.undo()
    assert phone.tap("end_combat", 0, "").events("keep.zombie_elf") == [{"seat": 0}]


def test_an_orb_and_a_spell_serve_once_an_assault():
    phone = playing("standard", won={14: 0, 11: 0}).tap("attack:0", 1, (0, 1))
    assert phone.tap("play_stratagem:fire_orbs:0").tap("play_stratagem:control_spell:0").alerts() == []
    wounds_of_attacker(phone, 1, 0, (0, 0, 0))
    assert [alert[-9:] for alert in phone.alerts()] == ["(2\xa0left).", "(1\xa0left)."]


def test_an_orb_does_not_work_on_elves():
    phone = playing("standard", won={14: 0, 11: 0}).tap("attack:0", ELVES, (0, 1))
    assert [name for name in phone.targets() if "stratagem" in name] == ["play_stratagem:control_spell:0"]


@pytest.mark.parametrize("target", [1, ELVES])
def test_in_an_action_each_target_has_a_button_that_asks_only_for_hourglasses(target):
    phone = playing("standard")
    phone.game.phase = FIRST_ACTION
    phone.tap(f"attack:0:{target}", (0, 1))
    assert [camp.side for camp in phone.game.combat.camps] == [0, target]
