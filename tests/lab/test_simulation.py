import tablee
from tablee.lab.simulation import Simulation
from tests.engine.toys import Auction, Toy


def series(bots=("random",), players=2, games=8, seed=1, make_bot=tablee.bot):
    simulation = Simulation(Toy(Auction()), players, bots, games, seed, make_bot=make_bot)
    return [simulation.play(*simulation.seat(game)) for game in range(games)]


def test_the_seed_alone_settles_each_game():
    games = series()
    assert len(set(games)) > 1
    assert series(games=12)[:8] == games
    assert series(seed=2) != games


def test_each_game_the_bots_move_up_one_seat():
    seats = []

    class Marked:
        def __init__(self, name, seed):
            self.is_marked, self.bot = name == "greedy", tablee.bot("random", seed)

        def choose(self, match, seat):
            if self.is_marked and not match.game.discards:
                seats.append(seat)
            return self.bot.choose(match, seat)

    series(["random", "greedy", "random"], players=3, games=6, make_bot=Marked)
    assert seats == [1, 2, 0, 1, 2, 0]
