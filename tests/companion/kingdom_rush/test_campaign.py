"""The campaign log."""

from tests.companion.kingdom_rush.battles import put, start, started, steps_left
from tests.companion.phones import Phone


def win(phone):
    return phone.set("battle.portals_left", 0).tap("finish:victory")


def test_the_log_keeps_the_attempts_and_the_hardest_win():
    phone = started("campaign").tap("finish:defeat")
    for difficulty in ("heroic", "1-star"):
        win(start(phone.tap("play:1", difficulty)))
    assert (phone.game.campaign.best["1"], phone.game.campaign.attempts["1"]) == ("heroic", 3)


def test_a_win_opens_the_next_scenario_with_a_fresh_list():
    phone = Phone.at("kingdom-rush/campaign", 2)
    phone.set(next(name for name in phone.targets() if name.startswith("ticked.")), True)
    assert phone.question("play:2").rule == "K-126"
    put(start(phone), "3")
    assert win(phone).screen().next[0].target == "play:2"
    phone.tap("play:2", "2-star")
    assert phone.screen().status == "Scenario 2 · 2 stars"
    assert (phone.game.ticked, steps_left(phone)) == ({}, {})


def test_a_game_in_progress_is_not_dropped_unasked():
    assert started("campaign").question("play:1").kind == "doubt"


def test_a_campaign_begun_on_paper_is_copied_in_and_says_what_each_scenario_unlocks():
    phone = Phone.at("kingdom-rush/campaign").set("campaign.best.3", "iron").tap("play:4", "3-star")
    rows = phone.screen().tabs[1].blocks[0].items
    assert [row.subtitle for row in rows[2:4]] == [
        "Won: Iron Challenge · Level 4A towers",
        "Tier 1 spells · Lilith as a hero",
    ]


def test_a_won_scenario_is_no_longer_shown_as_under_way():
    phone = started("campaign")
    assert phone.screen().tabs[2].blocks[0].items[0].state == "now"
    assert win(phone).screen().tabs[1].blocks[0].items[0].state == "done"
