"""The Adventure's ledger."""

import pytest

from tablee.kit.companion.showing import show_entry, show_question
from tests.companion.homm3.field import GO_ON, GOLD_6, MATERIALS_4, adventure, morale, place, stock, unit

REALM = "state.adventure.realms.0"


def army(phone, *cards):
    for card, _, side in (each.partition("/") for each in cards):
        phone.tap("add_unit:0", card).set(place(phone, card, "side"), side or "few")
    return phone


def offers(phone, seat=0):
    return {target.split(":", 3)[3] for target in phone.targets() if target.startswith(f"act:1:{seat}:")}


def realm(phone):
    return phone.game.state.adventure.realms[0]


@pytest.mark.rule("H-39", "H-40", "H-37")
def test_each_purchase_is_one_tap_and_the_income_comes_in_round_3():
    phone = adventure()
    assert offers(phone) == {"build:castle_towers", "build:castle_mage_guild"}
    phone.tap("act:1:0:build:castle_towers")
    for card in ("halberdiers", "marksmen", "griffins"):
        phone.tap(f"act:1:0:recruit:{card}")
    assert (stock(phone), offers(phone)) == ((1, 0, 0), set())
    phone.tap("next_round:2", "raise:valuables", "raise:valuables").tap("next_round:3")
    assert stock(phone) == (11, 0, 1)


@pytest.mark.rule("H-59", "H-60")
def test_the_astrologers_die_gives_the_base_amount_and_the_other_player_drafts():
    phone = adventure().tap("next_round:2", "raise:gold", "roll", (MATERIALS_4,))
    assert (realm(phone).income, stock(phone)) == ({"gold": 0, "materials": 1, "valuables": 0}, (15, 5, 1))
    assert phone.alerts() == ["Player 2 drafts and plays first."]


@pytest.mark.rule("H-70")
def test_a_won_combat_card_gives_both_rewards():
    phone = army(adventure(), "crusaders", "zealots/pack").tap(
        "play_adventure:1:0", "cyclops_stockpile", "level:1", (1, 0)
    )
    assert (realm(phone).experience, stock(phone)) == (1, (15, 8, 2))


@pytest.mark.rule("H-72")
def test_a_stunned_unit_adds_nothing_and_a_lost_combat_stuns_again():
    phone = army(adventure(), "griffins/pack", "marksmen")
    phone.set(place(phone, "griffins", "paralysed"), True).tap(
        "play_adventure:1:0", "imp_cache", "level:0", (1, 1), "unit:u1"
    )
    assert phone.events("town.event.fight_lost")[0]["total"] == 4
    assert (unit(phone, "griffins").paralysed, unit(phone, "marksmen").paralysed) == (False, True)


def test_the_odds_are_given_for_each_level_and_pair():
    """Attack 7 with two dice: 8 needs +1 or more, 3 rolls in 9."""
    phone = army(adventure(), "crusaders", "zealots/pack", "marksmen")
    best, *others = [each for each in phone.screen().tabs[2].blocks[0].items if not hasattr(each, "text")]
    assert best.rows[1] == ("Cyclops Stockpile", "6 (89%)", "8 (33%)", "10 (0%)")
    assert [row.subtitle for row in others] == ["Attack 6", "Attack 5"]


@pytest.mark.rule("H-2", "H-68")
def test_a_level_gives_its_specialty_and_spent_expert_points_stay_spent():
    phone = adventure().set(f"{REALM}.experience", 5).add("state.players.0.expert_uses", -1)
    player = phone.tap("play_adventure:1:0", "learning_stone").game.state.players[0]
    assert (realm(phone).experience, player.level, player.expert_uses) == (7, 4, 1)
    assert phone.events("town.event.card_gained")[0]["card"] == "catherine_4"
    assert phone.set(f"{REALM}.experience", 2).game.state.players[0].level == 2


@pytest.mark.rule("H-54")
def test_the_warriors_tomb_cancels_one_card_and_draws_another_but_not_for_necropolis():
    phone = (
        adventure(("rion", "sandro"))
        .tap("gain_morale:0", "bonus")
        .tap("play_adventure:1:0", "warriors_tomb", "falter")
    )
    assert morale(phone) == ["falter"]
    assert (
        sum("+1\xa0artifact" in line for line in phone.tap("play_adventure:1:1", "warriors_tomb").said()) == 2
    )


@pytest.mark.rule("H-69", "H-58")
def test_obelisks_are_counted_and_a_second_card_in_a_round_is_questioned():
    phone = adventure().set(f"{REALM}.obelisk", 1).tap("play_adventure:1:0", "obelisk", "raise:gold")
    phone.tap("play_adventure:1:0", GO_ON, "obelisk", (GOLD_6,) * 4)
    assert (realm(phone).income["gold"], stock(phone)) == (1, (39, 3, 1))


