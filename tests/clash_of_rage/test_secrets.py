"""Scenario 6's roles, tactic cards and the scenario deck reach no other seat early."""

import pytest

from tablee.engine.shapes import piles_in
from tablee.kit import piles
from tests.clash_of_rage.arena import Arena
from tests.clash_of_rage.fixed import begin
from tests.clash_of_rage.table import Table


def seen_by(table, seat):
    return table.match.view(seat), table.match.log(seat)


@pytest.mark.rule("C-57", "C-8")
@pytest.mark.parametrize("players", [3, 4])
def test_one_seat_at_random_is_corrupt_and_each_sees_only_its_own_role(players):
    corrupt = set()
    for seed in range(24):
        table = Table(begin(6, players, seed))
        roles = [role.face for [role] in table.each("role")]
        assert sorted(roles) == ["corrupt", *["free"] * (players - 1)]
        corrupt.add(roles.index("corrupt"))
    assert corrupt == set(range(players))
    seen = [side.role[0].face for side in table.match.view(1).state.sides[:players]]
    assert seen == ["", roles[1], *[""] * (players - 2)]


@pytest.mark.rule("C-57")
def test_a_whole_turn_looks_the_same_whichever_rival_is_corrupt():
    worlds = [Arena("B3 1 pikeman", scenario=6, corrupt=seat, forged=(0, 2, 3), phase=1) for seat in (1, 2)]
    while worlds[0].game.turn == 1:
        for reader in (0, None):
            assert seen_by(worlds[0], reader) == seen_by(worlds[1], reader)
        assert worlds[0].match.decisions == worlds[1].match.decisions
        choice = worlds[0].choices()[-1].id
        for world in worlds:
            world.play(choice)


@pytest.mark.rule("C-57", "C-43")
def test_case_20_the_corrupt_clan_wins_after_turn_four_and_each_free_clan_has_lost():
    arena = Arena(scenario=6, then="5", corrupt=2, forged=(3, 3, 0), turn=4, phase=4)
    arena.end_turn()
    assert (arena.logged("won", "seat"), arena.logged("unmasked", "side")) == ([2], [2])
    assert (arena.each("rewards"), arena.each("grudges")) == ([[], [], ["riches"]], [1, 1, 0])


@pytest.mark.rule("C-57")
def test_four_points_unmask_the_corrupt_clan_which_plays_on_and_can_still_win():
    arena = Arena(scenario=6, corrupt=1, forged=(0, 4, 0), turn=3)
    arena.rest(3)
    assert not arena.events("unmasked")
    arena.rest()
    assert (arena.asked, arena.match.view(None).state.sides[1].role[0].face) == ((1, "action"), "corrupt")
    arena.until()
    assert (arena.won, arena.game.turn, arena.logged("unmasked", "side")) == ((1, "corruption"), 4, [1])


@pytest.mark.rule("C-57")
def test_the_move_that_proves_a_rival_free_cannot_be_undone():
    arena = Arena(
        scenario=6,
        then="5",
        corrupt=2,
        forged=(0, 4, 0),
        gear="templar maul, high_elder sling troll_hide",
        phase=4,
    )
    arena.rest()
    assert (arena.won, arena.question, arena.match.reversible) == ((1, "points"), "disarm", False)
    assert not arena.events("unmasked")


@pytest.mark.rule("C-11")
def test_a_chosen_tactic_leaves_no_trace_until_all_have_chosen():
    worlds = [Arena(players=3, phase=1) for _ in range(3)]
    before = worlds[0].match.decision_for(1)
    for world, choice in zip(worlds, worlds[0].choices(), strict=True):
        world.play(choice.id, seat=0)
        assert world.match.decision_for(1) == before
        assert [seen_by(world, reader) for reader in (1, None)] == [
            seen_by(worlds[0], each) for each in (1, None)
        ]
    world.until("action")
    assert piles.faces(world.match.view(None).state.sides[0].tactic) == (choice.name,)


@pytest.mark.rule("C-8", "C-40", "C-75")
@pytest.mark.parametrize("length", ["0", "5"])
def test_a_seat_sees_its_hand_the_market_and_only_the_present_and_the_last_scenario(length):
    table = Table(begin("campaign", length=length))
    table.until("tactic")
    game, view = table.game, table.match.view(0).state
    seen = [card.face for pile in piles_in(view) for card in pile if card.face]
    shown = {game.chapter, "15"}
    assert sorted(seen) == sorted([*piles.faces(game.sides[0].hand + game.market), *shown])
    assert table.logged("chapter", "chapter") == [game.chapter]
