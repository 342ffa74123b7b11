import pytest

from tablee.lab.planning import plan
from tablee.lab.playout import Crash
from tablee.lab.record import Ended, Record
from tablee.lab.report import Bin, CrashedGame
from tablee.lab.shares import Change, Share
from tablee.lab.tally import Ledger


def ended(winners, decisions=10, factions=("castle", "tower"), rules=()):
    return Ended(decisions, winners, "victory" if winners else "round_limit", factions, rules)


def compare(results, *sweep):
    games = len(results) // (len(sweep[1]) if sweep else 1)
    ledger = Ledger(plan("homm3/skirmish", 2, ["greedy", "random"], games, 1, {}, *sweep))
    for task, result in enumerate(results):
        ledger.add(Record(task, result))
    return ledger.comparison()


def test_a_report_follows_bots_round_the_table_and_counts_ties_draws_and_crashes():
    crash = Crash("homm3/skirmish", 77, "KeyError: 1", "", None, None)
    [report] = compare([ended((0,)), ended((1,)), ended((0,)), ended((0, 1)), ended(()), crash]).reports
    assert [(bot.name, bot.wins) for bot in report.bots] == [
        ("greedy", Share.of(4, 6)),
        ("random", Share.of(1, 6)),
    ]
    assert [seat.wins.count for seat in report.seats] == [3, 2]
    assert (report.games, report.draws.count) == (6, 1)
    assert [(each.name, each.games.count) for each in report.endings] == [("victory", 4), ("round_limit", 1)]
    assert report.crashes == [CrashedGame(game=5, seed=77, error="KeyError: 1")]


def test_a_factions_share_is_of_the_seats_that_it_held():
    games = [ended((0,)), ended((1,), factions=("castle", "castle")), ended((1,), factions=("", "inferno"))]
    wins = {each.name: each.wins for each in compare(games).reports[0].factions}
    assert wins == {"castle": Share.of(2, 3), "inferno": Share.of(1, 1), "tower": Share.of(0, 1)}


def test_lengths_are_summed_up_without_being_kept():
    length = compare([ended((0,), n) for n in (41, 10, 10, 95, 20, 14)]).reports[0].length
    assert (length.least, length.median, length.mean, length.most) == (10, 17, 31.7, 95)
    assert length.histogram[:3] == [Bin(10, 14, 3), Bin(15, 19, 0), Bin(20, 24, 1)]
    assert length.histogram[-1] == Bin(95, 99, 1)


def test_rules_that_cannot_fire_are_told_from_those_that_did_not():
    rules = compare([ended((0,), rules=("H-24", "H-25")), ended((1,), rules=("H-24",))]).reports[0].rules
    assert rules.fired == {"H-24": 2, "H-25": 1}
    assert "H-30" in rules.never_fired, "Paralysis may strike in any combat"
    assert "H-102" in rules.elsewhere, "The Arrow Tower stands only in a siege"
    assert "H-106" in rules.unlogged, "It describes the board"


def test_a_sweep_compares_each_game_with_its_twin():
    pairs = [((0,), (0,)), ((0,), (1,)), ((0,), ()), ((1,), (0,))]
    comparison = compare([ended(winners) for pair in pairs for winners in pair], "length", ["short", "long"])
    assert [report.options["length"] for report in comparison.reports] == ["short", "long"]
    [difference] = comparison.differences
    assert [(each.gained, each.lost) for each in difference.seats] == [(1, 2), (1, 1)]
    assert [(each.gained, each.lost) for each in difference.bots] == [(1, 2), (1, 1)]
    assert (difference.value, difference.draws.rate) == ("long", 0.25)


@pytest.mark.parametrize(
    ("count", "total", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 20, (0.0, 0.1611)), (20, 20, (0.8389, 1.0)), (1, 29, (0.0061, 0.1718))],
)
def test_intervals_are_wilsons(count, total, interval):
    assert Share.of(count, total).interval == interval


@pytest.mark.parametrize(
    ("gained", "lost", "interval"),
    # (gained - lost) / 100 ± 1.96 √(gained + lost + 1 - (gained - lost)² / 100) / 100, in 98 games.
    [(0, 0, (-0.0196, 0.0196)), (18, 8, (0.0001, 0.1999))],
)
def test_a_change_has_the_interval_of_matched_pairs(gained, lost, interval):
    assert Change.of(gained, lost, 98).interval == interval
