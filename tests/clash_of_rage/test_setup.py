"""Setting up: the map, the Elves, the Bastions, the decks, and the rewards of a single scenario."""

from collections import Counter

import pytest

from tablee.games.clash_of_rage.rules.control import reserve
from tablee.games.clash_of_rage.state import ELVES
from tablee.kit import piles
from tests.clash_of_rage.arena import Arena
from tests.clash_of_rage.fixed import begin
from tests.clash_of_rage.table import Table


def garrisons(table):
    """Each kind of territory that holds Elves, with the sizes found there."""
    game, found = table.game, {}
    for at, ground in game.board.ground.items():
        found.setdefault(ground, set()).add(sum(game.sides[ELVES].armies.get(at, ())))
    return {ground: sizes for ground, sizes in found.items() if sizes != {0}}


@pytest.mark.rule("C-7", "C-45", "C-50", "C-55", "C-61", "C-63", "C-75")
@pytest.mark.parametrize(
    ("scenario", "elves"),
    [
        *((key, {"forge": 2, "city": 4}) for key in ("standard", 2, 4, 6, 7, 10, 11, 12, 13, 14)),
        (1, {"forge": 1, "city": 3, "hub": 5}),
        (3, {"city": 4, "hub": 7}),
        (5, {"stone": 3, "city": 3}),
        (8, {"forge": 1, "city": 3}),
        (9, {"stone": 2, "forge": 3, "city": 5}),
        (15, {"hub": 7}),
    ],
)
def test_each_scenario_posts_its_printed_garrisons(scenario, elves):
    assert garrisons(Table(begin(scenario, 4))) == {ground: {count} for ground, count in elves.items()}


@pytest.mark.rule("C-7")
def test_the_elves_are_drawn_blind_from_a_bag_of_fifteen_of_each():
    bags = {reserve(begin(9, 4, seed).game, ELVES)[:3] for seed in range(8)}
    assert len(bags) > 1
    assert all(sum(bag) == 45 - 40 and min(bag) >= 0 for bag in bags)


@pytest.mark.rule("C-8", "C-9", "C-39")
def test_a_game_begins_with_clans_bastions_a_market_and_hands():
    table = Table(begin())
    table.play("clan:godleif")
    assert table.offered() == {"clan:bohorg", "clan:steamfield", "clan:tomb"}
    table.play("clan:tomb", "ready", "ready")
    first = table.asked[0]
    assert table.places("settle") == {"C1", "B6"}
    table.play("settle:B6")
    homes = table.each("bastion")
    assert (homes[first], homes[1 - first]) == ("B6", "C1")
    assert [table.at(home) for home in homes] == ["3 raider 1 huscarl", "3 bone_levy 1 wraith"]
    assert (table.each("gold"), table.each("crystals")) == ([4, 4], [0, 0])
    assert [len(pile) for pile in (table.game.market, table.game.deck, table.game.legendaries)] == [6, 42, 12]
    assert [len(hand) for hand in table.each("hand")] == [3, 3]
    assert [each.question for each in table.match.decisions] == ["tactic", "tactic"]


@pytest.mark.rule("C-8")
def test_the_most_grudges_settle_first_and_ties_are_drawn():
    orders = set()
    for seed in range(8):
        table = Table(begin(players=3, seed=seed, rewards="chosen"))
        table.until("hand_out")
        table.play("grudge:2", "done")
        table.until("bastion")
        assert table.asked[0] == 2
        orders.add(tuple(table.game.order))
    assert orders == {(2, 0, 1), (2, 1, 0)}


@pytest.mark.rule("C-9")
def test_an_empty_deck_is_rebuilt_from_its_discards():
    arena = Arena(market="short_blade")
    piles.move_all(arena.game.deck, arena.game.discards)
    arena.play("fit:market:short_blade:I")
    assert [len(pile) for pile in (arena.game.market, arena.game.deck, arena.game.discards)] == [6, 41, 0]


@pytest.mark.rule("C-9", "C-18")
def test_with_no_card_to_draw_the_market_waits_for_a_discard():
    arena = Arena(market="short_blade", gear="raider maul")
    arena.game.deck.clear()
    arena.play("fit:market:short_blade:I:maul")
    assert len(arena.game.market) == 5
    arena.rest()
    assert piles.faces(arena.game.market)[5:] == ("maul",)


@pytest.mark.rule("C-87")
def test_players_hand_out_rewards_and_grudges_but_never_the_scenarios_own():
    table = Table(begin(9, rewards="chosen"))
    table.until("hand_out")
    assert len({choice.name for choice in table.choices("reward")}) == 13
    assert not table.offered("reward:crystal_hoard")
    table.play("reward:riches:0", "grudge:0", "grudge:0", seat=1)
    assert not table.offered("reward:riches")
    table.play("reward:vials:1", "done", seat=0)
    table.until("tactic")
    assert (table.each("gold"), table.each("grudges")) == ([12, 4], [2, 0])
    assert table.each("tokens") == [{}, {"vials": 2}]


@pytest.mark.rule("C-87", "C-81")
def test_rewards_dealt_at_random_have_one_holder_and_never_meet_their_scenario():
    dealt, grudges = set(), set()
    for seed in range(12):
        table = Table(begin(12, 3, seed, rewards="random"))
        table.until("briefing")
        held = Counter(key for keys in table.each("rewards") for key in keys)
        assert set(held.values()) == {1}
        dealt |= held.keys()
        grudges |= set(table.each("grudges"))
    assert len(dealt) == 13
    assert "vials" not in dealt
    assert grudges == {0, 1, 2, 3}


@pytest.mark.rule("C-87")
def test_by_default_no_one_starts_with_a_reward_or_a_grudge():
    table = Table(begin(12))
    table.until("tactic")
    assert (table.each("rewards"), table.each("grudges")) == ([[], []], [0, 0])


@pytest.mark.rule("C-87")
def test_no_one_is_handed_more_grudges_than_the_longest_campaign_gives():
    table = Table(begin(rewards="chosen"))
    table.until("hand_out")
    table.play(*["grudge:0"] * 14)
    assert table.offered("grudge") == {"grudge:1"}
