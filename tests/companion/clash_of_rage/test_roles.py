"""Scenario 6's secret roles."""

import pytest

from tablee.engine.errors import IllegalMoveError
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
    assert [name for name in phone.targets() if name.startswith("look")] == ["look:1"]
    assert phone.question("look:1").kind == "secret"


def test_a_free_clan_wins_by_points(phone):
    seat = seat_of(phone, "free")
    assert reach_four_points(phone, seat).tap(f"claim:{seat}").game.winner == seat


def test_points_only_unmask_the_corrupt_clan(phone):
    seat = seat_of(phone, "corrupt")
    assert reach_four_points(phone, seat).tap(f"claim:{seat}").said() == [
        f"Player {seat + 1} is the Corrupt Clan!",
        "That is no win. Play on, until the end of turn 4.",
    ]
    assert offered(phone)[0].startswith("advance")


def test_case_20_the_corrupt_clan_is_revealed_and_wins_as_turn_4_ends_and_no_sooner(phone):
    count(phone.tap("start:6"), "legendaries", 3, 3, 3)
    assert "crown_traitor" not in phone.set("turn", 3).set("phase", 5).targets()
    assert "crown_traitor" not in phone.set("turn", 4).set("phase", 4).targets()
    assert phone.set("phase", 5).tap("crown_traitor").game.winner == seat_of(phone, "corrupt")


def test_points_in_the_first_action_reveal_no_role(phone):
    reach_four_points(phone, 0).set("phase", 2)
    assert "claim:0" not in phone.targets()
    assert phone.question("end_scenario:6", 0).kind == "doubt"


def test_real_role_cards_are_asked_about():
    assert reach_four_points(at(6, 3), 1).tap("claim:1", "corrupt").game.corrupt == 1
    assert at(6, 3).tap("start:6").set("turn", 4).set("phase", 5).tap("crown_traitor", 2).game.winner == 2
