"""Neutrals, sieges, and what a classic combat carries back."""

import pytest

from tablee.games.homm3.state import NO_UNIT
from tests.companion.homm3.field import (
    GO_ON,
    active,
    attack,
    button,
    call,
    combat,
    condition,
    finish_round,
    play_on,
    unit,
)
from tests.companion.phones import Phone


def neutrals(ours, theirs, **options):
    return call(combat(ours, theirs, "neutrals", **options), theirs.split()[0])


def carried(phone, seat=0):
    return [each.text.partition(":")[0] for each in phone.screen().tabs[0].blocks[1 + seat].items]


@pytest.mark.rule("H-97")
def test_the_neutral_army_is_named_or_dealt_by_level_and_difficulty():
    phone = Phone.at("homm3/neutrals", level="3", difficulty="easy").tap(
        "enter_army:0", "rion", 3, ("griffins",), ()
    )
    phone.tap("draw_army", ("neutral_boars",), ("neutral_nomads",))
    assert [each.card for each in phone.game.state.units[1:]] == ["neutral_boars", "neutral_nomads"]
    phone.undo()
    dealt = phone.tap("deal_army").game.state.units[1:]
    assert [phone.sitting.pack.units[each.card].tier for each in dealt] == ["bronze", "silver"]


@pytest.mark.rule("H-95")
def test_a_hero_above_the_neutrals_level_is_told_that_there_is_no_fight():
    phone = Phone.at("homm3/neutrals", level="3").tap("enter_army:0", "rion", 4, ("griffins",), ())
    assert "without a fight" in phone.alerts()[0]


@pytest.mark.rule("H-98")
def test_a_silver_neutral_goes_for_the_silver_unit_and_says_why():
    phone = neutrals("halberdiers crusaders", "neutral_minotaurs")
    phone.tap(button(phone, "find_target", "neutral_minotaurs"), unit(phone, "crusaders").id)
    assert "Crusaders: same tier" in phone.said()[0]


def test_a_neutral_that_reaches_nobody_walks_towards_its_own_tier():
    phone = neutrals("halberdiers crusaders", "neutral_minotaurs")
    phone.tap(button(phone, "find_target", "neutral_minotaurs"), NO_UNIT, NO_UNIT)
    assert phone.events("keep.neutrals.walks")[0]["units"] == ("crusaders",)
    assert active(phone) == "crusaders"


@pytest.mark.parametrize(("touching", "target"), [((), "zealots"), ((0,), "halberdiers")])
def test_a_neutral_shooter_prefers_shooters_unless_it_is_in_contact(touching, target):
    phone = neutrals("halberdiers zealots", "neutral_evil_eyes")
    phone.tap(button(phone, "find_target", "neutral_evil_eyes"), touching)
    assert phone.events("event.targeted.detailed")[0]["target"] == target


@pytest.mark.parametrize(("level", "experience"), [(3, 1), (2, 2)])
def test_beating_neutrals_gives_experience_and_lists_the_flips(level, experience):
    phone = neutrals("griffins/pack", "neutral_boars", level="3").set("state.players.0.level", level)
    play_on(play_on(phone, "griffins", "damage", 4), "neutral_boars", "damage", 9).tap("conclude")
    assert carried(phone)[:2] == ["Griffins", f"+{experience} XP"]


def test_the_hero_may_retreat_after_a_round_but_not_from_an_azure_unit():
    assert (
        finish_round(neutrals("griffins", "neutral_boars")).tap("retreat:1").game.outcome.ending == "retreat"
    )
    assert "retreat:1" not in finish_round(neutrals("griffins", "neutral_azure_dragons")).targets()