def test_the_cards_are_listed_in_the_readers_alphabetical_order():
    phone = adventure()
    shown = show_question(phone.question("play_adventure:1:0"), phone.speaker("fr"))
    initials = [answer.label[0].replace("É", "E") for answer in shown.answers]
    assert (len(initials), initials) == (22, sorted(initials))


def test_the_next_round_comes_under_the_thumb_once_both_have_played():
    phone = adventure().tap("play_adventure:1:0", "windmill")
    assert phone.screen().next[0].target == "play_adventure:1:1"
    assert phone.tap("play_adventure:1:1", "windmill").screen().next[0].target == "next_round:2"


def test_the_magic_spring_resolves_the_discard_that_is_named():
    assert stock(adventure().tap("play_adventure:1:0", "magic_spring", "windmill")) == (15, 3, 2)


def test_a_trading_post_trades_until_the_player_is_done():
    assert stock(adventure().tap("play_adventure:1:0", "trading_post", "trade:0", "trade:1", "done")) == (
        7,
        4,
        2,
    )


@pytest.mark.rule("H-66", "H-61")
def test_a_set_aside_card_works_once():
    phone = adventure().tap("set_aside:0", "estates").tap("set_aside:0", "angel_wings")
    phone.tap("act:1:0:cash:estates:0").tap("redraw_with:0:angel_wings:0")
    assert (stock(phone), realm(phone).aside) == ((18, 3, 1), [])


def test_buildings_that_act_as_a_turn_starts_do_so_once_a_round():
    phone = adventure(("sandro", "mutare"))
    phone.set("state.players.0.necropolis_necromancy_amplifier", True).tap(
        "start_turn:1:0:necropolis_necromancy_amplifier"
    )
    assert [card.face for card in realm(phone).aside] == ["necromancy"]
    assert "start_turn:1:0:necropolis_necromancy_amplifier" not in phone.targets()
    phone.set("state.players.1.dungeon_warrens", True).set(
        "state.players.1.dungeon_portal_of_summoning", True
    )
    phone.tap("start_turn:1:1:dungeon_portal_of_summoning", "neutral_boars")
    assert unit(phone, "neutral_boars").seat == 1


@pytest.mark.rule("H-63", "H-75")
def test_the_last_round_warns_and_leads_into_the_battle():
    phone = army(adventure(), "griffins").tap("add_unit:1", "troglodytes").set(f"{REALM}.experience", 4)
    phone.set(place(phone, "griffins", "paralysed"), True).set("state.adventure.round", 8).tap("next_round:9")
    assert phone.alerts()[0].startswith("Last round")
    assert [event["n"] for event in phone.tap("final_battle").events("event.drew")] == [5, 4]
    assert "finish:1:0" in phone.tap("begin_combat").targets()


def test_a_player_with_no_unit_loses_without_a_battle():
    phone = army(adventure(), "griffins").set("state.adventure.round", 9).tap("final_battle")
    assert (phone.game.outcome.ending, phone.game.outcome.winners) == ("walkover", (0,))
    assert phone.tap("reopen").tap("add_unit:1", "harpies").tap("final_battle").game.stage == "muster"


@pytest.mark.rule("H-62", "H-63")
def test_a_card_that_is_not_played_is_saved_and_recalled_in_the_last_round():
    phone = army(adventure(), "griffins").tap("add_unit:1", "harpies").tap("play_adventure:1:0", "windmill")
    phone.tap("next_round:2", "raise:gold", "raise:gold").set("state.adventure.round", 8)
    phone.tap("play_adventure:8:0", "windmill").tap("play_adventure:8:1", "windmill").tap("next_round:9")
    assert phone.alerts()[1:] == ["Player 2: last chance for the saved card."]
    assert phone.question("play_adventure:9:0").rule == "H-63"
    phone.tap("play_adventure:9:1", "windmill")
    assert (phone.alerts()[1:], phone.screen().next[0].target) == ([], "final_battle")


def test_what_rests_on_a_ruling_is_shown_as_a_suggestion():
    def suggested(phone):
        return [
            each.text for each in show_entry(phone.sitting.entries[-1], phone.speaker(), 0).lines if each.ours
        ]

    phone = adventure(("rion", "mutare"))
    assert "Wisdom" in suggested(phone)[0]
    assert "Obelisks" in suggested(phone.tap("play_adventure:1:0", "obelisk", "bonus"))[0]
    assert suggested(phone.tap("play_adventure:1:1", "windmill")) == []


def test_a_buildings_ruling_is_logged_as_ours():
    phone = adventure(("sandro", "mutare")).set("state.players.0.necropolis_necromancy_amplifier", True)
    phone.tap("start_turn:1:0:necropolis_necromancy_amplifier")
    assert phone.events("ruling.building.necropolis_necromancy_amplifier") == [{"ours": 1}]
