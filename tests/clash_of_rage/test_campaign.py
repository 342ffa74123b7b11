"""The scenario deck, and all that happens between two scenarios."""

import pytest

from tablee import TableeError
from tablee.games.clash_of_rage.rules.profiles import profile_of
from tablee.games.clash_of_rage.state import ELVES
from tablee.kit import piles
from tests.clash_of_rage.arena import Arena
from tests.clash_of_rage.fixed import begin


def scenarios(players, seed=0, **options):
    log = begin("campaign", players, seed, **options).game.campaign
    return list(map(int, piles.faces(log.revealed + log.deck[::-1])))


def won_by_seat_0(scenario=2, then="5", **setting):
    return Arena(scenario=scenario, then=then, forged=(4,), phase=4, **setting)


@pytest.mark.rule("C-40")
def test_case_13_two_players_get_five_scenarios_that_they_can_play_then_the_last():
    decks = [scenarios(2, seed) for seed in range(12)]
    assert all(len(set(deck)) == 6 and deck[5:] == [15] for deck in decks)
    assert set().union(*decks) == set(range(1, 16)) - {6, 10, 11, 14}


@pytest.mark.rule("C-40")
def test_a_campaign_has_from_none_to_all_of_the_preparatory_scenarios():
    assert scenarios(2, length="0") == [15]
    assert sorted(scenarios(3, length="14")) == list(range(1, 16))
    with pytest.raises(TableeError, match="length"):
        scenarios(2, length="11")


@pytest.mark.rule("C-41", "C-8", "C-39")
def test_case_14_one_ordinary_card_drawn_blind_is_all_that_a_clan_keeps():
    kept = set()
    for seed in range(6):
        arena = won_by_seat_0(
            gear="raider maul thornmail, huscarl oathbow troll_hide", gold=(9, 9), crystals=(5, 5), seed=seed
        )
        assert (arena.asked, arena.offered()) == ((1, "blind_draw"), {"draw:0", "draw:1"})
        assert piles.faces(arena.match.view(1).state.sides[0].kept) == ("", "")
        arena.play("draw:0")
        arena.until("kept_card")
        [card] = arena.logged("card_kept", "card")
        arena.play(f"fit:loose:{card}:III")
        assert list(map(arena.gear, ("raider", "huscarl", "frost_giant"))) == ["", "", card]
        kept.add(card)
    assert kept == {"maul", "troll_hide"}
    assert (arena.each("gold"), arena.each("crystals"), arena.each("forged")) == ([4, 4], [0, 0], [0, 0])
    assert (arena.each("clan"), arena.question, arena.game.turn) == (["godleif", "steamfield"], "tactic", 1)
    assert (len(arena.game.deck + arena.game.market), len(arena.game.legendaries)) == (47, 12)


@pytest.mark.rule("C-41", "C-4")
def test_a_clan_with_more_cards_stakes_exactly_three_and_may_refuse_the_one_drawn():
    arena = won_by_seat_0(players=3, gear="runner maul troll_hide, pack_hunter sling chain_coat")
    arena.play("stake:maul", "stake:sling", seat=2)
    assert arena.offered() == {"stake:chain_coat", "stake:troll_hide"}
    arena.play("stake:chain_coat")
    assert (arena.asked, len(arena.offered())) == ((0, "blind_draw"), 3)
    arena.until("tactic")
    assert arena.logged("card_kept", "card")[0] in ("maul", "sling", "chain_coat")
    assert (arena.game.sides[2].gear, len(arena.game.discards)) == ([[], [], []], 1)


@pytest.mark.rule("C-41")
def test_three_cards_are_all_staked_without_a_question():
    arena = won_by_seat_0(gear="raider maul troll_hide, huscarl sling")
    assert (arena.asked, len(arena.offered())) == ((1, "blind_draw"), 3)


@pytest.mark.rule("C-42")
def test_the_winner_removes_two_of_the_elves_cards_and_they_keep_the_rest():
    arena = won_by_seat_0(gear="templar siege_bow troll_hide, high_elder warded_harness")
    arena.play("disarm:siege_bow:2", "disarm:troll_hide:2", seat=0)
    assert (arena.game.chapter, arena.gear("templar"), arena.gear("high_elder")) == (
        "5",
        "",
        "warded_harness",
    )
    assert len(arena.game.deck) == 47
    assert not piles.holds(arena.game.deck, "warded_harness")


@pytest.mark.rule("C-42", "C-61")
def test_with_two_cards_or_fewer_the_elves_lose_all_and_zombie_health_ends_with_its_scenario():
    arena = won_by_seat_0(8, gear="templar maul troll_hide")
    assert (arena.question, arena.gear("templar")) == ("briefing", "")
    assert profile_of(arena.game, ELVES).healths == (1, 1, 2, 2)


@pytest.mark.rule("C-43", "C-54", "C-44")
def test_every_step_between_two_scenarios_comes_in_its_order():
    arena = won_by_seat_0(
        4,
        players=3,
        grudges=(1, 2, 0),
        gear="shining_guard sling, high_elder maul javelins chain_coat, templar short_blade war_horn,"
        "raider sling",
    )
    assert (arena.asked, arena.offered()) == ((0, "cheapest_weapon"), {"disarm:javelins:1", "disarm:maul:1"})
    arena.play("disarm:maul:1", "disarm:war_horn:2", "disarm:chain_coat:1")
    assert arena.logged("elves_disarmed", "card") == [
        "sling",
        "maul",
        "short_blade",
        "war_horn",
        "chain_coat",
    ]
    steps = [event.key for event in arena.events("card_kept", "reward_gained", "grudge_gained", "chapter")]
    assert steps[1:] == ["card_kept", "reward_gained", "grudge_gained", "grudge_gained", "chapter"]
    assert (arena.each("rewards"), arena.each("grudges")) == ([["extra_arms"], [], []], [1, 3, 1])
    arena.until("bastion")
    assert arena.asked[0] == 1


@pytest.mark.rule("C-81", "C-49", "C-52", "C-60")
def test_spent_tokens_come_back_and_placed_ones_leave_the_map():
    arena = won_by_seat_0(
        8,
        armies="B2 1 raider 2 automaton",
        rewards="ritual vials fire_orbs control_spell",
        tokens=({"ritual": 0, "vials": 0, "fire_orbs": 1, "control_spell": 0},),
        own_portals={1: "B3"},
        quakes={1: "B3"},
    )
    arena.until("tactic")
    assert arena.each("tokens") == [{"ritual": 2, "vials": 2, "fire_orbs": 3, "control_spell": 2}, {}]
    assert (arena.game.own_portals, arena.game.quakes, arena.each("automatons")) == ({}, {}, [{}, {}])


@pytest.mark.rule("C-40")
def test_only_the_winner_of_the_final_battle_wins_the_campaign():
    arena = won_by_seat_0(then="")
    arena.until("action")
    arena.game.turn = 12
    arena.rearrange("D2 1 raider, B3 2 pikeman")
    arena.until()
    assert (arena.match.outcome.winners, arena.match.outcome.scores) == ((1,), (1, 1))
