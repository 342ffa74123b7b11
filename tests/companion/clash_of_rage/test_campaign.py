"""The deck, the end of a scenario and the ledger."""

import pytest

from tests.companion.clash_of_rage.evenings import GO_ON, at, offered, steps


def won(chapter, players=2, seat=0):
    return at("campaign", players).tap("name_scenario:0", str(chapter)).tap(f"end_scenario:{chapter}", seat)


def follow_the_guide(phone):
    targets = []
    while phone.game.chapter:
        targets.append(offered(phone)[0])
        phone.tap(targets[-1], *(["Axe"] if targets[-1].startswith("name_kept") else []))
    return targets


@pytest.mark.parametrize("seed", range(3))
def test_case_13_two_players_get_six_scenarios_and_the_final_battle_last(seed):
    phone, chapters = at("campaign", 2, seed=seed), []
    for played in range(6):
        chapters.append(phone.tap(f"reveal:{played}").game.chapter)
        if phone.tap(f"end_scenario:{chapters[-1]}", 1).game.chapter != "15":
            phone.tap(f"close_scenario:{chapters[-1]}", GO_ON)
    assert (len(set(chapters) - {"6", "10", "11", "14"}), chapters[-1]) == (6, "15")
    assert phone.screen().status == "Player 2 wins the campaign!"
    assert [player.grudges for player in phone.game.players] == [5, 0]


def test_no_phone_knows_the_deck_and_an_undo_does_not_reshuffle_it():
    phone = at("campaign", 3)
    assert {card.face for card in phone.sitting.view(0).deck} == {""}
    first = phone.tap("reveal:0").game.chapter
    phone.undo()
    assert phone.tap("reveal:0").game.chapter == first


def test_a_campaign_of_no_length_opens_on_the_final_battle():
    assert at("campaign", length="0").tap("reveal:0").game.chapter == "15"


def test_an_early_final_battle_is_questioned():
    assert at("campaign").question("name_scenario:0", "15").rule == "C-40"


def test_the_guide_takes_the_steps_in_order():
    phone = won(4)
    assert follow_the_guide(phone) == [
        "shed_weapons",
        "disarm",
        "note_sheet",
        "name_kept:0",
        "name_kept:1",
        "close_scenario:4",
    ]
    assert phone.said()[1:] == [
        "Player 1 keeps card 4 and its reward: Extra Arms.",
        "Player 2 takes a Grudge token (1 in all).",
    ]
    assert offered(phone)[0] == "reveal:1"


def test_the_elves_lose_a_weapon_each_and_then_two_cards():
    phone = won(4)
    for place, card in {
        "0.cards.weapon": "Bow",
        "0.cards.second_weapon": "Pike",
        "1.cards.armour": "Mail",
    }.items():
        phone.set(f"elves.{place}", card)
    assert phone.question("shed_weapons", ("0.weapon", "0.second_weapon")).kind == "doubt"
    assert phone.tap("shed_weapons", ("0.weapon",)).game.elves[0].cards == {"weapon": "Pike"}
    assert phone.question("disarm").most == 2
    follow_the_guide(phone.tap("disarm", ("1.armour",)))
    sheet = steps(phone.tap("name_scenario:1", "1"))
    assert [step for step in sheet if "Pike" in step or "Mail" in step] == ["Shining Guards: Pike"]


def test_the_sheet_has_six_slots_outside_scenario_4():
    assert sum(".cards." in name for name in at("campaign").targets()) == 6


def test_case_14_the_blind_draw_takes_any_staked_card_and_it_serves_one_scenario():
    phone, places = won(1), set()
    for _ in range(12):
        places.add(phone.tap("draw_blind:0", 2, "Maul").events("keep.kept.drawn")[0]["place"])
        phone.undo()
    assert places == {1, 2}
    follow_the_guide(phone.tap("draw_blind:0", 2, "Maul").tap("keep_nothing:1"))
    sheet = steps(phone.tap("name_scenario:1", "2"))
    assert [step for step in sheet if "kept card" in step] == ["Player 1 takes back the kept card: Maul."]
    assert phone.tap("end_scenario:2", 0).game.players[0].kept == ""


def test_a_campaign_begun_on_paper_joins_midway():
    phone = at("campaign", 3).tap("add_played:0", "6", 2).tap("add_played:1", "12", 0)
    assert [player.grudges for player in phone.game.players] == [1, 2, 1]
    assert "6" not in dict(phone.question("name_scenario:2").answers)
    phone.set("players.1.kept", "Sling").tap("name_scenario:2", "13").tap("start:13", 5).set("turn", 2)
    assert phone.game.counts("gold") == [5, 5, 13]
    assert phone.screen().status == "Turn 2 · Tactics"


def test_a_corrected_winner_takes_the_reward_and_the_grudges_follow():
    game = at("campaign").tap("add_played:0", "1", 0).set("winners.1", 1).game
    assert [(len(game.rewards_of(seat)), game.players[seat].grudges) for seat in (0, 1)] == [(0, 1), (1, 0)]


def test_tokens_and_ticks_are_fresh_in_each_scenario():
    phone = at("campaign").tap("add_played:0", "12", 0).tap("name_scenario:1", "1")
    phone.set(next(name for name in phone.targets() if name.startswith("ticked")), True)
    follow_the_guide(phone.tap("start:1").set("tallies.0.spent_tokens.vials", 2).tap("end_scenario:1", 0))
    assert (phone.game.ticked, phone.game.tallies[0].spent_tokens) == ({}, {})


def test_two_players_with_one_clan_are_questioned():
    assert at("campaign").set("players.0.clan", "tomb").question("players.1.clan", to="tomb").kind == "doubt"


def test_the_photo_of_the_elves_serves_the_next_set_up_and_no_later_one():
    phone = won(1).set("photos.elves", "checksum")
    follow_the_guide(phone)
    assert phone.tap("name_scenario:1", "2").screen().tabs[0].blocks[0].items[-1].target == "photos.elves"
    assert phone.tap("end_scenario:2", 0).game.photos == {}


def test_names_that_a_photo_replaces_are_cleared_in_one_tap():
    phone = won(1).set("elves.0.cards.weapon", "Bow").set("elves.2.cards.armour", "Mail")
    assert [each.cards for each in phone.tap("wipe_sheet").game.elves] == [{}, {}, {}]