@pytest.mark.rule("H-94")
def test_a_beaten_hero_pays_five_gold_and_loses_morale():
    phone = Phone.at("homm3/battle").tap("enter_army:0", "rion", 3, ("griffins",), (), 0)
    phone.tap("enter_army:1", "mutare", 3, ("troglodytes",), (), 8).tap("begin_combat")
    play_on(phone, "troglodytes", "damage", 2).tap("conclude")
    assert (carried(phone, 0)[1:3], carried(phone, 1)[2:4]) == (
        ["+1 XP", "+5 gold"],
        ["−5 gold", "Negative morale"],
    )


@pytest.mark.parametrize(("gold", "is_ours"), [(5, False), (3, True)])
def test_a_tribute_that_falls_short_is_a_suggestion(gold, is_ours):
    phone = combat("griffins", "troglodytes", "battle").set("state.players.1.gold", gold)
    events = play_on(phone, "troglodytes", "damage", 2).tap("conclude").sitting.entries[-1].events
    (paid,) = (event for event in events if event.key == "event.tribute_paid")
    assert phone.speaker().is_ours(paid.rule) == is_ours


def test_an_outcome_is_withdrawn_corrected_and_paid_only_once():
    phone = combat("griffins", "troglodytes", "battle").set("state.players.1.gold", 8)
    play_on(phone, "troglodytes", "damage", 2).tap("conclude").tap("reopen")
    loser = phone.set("state.players.1.level", 2).tap("conclude").game.state.players[1]
    assert (loser.stock.gold, loser.morale_token, loser.loses_hand) == (3, -1, False)
    assert carried(phone)[1] == "+2 XP"


def test_a_surrender_that_is_withdrawn_gives_the_gold_back_and_the_combat_goes_on():
    phone = combat("griffins", "troglodytes", "battle").set("state.players.0.gold", 10)
    phone.tap("give_up:0").tap("reopen")
    assert (phone.game.state.players[0].stock.gold, active(phone)) == (10, "griffins")


def test_a_forgotten_unit_joins_the_combat_and_is_not_taken_for_a_summoned_one():
    phone = combat("griffins", "troglodytes", "battle").tap("add_unit:0", "zealots", "pack")
    attack(phone, "zealots", "troglodytes", "near", (0,)).tap("conclude")
    back = phone.game.state.carry_back[0]
    assert (back.summoned, back.reinforced) == ((), ())


def test_a_surrender_without_the_gold_is_questioned():
    phone = combat("griffins", "troglodytes", "battle")
    assert phone.tap("give_up:0", GO_ON).game.outcome.winners == (1,)


@pytest.mark.rule("H-102")
def test_the_arrow_tower_shoots_with_no_question_and_only_shooters_reach_it():
    phone = attack(combat("champions zealots", "troglodytes", "siege"), "arrow_tower", "champions", (0,))
    assert (condition(phone, "champions"), active(phone)) == (("few", 2), "champions")
    assert button(phone, "attack", "champions", "arrow_tower") not in phone.targets()
    assert condition(attack(phone, "zealots", "arrow_tower", (0,)), "arrow_tower") == ("neutral", 1)


@pytest.mark.rule("H-104")
@pytest.mark.parametrize(
    ("replies", "damage"), [(("near", (0,)), 3), (("near_cover", (0,)), 2), (("far_cover", (0,)), 2)]
)
def test_cover_counts_only_if_the_players_choose_it(replies, damage):
    phone = attack(combat("zealots", "harpies", "siege"), "zealots", "harpies", *replies)
    assert phone.events("keep.event.wounded")[0]["n"] == damage


@pytest.mark.rule("H-100")
def test_the_tower_falls_with_the_last_wall():
    phone = call(combat("crusaders griffins", "troglodytes", "siege"), "crusaders")
    phone.tap(button(phone, "demolish", "crusaders"), "gate")
    assert condition(phone, "arrow_tower") == ("neutral", 0)
    for wall in (1, 2, 4):
        phone.set(f"state.wall_{wall}", False)
    call(phone, "griffins").tap(button(phone, "demolish", "griffins"))
    assert condition(phone, "arrow_tower") == "destroyed"
