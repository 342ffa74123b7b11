"""The campaign. Each scenario is ended by arranging its last round."""

import pytest

from tablee.engine.match import Match
from tablee.games.kingdom_rush.rules.escort import escort_way
from tests.kingdom_rush.arena import BY_ID, PACK, begin, muster, picture

pytestmark = pytest.mark.rule("K-126")


def finish(match, *, won):
    game = muster(match).game
    game.stacks = []
    if won:
        game.trays, game.portals_left, game.bosses_beaten = [], 0, ["blackburn"]
        if game.chapter == "3":
            game.escort = escort_way(game)[-2]
    else:
        portal = game.trays[0]
        portal.cells, portal.space = picture("o2"), game.board.routes[1][-1]
        game.trays = [portal]
    for seat in game.seats:
        match.play(seat, "ready")
    assert (match.decisions[0].question, game.ending) == ("chapter", "victory" if won else "portal_escaped")
    return match


def open_scenarios(match):
    return {choice.number for choice in match.decisions[0].choices} - {None}


def test_each_win_opens_the_next_scenario_and_ten_win_the_campaign():
    match = begin("campaign")
    for number in range(1, 11):
        assert (match.game.chapter, match.game.map) == (str(number), PACK.setups[str(number)].map)
        finish(match, won=True)
        assert open_scenarios(match) == set(range(1, min(number + 1, 10) + 1))
        match.play(1, f"chapter:3-star:{number + 1}" if number < 10 else "retire")
    assert (match.outcome.ending, match.outcome.winners, match.outcome.scores) == (
        "campaign_won",
        (0, 1),
        (10, 10),
    )


def test_a_loss_opens_nothing_and_may_be_retried_at_any_difficulty():
    match = finish(begin("campaign"), won=False)
    retries = {f"chapter:{difficulty}:1" for difficulty in ("1-star", "2-star", "3-star", "heroic", "iron")}
    assert {choice.id for choice in match.decisions[0].choices} == {*retries, "retire"}
    match.play(0, "chapter:1-star:1")
    assert (match.game.hearts, match.game.campaign.best, match.game.campaign.attempts) == (12, {}, {"1": 2})


def test_replays_keep_the_best_difficulty_won():
    match = finish(begin("campaign", difficulty="2-star"), won=True)
    for difficulty, won, best in [
        ("1-star", True, "2-star"),
        ("iron", False, "2-star"),
        ("heroic", True, "heroic"),
    ]:
        match.play(0, f"chapter:{difficulty}:1")
        finish(match, won=won)
        assert (match.game.campaign.best, open_scenarios(match)) == ({"1": best}, {1, 2})


def test_nothing_but_the_log_carries_over():
    match = muster(begin("campaign"))
    match.play(0, next(each.id for each in match.decisions[0].choices if each.id.startswith("pass")))
    match.game.crystals, match.game.hearts, match.game.heroes[0].health = 9, 1, 1
    finish(match, won=True).play(0, "chapter:3-star:2")
    carried, fresh = muster(match).game, muster(begin(2)).game
    dealt = {"campaign", "trays", "stacks", "decks", "drawn"}
    for field in set(fresh.__struct_fields__) - dealt:
        assert getattr(carried, field) == getattr(fresh, field), field
    assert [len(carried.trays), len(carried.drawn)] == [len(fresh.trays), len(fresh.drawn)]


def test_a_team_that_retires_early_scores_its_wins():
    match = finish(begin("campaign"), won=True)
    match.play(0, "retire")
    assert (match.outcome.ending, match.outcome.winners, match.outcome.scores) == ("retired", (), (1, 1))


def test_it_is_saved_and_resumed_between_scenarios_and_within_one():
    match = finish(begin("campaign"), won=True)
    resumed = Match.load(match.save(), BY_ID)
    for each in (match, resumed):
        each.play(0, "chapter:heroic:2")
    resumed = Match.load(muster(resumed).save(), BY_ID)
    assert finish(resumed, won=True).save() == finish(match, won=True).save()
    assert resumed.game.campaign.best == {"1": "3-star", "2": "heroic"}
