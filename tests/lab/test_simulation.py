import pytest

import tablee
from tablee.engine.decisions import Outcome
from tablee.lab.playout import Crash, Playout
from tablee.lab.report import CrashedGame, Length, Share, summarise
from tablee.lab.simulation import Simulation
from tests.engine.toys import Auction, Toy


def simulation(bots=("random",), players=2, games=8, seed=1):
    return Simulation(Toy(Auction()), players, bots, games, seed)


def test_the_seed_alone_settles_each_game():
    games = list(simulation().run())
    assert len(set(games)) > 1
    assert list(simulation(games=12).run())[:8] == games
    assert list(simulation(seed=2).run()) != games


def test_each_game_the_bots_move_up_one_seat():
    seats = []

    class Marked:
        def __init__(self, name, seed):
            self.is_marked, self.bot = name == "greedy", tablee.bot("random", seed)

        def choose(self, match, seat):
            if self.is_marked and not match.game.discards:
                seats.append(seat)
            return self.bot.choose(match, seat)

    list(simulation(["random", "greedy", "random"], players=3, games=6).run(Marked))
    assert seats == [1, 2, 0, 1, 2, 0]


def ended(winners, decisions=10):
    return Playout(Outcome(winners, (0, 0), "sold"), decisions)


def test_a_report_follows_bots_round_the_table_and_counts_ties_draws_and_crashes():
    crashed = Playout(Crash("toy/auction", 77, "KeyError: 1", "", None, None), 1)
    playouts = [ended((0,), 4), ended((1,)), ended((0,)), ended((0, 1)), ended((), 26), crashed]
    report = summarise(simulation(["greedy", "random"]), playouts)

    assert [(bot.name, bot.wins) for bot in report.bots] == [
        ("greedy", Share.of(4, 6)),
        ("random", Share.of(1, 6)),
    ]
    assert [seat.wins.count for seat in report.seats] == [3, 2]
    assert (report.games, report.draws.count) == (6, 1)
    assert report.length == Length(least=4, median=10, mean=12, most=26)
    assert report.crashes == [CrashedGame(game=5, seed=77, error="KeyError: 1")]


@pytest.mark.parametrize(
    ("count", "total", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 20, (0.0, 0.1611)), (20, 20, (0.8389, 1.0)), (1, 29, (0.0061, 0.1718))],
)
def test_intervals_are_wilsons(count, total, interval):
    assert Share.of(count, total).interval == interval
