"""Scenario 6's secret roles."""

import pytest

from tablee.engine.errors import IllegalMoveError
from tablee.kit.companion.sitting import NeededLaterError
from tests.companion.clash_of_rage.evenings import GO_ON, at, count, offered


@pytest.fixture
def phone():
    return at(6, 3).tap("deal_roles")


def seat_of(phone, role):
    return next(seat for seat in range(3) if phone.game.tallies[seat].role[0].face == role)


def reach_four_points(phone, seat):
    phone.tap("start:6").set("phase", 4).set("mover", seat)
    return phone.set(f"tallies.{seat}.counts.legendaries", 4)


def test_one_phone_goes_round_and_its_log_tells_nothing(phone):
    secrets = []
    for seat in range(3):
        phone.tap(offered(phone)[0], GO_ON)
        assert (phone.asked[0].kind, phone.asked[0].seat) == ("secret", seat)
        assert phone.said() == [f"Player {seat + 1} has seen their role."]
        secrets.append(phone.speaker()(phone.asked[0].text).partition(".")[0])
    assert sorted(secrets) == ["You are a Free Clan", "You are a Free Clan", "You are the Corrupt Clan"]
    assert offered(phone) == ["start:6"]


def test_a_player_with_a_phone_sees_their_role_there_alone(phone):
    phone.with_phones = (1,)
    with pytest.raises(IllegalMoveError, match="their own phone"):
        phone.question("look:1")
    phone.seat = 1
    assert offered(phone)[0] == "look:1"
    assert phone.question("look:1").kind == "secret"


def test_a_free_clan_wins_by_points(phone):
    seat = seat_of(phone, "free")
    assert reach_four_points(phone, seat).tap(f"claim:{seat}", GO_ON).game.winner == seat


def test_points_only_unmask_the_corrupt_clan(phone):
    seat = seat_of(phone, "corrupt")
    assert reach_four_points(phone, seat).tap(f"claim:{seat}", GO_ON).said() == [
        f"Player {seat + 1} is the Corrupt Clan!",
        "That is no win. Play on, until the end of turn 4.",
    ]
    assert offered(phone)[0].startswith("advance")


def test_case_20_the_corrupt_clan_is_revealed_and_wins_as_turn_4_ends_and_no_sooner(phone):
    count(phone.tap("start:6"), "legendaries", 3, 3, 3)
    assert "crown_traitor" not in phone.set("turn", 3).set("phase", 5).targets()
    assert "crown_traitor" not in phone.set("turn", 4).set("phase", 4).targets()
    assert phone.set("phase", 5).tap("crown_traitor", GO_ON).game.winner == seat_of(phone, "corrupt")


def test_points_in_the_first_action_reveal_no_role(phone):
    reach_four_points(phone, 0).set("phase", 2)
    assert "claim:0" not in phone.targets()
    assert phone.question("end_scenario:6", 0).kind == "doubt"


def test_real_role_cards_are_asked_about():
    assert reach_four_points(at(6, 3), 1).tap("claim:1", "corrupt").game.corrupt == 1
    assert at(6, 3).tap("start:6").set("turn", 4).set("phase", 5).tap("crown_traitor", 2).game.winner == 2


def test_a_player_without_a_phone_borrows_one(phone):
    phone.seat, phone.with_phones = 0, (0, 1)
    assert phone.question("look:2").seat == 2
    with pytest.raises(IllegalMoveError, match="their own phone"):
        phone.question("look:1")


def test_no_page_tells_a_role_and_an_undo_deals_no_other(phone):
    roles = [tally.role for tally in phone.game.tallies]
    phone.tap("look:0", GO_ON).tap("start:6")
    with pytest.raises(NeededLaterError):
        phone.undo(0)
    phone.undo(1)
    assert [tally.role for tally in phone.game.tallies] == roles
    for seat in (None, 0, 1, 2):
        seen = [each for each in range(3) if phone.sitting.view(seat).tallies[each].role[0].face]
        assert seen == ([] if seat is None else [seat])


def test_a_stray_tap_shows_no_role_and_its_warning_tells_none(phone):
    count(phone.tap("start:6").set("phase", 4), "legendaries", 4, 4, 4)
    warnings = [phone.set("mover", seat).question(f"claim:{seat}") for seat in range(3)]
    assert {(each.kind, each.text.key) for each in warnings} == {("tell", "keep.roles.sure")}


def test_a_winner_named_without_the_turn_tracker_shows_their_card(phone):
    seat = seat_of(phone, "corrupt")
    assert phone.tap("end_scenario:6", seat, GO_ON).said()[0] == f"Player {seat + 1} is the Corrupt Clan!"
    assert phone.game.winner == seat


def test_the_dealt_card_outweighs_a_wrong_unmasking(phone):
    phone.tap("start:6").set("corrupt", seat_of(phone, "free")).set("turn", 4).set("phase", 5)
    assert phone.tap("crown_traitor", GO_ON).game.winner == seat_of(phone, "corrupt")


def test_naming_the_winner_after_turn_4_is_not_questioned():
    assert at(6, 3).tap("start:6").set("turn", 4).set("phase", 5).tap("end_scenario:6", 2).game.winner == 2
